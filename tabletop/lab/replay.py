"""One of a study's games, played again so that it can be watched."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.table import Player
from tabletop.lab.study import Study
from tabletop.play.match import Match


def match_of(study: Study, version: int, number: int, moves: Sequence[Any]) -> Match:
    players = [Player(f"Bot {seat + 1}", bot) for seat, bot in enumerate(study.bots)]
    match = Match(study.versions[version].edition, study.setup, players, study.seed_of(number))
    for move in moves:
        match.play(move)
    return match
