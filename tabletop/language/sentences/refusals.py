"""Why a move is refused, from the first guard that fails, and only from what its player sees."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.messages import Message, message
from tabletop.language.course import Course
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.sentences.grammar import Noun
from tabletop.language.sentences.reasons import Moment, Reasons
from tabletop.language.sentences.texts import doing, order_of
from tabletop.language.tree import Action, Guard
from tabletop.model.inventory import NONE
from tabletop.model.state import ANSWER, DECLINE, Move, State, Value

_NOT_NOW = message("You cannot do that now.")


class Refusals(Reasons):
    def __init__(self, course: Course) -> None:
        super().__init__(course.machine, course.to_act)
        self._course = course

    def why(self, state: State, move: Move) -> Message:
        """The move may have only its first picks, and any values."""
        if state.result:
            return message("The game is over.")
        try:
            return (
                self.of_an_answer(state, move) if state.question else self._of_a_move(state, move)
            )
        except TroubleError:  # too much to work out, of which the game itself tells
            return _NOT_NOW

    def _of_a_move(self, state: State, move: Move) -> Message:
        number, answers = move[0] if move else NONE, move[1:]
        if number in (ANSWER, DECLINE[0]):
            return message("There is no question to answer.")
        if not isinstance(number, int) or not 0 <= number < len(self._script.actions):
            return _NOT_NOW
        action, phase = self._script.actions[number], self._script.phases[state.phase]
        if action not in phase.actions:
            template = "You cannot {do} in the {phase} phase."
            return message(template, do=doing([action.name]), phase=phase.name)
        moment = Moment(self._machine, state, state.seat, self._writer, {})
        return self._of_an_action(moment, action, answers)

    def _of_an_action(self, moment: Moment, action: Action, answers: Sequence[Value]) -> Message:
        legal = self._course.moves(moment.state)
        able = [self._script.actions[it] for it in dict.fromkeys(move[0] for move in legal)]  # type: ignore[index]
        for guard in action.guards:
            if not moment.read(guard.test):
                return self._of_a_guard(moment, action, guard)
        if not action.entry.must and (must := [it.name for it in able if it.entry.must]):
            return message("You must {do} when you can.", do=doing(must))
        if action.entry.only_if_stuck and any(not it.entry.only_if_stuck for it in able):
            return message("You can {do} only if you can do nothing else.", do=doing([action.name]))
        for pick, answer in zip(action.picks, answers, strict=False):
            if why := self._of_a_pick(moment, pick, answer):
                return why
            writer, _ = moment.writer.knowing(pick.variable, moment.writer.head(pick.among))
            moment = replace(moment.having(pick.variable, answer), writer=writer)
        if len(answers) >= len(action.picks):
            return _NOT_NOW
        pick, begun = action.picks[len(answers)], (action.number, *answers)
        if any(move[: len(begun)] == begun for move in legal):
            return message(
                "Now pick {it}.",
                it=moment.writer.so_many(pick, Noun(moment.writer.head(pick.among))),
            )
        if len(answers) + 1 < len(action.picks) or pick.variable.many or not answers:
            template = "You cannot {do} with that." if answers else "You have no way to {do} now."
            return message(template, do=doing([action.name]))
        moment, among = self._opened(moment, pick.among)
        noun = moment.writer.offer(replace(pick, among=among))
        return message("There is no {it}.", it=noun.bare())

    def _of_a_guard(self, moment: Moment, action: Action, guard: Guard) -> Message:
        do, entry = doing([action.name]), action.entry
        match order_of(guard):
            case "limit":
                times = "once" if entry.limit == 1 else "twice" if entry.limit == 2 else "{n} times"
                return message(
                    "You can {do} only {times} a turn.", do=do, times=message(times, n=entry.limit)
                )
            case "after":
                return message("You must {first} before you {do}.", do=do, first=doing(entry.after))
            case "before":
                return message("You cannot {do} after you {it}.", do=do, it=doing(entry.before))
        if own := self._writer.own_words(guard.refusal) or self._shortfall(moment, guard.test):
            return own
        return message(
            "You cannot {do}, because {why}.", do=do, why=self._fault(moment, guard.test)
        )
