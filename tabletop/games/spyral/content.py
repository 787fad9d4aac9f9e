"""What SPYral's YAML files hold."""

import re
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, field, structs

from tabletop.core.schema import MAX_BOARD_SIDE, Phrase, Rows, Section, Term
from tabletop.language.hosting.files import (
    INSIDE,
    OPTIONS,
    OTHERWISE,
    HostCard,
    HostCards,
    HostEffect,
    HostFile,
    HostSpace,
)

FLOOR, START, GOAL = ".", "S", "G"
BUILT_IN_SPACES = {FLOOR: "floor", START: "START", GOAL: "goal"}
DECK = "deck"
MOST_IN_HAND = 12
MOST_SHIELDS = 9

Shorthand = Literal[
    "move", "opponent-move", "mine", "laser",
    "turn", "swap", "teleport", "heal", "hurt", "shield", "clear", "drop", "draw", "discard",
]  # fmt: skip
Bearing = Literal[
    "forward", "right", "back", "left", "forward-right", "back-right", "back-left", "forward-left"
]

_Spaces = Annotated[int, Meta(ge=1, le=MAX_BOARD_SIDE)]
_HOW_FAR = Meta(description="How many spaces, or how near.")

# Other words that designers use for the same thing.
_ACTIONS = {"damage": "hurt", "remove": "clear", "rotate": "turn", "defuse": "clear"}
_TARGETS = {"opponent": "rival", "enemy": "rival", "other": "rival", "self": "me", "all": "both"}
_OF_A_SPY = {"me", "rival", "both", "it", "spy", "spies", "player", "players", "everyone"}
_DIRECTIONS = {
    "forwards": "forward",
    "ahead": "forward",
    "backward": "back",
    "backwards": "back",
    "around": "back",
    "round": "back",
    "up": "north",
    "down": "south",
    "left-forward": "forward-left",
    "right-forward": "forward-right",
    "left-back": "back-left",
    "right-back": "back-right",
}


def _means_a_spy(to: str) -> bool:
    """Where it could also be the kind of space that a teleport leads to."""
    return not _OF_A_SPY.isdisjoint(to.replace("_", " ").split())


class RuleValues(Section, frozen=True, kw_only=True):
    hand_size: Annotated[
        int,
        Meta(
            ge=1,
            le=MOST_IN_HAND,
            title="Cards in hand",
            description="How many cards each seat holds.",
        ),
    ] = 5
    life: Annotated[
        int,
        Meta(ge=1, le=20, title="{@Life:many}", description="How much damage knocks {@a spy} out."),
    ] = 3
    rounds_to_win: Annotated[
        int,
        Meta(
            ge=1,
            le=5,
            title="Rounds to win",
            description="How many times {@a team} must bring the {@suitcase} home.",
        ),
    ] = 1
    mines_hit_passing: Annotated[
        bool,
        Meta(
            title="{@Mines} hit in passing",
            description="{@A mine} also goes off under {@a spy} who only passes over it.",
        ),
    ] = False
    push_drops_suitcase: Annotated[
        bool,
        Meta(
            title="A push takes the {@suitcase}",
            description="{@A spy} who is pushed leaves the {@suitcase} behind for the pusher.",
        ),
    ] = True
    push_turns: Annotated[
        bool,
        Meta(
            title="A push turns the {@spy}",
            description="{@A spy} who is pushed then faces the way it was pushed.",
        ),
    ] = True
    short_opening: Annotated[
        bool,
        Meta(
            title="Short opening",
            description="The {@team} that begins the match plays only one card in its first turn.",
        ),
    ] = False
    free_trap: Annotated[
        bool,
        Meta(
            title="One free {@trap} a turn",
            description="Whoever plays the first {@trap} card of {@a team}'s turn plays another "
            "card.",
        ),
    ] = False

    def is_single_card(self, turn: int) -> bool:
        return self.short_opening and turn == 1


class SpyralEffect(HostEffect, frozen=True, kw_only=True):
    direction: (
        Annotated[Term, Meta(description="Which way: as the {@spy} sees it, or by the compass.")]
        | None
    ) = None
    if TYPE_CHECKING:
        distance: int | None = None  # a phrase becomes the `amount`
    else:
        distance: Annotated[_Spaces | Phrase, _HOW_FAR] | None = None
    hits: (
        Annotated[int, Meta(ge=1, le=MOST_SHIELDS, description="How many whole hits it stops.")]
        | None
    ) = None
    trap: Annotated[Term, Meta(description="{@A mine} or {@a laser}.")] | None = None
    onto: (
        Annotated[Term, Meta(description="The kind of space that a teleport leads to.")] | None
    ) = None

    effects: Annotated[tuple["SpyralEffect", ...], INSIDE] = ()
    otherwise: Annotated[tuple["SpyralEffect", ...], OTHERWISE] = ()
    options: Annotated[tuple[tuple["SpyralEffect", ...], ...], OPTIONS] = ()

    def __post_init__(self) -> None:
        is_shared = self.what or self.source
        do = self.do if is_shared else _ACTIONS.get(self.do, self.do)
        to = _TARGETS.get(self.to or "", self.to)
        changes = {"do": do, "to": to}
        distance: Any = self.distance
        if isinstance(distance, str) and self.amount is None and do in ("move", "teleport"):
            changes |= {"amount": distance, "distance": None}
        if do in ("mine", "laser") and self.trap is None:
            changes |= {"do": "lay", "trap": do}
        if do == "swap" and to == "both":
            changes["to"] = None
        if do == "teleport" and to and not _means_a_spy(to) and self.onto is None:
            changes |= {"to": None, "onto": to}
        if self.direction:
            word = re.sub(r"[ _]|(?<=th)(?=east|west)", "-", self.direction)
            changes["direction"] = _DIRECTIONS.get(word, word)
        for key, value in changes.items():
            structs.force_setattr(self, key, value)
        HostEffect.__post_init__(self)


class GameFile(HostFile[SpyralEffect], frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="The numbers and switches of the rules.")] = (
        RuleValues()
    )


class SpaceKind(HostSpace[SpyralEffect], frozen=True, kw_only=True):
    pass


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows
    spaces: Annotated[
        dict[str, SpaceKind], Meta(description="Your own kinds of space, each by its character.")
    ] = field(default_factory=dict)


class CardKind(HostCard[SpyralEffect], frozen=True, kw_only=True):
    shorthand: ClassVar = ("does", "direction", "distance")

    does: Annotated[
        Shorthand | None,
        Meta(description="Short for one effect, such as a move or {@a trap}."),
    ] = None
    direction: Annotated[
        Bearing | None, Meta(description="With `does`: which way, as the moving {@spy} sees it.")
    ] = None
    distance: Annotated[
        int, Meta(ge=1, le=MAX_BOARD_SIDE, description="With `does`: how many spaces.")
    ] = 1

    def longhand(self) -> Self:
        if self.does is None:
            return self
        if self.does in ("mine", "laser"):
            first = SpyralEffect(do="lay", trap=self.does)
        elif self.does in ("move", "opponent-move"):
            to = "rival" if self.does == "opponent-move" else None
            first = SpyralEffect(do="move", to=to, direction=self.direction, distance=self.distance)
        else:
            distance = None if self.distance == 1 else self.distance
            first = SpyralEffect(do=self.does, direction=self.direction, distance=distance)
        effects = (first, *self.effects)
        return structs.replace(self, does=None, direction=None, distance=1, effects=effects)


class CardsFile(HostCards[SpyralEffect], frozen=True, kw_only=True):
    deck: Annotated[tuple[CardKind, ...], Meta(description="Every kind of card in the deck.")]


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
