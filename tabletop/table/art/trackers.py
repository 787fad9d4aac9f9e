"""What stands on paper for counters, marks and unusual dice. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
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
from tabletop.table.art.game_art import GameArt

_CELL, _HEAD, _PAD = 14, 11, 3
_IN_A_ROW = 10
_LONGEST_TRACK = 31  # beyond this a number is kept digit by digit
_MOST_TOKENS = 30
_USUAL_DICE = (6, 8, 10, 12, 20, 100)

Cell = tuple[str, Picture | None]


def counter_pieces(script: Script, parts: Parts, art: GameArt) -> Iterator[Piece]:
    markers = dict.fromkeys([*range(parts.seats), NONE], 0)
    for counter in script.inventory.counters.values():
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
        cells, needed = _cells(script, counter, art)
        holders = {"player": range(parts.seats), "team": range(parts.sides)}
        for seat in holders.get(counter.scope, [NONE]):
            markers[seat] += needed
            title = say("{name}: mark each row, and add up", name=name) if needed > 1 else name
            yield Piece(f"{name} track", 1, _track(art, title, art.icon(counter.name), cells, seat))
    for seat, count in markers.items():
        if count:
            yield Piece("Marker", count, _marker(art, seat))


def _tokens(counter: Counter, parts: Parts) -> int:
    """One for each that can have the mark. A number is shown by that many tokens."""
    forms = [parts.kind(thing).form for thing in range(parts.things)]
    spaces = len(parts.members(SPACE))
    holders = {"table": 1, "player": parts.seats, "team": parts.sides, "space": spaces}
    count = holders.get(counter.entry.of, forms.count(counter.entry.of))
    count = len(parts.places) if counter.entry.of == "place" else count
    is_number = counter.sort is Sort.NUMBER and not counter.is_mark
    return min(_MOST_TOKENS, count * (max(counter.high or 0, counter.start, 3) if is_number else 1))


def _cells(script: Script, counter: Counter, art: GameArt) -> tuple[list[Cell], int]:
    """A track's cells, and how many markers it takes."""
    if scale := counter.scale:
        return [(scale.word(it), art.value(scale, it)) for it in scale.values], 1
    low, high = counter.low, counter.high
    if low is not None and high is not None and high - low < _LONGEST_TRACK:
        return [(say("{n}", n=it), None) for it in range(low, high + 1)], 1
    # Where nothing bounds it, it may pass the largest number that an ending names.
    named = [
        part.value if part.op == "number" else part.value[1]
        for ending in script.endings
        for part in ending.when.parts()
        if part.op in ("number", "rule")
    ]
    most = high if high is not None else 1.5 * max(10, abs(counter.start), *named)
    digits = len(str(int(max(abs(most), abs(low or 0)))))
    cells: list[Cell] = [(f"{it * 10**at:,}", None) for at in range(digits) for it in range(10)]
    if counter.start < 0 or (_falls(script, counter) if low is None else low < 0):
        return [*cells, ("below 0", None)], digits + 1
    return cells, digits


def _falls(script: Script, counter: Counter) -> bool:
    """Whether a step takes from it. A cost does not count, since that must be paid in full."""
    return any(
        part.op == "minus" or (part.op == "number" and part.value < 0)
        for step in script.steps()
        if step.do in ("add", "set") and step.value[0] is counter and "cost" not in step.path
        for part in step.parts["amount"].parts()
    )


def _track(art: GameArt, name: str, icon: Picture, cells: Sequence[Cell], seat: int) -> Picture:
    colours = art.colours
    colour = colours.accent if seat == NONE else colours.seats[seat]
    columns, rows = min(len(cells), _IN_A_ROW), ceil(len(cells) / _IN_A_ROW)
    whole = Box(0, 0, max(columns, 4) * _CELL + 2 * _PAD, _HEAD + rows * _CELL + _PAD)
    shapes: list[Shape] = [
        Rect(whole, colour, radius=4),
        icon.placed(Box(_PAD + 1, 1.5, 8, 8)),
        Text(name, Box(14, 1, whole.w - 28, 9), 5.5, ink_on(colour), "title", "left", min_size=2.5),
    ]
    if seat != NONE:
        shapes.append(art.seat(seat).emblem.placed(Box(whole.w - 12, 1.5, 8, 8)))
    grid = Box(_PAD, _HEAD, columns * _CELL, rows * _CELL).grid(columns, rows)
    for (word, picture), box in zip(cells, grid, strict=False):
        shapes.append(Rect(box.inset(0.5), colours.paper, radius=3))
        if picture:
            label, box = box.inset(0.7).cut_bottom(3.6)
            shapes += [picture.placed(box), Text(word, label, 2.8, colours.line, min_size=1.8)]
        else:
            shapes.append(Text(word, box.inset(1), 5.5, colours.line, "title", min_size=2))
    return Picture.of(whole.w, whole.h, *shapes)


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
    return Picture.of(10, 10, plain if seat == NONE else art.seat(seat).emblem.placed(plain.box))


def dice_needs(parts: Parts, art: GameArt) -> tuple[list[Piece], list[str]]:
    """A key for each die with faces of its own, and the dice to bring."""
    keys, bring, inventory = [], [], parts.inventory
    for number, kind in enumerate(inventory.kinds):
        if kind.form != "die" or not (count := parts.kind_of.count(number)):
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
            keys.append(Piece(f"{name} key", 1, _track(art, name, art.icon("dice"), cells, NONE)))
    return keys, bring
