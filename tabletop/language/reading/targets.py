"""The steps that befall a target: a player, or whatever has a counter or a mark."""

from dataclasses import replace

from tabletop.core.wording import advice_on
from tabletop.language import building as make
from tabletop.language.building import NUMBER, PLACE, SEAT, THING
from tabletop.language.faults import RuleError, at
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.reading.conditions import checked_name
from tabletop.language.reading.written_effect import WrittenEffect
from tabletop.language.tokens import key_of
from tabletop.language.tree import Phrase, Step, Steps, Variable
from tabletop.model import inventory as names
from tabletop.model.inventory import HOLDERS, Counter


class Targets:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary, self._inventory = glossary, glossary.inventory

    def _counter(self, w: WrittenEffect) -> tuple[Counter, Phrase | None]:
        """With its holder, if `stat` names that too."""
        is_mark = w.verb in ("mark", "unmark")
        field = "name" if is_mark else "stat"
        text = getattr(w.effect, field)
        known = [
            it
            for it in self._inventory.counters.values()
            if it.is_mark == is_mark and (it.entry or it.name == names.FACE)
        ]
        with at((*w.path, field)):
            for meaning in self._glossary.meanings(key_of(text.removeprefix("the "))):
                if meaning.role == "counter" and meaning.value in known:
                    return meaning.value, None
            is_phrase = {"my", "its", "their", "of", "'"}.intersection(key_of(text))
            found = w.needed(field) if is_phrase else None
            if found and found.op == "counter" and found.value in known:
                return found.value, found.args[0]
            kind = "mark" if is_mark else "counter"
            advice = (
                advice_on(text, [it.name for it in known]) if known else f"add it under {kind}s"
            )
            raise RuleError("{word}: no such {kind}; {advice}", word=text, kind=kind, advice=advice)

    def target(self, w: WrittenEffect) -> Phrase | None:
        """None for a counter of the table."""
        me = make.named(w.scope.me)
        if w.verb == "steal":
            return w.read("to", SEAT) or Phrase("rivals", SEAT, (me,), many=True, singular=True)
        if not (w.effect.stat or w.verb in ("mark", "unmark")):
            return w.read("to", SEAT) or me
        counter, holder = self._counter(w)
        field = "what" if w.effect.what else "to"
        if counter.scope == "table":
            if w.read(field):
                raise RuleError("{name} is the table’s; remove {key}", name=counter.name, key=field)
            return None
        sort = HOLDERS[counter.scope]
        at_hand = (w.scope.it, *map(w.scope.variables.get, (("this",), ("this", "piece"))))
        forms = (None, counter.entry.of if counter.entry else "die")
        usual = [it for it in at_hand if it and it.sort is sort and it.form in forms]
        holder = (
            holder
            or w.read(field, sort)
            or (me if sort is SEAT else (usual and make.named(usual[0])) or None)
        )
        if holder is None:
            raise RuleError("say whose {name} it is, with to", name=counter.name)
        return holder

    def befall(self, w: WrittenEffect, target: Phrase | None) -> Steps:
        if w.effect.stat or w.verb in ("mark", "unmark"):
            return (self._count(w, target),)
        assert target is not None
        if w.verb in ("draw", "discard", "steal"):
            return self._of_cards(w, target)
        if w.verb == "play_next":
            return (w.step(w.verb, {"to": make.single(replace(target, singular=True))}),)
        amount = make.number(w.effect.turns) if w.effect.turns else w.amount()
        return (
            w.step(
                w.verb,
                {"to": make.several(target), "amount": amount if w.verb == "skip_turn" else None},
            ),
        )

    def _count(self, w: WrittenEffect, target: Phrase | None) -> Step:
        counter, do = self._counter(w)[0], w.verb
        if w.effect.turns and counter.sort is not NUMBER:
            raise RuleError(
                "{name} holds no number, so it takes no turns; use resets", name=counter.name
            )
        if counter.is_mark:
            do, amount = "set", make.number(int(do == "mark"))
        elif do == "set" and not w.effect.per:
            field = "amount" if w.effect.value is None else "value"
            with at((*w.path, field)):
                amount = make.single(w.needed(field, counter.sort, counter.scale))
        elif counter.sort is not NUMBER:
            raise RuleError("{name} holds no number; use set", name=counter.name)
        else:
            amount = w.amount()
        if do == "subtract":
            is_plain = amount.op == "number"
            do, amount = (
                "add",
                make.number(-amount.value)
                if is_plain
                else make.amount("minus", make.number(0), amount),
            )
        return w.step(do, {"amount": amount, "to": target}, value=(counter, w.effect.turns))

    def _of_cards(self, w: WrittenEffect, seat: Phrase) -> Steps:
        me, amount = make.named(w.scope.me), w.amount()
        into = w.one("into", PLACE)
        if w.verb == "draw":
            parts = {"from": w.one("source", PLACE) or w.deck(seat), "amount": amount}
            drawn = Phrase("contents", THING, (parts["from"],), many=True)
            name = w.effect.name and checked_name(w.effect.name)
            variable = (
                Variable(name, THING, w.effect.amount not in (None, 1), origin=drawn)
                if name
                else None
            )
            return (
                w.step(
                    "draw", {**parts, "into": into or w.usual(names.HAND, seat)}, variable=variable
                ),
            )
        if w.verb == "steal":
            hand = make.as_things(w.usual(names.HAND, seat))
            parts = {
                "what": make.like(hand, "random", hand, amount),
                "into": into or w.usual(names.HAND, me),
            }
            return (w.step("put", parts, value=False),)
        pile = into or w.usual(names.DISCARDS, seat)

        def discarded(what: Phrase) -> Step:
            return w.step("put", {"what": what, "into": pile}, value=False)

        hand, what = make.as_things(w.usual(names.HAND, seat)), w.read("what", THING)
        if what and what.op == "things":  # discard hearts
            kinds = what.value
            what = replace(
                make.narrowed(hand, lambda it: make.test("is", it, value=kinds)),
                singular=what.singular,
            )
        if what and w.effect.amount is None:
            return (w.chosen("what", what, discarded),)
        return (w.some_of("what", what or replace(hand, form="card"), amount, discarded, seat),)
