"""The rules' quick ways give what the long ways give."""

from itertools import combinations_with_replacement

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.content import GIANTS
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tests.games.puzzle_species.positions import card, content, effect

SHIELD = effect("add", "allies", "health")
HEALTH_EFFECTS = {
    "allies": [SHIELD],
    "allies lose": [effect("add", "allies", "health", amount=-2)],
    "allies and marks": [SHIELD, effect("multiply", "me", "health", amount=2, trigger="win")],
    "some allies": [effect("add", "allies", "health", when={"colour": "blue"})],
    "by the pile": [effect("add", "allies", "health", per="pile")],
    "rivals too": [SHIELD, effect("add", "others", "health", amount=-1)],
}


@pytest.mark.parametrize("expansions", [(), (GIANTS,)])
@pytest.mark.parametrize("effects", HEALTH_EFFECTS.values(), ids=HEALTH_EFFECTS)
def test_every_defence_is_up_to_date_after_every_move(effects, expansions):
    cards = [
        card("Guard", ">", 2, 5, 1, count=15, effects=effects),
        card("Tail", "<", 1, 4, 1, count=25, colour="blue"),
        card("Head", ">", 1, 1, 1, count=10),
    ]
    rules = PuzzleSpecies(LISTING).rules(content(*cards, plain=()), Setup(3, expansions))
    dice, rng = Rng.seeded(1), Rng(1)
    public = rules.start(dice)
    while not public.result:
        moves = rules.moves(public)
        rules.apply(public, dice, rng.choice(moves), silent)
        afresh = public.copy()
        rules.fights.restate(afresh)
        assert public.combos == afresh.combos
    assert any(public.piles)


def test_cards_agree_exactly_when_none_objects():
    cards = [
        card("Red", "<>", 1, 1, 1),
        card("Blue", "<>", 1, 1, 1, colour="blue"),
        card("Needy", "<>", 1, 1, 1, needs_buddy="blue"),
        card("Clannish", "<>", 1, 1, 1, colour="blue", needs_buddy="same"),
        card("Picky", "<>", 1, 1, 1, colour="blue", refuses_buddy="red"),
        card("Loner", "<>", 1, 1, 1, refuses_buddy="same"),
    ]
    deck = PuzzleSpecies(LISTING).rules(content(*cards, plain=()), Setup(2)).deck
    for size in (1, 2, 3):
        for kinds in combinations_with_replacement(deck.kinds, size):
            for finished in (False, True):
                assert deck.agree(kinds, finished) == (deck.objection(kinds, finished) is None)
