"""A host's brain, for content that uses shared words.

It may be handed the true state, so it looks at one only through `HostRules.blinded`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from tabletop.core.brain import AnyBrain, Brain
from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.wording import say
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.nearness import Nearness
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.worth import Worth
from tabletop.model.state import State

_MOST_ANSWERS = 24  # that are tried
_CANDIDATES = 6
_LOOKS = 4  # at each answer, each with its own deal and dice, by a bot that searches
_FOLLOW_UPS = 3  # further questions of the same move
_MOST_TRIALS = 150  # moves made in the search for a win
_A_MOVE = 0.01  # in chances, for what the game's own evaluation may not see


class HostBrain(Brain[State, Any]):
    """It answers the language's questions and minds the designer's endings. `own` does the rest."""

    def __init__(self, rules: HostRules[Any, Any], own: AnyBrain) -> None:
        self._rules, self.own, self.effort = rules, own, own.effort

    @cached_property
    def _nearness(self) -> Nearness:
        return Nearness(self._rules)

    @cached_property
    def _worth(self) -> Worth:
        return Worth(self._rules.script, self._rules.vocabulary.equipment.declared.counters)

    @cached_property
    def _card_worths(self) -> dict[int, float]:
        """By kind, of the game's own cards. One that does nothing known is still worth holding."""
        words = self._rules.vocabulary
        worths = (words.worth_of(it.entry, it.holder) for it in words.equipment.cards)
        return {kind: 0.5 + max(-2, min(it, 4)) / 2 for kind, it in enumerate(worths)}

    def random_move(self, public: State, moves: Sequence[Any], rng: Rng) -> Any:
        if public.question:
            return rng.choice(moves)
        return self.own.random_move(public, moves, rng)

    def easy_move(self, public: State, moves: Sequence[Any], rng: Rng) -> Any:
        if public.question:
            return self._ranked(public, moves, rng, 1)[0]
        moves = self._worth_making(public, moves)
        return moves[0] if len(moves) == 1 else self.own.easy_move(public, moves, rng)

    def candidates(self, public: State, moves: Sequence[Any]) -> Sequence[Any]:
        if public.question:
            return self._ranked(public, moves, Rng(0), 1)[:_CANDIDATES]
        moves = self._worth_making(public, moves)
        return moves if len(moves) == 1 else self.own.candidates(public, moves)

    def own_search(self, public: State, moves: Sequence[Any], budget: int, rng: Rng) -> Any | None:
        if public.question:
            return self._ranked(public, moves, rng, _LOOKS)[0]
        moves = self._worth_making(public, moves)
        return moves[0] if len(moves) == 1 else self.own.own_search(public, moves, budget, rng)

    def evaluate(self, public: State) -> Sequence[float]:
        return self._nearness.shifted(self.own.evaluate(public), public)

    def explain(self, public: State, move: Any) -> str:
        rules, seat = self._rules, self._rules.to_act(public)
        seen = rules.blinded(public)[0]
        if self._can_end and self._surely_wins(seen, move, seat):
            return "It wins the game."
        if aim := self._nearness.nearer(seen, self._after(seen, move, 0), seat):
            assert aim.condition is not None
            test = rules.texts.writer.claim(aim.condition)
            return say("It brings you nearer to a win, which comes when {test}.", test=test)
        if not isinstance(move, Answer):
            return self.own.explain(public, move)
        if move.value is None:
            return "Nothing on offer would help you."
        do = rules.script.asking[move.at].do
        if do == "show":
            return "There is nothing to choose: look, and go on."
        if do == "may":
            return "It does you more good than harm."
        return "Of all that is on offer, it leaves you best placed."

    def _after(self, seen: State, move: Any, seed: int) -> State:
        after = seen.copy()
        self._rules.apply(after, Rng.seeded(seed), move, silent)
        return after

    def _deals(self, seen: State, seat: int, seeds: Iterable[int]) -> Iterator[State]:
        view = self._rules.view(seen, Seat(seat))
        return (view.sample(Rng(it))[0] for it in seeds)

    # Questions

    def _ranked(self, s: State, answers: Sequence[Answer], rng: Rng, looks: int) -> list[Answer]:
        """The best first. Chance orders those that tie."""
        seat, seen = self._rules.to_act(s), self._rules.blinded(s)[0]
        rng.shuffle(tried := list(answers))
        seeds = [rng.next() for _ in range(looks)]
        deals = [*zip(self._deals(seen, seat, seeds) if looks > 1 else [seen], seeds, strict=True)]

        def rating(answer: Answer) -> float:
            after = (self._played_out(deal, answer, seat, seed) for deal, seed in deals)
            chances = sum(self._chances(it, seat) for it in after) / looks
            return chances + _A_MOVE * self._on_paper(answer, seen)

        return sorted(tried[:_MOST_ANSWERS], key=rating, reverse=True)

    def _played_out(self, seen: State, answer: Answer, seat: int, seed: int) -> State:
        """With the seat's next questions answered too, since an answer may only lead to one."""
        rules, s = self._rules, self._after(seen, answer, seed)
        for _ in range(_FOLLOW_UPS):
            if s.result or not s.stack or rules.to_act(s) != seat:
                break
            moves = rules.moves(s)
            if s.question:
                tried = (self._after(s, it, seed) for it in moves[:_CANDIDATES])
                s = max(tried, key=lambda it: self._chances(it, seat))
            else:
                move = self.own.easy_move(s, moves, Rng(seed)) if moves[1:] else moves[0]
                s = self._after(s, move, seed)
        return s

    def _chances(self, s: State, seat: int) -> float:
        rules = self._rules
        if s.result:
            sides = {rules.parts.side(it) for it in s.result.winners}
            return 2 / len(sides) if rules.parts.side(seat) in sides else -1
        held = rules.hand_of(s, seat) if rules.hands[seat] >= 0 else ()
        in_hand = sum(self._card_worths.get(rules.parts.kind_of[it], 0.5) for it in held)
        return self.evaluate(s)[seat] + _A_MOVE * in_hand

    def _on_paper(self, answer: Answer, s: State) -> float:
        """What its steps are worth to whoever answers."""
        step, question = self._rules.script.asking[answer.at], s.question
        assert question is not None
        steps = step.otherwise if answer.value is None else step.body
        if step.do == "choose" and isinstance(answer.value, int):
            steps = step.options[answer.value]
        me, side = (*question.frame.values, question.seat)[0], self._rules.parts.side
        assert isinstance(me, int)
        return self._worth.of(steps) * (1 if side(me) == side(question.seat) else -1)

    # Wins and losses that the game's own brain does not know of

    @cached_property
    def _can_end(self) -> bool:
        return bool(self._rules.script.reasons)

    def _worth_making(self, s: State, moves: Sequence[Any]) -> Sequence[Any]:
        """One that wins at once, or else all that do not lose at once."""
        if not self._can_end:
            return moves
        seat, progress = self._rules.to_act(s), self._nearness
        seen = self._rules.blinded(s)[0] if progress.reads_secrets else None
        if not progress.may_end_soon(seen or s, seat):
            return moves
        seen = seen or self._rules.blinded(s)[0]
        safe, trials = [], iter(range(_MOST_TRIALS))
        for move in moves:
            after = self._after(seen, move, 0)
            if self._can_win(after, seat, 0, trials) and self._surely_wins(seen, move, seat):
                return [move]
            result = after.result
            is_lost = result and result.winners and seat not in result.winners
            if not (result and is_lost and result.reason in self._rules.script.reasons):
                safe.append(move)
        return safe or moves

    def _surely_wins(self, seen: State, move: Any, seat: int) -> bool:
        """As far as a few other deals, and throws of the dice, can tell."""
        return all(
            self._can_win(self._after(deal, move, seed), seat, seed, iter(range(_MOST_TRIALS)))
            for seed, deal in enumerate(self._deals(seen, seat, range(_LOOKS)))
        )

    def _can_win(self, s: State, seat: int, seed: int, trials: Iterator[int]) -> bool:
        """Whether the seat has won, or can by the answers that it has still to give."""
        rules = self._rules
        if s.result:
            return {rules.parts.side(it) for it in s.result.winners} == {rules.parts.side(seat)}
        answers = rules.moves(s) if s.stack and rules.to_act(s) == seat else ()
        return any(
            self._can_win(self._after(s, answer, seed), seat, seed, trials)
            for answer, _ in zip(answers, trials, strict=False)
        )
