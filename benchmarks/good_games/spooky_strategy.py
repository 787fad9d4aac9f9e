"""Spooky Strategy's targets and habits: python -m benchmarks.good_games.spooky_strategy"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from benchmarks.good_games.harness import (
    HABIT_TARGET,
    Case,
    Figure,
    Habit,
    Played,
    Survey,
    Target,
    print_table,
    quantile,
    ratio,
    share,
)
from tabletop.content.variants import variant_folders
from tabletop.core.hidden import View
from tabletop.core.schema import RULE_SETS
from tabletop.games.spooky_strategy.rules.moves import back_within, foes_at
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Move, SpookyState, Walk

GAME = "spooky-strategy"
SEED = 2000
SEATS = (4, 2, 3, 6, 12)


def rounds(game: Played) -> int:
    return (game.turns - 1) // game.rules.setup.seats + 1


def ending(games: Sequence[Played], *reasons: str) -> Figure:
    return share(bool(game.outcome and game.outcome.reason in reasons) for game in games)


def first_movers_edge(games: Sequence[Played]) -> Figure:
    fair, won = 1 / games[0].rules.setup.seats, share(game.first_mover_share for game in games)
    return Figure(*(round(100 * (each - fair), 1) for each in won[:3]))


TARGETS = (
    Target("Ends: all", lambda games: share(bool(game.outcome) for game in games), low=1),
    Target("Whole monster: 80%", lambda games: ending(games, "led", "comeback"), low=0.8),
    Target("Median rounds: 10 to 25", lambda games: quantile(map(rounds, games)), 10, 25),
    Target("Under 35 rounds: 90%", lambda games: share(rounds(it) < 35 for it in games), low=0.9),
    Target("First mover: within 5 points", first_movers_edge, -5, 5),
    Target(
        "Empty turns: under 25%",
        lambda games: ratio((game.counts["stroll"], game.turns) for game in games),
        high=0.25,
    ),
    Target("First to three loses: 20%", lambda games: ending(games, "comeback"), low=0.2),
)


def hide(rules: SpookyRules, view: View[SpookyState], moves: Sequence[Move]) -> list[Move]:
    return [it for it in moves if isinstance(it, Walk) and it.to in rules.board.reds]


def farm(rules: SpookyRules, view: View[SpookyState], moves: Sequence[Move]) -> list[Move]:
    return [it for it in moves if isinstance(it, Walk) and it.to in rules.board.greens]


def hunt(rules: SpookyRules, view: View[SpookyState], moves: Sequence[Move]) -> list[Move]:
    """Attacks a pawn that has just come back, and waits near the centre while one is there."""
    public, board = view.public, rules.board
    walks = [it for it in moves if isinstance(it, Walk)]
    victims = [it for it in rules.order.others[public.seat] if back_within(public, it, 1)]
    attacks = [it for it in walks if set(foes_at(rules, public, it.to)).intersection(victims)]
    if attacks or not any(rules.pawn(public, seat) == board.centre for seat in victims):
        return [*attacks]
    return [it for it in walks if board.steps_to[board.centre][it.to] <= 2]


SINGLE_HABITS = (Habit("hide", hide), Habit("hunt", hunt), Habit("farm", farm))
PAIRS = tuple(first + second for first, second in combinations(SINGLE_HABITS, 2))
VARIANTS = tuple(variant_folders(GAME))


def _tables() -> Iterator[tuple[Case, int, str]]:
    yield from ((Case(GAME, seats), 400 if seats == 4 else 100, "normal") for seats in SEATS)
    for name, seats in product(VARIANTS, SEATS):
        yield Case(GAME, seats, variant=name), 100 if seats <= 4 else 40, "normal"
    yield Case(GAME, 4), 30, "hard"
    for seats, games in ((4, 30), (2, 30), (12, 5)):
        yield Case(GAME, seats, "published"), games, "normal"
    yield from ((Case(GAME, 4, "published", variant=name), 10, "normal") for name in VARIANTS)


def main() -> None:
    survey = Survey(SEED)
    print_table(TARGETS, survey.tables(_tables()))
    # Mostly at two seats, since 45% is far over a fair share at any larger table.
    runs = survey.duels([(Case(GAME, 2), "normal", 100)], (*SINGLE_HABITS, *PAIRS))
    runs |= survey.duels([(Case(GAME, 4), "normal", 100)], SINGLE_HABITS[1:2])
    runs |= survey.duels([(Case(GAME, 2, it), "hard", 20) for it in RULE_SETS[::-1]], SINGLE_HABITS)
    print_table(HABIT_TARGET, runs)


if __name__ == "__main__":
    main()
