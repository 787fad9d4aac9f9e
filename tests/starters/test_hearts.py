import pytest

from tests.starters.playing import Starter, cards, hands, plays

LATER = {"won pile of player 4": cards("2D 3D 4D 5D")}  # so it is not the first trick
PENALTIES = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH QS"  # but for the Ace of Hearts


def trick(*held, places=LATER, values=None, **position):
    places = hands(*map(cards, held)) | places
    return Starter("hearts", 4, values, bare=True, phase="Trick", places=places, **position)


def last_trick(held, won="2D", **position):
    game = trick(*held.split(), places={"won pile of player 1": cards(won)}, **position)
    return game.play(*plays(held))


@pytest.mark.parametrize(("number", "seats_on"), [(1, 1), (2, 3), (3, 2), (5, 1)])
def test_three_of_thirteen_cards_are_passed_left_then_right_then_across(number, seats_on):
    game = Starter("hearts", 4, round=number, phase="Pass")
    assert len(game.moves) == 286
    given = game("first 3 cards in my hand")
    for _ in range(4):
        assert set(given) <= set(game("cards in my hand"))
        game.play(game.moves[0])
    assert game.of_each("count in my hand") == [13] * 4
    assert set(given) <= set(game("cards in my hand", me=1 + seats_on))


def test_every_fourth_deal_has_no_pass_and_the_two_of_clubs_leads():
    game = last_trick("6C 7C 8C 9C", round=3)
    assert (game("round"), game.moves) == (4, plays("2C"))


def test_suit_is_followed_if_it_can_be():
    game = trick("5C 6D", "3C 9C 9H", "7D AH", "4C 8S").play(*plays("5C"))
    assert game.moves == plays("3C 9C")
    assert game.play(*plays("9C")).moves == plays("7D AH")


def test_no_points_are_played_on_the_first_trick_unless_nothing_else_is_held():
    game = trick("2C 5C", "7D AH QS", "2H 3H", "4C 8S", places={})
    assert game.moves == plays("2C")
    assert game.play(*plays("2C")).moves == plays("7D")
    assert game.play(*plays("7D")).moves == plays("2H 3H")


def test_the_highest_card_of_the_led_suit_takes_the_trick_and_leads():
    game = trick("KC 6D", "AS 7D", "AC 8D", "4C 9D").play(*plays("KC AS AC 4C"))
    assert (game.to_act, game.of_each("count in my won pile")) == (3, [0, 0, 4, 4])


@pytest.mark.parametrize(
    ("thrown", "values", "leads"),
    [("3S", {}, "6D"), ("3H", {}, "6D 2H"), ("QS", {}, "6D"), ("QS", "yes", "6D 2H")],
)
def test_hearts_are_led_only_once_they_are_broken(thrown, values, leads):
    values = values and {"queen_breaks_hearts": values}
    game = trick("AC 6D 2H", f"{thrown} 7D", "3C 8D", "4C 9D", values=values)
    assert game.play(*plays(f"AC {thrown} 3C 4C")).moves == plays(leads)


def test_a_hand_of_only_hearts_may_lead_one():
    assert trick("2H 3H", "7D 3C", "8D 4C", "9D 5C").moves == plays("2H 3H")


def test_a_heart_costs_one_and_the_queen_of_spades_thirteen():
    assert last_trick("6C 7C QS 9H", won="2H 3H").of_each("my points") == [2, 14, 0, 0]


def test_taking_every_penalty_gives_the_others_twenty_six():
    assert last_trick("AH 7C 8C 9C", won=PENALTIES).of_each("my points") == [0, 26, 26, 26]


def test_the_lowest_score_wins_once_a_deal_leaves_someone_at_a_hundred():
    def winners(points):
        scores = {f"points of player {at}": it for at, it in enumerate((points, 50, 7, 9), 1)}
        return last_trick("AH 7C 8C 9C", counters=scores).winners

    assert (winners(98), winners(99)) == (None, [3])
