"""The pictures of what a designer adds, in a host's colours and with its emblems."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat, all_seats
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Group, Picture, Shape, Text, disc
from tabletop.core.table import SeatStyle, Tip
from tabletop.language.hosting.rules import HostRules
from tabletop.table.art.figures import SQUARE
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.mixing import back_groups
from tabletop.table.art.palette import colours_of
from tabletop.table.hosting.own_table import AnyOwnTable

_CARD = Box(0, 0, CARD_W, CARD_H)


class HostArt(GameArt):
    def __init__(self, rules: HostRules[Any, Any], own: AnyOwnTable, folder: ArtFolder) -> None:
        styles, palette = [own.seat_style(it) for it in all_seats(rules.setup.seats)], own.palette
        colours = replace(
            colours_of(rules.script.game.title, rules.script.game.look),
            cloth=palette.panel,
            panel=palette.panel,
            accent=palette.accent,
            seats=tuple(it.colour for it in styles),
            emblems=tuple(map(_sealed, styles)),
        )
        super().__init__(rules.script, folder, rules.texts, colours)
        self.palette, self._own = palette, own
        is_own, parts = rules.bridge.ownership.things, rules.parts
        own_places = compress(parts.places, rules.bridge.ownership.places)
        self.cards.groups = back_groups(rules.script, {it.family.name for it in own_places})
        self._own_cards = {parts.kind_of[it]: Card(it) for it in range(parts.cards) if is_own[it]}

    def seat(self, seat: int) -> SeatStyle:
        return self._own.seat_style(Seat(seat))

    def own_tip(self, kind: int) -> Tip | None:
        return self._own.card_tip(self._own_cards[kind]) if kind in self._own_cards else None

    def _face(self, kind: int, least: float) -> Picture:
        """The game's own, as long as that can be read."""
        if not (tip := self.own_tip(kind)):
            return super()._face(kind, least)
        for face in filter(None, (tip.picture, self._own.hand_card(self._own_cards[kind]))):
            placed = face.placed(_CARD)
            if all(size >= least * 0.97 for size in _type_sizes([placed], 1)):
                return Picture.of(CARD_W, CARD_H, placed)
        return self.cards.stand_in(kind, tip.title, tip.text, least)


def _sealed(style: SeatStyle) -> Picture:
    """To be seen on a ground of the seat's own colour."""
    plate = disc(SQUARE.centre, 46, WHITE, style.colour, 7)
    return Picture.of(100, 100, plate, style.emblem.placed(SQUARE.inset(13)))


def _type_sizes(shapes: Iterable[Shape], scale: float) -> Iterator[float]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _type_sizes(shape.shapes, scale * shape.scale)
        elif isinstance(shape, Text) and shape.text:
            yield (shape.min_size or shape.size) * scale
