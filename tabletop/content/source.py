"""A YAML file as lines of text, both as typed and as tidied."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from tabletop.content.decoding import decoded, title_of
from tabletop.content.faults import Fault, Place, refusal
from tabletop.content.tidying import tidied
from tabletop.core.files import cause

MAX_FILE_BYTES = 1_000_000
LINE_BREAK = re.compile("\r*\n|\r")
END_OF_FILE = "\x1a"  # as old Windows programs mark it

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029]")  # the parser counts them as lines; no editor does
_HASH_AS_KEY = re.compile(r" +(#): +\{.*")


@dataclass(frozen=True)
class Source:
    file: Path
    lines: tuple[str, ...]
    tabbed: tuple[int, ...] = ()  # the lines that a tab indents
    warnings: tuple[Fault, ...] = ()

    def place(self, line: int, column: int) -> Place:
        """Takes a line and a column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.file, line + 1, column + 1, self.lines[line])

    def tab_faults(self) -> list[Fault]:
        return [
            Fault(self.place(number, line.index("\t")), "a tab indents this line; use spaces")
            for number in self.tabbed
            if not (line := self.lines[number]).lstrip().startswith("#")
        ]

    def with_tab_width(self, width: int) -> "Source":
        lines = list(self.lines)
        for number in self.tabbed:
            words = lines[number].lstrip(" \t")
            lines[number] = lines[number].removesuffix(words).expandtabs(width) + words
        return replace(self, lines=tuple(lines), tabbed=())


def read_source(file: Path, data: bytes | None = None) -> Source:
    """`data` stands for the file's bytes, where they are not written yet."""
    text, encoding, is_guess = decoded(file, read_bytes(file) if data is None else data)
    text = _OTHER_BREAKS.sub(" ", text).rstrip(END_OF_FILE)
    typed = Source(file, tuple(LINE_BREAK.split(text)))
    _refuse_unprintable(typed)
    source = Source(file, *tidied(typed.lines))
    warnings = _hash_key_warnings(source)
    if is_guess:
        warnings += _encoding_warnings(typed, encoding)
    return replace(source, warnings=tuple(warnings))


def read_bytes(file: Path) -> bytes:
    with reported_unread(file):
        if not file.is_file():
            raise refusal(Place(file), "this is not a file" if file.exists() else "no such file")
    return read_at_most(file, MAX_FILE_BYTES)


def read_at_most(file: Path, most: int) -> bytes:
    with reported_unread(file), file.open("rb") as stream:
        data = stream.read(most + 1)
    if len(data) > most:
        raise refusal(Place(file), f"the file is over the limit of {most:,} bytes")
    return data


@contextmanager
def reported_unread(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(Place(file), f"cannot be read: {cause(error)}") from error


def _refuse_unprintable(source: Source) -> None:
    for number, line in enumerate(source.lines):
        if found := _CONTROL.search(line):
            raise refusal(
                source.place(number, found.start())._replace(text=_CONTROL.sub("?", line)),
                f"an unprintable character (U+{ord(found[0]):04X}) is here; "
                "delete it, or if this is not a text file, save it as plain text",
            )


def _encoding_warnings(source: Source, encoding: str) -> list[Fault]:
    """One code page cannot be told from another, so the designer must judge."""
    doubtful = [
        (line.lstrip().startswith("#"), number, found)
        for number, line in enumerate(source.lines)
        if (found := re.search(r"\w{0,20}[^\x00-\x7f][^\s\"',}\]]{0,20}", line))
    ]
    if not doubtful:
        return []
    _, number, found = min(doubtful, key=lambda each: each[:2])
    message = (
        f"the file is not UTF-8, so it was read as {title_of(encoding)}, "
        f"which gives {found[0]} here; save it as UTF-8 to be sure of every letter"
    )
    return [Fault(source.place(number, found.start()), message, warning=True)]


def _hash_key_warnings(source: Source) -> list[Fault]:
    message = '# starts a comment, so this line is skipped; write "#": to make it a key'
    return [
        Fault(source.place(number, found.start(1)), message, warning=True)
        for number, line in enumerate(source.lines)
        if (found := _HASH_AS_KEY.fullmatch(line))
    ]
