"""What a seat knows, by where its samples put the cards."""

from tabletop.core.rng import Rng
from tests.language.games import PLAYING_CARDS, Game

EVENTS = PLAYING_CARDS + "events: [{name: Storm, count: 5}, {name: Calm, count: 5}]"
DEALT = "seats: 3\nsetup: {do: deal, amount: 2}\nturn: {name: Go, effects: [%s]}"


def guesses(game, player, phrase):
    view = game.view(player)
    found = (game(phrase, state=view.sample(Rng(seed))[0]) for seed in range(120))
    return {frozenset(it) if isinstance(it, list) else it for it in found}


def test_a_second_deck_is_never_sampled_into_a_hand():
    game = Game(DEALT % "", EVENTS)
    assert guesses(game, 1, "count of storms in hands + count of calms in hands") == {0}
    assert len(guesses(game, 1, "top card of player 2's hand")) == 8


def test_a_peek_is_remembered_by_the_one_who_looked_and_follows_the_card():
    game = Game(
        DEALT % "{do: look, what: top card of deck}, {do: draw, to: player 2}", PLAYING_CARDS
    )
    top = game("top card of deck")
    game.play("Go")
    assert [game.parts.kind(it).name for it in game.view(1).public.question.shown] == [top]
    assert game.view(2).public.question.shown == ()
    game.play("0")
    assert guesses(game, 1, f"owner of {top}") == {2}
    assert guesses(game, 3, f"owner of {top}") == {1, 2, None}


def test_a_passed_card_is_known_to_the_giver_until_another_leaves_that_hand_unseen():
    game = Game(
        DEALT % "{do: put, what: a card in my hand, into: the next player's hand}", PLAYING_CARDS
    )
    given = game.play("Go").moves[0]
    assert guesses(game.play(given), 1, f"owner of {given}") == {2}
    game.play("Go")
    assert guesses(game.play(game.moves[0]), 1, f"owner of {given}") >= {2, 3}


def test_discards_that_are_shuffled_back_are_not_sampled_into_a_hand():
    steps = "{do: draw, into: discards, amount: 4}, {do: put, from: discards, into: deck}"
    steps += ", {do: shuffle}"
    game = Game(DEALT % steps, PLAYING_CARDS).play("Go")
    assert len(guesses(game, 1, "all in deck")) == 1
    assert len(guesses(game, 1, "top card of deck")) == 4


def test_playing_one_of_two_copies_does_not_tell_which_it_was():
    def after(which):
        game = Game(
            f"""
            setup: {{do: draw, to: player 2}}
            turn:
              - name: Give
                effects: [{{do: draw}}, {{do: put, from: my hand, into: rival's hand}}]
              - name: Play
                effects: {{do: put, what: {which} guard in my hand, into: discards}}
            """,
            "deck: [{name: Guard, count: 3}]",
        )
        return [len(pool) for pool in game.play("Give", "Play").view(1).pools]

    assert after("first") == after("last") == [2]


def test_a_step_that_reads_a_secret_moves_the_generator_on():
    for condition, reveals in (("I have a heart", False), ("rivals' hands have a heart", True)):
        game = Game(DEALT % f"{{do: reverse, when: {condition}}}", PLAYING_CARDS)
        before = game.hidden.rng.state
        assert (game.play("Go").hidden.rng.state != before) == reveals
