"""Plain content passes its turns by a path of its own, which must agree with the language's."""

import re

import pytest
from msgspec import structs

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.rules.events import Order
from tabletop.games.registry import FRONT
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.workshop.cookbook import Idea, ideas_for, with_idea
from tests.support import forms, shipped

UNUSED = Idea(title="Unused", about="", game="counters: {unused: {}}")
CHANGES_TURNS = re.compile(r"skip_turn|_again|extra_|freeze|round_limit")
SEEDS, MOST_MOVES = 3, 200


def cases():
    for game in FRONT:
        yield pytest.param(game, None, id=game)
        for idea in ideas_for(game):
            if CHANGES_TURNS.search("".join(idea.files.values())):
                yield pytest.param(game, idea, id=f"{game}: {idea.title}")


def standing(rules, state):
    outcome = rules.outcome(state)
    return outcome or (state.turn, rules.to_act(state), list(rules.moves(state)))


def seat_by_seat(event):
    """Only plain content tells an order to several seats as one event."""
    if not isinstance(event, Order):
        return [event]
    return [structs.replace(event, seats=(it,)) for it in event.seats]


def own_events(rules, state, rng, move):
    told = []
    rules.apply(state, rng, move, told.append)
    return [each for it in told if not isinstance(it, SHARED_EVENTS) for each in seat_by_seat(it)]


@pytest.mark.parametrize(("game", "idea"), list(cases()))
def test_an_unused_counter_changes_nothing(game, idea):
    edition = shipped(game)
    content = with_idea(edition.content, idea) if idea else edition.content
    setup = Setup(edition.game.listing.usual_seats, forms(game)[-1])
    one, other = (edition.game.rules(it, setup) for it in (content, with_idea(content, UNUSED)))
    assert not other.is_plain
    assert one.is_plain or idea
    for seed in range(SEEDS):
        rng, chooser = Rng.seeded(seed), Rng.seeded(seed + SEEDS)
        its_state = other.start(rng.copy())
        state = one.start(rng)
        for number in range(MOST_MOVES):
            assert standing(other, its_state) == standing(one, state), (seed, number)
            if state.result:
                break
            move = chooser.choice(one.moves(state))
            its_events = own_events(other, its_state, rng.copy(), move)
            assert its_events == own_events(one, state, rng, move), (seed, number)
