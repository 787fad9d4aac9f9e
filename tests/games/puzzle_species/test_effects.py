from itertools import permutations

import pytest

from tabletop.core.effects.grammar import Condition
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.table.totals import sources
from tests.games.puzzle_species.positions import Game, card, effect, seat
from tests.support import shipped

DREAM = effect("set", "me", "health", buddies="highest", of="energy")
CHARM = effect("add", "me", "health", buddies="total", of="cuteness")
NURSE = effect("multiply", "buddies", "health", amount=2, when={"stat": "health", "under": 2})
TITAN = effect("multiply", "buddies", "health", amount=2)
BUDDIES = [card("Frail", "<", 1, 0, 3, 4), card("Hale", "<", 2, 0, 1, 2, colour="blue")]


def with_effects(*effects, health=5):
    return Game(cards=[card("Me", ">", health, effects=effects), *BUDDIES])


@pytest.mark.parametrize(
    ("does", "health", "text"),
    [
        (
            DREAM,
            4 + 1 + 2,
            "If I have a buddy, my HEALTH becomes the highest ENERGY of my buddies.",
        ),
        (CHARM, (5 + 3 + 1) + 1 + 2, "Add the total CUTENESS of my buddies to my HEALTH."),
        (NURSE, 5 + 1 * 2 + 2, "Double the HEALTH of each buddy with HEALTH under 2."),
        (TITAN, 5 + 1 * 2 + 2 * 2, "Double the HEALTH of each buddy."),
        (
            effect("set", "buddies", "health", buddies="lowest", of="energy"),
            5 + 2 + 2,
            "The HEALTH of each buddy becomes the lowest ENERGY of my buddies.",
        ),
        (
            effect("multiply", "me", "health", buddies="count"),
            5 * 2 + 1 + 2,
            "If I have a buddy, multiply my HEALTH by the number of my buddies.",
        ),
        (
            effect("add", "me", "health", amount=-2, when={"colour": "blue"}),
            (5 - 2) + 1 + 2,
            "If I have a blue buddy, take 2 from my HEALTH.",
        ),
        (
            effect("add", "buddies", "health", amount=3, when={"stat": "energy", "over": 2}),
            5 + (1 + 3) + 2,
            "Add 3 to the HEALTH of each buddy with ENERGY over 2.",
        ),
    ],
)
def test_z5_each_effect_does_what_its_text_says(does, health, text):
    game = with_effects(does)
    assert game.totals("Me", "Frail", "Hale")[0] == health
    assert game.text("Me") == text


@pytest.mark.parametrize("example", [DREAM, CHARM, NURSE, TITAN])
def test_z5_each_of_the_authors_examples_is_on_a_shipped_card(example):
    cards = shipped("puzzle-species").content.cards
    wanted = Effect(**{**example, "when": Condition(**example.get("when", {}))})
    assert any(wanted in creature.effects for creature in cards.base + cards.giants)


def test_z6_sets_come_first_and_the_highest_wins_then_adds_then_multiplies():
    steps = [("multiply", 3), ("add", 1), ("set", 4), ("set", 2)]
    game = with_effects(*(effect(do, "me", "health", amount=amount) for do, amount in steps))
    assert game.totals("Me", "Frail")[0] == (4 + 1) * 3 + 1


def test_z6_effects_and_conditions_read_printed_stats():
    game = with_effects(effect("add", "buddies", "health", amount=5), NURSE)
    assert game.totals("Me", "Frail")[0] == 5 + (1 + 5) * 2
    game = with_effects(effect("add", "buddies", "energy", amount=5), DREAM)
    assert game.totals("Me", "Frail")[0] == 4 + 1


def test_z6_a_total_is_never_below_zero_though_a_card_may_be():
    game = with_effects(effect("add", "buddies", "health", amount=-9), health=1)
    assert game.totals("Me", "Frail")[0] == 0
    game = with_effects(effect("add", "buddies", "health", amount=-3))
    assert game.totals("Me", "Frail")[0] == 5 - 2


def test_z6_an_effect_with_no_buddy_to_heed_does_nothing():
    assert with_effects(DREAM).totals("Me")[0] == 5
    blue_only = effect("add", "me", "health", amount=2, when={"colour": "blue"})
    assert with_effects(blue_only).totals("Me", "Frail")[0] == 6


def test_a_total_names_its_sources():
    game, shared = with_effects(DREAM), Game(cards=BUDDIES, shared_stats_only=True)
    kinds = game.kind("Me"), game.kind("Frail")
    assert sources(game.rules, kinds, "health") == "Me 5 + Frail 1, −1 by Me’s effect"
    kinds = shared.kind("L"), shared.kind("Frail")
    assert sources(shared.rules, kinds, "strength") == "Frail has none, so it does not count"


def test_setting_a_stat_to_a_count_of_none_leaves_it_alone_and_the_card_says_so():
    game = with_effects(effect("set", "me", "health", buddies="count", when={"colour": "red"}))
    assert game.totals("Me", "Hale")[0] == 5 + 2
    assert game.totals("Me", "Frail")[0] == 1 + 1
    assert game.text("Me") == (
        "If I have a red buddy, my HEALTH becomes the number of my red buddies."
    )


@pytest.mark.parametrize("per", ["buddy", "buddies"])
def test_an_amount_for_each_buddy_of_my_colour(per):
    does = {"do": "add", "stat": "strength", "amount": 2, "per": per, "when": {"colour": "same"}}
    game = with_effects(does)
    assert [game.totals("Me", *["Frail"] * reds, "Hale")[1] for reds in range(3)] == [0, 2, 4]
    assert game.text("Me") == "Add 2 to my STRENGTH for each buddy of my colour."


def test_a_wild_card_has_every_colour_and_nobody_refuses_it():
    kin = effect("add", "me", "strength", per="buddy", when={"colour": "same"})
    cards = [
        card("Wild", "<", colour="any"),
        card("Joker", ">", colour="any", effects=[kin]),
        card("Kin", ">", colour="blue", effects=[kin]),
        card("Needy", ">", needs_buddy="blue"),
        card("Proud", ">", refuses_buddy="blue"),
    ]
    game = Game(seat("Wild Needy Proud"), cards=[*cards, *BUDDIES])
    assert {"play Wild + Needy", "play Wild + Proud"} <= set(game.moves)
    assert game.totals("Kin", "Wild", "Frail")[1] == 1
    assert game.totals("Joker", "Hale", "Frail")[1] == 2


@pytest.mark.parametrize(
    ("when", "acts", "condition"),
    [
        ({"holds": "hale"}, [False, True], "I have a buddy named Hale"),
        ({"lacks": "blue"}, [True, False], "I have no blue buddy"),
        ({"stat": "buddies", "over": 1}, [False, True], "I have over 1 buddies"),
        (
            {"stat": "health", "over": 6, "whose": "me"},
            [False, True],
            "my combo has printed HEALTH over 6",
        ),
    ],
)
def test_conditions_on_the_whole_company(when, acts, condition):
    game = with_effects(effect("add", "me", "strength", when=when))
    assert [game.totals("Me", "Frail")[1], game.totals("Me", "Frail", "Hale")[1]] == acts
    assert game.text("Me") == f"If {condition}, add 1 to my STRENGTH."


def test_z6_the_order_of_cards_and_of_effects_never_matters():
    steps = [DREAM, CHARM, NURSE, effect("multiply", "me", "health", amount=3)]
    results = {
        with_effects(*effects).totals(*names)
        for effects in (steps, steps[::-1])
        for names in permutations(("Me", "Frail", "Hale"))
    }
    assert results == {((4 + 4) * 3 + 2 + 2, 0, 4)}
