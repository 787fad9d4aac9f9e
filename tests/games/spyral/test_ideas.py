"""Each idea of the cookbook that uses shared words does what it says."""

from dataclasses import replace

import pytest

from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.table import Player, Stage
from tabletop.games.spyral.rules.position import Position
from tabletop.play.match import Match
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.games.spyral.positions import Scene, content, scene
from tests.support import shipped

IDEAS = {idea.title: idea for idea in ideas_for("spyral")}
APART = ">...... ....... ......U"
STAGE = Stage(Box(0, 56, 1280, 664))
A_ROUND = ["back 1"] * 4
CANCEL = "Cancel a rival’s card"
PLAIN = ["left 1", "left 2", "left 3", "right 1", "right 2"]


def trying(title, drawing=APART, **more):
    return scene(drawing, adding=IDEAS[title], **more)


def test_a_cancelled_card_does_nothing_and_both_cards_are_replaced():
    game = trying(CANCEL, rivals_hand=["Intercept"]).play("forward 2")
    assert (game.rules.to_act(game.public), game.spy(0)[0]) == (2, "A1")
    game.play("choose Intercept")
    assert (game.spy(0)[0], game.rules.to_act(game.public)) == ("A1", 1)
    assert game.log == ["Ada played forward 2.", "Cy played Intercept.", "The card was cancelled."]
    assert [len(hand) for hand in game.hands] == [5] * 4


def test_a_card_that_neither_rival_answers_acts_with_its_target():
    game = trying(CANCEL, rivals_hand=["Intercept"]).play("mine at B1", "decline")
    assert (game.rules.to_act(game.public), game.public.mine_stacks) == (3, {})
    assert game.play("decline").public.mine_stacks == {1: 1}
    assert game.log == ["Ada played mine.", "It is aimed at B1.", "The mine went on B1."]


def test_being_asked_for_a_reaction_tells_the_table_nothing():
    def seen(rivals_hand):
        game = trying(CANCEL, hand=PLAIN, rivals_hand=rivals_hand).play("left 1")
        view = game.rules.view(game.public, None)
        return list(game.legal()), (
            view.public,
            game.table.layout(view, STAGE),
            game.events[0].kind,
        )

    (with_one, table), (without, same) = seen(["Intercept", *PLAIN[1:]]), seen(PLAIN)
    assert (with_one, without) == (["choose Intercept", "decline"], ["decline"])
    assert (table[0].stack, table[1].prompt) == (same[0].stack, same[1].prompt)
    assert [it.key for it in table[1].items if "card" not in it.key] == [
        it.key for it in same[1].items if "card" not in it.key
    ]


def test_the_curtain_falls_for_each_rival_whatever_they_hold():
    edition = shipped("spyral")
    edition = replace(edition, content=with_idea(content(), IDEAS[CANCEL]))
    players = [Player(name) for name in ("Ada", "Bo", "Cy", "Di")]
    match = Match(edition, Setup(4), players, 1, position=Position(hands=(tuple(PLAIN),) * 4))
    for move, seat in (("left 1", 2), ("decline", 3), ("decline", 1)):
        match.lift_curtain()
        match.play(match.move_named(move))
        assert (match.to_act, match.curtained, match.viewer) == (seat, True, None)


def test_nobody_is_asked_once_every_reaction_lies_face_up():
    made_of = with_idea(content(), IDEAS[CANCEL])
    game = Scene(made_of, Position(discards=("Intercept",) * 3)).play("left 1")
    assert game.rules.to_act(game.public) == 1


def test_a_preview_shows_a_card_as_it_acts_if_nobody_answers():
    game = trying(CANCEL)
    move = game.move("forward 2")
    assert game.table.preview(game.view, STAGE, move).text == "Coral goes to C1."


@pytest.mark.parametrize(
    ("card", "answer"), [("forward 2", "choose Intercept"), ("mine", "decline")]
)
def test_a_bot_cancels_a_winning_card_and_saves_its_reaction_otherwise(card, answer):
    game = trying(CANCEL, ">.S.... ....... ......U", carrier=0, rivals_hand=["Intercept"])
    game.play(card if card != "mine" else "mine at G1")
    move = game.brain.easy_move(game.public, list(game.legal().values()), Rng(1))
    assert game.rules.notation(move) == answer


def test_move_or_lay_a_mine():
    assert trying("Move or lay a mine").play("Field Kit", "option 1").spy(0)[0] == "C1"
    game = trying("Move or lay a mine").play("Field Kit", "option 2", "choose B1")
    assert (game.spy(0)[0], game.public.mine_stacks, game.public.seat) == ("A1", {1: 1}, 1)


def test_life_is_paid_before_the_sprint_and_past_a_shield():
    game = trying("Pay life to sprint", new="{do: shield}").play("new", "Sprint")
    assert (game.spy(0), game.public.shields(0)) == (("E1", "right", 2), 1)
    assert trying("Pay life to sprint", lives=(1, 3)).play("Sprint").spy(0) is None


@pytest.mark.parametrize(("carrier", "end"), [(None, "C1"), (0, "D1"), (1, "C1")])
def test_a_carrier_goes_further(carrier, end):
    assert trying("Faster with the suitcase", carrier=carrier).play("Getaway").spy(0)[0] == end


def test_a_whole_stack_is_blocked_and_the_next_hit_is_not():
    game = trying("Block a whole hit", mines=["B1"] * 3 + ["C1"]).play("Riot Shield", "forward 1")
    assert (game.spy(0)[2], game.public.hit_shields(0)) == (3, 0)
    assert game.play("back 1", "back 1", "forward 1").spy(0)[2] == 2


def test_the_guard_walks_each_round_hurts_those_beside_him_and_is_in_the_way():
    rows = ["...G...", *["......."] * 4, "..S.S.."]
    game = Scene(with_idea(content(rows), IDEAS["A guard on patrol"]))
    team = game.rules.side(game.public.seat)
    game.rules.place_spy(game.public, team, game.rules.board.named("B5"))
    assert game.piece("guard") == "A4"
    game.play("mine at B6", "mine at B6", "back 1", "back 1")
    assert (game.piece("guard"), game.spy(team)) == ("B4", ("B5", "up", 2))
    game.play("forward 2")
    assert game.spy(team)[0] == "B5" and game.log[-1].endswith("spy was stopped by a guard.")


def test_a_medkit_heals_once_and_is_then_floor():
    game = trying("A medkit that is used up", ">M....U", lives=(1, 3), life=5)
    before = game.table.layout(game.view, STAGE).items
    game.play("forward 1", "back 1", "back 1", "back 1", "back 1")
    assert game.spy(0) == ("B1", "right", 3)
    after = game.table.layout(game.view, STAGE).items
    assert ["place:1" in {it.key for it in items} for items in (before, after)] == [True, False]
    unhurt = trying("A medkit that is used up", ">M....U").play("forward 1")
    assert "space_changed" not in unhurt.kinds


def test_the_second_knock_out_wins():
    game = trying("Win by knock-outs", new="{do: hurt, to: rival, amount: 3}").play("new")
    game.play(*["back 1"] * 3)
    game.play(next(iter(game.legal())), "back 1", "back 1")
    assert game.rules.outcome(game.public) is None
    assert game.rules.outcome(game.play("new").public).winners == (0, 1)


def test_the_die_says_how_far():
    game = trying("Roll and move").play("Dash")
    [face] = next(event.faces for event in game.events if event.kind == "rolled")
    assert game.spy(0)[0] == "ABCDE"[face] + "1"


def test_a_heist_is_paid_for_and_ten_gold_win():
    game = trying("Earn and spend gold", hand=["Heist", "left 1"], hand_size=2)
    assert list(game.legal()) == ["left 1"]
    game.public.numbers[game.rules.parts.slots["gold"][0]] = 9
    game.play("Heist", "option 2")
    assert (game.counter("gold"), game.rules.outcome(game.public).winners) == (10, (0, 1))


def test_only_a_spy_who_pays_passes_the_toll_gate():
    game = trying("A toll gate", ">=.=..U").play("forward 3")
    assert (game.spy(0)[0], game.counter("coins")) == ("C1", 0)
    assert game.log[-1] == "Coral’s spy could not enter a Toll Gate."
    assert game.play("forward 2").spy(0)[0] == "E1"


def test_one_event_acts_in_each_round():
    game = Scene(with_idea(content(life=20), IDEAS["An event each round"]))
    while game.public.turn < 7:
        game.play(next(iter(game.legal())))
    assert (game.kinds.count("triggered"), len(game.cards_in("events"))) == (3, 6)


def test_an_order_is_secret_and_wins_only_for_its_holder():
    game = Scene(with_idea(content(life=20), IDEAS["A secret objective"]))
    assert [len(game.cards_in("dossier", seat)) for seat in range(4)] == [1] * 4
    view = game.rules.view(game.public, 0)
    assert set(game.cards_in("dossier", 1)) <= set(view.unseen["orders"])
    seat = game.public.seat
    [order] = game.names_in("dossier", seat)
    name, holder = ("steps taken", seat) if order == "Courier" else ("hits taken", 3 - seat)
    game.public.numbers[game.rules.parts.slots[name][holder]] = 25
    assert seat in game.rules.outcome(game.play("left 1").public).winners


def test_one_of_the_top_three_is_kept_and_only_its_player_has_seen_them():
    game = trying("Look at three, keep one").play("Recon")
    top = game.cards_in("deck")[-3:]
    assert set(top) <= game.view.known_cards()
    assert not game.rules.view(game.public, 1).known_cards()
    kept = game.public.question.options[0]
    game.play(next(iter(game.legal())))
    assert kept in top and kept in game.hands[0] and len(game.hands[0]) == 6


def test_a_card_comes_back_from_the_discards():
    game = trying("Take from the discards").play("left 3", "Salvage")
    assert (game.names_in("discards"), len(game.hands[1])) == (["Salvage"], 6)


@pytest.mark.parametrize("card", ["Overtime", "Red Tape"])
def test_the_team_has_two_turns_in_a_row(card):
    game = trying("Another turn, or one less").play(card, "back 1", *A_ROUND)
    assert game.players == [0, 1, 1, 0, 2, 3]


def test_hands_are_swapped_with_the_rival_that_is_picked():
    game = trying("Swap hands").play("Switcheroo")
    mine, theirs = game.hands[0], game.hands[3]
    game.play(list(game.legal())[-1])
    assert (game.hands[0][:5], game.hands[3]) == (theirs, mine)


def test_only_the_first_seat_has_the_power():
    game = Scene(with_idea(content(life=20), IDEAS["A power for one seat"]))
    while game.public.turn < 9:
        game.play(next(iter(game.legal())))
    assert {event.seat for event in game.events if event.kind == "shield"} == {0}


@pytest.mark.parametrize(("drawing", "life"), [(">.U....", 1), (">..U...", 3)])
def test_a_bomb_counts_cards_in_the_hand(drawing, life):
    game = trying("A bomb", drawing, hand=["Bomb", "mine", "back 1", "left 1"], hand_size=4)
    assert game.play("Bomb").spy(1)[2] == life
