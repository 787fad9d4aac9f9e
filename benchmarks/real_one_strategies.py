"""Scripted strategies that strain The Real One's rules, for its findings page.

Each row is a number of rounds. A round runs from set-up to a win or a restart, and is given up
after 600 turns. The two strategies swap seats and the coin toss evenly.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from statistics import median
from typing import Any

from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.events import silent
from tabletop.core.hidden import Hidden
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.games.real_one.brain import WHIM, RealOneBrain
from tabletop.games.real_one.game import RealOne
from tabletop.games.real_one.judge import LEADER, Judge
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    DISADVANTAGE,
    FOLLOWERS,
    FORMATION,
    KILLED,
    LEADERS,
    Guard,
    Move,
    Place,
    State,
    Swim,
    is_leader,
)

MOST_TURNS = 600
HEADINGS = (
    "| A | B | Rules | A wins | B wins | A restarts | B restarts | Given up | First mover wins "
    "| Turns | F cards |"
)
Bias = Callable[[RealOneRules, State, Move], float]


def careful(rules: RealOneRules, state: State, move: Move) -> float:
    """The `easy` bot, except that it never overlooks a threat. The others add to its choices."""
    return 0


def stayer(rules: RealOneRules, state: State, move: Move) -> float:
    """Would rather die than restart the game."""
    finishes = isinstance(move, Swim) and move.path[-1] in rules.board.finish
    return -10 * LEADER if finishes and is_leader(move.piece) else 0


def runner(rules: RealOneRules, state: State, move: Move) -> float:
    """Its leader makes for the finish line from the first move, by safe blocks."""
    ahead = isinstance(move, Swim) and rules.board.is_ahead(move.path)
    return 0.7 * LEADER if ahead and is_leader(move.piece) else 0


def quitter(rules: RealOneRules, state: State, move: Move) -> float:
    """Runs as soon as it has lost more followers than it has killed."""
    losing = state.kills(state.turn) < state.kills(1 - state.turn)
    return runner(rules, state, move) if losing else 0


def hider(rules: RealOneRules, state: State, move: Move) -> float:
    """Moves ahead as seldom as it may, and its leader last, until the enemy leader is in front."""
    if not isinstance(move, Swim) or not rules.board.is_ahead(move.path):
        return 0
    own, other = (rules.board.column[state.at[LEADERS[s]]] for s in (state.turn, 1 - state.turn))
    if is_leader(move.piece):
        return -0.5 * LEADER if own + 1 >= other else 0
    return -6 if other < rules.board.peace else 0


def turtle(rules: RealOneRules, state: State, move: Move) -> float:
    """Guards its leader as soon as it can, and then leaves it there."""
    if isinstance(move, Guard) and is_leader(move.piece):
        return LEADER
    stirs = isinstance(move, Swim) and is_leader(move.piece) and move.piece in state.guarded
    return -2 * LEADER if stirs else 0


def dodger(rules: RealOneRules, state: State, move: Move) -> float:
    """Stays off F blocks unless its leader's life depends on it."""
    tagged = isinstance(move, Swim) and rules.board.tags.get(move.path[-1]) == DISADVANTAGE
    return -0.3 * LEADER if tagged else 0


EASY = None
# Per section: two strategies, and the rule values that differ from the shipped ones.
EXPERIMENTS: dict[str, list[tuple[Bias | None, Bias | None, str]]] = {
    "care": [
        (EASY, EASY, ""),
        (careful, careful, ""),
        (careful, careful, "leaders alone"),
        (careful, careful, "finish_wins=true"),
        (careful, careful, "finish_loses=true leader_stall_limit=3"),
    ],
    "running": [
        (stayer, stayer, ""),
        (careful, stayer, ""),
        (quitter, stayer, ""),
        (runner, careful, ""),
        (runner, careful, "finish_loses=true"),
        (runner, careful, "finish_wins=true"),
        (runner, runner, "finish_wins=true"),
    ],
    "hiding": [
        (hider, EASY, ""),
        (hider, careful, ""),
        (hider, hider, ""),
        (hider, careful, "finish_loses=true"),
        (hider, careful, "finish_wins=true"),
        (hider, careful, "finish_loses=true leader_stall_limit=3"),
        (hider, hider, "finish_loses=true leader_stall_limit=3"),
    ],
    "waiting": [
        (hider, hider, "stall_limit=0"),
        (hider, hider, "stall_limit=0 leader_stall_limit=3"),
    ],
    "cards": [
        (turtle, careful, ""),
        (dodger, dodger, ""),
    ],
}


class Arena:
    def __init__(self, settings: str) -> None:
        values = dict(setting.split("=") for setting in settings.split() if "=" in setting)
        content = with_values(load_edition(RealOne()), values).content
        self.rules = RealOneRules(content, Setup(2))
        self.brain = RealOneBrain(self.rules)
        self.leaders_alone = settings == "leaders alone"

    def choose(self, bias: Bias | None, state: State, rng: Rng) -> Move:
        rules, moves = self.rules, self.rules.moves(state, ())
        if bias is None or state.phase not in ("move", "guard"):
            return self.brain.easy_move(state, (), moves, rng)
        worth = Judge(rules.movement, state, watchful=True).worth
        return max(moves, key=lambda m: worth(m) + bias(rules, state, m) + WHIM * rng.fraction())

    def round(
        self, seats: Sequence[Bias | None], opener: int, seed: int, setup: Sequence[Move] = ()
    ) -> tuple[State, Counter[str]]:
        """Gives the last state, and counts of `restart0`, `restart1` and `setback`."""
        rules, hidden, rng = self.rules, Hidden.empty(2, seed), Rng(derive_seed(seed, 1))
        state, counts = rules.start(hidden), Counter[str]()
        state.turn = state.first_opener = opener
        for move in setup:
            rules.apply(state, hidden, move, silent)

        def emit(event: Any) -> None:
            kind, seat, facts = event.kind, event.seat, event.facts
            counts[f"restart{seat}"] += kind == "restart"
            counts["setback"] += kind == "take" and rules.decks.deck[facts["card"]] == DISADVANTAGE

        while state.winner is None and not state.restarts and state.turns < MOST_TURNS:
            if self.leaders_alone and state.turns == 1:
                for piece in (*FOLLOWERS[0], *FOLLOWERS[1]):
                    state.at[piece] = KILLED
            rules.apply(state, hidden, self.choose(seats[rules.to_act(state)], state, rng), emit)
        return state, counts


def duel(first: Bias | None, second: Bias | None, settings: str, rounds: int) -> str:
    arena, tally, turns = Arena(settings), Counter[str](), []
    for number in range(rounds):
        seat = number % 2
        seats = (second, first) if seat else (first, second)
        state, counts = arena.round(seats, number // 2 % 2, number)
        turns.append(state.turns)
        tally["A wins"] += state.winner == seat
        tally["B wins"] += state.winner == 1 - seat
        tally["A restarts"] += counts[f"restart{seat}"]
        tally["B restarts"] += counts[f"restart{1 - seat}"]
        tally["given up"] += state.winner is None and not state.restarts
        tally["first mover wins"] += state.winner == arena.rules.first_mover(state)
        tally["setbacks"] += counts["setback"]
    setbacks = tally.pop("setbacks") / rounds
    names = [bias.__name__ if bias else "easy" for bias in (first, second)]
    shares = [f"{count / rounds:.1%}" for count in tally.values()]
    cells = [*names, settings or "shipped", *shares, f"{median(turns):g}", f"{setbacks:.2f}"]
    return f"| {' | '.join(cells)} |"


def setting_up_second(rounds: int) -> None:
    """X sets up first. A set-up is a block for the leader, and the formation around it."""
    arena = Arena("")
    homes = arena.rules.board.homes

    def second_wins(x: int, y: int, seeds: range) -> float:
        setup = [Place(LEADERS[0], x), FORMATION, Place(LEADERS[1], y), FORMATION]
        winners = [arena.round((EASY, EASY), 0, seed, setup)[0].winner for seed in seeds]
        return winners.count(1) / (len(winners) - winners.count(None))

    trial, fresh = range(rounds // 2), range(rounds, 3 * rounds)
    rate = {(x, y): second_wins(x, y, trial) for x, y in product(*homes)}
    blind = max(homes[1], key=lambda y: sum(rate[x, y] for x in homes[0]))
    replies = {x: max((rate[x, y], y) for y in homes[1])[1] for x in homes[0]}
    print(f"any set-up: {sum(rate.values()) / len(rate):.1%}")
    for title, choice in (("best blind", dict.fromkeys(replies, blind)), ("best reply", replies)):
        rates = [second_wins(x, y, fresh) for x, y in choice.items()]
        print(f"{title}: {sum(rates) / len(rates):.1%}, from {min(rates):.1%} to {max(rates):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", choices=[*EXPERIMENTS, "setup"])
    parser.add_argument("--rounds", type=int, default=500)
    options = parser.parse_args()
    if options.section == "setup":
        setting_up_second(options.rounds)
        return
    print(HEADINGS)
    print("|---" * (HEADINGS.count("|") - 1) + "|")
    for first, second, settings in EXPERIMENTS[options.section]:
        print(duel(first, second, settings, options.rounds), flush=True)


if __name__ == "__main__":
    main()
