"""The rules of Spooky Strategy, as the app sees them."""

from collections.abc import Iterator
from functools import cached_property

from tabletop.core.effects.programs import Choose
from tabletop.core.events import Event, silent
from tabletop.core.ids import Space
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.compiled import SpookyChain
from tabletop.games.spooky_strategy.rules.moves import legal_moves
from tabletop.games.spooky_strategy.rules.position import (
    Position,
    arrange,
    check_roll,
    deal_piles,
    position_of,
)
from tabletop.games.spooky_strategy.rules.refusals import refusal
from tabletop.games.spooky_strategy.rules.shared_steps import SharedSteps
from tabletop.games.spooky_strategy.rules.state import (
    Attack,
    OwnMove,
    Roll,
    SpookyState,
    Steal,
    Walk,
)
from tabletop.games.spooky_strategy.rules.stats import read_phrases_again
from tabletop.games.spooky_strategy.rules.turns import STEPS, make_move, open_turn
from tabletop.language.hosting.vocabulary import HostVocabulary

_ROUNDS_BEFORE_GIVING_UP = 300
_DECISIONS_PER_TURN = 3
_NUMBERS = ("no", "one", "two", "three", "four", "five")


class SpookyRules(SharedSteps):
    safety_nets = frozenset({events.Stuck.kind, events.Reshuffle.kind, events.Hunted.kind})
    draws_by_handling, meanings = True, events.MEANINGS
    shows_space_names = False
    own_moves, make = legal_moves, make_move  # as they are, which spares every move two calls

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary, STEPS)
        self.move_cap = _ROUNDS_BEFORE_GIVING_UP * _DECISIONS_PER_TURN * setup.seats
        self.endings = self._endings()
        self.seal()
        self.safety_nets |= {events.Unpaid.kind} & self.event_kinds.keys()

    def own_events(self) -> Iterator[type[Event]]:
        yield from (
            it for it in events.USUAL if it != events.Hunted or not self.values.respawn_grace
        )
        yield from self.vocabulary.events_of(self.runner.effects())
        if any(it.price for it in self.card_powers):
            yield events.Unpaid
        if self.beasts:
            yield events.Clash

    def _endings(self) -> dict[str, str]:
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
        return endings

    def deal(self, rng: Rng) -> SpookyState:
        s = self._before_the_deal.copy()
        s.seat = s.first = s.last = self.order.first(rng)
        deal_piles(self, s, rng)
        return s

    @cached_property
    def _before_the_deal(self) -> SpookyState:
        return arrange(self, Position(), Rng(0))

    def after_set_up(self, chain: SpookyChain) -> None:
        open_turn(chain)

    def after_move(self, chain: SpookyChain) -> None:
        read_phrases_again(chain)
        if chain.public.result:
            chain.public.task, chain.public.foes, chain.public.fight = "fight", (), None

    def lay_out(self, position: Position, rng: Rng) -> SpookyState:
        return arrange(self, position, rng)

    def arrange(self, position: Position, rng: Rng) -> SpookyState:
        """Stats and tolls may read what the designer has added, which is laid out last."""
        s = super().arrange(position, rng)
        read_phrases_again(SpookyChain(self, s, rng, silent))
        check_roll(self, s)
        return s

    def describe(self, s: SpookyState) -> Position | None:
        return position_of(self, s)

    def own_refusal(self, s: SpookyState, move: OwnMove) -> str:
        return refusal(self, s, move)

    def own_notation(self, move: OwnMove) -> str:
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

    def space_name(self, space: int) -> str:
        return "{},{}".format(*self.board.places[space])

    def space_in_words(self, space: int) -> str:
        board, cell = self.board, Space(space)
        if cell in board.centre_cells:
            return "the centre"
        if cell not in board.section:
            return say("{@a bridge}") if cell in board.bridges else "a space between the sections"
        section = board.file.sections[board.file.parts[board.section[cell]]]
        return say("a space in {section}", section=section.name)

    def blinded(self, s: SpookyState) -> tuple[SpookyState, Rng]:
        """Quicker, where nobody knows more of a pile than which cards are unseen."""
        if not self.is_plain:
            return super().blinded(s)
        twin = s.copy()
        places, where = twin.places, twin.where
        places[self.stat_pile] = tuple(sorted(places[self.stat_pile]))
        for spares, pile in zip(self.spares, self.part_piles, strict=True):
            unseen, spare = sorted(places[spares] + places[pile]), len(places[spares])
            places[spares], places[pile] = tuple(unseen[:spare]), tuple(unseen[spare:])
            for index, card in enumerate(unseen):
                where[card] = spares if index < spare else pile
        return twin, Rng.seeded(0)
