"""What can be wrong with the keys of an effect, beyond what its action declares."""

from collections.abc import Iterator

from tabletop.games.spyral.content import DECK, SpyralEffect
from tabletop.games.spyral.rules.board import ANY, is_diagonal
from tabletop.games.spyral.rules.card_kinds import LASTING

Faults = Iterator[tuple[str, str]]


def _distance_faults(effect: SpyralEffect) -> Faults:
    distance: object = effect.distance
    if isinstance(distance, str):
        yield "distance", "a number is needed here, such as 2"


def move_faults(effect: SpyralEffect, holder: str) -> Faults:
    if faults := list(_distance_faults(effect)):
        yield from faults
    elif effect.distance and effect.amount:
        yield "amount", "amount and distance both say how far it goes; keep one"


def turn_faults(effect: SpyralEffect, holder: str) -> Faults:
    if is_diagonal(effect.direction):
        yield "direction", "a spy cannot face diagonally; choose left, right, back or any"
    elif effect.direction == "forward":
        yield "direction", "a spy already faces forward; choose left, right, back or any"


def teleport_faults(effect: SpyralEffect, holder: str) -> Faults:
    yield from move_faults(effect, holder)
    if effect.per and not effect.amount:
        yield "per", "say how far it reaches for each, as in `amount: 1`"
    is_open = not (effect.onto or effect.distance or effect.amount)
    if holder == DECK and effect.trigger != "play" and is_open:
        yield "trigger", "a later teleport must say where it leads; add onto or distance"


def shield_faults(effect: SpyralEffect, holder: str) -> Faults:
    if effect.hits and (effect.amount or effect.per or effect.turns):
        yield "hits", "a shield stops whole hits, or an amount of damage, or lasts turns; keep one"
    elif effect.turns and (effect.amount or effect.per):
        yield "turns", "a shield stops an amount of damage, or all of it for some turns; keep one"
    elif effect.turns and holder == DECK and effect.trigger in LASTING:
        yield "turns", "turns would be both the shield's and the card's; remove them or the trigger"


def lay_faults(effect: SpyralEffect, holder: str) -> Faults:
    if effect.trap == ANY:
        yield "trap", "say which trap to lay: mine or laser"


def clear_faults(effect: SpyralEffect, holder: str) -> Faults:
    yield from _distance_faults(effect)
    if effect.to != "me" and not effect.distance:
        yield "to", "traps belong to nobody; remove to, or add a distance from that spy"
