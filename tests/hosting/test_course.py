"""Turns, rounds and lasting effects mean the same in each of the four games."""

import pytest
from msgspec import structs

from tabletop.core.errors import TabletopError
from tabletop.core.rng import Rng
from tabletop.language.hosting.lasting import StillActing
from tests.hosting.versions import match_in, version_of
from tests.support import every_game, next_move

COUNTING = """
counters: {begun: {of: table}}
before_turn: [{do: add, stat: begun}]
"""


def begun(match):
    return match.public.numbers[match.rules.parts.slots["begun"][0]]


def states_as_turns_begin(match, turns):
    states = []
    while len(states) < turns:
        if begun(match) > len(states):
            states.append(match.public)
        else:
            match.play(next_move(match))
    return states


@every_game
def test_an_extra_turn_is_taken_before_one_is_missed(game):
    once = "after_turn: [{when: begun is 1, effects: [{do: play_again}, {do: skip_turn}]}]"
    match = match_in(version_of(game, COUNTING + once))
    parts = match.rules.parts
    states = states_as_turns_begin(match, 2 * parts.sides + 1)
    sides = [parts.side(it.seat) for it in states]
    assert [at for at, side in enumerate(sides) if side == sides[0]] == [0, 1, 2 * parts.sides]


@every_game
def test_a_position_that_gives_only_its_turn_is_in_that_turns_round(game):
    match = match_in(version_of(game, COUNTING))
    rules = match.rules
    for played in states_as_turns_begin(match, 2 * rules.parts.sides):
        position = structs.replace(rules.position_of(played), added=None)
        laid = rules.arrange(position, Rng(0))
        assert (laid.round, laid.waiting) == (played.round, played.waiting)


@pytest.mark.parametrize("game", ["puzzle-species", "spooky-strategy"])
@pytest.mark.parametrize(("card", "turns_ago"), [("Test", 2), ("Test", -1), ("No such card", 0)])
def test_a_position_cannot_have_a_card_acting_past_its_turns(game, card, turns_ago):
    match = match_in(version_of(game, card="effects: [{do: draw, trigger: turn_start, turns: 2}]"))
    position = match.rules.position_of(match.public)

    def arranged(acting):
        first = structs.replace(position.seats[0], still_acting=(acting,))
        changed = structs.replace(position, seats=(first, *position.seats[1:]))
        return match.rules.arrange(changed, Rng(0))

    assert len(arranged(StillActing(card="Test", turns_ago=1)).lasting) == 1
    with pytest.raises(TabletopError, match="still_acting"):
        arranged(StillActing(card=card, turns_ago=turns_ago))


@every_game
def test_a_turn_that_is_missed_at_the_head_of_a_round_is_of_that_round(game):
    once = "after_turn: [{do: skip_turn, when: begun is 1}]"
    match = match_in(version_of(game, COUNTING + once))
    sides = match.rules.parts.sides
    rounds = [it.round for it in states_as_turns_begin(match, 2 * sides)]
    assert rounds == [1] * sides + [2] * (sides - 1) + [3]


@pytest.mark.parametrize("whom", [1, 2])
@pytest.mark.parametrize("turn", [1, 2])
def test_a_team_keeps_its_place_in_the_round_when_one_player_is_out(whom, turn):
    once = f"before_turn: [{{do: add, stat: begun}}, {{do: knock_out, to: player {whom}, "
    once += f"when: begun is {turn}}}]"
    match = match_in(version_of("spyral", "counters: {begun: {of: table}}\n" + once))
    assert [it.round for it in states_as_turns_begin(match, 4)] == [1, 1, 2, 2]
