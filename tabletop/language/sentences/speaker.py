"""What the wording of any phrase needs: who is spoken to, and what each name stands for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from operator import add, eq, ge, gt, le, lt, mul, sub
from typing import Self

from tabletop.core.holes import with_values
from tabletop.core.messages import Message, Term, verbatim
from tabletop.core.terms import terms_in_use
from tabletop.language.sentences.grammar import IT, THEY, YOU, Noun, Ref, called
from tabletop.language.tree import Phrase, Script, Variable
from tabletop.model.inventory import Sort

_SUMS = {"plus": add, "minus": sub, "times": mul, "larger": max, "smaller": min}
_COMPARISONS = {"equal": eq, "over": gt, "under": lt, "at least": ge, "at most": le}


class Speaker(ABC):
    """Nouns, amounts and claims hold each other, so each is a layer of one class."""

    def __init__(self, script: Script) -> None:
        self.script, self.inventory = script, script.inventory
        self.me = YOU
        self._names: Mapping[Variable, Ref] = {}
        self._values: Mapping[Variable, Phrase] = {}  # that are said in place of a name
        self._heads: tuple[Term, ...] = ()  # nouns by which a pick is already known

    @abstractmethod
    def noun(self, phrase: Phrase) -> Noun: ...

    @abstractmethod
    def refer(self, phrase: Phrase) -> Ref: ...

    @abstractmethod
    def amount(self, phrase: Phrase) -> Message: ...

    @abstractmethod
    def quantity(self, amount: Phrase, noun: Noun) -> Message: ...

    @abstractmethod
    def claim(self, phrase: Phrase, holds: bool = True) -> Message: ...

    @abstractmethod
    def narrowed(self, noun: Noun, each: Variable, test: Phrase) -> Noun: ...

    @abstractmethod
    def superlative(self, amount: Phrase, each: Variable, sign: int) -> Message: ...

    @abstractmethod
    def dice_of(self, amount: Phrase) -> Ref | None: ...

    def source_of(self, variable: Variable) -> Phrase | None:
        """What it is one of."""
        pick = self.script.picks.get(variable)
        return pick.among if pick else variable.origin

    def own_words(self, text: str) -> Message:
        """A designer's text, with today's value for each `{target}` that names a rule."""
        return verbatim(with_values(text, self.script.game.rules))

    @abstractmethod
    def head(self, phrase: Phrase) -> Term: ...

    def naming(self, variable: Variable, how: Ref) -> Self:
        twin = copy(self)
        twin._names = {**self._names, variable: how}
        twin._values = {it: value for it, value in self._values.items() if it is not variable}
        if variable.name == "me":
            twin.me = how
        return twin

    def standing(self, variable: Variable, value: Phrase) -> Self:
        twin = copy(self)
        twin._values = {**self._values, variable: self.plain(value)}
        return twin

    def about(self, variable: Variable) -> Self:
        return self.naming(variable, THEY if variable.sort is Sort.SEAT or variable.many else IT)

    def knowing(self, variable: Variable, head: Term) -> tuple[Self, bool]:
        """A pick goes by its noun. True if another has that too, so that it keeps its name."""
        fellows = next(
            (
                it.picks
                for it in self.script.actions
                if any(pick.variable is variable for pick in it.picks)
            ),
            (),
        )
        is_shared = sum(self.head(it.among) == head for it in fellows) > 1
        needs_name = (is_shared or head in self._heads) and variable.name not in (
            head.one,
            head.many,
            "it",
        )
        term = Term.of(variable.name) if needs_name else head
        if variable.many:
            how = called("the {it:many}" if needs_name else "those {it:many}", 2, it=term)
        else:
            is_the = needs_name or variable.sort is Sort.THING
            how = called("the {it}" if is_the else "that {it}", it=term)
        twin = self.naming(variable, how)
        twin._heads = (*self._heads, head)
        return twin, needs_name

    def name_of(self, variable: Variable) -> Ref:
        if variable in self._names:
            return self._names[variable]
        if variable.name == "me":
            return self.me
        if variable.name == "it":
            return THEY if variable.sort is Sort.SEAT else IT
        template = "{it}" if variable.name.startswith("this ") else "the {it}"
        return called(template, 1 + variable.many, it=variable.name)

    def plain(self, phrase: Phrase) -> Phrase:
        """Without the wrappings that add nothing to its words."""
        while True:
            if phrase.op == "several":
                phrase = phrase.args[0]
            elif phrase.op == "variable" and phrase.value in self._values:
                phrase = self._values[phrase.value]
            elif phrase.op == "if" and (holds := self.settled(phrase.args[0])) is not None:
                phrase = phrase.args[1 if holds else 2]
            else:
                return phrase

    def is_written_out(self, defined: Phrase) -> bool:
        """A designer's word that is said as what it stands for needs no looking up."""
        name, body = defined.value[0], defined.args[0]
        if defined.sort is Sort.TRUTH:
            return not (name and defined.args[1:])
        is_selection = defined.many and body.op not in ("if", "union")
        return not name or (is_selection and name not in self.script.loops)

    def name_of_word(self, defined: Phrase) -> str:
        name: str = defined.value[0]
        return terms_in_use().within(name) if name in self.script.own_words else name

    def opened(self, defined: Phrase) -> tuple[Self, Phrase]:
        """What a designer's word stands for, and who can say that."""
        body, *holder = defined.args
        return (self.standing(defined.value[1], holder[0]) if holder else self), body

    def constant(self, phrase: Phrase) -> int | None:
        """A number that today's rule values decide."""
        phrase = self.plain(phrase)
        if phrase.op in ("number", "rule"):
            return int(phrase.value if phrase.op == "number" else phrase.value[1])
        if phrase.op == "seat count" and self.inventory.fewest_seats == self.inventory.most_seats:
            return self.inventory.most_seats
        if phrase.op in _SUMS:
            a, b = map(self.constant, phrase.args)
            return None if a is None or b is None else int(_SUMS[phrase.op](a, b))  # type: ignore[operator]
        return None

    def settled(self, test: Phrase) -> bool | None:
        """Whether a condition holds, if today's switches decide that."""
        if test.op in ("truth", "rule"):
            return bool(test.value if test.op == "truth" else test.value[1])
        if test.op == "not":
            return None if (holds := self.settled(test.args[0])) is None else not holds
        if test.op in _COMPARISONS:
            a, b = map(self.constant, test.args)
            return None if a is None or b is None else bool(_COMPARISONS[test.op](a, b))
        if test.op in ("and", "or"):
            parts, decisive = {self.settled(it) for it in test.args}, test.op == "or"
            return decisive if decisive in parts else None if None in parts else not decisive
        return None

    def is_named(self, phrase: Phrase, variable: Variable) -> bool:
        phrase = self.plain(phrase)
        return phrase.op == "variable" and phrase.value is variable


def mentions(phrase: Phrase, variable: Variable) -> int:
    """How often its words would name the variable."""
    if phrase.op == "variable":
        return int(phrase.value is variable)
    is_heading = phrase.op == "heading"
    return 0 if is_heading else sum(mentions(it, variable) for it in phrase.args)
