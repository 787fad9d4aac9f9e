"""The figures of docs/findings/puzzle-species.md."""

from collections.abc import Iterator, Sequence
from itertools import product

from benchmarks.good_games.harness import (
    Case,
    Figure,
    Habit,
    Played,
    Target,
    arguments,
    mean,
    play,
    print_table,
    ratio,
    record_length,
    share,
    wins,
)
from tabletop.core.default_brain import state_after
from tabletop.core.hidden import View
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import DRAW, END_TURN, Move, Place, Play, Public

GAME = "puzzle-species"
FORMS = ((), ("giants",), ("dancers",), ("giants", "dancers"))
VARIANTS = ("pickpockets", "rainbow-parade")


def _only_winners(rules: PuzzleRules, view: View[Public], moves: Sequence[Move]) -> list[Move]:
    """With Giants, it finishes only a combo that wins at once."""

    def is_idle(move: Move) -> bool:
        if not isinstance(move, Play | Place):
            return False
        after = state_after(rules, view.public, view.hand, move)[0]
        return after.locate(after.latest)[1].finished and not after.attacker

    return [move for move in moves if not is_idle(move)]


def _draws_ahead(rules: PuzzleRules, view: View[Public], moves: Sequence[Move]) -> list[Move]:
    """Once the deck is empty, it passes."""
    public, scores = view.public, list(rules.running_scores(view.public))
    is_ahead = scores.pop(public.seat) > max(scores)
    return [move for move in (DRAW, END_TURN) if is_ahead and not public.played and move in moves]


AMBUSH = Habit("plays only a combo that wins at once", _only_winners)
STALL = Habit("only draws while ahead", _draws_ahead)
HABITS = (AMBUSH, STALL, AMBUSH + STALL)


def _turns_that_play(game: Played) -> tuple[int, int]:
    playing = {it.turn for it in game.decisions if isinstance(it.move, Play | Place)}
    return len(playing), game.turns


def _first_mover(games: Sequence[Played]) -> Figure:
    """Above a fair share."""
    fair = 1 / games[0].rules.setup.seats
    return Figure(*(it - fair for it in share(game.first_mover_share for game in games)[:3]), True)


def _scores(game: Played) -> Sequence[int]:
    return game.rules.running_scores(game.public) or ()


TARGETS = (
    Target("Turns that play: over 50%", lambda games: ratio(map(_turns_that_play, games)), 0.5),
    Target(
        "Combos that win: 40 to 70%",
        lambda games: ratio((it.counts["attack"], it.counts["combo"]) for it in games),
        0.4,
        0.7,
    ),
    Target(
        "Mean score: 10 or more",
        lambda games: mean(sum(_scores(it)) / it.rules.setup.seats for it in games),
        10,
    ),
    Target(
        "Shared: under 5%",
        lambda games: share(bool(it.outcome and it.outcome.winners[1:]) for it in games),
        high=0.05,
    ),
    Target("First mover: fair ± 5%", _first_mover, -0.05, 0.05),
    Target(
        "Ended by a pile: 10 to 90%",
        lambda games: share(it.public.ending == "pile" for it in games),
        0.1,
        0.9,
    ),
)


def _tables() -> Iterator[tuple[Case, int]]:
    """Each with its number of games. A game with Giants costs eight times as much."""
    yield Case(GAME, 3), 400
    for seats in (2, 4, 5):
        yield Case(GAME, seats), 50
    for form, seats in product(FORMS[1:], (2, 3, 4, 5)):
        games = 10 if "giants" not in form else 3 if seats == 3 else 5
        yield Case(GAME, seats, expansions=form), games
    for variant in VARIANTS:
        yield from ((Case(GAME, seats, variant=variant), 12) for seats in (2, 3, 4, 5))
        for seats in (2, 4, 5):
            yield Case(GAME, seats, expansions=("dancers",), variant=variant), 4
    for seats in (2, 5):
        yield Case(GAME, seats, expansions=("giants",), variant=VARIANTS[0]), 2
    yield from ((Case(GAME, seats, "published"), 10) for seats in (2, 3, 5))
    for form in FORMS[1:]:
        yield Case(GAME, 3, "published", form), 2 if "giants" in form else 5
    yield from ((Case(GAME, 3, "published", variant=variant), 4) for variant in VARIANTS)


def _duels() -> Iterator[tuple[Case, str, Habit, int]]:
    for seats, games in ((3, 30), (2, 40)):
        yield from ((Case(GAME, seats), "normal", habit, games) for habit in HABITS)
    yield Case(GAME, 2, "published"), "normal", HABITS[-1], 40
    for rules in ("recommended", "published"):
        yield Case(GAME, 2, rules), "hard", HABITS[-1], 8


def main() -> None:
    options, runs = arguments(), {}
    for case, games in _tables():
        if options.only in str(case):
            runs[str(case)] = play(case, max(1, round(games * options.share)), kept=options.kept)
            record_length(case, runs[str(case)])
    if runs:
        print_table(TARGETS, runs)
    print("\n| Table | Against | Habit | Games | It wins: at most 45% |\n" + "|---" * 5 + "|")
    for case, level, habit, games in _duels():
        if options.only in f"habits, {level}, {case}":
            count = max(1, round(games * options.share))
            verdict = Target("", wins, high=0.45).verdict(
                play(case, count, level, habit=habit, kept=options.kept)
            )
            print(f"| {case} | `{level}` | {habit.name} | {count} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
