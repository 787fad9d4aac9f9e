"""From the bytes that any editor saves to lines of text."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from tabletop.content.faults import Fault, Place, refusal
from tabletop.content.tidying import tidied
from tabletop.core.files import cause

MAX_FILE_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_OTHER_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029]")  # the parser counts them as lines; no editor does
_HASH_AS_KEY = re.compile(r" +(#): +\{.*")


@dataclass(frozen=True)
class Source:
    file: Path
    lines: tuple[str, ...]
    tabbed: tuple[int, ...] = ()  # the lines that a tab indents
    warnings: tuple[Fault, ...] = ()
    typed: tuple[str, ...] = ()  # the same lines before tidying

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
    text, encoding = decoded(file, read_bytes(file) if data is None else data)
    text = _OTHER_BREAKS.sub(" ", text.removeprefix("\ufeff")).rstrip("\x1a")
    typed = Source(file, tuple(re.split("\r*\n|\r", text)))
    _refuse_unprintable(typed)
    source = Source(file, *tidied(typed.lines))
    warnings = _hash_key_warnings(source)
    if encoding == "cp1252":
        warnings += _encoding_warnings(typed)
    return replace(source, warnings=tuple(warnings), typed=typed.lines)


def read_bytes(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise refusal(Place(file), "this is not a file" if file.exists() else "no such file")
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise refusal(Place(file), f"cannot be read: {cause(error)}") from error
    if len(data) > MAX_FILE_BYTES:
        raise refusal(Place(file), f"the file is over the limit of {MAX_FILE_BYTES:,} bytes")
    return data


def decoded(file: Path, data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from charset_normalizer import from_bytes  # the home screen opens without it

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # Its ranking by looks can put "â€œ" above the quotation mark that valid UTF-8 spells.
    utf_8 = [each for each in matches if each.encoding == "utf_8" and b"\0" not in data]
    match = utf_8[0] if utf_8 else matches.best()
    if match is None or data.startswith(_OTHER_DOCUMENTS):
        raise refusal(Place(file), "this is not text in UTF-8; save it as plain text, in UTF-8")
    return str(match), match.encoding


def _refuse_unprintable(source: Source) -> None:
    for number, line in enumerate(source.lines):
        if found := _CONTROL.search(line):
            raise refusal(
                source.place(number, found.start())._replace(text=_CONTROL.sub("?", line)),
                f"an unprintable character (U+{ord(found[0]):04X}) is here; "
                "delete it, or if this is not a text file, save it as plain text",
            )


def _encoding_warnings(source: Source) -> list[Fault]:
    """Other code pages cannot be told from Windows-1252, so the designer must judge."""
    doubtful = [
        (line.lstrip().startswith("#"), number, found)
        for number, line in enumerate(source.lines)
        if (found := re.search(r"\w{0,20}[^\x00-\x7f][^\s\"',}\]]{0,20}", line))
    ]
    if not doubtful:
        return []
    _, number, found = min(doubtful, key=lambda each: each[:2])
    message = (
        f"the file is not UTF-8, so it was read as Windows-1252, which gives {found[0]} here; "
        "save it as UTF-8 to be sure of every letter"
    )
    return [Fault(source.place(number, found.start()), message, warning=True)]


def _hash_key_warnings(source: Source) -> list[Fault]:
    message = '# starts a comment, so this line is skipped; write "#": to make it a key'
    return [
        Fault(source.place(number, found.start(1)), message, warning=True)
        for number, line in enumerate(source.lines)
        if (found := _HASH_AS_KEY.fullmatch(line))
    ]
