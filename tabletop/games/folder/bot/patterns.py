"""Terms from shapes on a board: lines, chains from side to side, and pieces that are safe."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from math import fsum

from tabletop.core.messages import message
from tabletop.games.folder.bot.pieces import Pieces, moved_to
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.terms import Term, for_each_seat
from tabletop.language import building as make
from tabletop.language.aiming.algebra import constant, is_readable, opened
from tabletop.language.course import Course
from tabletop.language.tree import Phrase
from tabletop.model.state import State

_ONE_SHORT = 0.7  # a line that lacks one piece. Each more that it lacks leaves a quarter
_CORNER = 8  # pieces that a space is worth, if nothing on it can be flanked
_EDGE = 0.5
_PASSING = 0.03  # of those, where pieces move on and so hold no space for good


def lines(course: Course, condition: Phrase, sign: float) -> Iterator[Term]:
    """The stretches of the board that could still become a line that the condition asks for."""
    for part in condition.parts():
        if part.op in ("at least", "over", "equal") and (line := opened(part.args[0])).op == "line":
            length = (constant(part.args[1]) or 0) + (part.op == "over")
            if length > 1 and is_readable(line, course.script.me):
                yield _lines(course, line, length, sign)


def _lines(course: Course, line: Phrase, length: int, sign: float) -> Term:
    parts, board = course.parts, course.parts.board
    assert board is not None
    geometry = course.machine.lookups.geometry(parts.inventory.ground)
    angles = sorted({it % 180 for it in board.angles(line.value or ("any way",))})
    rays = [(at, *geometry.in_line(at, (it,), None)) for at in geometry.spaces for it in angles]
    through: list[list[int]] = [[] for _ in parts.place_owners]
    for number, ray in enumerate(rays):
        for space in ray[:length] if len(ray) >= length else ():
            through[space].append(number)
    worths = [sign * _ONE_SHORT * 4 / 4 ** (length - held) for held in range(length + 1)]
    read, seats = course.machine.reading(line.args[0]), range(parts.seats)

    def values(state: State) -> list[float]:
        held = [set(read(state, None, seat)) for seat in seats]
        counts = [Counter(chain.from_iterable([through[it] for it in own])) for own in held]
        found = []
        for seat, own in enumerate(counts):
            free = set(own).difference(*[counts[it] for it in seats if held[it] != held[seat]])
            found.append(fsum([worths[own[it]] for it in free]))
        return found

    return Term(values, message("It builds your lines, or blocks a rival's."), is_relative=True)


def chains(course: Course, pieces: Pieces, start: State, condition: Phrase) -> Iterator[Term]:
    """How many more spaces a seat needs, to join the two regions that the condition speaks of."""
    joins = [it for it in condition.parts() if it.op == "joined"]
    board, ends = course.parts.board, {}
    if not (board and joins and all(is_readable(it, course.script.me) for it in joins)):
        return
    for join in joins[:4]:
        # As if the chain had reached all of the seat's pieces, and no other chain had any.
        nowhere = make.several(make.none(make.PLACE))
        test = _swapped(condition, {it: join.args[1] if it is join else nowhere for it in joins})
        reads = course.machine.reading(join.args[0]), course.machine.reading(test)
        for seat in range(course.parts.seats):
            starts, goals = [], set()
            for piece in pieces.first_of(seat)[:1]:
                for space in range(pieces.spaces):
                    course.machine.flow.work.renew()
                    state = moved_to(start, piece, space)
                    starts += [space] * (space in reads[0](state, None, seat))
                    goals |= {space} if reads[1](state, None, seat) else set()
            if starts and goals:
                ends[seat] = starts, goals, course.machine.reading(join.args[1])
    geometry = course.machine.lookups.geometry(start.ground)
    angles = board.angles(joins[0].value or ())
    beside = [geometry.stepped(space, angles, 1) for space in range(pieces.spaces)]

    def needed(state: State, seat: int) -> float:
        starts, goals, read = ends[seat]
        own, most = set(read(state, None, seat)), board.width + board.height
        there = _costs(state, own, beside, starts)
        back = _costs(state, own, beside, sorted(goals))
        ways = [far + back[at] - 1 for at, far in there.items() if at in back and at not in own]
        if not ways:
            return most
        # Several shortest ways are harder to block than one.
        return min(ways) + 2 / (2 + ways.count(min(ways)) / max(min(ways), 1))

    if len(ends) == course.parts.seats:
        praise = message("It shortens your way across, or lengthens a rival's.")
        yield replace(for_each_seat(course, needed, -1, praise), is_relative=True)


def _costs(
    state: State, own: set[int], beside: Sequence[Sequence[int]], starts: Sequence[int]
) -> dict[int, int]:
    """By space, the fewest empty spaces on a way there."""
    found: dict[int, int] = {}
    waiting = deque([(starts, 0)])
    while waiting:
        spaces, cost = waiting.popleft()
        for space in spaces:
            if space in found:
                continue
            if space in own:
                found[space] = cost
                waiting.appendleft((beside[space], cost))
            elif not state.places[space]:
                found[space] = cost + 1
                waiting.append((beside[space], cost + 1))
    return found


def _swapped(phrase: Phrase, others: Mapping[Phrase, Phrase]) -> Phrase:
    args = tuple(_swapped(it, others) for it in phrase.args)
    return others.get(phrase) or replace(phrase, args=args)


def footholds(course: Course, sample: Sample, piece_worth: float) -> Iterator[Term]:
    """Where pieces are flanked: the spaces on which they cannot be, or hardly."""
    flanks = [it for each in course.script.phrases() for it in each.parts() if it.op == "flanked"]
    if not (flanks and (board := course.parts.board)):
        return
    geometry = course.machine.lookups.geometry(course.parts.inventory.ground)
    axes = sorted({it % 180 for it in board.angles(flanks[0].value)})
    open_axes = {
        space: sum(len(geometry.stepped(space, (it, it + 180), 1)) == 2 for it in axes)
        for space in geometry.spaces
    }
    spaces = len(course.parts.inventory.ground)
    moves = (
        it for state, later in sample.steps for it in zip(state.where, later.where, strict=True)
    )
    if any(source != target and 0 <= source < spaces > target >= 0 for source, target in moves):
        piece_worth *= _PASSING
    worths = [(at, _EDGE if ways else _CORNER) for at, ways in open_axes.items() if ways < 2]

    def values(state: State) -> list[float]:
        totals = [0.0] * (course.parts.seats + 1)
        for space, worth in worths:
            for piece in state.places[space]:
                totals[state.owners[piece]] += worth * piece_worth
        return totals[:-1]

    yield Term(values, message("It takes a space that is hard to flank."))
