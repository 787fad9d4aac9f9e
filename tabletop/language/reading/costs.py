"""What it takes to pay a cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language.building import THING
from tabletop.language.faults import RuleError, at
from tabletop.language.tree import Guard, Phrase, Step, Steps, Variable


def payable(cost: Steps, played: Variable | None = None) -> list[Guard]:
    """`played` is the card whose cost it is, which cannot pay for itself."""
    guards = []
    owed: dict[tuple[object, ...], Phrase] = {}  # by what it is paid from, since lines add up
    for step in cost:
        with at(step.path):
            guards += [Guard(test, step.path) for test in _needs(step, played, owed)]
    return guards


def sparing(cost: Steps, picked: Sequence[Variable]) -> Steps:
    """What an action has picked cannot also be given up to pay for it."""

    def spared(step: Step) -> Step:
        if step.do != "pick" or step.value[0].among.sort is not THING:
            return step
        pick, may = step.value
        for things in (make.several(make.named(it)) for it in picked if it.sort is THING):
            pick = replace(pick, among=make.like(pick.among, "except", pick.among, things))
        return replace(step, value=(pick, may))

    return tuple(map(spared, cost))


def _shape(phrase: Phrase) -> tuple[object, ...]:
    """The same for two writings of one phrase."""
    bound = {part.value for part in phrase.parts() if part.op == "where"}
    return tuple(
        (
            part.op,
            None if isinstance(part.value, Variable) and part.value in bound else id(part.value),
        )
        for part in phrase.parts()
    )


def _needs(
    step: Step, played: Variable | None, owed: dict[tuple[object, ...], Phrase]
) -> Iterator[Phrase]:
    parts = step.parts
    if step.do == "add":
        counter, holder = step.value[0], [make.single(parts["to"])] if "to" in parts else []
        key = (counter, *(it.value if it.op == "variable" else it for it in holder))
        price = _opposite(parts["amount"])
        owed[key] = price = make.amount("plus", owed[key], price) if key in owed else price
        least = make.amount("plus", price, make.number(counter.low)) if counter.low else price
        yield make.test("at least", make.counter_of(counter, *holder), least)
    elif step.do == "pick":
        pick = step.value[0]
        among = pick.among
        for guard in pick.where:
            among = make.like(among, "where", among, guard.test, value=pick.each)
        if played and among.sort is played.sort:
            among = make.like(among, "except", among, make.several(make.named(played)))
        needed, key = pick.fewest or make.number(1), _shape(pick.among)
        owed[key] = needed = make.amount("plus", owed[key], needed) if key in owed else needed
        yield make.test("at least", make.amount("count", among), needed)
    elif step.do == "put":
        what = parts["what"]
        if what.op in ("last", "first", "random"):
            needed, key = what.args[1], _shape(what.args[0])
            owed[key] = needed = make.amount("plus", owed[key], needed) if key in owed else needed
            yield make.test("at least", make.amount("count", what.args[0]), needed)
        else:
            yield make.test("exists", what)
    elif step.do not in ("set", "skip_turn"):
        raise RuleError("a cost lowers a counter, or puts or discards things; move this to effects")


def _opposite(amount: Phrase) -> Phrase:
    if amount.op == "number":
        return make.number(-amount.value)
    is_negative = (
        amount.op == "minus" and amount.args[0].op == "number" and not amount.args[0].value
    )
    return amount.args[1] if is_negative else make.amount("minus", make.number(0), amount)
