"""The Real One against its targets, and the habits that it must not reward."""

from collections.abc import Iterator, Sequence
from typing import Any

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
    quantile,
    ratio,
    share,
)
from tabletop.content.variants import variant_folders
from tabletop.games.real_one.rules.state import OPPONENT, Move, Play, Swim

GAME = "real-one"


def _leads_ahead(rules: Any, move: Move) -> bool:
    is_leader = isinstance(move, Swim) and rules.teams.is_leader[move.piece]
    return is_leader and rules.board.is_ahead(move.path)


def _is_routine(rules: Any, view: Any, moves: Sequence[Move]) -> bool:
    """Nobody keeps to a habit with a win in reach, or with their leader under threat."""
    state = view.public
    prey = rules.teams.leaders[OPPONENT[state.seat]]
    ends = (move.path[-1] for move in moves if isinstance(move, Swim))
    can_win = not rules.teams.is_guarded(state, prey) and rules.teams.block(state, prey) in ends
    is_own_turn = state.step in ("move", "free cards") and not state.stack
    return is_own_turn and not can_win and not rules.threats.is_threatened(state, state.seat)


def run(rules: Any, view: Any, moves: Sequence[Move]) -> Sequence[Move]:
    """The leader swims ahead in every turn, by safe blocks, and never over a line that loses."""
    if not _is_routine(rules, view, moves):
        return moves
    state = view.public
    home = rules.teams.block(state, rules.teams.leaders[state.seat])
    avoided = rules.threats.reach(state, OPPONENT[state.seat], home)
    avoided |= rules.board.finish if rules.values.finish_loses else set()
    return [move for move in moves if _leads_ahead(rules, move) and move.path[-1] not in avoided]


def run_when_behind(rules: Any, view: Any, moves: Sequence[Move]) -> Sequence[Move]:
    state = view.public
    is_behind = rules.teams.kills(state, state.seat) < rules.teams.kills(
        state, OPPONENT[state.seat]
    )
    return run(rules, view, moves) if is_behind else moves


def hang_back(rules: Any, view: Any, moves: Sequence[Move]) -> Sequence[Move]:
    """The leader swims ahead only to attack or to flee."""
    if not _is_routine(rules, view, moves):
        return moves
    at = rules.teams.at(view.public)
    return [move for move in moves if not _leads_ahead(rules, move) or move.path[-1] in at]


def stay_guarded(rules: Any, view: Any, moves: Sequence[Move]) -> Sequence[Move]:
    """Guards the leader as soon as it can, and leaves it there."""
    if not _is_routine(rules, view, moves):
        return moves
    leader = rules.teams.leaders[view.public.seat]
    if rules.teams.is_guarded(view.public, leader):
        return [move for move in moves if not (isinstance(move, Swim) and move.piece == leader)]
    plays = (move for move in moves if isinstance(move, Play) and move.piece == leader)
    return [move for move in plays if rules.cards.use_of(move.kind).first.do == "guard"]


RUN = Habit("run at once", run)
RUN_WHEN_BEHIND = Habit("run when behind", run_when_behind)
HANG_BACK = Habit("hang back", hang_back)
STAY_GUARDED = Habit("stay guarded", stay_guarded)
HABITS = (RUN, RUN_WHEN_BEHIND, HANG_BACK, STAY_GUARDED)
# Running at once leaves no room for the other two ways of moving the leader.
PAIRS = (
    STAY_GUARDED + RUN,
    STAY_GUARDED + RUN_WHEN_BEHIND,
    STAY_GUARDED + HANG_BACK,
    RUN_WHEN_BEHIND + HANG_BACK,
)


def _cards(games: Sequence[Played]) -> list[Any]:
    return [kind for kind in games[0].rules.cards.kinds if kind.entry.count]


def acts(games: Sequence[Played], kind: Any) -> Figure:
    def has_acted(game: Played) -> bool:
        played = (event.card for event in game.events if event.kind == "play")
        return any(game.rules.cards.of[card].name == kind.name for card in played)

    return share(map(has_acted, games))


def shift(games: Sequence[Played], kind: Any) -> Figure:
    """In points: the chance to win after drawing this card, less that after any of its deck."""
    draws = [
        [
            (card.name == kind.name, game.share(event.seat))
            for event in game.events
            if event.kind == "take" and (card := game.rules.cards.of[event.card]).deck == kind.deck
        ]
        for game in games
    ]
    usual = mean(won for game in draws for _, won in game).value
    return ratio(
        (
            (100 * sum(won - usual for is_it, won in game if is_it), sum(it for it, _ in game))
            for game in draws
        ),
        is_share=False,
    )


def _ending(reason: str) -> Any:
    return lambda games: share(bool(it.outcome and it.outcome.reason == reason) for it in games)


TARGETS = (
    Target("Every game ends", lambda games: share(bool(it.outcome) for it in games), low=1),
    Target("70% or more in a kill", _ending("kill"), low=0.7),
    Target("Median of 20 to 50 turns", lambda games: quantile(it.turns for it in games), 20, 50),
    Target(
        "Nine in ten under 80", lambda games: quantile((it.turns for it in games), 0.9), high=79
    ),
    Target(
        "First mover 45 to 55%",
        lambda games: share(it.first_mover_share for it in games),
        0.45,
        0.55,
    ),
    Target(
        "Rarest card acts in 20% or more",
        lambda games: min(acts(games, kind) for kind in _cards(games)),
        low=0.2,
    ),
    Target(
        "Largest shift by a card within 10 points",
        lambda games: max(
            (shift(games, kind) for kind in _cards(games)), key=lambda it: abs(it[0])
        ),
        -10,
        10,
    ),
)
RESTARTS = Target("Restarts", lambda games: mean(game.counts["restart"] for game in games))


def _tables() -> Iterator[tuple[Case, int, str]]:
    yield Case(GAME, 2), 400, "normal"
    yield from ((Case(GAME, 2, variant=name), 100, "normal") for name in variant_folders(GAME))
    yield Case(GAME, 2), 30, "hard"
    for name in (None, *variant_folders(GAME)):
        yield Case(GAME, 2, "published", variant=name), 10 if name else 20, "normal"


def main() -> None:
    survey, original, published = Survey(), Case(GAME, 2), Case(GAME, 2, "published")
    print_table((*TARGETS, RESTARTS), runs := survey.tables(_tables()))
    for name, games in runs.items():
        cards = (f"{it.name} {acts(games, it)} {shift(games, it)}" for it in _cards(games))
        print(f"\n{name}", *cards, sep="\n  ")
    runs = survey.duels([(original, "normal", 200)], HABITS)
    runs |= survey.duels([(original, "normal", 100)], PAIRS)
    runs |= survey.duels([(original, "hard", 20), (published, "hard", 4)], HABITS)
    runs |= survey.duels([(published, "easy", 100)], HABITS)
    print_table((*HABIT_TARGET, TARGETS[2], RESTARTS), runs)


if __name__ == "__main__":
    main()
