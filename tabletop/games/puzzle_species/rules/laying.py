"""Playing cards from the hand to a combo."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import HEALTH
from tabletop.games.puzzle_species.rules import aims, events
from tabletop.games.puzzle_species.rules.grid import Arrangement
from tabletop.games.puzzle_species.rules.programs import COST, Programs
from tabletop.games.puzzle_species.rules.state import (
    DISCARDS,
    HANDS,
    NO_COMBO,
    Acting,
    Combo,
    ComboId,
    Kinds,
    Laid,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.turns import GO_ON, Turns
from tabletop.games.puzzle_species.rules.workings import PuzzleChain, Workings
from tabletop.language.hosting.reactions import Reactions

_ACT, _ANSWERED = "act", "answered"  # steps of the rules


class Laying:
    def __init__(self, rules: Workings, programs: Programs, turns: Turns) -> None:
        self._rules, self._programs, self._go_on = rules, programs, turns.go_on
        self._deck, self._fights, self._layouts = rules.deck, rules.fights, rules.layouts
        self._mats, self._acting = rules.mats, rules.stats.acting
        self._copies, self._is_plain = rules.deck.copies, rules.is_plain
        self._health_changes = HEALTH in rules.fights.changeable
        self._plans: Memo[Kinds, tuple[Arrangement, Kinds, int]] = Memo(self._plan)
        lasting = (it for it in self._deck.cards if programs.lasting[self._deck.kind_of[it]])
        self._on_play = frozenset((*programs.at["play"], *programs.at[COST], *lasting))
        self._reactions = None
        if answers := programs.reactions():
            rules.steps |= {_ACT: self._after_reactions, _ANSWERED: lambda chain, cause: None}
            self._reactions = Reactions(rules, answers, 0, _discard_in_answer, _ANSWERED)

    def play(self, public: PuzzleState, hidden: Hidden, move: Play, emit: Emit) -> None:
        cells, kinds, health = self._plans[move.kinds]
        cards = self._lay_down(public, hidden, cells)
        number: ComboId = public.combos_begun + 1  # type: ignore[assignment]
        public.combos_begun, combo = number, Combo(number, cards, True, health)
        public.combos[public.seat] += (combo,)
        self._laid(public, hidden, combo, kinds, cards, emit)

    def _plan(self, kinds: Kinds) -> tuple[Arrangement, Kinds, int]:
        """Where the cards go, their kinds in that order, and their health."""
        cells = self._rules.grid.arrangements[kinds] or ()
        laid = tuple([kind for kind, _, _ in cells])
        return cells, laid, self._rules.stats.totals[laid].health

    def place(self, public: PuzzleState, hidden: Hidden, move: Place, emit: Emit) -> None:
        seat, combos, layouts = public.seat, public.combos[public.seat], self._layouts
        cell = ((move.kind, move.x, move.y),)
        laid = self._lay_down(public, hidden, cell)
        if number := move.combo:
            at = len(combos) - 1
            while combos[at].number != number:
                at -= 1
            layout = layouts.by_cells[layouts.of[combos[at]].cells + cell]
            combo = layouts.combo(number, combos[at].cards + laid, layout)
            public.combos[seat] = (*combos[:at], combo, *combos[at + 1 :])
            if at + 1 < len(combos):  # the cards lie combo by combo
                mat = public.places[self._mats[seat]]
                end = mat.index(combos[at + 1].cards[0].card)
                public.places[self._mats[seat]] = mat[:end] + mat[-1:] + mat[end:-1]
        else:
            public.combos_begun = number = ComboId(public.combos_begun + 1)
            layout = layouts.by_cells[cell]
            combo = layouts.combo(number, laid, layout)
            public.combos[seat] += (combo,)
        self._laid(public, hidden, combo, layout.kinds, laid, emit)

    def _lay_down(
        self, public: PuzzleState, hidden: Hidden, cells: Arrangement
    ) -> tuple[Laid, ...]:
        """From the hand to the seat's combos: of each kind, the copy with the lowest number."""
        places, held, mat = public.places, HANDS + public.seat, self._mats[public.seat]
        where, hand = public.where, [*places[held]]
        cards: tuple[Laid, ...] = ()
        for kind, x, y in cells:
            for card in self._copies[kind]:
                if where[card] == held:
                    break
            cards += (Laid(card, x, y),)
            if self._is_plain:
                hand.remove(card)
                places[mat] += (card,)
                where[card] = mat
            else:
                self._rules.handling.put(public, hidden.rng, card, mat)
        if self._is_plain:
            places[held] = tuple(hand)
        return cards

    def _laid(
        self,
        public: PuzzleState,
        hidden: Hidden,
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
                self._go_on(public, hidden, emit, kinds)
                return
        rules, cards = self._rules, [laid.card for laid in new]
        chain, cause = PuzzleChain(rules, public, hidden, emit), Cause(seat, cards[0])
        self._programs.run(chain, COST, cards, seat)
        if self._reactions:
            self._reactions.offer(chain, aims.others(chain, cause))
            rules.runner.then(chain, _ACT, cause)
        else:
            self._set_off(chain, cards)
        rules.runner.then(chain, GO_ON, cause)
        rules.runner.settle(chain)

    def _set_off(self, chain: PuzzleChain, cards: list[Card]) -> None:
        public, lasting, kind_of = chain.public, self._programs.lasting, self._deck.kind_of
        for card in cards:
            if lasting[kind_of[card]]:
                public.acting += (Acting(card, public.seat),)
        self._programs.run(chain, "play", cards, public.seat)

    def _after_reactions(self, chain: PuzzleChain, cause: Cause) -> None:
        """`cause.me` is the first of the cards that were laid."""
        assert self._reactions is not None
        if self._reactions.was_cancelled(chain.public):
            chain.public.attacker = NO_COMBO
        elif home := aims.home_of(chain.public, cause.seat, cause.me):
            self._set_off(chain, [laid.card for laid in home.combo.cards[home.place :]])


def _discard_in_answer(chain: PuzzleChain, seat: Seat, card: Card) -> None:
    chain.rules.handling.put(chain.public, chain.hidden.rng, card, DISCARDS)
    chain.emit(events.React(seat, card))
