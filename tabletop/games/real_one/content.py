"""What a designer can write in content/real-one."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from msgspec import Meta, field, structs

from tabletop.core.schema import Phrase, Rows, Section, Term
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

# The largest board whose blocks are all big enough to pick in the smallest window.
MAX_LENGTH = 28
MAX_WIDTH = 16
MAX_DISTANCE = 9

# The game's own words for pieces, under `to` and `with`.
PIECE_WORDS = (
    *("me", "my_piece", "my_follower", "my_leader"),
    *("enemy_piece", "enemy_follower", "enemy_leader"),
)


class RuleValues(Section, frozen=True, kw_only=True):
    stall_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="Stall limit",
            description="After this many turns in a row with no move ahead, a player must move "
            "ahead. 0 allows waiting for ever.",
        ),
    ] = 3
    finish_wins: Annotated[
        bool,
        Meta(
            title="The {@finish line} wins",
            description="{@A leader} that reaches the {@finish line} wins, and nothing restarts.",
        ),
    ] = False
    finish_loses: Annotated[
        bool,
        Meta(
            title="The {@finish line} loses",
            description="{@A leader} that reaches the {@finish line} loses, and nothing restarts.",
        ),
    ] = False
    leader_stall_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="{@Leader}'s stall limit",
            description="After this many turns in a row without moving ahead, {@a leader} must. "
            "0 lets it hang back.",
        ),
    ] = 0
    f_blocks_once: Annotated[
        bool,
        Meta(
            title="F blocks work once",
            description="An F block is crossed out after one use, as a B block is.",
        ),
    ] = False
    first_sets_and_moves: Annotated[
        bool,
        Meta(
            title="Set up first, move first",
            description="The player who sets up first also makes the first move.",
        ),
    ] = False
    straight_long_moves: Annotated[
        bool,
        Meta(
            title="Long moves go straight",
            description="A hop or an overtake keeps to one direction, and cannot bend.",
        ),
    ] = False
    followers: Annotated[
        int, Meta(ge=1, le=9, title="{@Followers}", description="How many each {@team} has.")
    ] = 4
    current_turns: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="Turns between currents",
            description="After this many turns, the {@current} carries the {@leader} that is "
            "further back ahead. An odd number gives each player the last word in "
            "turn. 0 is no {@current}.",
        ),
    ] = 0
    current_blocks: Annotated[
        int,
        Meta(
            ge=1,
            le=MAX_DISTANCE,
            title="Length of the {@current}",
            description="How many blocks the {@current} carries {@a leader}.",
        ),
    ] = 3
    walls_end: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="Blocks without {@walls}",
            description="The {@walls} stop this many blocks before the {@finish line}, so that "
            "{@followers} can surround {@a leader} there. With 0 they run all the "
            "way.",
        ),
    ] = 0
    guard_turns: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="Limit on Guard",
            description="A guard wears off after this many of the opponent's turns. "
            "With 0 it lasts until its piece moves.",
        ),
    ] = 0

    x_followers: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="{@Followers} of {@X}",
            description="For uneven {@teams}. With 0 it has the usual number.",
        ),
    ] = 0
    y_followers: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="{@Followers} of {@Y}",
            description="For uneven {@teams}. With 0 it has the usual number.",
        ),
    ] = 0

    @property
    def followers_by_seat(self) -> tuple[int, int]:
        return self.x_followers or self.followers, self.y_followers or self.followers

    @property
    def finishing(self) -> Literal["wins", "loses", "restarts"]:
        """What a leader does to the game by reaching the finish line."""
        return "wins" if self.finish_wins else "loses" if self.finish_loses else "restarts"


Distance = Annotated[int, Meta(ge=1, le=MAX_DISTANCE, description="How many blocks it goes.")]


class RealOneEffect(HostEffect, frozen=True, kw_only=True):
    if TYPE_CHECKING:
        distance: int | None = None  # a phrase becomes the amount
    else:
        distance: Distance | Phrase | None = None
    blocks: Annotated[Distance, Meta(description="Another word for `distance`.")] | None = None
    direction: (
        Annotated[Term, Meta(description="Where it is carried. Left out, the player picks a path.")]
        | None
    ) = None
    attack: Annotated[bool, Meta(description="Whether the last step may attack.")] | None = None
    gather: Annotated[bool, Meta(description="Whether B and F on the way count.")] | None = None
    deck: Annotated[Term, Meta(description="The deck that the cards belong to.")] | None = None
    effects: Annotated[tuple["RealOneEffect", ...], INSIDE] = ()
    otherwise: Annotated[tuple["RealOneEffect", ...], OTHERWISE] = ()
    options: Annotated[tuple[tuple["RealOneEffect", ...], ...], OPTIONS] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.blocks and not self.distance:
            structs.force_setattr(self, "distance", self.blocks)
            structs.force_setattr(self, "blocks", None)
        factors: list[object] = [it for it in (self.distance, self.amount) if it is not None]
        if self.distance and any(isinstance(it, str) for it in factors):
            amount = " * ".join(f"({it})" for it in factors) if factors[1:] else factors[0]
            structs.force_setattr(self, "amount", amount)
            structs.force_setattr(self, "distance", None)
        if self.direction:
            way = self.direction.replace(" ", "-").replace("_", "-")
            structs.force_setattr(self, "direction", way)
        if self.other and not self.what:
            word = self.other.replace(" ", "_").replace("-", "_")
            structs.force_setattr(self, "other", word if word in PIECE_WORDS else self.other)

    @property
    def length(self) -> int:
        """Of a move, in blocks. `amount` multiplies `distance`, so either alone will do."""
        return (self.distance or 1) * (self.amount or 1)

    @property
    def may_be_long(self) -> bool:
        """Whether it is a move that can go more than one block."""
        return self.do == "move" and (self.length > 1 or self.per is not None)


class GameFile(HostFile[RealOneEffect], frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="The rule values and house rules.")] = (
        RuleValues()
    )


class OwnSpace(HostSpace[RealOneEffect], frozen=True, kw_only=True):
    pass


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows
    spaces: Annotated[
        dict[str, OwnSpace], Meta(description="Your own kinds of block, by their character.")
    ] = field(default_factory=dict)


class BonusCard(HostCard[RealOneEffect], frozen=True, kw_only=True):
    shorthand: ClassVar = ("effect", "blocks", "leader_too")

    effect: (
        Annotated[
            Literal["hop", "overtake", "guard"],
            Meta(
                description="Shorthand. hop: a long move. overtake: a long move that may end in an "
                "attack, and draws for B and F on its way. guard: a piece is safe until it moves."
            ),
        ]
        | None
    ) = None
    blocks: Annotated[
        int, Meta(ge=2, le=MAX_DISTANCE, description="How far a hop or an overtake goes.")
    ] = 2
    leader_too: Annotated[
        bool, Meta(description="Whether {@a leader} may make this hop or overtake as well.")
    ] = False
    free: (
        Annotated[
            bool,
            Meta(
                description="Whether it costs no move, and can be played as soon as it is drawn. "
                "Left out, only `effect: guard` is free."
            ),
        ]
        | None
    ) = None

    def longhand(self) -> Self:
        if self.effect is None:
            return self
        to = "my_piece" if self.leader_too else "my_follower"
        first = {
            "hop": RealOneEffect(do="move", to=to, distance=self.blocks),
            "overtake": RealOneEffect(
                do="move", to=to, distance=self.blocks, attack=True, gather=True
            ),
            "guard": RealOneEffect(do="guard", to="my_piece"),
        }[self.effect]
        free = True if self.free is None and self.effect == "guard" else self.free
        effects = (first, *self.effects)
        return structs.replace(
            self, effect=None, blocks=2, leader_too=False, free=free, effects=effects
        )


class DisadvantageCard(HostCard[RealOneEffect], frozen=True, kw_only=True):
    shorthand: ClassVar = ("effect", "turns")

    effect: (
        Annotated[
            Literal["misinformation", "freeze"],
            Meta(
                description="Shorthand. misinformation: the opponent makes the drawer's next "
                "second move. freeze: the opponent freezes one of the drawer's {@followers}."
            ),
        ]
        | None
    ) = None
    turns: Annotated[int, Meta(ge=1, le=9, description="How many turns a freeze lasts.")] = 2

    def longhand(self) -> Self:
        if self.effect is None:
            return self
        first = {
            "misinformation": RealOneEffect(do="move", to="my_follower", trigger="second_move"),
            "freeze": RealOneEffect(
                do="freeze", to="my_follower", trigger="rival_turn", turns=self.turns
            ),
        }[self.effect]
        effects = (first, *self.effects)
        return structs.replace(self, effect=None, turns=2, effects=effects)


AnyCard = BonusCard | DisadvantageCard


class CardsFile(HostCards[RealOneEffect], frozen=True, kw_only=True):
    bonus: Annotated[tuple[BonusCard, ...], Meta(description="The deck for B blocks.")] = ()
    disadvantage: Annotated[
        tuple[DisadvantageCard, ...], Meta(description="The deck for F blocks.")
    ] = ()


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
