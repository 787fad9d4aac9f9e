"""The triggers, targets and actions of Puzzle Species' effects."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.effects.vocabulary import (
    Action,
    Target,
    Trigger,
)
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import (
    CORE_STATS,
    CUTENESS,
    HEALTH,
    Effect,
)
from tabletop.games.puzzle_species.phrases import Phrases
from tabletop.games.puzzle_species.rules import actions, aims, events
from tabletop.games.puzzle_species.rules.conditions import (
    LASTING,
    OWN_COMBO,
    STANDING,
    Conditions,
    is_read,
)
from tabletop.games.puzzle_species.rules.happenings import events_of_a_change
from tabletop.games.puzzle_species.rules.programs import IN_A_FIGHT
from tabletop.language.hosting.reactions import REACT, Cancel

_MOMENTS = ("play", *IN_A_FIGHT, LASTING, REACT)
_ON_THE_TABLE = (*_MOMENTS, STANDING)

TRIGGERS = (
    Trigger("play", "the card is played", "when you play me"),
    Trigger(STANDING, "all the time, for a change of a stat", standing=True),
    Trigger("attack", "its {@combo} attacks", "when I attack"),
    Trigger("defend", "its {@combo} is attacked", "when I am attacked"),
    Trigger("win", "its {@combo} has won an attack, and a card is kept", "when I win an attack"),
    Trigger("beaten", "its {@combo} has been beaten, and a card is kept", "when I am beaten"),
    Trigger("score", "it lies in a pair of {@a Puzzle Pile}", "in a pile", standing=True),
    Trigger(
        LASTING,
        "its player's next turn begins, once it is played; with `turns`, so many",
        "at the start of {turns:your next turn|each of your next # turns}",
    ),
    Trigger(
        REACT,
        "you discard it from your hand in answer to a rival's play, before that acts",
        "if you discard me in answer to a rival’s play",
    ),
)
TARGETS = (
    Target("me", "this card's stat, or its player", "me", aims.me),
    Target("buddies", "the other cards of its {@combo}", "my {@buddies}", aims.me),
    Target(
        "target",
        "the other {@combo} of an attack, or its owner",
        "the other {@combo}",
        aims.opponent,
        triggers=IN_A_FIGHT,
        hostile=True,
        phrase="the foe",
    ),
    Target(
        "next",
        "the next player, or their {@combos}",
        "the next player",
        aims.next_seat,
        phrase="the next player",
        triggers=_ON_THE_TABLE,
        hostile=True,
    ),
    Target(
        "others",
        "every other player, or their {@combos}",
        "the other players",
        aims.others,
        triggers=_ON_THE_TABLE,
        hostile=True,
    ),
    Target(
        "allies",
        "its player's other {@combos}",
        "your other {@combos}",
        aims.me,
        triggers=_ON_THE_TABLE,
    ),
    Target(
        "rival",
        "another player, whom its player picks",
        "a player of your choice",
        aims.others,
        picked=True,
        what="seat",
        phrase="a rival",
        triggers=_MOMENTS,
        hostile=True,
    ),
    Target(
        "rival_combo",
        "another player's {@combo}, which its player picks",
        "a rival {@combo} of your choice",
        aims.combos_to_pick,
        picked=True,
        what="combo",
        triggers=_MOMENTS,
        hostile=True,
    ),
)


def actions_for(phrases: Phrases, conditions: Conditions) -> Iterator[Action]:
    for name, about, worth in (
        ("add", "adds to a stat, or takes from it", 0.4),
        ("set", "gives a stat a new value", 0),
        ("multiply", "multiplies a stat", 0),
    ):
        yield Action(
            name,
            about,
            phrases.deed,
            actions.change_stat,
            f"effects/{name}",
            worth,
            targets=(*OWN_COMBO, "target", "next", "others", "allies", "rival_combo"),
            keys={"amount": None, "buddies": None, "of": None, "turns": None},
            needs={"stat": HEALTH},
            triggers=(STANDING, *_MOMENTS, "score"),
            trigger=STANDING,
            amounts=(-20, 99),
            check=partial(_change_faults, conditions),
            events=events_of_a_change,
        )
    yield Action(
        "draw",
        "draws cards from the deck",
        phrases.deed,
        actions.draw,
        "effects/draw",
        0.8,
        fits=actions.can_draw,
        targets=("me", *aims.SEATS),
        keys={"amount": 1},
        amounts=(1, 9),
        events=(events.ExtraDraw,),
    )
    yield Action(
        "discard",
        "discards cards of the holder's choice, or the top of a pile",
        phrases.deed,
        actions.discard,
        "effects/discard",
        -0.8,
        fits=actions.has_a_card,
        targets=("me", *aims.SEATS),
        keys={"amount": 1, "source": "hand"},
        amounts=(1, 9),
        events=lambda it: [events.Discard if it.source == "hand" else events.DiscardFromPile],
    )
    yield Action(
        "steal",
        "takes cards from a hand at random, or from the top of a pile onto yours",
        phrases.deed,
        actions.steal,
        "effects/steal",
        -1.4,
        fits=actions.has_a_card,
        targets=aims.SEATS,
        keys={"amount": 1, "source": "hand"},
        amounts=(1, 9),
        events=lambda it: [events.Steal if it.source == "hand" else events.StealFromPile],
    )
    yield Action(
        "order",
        "sets how many cards a player must play in their next turn",
        phrases.deed,
        actions.order,
        "effects/order",
        0,
        targets=aims.SEATS,
        keys={"amount": 1},
        amounts=(1, actions.MOST_ORDERED),
        check=_order_faults,
        fits=actions.is_a_seat,
        events=(events.Order,),
    )
    yield Action(
        "cancel",
        "keeps a rival's play from acting and attacking, or an attack from taking anything",
        phrases.deed,
        actions.cancel,
        "effects/shield",
        3,
        triggers=(REACT, "defend"),
        trigger=REACT,
        fits=actions.can_cancel,
        events=lambda it: [Cancel if it.trigger == REACT else events.AttackCancelled],
    )


def _order_faults(effect: Effect, holder: str) -> Iterator[tuple[str, str]]:
    if effect.per:
        yield "per", "an order is for exactly one, two or three cards; remove per"


def _change_faults(
    conditions: Conditions, effect: Effect, holder: str
) -> Iterator[tuple[str, str]]:
    if effect.buddies and (effect.amount is not None or effect.per):
        yield "buddies", "an effect takes either `amount` or `buddies`; give just one of them"
    elif effect.buddies in (None, "count") and effect.of is not None:
        yield "of", "`of` goes only with `buddies: highest`, `lowest` or `total`; remove it"
    elif effect.buddies not in (None, "count") and effect.of is None:
        message = "say which stat to read the {how} of, as in `of: energy`"
        yield "buddies", say(message, how=effect.buddies)
    is_own, trigger = effect.to in OWN_COMBO, effect.trigger
    if trigger == "score" and effect.stat != CUTENESS:
        yield "stat", "only cuteness counts in a pile; choose it, or another trigger"
    elif effect.stat not in CORE_STATS and not (is_own and trigger == STANDING):
        message = "effects read printed stats, so changing {stat} does nothing; choose {stats:or}"
        yield "stat", say(message, stat=effect.stat, stats=CORE_STATS)
    elif is_read(effect):
        yield from _faults_of_read(conditions, effect)
    elif is_own and trigger == REACT:
        yield "to", "a card that answers is in no combo; choose another `to`, such as allies"
    elif is_own and trigger in ("defend", "beaten"):
        message = (
            "my combo is beaten by then; change its health as it defends, or choose another `to`"
        )
        yield "trigger", message
    elif effect.to == "target" and trigger in ("attack", "win"):
        message = "the target is beaten by then; only its health matters, as the attack is made"
        yield "trigger", message


def _faults_of_read(conditions: Conditions, effect: Effect) -> Iterator[tuple[str, str]]:
    if effect.may:
        yield "may", "this counts by itself, so there is nothing to decline; remove may"
    if effect.turns:
        yield "turns", "this holds all the time; remove turns, or add `trigger: play`"
    is_fixed = effect.to in OWN_COMBO and effect.trigger in (STANDING, "score")
    for key, word in (("per", effect.per), ("when", effect.when.stat)):
        if conditions.is_seat_count(word) and word == "hand":
            yield key, "a hand can be counted only at one moment; use `trigger: play`"
        elif conditions.is_seat_count(word) and is_fixed:
            yield key, "this reads only the cards of its combo; use the trigger attack or defend"
