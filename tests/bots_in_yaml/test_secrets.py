"""A bot remembers what it was shown, and uses nothing else."""

from dataclasses import replace
from itertools import islice

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.language.view import dealt_again
from tabletop.play.bots import LEVELS
from tests.bots_in_yaml.playing import table_of

WITH_SECRETS = [
    "hearts",
    "crazy-eights",
    "puddle-hop",
    "masquerade",
    "night-market",
    "bids",
    "duel",
]


def otherwise_dealt(table, state, seed):
    course, seat = table.rules.course, table.rules.to_act(state)
    pools = course.machine.flow.knowledge.pools(state, seat)
    return dealt_again(course, state, seat, pools, Rng(seed))


def answers(table, state):
    """From the true state, as the lab asks."""
    brain, moves = table.brain, table.rules.moves(state)
    return (
        [table.choice(level, state, 5) for level in LEVELS],
        brain.own_search(state, moves, 100, Rng(5)),
        brain.candidates(state, moves),
        brain.explain(state, moves[-1]),
    )


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_no_choice_depends_on_unseen_cards_or_sealed_choices(name, monkeypatch):
    table = table_of(name)
    small = replace(table.brain.effort, normal=40, hard=80, expert_factor=2)
    monkeypatch.setattr(table.brain, "effort", small)
    states = [it for it in islice(table.states(["easy"], 3), 22) if not it.result]
    changed = []
    for seed, state in enumerate(states[1::4]):
        other = otherwise_dealt(table, state, seed)
        changed.append((other.places != state.places, other.sealed != state.sealed))
        assert answers(table, other) == answers(table, state)
    assert any(cards for cards, _ in changed)
    assert any(sealed for _, sealed in changed) == (name in ("hearts", "night-market", "duel"))


def after_a_peek(table, seed):
    """The peeker's next turn, if the others have only looked at spare masks or drunk punch."""
    (state, rng), rules = table.start(seed), table.rules
    peeker, wanted = state.seat, ("Keyhole",)
    for _ in range(table.parts.seats):
        moves = [it for it in rules.moves(state) if rules.notation(it).endswith(wanted)]
        if not moves:
            return None
        rules.apply(state, rng, moves[0], silent)
        while state.question:
            rules.apply(state, rng, rules.moves(state)[0], silent)
        wanted = ("Cloakroom", "Punch")
    assert state.seat == peeker
    return state, rng


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_that_has_peeked_at_a_mask_names_it(level):
    table = table_of("masquerade", 3)
    peeks = list(islice(filter(None, (after_a_peek(table, seed) for seed in range(200))), 3))
    assert len(peeks) == 3
    for state, rng in peeks:
        move, seat = table.choice(level, state), state.seat
        assert table.brain.explain(state, move) == "It should knock a rival out."
        table.rules.apply(state, rng, move, silent)
        assert len(state.out) == 1
        assert seat not in state.out


def test_a_bot_that_has_seen_nothing_guesses_no_better_than_chance():
    table, right = table_of("masquerade"), 0
    for seed in range(40):
        state, rng = table.start(seed)
        guesses = [it for it in table.rules.moves(state) if len(it) == 3]
        table.rules.apply(state, rng, table.brain.easy_move(state, guesses, Rng(seed)), silent)
        right += len(state.out)
    assert right <= 11  # 5 are to be expected
