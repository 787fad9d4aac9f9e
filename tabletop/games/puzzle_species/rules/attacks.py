"""An attack, from its effects to the card that is kept."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit, silent
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH
from tabletop.games.puzzle_species.rules import endings, events
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.programs import IN_A_FIGHT, Programs
from tabletop.games.puzzle_species.rules.state import (
    DISCARDS,
    NO_COMBO,
    Attack,
    Decline,
    Fight,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.turns import GO_ON, Turns

_CAPTURE = "capture"  # a step of the rules


class Attacks:
    def __init__(self, rules: CompiledRules, programs: Programs, turns: Turns) -> None:
        self._rules, self._programs, self._go_on = rules, programs, turns.go_on
        self._deck, self._fights = rules.deck, rules.fights
        self._has_effects = any(programs.at[trigger] for trigger in IN_A_FIGHT)
        rules.steps[_CAPTURE] = self._capture_with_effects

    def decline(self, public: PuzzleState, rng: Rng, move: Decline, emit: Emit) -> None:
        public.attacker = NO_COMBO
        emit(events.Decline(public.seat))
        self._go_on(public, rng, emit)

    def attack(self, public: PuzzleState, rng: Rng, move: Attack, emit: Emit) -> None:
        owner, target = public.locate(move.combo)
        public.fight = fight = Fight(public.attacker, owner, target, move.keep)
        if emit is not silent:
            self._tell(public, fight, emit)
        if not self._has_effects:
            self._capture(public, rng, fight, emit)
            if not public.result:
                self._go_on(public, rng, emit)
            return
        chain = PuzzleChain(self._rules, public, rng, emit)
        self._run(chain, fight, "attack", "defend", _CAPTURE)
        self._rules.runner.settle(chain)

    def _run(self, chain: PuzzleChain, fight: Fight, mine: str, theirs: str, step: str) -> None:
        seat, run = chain.public.seat, self._programs.run
        attackers = [laid.card for laid in chain.public.own(fight.attacker).cards]
        run(chain, mine, attackers, seat, fight.owner)
        run(chain, theirs, [laid.card for laid in fight.target.cards], fight.owner, seat)
        self._rules.runner.then(chain, step, Cause(seat, attackers[0]))

    def _capture_with_effects(self, chain: PuzzleChain, cause: Cause) -> None:
        public, fight = chain.public, chain.public.fight
        if not (fight and public.attacker):  # it was called off
            self._go_on(public, chain.rng, chain.emit)
            return
        self._capture(public, chain.rng, fight, chain.emit)
        if not public.result:
            self._run(chain, fight, "win", "beaten", GO_ON)

    def _capture(self, public: PuzzleState, rng: Rng, fight: Fight, emit: Emit) -> None:
        rules, seat, owner, number = self._rules, public.seat, fight.owner, fight.target.number
        lost, put = [laid.card for laid in fight.target.cards], rules.handling.put
        kept = self._deck.pull(fight.keep, lost)
        public.attacker = NO_COMBO
        public.combos[owner] = tuple([it for it in public.combos[owner] if it.number != number])
        put(public, rng, kept, rules.piles[seat])
        for card in lost:
            put(public, rng, card, DISCARDS)
        if public.marks:
            public.marks = tuple(mark for mark in public.marks if mark.combo != number)
        if HEALTH in self._fights.changeable:
            self._fights.keep_up(public, seat, owner)
        emit(events.Keep(seat, kept))
        endings.end_if_full(rules, public, seat, emit)

    def _tell(self, public: PuzzleState, fight: Fight, emit: Emit) -> None:
        seat, fights, number, target = public.seat, self._fights, fight.attacker, fight.target
        kinds = self._deck.kinds_of(public.own(number))
        for change in fights.aids(public, kinds, number):
            emit(events.Aid(seat, change.by, change.amount))
        if fights.changes_others:
            for it in fights.duel_changes(public, kinds, number, fight.owner, target):
                combo = {HEALTH: target.number, STRENGTH: number}[it.stat]
                emit(events.OtherComboChanged(seat, it.by, combo, it.stat, it.do, it.amount))
        power, defence = fights.duel(public, kinds, number, fight.owner, target)
        emit(events.Attack(seat, target.number, power, fight.owner, defence))
        if not target.finished:
            emit(events.AttackUnfinished(seat))
