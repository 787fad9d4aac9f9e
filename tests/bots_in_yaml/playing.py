"""Bot games of the starters, and of small games of other shapes."""

from functools import cache
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import CATALOGUE
from tabletop.play.bots import QUICK_LEVELS, choose, quick_move

GAMES = Path(__file__).parent / "games"
OTHERS = sorted(it.name for it in GAMES.iterdir())


class Table:
    def __init__(self, listing, seats=None):
        edition = load_edition(listing.load())
        self.rules = edition.game.rules(edition.content, Setup(seats or listing.usual_seats))
        self.brain, self.parts = edition.game.brain(self.rules), self.rules.parts

    def start(self, seed=0):
        rng = Rng.seeded(seed)
        return self.rules.start(rng), rng

    def choice(self, level, state, seed=0):
        """As in the lab: the quick levels are handed the true state."""
        rules = self.rules
        if level in QUICK_LEVELS:
            return quick_move(level, self.brain, state, rules.moves(state), Rng(seed))
        return choose(level, rules, self.brain, rules.view(state, rules.to_act(state)), seed)

    def states(self, levels, seed=0):
        """Each of one game, to the last. `levels` are by side."""
        (state, dice), rng = self.start(seed), Rng(seed)
        for _ in range(self.rules.move_cap):
            yield state.copy()
            if state.result:
                return
            level = levels[self.parts.side(self.rules.to_act(state)) % len(levels)]
            self.rules.apply(state, dice, self.choice(level, state, rng.next()), silent)

    def end(self, levels, seed=0):
        *_, last = self.states(levels, seed)
        return last

    def share(self, level, other, games):
        """Of the wins, for one side at `level`. It goes round the table."""
        won, sides = 0, self.parts.sides
        for game in range(games):
            levels = [level if side == game % sides else other for side in range(sides)]
            winners = {*map(self.parts.side, self.end(levels, game // sides).result.winners)}
            won += (game % sides in winners) / max(len(winners), 1)
        return won / games

    def move(self, state, notation):
        return next(it for it in self.rules.moves(state) if self.rules.notation(it) == notation)

    def after(self, *notations):
        state, rng = self.start()
        for notation in notations:
            self.rules.apply(state, rng, self.move(state, notation), silent)
        return state

    def set(self, state, counter, amount, holder=0):
        state.numbers[self.parts.slots[counter][holder]], state.legal = amount, None


@cache
def table_of(name, seats=None):
    return Table(listing_of(GAMES / name) if name in OTHERS else CATALOGUE[name], seats)
