"""What a seat knows, by where its samples put the cards."""

from tabletop.core.rng import Rng
from tests.language.games import PLAYING_CARDS, Game, problems_of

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
        before = game.rng.state
        assert (game.play("Go").rng.state != before) == reveals


def test_a_step_under_way_does_not_tell_which_hidden_card_was_picked():
    def seen(index):
        game = Game(
            """
            setup: {do: deal, amount: 2}
            turn:
              - {name: Look, effects: {do: look, what: rival's hand}}
              - {name: Hide, pick: {card: my hand}, effects: {do: reverse, may: yes}}
            """,
            PLAYING_CARDS,
        ).play("Look", "0")
        return game.play(game.moves[index]).view(1)

    assert seen(1) == seen(2)


def test_a_view_does_not_hold_what_steps_remember_of_a_hidden_card():
    def remembered(phrase, player):
        steps = f"{{do: remember, as: clue, value: rank of {phrase}}}, {{do: reverse, may: yes}}"
        game = Game(DEALT % steps, PLAYING_CARDS).play("Go")
        return game.view(player).public.question.frame.values[1]

    assert remembered("top card of deck", 1) == remembered("top card of my hand", 2) == 0
    assert remembered("top card of my hand", 1) >= 2


def test_a_counter_forgets_a_card_that_goes_out_of_sight():
    steps = "{do: draw, into: discards}, {do: set, stat: latest, value: top card of discards}"
    hide = "{name: Hide, effects: {do: put, from: discards, into: deck}}"
    rules = "counters: {latest: {of: table, holds: card}}\n"
    rules += f"turn: [{{name: Go, effects: [{steps}]}}, {hide}]"
    game = Game(rules, PLAYING_CARDS)
    assert game.play("Go")("latest") is not None
    assert game.play("Hide")("latest") is None


def test_a_guard_cannot_read_a_hidden_card_through_a_counter():
    def problems(condition):
        rules = f"""
        counters: {{latest: {{of: table, holds: card}}}}
        setup: {{do: set, stat: latest, value: top card of deck}}
        turn: {{name: Go, pick: {{card: my hand, where: {condition}}}}}
        end: {{when: round is 9, winner: me}}
        """
        return [it.message for it in problems_of(rules, PLAYING_CARDS)]

    assert "cannot see" in problems("latest is a heart")[0]
    assert not problems("it is the latest")


def test_the_order_of_a_hand_stays_its_owners_secret_when_it_is_laid_face_down():
    steps = "{do: look, what: player 2's hand}, {do: put, from: player 2's hand, into: deck}"
    game = Game(DEALT % steps, PLAYING_CARDS).play("Go", "0")
    assert len(guesses(game, 1, "top 2 cards of deck")) == 1
    assert len(guesses(game, 1, "top card of deck")) == 2
    assert len(guesses(game, 2, "top card of deck")) == 1


def test_a_hand_of_copies_is_asked_to_discard_like_any_other():
    game = Game(DEALT % "{do: discard, to: player 2}", "deck: [{name: Guard, count: 9}]")
    assert game.play("Go").moves == ["Guard"]


def test_the_table_is_told_when_a_pick_shows_hidden_cards():
    game = Game(DEALT % "{do: pick, as: prize, from: top 2 cards of deck}", PLAYING_CARDS)
    shown = game.play("Go").events[-1]
    assert (type(shown).__name__, shown.things, shown.seats) == ("Shown", (-1, -1), (0,))


def test_an_answer_that_leads_to_reading_anothers_hand_moves_the_generator_on():
    for player, reveals in ((1, False), (2, True)):
        ask = f"{{do: reverse, may: yes, by: player {player}}}"
        game = Game(DEALT % f"{ask}, {{do: reverse, when: I have a heart}}", PLAYING_CARDS)
        before = game.play("Go").rng.state
        assert (game.play("0").rng.state != before) == reveals


def test_each_player_knows_the_hand_that_they_have_passed_on():
    game = Game(DEALT % "{do: pass}", PLAYING_CARDS)
    held = [frozenset(game("all in my hand", me=player)) for player in (1, 2, 3)]
    game.play("Go")
    after = [
        guesses(game, player, f"all in player {player % 3 + 1}'s hand") for player in (1, 2, 3)
    ]
    assert after == [{cards} for cards in held]


def test_what_is_remembered_of_my_cards_is_in_no_other_view():
    steps = "{do: pick, as: card, from: my hand}, {do: remember, as: one, value: rank of the card}"
    steps += (
        ", {do: remember, as: both, value: ranks in my hand}, {do: reverse, may: yes, by: player 2}"
    )
    game = Game(DEALT % steps, PLAYING_CARDS).play("Go")
    game.play(game.moves[0])
    assert game.view(2).public.question.frame.values[-2:] == (0, ())
    assert game.view(1).public.question.frame.values == game.state.question.frame.values
