"""Playing cards from the hand to a combo."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit, silent
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.content import HEALTH
from tabletop.games.puzzle_species.rules import aims, events
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.grid import Arrangement
from tabletop.games.puzzle_species.rules.programs import COST, Programs
from tabletop.games.puzzle_species.rules.state import (
    DISCARDS,
    HANDS,
    NO_COMBO,
    Combo,
    ComboId,
    Kinds,
    Laid,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.turns import GO_ON, Turns
from tabletop.language.hosting.lasting import Lasting
from tabletop.language.hosting.reactions import Reactions

_ACT = "act"  # a step of the rules


class Laying:
    def __init__(self, rules: CompiledRules, programs: Programs, turns: Turns) -> None:
        self._rules, self._programs, self._go_on = rules, programs, turns.go_on
        self._deck, self._fights, self._layouts = rules.deck, rules.fights, rules.layouts
        self._mats, self._acting = rules.mats, rules.stats.acting
        self._copies, self._is_plain = rules.deck.copies, rules.is_plain
        self._health_changes = HEALTH in rules.fights.changeable
        self._plans: Memo[Kinds, tuple[Arrangement, Kinds, int]] = Memo(self._plan)
        lasting = filter(rules.lasting.of, self._deck.cards)
        self._on_play = frozenset((*programs.at["play"], *programs.at[COST], *lasting))
        self._reactions = None
        if answers := programs.reactions():
            rules.steps[_ACT] = self._after_reactions
            self._reactions = Reactions(rules, answers, 0, _discard_in_answer)

    def play(self, public: PuzzleState, rng: Rng, move: Play, emit: Emit) -> None:
        cells, kinds, health = self._plans[move.kinds]
        cards: tuple[Laid, ...] = ()
        for kind, x, y in cells:
            cards += (Laid(self._lay_down(public, rng, kind), x, y),)
        number: ComboId = public.combos_begun + 1  # type: ignore[assignment]
        public.combos_begun, combo = number, Combo(number, cards, True, health)
        public.combos[public.seat] += (combo,)
        self._laid(public, rng, combo, kinds, cards, emit)

    def _plan(self, kinds: Kinds) -> tuple[Arrangement, Kinds, int]:
        """Where the cards go, their kinds in that order, and their health."""
        cells = self._rules.grid.arrangements[kinds] or ()
        laid = tuple([kind for kind, _, _ in cells])
        return cells, laid, self._rules.stats.totals[laid].health

    def place(self, public: PuzzleState, rng: Rng, move: Place, emit: Emit) -> None:
        seat, layouts, kind = public.seat, self._layouts, move.kind
        combos, cell = public.combos[seat], ((kind, move.x, move.y),)
        if number := move.combo:
            at, later = len(combos) - 1, 0
            while (combo := combos[at]).number != number:
                at, later = at - 1, later + len(combo.cards)
            laid = (Laid(self._lay_down(public, rng, kind, later), move.x, move.y),)
            layout = layouts.by_cells[layouts.of[combo].cells + cell]
            combo = layouts.combo(number, combo.cards + laid, layout)
            public.combos[seat] = (*combos[:at], combo, *combos[at + 1 :])
        else:
            laid = (Laid(self._lay_down(public, rng, kind), move.x, move.y),)
            public.combos_begun = number = public.combos_begun + 1  # type: ignore[assignment]
            layout = layouts.by_cells[cell]
            combo = layouts.combo(number, laid, layout)
            public.combos[seat] = (*combos, combo)
        self._laid(public, rng, combo, layout.kinds, laid, emit)

    def _lay_down(self, public: PuzzleState, rng: Rng, kind: Kind, later: int = 0) -> Card:
        """The lowest copy in the hand. Cards lie combo by combo, so it goes before `later` ones."""
        places, where, seat = public.places, public.where, public.seat
        held, mat = HANDS + seat, self._mats[seat]
        for card in self._copies[kind]:
            if where[card] == held:
                break
        lying = places[mat]
        if self._is_plain:
            hand = [*places[held]]
            hand.remove(card)
            places[held], where[card] = tuple(hand), mat
        else:
            self._rules.handling.put(public, rng, card, mat)
        places[mat] = lying[:-later] + (card,) + lying[-later:] if later else lying + (card,)  # noqa: RUF005
        return card

    def _laid(
        self,
        public: PuzzleState,
        rng: Rng,
        combo: Combo,
        kinds: Kinds,
        new: tuple[Laid, ...],
        emit: Emit,
    ) -> None:
        """`kinds` are those of the whole combo."""
        seat, finished = public.seat, combo.finished
        public.latest = number = combo.number
        public.played += len(new)
        if self._health_changes:
            self._fights.keep_up(public, seat)
        elif public.marks and len(new) < len(combo.cards):
            self._fights.restate_seat(public, seat, (number,))
        if emit is not silent:
            for laid in new:
                emit(events.CardLaid(seat, laid.card, number, len(combo.cards), finished))
            if finished:
                for place in self._acting[kinds]:
                    emit(events.Effect(seat, combo.cards[place].card))
                emit(events.Combo(seat, number, combo.cards))
        if finished:
            public.finished_one, public.attacker = True, number
        for laid in new:
            if laid.card in self._on_play:
                break
        else:
            if not (finished and self._reactions):
                self._go_on(public, rng, emit, kinds)
                return
        rules, cards = self._rules, [laid.card for laid in new]
        chain, cause = PuzzleChain(rules, public, rng, emit), Cause(seat, cards[0])
        self._programs.run(chain, COST, cards, seat)
        if self._reactions:
            self._reactions.offer(chain, aims.others(chain, cause))
            rules.runner.then(chain, _ACT, cause)
        else:
            self._set_off(chain, cards)
        rules.runner.then(chain, GO_ON, cause)
        rules.runner.settle(chain)

    def _set_off(self, chain: PuzzleChain, cards: list[Card]) -> None:
        public, lasting = chain.public, self._rules.lasting
        for card in () if self._is_plain else cards:
            lasting.begin(public, Lasting(card, public.seat, card))
        self._programs.run(chain, "play", cards, public.seat)

    def _after_reactions(self, chain: PuzzleChain, cause: Cause) -> None:
        """`cause.me` is the first of the cards that were laid."""
        assert self._reactions is not None
        if self._reactions.was_cancelled(chain.public):
            chain.public.attacker = NO_COMBO
        elif home := aims.home_of(chain.public, cause.seat, cause.me):
            self._set_off(chain, [laid.card for laid in home.combo.cards[home.place :]])


def _discard_in_answer(chain: PuzzleChain, seat: Seat, card: Card) -> None:
    chain.rules.handling.put(chain.public, chain.rng, card, DISCARDS)
    chain.emit(events.React(seat, card))
