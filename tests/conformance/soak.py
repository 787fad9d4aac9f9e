"""Plays generated versions against the invariants. The tests take a few; for many:

python -m tests.conformance.soak [--game GAME] [--first SEED] [--versions N] [--shared] [--show]
"""

import argparse
import sys
import tempfile
import traceback
from pathlib import Path

from tabletop.content.spelling import whole_file
from tabletop.core.rng import Rng
from tabletop.core.table import Player, Stage
from tabletop.games.registry import FRONT
from tabletop.play import results
from tabletop.play.match import Match
from tests.conformance import invariants, secrecy, table_invariants
from tests.conformance.generator import generated
from tests.conformance.shared_steps import with_shared_steps
from tests.support import NAMES, lively_move

DECISIONS = 60
SECRETS_EVERY = 6  # decisions, and at each of an effect's questions


def play_checked(edition, setup, seed, folder, decisions=DECISIONS, thinning=1):
    """Bots and layouts are dear, so a long run uses them `thinning` times less often."""
    match, rng = Match(edition, setup, [Player(it) for it in NAMES[: setup.seats]], seed), Rng(seed)
    while not match.outcome and len(match.steps) <= decisions:
        invariants.check_moves(match)
        move = lively_move(match) if rng.below(thinning) == 0 else rng.choice(match.moves())
        is_checked = rng.below(SECRETS_EVERY) == 0 or match.public.stack
        if is_checked:
            invariants.check_state(match)
            invariants.check_secrets(match, move, rng)
        if is_dear := is_checked and rng.below(thinning) == 0:
            invariants.check_brain(match)
            preview = invariants.check_table(match, move)
        match.lift_curtain()
        beats = match.play(move)
        if is_dear:
            invariants.check_preview(preview, match.steps[-1])
            for beat in beats[:12]:
                match.table.layout(beat.view, Stage(invariants.WINDOW))
    if match.outcome:
        assert results.summary(match, invariants.WINDOW).headline
    invariants.check_state(match)
    invariants.check_save(match, folder / "save")
    if rng.below(thinning) == 0:
        assert all(card.meaning for card in edition.kit(setup.expansions).cards)
    return match


def play_laid_out(edition, setup, seed, folder, decisions=DECISIONS, thinning=1):
    """As `play_checked`, and then the table is checked at the end, and most often in questions."""
    match, rng = play_checked(edition, setup, seed, folder, decisions, thinning), Rng(seed)
    for index, step in enumerate(match.steps[:-1]):
        if rng.below(thinning * (2 if step.public.question else 10)) == 0:
            moment = match.branch(index)
            table_invariants.check_moment(moment, rng)
            _check_secrecy(moment, rng)
    table_invariants.check_moment(match, rng)
    return match


def _check_secrecy(match, rng):
    rules, state, dice = match.rules, match.public, match.steps[-1].rng
    move, after = rng.choice(match.moves()), state.copy()
    for viewer in (rules.to_act(state), rng.choice([*range(match.setup.seats), None])):
        secrecy.check_nothing_else_is_learned(rules, state, dice, move, viewer, rng)
    secrecy.check_a_quiet_move_tells_nothing(rules, state, dice, move, rng)
    rules.apply(after, dice.copy(), move, lambda it: secrecy.check_event(rules, after, it))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=FRONT)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--versions", type=int, default=1250, help="of each game")
    parser.add_argument("--thinning", type=int, default=8, help="1 is the tests' thoroughness")
    parser.add_argument("--shared", action="store_true", help="with the language's shared steps")
    parser.add_argument("--show", action="store_true", help="print each version's YAML")
    options, failed, decisions = parser.parse_args(), 0, 0
    games = [options.game] if options.game else list(FRONT)
    make, play = (with_shared_steps, play_laid_out) if options.shared else (generated, play_checked)
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.first, options.first + options.versions):
            for game in games:
                try:
                    edition, setup = make(game, seed)
                    if options.show:
                        print(setup, whole_file(edition.content), sep="\n")
                    match = play(edition, setup, seed, Path(folder), thinning=options.thinning)
                    decisions += len(match.steps) - 1
                except Exception:  # each is reported, and the run goes on
                    failed += 1
                    print(f"--game {game} --first {seed}", traceback.format_exc(-4), flush=True)
            print(f"seed {seed}", end="\r", file=sys.stderr)
    print(f"{options.versions * len(games)} versions, {decisions} decisions, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
