"""The words that cards and spaces are written in."""

from typing import Any

from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import (
    SPACE,
    Act,
    Action,
    Ask,
    Cause,
    Chain,
    Holder,
    Measure,
    Target,
    Trigger,
    Vocabulary,
)
from tabletop.core.ids import Seat, Space
from tabletop.core.wording import say


def _feeding(sign: int) -> Act:
    return lambda chain, cause, who, amount, _: chain.rules.feed(chain, who, sign * amount)


def _draw(chain: Chain, cause: Cause, who: Seat, amount: int, _: Any) -> None:
    for _ in range(amount):
        chain.rules.draw(chain, who)


def _landing(effect: Effect) -> Ask:
    hops = effect.amount or 1
    return Ask(
        "space", "pick a pad", lambda rules, at, _, __, who: rules.free_within(at, who, hops)
    )


def _no_per(effect: Effect, holder: str) -> list[tuple[str, str]]:
    return [("per", "a leap has a fixed length; remove per")] if effect.per else []


def _rivals(chain: Chain, cause: Cause) -> tuple[Seat, ...]:
    return tuple(chain.rules.order.others[cause.me])


def _rival(name: str, about: str, words: str, **more: Any) -> Target:
    return Target(name, about, words, _rivals, hostile=True, one="a frog", **more)


def _leap(chain: Chain, cause: Cause, who: Seat, amount: int, pad: Space) -> None:
    chain.rules.land(chain, who, pad)


def _action(name: str, words: str, act: Act, icon: str, worth: float, **more: Any) -> Action:
    """Here, every action takes an amount and can befall anyone."""
    more |= {"targets": ("me", "rival", "others"), "keys": {"amount": 1}}
    more["brief"] = lambda it: name + " {amount}" if it.to == "me" else "{to}: " + name
    about = say(words, target="a frog", amount=1)
    return Action(name, about, words, lambda *_: act, f"effects/{icon}", worth, **more)


_EAT = "give {amount:a fly|# flies} to {target}"
_SPIT = "take {amount:a fly|# flies} from {target}"
_DRAW = "deal {amount:a card|# cards} to {target}"
_LEAP = "move {target} up to {amount:# step|# steps}"

VOCABULARY = Vocabulary(
    Effect,
    [Holder("deck", "a card", ("play",)), Holder(SPACE, "a space", ("land",))],
    [Trigger("play", "the card is played"), Trigger("land", "a frog lands", "when you land here")],
    [
        Target("me", "your frog", "your frog", lambda _, cause: (cause.me,)),
        _rival("rival", "one you pick", "a rival frog", picked=True, what="seat"),
        _rival("others", "all the others", "each rival frog"),
    ],
    [
        _action("eat", _EAT, _feeding(1), "add", 2, opposite="spit"),
        _action("spit", _SPIT, _feeding(-1), "hurt", -2, opposite="eat"),
        _action("draw", _DRAW, _draw, "draw", 1),
        _action("leap", _LEAP, _leap, "move", 1, ask=_landing, check=_no_per),
    ],
    [Measure("flies", "fly count", "fly you have eaten", lambda at, who: at.public.eaten[who])],
)
