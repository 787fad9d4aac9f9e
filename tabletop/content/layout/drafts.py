"""Text under change, in which every character knows where it stood in the file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

NEW = -1  # the origin of a character that the file did not hold


class Cut(NamedTuple):
    start: int
    end: int
    put: "Draft | str" = ""


@dataclass(frozen=True)
class Draft:
    text: str
    origins: Sequence[int]

    @classmethod
    def of(cls, text: str) -> "Draft":
        return cls(text, range(len(text)))

    def part(self, start: int, end: int, cuts: Iterable[Cut] = ()) -> "Draft":
        parts: list[Draft | str] = []
        for cut in sorted(cuts, key=lambda cut: cut[:2]):
            parts += [self.part(start, cut.start), cut.put]
            start = max(start, cut.end)
        rest = Draft(self.text[start:end], self.origins[start:end])
        return joined([*parts, rest]) if parts else rest

    def cut(self, cuts: Iterable[Cut]) -> "Draft":
        return self.part(0, len(self.text), cuts)


def joined(parts: Iterable[Draft | str]) -> Draft:
    texts: list[str] = []
    origins: list[int] = []
    for part in parts:
        texts.append(part if isinstance(part, str) else part.text)
        origins += [NEW] * len(part) if isinstance(part, str) else part.origins
    return Draft("".join(texts), origins)
