"""SPYral against its targets. docs/findings/spyral.md has the results."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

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
from tabletop.core.events import silent
from tabletop.core.hidden import View
from tabletop.core.schema import RULE_SETS
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import TEAM_OF, Mission, Move, Play

GAME = "spyral"
VARIANTS = tuple(variant_folders(GAME))
_CAMP = 1  # steps from a START


def _after(rules: SpyralRules, view: View[Mission], move: Move) -> Mission:
    after, rng = rules.blinded(view.public)
    rules.apply(after, rng, move, silent)
    return after


def _camp(rules: SpyralRules, view: View[Mission], moves: Sequence[Move]) -> list[Move]:
    """Stays beside the STARTs, and leaves only to take the suitcase with the card in play."""
    team = TEAM_OF[view.public.seat]
    if view.public.carrier == team or view.public.stack:
        return []

    def distance(move: Move) -> int:
        if isinstance(move, Play) and rules.cards[move.kind].is_trap:
            after = view.public
        else:
            after = _after(rules, view, move)
        at = after.at(team)
        if after.carrier == team or at is None:
            return _CAMP
        return max(min(rules.board.distance(at, start) for start in rules.board.starts), _CAMP)

    distances = list(map(distance, moves))
    return [move for move, far in zip(moves, distances, strict=True) if far == min(distances)]


def _rival_moves(rules: SpyralRules, view: View[Mission], moves: Sequence[Move]) -> list[Move]:
    """Whenever the hand has one."""
    return [it for it in moves if isinstance(it, Play) and rules.cards[it.kind].is_for_rival]


def _no_traps(rules: SpyralRules, view: View[Mission], moves: Sequence[Move]) -> list[Move]:
    """Unless the hand has nothing else."""
    return [it for it in moves if not (isinstance(it, Play) and rules.cards[it.kind].is_trap)]


CAMPING = Habit("camping by the STARTs", _camp)
RIVAL_MOVES = Habit("playing only rival moves", _rival_moves)
HABITS = (CAMPING, RIVAL_MOVES, CAMPING + RIVAL_MOVES)
NO_TRAPS = Habit("laying no traps", _no_traps)


def card_shifts(games: Sequence[Played]) -> dict[str, Figure]:
    """In points, as the lab has them: the gain from being first to draw one copy of a card."""
    names = games[0].rules.card_names()
    draws = [
        [(names[card], game.share(TEAM_OF[seat])) for card, seat in _first_draws(game)]
        for game in games
    ]

    def shift(name: str) -> Figure:
        odds = names.count(name) / len(names)
        lucks = [[((it == name) - odds, won - 0.5) for it, won in game] for game in draws]
        sums = ((100 * sum(x * y for x, y in it), sum(x * x for x, _ in it)) for it in lucks)
        return ratio(sums, is_share=False)

    return {name: shift(name) for name in dict.fromkeys(names)}


def _first_draws(game: Played) -> list[tuple[int, int]]:
    """Each card and its seat, until the deck first runs out."""
    dealt = [(card, seat) for seat, hand in enumerate(game.dealt.hands) for card in hand]
    seats = (event.seat for event in game.events if isinstance(event, events.Draw))
    return [*dealt, *zip(reversed(game.dealt.piles["deck"]), seats, strict=False)]


def _largest_shift(games: Sequence[Played]) -> Figure:
    value, low, high, _ = max(card_shifts(games).values(), key=lambda it: abs(it.value))
    return Figure(*(round(each, 1) for each in (value, low, high)))


def _traps_on_target(game: Played) -> tuple[int, int]:
    """Traps that went off, and traps laid."""
    laid = (it for it in game.events if isinstance(it, events.MineLaid | events.LaserLaid))
    return game.counts["mine_hit"] + game.counts["laser_hit"], sum(each.count for each in laid)


def _each(measure: Any, combine: Any) -> Any:
    return lambda games: combine(map(measure, games))


TARGETS = (
    Target("Every game ends", _each(lambda it: it.outcome is not None, share), low=1),
    Target("Median of 10 to 20 turns", _each(lambda it: it.turns, quantile), 10, 20),
    Target(
        "Nine in ten under 35", _each(lambda it: it.turns, partial(quantile, part=0.9)), high=34
    ),
    Target("First team wins 45 to 55%", _each(lambda it: it.first_mover_share, share), 0.45, 0.55),
    Target("Changes hands in 25%", _each(lambda it: it.counts["steal"] > 0, share), low=0.25),
    Target("No card shifts over 4 points", _largest_shift, -4, 4),
    Target("Traps that go off", _each(_traps_on_target, ratio)),
)


def _tables() -> Iterator[tuple[Case, int, str]]:
    yield Case(GAME, 4), 1200, "normal"
    yield from ((Case(GAME, 4, variant=name), 100, "normal") for name in VARIANTS)
    yield Case(GAME, 4), 30, "hard"
    yield Case(GAME, 4, "published"), 30, "normal"
    yield from ((Case(GAME, 4, "published", variant=name), 20, "normal") for name in VARIANTS)


def main() -> None:
    survey = Survey()
    print_table(TARGETS, runs := survey.tables(_tables()))
    for name, games in runs.items():
        shifts = sorted(card_shifts(games).items(), key=lambda it: it[1].value)
        print(f"\n{name}:", ", ".join(f"{card} {shift.value:+.1f}" for card, shift in shifts))
    runs = survey.duels([(Case(GAME, 4), "normal", 100)], (*HABITS, NO_TRAPS))
    runs |= survey.duels([(Case(GAME, 4, it), "hard", 20) for it in RULE_SETS[::-1]], HABITS[:2])
    print_table(HABIT_TARGET, runs)


if __name__ == "__main__":
    main()
