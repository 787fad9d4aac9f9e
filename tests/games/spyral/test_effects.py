import pytest

from tabletop.core.effects.programs import CHAIN_LIMIT
from tabletop.core.effects.sentences import text_of
from tabletop.core.rng import Rng
from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.vocabulary import vocabulary_of
from tests.games.spyral.positions import DECK, Scene, card, content, effects, scene

APART = "..... ..... ..>.. ..... ....U"
EAST, WEST = "{do: move, direction: east}", "{do: move, direction: west}"


@pytest.mark.parametrize(
    ("text", "move", "end"),
    [
        ("{do: turn, direction: left}", "new", ("C3", "up", 2)),
        ("{do: turn, direction: around}", "new", ("C3", "left", 2)),
        ("{do: turn}", "new to face down", ("C3", "down", 2)),
        ("{do: move, direction: forward-left}", "new", ("D2", "right", 2)),
        ("{do: move, direction: southwest, distance: 2}", "new", ("A5", "right", 2)),
        ("{do: move, direction: north}", "new", ("C2", "up", 2)),
        ("{do: move, direction: any, amount: 2}", "new to face left", ("A3", "left", 2)),
        ("{do: move, per: life}", "new", ("E3", "right", 2)),
        ("{do: move, distance: 2}, {do: move, direction: left}", "new", ("E2", "up", 2)),
        ("{do: heal, amount: 5}", "new", ("C3", "right", 3)),
        ("{do: heal, amount: -1}", "new", ("C3", "right", 1)),
        ("{do: heal, when: {stat: life, under: 2}}", "new", ("C3", "right", 2)),
        ("{do: hurt, to: both, amount: 2}", "new", None),
        ("{do: swap}", "new", ("E5", "right", 2)),
        ("{do: teleport}", "new at A2", ("A2", "right", 2)),
        ("{do: teleport, to: start}", "new at B6", ("B6", "right", 2)),
    ],
)
def test_each_action_does_what_it_says(text, move, end):
    assert scene(APART, new=text, lives=(2, 3)).play(move).spy(0) == end


@pytest.mark.parametrize("level", ["random_move", "easy_move"])
def test_a_card_plays_the_same_games_whichever_way_it_is_written(level):
    def game(deck):
        played, rng = Scene(content(deck=deck)), Rng(1)
        while played.public.winner is None and len(played.events) < 400:
            moves = played.rules.moves(played.public)
            move = getattr(played.brain, level)(played.public, moves, rng)
            played.rules.apply(played.public, played.rng, move, played.events.append)
        return played.events

    longhand = tuple(kind.longhand() for kind in DECK)
    assert not any(kind.does for kind in longhand)
    assert game(longhand) == game(DECK)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"does": "swap"}, "{do: swap}"),
        ({"does": "turn", "direction": "left"}, "{do: turn, direction: left}"),
        (
            {"does": "move", "direction": "back-left"},
            "{do: move, direction: back left, distance: 1}",
        ),
    ],
)
def test_does_is_short_for_any_one_effect(keys, text):
    assert CardKind(name="new", **keys).longhand().effects == effects(text)


def test_a_diagonal_step_pushes_and_slips_between_lasers():
    game = scene(
        "..U.. .^...", new="{do: move, direction: forward-right}", lasers=["B1-B2", "B2-C2"]
    )
    game.play("new")
    assert (game.spy(0), game.spy(1)) == (("C1", "up", 3), ("D4", "up", 2))


def test_a_big_mine_deals_two_and_can_be_cleared_in_one_go():
    big = "{do: lay, trap: mine, amount: 2}"
    assert scene(">...U", new=big).play("new at B1", "forward 1").spy(0)[2] == 1
    game = scene(">...U", new="{do: clear}", mines=["C1", "C1"], lasers=["A2-B2"])
    assert game.targets("new") == {"C1", "A2-B2"}
    assert game.play("new at C1").public.mine_stacks == {}


def test_a_card_with_no_target_is_still_played_and_its_other_effects_act():
    game = scene(">...U", new="{do: clear}, {do: move}").play("new")
    assert game.spy(0)[0] == "B1"


def test_a_later_question_waits_for_an_answer_before_the_turn_goes_on():
    game = scene(">...U", new="{do: move}, {do: lay}, {do: move, direction: back}").play("new")
    assert (game.spy(0)[0], len(game.hand)) == ("B1", 4)
    assert game.play("choose A1").spy(0) == ("A1", "left", 2)
    assert (game.public.seat, len(game.hands[0])) == (1, 5)


def test_a_wall_stops_a_walk_which_then_counts_as_a_landing():
    game = scene(">*#.U").play("forward 3")
    assert game.spy(0) == ("B1", "right", 2)
    assert "Coral’s spy was stopped by a Wall." in game.log


def test_a_spy_with_a_wall_behind_it_cannot_be_pushed():
    game = scene(">U#..", carrier=1).play("forward 1")
    assert (game.spy(0)[0], game.spy(1), game.public.carrier) == ("A1", ("B1", "up", 3), 1)


def test_no_trap_goes_on_a_wall():
    game = scene(">#..U")
    assert "B1" not in game.targets("mine")
    assert not any("B1" in edge for edge in game.targets("laser"))


def test_belts_carry_a_spy_who_lands_and_not_one_who_passes():
    assert scene(">ee..U", spaces={"e": EAST}).play("forward 1").spy(0)[0] == "D1"
    assert scene(">w...U", spaces={"w": WEST}).play("forward 2").spy(0)[0] == "C1"


def test_a_pushed_spy_sets_off_its_space_after_the_pusher_has_stepped():
    game = scene(".>Uw..", spaces={"w": WEST}).play("forward 3")
    assert (game.spy(0), game.spy(1)) == (("B1", "left", 2), ("C1", "left", 2))


def test_belts_in_a_ring_stop_at_the_limit():
    game = scene(">ew..U", spaces={"e": EAST, "w": WEST}).play("forward 1")
    assert game.kinds.count("step") == CHAIN_LIMIT + 1
    assert "chain_stopped" in game.kinds


@pytest.mark.parametrize(
    ("trigger", "lives"), [("land", (2, 3)), ("pass", (3, 2)), ("enter", (2, 2))]
)
def test_a_space_acts_on_landing_on_passing_or_on_both(trigger, lives):
    spaces = {"x": f"{{do: hurt, trigger: {trigger}}}"}
    after = [scene(">x..U", spaces=spaces).play(it).spy(0)[2] for it in ("forward 1", "forward 2")]
    assert tuple(after) == lives


def test_teleport_spaces_lead_to_each_other_and_do_not_send_a_spy_back():
    game = scene(">o.o.U", spaces={"o": "{do: teleport}"}, carrier=0).play("forward 1")
    assert (game.spy(0)[0], game.suitcase) == ("D1", "D1")


def test_a_swap_can_bring_the_suitcase_home_and_then_nothing_more_acts():
    game = scene(">S..U", new="{do: swap}, {do: hurt, amount: 3}", carrier=0)
    game.rules.place_spy(game.public, 1, game.rules.board.starts[0])
    assert (game.play("new").public.winner, game.spy(0)[2]) == (0, 3)


def test_a_dropped_suitcase_stays_behind():
    game = scene(">...U", new="{do: drop, to: rival}", carrier=1).play("new", "rival left 1")
    assert (game.public.carrier, game.suitcase) == (None, "E1")


def test_shields_stop_damage_one_each():
    game = scene(">*..U", new="{do: shield}", mines=["B1"]).play("new", "forward 1")
    assert (game.spy(0)[2], game.public.shields(0), game.public.shields(1)) == (2, 0, 0)
    assert game.log[-2:] == [
        "Coral’s spy set off 2 mines: −1 life.",
        "Coral’s spy was shielded from 1 damage.",
    ]


def test_a_shield_with_turns_stops_all_damage_until_they_are_over():
    game = scene(APART, new="{do: shield, turns: 1}", mines=["D3"] * 3).play("new", "forward 1")
    game.play("back 1", "back 1", "back 1")
    assert (game.spy(0)[2], game.public.is_safe(0)) == (3, True)
    assert not game.play("back 1").public.is_safe(0)


def test_a_card_can_act_at_the_start_of_later_turns():
    game = scene(APART, new="{do: heal, trigger: turn_start, turns: 2}", life=9).play("new")
    lives = []
    for _ in range(3):
        lives.append(game.play(*["back 1"] * 4).spy(0)[2])
    assert (lives, game.public.lasting) == ([4, 5, 5], ())


def test_a_turn_whose_start_knocks_the_spy_out_ends_at_once():
    game = scene(">x... ..... ....U", spaces={"x": "{do: hurt, amount: 3, trigger: turn_start}"})
    game.play("forward 1", "mine at A1", "back 1", "back 1")
    assert (game.spy(0), game.rules.side(game.public.seat)) == (None, 1)


def test_the_other_team_answers_for_its_own_spy():
    game = scene(">Ux..", spaces={"x": "{do: heal, may: yes}"}).play("forward 1")
    assert (game.rules.to_act(game.public), list(game.legal())) == (2, ["accept", "decline"])
    assert (game.play("accept").spy(1)[2], game.rules.to_act(game.public)) == (3, 1)


def test_extra_cards_are_kept_and_discarded_ones_are_not_replaced():
    game = scene(APART, new="{do: draw, amount: 2}, {do: discard, to: rival, amount: 9}")
    assert [len(hand) for hand in game.play("new").hands] == [7, 5, 1, 5]
    game.play("back 1", "back 1")
    assert len(game.hands[2]) == 1


def test_a_player_picks_their_own_discard():
    game = scene(APART, new="{do: discard}", hand=["new", "mine", "laser"], hand_size=3).play("new")
    assert list(game.legal()) == ["choose mine", "choose laser"]
    assert "Ada discarded laser." in game.play("choose laser").log


def test_draws_never_leave_a_seat_without_a_card():
    game = Scene(content(deck=(card("{do: draw, to: rival, amount: 9}", count=6),), hand_size=1))
    for _ in range(12):
        assert all(game.play("new").hands)


@pytest.mark.parametrize(
    ("text", "holder", "words"),
    [
        ("{do: move, distance: 2}", "deck", "Move your spy 2 spaces forward."),
        (EAST, "space", "When a spy lands here, turn that spy east and move it 1 space."),
        (
            "{do: heal, amount: 2, when: {stat: life, under: 2}}",
            "deck",
            "If your spy’s life is under 2, give your spy back 2 life.",
        ),
        (
            "{do: hurt, to: rival, trigger: turn_start, turns: 2}, {do: draw, trigger: turn_start}",
            "deck",
            "At the start of each of your next 2 turns, take 1 life from the other spy. "
            "At the start of your next turn, draw an extra card.",
        ),
    ],
)
def test_the_text_follows_from_the_effects(text, holder, words):
    assert text_of(vocabulary_of(content()), effects(text), holder) == words
