"""What many tests share: the shipped games, and matches played at random."""

from functools import cache
from itertools import combinations

import pytest

from tabletop.content.loading import load_edition
from tabletop.core.rng import Rng
from tabletop.core.rulebook import Paragraph, read_rules
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.registry import CATALOGUE, FRONT
from tabletop.play.bots import choose
from tabletop.play.match import Match

NAMES = [
    "Ada",
    "Bartholomew",
    "Chiara",
    "Dev",
    "Émile",
    "Fen",
    "Gus",
    "Hana",
    "Ivo",
    "Jo",
    "Kai",
    "Lu",
]
every_game = pytest.mark.parametrize("game", FRONT, ids=lambda game: game.replace("-", "_"))


@cache
def shipped(game):
    return load_edition(CATALOGUE[game].load())


def forms(game):
    """Every choice of expansions."""
    names = [expansion.id for expansion in shipped(game).game.expansions]
    return [form for size in range(len(names) + 1) for form in combinations(names, size)]


def counting_actions(game):
    """The names of those that take `per`."""
    actions = shipped(game).game.vocabulary(shipped(game).content).actions
    return [name for name, action in actions.items() if action.takes("per")]


def rules_text(edition, expansions=()):
    """What the window shows and the booklet prints, a paragraph to a line."""
    return "\n".join(
        "◇ " * block.ruling + "".join(span.text for span in block.spans)
        for block in read_rules(edition, expansions)
        if isinstance(block, Paragraph)
    )


def new_match(game, seats=None, seed=1, expansions=(), names=NAMES):
    """`seats` is a list of "human" and bots' levels, or how many people there are."""
    seats = seats or CATALOGUE[game].usual_seats
    kinds = ["human"] * seats if isinstance(seats, int) else seats
    players = [
        Player(name, None if kind == "human" else kind)
        for name, kind in zip(names, kinds, strict=False)
    ]
    return Match(shipped(game), Setup(len(players), tuple(expansions)), players, seed)


def match_of(folder, seats=None, seed=1):
    """People at the game whose rules are all in this folder."""
    edition = load_edition(CATALOGUE.in_folder(folder).load())
    players = [Player(name) for name in NAMES[: seats or edition.game.listing.usual_seats]]
    return Match(edition, Setup(len(players)), players, seed)


def next_move(match, level="easy"):
    return choose(level, match.rules, match.brain, match.view(match.to_act), match.decision_seed)


def lively_move(match):
    """Random often enough to reach odd corners, and sensible often enough to end the game."""
    return next_move(match, "random" if Rng(match.decision_seed).below(3) == 0 else "easy")


def play_on(match, decisions=None):
    for _ in range(match.rules.move_cap if decisions is None else decisions):
        if match.outcome:
            break
        match.play(next_move(match))
    return match


def keeps(now, then):
    """Every recorded value is still there. A struct may have gained a field."""
    if isinstance(then, dict):
        return all(key in now and keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then
