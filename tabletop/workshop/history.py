"""Undo and redo of what the app writes into a version. What a text editor wrote meanwhile stays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from tabletop.content.folders import YAML_SUFFIXES
from tabletop.core.errors import TabletopError
from tabletop.core.wording import say
from tabletop.workshop.writing import Rewrite, bytes_in, carry_out

MOST_STEPS = 500

_Hunk = tuple[int, int, list[bytes]]  # these lines take the place of those from start to end


@dataclass(frozen=True)
class _Step:
    rewrites: tuple[Rewrite, ...]
    run: object = None


class History:
    def __init__(self) -> None:
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def do(self, rewrites: Sequence[Rewrite], run: object = None) -> None:
        """Writes them as one step. Steps in a row with one `run`, such as typing, undo together."""
        rewrites = [each for each in rewrites if each.before != each.after]
        if not rewrites:
            return
        carry_out(rewrites)
        self._note(rewrites, run)

    def do_with_picture(
        self, picture: Sequence[Rewrite], plan: Callable[[], Sequence[Rewrite]]
    ) -> None:
        """As one step. The loader must find a picture, to plan the line that names it."""
        carry_out(picture)
        try:
            carry_out(rewrites := plan())
        except BaseException:
            carry_out([each.undone() for each in picture])
            raise
        if picture or rewrites:
            self._note([*picture, *rewrites], None)

    def _note(self, rewrites: Sequence[Rewrite], run: object) -> None:
        last = self._done[-1] if self._done and not self._undone else None
        if last and run is not None and last.run == run:
            earlier = {each.file: each for each in last.rewrites}
            if all(earlier[it.file].after == it.before for it in rewrites if it.file in earlier):
                self._done.pop()
                for each in rewrites:
                    earlier[each.file] = replace(earlier.get(each.file, each), after=each.after)
                rewrites = list(earlier.values())
        self._done = [*self._done[1 - MOST_STEPS :], _Step(tuple(rewrites), run)]
        self._undone = []

    def undo(self) -> None:
        _reverse(self._done, self._undone)

    def redo(self) -> None:
        _reverse(self._undone, self._done)


def _reverse(source: list[_Step], target: list[_Step]) -> None:
    if not source:
        return
    rewrites = []
    for rewrite in source[-1].rewrites:
        rebased = _rebased(rewrite.undone())
        if rebased is None:
            source.pop()  # so that the steps before it stay in reach
            message = (
                "The same lines of {file} have since been changed in another program, "
                "so they stay as they are."
            )
            raise TabletopError(say(message, file=rewrite.file.name))
        rewrites.append(rebased)
    carry_out(rewrites)
    source.pop()
    target.append(_Step(tuple(rewrites)))


def _rebased(rewrite: Rewrite) -> Rewrite | None:
    """The same change, to the file as it is now. None if someone else has changed those lines."""
    now = bytes_in(rewrite.file)
    if now in (rewrite.before, rewrite.after):
        return Rewrite(rewrite.file, now, rewrite.after)
    is_text = rewrite.file.name.lower().endswith(YAML_SUFFIXES)
    if not is_text or now is None or rewrite.before is None or rewrite.after is None:
        return None
    lines = rewrite.before.splitlines(keepends=True)
    ours, theirs = _hunks(lines, rewrite.after), _hunks(lines, now)
    if any(_collide(mine, other) for mine in ours for other in theirs):
        return None
    for start, end, new in sorted([*ours, *theirs], reverse=True):
        lines[start:end] = new
    return Rewrite(rewrite.file, now, b"".join(lines))


def _hunks(lines: list[bytes], data: bytes) -> list[_Hunk]:
    new = data.splitlines(keepends=True)
    return [
        (start, end, new[first:last])
        for change, start, end, first, last in SequenceMatcher(
            None, lines, new, False
        ).get_opcodes()
        if change != "equal"
    ]


def _collide(one: _Hunk, other: _Hunk) -> bool:
    return one[:2] == other[:2] or (one[0] < other[1] and other[0] < one[1])
