"""Running effects in order, and waiting for a player's choice in the middle of them.

A game's `Public` has `pending: tuple[Frame, ...]`. While it holds anything, the first frame waits
for a `Choose`, and whatever else is set off queues up behind it. So `apply` goes:

    chain = Chain(self, public, hidden, emit)
    if isinstance(move, Choose):
        runner.choose(chain, move)
    else:
        runner.run(chain, program, cause)
        runner.then(chain, "end_turn", cause)
    runner.settle(chain)

What an effect sets off, such as the space that it moves a piece onto, acts before the next effect.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, structs

from tabletop.core.effects.compiler import Line, compiled
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import Ask, Cause, Chain, Vocabulary, Who
from tabletop.core.events import ChainStopped, EffectDeclined, EffectsAct, silent
from tabletop.core.hidden import Hand
from tabletop.core.ids import Seat

CHAIN_LIMIT = 30  # times that effects may set off further effects, in one move
YES = 0  # the only option of a question that is just "do you want to?"
CONFIRM = "confirm"  # `Question.what` of such a question
_YES_OR_NO = CONFIRM, (YES,)


class Choose(Struct, frozen=True):
    """The one move that answers any effect's question."""

    option: int | None  # None declines


class Frame(Struct, frozen=True):
    """Effects that have yet to act, or a step of the rules that waits for them."""

    program: int | str  # an index into `Runner.programs`, or the name of a step
    cause: Cause
    line: int = 0
    targets: tuple[Who, ...] | None = None  # still to be acted on; None until they are known
    amount: int = 0
    may_decline: bool = False
    options: tuple[int, ...] = ()  # of the question that it waits on, unless they are secret
    links: int = 0


@dataclass(frozen=True, slots=True)
class Program:
    """The effects of one card or space that share a trigger."""

    number: int
    name: str  # of the card or space
    holder: str
    trigger: str
    lines: tuple[Line, ...]
    announced: bool


@dataclass(frozen=True, slots=True)
class Question:
    seat: Seat
    program: Program
    line: Line
    what: str  # `Target.what`, `Ask.what` or `CONFIRM`
    options: Sequence[int]
    may_decline: bool
    cause: Cause
    target: Who | None  # known once the action's own question is asked
    amount: int = 0  # likewise


class Runner:
    def __init__(
        self,
        vocabulary: Vocabulary,
        rules: Any,
        steps: Mapping[str, Callable[[Chain, Cause], None]],
        is_over: Callable[[Any], bool],
    ) -> None:
        """`steps` are what `then` can name. Nothing acts once `is_over(public)`."""
        self.vocabulary = vocabulary
        self.programs: list[Program] = []
        self._rules, self._steps, self._is_over = rules, steps, is_over

    def compile(
        self, name: str, holder: str, effects: Iterable[Effect], quiet: Sequence[str] = ("play",)
    ) -> dict[str, Program]:
        """By trigger, without those that are empty or standing.

        Saves hold programs' numbers, so compile in the order written. The log names a card or
        space as its effects begin, except for the `quiet` triggers.
        """
        vocabulary = self.vocabulary
        lines: dict[str, list[Line]] = {}
        for effect in (vocabulary.completed(each, holder) for each in effects):
            trigger = effect.trigger or ""
            if vocabulary.actions[effect.do].build and not vocabulary.triggers[trigger].standing:
                lines.setdefault(trigger, []).append(compiled(vocabulary, self._rules, effect))
        found = {}
        for trigger, its in lines.items():
            number, announced = len(self.programs), trigger not in quiet
            found[trigger] = Program(number, name, holder, trigger, tuple(its), announced)
            self.programs.append(found[trigger])
        return found

    def run(self, chain: Chain, program: Program, cause: Cause) -> None:
        """At once, as far as the first choice. Behind a choice that is waiting, later."""
        if chain.depth:
            chain.links += 1
            if chain.links > CHAIN_LIMIT:
                if chain.links == CHAIN_LIMIT + 1:
                    chain.emit(ChainStopped(cause.seat))
                return
        if chain.public.pending:
            chain.public.pending += (Frame(program.number, cause),)
        else:
            self._begin(chain, program, cause)

    def then(self, chain: Chain, step: str, cause: Cause) -> None:
        """Goes on with a step of the rules, once all that is under way has acted."""
        if chain.public.pending:
            chain.public.pending += (Frame(step, cause),)
        elif not self._is_over(chain.public):
            self._steps[step](chain, cause)

    def choose(self, chain: Chain, move: Choose) -> None:
        first, *rest = chain.public.pending
        chain.links = first.links
        if move.option is None:
            assert isinstance(first.program, int)
            chain.emit(EffectDeclined(first.cause.seat, first.program))
            first = Frame(first.program, first.cause, first.line + 1)
        else:
            chain.answers = (move.option,)
        self._resume(chain, [first, *rest])

    def settle(self, chain: Chain) -> None:
        """Ends every `apply`. The rules may have moved things since a question came up."""
        public = chain.public
        chain.answers = ()
        while public.pending:
            before = public.pending
            self._resume(chain, before)
            if public.pending[:1] == before[:1]:
                return

    def _resume(self, chain: Chain, frames: Sequence[Frame]) -> None:
        public = chain.public
        public.pending = ()
        for index, frame in enumerate(frames):
            if self._is_over(public):
                break
            if public.pending:
                public.pending += tuple(frames[index:])
                break
            if isinstance(frame.program, str):
                self._steps[frame.program](chain, frame.cause)
            elif frame == Frame(frame.program, frame.cause):
                self._begin(chain, self.programs[frame.program], frame.cause)
            else:
                self._go_on(chain, self.programs[frame.program], frame.cause, frame.line, frame)
        if self._is_over(public):
            public.pending = ()

    def _begin(self, chain: Chain, program: Program, cause: Cause) -> None:
        if self._is_over(chain.public):
            return
        announces = program.announced and chain.emit is not silent
        if announces and any(line.find(chain, cause) for line in program.lines):
            chain.emit(EffectsAct(cause.seat, program.number))
        lines = program.lines
        if len(lines) == 1 and (at_once := lines[0].at_once):  # the commonest case, for speed
            chain.depth += 1
            at_once(chain, cause)
            chain.depth -= 1
        else:
            self._go_on(chain, program, cause, 0, None)

    def _go_on(
        self, chain: Chain, program: Program, cause: Cause, index: int, frame: Frame | None
    ) -> None:
        public, lines = chain.public, program.lines
        chain.depth += 1
        while index < len(lines):
            line = lines[index]
            if line.at_once:
                chain.answers = ()
                line.at_once(chain, cause)
            elif not self._with_choices(chain, line, frame or Frame(program.number, cause, index)):
                break
            chain.answers = ()  # an answer that its own effect did not take is no other's
            index, frame = index + 1, None
            if index == len(lines) or self._is_over(public):
                break
            if public.pending:
                public.pending += (Frame(program.number, cause, index),)
                break
        chain.depth -= 1

    def _with_choices(self, chain: Chain, line: Line, frame: Frame) -> bool:
        """Whether the effect is finished. If not, its frame is among those pending."""
        cause, ask = frame.cause, line.ask
        targets, amount, may_decline = frame.targets, frame.amount, frame.may_decline
        if targets is None:
            amount, may_decline = line.amount(chain, cause), line.effect.may
            targets = self._usable(chain, line, cause)
            if not targets:
                return True
            if line.target.picked or (may_decline and not _asks_player(ask, cause, targets[0])):
                options = targets if line.target.picked else (YES,)
                answer = _answer(chain, options, may_decline)
                if answer is None:
                    return _wait(chain, frame, may_decline=may_decline, options=options)
                targets, may_decline = (answer,) if line.target.picked else targets, False
            if ask and ask.repeats:
                targets, amount = tuple(who for who in targets for _ in range(amount)), 1
        while targets and not self._is_over(chain.public):
            state = {"targets": targets, "amount": amount, "may_decline": may_decline}
            if chain.public.pending:
                return _wait(chain, frame, **state)
            who, answer = targets[0], None
            if ask and (offered := self._offered(chain, ask, cause, who)):
                answer = _answer(chain, offered, may_decline or ask.secret)
                if answer is None:
                    return _wait(chain, frame, **state, options=() if ask.secret else offered)
            if answer is not None or not ask:
                line.act(chain, cause, who, amount, answer)
            targets, may_decline = targets[1:], False
        return True

    def _usable(self, chain: Chain, line: Line, cause: Cause) -> tuple[Who, ...]:
        ask, found = line.ask, line.find(chain, cause)
        return tuple([who for who in found if not ask or self._offered(chain, ask, cause, who)])

    def _offered(self, chain: Chain, ask: Ask, cause: Cause, who: Who) -> tuple[int, ...]:
        hand = chain.hidden.hands[_chooser(ask, cause, who)] if ask.secret else ()
        return tuple(ask.options(self._rules, chain.public, hand, cause, who))

    def chooser(self, public: Any) -> Seat:
        """The seat to act while anything is pending."""
        frame: Frame = public.pending[0]
        ask = self._waiting(frame)[1].ask
        return _chooser(ask, frame.cause, frame.targets[0]) if frame.targets else frame.cause.seat

    def question(self, public: Any, hand: Hand = ()) -> Question | None:
        """Secret options need the chooser's hand. None also in the middle of a move."""
        if not public.pending or isinstance(public.pending[0].program, str):
            return None
        frame: Frame = public.pending[0]
        program, line = self._waiting(frame)
        what, options = (line.target.what, frame.options) if line.target.picked else _YES_OR_NO
        who = None
        if frame.targets and line.ask:
            what, options, who = line.ask.what, frame.options, frame.targets[0]
            if line.ask.secret:
                options = tuple(line.ask.options(self._rules, public, hand, frame.cause, who))
        seat = self.chooser(public)
        return Question(seat, program, line, what, options, frame.may_decline, frame.cause, who)

    def moves(self, public: Any, hand: Hand) -> list[Choose]:
        question = self.question(public, hand)
        assert question is not None
        choices = [Choose(option) for option in question.options]
        return [*choices, Choose(None)] if question.may_decline else choices

    def event_kinds(self) -> dict[str, str]:
        """To add to `Rules.event_kinds`."""
        kinds = {}
        if any(program.announced for program in self.programs):
            kinds[EffectsAct.kind] = "a card or a space sets off its effects"
        if any(line.effect.may for program in self.programs for line in program.lines):
            kinds[EffectDeclined.kind] = "a player declines an effect"
        return kinds

    def _waiting(self, frame: Frame) -> tuple[Program, Line]:
        assert isinstance(frame.program, int)
        program = self.programs[frame.program]
        return program, program.lines[frame.line]


def _chooser(ask: Ask | None, cause: Cause, who: Who) -> Seat:
    return ask.chooser(cause, who) if ask and ask.chooser else cause.seat


def _asks_player(ask: Ask | None, cause: Cause, who: Who) -> bool:
    """If so, declining is one more answer to that question, and needs none of its own."""
    return ask is not None and _chooser(ask, cause, who) == cause.seat


def _answer(chain: Chain, options: Sequence[int], must_ask: bool) -> int | None:
    if chain.answers and chain.answers[0] in options:
        answer, chain.answers = chain.answers[0], chain.answers[1:]
        return answer
    return options[0] if len(options) == 1 and not must_ask else None


def _wait(chain: Chain, frame: Frame, **changes: Any) -> bool:
    chain.public.pending += (structs.replace(frame, links=chain.links, **changes),)
    return False
