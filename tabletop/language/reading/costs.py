"""What it takes to pay a cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations

from tabletop.language import building as make
from tabletop.language.building import THING
from tabletop.language.faults import RuleError, at
from tabletop.language.tree import Guard, Phrase, Step, Steps, Variable

_SO_MANY = ("last", "first", "random")
_MOST_LINES = 4  # that take things from one place


def payable(cost: Steps, played: Variable | None = None) -> list[Guard]:
    """`played` is the card whose cost it is, which cannot pay for itself."""
    guards = []
    owed: dict[tuple[object, ...], Phrase] = {}  # by counter and holder, since lines add up
    taken: list[tuple[Phrase, Phrase]] = []  # of each line: from which things, and how many
    for step in cost:
        with at(step.path):
            if step.do == "add":
                guards.append(Guard(_has_enough(step, owed), step.path))
            elif step.do in ("pick", "put"):
                line = _taken_by(step, played)
                guards += [Guard(test, step.path) for test in _are_enough(line, taken)]
                taken.append(line)
            elif step.do not in ("set", "skip_turn"):
                template = (
                    "a cost lowers a counter, or puts or discards things; move this to effects"
                )
                raise RuleError(template)
    return guards


def as_paid(cost: Steps, picked: Sequence[Variable] = ()) -> Steps:
    """What an action has picked cannot pay for it, and a line that takes any card comes last."""

    def spare(among: Phrase) -> Phrase:
        for things in (make.several(make.named(it)) for it in picked if it.sort is THING):
            among = make.like(among, "except", among, things)
        return among

    def spared(step: Step) -> Step:
        if step.do == "pick" and (pick := step.value[0]).among.sort is THING:
            return replace(step, value=(replace(pick, among=spare(pick.among)), step.value[1]))
        if step.do == "put" and (what := step.parts["what"]).op in _SO_MANY:
            what = replace(what, args=(spare(what.args[0]), what.args[1]))
            return replace(step, parts={**step.parts, "what": what})
        return step

    def takes_any(step: Step) -> bool:
        tests = (it for all in step.phrases() for it in all.parts() if it.op in ("is", "property"))
        return step.do in ("pick", "put") and all(
            it.op == "is" and it.value.word == "card" for it in tests
        )

    return tuple(map(spared, sorted(cost, key=takes_any)))


def paid_from(cost: Steps) -> set[object]:
    """The counters and the families of places that it takes from."""
    amounts = {step.value[0] for step in cost if step.do == "add"}
    lines = (_taken_by(step, None)[0] for step in cost if step.do in ("pick", "put"))
    return amounts.union(*map(_families, lines))


def _has_enough(step: Step, owed: dict[tuple[object, ...], Phrase]) -> Phrase:
    parts, counter = step.parts, step.value[0]
    holder = [make.single(parts["to"])] if "to" in parts else []
    key = (counter, *(it.value if it.op == "variable" else it for it in holder))
    price = _opposite(parts["amount"])
    owed[key] = price = make.amount("plus", owed[key], price) if key in owed else price
    least = make.amount("plus", price, make.number(counter.low)) if counter.low else price
    return make.test("at least", make.counter_of(counter, *holder), least)


def _taken_by(step: Step, played: Variable | None) -> tuple[Phrase, Phrase]:
    if step.do == "put":
        what = step.parts["what"]
        among, amount = what.args if what.op in _SO_MANY else (make.several(what), None)
    else:
        pick = step.value[0]
        among, amount = pick.among, pick.fewest
        for guard in pick.where:
            among = make.like(among, "where", among, guard.test, value=pick.each)
    if played and among.sort is played.sort and not make.uses(among, played):
        among = make.like(among, "except", among, make.several(make.named(played)))
    return among, amount or make.number(1)


def _are_enough(
    line: tuple[Phrase, Phrase], earlier: Sequence[tuple[Phrase, Phrase]]
) -> Iterator[Phrase]:
    """For it alone, and together with each set of earlier lines that take from the same place."""
    rivals = [
        it for it in earlier if it[0].sort is line[0].sort and _families(it[0]) & _families(line[0])
    ]
    if len(rivals) >= _MOST_LINES:
        raise RuleError(
            "a cost takes from one place in at most {n} lines; use amount", n=_MOST_LINES
        )
    for size in range(len(rivals) + 1):
        for others in combinations(rivals, size):
            amongs, amounts = zip(line, *others, strict=True)
            needed = reduce(lambda one, other: make.amount("plus", one, other), amounts)
            yield make.test("at least", make.amount("count", make.united(amongs)), needed)


def _families(things: Phrase) -> set[object]:
    return {part.value for part in things.parts() if part.op == "family"}


def _opposite(amount: Phrase) -> Phrase:
    if amount.op == "number":
        return make.number(-amount.value)
    is_negative = (
        amount.op == "minus" and amount.args[0].op == "number" and not amount.args[0].value
    )
    return amount.args[1] if is_negative else make.amount("minus", make.number(0), amount)
