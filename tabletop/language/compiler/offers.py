"""From picks and guards to the code that lists what is on offer."""

from collections.abc import Sequence
from itertools import repeat

from tabletop.language.building import THING, conjuncts, uses
from tabletop.language.compiler.expressions import Expressions
from tabletop.language.compiler.source import Lines, Source, indented, nested
from tabletop.language.runtime import helpers
from tabletop.language.runtime.lookups import Lookups
from tabletop.language.tree import Action, Pick
from tabletop.model.limits import MAX_MOVES


class Offers:
    def __init__(
        self, expressions: Expressions, lookups: Lookups, source: Source, work: helpers.Work
    ) -> None:
        self._expressions, self._lookups, self._source, self._work = (
            expressions,
            lookups,
            source,
            work,
        )
        self._code, self._const = expressions.code, source.constant
        parts = lookups.parts
        self._has_copies = len(set(parts.kind_of)) < parts.things

    def moves(self, actions: Sequence[Action]) -> Lines:
        """Those that must be taken shut out the others, which shut out those for the stuck."""
        lines = ["found = []"]
        tiers = [[it for it in actions if _tier(it) == tier] for tier in range(3)]
        for tier in filter(None, tiers):
            lines += ["if found: return found"] * (len(lines) > 1)
            for action in tier:
                lines += self._of_action(action)
        return [*lines, "return found"]

    def _of_action(self, action: Action) -> Lines:
        with self._expressions.without_changes() as before:
            lines = self._loops(action, 0, 1)
        lines = before + lines
        tests = " and ".join(self._code(guard.test) for guard in action.guards)
        return [f"if {tests}:", *indented(lines)] if tests else lines

    def _loops(self, action: Action, index: int, weight: int) -> Lines:
        if index == len(action.picks):
            names = [self._source.name(pick.variable) for pick in action.picks]
            lines = [f"found.append(({', '.join([str(action.number), *names])},))"]
            return lines + [f"{self._const(helpers.few_enough)}(found)"] * (weight > MAX_MOVES)
        pick = action.picks[index]
        size = MAX_MOVES if pick.variable.many else self._expressions.facts.size(pick.among)
        inner, name = (
            self._loops(action, index + 1, weight * size),
            self._source.name(pick.variable),
        )
        if (
            pick.variable.many
            or self._is_deduplicated(pick)
            or any(it.if_able for it in pick.where)
        ):
            lines, options = self.options(pick, weight)
            if len(action.picks) == 1:
                return [
                    *lines,
                    f"found += {self._const(zip)}({self._const(repeat(action.number))}, {options})",
                ]
            return [*lines, f"for {name} in {options}:", *indented(inner)]
        return nested(self._clauses(pick, weight), inner)

    def _clauses(self, pick: Pick, weight: int) -> list[str]:
        facts, clauses = (
            self._expressions.facts,
            self._expressions.loops(pick.among, pick.each, weight),
        )
        facts.never_none.add(pick.variable)
        tests = (guard.test for guard in pick.where if not guard.if_able)
        return [
            *clauses,
            *(f"if {self._code(it, weight * facts.size(pick.among))}" for it in tests),
        ]

    def _is_deduplicated(self, pick: Pick) -> bool:
        """Pieces that stand on a board seldom share a space, so single ones are not compared."""
        if pick.among.sort is not THING or not self._has_copies:
            return False
        if pick.variable.many:
            return True
        return pick.among.form != "piece" or any(it.op == "contents" for it in pick.among.parts())

    def options(
        self, pick: Pick, weight: int = 1, takes_what_there_is: bool = False
    ) -> tuple[Lines, str]:
        """Lines that leave the values that it may take in a list, and that list's name."""
        clauses = self._clauses(pick, weight)
        found, it = self._source.fresh("o"), self._source.name(pick.each)
        inner = weight * self._expressions.facts.size(pick.among)
        only = clauses[0].removeprefix(f"for {it} in ")
        lines = [f"{found} = [{it} {' '.join(clauses)}]" if clauses[1:] else f"{found} = {only}"]
        for guard in (guard for guard in pick.where if guard.if_able):
            # What does not speak of the option is tested once, and not for each.
            parts = list(conjuncts(guard.test))
            once = [self._code(part, weight) for part in parts if not uses(part, pick.each)]
            each = "".join(
                f" if {self._code(part, inner)}" for part in parts if uses(part, pick.each)
            )
            narrowing = f"{found} = [{it} for {it} in {found}{each}] or {found}"
            lines.append(f"if {' and '.join(once)}: {narrowing}" if once else narrowing)
        if takes_what_there_is:
            lines.append(f"{found}_with_twins = {found}")
        likeness = (
            f"{self._const(self._lookups.likeness)}(s)" if self._is_deduplicated(pick) else None
        )
        if not (pick.fewest and pick.most):
            return lines + [
                f"{found} = {self._const(helpers.distinct)}({found}, {likeness})"
            ] * bool(likeness), found
        fewest, most = self._code(pick.fewest, weight), self._code(pick.most, weight)
        fewest = f"min({fewest}, len({found}))" if takes_what_there_is else fewest
        choices = f"{self._const(helpers.choices)}({found}, {fewest}, {most}, {likeness})"
        lines.append(f"{found} = {self._const(self._work)}.over({choices})")
        if pick.such_that:
            some = self._source.name(pick.variable)
            together = " and ".join(
                self._code(guard.test, weight * MAX_MOVES) for guard in pick.such_that
            )
            lines.append(f"{found} = [{some} for {some} in {found} if {together}]")
        return lines, found


def _tier(action: Action) -> int:
    return 0 if action.entry.must else 2 if action.entry.only_if_stuck else 1
