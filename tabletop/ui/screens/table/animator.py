"""Moves things by comparing one layout with the next."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tabletop.core.geometry import Box, Point
from tabletop.core.table import Cue, Item, Layout

_SETTLE = Cue(seconds=0.16)
_FLIGHT = 30  # a thing that travels further than this passes over the others


class Pose(NamedTuple):
    item: Item
    box: Box
    opacity: float = 1
    turn: float = 0  # on top of the item's own angle
    flying: bool = False


class Animator:
    def __init__(self, layout: Layout, announce: Callable[[Cue], None]) -> None:
        self.layout = layout
        self.pause: Cue | None = None  # nothing more is told until `resume`
        self._paused_layout: Callable[[], Layout] = lambda: layout
        self._announce = announce
        self._queue: deque[tuple[Callable[[], Layout], Cue]] = deque()
        self._before: dict[str, Item] = {}
        self._dropped: dict[str, Box] = {}
        self._cue = _SETTLE
        self._done = 1.0
        self._still: dict[str, Pose] = {}  # most items take no part in a motion
        self._at_rest: tuple[Layout | None, list[Pose]] = None, []

    @property
    def moving(self) -> bool:
        return self._done < 1 or (bool(self._queue) and not self.pause)

    @property
    def progress(self) -> float:
        """Of the present motion: 1 at rest."""
        return self._done

    @property
    def telling(self) -> bool:
        """The table is behind the game: it still shows what a move did."""
        return bool(self._queue or self.pause) or (self._done < 1 and self._cue is not _SETTLE)

    @property
    def untold_lines(self) -> int:
        return sum(bool(cue.log) for _, cue in self._queue)

    def tell(self, layout: Callable[[], Layout], cue: Cue) -> None:
        self._queue.append((layout, cue))

    def settle(self, layout: Callable[[], Layout]) -> None:
        """In a pause, the table stays at the moment that is being explained."""
        self._begin(self._paused_layout() if self.pause else layout(), _SETTLE)

    def resume(self) -> None:
        self.pause = None

    def abandon(self) -> None:
        """What was to be told is no longer true."""
        self._queue.clear()
        self.pause = None
        self.finish()

    def cut_to(self, layout: Layout) -> None:
        """With no motion. What is still to be told goes on from there."""
        self.layout, self._done = layout, 1

    def drop(self, key: str, box: Box) -> None:
        """The next motion of this item starts where the pointer left it."""
        self._dropped[key] = box

    def finish(self) -> None:
        """Skips to the end, or to the next pause."""
        skipped: list[tuple[Callable[[], Layout], Cue]] = []
        while self._queue and not self.pause:
            skipped.append(self._queue.popleft())
            if skipped[-1][1].pause:
                self._paused_layout, self.pause = skipped[-1]
        if skipped:
            self.layout = skipped[-1][0]()
            cues = [cue for _, cue in reversed(skipped)]
            banner = next((cue.banner for cue in cues if cue.banner), "")
            sound = next((cue.sound for cue in cues if cue.sound), None)
            self._announce(Cue(banner="" if self.pause else banner, sound=sound))
        self._done = 1
        self._dropped.clear()

    def advance(self, seconds: float, slowness: float) -> None:
        if not slowness:
            self.finish()
            return
        if self._done < 1:
            self._done = min(1, self._done + seconds / max(self._cue.seconds * slowness, 1e-3))
        jumps: list[str] = []
        while self._queue and not self.pause and (self._done == 1 or self._cue is _SETTLE):
            layout, cue = self._queue.popleft()
            jumps += cue.jumps
            if cue.seconds or cue.pause or not self._queue:
                self._begin(layout(), replace(cue, jumps=jumps))
            if cue.pause:
                self.pause, self._paused_layout = cue, layout
            self._announce(cue)

    def _begin(self, layout: Layout, cue: Cue) -> None:
        self._before = {item.key: item for item in self.layout.items}
        under_way = self.poses() if self._done < 1 else ()
        places = {pose.item.key: pose.box for pose in under_way if pose.box != pose.item.box}
        # A card that was dropped from a hand is not in the layout that has covered the hand.
        known = {it.key: it for it in layout.items if it.key in self._dropped} | self._before
        for key, box in (places | self._dropped).items():
            if key in known and key not in cue.routes:
                self._before[key] = replace(known[key], box=box)
        self._dropped.clear()
        self.layout, self._cue, self._done = layout, cue, 0
        stirred = {*cue.shakes, *cue.spins, *cue.jumps, *cue.routes}
        self._still = {
            item.key: Pose(item, item.box)
            for item in layout.items
            if (old := self._before.get(item.key))
            and (old.box, old.angle) == (item.box, item.angle)
            and item.key not in stirred
        }

    def poses(self) -> Sequence[Pose]:
        """Back to front."""
        if self._done == 1:
            return self._resting()
        now = {item.key: item for item in self.layout.items}
        known = self._before | now
        poses: list[Pose] = []
        for item in self.layout.items:
            still = self._still.get(item.key)
            poses += (still,) if still else self._staying(item, known)
        poses += [
            self._leaving(item, known) for key, item in self._before.items() if key not in now
        ]
        return sorted(poses, key=lambda pose: pose.flying)

    def _resting(self) -> Sequence[Pose]:
        """Kept, since a drag asks again at each target that it crosses."""
        items = self.layout.items
        if self._dropped:
            return [Pose(item, self._dropped.get(item.key, item.box)) for item in items]
        if self._at_rest[0] is not self.layout:
            self._at_rest = self.layout, [Pose(item, item.box) for item in items]
        return self._at_rest[1]

    def _meant(self, key: str | None) -> str:
        return self._cue.aliases.get(key or "", key or "")

    def _staying(self, item: Item, known: dict[str, Item]) -> list[Pose]:
        cue, done, eased = self._cue, self._done, _ease(self._done)
        old = self._before.get(item.key)
        box, turn = item.box, 0.0
        if item.key in cue.shakes:
            box = box.moved(math.sin(done * 6 * math.pi) * 6 * (1 - done), 0)
        if item.key in cue.spins:
            turn, box = -540 * (1 - done) ** 2, box.scaled(1 + 0.25 * math.sin(done * math.pi))
        if old is None:
            if source := known.get(self._meant(item.origin)):
                start = (
                    source.box.fit(box.w, box.h)
                    if source.box.h < box.h
                    else Box.around(source.box.centre, box.w, box.h)
                )
                return [Pose(item, _between(start, box, eased), min(1, done * 5), turn, True)]
            return [Pose(item, box, eased, turn)]
        if item.key in cue.jumps:
            return [Pose(old, old.box, 1 - eased), Pose(item, box, eased)]
        if route := cue.routes.get(item.key):
            stops = [old.box.centre, *(known[key].box.centre for key in route if key in known)]
            return [
                Pose(
                    item, Box.around(_along([*stops, box.centre], done), box.w, box.h), flying=True
                )
            ]
        turn += ((old.angle - item.angle + 180) % 360 - 180) * (1 - eased)
        loose = item.shadow or item.draggable or old.draggable
        flying = loose and math.dist(old.box.centre, item.box.centre) > _FLIGHT
        return [
            Pose(
                item, _between(old.box, box, eased) if old.box != item.box else box, 1, turn, flying
            )
        ]

    def _leaving(self, item: Item, known: dict[str, Item]) -> Pose:
        eased = _ease(self._done)
        if target := known.get(self._meant(item.exit)):
            end = Box.around(target.box.centre, item.box.w, item.box.h).scaled(0.6)
            return Pose(item, _between(item.box, end, eased), min(1, (1 - self._done) * 4), 0, True)
        return Pose(item, item.box, 1 - eased)


def _ease(done: float) -> float:
    return done * done * (3 - 2 * done)


def _between(start: Box, end: Box, share: float) -> Box:
    return Box(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))


def _along(stops: Sequence[Point], share: float) -> Point:
    left = share * sum(map(math.dist, stops, stops[1:]))
    for (x, y), end in pairwise(stops):
        length = math.dist((x, y), end)
        if left < length:
            return x + (end[0] - x) * left / length, y + (end[1] - y) * left / length
        left -= length
    return stops[-1]
