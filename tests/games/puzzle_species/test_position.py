import msgspec
import pytest

from tabletop.core.errors import TabletopError
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules.position import Position
from tests.games.puzzle_species.positions import Game, card, effect, seat


def test_a_position_written_down_holds_orders_marks_last_turns_and_odd_names():
    does = [effect("add", "buddies", "health", amount=4, turns=2), {"do": "order", "amount": 3}]
    cards = [card("A+B/C", "<", effects=does)]
    mine = seat("A+B/C", "R + LB / . + LT", "RB/T", pile="L R")
    game = Game(mine, seat("T"), cards=cards, giants=True, deck_size=2, last_rounds=2)
    game.play("draw", "end turn", "add A+B/C to combo 2 at 1,0", "end turn")
    position, rng = game.rules.position_of(game.public), Rng.seeded(5)
    again = game.rules.arrange(position, rng)
    assert position.seats[0].combos == ("R + LB / . + LT", "RB + A+B/C / T")
    assert [combo.defence for combo in again.combos[0]] == [4, 10]
    for field in ("seat", "turn", "orders", "last_turn", "deck"):
        assert getattr(again, field) == getattr(game.public, field)
    assert game.rules.position_of(again) == position


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"seats": [{}]}, "has 1 seat"),
        ({"to_act": 2}, "from 0 to 1"),
        ({"seats": [{"hand": ["LRR"]}, {}]}, "did you mean LR?"),
        ({"seats": [{"combos": ["L + R"]}, {}]}, "do not fit"),
        ({"seats": [{"combos": [""]}, {}]}, "do not fit"),
        ({"seats": [{"pile": ["L"] * 10}, {}]}, "is full"),
        ({"deck_size": 0}, "no card to draw"),
        ({"changes": [{"combo": 1, "by": "L", "stat": "health", "amount": 1}]}, "does not have"),
    ],
)
def test_a_bad_position_is_refused_with_its_reason(position, words):
    written = msgspec.convert({"seats": [{}, {}]} | position, Position)
    with pytest.raises(TabletopError, match=words):
        Game().rules.arrange(written, Rng.seeded(1))
