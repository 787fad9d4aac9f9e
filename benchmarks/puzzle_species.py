"""The figures of Puzzle Species' findings page that `tabletop playtest` does not give.

`targets` measures each form at two and four seats. `duel` sets two strategies against each other,
which take turns to begin.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from tabletop.commands.options import chosen_edition
from tabletop.core.game import Edition
from tabletop.core.hidden import Hand, Hidden, view_of
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.brain import PuzzleBrain
from tabletop.games.puzzle_species.deck import CUTENESS
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import DRAW, Attack, Move, Play, Public
from tabletop.play.bots import LEVELS, choose

FORMS = ((), ("giants",), ("dancers",), ("giants", "dancers"))

# A strategy narrows the legal moves, and the `easy` bot picks among those that are left.
Strategy = Callable[[PuzzleRules, Public, Hand, Sequence[Move]], Sequence[Move]]


def ambusher(rules: PuzzleRules, public: Public, _: Hand, moves: Sequence[Move]) -> Sequence[Move]:
    """Plays a combo only if it beats something."""

    def is_idle(move: Move) -> bool:
        options = rules.options
        return isinstance(move, Play) and not options.beaten(
            public, options.power(public, move.kinds)
        )

    return [move for move in moves if not is_idle(move)] or moves


def staller(rules: PuzzleRules, public: Public, _: Hand, moves: Sequence[Move]) -> Sequence[Move]:
    """Only draws for as long as it leads."""
    scores = [rules.scoring.score(public, seat) for seat in range(rules.setup.seats)]
    own = scores.pop(public.seat)
    return [DRAW] if own > max(scores) and DRAW in moves else moves


def magpie(rules: PuzzleRules, _: Public, __: Hand, moves: Sequence[Move]) -> Sequence[Move]:
    """Always attacks, and keeps the cutest card whether it fits its pile or not."""
    attacks = [move for move in moves if isinstance(move, Attack)]
    if not attacks:
        return moves
    return [max(attacks, key=lambda attack: rules.deck.totals[attack.keep,][CUTENESS])]


STRATEGIES: dict[str, Strategy] = {"ambusher": ambusher, "staller": staller, "magpie": magpie}


def tally(
    edition: Edition, form: tuple[str, ...], seats: Sequence[str], games: int
) -> Counter[str]:
    counts: Counter[str] = Counter()
    for first in range(len(seats)):
        rules = PuzzleRules(edition.content, Setup(len(seats), form, first))
        brain = PuzzleBrain(rules)
        for number in range(first, games, len(seats)):
            _count_ending(rules, _play(rules, brain, seats, number, counts), counts)
    return counts


def _play(
    rules: PuzzleRules, brain: PuzzleBrain, seats: Sequence[str], number: int, counts: Counter[str]
) -> Public:
    hidden, rng = Hidden.empty(len(seats), number), Rng(derive_seed(number, 1))
    public = rules.start(hidden)
    while not public.ending:
        player, hand = seats[public.seat], hidden.hands[public.seat]
        if player in STRATEGIES or player == "easy":
            moves = rules.moves(public, hand)
            if player in STRATEGIES:
                moves = STRATEGIES[player](rules, public, hand, moves)
            move = brain.easy_move(public, hand, moves, rng)
        else:
            move = choose(player, rules, brain, view_of(public, hidden, public.seat), rng.next())
        pile = public.piles[seat := public.seat]
        rules.apply(public, hidden, move, lambda event: counts.update([event.kind]))
        if isinstance(move, Attack):
            score = rules.scoring.pile_score
            counts["setbacks"] += score(public.piles[seat]) < score(pile)
    return public


def _count_ending(rules: PuzzleRules, public: Public, counts: Counter[str]) -> None:
    outcome = rules.outcome(public)
    assert outcome is not None
    counts.update({"games": 1, outcome.reason: 1, "turns": public.turn})
    counts["points"] += sum(outcome.scores)
    if len(outcome.winners) > 1:
        counts["shared"] += 1
        return
    [winner] = outcome.winners
    counts[f"seat {winner}"] += 1
    counts[f"mover {(winner - public.first) % rules.setup.seats}"] += 1
    pairs = [pair for pair in rules.scoring.pairs(public.piles[winner]) if len(pair.cards) == 2]
    counts["winner's pairs"] += len(pairs)
    counts["winner's scoring pairs"] += sum(pair.points > 0 for pair in pairs)


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "none"


def figures(counts: Counter[str], seats: int) -> dict[str, str]:
    games, pairs = counts["games"], counts["pair_scores"] + counts["pair_fails"]

    def wins(of: str) -> str:
        return " / ".join(share(counts[f"{of} {place}"], games) for place in range(seats))

    return {
        "wins by seat": wins("seat"),
        "wins in turn order": wins("mover"),
        "shared": share(counts["shared"], games),
        "ended by a full pile": share(counts["pile"], games),
        "turns that play": share(counts["turns"] - counts["draw"], counts["turns"]),
        "combos that win an attack": share(counts["attack"], counts["combo"]),
        "winner's pairs that score": share(
            counts["winner's scoring pairs"], counts["winner's pairs"]
        ),
        "all pairs that score": share(counts["pair_scores"], pairs),
        "attacks that lower the attacker's score": share(counts["setbacks"], counts["attack"]),
        "mean score": f"{counts['points'] / games / seats:.1f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.removeprefix("Internal. "))
    parser.add_argument("study", choices=("targets", "duel"))
    parser.add_argument("players", nargs="+", choices=(*LEVELS, *STRATEGIES))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--set", dest="values", action="append", default=[], metavar="NAME=VALUE")
    parser.set_defaults(game="puzzle-species", content=None)
    options = parser.parse_args()
    if len(options.players) != (2 if options.study == "duel" else 1):
        parser.error("targets takes one player, and duel takes two")
    edition = chosen_edition(options)
    tables = [((), options.players)]
    if options.study == "targets":
        tables = [(form, options.players * seats) for form, seats in product(FORMS, (2, 4))]
    for form, seats in tables:
        print(f"{' and '.join(form) or 'base'}: {', '.join(seats)}")
        for name, figure in figures(tally(edition, form, seats, options.games), len(seats)).items():
            print(f"  {name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
