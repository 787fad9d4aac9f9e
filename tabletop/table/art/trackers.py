"""What stands on paper for counters, marks and unusual dice. Lengths are in millimetres."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from tabletop.core.colour import Colour, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import Piece
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.wording import capitalised, say
from tabletop.language.tree import Script
from tabletop.model.inventory import FACE, NONE, SPACE, Counter, Sort
from tabletop.model.parts import Parts
from tabletop.table.art.dice import is_ordinary
from tabletop.table.art.figures import seal
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.reach import Reach

_CELL, _NAME_W, _PAD = 12, 42, 2
_IN_A_ROW = 10
_MOST_ROWS = 16  # of cells on one mat
_LONGEST_TRACK = 31  # beyond this a number is kept digit by digit
_HEADROOM = 2  # people go further than random moves do
_MOST_TOKENS = 30
_USUAL_DICE = (6, 8, 10, 12, 20, 100)

Cell = tuple[str, Picture | None]


@dataclass(frozen=True)
class _Track:
    name: str
    icon: Picture
    cells: Sequence[Cell]
    markers: int = 1
    note: str = ""
    falls: bool = False  # it has one more cell, for "below 0"

    @property
    def rows(self) -> int:
        return ceil(len(self.cells) / _IN_A_ROW)


def counter_pieces(
    script: Script,
    parts: Parts,
    art: GameArt,
    counters: Iterable[Counter],
    find_reach: Callable[[], Reach],
) -> Iterator[Piece]:
    tracks: dict[int, list[_Track]] = {seat: [] for seat in (*range(parts.seats), NONE)}
    reach = cache(find_reach)
    for counter in counters:
        # A hidden one that starts again is the rules' own note, which players keep in their heads.
        if not counter.entry or (not counter.entry.shown and counter.resets != "never"):
            continue
        name = capitalised(counter.name)
        if (
            counter.is_mark
            or counter.sort is not Sort.NUMBER
            or counter.scope in ("thing", "place")
        ):
            yield Piece(name, _tokens(counter, parts), _token(art, art.icon(counter.name), name))
            continue
        track = _closed(counter, art) or _open(script, counter, art, *reach()[counter.name])
        holders = {"player": range(parts.seats), "team": parts.captains}
        for seat in holders.get(counter.scope, [NONE]):
            tracks[seat].append(track)
    for seat, own in tracks.items():
        for some in _by_mat(own):
            name = "Tracks" if some[1:] else say("{name} track", name=some[0].name)
            yield Piece(name, 1, _mat(art, some, seat))
        if own:
            yield Piece("Marker", sum(it.markers + it.falls for it in own), _marker(art, seat))


def _by_mat(tracks: Sequence[_Track]) -> list[list[_Track]]:
    mats: list[list[_Track]] = []
    for track in tracks:
        if not mats or sum(it.rows for it in mats[-1]) + track.rows > _MOST_ROWS:
            mats.append([])
        mats[-1].append(track)
    return mats


def _tokens(counter: Counter, parts: Parts) -> int:
    """One for each that can have the mark. A number is shown by that many tokens."""
    forms = [parts.kind(thing).form for thing in range(parts.things)]
    spaces = len(parts.members(SPACE))
    holders = {"table": 1, "player": parts.seats, "team": parts.sides, "space": spaces}
    count = holders.get(counter.entry.of, forms.count(counter.entry.of))
    count = len(parts.places) if counter.entry.of == "place" else count
    is_number = counter.sort is Sort.NUMBER and not counter.is_mark
    return min(_MOST_TOKENS, count * (max(counter.high or 0, counter.start, 3) if is_number else 1))


def _numbers(values: Iterable[int]) -> list[Cell]:
    return [(f"{it:,}", None) for it in values]


def _closed(counter: Counter, art: GameArt) -> _Track | None:
    """With a cell for each value that it can have, if they are few."""
    name, icon, low, high = (
        capitalised(counter.name),
        art.icon(counter.name),
        counter.low,
        counter.high,
    )
    if scale := counter.scale:
        return _Track(name, icon, [(scale.word(it), art.value(scale, it)) for it in scale.values])
    if low is not None and high is not None and high - low < _LONGEST_TRACK:
        return _Track(name, icon, _numbers(range(low, high + 1)))
    return None


def _open(script: Script, counter: Counter, art: GameArt, lowest: int, highest: int) -> _Track:
    """Long enough for its bounds, or else for play and for the endings, and then it laps."""
    low, high = counter.low, counter.high
    falls = lowest < 0 or (_falls(script, counter) if low is None else low < 0)
    most = max(
        max(_HEADROOM * highest, *_goals(script, counter)) if high is None else high,
        -_HEADROOM * lowest if low is None else -low,
    )
    if most < 2 * _IN_A_ROW:
        markers, lap = 1, (max(most, 0) // _IN_A_ROW + 1) * _IN_A_ROW
        cells, notes = _numbers(range(lap)), []
    else:
        markers = len(str(most))
        lap, notes = 10**markers, ["Mark each row, and add up."]
        cells = _numbers(it * 10**at for at in range(markers) for it in range(10))
    if high is None:
        notes.append(say("At {lap:,}, go round again.", lap=lap))
    name, icon = capitalised(counter.name), art.icon(counter.name)
    return _Track(name, icon, cells, markers, " ".join(notes), falls)


def _goals(script: Script, counter: Counter) -> Iterator[int]:
    """0, and the numbers in each ending that speaks of the counter or of the score."""
    yield 0
    scored = script.score and any(it.value is counter for it in script.score.parts())
    for ending in script.endings:
        parts = list(ending.when.parts())
        if any(it.value is counter or (scored and it is script.score) for it in parts):
            yield from (it.value for it in parts if it.op == "number")
            yield from (it.value[1] for it in parts if it.op == "rule")


def _falls(script: Script, counter: Counter) -> bool:
    """Whether a step takes from it. A cost does not count, since that must be paid in full."""
    return any(
        part.op == "minus" or (part.op == "number" and part.value < 0)
        for step in script.steps()
        if step.do in ("add", "set") and step.value[0] is counter and "cost" not in step.path
        for part in step.parts["amount"].parts()
    )


def _mat(art: GameArt, tracks: Sequence[_Track], seat: int) -> Picture:
    """One under the other, each with its name at its left."""
    colours = art.colours
    colour = colours.accent if seat == NONE else colours.seats[seat]
    columns = max(min(len(it.cells), _IN_A_ROW) + it.falls for it in tracks)
    emblem_w, ink = 9 * (seat != NONE), ink_on(colour)
    w = emblem_w + _NAME_W + columns * _CELL + 2 * _PAD
    whole = Box(0, 0, w, sum(it.rows * _CELL + _PAD for it in tracks) + _PAD)
    shapes: list[Shape] = [Rect(whole, colour, radius=4)]
    if seat != NONE:
        shapes.append(seal(art.colours, seat).placed(Box(_PAD, _PAD + 2, 8, 8)))
    room = whole.inset(_PAD).cut_left(emblem_w)[1]
    for track in tracks:
        line, room = room.cut_top(track.rows * _CELL, _PAD)
        head, line = line.cut_left(_NAME_W - 1, 1)
        title, note = head.cut_top(8 if track.note else _CELL)
        icon, title = title.cut_left(7, 1)
        shapes += [
            track.icon.placed(icon),
            Text(track.name, title, 4.6, ink, "title", "left", min_size=2),
        ]
        if track.note:
            shapes.append(Text(track.note, note, 2.8, ink, "text", "left", "top", 2))
        grid = line._replace(w=_IN_A_ROW * _CELL).grid(_IN_A_ROW, track.rows)
        cells = list(zip(track.cells, grid, strict=False))
        if track.falls:
            cells.append((("below 0", None), grid[_IN_A_ROW - 1].moved(_CELL, 0)))
        shapes += (shape for cell, box in cells for shape in _cell(art, cell, box))
    return Picture.of(whole.w, whole.h, *shapes)


def _cell(art: GameArt, cell: Cell, box: Box) -> Iterator[Shape]:
    (word, picture), colours = cell, art.colours
    yield Rect(box.inset(0.5), colours.paper, radius=2.5)
    if picture:
        label, box = box.inset(0.7).cut_bottom(3.4)
        yield picture.placed(box)
        yield Text(word, label, 2.6, colours.line, min_size=1.6)
    else:
        yield Text(
            word, box.inset(1), 5 if len(word) < 6 else 3.2, colours.line, "title", min_size=2
        )


def _token(art: GameArt, icon: Picture, name: str) -> Picture:
    colours = art.colours
    return Picture.of(
        18,
        18,
        Rect(Box(0, 0, 18, 18), lighter(colours.accent, 0.7), radius=3),
        icon.placed(Box(3.5, 1, 11, 11)),
        Text(name, Box(0.5, 12, 17, 5.6), 3, colours.line, "bold", min_size=2),
    )


def _marker(art: GameArt, seat: int) -> Picture:
    colour: Colour = art.colours.accent
    plain = disc((5, 5), 4.6, colour, art.colours.line, 0.6)
    return Picture.of(10, 10, plain if seat == NONE else seal(art.colours, seat).placed(plain.box))


def dice_needs(parts: Parts, art: GameArt, things: Iterable[int]) -> tuple[list[Piece], list[str]]:
    """A key for each die with faces of its own, and the dice to bring."""
    keys, bring, inventory = [], [], parts.inventory
    for number, count in Tally(parts.kind_of[it] for it in things).items():
        if (kind := inventory.kinds[number]).form != "die":
            continue
        faces, scale = kind.faces, inventory.scales[FACE]
        sides = len(faces)
        if is_ordinary(kind, scale):
            bring.append(say("{n:a die|# dice} with {sides} sides", n=count, sides=sides))
            continue
        usual = next((it for it in _USUAL_DICE if it >= sides), sides)
        faces *= usual // sides if usual % sides == 0 else 1
        template = "{n:a die|# dice} with {sides} sides for the {name}"
        template += " (roll again over {most})" if len(faces) < usual else ""
        bring.append(say(template, n=count, sides=usual, name=kind.name, most=len(faces)))
        if faces != tuple(range(1, len(faces) + 1)) or any(it in scale.words for it in faces):
            cells: list[Cell] = [(str(at), art.die(number, it)) for at, it in enumerate(faces, 1)]
            name = capitalised(kind.name)
            key = _mat(art, [_Track(name, art.icon("dice"), cells)], NONE)
            keys.append(Piece(f"{name} key", 1, key))
    return keys, bring
