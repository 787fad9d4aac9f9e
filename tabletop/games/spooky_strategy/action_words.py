"""The actions of Spooky Strategy's effects. What they do is in rules/actions.py."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tabletop.core.effects.vocabulary import (
    SPACE,
    Action,
)
from tabletop.games.spooky_strategy import phrases
from tabletop.games.spooky_strategy.content import HELD, SpookyEffect
from tabletop.games.spooky_strategy.phrases import about_cards, mine_or_theirs
from tabletop.games.spooky_strategy.rules import actions, events
from tabletop.games.spooky_strategy.rules.compiled import THIS_CARD
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, SpookyState
from tabletop.games.spooky_strategy.rules.words import SpookyAction

STAY = "stay"
FIGHTING = ("attack", "defend", "fight", "kill", "die")
MOMENTS = ("take", "turn_start", *FIGHTING, "land", "pass", "roll")
_ANYONE = ("me", "foe", "rival", "others")
_RIVALS = ("rival", "foe", "others")


def actions_of(places: Mapping[str, str]) -> list[Action]:
    return [*_stat_actions(), *_card_actions(), *_pawn_actions(places)]


def _faults(effect: SpookyEffect, holder: str) -> Iterator[tuple[str, str]]:
    if effect.turns and effect.trigger in (HELD, STAY):
        yield "turns", "this holds all the time; remove turns, or choose another trigger"
    if holder == SPACE and effect.trigger == "pass" and effect.to == "foe":
        yield "to", "nobody is a foe when a pawn walks through a space; choose another target"
    is_own_card = effect.do == "discard" and effect.to == "me" and holder != SPACE
    if effect.card == THIS_CARD and not is_own_card:
        yield "card", "this is only for a card that its holder discards; choose stat or part"


def _action(
    name: str, about: str, words: str | phrases.Words, build: Any, worth: float, **more: Any
) -> Action:
    more.setdefault("targets", _ANYONE)
    # The usual icon for harm is a bolt of lightning, which stands for SP here.
    icon = "spooky-strategy/icon/hurt" if name == "hurt" else f"effects/{name}"
    return SpookyAction(name, about, words, build, icon, worth, check=_faults, **more)


def _always(deed: actions.Deed) -> Callable[[Any, Any], actions.Deed]:
    return lambda rules, effect: deed


def _stat_actions() -> Iterator[Action]:
    for name, about, worth, amount, amounts in (
        ("add", "adds to a stat, or lowers it", 0.6, 1, (-20, 20)),
        ("set", "gives a stat a new value", 0.1, None, (0, 20)),
        ("multiply", "multiplies a stat", 0.6, 2, (0, 5)),
    ):
        yield _action(
            name,
            about,
            phrases.stat_change,
            actions.change_stat,
            worth,
            keys={"turns": None} if amount is None else {"amount": amount, "turns": None},
            needs={"stat": "atk", "amount": 5} if amount is None else {"stat": "atk"},
            triggers=(*MOMENTS, HELD, STAY),
            trigger=HELD,
            amounts=amounts,
            brief=phrases.brief_stat_change,
            events=(events.StatChange,),
        )
    yield _action(
        "heal",
        "gives lost {@DEF} back",
        mine_or_theirs(
            "heal {amount} lost {@DEF:amount}", "heal {amount} of {whose} lost {@DEF:whose}"
        ),
        _always(actions.heal),
        0.5,
        keys={"amount": 1},
        opposite="hurt",
        fits=lambda rules, public, effect, who: public.numbers[rules.wounds[who]] > 0,
        brief="heal {amount}",
        events=(events.Heal,),
        most=lambda monster: monster.wounds,
    )
    yield _action(
        "hurt",
        "takes {@DEF} away, down to 0. Only a fight kills",
        mine_or_theirs("lose {amount} {@DEF:amount}", "make {target} lose {amount} {@DEF:amount}"),
        _always(actions.hurt),
        -0.6,
        keys={"amount": 1},
        opposite="heal",
        fits=lambda rules, public, effect, who: public.numbers[rules.defence[who]] > 0,
        brief="−{amount} {@DEF:amount}",
        events=(events.Hurt,),
        most=lambda monster: monster.defence + 1,
    )


def _holds_any(rules: Any, public: SpookyState, effect: SpookyEffect, who: int) -> bool:
    return bool((rules.boosts if effect.card == STAT_PILE else rules.cards)(public, who))


def _pile_holds_any(rules: Any, public: SpookyState, effect: SpookyEffect, who: int) -> bool:
    parts = rules.deck.parts
    return effect.card not in parts or rules.piles(public)[parts.index(effect.card)] > 0


def _card_actions() -> Iterator[Action]:
    usual: dict[str, Any] = {"keys": {"amount": 1, "card": STAT_PILE}, "amounts": (1, 5)}
    yield _action(
        "draw",
        "takes the top card of a pile",
        about_cards("draw CARDS", "let {target} draw CARDS"),
        actions.draw,
        1.2,
        ask=actions.draw_ask,
        fits=_pile_holds_any,
        brief="draw {amount}",
        **usual,
    )
    yield _action(
        "steal",
        "takes a card of my choice from the target; {@a body part} only if I lack it",
        about_cards("", "steal CARDS from {target}"),
        _always(actions.steal),
        -1.6,
        targets=_RIVALS,
        ask=actions.steal_ask,
        most=lambda monster: len(monster.boosts),
        takes_cards_away=True,
        fits=_holds_any,
        **usual,
    )
    yield _action(
        "discard",
        "makes the target give up a card of their choice; a part goes back under its pile",
        about_cards("discard CARDS", "make {target} discard CARDS"),
        _always(actions.discard),
        -1.1,
        ask=actions.discard_ask,
        events=(events.Discard,),
        most=lambda monster: len(monster.boosts),
        takes_cards_away=True,
        fits=_holds_any,
        **usual,
    )


def _pawn_actions(places: Mapping[str, str]) -> Iterator[Action]:
    yield _action(
        "teleport",
        "puts {@a pawn} on a free space of my choice, which then acts on it",
        phrases.teleport(places),
        _always(actions.teleport),
        0.5,
        keys={"place": "anywhere"},
        ask=actions.teleport_ask,
        events=(events.Teleport,),
    )
    yield _action(
        "swap",
        "makes my {@pawn} and the target's change places. Neither space acts",
        "swap places with {target}",
        _always(actions.swap),
        -0.5,
        targets=("rival", "foe"),
        events=(events.Swap,),
    )
    yield _action(
        "roll_again",
        f"gives another roll and walk, up to {actions.MOST_EXTRA_ROLLS} in a turn",
        mine_or_theirs(
            "get {amount:an extra roll|# extra rolls}",
            "give {target} {amount:an extra roll|# extra rolls}",
        ),
        _always(actions.roll_again),
        1.5,
        keys={"amount": 1},
        amounts=(1, actions.MOST_EXTRA_ROLLS),
        events=(events.RollAgain,),
        fits=lambda rules, public, effect, who: actions.rolls_left(rules, public, who) > 0,
    )
    yield _action(
        "skip_turn",
        "makes the target miss their next turn",
        mine_or_theirs(
            "miss {amount:a turn|# turns}", "make {target} miss {amount:a turn|# turns}"
        ),
        _always(actions.skip_turn),
        -1.8,
        keys={"amount": 1, "turns": None},
        amounts=(1, 3),
        events=(events.MissTurn,),
        brief="miss {amount:a turn|# turns}",
    )
