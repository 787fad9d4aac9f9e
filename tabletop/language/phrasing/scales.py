"""Properties, whose words are numbered so that they can be compared and added up."""

from collections.abc import Iterable, Mapping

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
        self._words: dict[str, dict[str, int]] = {name: {} for name, _ in listed}
        self._taken: dict[str, set[int]] = {name: set() for name, _ in listed}
        for name, values in listed:
            self._taken[name] |= {it for it in values if isinstance(it, int)}
        for name, values in sorted(listed, key=lambda each: len(each[1]) == 1):
            last = 0 if values[1:] else max(self._taken[name], default=0)
            for value in values:
                last = self._number(name, value, last)

    def _number(self, name: str, value: Written, last: int) -> int:
        if isinstance(value, str) and value not in _SWITCHES and value not in self._words[name]:
            number = max(last, 0) + 1
            while number in self._taken[name]:
                number += 1
            self._words[name][value] = number
        self._taken[name].add(number := self.number(name, value))
        return number

    def number(self, name: str, value: Written) -> int:
        if isinstance(value, int):
            return value
        return _SWITCHES[value] if value in _SWITCHES else self._words[name][value]

    def numbers(self, properties: Mapping[str, Written]) -> dict[str, int]:
        return {name: self.number(name, value) for name, value in properties.items()}

    def scales(self) -> dict[str, Scale]:
        return {
            name: Scale(
                Term.of(name),
                {number: word for word, number in words.items()},
                tuple(sorted(self._taken[name])),
            )
            for name, words in self._words.items()
        }


def value_on(scale: Scale, word: str) -> int | None:
    spelt = {folded(each): number for number, each in scale.words.items()}
    return spelt.get(folded(word))
