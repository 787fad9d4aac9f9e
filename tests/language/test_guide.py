"""The games of docs/adding-a-game.md can be played to their end."""

import re
from pathlib import Path

import pytest

from tabletop.core.rng import Rng
from tests.language.games import Game

GUIDE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = re.findall(r"```yaml folder=(\w+)/(\w+)\.yaml\n(?:title: .*?\n)?(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize("folder", ["three", "moons", "triples"])
def test_a_game_of_the_guide_ends_by_its_rules(folder):
    game, rng = Game(**{name: text for own, name, text in FILES if own == folder}), Rng(1)
    for _ in range(500):
        game.play(*[rng.choice(game.moves)] if game.moves else [])
    assert game.state.result.reason in game.script.reasons
    assert game.winners
