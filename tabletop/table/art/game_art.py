"""All the pictures of one game, for the table and for the kit.

A `width` is how wide the picture will lie on the table, in units. Its text is then at least
`MIN_TEXT`, or is left out. With no width, a picture is drawn in full, as for paper.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import ceil

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.memo import Cache
from tabletop.core.shapes import Path, Picture, disc
from tabletop.core.table import MIN_TEXT, Palette, SeatStyle, Tip
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import Script
from tabletop.model.inventory import FACE, NONE, Scale, Sort
from tabletop.model.parts import Parts
from tabletop.table.art import furniture
from tabletop.table.art.board import BoardPainter
from tabletop.table.art.cards import Cards
from tabletop.table.art.dice import die
from tabletop.table.art.figures import EMBLEMS, SQUARE, seal, star
from tabletop.table.art.icons import icon_for
from tabletop.table.art.palette import Colours, colours_of
from tabletop.table.art.pieces import Badge, Pieces, worn
from tabletop.table.art.plan import CELL, BoardPlan
from tabletop.table.art.slips import slip
from tabletop.table.art.values import signs_of

Counts = Mapping[str, int]  # a thing's counters and marks, by name


def _least(own_width: float, width: float | None) -> float:
    """The smallest type in a picture's own lengths. In steps, so that near sizes share one."""
    return ceil(MIN_TEXT * own_width / max(width, 1) * 4) / 4 if width else 0


class GameArt:
    def __init__(
        self,
        script: Script,
        folder: ArtFolder,
        texts: Texts | None = None,
        colours: Colours | None = None,
    ) -> None:
        """A host gives its own words and colours."""
        self._inventory, self._folder, self._cache = script.inventory, folder, Cache(4096)
        self._script, look = script, script.game.look
        self.texts = texts or Texts(script)
        self.colours = colours = colours or colours_of(script.game.title, look)
        self.palette = Palette(colours.panel, colours.panel_ink, colours.accent)
        self.icon_of_game = icon_for(script.game.title, look.icon)
        self._signs = {name: signs_of(it, colours) for name, it in self._inventory.scales.items()}
        self.cards = Cards(script, colours, self._signs, folder, self.texts)
        self.pieces = Pieces(self._inventory, colours, folder)

    def cloth(self, w: float, h: float) -> Picture:
        """Text on it takes `colours.cloth_ink`."""
        return self._cache(furniture.cloth, self.colours, w, h)

    def seat(self, seat: int) -> SeatStyle:
        emblem = self._cache(seal, self.colours, seat)
        return SeatStyle(self.colours.seats[seat], emblem, list(EMBLEMS)[seat])

    def card(self, kind: int, width: float | None = None, counts: Counts | None = None) -> Picture:
        """63 by 88. In a fan, its left quarter tells which it is."""
        least = _least(CARD_W, width)
        face = self._cache(self._face, kind, least)
        if not (badges := self._badges(counts)):
            return face
        over = worn(self.colours, badges, Box(20, 16, 42, 42), least)
        return Picture.of(CARD_W, CARD_H, *face.shapes, *over)

    def slip(self, kind: int, w: float, h: float, counts: Counts | None = None) -> Picture:
        """A card in a wide box of this size."""
        return self._cache(self._slip, kind, w, h, self._badges(counts))

    def _slip(self, kind: int, w: float, h: float, badges: tuple[Badge, ...]) -> Picture:
        design = self.cards.design(kind, self.texts.thing(kind).worded())
        return slip(self.colours, design, w, h, badges)

    def _face(self, kind: int, least: float) -> Picture:
        return self.cards.face(kind, least)

    def own_tip(self, kind: int) -> Tip | None:
        """Of a card that a host draws and words itself."""
        return None

    def back(self, deck: str, for_paper: bool = False) -> Picture:
        """Decks that get mixed in play have one back."""
        return self._cache(self.cards.back, deck, self.icon_of_game, for_paper)

    def piece(
        self,
        kind: int,
        owner: int = NONE,
        width: float | None = None,
        counts: Counts | None = None,
        facing: int | None = None,
        copy: int = 0,
    ) -> Picture:
        """Square. `facing` is in degrees from up. Seeds differ in colour by `copy`."""
        details = self._badges(counts), facing, _least(100, width), copy % 8
        return self._cache(self.pieces.picture, kind, owner, *details)

    def worn(self, counts: Counts, width: float) -> Picture:
        """Square: only the counters and marks, to lie over a thing that others draw."""
        badges = worn(self.colours, self._badges(counts), SQUARE, _least(100, width))
        return Picture.of(100, 100, *badges)

    def is_seed(self, kind: int) -> bool:
        """Small, and heaped with its like."""
        return kind in self.pieces.styles and self.pieces.styles[kind].form == "seed"

    def die(self, kind: int, face: int, owner: int = NONE, width: float | None = None) -> Picture:
        """Square. `face` is the value of its counter `face`."""
        thing, scale = self._inventory.kinds[kind], self._inventory.scales[FACE]
        return self._cache(die, self.colours, thing, scale, face, owner, _least(100, width))

    @cached_property
    def _painter(self) -> BoardPainter:
        assert self._inventory.board is not None
        return BoardPainter(self._script, self._inventory.board, self.colours, self._folder)

    @property
    def plan(self) -> BoardPlan:
        """Of a game with a board: its shape, and each space's box."""
        return self._painter.plan

    def board(self, parts: Parts, ground: Sequence[int], width: float | None = None) -> Picture:
        """`ground` is each space's kind, as the state has it."""
        owners = tuple(parts.place_owners[: len(ground)])
        return self._cache(self._painter.picture, tuple(ground), owners, _least(self.plan.w, width))

    def space(self, kind: int, width: float | None = None) -> Picture:
        """One kind of space by itself, for a tip or a key."""
        return self._cache(self._painter.sample, kind, _least(CELL * 1.2, width))

    def slot(self, w: float, h: float, label: str = "") -> Picture:
        """A place on the cloth, for cards or anything else."""
        return self._cache(furniture.slot, self.colours, w, h, label)

    def tray(self, w: float, h: float) -> Picture:
        """The wooden board under pits and stores. Text on it takes `colours.line`."""
        return self._cache(furniture.tray, self.colours, w, h)

    def pit(self, w: float, h: float, owner: int = NONE) -> Picture:
        """A hollow in the tray; a long one is a store. `furniture.heap` lays seeds in it."""
        rim = None if owner == NONE else self.colours.seats[owner]
        return self._cache(furniture.pit, self.colours, w, h, rim)

    def icon(self, counter: str) -> Picture:
        """Square, and without text. For a counter or a mark, by its name."""
        return self._cache(self._icon, counter)

    def _icon(self, name: str) -> Picture:
        colours, counters = self.colours, self._inventory.counters
        entry = counters[name].entry if name in counters else None
        if icon := icon_for(name, entry and entry.icon):
            return Picture.of(100, 100, icon.drawn(colours, SQUARE, colours.named(name)))
        at = list(counters).index(name) if name in counters else 0
        rosette = Path(star(SQUARE.centre, 46, 4 + at % 5, 0.62), colours.hue(at), colours.line, 6)
        return Picture.of(100, 100, rosette, disc(SQUARE.centre, 12, colours.paper))

    def value(self, scale: Scale, value: int) -> Picture | None:
        """Square, and without text: the sign of a property's word, such as a suit."""
        if not (sign := self._cache(signs_of, scale, self.colours).get(value)):
            return None
        ground = disc(SQUARE.centre, 47, self.colours.paper, self.colours.line, 4)
        return Picture.of(100, 100, ground, sign.drawn(self.colours, SQUARE.inset(19)))

    def _badges(self, counts: Counts | None) -> tuple[Badge, ...]:
        """Those that are to be shown: no built-in counter, and no mark that is off."""
        badges = []
        for name, value in (counts or {}).items():
            counter = self._inventory.counters[name]
            if counter.entry and counter.entry.shown and counter.sort is Sort.NUMBER:
                text = counter.scale.word(value) if counter.scale else str(value)
                if value or not (counter.is_mark or counter.scale or not counter.start):
                    badges.append(Badge(self.icon(name), "" if counter.is_mark else text))
        return tuple(badges)
