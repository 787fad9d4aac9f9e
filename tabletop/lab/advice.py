"""The house rule or the value that is likely to mend a finding. Nothing here plays a game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from tabletop.content.values import Tunable, as_typed, rule_fields, tunable
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.lab.bench import Bench, is_legal
from tabletop.lab.card_numbers import CardNumber, card_numbers, keeps_sense
from tabletop.lab.edits import changed_numbers, changed_rules

STRONGER, WEAKER = 1, -1  # what a card should become

_Changes = Iterable[tuple[CardNumber, int]]


@dataclass(frozen=True)
class Advice:
    text: str = ""
    values: Mapping[str, str] = field(default_factory=dict)  # to try, as `--set` takes them


def typed(value: Tunable, number: int) -> str:
    return as_typed(bool(number) if value.is_switch else number)


def rule_advice(bench: Bench, kind: str | None = None) -> Advice:
    """The game's own mend for this kind of finding, and the rule values that were changed."""
    edition, original = bench.edition, bench.study.versions[bench.version].original
    known: Mapping[str, str] = {}
    for mend in edition.game.mends:
        if kind in mend.kinds and not known:
            now = {name: tunable(edition, name) for name in mend.values}
            values = {
                name: text
                for name, text in mend.values.items()
                if typed(now[name], now[name].value or 0) != text
            }
            known = _legal_part(bench, values)
    changed = changed_rules(original, edition) if original else []
    undone = _legal_part(
        bench, {each.name: typed(each, then) for each, then in changed if each.name not in known}
    )
    if known and undone:
        template = "Likely mend: {known}. Or go back to {undone}, as in the original."
    elif known:
        template = "Likely mend: {known}."
    elif undone:
        template = "Likely mend: go back to {undone}, as in the original."
    else:
        return Advice()
    text = say(template, known=_titled(edition, known), undone=_titled(edition, undone))
    return Advice(text, _legal_part(bench, {**known, **undone}))


def card_advice(bench: Bench, card: str, way: int) -> Advice:
    """`way` is `STRONGER` or `WEAKER`."""
    edition, original = bench.edition, bench.study.versions[bench.version].original
    numbers, card = card_numbers(edition), bench.entry_of(card)
    own = [each for each in numbers[card] if each.is_written and not each.value.is_switch]
    others = [each for name in numbers if name != card for each in numbers[name]]
    ideas: dict[str, _Changes] = {
        "Likely mend: go back toward {values}, as in the original.": (
            changed_numbers(original, edition, card) if original else []
        ),
        "Likely mend: {values}, which is as far as any like card goes.": _usual(own, others),
        "Likely mend: less of it, such as {values}.": _halved(own),
    }
    for template, changes in ideas.items():
        helpful = {
            number.value.name: typed(number.value, to)
            for number, to in changes
            if (to - number.now) * number.gain * way >= 0 and keeps_sense(number.value, to)
        }
        if values := _legal_part(bench, helpful):
            return Advice(say(template, values=_settings(values)), values)
    if own:
        names = [each.value.name for each in own]
        return Advice(
            say("Likely mend: another number for {names:or}, or another effect.", names=names)
        )
    count = tunable(edition, f"{card}.count")
    half = (count.value or 0) // 2
    if half and (fewer := _legal_part(bench, {count.name: str(half)})):
        template = "It has no number to tune. With {values}, it matters less often."
        return Advice(say(template, values=_settings(fewer)), fewer)
    return Advice("It has no number to tune, so it may need another effect.")


def _legal_part(bench: Bench, values: Mapping[str, str]) -> Mapping[str, str]:
    """All of them, or as many as this version can be played with."""
    if not values or is_legal(bench.edition, bench.study.setup, values):
        return values
    kept: dict[str, str] = {}
    for name, text in values.items():
        if is_legal(bench.edition, bench.study.setup, kept | {name: text}):
            kept[name] = text
    return kept


def _usual(own: list[CardNumber], others: list[CardNumber]) -> Iterator[tuple[CardNumber, int]]:
    """For each number that lies beyond all of its like on other cards, the nearest of those."""
    for number in own:
        like = [each.now for each in others if each.likeness == number.likeness and each.now]
        if like and not min(like) <= number.now <= max(like):
            yield number, min(max(number.now, min(like)), max(like))


def _halved(own: list[CardNumber]) -> Iterator[tuple[CardNumber, int]]:
    return ((each, int(each.now / 2)) for each in own if each.gain and abs(each.now) > 1)


def _titled(edition: Edition, values: Mapping[str, str]) -> list[str]:
    """The window knows a rule by its title, and the files by its name."""
    titles = {rule.name: rule.title for rule in rule_fields(edition)}
    return [
        f"{setting} (“{titles[name]}”)" if titles.get(name) else setting
        for name, setting in zip(values, _settings(values), strict=True)
    ]


def _settings(values: Mapping[str, str]) -> list[str]:
    return [f"{name}={text}" for name, text in values.items()]
