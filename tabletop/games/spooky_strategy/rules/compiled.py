"""One content and set-up, made ready for play. Every other part of the rules reads it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.core.effects.compiler import amount_of, finder
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import SPACE, STEPS, Cause, Chain, Who
from tabletop.core.events import Emit
from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.content import STAT_KEYS, Content, SpookyEffect, Stats
from tabletop.games.spooky_strategy.rules.board import Board, changed_rows
from tabletop.games.spooky_strategy.rules.cards import cards_per_part
from tabletop.games.spooky_strategy.rules.readers import Readers
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.games.spooky_strategy.rules.terrain import Modifier, Powers, Terrain
from tabletop.games.spooky_strategy.rules.words import action_of, lingers
from tabletop.language.hosting.runner import Step
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.inventory import NONE

THIS_CARD = "this"
OWN_KIND = "kind:"  # `card: this` once it is compiled, with the kind's number after it
STANDING = "standing"  # stands for the triggers that hold all the time

Borne = tuple[Program, int]  # with the card or the space that bears it


class SpookyChain(Chain):
    """A `Chain`, with this game's types."""

    rules: "CompiledRules"
    public: SpookyState
    rng: Rng
    emit: Emit


class CompiledRules(Readers):
    chain_type = SpookyChain
    content: Content

    def __init__(self, setup: Setup, vocabulary: HostVocabulary, steps: Mapping[str, Step]) -> None:
        super().__init__(setup, vocabulary, steps)
        self.values = values = self.content.game.rules
        self.board = board = Board(self.content.board)  # as it is at the start
        self.copies = cards_per_part(setup.seats, values.seats_per_card)
        self.base = Stats(values.base_atk, values.base_def, values.base_sp)
        self.best_roll = values.dice * values.die_sides
        self.causes = [Cause(seat, seat) for seat in self.order.seats]
        self._compile()
        self.first_terrain = Terrain(board, self._space_powers, values.diagonal_fights)
        self._terrains = Memo(self._terrain_of, limit=64)
        self.may_lock_up = board.has_tight_spot(self.best_roll, setup.seats)
        deeds = (action_of(vocabulary, it) for it in self.runner.effects())
        cards_leave = any(it and it.takes_cards_away for it in deeds)
        has_fights = board.allows_fights(values.diagonal_fights)
        self.parts_stay_put = self.is_plain and not (has_fights or cards_leave)

    def _compile(self) -> None:
        deck, own = self.deck, self.content.board.spaces
        self.card_powers = [
            self._powers(entry, holder, entry.powers, kind)
            for kind, entry, holder in zip(deck.kinds, deck.entries, deck.list_of, strict=True)
        ]
        self._space_powers = {mark: self._powers(it, SPACE, it.effects) for mark, it in own.items()}
        every = (*self.card_powers, *self._space_powers.values())
        self.triggers = {trigger for powers in every for trigger in powers.programs}
        self._space_triggers = {it for kind in self._space_powers.values() for it in kind.programs}
        standing = [it.effect for powers in every for it in powers.modifiers]
        if standing:
            self.triggers.add(STANDING)
        # These two spare most of the work of standing effects. A phrase can read anything.
        self.has_standing_phrases = bool(standing) and not self.is_plain
        self.stats_follow_pawns = (
            self.has_standing_phrases
            or any(it.modifiers for it in self._space_powers.values())
            or any(it.when.place for it in standing)
        )
        self.stats_are_own = self.is_plain and all(it.to == "me" for it in standing)
        self.has_effects = bool(self.triggers or self.runner.programs) or not self.is_plain
        self.keeps_sheets = self.has_effects or any(min(stats) < 0 for stats in deck.stats)
        # Both are by a monster's body parts, or by its stat cards.
        self.programs_among: Mapping[tuple[int, ...], dict[str, tuple[Borne, ...]]]
        self.programs_among = Memo(self._programs_among)
        self.modifiers_among: Mapping[tuple[int, ...], list[tuple[Modifier, int]]]
        self.modifiers_among = Memo(self._modifiers_among)

    def _powers(
        self, entry: Any, holder: str, effects: Sequence[SpookyEffect], kind: int = NONE
    ) -> Powers:
        words, adapted = self.vocabulary, partial(_of_kind, kind)
        now = [it for it in effects if not lingers(it, holder)]
        programs = self.runner.compile(entry.name, holder, now, ["take"], adapted)
        lasting = [it for it in effects if lingers(it, holder)]
        later = self.lasting.compile(entry.name, holder, lasting, adapted) if lasting else ()
        completed = (words.completed(effect, holder) for effect in effects)
        modifiers = [
            self._modifier(it, entry.name, holder)
            for it in completed
            if words.triggers[it.trigger or ""].standing
        ]
        passing = programs["pass"].lines if holder == SPACE and "pass" in programs else ()
        worth = words.worth([line.effect for line in passing], holder)
        return Powers(programs, later, modifiers, self.bridge.price(entry, holder), worth)

    def _modifier(self, effect: SpookyEffect, name: str, holder: str) -> Modifier:
        phrased = self.bridge.standing(effect, name, holder) if effect.do == STEPS else None
        plain = phrased.effect if phrased else effect
        stat = STAT_KEYS.index(plain.stat)
        find, amount = finder(self.vocabulary, plain), amount_of(self.vocabulary, plain)
        if phrased is None:
            return Modifier(stat, plain, find, amount)

        def counted(chain: Chain, cause: Cause) -> int:
            return phrased.amount(chain.public, cause) if phrased.amount else amount(chain, cause)

        def found(chain: Chain, cause: Cause) -> Sequence[Who]:
            return find(chain, cause) if phrased.holds(chain.public, cause) else ()

        return Modifier(stat, plain, found, counted)

    def _programs_among(self, cards: tuple[int, ...]) -> dict[str, tuple[Borne, ...]]:
        found: dict[str, tuple[Borne, ...]] = {}
        for card in cards:
            for trigger, program in self.powers_of(card).programs.items():
                found[trigger] = (*found.get(trigger, ()), (program, card))
        return found

    def _modifiers_among(self, cards: tuple[int, ...]) -> list[tuple[Modifier, int]]:
        return [(it, card) for card in cards for it in self.powers_of(card).modifiers]

    def powers_of(self, card: int) -> Powers:
        return self.card_powers[self.deck.kind_of[card]]

    def terrain(self, s: SpookyState) -> Terrain:
        if self.is_plain or s.ground == self.parts.inventory.ground:
            return self.first_terrain
        return self._terrains[s.ground]

    def _terrain_of(self, ground: tuple[int, ...]) -> Terrain:
        rows = changed_rows(self.board, self.marks_of(ground))
        board = Board(structs.replace(self.content.board, rows=rows))
        return Terrain(board, self._space_powers, self.values.diagonal_fights)

    def card_programs(self, s: SpookyState, seat: Seat, trigger: str) -> tuple[Borne, ...]:
        among, places = self.programs_among, s.places
        body, boosts = among[places[self.bodies[seat]]], among[places[self.stashes[seat]]]
        return body.get(trigger, ()) + boosts.get(trigger, ())

    def programs(self, s: SpookyState, seat: Seat, trigger: str) -> tuple[Borne, ...]:
        """Of the space that a seat stands on, then of its body parts, then of its stat cards."""
        found = self.card_programs(s, seat, trigger)
        if trigger in self._space_triggers:
            space = self.pawn(s, seat)
            if (here := self.terrain(s).powers.get(space)) and trigger in here.programs:
                return (here.programs[trigger], space), *found
        return found

    def cause(self, seat: Seat, this: int, foe: Seat | None = None) -> Cause:
        """Only phrases can ask for `this`, and saves of plain content do not hold it."""
        return Cause(seat, seat, foe, NONE if self.is_plain else this)


def _of_kind(kind: int, effect: SpookyEffect) -> SpookyEffect:
    return structs.replace(effect, card=f"{OWN_KIND}{kind}") if effect.card == THIS_CARD else effect


def run_all(
    chain: SpookyChain, programs: Iterable[Borne], seat: Seat, foe: Seat | None = None
) -> None:
    rules = chain.rules
    for program, this in programs:
        rules.runner.run(chain, program, rules.cause(seat, this, foe))


def set_off(chain: SpookyChain, seat: Seat, trigger: str, foe: Seat | None = None) -> None:
    rules = chain.rules
    if trigger in rules.triggers and (programs := rules.programs(chain.public, seat, trigger)):
        run_all(chain, programs, seat, foe)
