"""Running effects in order, and waiting for a player's choice in the middle of them.

While `State.stack` holds anything, its top frame waits for an answer, and whatever else is set off
queues up beneath it. So a host makes a move with:

    runner.run(chain, program, cause)
    runner.then(chain, "end_turn", cause)

What an effect sets off, such as the space that it moves a piece onto, acts before the next effect.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tabletop.core.effects.compiler import Line, compiled
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.programs import CHAIN_LIMIT, CONFIRM, YES, Choose, Program, Question
from tabletop.core.effects.vocabulary import STEPS, Ask, Cause, Chain, Vocabulary, Who
from tabletop.core.events import ChainStopped, EffectDeclined, EffectsAct, silent
from tabletop.core.hidden import Hand
from tabletop.core.ids import Seat
from tabletop.language.hosting.effects import Bearer
from tabletop.language.hosting.reading import runs, unwrapped
from tabletop.model.inventory import NONE
from tabletop.model.state import Frame, State

EFFECTS = "effects"  # the `Frame.at` of a `Progress`
OF_THE_RULES = "rules/"  # and a step's name: the `Frame.at` of a cause that waits for that step
_YES_OR_NO = CONFIRM, (YES,)

Packed = tuple[int, int, int, int]  # a `Cause`, as a frame holds it
Step = Callable[[Any, Cause], None]  # of the rules. It takes the chain


def packed(cause: Cause) -> Packed:
    return cause.seat, cause.me, NONE if cause.other is None else cause.other, cause.this


def unpacked(values: Sequence[Any]) -> Cause:
    seat, me, other, this = values[:4]
    return Cause(seat, me, None if other == NONE else other, this)


class Progress(NamedTuple):
    """How far a program has come. It begins with its `Cause`."""

    seat: int
    me: int
    other: int
    this: int
    program: int
    line: int = 0
    targets: tuple[Who, ...] = ()  # still to be acted on; none until they are known
    amount: int = 0
    is_counted: int = 0  # the amount was given before the targets were known
    may_decline: int = 0
    options: tuple[int, ...] = ()  # of the question that it waits on, unless they are secret
    links: int = 0

    @classmethod
    def of(cls, frame: Frame) -> "Progress":
        return tuple.__new__(cls, frame.values)  # `_make` takes three times as long

    def frame(self) -> Frame:
        return Frame(EFFECTS, tuple(self))


def step_frame(step: str, cause: Cause) -> Frame:
    return Frame(OF_THE_RULES + step, packed(cause))


class Runner:
    # `Bridge` sets these. The first makes one line of effects that the language reads.
    line_of: Callable[[Sequence[tuple[int, Any]], Bearer, int], Line]
    run_steps: Callable[[Chain, Frame], Sequence[Frame]]  # gives the frames that follow from it

    def __init__(
        self,
        vocabulary: Vocabulary,
        rules: Any,
        steps: Mapping[str, Step],
        hand_of: Callable[[Any, Seat], Hand],
        is_halted: Callable[[Any], bool],
    ) -> None:
        """`steps` are what `then` can name. Nothing acts once `is_halted(state)`."""
        self.vocabulary, self.steps = vocabulary, steps
        self.programs: list[Program] = []
        self._rules, self._hand_of, self._is_over = rules, hand_of, is_halted

    def compile(
        self,
        name: str,
        holder: str,
        effects: Iterable[Effect],
        quiet: Sequence[str] = ("play",),
        adapted: Callable[[Any], Any] = lambda effect: effect,
    ) -> dict[str, Program]:
        """By trigger, without those that are empty or standing.

        Saves hold programs' numbers, so compile in the order written. The log names a card or
        space as its effects begin, except for the `quiet` triggers. Each of the game's words goes
        through `adapted`, however deep it stands.
        """
        words, by_trigger = self.vocabulary, dict[str, list[tuple[int, Any]]]()
        for index, effect in enumerate(words.completed(it, holder) for it in effects):
            trigger = effect.trigger or ""
            is_run = effect.do == STEPS or words.actions[effect.do].build
            if is_run and not words.triggers[trigger].standing:
                by_trigger.setdefault(trigger, []).append((index, effect))
        found = {}
        for trigger, its in by_trigger.items():
            bearer, number = Bearer(name, holder, trigger, adapted), len(self.programs)
            lines = [
                self.line_of(unwrapped(run), bearer, number)
                if run[0][1].do == STEPS
                else compiled(words, self._rules, adapted(run[0][1]))
                for run in runs(its)
            ]
            found[trigger] = self.add(bearer, lines, trigger not in quiet)
        return found

    def add(self, bearer: Bearer, lines: Sequence[Line], announced: bool = False) -> Program:
        number = len(self.programs)
        program = Program(number, bearer.name, bearer.holder, bearer.trigger, (*lines,), announced)
        self.programs.append(program)
        return program

    def run(self, chain: Chain, program: Program, cause: Cause) -> None:
        """At once, as far as the first choice. Behind a choice that is waiting, later."""
        if chain.depth:
            chain.links += 1
            if chain.links > CHAIN_LIMIT:
                if chain.links == CHAIN_LIMIT + 1:
                    chain.emit(ChainStopped(cause.seat))
                return
        if chain.public.stack:
            _queue(chain.public, Frame(EFFECTS, (*packed(cause), program.number, *_NOT_BEGUN)))
        else:
            self._begin(chain, program, cause)

    def then(self, chain: Chain, step: str, cause: Cause) -> None:
        """Goes on with a step of the rules, once all that is under way has acted."""
        if chain.public.stack:
            _queue(chain.public, step_frame(step, cause))
        elif not self._is_over(chain.public):
            self.steps[step](chain, cause)

    def go_through(self, chain: Chain, *frames: Frame) -> None:
        """Like `run`, for frames in the order in which they act."""
        if chain.public.stack:
            chain.public.stack = frames[::-1] + chain.public.stack
        else:
            self.resume(chain, frames[::-1])

    def choose(self, chain: Chain, move: Choose) -> None:
        *rest, top = chain.public.stack
        now = Progress.of(top)
        chain.links = now.links
        if move.option is None:
            chain.emit(EffectDeclined(Seat(now.seat), now.program))
            top = Frame(EFFECTS, (*now[:5], now.line + 1, *_NOT_BEGUN[1:]))
        else:
            chain.answers = (move.option,)
        self.resume(chain, (*rest, top))

    def settle(self, chain: Chain) -> None:
        """Ends every move. The rules may have moved things since a question came up."""
        s = chain.public
        chain.answers = ()
        while before := s.stack:
            self.resume(chain, before)
            if s.stack[-1:] == before[-1:]:
                return

    def resume(self, chain: Chain, stack: Sequence[Frame]) -> None:
        """Each frame acts on an empty stack, so that whatever is there afterwards waits."""
        s, left = chain.public, list(stack)
        s.stack = ()
        while left and not (s.stack or self._is_over(s)):
            frame = left.pop()
            if frame.at == EFFECTS:
                now = Progress.of(frame)
                program, cause = self.programs[now.program], unpacked(now)
                if now[5:] == _NOT_BEGUN:
                    self._begin(chain, program, cause)
                else:
                    self._go_on(chain, program, cause, now.line, now)
            elif frame.at.startswith(OF_THE_RULES):
                self.steps[frame.at.removeprefix(OF_THE_RULES)](chain, unpacked(frame.values))
            else:
                left += self.run_steps(chain, frame)
        if self._is_over(s):
            s.stack, s.question = (), None
        elif left:
            s.stack = (*left, *s.stack)

    def _begin(self, chain: Chain, program: Program, cause: Cause) -> None:
        if self._is_over(chain.public):
            return
        chain.to_come = ()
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
        self, chain: Chain, program: Program, cause: Cause, index: int, now: Progress | None
    ) -> None:
        s, lines = chain.public, program.lines
        chain.depth += 1
        while index < len(lines):
            line = lines[index]
            if line.at_once and not (now and (now.targets or now.is_counted)):
                chain.answers = ()
                line.at_once(chain, cause)
            elif not self._with_choices(
                chain, line, cause, now or Progress(*packed(cause), program.number, index)
            ):
                break
            chain.answers = ()  # an answer that its own effect did not take is no other's
            index, now = index + 1, None
            if index == len(lines) or self._is_over(s):
                break
            if s.stack:
                _queue(s, Progress(*packed(cause), program.number, index).frame())
                break
        chain.depth -= 1

    def _with_choices(self, chain: Chain, line: Line, cause: Cause, now: Progress) -> bool:
        """Whether the effect is finished. If not, its frame is among those that wait."""
        ask, targets, amount, may_decline = line.ask, now.targets, now.amount, bool(now.may_decline)
        if not targets:
            amount = amount if now.is_counted else line.amount(chain, cause)
            targets, may_decline = self._usable(chain, line, cause, amount), line.effect.may
            if not targets:
                return True
            if line.target.picked or (may_decline and not _asks_player(ask, cause, targets[0])):
                options = targets if line.target.picked else (YES,)
                answer = _answer(chain, options, may_decline)
                if answer is None:
                    return _wait(chain, now, now.targets, now.amount, may_decline, options)
                targets, may_decline = (answer,) if line.target.picked else targets, False
            targets, amount = one_by_one(ask, targets, amount)
        while targets and not self._is_over(chain.public):
            who, answer, offered = targets[0], None, _NO_OPTIONS
            is_held_up = bool(chain.public.stack)
            if (
                ask
                and not is_held_up
                and (offered := self._offered(chain, ask.for_amount(amount), cause, who))
            ):
                answer = _answer(chain, offered, may_decline or ask.secret)
            if is_held_up or (answer is None and (offered or (ask and ask.always))):
                options = now.options if is_held_up else () if ask and ask.secret else offered
                return _wait(chain, now, targets, amount, may_decline, options)
            if answer is not None or not ask:
                chain.to_come = targets[1:] if now.targets else ()
                line.act(chain, cause, who, amount, answer)
                chain.to_come = ()
            targets, may_decline = targets[1:], False
        return True

    def _usable(self, chain: Chain, line: Line, cause: Cause, amount: int) -> tuple[Who, ...]:
        ask, found = line.ask and line.ask.for_amount(amount), line.find(chain, cause)
        if not ask or ask.always:
            return tuple(found)
        return tuple([who for who in found if self._offered(chain, ask, cause, who)])

    def _offered(self, chain: Chain, ask: Ask, cause: Cause, who: Who) -> tuple[int, ...]:
        hand = self._hand_of(chain.public, _chooser(ask, cause, who)) if ask.secret else ()
        return tuple(ask.options(self._rules, chain.public, hand, cause, who))

    def is_asking(self, s: State) -> bool:
        """Whether one of the game's own words waits for an answer."""
        return bool(s.stack) and s.stack[-1].at == EFFECTS

    def chooser(self, s: State) -> Seat:
        """The seat to act while `is_asking`."""
        now = Progress.of(s.stack[-1])
        ask = self.programs[now.program].lines[now.line].ask
        if now.targets and ask and ask.chooser:
            return ask.chooser(unpacked(now), now.targets[0])
        return Seat(now.seat)

    def question(self, s: State, hand: Hand = ()) -> Question | None:
        """Secret options need the chooser's hand. None also in the middle of a move."""
        if not self.is_asking(s):
            return None
        now = Progress.of(s.stack[-1])
        program, cause, who = self.programs[now.program], unpacked(now), None
        line = program.lines[now.line]
        what, options = (line.target.what, now.options) if line.target.picked else _YES_OR_NO
        if now.targets and line.ask:
            what, options, who = line.ask.what, now.options, now.targets[0]
            if line.ask.secret:
                options = tuple(line.ask.options(self._rules, s, hand, cause, who))
        seat = cause.seat if who is None else _chooser(line.ask, cause, who)
        may_decline = bool(now.may_decline)
        return Question(seat, program, line, what, options, may_decline, cause, who, now.amount)

    def moves(self, s: State) -> list[Choose]:
        question = self.question(s, self._hand_of(s, self.chooser(s)))
        assert question is not None
        choices = [Choose(option) for option in question.options]
        return [*choices, Choose(None)] if question.may_decline else choices

    def effects(self) -> list[Any]:
        """All that it can run, completed."""
        return [line.effect for program in self.programs for line in program.lines]

    def event_kinds(self) -> dict[str, str]:
        """To add to `Rules.event_kinds`."""
        kinds = {}
        if any(program.announced for program in self.programs):
            kinds[EffectsAct.kind] = "a card or a space sets off its effects"
        if any(it.may for it in self.effects()):
            kinds[EffectDeclined.kind] = "a player declines an effect"
        return kinds


_NOT_BEGUN = Progress(0, 0, 0, 0, 0)[5:]  # from `line` on
_NO_OPTIONS: tuple[int, ...] = ()


def one_by_one(
    ask: Ask | None, targets: tuple[Who, ...], amount: int
) -> tuple[tuple[Who, ...], int]:
    if ask and ask.repeats:
        return tuple([who for who in targets for _ in range(amount)]), 1
    return targets, amount


def _queue(s: State, frame: Frame) -> None:
    s.stack = (frame, *s.stack)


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


def _wait(
    chain: Chain,
    now: Progress,
    targets: tuple[Who, ...],
    amount: int,
    may_decline: bool,
    options: tuple[int, ...],
) -> bool:
    """As `Progress.frame` would give it, which takes several times as long."""
    values = (*now[:6], targets, amount, now.is_counted, int(may_decline), options, chain.links)
    _queue(chain.public, Frame(EFFECTS, values))
    return False
