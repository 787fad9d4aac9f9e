"""New phrases from a game's own: above all, how far a condition is from holding."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from tabletop.language import building as make
from tabletop.language.compiler.facts import free_variables
from tabletop.language.tree import Phrase, Variable
from tabletop.model.inventory import Counter

ZERO, ONE = make.number(0), make.number(1)
# By comparison: whether it wants its first side high, and by how much that must then lead.
_COMPARISONS = {
    "at least": (True, 0),
    "over": (True, 1),
    "at most": (False, 0),
    "under": (False, 1),
}


def substituted(phrase: Phrase, values: Mapping[Variable, Phrase]) -> Phrase:
    if phrase.op == "variable":
        return values.get(phrase.value, phrase)
    return replace(phrase, args=tuple(substituted(arg, values) for arg in phrase.args))


def opened(phrase: Phrase) -> Phrase:
    """What a designer's word stands for."""
    while phrase.op == "defined":
        body, variable = phrase.args[0], phrase.value[1]
        phrase = substituted(body, {variable: phrase.args[1]}) if variable else body
    return phrase


def alone(phrase: Phrase) -> Phrase:
    """The one that a list of one holds."""
    phrase = opened(phrase)
    return alone(phrase.args[0]) if phrase.op == "several" else phrase


def is_readable(phrase: Phrase, *known: Variable) -> bool:
    """Whether a state and these variables settle its value."""
    is_chance = any(part.op == "random" for part in phrase.parts())
    return not is_chance and free_variables(phrase).keys() <= set(known)


def constant(phrase: Phrase) -> int | None:
    phrase = opened(phrase)
    if phrase.op == "rule":
        return int(phrase.value[1])
    return int(phrase.value) if phrase.op == "number" else None


def shape(phrase: Phrase) -> Hashable:
    """The same for two phrases that are written alike."""
    phrase = opened(phrase)
    value = phrase.value
    name = getattr(value, "name", None) or getattr(value, "word", None)
    return phrase.op, value if isinstance(value, int | str) else name, *map(shape, phrase.args)


def sources(phrase: Phrase) -> set[str]:
    """The counters, places and things that it reads."""
    parts = list(phrase.parts())
    named = {it.value.name for it in parts if it.op in ("counter", "marked", "family")}
    return named | {it.value.word for it in parts if it.op in ("owned", "things")}


def gap(condition: Phrase, holds: bool = True) -> Phrase:
    """An amount that is 0 just when the condition holds, or fails, and grows with the way there."""
    condition = opened(condition)
    op, args = condition.op, condition.args
    if op == "not":
        return gap(args[0], not holds)
    if op in ("and", "or"):
        needs_all = (op == "and") == holds
        return _folded("plus" if needs_all else "smaller", [gap(it, holds) for it in args])
    if op in _COMPARISONS:
        return make.amount("larger", ZERO, shortfall(condition, holds))
    if op == "equal" and holds and args[0].sort is make.NUMBER and not _has_words(args):
        return make.amount("difference", *args)
    if op == "empty" and holds and args[0].op in ("family", "variable"):
        return make.amount("count", make.as_things(args[0]))
    if op == "exists" and not holds and args[0].many:
        return make.amount("count", args[0])
    if op in ("any", "every"):
        each = gap(args[1], holds)
        if (op == "every") == holds:
            return make.amount("sum", args[0], each, value=condition.value)
        nearest = make.amount("lowest", args[0], each, value=condition.value)
        return make.amount("if", make.test("exists", args[0]), nearest, ONE)
    return make.amount("if", condition, *((ZERO, ONE) if holds else (ONE, ZERO)))


def shortfall(condition: Phrase, holds: bool = True) -> Phrase:
    """As `gap`, but that of a comparison goes on below 0."""
    condition = opened(condition)
    if condition.op not in _COMPARISONS:
        return gap(condition, holds)
    is_high, lead = _COMPARISONS[condition.op]
    high, low = condition.args if is_high == holds else condition.args[::-1]
    needed = make.amount("plus", low, make.number(lead if holds else 1 - lead))
    return make.amount("minus", needed, high)


def _has_words(amounts: Sequence[Phrase]) -> bool:
    return any(it.scale and it.scale.words for it in amounts)


def _folded(op: str, amounts: Sequence[Phrase]) -> Phrase:
    if len(amounts) == 1:
        return amounts[0]
    half = len(amounts) // 2
    return make.amount(op, _folded(op, amounts[:half]), _folded(op, amounts[half:]))


def leaves(amount: Phrase, factor: float = 1.0) -> Iterator[tuple[Phrase, float]]:
    """The amounts that it is made of, each with about how much one more of it adds."""
    amount = opened(amount)
    op, args = amount.op, amount.args
    fixed = [constant(it) for it in args]
    if constant(amount) is not None:
        return
    if op in ("plus", "larger", "smaller", "lookup"):
        inner = [(it, factor) for it in args]
    elif op == "minus":
        inner = [(args[0], factor), (args[1], -factor)]
    elif op == "times":
        inner = [(args[at], factor * (fixed[1 - at] or 1)) for at in (0, 1)]
    elif op == "divided":
        inner = [(args[0], factor / (fixed[1] or 1))]
    elif op == "if":
        inner = [(it, factor) for it in args[1:]]
    elif op == "difference":
        # Most counts climb to what they must equal, unless that is 0.
        inner = [(args[0], factor if fixed[1] == 0 else -factor)]
    elif op in ("sum", "highest", "lowest") and args[0].sort is make.SEAT:
        inner = [] if is_of_others(args[0]) else [(args[1], factor)]
    else:
        inner = []
        yield amount, factor
    for part, share in inner:
        yield from leaves(part, share)


def counters(amount: Phrase, factor: float = 1.0) -> Iterator[tuple[Counter, float]]:
    """Those of `leaves` that are the seat's own counters, or the table's."""
    for leaf, share in leaves(amount, factor):
        is_counter = leaf.op == "counter" and leaf.value.scope in ("player", "team", "table")
        if is_counter and not any(map(is_of_others, leaf.args)):
            yield leaf.value, share


def is_of_others(seats: Phrase) -> bool:
    if seats.op == "variable" and seats.value.origin:
        return is_of_others(seats.value.origin)
    return any(part.op in ("rivals", "except", "next") for part in seats.parts())
