"""What a designer can write in content/real-one."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.schema import CardEntry, Header, Rows, Section

# The largest board whose blocks are all big enough to pick in the smallest window.
MAX_LENGTH = 28
MAX_WIDTH = 16


class Values(Section, frozen=True, kw_only=True):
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
            title="The finish line wins",
            description="A leader that reaches the finish line wins, and nothing restarts.",
        ),
    ] = False
    finish_loses: Annotated[
        bool,
        Meta(
            title="The finish line loses",
            description="A leader that reaches the finish line loses, and nothing restarts.",
        ),
    ] = False
    leader_stall_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="Leader's stall limit",
            description="After this many turns in a row without moving ahead, a leader must. "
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

    @property
    def finishing(self) -> Literal["wins", "loses", "restarts"]:
        """What a leader does to the game by reaching the finish line."""
        return "wins" if self.finish_wins else "loses" if self.finish_loses else "restarts"


class GameFile(Header, frozen=True, kw_only=True):
    rules: Annotated[Values, Meta(description="The rule values and house rules.")] = Values()


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows


class BonusCard(CardEntry, frozen=True, kw_only=True):
    effect: Annotated[
        Literal["hop", "overtake", "guard"],
        Meta(
            description="hop: a long move. overtake: a long move that may end in an attack, and "
            "draws for B and F on its way. guard: a piece is safe until it moves."
        ),
    ]
    blocks: Annotated[int, Meta(ge=2, le=3, description="How far a hop or an overtake goes.")] = 2
    leader_too: Annotated[
        bool, Meta(description="Whether a leader may make this hop or overtake as well.")
    ] = False


class DisadvantageCard(CardEntry, frozen=True, kw_only=True):
    effect: Annotated[
        Literal["misinformation", "freeze"],
        Meta(
            description="misinformation: the opponent makes the drawer's next second move. "
            "freeze: the opponent freezes one of the drawer's followers."
        ),
    ]
    turns: Annotated[int, Meta(ge=1, le=9, description="How many turns a freeze lasts.")] = 2


AnyCard = BonusCard | DisadvantageCard


class CardsFile(Section, frozen=True, kw_only=True):
    bonus: Annotated[tuple[BonusCard, ...], Meta(description="The deck for B blocks.")] = ()
    disadvantage: Annotated[
        tuple[DisadvantageCard, ...], Meta(description="The deck for F blocks.")
    ] = ()


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
