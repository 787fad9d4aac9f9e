"""The numbers and switches that `--set`, house rules and the balance search can change.

A rule value goes by its name, and a card's by `CARD.KEY`, such as `Mine.count`. Where a key stands
more than once on a card, more of the way to it is given: `Dogleg.effects.2.distance`.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct, inspect, structs

from tabletop.content.faults import Trail, shortened
from tabletop.content.scalars import BadValueError, convert
from tabletop.core.declared import bounds, class_of, declared, fields_of
from tabletop.core.errors import UsageError
from tabletop.core.game import Edition
from tabletop.core.schema import CardEntry
from tabletop.core.wording import advice_on, folded, listed, nearest, say
from tabletop.language.files import Card, CardsFile, HouseRule
from tabletop.language.hosting.files import HostCards
from tabletop.model.limits import MAX_NUMBER


@dataclass(frozen=True)
class RuleField:
    name: str
    title: str
    description: str
    is_switch: bool
    low: int
    high: int


@dataclass(frozen=True)
class Tunable:
    name: str  # as `with_values` takes it
    card: str | None  # None for a rule value
    value: int | None  # None where the card leaves it out
    is_switch: bool
    low: int
    high: int
    trail: Trail  # from the content down, by fields
    keys: Trail  # the same, as the file spells it; the first is the file's name
    kind: inspect.Type


def rule_fields(edition: Edition) -> list[RuleField]:
    header = edition.content.game
    if isinstance(header.rules, dict):
        return [_own_rule(name, value, header.house_rules) for name, value in header.rules.items()]
    found = []
    for each in fields_of(type(header.rules)):
        with edition.terms.in_use():
            about = declared(each.type)
        kind = about.options[0]
        is_switch = isinstance(kind, inspect.BoolType)
        found.append(RuleField(each.name, about.title, about.description, is_switch, *_range(kind)))
    return found


def _own_rule(name: str, value: int, house_rules: Mapping[str, HouseRule]) -> RuleField:
    """A rule value that a designer named. The value in the file is always in range."""
    offer = house_rules.get(name, HouseRule())
    title = offer.title or name.replace("_", " ").capitalize()
    if isinstance(value, bool):
        return RuleField(name, title, offer.about, True, 0, 1)
    reach = min(10 ** max(2, len(str(abs(value))) + 1) - 1, MAX_NUMBER)
    low = (-reach if value < 0 else 0) if offer.at_least is None else offer.at_least
    high = reach if offer.at_most is None else offer.at_most
    return RuleField(name, title, offer.about, False, min(low, value), max(high, value))


def card_lists(content: Any) -> dict[str, tuple[Any, ...]]:
    """The game's lists of cards, and then the designer's decks. `list_trail` leads to each."""
    own = _own_lists(content)
    decks = content.cards.decks if isinstance(content.cards, CardsFile | HostCards) else {}
    return own | {key: cards for key, cards in decks.items() if key not in own}


def _own_lists(content: Any) -> dict[str, tuple[Any, ...]]:
    return {
        field.name: getattr(content.cards, field.name)
        for field in fields_of(type(content.cards))
        if entry_type(field) is not None
    }


def list_trail(content: Any, key: str) -> Trail:
    """From the content down to one of `card_lists`, by fields."""
    return ("cards", "decks", key) if is_added(content, key) else ("cards", key)


def is_added(content: Any, key: str) -> bool:
    """Whether it is a deck that the designer has named, whose cards are the language's."""
    return key not in _own_lists(content)


def card_type(content: Any, key: str) -> Any:
    """Of one of `card_lists`, or of a deck that is yet to be added."""
    name = list_trail(content, key)[1]
    field = next(it for it in fields_of(type(content.cards)) if it.name == name)
    kind: Any = declared(field.type).options[0]
    cards: Any = declared(kind.value_type).options[0] if is_added(content, key) else kind
    card: Any = declared(cards.item_type).options[0]
    return card.cls


def entry_type(field: inspect.Field) -> type[CardEntry] | None:
    """The type of the cards that a field of cards.yaml lists, if it lists any."""
    kind = declared(field.type).options[0]
    item = declared(kind.item_type).options[0] if isinstance(kind, inspect.VarTupleType) else None
    is_card = isinstance(item, inspect.StructType) and issubclass(class_of(item), CardEntry)
    return item.cls if isinstance(item, inspect.StructType) and is_card else None  # type: ignore[return-value]


def tunables(edition: Edition) -> list[Tunable]:
    """The rule values, and then every number and switch of every card."""
    found = list(_rule_values(edition))
    for key, entries in card_lists(edition.content).items():
        for index in range(len(entries)):
            found += _card_values(edition, key, index)
    return found


def tunable(edition: Edition, name: str) -> Tunable:
    rules = {folded(each.name): each for each in _rule_values(edition)}
    if folded(name) in rules:
        return rules[folded(name)]
    cards = [
        (entry.name, key, index)
        for key, entries in card_lists(edition.content).items()
        for index, entry in enumerate(entries)
    ]
    # A card's name may hold full stops itself. An exact spelling goes before a loose one.
    cuts = [(name[:at], name[at + 1 :]) for at, letter in enumerate(name) if letter == "."]
    for same in (str, folded):
        for start, rest in reversed(cuts):
            for card, key, index in cards:
                if same(card) == same(start):
                    return _of_card(list(_card_values(edition, key, index)), card, rest)
    if cuts:
        guess = nearest(cuts[0][0], [card for card, _, _ in cards])
        advice = f"did you mean {guess}?" if guess else "use a name from cards.yaml"
        raise UsageError(f"{shortened(cuts[0][0])}: no such card; {advice}")
    advice = advice_on(name, [each.name for each in rules.values()])
    raise UsageError(f"{shortened(name)}: no such rule value; {advice}")


def with_values(edition: Edition, values: Mapping[str, str]) -> Edition:
    """Takes each value as text, the way it would be typed in the YAML."""
    content = unchecked(edition, values)
    if content == edition.content:
        return edition
    if problems := [each.message for each in edition.game.check(content) if not each.warning]:
        asked = listed(f"{name}={text}" for name, text in values.items())
        raise UsageError("\n".join(f"with {asked}: {problem}" for problem in problems))
    return replace(edition, content=content, values={**edition.values, **values})


def unchecked(edition: Edition, values: Mapping[str, str]) -> Any:
    content = edition.content
    for name, text in values.items():
        found = tunable(edition, name)
        try:
            content = replaced(content, found.trail, convert(text, found.kind))
        except BadValueError as error:
            raise UsageError(f"{found.name}: {error}") from None
    return content


def as_typed(value: int) -> str:
    return str(value).lower()


def value_at(whole: Any, trail: Trail) -> Any:
    for step in trail:
        whole = whole[step] if isinstance(whole, tuple | dict) else getattr(whole, str(step))  # type: ignore[index]
    return whole


def replaced(whole: Any, trail: Trail, value: Any) -> Any:
    if not trail:
        return value
    step, rest = trail[0], trail[1:]
    if isinstance(step, int):
        return (*whole[:step], replaced(whole[step], rest, value), *whole[step + 1 :])
    if isinstance(whole, dict):
        return type(whole)({**whole, step: replaced(whole.get(step), rest, value)})
    return structs.replace(whole, **{step: replaced(getattr(whole, step), rest, value)})


def with_parts(whole: Any, change: Callable[[Any], Any]) -> Any:
    """A section, a table or a list with each of its values changed. Anything else stays."""
    if isinstance(whole, Struct):
        return structs.replace(whole, **{k: change(it) for k, it in structs.asdict(whole).items()})
    if isinstance(whole, dict):
        return type(whole)({key: change(it) for key, it in whole.items()})
    return tuple(map(change, whole)) if isinstance(whole, tuple) else whole


def _range(kind: inspect.Type) -> tuple[int, int]:
    return bounds(kind) if isinstance(kind, inspect.IntType) else (0, 1)


_Number = tuple[Trail, Trail, Any, inspect.Type]  # fields, keys, value and type


def _tunable(name: str, card: str | None, start: tuple[Trail, Trail], number: _Number) -> Tunable:
    trail, keys, value, kind = number
    is_switch = isinstance(kind, inspect.BoolType)
    ways = start[0] + trail, start[1] + keys
    return Tunable(name, card, value, is_switch, *_range(kind), *ways, kind)


def _rule_values(edition: Edition) -> Iterator[Tunable]:
    rules, start = edition.content.game.rules, ("game", "rules")
    for number in _own_numbers(edition) if isinstance(rules, dict) else _numbers(rules, ()):
        yield _tunable(str(number[1][0]), None, (start, start), number)


def _own_numbers(edition: Edition) -> Iterator[_Number]:
    for rule in rule_fields(edition):
        kind = inspect.BoolType() if rule.is_switch else inspect.IntType(ge=rule.low, le=rule.high)
        yield (rule.name,), (rule.name,), edition.content.game.rules[rule.name], kind


def _card_values(edition: Edition, key: str, index: int) -> Iterator[Tunable]:
    trail = (*list_trail(edition.content, key), index)
    entry, start = value_at(edition.content, trail), (trail, ("cards", key, index))
    stats = () if isinstance(entry, Card) else tuple(getattr(edition.content.cards, "stats", ()))
    numbers = [
        (trail, keys, None if _is_idle(entry, trail, value) else value, kind)
        for trail, keys, value, kind in _numbers(entry, stats)
    ]
    written = [number[1] for number in numbers if number[2] is not None]
    for number in numbers:
        keys = number[1]
        is_plain = len(keys) == 1 or all(it == keys or it[-1] != keys[-1] for it in written)
        if number[2] is None and len(keys) == 1 and any(it[-1] == keys[0] for it in written):
            continue  # its name means the one that is written
        name = f"{entry.name}.{keys[-1] if is_plain else _spelt(keys)}"
        yield _tunable(name, entry.name, start, number)


def _is_idle(entry: CardEntry, trail: Trail, value: int | None) -> bool:
    """A shorthand key has a default even on a card where it means nothing."""
    if value is None or trail[0] not in entry.shorthand:
        return False
    written_out = entry.longhand()
    return written_out in (entry, replaced(entry, trail, value + 1).longhand())


def _spelt(keys: Trail) -> str:
    return ".".join(str(key + 1 if isinstance(key, int) else key) for key in keys)


def _of_card(values: list[Tunable], card: str, key: str) -> Tunable:
    wanted = folded(key)
    for spelling in (lambda it: it.name[len(card) + 1 :], lambda it: _spelt(it.keys[3:])):
        if found := [each for each in values if folded(spelling(each)) == wanted]:
            return max(found, key=lambda each: each.value is not None)
    keys = dict.fromkeys(each.name[len(card) + 1 :] for each in values if each.value is not None)
    message = "{card} has no number called {key}; {advice}"
    raise UsageError(say(message, card=card, key=shortened(key), advice=advice_on(key, keys)))


def _numbers(section: Struct, stats: tuple[str, ...]) -> Iterator[_Number]:
    """`stats` are the keys that a table of numbers may leave out."""
    for field in fields_of(type(section)):
        kind, value = declared(field.type).options[0], getattr(section, field.name)
        trail, keys = (field.name,), (field.encode_name,)
        if isinstance(kind, inspect.IntType | inspect.BoolType):
            if not isinstance(value, str):  # a phrase may stand for a number
                yield trail, keys, value, kind
        elif isinstance(kind, inspect.DictType):
            inner = declared(kind.value_type).options[0]
            keys = () if declared(field.type).role == "rest" else keys  # type: ignore[assignment]
            for name in dict.fromkeys([*value, *stats]):
                if isinstance(value.get(name), int | None):
                    yield (*trail, name), (*keys, name), value.get(name), inner
        else:
            for steps, part in _sections_in(value):
                for below, spelt, *rest in _numbers(part, ()):
                    yield (*trail, *steps, *below), (*keys, *steps, *spelt), rest[0], rest[1]


def _sections_in(value: Any) -> Iterator[tuple[Trail, Struct]]:
    """It may be one, a list of them, or a list of lists, as the options of a choice are."""
    if isinstance(value, Struct):
        yield (), value
    for index, inner in enumerate(value) if isinstance(value, tuple) else ():
        yield from (((index, *steps), part) for steps, part in _sections_in(inner))
