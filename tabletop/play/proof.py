"""Proving that a side can win within a few turns, whatever the dice, the decks and the others do.

Every roll and every card that is turned up is tried. The side plays only cards that it holds at
the start. A line counts as lost if it lets a rival play from a secret hand, or shuffles a pile.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from tabletop.core.brain import AnyBrain
from tabletop.core.events import silent
from tabletop.core.hidden import FaceDown
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import AnyRules
from tabletop.play.step import State

_Turns = tuple[int, ...]  # the numbers of the turns in which the side has decided something


class TooLongError(Exception):
    """The search has used up its budget."""


class _ShuffleError(Exception):
    """What follows cannot be listed."""


class _NewRollError(Exception):
    def __init__(self, sides: int) -> None:
        self.sides = sides


class _Dice(Rng):
    """Gives the rolls that it is told to, and stops the move at any other."""

    rolls: tuple[int, ...] = ()

    def below(self, bound: int) -> int:
        if self.state == len(self.rolls):
            raise _NewRollError(bound)
        self.state += 1
        return self.rolls[self.state - 1]

    def choice(self, options: Sequence[Any]) -> Any:
        return options[self.below(len(options))]

    def next(self) -> int:
        raise _ShuffleError

    def shuffle(self, items: list[Any]) -> None:
        if len(items) > 1:
            raise _ShuffleError


class Prover:
    def __init__(
        self, rules: AnyRules, brain: AnyBrain, start: State, turns: int, budget: int = 200_000
    ) -> None:
        """For the side of the seat to act. `budget` counts the moves tried."""
        self._rules, self._brain, self._turns, self._budget = rules, brain, turns, budget
        self._side = rules.side(rules.to_act(start[0]))
        self._known = {card for hand in rules.face_down(start[0]).hands for card in hand}
        self._names = rules.card_names()
        self._settled: dict[bytes, bool] = {}
        self.is_thorough = True  # False tries only a bot's candidates for the side's own moves

    def is_own(self, public: Any) -> bool:
        return self._rules.side(self._rules.to_act(public)) == self._side

    def own_moves(self, state: State) -> Sequence[Any]:
        cards = self._rules.face_down(state[0])
        hand = cards.hands[self._rules.to_act(state[0])]
        hand[:] = [card for card in hand if card in self._known]
        public = self._rules.with_face_down(state[0], cards)
        moves = self._rules.moves(public)
        if len(moves) < 2:
            return moves
        likely = self._brain.candidates(public, moves)
        return list(dict.fromkeys([*likely, *moves])) if self.is_thorough else likely

    def wins(self, state: State, used: _Turns = ()) -> bool:
        rules, public = self._rules, state[0]
        if outcome := rules.outcome(public):
            return {rules.side(seat) for seat in outcome.winners} == {self._side}
        is_own, turn = self.is_own(public), rules.turns(public)
        if turn not in used and len(used) == self._turns:
            return False
        if not is_own and rules.secret_hands:
            return False
        cards = rules.face_down(public)
        for pile in cards.piles.values():
            pile.sort()  # every order is tried
        key = msgspec.msgpack.encode((rules.with_face_down(public, cards), cards.hands, used))
        if key not in self._settled:
            if is_own:
                self._settled[key] = self.winning_move(state, used) is not None
            else:
                replies = rules.moves(public)
                self._settled[key] = all(self._always_wins(state, it, used) for it in replies)
        return self._settled[key]

    def winning_move(self, state: State, used: _Turns = ()) -> Any | None:
        used = tuple(dict.fromkeys((*used, self._rules.turns(state[0]))))
        return next(
            (it for it in self.own_moves(state) if self._always_wins(state, it, used)), None
        )

    def _always_wins(self, state: State, move: Any, used: _Turns) -> bool:
        try:
            return all(self.wins(after, used) for after in self.results(state, move))
        except _ShuffleError:
            return False

    def results(
        self,
        state: State,
        move: Any,
        rolls: tuple[int, ...] = (),
        fixed: frozenset[Card] = frozenset(),
    ) -> Iterator[State]:
        """Each state that the move can lead to. `fixed` cards have been chosen to come up."""
        self._budget -= 1
        if self._budget < 0:
            raise TooLongError
        public = state[0].copy()
        try:
            self._rules.apply(public, _Dice(0, rolls=rolls), move, silent)
        except _NewRollError as roll:
            for pips in range(roll.sides):
                yield from self.results(state, move, (*rolls, pips), fixed)
            return
        face_down = self._rules.face_down
        turned_up = self._turned_up(face_down(state[0]), face_down(public), fixed)
        if turned_up is None:
            yield public, state[1]
            return
        for twin, card in self._redeals(state, *turned_up, fixed):
            yield from self.results(twin, move, rolls, fixed | {card})

    def _turned_up(
        self, before: FaceDown, after: FaceDown, fixed: frozenset[Card]
    ) -> tuple[str, int] | None:
        """The pile and place of the topmost card that chance has put face up."""
        for name, pile in before.piles.items():
            for index in reversed(range(len(after.piles[name]), len(pile))):
                card = pile[index]
                if card not in fixed and not any(card in hand for hand in after.hands):
                    return name, index
        return None

    def _redeals(
        self, state: State, name: str, index: int, fixed: frozenset[Card]
    ) -> Iterator[tuple[State, Card]]:
        """With each kind of card that could lie there."""
        cards, pools = self._rules.face_down(state[0]), self._rules.view(state[0], None).unseen
        pool = next((it for it in pools.values() if cards.piles[name][index] in it), ())
        sources = {
            self._names[card]: (other, at)
            for other, pile in cards.piles.items()
            for at, card in enumerate(pile)
            if card not in fixed and (other == name or card in pool)
        }
        seats = map(Seat, range(len(cards.hands)))
        if any(cards.hands[it] for it in seats if self._rules.side(it) != self._side):
            raise _ShuffleError  # it could as well be a card of a rival's hand
        for other, at in sources.values():
            twin = self._rules.face_down(state[0])
            here, there = twin.piles[name], twin.piles[other]
            here[index], there[at] = there[at], here[index]
            yield (self._rules.with_face_down(state[0], twin), state[1]), here[index]
