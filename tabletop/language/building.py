"""Making the parts of a phrase, and fitting a phrase to the sort that is needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tabletop.language.faults import RuleError
from tabletop.language.tokens import Key, key_of
from tabletop.language.tree import Phrase, Variable
from tabletop.model.inventory import FACE, Counter, Inventory, Scale, Sort

NUMBER, TRUTH, THING, PLACE, SEAT = Sort.NUMBER, Sort.TRUTH, Sort.THING, Sort.PLACE, Sort.SEAT

SEVERAL_RIVALS = "several"  # the value of the op `rivals`, in a game for more than two

_ONE = {NUMBER: "a number", TRUTH: "a condition", PLACE: "a place", SEAT: "a player"}
_MANY = {NUMBER: "several numbers", PLACE: "several places", SEAT: "several players"}


@dataclass(frozen=True)
class Quantified:
    """An `any`, `every` or `no` that waits for the end of its comparison."""

    word: str
    variable: Variable
    among: Phrase


@dataclass(frozen=True)
class Scope:
    me: Variable
    variables: Mapping[Key, Variable] = field(default_factory=dict)
    it: Variable | None = None
    hint: Scale | None = None  # of what the phrase is compared with
    pending: list[Quantified] | None = None  # None outside a comparison
    is_broad: bool = False  # after `all` or `any`, `pits` are everyone's and not just mine
    is_of_each: bool = False  # in `sum of ranks in my hand`, each card has one rank

    def naming(self, variable: Variable, name: str = "") -> "Scope":
        return replace(self, variables={**self.variables, key_of(name or variable.name): variable})

    def about(self, variable: Variable) -> "Scope":
        return Scope(self.me, self.variables, variable)

    @property
    def player(self) -> Phrase:
        """Whose a counter or a place is, if the phrase does not say."""
        return named(self.it if self.it and self.it.sort is SEAT and not self.it.many else self.me)


def number(value: int, scale: Scale | None = None) -> Phrase:
    return Phrase("number", NUMBER, value=value, scale=scale)


def amount(op: str, *args: Phrase, value: Any = None, scale: Scale | None = None) -> Phrase:
    return Phrase(op, NUMBER, args, value, scale=scale)


def test(op: str, *args: Phrase, value: Any = None) -> Phrase:
    return Phrase(op, TRUTH, args, value)


def none(sort: Sort) -> Phrase:
    return Phrase("none", sort)


def named(variable: Variable) -> Phrase:
    return Phrase(
        "variable", variable.sort, (), variable, variable.many, variable.scale, variable.form
    )


def like(model: Phrase, op: str, *args: Phrase, value: Any = None, many: bool = True) -> Phrase:
    """Of the same sort as the model."""
    return Phrase(
        op, model.sort, args, value, many, model.scale, model.form, many and model.singular
    )


def one_of(among: Phrase, name: str = "it") -> Variable:
    return Variable(name, among.sort, False, among.scale, among.form, among)


def standing_for(phrase: Phrase, name: str) -> Variable:
    return replace(one_of(phrase, name), many=phrase.many)


def negated(condition: Phrase) -> Phrase:
    return condition.args[0] if condition.op == "not" else test("not", condition)


def all_of(conditions: Sequence[Phrase]) -> Phrase:
    if len(conditions) == 1:
        return conditions[0]
    return test("and", *conditions) if conditions else test("truth", value=True)


def narrowed(among: Phrase, condition: Callable[[Phrase], Phrase]) -> Phrase:
    variable = one_of(among := several(among))
    return like(among, "where", among, condition(named(variable)), value=variable)


def for_each(holders: Phrase, own: Callable[[Phrase], Phrase]) -> Phrase:
    """What one holder has, or all that several have."""
    if not holders.many:
        return own(holders)
    variable = one_of(holders)
    each = own(named(variable))
    if each.sort in (NUMBER, TRUTH) or (
        holders.singular and holders.sort is THING and not each.many
    ):
        return own(single(holders))
    gathered = like(each, "gather", holders, several(each), value=variable)
    return replace(gathered, singular=holders.singular and (each.singular or not each.many))


def counter_of(counter: Counter, *holder: Phrase) -> Phrase:
    if counter.is_mark:
        return test("marked", *holder, value=counter)
    return Phrase("counter", counter.sort, holder, counter, scale=counter.scale)


def described(phrase: Phrase) -> str:
    if phrase.sort is THING:
        noun = phrase.form or "thing"
        return f"several {'dice' if noun == 'die' else noun + 's'}" if phrase.many else f"a {noun}"
    return (_MANY if phrase.many else _ONE)[phrase.sort]


def wrong(phrase: Phrase, needed: str, advice: str = "") -> RuleError:
    template = "{needed} is needed, and not {found}{advice}"
    return RuleError(
        template, needed=needed, found=described(phrase), advice=advice and f"; {advice}"
    )


def several(phrase: Phrase) -> Phrase:
    if phrase.sort is TRUTH:
        raise wrong(phrase, "a selection", "to narrow one down, write it before where")
    return phrase if phrase.many else replace(like(phrase, "several", phrase), singular=True)


def is_of_one_rival(phrase: Phrase) -> bool:
    """As `rival's hand` is, in a game where there can be several."""
    if phrase.op == "contents" or (
        phrase.op == "gather" and phrase.sort is PLACE and phrase.singular
    ):
        return is_of_one_rival(phrase.args[0])
    return phrase.op == "rivals" and phrase.singular and phrase.value == SEVERAL_RIVALS


def check_whose(phrase: Phrase) -> None:
    if is_of_one_rival(phrase):
        raise RuleError(
            "there can be several rivals; write the next player, any rival or rivals, or pick one"
        )


def single(phrase: Phrase) -> Phrase:
    if not phrase.many:
        return phrase
    check_whose(phrase)
    if not phrase.singular:
        advice = "say which with first, top or any, or add them up with sum of"
        raise wrong(phrase, "just one", advice)
    return phrase.args[0] if phrase.op == "several" else like(phrase, "one", phrase, many=False)


def as_noun(phrase: Phrase) -> Phrase:
    """`hearts` is a suit, but the cards of that suit where a selection is wanted."""
    return phrase.bearers or phrase


def as_things(phrase: Phrase) -> Phrase:
    phrase = as_noun(phrase)
    if phrase.sort is PLACE:
        return Phrase("contents", THING, (phrase,), many=True)
    if phrase.sort is not THING:
        raise wrong(phrase, "a card, a piece or a die")
    return phrase


def as_places(phrase: Phrase) -> Phrase:
    if phrase.sort is THING:
        return for_each(phrase, lambda thing: Phrase("place of", PLACE, (thing,)))
    if phrase.sort is not PLACE:
        raise wrong(
            phrase, "a place", "name one of theirs, such as their hand" * (phrase.sort is SEAT)
        )
    return phrase


def all_places(phrase: Phrase) -> Phrase:
    """Of `a rival's pawn` too, which `as_places` would take for the first."""
    return several(as_places(replace(phrase, singular=False)))


def as_seats(phrase: Phrase) -> Phrase:
    if phrase.sort in (THING, PLACE):
        return for_each(phrase, lambda owned: Phrase("owner", SEAT, (owned,)))
    if phrase.sort is not SEAT:
        raise wrong(phrase, "a player")
    return phrase


def as_number(phrase: Phrase, inventory: Inventory) -> Phrase:
    """A die is the number that it shows, and dice are their sum."""
    if phrase.op == "none":
        return number(0)
    if phrase.sort is THING and phrase.form == "die":
        face = inventory.counters[FACE]
        if not phrase.many:
            return counter_of(face, phrase)
        die = one_of(phrase)
        return amount("sum", phrase, counter_of(face, named(die)), value=die, scale=face.scale)
    if phrase.sort is TRUTH:
        raise wrong(phrase, "a number", "write 1 if this, otherwise 0")
    if phrase.sort is not NUMBER:
        counting = "count in" if phrase.sort is PLACE else "count of"
        raise wrong(phrase, "a number", f"write {counting} before it, or name a property of it")
    return single(phrase)


def as_condition(phrase: Phrase) -> Phrase:
    if phrase.sort is not TRUTH:
        advice = "compare it, as with is over 0" if phrase.sort is NUMBER else "begin with there is"
        raise wrong(phrase, "a condition", advice)
    return phrase


def fitted(phrase: Phrase, sort: Sort, inventory: Inventory) -> Phrase:
    """Still many, if it was, unless it is a number."""
    if phrase.op == "none" and sort is not TRUTH:
        return number(0) if sort is NUMBER else none(sort)
    if sort is NUMBER:
        return as_number(phrase, inventory)
    return {TRUTH: as_condition, THING: as_things, PLACE: as_places, SEAT: as_seats}[sort](phrase)


def united(parts: Sequence[Phrase]) -> Phrase:
    if len(parts) == 1:
        return parts[0]
    if {part.sort for part in parts} == {THING, PLACE}:
        parts = [as_things(part) for part in parts]
    first = parts[0]
    for part in parts:
        if part.sort is not first.sort or part.sort is TRUTH:
            template = "{one} and {other} cannot be joined; write each condition in full"
            raise RuleError(template, one=described(first), other=described(part))
    form = first.form if all(part.form == first.form for part in parts) else None
    return Phrase("union", first.sort, tuple(map(several, parts)), None, True, first.scale, form)


def conjuncts(test: Phrase, op: str = "and") -> Iterator[Phrase]:
    if test.op == op:
        for part in test.args:
            yield from conjuncts(part, op)
    else:
        yield test


def uses(phrase: Phrase, variable: Variable) -> bool:
    return any(part.op == "variable" and part.value is variable for part in phrase.parts())
