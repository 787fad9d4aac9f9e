"""One content's board, cards and spaces, with their effects compiled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from msgspec import structs

from tabletop.core.components.deck import Deck
from tabletop.core.effects.compiler import Line
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.runner import Program, Runner
from tabletop.core.effects.vocabulary import SPACE, Ask, Cause, Chain, Vocabulary
from tabletop.core.ids import Kind, Space
from tabletop.core.memo import Memo
from tabletop.games.spyral.content import DECK, CardKind, Content, SpaceKind, SpyralEffect
from tabletop.games.spyral.rules.board import Board
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_SPACE
from tabletop.games.spyral.rules.state import SEATS, TEAM_OF, Play

TWINS = "Twins of "  # and a character, as a teleport's `onto`. A designer's word is in lower case
_JUMPS = ("teleport", "swap")


@dataclass(frozen=True, slots=True)
class CompiledCard:
    kind: Kind
    effects: tuple[SpyralEffect, ...]  # completed
    program: Program | None  # what it does when played
    later: tuple[tuple[Program, int], ...]  # each with the turns that it lasts
    question: Ask | None  # the first, if the move that plays the card answers it
    plays: (
        Mapping[Space, Sequence[Play]] | None
    )  # by the spy's space, if they depend on nothing else
    only_line: Line | None  # if it has one effect, with no condition and nothing left to ask
    is_for_rival: bool  # all that it does befalls the other spy
    is_trap: bool  # all that it does is to lay traps

    @property
    def first_target(self) -> str | None:
        return self.program.lines[0].effect.to if self.program else None


class Components:
    """This is the `rules` that the runner hands to actions."""

    def __init__(
        self,
        content: Content,
        vocabulary: Vocabulary,
        steps: Mapping[str, Callable[[Chain, Cause], None]],
    ) -> None:
        self.values = content.game.rules
        self.vocabulary = vocabulary
        self.board = Board(content.board)
        self.deck = Deck({DECK: content.cards.deck})
        self.runner = Runner(vocabulary, self, steps, attrgetter("is_round_over"))
        self.trap_options = Memo(self._trap_options)  # by the trap, and the spy's space
        self.causes = [Cause(seat, TEAM_OF[seat]) for seat in SEATS]
        self.cards = [self._card(kind, self.deck.entries[kind]) for kind in self.deck.kinds]
        # A hand's kinds as the bits of one number, since sorting them at each move is dear.
        self.kind_bits = [1 << kind for kind in self.deck.kind_of]  # by card
        self.cards_among = Memo(self._cards_among, 20_000)
        drawn = {
            mark: kind for mark, kind in content.board.spaces.items() if mark in self.board.marks
        }
        by_mark = {mark: self._space(mark, kind) for mark, kind in drawn.items()}
        self.programs_at = [by_mark.get(mark, {}) for mark in self.board.marks]  # by trigger
        # Arriving on one of these by a jump sets off no effects, or it would send the spy back.
        self.jump_marks = {
            mark for mark, kind in drawn.items() if any(each.do in _JUMPS for each in kind.effects)
        }
        self.acts_on_arrival = any(by_mark.values()) or any(card.later for card in self.cards)
        self.space_effects = [
            vocabulary.completed(effect, SPACE)
            for kind in drawn.values()
            for effect in kind.effects
        ]

    def _cards_among(self, bits: int) -> list[CompiledCard]:
        found = []
        while bits:
            kind = bits.bit_length() - 1
            bits -= 1 << kind
            found.append(self.cards[kind])
        return found[::-1]

    def cards_in_use(self) -> Iterator[CompiledCard]:
        return (self.cards[kind] for kind in self.deck.kinds if self.deck.entries[kind].count)

    def effects_in_use(self) -> list[SpyralEffect]:
        return [
            *(each for card in self.cards_in_use() for each in card.effects),
            *self.space_effects,
        ]

    def _space(self, mark: str, kind: SpaceKind) -> dict[str, Program]:
        effects = (
            structs.replace(each, onto=TWINS + mark) if leads_to_twin(each) else each
            for each in kind.effects
        )
        return self.runner.compile(kind.name, SPACE, effects)

    def _card(self, kind: Kind, entry: CardKind) -> CompiledCard:
        effects = tuple(self.vocabulary.completed(each, DECK) for each in entry.longhand().effects)
        now = [each for each in effects if each.trigger == "play"]
        program = self.runner.compile(entry.name, DECK, now).get("play")
        by_turns: dict[int, list[SpyralEffect]] = {}
        for effect in effects:
            if effect.trigger != "play":
                by_turns.setdefault(effect.turns or 1, []).append(effect)
        later = tuple(
            (each, turns)
            for turns, its in by_turns.items()
            for each in self.runner.compile(entry.name, DECK, its).values()
        )
        first = program.lines[0] if program and _is_plain(now[0]) else None
        question = first.ask if first and first.ask and not first.ask.secret else None
        plays: Mapping[Space, Sequence[Play]] | None = None
        if question is None:
            plays = dict.fromkeys(self.board.spaces, (Play(kind),))
        elif (now[0].do, now[0].to) == ("lay", "me"):
            plays = Memo(partial(self._trap_plays, kind, now[0].trap))
        asks_more = first and first.ask and (question is None or question.repeats)
        return CompiledCard(
            kind,
            effects,
            program,
            later,
            question,
            plays,
            only_line=first if len(effects) == 1 and not asks_more else None,
            is_for_rival=not later and all(each.to == "rival" for each in now),
            is_trap=not later and all(each.do == "lay" for each in now),
        )

    def _trap_options(self, near: tuple[str | None, Space]) -> tuple[int, ...]:
        trap, space = near
        if trap == "mine":
            return tuple(FIRST_SPACE + each for each in self.board.mine_reach(space))
        return tuple(FIRST_EDGE + edge for edge in self.board.laser_reach(space))

    def _trap_plays(self, kind: Kind, trap: str | None, space: Space) -> Sequence[Play]:
        return [Play(kind, option) for option in self.trap_options[trap, space]] or [Play(kind)]


def leads_to_twin(effect: SpyralEffect) -> bool:
    """Of an effect on a space."""
    return effect.do == "teleport" and effect.onto is None and effect.distance is None


def _is_plain(effect: SpyralEffect) -> bool:
    return effect.to != "both" and effect.when == ALWAYS and not (effect.may or effect.per)
