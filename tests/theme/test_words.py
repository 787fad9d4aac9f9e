import ast
import re
from pathlib import Path

import pytest

import tabletop.games
from tabletop.core.geometry import Box
from tabletop.core.shapes import Text
from tabletop.core.terms import NO_TERMS
from tabletop.core.theme.file import ThemeFile
from tabletop.core.theme.parts import Description, Themable, Word
from tabletop.core.theme.words import plural_of, terms_of
from tabletop.core.wording import say
from tests.support import shipped

LIFE = Word("life", "life", "")
PARTS = Themable(
    words=(
        Word("spy", "spies", ""),
        Word("mine", "mines", ""),
        Word("laser", "lasers", ""),
        Word("finish line", None, ""),
        Word("Coral", None, ""),
        Word("ATK", "ATK", ""),
        Word("girl", None, ""),
        LIFE,
    ),
    descriptions=(Description("girl", ("spy",), "{@Coral} {@spy}"),),
    shipped=("Big {@Mine}",),
)
OWN = {
    "spy": ("ox",),
    "mine": ("laser",),
    "laser": ("unicorn",),
    "finish line": ("hourglass",),
    "coral": ("Ginger",),
    "atk": ("claw", "talons"),
    "life": ("whisker",),
}
games = pytest.mark.parametrize("game", ["spyral", "real-one", "puzzle-species", "spooky-strategy"])


def terms(words=OWN):
    return terms_of(PARTS, ThemeFile(words=words), ("Game", "Game"))


@pytest.mark.parametrize(
    ("template", "plain", "themed"),
    [
        ("{@A spy} sees {@spies}.", "A spy sees spies.", "An ox sees oxen."),
        ("{@Spies}, {@a SPY}", "Spies, a SPY", "Oxen, an OX"),
        ("{@spy}’s, {@spies’}", "spy’s, spies’", "ox’s, oxen’s"),
        ("{@a mine} or {@a laser}", "a mine or a laser", "a laser or a unicorn"),
        ("{@a finish line}", "a finish line", "an hourglass"),
        ("{@ATK!c}: +{n} {@ATK:n}", "ATK: +3 ATK", "Claw: +3 talons"),
        ("Take {n} {@life:n}", "Take 3 life", "Take 3 whiskers"),
        ("{less} {@life:less}", "−1 life", "−1 whisker"),
        ("full {@life:many}", "full life", "full whiskers"),
        ("{n:{@a spy}|# {@spies}}", "3 spies", "3 oxen"),
        ("{less:{@a spy}|# {@spies}}", "a spy", "an ox"),
        ("That {@mine} is mine.", "That mine is mine.", "That laser is mine."),
        ("{name} has {@a spy}", "Spy {@spy} has a spy", "Spy {@spy} has an ox"),
        ("the {@girl}", "the girl", "the Ginger ox"),
    ],
)
def test_holes_are_filled_and_nothing_else_changes(template, plain, themed):
    holes = {"n": 3, "less": -1, "name": "Spy {@spy}"}
    with terms().in_use():
        assert say(template, **holes) == themed
    assert say(template, **holes) == plain


def test_a_themes_word_is_never_read_as_a_template():
    with terms({"spy": ("{n}|#", "{@mine}")}).in_use():
        assert say("{@spy}, {n:one|# {@spies}}", n=2) == "{n}|#, 2 {@mine}"


def test_a_description_yields_to_the_themes_own_word():
    assert terms({"spy": ("cat",), "girl": ("queen",)}).fill("{@girl}") == "queen"
    assert terms({"mine": ("pit",)}).fill("{@girl}") == "girl"


def test_only_a_shipped_name_follows_the_theme():
    assert [terms().title(it) for it in ("Big Mine", "Gold Mine")] == ["Big Laser", "Gold Mine"]


@pytest.mark.parametrize(
    ("own", "plural"),
    [("whisker", "whiskers"), ("claws", "claws"), ("HP", "HP"), ("armour", "armour")],
)
def test_the_plural_of_an_amount_is_guessed(own, plural):
    assert plural_of(own, LIFE) == plural


def test_a_longer_word_may_be_set_smaller():
    box = Box(0, 0, 9, 9)
    with terms().in_use():
        sizes = [Text(say(it), box, 10).min_size for it in ("{@Laser}", "{@Spy}")]
    assert sizes == [7, Text("Spy", box, 10).min_size]


def sources_of(game):
    return sorted((Path(tabletop.games.__file__).parent / game.replace("-", "_")).rglob("*.py"))


@games
def test_every_hole_names_a_term_of_its_game(game):
    listing, parts = shipped(game).game.listing, shipped(game).game.themable
    known = {it.lower() for word in parts.words for it in (word.one, word.many) if it}
    known |= {listing.title.lower(), *(it.words for it in parts.descriptions)}
    files = [*sources_of(game), *listing.content.glob("*.md"), *listing.content.glob("*.yaml")]
    text = "\n".join(it.read_text("utf-8") for it in files)
    holes = {
        NO_TERMS.fill(it).lower()
        for it in re.findall(r"\{@\w[^{}]*\}", text.replace("!a}", "}").replace(":", ":many}"))
    }
    assert holes
    assert {re.sub("^an? |’$", "", it) for it in holes} <= known


@games
def test_no_term_is_worded_on_import(game):
    """It would keep the game's own word for good."""

    def worded_on_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            return []
        source = ast.unparse(node) if isinstance(node, ast.Call) else ""
        if re.match(r"(term|title_of|with_terms)\(|say\(.*\{@", source):
            return [source]
        return [it for child in ast.iter_child_nodes(node) for it in worded_on_import(child)]

    trees = (ast.parse(it.read_text("utf-8")) for it in sources_of(game))
    assert [it for tree in trees for it in worded_on_import(tree)] == []
