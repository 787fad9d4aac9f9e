"""A tiny game that is fair by construction, with a switch for each fault that the lab must find.

A turn plays a card, and scores its worth and a die. After equal turns the most points win.
"""

from dataclasses import replace
from math import exp
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tabletop.core.brain import Brain, Effort
from tabletop.core.events import Event
from tabletop.core.game import Edition, Mend
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.kit import BoardArt, Kit
from tabletop.core.rng import Rng
from tabletop.core.rules import Outcome, Setup
from tabletop.core.schema import CardEntry, Header, Section
from tabletop.core.shapes import Picture
from tabletop.core.theme.parts import Themable
from tabletop.lab.run import play_study
from tabletop.lab.study import Study, Version

RING = 5
ROUNDS = 6
COPIES = 4
PLAIN = tuple((f"Card {number}", 1) for number in range(8))


Points = Annotated[int, Meta(ge=-200, le=200)]


class Values(Section, frozen=True, kw_only=True):
    head_start: Points = 0  # for the first seat
    first_move_bonus: Points = 0
    second_move_bonus: Points = 0
    rounds: Annotated[int, Meta(ge=1, le=25)] = ROUNDS
    opening_die: Annotated[int, Meta(ge=1, le=200)] = 6
    hand_size: Annotated[int, Meta(ge=1, le=9)] = 2
    loiter: Points = 0  # above 0, a seat may score this in place of a card
    loiter_extends: bool = False  # which makes the game a turn longer
    sixes_fire: bool = True
    six_is_rare: bool = False
    island: bool = False  # a space off the ring
    ties_stall: bool = False
    sealed_deck: bool = False
    leader_draws_more: bool = False
    greedy: bool = False  # `easy` plays its best card
    idle: bool = False  # nothing scores


class Top(Header, frozen=True, kw_only=True):
    rules: Values


class Entry(CardEntry, frozen=True, kw_only=True):
    worth: Points | None  # None cannot be played


class Cards(Section, frozen=True, kw_only=True):
    deck: tuple[Entry, ...]
    decks: ClassVar = ()


class Content(Section, frozen=True, kw_only=True):
    game: Top
    cards: Cards


def toy(cards=PLAIN, title="Toy", **values):
    """`cards` are pairs of a name and a worth."""
    deck = tuple(Entry(name=name, count=COPIES, worth=worth) for name, worth in cards)
    top = Top(format=1, game="toy", title=title, rules=Values(**values))
    return Content(game=top, cards=Cards(deck=deck))


class State(Struct):
    scores: list[int]
    first: int
    last: int  # turn
    places: list[tuple[int, ...]]  # each seat's hand, and then the deck
    turn: int = 0
    result = None  # it never runs into trouble

    def copy(self):
        return State(self.scores[:], self.first, self.last, self.places[:], self.turn)


class ToyView(View):
    """In `public`, the cards that the seat cannot see lie in the order of their numbers."""

    def covered(self):
        raise NotImplementedError("the toy has no table")

    def sample(self, rng):
        rng.shuffle(cards := list(self.unseen["deck"]))
        return dealt_again(self.public, self.seat, cards), Rng(rng.next())


def dealt_again(state, seat, cards):
    twin = state.copy()
    for at, place in enumerate(state.places):
        if at != seat:
            twin.places[at] = tuple(cards.pop() for _ in place)
    return twin


class Loiter(Struct, frozen=True):
    pass


class Six(Event, frozen=True):
    pass


class Play(Event, frozen=True):
    card: int
    at: tuple[int, int]


class ToyRules:
    move_cap = 60
    parts = SimpleNamespace(inventory=SimpleNamespace(kinds=()))
    draws_by_handling = is_plain = False

    def __init__(self, content, setup):
        self.content, self.values, self.setup = content, content.game.rules, setup
        self.hands = range(setup.seats)
        self.cards = [card for card in content.cards.deck for _ in range(card.count)]
        self.kinds = [
            kind for kind, card in enumerate(content.cards.deck) for _ in range(card.count)
        ]
        self.event_kinds = {"play": "a card is played", "six": "a six is rolled"}
        self.safety_nets = {"six"} if self.values.six_is_rare else set()
        self.endings = {"points": "the most points won", "tie": "the points were level"}

    def view(self, state, seat):
        cards = sorted(it for at, place in enumerate(state.places) if at != seat for it in place)
        unseen = {"deck": tuple(cards)}
        if self.values.sealed_deck:
            unseen["deck"] += (len(self.cards),)
        hand, sizes = () if seat is None else state.places[seat], map(len, state.places[:-1])
        return ToyView(dealt_again(state, seat, cards), seat, hand, tuple(sizes), unseen)

    def start(self, rng):
        rng.shuffle(deck := list(range(len(self.cards))))
        seats = self.setup.seats
        hands = [tuple(deck.pop() for _ in range(self.values.hand_size)) for _ in range(seats)]
        last = self.values.rounds * seats
        state = State([0] * seats, rng.below(seats), last, [*hands, tuple(deck)])
        state.scores[(state.first + 1) % seats] += self.values.second_move_bonus
        state.scores[0] += self.values.head_start
        state.scores[state.first] += self.values.first_move_bonus
        return state

    def to_act(self, state):
        return (state.first + state.turn) % self.setup.seats

    def moves(self, state):
        hand = state.places[self.to_act(state)]
        kinds = {self.kinds[card] for card in hand if self.cards[card].worth is not None}
        return (sorted(kinds) or ["pass"]) + [Loiter()] * (self.values.loiter > 0)

    def apply(self, state, rng, move, emit):
        seat = self.to_act(state)
        hand, deck = list(state.places[seat]), list(state.places[-1])
        is_opening = state.turn < self.setup.seats
        roll = 1 + rng.below(self.values.opening_die if is_opening else 6)
        state.turn += 1
        if roll == 6 and self.values.sixes_fire:
            emit(Six(seat))
        if isinstance(move, Loiter):
            state.scores[seat] += self.values.loiter
            state.last += self.values.loiter_extends
            return
        if move != "pass":
            card = next(card for card in hand if self.kinds[card] == move)
            hand.remove(card)
            state.scores[seat] += 0 if self.values.idle else roll + self.cards[card].worth
            emit(Play(seat, card, (state.scores[seat] % RING, 0)))
        leads = self.values.leader_draws_more and state.scores[seat] == max(state.scores)
        hand += [deck.pop() for _ in range(min(len(deck), 1 + leads))]
        state.places[seat], state.places[-1] = tuple(hand), tuple(deck)

    def outcome(self, state):
        if state.turn != state.last:
            return None
        winners = tuple(s for s, score in enumerate(state.scores) if score == max(state.scores))
        if winners[1:] and self.values.ties_stall:
            return None
        return Outcome(winners, tuple(state.scores), "tie" if winners[1:] else "points")

    def notation(self, move):
        return str(move)

    def turns(self, state):
        return min(state.turn + 1, state.last)

    def first_mover(self, state):
        return state.first

    def card_names(self):
        return [card.name for card in self.cards] + ["Sealed"] * self.values.sealed_deck

    def side(self, seat):
        return seat

    def running_scores(self, state):
        return None


class ToyBrain(Brain):
    """`easy` plays at random, so that only search can find the better card."""

    effort = Effort(normal=24, hard=96, rollout=0)

    def __init__(self, rules):
        self.rules = rules

    def easy_move(self, public, moves, rng):
        if self.rules.values.greedy:
            return max(moves, key=lambda kind: self.rules.cards[self.rules.kinds.index(kind)].worth)
        return rng.choice(moves)

    def candidates(self, public, moves):
        return moves

    def evaluate(self, public):
        weights = [exp((score - max(public.scores)) / 8) for score in public.scores]
        return [weight / sum(weights) for weight in weights]

    def explain(self, public, move):
        return ""


class Toy:
    themable = Themable()
    listing = SimpleNamespace(is_folder=False, id="toy", title="Toy", content=Path())
    content_type = Content
    mends = (Mend(("seat_advantage",), {"second_move_bonus": "3"}),)

    def check(self, content):
        return []

    def vocabulary(self, content):
        return None

    def refusal(self, content, setup):
        return "nine cards are too many" if content.game.rules.hand_size == 9 else None

    def rules(self, content, setup):
        return ToyRules(content, setup)

    def brain(self, rules):
        return ToyBrain(rules)

    def kit(self, content, expansions, art):
        spaces = {(x, 0): Box(10 * x, 0, 10, 10) for x in range(RING + content.game.rules.island)}
        return Kit([], BoardArt(Picture.of(10 * len(spaces), 10), spaces))


def edition_of(content):
    return Edition(Toy(), content, Path())


def toy_study(*contents, bots=("easy", "easy"), games=400, seed=1, original=None, **options):
    versions = tuple(
        Version(f"version {index}", edition_of(content), original and edition_of(original))
        for index, content in enumerate(contents or [toy()])
    )
    return replace(Study(versions, Setup(len(bots)), bots, games, seed), **options)


def played(*contents, **options):
    return play_study(toy_study(*contents, **options))
