"""The legal moves, and the facts about a position that they rest on."""

from collections.abc import Sequence

from tabletop.core.ids import Card, Seat, Space
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.obstacles import open_ways, spaces_under
from tabletop.games.spooky_strategy.rules.state import (
    Attack,
    OwnMove,
    Roll,
    Spare,
    SpookyState,
    Steal,
    Trail,
    Walk,
)

_ROLL_ONLY = (Roll(),)


def legal_moves(rules: CompiledRules, s: SpookyState) -> Sequence[OwnMove]:
    if s.stack:
        return rules.runner.moves(s)
    task = s.task
    if task == "roll":
        return _ROLL_ONLY
    if task == "walk":  # a mark that came off since the roll may have shut the last way
        return walks(rules, s) or _ROLL_ONLY
    if task == "loot" and s.fight:
        cards = spoils(rules, s, s.seat, s.fight.defender)
        return [*map(Steal, rules.deck.kinds_among(cards)), Spare()]
    return [Attack(seat) for seat in s.foes]


def counts_half(rules: CompiledRules, s: SpookyState) -> bool:
    return rules.values.short_opening and s.turn == 1 and not s.rolled_again


def reach(rules: CompiledRules, s: SpookyState, roll: int | None = None) -> int:
    """With the dice as they lie, unless another `roll` is given."""
    steps = s.numbers[rules.walking_roll] if roll is None else roll
    if s.turn == 1 and counts_half(rules, s):
        steps = (steps + 1) // 2
    steps += s.numbers[rules.sp[s.seat]]
    return steps if steps > 0 else 1


def walks(rules: CompiledRules, s: SpookyState) -> list[Walk]:
    pawns, steps = rules.pawns(s), reach(rules, s)
    found = rules.terrain(s).walks_within[pawns[s.seat], steps].copy()
    for taken in pawns:
        if taken in found:
            del found[taken]
    if not rules.is_plain and (ways := open_ways(rules, s, steps)) is not None:
        return [walk for end, walk in found.items() if end in ways]
    return [*found.values()]


def can_walk(rules: CompiledRules, s: SpookyState, seat: Seat, steps: int) -> bool:
    """Leaving aside what a designer has put in the way."""
    within = rules.terrain(s).walks_within[rules.pawn(s, seat), steps]
    return len(within) >= rules.setup.seats or bool(within.keys() - rules.pawns(s))


def way_to(rules: CompiledRules, s: SpookyState, end: Space) -> Sequence[Space]:
    """Of a legal walk, with both its ends."""
    terrain = rules.terrain(s)
    usual = terrain.route[rules.pawn(s, s.seat), end]
    if rules.is_plain or spaces_under(s, rules.solid_pieces).union(terrain.tolls).isdisjoint(
        usual[1:]
    ):
        return usual
    return (open_ways(rules, s, reach(rules, s)) or {})[end]


def way_of(rules: CompiledRules, trail: Trail) -> Sequence[Space]:
    return trail.detour or rules.first_terrain.route[trail.start, trail.end]


def back_within(s: SpookyState, seat: Seat, rounds: int) -> bool:
    """Whether this seat was killed, and came out of the centre under so many rounds ago."""
    returned = s.returns_on[seat]
    return returned is not None and s.turn < returned + rounds * len(s.returns_on)


def in_grace(rules: CompiledRules, s: SpookyState, seat: Seat) -> bool:
    grace = rules.values.respawn_grace
    return grace > 0 and back_within(s, seat, grace)


def exposed(rules: CompiledRules, s: SpookyState, seat: Seat) -> bool:
    is_safe = rules.pawn(s, seat) in rules.terrain(s).board.safe
    return not (is_safe or seat in s.out or in_grace(rules, s, seat))


def foes_at(rules: CompiledRules, s: SpookyState, space: Space) -> tuple[Seat, ...]:
    """Whom the mover fights after ending on this space."""
    terrain = rules.terrain(s)
    if space in terrain.board.safe:
        return ()
    foes = []
    for beside in terrain.touching[space]:
        for thing in s.places[beside]:
            seat = Seat(thing - rules.first_pawn)
            if seat != s.seat and seat < rules.setup.seats and exposed(rules, s, seat):
                foes.append(seat)
    return tuple(sorted({*foes})) if foes else ()


def spoils(rules: CompiledRules, s: SpookyState, taker: Seat, victim: Seat) -> list[Card]:
    mask, part_of = rules.held(s, taker), rules.deck.part_of
    return [card for card in rules.body(s, victim) if not mask >> part_of[card] & 1]
