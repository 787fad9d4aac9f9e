"""From the bytes that any editor saves to clean lines of text."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tabletop.content.faults import ContentError, Fault, Place, refusal
from tabletop.core.files import cause

MAX_FILE_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_ODD_SPACE = re.compile("[\x85\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_CURLY_VALUE = re.compile(r"""( *(?:- +)*(?:[\w-]+: +)?)[“”„]([^“”"\\]*)[“”"]((?: +#.*)?)""")
_FENCE = re.compile(r"```\w*\s*")  # comes along when an example is pasted
_DASH_BULLET = re.compile(r"^( *)[–—•](?= +[\w-]+:| +\{)")


@dataclass(frozen=True)
class Source:
    file: Path
    lines: tuple[str, ...]  # tabs remain only in indents

    def place(self, line: int, column: int) -> Place:
        """Takes a line and a column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.file, line + 1, column + 1, self.lines[line])

    def tab_faults(self) -> list[Fault]:
        return [
            Fault(self.place(number, line.index("\t")), "a tab indents this line; use spaces")
            for number, line in enumerate(self.lines)
            if "\t" in line and not line.lstrip().startswith("#")
        ]

    def with_tab_width(self, width: int) -> "Source":
        return Source(self.file, tuple(line.expandtabs(width) for line in self.lines))


def read_source(file: Path) -> Source:
    text = unicodedata.normalize("NFC", _decoded(file, _read_bytes(file)))
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)).rstrip("\x1a")
    source = Source(file, tuple(map(_tidied, re.split("\r*\n|\r", text))))
    for number, line in enumerate(source.lines):
        if found := _CONTROL.search(line):
            place = source.place(number, found.start())._replace(text=_CONTROL.sub("?", line))
            raise refusal(
                place,
                f"an unprintable character (U+{ord(found[0]):04X}) is here; "
                "delete it, and save the file as plain text",
            )
    return source


def _read_bytes(file: Path) -> bytes:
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


def _decoded(file: Path, data: bytes) -> str:
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise _not_text(file)
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if wide is None and data[:2].count(0) == 1:
        wide = "utf-16-le" if data[0] else "utf-16-be"
    if wide:
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise _not_text(file) from None
    # Line by line, because a line pasted from elsewhere may be in another encoding than the rest.
    return "".join(map(_narrow, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _narrow(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _not_text(file: Path) -> ContentError:
    return refusal(Place(file), "this is not plain text; save it as plain text, in UTF-8")


def _tidied(line: str) -> str:
    if _FENCE.fullmatch(line):
        return ""
    words = line.lstrip(" \t")
    indent = line[: len(line) - len(words)]
    words = _DASH_BULLET.sub(r"\1-", words.replace("\t", " ")).rstrip()
    if curly := _CURLY_VALUE.fullmatch(words):
        words = '{}"{}"{}'.format(*curly.groups())
    return indent + words if words else ""
