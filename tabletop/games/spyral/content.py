"""What SPYral's YAML files hold."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.schema import MAX_BOARD_SIDE, CardEntry, Header, Rows, Section

FLOOR, START, GOAL = ".", "S", "G"

Action = Literal["move", "opponent-move", "mine", "laser"]
Bearing = Literal["forward", "right", "back", "left"]


class RuleValues(Section, frozen=True, kw_only=True):
    hand_size: Annotated[
        int, Meta(ge=1, le=12, title="Cards in hand", description="How many cards each seat holds.")
    ] = 5
    life: Annotated[
        int, Meta(ge=1, le=20, title="Life", description="How much damage knocks a spy out.")
    ] = 3
    rounds_to_win: Annotated[
        int,
        Meta(
            ge=1,
            le=5,
            title="Rounds to win",
            description="How many times a team must bring the suitcase home.",
        ),
    ] = 1
    mines_hit_passing: Annotated[
        bool,
        Meta(
            title="Mines hit in passing",
            description="A mine also goes off under a spy who only passes over it.",
        ),
    ] = False
    push_drops_suitcase: Annotated[
        bool,
        Meta(
            title="A push takes the suitcase",
            description="A spy who is pushed leaves the suitcase behind for the pusher.",
        ),
    ] = True
    short_opening: Annotated[
        bool,
        Meta(
            title="Short opening",
            description="The team that begins the match plays only one card in its first turn.",
        ),
    ] = False

    def is_single_card(self, turn: int) -> bool:
        return self.short_opening and turn == 1


class GameFile(Header, frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="The numbers and switches of the rules.")] = (
        RuleValues()
    )


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows


class CardKind(CardEntry, frozen=True, kw_only=True):
    does: Annotated[
        Action, Meta(description="Move your spy, move the other team's spy, or lay a trap.")
    ]
    direction: Annotated[
        Bearing | None, Meta(description="For a move: which way, as the moving spy sees it.")
    ] = None
    distance: Annotated[
        int, Meta(ge=1, le=MAX_BOARD_SIDE, description="For a move: how many spaces.")
    ] = 1

    @property
    def is_trap(self) -> bool:
        return self.does in ("mine", "laser")

    def spy_of(self, team: int) -> int:
        """The team whose spy this card concerns, when `team` plays it."""
        return 1 - team if self.does == "opponent-move" else team


class CardsFile(Section, frozen=True, kw_only=True):
    deck: Annotated[tuple[CardKind, ...], Meta(description="Every kind of card in the deck.")]


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
