"""The rules of The Real One."""

from collections.abc import Iterable, Sequence
from itertools import chain

from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.games.real_one.board import Board
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.decks import Decks
from tabletop.games.real_one.events import endings, event_kinds
from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.position import Position, arranged
from tabletop.games.real_one.referee import Referee
from tabletop.games.real_one.refusals import refusal
from tabletop.games.real_one.state import (
    FOLLOWERS,
    FORMATION,
    PASS,
    PIECES,
    UNPLACED,
    Block,
    Formation,
    Freeze,
    Guard,
    Move,
    Place,
    State,
    Swim,
    is_leader,
    piece_name,
)


class RealOneRules(Rules[State, Move]):
    safety_nets = frozenset({"pass", "no_card", "reshuffle"})

    def __init__(self, content: Content, setup: Setup) -> None:
        self.setup = setup
        self.values = content.game.rules
        self.board = Board(content.board.rows)
        self.decks = Decks(content.cards)
        self.movement = Movement(self.board, self.decks, self.values)
        self.referee = Referee(self.movement)
        self.event_kinds = event_kinds(self.movement)
        self.endings = endings(self.values)
        self.move_cap = 250 * self.board.length
        self._places = [
            [Place(piece, block) for block in self.board.homes[seat]]
            for seat in (0, 1)
            for piece in PIECES[seat]
        ]

    def start(self, hidden: Hidden) -> State:
        self.decks.shuffle_all(hidden)
        opener = hidden.rng.below(2) if self.setup.first is None else self.setup.first
        return State.before_setup(opener)

    def arrange(self, position: Position, hidden: Hidden) -> State:
        state = arranged(position, self.board, self.decks, hidden)
        self.referee.begin_turn(state, position.turn, silent)
        return state

    def to_act(self, public: State) -> Seat:
        return 1 - public.turn if public.phase == "mislead" else public.turn

    def moves(self, public: State, hand: Hand) -> Sequence[Move]:
        phase, seat = public.phase, public.turn
        if phase == "move":
            swims: Sequence[Move] = self.movement.allowed_swims(public) or [PASS]
            return [*swims, *self.movement.guards(public)] if public.held[seat] else swims
        if phase == "setup":
            places = [
                place
                for piece in PIECES[seat]
                if public.at[piece] == UNPLACED
                for place in self._places[piece]
                if place.block not in public.at
            ]
            return [*places, FORMATION]
        if phase == "guard":
            return [*self.movement.guards(public), PASS]
        if phase == "mislead":
            return [*self.movement.misleading_steps(public), PASS]
        if phase == "freeze":
            return [
                *(Freeze(piece) for piece in FOLLOWERS[1 - seat] if public.at[piece] >= 0),
                PASS,
            ]
        return []

    def why_not(self, public: State, hand: Hand, move: Move) -> str | None:
        return None if move in self.moves(public, hand) else refusal(self.movement, public, move)

    def apply(self, public: State, hidden: Hidden, move: Move, emit: Emit) -> None:
        if isinstance(move, Swim):
            self.referee.swim(public, hidden, move, emit)
        elif isinstance(move, Place):
            self.referee.place(public, move.piece, move.block, emit)
        elif isinstance(move, Formation):
            for place in self.formation(public):
                self.referee.place(public, place.piece, place.block, emit)
        elif isinstance(move, Guard):
            self.referee.guard(public, move, emit)
        elif isinstance(move, Freeze):
            self.referee.freeze(public, move.piece, emit)
        else:
            self.referee.decline(public, emit)

    def formation(self, state: State) -> list[Place]:
        """Followers abreast at the front, and the leader behind them, near the middle."""
        board, seat = self.board, state.turn
        free = [block for block in board.homes[seat] if block not in state.at]
        leader, *followers = PIECES[seat]
        places = []
        if state.at[leader] == UNPLACED:
            back = max(board.peace - 2, 0)
            block = min(free, key=lambda b: (abs(board.column[b] - back), self._off_centre(b)))
            free.remove(block)
            places.append(Place(leader, block))
        free.sort(key=lambda block: (-board.column[block], self._off_centre(block)))
        waiting = [piece for piece in followers if state.at[piece] == UNPLACED]
        return places + list(map(Place, waiting, free))

    def _off_centre(self, block: Block) -> float:
        return abs(self.board.row[block] - (self.board.width - 1) / 2)

    def outcome(self, public: State) -> Outcome | None:
        if public.winner is None or public.ending is None:
            return None
        return Outcome((public.winner,), (public.kills(0), public.kills(1)), public.ending)

    def notation(self, move: Move) -> str:
        if isinstance(move, Swim):
            card = "" if move.kind is None else f"{self.decks.entries[move.kind].name} "
            return f"{card}{piece_name(move.piece)} {'-'.join(map(self.board.name, move.path))}"
        if isinstance(move, Place):
            return f"place {piece_name(move.piece)} {self.board.name(move.block)}"
        if isinstance(move, Guard):
            return f"{self.decks.entries[move.kind].name} {piece_name(move.piece)}"
        if isinstance(move, Freeze):
            return f"freeze {piece_name(move.piece)}"
        return "formation" if isinstance(move, Formation) else "pass"

    def turns(self, public: State) -> int:
        return public.turns

    def first_mover(self, public: State) -> Seat:
        return self.referee.first_to_move(public.first_opener)

    def card_names(self) -> Sequence[str]:
        return [self.decks.entries[kind].name for kind in self.decks.kind]

    def face_up(self, public: State) -> Iterable[Card]:
        single = [card for card in (public.shown, public.acting) if card is not None]
        return chain(*public.held, *public.pending, public.used, single)

    def piece_name(self, piece: int) -> str:
        return "the leader" if is_leader(piece) else "a follower"

    def rematch_first(self, public: State) -> Seat:
        return 1 - public.opener
