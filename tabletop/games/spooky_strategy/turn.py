"""What follows from a move: cards, fights, deaths, and the next seat's turn."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.core.events import Emit, loose
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.games.spooky_strategy.board import Space
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.deck import WHOLE_BODY
from tabletop.games.spooky_strategy.state import (
    STAT_PILE,
    Attack,
    Fight,
    Move,
    Roll,
    State,
    Steal,
    Trail,
    Walk,
)

if TYPE_CHECKING:
    from tabletop.games.spooky_strategy.rules import SpookyRules

DIE_SIDES = 6
HALF_A_BODY = len(PARTS) // 2
EVENT_KINDS = {
    "roll": "the die is rolled",
    "stuck": "a pawn has nowhere to go",
    "walk": "a pawn walks",
    "stroll": "a walk ends on a plain space, with no fight",
    "hide": "a pawn ends on a red space whose pile is empty",
    "take": "a card is taken",
    "dig": "a red space gives a body part",
    "boost": "a green space gives a stat card",
    "reshuffle": "lost stat cards are shuffled back",
    "fight": "a fight begins",
    "blow": "a blow lands",
    "survive": "a defender survives",
    "kill": "a defender dies",
    "hunted": "a victim dies again within a round of leaving the centre",
    "steal": "a killer takes a body part",
    "respawn": "a victim returns to the centre",
}


class Turn:
    """Carries out one move, up to the next decision."""

    __slots__ = ("emit", "hidden", "rules", "seat", "state")

    def __init__(self, rules: "SpookyRules", state: State, hidden: Hidden, emit: Emit) -> None:
        self.rules, self.state, self.hidden, self.emit = rules, state, hidden, emit
        self.seat = state.seat

    def make(self, move: Move) -> None:
        if isinstance(move, Roll):
            self._roll()
            return
        if isinstance(move, Walk):
            self._walk(move.to)
        elif isinstance(move, Attack):
            self._fight(move.seat)
        elif self.state.fight:
            victim = self.state.fight.defender
            if isinstance(move, Steal):
                self._steal(victim, move.kind)
            self._respawn(victim)
        self._carry_on()

    def _roll(self) -> None:
        state, rules, rng = self.state, self.rules, self.hidden.rng
        state.dice = tuple([rng.below(DIE_SIDES) + 1 for _ in range(rules.values.dice)])
        state.phase = "walk"
        self.emit(loose("roll", self.seat, dice=list(state.dice), reach=rules.reach(state)))
        if not rules.walks(state):
            self.emit(loose("stuck", self.seat))
            self._pass_turn()

    def _walk(self, to: Space) -> None:
        state, board = self.state, self.rules.board
        state.trail = Trail(self.seat, state.pawns[self.seat], to)
        state.pawns[self.seat] = to
        state.phase = "fight"
        self.emit(loose("walk", self.seat, at=list(board.place(to))))
        if to in board.reds:
            self._dig(board.reds[to])
            return
        if to in board.greens:
            self._boost()
        state.foes = self.rules.foes_at(state, to)
        if not state.foes and to not in board.greens:
            self.emit(loose("stroll", self.seat))

    def _dig(self, part: int) -> None:
        pile = self.hidden.piles[PARTS[part]]
        if pile:
            self.state.piles[part] -= 1
            self._gain(pile.pop(), "dig")
        else:
            self.emit(loose("hide", self.seat, part=part))

    def _boost(self) -> None:
        pile = self.hidden.piles[STAT_PILE]
        if not pile and self.state.lost:
            pile += self.state.lost
            self.state.lost = ()
            self.hidden.rng.shuffle(pile)
            self.emit(loose("reshuffle", self.seat))
        if pile:
            self._gain(pile.pop(), "boost")

    def _gain(self, card: Card, how: str) -> None:
        state, deck = self.state, self.rules.deck
        old, entry = state.monsters[self.seat], deck.entry[card]
        is_body = deck.is_body(card)
        state.shown = card
        self.emit(loose("take", self.seat, card=card))
        state.monsters[self.seat] = replace(
            old,
            atk=old.atk + entry.atk,
            defence=old.defence + entry.defence,
            sp=old.sp + entry.sp,
            parts=(*old.parts, card) if is_body else old.parts,
            boosts=old.boosts if is_body else (*old.boosts, card),
        )
        if state.pacesetter is None:
            half_built = self.rules.held(state, self.seat).bit_count() >= HALF_A_BODY
            state.pacesetter = self.seat if half_built else None
        self.emit(loose(how, self.seat, card=card))
        state.shown = None

    def _fight(self, defender: Seat) -> None:
        state = self.state
        state.foes = tuple([seat for seat in state.foes if seat != defender])
        state.fight = Fight(defender)
        self.emit(loose("fight", self.seat, defender=defender))
        for blows, (striker, struck) in enumerate(((self.seat, defender), (defender, self.seat))):
            damage, target = state.monsters[striker].atk, state.monsters[struck]
            state.monsters[struck] = replace(target, defence=max(0, target.defence - damage))
            state.fight = Fight(defender, blows + 1)
            self.emit(loose("blow", striker, struck=struck, damage=damage))
        if state.monsters[defender].defence:
            self.emit(loose("survive", defender, attacker=self.seat))
            state.fight = None
        else:
            self._kill(defender)

    def _kill(self, victim: Seat) -> None:
        state, monsters = self.state, self.state.monsters
        monsters[self.seat] = replace(monsters[self.seat], kills=monsters[self.seat].kills + 1)
        monsters[victim] = replace(monsters[victim], deaths=monsters[victim].deaths + 1)
        self.emit(loose("kill", self.seat, victim=victim))
        if self.rules.back_within(state, victim, rounds=1):
            self.emit(loose("hunted", victim))
        if self.rules.spoils(state, self.seat, victim):
            state.phase = "loot"
        else:
            self._respawn(victim)

    def _steal(self, victim: Seat, kind: int) -> None:
        robbed = self.state.monsters[victim]
        card = next(card for card in robbed.parts if self.rules.deck.kind[card] == kind)
        kept = tuple([other for other in robbed.parts if other != card])
        self.state.monsters[victim] = replace(robbed, parts=kept)
        self.state.phase = "fight"
        self._gain(card, "steal")

    def _respawn(self, victim: Seat) -> None:
        state, rules = self.state, self.rules
        dead = state.monsters[victim]
        returns_on = state.turn + (victim - self.seat) % rules.setup.seats
        state.monsters[victim] = replace(rules.respawned(dead), returns_on=returns_on)
        state.lost += dead.boosts
        state.pawns[victim] = rules.board.centre
        state.phase, state.fight = "fight", None
        self.emit(loose("respawn", victim, lost=len(dead.boosts)))

    def _carry_on(self) -> None:
        state = self.state
        while state.phase == "fight":
            if self.rules.held(state, self.seat) == WHOLE_BODY:
                state.phase, state.foes = "over", ()
            elif not state.foes:
                self._pass_turn()
            elif len(state.foes) == 1:
                self._fight(state.foes[0])
            else:
                return

    def _pass_turn(self) -> None:
        state, seats = self.state, self.rules.setup.seats
        if state.turn == self.rules.values.round_limit * seats:
            state.phase = "over"
        else:
            state.seat, state.phase = (self.seat + 1) % seats, "roll"
            state.turn += 1
