"""What the YAML files hold."""

from typing import Annotated

from msgspec import Meta, field

from tabletop.core.effects.grammar import MAX_EFFECTS, Effect
from tabletop.core.schema import CardEntry, Header, Rows, Section, SpaceEntry

PAD, START, FLY = ".", "S", "*"
BUILT_IN = {PAD: "Lily pad", START: "Start", FLY: "Pad with a fly"}

Effects = Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS, description="What it does.")]


class RuleValues(Section, frozen=True, kw_only=True):
    flies_to_win: Annotated[
        int, Meta(ge=1, le=20, title="Flies to win", description="The first to eat so many wins.")
    ] = 6
    hand_size: Annotated[
        int, Meta(ge=0, le=5, title="Starting hand", description="Cards dealt to each frog.")
    ] = 3


class GameFile(Header, frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="The numbers of the rules.")] = RuleValues()


class Pad(SpaceEntry, frozen=True, kw_only=True):
    effects: Effects = ()


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows
    spaces: Annotated[dict[str, Pad], Meta(description="Your own kinds of space.")] = field(
        default_factory=dict
    )


class Trick(CardEntry, frozen=True, kw_only=True):
    effects: Effects


class CardsFile(Section, frozen=True, kw_only=True):
    deck: Annotated[tuple[Trick, ...], Meta(description="Every kind of card.")]


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
