"""A designer's card does what its text says."""

import pytest

from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tests.games.puzzle_species.positions import Game, card, content, effect, seat
from tests.support import counting_actions


def with_new(does, *seats, **more):
    return Game(*seats, cards=[card("New", ">", 1, 2, 1, effects=[does])], **more)


@pytest.mark.parametrize("action", counting_actions("puzzle-species"))
def test_per_multiplies_the_amount_of_every_action(action):
    def after(pile, **keys):
        keys |= {"stat": "health"} if action in ("add", "set", "multiply") else {}
        does = {"do": action, "to": "next", "trigger": "play", **keys}
        game = with_new(does, seat("L New", pile=pile), seat("T T T T", "R+LR+LR+L"))
        game.play("play L + New")
        while game.public.stack:
            game.play(next(iter(game.moves)))
        return game.defences, game.hand_sizes, game.public.orders

    assert after("B B B", amount=1, per="pile") == after("B B B", amount=3)
    assert after("B B B", amount=3) != after("B B B", amount=2)
    nothing = after("", amount=3, when={"stat": "pile", "over": 0})
    assert after("", amount=3, per="pile") == nothing


def test_a_multiplier_for_each_buddy_says_how_it_is_counted():
    game = with_new(effect("multiply", "me", "health", amount=2, per="buddy"))
    assert game.totals("New", "LR", "LR", "L")[0] == 1 * 6 + 3
    assert "multiply my HEALTH by N, where N is 2 for each buddy." in game.text("New")


def test_strength_for_some_rounds_counts_in_the_attack_that_sets_it_off():
    does = effect("add", "me", "strength", amount=5, trigger="attack", turns=2)
    game = with_new(does, seat("L New"), seat("", "R+LR+LR+LR+L"))
    assert game.text("New") == "When I attack, add 5 to my STRENGTH."
    game.play("play L + New", "attack combo 1, keep L")
    assert (game.defences[1], game.public.marks) == ([], ())


def test_nobody_is_asked_to_rob_an_empty_pile():
    does = {"do": "steal", "from": "pile", "may": True}
    assert not with_new(does, seat("L New")).play("play L + New").public.stack


@pytest.mark.parametrize(
    ("does", "key"),
    [
        (effect("add", "me", "strength", trigger="attack", turns=2), "turns"),
        (effect("add", "me", "strength", trigger="attack", turns=2, may=True), "trigger"),
        (effect("add", "me", "cuteness", trigger="win"), "stat"),
    ],
)
def test_a_key_that_changes_nothing_gets_a_warning(does, key):
    problems = PuzzleSpecies(LISTING).check(content(card("New", ">", 1, effects=[does])))
    assert [(it.warning, it.path[-1]) for it in problems if "effects" in it.path] == [(True, key)]
