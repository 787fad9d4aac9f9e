"""The legal moves, and the facts about a position that they rest on."""

from collections.abc import Sequence

from tabletop.core.ids import Card, Seat, Space
from tabletop.games.spooky_strategy.rules.components import Components
from tabletop.games.spooky_strategy.rules.state import (
    Attack,
    Move,
    Public,
    Roll,
    Spare,
    Steal,
    Walk,
)

_ROLL_ONLY = (Roll(),)


def legal_moves(rules: Components, public: Public) -> Sequence[Move]:
    if public.pending:
        return rules.runner.moves(public, ())
    phase = public.phase
    if phase == "roll":
        return _ROLL_ONLY
    if phase == "walk":
        return walks(rules, public)
    if phase == "fight":
        return [Attack(seat) for seat in public.foes]
    if phase == "loot" and public.fight:
        cards = spoils(rules, public, public.seat, public.fight.defender)
        return [*map(Steal, rules.deck.kinds_among(cards)), Spare()]
    return ()


def counts_half(rules: Components, public: Public) -> bool:
    return rules.values.short_opening and public.turn == 1 and not public.rolled_again


def reach(rules: Components, public: Public, roll: int | None = None) -> int:
    """With the dice as they lie, unless another `roll` is given."""
    steps = sum(public.dice) if roll is None else roll
    if public.turn == 1 and counts_half(rules, public):
        steps = (steps + 1) // 2
    steps += public.monsters[public.seat].sp
    return steps if steps > 0 else 1


def walks(rules: Components, public: Public) -> list[Walk]:
    taken = set(public.pawns)
    within = rules.walks_within[public.pawns[public.seat], reach(rules, public)]
    return [walk for walk in within if walk.to not in taken]


def can_walk(rules: Components, public: Public, seat: Seat, steps: int) -> bool:
    pawns = public.pawns
    within = rules.walks_within[pawns[seat], steps]
    return len(within) >= len(pawns) or any(walk.to not in pawns for walk in within)


def back_within(public: Public, seat: Seat, rounds: int) -> bool:
    """Whether this seat was killed, and came out of the centre under so many rounds ago."""
    returned = public.monsters[seat].returns_on
    return returned is not None and public.turn < returned + rounds * len(public.pawns)


def in_grace(rules: Components, public: Public, seat: Seat) -> bool:
    grace = rules.values.respawn_grace
    return grace > 0 and back_within(public, seat, grace)


def exposed(rules: Components, public: Public, seat: Seat) -> bool:
    return public.pawns[seat] not in rules.board.safe and not in_grace(rules, public, seat)


def foes_at(rules: Components, public: Public, space: Space) -> tuple[Seat, ...]:
    """Whom the mover fights after ending on this space."""
    if space in rules.board.safe:
        return ()
    beside, pawns = rules.touching[space], public.pawns
    return tuple(
        [
            seat
            for seat in rules.order.seats
            if pawns[seat] in beside and seat != public.seat and exposed(rules, public, seat)
        ]
    )


def held(rules: Components, public: Public, seat: Seat) -> int:
    """The parts that a seat holds, as a mask."""
    return rules.deck.mask[public.monsters[seat].parts]


def spoils(rules: Components, public: Public, taker: Seat, victim: Seat) -> list[Card]:
    mask, part_of = held(rules, public, taker), rules.deck.part_of
    return [card for card in public.monsters[victim].parts if not mask >> part_of[card] & 1]
