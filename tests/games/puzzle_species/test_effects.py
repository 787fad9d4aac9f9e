import pytest

from tabletop.games.puzzle_species.card_text import rules_text, sources
from tabletop.games.puzzle_species.content import Condition, Effect
from tests.games.puzzle_species.positions import Game, card, effect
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
        (DREAM, 4 + 1 + 2, "My HEALTH becomes the highest ENERGY of my buddies."),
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
            "Multiply my HEALTH by the number of my buddies.",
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
    assert rules_text(game.rules.deck.species[game.kind("Me")]) == text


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
    game = with_effects(DREAM)
    cards = game.rules.deck.creatures(map(game.kind, ("Me", "Frail")))
    assert sources(cards, "health", False) == "Me 5 + Frail 1, −1 by Me’s effect"
    assert sources(cards, "cuteness", True) == "Me has none, so it does not count"
