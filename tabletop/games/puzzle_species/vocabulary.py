"""The words of Puzzle Species' effects."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.core.effects.vocabulary import (
    Action,
    Amount,
    AnEffect,
    Fact,
    Find,
    Holder,
    Measure,
    Target,
    Trigger,
)
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.puzzle_species.briefs import Briefs
from tabletop.games.puzzle_species.content import (
    ANY,
    CORE_STATS,
    CUTENESS,
    HEALTH,
    SAME,
    STRENGTH,
    Content,
    Effect,
    stat_word,
)
from tabletop.games.puzzle_species.equipment import equipment
from tabletop.games.puzzle_species.phrases import Phrases
from tabletop.games.puzzle_species.rules import actions
from tabletop.games.puzzle_species.rules.conditions import (
    BUDDY_COUNT,
    CHANGES,
    OWN_COMBO,
    SEAT_COUNTS,
    STANDING,
    Conditions,
    changes_a_deciding_stat,
    is_for_one_attack,
    is_read,
)
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.vocabulary import HostVocabulary

_IN_A_FIGHT = ("attack", "defend", "win", "beaten")
_MOMENTS = ("play", *_IN_A_FIGHT)
_ON_THE_TABLE = (*_MOMENTS, STANDING)

_TRIGGERS = (
    Trigger("play", "the card is played", "when you play me"),
    Trigger(STANDING, "all the time, for a change of a stat", standing=True),
    Trigger("attack", "its {@combo} attacks", "when I attack"),
    Trigger("defend", "its {@combo} is attacked", "when I am attacked"),
    Trigger("win", "its {@combo} has won an attack, and a card is kept", "when I win an attack"),
    Trigger("beaten", "its {@combo} has been beaten, and a card is kept", "when I am beaten"),
    Trigger("score", "it lies in a pair of {@a Puzzle Pile}", "in a pile", standing=True),
)
_TARGETS = (
    Target("me", "this card's stat, or its player", "me", actions.me),
    Target("buddies", "the other cards of its {@combo}", "my {@buddies}", actions.me),
    Target(
        "target",
        "the other {@combo} of an attack, or its owner",
        "the other {@combo}",
        actions.opponent,
        triggers=_IN_A_FIGHT,
        hostile=True,
    ),
    Target(
        "next",
        "the next player, or their {@combos}",
        "the next player",
        actions.next_seat,
        triggers=_ON_THE_TABLE,
        hostile=True,
    ),
    Target(
        "others",
        "every other player, or their {@combos}",
        "the other players",
        actions.others,
        triggers=_ON_THE_TABLE,
        hostile=True,
    ),
    Target(
        "allies",
        "its player's other {@combos}",
        "your other {@combos}",
        actions.me,
        triggers=_ON_THE_TABLE,
    ),
    Target(
        "rival",
        "another player, whom its player picks",
        "a player of your choice",
        actions.others,
        picked=True,
        what="seat",
        triggers=_MOMENTS,
        hostile=True,
    ),
    Target(
        "rival_combo",
        "another player's {@combo}, which its player picks",
        "a rival {@combo} of your choice",
        actions.rivals_combos,
        picked=True,
        what="combo",
        triggers=_MOMENTS,
        hostile=True,
    ),
)


class PuzzleVocabulary(HostVocabulary):
    """`when` chooses among a card's buddies, so the game reads and words conditions itself."""

    def __init__(self, content: Content) -> None:
        cards = content.cards
        self.phrases, self._conditions = Phrases(cards), Conditions(cards)
        self.briefs = Briefs(cards)
        names = [creature.name for deck in cards.lists().values() for creature in deck]
        triggers = tuple(trigger.name for trigger in _TRIGGERS)
        counts = [Measure(BUDDY_COUNT[0], "{@buddies}", "{@buddy}", aliases=BUDDY_COUNT[1:])]
        counts += [Measure(name, term(name), term(name)) for name in SEAT_COUNTS]
        super().__init__(
            content,
            Effect,
            [Holder(deck, "{@a creature}", triggers) for deck in cards.lists()],
            _TRIGGERS,
            _TARGETS,
            _actions(self.phrases, self._conditions),
            measures=[*(Measure(stat, stat_word(stat), stat_word(stat)) for stat in cards.stats)]
            + [count for count in counts if count.name not in cards.stats],
            holdings=[Fact(thing, thing) for thing in (*names, *cards.colours)],
            colours=[Fact(colour, colour) for colour in (*cards.colours, SAME, ANY)],
            choices={
                "stat": list(cards.stats),
                "of": list(cards.stats),
                "source": ["hand", "pile"],
            },
        )

    def equip(self) -> Equipment:
        return equipment(self.content)

    def completed_word(self, effect: AnEffect, holder: str) -> AnEffect:
        assert isinstance(effect, Effect)
        changes: dict[str, Any] = {}
        if effect.amount is None and not effect.buddies:
            changes["amount"] = 2 if effect.do == "multiply" else 1
        if effect.do in ("steal", "order") and not effect.to and effect.trigger in _IN_A_FIGHT:
            changes["to"] = "target"
        if effect.do in CHANGES and not effect.trigger:
            changes["trigger"] = self._likeliest_trigger(effect)
        return super().completed_word(structs.replace(effect, **changes), holder)

    def _likeliest_trigger(self, effect: Effect) -> str:
        if effect.to == "target":
            return "defend" if effect.stat == STRENGTH else "attack"
        asked = {it for it in (effect.per, effect.when.stat) if self._conditions.is_seat_count(it)}
        if effect.may or effect.turns or effect.to == "rival_combo" or "hand" in asked:
            return "play"
        if asked and (effect.to or "me") in OWN_COMBO:
            return {STRENGTH: "attack", HEALTH: "defend"}.get(effect.stat or "", "play")
        return STANDING

    def ignored(self, effect: Effect, holder: str) -> Iterator[tuple[str, str]]:
        effect = self.completed(effect, holder)
        if is_for_one_attack(effect) and effect.turns:
            yield "turns", "a combo attacks only once, so this counts in that attack; remove turns"
        elif changes_a_deciding_stat(effect) and effect.turns:
            message = "an attack is settled before anyone chooses or counts a hand, so this comes "
            yield "trigger", message + "too late; use `trigger: play`"
        is_printed_on_card = effect.trigger == STANDING and effect.to in OWN_COMBO
        if effect.stat == CUTENESS and not (is_printed_on_card or effect.trigger == "score"):
            message = "this never reaches a pile, and changes only what an unfinished combo costs"
            yield "stat", message + "; to score, use `trigger: score`"

    def own_reading(self, rules: Any, effect: Effect) -> tuple[Find, Amount]:
        return actions.reading(rules, effect, self.targets[effect.to or ""].find)

    def own_words(self, effect: Effect) -> tuple[str, str]:
        return self.phrases.condition(effect), self.phrases.deed(effect)

    def own_brief(self, effect: Effect) -> tuple[str, str]:
        brief = self.briefs.of(effect)
        return brief.icon, str(brief)


def _actions(phrases: Phrases, conditions: Conditions) -> Iterator[Action]:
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
        )
    yield Action(
        "draw",
        "draws cards from the deck",
        phrases.deed,
        actions.draw,
        "effects/draw",
        0.8,
        targets=("me", *actions.SEATS),
        keys={"amount": 1},
        amounts=(1, 9),
    )
    yield Action(
        "discard",
        "discards cards of the holder's choice, or the top of a pile",
        phrases.deed,
        actions.discard,
        "effects/discard",
        -0.8,
        targets=("me", *actions.SEATS),
        keys={"amount": 1, "source": "hand"},
        amounts=(1, 9),
    )
    yield Action(
        "steal",
        "takes cards from a hand at random, or from the top of a pile onto yours",
        phrases.deed,
        actions.steal,
        "effects/steal",
        -1.4,
        targets=actions.SEATS,
        keys={"amount": 1, "source": "hand"},
        amounts=(1, 9),
    )
    yield Action(
        "order",
        "sets how many cards a player must play in their next turn",
        phrases.deed,
        actions.order,
        "effects/order",
        0,
        targets=actions.SEATS,
        keys={"amount": 1},
        amounts=(1, actions.MOST_ORDERED),
        check=_order_faults,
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
