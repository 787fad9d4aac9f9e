"""The rules of Spooky Strategy, as the app sees them."""

from collections.abc import Iterable, Sequence
from itertools import chain

from tabletop.core.effects.runner import Choose
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import Emit
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.content import Content
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.apply import STEPS, make_move
from tabletop.games.spooky_strategy.rules.components import Components, Play
from tabletop.games.spooky_strategy.rules.moves import held, legal_moves
from tabletop.games.spooky_strategy.rules.position import Position, arrange, position_of
from tabletop.games.spooky_strategy.rules.refusals import refusal
from tabletop.games.spooky_strategy.rules.state import (
    STAT_PILE,
    Attack,
    Move,
    Public,
    Roll,
    Steal,
    Walk,
)

_ROUNDS_BEFORE_GIVING_UP = 300
_DECISIONS_PER_TURN = 3
_NUMBERS = ("no", "one", "two", "three", "four", "five")


class SpookyRules(Components, Rules[Public, Move]):
    safety_nets = frozenset({events.Stuck.kind, events.Reshuffle.kind, events.Hunted.kind})

    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        super().__init__(content, setup, vocabulary, STEPS)
        self.move_cap = _ROUNDS_BEFORE_GIVING_UP * _DECISIONS_PER_TURN * setup.seats
        kinds = events.USUAL_KINDS | self.runner.event_kinds()
        for line in (line for program in self.runner.programs for line in program.lines):
            kinds |= events.KINDS_BY_ACTION.get(line.effect.do, {})
        if self.values.respawn_grace:
            del kinds[events.Hunted.kind]
        self.event_kinds = {kind: say(words) for kind, words in kinds.items()}
        half = self.deck.half_a_body
        first = say("the first to hold {half} {n:part|parts}", half=_NUMBERS[half], n=half)
        endings = {
            "led": say("{first} built a whole {@monster}", first=first),
            "comeback": say("another seat overtook {first}", first=first),
        }
        if self.values.round_limit:
            endings["dawn"] = "the last round ended"
        if self.may_lock_up or self.parts_stay_put:
            endings["gridlock"] = say("no {@pawn} could move, or no {@monster} could be finished")
        self.endings = endings

    def start(self, hidden: Hidden) -> Public:
        return arrange(self, Position(to_act=self.order.first(hidden.rng)), hidden)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        return arrange(self, position, hidden)

    def position_of(self, public: Public, hidden: Hidden) -> Position | None:
        return position_of(self, public, hidden)

    def to_act(self, public: Public) -> Seat:
        return self.runner.chooser(public) if public.pending else public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        return legal_moves(self, public)

    def refusal(self, public: Public, hand: Hand, move: Move) -> str:
        return refusal(self, public, move)

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        make_move(Play(self, public, hidden, emit), move)

    def outcome(self, public: Public) -> Outcome | None:
        if public.phase != "over":
            return None
        seats = self.order.seats
        scores = tuple(held(self, public, seat).bit_count() for seat in seats)
        winners = tuple(seat for seat in seats if scores[seat] == max(scores))
        if max(scores) == len(self.deck.parts):
            return Outcome(winners, scores, "led" if public.pacesetter in winners else "comeback")
        is_dawn = public.turn == self.values.round_limit * len(seats)
        return Outcome(winners, scores, "dawn" if is_dawn else "gridlock")

    def notation(self, move: Move) -> str:
        match move:
            case Walk(to):
                return "walk {},{}".format(*self.board.places[to])
            case Attack(seat):
                return f"fight seat {seat + 1}"
            case Steal(kind):
                return f"steal {self.deck.entries[kind].name}"
            case Choose(option):
                return "decline" if option is None else f"choose {option}"
        return "roll" if isinstance(move, Roll) else "take nothing"

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def card_names(self) -> Sequence[str]:
        return self.deck.names()

    def effects_name(self, program: int) -> str:
        return self.runner.programs[program].name

    def face_up(self, public: Public) -> Iterable[Card]:
        return chain(public.lost, *(monster.cards for monster in public.monsters))

    def stand_in(self, public: Public, hand: Hand) -> Hidden:
        hidden, seen, deck = Hidden.empty(self.setup.seats, 0), {*self.face_up(public)}, self.deck
        hidden.piles = {name: [] for name in (*deck.parts, STAT_PILE)}
        for card in deck.cards:
            if card not in seen:
                hidden.piles[deck.pile_of(card)].append(card)
        return hidden
