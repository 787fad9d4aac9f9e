"""Finding the picture that a card's `art:` names, and what a theme gives to the art."""

from dataclasses import dataclass
from pathlib import Path

from tabletop.core.geometry import Box
from tabletop.core.shapes import Image
from tabletop.core.theme.art import ThemeArt


@dataclass(frozen=True)
class ArtFolder:
    root: Path
    theme: ThemeArt = ThemeArt()  # noqa: RUF009

    def image(self, name: str | None, box: Box) -> Image | None:
        """None if there is no such file in the folder, so that a save outlives its art."""
        if not name:
            return None
        try:
            path = (self.root / name).resolve()
            if path.is_relative_to(self.root.resolve()) and path.is_file():
                return Image(str(path), box, path.stat().st_mtime_ns)
        except (OSError, ValueError, RuntimeError):
            pass
        return None
