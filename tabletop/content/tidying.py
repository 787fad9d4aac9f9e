"""Undoing what word processors and web pages do to the punctuation of YAML.

The scanner first says where the designer's own text is, and that text is left as typed.
"""

import contextlib
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import yaml

Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")

_SPACING = re.compile(f"\t|{UNSEEN.pattern}|{ODD_SPACE.pattern}")
_PUNCTUATION = re.compile(r"[“”„‘‚–—•]|```|:[,}\]]|\\u[dD]")
_FENCE = re.compile(r"```\w*\s*")  # comes along when an example is pasted
_BULLET = re.compile(r"^( *)[–—•](?= +[\w-]+:| +\{)")
_CURLY = re.compile(
    r"""(?:^|(?<=[ \[{,]))(?:[“”„]([^“”"\\]*)[“”"]|[‘‚]([^‘"\\]*?)[‘’])"""
    r"(?=( *[,}\]])| *$| +#)"
)
_BEFORE_VALUE = re.compile(r" *(?:- +)*(?:[\w-]+: +)?")
# These two are valid in YAML 1.2 and in JSON, but libyaml refuses them.
_EMPTY_VALUE = re.compile(r"(?<=\w):(?=[,}\]])")
_ESCAPED_PAIR = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_DEEPEST_SCAN = 100  # the scanner's time grows with the square of the depth


class _Span(NamedTuple):
    """The part of one line that a scalar takes."""

    start: int  # -1 if it began on an earlier line
    end: int
    style: str


def tidied(typed: Sequence[str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The lines, as many as before, and the numbers of those that a tab indents."""
    lines, tabbed = list(typed), []
    if any(map(_SPACING.search, lines)):
        spans = _spans(lines)
        for number, line in enumerate(lines):
            quoted = [span for span in spans[number] if span.style]
            lines[number] = _plain_spacing(line, quoted)
            if not _is_inside(0, quoted) and re.match(r" *\t", lines[number]):
                tabbed.append(number)
    if any(map(_PUNCTUATION.search, lines)):
        spans = _spans(lines)
        lines = [_plain_punctuation(line, spans[number]) for number, line in enumerate(lines)]
    return tuple(lines), tuple(tabbed)


def indent_of(line: str) -> str:
    return line[: len(line) - len(_SPACING.sub(" ", line).lstrip(" "))]


def typed_columns(typed: str, tidy: str) -> list[int]:
    """For each column of a tidied line and for its end, the same place in the line as typed."""
    at = len(indent_of(typed))
    columns = [at] * len(indent_of(tidy))
    while (column := len(columns)) < len(tidy):
        letter = tidy[column]
        while typed[at : at + 1] != letter and UNSEEN.match(typed, at):
            at += 1
        if tidy.startswith("\\U", column) and (pair := _ESCAPED_PAIR.match(typed, at)):
            columns += [at] * len("\\U00000000")
            at = pair.end()
        else:
            columns.append(at)
            at += not (letter == " " and typed[at : at + 1] in (",", "}", "]"))
    return [*columns, len(typed)]


def _spans(lines: Sequence[str]) -> defaultdict[int, list[_Span]]:
    """By line, as far as the text can be scanned."""
    text = _EMPTY_VALUE.sub("_", "\n".join(lines))
    text = _ESCAPED_PAIR.sub(lambda found: "_" * len(found[0]), text)
    spans = defaultdict(list)
    depth = 0
    with contextlib.suppress(yaml.YAMLError):  # parsing reports it, if tidying does not mend it
        for token in yaml.scan(text, Parser):
            depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
            depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
            if depth > _DEEPEST_SCAN:
                break
            if isinstance(token, yaml.ScalarToken):
                first, last, style = token.start_mark, token.end_mark, token.style or ""
                # The line of a | or a > holds none of its text.
                for number in range(first.line + (style in ("|", ">")), last.line + 1):
                    start = first.column if number == first.line else -1
                    end = last.column if number == last.line else len(lines[number])
                    spans[number].append(_Span(start, end, style))
    return spans


def _is_inside(column: int, spans: list[_Span]) -> bool:
    return any(span.start < column < span.end for span in spans)


def _plain_spacing(line: str, quoted: list[_Span]) -> str:
    indent = len(indent_of(line))

    def plain(found: re.Match[str]) -> str:
        is_indent = found[0] == "\t" and found.start() < indent < len(line)
        if is_indent or _is_inside(found.start(), quoted):
            return found[0]
        return "" if UNSEEN.match(found[0]) else " "

    return _SPACING.sub(plain, line)


def _plain_punctuation(line: str, spans: list[_Span]) -> str:
    if not _PUNCTUATION.search(line):
        return line
    if not _is_inside(len(line) - len(line.lstrip()), spans):
        if _FENCE.fullmatch(line.strip()):
            return ""
        if _BULLET.match(line):  # the scanner took the bullet for the start of some text
            line, spans = _BULLET.sub(r"\1-", line), [span for span in spans if span.style]

    def straight(found: re.Match[str]) -> str:
        before = line[: found.start()]
        in_brackets = sum(map(before.count, "[{")) > sum(map(before.count, "]}"))
        if in_brackets:
            is_value = before.rstrip().endswith(("[", "{", ",", ":"))
        else:
            is_value = not found[3] and bool(_BEFORE_VALUE.fullmatch(before))
        if not is_value or _is_inside(found.start(), spans):
            return found[0]
        return f'"{found[1] or found[2] or ""}"'

    line = _CURLY.sub(straight, line)
    edits = [
        (found.span(), ": ")
        for found in _EMPTY_VALUE.finditer(line)
        if "{" in line and not _is_inside(found.end(), spans)
    ]
    in_double_quotes = [span for span in spans if span.style == '"']
    edits += [
        (found.span(), f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08x}")
        for found in _ESCAPED_PAIR.finditer(line)
        if found[1] and _is_inside(found.start(), in_double_quotes)
    ]
    for (start, end), text in sorted(edits, reverse=True):
        line = line[:start] + text + line[end:]
    return line
