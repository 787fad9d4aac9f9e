"""What theme.yaml holds."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, field

from tabletop.core.schema import ArtFile, ColourValue, Section, Term

OwnWord = Annotated[str, Meta(min_length=1, max_length=40, extra={"is": "name"})]


class ThemeFile(Section, frozen=True, kw_only=True):
    tagline: Annotated[
        str, Meta(max_length=120, description="One line under the title, on the box.")
    ] = ""
    introduction: Annotated[
        str, Meta(max_length=2000, description="Your own words, with which the rules begin.")
    ] = ""
    words: Annotated[
        dict[Term, Annotated[tuple[OwnWord, ...], Meta(min_length=1, max_length=2)]],
        Meta(description="Your word for each of the game's, and its plural: `spy: [cat, cats]`."),
    ] = field(default_factory=dict)
    colours: Annotated[
        dict[Term, ColourValue], Meta(description="Your colour for each of the game's.")
    ] = field(default_factory=dict)
    pictures: Annotated[
        dict[Term, ArtFile], Meta(description="Your picture for each of the game's.")
    ] = field(default_factory=dict)


@dataclass(frozen=True)
class Theme:
    file: ThemeFile
