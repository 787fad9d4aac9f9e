"""What it takes to pay a cost."""

from collections.abc import Iterator

from tabletop.language import building as make
from tabletop.language.faults import RuleError, at
from tabletop.language.tree import Guard, Phrase, Step, Steps, Variable


def payable(cost: Steps, played: Variable | None = None) -> list[Guard]:
    """`played` is the card whose cost it is, which cannot pay for itself."""
    guards = []
    owed: dict[tuple[object, ...], Phrase] = {}  # by counter and holder, since lines add up
    for step in cost:
        with at(step.path):
            guards += [Guard(test, step.path) for test in _needs(step, played, owed)]
    return guards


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
        yield make.test("at least", make.amount("count", among), pick.fewest or make.number(1))
    elif step.do == "put":
        what = parts["what"]
        if what.op in ("last", "first", "random"):
            yield make.test("at least", make.amount("count", what.args[0]), what.args[1])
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
