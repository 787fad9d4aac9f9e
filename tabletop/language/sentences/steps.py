"""Lists of steps in words, with their conditions, picks and loops."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import groupby
from typing import Self

from tabletop.core.messages import NOTHING, Message, Term, message
from tabletop.language import building as make
from tabletop.language.building import conjuncts
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.deeds import Clause, does
from tabletop.language.sentences.grammar import Noun, Ref, called, ref
from tabletop.language.sentences.host_deeds import HostDeeds
from tabletop.language.sentences.speaker import mentions
from tabletop.language.tree import Guard, Phrase, Pick, Script, Step, Steps, Variable
from tabletop.model.inventory import BOX, DISCARDS, HAND, Counter, Sort

_LONGEST_TAIL = 10  # words of a condition that follows its noun


def is_bookkeeping(counter: Counter) -> bool:
    return counter.entry is not None and not counter.entry.shown


def _reads(phrase: Phrase) -> set[Counter]:
    return {it.value for it in phrase.parts() if it.op in ("counter", "marked")}


def _unspoken(script: Script, in_full: bool) -> set[Counter]:
    """Counters that are not shown, and that only the designer's own words speak of."""
    guards = [guard for action in script.actions for guard in action.guards]
    guards += [guard for action in script.actions for pick in action.picks for guard in pick.where]
    worded = {id(it.test) for it in guards if it.refusal and not in_full}
    worded |= {id(it.when) for it in script.endings if it.text}
    for step in script.steps():
        if step.do in ("add", "set", "multiply") and is_bookkeeping(step.value[0]):
            worded |= set(map(id, step.phrases()))
    read = {it for phrase in script.phrases() if id(phrase) not in worded for it in _reads(phrase)}
    return set(filter(is_bookkeeping, script.inventory.counters.values())) - read


def times_named(steps: Steps, variable: Variable) -> int:
    inner = (it for step in steps for it in step.steps())
    return sum(mentions(phrase, variable) for step in inner for phrase in step.phrases())


class Writer(HostDeeds):
    """Words any phrase or step of one game."""

    def __init__(
        self, script: Script, routines: Mapping[str, Message] | None = None, in_full: bool = False
    ) -> None:
        """`routines` are spelt out elsewhere, in these words.

        A refusal may tell only part of its condition, so `in_full` gives that in its place.
        """
        super().__init__(script)
        self._routines, self._in_full = routines or {}, in_full
        self._unspoken, self._depth = _unspoken(script, in_full), 0
        self._blocks = {
            it: block for block in script.blocks() for top in block for it in top.steps()
        }

    def asking(self, step: Step) -> Self:
        """A question speaks to whoever answers it, and knows the picks that came before."""
        writer = self.before(step)
        by = writer.plain(step.parts["by"])
        if by.op == "variable" and by.value.name == "me":
            return writer.naming(by.value, g.YOU)
        writer = writer.naming(self.script.me, g.called("the current player"))
        return writer.naming(by.value, g.YOU) if by.op == "variable" else writer

    def before(self, asking: Step) -> Self:
        """Knows the names that a step can use by the time that it acts."""
        block, writer = self._blocks[asking], self
        for guest in (it for it in self.script.guests if it.steps is block):
            writer = writer.on(guest)
        for action in (it for it in self.script.actions if it.steps is block):
            for pick in action.picks:
                writer, _ = writer.knowing(pick.variable, writer.head(pick.among))
        return writer._reaching(block, asking) or self

    def _reaching(self, steps: Steps, asking: Step) -> Self | None:
        writer = self
        for step in steps:
            if step is asking:
                return writer
            if step.do == "remember":
                writer, _ = writer._remember(step)
            elif step.do == "pick":
                writer, _ = writer.knowing(step.value[0].variable, writer.head(step.value[0].among))
            for block in (step.body, step.otherwise, *step.options):
                if found := writer._reaching(block, asking):
                    return found
        return None

    def sentences(self, steps: Steps) -> Message:
        return self.written(self.clauses(steps))

    @staticmethod
    def written(clauses: Sequence[Clause]) -> Message:
        said = []
        for clause in clauses:
            said.append(g.sentence(clause.whole()))
            said += [message("Otherwise, {it}.", it=clause.then)] if clause.then else []
        return g.spaced(*said)

    def run(self, steps: Steps) -> Message:
        """As one part of a sentence."""
        return self.joined(self.clauses(steps))

    @staticmethod
    def joined(clauses: Sequence[Clause]) -> Message:
        said = []
        for (who, is_long), alike in groupby(clauses, lambda it: (it.who, it.is_long)):
            if who and not is_long:
                said.append(Clause(who, g.all_of(it.does for it in alike)).whole())
                continue
            for it in alike:
                template = "{it}, and otherwise {then}" if it.then else "{it}"
                said.append(message(template, it=it.whole(), then=it.then))
        if any(it.is_long for it in clauses):
            return g.chained("{a}; {b}", said)
        return g.chained("{a}, and {b}", [g.chained("{a}, {b}", said[:-1]), *said[-1:]])

    def _inner(self, steps: Steps) -> Message:
        """In brackets if its own conditions would run into those around it."""
        clauses = self.clauses(steps)
        is_tangled = len(clauses) > 1 and any(it.is_long for it in clauses)
        return (
            message(
                "do this: ({it})" if is_tangled and self._depth > 1 else "{it}",
                it=self.joined(clauses),
            )
            if clauses
            else NOTHING
        )

    def _deeper(self) -> Self:
        twin = copy(self)
        twin._depth += 1
        return twin

    def clauses(self, steps: Steps) -> list[Clause]:
        found: list[Clause] = []
        writer = self
        for index, step in enumerate(steps):
            rest = steps[index + 1 :]
            if step.do == "pick":
                writer, said = writer._pick(step, rest)
            elif step.do == "remember":
                writer, said = writer._remember(step)
            else:
                said = list(writer._step(step))
                if step.do == "draw" and step.variable:
                    drawn = called(
                        "the drawn {it}",
                        1 + step.variable.many,
                        it=g.named(g.CARD, 1 + step.variable.many),
                    )
                    writer = writer.naming(step.variable, drawn)
            writer = writer.just_after(step)
            found += said
        return found

    def _step(self, step: Step) -> Iterator[Clause]:
        if step.do == "block" and self._is_spelt_out_elsewhere(step):
            yield does(self.me, "{n:applies|apply} “{name}” (see below)", name=step.value)
        elif step.do == "block":
            yield from self.clauses(step.body)
        elif step.do == "if":
            yield from self._provided(step.parts["when"], step.body, step.otherwise)
        elif step.do == "each":
            yield from self._each(step)
        elif step.do == "repeat":
            yield from self._repeat(step)
        elif step.do == "may":
            yield from self._may(self.refer(step.parts["by"]), step.body, step.otherwise)
        elif step.do == "choose":
            who = self.refer(step.parts["by"])
            options = g.chained("{a}; or {b}", map(self.option, step.options))
            yield does(who, "{n:chooses|choose} one: {options}", options=options)._replace(
                is_long=True
            )
        elif step.do == "word":
            yield from self._own_word(step)
        elif step.do != "say" and not self._is_unspoken(step):
            yield self.deed(step)

    def _own_word(self, step: Step) -> Iterator[Clause]:
        """A condition on a single target has nothing to choose among, so it is an “if”."""
        to = self.plain(step.parts["to"]) if "to" in step.parts else None
        if to is None or to.op != "where" or (one := self.plain(to.args[0])).many:
            yield self.word(step)
            return
        aimed = replace(step, parts={**step.parts, "to": one})
        yield from self.standing(to.value, one)._provided(to.args[1], (aimed,), ())

    def _is_spelt_out_elsewhere(self, block: Step) -> bool:
        if block.value not in self._routines:
            return False
        in_full = copy(self)
        in_full._routines, in_full._depth = {}, 0
        return in_full.sentences(block.body) == self._routines[block.value]

    def _is_unspoken(self, step: Step) -> bool:
        return step.do in ("add", "set", "multiply") and step.value[0] in self._unspoken

    def option(self, steps: Steps) -> Message:
        return self._deeper()._deeper()._inner(steps) or message("do nothing")

    def _provided(self, test: Phrase, body: Steps, otherwise: Steps) -> Iterator[Clause]:
        if (holds := self.settled(test)) is not None:
            yield from self.clauses(body if holds else otherwise)
            return
        while len(body) == 1 and body[0].do == "block" and body[0].value not in self._routines:
            body = body[0].body
        if len(body) == 1 and body[0].do == "if" and not (otherwise or body[0].otherwise):
            both = make.all_of([test, body[0].parts["when"]])
            yield from self._provided(both, body[0].body, ())
            return
        if either := self.either_amount(test, body, otherwise):
            yield either
            return
        so, other = self._deeper().given(test)._inner(body), self._deeper()._inner(otherwise)
        if so or other:
            words = message("if {test}, {so}", test=self.claim(test, bool(so)), so=so or other)
            yield Clause(None, words, True, other if so else NOTHING)

    def on_offer(self, steps: Steps) -> list[Clause]:
        """Of steps that can be declined. A loss that opens them is their price."""
        clauses = self.clauses(steps)
        if clauses[1:] and not self._is_unspoken(steps[0]) and (price := self.price(steps[0])):
            clauses[0] = does(self.me, "{n:pays|pay} {price}", price=price)
        return clauses

    def _may(self, who: Ref, body: Steps, otherwise: Steps) -> Iterator[Clause]:
        # After "may" a verb has the form that it has after "you".
        chooser = who if who.n == 2 else replace(who, n=2)
        writer = self._deeper()
        for variable, how in self._names.items():
            writer = writer.naming(variable, chooser) if how is who else writer
        clauses, then = writer.on_offer(body), self._deeper()._inner(otherwise)
        if clauses and all(it.who is chooser and not it.is_long for it in clauses):
            what = g.all_of(it.does for it in clauses)
            yield Clause(
                None, message("{who} may {what}", who=who.subject, what=what), bool(then), then
            )
        elif clauses:
            template = "if {who} {n:wishes|wish}, {what}"
            words = message(template, who=who.subject, n=who.n, what=self.joined(clauses))
            yield Clause(None, words, True, then)

    def _each(self, step: Step) -> Iterator[Clause]:
        assert step.variable is not None
        among, variable = self.plain(step.parts["what"]), step.variable
        if among.op == "both" and among.args[0].op == "around":
            among = self.plain(among.args[1])
        if not among.many:
            yield from self.naming(variable, self.refer(among)).clauses(step.body)
            return
        each = self.players(among)
        if variable.sort is Sort.SEAT:
            clauses = self.naming(variable, each).clauses(step.body)
            if clauses and all(it.who is each and not it.is_long for it in clauses):
                yield Clause(each, g.all_of(it.does for it in clauses))
                return
        elif (
            len(step.body) == 1 and not step.body[0].body and times_named(step.body, variable) == 1
        ):
            yield from self.naming(variable, ref(each.subject)).clauses(step.body)
            return
        writer = self._deeper()
        writer = (
            writer.about(variable)
            if variable.name in ("it", "me")
            else writer.knowing(variable, self.head(among))[0]
        )
        if body := writer._inner(step.body):
            yield Clause(None, message("for {each}: {body}", each=each.subject, body=body), True)

    def _repeat(self, step: Step) -> Iterator[Clause]:
        amount, until = step.parts.get("amount"), step.parts.get("until")
        if not (body := self._deeper()._inner(step.body)):
            return
        times = self.quantity(amount, Noun(Term.of("time"))) if amount else NOTHING
        times = message("twice") if amount and self.constant(amount) == 2 else times
        if until:
            template = (
                "as long as {test}, {body}, up to {times}" if times else "as long as {test}, {body}"
            )
            yield Clause(
                None, message(template, test=self.claim(until, False), body=body, times=times), True
            )
        else:
            yield Clause(None, message("do this {times}: {body}", times=times, body=body), True)

    def _remember(self, step: Step) -> tuple[Self, list[Clause]]:
        """What cannot change is said again in place of its name."""
        assert step.variable is not None
        value = self.plain(step.parts["value"])
        is_own = (
            value.op == "one" and value.args[0].op == "owned" and self.noun(value.args[0]).is_unique
        )
        if value.op == "variable" or is_own or self.constant(value) is not None:
            return self.standing(step.variable, value), []
        name = self.name_of(step.variable)
        words = message(
            "{name} {n:is|are} {value}", name=name.subject, n=name.n, value=self.spoken(value)
        )
        return self, [Clause(None, words)]

    def offer(self, pick: Pick, guards: Sequence[Guard] | None = None) -> Noun:
        """What may be picked. `guards` are those to say, if not all that always bind."""
        noun = self.noun(pick.among)
        tests = [it.test for it in (self.binding(pick) if guards is None else guards)]
        return self.narrowed(noun, pick.each, make.all_of(tests))

    @staticmethod
    def binding(pick: Pick) -> list[Guard]:
        """Without those that get a sentence of their own, or none."""
        return [
            it
            for it in pick.where
            if not (it.if_able or it.test.op == "playable" or Writer._is_in_own_words(it))
        ]

    @staticmethod
    def _is_in_own_words(guard: Guard) -> bool:
        is_long = guard.test.op == "or" or any(map(is_bookkeeping, _reads(guard.test)))
        return bool(guard.refusal) and (guard.if_able or is_long)

    def so_many(self, pick: Pick, noun: Noun) -> Message:
        """“A card in your hand”, “up to 3 cards”."""
        if not (pick.fewest and pick.most):
            return noun.a()
        fewest, most = self.constant(pick.fewest), self.constant(pick.most)
        if pick.fewest is pick.most or (fewest is not None and fewest == most):
            return self.quantity(pick.most, noun)
        low, high = self.amount(pick.fewest), self.amount(pick.most)
        if pick.most.op == "count" or (most or 0) >= 1000:
            return noun.some(
                message(
                    "any number of" if fewest == 0 and not noun.owner else "{low} or more", low=low
                )
            )
        return noun.some(
            message("up to {high}" if fewest == 0 else "{low} to {high}", low=low, high=high)
        )

    def _conditions(self, pick: Pick) -> tuple[list[Phrase], list[Phrase]]:
        """Those that fit behind its noun, and those that need a sentence of their own."""
        bare, short, long = Noun(self.head(pick.among)), list[Phrase](), list[Phrase]()
        for test in (it for guard in self.binding(pick) for it in conjuncts(guard.test)):
            tails = self.narrowed(bare, pick.each, test).after
            is_long = any(len(str(one).split()) > _LONGEST_TAIL for one, _ in tails)
            (long if is_long else short).append(test)
        return short, long

    def _allowed(self, pick: Pick, test: Phrase) -> Clause:
        """What does not depend on the pick says when the rest binds."""
        parts = [it for it in conjuncts(test, "or") if self.settled(it) is None]
        excuses = [it for it in parts if not mentions(it, pick.each)]
        if not 0 < len(excuses) < len(parts):
            excuses = []
        rest = Phrase("or", Sort.TRUTH, tuple(it for it in parts if it not in excuses))
        if pick.variable.many:
            template, speaker = "each is allowed only if {it}", self.about(pick.each)
        else:
            template = "this is allowed only if {it}"
            speaker = self.naming(pick.each, self.name_of(pick.variable))
        words = message(template, it=speaker.claim(rest))
        if excuses:
            case = g.all_of(self.claim(it, False) for it in excuses)
            words = message("when {case}, {words}", case=case, words=words)
        return Clause(None, words, True)

    def _if_able(self, pick: Pick, test: Phrase, who: Ref) -> Clause:
        """What does not depend on the pick says when the rest binds."""
        parts = [it for it in conjuncts(test) if self.settled(it) is not True]
        cases = [it for it in parts if not mentions(it, pick.each)]
        cases = cases if len(cases) < len(parts) else []
        rest = make.all_of([it for it in parts if it not in cases])
        words = message(
            "if {who} can, {they} must pick {rule}",
            who=who.subject,
            they=(who if who.is_pronoun else g.THEY).subject,
            rule=self.narrowed(Noun(self.head(pick.among)), pick.each, rest).a(),
        )
        if cases:
            words = message(
                "when {case}, {words}", case=self.claim(make.all_of(cases)), words=words
            )
        return Clause(None, words, True)

    def is_a_look(self, pick: Pick) -> bool:
        """Whether one card is picked from the top of a face-down pile."""
        family = self.family_of(pick.among)
        is_top = self.plain(pick.among).op == "last" and family and family.seen_by == "nobody"
        return bool(is_top) and not (pick.where or pick.variable.many)

    def picking(self, pick: Pick, who: Ref, may: bool = False) -> tuple[Self, list[Clause]]:
        """Gives the writer that knows the pick, and what is said of it."""
        short, long = self._conditions(pick)
        noun = self.narrowed(self.noun(pick.among), pick.each, make.all_of(short))
        if noun.is_unique and noun.owner and not (pick.where or may):
            return self.naming(pick.variable, ref(noun.the())), []
        writer, needs_name = self.knowing(pick.variable, self.head(pick.among))
        what = self.so_many(pick, noun)
        if needs_name:
            what = message("{what} ({name})", what=what, name=writer.name_of(pick.variable).subject)
        is_named = pick.among.sort is Sort.NUMBER
        if may:
            said = [Clause(None, message("{who} may pick {what}", who=who.subject, what=what))]
        elif self.is_a_look(pick):
            template = "{n:looks|look} at {them}, and {n:picks|pick} one"
            said = [does(who, template, them=self.spoken(pick.among))]
        else:
            said = [
                does(
                    who, "{n:names|name} {what}" if is_named else "{n:picks|pick} {what}", what=what
                )
            ]
        said += [writer._allowed(pick, it) for it in long]
        for guard in pick.where:
            if self._is_in_own_words(guard):
                if not self._in_full or self.settled(guard.test) is not None:
                    said.append(Clause(None, self.own_words(guard.refusal.rstrip(".!"))))
                    continue
                if not guard.if_able:
                    said.append(writer._allowed(pick, guard.test))
            if guard.if_able:
                said.append(self._if_able(pick, guard.test, who))
        for guard in pick.such_that:
            said.append(
                Clause(
                    None, message("this is allowed only if {it}", it=writer.claim(guard.test)), True
                )
            )
        return writer, said

    def _pick(self, step: Step, rest: Steps) -> tuple[Self, list[Clause]]:
        (pick, may), who = step.value, self.refer(step.parts["by"])
        when = step.parts.get("when")
        if when and self.settled(when) is False:
            return self, self.clauses(step.otherwise)
        writer, said = (
            self,
            self.in_one_breath(step, who) if not times_named(rest, pick.variable) else [],
        )
        if not said:
            writer, said = self.picking(pick, who, may)
            body = writer._deeper().clauses(step.body) if may or when else writer.clauses(step.body)
            if may and body:
                template = "if {who} {n:does|do}, {body}"
                body = [
                    Clause(
                        None,
                        message(template, who=who.subject, n=who.n, body=self.joined(body)),
                        True,
                    )
                ]
            said += body
        then = self._deeper()._inner(step.otherwise)
        if when and self.settled(when) is None and said:
            words = message("if {test}, {so}", test=self.claim(when), so=self.joined(said))
            return writer, [Clause(None, words, True, then)]
        if then:
            said.append(Clause(None, message("if nothing is picked, {then}", then=then), True))
        return writer, said

    def in_one_breath(self, step: Step, who: Ref) -> list[Clause]:
        """“Discard a card”, in place of picking one and then discarding it."""
        pick, may = step.value
        body = step.body
        is_simple = len(body) == 1 and not body[0].body and body[0].do != "pick"
        if not is_simple or times_named(body, pick.variable) != 1 or pick.such_that:
            return []
        if len(self.binding(pick)) < len(pick.where) or pick.among.sort is Sort.NUMBER:
            return []
        if self._conditions(pick)[1]:
            return []
        noun, family = self.offer(pick), self.family_of(pick.among)
        is_discard = (
            family and family.name == HAND and pick.among.op == "contents" and not pick.where
        )
        if (
            is_discard
            and body[0].do == "put"
            and self._is(body[0].parts["into"], DISCARDS)
            and self.holder(pick.among.args[0]) is who
        ):
            what = self.so_many(pick, Noun(g.CARD))
            if may:
                return [
                    Clause(None, message("{who} may discard {what}", who=who.subject, what=what))
                ]
            return [does(who, "{n:discards|discard} {what}", what=what)]
        is_taken = "into" in body[0].parts and self.is_named(
            body[0].parts.get("what", pick.among), pick.variable
        )
        is_taken = is_taken and not self._is(body[0].parts["into"], BOX)
        what = self.so_many(pick, noun.lying("from {it}") if is_taken else noun)
        is_acted_on = any(
            mentions(it, pick.variable) for key, it in body[0].parts.items() if key != "amount"
        )
        if (
            who is not self.me
            or not is_acted_on
            or (pick.among.sort is Sort.SEAT and not noun.is_unique and body[0].do != "word")
        ):
            what = message("{what} of {whose} choice", what=what, whose=who.whose)
        writer = self.naming(pick.variable, ref(what, 1 + pick.variable.many))
        return list(writer._may(who, body, ())) if may else writer.clauses(body)
