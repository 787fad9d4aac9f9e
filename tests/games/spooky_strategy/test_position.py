import msgspec
import pytest

from tabletop.core.errors import TabletopError
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.rules.position import Position
from tests.games.spooky_strategy.positions import GAME, PARTS, Play, content_of, seat, with_card


def test_a_position_with_lasting_effects_comes_back_as_it_was():
    card = with_card(
        {"do": "add", "stat": "def", "amount": 3, "turns": 2},
        {"do": "skip_turn", "to": "others"},
        {"do": "roll_again", "amount": 2},
    )
    play = Play(seat((1, 1), "arm", wounds=1), on_top=("new",), **card).do("walk 2,1")
    for moves in ((), ("roll",)):
        play.do(*moves)
        rng = Rng.seeded(9)
        position = play.rules.position_of(play.state)
        again = play.rules.arrange(position, rng)
        assert play.rules.view(again, 0) == play.view
        assert play.rules.position_of(again) == position
        assert again.changes and again.skips and again.numbers[play.rules.extra_rolls[0]]


def test_a_position_may_set_the_stats():
    assert Play(seat((), "fang", atk=7, defence=9, wounds=2)).stats(0) == (7, 7, 0)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"seats": [{}, {}, {}]}, "number of seats"),
        ({"to_act": 2}, "to_act"),
        ({"dice": [7]}, "a die"),
        ({"turn": 0}, "turn"),
        ({"seats": [{"at": [1]}]}, "no space"),
        ({"seats": [{"at": [1, 1]}, {"at": [1, 1]}]}, "two pawns"),
        ({"seats": [{"cards": PARTS}]}, "whole monster"),
        ({"seats": [{"cards": ["fangs"]}]}, "did you mean fang"),
        ({"seats": [{"wounds": -1}]}, "wounds"),
        ({"lost": ["arm"]}, "only stat cards"),
        ({"seats": [{"at": [7, 4]}, {"at": [6, 4]}], "dice": [1]}, "nowhere to go"),
    ],
)
def test_a_bad_position_is_refused_with_its_reason(position, words):
    rules = GAME.rules(content_of(), Setup(2))
    with pytest.raises(TabletopError, match=words):
        rules.arrange(msgspec.convert(position, Position), Rng.seeded(1))
