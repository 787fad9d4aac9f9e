"""What the home screen knows of a game before any of its code is loaded."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from tabletop import paths
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Shape, Sprite

Loaded = TypeVar("Loaded")  # a game. It holds its facts, so they cannot name its class

_BOT_NAMES = (
    "Bolt",
    "Cog",
    "Dot",
    "Fizz",
    "Gizmo",
    "Hex",
    "Jinx",
    "Kilo",
    "Mica",
    "Nano",
    "Pixel",
    "Rivet",
)


@dataclass(frozen=True)
class GameFacts(Generic[Loaded]):
    id: str
    title: str
    tagline: str
    credits: str
    min_seats: int
    max_seats: int
    usual_seats: int
    title_colour: Colour
    load: Callable[[], Loaded]  # a module-level function, so that a listing reaches workers
    tagline_template: str = ""  # the tagline with its holes, in a game that takes themes
    turn_seconds: float = 30  # a guess at what people take over one of `Rules.turns`
    bot_names: tuple[str, ...] = _BOT_NAMES  # by seat
    expert_beats_hard: bool = False  # as shown in docs/bots.md. Menus offer it only then
    home: Path | None = None  # the content and cover.svg of a game that is not shipped
    is_folder: bool = False  # its rules are all in its YAML: a starter, or a designer's own
    lid: Picture | None = None  # of a designer's own game, in place of the sprite `cover`

    @property
    def is_own(self) -> bool:
        return self.home is not None

    @property
    def content(self) -> Path:
        return self.home or paths.SHIPPED_CONTENT / self.id

    @property
    def cover(self) -> str:
        """The sprite of its box, 300×400. The title goes over its top quarter."""
        return str(self.home / "cover") if self.home else f"{self.id}/cover"

    def cover_art(self, box: Box, swaps: tuple[tuple[Colour, Colour], ...] = ()) -> Shape:
        return self.lid.placed(box) if self.lid else Sprite(self.cover, box, swaps=swaps)

    @property
    def seat_range(self) -> str:
        fewest, most = self.min_seats, self.max_seats
        return str(fewest) if fewest == most else f"{fewest} to {most}"

    @property
    def players(self) -> str:
        return "1 player" if self.max_seats == 1 else f"{self.seat_range} players"

    @property
    def full_title(self) -> str:
        """With its folder's name, where that tells it from another game of the same title."""
        name = self.home.resolve().name if self.home else self.title
        return self.title if name.casefold() == self.title.casefold() else f"{self.title} · {name}"

    @property
    def has_lessons(self) -> bool:
        return (self.content / "tutorials.yaml").is_file()
