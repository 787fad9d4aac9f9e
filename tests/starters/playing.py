"""A starter at a small position, played by the names of its moves."""

import msgspec

from tabletop.content.values import with_values
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.language.positions import Position
from tests.language.games import Game
from tests.support import shipped


class Starter(Game):
    """With no position it is dealt as usual. Player 1 begins unless the position says."""

    def __init__(self, name, seats=2, values=None, seed=1, **position):
        edition = with_values(shipped(name), values or {})
        self.content = edition.content
        self.rules = edition.game.rules(self.content, Setup(seats, first=0))
        self.script, self.parts, self.events = self.rules.script, self.rules.parts, []
        self.rng = Rng.seeded(seed)
        if position:
            written = msgspec.convert({"player": 1, **position}, Position)
            self.state = self.rules.arrange(written, self.rng)
        else:
            self.state = self.rules.start(self.rng)

    def roll(self, face):
        """Moves the generator on until the next roll gives this face."""
        sides = len(next(it.faces for it in self.script.inventory.kinds if it.faces))
        while Rng(self.rng.state).below(sides) + 1 != face:
            self.rng.next()
        assert self.play("Roll")("the roll") == face
        return self

    def of_each(self, phrase):
        return [self(phrase, me=seat + 1) for seat in range(self.parts.seats)]


def hands(*cards):
    return {f"hand of player {seat}": hand for seat, hand in enumerate(cards, 1)}


def cards(text):
    """From `2C QS`."""
    ranks = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
    suits = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
    return [f"{ranks.get(it[:-1], it[:-1])} of {suits[it[-1]]}" for it in text.split()]


def plays(text):
    return [f"Play {card}" for card in cards(text)]


def counts_by_depth(game, depth, chained=None):
    """How many ways there are to make 1, 2… moves. A turn of the `chained` action is one move."""
    rules, counts = game.rules, [0] * depth

    def count(state, made):
        for move in rules.moves(state):
            is_chained = rules.script.actions[move[0]].name == chained
            if made + 1 == depth and not is_chained:
                counts[made] += 1
                continue
            rules.apply(after := state.copy(), game.rng, move, silent)
            is_whole = not is_chained or after.seat != state.seat
            counts[made] += is_whole
            if not after.result and made + is_whole < depth:
                count(after, made + is_whole)

    count(game.state, 0)
    return counts
