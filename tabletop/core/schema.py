"""The words in which a game declares its content.

Content is frozen msgspec structs. One declaration drives the loader, `--set`, the house rules on
the set-up screen and the JSON Schemas, so give each field a `Meta` with a description, each number
its bounds, and each rule value a title. Fields may be structs, tuples of one type, dicts with text
keys, text, whole numbers, switches, `Literal` words, or any of these `| None`.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Final, Literal, Self

from msgspec import Meta, Struct, field

FORMAT = 1
MAX_COPIES = 500
MAX_CARDS = 5000
MAX_BOARD_SIDE = 30
MAX_PHRASE = 400  # letters

RuleSet = Literal["published", "recommended"]
PUBLISHED: Final = "published"
RECOMMENDED: Final = "recommended"
RULE_SETS: tuple[RuleSet, ...] = (PUBLISHED, RECOMMENDED)

Name = Annotated[
    str, Meta(min_length=1, max_length=80, description="What it is called.", extra={"is": "name"})
]
# A word that the designer declares as a key and uses elsewhere. The loader puts it in lower case.
Term = Annotated[str, Meta(min_length=1, max_length=40, extra={"is": "term"})]
Phrase = Annotated[str, Meta(min_length=1, max_length=MAX_PHRASE, extra={"is": "phrase"})]
Count = Annotated[int, Meta(ge=0, le=MAX_COPIES, description="How many copies there are.")]
ColourValue = Annotated[
    str,
    Meta(
        pattern="^#[0-9a-fA-F]{6}$",
        description='A colour in quotes, such as "#ff8800".',
        extra={"is": "colour"},
    ),
]
ArtFile = Annotated[
    str,
    Meta(
        description="Your own SVG, PNG, JPEG or WebP, inside this game's folder.",
        extra={"is": "art"},
    ),
]
# In YAML, a block of text (`rows: |`) or a list. The loader hands over one string for each row.
Rows = Annotated[
    tuple[str, ...],
    Meta(description="The board, one character for each space.", extra={"is": "rows"}),
]


class Section(Struct, frozen=True, kw_only=True):
    pass


class SeatRules(Section, frozen=True, kw_only=True):
    seats: tuple[int, ...] = ()
    expansions: tuple[Term, ...] = field(default=(), name="with")
    about: str = ""
    rules: dict[str, int | bool] = field(default_factory=dict)


class Recommended(Section, frozen=True, kw_only=True):
    """In stored versions and saves only. See `content/overrides.py`."""

    about: str = ""
    rules: dict[str, int | bool] = field(default_factory=dict)
    by_seats: tuple[SeatRules, ...] = ()


class Header(Section, frozen=True, kw_only=True):
    """The top of every game.yaml. Each game adds `rules`: a section of numbers and switches."""

    format: Annotated[int, Meta(ge=1, description="The version of these files' format.")]
    game: Annotated[str, Meta(description="Which game this folder is for.")]
    title: Name
    credits: Annotated[str, Meta(max_length=600, description="Who made the game.")] = ""
    about: Annotated[str, Meta(max_length=200, description="One line on its character.")] = ""
    about_rules: Annotated[
        str,
        Meta(
            max_length=200,
            title="What the rules change",
            description="One line on what the Recommended rules change, for the set-up screen.",
            extra={"is": "varied"},
        ),
    ] = ""
    recommended: Annotated[Recommended, Meta(extra={"is": "stored"})] | None = None


class CardEntry(Section, frozen=True, kw_only=True):
    """Each game adds what its cards do."""

    name: Name
    count: Count = 1
    art: ArtFile | None = None
    flavour: Annotated[
        str,
        Meta(
            max_length=100,
            description="A line of story, printed on the card. It has no effect.",
            extra={"is": "flavour"},
        ),
    ] = ""
    # The fields that the editor shows as the effects which they stand for.
    shorthand: ClassVar[tuple[str, ...]] = ()

    def longhand(self) -> Self:
        """The same card, with its shorthand keys written out under `effects`."""
        return self


class SpaceEntry(Section, frozen=True, kw_only=True):
    """A designer's own kind of space, under `spaces` in board.yaml. Each game adds `effects`."""

    name: Name
    solid: Annotated[bool, Meta(description="Whether nothing can enter it.")] = False
    colour: ColourValue | None = None
    art: ArtFile | None = None


@dataclass(frozen=True)
class Problem:
    """Found by `Game.check`. The loader turns `path` into a file, a line and a column.

    A path leads from the content down, as in ("cards", "deck", 3, "count"). Into `Rows` it goes on
    with the row and then the column, each from 0.
    """

    path: tuple[str | int, ...]
    message: str  # what is wrong, and how to mend it
    warning: bool = False
