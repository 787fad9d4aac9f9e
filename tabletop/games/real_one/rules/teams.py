"""Which piece is which, and where each one is."""

from collections.abc import Iterable, Sequence

from tabletop.core.ids import Seat
from tabletop.games.real_one.rules.equipment import GUARDED, ICE
from tabletop.games.real_one.rules.state import OPPONENT, SEATS, TEAMS, Block, Piece, Race
from tabletop.model.inventory import BOX, SUPPLY
from tabletop.model.parts import Parts


class Teams:
    """`pieces`, `leaders`, `followers` and `spans` are by seat, and the other lists by piece.

    A piece waits in its seat's supply until it is placed, and lies in the box once it is lost.
    """

    def __init__(self, followers: Sequence[int], parts: Parts) -> None:
        self.owner = tuple(seat for seat in SEATS for _ in range(1 + followers[seat]))
        self.all = tuple(map(Piece, range(len(self.owner))))
        self.spans = (slice(1 + followers[0]), slice(1 + followers[0], None))
        self.pieces = tuple(self.all[span] for span in self.spans)
        self.leaders = tuple(team[0] for team in self.pieces)
        self.followers = tuple(team[1:] for team in self.pieces)
        self.is_leader = tuple(piece in self.leaders for piece in self.all)
        self.names = tuple(
            f"{TEAMS[seat]}{number or ''}"
            for seat in SEATS
            for number in range(1 + followers[seat])
        )
        # By an effect's word for them, and then by the seat whose effect it is.
        self.meant = {"rival": tuple(team[:1] for team in reversed(self.pieces))}
        for noun, part in (
            ("piece", slice(None)),
            ("follower", slice(1, None)),
            ("leader", slice(1)),
        ):
            self.meant[f"my_{noun}"] = tuple(team[part] for team in self.pieces)
            self.meant[f"enemy_{noun}"] = self.meant[f"my_{noun}"][::-1]
        # Add a piece to these, for its thing and for its slots of `State.numbers`.
        self.first = first = parts.cards
        self.shield, self.ice = parts.slots[GUARDED][first], parts.slots[ICE][first]
        self.things = slice(first, first + len(self.all))
        self.off_board = len(parts.inventory.ground)  # the first place that is no block
        self.supplies, self.box = parts.members(SUPPLY), parts.members(BOX)[0]

    def named(self, word: str, me: Piece) -> tuple[Piece, ...]:
        """What an effect's `to` or `with` means. Lost pieces too: each action says which fit."""
        return (me,) if word == "me" else self.meant[word][self.owner[me]]

    def piece_of(self, thing: int) -> Piece | None:
        return Piece(thing - self.first) if self.first <= thing < self.things.stop else None

    def at(self, state: Race) -> list[Block]:
        """Each piece's place, which is a block only if it is on the board."""
        return state.where[self.things]  # type: ignore[return-value]

    def block(self, state: Race, piece: Piece) -> Block:
        return state.where[self.first + piece]  # type: ignore[return-value]

    def leader_block(self, state: Race, seat: Seat) -> Block:
        return state.where[self.first + self.leaders[seat]]  # type: ignore[return-value]

    def is_on_board(self, state: Race, piece: Piece) -> bool:
        return state.where[self.first + piece] < self.off_board

    def on_board(self, state: Race, pieces: Iterable[Piece]) -> list[Piece]:
        return [piece for piece in pieces if self.is_on_board(state, piece)]

    def have_leaders(self, state: Race) -> bool:
        """Whether the race is on. A shared step is told of before its consequences are drawn."""
        x, y = self.leaders
        return state.is_swimming and self.is_on_board(state, x) and self.is_on_board(state, y)

    def lying(self, state: Race, place: int) -> list[Piece]:
        """In the order of their numbers."""
        first, last = self.first, self.things.stop
        return sorted([self.all[it - first] for it in state.places[place] if first <= it < last])

    def is_sharing(self, state: Race, piece: Piece) -> bool:
        place = state.where[self.first + piece]
        is_crowded = place < self.off_board and len(state.places[place]) > 1
        return is_crowded and len(self.lying(state, place)) > 1

    def unplaced(self, state: Race, seat: Seat) -> list[Piece]:
        return self.lying(state, self.supplies[seat])

    def lost(self, state: Race, seat: Seat) -> list[Piece]:
        return [piece for piece in self.lying(state, self.box) if self.owner[piece] == seat]

    def kills(self, state: Race, seat: Seat) -> int:
        """The other team's pieces that are lost now."""
        return self.at(state)[self.spans[OPPONENT[seat]]].count(Block(self.box))

    def put(self, state: Race, piece: Piece, place: int) -> None:
        """What lies together is kept in order, so that a state does not tell what came first."""
        thing, places = self.first + piece, state.places
        source = state.where[thing]
        pile = places[source]
        at = pile.index(thing)
        places[source] = pile[:at] + pile[at + 1 :]
        places[place] = tuple(sorted((*places[place], thing))) if places[place] else (thing,)
        state.where[thing] = place

    def frozen(self, state: Race, piece: Piece) -> int:
        """Its owner's turns that it has still to sit out."""
        return state.numbers[self.ice + piece]

    def freeze(self, state: Race, piece: Piece, turns: int) -> None:
        state.numbers[self.ice + piece] = turns

    def is_guarded(self, state: Race, piece: Piece) -> bool:
        return state.numbers[self.shield + piece] > 0

    def guarded(self, state: Race) -> list[Piece]:
        numbers, shield = state.numbers, self.shield
        return [piece for piece in self.all if numbers[shield + piece]]

    def guard(self, state: Race, piece: Piece) -> None:
        state.numbers[self.shield + piece] = 1

    def unguard(self, state: Race, piece: Piece) -> None:
        state.numbers[self.shield + piece] = 0
        state.guard_turns = tuple([each for each in state.guard_turns if each[0] != piece])
