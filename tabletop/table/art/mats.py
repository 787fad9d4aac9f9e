"""Places on paper: a sheet of pits for pieces, and mats that name piles of cards."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil

from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_W, Piece
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text, through
from tabletop.core.wording import capitalised, say
from tabletop.language.tree import Script
from tabletop.model.inventory import BOX, HAND, NONE, SPACE, TRAY, Family
from tabletop.model.parts import Parts
from tabletop.table.art.figures import seal
from tabletop.table.art.game_art import GameArt

_PIT, _LABEL, _RIM = 30, 7, 8  # millimetres
_MOST_PITS = 8  # in a row
_MOST_TABS = 2  # more would be wider than a page, and so take a page of their own


def _holds_pieces(script: Script, family: Family) -> bool:
    if family.entry is None:
        return False
    has_cards = any(kind.form == "card" for kind in script.inventory.kinds)
    looped = {
        part.value for it in script.loops.values() for part in it.parts() if part.op == "family"
    }
    return (
        not has_cards or bool(family.starts_with) or family.entry.look == "pit" or family in looped
    )


def _name(parts: Parts, place: int) -> str:
    family, _, order = parts.places[place]
    name = capitalised(family.term.one if family.count > 1 else family.name)
    return say("{name} {n}", name=name, n=order + 1) if family.count > 1 else name


def pit_sheet(
    script: Script, parts: Parts, art: GameArt, among: Iterable[Family]
) -> tuple[Picture, dict[int, Box]] | None:
    """With each place's box. Two seats face each other, and each has its store to its right."""
    families = {it for it in among if _holds_pieces(script, it)}
    rows: dict[int, list[int]] = {}
    for place, (family, owner, _) in enumerate(parts.places):
        if family in families:
            rows.setdefault(owner, []).append(place)
    if not rows:
        return None
    step = _PIT + _LABEL
    boxes: dict[int, Box] = {}
    stores = [it for it in rows.get(0, ()) if parts.places[it].family.count == 1]
    if set(rows) == {0, 1} and len(stores) == 1 and len(rows[0]) > 1:
        for seat, places in rows.items():
            pits = [it for it in places if parts.places[it].family.count > 1]
            for at, place in enumerate(pits[::-1] if seat else pits, 1):
                boxes[place] = Box(at * _PIT, 0 if seat else step, _PIT, _PIT)
            (store,) = set(places) - set(pits)
            boxes[store] = Box(0 if seat else len(places) * _PIT, 0, _PIT, step + _PIT)
    else:
        top = 0
        for places in reversed(rows.values()):
            for at, place in enumerate(places):
                row, column = divmod(at, _MOST_PITS)
                boxes[place] = Box(column * _PIT, top + row * step, _PIT, _PIT)
            top += ceil(len(places) / _MOST_PITS) * step
    boxes = {place: box.moved(_RIM, _RIM) for place, box in boxes.items()}
    w = max(box.right for box in boxes.values()) + _RIM
    h = max(box.bottom for box in boxes.values()) + _LABEL + _RIM
    shapes: list[Shape] = list(art.tray(w, h).shapes)
    for place, box in boxes.items():
        owner, label = parts.place_owners[place], Box(box.x + 3, box.bottom, box.w - 6, 5.5)
        shapes.append(art.pit(box.w, box.h, owner).placed(box))
        if owner != NONE:
            shapes.append(seal(art.colours, owner).placed(label.moved(3, 0).cut_left(5.5)[0]))
            label = label.cut_left(6)[1]
        shapes.append(Text(_name(parts, place), label, 3.8, art.colours.line, "title", min_size=2))
    return Picture.of(w, h, *shapes), boxes


def card_mats(
    script: Script, parts: Parts, art: GameArt, among: Collection[Family]
) -> Iterator[Piece]:
    """Strips with a tab for each place, under which its cards lie."""
    named: dict[int, list[str]] = {}
    for number, (family, owner, _) in enumerate(parts.places):
        is_laid = family.name not in (SPACE, HAND, TRAY, BOX) and family.in_play and family in among
        if is_laid and family.name in script.in_use and not _holds_pieces(script, family):
            named.setdefault(owner, []).append(_name(parts, number))
    for owner, names in named.items():
        for start in range(0, len(names), _MOST_TABS):
            title = "Table mat" if owner == NONE else "Player mat"
            yield Piece(title, 1, _mat(art, names[start : start + _MOST_TABS], owner))


def _mat(art: GameArt, names: Sequence[str], owner: int) -> Picture:
    colour = art.colours.cloth if owner == NONE else art.colours.seats[owner]
    whole, ink = Box(0, 0, len(names) * (CARD_W + 1), 20), ink_on(colour)
    shapes: list[Shape] = [Rect(whole, colour, radius=4)]
    for name, tab in zip(names, whole.columns(len(names)), strict=True):
        x = tab.centre[0]
        shapes += [
            Rect(tab.inset(1.5), None, ink, 0.4, 3),
            Text(name, Box(tab.x + 13, 2.5, tab.w - 26, 11), 6, ink, "title", min_size=2.5),
            Path(through([(x - 3, 14), (x + 3, 14), (x, 17)], closed=True), ink),
        ]
        if owner != NONE:
            shapes.append(seal(art.colours, owner).placed(Box(tab.x + 3.5, 5.5, 9, 9)))
    return Picture.of(whole.w, whole.h, *shapes)
