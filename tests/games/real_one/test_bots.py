"""The bots play cards and boards that they have never seen."""

from dataclasses import replace

import pytest

from tabletop.core.rules import Setup
from tabletop.games.real_one.bot.brain import RealOneBrain
from tabletop.lab.bench import Bench
from tabletop.lab.study import Study, Version
from tabletop.play.bots import choose
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.games.real_one.positions import Play, bonus, space
from tests.support import shipped

PIECES = {"X": "a1", "X1": "a4", "X2": "b3", "Y": "d6", "Y1": "d4"}
each_level = pytest.mark.parametrize("level", ["easy", "normal"])


def turn_of(level, game, seed):
    brain, made = RealOneBrain(game.rules), []
    while game.to_act == 0 and not game.outcome:
        move = choose(level, game.rules, brain, game.rules.view(game.state, 0), seed)
        made.append(game.rules.notation(move))
        game.play(made[-1])
    return made


@each_level
@pytest.mark.parametrize(
    ("effect", "is_good"),
    [
        ({"do": "kill", "to": "enemy_follower"}, True),
        ({"do": "draw", "amount": 3}, True),
        ({"do": "kill", "to": "my_follower"}, False),
        ({"do": "revive", "to": "rival"}, False),
    ],
)
def test_a_good_new_card_is_played_and_a_harmful_one_is_not(level, effect, is_good):
    for seed in range(3):
        game = Play(pieces=PIECES, cards=bonus(effect, free=True), x_cards=("New",))
        assert any("New" in name for name in turn_of(level, game, seed)) == is_good


@each_level
def test_a_deadly_block_is_avoided_and_a_stream_toward_the_prey_is_taken(level):
    stream = space({"do": "move", "direction": "east", "distance": 3})
    spaces = {"!": space({"do": "kill"}), ">": stream}
    for seed in range(3):
        game = Play(".X.....x!.. ...x>...!.. ........... .........Y.", spaces=spaces)
        turn_of(level, game, seed)
        assert game.where("X1") is not None
        game = Play(".X......... ...x>...... ........... .........Y.", spaces=spaces)
        assert "X1 b4-b5" in turn_of(level, game, seed)


@each_level
def test_a_leader_in_a_race_finds_the_gap_in_a_wall(level):
    game = Play(
        "...X#... ....#... ....#... Y.......",
        spaces={"#": space(solid=True)},
        values={"finish_wins": True},
    )
    for seed in range(6):
        turn_of(level, game, seed)
        if not game.outcome:
            game.state.seat, game.state.moved = 0, ()
    assert game.outcome.winners == (0,)


@pytest.mark.parametrize("idea", ["Sprint", "Two kills win"])
def test_the_lab_counts_each_draw_once(idea):
    edition = shipped("real-one")
    added = next(it for it in ideas_for("real-one") if it.title == idea)
    version = Version(idea, replace(edition, content=with_idea(edition.content, added)))
    record = Bench(Study((version,), Setup(2), ("random", "random"), 1, 1)).play(1)
    assert len(record.drawn) == record.events["take"] > 0
