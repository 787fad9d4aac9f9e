"""The house rule or the value that is likely to mend a finding. Nothing here plays a game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tabletop.content.values import Tunable, as_typed, rule_fields, tunable, tunables
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.lab.edits import changed_values, key_on_card
from tabletop.lab.study import Version


@dataclass(frozen=True)
class Advice:
    text: str = ""
    values: Mapping[str, str] = field(default_factory=dict)  # to try, as `--set` takes them


def typed(value: Tunable, number: int) -> str:
    return as_typed(bool(number) if value.is_switch else number)


def rule_advice(version: Version, kind: str | None = None) -> Advice:
    """The game's own mend for this kind of finding, and the rule values that were changed."""
    edition = version.edition
    known: Mapping[str, str] = {}
    for mend in edition.game.mends:
        now = {name: tunable(edition, name) for name in mend.values}
        values = {
            name: text
            for name, text in mend.values.items()
            if typed(now[name], now[name].value or 0) != text
        }
        if kind in mend.kinds and not known:
            known = values
    undone = {name: text for name, text in _undone(version, None).items() if name not in known}
    if known and undone:
        template = "Likely mend: {known}. Or go back to {undone}, as in the original."
    elif known:
        template = "Likely mend: {known}."
    elif undone:
        template = "Likely mend: go back to {undone}, as in the original."
    else:
        return Advice()
    text = say(template, known=_titled(edition, known), undone=_titled(edition, undone))
    return Advice(text, {**known, **undone})


def card_advice(version: Version, card: str) -> Advice:
    if undone := _undone(version, card):
        template = "Likely mend: go back toward {values}, as in the original."
        return Advice(say(template, values=_settings(undone)), undone)
    everything = [each for each in tunables(version.edition) if each.card]
    own = [each for each in everything if each.card == card and not is_count(each)]
    if usual := dict(_nearest_usual(own, everything)):
        template = "Likely mend: {values}, which is as far as any other card of its kind goes."
        return Advice(say(template, values=_settings(usual)), usual)
    if names := [each.name for each in own if each.value and not each.is_switch]:
        return Advice(say("Likely mend: another number for {names:or}.", names=names))
    count = tunable(version.edition, f"{card}.count")
    fewer = {count.name: str((count.value or 0) // 2)}
    template = "It has no number to tune. With {values}, it matters less often."
    return Advice(say(template, values=_settings(fewer)), fewer)


def is_count(value: Tunable) -> bool:
    return value.card is not None and value.trail[3:] == ("count",)


def _undone(version: Version, card: str | None) -> dict[str, str]:
    changed = changed_values(version.original, version.edition) if version.original else []
    return {
        each.name: typed(each, before)
        for each, before in changed
        if each.card == card and not is_count(each)
    }


def _nearest_usual(own: list[Tunable], everything: list[Tunable]) -> Iterator[tuple[str, str]]:
    """For each value that lies beyond those of all the other cards, the nearest of theirs."""
    for value in own:
        others = [
            each.value or 0
            for each in everything
            if key_on_card(each) == key_on_card(value) and each.card != value.card
        ]
        if others and value.value is not None and not value.is_switch:
            usual = min(max(value.value, min(others)), max(others))
            if usual != value.value:
                yield value.name, str(usual)


def _titled(edition: Edition, values: Mapping[str, str]) -> list[str]:
    """The window knows a rule by its title, and the files by its name."""
    titles = {rule.name: rule.title for rule in rule_fields(edition.game)}
    return [
        f"{setting} (“{titles[name]}”)" if titles.get(name) else setting
        for name, setting in zip(values, _settings(values), strict=True)
    ]


def _settings(values: Mapping[str, str]) -> list[str]:
    return [f"{name}={text}" for name, text in values.items()]
