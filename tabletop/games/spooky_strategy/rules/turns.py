"""Making a move, and all that follows from it up to the next decision."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit
from tabletop.core.ids import Seat, Space
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.rules import beasts, events, fights, gains
from tabletop.games.spooky_strategy.rules.actions import rolls_left
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.games.spooky_strategy.rules.compiled import (
    CompiledRules,
    SpookyChain,
    run_all,
    set_off,
)
from tabletop.games.spooky_strategy.rules.endings import end_game, is_dawn, nobody_can_finish
from tabletop.games.spooky_strategy.rules.moves import can_walk, foes_at, reach, walks, way_to
from tabletop.games.spooky_strategy.rules.state import (
    Attack,
    OwnMove,
    Roll,
    SpookyState,
    Steal,
    Trail,
    Walk,
)
from tabletop.games.spooky_strategy.rules.stats import after_moving, read_phrases_again, wear_off
from tabletop.language.hosting.bridge import pay
from tabletop.language.hosting.course import is_cut_short
from tabletop.language.hosting.runner import Step
from tabletop.model.inventory import NONE


def make_move(rules: CompiledRules, s: SpookyState, rng: Rng, move: OwnMove, emit: Emit) -> None:
    chain = SpookyChain(rules, s, rng, emit)
    if isinstance(move, Roll):
        _roll(chain)
    elif isinstance(move, Walk):
        _walk(chain, move.to)
    elif isinstance(move, Attack):
        fights.begin(chain, move.seat)
    elif isinstance(move, Choose):
        rules.runner.choose(chain, move)
    else:
        fights.bury(chain, move.kind if isinstance(move, Steal) else None)
    if s.stack:
        rules.runner.settle(chain)


def _roll(chain: SpookyChain) -> None:
    rules, s, below = chain.rules, chain.public, chain.rng.below
    seat, sides = s.seat, rules.values.die_sides
    s.dice = dice = tuple([below(sides) + 1 for _ in range(rules.values.dice)])
    s.numbers[rules.walking_roll], s.task = sum(dice), "walk"
    if rules.has_standing_phrases:
        read_phrases_again(chain)
    steps = reach(rules, s)
    chain.emit(events.Roll(seat, dice, steps))
    if "roll" in rules.triggers:
        set_off(chain, seat, "roll")
        rules.runner.then(chain, "rolled", rules.causes[seat])
    elif not (can_walk(rules, s, seat, steps) if rules.is_plain else walks(rules, s)):
        _stay(chain)


def _rolled(chain: SpookyChain, cause: Cause) -> None:
    rules, s = chain.rules, chain.public
    if is_cut_short(chain.public):
        _end_turn(chain)
    elif not walks(rules, s):
        _stay(chain)


def _stay(chain: SpookyChain) -> None:
    rules, s = chain.rules, chain.public
    chain.emit(events.Stuck(s.seat, sum(s.dice)))
    if rules.may_lock_up and not any(
        can_walk(rules, s, seat, rules.best_roll + max(0, s.numbers[rules.sp[seat]]))
        for seat in rules.order.seats
    ):
        _lock_up(chain)
    else:
        _end_turn(chain)


def _lock_up(chain: SpookyChain) -> None:
    end_game(chain)
    chain.emit(events.Gridlock(chain.public.seat))


def _walk(chain: SpookyChain, to: Space) -> None:
    rules, s, seat = chain.rules, chain.public, chain.public.seat
    start = rules.pawn(s, seat)
    way: Sequence[Space]
    if rules.is_plain:
        way = rules.first_terrain.route[start, to] if "pass" in rules.triggers else ()
        s.trail = Trail(seat, start, to)
    else:
        way, usual = way_to(rules, s, to), rules.first_terrain
        is_usual = rules.terrain(s) is usual and way == usual.route[start, to]
        s.trail = Trail(seat, start, to, () if is_usual else tuple(way))
    s.task = "fight"
    rules.move_pawn(s, seat, to)
    if rules.stats_follow_pawns:
        after_moving(chain, seat)
    chain.emit(events.Walk(seat, rules.board.places[to]))
    if rules.has_effects:
        if way:
            _go_along(chain, seat, way)
        rules.runner.then(chain, "land", rules.causes[seat])
    else:  # the commonest case, in which nothing can wait
        if to in rules.board.reds or to in rules.board.greens:
            gains.arrive(chain, seat)
        if not s.result:
            _meet(chain, rules.causes[seat])


def _go_along(chain: SpookyChain, seat: Seat, way: Sequence[Space]) -> None:
    """Every toll is paid first, since the way was open only if all of them could be."""
    rules, s = chain.rules, chain.public
    terrain = rules.terrain(s)
    for space in way[1:] if terrain.tolls else ():
        pay(chain, terrain.tolls.get(space), rules.cause(seat, space))
    for space in way[1:-1]:
        if space in terrain.passing_worth:
            run_all(chain, [(terrain.powers[space].programs["pass"], space)], seat)
        if s.places[space] and space not in terrain.board.safe and space in rules.pawns(s):
            other = Seat(rules.pawns(s).index(space))
            run_all(
                chain, rules.card_programs(s, seat, "pass") if other != seat else (), seat, other
            )


def _land(chain: SpookyChain, cause: Cause) -> None:
    rules, s, seat = chain.rules, chain.public, cause.seat
    # A card that this very space gives does not act on this walk.
    programs = rules.card_programs(s, seat, "land") if "land" in rules.triggers else ()
    if not rules.is_plain and not _is_plain(rules.terrain(s).board, at := rules.pawn(s, seat)):
        cause = Cause(seat, seat, None, at)  # its effects may make it a plain one
    if not is_cut_short(s):
        if s.trail and rules.pawn(s, seat) == s.trail.end:  # or an effect took it off its way
            gains.arrive(chain, seat)
        if programs:
            run_all(chain, programs, seat)
    rules.runner.then(chain, "meet_beasts" if rules.beasts else "meet", cause)


def _is_plain(board: Board, at: Space) -> bool:
    return at not in board.safe and at not in board.greens and at not in board.special


def _meet_beasts(chain: SpookyChain, cause: Cause) -> None:
    rules, s, seat = chain.rules, chain.public, cause.seat
    met = beasts.beasts_at(rules, s, rules.pawn(s, seat))
    for beast in met:
        rules.runner.then(chain, "beast", Cause(seat, seat, None, beast))
    rules.runner.then(chain, "meet", Cause(seat, seat, None, met[0]) if met else cause)


def _meet(chain: SpookyChain, cause: Cause) -> None:
    """`cause.this` is a piece or a space that has made the walk worth while, if it is known."""
    rules, s, seat = chain.rules, chain.public, cause.seat
    at, trail, board = rules.pawn(s, seat), s.trail, rules.terrain(s).board
    s.foes = foes_at(rules, s, at)
    if s.foes:
        _carry_on(chain, cause)
        return
    if _is_plain(board, at) and trail and at == trail.end and cause.this == NONE:
        chain.emit(events.EmptyWalk(seat, trail.start, at))
    _end_turn(chain)


def _carry_on(chain: SpookyChain, cause: Cause) -> None:
    rules, s = chain.rules, chain.public
    if s.foes and rules.has_effects:  # they may have moved pawns
        beside = () if is_cut_short(chain.public) else foes_at(rules, s, rules.pawn(s, cause.seat))
        s.foes = tuple([seat for seat in s.foes if seat in beside])
    if not s.foes:
        _end_turn(chain)
    elif len(s.foes) == 1:
        fights.begin(chain, s.foes[0])


def _end_turn(chain: SpookyChain) -> None:
    rules, s, seat = chain.rules, chain.public, chain.public.seat
    owed = rules.extra_rolls[seat]
    if rules.parts_stay_put and nobody_can_finish(rules, s):
        _lock_up(chain)
        return
    if s.goes_on:
        s.numbers[owed] += rolls_left(rules, s, seat) > 0
        s.goes_on = False
    if s.numbers[owed] and not is_cut_short(chain.public):
        s.numbers[owed] -= 1
        s.task = "roll"
        s.rolled_again += 1
        chain.emit(events.RollAgain(seat))
        return
    s.rolled_again = 0
    if rules.is_plain:
        _pass_on(chain, rules.causes[seat])
    else:
        s.task, s.numbers[owed] = "fight", 0
        rules.course.close_turn(chain)
        rules.runner.then(chain, "pass_on", rules.causes[seat])


def _pass_on(chain: SpookyChain, cause: Cause) -> None:
    rules, s = chain.rules, chain.public
    for seat in s.out:  # so that they are in nobody's way
        rules.move_pawn(s, seat, rules.board.centre)
    while True:  # ends, since a missed turn sets off nothing
        if s.changes:
            _count_down(chain, s.seat)
        if rules.values.round_limit and is_dawn(rules, s):
            end_game(chain)
            return
        s.task = "roll"
        s.turn += 1
        if rules.is_plain and not s.skips:  # for speed
            s.seat = rules.order.next[s.seat]
            break
        if rules.course.move_on(chain, events.MissTurn):
            break
    if not rules.is_plain:
        open_turn(chain)
    elif rules.has_effects:
        _set_off_turn_start(chain)


def _set_off_turn_start(chain: SpookyChain) -> None:
    set_off(chain, chain.public.seat, "turn_start")
    if chain.public.lasting:
        chain.rules.lasting.set_off(chain, chain.public.seat)


def open_turn(chain: SpookyChain) -> None:
    """In content that is not plain."""
    rules = chain.rules
    rules.course.open_turn(chain)
    rules.runner.then(chain, "turn_start", rules.causes[chain.public.seat])


def _start_turn(chain: SpookyChain, cause: Cause) -> None:
    read_phrases_again(chain)
    if not is_cut_short(chain.public):
        _set_off_turn_start(chain)
    chain.rules.runner.then(chain, "ready", cause)


def _ready(chain: SpookyChain, cause: Cause) -> None:
    if is_cut_short(chain.public):
        _end_turn(chain)


def _count_down(chain: SpookyChain, seat: Seat) -> None:
    chain.public.changes = tuple(
        [
            replace(it, turns=it.turns - 1) if it.seat == seat and it.turns else it
            for it in chain.public.changes
        ]
    )
    wear_off(chain, lambda change: not change.turns)


STEPS: dict[str, Step] = {
    "turn_start": _start_turn,
    "ready": _ready,
    "rolled": _rolled,
    "land": _land,
    "put_down": lambda chain, cause: gains.arrive(chain, cause.seat, by_teleport=True),
    "draw": gains.draw,
    "pay": gains.pay,
    "keep": gains.keep,
    "meet_beasts": _meet_beasts,
    "beast": beasts.begin,
    "clash": beasts.clash,
    "meet": _meet,
    "blows": fights.blows,
    "loot": fights.loot,
    "carry_on": _carry_on,
    "pass_on": _pass_on,
}
