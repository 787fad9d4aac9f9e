"""Plays generated whole games against the invariants. The tests take a few; for many:

python -m tests.conformance.yaml_soak {rules,table,mutants} [--first SEED] [--games N] [--show]
"""

import argparse
import os
import sys
import tempfile
import traceback
from dataclasses import replace

from tabletop import paths
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.table import Stage
from tabletop.language.reading.script import script_of
from tabletop.language.rules import ScriptRules
from tabletop.play import results
from tabletop.play.picker import Chosen, Picker
from tests.conformance import invariants, model_invariants, mutants
from tests.conformance.test_tables import AREAS, check_layout, check_targets
from tests.conformance.whole_games import as_yaml, content_of, whole_game, write
from tests.reach import peeks_to
from tests.support import match_of, rules_text

DECISIONS = 30
MOST_GESTURES = 12  # that are tried at one decision


def check_rules(seed):
    data, seats = whole_game(seed)
    rules = ScriptRules(script_of(content_of(data)), Setup(seats))
    return model_invariants.play_bare(rules, seed, DECISIONS)


def check_table(seed, decisions=DECISIONS // 2):
    data, seats = whole_game(seed)
    folder = write(data, paths.own_games() / f"made-up-{seed}")
    return play_at_the_table(match_of(folder, seats, seed), decisions, folder / "save")


def play_at_the_table(match, decisions, save):
    """Random play, with all that a match, its table and its bots promise."""
    rng, earlier = Rng(match.seed), []
    assert rules_text(match.edition)
    while not match.outcome and len(match.steps) <= decisions:
        match.lift_curtain()
        view, moves, area = match.view(match.to_act), match.moves(), rng.choice(AREAS)
        move = rng.choice(_of_first_copies(match, moves))
        _check_gestures(match, view, move, area, rng)
        _check_refusals(match, view, earlier)
        _check_secrets(match, rng.choice([view, match.view(None)]), area, rng)
        _check_position(match)
        invariants.check_brain(match)
        preview = invariants.check_table(match, move)
        earlier.append(move)
        for beat in match.play(move)[:4]:
            check_layout(match.table.layout(beat.view, Stage(area)), area)
        invariants.check_preview(preview, match.steps[-1])
        match.log(match.steps[-1])
    if match.outcome:
        assert results.summary(match, invariants.WINDOW).headline
    invariants.check_save(match, save)
    return match


def _of_first_copies(match, moves):
    """Like pieces in one place can each be in a move, but the table offers them as one."""
    actions, alike = match.rules.script.actions, match.rules.course.machine.lookups.likeness

    def likeness(move):
        picks = actions[move[0]].picks if move[0] >= 0 else ()
        things = [at for at, it in enumerate(picks, 1) if it.variable.form == "piece"]
        one = alike(match.public)
        return tuple(
            one(it) if at in things and isinstance(it, int) else it for at, it in enumerate(move)
        )

    return list({likeness(move): move for move in reversed(moves)}.values())


def _check_gestures(match, view, move, area, rng):
    table, moves = match.table, match.moves()
    picker = Picker(match.rules, table, view, moves)
    for each in {rng.choice(moves) for _ in range(MOST_GESTURES)}:
        gestures = table.gestures(view, each)
        assert gestures
        for picks in gestures:
            assert [picker.pick(it) for it in picks] == [None] * (len(picks) - 1) + [Chosen(each)]
    for pick in rng.choice(table.gestures(view, move)):
        stage = Stage(area, picker.picks, picker.offered)
        check_layout(layout := table.layout(view, stage), area)
        check_targets(layout, picker.offered)
        assert peeks_to(table, view, stage, pick) is not None, f"{pick} is nowhere on the table"
        picker.pick(pick)


def _check_refusals(match, view, earlier):
    """Each is a sentence, and the same whatever the cards that the seat does not know."""
    twin, _ = view.sample(Rng(len(earlier)))
    for move in set(earlier[-6:]) - set(match.moves()):
        reason = match.rules.why_not(view.public, move)
        assert reason[0].isupper() and reason[-1] in ".!?", reason
        assert match.rules.why_not(twin, move) == reason


def _check_secrets(match, view, area, rng):
    """A view's unknown cards are only stand-ins, so the table must show nothing of them."""
    twin = replace(view, public=view.sample(rng)[0])
    twin.public.sealed = view.public.sealed
    layouts = [match.table.layout(it, Stage(area)) for it in (view, twin)]
    assert layouts[0] == layouts[1], "the table shows a card that the seat does not know"


def _check_position(match):
    rules = match.rules
    if position := rules.position_of(match.public):
        again = rules.arrange(position, Rng.seeded(9))
        # A position does not say which of two like pieces is the first.
        parts = (it for phrase in rules.script.phrases() for it in phrase.parts())
        if not any(it.op in ("first", "last") and it.form == "piece" for it in parts):
            assert len(rules.moves(again)) == len(match.moves()), "a position plays anew"
        assert rules.position_of(again) == position


def main():
    checks = {"rules": check_rules, "table": check_table, "mutants": mutants.check_mutant}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--show", action="store_true", help="print each game's YAML")
    options, failed = parser.parse_args(), 0
    made = mutants.mutant if options.check == "mutants" else whole_game
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        for seed in range(options.first, options.first + options.games):
            try:
                if options.show:
                    print(as_yaml(made(seed)[0]))
                checks[options.check](seed)
            except Exception:  # each is reported, and the run goes on
                failed += 1
                print(f"--first {seed}", traceback.format_exc(-3), flush=True)
            print(f"seed {seed}", end="\r", file=sys.stderr)
    print(f"{options.games} games, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
