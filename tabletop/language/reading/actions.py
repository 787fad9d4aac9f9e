"""From an action as written to its guards, picks and steps."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from tabletop.core.wording import advice_on, folded
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import SEAT, Scope
from tabletop.language.faults import Problems, RuleError, at
from tabletop.language.reading.costs import as_paid, paid_from, payable
from tabletop.language.reading.effects import Effects
from tabletop.language.tree import Action, Guard, Path, Phrase, Pick, Program, Steps


class Actions:
    def __init__(
        self, effects: Effects, scope: Scope, problems: Problems, programs: Collection[Program]
    ) -> None:
        self._effects, self._scope, self._problems = effects, scope, problems
        self._programs, self._cards_have_guards = programs, any(it.guards for it in programs)
        self._made = 0

    def of(self, entries: Sequence[files.Action], path: Path) -> tuple[Action, ...]:
        numbers: dict[str, int] = {}
        for index, entry in enumerate(entries):
            if numbers.setdefault(folded(entry.name), self._made + index) != self._made + index:
                message = f"there is already an action called {entry.name}; give it another name"
                self._problems.add((*path, index, "name"), message)
        found = []
        for index, entry in enumerate(entries):
            with self._problems.noting((*path, index)):
                order = _order(entry, self._made + index, entries, numbers, (*path, index))
                found.append(self._action(entry, self._made + index, list(order), (*path, index)))
        self._made += len(entries)
        return tuple(found)

    def _action(self, entry: files.Action, number: int, guards: list[Guard], path: Path) -> Action:
        scope, picks, conditions = self._scope, [], self._effects.conditions
        for index, written in enumerate(entry.pick):
            with at(here := (*path, "pick", index)):
                if len(written.named) != 1:
                    raise RuleError(
                        "a pick has one name and what is on offer, as in {{card: my hand}}; "
                        "list several picks with dashes"
                    )
                [(name, text)] = written.named.items()
                with at((*here, "named", name)):
                    among = conditions.offer(name, text, scope)
                picks.append(conditions.pick(name, among, written, scope, here))
                scope = scope.naming(picks[-1].variable)
        if picks and picks[-1].variable.sort is not SEAT:  # for whom `gold` would stop being mine
            scope = scope.about(picks[-1].variable)
        cost = self._effects.block(entry.cost, scope, (*path, "cost"))
        cost = as_paid(cost, [pick.variable for pick in picks if pick.variable.form != "piece"])
        steps = self._effects.block(entry.effects, scope, (*path, "effects"))
        written_guards = conditions.guards(entry.when, scope, (*path, "when"))
        for guard in (*written_guards, *payable(cost)):
            # A condition that speaks of a pick narrows the last one that it speaks of.
            spoken_of = [at for at, it in enumerate(picks) if make.uses(guard.test, it.variable)]
            if spoken_of:
                picks[spoken_of[-1]] = _narrowed(picks[spoken_of[-1]], guard)
            else:
                guards.append(guard)
        plays = any(step.do == "play" for each in steps for step in each.steps())
        if plays and any(paid_from(cost) & paid_from(it.cost) for it in self._programs):
            with at((*path, "cost")):
                raise RuleError(
                    "the cards that this plays cost the same thing; add this to each card’s cost"
                )
        picks = [self._if_played(pick, steps) for pick in picks]
        return Action(number, entry.name, entry, path, tuple(guards), tuple(picks), cost + steps)

    def _if_played(self, pick: Pick, steps: Steps) -> Pick:
        inside = [step for each in steps for step in each.steps()]
        plays = [step.parts["what"] for step in inside if step.do == "play"]
        plays += [
            it.parts["what"]
            for it in inside
            if it.do == "each" and it.body and it.body[0].do == "play"
        ]
        if not (self._cards_have_guards and any(make.uses(it, pick.variable) for it in plays)):
            return pick
        playable = make.test("playable", make.named(pick.each), make.named(self._scope.me))
        return replace(pick, where=(Guard(playable, pick.path), *pick.where))


def _narrowed(pick: Pick, guard: Guard) -> Pick:
    if pick.variable.many:
        return replace(pick, such_that=(*pick.such_that, guard))
    return replace(pick, where=tuple(sorted((*pick.where, guard), key=lambda it: it.if_able)))


def _order(
    entry: files.Action,
    number: int,
    entries: Sequence[files.Action],
    numbers: dict[str, int],
    path: Path,
) -> Iterator[Guard]:
    """The guards that `limit`, `after` and `before` stand for."""

    def taken(key: str) -> Phrase:
        names = getattr(entry, key)
        for name in names:
            if folded(name) not in numbers:
                with at((*path, key)):
                    advice = advice_on(name, [it.name for it in entries])
                    raise RuleError(
                        "{name}: no such action here; {advice}", name=name, advice=advice
                    )
        return make.amount(
            "taken", value=(tuple(names), tuple(numbers[folded(it)] for it in names))
        )

    if entry.limit:
        own = make.amount("taken", value=((entry.name,), (number,)))
        yield Guard(make.test("under", own, make.number(entry.limit)), (*path, "limit"))
    if entry.after:
        yield Guard(make.test("over", taken("after"), make.number(0)), (*path, "after"))
    if entry.before:
        yield Guard(make.test("equal", taken("before"), make.number(0)), (*path, "before"))
