"""A turn: play a card if you like, roll, and hop up to that far."""

from collections.abc import Iterable, Sequence

from examples.puddle_hop import events
from examples.puddle_hop.content import FLY, START, Content
from examples.puddle_hop.state import Hop, Move, Play, Position, Public, Roll
from tabletop.core.components.deck import Deck, deal, refill
from tabletop.core.components.grid import Grid
from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.runner import Choose, Runner
from tabletop.core.effects.vocabulary import SPACE, Cause, Chain, Vocabulary
from tabletop.core.events import Emit, Reshuffle
from tabletop.core.hidden import HAND_POOL, Hand, Hidden
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.core.tablekit.choice import choice_refusal
from tabletop.core.wording import say

DIE_SIDES = 4
MOST_CARDS = 5


class PuddleRules(Rules[Public, Move]):
    secret_hands = True
    move_cap = 2000
    safety_nets = frozenset({Reshuffle.kind})

    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        self.content, self.setup, self.values = content, setup, content.game.rules
        self.order, self.grid = TurnOrder(setup), Grid(content.board.rows)
        self.deck, spaces = Deck({"deck": content.cards.deck}), content.board.spaces
        solid = self.grid.marked("".join(mark for mark in spaces if spaces[mark].solid))
        self.steps = [
            self.grid.steps_from([space], lambda it: set(self.grid.around(it)) - set(solid))
            for space in self.grid.spaces
        ]
        self.runner = Runner(vocabulary, self, {"end": self._end_turn}, self._is_over)
        self._cards = [self.runner.compile(it.name, "deck", it.effects) for it in self.deck.entries]
        self._pads = {
            m: self.runner.compile(it.name, SPACE, it.effects) for m, it in spaces.items()
        }
        self.event_kinds = events.KINDS | self.runner.event_kinds()
        self.endings = {"fed": "a frog ate its fill of flies"}

    def start(self, hidden: Hidden) -> Public:
        return self.arrange(Position(to_act=self.order.first(hidden.rng)), hidden)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        pile = hidden.piles[HAND_POOL] = self.deck.shuffled(hidden.rng)
        for hand, names in zip(hidden.hands, position.hands, strict=False):
            hand += [self.deck.pull_named(name, pile) for name in names]
        deal(pile, hidden.hands, self.values.hand_size)
        seats, first = self.setup.seats, Seat(position.to_act % self.setup.seats)
        flies = tuple(self.grid.marked(FLY))
        return Public(self.grid.marked(START)[:seats], [0] * seats, flies, first, first)

    def to_act(self, public: Public) -> Seat:
        return self.runner.chooser(public) if public.pending else public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        if public.pending:
            return self.runner.moves(public, hand)
        if public.pips:
            return [Hop(to) for to in self.free_within(public, public.seat, public.pips)]
        return [Roll(), *map(Play, () if public.has_played else self.deck.kinds_among(hand))]

    def free_within(self, public: Public, seat: Seat, hops: int) -> list[Space]:
        steps = self.steps[public.frogs[seat]]
        return [to for to in self.grid.spaces if steps[to] <= hops and to not in public.frogs]

    def refusal(self, public: Public, hand: Hand, move: Move) -> str:
        if public.pending or isinstance(move, Choose):
            return choice_refusal(self.runner.question(public, hand))
        if public.pips:
            return say("Hop to a free pad up to {pips:# step|# steps} away.", pips=public.pips)
        return "Roll the die first." if isinstance(move, Hop) else "Only one card a turn: now roll."

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        chain, seat = Chain(self, public, hidden, emit), public.seat
        if isinstance(move, Choose):
            self.runner.choose(chain, move)
        elif isinstance(move, Play):
            public.discards += (self.deck.pull(move.kind, hidden.hands[seat]),)
            public.has_played = True
            emit(events.Play(seat, public.discards[-1]))
            if program := self._cards[move.kind].get("play"):
                self.runner.run(chain, program, Cause(seat, seat))
        elif isinstance(move, Hop):
            self.land(chain, seat, move.to)
            self.runner.then(chain, "end", Cause(seat, seat))
        else:
            public.pips = hidden.rng.below(DIE_SIDES) + 1
            emit(events.Roll(seat, public.pips))
            if public.pips == 1:
                self.draw(chain, seat)
            if not self.free_within(public, seat, public.pips):
                self._end_turn(chain, Cause(seat, seat))
        self.runner.settle(chain)

    def land(self, chain: Chain, seat: Seat, space: Space) -> None:
        public: Public = chain.public
        public.frogs[seat] = space
        chain.emit(events.Hop(seat, self.grid.places[space]))
        if space in public.flies:
            public.flies = tuple(fly for fly in public.flies if fly != space)
            self.feed(chain, seat, 1)
        if not public.flies and not self._is_over(public):
            public.flies = tuple(self.grid.marked(FLY))
            chain.emit(events.Hatch(seat))
        if program := self._pads.get(self.grid.marks[space], {}).get("land"):
            self.runner.run(chain, program, Cause(seat, seat))

    def feed(self, chain: Chain, seat: Seat, flies: int) -> None:
        if flies := max(flies, -chain.public.eaten[seat]):
            chain.public.eaten[seat] += flies
            chain.emit(events.Eat(seat, flies))

    def draw(self, chain: Chain, seat: Seat) -> None:
        pile, hand = chain.hidden.piles[HAND_POOL], chain.hidden.hands[seat]
        if not pile and chain.public.discards:
            refill(pile, chain.public.discards, chain.hidden.rng)
            chain.public.discards = ()
            chain.emit(Reshuffle(seat))
        if pile and len(hand) < MOST_CARDS:
            hand.append(pile.pop())
            chain.emit(events.Draw(seat))

    def _end_turn(self, chain: Chain, cause: Cause) -> None:
        public: Public = chain.public
        public.seat, public.pips, public.has_played = self.order.next[public.seat], 0, False
        public.turn += 1

    def _is_over(self, public: Public) -> bool:
        return max(public.eaten) >= self.values.flies_to_win

    def outcome(self, public: Public) -> Outcome | None:
        winners = tuple(it for it in self.order.seats if public.eaten[it] == max(public.eaten))
        return Outcome(winners, tuple(public.eaten), "fed") if self._is_over(public) else None

    def notation(self, move: Move) -> str:
        match move:
            case Play(kind):
                return self.deck.entries[kind].name
            case Hop(to):
                return f"hop {self.grid.name(to)}"
            case Choose(option):
                return "decline" if option is None else f"choose {option}"
        return "roll"

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def card_names(self) -> Sequence[str]:
        return self.deck.names()

    def face_up(self, public: Public) -> Iterable[Card]:
        return public.discards
