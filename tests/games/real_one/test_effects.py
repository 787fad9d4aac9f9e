"""Cards and blocks that designers invent."""

import pytest
from msgspec import convert, to_builtins

from tabletop.core.effects.programs import CHAIN_LIMIT
from tabletop.core.errors import TabletopError
from tabletop.core.rng import Rng
from tabletop.core.theme.art import ThemeArt
from tabletop.games.real_one.art.cards import meaning
from tabletop.games.real_one.art.scenes import scene_of
from tabletop.games.real_one.art.style import Style
from tabletop.games.real_one.content import CardsFile
from tests.games.real_one.positions import CARDS, Play, bonus, disadvantage, space

PIECES = {"X": "a1", "X1": "a4", "X2": "b5", "Y": "d1", "Y1": "d6"}
TAGGED = "...BF... ...FB... ...FB... ...BF..."


def holding(*effects, free=None, **more):
    cards = bonus(*effects, free=free)
    return Play(cards=cards, x_cards=("New",), **{"pieces": PIECES} | more)


def on_space(*effects, picture="X..x*... ........ ........ Y..y....", **more):
    return Play(picture, spaces={"*": space(*effects)}, **more)


def test_shorthand_and_longhand_play_the_same_games():
    written = {
        deck: [card.longhand() for card in getattr(CARDS, deck)]
        for deck in ("bonus", "disadvantage")
    }
    longhand = convert(to_builtins(written), CardsFile)
    assert all(card.effect is None for card in (*longhand.bonus, *longhand.disadvantage))
    for seed in range(6):
        games, rng = [Play(seed=seed, tags=TAGGED, cards=it) for it in (CARDS, longhand)], Rng(seed)
        while not games[0].outcome:
            name = rng.choice(sorted(games[0].legal()))
            assert games[0].play(name).state == games[1].play(name).state
        assert games[0].events == games[1].events


@pytest.mark.parametrize("key", ["distance", "amount", "blocks"])
def test_a_sprint_goes_four_blocks_as_one_move(key):
    game = holding({"do": "move", "to": "my_follower", key: 4}).play("New X1 a4-a5-a6-a7-a8")
    assert (game.where("X1"), game.legal("X1"), game.to_act) == ("a8", set(), 0)


def test_o15_straight_long_moves_cannot_bend():
    game = Play(pieces=PIECES, x_cards=("Hop",), values={"straight_long_moves": True})
    assert game.legal("Hop X1") == {"Hop X1 a4-a5-a6"}
    assert "straight line" in game.why_not("Hop X1 a4-a5-b6")
    assert "straight line" in meaning(game.rules.vocabulary, game.rules.cards.kinds[0])


def test_each_length_of_hop_has_a_picture_of_its_own():
    kinds = [holding({"do": "move", "distance": n}).rules.cards.kinds[0] for n in (2, 3, 4)]
    assert len({scene_of(Style(ThemeArt()), kind.effects, ["effects/move"]) for kind in kinds}) == 3


@pytest.mark.parametrize(("free", "to_act"), [(None, 1), (True, 0)])
def test_a_card_costs_a_move_unless_it_is_free(free, to_act):
    game = holding({"do": "swap", "to": "my_follower"}, free=free).play("New X1", "X a1-a2")
    assert (game.where("X1"), game.where("X2"), game.to_act) == ("b5", "a4", to_act)


def test_a_later_effect_befalls_the_piece_that_made_the_first():
    game = holding({"do": "move", "to": "my_piece", "distance": 2}, {"do": "guard"})
    assert game.play("New X2 b5-b6-b7").guarded == (game.piece("X2"),)


def test_a_question_waits_for_its_answer_and_may_be_declined():
    effects = {"do": "kill", "to": "enemy_follower", "may": True}, {"do": "extra_move"}
    game = on_space(*effects).play("X1 a4-a5")
    assert game.legal() == {"kill Y1", "no"}
    assert (game.play("kill Y1").where("Y1"), game.state.moves_left) == (None, 2)
    game = on_space(*effects).play("X1 a4-a5", "no")
    assert (game.where("Y1"), game.state.moves_left) == ("d4", 2)


def test_an_effect_kills_neither_a_guarded_piece_nor_one_in_the_peace_zone():
    pieces = PIECES | {"Y2": "c6"}
    game = holding({"do": "kill", "to": "enemy_piece"}, pieces=pieces, guarded=("Y1",))
    assert game.legal("New") == {"New Y2"}
    game = holding({"do": "kill", "to": "enemy_piece"}, pieces=PIECES | {"Y": "d4"})
    assert game.play("New Y").outcome.reason == "effect"


def test_revive_needs_a_lost_follower_and_a_block_of_the_peace_zone():
    game = holding({"do": "revive"}).play("play New")
    assert game.legal() == {f"place X3 {block}" for block in ("a2", "a3", "b1", "b2", "b3")}
    assert game.play("place X3 b2").where("X3") == "b2"
    assert not holding({"do": "revive"}, values={"followers": 2}).legal("play")


def test_an_effect_on_a_team_asks_for_no_piece_even_if_it_names_a_follower():
    game = holding({"do": "revive", "to": "my_follower"}, pieces={"X": "a1", "Y": "d1"})
    assert game.legal("play") == {"play New"}
    game = on_space({"do": "draw", "to": "enemy_follower", "may": True}).play("X1 a4-a5")
    assert game.legal() == {"yes", "no"}


def test_draw_and_discard_work_on_either_team_and_either_deck():
    game = holding({"do": "draw", "to": "rival", "deck": "disadvantage"}, next_cards=("Freeze",))
    assert game.play("play New").cards(1) == ["Freeze"]
    game = holding({"do": "discard", "to": "rival"}, y_cards=("Hop", "Guard"))
    assert game.play("play New", "discard Guard").cards(1) == ["Hop"]


def test_a_free_card_that_draws_itself_comes_to_an_end():
    cards = CardsFile(bonus=bonus({"do": "draw"}, free=True).bonus[:1])
    game = Play(pieces=PIECES, cards=cards, x_cards=("New",)).play("play New", "play New")
    assert not game.legal("play")


def test_an_extra_move_after_the_last_one_reopens_the_turn():
    game = holding({"do": "extra_move"}, free=True).play("X a1-a2", "X1 a4-a5", "play New")
    assert game.legal() == game.legal("X2")
    assert game.play("X2 b5-b6").to_act == 1


def test_a_disadvantage_card_acts_on_the_piece_that_drew_it_for_its_next_turns():
    cards = disadvantage({"do": "freeze", "turns": 1})
    game = Play("X..xF... ........ ........ Y.......", cards=cards, next_cards=("New",))
    game.play("X1 a4-a5", "X a1-a2", "Y d1-d2")
    assert (game.legal("X1"), game.cards(0)) == (set(), [])
    assert game.play("X a2-a3", "Y d2-d3").legal("X1")


def test_the_opponent_decides_on_a_card_that_is_handed_over():
    cards = disadvantage({"do": "discard", "trigger": "rival_turn"})
    game = Play(pieces=PIECES, cards=cards, turn=1, x_cards=("New", "Hop", "Guard"))
    assert game.legal() == {"discard", "pass"}
    assert (game.play("discard").to_act, game.play("discard Hop").cards(0)) == (1, ["Guard"])


def test_a_card_that_is_held_acts_on_each_landing_that_meets_its_condition():
    game = holding({"do": "guard", "trigger": "land", "when": {"stat": "column", "over": 5}})
    assert game.play("X1 a4-a5", "X2 b5-b6").guarded == (game.piece("X2"),)


@pytest.mark.parametrize(
    ("picture", "direction", "end"),
    [
        ("X..x*... ........ ........ Y.......", "east", "a7"),
        ("X..x*.y. ........ ........ Y.......", "forward", "a6"),
        ("X..x*B.. ........ ........ Y.......", "south", "b5"),
    ],
)
def test_a_stream_carries_a_follower_as_far_as_a_piece_or_a_wall(picture, direction, end):
    game = on_space({"do": "move", "direction": direction, "distance": 2}, picture=picture)
    assert game.play("X1 a4-a5").where("X1") == end


def test_a_stream_that_carries_a_leader_over_the_line_stops_all_effects():
    effects = {"do": "move", "direction": "east", "amount": 5}, {"do": "kill", "to": "enemy_piece"}
    game = on_space(*effects, picture="...X*... ........ ........ ...Yy...").play("X a4-a5")
    assert (game.state.step, game.state.stack, game.count("lose")) == ("setup", (), 0)


def test_streams_that_face_each_other_stop_at_the_limit():
    ways = {">": "east", "<": "west"}
    spaces = {mark: space({"do": "move", "direction": way}) for mark, way in ways.items()}
    game = Play("X..x><.. ........ ........ Y.......", spaces=spaces).play("X1 a4-a5")
    assert (game.count("carry"), game.count("chain_stopped")) == (CHAIN_LIMIT + 1, 1)


def test_a_block_that_is_passed_acts_once_the_move_is_over():
    game = on_space({"do": "kill", "trigger": "pass"}, x_cards=("Hop",))
    assert game.play("Hop X1 a4-a5-a6").where("X1") is None
    assert on_space({"do": "kill", "trigger": "pass"}).play("X1 a4-a5").where("X1") == "a5"


def test_nothing_enters_a_rock():
    game = Play("X..x#... ........ ........ Y.......", spaces={"#": space(solid=True)})
    assert game.why_not("X1 a4-a5") == "Nothing can enter a Spot."


def test_a_team_has_as_many_followers_as_the_rule_value_says():
    game = Play(first=0, values={"followers": 5}).play("formation", "formation")
    assert None not in map(game.where, ("X5", "Y5", "Y"))


def test_a_position_gives_its_state_back():
    game, rng, checked = Play(seed=3, tags=TAGGED, values={"guard_turns": 2}), Rng(3), 0
    while not game.outcome:
        if position := game.rules.position_of(game.state):
            dice = game.rng.copy()
            again = game.rules.arrange(position, dice)
            assert game.rules.position_of(again) == position
            assert game.rules.moves(again) == game.rules.moves(game.state)
            assert (
                game.rules.first_mover(again) == game.rules.first_mover(game.state)
                or again.restarts
            )
            checked += 1
        game.play(rng.choice(sorted(game.legal())))
    assert checked > 5


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"pieces": {"X": "a1"}}, "needs the leader Y"),
        ({"pieces": PIECES | {"X9": "a2"}}, "X9 is no piece"),
        ({"pieces": PIECES | {"X3": "z9"}}, "z9 is no block"),
        ({"pieces": PIECES | {"X3": "a4"}}, "not free"),
        ({"pieces": PIECES, "frozen": {"X4": 1}}, "not on the board"),
        ({"pieces": PIECES, "x_cards": ("Hopp",)}, "did you mean Hop"),
        ({"pieces": PIECES, "stalls": (1,)}, "two numbers"),
    ],
)
def test_a_bad_position_is_refused_with_its_reason(position, words):
    with pytest.raises(TabletopError, match=words):
        Play(**position)
