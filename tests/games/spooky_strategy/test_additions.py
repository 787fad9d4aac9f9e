"""How the log, the rules and the printed box speak of what a version adds."""

import re
from dataclasses import replace

import pytest

from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.games.spooky_strategy.art.style import GREEN
from tabletop.table.tablekit.board import space_text
from tests.hosting.versions import match_in, version_of
from tests.support import rules_text, shipped

GAME = "spooky-strategy"
ROWS = "\n".join(shipped(GAME).content.board.rows)
LAIR = "rows: |\n  " + ROWS.replace("^ttt^", "^t*t^").replace("\n", "\n  ")
LAIR += "\nspaces: {'*': {name: Lair, starts_with: troll}}"
TROLL = """
pieces: {troll: {}}
before_round:
  - {do: put, what: [trolls], into: first space below the troll}
  - {do: change, what: [first green space], into: plain}
"""


def test_the_log_describes_spaces_since_the_board_has_no_numbers():
    match = match_in(version_of(GAME, TROLL, board=LAIR))
    lines = match.log(match.steps[0])
    assert "A troll went from a space in Old Graves to another." in lines
    assert "A space in Mad Lab became a plain space." in lines
    assert not re.search(r"\d,\d", " ".join(lines))


def test_the_rules_explain_a_stash_where_cards_can_speak_of_one():
    assert "Your stash is the stat cards" in rules_text(version_of(GAME, TROLL, board=LAIR))
    assert "stash" not in rules_text(shipped(GAME))


def test_a_space_names_the_piece_that_starts_on_it():
    edition = version_of(GAME, TROLL, board=LAIR)
    words, lair = edition.game.vocabulary(edition.content), edition.content.board.spaces["*"]
    assert space_text(words, lair) == "It starts with a troll."


def test_a_printed_tile_looks_like_its_kind_of_space():
    rules = TROLL + "  - {do: change, what: [first plain space], into: green}"
    kit = version_of(GAME, rules, board=LAIR).kit()
    tiles = {it.name: repr(it.picture) for it in kit.pieces}
    assert repr(kit.board.tiles["b"].shapes) in tiles["Plain tile"]
    assert GREEN in tiles["Green tile"] and GREEN not in tiles["Plain tile"]


def test_a_theme_reaches_the_stats_of_a_piece_in_the_rules():
    edition = version_of(GAME, TROLL.replace("{}", "{atk: 1, def: 2}"), board=LAIR)
    themed = replace(edition, theme=Theme(ThemeFile(words={"atk": ("POW",)})))
    assert "the troll (1 POW, 2 DEF)" in rules_text(themed)


@pytest.mark.parametrize("what", ["a water space", "water next to my pawn", "first scenery"])
def test_looking_for_a_solid_space_is_a_fault(what):
    with pytest.raises(AssertionError, match="no phrase finds a solid space"):
        version_of(GAME, card=f"effects: [{{do: change, what: [{what}], into: bridge}}]")
