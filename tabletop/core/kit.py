"""The box of a game, in millimetres: what the gallery shows and the printer prints."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture

CARD_W = 63
CARD_H = 88


@dataclass(frozen=True)
class CardFace:
    name: str  # as in cards.yaml; people read `title`
    count: int
    deck: str
    front: Picture  # its first shape is its ground, whose colour fills the bleed
    back: Picture
    meaning: str
    stats: Mapping[str, int] = field(default_factory=dict)
    themed_name: str = field(default="", compare=False)
    pack: str = ""  # what a list of parts says in place of its name and those of its fellows
    sets: int = 1  # how many of its deck are printed, as when each player has one

    @property
    def title(self) -> str:
        return self.themed_name or self.name


@dataclass(frozen=True)
class SpaceFace:
    name: str
    picture: Picture
    meaning: str


@dataclass(frozen=True)
class BoardArt:
    picture: Picture  # spaces are large enough for the pieces
    spaces: Mapping[tuple[int, int], Box]  # by (column, row): all that a piece may reach
    key: Sequence[SpaceFace] = ()  # the designer's own kinds of space, for the rules page
    # The game's own kinds by their character, for tiles to lay over a space that has changed.
    tiles: Mapping[str, Picture] = field(default_factory=dict)


@dataclass(frozen=True)
class Start:
    box: Box  # on the board's picture; several pieces may share one
    angle: float = 0  # clockwise, to show a facing


@dataclass(frozen=True)
class Piece:
    name: str
    count: int
    picture: Picture
    form: Literal["token", "standee"] = "token"  # a standee is printed twice over, to fold
    starts: Sequence[Start] = ()  # one for each copy that begins on the board


@dataclass(frozen=True)
class Kit:
    cards: Sequence[CardFace]
    board: BoardArt | None = None
    pieces: Sequence[Piece] = ()  # pawns, traps, markers and trackers
    bring: Sequence[str] = ()  # what cannot be printed, such as a die
    figures: Mapping[str, Picture] = field(default_factory=dict)  # named in the game's rules.md
