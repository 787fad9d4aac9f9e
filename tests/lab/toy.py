"""A tiny game that is fair by construction, with a switch for each fault that the lab must find.

A turn plays a card, and scores its worth and a die. After equal turns the most points win.
"""

from dataclasses import dataclass, replace
from math import exp
from pathlib import Path
from types import SimpleNamespace

from msgspec import Struct

from tabletop.core.brain import Brain, Effort
from tabletop.core.events import loose
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, Kit
from tabletop.core.rules import Outcome, Setup
from tabletop.core.shapes import Picture
from tabletop.lab.run import play_study
from tabletop.lab.study import Study, Version

RING = 5
ROUNDS = 6
COPIES = 4
PLAIN = tuple((f"Card {number}", 1) for number in range(8))


@dataclass(frozen=True)
class Content:
    cards: tuple = PLAIN  # name and worth; a card worth None cannot be played
    head_start: int = 0  # for the first seat
    first_move_bonus: int = 0
    opening_die: int = 6
    sixes_fire: bool = True
    six_is_rare: bool = False
    island: bool = False  # a space off the ring
    ties_stall: bool = False
    sealed_deck: bool = False
    leader_draws_more: bool = False
    idle: bool = False  # nothing scores
    hand_size: int = 2
    title: str = "Toy"

    @property
    def game(self):
        return SimpleNamespace(title=self.title, rules={"head_start": self.head_start})


class State(Struct):
    scores: list[int]
    first: int
    turn: int = 0

    def copy(self):
        return State(self.scores[:], self.first, self.turn)


class ToyRules:
    move_cap = 60

    def __init__(self, content, setup):
        self.content, self.setup = content, setup
        self.cards = [card for card in content.cards for _ in range(COPIES)]
        self.event_kinds = {"play": "a card is played", "six": "a six is rolled"}
        self.safety_nets = {"six"} if content.six_is_rare else set()
        self.endings = {"points": "the most points won", "tie": "the points were level"}

    def start(self, hidden):
        deck = hidden.piles["deck"] = list(range(len(self.cards)))
        hidden.rng.shuffle(deck)
        if self.content.sealed_deck:
            hidden.piles["sealed"] = [len(self.cards)]
        for hand in hidden.hands:
            hand += [deck.pop() for _ in range(self.content.hand_size)]
        state = State([0] * self.setup.seats, hidden.rng.below(self.setup.seats))
        state.scores[0] += self.content.head_start
        state.scores[state.first] += self.content.first_move_bonus
        return state

    def to_act(self, state):
        return (state.first + state.turn) % self.setup.seats

    def moves(self, state, hand):
        kinds = {card // COPIES for card in hand if self.cards[card][1] is not None}
        return sorted(kinds) or ["pass"]

    def apply(self, state, hidden, move, emit):
        seat, deck = self.to_act(state), hidden.piles["deck"]
        hand = hidden.hands[seat]
        is_opening = state.turn < self.setup.seats
        roll = 1 + hidden.rng.below(self.content.opening_die if is_opening else 6)
        state.turn += 1
        if roll == 6 and self.content.sixes_fire:
            emit(loose("six", seat))
        if move != "pass":
            card = next(card for card in hand if card // COPIES == move)
            hand.remove(card)
            state.scores[seat] += 0 if self.content.idle else roll + self.cards[card][1]
            emit(loose("play", seat, card=card, at=(state.scores[seat] % RING, 0)))
        leads = self.content.leader_draws_more and state.scores[seat] == max(state.scores)
        hand += [deck.pop() for _ in range(min(len(deck), 1 + leads))]

    def outcome(self, state):
        if state.turn != ROUNDS * self.setup.seats:
            return None
        winners = tuple(s for s, score in enumerate(state.scores) if score == max(state.scores))
        if winners[1:] and self.content.ties_stall:
            return None
        return Outcome(winners, tuple(state.scores), "tie" if winners[1:] else "points")

    def notation(self, move):
        return str(move)

    def turns(self, state):
        return min(state.turn + 1, ROUNDS * self.setup.seats)

    def first_mover(self, state):
        return state.first

    def card_names(self):
        return [name for name, _ in self.cards] + ["Sealed"] * self.content.sealed_deck

    def side(self, seat):
        return seat


class ToyBrain(Brain):
    """`easy` plays at random, so that only search can find the better card."""

    effort = Effort(normal=24, hard=96, rollout=0)

    def easy_move(self, public, hand, moves, rng):
        return rng.choice(moves)

    def candidates(self, public, hand, moves):
        return moves

    def evaluate(self, public, hidden):
        weights = [exp((score - max(public.scores)) / 8) for score in public.scores]
        return [weight / sum(weights) for weight in weights]

    def explain(self, public, hand, move):
        return ""


class Toy:
    listing = SimpleNamespace(id="toy")

    def rules(self, content, setup):
        return ToyRules(content, setup)

    def brain(self, rules):
        return ToyBrain()

    def kit(self, content, expansions, art):
        spaces = {(x, 0): Box(10 * x, 0, 10, 10) for x in range(RING + content.island)}
        return Kit([], BoardArt(Picture.of(10 * len(spaces), 10), spaces))


def toy_study(*contents, bots=("easy", "easy"), games=400, seed=1, **options):
    versions = tuple(
        Version(f"version {index}", Edition(Toy(), content, Path()))
        for index, content in enumerate(contents or [Content()])
    )
    return replace(Study(versions, Setup(len(bots)), bots, games, seed), **options)


def played(*contents, **options):
    return play_study(toy_study(*contents, **options))
