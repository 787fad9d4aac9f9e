"""One of a study's games, played again so that it can be watched."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.table import Player
from tabletop.core.wording import say
from tabletop.lab.bench import Bench
from tabletop.lab.exploits.habits import habit_from
from tabletop.lab.exploits.player import deal_of, habit_side, play_with_habits
from tabletop.lab.study import Showing
from tabletop.play.match import Match


def match_of(bench: Bench, showing: Showing) -> Match:
    study = bench.study
    players = [
        Player(say("Bot {seat}", seat=seat + 1), bot)
        for seat, bot in enumerate(showing.bots or study.bots)
    ]
    deal = showing.number
    if showing.habits:
        deal = deal_of(bench, showing.number)
        for seat in bench.sides[habit_side(bench, showing.number)]:
            players[seat] = Player(say("Habit {seat}", seat=seat + 1), "easy")
    match = Match(bench.edition, study.setup, players, study.seed_of(deal))
    for move in showing.moves or _moves(bench, showing):
        match.play(move)
    return match


def options_to_save(showing: Showing) -> str:
    seats = [f"--seats {','.join(showing.bots)}"] if showing.bots else []
    habits = [f'--habit "{habit}"' for habit in showing.habits]
    return " ".join([*seats, *habits, f"--save {showing.number} FILE"])


def _moves(bench: Bench, showing: Showing) -> Sequence[Any]:
    if not showing.habits:
        return bench.play(showing.number, showing.bots).moves
    habits, rival = list(map(habit_from, showing.habits)), (showing.bots or bench.study.bots)[0]
    return play_with_habits(bench, showing.number, rival, habits).moves
