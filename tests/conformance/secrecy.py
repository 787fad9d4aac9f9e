"""A plain model of what a seat has seen, against which `model/knowledge.py` is checked.

A seat witnesses the events, the cards in the places that it sees as each happens, and its own
questions. It may know no more than follows from those, and must not forget a card left alone.
"""

from itertools import compress

from msgspec import structs

from tabletop.core.rng import Rng
from tabletop.language.hosting.runner import EFFECTS, Progress
from tabletop.model import events
from tabletop.model.inventory import NONE, Sort

# These hold things or choices. All else in a state is on the table for everyone.
_MAY_BE_SECRET = ("places", "where", "owners", "pools", "stack", "question", "sealed", "numbers")


def _on_the_table(rules, state, seat):
    parts = rules.parts
    piles = [
        pile if parts.sees(seat, place) else [NONE if it < parts.cards else it for it in pile]
        for place, pile in enumerate(state.places)
    ]
    for place, seers in enumerate(parts.seers[:-1]):
        if seers and not parts.sees(seat, place):  # a hand may be held in any order
            piles[place].sort()
    question = state.question
    asked = question and (question.frame.at, question.seat, question.may_decline)
    if hasattr(rules, "runner") and (of_a_host := rules.runner.question(state)):
        asked = of_a_host.seat, of_a_host.target  # whom it befalls was chosen in the open
    own = question and question.seat == seat and (question.options, question.shown)
    course = [it for key, it in structs.asdict(state).items() if key not in _MAY_BE_SECRET]
    return piles, asked, own, course


def _pointed_at(rules, state, seat):
    """Which steps are under way. Of a hidden card that they or a counter hold: where it lies, and
    whether it is one that they hold already. A view is allowed to tell so much.
    """
    parts, holds = rules.parts, rules.machine.holds_things
    frames = [*state.stack, *([state.question.frame] if state.question else [])]
    held = zip(state.numbers, parts.slot_holders, strict=False)
    values = [it for it, (counter, _) in held if counter.sort is Sort.THING]
    values += [it for at in frames for it in compress(at.values, holds[at.at])]
    things = _things_in(values)

    def told(thing):
        place = state.where[thing]
        if thing >= parts.cards or parts.sees(seat, place):
            return thing
        return place, things.index(thing), parts.seers[place] or state.places[place].index(thing)

    # The target of one of a host's own words is picked in the open, with no event.
    targets = [Progress.of(it).targets for it in frames if it.at == EFFECTS]
    return [it.at for it in frames], list(map(told, things)), targets


def witnessed(rules, state, rng, move, seat):
    """What the seat witnesses of a move, the events until the generator moves, and the rest."""
    state, before, rng, record, quiet = state.copy(), rng, rng.copy(), [], []

    def hear(event):
        record.append((event, _on_the_table(rules, state, seat)))
        if isinstance(event, events.Shown) and (seat in event.seats or not event.seats):
            # It sees where in their place the cards lie, as they are turned up there.
            known = rules.view(state, seat).known_cards()
            record.append([it if it in known else NONE for it in state.places[event.source]])
        if rng == before:
            quiet.append(event)

    rules.apply(state, rng, move, hear)
    return [*record, _on_the_table(rules, state, seat)], quiet, state, rng


def check_nothing_else_is_learned(rules, state, luck, move, seat, rng):
    """Two games that a seat cannot tell apart stay so for as long as it witnesses the same.

    The second has other hidden cards, other luck, or another choice by someone else.
    """
    record, _, after, _ = witnessed(rules, state, luck, move, seat)
    view = rules.view(after, seat)
    for dice in (luck.state, rng.next()):
        twin, _ = rules.view(state, seat).sample(rng)
        moves = rules.moves(twin)
        if rules.to_act(state) == seat:
            assert move in moves, "what is legal depends on cards that the seat does not know"
        elif not moves:
            continue
        alike = [it for it in moves if _action_of(it) == _action_of(move)] or moves
        other = move if rules.to_act(state) == seat else rng.choice(alike)
        twins_record, _, twin, _ = witnessed(rules, twin, Rng(dice), other, seat)
        pointed_at = _pointed_at(rules, after, seat)
        if twins_record == record and _pointed_at(rules, twin, seat) == pointed_at:
            assert_alike(rules.view(twin, seat), view, f"seat {seat} learns more than it sees")


def _action_of(move):
    return move[0] if type(move) is tuple else type(move)


def check_a_quiet_move_tells_nothing(rules, state, dice, move, rng):
    """Until the generator moves on, a move can be previewed, and taken back by the same seat."""
    seat, name = rules.to_act(state), rules.notation(move)
    record, _, after, luck = witnessed(rules, state, dice, move, seat)
    twin, _ = rules.view(state, seat).sample(rng)
    twins_record, foreseen, _, _ = witnessed(rules, twin, dice, move, seat)
    happened = [it[0] for it in record[:-1] if isinstance(it, tuple)]
    assert foreseen == happened[: len(foreseen)], f"a preview of {name} would be wrong"
    if luck == dice and not after.result and rules.to_act(after) == seat:
        assert record == twins_record, f"{name} quietly tells of hidden cards"


def assert_alike(one, other, fault):
    ours, theirs = structs.asdict(one.public), structs.asdict(other.public)
    differing = {key: (ours[key], theirs[key]) for key in ours if ours[key] != theirs[key]}
    assert one == other, f"{fault}, in {list(differing)}: {differing}"


class Memory:
    """The cards that each seat has seen, and from whose place nothing has since been taken."""

    def __init__(self, rules):
        self._rules, self._parts = rules, rules.parts
        self._known = {seat: set() for seat in (*range(rules.setup.seats), None)}

    def follow(self, state, event):
        match event:
            case events.Moved(source=place) | events.Shown(source=place):
                self._forget(state, place, getattr(event, "target", place))
            case events.Shuffled(place=place) | events.Refilled(place=place):
                self._forget(state, place)
            case events.Passed() | events.Answered() | events.Triggered():
                self._forget(state, *range(len(state.places)))
        self._look(state)

    def _forget(self, state, source, *others):
        for seat, known in self._known.items():
            if not self._parts.sees(seat, source) or len(others) != 1:
                known -= {it for place in (source, *others) for it in state.places[place]}

    def _look(self, state):
        for seat, known in self._known.items():
            cards = range(self._parts.cards)
            known |= {it for it in cards if self._parts.sees(seat, state.where[it])}

    def check(self, state, seat):
        self._look(state)
        view = self._rules.view(state, seat)
        out_of_sight = {
            it for it in self._known[seat] if not self._parts.sees(seat, state.where[it])
        }
        assert out_of_sight <= view.known_cards(), f"seat {seat} has forgotten a card"


def check_event(rules, state, event):
    """Log lines are made of events alone, so one may name only cards that everyone has seen."""
    parts, script = rules.parts, rules.script
    match event:
        case events.Moved() if parts.sees(None, event.source) or parts.sees(None, event.target):
            named = ()
        case events.Shown() if not event.seats:
            named = ()
        case events.Moved() | events.Shown() | events.Given():
            named = event.things
        case events.Acted():
            picks = script.actions[event.action].picks
            named = compress(event.answers, [it.among.sort is Sort.THING for it in picks])
        case events.Answered() if variable := script.asking[event.step].variable:
            named = [event.answer] * (variable.sort is Sort.THING and event.answer is not None)
        case events.Counted() if parts.slot_holders[event.slot][0].sort is Sort.THING:
            named = event.before, event.after
        case _:
            named = ()
    for card in _things_in(named):
        assert card not in range(parts.cards) or parts.sees(None, state.where[card]), event


def _things_in(values):
    return [it for value in values for it in (value if isinstance(value, tuple) else (value,))]
