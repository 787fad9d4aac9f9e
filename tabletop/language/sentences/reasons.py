"""Why a guard fails, or a pick is not on offer, and only from what its player sees."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tabletop.core.messages import NOTHING, Message, message
from tabletop.core.rng import Rng
from tabletop.language.building import conjuncts
from tabletop.language.compiler.machine import Machine
from tabletop.language.secrets import Secrets
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.grammar import Noun, called
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Block, Guard, Phrase, Pick, Variable
from tabletop.model.inventory import Sort
from tabletop.model.state import ANSWER, DECLINE, Move, State, Value


@dataclass(frozen=True)
class Moment:
    """A state, and the values and the words of the names that are known so far."""

    machine: Machine
    state: State
    seat: int
    writer: Writer
    values: Mapping[Variable, Value]

    def read(self, phrase: Phrase) -> Any:
        machine = self.machine
        machine.flow.work.renew()
        reading = machine.reading(phrase, *self.values)
        return reading(self.state, Rng(0), self.seat, *self.values.values())

    def having(self, variable: Variable, value: Value) -> "Moment":
        return replace(self, values={**self.values, variable: value})

    def calling(self, variable: Variable, how: g.Ref) -> "Moment":
        return replace(self, writer=self.writer.naming(variable, how))


class Reasons:
    def __init__(self, machine: Machine, to_act: Callable[[Any], int]) -> None:
        self._machine, self._script, self._parts = machine, machine.script, machine.parts
        self._to_act, self._writer = to_act, Writer(self._script)

    def _failed(self, moment: Moment, guard: Guard) -> Message:
        own = self._writer.own_words(guard.refusal) or self._shortfall(moment, guard.test)
        return own or g.sentence(self._fault(moment, guard.test))

    def _fault(self, moment: Moment, test: Phrase) -> Message:
        """The first part that does not hold, as a fact."""
        part = next((it for it in conjuncts(test) if not moment.read(it)), test)
        if part.op == "defined":
            inner, body = self._opened(moment, part)
            return self._fault(inner, body)
        return moment.writer.claim(part, False)

    def _shortfall(self, moment: Moment, test: Phrase) -> Message:
        """“You need 5 coins, and have 2.”"""
        held = test.args[0] if test.op == "at least" else test
        if held is test or held.op != "counter" or not held.args or held.value.entry is None:
            return NOTHING
        if not held.value.entry.shown:
            return NOTHING
        if moment.writer.refer(held.args[0]) is not g.YOU or (held.scale and held.scale.words):
            return NOTHING
        need, have = g.counted(moment.read(test.args[1]), held.value.term), moment.read(held)
        return message("You need {need}, and have {have:none|#|#}.", need=need, have=have)

    def _opened(self, moment: Moment, phrase: Phrase) -> tuple[Moment, Phrase]:
        """With the designer's word written out, and only the case that applies."""
        while phrase.op in ("defined", "if"):
            if phrase.op == "if":
                phrase = phrase.args[1 if moment.read(phrase.args[0]) else 2]
                continue
            if phrase.args[1:]:
                moment = moment.having(phrase.value[1], moment.read(phrase.args[1]))
            writer, phrase = moment.writer.opened(phrase)
            moment = replace(moment, writer=writer)
        return moment, phrase

    def _of_a_pick(self, moment: Moment, pick: Pick, answer: object) -> Message:
        """Nothing if it is sound."""
        offered = list(moment.read(pick.among))
        picked = answer if isinstance(answer, tuple) and pick.variable.many else (answer,)
        for value in picked:
            if value not in offered:
                return self._not_on_offer(moment, pick, pick.among, value)
        head = moment.writer.head(pick.among)
        for guard in sorted(pick.where, key=lambda it: it.if_able):
            left = [it for it in offered if moment.having(pick.each, it).read(guard.test)]
            offered = left if left or not guard.if_able else offered
            for value in (it for it in picked if it not in offered):
                one = moment.having(pick.each, value).calling(
                    pick.each, called("that {it}", it=head)
                )
                if guard.test.op == "playable":
                    return self._unplayable(one, value)
                if guard.if_able and not guard.refusal:
                    binding = [
                        it
                        for it in conjuncts(guard.test)
                        if any(part.value is pick.each for part in it.parts())
                    ]
                    noun = moment.writer.narrowed(
                        Noun(head), pick.each, replace(guard.test, op="and", args=tuple(binding))
                    )
                    return message("You must pick {it} if you can.", it=noun.a())
                return self._of_a_kind(one, pick, guard) or self._failed(one, guard)
        if pick.fewest and pick.most:
            fewest, most = moment.read(pick.fewest), moment.read(pick.most)
            if (
                not isinstance(answer, tuple)
                or not fewest <= len(set(picked)) == len(picked) <= most
            ):
                template = "Pick {most}." if fewest == most else "Pick {fewest} to {most}."
                return message(template, fewest=fewest, most=g.counted(most, head))
            those = moment.having(pick.variable, answer).calling(
                pick.variable, called("those {it:many}", 2, it=head)
            )
            for guard in pick.such_that:
                if not those.read(guard.test):
                    return self._failed(those, guard)
        return NOTHING

    def _of_a_kind(self, moment: Moment, pick: Pick, guard: Guard) -> Message:
        """The rule, since “that space is a Well space” says only what the player can see."""
        part = next((it for it in conjuncts(guard.test) if not moment.read(it)), guard.test)
        test = part.args[0] if part.op == "not" else part
        if guard.refusal or test.op != "is" or not moment.writer.is_named(test.args[0], pick.each):
            return NOTHING
        kind = moment.writer.of_kinds(test.value, pick.each.sort)
        return message("Pick {it}." if test is part else "You cannot pick {it}.", it=kind.a())

    def _not_on_offer(self, moment: Moment, pick: Pick, among: Phrase, value: object) -> Message:
        """If it only fails a part of the offer, that part is told."""
        moment, among = self._opened(moment, among)
        # Whether a card that the player cannot see is in some place is a secret.
        viewer = self._script.me if moment.seat == self._to_act(moment.state) else None
        is_open = not any(map(Secrets(self._script, viewer).hiding, among.parts()))
        if among.op == "both" and is_open:
            failed = next(it for it in among.args if value not in moment.read(it))
            return self._not_on_offer(moment, pick, failed, value)
        if (
            among.op == "where"
            and is_open
            and isinstance(value, int)
            and value in moment.read(among.args[0])
        ):
            that = called("that {it}", it=moment.writer.head(among.args[0]))
            one = moment.having(among.value, value).calling(among.value, that)
            if among.args[1].op != "is":
                return g.sentence(self._fault(one, among.args[1]))
        if among.op == "within" and moment.writer.constant(among.args[1]) is None:
            steps = Phrase("number", Sort.NUMBER, value=moment.read(among.args[1]))
            among = replace(among, args=(among.args[0], steps, *among.args[2:]))
        return message("Pick {it}.", it=moment.writer.noun(among).a())

    def _unplayable(self, moment: Moment, card: int) -> Message:
        program = self._script.programs[self._parts.kind_of[card]]
        inner = replace(moment, values={program.this: card})
        guard = next(it for it in program.guards if not inner.read(it.test))
        return self._unmet(inner, guard, "You cannot play that card, because {why}.")

    def _unmet(self, moment: Moment, guard: Guard, template: str) -> Message:
        own = self._writer.own_words(guard.refusal) or self._shortfall(moment, guard.test)
        return own or message(template, why=self._fault(moment, guard.test))

    def of_a_price(
        self, state: State, block: Block, values: Sequence[Any], guard: Guard
    ) -> Message:
        """Of a host's card or space. `values` are those of the block's variables."""
        known = dict(zip(block.variables[1:], values[1:], strict=True))
        moment = Moment(self._machine, state, values[0], self._writer.on(block), known)
        if any(it.name == "this space" for it in block.variables):
            return self._unmet(moment, guard, "You cannot go there, because {why}.")
        return self._unmet(moment, guard, "You cannot use that card, because {why}.")

    def of_an_answer(self, state: State, move: Move) -> Message:
        question = state.question
        assert question is not None
        step = self._script.asking[question.frame.at]
        if move == DECLINE:
            return message("You must choose: this cannot be skipped.")
        if len(move) != 2 or move[0] != ANSWER:
            return message("Answer the question first.")
        if step.do != "pick":
            return message("That choice is not open to you now.")
        pick, writer = step.value[0], self._writer.asking(step)
        plain = message("Pick {it}.", it=writer.so_many(pick, writer.offer(pick, pick.where)))
        chooser = step.parts["by"]
        secrets = Secrets(self._script, chooser.value if chooser.op == "variable" else None)
        if secrets.hiding(pick.among) or any(map(secrets.read_by, pick.phrases())):
            return plain
        # The first name is `me`.
        names, (me, *values) = self._machine.names[step.key], question.frame.values
        assert isinstance(me, int)
        known = dict(zip(names[1:], values, strict=True))
        return (
            self._of_a_pick(Moment(self._machine, state, me, writer, known), pick, move[1]) or plain
        )
