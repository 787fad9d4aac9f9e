"""The rules of The Real One."""

import itertools
from collections.abc import Callable, Iterable, Sequence

from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.runner import Choose, Runner
from tabletop.core.effects.vocabulary import Cause, Chain, Vocabulary
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.core.wording import say
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.rules.apply import Turns
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import Cards
from tabletop.games.real_one.rules.catalogue import endings, event_kinds
from tabletop.games.real_one.rules.current import Current
from tabletop.games.real_one.rules.landing import Landing, is_halted
from tabletop.games.real_one.rules.moves import Moves
from tabletop.games.real_one.rules.position import Position, arrange, position_of
from tabletop.games.real_one.rules.refusals import Refusals
from tabletop.games.real_one.rules.routes import Routes
from tabletop.games.real_one.rules.state import (
    BONUS,
    DISADVANTAGE,
    OPPONENT,
    SEATS,
    UNPLACED,
    Aim,
    Block,
    Discard,
    Formation,
    Move,
    Place,
    Play,
    Public,
    Swim,
    Teams,
)
from tabletop.games.real_one.rules.threats import Threats


class RealOneRules(Rules[Public, Move]):
    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        self.setup, self.vocabulary = setup, vocabulary
        self.values = values = content.game.rules
        self.board = board = Board(content.board, content.game.rules.walls_end)
        self.teams = teams = Teams(values.followers)
        self.routes = routes = Routes(board, teams)
        steps: dict[str, Callable[[Chain, Cause], None]] = {}
        self.runner = Runner(vocabulary, self, steps, is_halted)
        self.cards = cards = Cards(content.cards, values, self.runner)
        self.landing = Landing(board, teams, cards, values, self.runner)
        self.movement = Moves(board, teams, cards, routes, values, self)
        self.card_moves = self.movement.card_moves
        self.threats = Threats(board, teams, cards, routes)
        self.current = Current(board, teams, values)
        self.flow = Turns(self.movement, self.threats, self.landing, self.current)
        steps |= self.flow.steps()
        self.refusals = Refusals(self.movement, self.runner)
        self.event_kinds = event_kinds(self.landing)
        self.endings = endings(self.landing)
        restart = () if values.finishing == "restarts" else ("restart",)
        self.safety_nets = frozenset({"pass", "no_card", "reshuffle", "deadlock", *restart})
        self.move_cap = 250 * board.length

    def start(self, hidden: Hidden) -> Public:
        self.cards.shuffle_all(hidden)
        return Public.before_setup(TurnOrder(self.setup).first(hidden.rng), self.teams)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        state = arrange(position, self.flow, hidden)
        if not position.setup:
            self.flow.begin_turn(Chain(self, state, hidden, silent), state.turn)
        return state

    def position_of(self, public: Public, hidden: Hidden) -> Position | None:
        return position_of(public, self.flow, hidden)

    def to_act(self, public: Public) -> Seat:
        if public.pending:
            return self.runner.chooser(public)
        return OPPONENT[public.turn] if public.phase == "mislead" else public.turn

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        if public.pending:
            return list(self.answers(public))
        if public.phase == "move":
            return self.movement.of_turn(public)
        return self.movement.of_other_phase(public)

    def answers(self, public: Public) -> dict[Move, int | None]:
        question = self.runner.question(public)
        assert question is not None
        return self.movement.answers(public, question)

    def refusal(self, public: Public, hand: Hand, move: Move) -> str:
        return self.refusals.of_move(public, move)

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        chain, flow = Chain(self, public, hidden, emit), self.flow
        if public.pending:
            self.runner.choose(chain, Choose(self.answers(public)[move]))
        elif isinstance(move, Swim):
            if move.kind is not None:
                flow.play(chain, move, move.kind)
            elif public.phase == "move":
                flow.step(chain, move)
            else:
                flow.take_offer(chain, move)
        elif isinstance(move, Place):
            flow.place(chain, move)
        elif isinstance(move, Formation):
            for place in self.formation(public):
                flow.place(chain, place)
        elif isinstance(move, Play):
            flow.play(chain, move, move.kind)
        elif isinstance(move, Aim):
            flow.take_offer(chain, move)
        else:
            flow.decline(chain)
        if public.pending:
            self.runner.settle(chain)

    def formation(self, state: Public) -> list[Place]:
        """Followers abreast at the front, and the leader behind them, near the middle."""
        board, seat = self.board, state.turn
        free = [block for block in board.homes[seat] if block not in state.at]
        leader, *followers = self.teams.pieces[seat]
        places = []
        if state.at[leader] == UNPLACED:
            back = max(board.peace - 2, 0)
            block = min(free, key=lambda b: (abs(board.column[b] - back), self._off_centre(b)))
            free.remove(block)
            places.append(Place(leader, block))
        free.sort(key=lambda block: (-board.column[block], self._off_centre(block)))
        unplaced = [piece for piece in followers if state.at[piece] == UNPLACED]
        return places + list(map(Place, unplaced, free))

    def _off_centre(self, block: Block) -> float:
        return abs(self.board.row[block] - (self.board.width - 1) / 2)

    def outcome(self, public: Public) -> Outcome | None:
        if public.winner is None or public.ending is None:
            return None
        return Outcome((public.winner,), tuple(map(public.kills, SEATS)), public.ending)

    def notation(self, move: Move) -> str:
        names, kinds = self.teams.names, self.cards.kinds
        match move:
            case Swim(piece, path, kind):
                card = "" if kind is None else f"{kinds[kind].name} "
                return f"{card}{names[piece]} {'-'.join(map(self.board.name, path))}"
            case Place(piece, block):
                return f"place {names[piece]} {self.board.name(block)}"
            case Play(kind, target):
                name = kinds[kind].name
                return f"play {name}" if target is None else f"{name} {names[target]}"
            case Aim(action, target):
                return action if target is None else f"{action} {names[target]}"
            case Discard(_, kind):
                return f"discard {kinds[kind].name}"
            case Choose(option):
                return "no" if option is None else "yes"
        return "formation" if isinstance(move, Formation) else "pass"

    def turns(self, public: Public) -> int:
        return public.turns

    def first_mover(self, public: Public) -> Seat:
        return self.flow.first_to_move(public.first_opener)

    def card_names(self) -> Sequence[str]:
        return self.cards.deck.names()

    def face_up(self, public: Public) -> Iterable[Card]:
        single = [card for card in (public.shown, public.acting) if card is not None]
        return itertools.chain(*public.held, *public.waiting, public.used, single)

    def stand_in(self, public: Public, hand: Hand) -> Hidden:
        seen, hidden = set(self.face_up(public)), Hidden.empty(2, 0)
        for deck in (BONUS, DISADVANTAGE):
            hidden.piles[deck] = [it for it in self.cards.in_deck[deck] if it not in seen]
        return hidden

    def piece_name(self, piece: int) -> str:
        return say("the {@leader}") if self.teams.is_leader[piece] else say("{@a follower}")

    def effects_name(self, program: int) -> str:
        return self.runner.programs[program].name

    def rematch_first(self, public: Public) -> Seat:
        return OPPONENT[public.opener]
