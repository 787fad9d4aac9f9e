"""From `when`, `where` and `pick` as written, to guards and picks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, PLACE, THING, TRUTH, Scope
from tabletop.language.faults import RuleError, at
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.phrasing.selections import Selections
from tabletop.language.tokens import RESERVED, key_of
from tabletop.language.tree import Guard, Path, Phrase, Pick, Variable

_OF_IT = {"it", "its", "they", "them", "their"}


def speaks_of_it(written: Sequence[str | int | files.Condition | None]) -> bool:
    """Whether it may be about an effect's target."""
    for each in written:
        if isinstance(each, files.Condition):
            is_long_form = each.stat or each.place or each.holds or each.lacks
            if (is_long_form and each.whose == "target") or speaks_of_it([each.that]):
                return True
        elif isinstance(each, str):
            words = key_of(each)
            cut = min((words.index(it) for it in ("where", "with") if it in words), default=None)
            if _OF_IT.intersection(words[:cut]):
                return True
    return False


def checked_name(name: str) -> str:
    if not key_of(name) or name in RESERVED or key_of(name)[0].isdecimal():
        raise RuleError("{name}: phrases need this word themselves; choose another", name=name)
    return name.removeprefix("the ")


class Conditions:
    def __init__(self, phrases: Phrases, glossary: Glossary) -> None:
        self._phrases, self._glossary = phrases, glossary

    def guards(self, written: files.Conditions, scope: Scope, path: Path) -> tuple[Guard, ...]:
        found = []
        for index, each in enumerate(written):
            with at(inner := (*path, index)):
                if isinstance(each, str):
                    found.append(Guard(self._phrases.as_sort(TRUTH, each, scope), inner))
                    continue
                if tests := list(self._long_form(each, scope)):
                    found.append(Guard(make.all_of(tests), inner, each.refusal))
                if each.if_able and path[-1] != "where":
                    raise RuleError("if_able narrows a pick, so it belongs under a pick’s where")
                if each.if_able:
                    test = self._phrases.as_sort(TRUTH, each.if_able, scope)
                    found.append(Guard(test, inner, each.refusal, if_able=True))
                elif not tests:
                    raise RuleError("this holds no condition; write one after that:")
        return tuple(found)

    def condition(self, written: files.Conditions, scope: Scope, path: Path) -> Phrase | None:
        tests = [guard.test for guard in self.guards(written, scope, path)]
        return make.all_of(tests) if tests else None

    def _long_form(self, condition: files.Condition, scope: Scope) -> Iterator[Phrase]:
        phrases = self._phrases
        if condition.that:
            yield phrases.as_sort(TRUTH, condition.that, scope)
        subject = scope.about(scope.me if condition.whose == "me" or not scope.it else scope.it)
        bounds = {"under": condition.under, "over": condition.over}
        if bool(condition.stat) != any(bound is not None for bound in bounds.values()):
            raise RuleError("stat goes with under or over; write both")
        for op, bound in bounds.items():
            if condition.stat and bound is not None:
                yield make.test(
                    op, phrases.as_sort(NUMBER, condition.stat, subject), make.number(bound)
                )
        if condition.place:
            what = "it" if subject.it and subject.it.sort is THING else "any of their pieces"
            yield phrases.as_sort(TRUTH, f"{what} is on {condition.place}", subject)
        for verb, held in (("has", condition.holds), ("lacks", condition.lacks)):
            if held:
                is_a_thing = subject.it and subject.it.sort is THING
                holder = scope.about(scope.me) if is_a_thing else subject
                yield phrases.as_sort(TRUTH, f"it {verb} {held}", holder)

    def offer(self, name: str, text: str, scope: Scope) -> Phrase:
        """What a pick of this name is made among."""
        among = self._phrases.of(f"my {name}" if text.strip().lower() == "mine" else text, scope)
        roles = [meaning.role for meaning in self._glossary.meanings(key_of(name))]
        if among.sort is PLACE and roles[:1] == ["things"]:
            return make.as_things(among)
        if among.sort is PLACE and roles[:1] == ["family"] and among.op != "family":
            return make.several(among)
        return Selections.collection(among)

    def pick(
        self, name: str, among: Phrase, entry: files.Pick | files.Effect, scope: Scope, path: Path
    ) -> Pick:
        def amount(key: str) -> Phrase | None:
            with at((*path, key)):
                written = getattr(entry, key)
                return None if written is None else self._phrases.as_sort(NUMBER, written, scope)

        exactly, fewest, most = amount("amount"), amount("at_least"), amount("at_most")
        if exactly and (fewest or most):
            raise RuleError("write either amount, or at_least and at_most")
        is_one = not (fewest or most) and entry.amount in (None, 1)
        each = make.one_of(among, checked_name(name) if is_one else "it")
        variable: Variable = each if is_one else replace(each, name=checked_name(name), many=True)
        inner = scope.naming(each) if is_one else scope
        where = self.guards(entry.where, inner.about(each), (*path, "where"))
        written = entry.such_that if isinstance(entry, files.Pick) else ()
        together = self.guards(
            written, scope.naming(variable).about(variable), (*path, "such_that")
        )
        if is_one:
            return Pick(variable, among, each, where + together, path)
        fewest, most = (
            exactly or fewest or make.number(1),
            exactly or most or make.amount("count", among),
        )
        return Pick(variable, among, each, where, path, fewest, most, together)
