"""The figures of docs/findings/puzzle-species.md."""

from collections.abc import Iterator, Sequence
from itertools import product

from benchmarks.good_games.harness import (
    HABIT_TARGET,
    Case,
    Figure,
    Habit,
    Played,
    Survey,
    Target,
    mean,
    print_table,
    ratio,
    share,
)
from tabletop.content.variants import variant_folders
from tabletop.core.events import silent
from tabletop.core.hidden import View
from tabletop.core.schema import RULE_SETS
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import DRAW, END_TURN, Move, Place, Play, PuzzleState

GAME = "puzzle-species"
FORMS = ((), ("giants",), ("dancers",), ("giants", "dancers"))
VARIANTS = tuple(variant_folders(GAME))


def _only_winners(rules: PuzzleRules, view: View[PuzzleState], moves: Sequence[Move]) -> list[Move]:
    """With Giants, it finishes only a combo that wins at once."""

    def is_idle(move: Move) -> bool:
        if not isinstance(move, Play | Place):
            return False
        after, rng = rules.blinded(view.public)
        rules.apply(after, rng, move, silent)
        return after.locate(after.latest)[1].finished and not after.attacker

    return [move for move in moves if not is_idle(move)]


def _draws_ahead(rules: PuzzleRules, view: View[PuzzleState], moves: Sequence[Move]) -> list[Move]:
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
        lambda games: share(bool(it.outcome and it.outcome.reason == "pile") for it in games),
        0.1,
        0.9,
    ),
)


def _tables() -> Iterator[tuple[Case, int, str]]:
    """Each with its number of games and its bots. A game with Giants costs eight times as much."""
    for form, seats in product(FORMS, (3, 2, 4, 5)):
        yield Case(GAME, seats, expansions=form), 100 if form or seats != 3 else 1600, "normal"
    for variant in VARIANTS:
        yield from ((Case(GAME, seats, variant=variant), 100, "normal") for seats in (3, 2, 4, 5))
        yield from (
            (Case(GAME, 3, expansions=it, variant=variant), 100, "normal") for it in FORMS[1:]
        )
    yield Case(GAME, 3), 30, "hard"
    yield from ((Case(GAME, seats, "published"), 100, "normal") for seats in (3, 2, 5))
    yield from ((Case(GAME, 3, "published", form), 20, "normal") for form in FORMS[1:])
    yield from ((Case(GAME, 3, "published", variant=name), 20, "normal") for name in VARIANTS)


def _duels() -> Iterator[tuple[Case, str, int]]:
    yield from ((Case(GAME, 3), "normal", 150), (Case(GAME, 2), "normal", 400))
    yield Case(GAME, 2, "published"), "normal", 100
    yield from ((Case(GAME, 2, rules), "hard", 30) for rules in RULE_SETS[::-1])


def main() -> None:
    survey = Survey()
    print_table(TARGETS, survey.tables(_tables()))
    print_table(HABIT_TARGET, survey.duels(_duels(), HABITS))


if __name__ == "__main__":
    main()
