"""Reading a game's own words where they stand among the language's steps."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from msgspec import structs

from tabletop.core.effects.checks import condition_faults, faults_of
from tabletop.core.effects.grammar import key_names
from tabletop.core.effects.vocabulary import STEPS
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, TRUTH, Scope
from tabletop.language.faults import Problems, RuleError, at
from tabletop.language.hosting.files import HostEffect
from tabletop.language.hosting.words import HostWords
from tabletop.language.hosting.writing import WORD, OwnCondition, WrittenStep
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.reading.conditions import Conditions
from tabletop.language.reading.effects import Effects
from tabletop.language.reading.targets import Targets
from tabletop.language.reading.written_effect import WrittenEffect
from tabletop.language.tree import Path, Phrase, Steps, Variable
from tabletop.language.verbs import Verb
from tabletop.model.inventory import Counter, Scale, Sort

CAUSE = ("",)  # in a scope, the key of the variable that holds a `Cause`. No phrase can say it
_OF_A_WORD = Verb("one of the game's own words", takes=("amount", "per"), befalls=True)


@dataclass(frozen=True)
class Bearer:
    """What the steps that are being read stand on."""

    name: str
    holder: str
    trigger: str
    adapted: Callable[[Any], Any] = lambda effect: effect  # see `Runner.compile`


@dataclass(frozen=True, eq=False)
class Word:
    """The value of the step and of the op `word`.

    The step has the parts `to` and `amount` where a phrase gives them. The op's first argument is
    whom it is about. As a condition it says whether the effect finds a target, and as a number it
    is the effect's amount.
    """

    effect: Any  # plain and completed. A condition or a count by itself has the action `STEPS`
    bearer: Bearer
    vocabulary: HostWords
    of_things: bool = False  # its target, or whom it is about, is a thing and not a player

    @property
    def holder(self) -> str:
        return self.bearer.holder


class HostConditions(Conditions):
    def __init__(self, phrases: Phrases, glossary: Glossary, words: HostWords) -> None:
        super().__init__(phrases, glossary)
        self.words, self.bearer = words, Bearer("", *words.equipment.usual)

    def word(self, effect: Any, of_things: bool = False) -> Word:
        bearer = self.bearer
        effect = structs.replace(effect, trigger=bearer.trigger)
        is_bare = effect.do == STEPS
        faults = (
            list(condition_faults(self.words, effect.when))
            if is_bare
            else faults_of(self.words, effect, bearer.holder)
        )
        if faults:
            raise RuleError("{fault}", fault=faults[0][1])
        whole = self.words.completed(bearer.adapted(effect), bearer.holder)
        return Word(whole, bearer, self.words, of_things)

    def read(self, sort: Sort, effect: Any, subject: Variable, scope: Scope) -> Phrase:
        cause = [make.named(scope.variables[CAUSE])] if CAUSE in scope.variables else []
        word = self.word(effect, subject.sort is THING)
        return Phrase(WORD, sort, (make.named(subject), *cause), word)

    def _long_form(self, condition: files.Condition, scope: Scope) -> Iterator[Phrase]:
        if not isinstance(condition, OwnCondition):
            yield from super()._long_form(condition, scope)
            return
        it = scope.it
        is_of_it = condition.that and it and it.sort in (SEAT, THING) and not it.many
        yield self.read(TRUTH, condition.effect, it if it and is_of_it else scope.me, scope)


class _Written(WrittenEffect):
    def read(
        self, field: str, sort: Sort | None = None, hint: Scale | None = None
    ) -> Phrase | None:
        """An amount may be one of the game's own counts."""
        text, conditions = getattr(self.effect, field), self.conditions
        assert isinstance(conditions, HostConditions)
        words = conditions.words
        is_amount = field in ("amount", "per", "value") and isinstance(text, str)
        if is_amount and words.measure(text) and text not in self.phrases.inventory.counters:
            counted = words.effect_type(do=STEPS, to="me", amount=1, per=text)
            return conditions.read(NUMBER, counted, self.scope.me, self.scope)
        return super().read(field, sort, hint)


class _Targets(Targets):
    def __init__(self, glossary: Glossary, conditions: HostConditions) -> None:
        super().__init__(glossary)
        self._conditions, self._own = conditions, conditions.words.equipment

    def target(self, w: WrittenEffect) -> Phrase | None:
        if w.verb != WORD:
            return super().target(w)
        with at((*w.path, "to")):
            found = w.read("to")
            found = found and make.as_noun(found)
            if found and found.sort not in (SEAT, THING, PLACE):
                raise make.wrong(found, "a player or a piece")
        return make.as_things(found) if found and found.sort is PLACE else found

    def befall(self, w: WrittenEffect, target: Phrase | None) -> Steps:
        if w.verb != WORD:
            return super().befall(w, target)
        assert isinstance(w.effect, WrittenStep)
        is_counted, cause = (
            w.effect.amount is not None or w.effect.per,
            w.scope.variables.get(CAUSE),
        )
        action = self._conditions.words.actions[w.effect.word.do]
        if is_counted and not action.takes("amount"):
            raise RuleError("{do} has no amount; remove it", do=action.name)
        word = self._conditions.word(w.effect.word, bool(target and target.sort is THING))
        parts = {
            "to": target and make.several(target),
            "amount": w.amount() if is_counted else None,
            "cause": make.named(cause) if cause else None,
        }
        return (w.step(WORD, parts, value=word),)

    def _counter(self, w: WrittenEffect) -> tuple[Counter, Phrase | None]:
        counter, holder = super()._counter(w)
        declared = self._own.declared
        is_own = counter.name in declared.counters or counter.name in declared.marks
        if is_own and counter.name not in self._own.open_counters:
            raise RuleError("only the game’s rules change {name}", name=counter.name)
        return counter, holder


class HostEffects(Effects):
    writing_type = _Written

    def __init__(
        self,
        game: files.GameFile,
        glossary: Glossary,
        phrases: Phrases,
        problems: Problems,
        words: HostWords,
    ) -> None:
        super().__init__(game, glossary, phrases, problems)
        self.conditions: HostConditions = HostConditions(phrases, glossary, words)
        self._targets = _Targets(glossary, self.conditions)
        self._refused = words.refused

    def count_afresh(self) -> None:
        """For steps that are read again and again, and are no part of the game."""
        self._made = count(1)

    def stand_on(self, bearer: Bearer | None = None, **changes: Any) -> None:
        """With no bearer, the steps that follow are the designer's own."""
        usual = Bearer("", *self.conditions.words.equipment.usual)
        self.conditions.bearer = replace(bearer or usual, **changes)

    def _verb(
        self, effect: files.Effect, name: str, path: Path, others: Iterable[str] = ()
    ) -> Verb:
        assert isinstance(effect, WrittenStep)
        if effect.word is not None:
            return _OF_A_WORD
        if name in self._refused:
            template = "{do} means nothing in this game: {why}"
            raise RuleError(template, do=effect.do, why=self._refused[name])
        written, known = effect.written, self.conditions.words.actions
        verb = super()._verb(effect, name, path, known)
        for key, field in key_names(type(written)).items():
            if field not in HostEffect.__struct_fields__ and getattr(written, field) is not None:
                with at((*path, field)):
                    raise RuleError("{do} takes no {key} here; remove it", do=effect.do, key=key)
        return verb
