"""Small pieces of English."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
