"""From the legal moves of one decision to the picks that make them, and back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise, product

from tabletop.core.table import TOGGLE, Pick, Picks
from tabletop.language.model_rules import AnyModelRules
from tabletop.language.tree import Action, Phase, Variable
from tabletop.model.inventory import NONE, Sort
from tabletop.model.state import ANSWER, DECLINE, Move, State, Value
from tabletop.table.reading import read
from tabletop.table.survey import Survey, families_in
from tabletop.table.tablekit.picks import pick_of

THING, PLACE, SEAT, NUMBER = "thing", "place", "seat", "number"
ACTION, OPTION = "action", "option"
DONE, NO = "done:0", "no:0"
_WORDS = {Sort.THING: THING, Sort.PLACE: PLACE, Sort.SEAT: SEAT, Sort.NUMBER: NUMBER}
_MOST_COPIES = 40  # of gestures that differ only in which copy is picked


def parsed(pick: Pick) -> tuple[str, int]:
    what, _, number = pick.removeprefix(TOGGLE).partition(":")
    return what, int(number)


def _picks(variable: Variable, value: Value) -> Picks:
    what = _WORDS[variable.sort]
    if isinstance(value, int):
        return (pick_of(what, value),)
    return (*(TOGGLE + pick_of(what, it) for it in value), DONE)


class Decision:
    """Most moves are their picks in order. An action is named where it has no pick, and where
    its picks alone would leave a doubt."""

    def __init__(
        self,
        rules: AnyModelRules,
        survey: Survey,
        state: State,
        moves: Sequence[Move],
        most_apart: int,
    ) -> None:
        self._rules, self._survey, self._state, self.moves = rules, survey, state, moves
        self._script, self._most_apart = rules.script, most_apart
        self.alike = self._alike()
        self._by_action: dict[int, list[Move]] = {}
        for move in () if state.question else moves:
            self._by_action.setdefault(_number(move), []).append(move)
        self.actions = [self._script.actions[number] for number in self._by_action]
        self._named_first = {it.number for it in self.actions if self._is_named_first(it)}
        self._forced = {it.number: self._forced_picks(it) for it in self.actions}
        self._named_second = {it.number for it in self.actions if self._is_named_second(it)}
        self.ways = self._told_apart({move: list(self._ways(move)) for move in moves})
        self.wholes = {picks: move for move, ways in self.ways.items() for picks in ways}

    @cached_property
    def drags(self) -> set[Pick]:
        """The things that are carried to the next pick."""
        pairs = (pair for picks in self.wholes for pair in pairwise(picks))
        on_the_table = (f"{THING}:", f"{PLACE}:", f"{SEAT}:")
        return {it for it, then in pairs if it.startswith(THING) and then.startswith(on_the_table)}

    @cached_property
    def handles(self) -> dict[Pick, Pick]:
        """A click on the deck draws, and one on the dice rolls: for each, that action's pick."""
        found: dict[Pick, list[Pick]] = {}
        for action in self.actions:
            if handle := self._survey.handle(action):
                values = read(self._rules, self._state, handle, self._state.seat)
                for value in (values,) if isinstance(values, int) else values or ():
                    key = pick_of(_WORDS[handle.sort], value)
                    found.setdefault(key, []).append(pick_of(ACTION, action.number))
        return {key: picks[0] for key, picks in found.items() if len(picks) == 1}

    def destination(self, picks: Picks, pick: Pick) -> int | None:
        """Where a thing goes, if picking it is a whole move."""
        move = None if self._state.question else self.wholes.get((*picks, pick))
        action = self._script.actions[_number(move)] if move else None
        if not (action and len(action.picks) == 1 and (into := self._survey.destination(action))):
            return None
        place = read(self._rules, self._state, into, self._state.seat)
        return place if isinstance(place, int) and place != NONE else None

    def _alike(self) -> dict[int, list[int]]:
        """For each thing in sight that has identical copies, all of them."""
        state, parts = self._state, self._rules.parts
        likeness, seat = self._rules.machine.lookups.likeness(state), self._rules.to_act(state)
        found: dict[object, list[int]] = {}
        for place, things in enumerate(state.places[:-1]):
            for thing in things if len(things) > 1 and parts.sees(seat, place) else ():
                found.setdefault(likeness(thing), []).append(thing)
        return {it: copies for copies in found.values() if len(copies) > 1 for it in copies}

    def copies(self) -> dict[Pick, Pick]:
        return {
            TOGGLE + pick_of(THING, thing): TOGGLE + pick_of(THING, copies[0])
            for thing, copies in self.alike.items()
        }

    def _is_named_first(self, action: Action) -> bool:
        if not action.picks:
            return True
        if not any(it.picks for it in self.actions if it is not action):
            return False
        first = action.picks[0].variable
        if first.many or first.sort in (Sort.NUMBER, Sort.SEAT):
            return True
        values = (move[1] for move in self._by_action[action.number])
        return first.sort is Sort.THING and any(map(self._is_buried, values))

    def _is_buried(self, thing: Value) -> bool:
        assert isinstance(thing, int)
        place = self._state.where[thing]
        is_a_space = place < len(self._state.ground)
        is_on_top = self._state.places[place][-1] in self.alike.get(thing, (thing,))
        return not (is_a_space or is_on_top) and self._survey.look(place) == "stack"

    def _is_named_second(self, action: Action) -> bool:
        """A click on a card must not discard it just because it cannot be played."""
        if action.number in self._named_first or action.picks[0].variable.many:
            return False
        later = (
            it for at, it in enumerate(action.picks) if at and at not in self._forced[action.number]
        )
        if (then := next(later, None)) and then.variable.sort is not Sort.NUMBER:
            return False  # it goes on with something on the table
        others = (it for it in self._script.phases[self._state.phase].actions if it is not action)
        return any(
            _source(it) == _source(action) and it.number not in self._named_first
            for it in others
            if it.picks
            and not (it.picks[0].variable.many or _excludes(it, action) or _is_rarer(it, action))
        )

    def _forced_picks(self, action: Action) -> set[int]:
        """Those with one option only, which need no click. One pick is always left to make."""
        moves, forced = self._by_action[action.number], set()
        for index, pick in enumerate(action.picks):
            is_a_foe = pick.among.form == "piece" == action.picks[0].among.form
            is_a_drop = index and (pick.variable.sort is Sort.PLACE or is_a_foe)
            is_fixed = len({move[index + 1] for move in moves}) == 1
            if is_fixed and not (is_a_drop or pick.variable.many):
                forced.add(index)
        if len(forced) == len(action.picks) and action.number not in self._named_first:
            forced.discard(0)
        return forced

    def _ways(self, move: Move) -> Iterator[Picks]:
        if self._state.question:
            yield from self._with_copies(self._answer(move))
            return
        action = self._script.actions[_number(move)]
        parts = [
            _picks(it.variable, value) for it, value in zip(action.picks, move[1:], strict=True)
        ]
        name = (pick_of(ACTION, action.number),)
        for left_out in self._skips(action):
            kept = [() if index in left_out else part for index, part in enumerate(parts)]
            if action.number in self._named_first or action.number in self._named_second:
                kept.insert(action.number in self._named_second, name)
            yield from self._with_copies(tuple(pick for part in kept for pick in part))

    def _skips(self, action: Action) -> list[set[int]]:
        """Each set of picks that a gesture may leave out."""
        forced = self._forced[action.number]
        if 0 not in forced or action.number in self._named_first:
            return [forced]
        if any(it.picks for it in self.actions if it is not action):
            return [forced - {0}]  # it is the first pick that tells which action is meant
        then = next(it for at, it in enumerate(action.picks) if at not in forced).variable
        can_drag = action.picks[0].variable.sort is Sort.THING and then.sort is not Sort.NUMBER
        return [forced - {0}, forced] if can_drag and not then.many else [forced]

    def _answer(self, move: Move) -> Picks:
        assert self._state.question
        step = self._script.asking[self._state.question.frame.at]
        if move == DECLINE:
            return (NO,)
        if step.do == "pick":
            return _picks(step.value[0].variable, move[1])
        assert isinstance(move[1], int)
        return (pick_of(OPTION, move[1]),)

    def _with_copies(self, picks: Picks) -> Iterator[Picks]:
        """The gesture, and the same with another copy of each thing that it picks alone."""
        things = [number for what, number in map(parsed, picks) if what == THING]
        if not any(it in self.alike for it in things):
            yield picks
            return
        picks = self._in_turn(picks)
        firsts = Counter(self.alike[it][0] for it in things if it in self.alike)
        options: list[list[Pick]] = []
        for pick in picks:
            what, number = parsed(pick)
            copies = self.alike.get(number, []) if what == THING and pick[0] != TOGGLE else []
            others = [it for it in copies if it != number and firsts[copies[0]] == 1]
            options.append([pick, *(pick_of(THING, it) for it in others if self._is_free(it))])
        yield from islice(product(*options), _MOST_COPIES)

    def _is_free(self, thing: int) -> bool:
        """A copy under the top of a pile is not the top card, however alike they are."""
        place = self._state.where[thing]
        if place < len(self._state.ground):
            return not self._lies_as_one(thing)
        return self._survey.look(place) != "stack" or self._state.places[place][-1] == thing

    def _lies_as_one(self, thing: int) -> bool:
        """Whether one item on a space stands for it and its copies."""
        place = self._state.where[thing]
        is_a_space = place < len(self._state.ground)
        return (
            is_a_space and thing in self.alike and len(self._state.places[place]) > self._most_apart
        )

    def _in_turn(self, picks: Picks) -> Picks:
        """Each click on copies that lie as one takes the next of them."""
        left = {copies[0]: iter(copies) for copies in self.alike.values()}

        def taken(pick: Pick) -> Pick:
            what, number = parsed(pick)
            if pick[0] == TOGGLE and what == THING and self._lies_as_one(number):
                return TOGGLE + pick_of(THING, next(left[self.alike[number][0]], number))
            return pick

        return tuple(map(taken, picks))

    def _told_apart(self, ways: dict[Move, list[Picks]]) -> dict[Move, list[Picks]]:
        """Where one action's gesture is another's, or the start of it, its name is added."""
        users: dict[Picks, set[int]] = {}
        for move, gestures in ways.items() if len(self.actions) > 1 else ():
            for picks in gestures:
                for length in range(1, len(picks) + 1):
                    users.setdefault(picks[:length], set()).add(_number(move))
        seen: set[Picks] = set()
        told: dict[Move, list[Picks]] = {}
        for move, gestures in ways.items():
            name = (pick_of(ACTION, _number(move)),)
            named = [it + name * (len(users.get(it, ())) > 1) for it in gestures]
            told[move] = named
            seen.add(named[0])
        # Copies that the rules do tell apart are moves of their own.
        return {move: [it[0], *(p for p in it[1:] if p not in seen)] for move, it in told.items()}

    def under_way(self, picks: Picks) -> list[tuple[Action, int]]:
        """The actions that these picks may lead to, each with the index of its next pick."""
        closed = _closed(picks)
        found: dict[int, tuple[Action, int]] = {}
        for whole, move in () if self._state.question else self.wholes.items():
            if _number(move) not in found and _begins(whole, closed):
                action = self._script.actions[_number(move)]
                found[action.number] = action, self._index(action, whole, closed)
        return list(found.values())

    def _index(self, action: Action, whole: Picks, made: Picks) -> int:
        def answers(picks: Picks) -> int:
            return sum(it[0] != TOGGLE and parsed(it)[0] != ACTION for it in picks)

        forced = self._forced[action.number]
        asked = [index for index in range(len(action.picks)) if index not in forced]
        asked = [0] * (answers(whole) > len(asked)) + asked
        return asked[answers(made)] if answers(made) < len(asked) else len(action.picks)

    def _answers(self, action: Action, index: int, picks: Picks) -> Move:
        """What an action that is under way has been given before its pick of this index."""
        wholes = self.wholes.items()
        moves = (it for whole, it in wholes if _begins(whole, _closed(picks)))
        return next(it for it in moves if _number(it) == action.number)[1 : index + 1]

    def numbers(self, picks: Picks) -> Iterator[int]:
        """Those that the next pick is made from, before its `where` leaves some out."""
        rules, state = self._rules, self._state
        if state.question:
            among = self._script.asking[state.question.frame.at].value[0].among
            # The names that a step has been given are not known here.
            if all(it.op != "variable" for it in among.parts()):
                yield from read(rules, state, among, state.question.seat) or ()
        for action, index in self.under_way(picks):
            is_next = index < len(action.picks) and (
                picks or action.number not in self._named_first
            )
            if is_next and action.picks[index].variable.sort is Sort.NUMBER:
                names = (it.variable for it in action.picks)
                earlier = dict(zip(names, self._answers(action, index, picks), strict=False))
                among = action.picks[index].among
                yield from read(rules, state, among, state.seat, earlier) or ()

    def meant(self, picks: Picks) -> Move | None:
        """The move, or the start of one, that picks which lead nowhere were meant to be."""
        state, last = self._state, parsed(picks[-1])
        if last[0] == ACTION and not state.question:
            return (last[1],)
        if state.question:
            step = self._script.asking[state.question.frame.at]
            value = self._as(step.value[0].variable, last) if step.do == "pick" else None
            if value is None:
                return None
            lot = tuple(parsed(it)[1] for it in picks[:-1])
            return ANSWER, (*lot, value) if step.value[0].variable.many else value
        before = picks[:-1]
        for action, index in self.under_way(before) if picks[-1] == DONE else ():
            if index < len(action.picks) and action.picks[index].variable.many:
                return action.number, *self._answers(action, index, before)
        tries = self.under_way(before) if before else []
        for action, index in tries:
            answers = self._answers(action, index, before)
            if found := self._tried(action, answers, before[len(_closed(before)) :], last):
                return found
        actions = [it for it in self._script.phases[state.phase].actions if it.picks]
        guesses = [it for it in (self._first_try(action, last) for action in actions) if it]
        return max(guesses, key=self._likelihood, default=None)

    def _first_try(self, action: Action, last: tuple[str, int]) -> Move | None:
        if (found := self._tried(action, (), (), last)) and self._is_among(found):
            return found
        if 0 in self._forced.get(action.number, ()):
            first = self._by_action[action.number][0][1:2]
            return self._tried(action, first, (), last) or found
        return found

    def _tried(
        self, action: Action, answers: Move, lot: Picks, last: tuple[str, int]
    ) -> Move | None:
        if len(answers) >= len(action.picks):
            return None
        variable = action.picks[len(answers)].variable
        if (value := self._as(variable, last)) is None:
            return None
        several = (*(parsed(it)[1] for it in lot), value)
        return action.number, *answers, several if variable.many else value

    def _as(self, variable: Variable, pick: tuple[str, int]) -> int | None:
        """A thing stands for its place, and a place for what lies on top in it."""
        (what, number), state = pick, self._state
        if what == _WORDS[variable.sort]:
            return number
        if (what, variable.sort) == (THING, Sort.PLACE):
            return state.where[number]
        is_seen = what == PLACE and self._rules.parts.sees(self._rules.to_act(state), number)
        if is_seen and variable.sort is Sort.THING and state.places[number]:
            return state.places[number][-1]
        return None

    def _is_among(self, move: Move) -> bool:
        picks, index = self._script.actions[_number(move)].picks, len(move) - 2
        earlier = {it.variable: value for it, value in zip(picks, move[1:-1], strict=False)}
        among = read(self._rules, self._state, picks[index].among, self._state.seat, earlier)
        value = move[-1] if isinstance(move[-1], int) else move[-1][-1]
        return value != NONE and value in (among or ())

    def _likelihood(self, move: Move) -> tuple[bool, bool]:
        return self._is_among(move), _number(move) in self._by_action


def may_have_a_button(action: Action, phase: Phase) -> bool:
    """For an action with picks: to name it, or to close a pick of several."""
    others = [it for it in phase.actions if it.picks and it is not action]
    is_off_the_table = action.picks[0].variable.sort in (Sort.NUMBER, Sort.SEAT)
    return any(it.variable.many for it in action.picks) or any(
        is_off_the_table or _source(it) == _source(action) for it in others
    )


def _number(move: Move) -> int:
    assert isinstance(move[0], int)
    return move[0]


def _source(action: Action) -> tuple[object, ...]:
    among = action.picks[0].among
    return among.sort, among.form, families_in([among])


def _excludes(one: Action, other: Action) -> bool:
    """Whether the two are never on offer together."""
    tiers = [(it.entry.must, it.entry.only_if_stuck) for it in (one, other)]
    return tiers[0] != tiers[1]


def _is_rarer(one: Action, usual: Action) -> bool:
    """Whether it is a special case: written later, and with a `when` that the usual one lacks."""
    return one.number > usual.number and bool(one.entry.when) and not usual.entry.when


def _closed(picks: Picks) -> Picks:
    """Without the toggles at the end."""
    while picks and picks[-1][0] == TOGGLE:
        picks = picks[:-1]
    return picks


def _begins(whole: Picks, start: Picks) -> bool:
    """Toggles are left out, since they may be other copies in another order."""
    plain = [it for it in start if it[0] != TOGGLE]
    return [it for it in whole if it[0] != TOGGLE][: len(plain)] == plain
