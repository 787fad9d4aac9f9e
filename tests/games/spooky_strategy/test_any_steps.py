"""No mix of shared steps breaks the rules, the table or the bots. For a longer run:

python -m tests.games.spooky_strategy.test_any_steps FIRST COUNT
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from tabletop.core.rng import Rng
from tests.conformance.shared_steps import added, with_shared_steps
from tests.conformance.soak import play_laid_out

# What the generator of every game's steps does not know of.
OGRE = """game:
  pieces:
    ogre:
      count: 4
      tags: [solid]
      properties: {atk: 1, def: 3}
      effects:
        - {trigger: turn_end, do: put, what: [this piece], into: random spaces next to my pawn}
        - {trigger: defend, effects: [%s]}
        - {trigger: die, effects: [%s]}
  setup: [{do: place, what: [ogre], into: random empty spaces}]
  before_turn: [%s]
  after_turn: [%s, %s]
"""
STEPS = (
    "{do: place, what: [ogre], into: random spaces next to my pawn}",
    *(
        f"{{do: change, what: [{spaces}], into: {kind}}}"
        for spaces in ("spaces next to my pawn", "random 30 spaces")
        for kind in ("water", "plain", "red", "green", "bridge", "centre")
    ),
    "{do: put, what: [random pawns], into: random spaces}",
    "{do: swap, what: [my pawn], with: random pieces on the board}",
    "{do: swap, what: [my monster], with: the next player's monster}",
    "{do: swap, what: [my stash], with: my monster}",
    "{do: remove, from: arm pile}",
    "{do: remove, what: [random cards in my monster]}",
    "{do: deal, from: leg pile}",
    "{do: pass, what: [stash]}",
    "{do: draw, from: stat pile, amount: 3}",
    "{do: subtract, stat: def, amount: 3, turns: 2}",
    "{do: set, stat: walking roll, amount: 0}",
    "{do: teleport, to: rival}",
    "{do: go_on}",
    "{do: end_turn}",
    "{do: knock_out, to: random players, when: turn is over 6}",
)


def play_version(seed, folder, thinning):
    (edition, setup), rng = with_shared_steps("spooky-strategy", seed), Rng(seed)
    content = added(edition.content, OGRE % tuple(rng.choice(STEPS) for _ in range(5)))
    assert not [it for it in edition.game.check(content) if not it.warning]
    return play_laid_out(replace(edition, content=content), setup, seed, folder, 40, thinning)


@pytest.mark.parametrize("seed", range(4))
def test_generated_steps_leave_a_move_and_keep_the_secrets(seed, tmp_path):
    assert len(play_version(seed, tmp_path, thinning=4).steps) > 1


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            print(seed, len(play_version(seed, Path(folder), thinning=3).steps), flush=True)
