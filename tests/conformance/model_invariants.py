"""What must hold at every decision of a game in YAML, whatever its rules. No table is needed."""

from types import CodeType, FunctionType

import msgspec

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.model.inventory import NONE
from tabletop.model.state import State
from tests.conformance import secrecy


def play_bare(rules, seed, decisions):
    """Random play with every check. Gives the last state."""
    dice, rng = Rng.seeded(seed), Rng(seed)
    state, memory = rules.start(dice), secrecy.Memory(rules)
    for _ in range(decisions):
        check_things(rules, state)
        if state.result:
            break
        moves = check_moves(rules, state, dice)
        move, seat = rng.choice(moves), rng.choice([*range(rules.setup.seats), None])
        for viewer in {seat, rules.to_act(state)}:
            check_sample(rules, state, viewer, rng)
            secrecy.check_nothing_else_is_learned(rules, state, dice, move, viewer, rng)
        secrecy.check_a_quiet_move_tells_nothing(rules, state, dice, move, rng)
        state, dice = check_move(rules, state, dice, move, memory)
        memory.check(state, seat)
    check_code(rules)
    return state


def check_things(rules, state):
    parts = rules.parts
    lying = [(thing, place) for place, pile in enumerate(state.places) for thing in pile]
    assert sorted(lying) == list(enumerate(state.where[: parts.things]))
    # What stands for nothing, nowhere and nobody is never written.
    assert (state.places[NONE], state.where[NONE], state.owners[NONE]) == ((), NONE, NONE)
    assert state.numbers[-2:] == [NONE, 0]
    for value, (counter, _) in zip(state.numbers, parts.slot_holders, strict=False):
        assert type(value) is int, counter.name
        assert counter.low is None or value >= counter.low, counter.name
        assert counter.high is None or value <= counter.high, counter.name
    if state.result:
        assert len(state.result.scores) == parts.seats
        assert state.result.reason in rules.endings or not state.result.winners


def check_moves(rules, state, rng):
    moves, seat = list(rules.moves(state)), rules.to_act(state)
    assert moves, "a decision has no move"
    assert 0 <= seat < rules.setup.seats
    assert len(set(moves)) == len(set(map(rules.notation, moves))) == len(moves)
    seen = rules.view(state, seat).public
    for other in (reloaded(state), reloaded(seen)):
        assert list(rules.moves(other)) == moves
    return moves


def reloaded(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


def check_sample(rules, state, seat, rng):
    view = rules.view(state, seat)
    sample, _ = view.sample(rng)
    check_things(rules, view.public)
    check_things(rules, sample)
    secrecy.assert_alike(rules.view(sample, seat), view, "a sample does not fit its view")
    covered, onlookers = view.covered(), rules.view(state, None)
    assert (covered.pools, covered.public.places) == (onlookers.pools, onlookers.public.places)


def check_move(rules, state, rng, move, memory):
    """Makes it with events, and in silence from a saved copy. Gives what follows."""
    before, unheard = reloaded(state), (reloaded(state), rng.copy())
    after = state.copy(), rng.copy()

    def hear(event):
        check_things(rules, after[0])
        assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
        secrecy.check_event(rules, after[0], event)
        memory.follow(after[0], event)

    rules.apply(*after, move, hear)
    rules.apply(*unheard, move, silent)
    assert unheard == after, "a move depends on who listens, or on what a save leaves out"
    assert state == before, "a move on a copy has changed the original"
    return after


def check_code(rules):
    """It has no text at all, and no name that the designer has chosen."""
    inventory, used = rules.script.inventory, set()
    space = rules.course.machine.phases[0].moves.__globals__
    codes = [it.__code__ for it in space.values() if isinstance(it, FunctionType)]
    codes = [it for it in codes if it.co_filename == "<rules>"]
    assert codes
    for code in codes:  # it grows as inner ones are found
        codes += [it for it in code.co_consts if isinstance(it, CodeType)]
        assert not [it for it in code.co_consts if isinstance(it, str)]
        used.update(code.co_names + code.co_varnames)
    declared = [*inventory.counters.values(), *inventory.families.values(), *inventory.kinds]
    assert not used & {it.name for it in declared if it.entry}
