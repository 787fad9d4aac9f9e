"""Spooky Strategy's targets and habits: python -m benchmarks.good_games.spooky_strategy"""

from collections.abc import Sequence
from itertools import combinations

from benchmarks.good_games.harness import (
    Case,
    Figure,
    Habit,
    Played,
    Target,
    arguments,
    play,
    print_table,
    quantile,
    ratio,
    record_length,
    share,
    wins,
)
from tabletop.core.hidden import View
from tabletop.games.spooky_strategy.rules.moves import back_within, foes_at
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Move, Public, Walk

GAME = "spooky-strategy"
SEED = 2000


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


def hide(rules: SpookyRules, view: View[Public], moves: Sequence[Move]) -> list[Move]:
    return [it for it in moves if isinstance(it, Walk) and it.to in rules.board.reds]


def farm(rules: SpookyRules, view: View[Public], moves: Sequence[Move]) -> list[Move]:
    return [it for it in moves if isinstance(it, Walk) and it.to in rules.board.greens]


def hunt(rules: SpookyRules, view: View[Public], moves: Sequence[Move]) -> list[Move]:
    """Attacks a pawn that has just come back, and waits near the centre while one is there."""
    public, board = view.public, rules.board
    walks = [it for it in moves if isinstance(it, Walk)]
    victims = [it for it in rules.order.others[public.seat] if back_within(public, it, 1)]
    attacks = [it for it in walks if set(foes_at(rules, public, it.to)).intersection(victims)]
    if attacks or not any(public.pawns[seat] == board.centre for seat in victims):
        return [*attacks]
    return [it for it in walks if board.steps_to[board.centre][it.to] <= 2]


SINGLE_HABITS = (Habit("hide", hide), Habit("hunt", hunt), Habit("farm", farm))
HABITS = (*SINGLE_HABITS, *(first + second for first, second in combinations(SINGLE_HABITS, 2)))
HABIT_TARGET = (Target("The habit wins: at most 45%", wins, high=0.45),)


def tables() -> list[tuple[Case, int]]:
    """Each with its number of games. `--share` multiplies them."""
    original = {4: 280, 2: 40, 3: 20, 6: 15, 12: 12}
    variants = {("crypts", 4): 30, ("crypts", 2): 12, ("tricks", 4): 20, ("tricks", 2): 12}
    published = {4: 10, 2: 10, 12: 5}
    return [
        *((Case(GAME, seats), games) for seats, games in original.items()),
        *((Case(GAME, seats, variant=name), games) for (name, seats), games in variants.items()),
        *((Case(GAME, seats, "published"), games) for seats, games in published.items()),
    ]


def main() -> None:
    options, runs, habits = arguments(), {}, {}
    for case, games in tables():
        if options.only in (name := str(case)):
            count = max(1, round(games * options.share))
            runs[name] = play(case, count, seed=SEED, kept=options.kept)
            if options.share >= 1:
                record_length(case, runs[name])
    print_table(TARGETS, runs)
    # At two seats, since 45% is far over a fair share at any larger table.
    duel = Case(GAME, 2)
    for habit in HABITS:
        if options.only in (name := f"habit {habit.name}, {duel}"):
            count = max(2, round((60 if habit.name == "hunt" else 16) * options.share))
            habits[name] = play(duel, count, habit=habit, seed=SEED, kept=options.kept)
    print_table(HABIT_TARGET, habits)


if __name__ == "__main__":
    main()
