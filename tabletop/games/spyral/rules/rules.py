"""SPYral's rules, put together."""

from collections.abc import Iterable, Sequence

from tabletop.core.components.deck import deal
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import Emit
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.core.wording import say
from tabletop.games.spyral.content import DECK, Content
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.apply import STEPS, apply_move
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.moves import legal_moves, notation_of
from tabletop.games.spyral.rules.position import Position, arrange, opening, position_of
from tabletop.games.spyral.rules.refusals import refusal_of
from tabletop.games.spyral.rules.state import SEATS, SEATS_OF, TEAM_OF, Move, Public


class SpyralRules(Rules[Public, Move]):
    secret_hands = True
    safety_nets = frozenset({events.Reshuffle.kind, events.SuitcaseReset.kind})

    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        self.setup = setup
        self.content = content
        self.parts = parts = Components(content, vocabulary, STEPS)
        self.values, self.board, self.deck = parts.values, parts.board, parts.deck
        self.runner = parts.runner
        self.move_cap = 2000 * self.values.rounds_to_win
        self.endings = {"delivered": say("the {@suitcase} got home")}
        self.event_kinds = events.kinds_with(_features(parts)) | self.runner.event_kinds()

    def start(self, hidden: Hidden) -> Public:
        # Drawn even when the set-up names a seat, so that a seed deals the same cards either way.
        drawn = hidden.rng.choice(SEATS)
        first = drawn if self.setup.first is None else self.setup.first
        public = opening(self.parts, first, hidden.rng.below(2))
        hidden.piles[DECK] = self.deck.shuffled(hidden.rng)
        deal(hidden.piles[DECK], hidden.hands, self.values.hand_size)
        return public

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        return arrange(self.parts, position, hidden)

    def position_of(self, public: Public, hidden: Hidden) -> Position | None:
        return position_of(self.parts, public, hidden)

    def to_act(self, public: Public) -> Seat:
        return public.pending[0].cause.seat if public.pending else public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        return legal_moves(self.parts, public, hand)

    def refusal(self, public: Public, hand: Hand, move: Move) -> str:
        return refusal_of(self.parts, public, hand, move)

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        apply_move(self.parts, public, hidden, move, emit)

    def outcome(self, public: Public) -> Outcome | None:
        if public.winner is None:
            return None
        scores = tuple(public.rounds[team] for team in TEAM_OF)
        return Outcome(SEATS_OF[public.winner], scores, "delivered")

    def notation(self, move: Move) -> str:
        return notation_of(self.parts, move)

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def card_names(self) -> Sequence[str]:
        return self.deck.names()

    def face_up(self, public: Public) -> Iterable[Card]:
        return public.discards

    def effects_name(self, program: int) -> str:
        return self.runner.programs[program].name

    def side(self, seat: Seat) -> int:
        return TEAM_OF[seat]


def _features(parts: Components) -> set[str]:
    effects, cards, values = parts.effects_in_use(), list(parts.cards_in_use()), parts.values
    present = {
        "rival card": any(card.is_for_rival for card in cards),
        "shield": any(each.do == "shield" and not each.turns for each in effects),
        "safe": any(each.do == "shield" and each.turns for each in effects),
        "walls": bool(parts.board.walls),
        "free trap": values.free_trap and any(card.is_trap for card in cards),
        "rounds": values.rounds_to_win > 1,
    }
    actions = {each.trap or "" if each.do == "lay" else each.do for each in effects} - {"shield"}
    return actions | {name for name, is_present in present.items() if is_present}
