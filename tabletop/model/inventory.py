"""What a game is played with, whatever the number of seats."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal

from tabletop.core.messages import Term
from tabletop.model.board import Board

NONE = -1  # no thing, place or seat. Every list by one of those ends in an entry for it

Form = Literal["card", "piece", "die"]
Scope = Literal["table", "player", "team", "thing", "place"]
SeenBy = Literal["everyone", "owner", "team", "nobody"]
Resets = Literal["never", "turn", "own turn", "phase", "round"]


class Sort(Enum):
    """What a value is. All but a truth are held as whole numbers."""

    NUMBER = "number"
    TRUTH = "condition"
    THING = "thing"
    PLACE = "place"
    SEAT = "player"


# What has a counter of each scope. The table's has no holder.
HOLDERS = {"player": Sort.SEAT, "team": Sort.SEAT, "thing": Sort.THING, "place": Sort.PLACE}


@dataclass(frozen=True, eq=False)
class Scale:
    """A property, such as suit or rank. Its words are names for numbers, and 0 is none."""

    term: Term
    words: Mapping[int, str]
    values: tuple[int, ...]  # that something has, in order

    def word(self, value: int) -> str:
        return self.words.get(value, "none" if self.words and not value else str(value))


@dataclass(frozen=True, eq=False)
class ThingKind:
    """What all copies of a card, a piece or a die share."""

    term: Term
    form: Form
    entry: Any  # as written. An entry with `each` gives several kinds
    path: tuple[str | int, ...]  # to the entry
    count: int = 0  # that nobody owns
    each_player: int = 0
    deck: str = ""  # of a card. Cards of one deck have one back
    properties: Mapping[str, int] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    faces: tuple[int, ...] = ()  # of a die, on the scale of the counter `face`
    facing: int | None = None  # in degrees clockwise from its owner's forward

    @property
    def name(self) -> str:
        return self.term.one


@dataclass(frozen=True, eq=False)
class Family:
    """Places of one name: every hand, or the six pits of each seat, or a board's spaces."""

    name: str  # as the designer has typed it
    term: Term
    scope: Literal["table", "player", "team"] = "table"
    count: int = 1  # for each holder
    seen_by: SeenBy = "everyone"
    entry: Any = None  # as written; None for one that is built in
    refill: str | None = None  # the family that is shuffled into it when it runs out
    leaves: int = 0  # how many on top of that one stay behind
    starts_with: Mapping[int, int] = field(default_factory=dict)  # how many, by kind
    in_play: bool = True  # False for the supply and the box


@dataclass(frozen=True, eq=False)
class SpaceKind:
    """One character of the board's rows."""

    mark: str
    term: Term
    entry: Any = None
    solid: bool = False
    owner: int | Literal["each"] | None = None  # "each" hands them to the seats in reading order
    properties: Mapping[str, int] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    starts_with: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Counter:
    """A number, a remembered value or a mark, of which each holder has one. Everyone sees it."""

    name: str
    term: Term
    scope: Scope = "player"
    sort: Sort = Sort.NUMBER
    scale: Scale | None = None
    start: int = 0
    low: int | None = None
    high: int | None = None
    resets: Resets = "never"
    is_mark: bool = False  # 1 while it is on
    entry: Any = None  # as written; None for one that is built in, which no panel shows


@dataclass(frozen=True, eq=False)
class Inventory:
    fewest_seats: int
    most_seats: int
    teams: int  # 0 if each plays alone, and 1 if all play together
    kinds: tuple[ThingKind, ...]  # the cards first
    families: Mapping[str, Family]  # by name. A board's spaces come first, as `space`
    counters: Mapping[str, Counter]
    scales: Mapping[str, Scale]
    board: Board | None = None
    space_kinds: tuple[SpaceKind, ...] = ()
    ground: tuple[int, ...] = ()  # each space's kind at the start
    team_turns: tuple[int, ...] = ()  # each seat's side, where partners share one turn
    rows_from_top: bool = False  # as a host's board numbers them
    nouns: tuple[str, ...] = ()  # a host's words for cards round `this card`, which text keeps
    headings: tuple[int, ...] = ()  # each side's forward, if they do not sit round the board


# The built-in families and counters.
SPACE, HAND, DISCARDS, TRAY = "space", "hand", "discards", "tray"
SUPPLY, COMMON_SUPPLY, BOX = "supply", "common supply", "box"
FACE, FACING, ROLL, LAST_PLACE = "face", "facing", "roll", "last place"
NAME = "name"  # a property that every thing has: the same for all its copies
