"""The rules of The Real One."""

from collections.abc import Callable, Sequence

from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import Chain
from tabletop.core.events import Emit, silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import Cards
from tabletop.games.real_one.rules.chain import RaceChain
from tabletop.games.real_one.rules.current import Current
from tabletop.games.real_one.rules.ground import Ground
from tabletop.games.real_one.rules.happenings import endings, possible_events
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.making import Making
from tabletop.games.real_one.rules.moves import Moves
from tabletop.games.real_one.rules.position import Position, arrange, position_of
from tabletop.games.real_one.rules.refusals import Refusals
from tabletop.games.real_one.rules.routes import Routes
from tabletop.games.real_one.rules.shared_steps import SharedSteps
from tabletop.games.real_one.rules.state import (
    OPPONENT,
    SEATS,
    Aim,
    Block,
    Discard,
    Formation,
    Move,
    OwnMove,
    Place,
    Play,
    Race,
    Swim,
)
from tabletop.games.real_one.rules.teams import Teams
from tabletop.games.real_one.rules.threats import Threats
from tabletop.games.real_one.rules.turns import Turns
from tabletop.language.hosting.reactions import REACT, Reaction, Reactions
from tabletop.language.hosting.vocabulary import HostVocabulary


class RealOneRules(SharedSteps):
    state_type, chain_type, meanings = Race, RaceChain, events.MEANINGS
    own_events = possible_events

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary, {})
        content: Content = self.content
        self.values = values = content.game.rules
        self.board = board = Board(content.board, values.walls_end, self.is_plain)
        self.teams = teams = Teams(values.followers_by_seat, self.parts)
        self.ground = ground = Ground(self, board, teams)
        self.routes = routes = Routes(ground, teams)
        self.cards = cards = Cards(self)
        self.landing = landing = Landing(self)
        cards.price_with(self.bridge)
        ground.price_with(self.bridge)
        self.movement = Moves(self, routes)
        self.card_moves = self.movement.card_moves
        self.threats = Threats(board, teams, cards, routes)
        self.current = Current(ground, teams, values)
        self.turn_taking = Turns(self, self.movement, self.threats, landing, self.current)
        self._making = Making(self, self.turn_taking)
        kinds = enumerate(cards.kinds)
        answers = {
            n: Reaction(it.programs[REACT], it.price) for n, it in kinds if REACT in it.programs
        }
        lay_down = self._making.play_in_answer
        self.reactions = Reactions(self, answers, 0, lay_down) if answers else None
        self._making.reactions = self.reactions

        self.steps |= self.turn_taking.steps() | self._making.steps()
        self.refusals = Refusals(self.movement, self.runner)
        self.endings = endings(self)
        restart = () if values.finishing == "restarts" else ("restart",)
        self.safety_nets = frozenset({"pass", "no_card", "reshuffle", "deadlock", *restart})
        self.move_cap = 250 * board.length
        self.seal()
        self._before_setup = self.blank(0)
        for piece, seat in zip(teams.all, teams.owner, strict=True):
            self._before_setup.owners[teams.first + piece] = seat
            teams.put(self._before_setup, piece, teams.supplies[seat])

    def before_setup(self, first: int) -> Race:
        """With the decks in order. `first` is the seat that moves first."""
        state = self._before_setup.copy()
        state.first = state.last = first
        state.seat = self.landing.first_to_move(first)
        return state

    def deal(self, rng: Rng) -> Race:
        state = self.before_setup(0)
        self.landing.shuffle_decks(state, rng)
        state.seat = TurnOrder(self.setup).first(rng)
        state.first = state.last = self.landing.first_to_move(state.seat)
        state.stage = state.stage if self.is_plain else "begin"
        return state

    def lay_out(self, position: Position, rng: Rng) -> Race:
        state = arrange(position, self, self.landing, rng)
        if not position.setup:
            chain = RaceChain(self, state, rng, silent)
            self.turn_taking.begin_turn(chain, state.seat, opens=False)
        return state

    def describe(self, s: Race) -> Position | None:
        return position_of(s, self)

    def is_halted(self, s: Race) -> bool:
        """Effects stop at a restart too. A designer's `setup` acts in the stage `begin`."""
        return s.result is not None or (s.step == "setup" and s.stage != "begin")

    def has_begun(self, s: Race) -> bool:
        return s.step != "setup"

    def after_set_up(self, chain: RaceChain) -> None:
        """The first turn waits for the pieces to be placed."""
        chain.public.stage, chain.public.cut = "act", ""
        self.turn_taking.go_on_setting_up(chain)

    def after_move(self, chain: RaceChain) -> None:
        state = chain.public
        while not (state.stack or state.result) and (state.stage == "rest" or state.cut):
            if state.stage == "rest":  # after a restart
                state.stage = "begin"
                self._set_up(chain)
            else:
                self.turn_taking.end_turn(chain)
            self.runner.settle(chain)

    def _with_steps(self, s: Race, rng: Rng, emit: Emit, begin: Callable[[Chain], None]) -> None:
        super()._with_steps(s, rng, emit, begin)
        if s.result:
            s.step = "over"

    def to_act(self, public: Race) -> Seat:
        if public.stack:
            return super().to_act(public)
        return OPPONENT[public.seat] if public.step == "second move" else public.seat

    def moves(self, public: Race) -> Sequence[Move]:
        if public.step == "move" and not public.stack:  # nearly always, and so without a detour
            return self.movement.of_turn(public)
        if public.stack or public.result:
            return super().moves(public)
        return self.movement.of_other_step(public)

    def own_moves(self, s: Race) -> Sequence[OwnMove]:
        """`moves` has dealt with all but the questions of the game's own words."""
        return list(self.answers(s))

    def answers(self, state: Race) -> dict[OwnMove, int | None]:
        question = self.runner.question(state, self.cards.held(state, self.runner.chooser(state)))
        assert question is not None
        return self.movement.answers(state, question)

    def own_refusal(self, s: Race, move: OwnMove) -> str:
        return self.refusals.of_move(s, move)

    def make(self, s: Race, rng: Rng, move: OwnMove, emit: Emit) -> None:
        chain, making = RaceChain(self, s, rng, emit), self._making
        if s.stack:
            self.runner.choose(chain, Choose(self.answers(s)[move]))
        elif isinstance(move, Swim):
            if move.kind is not None:
                making.play(chain, move, move.kind)
            elif s.step == "move":
                making.step(chain, move)
            else:
                making.take_offer(chain, move)
        elif isinstance(move, Place):
            making.place(chain, move)
        elif isinstance(move, Formation):
            for place in self.formation(s):
                making.place(chain, place)
        elif isinstance(move, Play):
            making.play(chain, move, move.kind)
        elif isinstance(move, Aim):
            making.take_offer(chain, move)
        else:
            making.decline(chain)
        if s.stack:
            self.runner.settle(chain)

    def formation(self, state: Race) -> list[Place]:
        """Followers abreast at the front, and the leader behind them, near the middle."""
        board, seat, at = self.board, state.seat, self.teams.at(state)
        free = [block for block in board.homes[seat] if block not in at]
        unplaced, places = self.teams.unplaced(state, seat), []
        if self.teams.leaders[seat] in unplaced:
            back = max(board.peace - 2, 0)
            block = min(free, key=lambda b: (abs(board.column[b] - back), self._off_centre(b)))
            free.remove(block)
            places.append(Place(unplaced.pop(0), block))
        free.sort(key=lambda block: (-board.column[block], self._off_centre(block)))
        return places + list(map(Place, unplaced, free))

    def _off_centre(self, block: Block) -> float:
        return abs(self.board.row[block] - (self.board.width - 1) / 2)

    def scores(self, s: Race) -> tuple[int, ...]:
        return tuple([self.teams.kills(s, seat) for seat in SEATS])

    def own_notation(self, move: OwnMove) -> str:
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

    def space_name(self, space: int) -> str:
        return self.board.name(Block(space))

    def blinded(self, s: Race) -> tuple[Race, Rng]:
        if not self.is_plain:
            return super().blinded(s)
        blind = s.copy()
        for pile in self.cards.piles.values():
            blind.places[pile] = tuple(sorted(s.places[pile]))
        return blind, Rng.seeded(0)

    def piece_name(self, piece: int) -> str:
        return say("the {@leader}") if self.teams.is_leader[piece] else say("{@a follower}")

    def rematch_first(self, public: Race) -> Seat:
        return OPPONENT[self.landing.opener(public)]
