import pytest

from tests.starters.playing import Starter, cards, hands, plays


def eights(*held, values=None, has_deck=True):
    """The 5 of Clubs is on top."""
    places = (
        hands(*map(cards, held)) | {"discards": cards("5C")} | ({} if has_deck else {"deck": []})
    )
    counters = {"suit to follow": "clubs"}
    return Starter("crazy-eights", len(held), values, places=places, counters=counters)


@pytest.mark.parametrize(("seats", "size"), [(2, 7), (3, 5), (7, 5)])
def test_two_players_get_seven_cards_and_more_get_five(seats, size):
    assert Starter("crazy-eights", seats).of_each("count in my hand") == [size] * seats


def test_the_first_card_is_never_an_eight_and_sets_the_suit():
    game = Starter("crazy-eights")
    for _ in range(60):
        game.state = game.rules.start(game.rng)
        [card] = game.state.places[game.parts.members("discards")[0]]
        properties = game.parts.kind(card).properties
        assert properties["rank"] != 8
        assert properties["suit"] == game.state.numbers[game.parts.slots["suit to follow"][0]]


def test_a_card_matches_the_suit_or_the_rank_or_is_an_eight():
    game = eights("KC 5H 8S 6D", "2H 3C 5D")
    assert game.moves == [*plays("KC 5H 8S"), "Draw"]
    assert game.play(*plays("5H")).moves == [*plays("2H 5D"), "Draw"]


def test_an_eight_names_the_suit():
    game = eights("8S 6D", "2H 3C 4S").play(*plays("8S"))
    assert (game.to_act, game.moves) == (1, ["clubs", "diamonds", "hearts", "spades"])
    assert game.play("hearts").moves == [*plays("2H"), "Draw"]


def test_three_cards_are_drawn_before_a_pass():
    game = eights("6D", "2H").play("Draw", "Draw")
    assert "Pass" not in game.moves
    assert "Draw" not in game.play("Draw").moves
    assert (game.play("Pass").to_act, game.of_each("count in my hand")) == (2, [4, 1])
    assert game.moves == ["Draw"]


def test_the_first_to_be_out_wins_and_names_no_suit():
    assert eights("8S", "2H").play(*plays("8S")).winners == [1]


@pytest.mark.parametrize(
    ("one", "other", "winners"),
    [("AD 9D", "KH", [1, 2]), ("8D", "KH QH JH 10H 9H", [2]), ("2D 4D", "7H", [1])],
)
def test_when_all_pass_with_no_deck_the_cheapest_hand_wins(one, other, winners):
    game = eights(one, other, has_deck=False).play("Pass")
    assert game.winners is None
    assert game.play("Pass").winners == winners


def test_a_play_starts_the_passes_again():
    game = eights("6D", "2C 3H", has_deck=False).play("Pass", *plays("2C"), "Pass")
    assert game.winners is None
