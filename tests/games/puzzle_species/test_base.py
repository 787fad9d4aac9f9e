import pytest

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DECLINE,
    DISCARDS,
    DRAW,
    END_TURN,
    Attack,
    Play,
)
from tests.games.puzzle_species.positions import Game, card, content, effect, seat

BRUTE = card("Brute", ">", 0, 2)
CUTE = card("Cute", "<", 0, 0, 5)


def test_z1_a_card_with_two_openings_fits_on_either():
    assert set(Game(seat("LR L R T")).moves) == {"play L + R", "play L + LR", "play R + LR", "draw"}


def test_z2_right_fits_left_and_bottom_fits_top_and_cards_are_never_turned():
    game = Game(seat("L R T B R"))
    assert set(game.moves) == {"play L + R", "play T + B", "draw"}
    assert "do not fit" in game.why_not(Play((game.kind("R"), game.kind("T"))))


def test_z2_openings_must_have_the_same_shape():
    assert set(Game(seat("L Box"), cards=[card("Box", ">", shape="square")]).moves) == {"draw"}


@pytest.mark.parametrize(("pair", "step"), [("L + R", (1, 0)), ("T + B", (0, 1))])
def test_z2_the_tab_lies_left_of_its_socket_or_above_it(pair, step):
    game = Game(seat("L R T B")).play(f"play {pair}")
    tab, socket = game.public.combos[0][0].cards
    assert game.names([socket.card, tab.card]) == pair.split(" + ")
    assert (socket.x - tab.x, socket.y - tab.y) == step


def test_z2_a_card_pairs_with_its_twin_but_not_with_itself():
    assert "play LR + LR" in Game(seat("LR LR")).moves
    assert set(Game(seat("LR")).moves) == {"draw"}


def test_z3_other_stats_count_only_through_effects():
    assert Game(cards=[card("Cell", ">", 0, 0, 0, 9)]).totals("Cell", "L") == (1, 1, 1)


def test_z4_a_combo_sums_its_cards():
    assert Game(cards=[BRUTE, CUTE]).totals("Brute", "Cute", "L") == (1, 3, 6)


def test_z4_house_rule_counts_only_stats_that_every_card_has():
    assert Game(cards=[BRUTE], shared_stats_only=True).totals("Brute", "L") == (0, 3, 0)


def dealt(seed, first=None):
    rng = Rng.seeded(seed)
    return PuzzleSpecies(LISTING).rules(content(hand_size=5), Setup(4, first=first)).start(rng)


def test_z7_everyone_is_dealt_a_hand_and_a_random_seat_begins_unless_one_is_chosen():
    public = dealt(1)
    assert list(map(len, public.hands)) == [5] * 4
    assert public.deck == len(public.places[DECK]) == 280
    assert {dealt(seed).seat for seed in range(30)} == {0, 1, 2, 3}
    assert {dealt(seed, first=2).seat for seed in range(5)} == {2}


def test_z8_drawing_takes_two_cards_and_ends_the_turn_with_no_hand_limit():
    game = Game(seat("L " * 25)).play("draw")
    assert (len(game.public.hands[0]), game.public.seat) == (27, 1)


def test_z8_playing_draws_nothing_and_ignores_a_spare_opening():
    game = Game(seat("L LR T")).play("play L + LR")
    assert game.names(game.public.hands[0]) == ["T"]
    assert game.public.combos[0][0].finished
    assert game.public.seat == 1


def test_z9_equal_strength_fails_so_the_attack_is_skipped():
    game = Game(seat("L R"), seat("", "R+L")).play("play L + R")
    assert game.public.seat == 1
    assert "no_target" in game.events


def attacking(**more):
    others = seat("", "R+Cute", "B/T", "R+Wall")
    cards = [BRUTE, CUTE, card("Wall", "<", 2)]
    return Game(seat("L Brute", "R+L", pile="B"), others, cards=cards, **more).play(
        "play L + Brute"
    )


def test_z9_the_attacker_picks_among_the_weaker_combos_of_other_seats():
    game = attacking()
    assert set(game.moves) == {
        *("attack combo 2, keep R", "attack combo 2, keep Cute"),
        *("attack combo 3, keep B", "attack combo 3, keep T", "decline"),
    }
    assert "3 must be more than its health of 3" in game.why_not(Attack(4, game.kind("R")))
    assert "another player" in game.why_not(Attack(1, game.kind("R")))
    assert "First attack" in game.why_not(DRAW)


def test_z9_one_card_goes_on_top_of_the_pile_and_the_rest_is_discarded():
    game = attacking().play("attack combo 2, keep Cute")
    assert game.names(game.public.piles[0]) == ["B", "Cute"]
    assert game.names(game.public.discards) == ["R"]
    assert [[combo.number for combo in combos] for combos in game.public.combos] == [[1, 5], [3, 4]]


def test_z9_the_attack_may_be_declined():
    game = attacking().play("decline")
    assert (game.public.seat, len(game.public.combos[1])) == (1, 3)


def test_z10_a_full_pile_ends_the_game():
    assert attacking(pile_limit=3).play("attack combo 3, keep T").outcome is None
    assert attacking(pile_limit=2).play("attack combo 3, keep T").outcome.reason == "pile"


@pytest.mark.parametrize(("size", "ending"), [(1, "deck"), (2, "deck"), (3, None)])
def test_z10_the_game_ends_when_the_deck_runs_out(size, ending):
    game = Game(deck_size=size).play("draw")
    assert (game.outcome and game.outcome.reason, len(game.public.hands[0])) == (
        ending,
        min(size, 2),
    )


@pytest.mark.parametrize(
    ("pile", "score"),
    [("R Cute", 6), ("Cute R", 6), ("R R", 0), ("Cute", 0), ("T R Cute", 0), ("T B R Cute L", 8)],
)
def test_z11_pairs_from_the_top_score_their_cuteness(pile, score):
    assert Game(seat(pile=pile), cards=[CUTE]).score() == score


def test_z11_a_pair_has_its_effects_and_its_pairing_restrictions():
    cards = [
        card("Fan", ">", effects=[effect("multiply", "buddies", "cuteness", amount=3)]),
        card("Picky", ">", 0, 0, 4, needs_buddy="blue"),
        card("Proud", ">", 0, 0, 4, refuses_buddy="red"),
    ]
    scores = [Game(seat(pile=f"L {each['name']}"), cards=cards).score() for each in cards]
    assert scores == [3, 0, 0]


@pytest.mark.parametrize(
    ("other", "winners"), [("R L", (0, 1)), ("R L T", (1,)), ("R R R R", (0,)), ("R Cute", (1,))]
)
def test_z11_the_highest_score_wins_then_the_larger_pile(other, winners):
    game = Game(seat(pile="L R"), seat(pile=other), cards=[CUTE], deck_size=2).play("draw")
    assert game.outcome.winners == winners


def test_house_rule_pairs_from_the_bottom():
    assert Game(seat(pile="T R Cute"), cards=[CUTE], pairs_from_bottom=True).score() == 6


def test_house_rule_loose_pairs_need_only_a_tab_and_a_socket():
    assert Game(seat(pile="R T"), loose_pairs=True).score() == 2
    assert Game(seat(pile="R B"), loose_pairs=True).score() == 0


def test_house_rule_a_full_hand_draws_only_if_it_cannot_play():
    assert "must play" in Game(seat("L R T"), full_hand=3).why_not(DRAW)
    assert "draw" in Game(seat("L R"), full_hand=3).moves
    assert "draw" in Game(seat("L L T"), full_hand=3).moves


def test_z9_must_attack_leaves_no_way_to_decline():
    game = attacking(must_attack=True)
    assert len(game.moves) == 4
    assert "must attack" in game.why_not(DECLINE)
    assert Game(seat("L R"), must_attack=True).play("play L + R").public.seat == 1


def test_house_rule_last_rounds_give_everyone_more_turns_in_which_they_play_or_pass():
    game = Game(seat("L R"), seat("L R T"), seat(), deck_size=2, last_rounds=2, full_hand=3)
    assert "Play or draw" in game.why_not(END_TURN)
    assert set(game.play("draw").moves) == {"play L + R"}
    assert "must play" in game.why_not(END_TURN)
    assert "deck is empty" in game.play("play L + R").why_not(DRAW)
    game.rules.handling.put_all(game.public, game.rng, game.rules.hands[0], DISCARDS)
    assert game.play(*["end turn"] * 4).outcome is None
    assert (game.public.seat, game.play("end turn").outcome.reason) == (0, "deck")
