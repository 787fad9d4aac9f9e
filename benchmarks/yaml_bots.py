"""The strength of the bots that games in YAML get.

    python -m benchmarks.yaml_bots ladder [GAME_OR_FOLDER ...] [--rung normal:easy] [--seats N]
    python -m benchmarks.yaml_bots mcts [kalah checkers]
    python -m benchmarks.yaml_bots pig

Each takes --games, and the last two --level. Each deal is played once from every side.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.good_games.harness import FRESH_SEED, share
from benchmarks.optimal_pig import OptimalPig
from tabletop.content.loading import load_edition
from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.games.folder.bot.brain import ScriptBrain
from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.language.rules import ScriptRules
from tabletop.model.state import Move, State
from tabletop.play.bots import QUICK_LEVELS, choose, quick_move

PLAY_OUTS, EXPLORATION = 1000, 2.0  # as in OpenSpiel's own example

Player = Callable[[State], Move]


class Bot:
    def __init__(self, rules: ScriptRules, level: str) -> None:
        self._rules, self._brain, self._level = rules, ScriptBrain(rules.course), level
        self._rng, self.times = Rng(FRESH_SEED), list[float]()

    def __call__(self, state: State) -> Move:
        rules, level, began = self._rules, self._level, time.process_time()
        moves = rules.moves(state)
        if level in QUICK_LEVELS or len(moves) == 1:
            move = quick_move(level, self._brain, state, moves, self._rng)
        else:
            view = rules.view(state, rules.to_act(state))
            move = choose(level, rules, self._brain, view, self._rng.next())
        self.times += [time.process_time() - began] * (len(moves) > 1)
        return move

    def __str__(self) -> str:
        return f"{fmean(self.times):.4f} s a choice, {max(self.times):.2f} at most"


def rules_of(game: str, seats: int | None) -> ScriptRules:
    listing = CATALOGUE[game] if game in CATALOGUE else listing_of(Path(game))
    edition = load_edition(listing.load())
    rules: ScriptRules = edition.game.rules(edition.content, Setup(seats or listing.usual_seats))
    return rules


def played(rules: ScriptRules, game: int, challenger: Player, others: Player) -> float:
    """The challenger's share of the win."""
    deal, side = divmod(game, rules.parts.sides)
    rng = Rng.seeded(derive_seed(FRESH_SEED, deal))
    state = rules.start(rng)
    for _ in range(rules.move_cap):
        player = challenger if rules.side(rules.to_act(state)) == side else others
        rules.apply(state, rng, player(state), silent)
        if state.result:
            sides = {rules.side(Seat(it)) for it in state.result.winners}
            return 1 / len(sides) if side in sides else 0
    raise RuntimeError(f"game {game} did not end")


def ladder(game: str, seats: int | None, rung: str, games: int) -> None:
    rules = rules_of(game, seats)
    challenger, others = (Bot(rules, level) for level in rung.split(":"))
    wins = share(played(rules, number, challenger, others) for number in range(games))
    print(f"{game}, {rules.parts.sides} sides, {rung}: {wins} of {games}; {challenger}", flush=True)


def against_mcts(game: str, level: str, games: int) -> None:
    """The first two turns are random, so that the games differ."""
    import pyspiel

    from benchmarks.twins import TWINS

    twin, results = TWINS[game](), []
    rules, bot = twin.rules, Bot(twin.rules, level)
    for number in range(games):
        deal, side = divmod(number, 2)
        evaluator = pyspiel.RandomRolloutEvaluator(1, number)
        mcts = pyspiel.MCTSBot(
            twin.game, evaluator, EXPLORATION, PLAY_OUTS, 1000, True, number, False
        )
        rng, opening = Rng.seeded(deal), Rng(derive_seed(FRESH_SEED, deal))
        twin.begin(state := rules.start(rng))
        while not state.result:
            moves = {twin.actions(state, it): it for it in rules.moves(state)}
            if state.turn <= 2 or len(moves) == 1:
                move = opening.choice(list(moves.values()))
            else:
                move = bot(state) if state.seat == side else moves[(mcts.step(twin.theirs),)]
            actions = twin.actions(state, move)
            rules.apply(state, rng, move, silent)
            twin.follow(state, actions)
        results.append((side in state.result.winners) / len(state.result.winners))
    tally = "{} won, {} drawn, {} lost".format(*map(results.count, (1, 0.5, 0)))
    print(f"{game}, {level} against MCTS: {share(results)} of {games}, {tally}; {bot}", flush=True)


def against_optimal_pig(level: str, games: int) -> None:
    """The chance to win is a half, less what each choice gives away. That leaves most luck out."""
    rules, optimal = rules_of("pig", 2), OptimalPig(100)
    slots, bot, losses = rules.parts.slots, Bot(rules, level), list[float]()

    def chances(state: State) -> Sequence[float]:
        mine, theirs = (state.numbers[slots["points"][it]] for it in (state.seat, 1 - state.seat))
        return optimal.chances(mine, theirs, state.numbers[slots["pot"][0]])

    def best(state: State) -> Move:
        roll, bank = chances(state)
        return (int(bank > roll),)

    def watched(state: State) -> Move:
        move, (roll, bank) = bot(state), chances(state)
        losses[-1] += max(roll, bank) - (bank if move[0] else roll)
        return move

    results = []
    for number in range(games):
        losses.append(0)
        results.append(played(rules, number, watched, best))
    chance, error = 0.5 - fmean(losses), 1.96 * stdev(losses) / games**0.5
    print(
        f"pig, {level} against optimal play (first player {optimal.chances(0, 0, 0)[0]:.4f}): "
        f"{chance:.1%} ({chance - error:.1%} to {chance + error:.1%}) from {games} games, "
        f"of which it won {share(results)}; {bot}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=("ladder", "mcts", "pig"))
    parser.add_argument("names", nargs="*")
    parser.add_argument("--rung", action="append")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    if options.trial == "pig":
        against_optimal_pig(options.level, options.games)
    elif options.trial == "mcts":
        for game in options.names or ("kalah", "checkers"):
            against_mcts(game, options.level, options.games)
    else:
        for game in options.names or STARTERS:
            for rung in options.rung or ("easy:random", "normal:easy"):
                ladder(game, options.seats, rung, options.games)


if __name__ == "__main__":
    main()
