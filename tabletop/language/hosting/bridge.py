"""Calls both ways between a game's own words and the compiled steps of the language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tabletop.core.effects.compiler import MAX_AMOUNT, Line, amount_of, compiled, finder
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import STEPS, Amount, Cause, Chain, Find, Who
from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.wording import say
from tabletop.language.building import TRUTH
from tabletop.language.compiler.machine import Machine
from tabletop.language.hosting.effects import Bearer, Word
from tabletop.language.hosting.guarding import HostFlow, Ownership
from tabletop.language.hosting.host import Changes, Host
from tabletop.language.hosting.reading import Reading, standing_word
from tabletop.language.hosting.runner import Progress, Runner, one_by_one, packed, unpacked
from tabletop.language.hosting.writing import WORD
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.secrets import Secrets
from tabletop.language.sentences.reasons import Reasons
from tabletop.language.tree import Block, Guard, Phrase
from tabletop.model.inventory import NONE
from tabletop.model.limits import STEP_WORK
from tabletop.model.parts import Parts
from tabletop.model.state import Frame, State, Value

# The `Frame.at` on top of the stack while `State.question` waits. It holds any `Chain.links`.
ASKED = "asked"
_PROGRAMS = "programs"  # begins the keys of the steps on the game's own cards and spaces


@dataclass(frozen=True)
class Price:
    """The `when` and the `cost` of a card or a space."""

    block: Block
    unmet: Callable[[Any, Cause], Guard | None]  # of the state: the first guard that fails
    program: Program | None  # pays. Run it before the effects
    refusal: Callable[[Any, Cause], str]  # of a state in which it is not met

    def is_met(self, s: State, cause: Cause) -> bool:
        return self.unmet(s, cause) is None


def pay(chain: Chain, price: Price | None, cause: Cause) -> None:
    """Before the effects of the card or the space."""
    if price and price.program:
        chain.rules.runner.run(chain, price.program, cause)


@dataclass(frozen=True)
class Standing:
    """An effect with phrases in it, which the rules read for as long as it holds."""

    effect: Any  # its plain part, completed
    holds: Callable[[Any, Cause], bool]  # of the state
    amount: Callable[[Any, Cause], int] | None  # in place of the effect's


class Bridge:
    machine: Machine  # once sealed

    def __init__(self, reading: Reading, runner: Runner, host: Host[Any], parts: Parts) -> None:
        self._reading, self._runner, self._host, self._parts = reading, runner, host, parts
        self._words = reading.words
        self.ownership = Ownership(parts, self._words.equipment)
        self._programs: dict[Word, Program] = {}
        self._readings: dict[Word, tuple[bool, Find, Amount]] = {}
        self._others = 0  # prices and standing effects
        runner.line_of, runner.run_steps = self._line_of, self._run_steps

    def seal(self) -> Machine:
        script, words, rules = self._reading.script(), self._words, self._host
        self._flow = flow = HostFlow(script, self._parts, self._host, self.ownership)
        flow.word, flow.read = self._begin_word, self._read_word
        self.machine = Machine(script, self._parts.seats, flow)
        self._secrets = Secrets(script, None)
        for step in script.steps():
            if step.do == WORD and not words.triggers[step.value.bearer.trigger].standing:
                line = compiled(words, rules, step.value.effect)
                self._programs[step.value] = self._runner.add(step.value.bearer, [line])
        for part in (it for phrase in script.phrases() for it in phrase.parts() if it.op == WORD):
            effect = part.value.effect
            reading = words.own_reading(rules, effect)
            find, amount = reading or (finder(words, effect), amount_of(words, effect))
            self._readings[part.value] = part.sort is TRUTH, find, amount
        return self.machine

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.machine, lambda s: s.question.seat if s.question else s.seat)

    def _values(self, s: State, cause: Cause) -> tuple[Value, ...]:
        """Of a block's variables."""
        host = self._host
        me, piece, foe = host.seat_of(s, cause), host.piece_of(s, cause), host.foe_of(s, cause)
        return me, packed(cause), cause.this, piece, foe

    def value_of(self, phrase: Phrase, block: Block, s: State, cause: Cause) -> Any:
        """For a phrase that reads no chance. One that is too much to work out gives 0."""
        try:
            return self._read(phrase, block, s, cause)
        except TroubleError:
            return 0

    def _read(self, phrase: Phrase, block: Block, s: State, cause: Cause) -> Any:
        work, read = self._flow.work, self.machine.reading(phrase, *block.variables[1:])
        left = work.left
        work.renew()
        try:
            return read(s, Rng(0), *self._values(s, cause))
        finally:
            work.left = left

    def _line_of(self, effects: Sequence[tuple[int, Any]], bearer: Bearer, program: int) -> Line:
        block = self._reading.block(effects, bearer, (_PROGRAMS, program))
        written: dict[str, Any] = {"effects": tuple(it for _, it in effects)}
        return self._line(block, bearer, written)

    def _line(self, block: Block, bearer: Bearer, written: dict[str, Any]) -> Line:
        is_gated = all(it.do == "if" and not it.otherwise for it in block.steps)
        gates = [it.parts["when"] for it in block.steps] if is_gated else []

        def find(chain: Chain, cause: Cause) -> Sequence[Who]:
            """Nobody, if all can see that it would do nothing."""
            may_act = not gates or any(
                self._is_unforeseen(it) or self.value_of(it, block, chain.public, cause)
                for it in gates
            )
            return (cause.me,) if may_act else ()

        def at_once(chain: Chain, cause: Cause, *_: object) -> None:
            self._runner.go_through(chain, Frame(block.key, self._values(chain.public, cause)))

        effect = self._words.effect_type(do=STEPS, to="me", trigger=bearer.trigger, **written)
        return Line(effect, self._words.targets["me"], find, lambda *_: 1, None, at_once, at_once)

    def _is_unforeseen(self, test: Phrase) -> bool:
        return bool(self._secrets.read_by(test)) or any(it.op == "random" for it in test.parts())

    def price(self, entry: Any, holder: str) -> Price | None:
        """Of a card or a space. None if it is free, and has no `when`."""
        if not (entry.cost or entry.when):
            return None
        self._others += 1
        bearer = Bearer(entry.name, holder, self._words.usual_trigger(holder))
        block = self._reading.price(entry, bearer, ("prices", self._others))

        def unmet(s: State, cause: Cause) -> Guard | None:
            failing = (it for it in block.guards if not self.value_of(it.test, block, s, cause))
            return next(failing, None)

        def refusal(s: State, cause: Cause) -> str:
            guard = unmet(s, cause)
            assert guard is not None
            try:
                self._read(guard.test, block, s, cause)
                return str(self.reasons.of_a_price(s, block, self._values(s, cause), guard))
            except TroubleError:
                return say("The condition of {name} is too much to work out.", name=entry.name)

        lines = [self._line(block, bearer, {"effects": entry.cost})] if block.steps else []
        return Price(block, unmet, self._runner.add(bearer, lines) if lines else None, refusal)

    def cost_alone(self, price: Price) -> Price:
        """Without its `when`."""
        block, costs = price.block, [it for it in price.block.guards if "cost" in it.path]

        def unmet(s: State, cause: Cause) -> Guard | None:
            return next((it for it in costs if not self.value_of(it.test, block, s, cause)), None)

        return replace(price, unmet=unmet)

    def standing(self, effect: Any, name: str, holder: str) -> Standing:
        """Of a completed effect with the action `STEPS` and a standing trigger."""
        self._others += 1
        bearer, path = Bearer(name, holder, effect.trigger), ("standing", self._others)
        block = self._reading.block([(0, effect.effects[0])], bearer, path)
        *gates, word = standing_word(block.steps) or ()
        counted = word.parts.get("amount")

        def holds(s: State, cause: Cause) -> bool:
            return all(self.value_of(it.parts["when"], block, s, cause) for it in gates)

        def amount(s: State, cause: Cause) -> int:
            assert counted is not None
            return _bounded(self.value_of(counted, block, s, cause))

        return Standing(word.value.effect, holds, amount if counted else None)

    def _run_steps(self, chain: Chain, frame: Frame) -> Sequence[Frame]:
        s, flow = chain.public, self._flow
        if frame.at != ASKED:
            flow.work.do(STEP_WORK)
            self._host.recount(s)
            for noted in flow.changes:
                noted.clear()
            emit = None if chain.emit is silent else chain.emit
            self.machine.segments[frame.at](s, chain.rng, emit, *frame.values)
        links = (chain.links,) if chain.links else ()
        asked = frame if frame.at == ASKED else Frame(ASKED, links)
        following, s.stack = s.stack, (asked,) if s.question else ()
        if frame.at != ASKED and any(flow.changes) and s.result is None:
            moved, counted, spaces = flow.changes
            elsewhere = {it: at for it, at in moved.items() if s.where[it] != at}
            # What an effect's steps set off is a link, also if they have waited for an answer.
            is_of_an_effect = frame.at.startswith(_PROGRAMS)
            chain.depth += is_of_an_effect
            self._host.restate(chain, Changes(elsewhere, dict(counted), spaces[:]))
            chain.depth -= is_of_an_effect
        return following  # type: ignore[no-any-return]

    def _cause_for(self, s: State, me: Seat, values: Sequence[int] | None) -> Cause:
        """Under `each_player`, `me` is no longer the one whose card it is."""
        cause = unpacked(values) if values else None
        is_mine = cause is not None and self._host.seat_of(s, cause) == me
        return cause if cause and is_mine else self._host.cause_of(s, me)

    def _begin_word(
        self,
        s: State,
        word: Word,
        me: Seat,
        values: Sequence[int] | None,
        aimed_at: Sequence[Any] | None,
        amount: int | None,
    ) -> None:
        cause, program = self._cause_for(s, me, values), self._programs[word]
        now, line = Progress(*packed(cause), program.number), program.lines[0]
        action = self._words.actions[line.effect.do]
        if amount is not None:
            if amount <= 0 < action.amounts[0]:
                return
            now = now._replace(amount=_bounded(amount), is_counted=1)
        if aimed_at is not None:
            host, chain = self._host, self._for_reading(s)
            found = [(host.who_is if word.of_things else host.who_for)(s, it) for it in aimed_at]
            targets = tuple(
                who
                for who in dict.fromkeys(found)
                if who is not None and (not action.fits or action.fits(host, s, line.effect, who))
            )
            each = now.amount if now.is_counted else line.amount(chain, cause)
            targets, each = one_by_one(line.ask, targets, each)
            if not targets or (line.effect.per and not each):
                return
            now = now._replace(targets=targets, amount=each)
        s.stack += (now.frame(),)

    def _read_word(
        self, s: State, word: Word, subject: Any, values: Sequence[int] | None = None
    ) -> int:
        if subject == NONE:
            return 0
        if not word.of_things:
            cause = self._cause_for(s, subject, values)
        elif (who := self._host.who_is(s, subject)) is None:
            return 0
        else:
            cause = Cause(Seat(s.seat if s.owners[subject] == NONE else s.owners[subject]), who)
        (is_a_test, find, amount), chain = self._readings[word], self._for_reading(s)
        return bool(find(chain, cause)) if is_a_test else amount(chain, cause)

    def _for_reading(self, s: State) -> Chain:
        return Chain(self._host, s, Rng.seeded(0), silent)


def _bounded(amount: int) -> int:
    return max(-MAX_AMOUNT, min(amount, MAX_AMOUNT))
