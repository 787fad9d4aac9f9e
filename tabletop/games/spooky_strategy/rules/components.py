"""One content and set-up, made ready for play. Every other part of the rules reads it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from msgspec import structs

from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.compiler import amount_of, finder
from tabletop.core.effects.runner import Program, Runner
from tabletop.core.effects.vocabulary import SPACE, Cause, Chain, Vocabulary, Who
from tabletop.core.events import Emit
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.memo import Memo
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.content import STAT_KEYS, Content, SpookyEffect, Stats
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.games.spooky_strategy.rules.cards import SpookyDeck, cards_per_part
from tabletop.games.spooky_strategy.rules.state import Public, Walk

THIS_CARD = "this"
OWN_KIND = "kind:"  # `card: this` once it is compiled, with the kind's number after it
STANDING = "standing"  # stands for the triggers that hold all the time


@dataclass(frozen=True, slots=True)
class Modifier:
    """A standing change of a stat that depends on the state of play."""

    do: str
    stat: int
    effect: SpookyEffect
    find: Callable[[Chain, Cause], Sequence[Who]]
    amount: Callable[[Chain, Cause], int]


class Play(Chain):
    """A `Chain`, with this game's types."""

    rules: "Components"
    public: Public
    hidden: Hidden
    emit: Emit


Step = Callable[[Play, Cause], None]


class Components:
    def __init__(
        self, content: Content, setup: Setup, vocabulary: Vocabulary, steps: Mapping[str, Step]
    ) -> None:
        self.content, self.setup, self.vocabulary = content, setup, vocabulary
        self.values = values = content.game.rules
        self.board = board = Board(content.board)
        self.deck = SpookyDeck(content)
        self.order = TurnOrder(setup)
        self.copies = cards_per_part(setup.seats, values.seats_per_card)
        self.base = Stats(values.base_atk, values.base_def, values.base_sp)
        self.best_roll = values.dice * values.die_sides
        self.touching = board.touching(values.diagonal_fights)
        self.places = board.places_by_word()
        self.causes = [Cause(seat, seat) for seat in self.order.seats]
        self._walk_to = {space: Walk(space) for space in board.open}
        self.walks_within: Mapping[tuple[Space, int], tuple[Walk, ...]] = Memo(self._walks_within)
        plain_steps = cast(Mapping[str, Callable[[Chain, Cause], None]], steps)
        self.runner = Runner(vocabulary, self, plain_steps, lambda public: public.phase == "over")
        self._compile()
        self.may_lock_up = board.has_tight_spot(self.best_roll, setup.seats)
        deeds = {line.effect.do for program in self.runner.programs for line in program.lines}
        has_fights = board.allows_fights(values.diagonal_fights)
        self.parts_stay_put = not (has_fights or deeds & {"steal", "discard"})

    def _compile(self) -> None:
        deck, board, runner = self.deck, self.board, self.runner
        self.kind_programs: list[dict[str, Program]] = []
        self._kind_modifiers: list[list[Modifier]] = []
        for kind, entry, holder in zip(deck.kinds, deck.entries, deck.list_of, strict=True):
            effects = [
                structs.replace(it, card=f"{OWN_KIND}{kind}") if it.card == THIS_CARD else it
                for it in entry.powers
            ]
            self.kind_programs.append(runner.compile(entry.name, holder, effects, quiet=["take"]))
            self._kind_modifiers.append(self._modifiers(effects, holder))
        own = self.content.board.spaces
        programs = {mark: runner.compile(it.name, SPACE, it.effects) for mark, it in own.items()}
        modifiers = {mark: self._modifiers(it.effects, SPACE) for mark, it in own.items()}
        self.space_programs = {at: programs[board.marks[at]] for at in board.special}
        self.space_modifiers = {at: modifiers[board.marks[at]] for at in board.special}
        self.triggers = {program.trigger for program in runner.programs}
        standing = [it.effect for its in (*self._kind_modifiers, *modifiers.values()) for it in its]
        if standing:
            self.triggers.add(STANDING)
        # These two spare most of the work of standing effects.
        self.stats_follow_pawns = any(modifiers.values()) or any(it.when.place for it in standing)
        self.stats_are_own = all(it.to == "me" for it in standing)
        self.keeps_sheets = bool(self.triggers) or any(min(stats) < 0 for stats in deck.stats)
        # Both are by a monster's body parts, or by its stat cards.
        self.programs_among: Mapping[tuple[Card, ...], dict[str, list[Program]]]
        self.programs_among = Memo(self._programs_among)
        self.modifiers_among: Mapping[tuple[Card, ...], list[Modifier]]
        self.modifiers_among = Memo(self._modifiers_among)
        self.passing_worth = {
            at: self.vocabulary.worth([line.effect for line in its["pass"].lines], SPACE)
            for at, its in self.space_programs.items()
            if "pass" in its
        }
        self.route: Mapping[tuple[Space, Space], list[Space]]
        self.route = Memo(lambda ends: board.path(*ends, self.passing_worth), limit=30_000)

    def _modifiers(self, effects: Iterable[SpookyEffect], holder: str) -> list[Modifier]:
        words = self.vocabulary
        return [
            Modifier(
                it.do,
                STAT_KEYS.index(it.stat or ""),
                it,
                finder(words, it),
                amount_of(words, it),
            )
            for it in (words.completed(effect, holder) for effect in effects)
            if words.triggers[it.trigger or ""].standing
        ]

    def _programs_among(self, cards: tuple[Card, ...]) -> dict[str, list[Program]]:
        found: dict[str, list[Program]] = {}
        for card in cards:
            for trigger, program in self.kind_programs[self.deck.kind_of[card]].items():
                found.setdefault(trigger, []).append(program)
        return found

    def _modifiers_among(self, cards: tuple[Card, ...]) -> list[Modifier]:
        return [it for card in cards for it in self._kind_modifiers[self.deck.kind_of[card]]]

    def card_programs(self, public: Public, seat: Seat, trigger: str) -> list[Program]:
        monster, among = public.monsters[seat], self.programs_among
        return [*among[monster.parts].get(trigger, ()), *among[monster.boosts].get(trigger, ())]

    def programs(self, public: Public, seat: Seat, trigger: str) -> list[Program]:
        """Of the space that a seat stands on, then of its body parts, then of its stat cards."""
        found = self.card_programs(public, seat, trigger)
        here = self.space_programs.get(public.pawns[seat])
        return [here[trigger], *found] if here and trigger in here else found

    def _walks_within(self, key: tuple[Space, int]) -> tuple[Walk, ...]:
        """On an empty board, from a space and with a reach."""
        (start, reach), board = key, self.board
        steps_to = board.steps_to[start]
        barred = board.safe if start in board.reds else {board.centre}
        return tuple(
            walk
            for space, walk in self._walk_to.items()
            if 0 < steps_to[space] <= reach and space not in barred
        )


def set_off(play: Play, seat: Seat, trigger: str, foe: Seat | None = None) -> None:
    rules = play.rules
    if trigger in rules.triggers:
        cause = rules.causes[seat] if foe is None else Cause(seat, seat, foe)
        for program in rules.programs(play.public, seat, trigger):
            rules.runner.run(play, program, cause)
