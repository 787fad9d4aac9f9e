"""What the YAML files of Spooky Strategy hold."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from tabletop.core.schema import CardEntry, ColourValue, Header, Name, Rows, Section

Part = Literal["brain", "head", "arm", "leg", "torso", "back"]
PARTS: tuple[Part, ...] = get_args(Part)
Look = Literal["patchwork", "mummy", "skeleton", "werewolf", "vampire", "pumpkin", "swamp"]

Atk = Annotated[int, Meta(ge=0, le=20, description="ATK: the DEF that a foe loses in a fight.")]
Def = Annotated[int, Meta(ge=0, le=20, description="DEF: what fights wear down.")]
Sp = Annotated[int, Meta(ge=0, le=20, description="SP: extra spaces on every roll.")]


class Values(Section, frozen=True, kw_only=True):
    dice: Annotated[
        int, Meta(ge=1, le=3, title="Dice", description="Six-sided dice rolled each turn.")
    ] = 1
    base_atk: Annotated[
        int, Meta(ge=1, le=20, title="Starting ATK", description="ATK without any cards.")
    ] = 2
    base_def: Annotated[
        int, Meta(ge=1, le=20, title="Starting DEF", description="DEF without any cards.")
    ] = 2
    base_sp: Annotated[
        int, Meta(ge=0, le=20, title="Starting SP", description="SP without any cards.")
    ] = 0
    seats_per_card: Annotated[
        int,
        Meta(
            ge=1,
            le=12,
            title="Players per card",
            description="Each part's pile holds one card for this many players.",
        ),
    ] = 3
    respawn_keeps_base: Annotated[
        bool,
        Meta(
            title="Respawn keeps starting stats",
            description="A victim comes back with the starting stats on top of their body cards.",
        ),
    ] = False
    respawn_grace: Annotated[
        int,
        Meta(
            ge=0,
            le=5,
            title="Rounds of grace",
            description="Rounds after leaving the centre in which a victim cannot be attacked.",
        ),
    ] = 0
    round_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=200,
            title="Round limit",
            description="After this round the most complete monster wins. 0 is no limit.",
        ),
    ] = 0


class GameFile(Header, frozen=True, kw_only=True):
    rules: Annotated[Values, Meta(description="The numbers and switches of the rules.")] = Values()


class Theme(Section, frozen=True, kw_only=True):
    name: Name
    colour: ColourValue


class Themes(Section, frozen=True, kw_only=True):
    brain: Annotated[Theme, Meta(description="The section drawn with b and B.")]
    head: Annotated[Theme, Meta(description="The section drawn with h and H.")]
    arm: Annotated[Theme, Meta(description="The section drawn with a and A.")]
    leg: Annotated[Theme, Meta(description="The section drawn with l and L.")]
    torso: Annotated[Theme, Meta(description="The section drawn with t and T.")]
    back: Annotated[Theme, Meta(description="The section drawn with k and K.")]

    def of(self, part: int) -> Theme:
        return (self.brain, self.head, self.arm, self.leg, self.torso, self.back)[part]


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows
    sections: Annotated[Themes, Meta(description="The name and colour of each part's section.")]


class StatCard(CardEntry, frozen=True, kw_only=True):
    atk: Atk = 0
    defence: Def = field(default=0, name="def")
    sp: Sp = 0

    @property
    def stats(self) -> dict[str, int]:
        return {"ATK": self.atk, "DEF": self.defence, "SP": self.sp}


class BodyCard(StatCard, frozen=True, kw_only=True):
    part: Annotated[Part, Meta(description="Which of the six body parts it is.")]
    look: Annotated[Look, Meta(description="Which built-in drawing it has.")] = "patchwork"


class CardsFile(Section, frozen=True, kw_only=True):
    body: Annotated[tuple[BodyCard, ...], Meta(description="The body parts, found on red spaces.")]
    stat: Annotated[
        tuple[StatCard, ...], Meta(description="The stat cards, found on green spaces.")
    ]


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
