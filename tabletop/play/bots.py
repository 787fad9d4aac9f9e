"""The five bots. Each sees only what its seat sees."""

from collections.abc import Sequence

from tabletop.core.brain import Brain
from tabletop.core.hidden import Public, View
from tabletop.core.listing import Listing
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Move, Rules
from tabletop.play.search import Search

LEVELS = ("random", "easy", "normal", "hard", "expert")
QUICK_LEVELS = LEVELS[:2]  # these look at no more than the table and their hand


def levels_on_offer(listing: Listing, chosen: str | None) -> tuple[str, ...]:
    """For a menu. It keeps an `expert` that a save, a remembered set-up or `--seats` has chosen."""
    return LEVELS if listing.expert_beats_hard or chosen == "expert" else LEVELS[:-1]


def choose(
    level: str,
    rules: Rules[Public, Move],
    brain: Brain[Public, Move],
    view: View[Public],
    seed: int,
    among: Sequence[Move] = (),
) -> Move:
    """The move of the seat to act, from its own view. The same seed gives the same move.

    `among` narrows the choice to some of the legal moves.
    """
    moves = among or rules.moves(view.public)
    rng = Rng(derive_seed(seed))
    if level in QUICK_LEVELS or len(moves) == 1:
        return quick_move(level, brain, view.public, moves, rng)
    budget = brain.effort.budget(level)
    if (move := brain.own_search(view.public, moves, budget, rng)) is not None:
        return move
    candidates = brain.candidates(view.public, moves)
    return Search(rules, brain, view, rng).best(candidates, budget)


def quick_move(
    level: str,
    brain: Brain[Public, Move],
    public: Public,
    moves: Sequence[Move],
    rng: Rng,
) -> Move:
    """A choice without search, for callers to whom a `View` at every decision is too dear."""
    if len(moves) == 1:
        return moves[0]
    policy = brain.random_move if level == "random" else brain.easy_move
    return policy(public, moves, rng)
