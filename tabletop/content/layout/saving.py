"""From a changed text back to bytes. What stays keeps its own, as they were before tidying."""

import re
from bisect import bisect_right
from collections import Counter
from functools import cache
from itertools import accumulate, groupby

from tabletop.content.decoding import decoded
from tabletop.content.layout.drafts import NEW, Draft
from tabletop.content.layout.escaping import refuse_guesses, with_escapes
from tabletop.content.source import END_OF_FILE, LINE_BREAK, Source
from tabletop.content.tidying import indent_of, typed_columns


class Saved:
    """A file's bytes beside `text`: what the parser read in them, ending in a line break."""

    def __init__(self, source: Source, data: bytes, keeps_typing: bool = True) -> None:
        """Without `keeps_typing`, tabs, curly quotes and the like are written as they are read."""
        self._file, self._data = source.file, data
        whole, self._encoding, self._is_guess = decoded(source.file, data)
        typed = whole.rstrip(END_OF_FILE)
        self._last_marks = whole[len(typed) :]
        self._breaks = LINE_BREAK.findall(typed)
        self._usual_break = Counter(self._breaks or "\n").most_common(1)[0][0]
        self._typed = LINE_BREAK.split(typed) if keeps_typing else list(source.lines)
        self._read = source.lines
        self._lacks_last_break = bool(LINE_BREAK.split(typed)[-1])
        self._breaks.append(self._usual_break)
        self.text = "\n".join(source.lines) + "\n" * self._lacks_last_break or "\n"
        self._starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
        self._columns = cache(lambda line: typed_columns(self._typed[line], self._read[line]))

    def bytes_of(self, draft: Draft) -> bytes:
        refuse_guesses(self._file, self.text, draft)
        if self._is_guess:
            draft = with_escapes(self._file, self.text, draft)
        parts, at, indents = [], 0, self._indents()
        # A run is new text, or characters that stood side by side.
        for shift, run in groupby(
            None if origin == NEW else origin - index for index, origin in enumerate(draft.origins)
        ):
            end = at + sum(1 for _ in run)
            if shift is None:
                begins_line = at == 0 or draft.text[at - 1] == "\n"
                parts.append(self._new(draft.text[at:end], begins_line, indents))
            else:
                parts.append(self._as_typed(at + shift, end + shift))
            at = end
        text = "".join(parts)
        if self._lacks_last_break:
            text = re.sub(rf"(?:{LINE_BREAK.pattern})\Z", "", text)
        return self._encoded(text + self._last_marks)

    def _as_typed(self, start: int, end: int) -> str:
        parts = []
        line = bisect_right(self._starts, start) - 1
        while (top := self._starts[line]) < end:
            typed, read = self._typed[line], self._read[line]
            first, last = max(start - top, 0), min(end - top, len(read))
            if typed != read:
                first, last = first and self._columns(line)[first], self._columns(line)[last]
            parts += [typed[first:last], self._breaks[line] * (end > top + len(read))]
            line += 1
        return "".join(parts)

    def _indents(self) -> dict[int, str]:
        """How each depth is mostly typed, so that a new line lines up at any width of tab."""
        pairs = Counter(
            (len(indent_of(read)), re.sub("[^\t]", " ", typed_indent))
            for typed, read in zip(self._typed, self._read, strict=True)
            if read.strip() and ("\t" in (typed_indent := indent_of(typed)) or typed == read)
        )
        return {0: ""} | dict(pair for pair, _ in reversed(pairs.most_common()))

    def _new(self, text: str, begins_line: bool, indents: dict[int, str]) -> str:
        def indent(found: re.Match[str]) -> str:
            depth = max(depth for depth in indents if depth <= len(found[0]))
            return indents[depth] + found[0][depth:]

        text = re.sub(r"(?m)^ +" if begins_line else r"(?<=\n) +", indent, text)
        return text.replace("\n", self._usual_break)

    def _encoded(self, text: str) -> bytes:
        encoding, data = self._encoding, self._data
        mark = "\ufeff".encode("utf-8" if self._is_guess else encoding)
        mark *= data.startswith(mark)
        if not self._is_guess:
            return mark + text.encode(encoding)
        # Some code pages have two spellings for one letter.
        own = {line.decode(encoding): line for line in re.split(b"[\r\n]", data[len(mark) :])}
        lines = re.split("([\r\n])", text)
        return mark + b"".join(own.get(line) or line.encode(encoding) for line in lines)
