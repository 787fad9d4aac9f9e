"""What a game lets a theme change. The loader's checks, the schema and the form come from it."""

from dataclasses import dataclass

from tabletop.core.colour import READABLE, Colour, as_ground

_ROOM_FOR_STEPS = 6  # the contrast of a ground with its ink


@dataclass(frozen=True)
class Word:
    """A term that theme.yaml may set. The game's sentences have it as a hole: see `terms`."""

    one: str
    many: str | None  # None if the game never counts it. The same as `one` for an amount: "3 life"
    about: str

    @property
    def key(self) -> str:
        return self.one.lower()


@dataclass(frozen=True)
class Description:
    """A hole that tells how something looks, such as `{@girl}`, which a theme can make untrue."""

    words: str
    true_of: tuple[str, ...]  # keys of words, colours and pictures
    otherwise: str  # a template, for a theme that has one of those keys


@dataclass(frozen=True)
class Shade:
    key: str
    about: str
    colour: Colour
    in_sprites: tuple[Colour, ...] = ()  # related colours in the game's SVG files
    is_ground: bool = False  # other grounds are a step from it, and share its ink

    def shown(self, own: Colour | None) -> Colour:
        if own is None or own.lower() == self.colour:
            return self.colour
        return as_ground(own.lower(), _ROOM_FOR_STEPS if self.is_ground else READABLE)


@dataclass(frozen=True)
class Role:
    """A picture that a theme may give."""

    key: str
    about: str
    fills: bool = False  # it covers its place, and loses what sticks out


COVER = Role("cover", "The lid of the box, 3 wide by 4 high.", fills=True)


@dataclass(frozen=True)
class Themable:
    words: tuple[Word, ...] = ()
    colours: tuple[Shade, ...] = ()
    pictures: tuple[Role, ...] = ()  # every game has a cover besides
    descriptions: tuple[Description, ...] = ()
    # Templates for the names and lines that a version copies from the shipped YAML.
    shipped: tuple[str, ...] = ()

    def keys(self) -> dict[str, dict[str, str]]:
        """What may stand in each section of theme.yaml, and what it is."""
        return {
            "words": {each.key: each.about for each in self.words},
            "colours": {each.key: each.about for each in self.colours},
            "pictures": {each.key: each.about for each in (COVER, *self.pictures)},
        }
