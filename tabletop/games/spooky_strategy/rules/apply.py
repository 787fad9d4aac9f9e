"""Making a move, and all that follows from it up to the next decision."""

from msgspec.structs import replace

from tabletop.core.effects.runner import Choose
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Seat, Space
from tabletop.games.spooky_strategy.rules import events, fights, gains
from tabletop.games.spooky_strategy.rules.components import Play, Step, set_off
from tabletop.games.spooky_strategy.rules.moves import can_walk, foes_at, reach
from tabletop.games.spooky_strategy.rules.state import Attack, Move, Roll, Steal, Trail, Walk
from tabletop.games.spooky_strategy.rules.stats import after_moving, wear_off


def make_move(play: Play, move: Move) -> None:
    if isinstance(move, Roll):
        _roll(play)
    elif isinstance(move, Walk):
        _walk(play, move.to)
    elif isinstance(move, Attack):
        fights.begin(play, move.seat)
    elif isinstance(move, Choose):
        play.rules.runner.choose(play, move)
    else:
        fights.bury(play, move.kind if isinstance(move, Steal) else None)
    if play.public.pending:
        play.rules.runner.settle(play)


def _roll(play: Play) -> None:
    rules, public, below = play.rules, play.public, play.hidden.rng.below
    seat, sides = public.seat, rules.values.die_sides
    public.dice = tuple([below(sides) + 1 for _ in range(rules.values.dice)])
    public.phase = "walk"
    steps = reach(rules, public)
    play.emit(events.Roll(seat, public.dice, steps))
    if not can_walk(rules, public, seat, steps):
        play.emit(events.Stuck(seat, sum(public.dice)))
        if _is_gridlock(play):
            public.phase = "over"
            play.emit(events.Gridlock(seat))
        else:
            _end_turn(play)


def _is_gridlock(play: Play) -> bool:
    rules, public = play.rules, play.public
    return rules.may_lock_up and not any(
        can_walk(rules, public, seat, rules.best_roll + max(0, public.monsters[seat].sp))
        for seat in rules.order.seats
    )


def _nobody_can_finish(play: Play) -> bool:
    deck, public = play.rules.deck, play.public
    gone = sum(1 << part for part, left in enumerate(public.piles) if not left)
    return all(gone & ~deck.mask[monster.parts] for monster in public.monsters)


def _walk(play: Play, to: Space) -> None:
    rules, public, seat = play.rules, play.public, play.public.seat
    start, cause = public.pawns[seat], rules.causes[seat]
    public.trail = Trail(seat, start, to)
    public.pawns[seat] = to
    public.phase = "fight"
    after_moving(play, seat)
    play.emit(events.Walk(seat, rules.board.places[to]))
    if "pass" in rules.triggers:
        for space in rules.route[start, to][1:-1]:
            _pass(play, seat, space)
    rules.runner.then(play, "land", cause)


def _pass(play: Play, seat: Seat, space: Space) -> None:
    rules, public = play.rules, play.public
    if program := rules.space_programs.get(space, {}).get("pass"):
        rules.runner.run(play, program, rules.causes[seat])
    if space in public.pawns and space not in rules.board.safe:
        other = public.pawns.index(space)
        for program in rules.card_programs(public, seat, "pass") if other != seat else ():
            rules.runner.run(play, program, Cause(seat, seat, other))


def _land(play: Play, cause: Cause) -> None:
    rules, public, seat = play.rules, play.public, cause.seat
    # A card that this very space gives does not act on this walk.
    programs = rules.card_programs(public, seat, "land") if "land" in rules.triggers else ()
    if public.trail and public.pawns[seat] == public.trail.end:  # or an effect took it off its way
        gains.arrive(play, seat)
    for program in programs:
        rules.runner.run(play, program, cause)
    rules.runner.then(play, "meet", cause)


def _meet(play: Play, cause: Cause) -> None:
    rules, public, board = play.rules, play.public, play.rules.board
    at, trail = public.pawns[cause.seat], public.trail
    public.foes = foes_at(rules, public, at)
    if public.foes:
        _carry_on(play, cause)
        return
    is_plain = at not in board.safe and at not in board.greens and at not in board.special
    if is_plain and trail and at == trail.end:
        play.emit(events.Stroll(cause.seat, trail.start, at))
    _end_turn(play)


def _carry_on(play: Play, cause: Cause) -> None:
    rules, public = play.rules, play.public
    if public.foes and rules.triggers:  # effects may have moved pawns
        beside = foes_at(rules, public, public.pawns[cause.seat])
        public.foes = tuple([seat for seat in public.foes if seat in beside])
    if not public.foes:
        _end_turn(play)
    elif len(public.foes) == 1:
        fights.begin(play, public.foes[0])


def _end_turn(play: Play) -> None:
    rules, public = play.rules, play.public
    if rules.parts_stay_put and _nobody_can_finish(play):
        public.phase = "over"
        play.emit(events.Gridlock(public.seat))
        return
    if public.seat in public.extra_rolls:
        public.extra_rolls = _without_one(public.extra_rolls, public.seat)
        public.phase = "roll"
        public.rolled_again += 1
        play.emit(events.RollAgain(public.seat))
        return
    public.rolled_again = 0
    while True:  # ends, since a missed turn sets off nothing
        if public.changes:
            _count_down(play, public.seat)
        if public.turn == rules.values.round_limit * len(public.pawns):
            public.phase = "over"
            return
        public.seat, public.phase = rules.order.next[public.seat], "roll"
        public.turn += 1
        if public.seat not in public.skips:
            break
        public.skips = _without_one(public.skips, public.seat)
        play.emit(events.MissTurn(public.seat))
    set_off(play, public.seat, "turn_start")


def _count_down(play: Play, seat: Seat) -> None:
    play.public.changes = tuple(
        [
            replace(it, turns=it.turns - 1) if it.seat == seat and it.turns else it
            for it in play.public.changes
        ]
    )
    wear_off(play, lambda change: not change.turns)


def _without_one(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    index = seats.index(seat)
    return seats[:index] + seats[index + 1 :]


STEPS: dict[str, Step] = {
    "land": _land,
    "meet": _meet,
    "blows": fights.blows,
    "loot": fights.loot,
    "carry_on": _carry_on,
}
