"""The YAML parser's complaints, in words that say what to type instead."""

import re
from dataclasses import replace
from itertools import takewhile

import yaml

from tabletop.content.faults import ContentError, Fault
from tabletop.content.nodes import TOO_DEEP, Node, compose
from tabletop.content.source import Source
from tabletop.core.schema import MAX_BOARD_SIDE

HASH_IS_A_COMMENT = "# starts a comment, so put the value in quotes"

_MOST_FAULTS = 60
_MOST_LINES_TO_RETRY = 3000
_TIGHT_COLON = re.compile(r"^ *(?:- +)*([^\W\d][\w-]*):(?=[^\s/])")
_BARE_HASH = re.compile(r"(?<=: )#\w+(?= *[,}\]])")
_TIGHT_DASH = re.compile(r"^( *)-(?=[^\W\d][\w-]*:|\{)")
_NO_COLON = re.compile(r"^ *(?:- +)*([^\W\d][\w-]*)(?: *[=;：]| [^:]*$|$)")
_SIGN_AS_KEY = re.compile(r"""^ *([>|*&!%@`,'"\[\]{}]):(?= |$)""")
_ROWS = re.compile(r"rows: *\|(?= *(#|$))")
_KEY_AND_VALUE = re.compile(r"^ *(?:- +)*[\w-]+: +(?=[^\s#])")


def parse(source: Source) -> tuple[Node | None, Source, list[Fault]]:
    """The tree, the text that it came from, and the slips that were read past to reach it."""
    faults: list[Fault] = []
    while True:
        try:
            return compose(source), source, faults
        except ContentError as error:
            raise ContentError([*faults, *error.faults]) from None
        except yaml.MarkedYAMLError as error:
            fault, mended = _explained(source, error)
            faults.append(fault)
            lines = list(source.lines)
            if mended is None or len(faults) >= _MOST_FAULTS or len(lines) > _MOST_LINES_TO_RETRY:
                raise ContentError(faults) from None
            lines[fault.place.line - 1] = mended
            source = replace(source, lines=tuple(lines))


def missing_space(key: str) -> str:
    return f"a space is missing after the colon; write {key}: and then a space"


def _explained(source: Source, error: yaml.MarkedYAMLError) -> tuple[Fault, str | None]:
    """The fault, and its line as it was surely meant, if that is known."""
    mark = error.problem_mark
    assert mark is not None
    start = error.context_mark or mark
    said = f"{error.context} {error.problem}"
    if "depth" in said:
        return Fault(source.place(mark.line, mark.column), TOO_DEEP), None
    for number in (start.line, mark.line):
        if sign := _SIGN_AS_KEY.match(text := source.place(number, 0).text):
            quoted = "'\"'" if sign[1] == '"' else f'"{sign[1]}"'
            message = f"{sign[1]} has a meaning here, so write it in quotes: {quoted}"
            mended = text.replace(sign[1], quoted, 1)
            return Fault(source.place(number, sign.start(1)), message), mended
    if "invalid Unicode" in said:
        message = "this \\u code is not a whole character; type the character itself"
        return Fault(source.place(mark.line, mark.column), message), None
    if "escape" in said or "hexdecimal" in said:
        message = "\\ has a meaning inside double quotes; use / or single quotes"
        return Fault(source.place(mark.line, mark.column), message), None
    if "quoted scalar" in said:
        return Fault(source.place(start.line, start.column), "this quote is never closed"), None
    if "flow" in said:
        first = min(_line_above(source, start.line), default=0)  # the parser may notice it late
        for number in range(first, min(mark.line + 1, len(source.lines))):
            if bare := _BARE_HASH.search(text := source.lines[number]):
                mended = f'{text[: bare.start()]}"{bare[0]}"{text[bare.end() :]}'
                return Fault(source.place(number, bare.start()), HASH_IS_A_COMMENT), mended
        closer = "}" if "mapping" in said else "]"
        message = f"a comma or the closing {closer} is missing; put text with , or : in quotes"
        return Fault(source.place(start.line, start.column), message), None
    line = min(start.line if "simple key" in said else mark.line, len(source.lines) - 1)
    if board := _board_that_begins_with_a_blank(source, line):
        return board
    for number in (line, *_line_above(source, line)):
        if slip := _slip(source, number):
            return slip
    return _bad_line(source, line, mark.column, said)


def _board_that_begins_with_a_blank(source: Source, line: int) -> tuple[Fault, str] | None:
    """YAML takes the first row's blanks for indentation, unless it is told how much that is."""

    def indent(text: str) -> int:
        return len(text) - len(text.lstrip())

    above = range(line - 1, max(line - MAX_BOARD_SIDE - 2, -1), -1)
    start = next(
        (it for it in above if source.lines[it].strip() and indent(source.lines[it]) == 0), None
    )
    if start is None or not (key := _ROWS.match(source.lines[start])):
        return None
    rows = list(takewhile(lambda it: indent(it) or not it, source.lines[start + 1 :]))
    least = min((indent(row) for row in rows if row.strip()), default=0)
    if line > start + len(rows) or not 0 < least < min(indent(rows[0]), 10):
        return None
    message = f"the first row is indented further; if it begins with a gap, write rows: |{least}"
    return Fault(source.place(start, key.end() - 1), message), f"{key[0]}{least}"


def _line_above(source: Source, line: int) -> list[int]:
    for number in range(line - 1, -1, -1):
        if source.lines[number].lstrip()[:1] not in ("", "#"):
            return [number]
    return []


def _slip(source: Source, number: int) -> tuple[Fault, str | None] | None:
    text = source.lines[number]
    if found := _TIGHT_COLON.match(text):
        message = missing_space(found[1])
    elif found := _TIGHT_DASH.match(text):
        message = "a space is missing after the dash"
    else:
        return None
    mended = f"{found[0]} {text[found.end() :]}"
    return Fault(source.place(number, found.end() - 1), message), mended


def _bad_line(source: Source, number: int, column: int, said: str) -> tuple[Fault, str | None]:
    text = source.lines[number].rstrip()
    indent = len(text) - len(text.lstrip())
    for above in _line_above(source, number):
        if opened := re.search(r""": +("[^"]*|'[^']*)$""", source.lines[above][:2000]):
            return Fault(source.place(above, opened.start(1)), "this quote is never closed"), None
    key = _KEY_AND_VALUE.match(text)
    if key and column >= key.end():
        value = text[key.end() :]
        sign = "a colon" if ":" in value and value[0].isalnum() else value[0]
        quoted = "'" + value.replace("'", "''") + "'"
        message = f"{sign} has a meaning here, so put the whole value in quotes"
        fault = Fault(source.place(number, column), message)
        return fault, None if value[0] in "[{|>" else key[0] + quoted
    suspects = [number] if "simple key" in said else _line_above(source, number)
    for suspect in suspects:
        if ("simple key" in said or "mapping values" in said) and (
            bare := _NO_COLON.match(source.lines[suspect].rstrip())
        ):
            message = f"a colon is missing after {bare[1]}, or the line is indented wrongly"
            return Fault(source.place(suspect, bare.start(1)), message), None
    message = "this line does not fit those above it; line it up with its neighbours"
    return Fault(source.place(number, indent), message), None
