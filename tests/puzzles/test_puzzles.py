"""Every puzzle has a solution that needs no luck, and the window keeps the progress."""

from dataclasses import replace

import pytest

from tabletop.core.rng import Rng
from tabletop.games.registry import CATALOGUE
from tabletop.play import settings
from tabletop.play.proof import Prover
from tabletop.play.puzzles import Attempt, puzzles_of
from tabletop.ui.requests import OpenPuzzles
from tests.driver import Driver
from tests.puzzles.find import prover_for
from tests.support import every_game, match_of, next_move, shipped


def state_of(match):
    return match.public, match.steps[-1].rng


def attempts(game):
    edition = shipped(game)
    return [Attempt(edition.game, puzzle, edition) for puzzle in puzzles_of(edition.game)]


@every_game
def test_each_puzzle_is_proved_and_takes_all_its_turns(game):
    puzzles = attempts(game)
    assert len({each.puzzle.id for each in puzzles}) == len(puzzles) >= 10
    assert list(dict.fromkeys(it.puzzle.level for it in puzzles)) == ["easy", "medium", "hard"]
    for attempt in puzzles:
        match, turns = attempt.match, attempt.puzzle.turns
        assert prover_for(match, turns).wins(state_of(match))
        assert turns == 1 or not prover_for(match, turns - 1).wins(state_of(match))


@every_game
def test_each_solution_wins_with_other_dice_and_decks_against_a_bot(game):
    for attempt in attempts(game):
        match, used = attempt.match, ()
        first = match.steps[0]
        cards, rng = match.rules.face_down(first.public), Rng(77)
        for pile in cards.piles.values():
            rng.shuffle(pile)
        state = match.rules.with_face_down(first.public, cards), rng
        match.steps[0] = replace(first, state=state, packed=None)
        prover = prover_for(match, attempt.puzzle.turns, 10**6)
        while not match.outcome:
            assert not attempt.has_failed
            if match.bot_to_act:
                match.play(next_move(match))
                continue
            move = attempt.next_in_solution() or prover.winning_move(state_of(match), used)
            used = tuple(dict.fromkeys((*used, match.rules.turns(match.public))))
            match.play(move)
        assert attempt.is_solved


@pytest.mark.parametrize(("target", "sure"), [(1, True), (2, False)])
def test_a_win_that_needs_a_good_roll_is_not_proved(tmp_path, target, sure):
    (tmp_path / "game.yaml").write_text(
        "title: One roll\ndice: {die: {sides: 4}}\ncounters: {points: {}}\n"
        "turn: [{name: Roll, effects: [{do: roll}, {do: add, stat: points, amount: the die}]}]\n"
        f"end: {{when: my points are at least {target}, winner: me}}"
    )
    match = match_of(tmp_path, 2)
    assert Prover(match.rules, match.brain, state_of(match), 1).wins(state_of(match)) == sure


def test_a_puzzles_log_opens_with_its_goal_and_not_with_a_deal():
    for attempt in attempts("spyral"):
        (start,) = attempt.match.steps
        assert attempt.match.log(start) == (f"The game is under way. {attempt.puzzle.goal}.",)


def test_a_puzzle_is_failed_tried_again_solved_and_ticked():
    driver = Driver()
    driver.app.open(OpenPuzzles(CATALOGUE["real-one"]))
    driver.click("puzzle:0")
    table = driver.scene
    attempt = table.mode.attempt
    while not attempt.has_failed:
        winning = attempt.next_in_solution()
        harmless = [move for move in attempt.match.moves() if move != winning]
        table.mode.make(harmless[-1])
        driver.wait(0.25)
    driver.until(lambda: driver.scene is not table)
    driver.click("again")
    table = driver.scene
    while move := table.mode.attempt.next_in_solution():
        driver.wait(0.25)
        driver.play_by_clicks(table.match.table.gestures(table.mode.seen(), move)[0])
    driver.until(lambda: driver.scene is not table)
    assert settings.load().puzzles_done == {"real-one": (attempt.puzzle.id,)}
    driver.click("next")
    assert driver.scene.mode.attempt.puzzle.id != attempt.puzzle.id
    driver.app.close()
