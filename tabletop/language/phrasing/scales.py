"""Properties, whose words are numbered so that they can be compared and added up."""

from collections.abc import Iterable, Mapping
from itertools import count

from tabletop.core.messages import Term
from tabletop.core.wording import folded
from tabletop.model.inventory import Scale

_SWITCHES = {"yes": 1, "true": 1, "no": 0, "false": 0, "none": 0}

Written = int | str


class Numbering:
    """In a list, a word counts on from what stands before it: after 10, jack is 11."""

    def __init__(self, lists: Iterable[tuple[str, Iterable[Written]]]) -> None:
        """Each list is of one property's values."""
        listed = [(name, list(values)) for name, values in lists]
        spoken: dict[str, set[str]] = {name: set() for name, _ in listed}
        for name, values in listed:
            spoken[name] |= {it for it in values if isinstance(it, str) and it not in _SWITCHES}
        self._groups = _grouped(spoken)
        self._words: dict[str, dict[str, int]] = {group: {} for group in self._groups.values()}
        self._taken: dict[str, set[int]] = {group: set() for group in self._words}
        self._values: dict[str, set[int]] = {name: set() for name in spoken}
        for name, values in listed:
            self._taken[self._groups[name]] |= {it for it in values if isinstance(it, int)}
        for name, values in sorted(listed, key=lambda each: len(each[1]) == 1):
            last = 0 if values[1:] else max(self._taken[self._groups[name]], default=0)
            for value in values:
                last = self._number(name, value, last)

    def _number(self, name: str, value: Written, last: int) -> int:
        words, taken = self._words[self._groups[name]], self._taken[self._groups[name]]
        if isinstance(value, str) and value not in _SWITCHES and value not in words:
            words[value] = next(it for it in count(max(last, 0) + 1) if it not in taken)
        taken.add(number := self.number(name, value))
        self._values[name].add(number)
        return number

    def number(self, name: str, value: Written) -> int:
        if isinstance(value, int):
            return value
        return _SWITCHES[value] if value in _SWITCHES else self._words[self._groups[name]][value]

    def numbers(self, properties: Mapping[str, Written]) -> dict[str, int]:
        return {name: self.number(name, value) for name, value in properties.items()}

    def scales(self) -> dict[str, Scale]:
        return {
            name: Scale(
                Term.of(name),
                {number: word for word, number in self._words[group].items()},
                tuple(sorted(self._values[name])),
            )
            for name, group in self._groups.items()
        }


def _grouped(spoken: Mapping[str, set[str]]) -> dict[str, str]:
    """Properties that take the same words, as `colour` and `wants` may, number them alike."""
    groups: dict[str, str] = {}
    for name in sorted(spoken, key=lambda it: -len(spoken[it])):
        least = min(max(len(spoken[name]), 1), 2)
        alike = (it for it in groups if len(spoken[it] & spoken[name]) >= least)
        groups[name] = groups.get(next(alike, name), name)
    return {name: groups[name] for name in spoken}


def value_on(scale: Scale, word: str) -> int | None:
    spelt = {folded(each): number for number, each in scale.words.items()}
    return spelt.get(folded(word))
