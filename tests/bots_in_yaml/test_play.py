"""Bots play games of many shapes sensibly, from the rules alone."""

import hashlib
from itertools import islice
from statistics import fmean

import pytest

from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import STARTERS
from tests.bots_in_yaml.playing import GAMES, OTHERS, Table, table_of

THINKING = ["easy", "normal"]


@pytest.mark.parametrize(
    ("name", "games", "least"),
    [
        *[(name, 12, 0.75) for name in ("checkers", "pig", "puddle-hop", "night-market")],
        *[(name, 8, 0.75) for name in ("four", "bridge", "keep", "dash")],
        ("kalah", 40, 0.65),
        ("flip", 10, 0.65),
        ("race", 100, 0.6),
        ("hearts", 40, 0.35),
        ("crazy-eights", 40, 0.4),
        ("masquerade", 100, 0.4),
    ],
)
def test_easy_beats_random(name, games, least):
    assert table_of(name).share("easy", "random", games) >= least


@pytest.mark.parametrize(("name", "games"), [("kalah", 4), ("four", 4), ("duel", 12), ("bids", 8)])
def test_normal_beats_easy(name, games):
    assert table_of(name).share("normal", "easy", games) > 0.6


@pytest.mark.parametrize("name", [*STARTERS, *OTHERS])
def test_games_end_by_their_own_rules_and_every_state_is_judged(name):
    table = table_of(name)
    states = list(table.states(["easy"]))
    assert states[-1].result.reason in table.rules.script.reasons
    for state in states[:-1]:
        chances = table.brain.evaluate(state)
        assert all(0 < it < 1 for it in chances)
        assert table.parts.sides == 1 or sum(chances[: table.parts.sides]) == pytest.approx(1)


def test_bots_finish_a_game_that_nobody_gains_by_finishing(monkeypatch):
    table = Table(listing_of(GAMES / "stall"))
    monkeypatch.setattr(table.brain, "effort", type(table.brain.effort)(12, 12, 0))
    for level in THINKING:
        assert table.end([level]).result.reason in table.rules.script.reasons


@pytest.mark.parametrize("level", THINKING)
def test_a_team_keeps_the_water_down_and_builds_its_wall(level):
    assert table_of("flood").share(level, level, 4) == 1
    assert table_of("flood").share("random", "random", 20) < 0.3


def test_a_lone_player_plays_for_the_score():
    table = table_of("keep", 1)
    random, easy = (
        fmean(table.end([level], seed).result.scores[0] for seed in range(8))
        for level in ("random", "easy")
    )
    assert easy > 1.3 * random


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("pot", "action"), [(2, "Roll"), (12, "Roll"), (40, "Bank")])
def test_luck_is_pushed_only_so_far(level, pot, action):
    table = table_of("pig")
    state, _ = table.start()
    state.taken = (0,)
    table.set(state, "pot", pot)
    assert table.choice(level, state) == table.move(state, action)


def test_a_player_far_behind_risks_more_than_one_far_ahead():
    table, choices = table_of("pig"), []
    for behind in (0, 1):
        state, _ = table.start()
        state.taken = (0,)
        table.set(state, "pot", 21)
        table.set(state, "points", 45, (state.seat + behind) % 2)
        choices.append(table.rules.notation(table.choice("normal", state)))
    assert choices == ["Bank", "Roll"]


@pytest.mark.parametrize("level", THINKING)
def test_a_line_is_blocked_and_finished(level):
    table = table_of("four")
    drops = ["Drop a1", "Drop b1", "Drop a2", "Drop g1", "Drop a3"]
    threatened, open_goal = table.after(*drops), table.after(*drops, "Drop g2")
    for state, hint in [
        (threatened, "It stops a rival from winning with their next move."),
        (open_goal, "It wins the game."),
    ]:
        move = table.choice(level, state)
        assert table.rules.notation(move) == "Drop a4"
        assert table.brain.explain(state, move) == hint


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("pig", "It works towards more points."),
        ("kalah", "It works towards a better score."),
        ("flip", "It takes a space that is hard to flank."),
        ("night-market", "It makes your deck stronger."),
        ("puddle-hop", "It puts you nearer to the flies."),
        ("race", "It takes you further along."),
        ("dash", "It brings a piece nearer to its goal."),
        ("bridge", "It shortens your way across, or lengthens a rival's."),
        ("flood", "It keeps the water down."),
    ],
)
def test_a_hint_names_what_a_move_gains(name, hint):
    table = table_of(name)
    states = (it for it in table.states(["easy", "random"]) if not it.result)
    assert any(hint in table.brain.explain(it, table.choice("easy", it)) for it in states)


def test_a_brain_does_no_work_until_it_is_asked(monkeypatch):
    monkeypatch.setattr("tabletop.games.folder.bot.brain.Judge", None)
    table = Table(listing_of(GAMES / "four"))
    assert table.end(["random"]).result


def test_choices_are_the_same_on_every_platform_and_whatever_was_asked_before():
    digest = hashlib.sha256()
    for name in ("four", "bids", "keep", "race"):
        fresh = Table(listing_of(GAMES / name))
        games = [list(islice(it.states(THINKING), 12)) for it in (fresh, table_of(name))]
        assert games[0] == games[1]
        digest.update(repr(fresh.brain.evaluate(games[0][-1])).encode())
    assert digest.hexdigest()[:12] == "12c5b3ab98c2"
