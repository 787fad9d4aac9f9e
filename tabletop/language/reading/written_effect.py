"""One effect as it is being read: its keys as phrases, and the places that it may leave out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tabletop.core.messages import Term
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, PLACE, SEAT, Scope
from tabletop.language.faults import RuleError, at
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.reading.conditions import Conditions
from tabletop.language.tokens import Key, key_of
from tabletop.language.tree import Guard, Path, Phrase, Pick, Step, Steps, Variable
from tabletop.model.inventory import Family, Scale, Sort


@dataclass(frozen=True)
class WrittenEffect:
    """One effect, as it is being read."""

    effect: files.Effect
    verb: str
    scope: Scope
    path: Path
    key: str
    phrases: Phrases
    conditions: Conditions

    def read(
        self, field: str, sort: Sort | None = None, hint: Scale | None = None
    ) -> Phrase | None:
        written = getattr(self.effect, field)
        if written in (None, ()):
            return None
        with at((*self.path, field)):
            texts = written if isinstance(written, tuple) else (written,)
            if sort is None:
                return make.united([self.phrases.of(text, self.scope, hint) for text in texts])
            return make.united(
                [self.phrases.as_sort(sort, text, self.scope, hint) for text in texts]
            )

    def needed(self, field: str, sort: Sort | None = None, hint: Scale | None = None) -> Phrase:
        found = self.read(field, sort, hint)
        assert found is not None
        return found

    def one(self, field: str, sort: Sort) -> Phrase | None:
        with at((*self.path, field)):
            found = self.read(field, sort)
            return found and make.single(found)

    def when(self) -> Phrase | None:
        return self.conditions.condition(self.effect.when, self.scope, (*self.path, "when"))

    def chooser(self) -> Phrase:
        return self.one("by", SEAT) or make.named(self.scope.me)

    def amount(self) -> Phrase:
        amount = self.read("amount", NUMBER) or self.read("value", NUMBER) or make.number(1)
        if (per := self.read("per")) is None:
            return amount
        per, size = make.as_noun(per), None
        if per.op == "last" and self._words("per")[0].isdecimal():  # for every 3 cards
            per, size = per.args
        is_shown = per.form == "die" and (not per.many or per.op in ("things", "variable"))
        is_counted = per.sort is not NUMBER and not is_shown
        per = (
            make.amount("count", make.several(per))
            if is_counted
            else make.as_number(per, self.phrases.inventory)
        )
        return make.amount("times", amount, make.amount("divided", per, size) if size else per)

    def _words(self, field: str) -> Key:
        written = getattr(self.effect, field) or (self.effect.what if field == "to" else None)
        text = (written[0] if len(written) == 1 else "") if isinstance(written, tuple) else written
        return key_of(text or "")

    def is_picked(self, found: Phrase, field: str = "to") -> bool:
        """`a card in my hand` is picked, and so is `rival` where there can be several."""
        words = self._words(field)
        if found.op == "rivals" and self.phrases.inventory.most_seats <= 2:
            return False
        if not found.many or not words:
            return found.many and self.verb == "steal"
        is_rival = found.sort is SEAT and found.singular and not {"with", "the"}.intersection(words)
        return (
            is_rival
            or make.is_of_one_rival(found)
            or words[0] in ("a", "an", "any")
            or words[:2] == ("one", "of")
        )

    def picking(
        self,
        field: str,
        among: Phrase,
        variable: Variable,
        body: Steps,
        where: tuple[Guard, ...] = (),
        may: bool = False,
        otherwise: Steps = (),
    ) -> Step:
        pick = Pick(variable, among, variable, where, (*self.path, field))
        more = {"variable": variable, "body": body, "otherwise": otherwise}
        return self.step("pick", {"by": self.chooser()}, field, value=(pick, may), **more)

    def step(
        self,
        do: str,
        parts: Mapping[str, Phrase | None] | None = None,
        suffix: str = "",
        **more: Any,
    ) -> Step:
        given = {name: part for name, part in (parts or {}).items() if part is not None}
        return Step(
            do,
            self.path,
            f"{self.key}:{suffix}" if suffix else self.key,
            given,
            text=self.effect.text,
            **more,
        )

    def chosen(self, field: str, found: Phrase, then: Callable[[Phrase], Step]) -> Step:
        """The step for what is named, after a pick if the player has a say in which."""
        words = self._words(field)
        if found.op == "last" and words and words[0].isdecimal() and _is_in_a_hand(found):
            return self.some_of(field, found.args[0], found.args[1], then)
        if not self.is_picked(found, field):
            return then(make.single(found) if found.singular and found.sort is not SEAT else found)
        if {"each", "every"}.intersection(words):
            raise RuleError("this would pick one in all; put the step under each_player")
        if found.op == "contents":  # of a rival's hand, it is the hand that is picked
            return self.chosen(field, found.args[0], lambda place: then(make.as_things(place)))
        if found.op == "gather" and found.args[0].sort is SEAT and found.args[1].op == "several":
            return self.picking(field, found.args[0], found.value, (then(found.args[1].args[0]),))
        variable = make.one_of(found, found.form or found.sort.value)
        return self.picking(field, found, variable, (then(make.named(variable)),))

    def some_of(
        self,
        field: str,
        among: Phrase,
        amount: Phrase,
        then: Callable[[Phrase], Step],
        by: Phrase | None = None,
    ) -> Step:
        each = make.one_of(among, among.form or "card")
        is_one = amount.op == "number" and amount.value == 1
        picked = each if is_one else replace(each, name=Term.of(each.name).many, many=True)
        size = None if is_one else amount
        pick = Pick(picked, make.several(among), each, (), (*self.path, field), size, size)
        more = {"value": (pick, False), "variable": picked, "body": (then(make.named(picked)),)}
        return self.step(
            "pick", {"by": self.one("by", SEAT) or by or self.chooser()}, field, **more
        )

    def family(self, name: str) -> Family:
        families = self.phrases.inventory.families
        found = families.get(name) or next(
            (it for it in families.values() if it.term.one == name), None
        )
        if found is None:
            raise RuleError("this game has no {name}; say which place is meant", name=name)
        return found

    def usual(self, name: str, seat: Phrase) -> Phrase:
        family = self.family(name)
        found = Phrase(
            "family", PLACE, () if family.scope == "table" else (seat,), family, family.count > 1
        )
        return make.single(replace(found, singular=True))

    def deck(self, seat: Phrase) -> Phrase:
        decks = [kind.deck for kind in self.phrases.inventory.kinds if kind.deck]
        return self.usual(
            "deck" if "deck" in self.phrases.inventory.families or not decks else decks[0], seat
        )


def _is_in_a_hand(things: Phrase) -> bool:
    """Or in another place whose order means nothing."""
    return any(it.op == "family" and it.value.seen_by == "owner" for it in things.parts())
