import pytest

from tabletop.core.theme.parts import Word
from tabletop.core.theme.words import Rewording

WORDS = (
    Word("spy", "spies", ""),
    Word("mine", "mines", "", unless=("is mine",)),
    Word("laser", "lasers", ""),
    Word("finish line", None, ""),
    Word("Coral", None, ""),
    Word("ATK", None, ""),
)
OWN = {
    "spy": ("ox", "oxen"),
    "mine": ("laser",),
    "laser": ("unicorn",),
    "finish line": ("hourglass",),
    "coral": ("Ginger",),
    "atk": ("claws",),
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A spy pushes two spies.", "An ox pushes two oxen."),
        ("Spies, a SPY and A SPY", "Oxen, an OX and AN OX"),
        ("the spy’s card, the spies’ cards", "the ox’s card, the oxen’s cards"),
        ("a mine or a laser; mines", "a laser or a unicorn; lasers"),
        ("a finish\nline", "an hourglass"),
        ("Coral’s coral reef: +1 ATK. ATK", "Ginger’s coral reef: +1 claws. Claws"),
        ("determine, spyglass, mines_hit", "determine, spyglass, mines_hit"),
        ("--set Mine.count=3, mine=4. Mine.", "--set Mine.count=3, mine=4. Laser."),
        ("That mine is mine.", "That laser is mine."),
        ("a Spy Glass for a spy", "a Spy Glass for an ox"),
    ],
)
def test_words_are_replaced_whole(text, expected):
    assert Rewording(WORDS, OWN, ["Spy Glass"])(text) == expected


def test_a_players_name_stays_beside_the_same_word():
    words = Rewording(WORDS, OWN, [])
    assert words(f"{words.guarded('Mine')} played Mine.") == "Mine played Laser."
