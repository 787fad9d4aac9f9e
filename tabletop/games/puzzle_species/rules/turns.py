"""Making a move, and all that follows from it up to the next decision."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from tabletop.core.effects.runner import Choose, Program
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH
from tabletop.games.puzzle_species.rules import ending, events
from tabletop.games.puzzle_species.rules.actions import AWAIT_DISCARDS
from tabletop.games.puzzle_species.rules.conditions import is_read
from tabletop.games.puzzle_species.rules.grid import Arrangement
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DISCARDS,
    DRAW_SIZE,
    HANDS,
    NO_COMBO,
    Attack,
    Combo,
    ComboId,
    Decline,
    Discard,
    Draw,
    EndTurn,
    Fight,
    Kinds,
    Laid,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.workings import PuzzleChain, Workings
from tabletop.language.hosting.runner import Step, step_frame
from tabletop.model.inventory import NONE

_CARD = attrgetter("card")
_GO_ON, _CAPTURE = "go_on", "capture"
_FIGHT_TRIGGERS = ("attack", "defend", "win", "beaten")


class Turns:
    def __init__(self, rules: Workings) -> None:
        self._rules, self._deck, self._fights = rules, rules.deck, rules.fights
        self._giants, self._next = rules.giants, rules.order.next
        self._totals, self._acting = rules.stats.totals, rules.stats.acting
        self._layouts = rules.layouts
        self._turn_events = [events.Turn(seat) for seat in rules.order.seats]
        self._health_changes = HEALTH in rules.fights.changeable
        self._plans: Memo[Kinds, tuple[Arrangement, Kinds, int]] = Memo(self._plan)
        steps: dict[str, Step] = {
            _GO_ON: lambda chain, cause: self._go_on(chain.public, chain.hidden, chain.emit),
            _CAPTURE: self._capture_with_effects,
            AWAIT_DISCARDS: _await_discards,
        }
        rules.steps |= steps
        self.runner, self._handling, self._mats = rules.runner, rules.handling, rules.mats
        deck = rules.deck
        by_kind = [
            self.runner.compile(entry.name, holder, [it for it in effects if not is_read(it)])
            for entry, holder, effects in zip(deck.entries, deck.list_of, deck.effects, strict=True)
        ]
        self._programs: dict[str, dict[Card, Program]] = {
            trigger: {
                card: by_kind[deck.kind_of[card]][trigger]
                for card in deck.cards
                if trigger in by_kind[deck.kind_of[card]]
            }
            for trigger in ("play", *_FIGHT_TRIGGERS)
        }
        self._on_play = frozenset(self._programs["play"])
        self._in_fights = any(self._programs[trigger] for trigger in _FIGHT_TRIGGERS)
        self.makers: dict[type, Callable[[PuzzleState, Hidden, Any, Emit], None]] = {
            Play: self._play,
            Place: self._place,
            Draw: self._draw,
            Attack: self._attack,
            Discard: self._discard,
            Decline: self._decline,
            Choose: self._choose,
            EndTurn: self._stop,
        }

    def _draw(self, public: PuzzleState, hidden: Hidden, move: Draw, emit: Emit) -> None:
        emit(
            events.Draw(
                public.seat, ending.draw(self._rules, public, hidden.rng, public.seat, DRAW_SIZE)
            )
        )
        if not public.places[DECK]:
            ending.deck_ran_out(self._rules, public, emit)
        if not public.result:
            self._end_turn(public, emit)

    def _decline(self, public: PuzzleState, hidden: Hidden, move: Decline, emit: Emit) -> None:
        public.attacker = NO_COMBO
        emit(events.Decline(public.seat))
        self._go_on(public, hidden, emit)

    def _choose(self, public: PuzzleState, hidden: Hidden, move: Choose, emit: Emit) -> None:
        chain = PuzzleChain(self._rules, public, hidden, emit)
        self.runner.choose(chain, move)
        self.runner.settle(chain)

    def _stop(self, public: PuzzleState, hidden: Hidden, move: EndTurn, emit: Emit) -> None:
        if not public.played:
            emit(events.Pass(public.seat))
        self._end_turn(public, emit)

    def _play(self, public: PuzzleState, hidden: Hidden, move: Play, emit: Emit) -> None:
        seat, pull = public.seat, self._deck.pull
        hand, (cells, kinds, health) = public.held_by(seat), self._plans[move.kinds]
        cards: tuple[Laid, ...] = ()
        for kind, x, y in cells:
            cards += (Laid(pull(kind, hand), x, y),)
        public.combos_begun = number = ComboId(public.combos_begun + 1)
        combo = Combo(number, cards, True, health)
        public.combos[seat] += (combo,)
        self._lay_down(public, hidden, cards, hand)
        self._laid(public, hidden, combo, kinds, cards, emit)

    def _plan(self, kinds: Kinds) -> tuple[Arrangement, Kinds, int]:
        """Where the cards go, their kinds in that order, and their health."""
        cells = self._rules.grid.arrangements[kinds] or ()
        laid = tuple([kind for kind, _, _ in cells])
        return cells, laid, self._totals[laid].health

    def _place(self, public: PuzzleState, hidden: Hidden, move: Place, emit: Emit) -> None:
        seat, combos, layouts = public.seat, public.combos[public.seat], self._layouts
        hand = public.held_by(seat)
        laid = (Laid(self._deck.pull(move.kind, hand), move.x, move.y),)
        self._lay_down(public, hidden, laid, hand)
        cell = ((move.kind, move.x, move.y),)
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
        self, public: PuzzleState, hidden: Hidden, cards: tuple[Laid, ...], rest: list[Card]
    ) -> None:
        """From the hand, which keeps the `rest`, to the seat's combos."""
        places, mat = public.places, self._mats[public.seat]
        if not self._rules.is_plain:
            for laid in cards:
                self._handling.put(public, hidden.rng, laid.card, mat)
            return
        places[HANDS + public.seat] = tuple(rest)
        for laid in cards:
            places[mat] += (laid.card,)
            public.where[laid.card] = mat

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
            self._go_on(public, hidden, emit, kinds)
            return
        chain = PuzzleChain(self._rules, public, hidden, emit)
        self._run(chain, "play", map(_CARD, new), seat, None)
        self.runner.then(chain, _GO_ON, Cause(seat, new[0].card))
        self.runner.settle(chain)

    def _run(
        self,
        chain: PuzzleChain,
        trigger: str,
        cards: Iterable[Card],
        seat: Seat,
        other: Seat | None,
    ) -> None:
        programs = self._programs[trigger]
        for card in cards:
            if card in programs:
                self.runner.run(
                    chain,
                    programs[card],
                    Cause(seat, card, other, NONE if self._rules.is_plain else card),
                )

    def _discard(self, public: PuzzleState, hidden: Hidden, move: Discard, emit: Emit) -> None:
        if public.owed:
            seat, count = public.owed[0]
            public.owed = ((seat, count - 1),) * (count > 1) + public.owed[1:]
        else:
            seat = public.seat
            public.to_discard -= 1
        card = self._deck.pull(move.kind, public.held_by(seat))
        self._handling.put(public, hidden.rng, card, DISCARDS)
        emit(events.Discard(seat, card))
        if public.stack:
            self.runner.settle(PuzzleChain(self._rules, public, hidden, emit))
        else:
            self._go_on(public, hidden, emit)

    def _go_on(self, public: PuzzleState, hidden: Hidden, emit: Emit, kinds: Kinds = ()) -> None:
        """Skips the steps that leave nothing to decide. `kinds` are the attacker's, if known."""
        public.fight = None
        if public.to_discard and _can_discard(public):
            return
        seat = public.seat
        if number := public.attacker:
            kinds = kinds or self._deck.kinds_of(public.own(number))
            power = self._fights.power(public, kinds, number)
            if self._fights.can_win(public, kinds, number, power):
                return
            public.attacker = NO_COMBO
            emit(events.NoTarget(seat, power))
        if (
            not (self._giants and public.places[HANDS + seat])
            or public.played == public.numbers[seat]
        ):
            self._end_turn(public, emit)

    def _attack(self, public: PuzzleState, hidden: Hidden, move: Attack, emit: Emit) -> None:
        owner, target = public.locate(move.combo)
        public.fight = fight = Fight(public.attacker, owner, target, move.keep)
        if emit is not silent:
            self._tell_of_attack(public, fight, emit)
        if not self._in_fights:
            self._capture(public, hidden, fight, emit)
            if not public.result:
                self._go_on(public, hidden, emit)
            return
        chain = PuzzleChain(self._rules, public, hidden, emit)
        self._run_in_fight(chain, fight, "attack", "defend", _CAPTURE)
        self.runner.settle(chain)

    def _run_in_fight(
        self, chain: PuzzleChain, fight: Fight, mine: str, theirs: str, step: str
    ) -> None:
        seat = chain.public.seat
        attackers = [laid.card for laid in chain.public.own(fight.attacker).cards]
        self._run(chain, mine, attackers, seat, fight.owner)
        self._run(chain, theirs, [laid.card for laid in fight.target.cards], fight.owner, seat)
        self.runner.then(chain, step, Cause(seat, attackers[0]))

    def _capture_with_effects(self, chain: PuzzleChain, cause: Cause) -> None:
        fight = chain.public.fight
        assert fight is not None
        self._capture(chain.public, chain.hidden, fight, chain.emit)
        if not chain.public.result:
            self._run_in_fight(chain, fight, "win", "beaten", _GO_ON)

    def _capture(self, public: PuzzleState, hidden: Hidden, fight: Fight, emit: Emit) -> None:
        seat, owner, number = public.seat, fight.owner, fight.target.number
        lost = [*map(_CARD, fight.target.cards)]
        kept = self._deck.pull(fight.keep, lost)
        public.attacker = NO_COMBO
        public.combos[owner] = tuple([it for it in public.combos[owner] if it.number != number])
        self._handling.put(public, hidden.rng, kept, self._rules.piles[seat])
        for card in lost:
            self._handling.put(public, hidden.rng, card, DISCARDS)
        if public.marks:
            public.marks = tuple(mark for mark in public.marks if mark.combo != number)
        if self._health_changes:
            self._fights.keep_up(public, seat, owner)
        emit(events.Keep(seat, kept))
        ending.end_if_full(self._rules, public, seat, emit)

    def _tell_of_attack(self, public: PuzzleState, fight: Fight, emit: Emit) -> None:
        seat, fights, number, target = public.seat, self._fights, fight.attacker, fight.target
        kinds = self._deck.kinds_of(public.own(number))
        for change in fights.aids(public, kinds, number):
            emit(events.Aid(seat, change.by, change.amount))
        for it in (
            fights.duel_changes(public, kinds, fight.owner, target) if fights.changes_others else ()
        ):
            combo = {HEALTH: target.number, STRENGTH: number}[it.stat]
            emit(events.OtherComboChanged(seat, it.by, combo, it.stat, it.do, it.amount))
        power, defence = fights.duel(public, kinds, number, fight.owner, target)
        emit(events.Attack(seat, target.number, power, fight.owner, defence))
        if not target.finished:
            emit(events.AttackUnfinished(seat))

    def _end_turn(self, public: PuzzleState, emit: Emit) -> None:
        seat = public.seat
        public.numbers[seat] = public.next_order
        if public.played or public.next_order:
            public.played, public.finished_one, public.next_order = 0, False, 0
        if public.turn == public.last_turn:
            ending.end_game(self._rules, public, seat, events.DECK_EMPTY, emit)
            return
        public.seat = seat = self._next[seat]
        public.turn += 1
        if public.marks and (ended := [it.combo for it in public.marks if it.until == public.turn]):
            public.marks = tuple([mark for mark in public.marks if mark.until != public.turn])
            self._fights.restate(public, ended)
        emit(self._turn_events[seat])


def _can_discard(public: PuzzleState) -> bool:
    """Whether anyone still has to. An empty hand owes nothing."""
    public.owed = tuple(debt for debt in public.owed if public.hands[debt[0]])
    if not public.hands[public.seat]:
        public.to_discard = 0
    return bool(public.owed or public.to_discard)


def _await_discards(chain: PuzzleChain, cause: Cause) -> None:
    if _can_discard(chain.public):
        chain.public.stack = (step_frame(AWAIT_DISCARDS, cause),)
