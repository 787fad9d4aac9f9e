import pytest

from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules.state import END_TURN, Discard, Place, Play
from tests.games.puzzle_species.positions import Game, card, seat
from tests.support import shipped

CARDS = [
    card("Three", ">", order={"who": "others", "cards": 3}),
    card("One", ">", order={"who": "next", "cards": 1}),
    card("Cheer", ">", aid={"strength": 2, "colour": "blue", "within": "attacker"}),
    card("Drum", ">", aid={"strength": 3, "colour": "blue", "within": "my_combo"}),
    card("Blue", "<", 1, 1, colour="blue"),
    card("Needy", ">", needs_buddy="blue"),
    card("Proud", ">", refuses_buddy="blue"),
    card("Late", ">", not_first_turn=True),
    card("Toss", ">", 0, 5, discard=1),
]


def dancers(*seats, **more):
    return Game(*seats, cards=CARDS, **more)


def test_z17_an_order_binds_whom_it_names_for_one_turn_and_the_newest_holds():
    game = dancers(seat("L Three"), seat("One LR L"), seat(), seat())
    assert game.play("play L + Three").public.orders == [0, 3, 3, 3]
    assert game.play("play L + LR + One", "decline").public.orders == [0, 0, 1, 3]
    assert game.play("draw").public.orders == [0, 0, 0, 3]


def test_z17_three_means_one_combo_of_three_joined_cards_or_a_draw():
    game = dancers(seat("L R LR T LB", order=3))
    assert set(game.moves) == {
        *("play L + R + LR", "play R + T + LB", "play R + LR + LB", "play T + LR + LB", "draw")
    }
    assert "3 joined cards" in game.why_not(Play((game.kind("L"), game.kind("R"))))


def test_z17_one_means_a_single_card_that_counts_as_a_combo():
    game = dancers(seat("L R Needy", order=1), seat("", "Cheer"))
    assert set(game.moves) == {"play L", "play R", "draw"}
    assert "attack combo 1, keep Cheer" in game.play("play L").moves


def test_z17_with_giants_the_number_is_exact():
    game = dancers(seat("L R T B", order=3), giants=True).play("start L", "start T")
    assert "exactly 3" in game.why_not(END_TURN)
    assert game.play("start B").public.seat == 1


def test_z17_with_giants_only_what_lets_the_turn_be_completed_is_offered():
    assert set(dancers(seat("L R", order=3), giants=True).moves) == {"draw"}
    game = dancers(seat("L T Toss", order=3), giants=True)
    assert "too few cards" in game.why_not(Place(game.kind("Toss")))
    assert game.play("start L", "start T", "start Toss").public.seat == 1

    game = dancers(seat("L T Toss Late", order=3), giants=True, first_turn=True)
    assert set(game.play("start Toss").moves) == {"discard Late"}
    assert "too few cards" in game.why_not(Discard(game.kind("L")))


def test_z17_with_giants_an_ordered_turn_never_gets_stuck():
    rng, names = Rng(3), ["L", "R", "LR", "Toss", "Toss", "Late", "Needy"]
    completed = 0
    for _ in range(150):
        hand = " ".join(rng.choice(names) for _ in range(3 + rng.below(3)))
        game = dancers(seat(hand, order=3), giants=True, first_turn=True)
        while game.public.seat == 0:
            game.play(rng.choice(list(game.moves)))
        assert game.events.count("play") == (0 if "draw" in game.events else 3)
        completed += "draw" not in game.events
    assert completed > 40


@pytest.mark.parametrize(
    ("helpers", "pair", "power"),
    [
        ("Cheer+L", "R + Blue", 4),
        ("Cheer+Blue", "L + R", 2),
        ("Drum+Blue", "L + R", 5),
        ("Drum+L", "R + Blue", 2),
        ("R+L", "Cheer + Blue", 1),
    ],
)
def test_z18_a_helper_aids_another_combo_if_its_colour_is_there(helpers, pair, power):
    game = dancers(seat("L R Blue Cheer", helpers), seat("", "Late")).play(f"play {pair}")
    assert game.power == power


def test_z18_another_seats_helper_gives_no_aid():
    game = dancers(seat("R Blue"), seat("", "Cheer+L")).play("play R + Blue")
    assert game.power == 2


def test_z19_a_card_must_or_must_not_have_a_buddy_of_a_colour():
    game = dancers(seat("L Blue Needy Proud"))
    assert set(game.moves) == {"play Blue + Needy", "play L + Proud", "draw"}
    assert game.why_not(Play((game.kind("L"), game.kind("Needy")))) == "Needy needs a blue buddy."


def test_z19_must_holds_at_the_finish_and_must_not_at_every_moment():
    game = dancers(seat("L LR Blue", "Needy"), giants=True)
    assert {"add LR to combo 1 at 1,0", "add Blue to combo 1 at 1,0"} <= set(game.moves)
    assert "needs a blue" in game.why_not(Place(game.kind("L"), 1, 1, 0))
    wide = card("Wide", "<>", colour="blue")
    game = Game(seat("Wide", "Proud"), cards=[*CARDS, wide], giants=True)
    assert "takes no blue" in game.why_not(Place(game.kind("Wide"), 1, 1, 0))


def test_z20_a_card_that_cannot_be_played_in_a_seats_first_turn():
    game = dancers(seat("L Late"), seat("L Late"), first_turn=True)
    for _ in range(2):
        assert "first turn" in game.why_not(Play((game.kind("L"), game.kind("Late"))))
        game.play("draw")
    assert "play L + Late" in game.moves


def test_z20_the_player_picks_the_discard_before_the_attack():
    game = dancers(seat("L Toss T B"), seat("", "R+L")).play("play L + Toss")
    assert set(game.moves) == {"discard T", "discard B"}
    assert "decline" in game.play("discard B").moves
    assert game.names(game.hand) == ["T"]


def test_z20_with_an_empty_hand_nothing_is_discarded():
    assert "decline" in dancers(seat("L Toss"), seat("", "R+L")).play("play L + Toss").moves


def test_each_of_the_authors_dancers_is_a_shipped_card():
    cards = shipped("puzzle-species").content.cards.dancers
    assert {creature.order.cards for creature in cards if creature.order} == {1, 3}
    assert any(creature.needs_buddy == "red" for creature in cards)
    for feature in ("aid", "refuses_buddy", "not_first_turn", "discard"):
        assert any(getattr(creature, feature) for creature in cards)
