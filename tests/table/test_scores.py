"""What the table says: of scores that are hidden or too heavy, and to a player named You."""

import pytest

from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.table import Player, Stage
from tabletop.play.match import Match
from tests.folders.games import make, written
from tests.support import match_of
from tests.table.games import edition_of, some_move

AREA = Box(0, 56, 1280, 664)
DIG = """
title: Dig
seats: 2
counters:
  loot: {start: 0, shown: no}
  gold: {start: 900}
words: {haul: my loot}
turn:
  - {name: Dig, effects: [{do: add, stat: loot, amount: 37}]}
  - {name: Rest, effects: [{do: add, stat: gold}]}
score: SCORE
end: {when: round is over 1}
"""


def words_in(shape):
    own = [shape.text] if hasattr(shape, "text") else []
    return own + [text for inner in getattr(shape, "shapes", ()) for text in words_in(inner)]


def shown(items):
    return " ".join(text for item in items for text in words_in(item.picture))


def on_the_table(match):
    return shown(match.table.layout(match.view(0), Stage(AREA)).items)


@pytest.mark.parametrize("score", ["my loot", "haul", "my loot + my gold - 900"])
def test_a_score_that_reads_a_hidden_counter_waits_for_the_end(tmp_path, score):
    match = make(match_of(written(tmp_path / "dig", DIG.replace("SCORE", score))), "Dig")
    assert "37" not in on_the_table(match)
    brain = match.edition.game.brain(match.rules)
    reasons = {brain.explain(match.public, move) for move in match.moves()}
    assert reasons == {"The score is hidden until the end, so no reason is given."}
    while not match.outcome:
        make(match, "Rest")
    assert "37" in shown(match.table.summary(match.view(0), AREA).items)
    assert "score" in on_the_table(match).lower()


@pytest.mark.parametrize("more", ["", " + my gold"])
def test_a_score_too_heavy_to_read_is_left_out(tmp_path, more):
    text = DIG.replace("SCORE", f"(count of (1 to (my gold * 1000))){more}")
    match = match_of(written(tmp_path / "dig", text))
    assert "900" in on_the_table(match) and "score" not in on_the_table(match).lower()
    while not match.outcome:
        make(match, "Rest")
    assert match.table.summary(match.view(0), AREA).headline == "The game has stopped"


def test_a_player_named_you_is_spoken_to():
    players = [Player(name) for name in ("You", "Ada", "Bo")]
    match = Match(edition_of("crazy-eights"), Setup(3), players, 1)
    seen = []
    for _ in range(12):
        layout = match.table.layout(match.view(0), Stage(AREA))
        match.play(some_move(match))
        seen += [shown(layout.items), layout.prompt]
    words = " ".join(seen)
    assert "Your hand" in words and "Your turn" in words
    assert "You’s" not in words
