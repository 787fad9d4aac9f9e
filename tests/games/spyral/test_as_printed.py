"""A designer's card does what its text says, and what the printed rules say."""

from pathlib import Path

import pytest

from tabletop.core.effects.sentences import text_of
from tabletop.core.game import Edition
from tabletop.games.spyral.game import Spyral
from tabletop.games.spyral.listing import LISTING
from tabletop.games.spyral.vocabulary import vocabulary_of
from tests.games.spyral.positions import DECK, card, content, effects, scene
from tests.support import counting_actions, rules_text

APART = "..... ..... ..>.. ..... ....U"
BURN = "{do: discard, amount: 2}, {do: move, distance: 4}"


def answered(game):
    while game.public.stack:
        game.play(next(iter(game.legal())))
    return game


def played(game):
    game.give("new")
    return answered(game.play(next(move for move in game.legal() if move.startswith("new"))))


def test_one_card_is_drawn_after_a_discard_as_the_rules_say():
    game = played(scene(APART, new=BURN))
    assert (game.kinds.count("draw"), len(game.hands[0])) == (1, 5 - 2)
    rules = rules_text(Edition(Spyral(LISTING), content(deck=(*DECK, card(BURN))), Path()))
    assert "and then you draw one" in rules
    assert "◇ A discarded card is not replaced" in rules
    assert "discarded card" not in rules_text(Edition(Spyral(LISTING), content(), Path()))


def test_a_discard_is_paid_with_the_last_card_too_and_play_goes_on():
    game = played(scene(APART, new=BURN, hand_size=3))
    assert (game.kinds.count("discard"), len(game.hands[0])) == (2, 1)


@pytest.mark.parametrize("action", counting_actions("spyral"))
def test_per_multiplies_the_amount_of_every_action(action):
    def after(keys):
        new = f"{{do: {action}, {keys}}}"
        mines = ("A1", "B1", "C1", "D1")
        game = played(scene(APART, new=new, lives=(5, 9), life=9, mines=mines))
        return game.public, game.hands

    assert after("amount: 1, per: damage") == after("amount: 4") != after("amount: 1")
    assert after("amount: 4, per: lasers") == after("amount: 4, when: {stat: lasers, over: 0}")


@pytest.mark.parametrize("action", ["heal", "drop"])
def test_nobody_is_asked_about_an_effect_that_could_do_nothing(action):
    game = scene(APART, new=f"{{do: move}}, {{do: {action}, may: true}}").play("new")
    assert not game.public.stack


def test_a_space_acts_in_the_order_of_its_text():
    spaces = {"?": "{do: heal, trigger: land}, {do: hurt, trigger: enter}"}
    assert scene(">?... ....U", spaces=spaces).play("forward 1").spy(0)[2] == 2


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (
            "{do: hurt, to: rival, per: life}",
            "Take 1 life from the other spy for each life that your spy has.",
        ),
        (
            "{do: hurt, to: both, when: {stat: life, over: 1}}",
            "Take 1 life from each spy whose life is over 1.",
        ),
        (
            "{do: heal, trigger: turn_start}, {do: hurt}",
            "Take 1 life from your spy. At the start of your next turn, give your spy back 1 life.",
        ),
    ],
)
def test_the_text_says_whose_count_it_is_and_when_each_effect_acts(written, words):
    assert text_of(vocabulary_of(content()), effects(written), "deck") == words
