"""The rules of Spooky Strategy."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from tabletop.core.errors import TabletopError
from tabletop.core.events import Emit
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.games.spooky_strategy.board import Space, board_of
from tabletop.games.spooky_strategy.content import PARTS, Content
from tabletop.games.spooky_strategy.deck import WHOLE_BODY, Deck, cards_per_part
from tabletop.games.spooky_strategy.refusals import refusal
from tabletop.games.spooky_strategy.state import (
    Attack,
    Monster,
    Move,
    Position,
    Roll,
    Spare,
    Standing,
    State,
    Steal,
    Walk,
)
from tabletop.games.spooky_strategy.turn import EVENT_KINDS, Turn

ROUNDS_BEFORE_GIVING_UP = 300
DECISIONS_PER_TURN = 3
_ROLL_ONLY = (Roll(),)


class SpookyRules(Rules[State, Move]):
    safety_nets = frozenset({"stuck", "reshuffle", "hunted"})

    def __init__(self, content: Content, setup: Setup) -> None:
        self.content, self.setup = content, setup
        self.values = values = content.game.rules
        self.board = board_of(content.board.rows)
        self.deck = Deck(content.cards)
        self.copies = cards_per_part(setup.seats, values.seats_per_card)
        self.base = Monster(values.base_atk, values.base_def, values.base_sp)
        self.move_cap = ROUNDS_BEFORE_GIVING_UP * DECISIONS_PER_TURN * setup.seats
        self.event_kinds = dict(EVENT_KINDS)
        if values.respawn_grace:
            del self.event_kinds["hunted"]
        self.endings = {
            "led": "the first to hold three parts built a whole monster",
            "comeback": "another seat overtook the first to hold three parts",
        }
        if values.round_limit:
            self.endings["dawn"] = "the last round ended"
        self._walk_to = {space: Walk(space) for space in self.board.spaces}
        self._walks_within: dict[tuple[Space, int], tuple[Walk, ...]] = {}

    def start(self, hidden: Hidden) -> State:
        first = self.setup.first
        if first is None:
            first = hidden.rng.below(self.setup.seats)
        return self.arrange(Position(to_act=first), hidden)

    def arrange(self, position: Position, hidden: Hidden) -> State:
        standings = [*position.seats, *[Standing()] * (self.setup.seats - len(position.seats))]
        held: list[Card] = []
        monsters = [self._monster_of(standing, held) for standing in standings]
        self.deck.deal(hidden, self.copies, held, self.deck.claim(position.on_top, held[:]))
        return State(
            pawns=[self._space_of(standing) for standing in standings],
            monsters=monsters,
            piles=[len(hidden.piles[part]) for part in PARTS],
            first=position.to_act,
            seat=position.to_act,
            phase="walk" if position.dice else "roll",
            dice=position.dice,
        )

    def _monster_of(self, standing: Standing, held: list[Card]) -> Monster:
        cards = self.deck.claim(standing.cards, held)
        atk, defence, sp = self.deck.totals(cards)
        return Monster(
            self.base.atk + atk,
            max(0, self.base.defence + defence - standing.wounds),
            self.base.sp + sp,
            parts=tuple(card for card in cards if self.deck.is_body(card)),
            boosts=tuple(card for card in cards if not self.deck.is_body(card)),
        )

    def _space_of(self, standing: Standing) -> Space:
        if not standing.at:
            return self.board.centre
        cell = self.board.cell_at(*standing.at) if len(standing.at) == 2 else None
        space = None if cell is None else self.board.space_of(cell)
        if space is None:
            raise TabletopError(f"This position has a pawn at {standing.at}, which is no space.")
        return space

    def to_act(self, public: State) -> Seat:
        return public.seat

    def moves(self, public: State, hand: Hand) -> Sequence[Move]:
        phase = public.phase
        if phase == "roll":
            return _ROLL_ONLY
        if phase == "walk":
            return self.walks(public)
        if phase == "fight":
            return [Attack(seat) for seat in public.foes]
        if phase == "loot" and public.fight:
            spoils = self.spoils(public, public.seat, public.fight.defender)
            return [*map(Steal, sorted({self.deck.kind[card] for card in spoils})), Spare()]
        return ()

    def reach(self, public: State) -> int:
        return sum(public.dice) + public.monsters[public.seat].sp

    def walks(self, public: State) -> list[Walk]:
        pawns = public.pawns
        key = pawns[public.seat], self.reach(public)
        walks = self._walks_within.get(key)
        if walks is None:
            walks = self._walks_within[key] = self._walks_on_empty_board(*key)
        return [walk for walk in walks if walk.to not in pawns]

    def _walks_on_empty_board(self, start: Space, reach: int) -> tuple[Walk, ...]:
        board = self.board
        steps_to = board.distances(start)
        barred = board.safe if start in board.reds else {board.centre}
        return tuple(
            walk
            for space, walk in self._walk_to.items()
            if 0 < steps_to[space] <= reach and space not in barred
        )

    def in_grace(self, public: State, seat: Seat) -> bool:
        grace = self.values.respawn_grace
        return grace > 0 and self.back_within(public, seat, grace)

    def back_within(self, public: State, seat: Seat, rounds: int) -> bool:
        """Whether this seat was killed, and came out of the centre under so many rounds ago."""
        returned = public.monsters[seat].returns_on
        return returned is not None and public.turn < returned + rounds * self.setup.seats

    def exposed(self, public: State, seat: Seat) -> bool:
        return public.pawns[seat] not in self.board.safe and not self.in_grace(public, seat)

    def foes_at(self, public: State, space: Space) -> tuple[Seat, ...]:
        """Whom the mover fights after ending on this space."""
        if space in self.board.safe:
            return ()
        beside = self.board.steps[space]
        return tuple(
            [
                seat
                for seat, pawn in enumerate(public.pawns)
                if pawn in beside and seat != public.seat and self.exposed(public, seat)
            ]
        )

    def held(self, public: State, seat: Seat) -> int:
        """The parts that a seat holds, as a mask."""
        return self.deck.mask(public.monsters[seat].parts)

    def spoils(self, public: State, killer: Seat, victim: Seat) -> list[Card]:
        held, part = self.held(public, killer), self.deck.part
        return [card for card in public.monsters[victim].parts if not held >> part[card] & 1]

    def respawned(self, monster: Monster) -> Monster:
        atk, defence, sp = self.deck.totals(monster.parts)
        if self.values.respawn_keeps_base or not monster.parts:
            atk, defence, sp = atk + self.base.atk, defence + self.base.defence, sp + self.base.sp
        return replace(monster, atk=atk, defence=defence, sp=sp, boosts=())

    def why_not(self, public: State, hand: Hand, move: Move) -> str | None:
        return None if move in self.moves(public, hand) else refusal(self, public, move)

    def apply(self, public: State, hidden: Hidden, move: Move, emit: Emit) -> None:
        Turn(self, public, hidden, emit).make(move)

    def outcome(self, public: State) -> Outcome | None:
        if public.phase != "over":
            return None
        seats = range(self.setup.seats)
        scores = tuple(self.held(public, seat).bit_count() for seat in seats)
        winners = tuple(seat for seat in seats if scores[seat] == max(scores))
        if self.held(public, public.seat) != WHOLE_BODY:
            return Outcome(winners, scores, "dawn")
        return Outcome(winners, scores, "led" if public.pacesetter in winners else "comeback")

    def notation(self, move: Move) -> str:
        match move:
            case Walk(to):
                return "walk {},{}".format(*self.board.place(to))
            case Attack(seat):
                return f"fight seat {seat + 1}"
            case Steal(kind):
                return f"steal {self.deck.kinds[kind].name}"
        return "roll" if isinstance(move, Roll) else "take nothing"

    def turns(self, public: State) -> int:
        return public.turn

    def round(self, public: State) -> int:
        return (public.turn - 1) // self.setup.seats + 1

    def first_mover(self, public: State) -> Seat:
        return public.first

    def card_names(self) -> Sequence[str]:
        return [entry.name for entry in self.deck.entry]

    def face_up(self, public: State) -> Iterable[Card]:
        return chain(public.lost, *(monster.parts + monster.boosts for monster in public.monsters))
