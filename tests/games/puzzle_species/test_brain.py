import pytest

from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.bot.brain import PuzzleBrain
from tabletop.play.bots import choose
from tests.games.puzzle_species.positions import Game, card, seat

CARDS = [card("Brute", ">", 0, 5), card("Cute", "<", 0, 0, 9)]


def favourite(game):
    moves = list(game.moves.values())
    chosen = {
        PuzzleBrain(game.rules).easy_move(game.public, moves, Rng(seed)) for seed in range(10)
    }
    assert len(chosen) == 1
    return game.rules.notation(chosen.pop())


def test_easy_plays_the_combo_that_wins_a_card_and_keeps_the_one_that_pairs():
    game = Game(seat("L R Brute", pile="Cute"), seat("", "R+L"), cards=CARDS, deck_size=2)
    assert favourite(game) == "play L + Brute"
    assert favourite(game.play("play L + Brute")) == "attack combo 1, keep R"


def test_easy_declines_a_last_card_that_would_break_its_pairs():
    mine = seat("L Brute", pile="R Cute")
    game = Game(mine, seat("", "B/T"), cards=CARDS, deck_size=1)
    assert favourite(game.play("play L + Brute")) == "decline"


def test_the_better_pile_is_the_likelier_winner():
    game = Game(seat(pile="R R"), seat(pile="R Cute"), cards=CARDS, deck_size=4)
    behind, ahead = PuzzleBrain(game.rules).evaluate(game.public)
    assert ahead > 0.75 > 0.25 > behind


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("giants", [False, True])
@pytest.mark.parametrize(
    ("does", "is_good"),
    [
        ({"do": "steal", "from": "pile"}, True),
        ({"do": "add", "to": "target", "stat": "health", "amount": -9}, True),
        ({"do": "discard", "from": "pile", "amount": 2}, False),
    ],
)
def test_bots_play_a_good_card_that_they_have_never_seen_and_avoid_a_harmful_one(
    level, giants, does, is_good
):
    cards = [*CARDS, card("New", ">", 1, 1, 1, effects=[does]), card("Wall", "<", 8, 0, 12)]
    piles = ("R", "Cute R") if is_good else ("Cute R", "L R")
    mine = seat("New R" if giants else "L New R", *["L"] * giants, pile=piles[0])
    theirs = seat("", "R+Wall", pile=piles[1])
    game = Game(mine, theirs, cards=cards, giants=giants, deck_size=2, full_hand=2)
    brain = PuzzleBrain(game.rules)
    chosen = [choose(level, game.rules, brain, game.view, seed) for seed in range(5)]
    notations = list(map(game.rules.notation, chosen))
    assert {"New" in notation for notation in notations} == {is_good}, notations
