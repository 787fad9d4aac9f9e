"""Making a move, and all that follows from it up to the next decision."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from tabletop.core.effects.runner import Choose, Frame, Program, Runner
from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH
from tabletop.games.puzzle_species.rules import ending, events
from tabletop.games.puzzle_species.rules.actions import AWAIT_DISCARDS
from tabletop.games.puzzle_species.rules.conditions import is_read
from tabletop.games.puzzle_species.rules.grid import Arrangement
from tabletop.games.puzzle_species.rules.parts import Parts
from tabletop.games.puzzle_species.rules.state import (
    DRAW_SIZE,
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
    Public,
)

_CARD = attrgetter("card")
_GO_ON, _CAPTURE = "go_on", "capture"
_FIGHT_TRIGGERS = ("attack", "defend", "win", "beaten")


class Turns:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._deck, self._fights = parts, parts.deck, parts.fights
        self._giants, self._next = parts.giants, parts.order.next
        self._totals, self._acting = parts.stats.totals, parts.stats.acting
        self._layouts = parts.layouts
        self._turn_events = [events.Turn(seat) for seat in parts.order.seats]
        self._health_changes = HEALTH in parts.fights.changeable
        self._plans: Memo[Kinds, tuple[Arrangement, Kinds, int]] = Memo(self._plan)
        steps = {
            _GO_ON: lambda chain, cause: self._go_on(chain.public, chain.hidden, chain.emit),
            _CAPTURE: self._capture_with_effects,
            AWAIT_DISCARDS: _await_discards,
        }
        self.runner = Runner(parts.vocabulary, parts, steps, lambda it: it.ending is not None)
        deck = parts.deck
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
        self.makers: dict[type, Callable[[Public, Hidden, Any, Emit], None]] = {
            Play: self._play,
            Place: self._place,
            Draw: self._draw,
            Attack: self._attack,
            Discard: self._discard,
            Decline: self._decline,
            Choose: self._choose,
            EndTurn: self._stop,
        }

    def _draw(self, public: Public, hidden: Hidden, move: Draw, emit: Emit) -> None:
        emit(events.Draw(public.seat, ending.draw(public, hidden, public.seat, DRAW_SIZE)))
        if not public.deck:
            ending.deck_ran_out(self._parts, public, emit)
        if not public.ending:
            self._end_turn(public, emit)

    def _decline(self, public: Public, hidden: Hidden, move: Decline, emit: Emit) -> None:
        public.attacker = NO_COMBO
        emit(events.Decline(public.seat))
        self._go_on(public, hidden, emit)

    def _choose(self, public: Public, hidden: Hidden, move: Choose, emit: Emit) -> None:
        chain = Chain(self._parts, public, hidden, emit)
        self.runner.choose(chain, move)
        self.runner.settle(chain)

    def _stop(self, public: Public, hidden: Hidden, move: EndTurn, emit: Emit) -> None:
        if not public.played:
            emit(events.Pass(public.seat))
        self._end_turn(public, emit)

    def _play(self, public: Public, hidden: Hidden, move: Play, emit: Emit) -> None:
        seat, pull = public.seat, self._deck.pull
        hand, (cells, kinds, health) = hidden.hands[seat], self._plans[move.kinds]
        cards: tuple[Laid, ...] = ()
        for kind, x, y in cells:
            cards += (Laid(pull(kind, hand), x, y),)
        public.combos_begun = number = ComboId(public.combos_begun + 1)
        combo = Combo(number, cards, True, health)
        public.combos[seat] += (combo,)
        self._laid(public, hidden, combo, kinds, cards, emit)

    def _plan(self, kinds: Kinds) -> tuple[Arrangement, Kinds, int]:
        """Where the cards go, their kinds in that order, and their health."""
        cells = self._parts.grid.arrangements[kinds] or ()
        laid = tuple([kind for kind, _, _ in cells])
        return cells, laid, self._totals[laid].health

    def _place(self, public: Public, hidden: Hidden, move: Place, emit: Emit) -> None:
        seat, combos, layouts = public.seat, public.combos[public.seat], self._layouts
        laid = (Laid(self._deck.pull(move.kind, hidden.hands[seat]), move.x, move.y),)
        cell = ((move.kind, move.x, move.y),)
        if number := move.combo:
            at = len(combos) - 1
            while combos[at].number != number:
                at -= 1
            layout = layouts.by_cells[layouts.of[combos[at]].cells + cell]
            combo = layouts.combo(number, combos[at].cards + laid, layout)
            public.combos[seat] = (*combos[:at], combo, *combos[at + 1 :])
        else:
            public.combos_begun = number = ComboId(public.combos_begun + 1)
            layout = layouts.by_cells[cell]
            combo = layouts.combo(number, laid, layout)
            public.combos[seat] += (combo,)
        self._laid(public, hidden, combo, layout.kinds, laid, emit)

    def _laid(
        self,
        public: Public,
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
                emit(events.Play(seat, laid.card, number, len(combo.cards), finished))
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
        chain = Chain(self._parts, public, hidden, emit)
        self._run(chain, "play", map(_CARD, new), seat, None)
        self.runner.then(chain, _GO_ON, Cause(seat, new[0].card))
        self.runner.settle(chain)

    def _run(
        self, chain: Chain, trigger: str, cards: Iterable[Card], seat: Seat, other: Seat | None
    ) -> None:
        programs = self._programs[trigger]
        for card in cards:
            if card in programs:
                self.runner.run(chain, programs[card], Cause(seat, card, other))

    def _discard(self, public: Public, hidden: Hidden, move: Discard, emit: Emit) -> None:
        if public.owed:
            seat, count = public.owed[0]
            public.owed = ((seat, count - 1),) * (count > 1) + public.owed[1:]
        else:
            seat = public.seat
            public.to_discard -= 1
        card = self._deck.pull(move.kind, hidden.hands[seat])
        public.discards += (card,)
        emit(events.Discard(seat, card))
        if public.pending:
            self.runner.settle(Chain(self._parts, public, hidden, emit))
        else:
            self._go_on(public, hidden, emit)

    def _go_on(self, public: Public, hidden: Hidden, emit: Emit, kinds: Kinds = ()) -> None:
        """Skips the steps that leave nothing to decide. `kinds` are the attacker's, if known."""
        public.fight = None
        if public.to_discard and _can_discard(public, hidden):
            return
        seat = public.seat
        if number := public.attacker:
            kinds = kinds or self._deck.kinds_of(public.own(number))
            power = self._fights.power(public, kinds, number)
            if self._fights.can_win(public, kinds, number, power):
                return
            public.attacker = NO_COMBO
            emit(events.NoTarget(seat, power))
        if not (self._giants and hidden.hands[seat]) or public.played == public.orders[seat]:
            self._end_turn(public, emit)

    def _attack(self, public: Public, hidden: Hidden, move: Attack, emit: Emit) -> None:
        owner, target = public.locate(move.combo)
        public.fight = fight = Fight(public.attacker, owner, target, move.keep)
        if emit is not silent:
            self._tell_of_attack(public, fight, emit)
        if not self._in_fights:
            self._capture(public, fight, emit)
            if not public.ending:
                self._go_on(public, hidden, emit)
            return
        chain = Chain(self._parts, public, hidden, emit)
        self._run_in_fight(chain, fight, "attack", "defend", _CAPTURE)
        self.runner.settle(chain)

    def _run_in_fight(self, chain: Chain, fight: Fight, mine: str, theirs: str, step: str) -> None:
        seat = chain.public.seat
        attackers = [laid.card for laid in chain.public.own(fight.attacker).cards]
        self._run(chain, mine, attackers, seat, fight.owner)
        self._run(chain, theirs, [laid.card for laid in fight.target.cards], fight.owner, seat)
        self.runner.then(chain, step, Cause(seat, attackers[0]))

    def _capture_with_effects(self, chain: Chain, cause: Cause) -> None:
        fight = chain.public.fight
        self._capture(chain.public, fight, chain.emit)
        if not chain.public.ending:
            self._run_in_fight(chain, fight, "win", "beaten", _GO_ON)

    def _capture(self, public: Public, fight: Fight, emit: Emit) -> None:
        seat, owner, number = public.seat, fight.owner, fight.target.number
        lost = [*map(_CARD, fight.target.cards)]
        kept = self._deck.pull(fight.keep, lost)
        public.attacker = NO_COMBO
        public.combos[owner] = tuple([it for it in public.combos[owner] if it.number != number])
        public.piles[seat] += (kept,)
        public.discards += tuple(lost)
        if public.marks:
            public.marks = tuple(mark for mark in public.marks if mark.combo != number)
        if self._health_changes:
            self._fights.keep_up(public, seat, owner)
        emit(events.Keep(seat, kept))
        ending.end_if_full(self._parts, public, seat, emit)

    def _tell_of_attack(self, public: Public, fight: Fight, emit: Emit) -> None:
        seat, fights, number, target = public.seat, self._fights, fight.attacker, fight.target
        kinds = self._deck.kinds_of(public.own(number))
        for change in fights.aids(public, kinds, number):
            emit(events.Aid(seat, change.by, change.amount))
        for it in fights.sways(public, kinds, fight.owner, target) if fights.has_sways else ():
            combo = {HEALTH: target.number, STRENGTH: number}[it.stat]
            emit(events.Sway(seat, it.by, combo, it.stat, it.do, it.amount))
        power, defence = fights.duel(public, kinds, number, fight.owner, target)
        emit(events.Attack(seat, target.number, power, fight.owner, defence))
        if not target.finished:
            emit(events.AttackUnfinished(seat))

    def _end_turn(self, public: Public, emit: Emit) -> None:
        seat = public.seat
        public.orders[seat] = public.next_order
        if public.played or public.next_order:
            public.played, public.finished_one, public.next_order = 0, False, 0
        if public.turn == public.last_turn:
            ending.end_game(self._parts, public, seat, events.DECK_EMPTY, emit)
            return
        public.seat = seat = self._next[seat]
        public.turn += 1
        if public.marks and (ended := [it.combo for it in public.marks if it.until == public.turn]):
            public.marks = tuple([mark for mark in public.marks if mark.until != public.turn])
            self._fights.restate(public, ended)
        emit(self._turn_events[seat])


def _can_discard(public: Public, hidden: Hidden) -> bool:
    """Whether anyone still has to. An empty hand owes nothing."""
    public.owed = tuple(debt for debt in public.owed if hidden.hands[debt[0]])
    if not hidden.hands[public.seat]:
        public.to_discard = 0
    return bool(public.owed or public.to_discard)


def _await_discards(chain: Chain, cause: Cause) -> None:
    if _can_discard(chain.public, chain.hidden):
        chain.public.pending = (Frame(AWAIT_DISCARDS, cause),)
