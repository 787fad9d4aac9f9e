"""One content's board, cards and spaces with their effects compiled: what the rules work from."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from tabletop.core.components.deck import Deck
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import SPACE, Cause, Chain
from tabletop.core.ids import Space
from tabletop.core.memo import Memo
from tabletop.core.rules import Setup
from tabletop.games.spyral.content import DECK, Content, SpaceKind, SpyralEffect
from tabletop.games.spyral.rules.board import ANY, Board, Direction
from tabletop.games.spyral.rules.card_kinds import CompiledCard, compiled_card, trap_options
from tabletop.games.spyral.rules.state import (
    ACTING,
    SEATS,
    SEATS_OF,
    TEAM_OF,
    TEAMS,
    Mission,
    OwnMove,
    Team,
)
from tabletop.language.hosting.bridge import Price
from tabletop.language.hosting.reactions import Reactions
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.runner import Step
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.inventory import DISCARDS, FACING, SUPPLY

TWINS = "Twins of "  # and a character, as a teleport's `onto`. A designer's word is in lower case
_JUMPS = ("teleport", "swap")


class CompiledSpace(NamedTuple):
    """A kind of space."""

    mark: str
    programs: Mapping[str, Program]  # by trigger
    price: Price | None = None
    jumps: bool = False  # a jump onto it sets off no effects, or it would send the spy back


class CompiledRules(HostRules[Mission, OwnMove]):
    content: Content
    reactions: Reactions | None = None  # if any card can be played in answer

    def __init__(self, setup: Setup, vocabulary: HostVocabulary, steps: Mapping[str, Step]) -> None:
        super().__init__(setup, vocabulary, steps)
        content = self.content
        self.values, self.board = content.game.rules, Board(content.board)
        self.deck = Deck({DECK: content.cards.deck})
        self._number_the_parts()
        self._boards = Memo(self._board_with, 200)  # by `State.ground`
        self._trap_options = Memo(trap_options, 5000)
        self.causes = [Cause(seat, TEAM_OF[seat]) for seat in SEATS]
        self.destinations = Memo(_destinations, 5000)
        self.cards = [
            compiled_card(self, self.board, kind, self.deck.entries[kind])
            for kind in self.deck.kinds
        ]
        self.card_of = [self.cards[kind] for kind in self.deck.kind_of]
        kinds = {  # a shared step can change a space into a kind that the rows do not have
            mark: kind
            for mark, kind in content.board.spaces.items()
            if mark in self.board.marks or not self.is_plain
        }
        by_mark = {mark: self._space(mark, kind) for mark, kind in kinds.items()}
        self.spaces = [  # by kind
            by_mark.get(it.mark, CompiledSpace(it.mark, {}))
            for it in self.parts.inventory.space_kinds
        ]
        self.acts_on_arrival = any(it.programs or it.price for it in self.spaces) or any(
            card.later for card in self.cards
        )
        self.spaces_start_turns = any("turn_start" in it.programs for it in self.spaces)
        self.can_block = bool(self.solid_pieces or any(it.price for it in self.spaces)) or any(
            it.solid for it in kinds.values()
        )
        # Whether all that a card does is in its own effects.
        self.is_direct = (
            self.is_plain and not self.acts_on_arrival and not any(it.reaction for it in self.cards)
        )
        self.space_effects = [
            vocabulary.completed(effect, SPACE)
            for kind in kinds.values()
            for effect in kind.effects
        ]

    def _number_the_parts(self) -> None:
        parts = self.parts
        self.space_count = len(self.board.spaces)  # the other places follow
        self.pile, self.discards = parts.members(DECK)[0], parts.members(DISCARDS)[0]
        self.spies, self.suitcase = (parts.cards, parts.cards + 1), parts.cards + 2
        self.facings = parts.slots[FACING][self.spies[0]]  # add the team
        self._benches = [parts.members(SUPPLY, seats[0])[0] for seats in SEATS_OF]

    def is_halted(self, s: Mission) -> bool:
        return s.is_round_over or s.result is not None

    def space_name(self, space: int) -> str:
        return self.board.name(Space(space))

    def board_in(self, s: Mission) -> Board:
        """As shared steps have changed it."""
        return self.board if self.is_plain else self._boards[s.ground]

    def _board_with(self, ground: tuple[int, ...]) -> Board:
        marks, width = self.marks_of(ground), self.board.width
        rows = tuple(marks[at : at + width] for at in range(0, len(marks), width))
        file = self.content.board
        return self.board if rows == file.rows else Board(structs.replace(file, rows=rows))

    def is_closed(self, s: Mission, team: Team, space: Space) -> bool:
        """For a wall, a solid piece, or a price that the team cannot pay."""
        if self.is_plain:
            return space in self.board.walls
        if space in self._boards[s.ground].walls or self.solid_pieces.intersection(s.places[space]):
            return True
        price = self.spaces[s.ground[space]].price
        return price is not None and not price.is_met(s, self.cause_on(s.seat_for(team), space))

    def cause_on(self, seat: int, this: int) -> Cause:
        """Of the effects of a card or a space. Only a phrase can ask which that is."""
        cause = self.causes[seat]
        return cause if self.is_plain else Cause(cause.seat, cause.me, None, this)

    def can_pay(self, s: Mission, card: int) -> bool:
        """Of a card in the hand of the seat in turn."""
        price = self.card_of[card].price
        return price is None or price.is_met(s, self.cause_on(s.seat, card))

    def hand_over(self, s: Mission) -> None:
        """Gives each spy to the seat that acts for its team, so that phrases find `my spy`."""
        s.seat = s.or_partner(s.seat)
        for team, spy in zip(TEAMS, self.spies, strict=True):
            s.owners[spy] = s.numbers[ACTING + team] = s.seat_for(team)

    def place_spy(self, s: Mission, team: Team, space: Space | None) -> None:
        """None takes it off the board."""
        spy, target = self.spies[team], self._benches[team] if space is None else space
        places, source = s.places, s.where[spy]
        places[source] = _without(places[source], spy)
        places[target] += (spy,)
        s.where[spy] = target

    def place_suitcase(self, s: Mission, space: Space) -> None:
        """It lies beneath whatever stands there."""
        suitcase, places, source = self.suitcase, s.places, s.where[self.suitcase]
        places[source] = _without(places[source], suitcase)
        places[space] = (suitcase, *places[space])
        s.where[suitcase] = space

    def face(self, s: Mission, team: Team, way: Direction) -> None:
        s.numbers[self.facings + team] = 90 * way

    def cards_in_use(self) -> Iterator[CompiledCard]:
        return (self.cards[kind] for kind in self.deck.kinds if self.deck.entries[kind].count)

    def effects_in_use(self) -> list[SpyralEffect]:
        return [
            *(each for card in self.cards_in_use() for each in card.effects),
            *self.space_effects,
            *self.vocabulary.words_in_steps(),
        ]

    def _space(self, mark: str, kind: SpaceKind) -> CompiledSpace:
        def to_its_twins(effect: SpyralEffect) -> SpyralEffect:
            return structs.replace(effect, onto=TWINS + mark) if leads_to_twin(effect) else effect

        programs = self.runner.compile(kind.name, SPACE, kind.effects, adapted=to_its_twins)
        jumps = any(each.do in _JUMPS for each in kind.effects)
        return CompiledSpace(mark, programs, self.bridge.price(kind, SPACE), jumps)

    def places_for(self, s: Mission, trap: str | None, team: Team) -> Sequence[int]:
        """The options for a trap near a spy who is on the board."""
        return self._trap_options[self.board_in(s), trap, s.space_of(team)]


def _destinations(jump: tuple[Board, str, int | None, Space]) -> list[Space]:
    """Of a teleport onto a kind of space, within a reach, from a space. Some may be taken."""
    board, onto, reach, origin = jump
    if onto.startswith(TWINS):
        spaces: Sequence[Space] = board.twins(onto[-1])
    else:
        spaces = board.spaces if onto == ANY else board.called.get(onto, ())
    spaces = [it for it in spaces if it not in board.walls]
    return [it for it in spaces if reach is None or board.distance(origin, it) <= reach]


class SpyChain(Chain, gc=False):
    rules: CompiledRules
    public: Mission


def _without(pile: tuple[int, ...], piece: int) -> tuple[int, ...]:
    if pile[-1] == piece:
        return pile[:-1]
    at = pile.index(piece)
    return pile[:at] + pile[at + 1 :]


def leads_to_twin(effect: SpyralEffect) -> bool:
    """Of an effect on a space."""
    return effect.do == "teleport" and not (effect.onto or effect.distance or effect.amount)
