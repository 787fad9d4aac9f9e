"""The lines and cues of events that are too rare for a short game to be sure of."""

import pytest

from tabletop.games.puzzle_species.rules import events as puzzle
from tabletop.games.real_one.rules import events as real_one
from tabletop.games.spooky_strategy.rules import events as spooky
from tabletop.games.spyral.rules import events as spyral
from tests.support import new_match

# A name is never read as a template.
NAMES = ("{Ada}", "Bo", "Cy", "Dev")
GRIDLOCK = "Nobody can finish a monster any more, so the game is over."


def told(game, event):
    match = new_match(game, 4 if game == "spyral" else 2, names=NAMES)
    return match.table.tell(event), match.table.cue(match.view(None), event)


@pytest.mark.parametrize(
    ("game", "event", "line", "banner"),
    [
        ("spyral", spyral.Round(0), "A new round began.", "Next round"),
        ("spyral", spyral.Cancel(0), "The card was cancelled.", "Cancelled!"),
        ("real-one", real_one.Cancel(0), "The card was cancelled.", "Cancelled!"),
        ("real-one", real_one.NoCard(0, "bonus"), "No bonus card was left to draw.", ""),
        (
            "real-one",
            real_one.Deadlock(0),
            "Neither team could be made to move ahead.",
            "The game restarts!",
        ),
        ("puzzle-species", puzzle.AttackCancelled(0), "{Ada}’s attack was cancelled.", ""),
        (
            "puzzle-species",
            puzzle.End(0, puzzle.PILE_FULL),
            "{Ada} filled a Puzzle Pile.",
            "{Ada} filled a Puzzle Pile!",
        ),
        ("spooky-strategy", spooky.Gridlock(0), GRIDLOCK, "Gridlock!"),
    ],
)
def test_a_rare_event_has_its_line_and_banner(game, event, line, banner):
    said, cue = told(game, event)
    assert (said, cue.banner) == (line, banner)


@pytest.mark.parametrize(
    ("game", "event", "template"),
    [
        ("puzzle-species", puzzle.BreakUp(1, (0,)), "Bo’s combo broke up, and lost {}."),
        ("spooky-strategy", spooky.Unpaid(1, 0), "Bo turned up {} (brain), and could not take it."),
    ],
)
def test_a_card_is_told_by_its_name(game, event, template):
    name = new_match(game).rules.deck.entry_of[0].name
    assert told(game, event)[0] == template.format(name)


@pytest.mark.parametrize(("damage", "pops"), [(0, []), (2, [("spy:1", "−2")])])
def test_a_pop_floats_from_its_piece_unless_it_has_nothing_to_say(damage, pops):
    _, cue = told("spyral", spyral.Push(0, 1, (0, 0), False, damage))
    assert [(it.key, it.text) for it in cue.pops] == pops
    assert cue.shakes == ["spy:1"]
