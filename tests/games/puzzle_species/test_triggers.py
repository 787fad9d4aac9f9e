"""Effects that act at a moment, or on other combos."""

import pytest
from msgspec import structs

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.bot.brain import PuzzleBrain
from tabletop.games.puzzle_species.rules.state import DRAW, Attack
from tests.games.puzzle_species.positions import Game, card, effect, seat
from tests.support import shipped

OTHERS = [card("Blue", "<", 1, 1, colour="blue"), card("Brute", ">", 1, 9)]


def with_new(effects, *seats, **more):
    effects = effects if isinstance(effects, list) else [effects]
    return Game(*seats, cards=[card("New", ">", 1, 2, 1, effects=effects), *OTHERS], **more)


def test_a_card_draws_when_played_and_the_last_card_ends_the_game():
    game = with_new({"do": "draw", "amount": 3}, seat("L New")).play("play L + New")
    assert (game.hand_sizes, game.text("New")) == ([3, 0], "When you play me, draw 3 cards.")
    assert with_new({"do": "draw"}, seat("L New"), deck_size=1).play("play L + New").outcome


def test_a_stolen_card_changes_hands_and_is_not_named():
    game = with_new({"do": "steal", "amount": 2}, seat("L New"), seat("T"), seat("B"))
    game.play("play L + New")
    assert [game.names(hand) for hand in game.public.hands] == [["T"], [], ["B"]]
    [theft] = [event for event in game.told if event.kind == "steal"]
    assert structs.asdict(theft) == {"seat": 0, "victim": 1, "count": 1}


def test_a_card_stolen_from_a_pile_can_fill_the_thiefs():
    does = {"do": "steal", "from": "pile"}
    game = with_new(does, seat("L New", pile="R B"), seat(pile="T L"), pile_limit=3)
    assert game.play("play L + New").outcome.reason == "pile"
    assert [game.names(pile) for pile in game.public.piles] == [["B", "R", "T"], ["L"]]


def test_each_rival_picks_their_own_discards_before_the_next_effect_acts():
    does = [{"do": "discard", "to": "others", "amount": 2}, {"do": "draw", "to": "next"}]
    game = with_new(does, seat("L New T"), seat("L R T"), seat(), seat("B")).play("play L + New")
    assert (game.to_act, len(game.moves)) == (1, 3)
    assert game.play("discard L", "discard T").to_act == 3
    assert game.hand_sizes == [1, 1, 0, 1]
    assert game.play("discard B").hand_sizes == [1, 2, 0, 0]
    assert (game.public.seat, game.public.stack) == (1, ())


def test_a_player_picks_a_rival_or_declines():
    does = {"do": "steal", "to": "rival", "may": True}
    game = with_new(does, seat("L New"), seat("T"), seat(), seat("B")).play("play L + New")
    assert set(game.moves) == {"choose 1", "choose 3", "decline the effect"}
    assert "New is waiting" in game.why_not(DRAW)
    assert game.play("choose 3").hand_sizes == [1, 1, 0, 0]


def test_weakening_the_target_lets_an_attack_win_and_lasts_no_longer():
    does = effect("add", "target", "health", amount=-2, when={"colour": "blue"})
    theirs = seat("", "R+LR+LR+Blue", "R+LR+LR+L", "R+LR+LR+LR+Blue")
    game = with_new(does, seat("L New"), theirs).play("play L + New")
    assert {move.combo for move in game.moves.values() if isinstance(move, Attack)} == {1}
    assert "health of 3" in game.why_not(Attack(3, game.kind("R")))
    assert game.play("attack combo 1, keep R").defences[1] == [4, 5]
    assert game.text("New") == (
        "When I attack, if the other combo has a blue card, take 2 from the HEALTH of my target."
    )


@pytest.mark.parametrize(
    "does",
    [
        effect("add", "target", "strength", amount=-8),
        effect("add", "me", "health", amount=8, trigger="defend"),
        effect("add", "others", "strength", amount=-8),
        effect("add", "me", "health", amount=4, per="pile"),
    ],
)
def test_a_defender_can_fend_off_a_stronger_combo(does):
    game = with_new(does, seat("L Brute"), seat("", "New+L", pile="T T"))
    assert "no_target" in game.play("play L + Brute").events


def test_the_triggers_of_an_attack_act_in_order_and_for_their_own_side():
    does = [
        {"do": "draw", "trigger": trigger, "amount": amount}
        for trigger, amount in (("attack", 1), ("defend", 2), ("win", 3), ("beaten", 4))
    ]
    game = with_new(does, seat("L New"), seat("", "New+L"))
    game.play("play L + New", "attack combo 1, keep L")
    steps = [it for it in game.told if it.kind in ("extra_draw", "keep")]
    assert [(it.seat, getattr(it, "count", "keep")) for it in steps] == [
        *((0, 1), (1, 2), (0, "keep"), (0, 3), (1, 4))
    ]


def test_an_order_from_a_beaten_card_binds_the_attackers_next_turn():
    does = {"do": "order", "trigger": "beaten", "amount": 1}
    game = with_new(does, seat("L Brute T"), seat("", "New+L"))
    game.play("play L + Brute", "attack combo 1, keep L", "draw")
    assert set(game.moves) == {"play T", "draw"}


def test_a_lasting_change_marks_the_combos_that_are_there_and_runs_out():
    does = effect("add", "others", "health", amount=3, turns=1)
    game = with_new(does, seat("L New"), seat("B T", "R+L")).play("play L + New")
    assert game.defences == [[2], [5]]
    assert game.play("play T + B").defences == [[2], [2, 2]]
    assert game.public.marks == ()


def test_a_winner_grows_for_good_and_its_marks_go_with_it():
    does = effect("add", "me", "health", amount=2, trigger="win")
    game = with_new(does, seat("L New"), seat("L Brute", "R+L"))
    assert game.play("play L + New", "attack combo 1, keep R").defences == [[4], []]
    assert game.play("play L + Brute", "attack combo 2, keep L").public.marks == ()


def test_a_standing_change_of_other_combos_holds_while_its_card_is_on_the_table():
    does = effect("add", "next", "health", amount=-1)
    game = with_new(does, seat("L New"), seat("L Brute", "R+LR+LR+LR+L"), seat("", "R+LR+L"))
    assert game.play("play L + New").defences == [[2], [4], [3]]
    assert game.play("play L + Brute", "attack combo 3, keep L").defences == [[], [5, 2], [3]]


def test_a_change_at_scoring_counts_in_a_pile_and_not_on_the_table():
    does = effect("multiply", "buddies", "cuteness", amount=5, trigger="score")
    game = with_new(does, seat(pile="New L"), seat("", "New+LR"), giants=True)
    assert (game.score(0), game.score(1)) == (1 + 5, -2)


def test_an_order_that_a_theft_makes_impossible_lets_the_turn_end():
    does = {"do": "steal", "trigger": "defend"}
    mine = seat("L T B", "Brute", order=3)
    game = with_new(does, mine, seat("", "New+L"), giants=True)
    game.play("add L to combo 1 at 1,0", "attack combo 2, keep L")
    assert set(game.moves) == {"end turn"}


@pytest.mark.parametrize("expansions", [("dancers",), ("giants", "dancers")])
def test_a_card_plays_the_same_game_in_shorthand_and_written_out(expansions):
    edition = shipped("puzzle-species")
    cards = edition.content.cards
    written = structs.replace(cards, dancers=tuple(each.longhand() for each in cards.dancers))
    assert not any(each.order or each.aid or each.discard for each in written.dancers)
    games = []
    for content in (edition.content, structs.replace(edition.content, cards=written)):
        rules, dice, rng = (
            edition.game.rules(content, Setup(3, expansions)),
            Rng.seeded(4),
            Rng(1),
        )
        public, brain, events = rules.start(dice), PuzzleBrain(rules), []
        while not public.result:
            move = brain.easy_move(public, rules.moves(public), rng)
            rules.apply(public, dice, move, events.append)
        games.append((events, public))
    assert games[0] == games[1]
    assert {"order", "aid", "discard"} <= {event.kind for event in events}


def test_a_lasting_change_of_other_combos_reads_its_amount_from_the_buddies():
    does = [effect("add", "others", "health", buddies="total", of="energy", trigger="play")]
    cards = [card("New", ">", effects=does), card("Zap", "<", 1, 1, 1, 3)]
    game = Game(seat("New Zap"), seat("", "R + L"), cards=cards)
    assert game.play("play New + Zap").defences[1] == [5]
