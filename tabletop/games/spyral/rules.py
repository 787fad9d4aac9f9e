"""SPYral's set-up, turns and legal moves. Walking is in `motion`."""

from collections.abc import Iterable, Sequence

from tabletop.core.events import Emit, loose
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.games.spyral.content import CardKind, Content
from tabletop.games.spyral.grid import QUARTER_TURNS, UP, Grid, Space
from tabletop.games.spyral.motion import Motion
from tabletop.games.spyral.position import Position, deal_named, place_pieces
from tabletop.games.spyral.state import (
    DECK,
    NO_TARGET,
    OFF_BOARD,
    SEATS,
    TEAMS,
    Kind,
    Move,
    Play,
    Played,
    Public,
    Respawn,
    Spy,
    Team,
    seats_of,
    team_of,
)

_EVENTS = {
    "turn": "a team's turn begins",
    "play": "a card is played",
    "draw": "a card is drawn",
    "reshuffle": "the discards are shuffled into a new deck",
    "step": "a spy takes a step",
    "wrap": "a spy steps off one side and onto the other",
    "push": "a spy is pushed",
    "pick_up": "the suitcase is picked up",
    "drop": "the suitcase is dropped",
    "steal": "the suitcase changes hands",
    "deliver": "the suitcase is brought home",
    "knock_out": "a spy is knocked out",
    "suitcase_reset": "a suitcase dropped on a START goes back to the goal",
    "lost_turn": "a team loses a turn",
    "respawn": "a spy comes back on a START",
}
_EVENTS_OF_CARDS = {
    "opponent-move": {"no_effect": "an opponent-move card finds no spy to move"},
    "mine": {"mine_laid": "a mine is laid", "mine_hit": "a mine goes off"},
    "laser": {"laser_laid": "a laser is set", "laser_hit": "a laser goes off"},
}


class SpyralRules(Rules[Public, Move]):
    secret_hands = True
    safety_nets = frozenset({"reshuffle", "suitcase_reset"})

    def __init__(self, content: Content, setup: Setup) -> None:
        self.setup = setup
        self.content = content
        self.values = content.game.rules
        self.grid = Grid(content.board.rows)
        self.kinds = content.cards.deck
        self.kind_of = [kind for kind, card in enumerate(self.kinds) for _ in range(card.count)]
        self.move_cap = 2000 * self.values.rounds_to_win
        self.endings = {"delivered": "the suitcase got home"}
        self.event_kinds = self._possible_events()
        # For each kind of card, its moves from each space.
        self.plays = [self._plays_of(kind, card) for kind, card in enumerate(self.kinds)]
        self._walk = Motion(self.grid, self.values).walk

    def _possible_events(self) -> dict[str, str]:
        events = dict(_EVENTS)
        for card in self.kinds:
            if card.count:
                events |= _EVENTS_OF_CARDS.get(card.does, {})
        if self.values.rounds_to_win > 1:
            events["round"] = "a new round is set up"
        return events

    def _plays_of(self, kind: Kind, card: CardKind) -> list[list[Play]]:
        grid = self.grid
        if not card.is_trap:
            return [[Play(kind)]] * len(grid.spaces)
        plays = [Play(kind, target) for target in grid.edges]
        reach = grid.laser_reach if card.does == "laser" else grid.neighbours.__getitem__
        return [[plays[target] for target in reach(space)] for space in grid.spaces]

    def start(self, hidden: Hidden) -> Public:
        drawn = hidden.rng.below(len(SEATS))
        first = drawn if self.setup.first is None else self.setup.first
        return self.arrange(Position(to_act=first, rival_leader=hidden.rng.below(2)), hidden)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        deck = hidden.piles[DECK] = list(range(len(self.kind_of)))
        hidden.rng.shuffle(deck)
        if position.hands:
            deal_named(position, hidden, self.card_names())
        for hand in hidden.hands:
            hand += [deck.pop() for _ in range(self.values.hand_size - len(hand))]
        first = position.to_act
        rival = seats_of(1 - team_of(first))[position.rival_leader]
        public = Public(
            spies=[Spy(OFF_BOARD, UP, 0) for _ in TEAMS],
            suitcase=self.grid.goal,
            carrier=None,
            last_carrier=None,
            mines={},
            lasers={},
            discards=[],
            seat=first,
            second_card=False,
            leaders=(rival, first ^ 1) if team_of(first) else (first ^ 1, rival),
            first=first,
            turn=1,
            rounds=(0, 0),
            winner=None,
            played=(),
            trail=(),
            sprung=(),
        )
        self._line_up(public)
        place_pieces(position, public, self.grid)
        return public

    def _line_up(self, public: Public) -> None:
        for spy, start in zip(public.spies, self.grid.starts, strict=True):
            self._enter(spy, start)

    def _enter(self, spy: Spy, start: Space) -> None:
        spy.at, spy.facing = start, self.grid.forward_from(start)
        spy.life, spy.loses_turn = self.values.life, False

    def to_act(self, public: Public) -> Seat:
        return public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        if public.winner is not None:
            return ()
        team = public.seat >> 1
        space = public.spies[team].at
        if space == OFF_BOARD:
            taken = public.spies[1 - team].at
            return [Respawn(start) for start in self.grid.starts if start != taken]
        moves: list[Play] = []
        kind_of, plays = self.kind_of, self.plays
        for kind in sorted({kind_of[card] for card in hand}):
            moves += plays[kind][space]
        return moves

    def why_not(self, public: Public, hand: Hand, move: Move) -> str | None:
        if public.winner is not None:
            return "The game is over."
        if move in self.moves(public, hand):
            return None
        knocked_out = public.spies[team_of(public.seat)].at == OFF_BOARD
        if isinstance(move, Respawn):
            if not knocked_out:
                return "Your spy is already on the board. Play a card."
            if move.start in self.grid.starts:
                return "The other spy is standing on that START. Choose the free one."
            return "A spy can only come back on a START."
        if knocked_out:
            return "First bring your spy back: choose a START."
        if all(self.kind_of[card] != move.kind for card in hand):
            return "You do not hold that card."
        return {
            "mine": "A mine goes on one of the four spaces beside your spy, never diagonally.",
            "laser": "Too far: a laser goes on an edge of the 3×3 block round your spy.",
        }.get(self.kinds[move.kind].does, "A move card needs no target.")

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        seat = public.seat
        team = seat >> 1
        if isinstance(move, Respawn):
            self.act(public, move, emit)
            return
        hand, kind_of = hidden.hands[seat], self.kind_of
        for card in hand:
            if kind_of[card] == move.kind:
                break
        hand.remove(card)
        public.discards.append(card)
        if not public.second_card:
            public.played = public.trail = public.sprung = ()
        coral, teal = public.spies
        public.played += (Played(seat, card, (coral.facing, teal.facing)),)
        emit(loose("play", seat, card=card))
        home = self.act(public, move, emit)
        if home is not None and self._win_round(public, home, emit):
            return
        self._draw(public, hidden, emit)
        if home is not None:
            self._next_round(public, 1 - home, emit)
        elif (
            public.second_card
            or public.spies[team].at == OFF_BOARD
            or self.values.is_single_card(public.turn)
        ):
            self._begin_turn(public, 1 - team, emit)
        else:
            public.seat, public.second_card = seat ^ 1, True

    def act(self, public: Public, move: Move, emit: Emit) -> Team | None:
        """What a move does on the board. Answers with the team that got the suitcase home."""
        seat = public.seat
        team = seat >> 1
        if isinstance(move, Respawn):
            self._enter(public.spies[team], move.start)
            emit(loose("respawn", seat, team=team, at=self.grid.places[move.start]))
            return None
        card = self.kinds[move.kind]
        if move.target != NO_TARGET:
            is_mine = card.does == "mine"
            traps = public.mines if is_mine else public.lasers
            traps[move.target] = traps.get(move.target, 0) + 1
            emit(loose("mine_laid" if is_mine else "laser_laid", seat, place=move.target))
            return None
        mover = card.spy_of(team)
        if public.spies[mover].at == OFF_BOARD:
            emit(loose("no_effect", seat, team=mover))
            return None
        return self._walk(public, mover, QUARTER_TURNS[card.direction], card.distance, emit)

    def _draw(self, public: Public, hidden: Hidden, emit: Emit) -> None:
        deck = hidden.piles[DECK]
        if not deck:
            deck += public.discards
            public.discards = []
            hidden.rng.shuffle(deck)
            emit(loose("reshuffle", public.seat))
        hidden.hands[public.seat].append(deck.pop())
        emit(loose("draw", public.seat))

    def _begin_turn(self, public: Public, team: Team, emit: Emit) -> None:
        while public.spies[team].loses_turn:
            public.spies[team].loses_turn = False
            emit(loose("lost_turn", public.leaders[team], team=team))
            team = 1 - team
        first, second = public.leaders
        public.seat = second if team else first
        public.leaders = (first, second ^ 1) if team else (first ^ 1, second)
        public.second_card = False
        public.turn += 1
        emit(loose("turn", public.seat, team=team))

    def _win_round(self, public: Public, team: Team, emit: Emit) -> bool:
        """Whether that wins the match too."""
        public.rounds = (public.rounds[0] + 1 - team, public.rounds[1] + team)
        if public.rounds[team] == self.values.rounds_to_win:
            public.winner = team
        emit(loose("deliver", public.seat, team=team))
        return public.winner is not None

    def _next_round(self, public: Public, beginner: Team, emit: Emit) -> None:
        self._line_up(public)
        public.suitcase = self.grid.goal
        public.carrier = public.last_carrier = None
        public.mines, public.lasers = {}, {}
        public.played = public.trail = public.sprung = ()
        emit(loose("round", public.seat))
        self._begin_turn(public, beginner, emit)

    def outcome(self, public: Public) -> Outcome | None:
        if public.winner is None:
            return None
        scores = tuple(public.rounds[team_of(seat)] for seat in SEATS)
        return Outcome(seats_of(public.winner), scores, "delivered")

    def notation(self, move: Move) -> str:
        if isinstance(move, Respawn):
            return f"respawn at {self.grid.space_name(move.start)}"
        card = self.kinds[move.kind]
        if move.target == NO_TARGET:
            return card.name
        name_of = self.grid.space_name if card.does == "mine" else self.grid.edge_name
        return f"{card.name} at {name_of(move.target)}"

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def card_names(self) -> Sequence[str]:
        return [self.kinds[kind].name for kind in self.kind_of]

    def face_up(self, public: Public) -> Iterable[Card]:
        return public.discards

    def side(self, seat: Seat) -> int:
        return team_of(seat)
