"""Terms from pieces: how many are left, and how near they are to where they should go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum, sqrt

from tabletop.core.messages import message
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.terms import Term, for_each_seat
from tabletop.language import building as make
from tabletop.language.aiming.algebra import gap, is_readable, sources
from tabletop.language.aiming.causes import Cause
from tabletop.language.compiler.facts import free_variables
from tabletop.language.course import Course
from tabletop.language.tree import Phrase
from tabletop.model.inventory import BOX, NONE, SPACE
from tabletop.model.state import State

_PROMOTED = 0.5  # of a piece, for a mark that changes its moves
_FEW = 10  # pieces, among which the side that is ahead must go after the others
_HUNT = 0.03  # for each step nearer
_MOST_PROBES = 4000  # for one condition


def moved_to(state: State, thing: int, place: int) -> State:
    state = state.copy()
    source = state.where[thing]
    state.places[source] = tuple(it for it in state.places[source] if it != thing)
    state.places[place] += (thing,)
    state.where[thing] = place
    return state


class Pieces:
    def __init__(self, course: Course, sample: Sample) -> None:
        self._course, self._parts, self._start = course, course.parts, sample.start
        self._sample, parts = sample, course.parts
        self._all = [it for it in range(parts.things) if parts.kind(it).form == "piece"]
        self.owned = [it for it in self._all if sample.start.owners[it] != NONE]
        self.spaces = len(parts.inventory.ground)
        self._distances = lru_cache(1024)(self._distances_to)
        picks = [pick for action in course.script.actions for pick in action.picks]
        self._picked = {it for pick in picks for each in pick.phrases() for it in sources(each)}

    def first_of(self, seat: int) -> list[int]:
        """One of each kind."""
        own = [it for it in self.owned if self._start.owners[it] == seat]
        return list({self._parts.kind_of[it]: it for it in reversed(own)}.values())

    def _distances_to(self, goals: tuple[int, ...]) -> list[int]:
        """By space."""
        board = self._parts.board
        assert board is not None
        geometry = self._course.machine.lookups.geometry(self._start.ground)
        found = geometry.distances(goals, board.angles(()), self.spaces, None)
        return [found.get(space, self.spaces) for space in range(self.spaces)]

    def promotions(self) -> list[str]:
        marks = self._parts.inventory.counters.values()
        own = [it for it in marks if it.is_mark and it.scope == "thing" and it.resets == "never"]
        return [it.name for it in own if it.name in self._picked]

    def material(self, weight: float) -> Iterator[Term]:
        parts, script, pieces = self._parts, self._course.script, self.owned
        into = [it.parts["into"] for it in script.steps() if it.do == "put"]
        if not (pieces and any(BOX in sources(it) for it in into)):
            return
        box, seats = parts.members(BOX)[0], parts.seats
        extras = [(parts.slots[name], [_PROMOTED] * parts.things) for name in self.promotions()]
        for name, counter in parts.inventory.counters.items():
            if counter.scope == "thing" and counter.entry and counter.sort is make.NUMBER:
                full = [parts.start_of(counter, it) for it in range(parts.things)]
                extras += [(parts.slots[name], [1 / it if it > 0 else 0 for it in full])] * any(
                    full
                )

        def values(state: State) -> list[float]:
            where, owners, numbers = state.where, state.owners, state.numbers
            left = [it for it in pieces if where[it] != box]
            totals = [0.0] * (seats + 1)
            for piece in left:
                totals[owners[piece]] += 1
            for slots, worths in extras:
                for piece in [it for it in left if numbers[slots[it]]]:
                    totals[owners[piece]] += worths[piece] * numbers[slots[piece]]
            if 1 < len(left) <= _FEW and parts.sides > 1 and self.spaces:
                self._hunt(state, left, totals)
            # A lead counts for more among fewer, so the side that is ahead trades.
            scale = weight * sqrt(sqrt(len(pieces) / max(len(left), 1)))
            mean = fsum(totals) / seats if parts.sides > 1 else 0
            return [scale * (it - mean) for it in totals[:seats]]

        def counts(state: State) -> list[float]:
            owners = [state.owners[it] for it in pieces if state.where[it] != box]
            return [owners.count(seat) * weight for seat in range(seats)]

        if weight > 0:
            praise = message("It gains on the others in pieces.")
        else:
            praise = message("It gets you nearer than the others to having no pieces.")
        yield Term(values, praise, is_relative=True, praised=counts)

    def _hunt(self, state: State, left: list[int], totals: list[float]) -> None:
        where, owners = state.where, state.owners
        if totals.count(most := max(totals)) > 1:
            return
        leader, placed = totals.index(most), [it for it in left if where[it] < self.spaces]
        prey = [self._distances((where[it],)) for it in placed if owners[it] != leader]
        hunters = [where[it] for it in placed if owners[it] == leader]
        if prey and hunters:
            steps = sum([min([far[at] for far in prey]) for at in hunters]) / len(hunters)
            totals[leader] -= min(_HUNT * steps, _PROMOTED * 0.9)

    def progress(self, causes: Sequence[Cause], weight: float) -> Iterator[Term]:
        """Along the first way that pieces advance on, if it has an end."""
        course, steps = self._course, (it.step for it in causes if it.step.do == "advance")
        ways = [it.parts["along"] for it in steps if not it.value]
        if not (self.owned and ways and is_readable(ways[0], course.script.me)):
            return
        shares = []
        for seat in range(self._parts.seats):
            way = course.machine.reading(ways[0])(self._start, None, seat)
            shares.append({place: at / len(way) for at, place in enumerate(way, 1)})

        def gone(state: State, seat: int) -> float:
            own = [it for it in self.owned if state.owners[it] == seat]
            return fsum([shares[seat].get(state.where[it], 0) for it in own])

        yield for_each_seat(course, gone, weight, message("It takes you further along."))

    def goals(self, condition: Phrase, weight: float, marks: Sequence[str] = ()) -> Iterator[Term]:
        """Nearness to the spaces where a piece does most for a condition, unless it is marked."""
        variables = [it for it in free_variables(condition) if it is not self._course.script.me]
        is_of_places = all(it.sort in (make.THING, make.PLACE) and not it.many for it in variables)
        if not (
            self.spaces and is_of_places and is_readable(condition, *free_variables(condition))
        ):
            return
        parts, read = self._parts, self._course.machine.reading(gap(condition), *variables)
        firsts = [(seat, it) for seat in range(parts.seats) for it in self.first_of(seat)]
        nearness: dict[tuple[int, int], list[float]] = {}
        for seat, piece in firsts[: _MOST_PROBES // self.spaces]:
            gaps = []
            for space in range(self.spaces):
                self._course.machine.flow.work.renew()
                values = [piece if it.sort is make.THING else space for it in variables]
                gaps.append(read(moved_to(self._start, piece, space), None, seat, *values))
            least = min(gaps)
            goals = tuple(space for space, it in enumerate(gaps) if it == least)
            if len(goals) <= self.spaces / 3:
                far = self._distances(goals)
                most = 1 + max(it for it in far if it < self.spaces)
                near = [max(1 - it / most, 0) for it in far]
                # The last steps count for most, so that one piece gets there.
                nearness[seat, parts.kind_of[piece]] = [weight * it * (1 + it) / 2 for it in near]
        if not nearness:
            return
        slots, spaces, kinds = [parts.slots[it] for it in marks], self.spaces, parts.kind_of

        def near_goals(state: State) -> list[float]:
            totals, where, owners = [0.0] * parts.seats, state.where, state.owners
            placed = [it for it in self.owned if where[it] < spaces]
            for marked in slots:
                placed = [it for it in placed if not state.numbers[marked[it]]]
            for piece in placed:
                if by_space := nearness.get((owners[piece], kinds[piece])):
                    totals[owners[piece]] += by_space[where[piece]]
            return totals

        yield Term(near_goals, message("It brings a piece nearer to its goal."))

    def prizes(self, conditions: Sequence[Phrase], weight: float) -> Iterator[Term]:
        """Nearness to the neutral pieces that these conditions speak of."""
        parts, spaces = self._parts, self.spaces
        named = [it for each in conditions for it in each.parts() if it.op in ("is", "things")]
        of_things = [it for it in named if not it.args or it.args[0].sort is make.THING]
        kinds = {kind for it in of_things for kind in it.value.numbers}
        prizes = [it for it in self._all if parts.kind_of[it] in kinds and it not in self.owned]

        def near_prizes(state: State) -> list[float]:
            where, nearest = state.where, [0.0] * (parts.seats + 1)
            if goals := tuple([where[it] for it in prizes if where[it] < spaces]):
                far = self._distances(goals)
                for piece in self.owned:
                    if where[piece] < spaces:
                        near = weight * 3 / (3 + far[where[piece]])
                        nearest[state.owners[piece]] = max(nearest[state.owners[piece]], near)
            return nearest[:-1]

        if prizes and self.owned and SPACE in parts.inventory.families:
            term = parts.kind(prizes[0]).term
            yield Term(near_prizes, message("It puts you nearer to the {prize:many}.", prize=term))
