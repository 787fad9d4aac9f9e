"""Cards, a board and a printed kit for a game that brings only its colours and its pawns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, Colour, darker, lighter
from tabletop.core.components.deck import Deck
from tabletop.core.components.grid import Grid
from tabletop.core.effects.sentences import text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.ids import Kind
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece, SpaceFace
from tabletop.core.memo import Cache
from tabletop.core.schema import SpaceEntry
from tabletop.core.shapes import Picture, Rect, Shape
from tabletop.core.table import Palette, SeatStyle, Tip
from tabletop.core.tablekit.board import BoardPlan, space_face, space_tip
from tabletop.core.tablekit.card_frame import CardFrame, card_back, effect_rows

RIM = 0.15  # spaces
_PRINTED_SPACE = 24  # millimetres
_PRINTED = CardFrame()
_SMALL = CardFrame(Box(3, 2, 57, 22), Box(3.5, 25, 56, 59.5), None, title_size=(10.4, 9.2))


@dataclass(frozen=True)
class Look:
    palette: Palette
    cloth: Colour
    board: Colour
    card: Colour
    seats: Sequence[SeatStyle]  # each emblem is the seat's pawn too
    tile: Callable[[str, Box], Iterable[Shape]]  # a built-in space, by its character


class DefaultArt:
    def __init__(
        self,
        look: Look,
        vocabulary: Vocabulary,
        deck: Deck[Any],
        grid: Grid,
        spaces: Mapping[str, SpaceEntry],
        folder: ArtFolder,
    ) -> None:
        self.look, self.deck, self.grid = look, deck, grid
        self._vocabulary, self._spaces, self._folder = vocabulary, spaces, folder
        self.back = card_back(darker(look.card, 0.45), "effects/spark")
        self.cache = Cache()

    def meaning(self, kind: Kind) -> str:
        return text_of(self._vocabulary, self.deck.entries[kind].effects, self.deck.list_of[kind])

    def face(self, kind: Kind, small: bool = False) -> Picture:
        """A small one has no sentences, and larger words."""
        entry, frame = self.deck.entries[kind], _SMALL if small else _PRINTED
        text = "" if small else self.meaning(kind)
        window = frame.places(text)[0]
        shapes: list[Shape] = [Rect(window, lighter(self.look.card, 0.8), radius=3)]
        if image := self._folder.image(entry.art, window.cut_top(window.h * 0.6)[0].inset(1)):
            shapes.append(image)
            window = window.cut_top(window.h * 0.6)[1]
        holder, ink = self.deck.list_of[kind], darker(self.look.card, 0.8)
        size = 9.2 if small else 5
        shapes += effect_rows(self._vocabulary, entry.effects, holder, window.inset(2), ink, size)
        return frame.face(self.look.card, entry.name, shapes, text)

    def card_tip(self, kind: Kind) -> Tip:
        return Tip(self.deck.entries[kind].name, self.meaning(kind), self.face(kind, small=True))

    def space_tip(self, mark: str) -> Tip | None:
        space = self._spaces.get(mark)
        return space_tip(self._vocabulary, space, self._folder) if space else None

    def board(self, cell: float) -> Picture:
        w, h = ((side + 2 * RIM) * cell for side in (self.grid.width, self.grid.height))
        plan = BoardPlan(self.grid, Box(0, 0, w, h), RIM)
        shapes: list[Shape] = [Rect(plan.box, self.look.board, radius=cell * 0.25)]
        for space, mark in zip(self.grid.spaces, self.grid.marks, strict=True):
            box, own = plan.space_box(space, 0.92), self._spaces.get(mark)
            if own:
                shapes += space_face(self._vocabulary, own, box, self._folder)
            else:
                shapes += self.look.tile(mark, box)
        return Picture.of(w, h, *shapes)

    def kit(self, pieces: Iterable[Piece] = (), bring: Sequence[str] = ()) -> Kit:
        """The pawns are added to `pieces`."""
        cards = [
            CardFace(it.name, it.count, "Deck", self.face(kind), self.back, self.meaning(kind))
            for kind, it in zip(self.deck.kinds, self.deck.entries, strict=True)
        ]
        picture = self.board(_PRINTED_SPACE)
        plan = BoardPlan(self.grid, Box(0, 0, picture.w, picture.h), RIM)
        spaces = {self.grid.places[space]: plan.space_box(space) for space in self.grid.spaces}
        tips = filter(None, map(self.space_tip, self._spaces))
        key = [SpaceFace(tip.title, tip.picture, tip.text) for tip in tips if tip.picture]
        pawns = [Piece(seat.role, 1, token(seat.emblem)) for seat in self.look.seats]
        return Kit(cards, BoardArt(picture, spaces, key), [*pawns, *pieces], bring)


def token(face: Picture) -> Picture:
    whole = Box(0, 0, 18, 18)
    return Picture.of(whole.w, whole.h, Rect(whole, WHITE, radius=9), face.placed(whole.inset(1)))
