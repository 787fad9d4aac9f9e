"""What the YAML files of Spooky Strategy hold."""

from typing import Annotated, Literal, NamedTuple, Self, get_args

from msgspec import Meta, field, structs

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.schema import (
    ColourValue,
    Name,
    Rows,
    Section,
    Term,
)
from tabletop.language.hosting.files import (
    INSIDE,
    OPTIONS,
    OTHERWISE,
    SHARED_KEYS,
    HostCard,
    HostCards,
    HostEffect,
    HostFile,
    HostSpace,
    Wording,
)

MOST_PARTS = 10
# The published parts and their letters on the board. Saves number them in this order.
USUAL_PARTS = {"brain": "b", "head": "h", "arm": "a", "leg": "l", "torso": "t", "back": "k"}
StatKey = Literal["atk", "def", "sp"]
STAT_KEYS: tuple[StatKey, ...] = get_args(StatKey)
HELD = "held"
BUILT_IN_PLACES = ("anywhere", "centre", "red", "green", "bridge")

PartShape = Literal[
    "brain", "head", "arm", "leg", "torso", "back",
    "tail", "horns", "heart", "eye", "hat", "jar", "bone", "charm",
]  # fmt: skip
Look = Literal["patchwork", "mummy", "skeleton", "werewolf", "vampire", "pumpkin", "swamp"]
StatLook = Literal[
    "fangs", "moon", "coffin", "gargoyle", "sweet", "broom", "potion", "bandage",
    "bat", "candle", "cat", "cauldron", "frog", "ghost", "owl", "skull", "spider", "toadstool",
]  # fmt: skip

Atk = Annotated[
    int, Meta(ge=-20, le=20, description="{@ATK!c}: the {@DEF} that a foe loses in a fight.")
]
Def = Annotated[int, Meta(ge=-20, le=20, description="{@DEF!c}: what fights wear down.")]
Sp = Annotated[int, Meta(ge=-20, le=20, description="{@SP!c}: extra spaces on every roll.")]

_OTHER_SPELLINGS = {
    "attack": "atk",
    "defence": "def",
    "defense": "def",
    "speed": "sp",
    "center": "centre",
    "start": "centre",
    "any": "anywhere",
    "stat card": "stat",
    "body": "part",
    "body part": "part",
}


class Stats(NamedTuple):
    atk: int = 0
    defence: int = 0
    sp: int = 0

    def plus(self, other: "Stats", times: int = 1) -> "Stats":
        return Stats(*[mine + times * its for mine, its in zip(self, other, strict=True)])

    def by_label(self) -> dict[str, int]:
        return {key.upper(): value for key, value in zip(STAT_KEYS, self, strict=True)}


class RuleValues(Section, frozen=True, kw_only=True):
    dice: Annotated[int, Meta(ge=1, le=3, title="Dice", description="Dice rolled each turn.")] = 1
    base_atk: Annotated[
        int, Meta(ge=1, le=20, title="Starting {@ATK}", description="{@ATK!c} without any cards.")
    ] = 2
    base_def: Annotated[
        int, Meta(ge=1, le=20, title="Starting {@DEF}", description="{@DEF!c} without any cards.")
    ] = 2
    base_sp: Annotated[
        int, Meta(ge=0, le=20, title="Starting {@SP}", description="{@SP!c} without any cards.")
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
            description="After this round the most complete {@monster} wins. 0 is no limit.",
        ),
    ] = 0
    die_sides: Annotated[
        int, Meta(ge=2, le=20, title="Sides of a die", description="The most that one die shows.")
    ] = 6
    diagonal_fights: Annotated[
        bool,
        Meta(
            title="Diagonal fights",
            description="{@Pawns} that touch at a corner fight too, unless a white line parts "
            "them.",
        ),
    ] = False
    short_opening: Annotated[
        bool,
        Meta(
            title="Short opening",
            description="The first player's first roll counts half, rounded up.",
        ),
    ] = False


class SpookyEffect(HostEffect, frozen=True, kw_only=True):
    stat: (
        Annotated[Wording, Meta(description="What changes: {@atk}, {@def}, {@sp} or a counter.")]
        | None
    ) = None
    place: Annotated[Term, Meta(description="The kind of space to teleport to.")] | None = None
    card: (
        Annotated[Term, Meta(description="Which cards: stat, part, one part's name, or this.")]
        | None
    ) = None
    effects: Annotated[tuple["SpookyEffect", ...], INSIDE] = ()
    otherwise: Annotated[tuple["SpookyEffect", ...], OTHERWISE] = ()
    options: Annotated[tuple[tuple["SpookyEffect", ...], ...], OPTIONS] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        goal = _OTHER_SPELLINGS.get(self.to or "", self.to)
        if self.do == "teleport" and self.place is None and goal in BUILT_IN_PLACES:
            structs.force_setattr(self, "place", goal)  # people write `to: centre`
            structs.force_setattr(self, "to", None)
        for key in ("stat", "place", "card"):
            if meant := _OTHER_SPELLINGS.get(getattr(self, key)):
                structs.force_setattr(self, key, meant)

    @property
    def is_plain_stat(self) -> bool:
        """Whether it is what `atk`, `def` or `sp` is short for."""
        is_mine = self.do == "add" and self.stat in STAT_KEYS and self.to in (None, "me")
        varies = self.when != ALWAYS or self.per or self.turns or self.may
        has_phrases = isinstance(self.amount, str) or any(
            getattr(self, key) for key in SHARED_KEYS if key != "stat"
        )
        return is_mine and self.trigger in (None, HELD) and not (varies or has_phrases)


class GameFile(HostFile[SpookyEffect], frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="The numbers and switches of the rules.")] = (
        RuleValues()
    )


class SpookySpace(HostSpace[SpookyEffect], frozen=True, kw_only=True):
    bridge: Annotated[
        bool,
        Meta(description="Always {@a bridge}, and not only where it lies between two islands."),
    ] = False

    @property
    def word(self) -> str:
        """Its name, as `place` takes it."""
        return self.name.lower()[:40].strip()


class SectionEntry(Section, frozen=True, kw_only=True):
    name: Name
    colour: ColourValue
    letter: (
        Annotated[Term, Meta(description="Draws it in the rows, and as a capital its red spaces.")]
        | None
    ) = None
    shape: (
        Annotated[PartShape, Meta(description="How the part is drawn, if not by its name.")] | None
    ) = None


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows
    sections: Annotated[
        dict[Term, SectionEntry],
        Meta(description="The {@body parts} to collect, each with the section where it is found."),
    ]
    spaces: Annotated[
        dict[str, SpookySpace],
        Meta(description="Your own kinds of space, each under the character that draws it."),
    ] = field(default_factory=dict)

    def __post_init__(self) -> None:
        marks = "".join(self.rows)
        spaces = {
            mark: _leading_to_its_like(space) if marks.count(mark) > 1 else space
            for mark, space in self.spaces.items()
        }
        structs.force_setattr(self, "spaces", spaces)

    @property
    def parts(self) -> list[str]:
        usual = [part for part in USUAL_PARTS if part in self.sections]
        return [*usual, *(part for part in self.sections if part not in USUAL_PARTS)]

    @property
    def letters(self) -> list[str]:
        """By part. One that is not given is the first free letter of the part's name, if any."""
        letters = {it: self.sections[it].letter or USUAL_PARTS.get(it, "") for it in self.parts}
        for part in (part for part in self.parts if not letters[part]):
            free = (it for it in part if is_letter(it) and it not in letters.values())
            letters[part] = next(free, "")
        return list(letters.values())


def is_letter(text: str) -> bool:
    return len(text) == len(text.upper()) == 1 and text != text.upper()


def _leading_to_its_like(space: SpookySpace) -> SpookySpace:
    """A teleport that is drawn twice or more, and names no place, leads to the others."""
    effects = tuple(
        structs.replace(it, place=space.word) if it.do == "teleport" and not it.place else it
        for it in space.effects
    )
    return structs.replace(space, effects=effects)


class SpookyCard(HostCard[SpookyEffect], frozen=True, kw_only=True):
    atk: Atk = 0
    defence: Def = field(default=0, name="def")
    sp: Sp = 0

    def longhand(self) -> Self:
        amounts = zip(STAT_KEYS, (self.atk, self.defence, self.sp), strict=True)
        adds = [SpookyEffect(do="add", stat=key, amount=it) for key, it in amounts if it]
        return structs.replace(self, atk=0, defence=0, sp=0, effects=(*adds, *self.effects))

    @property
    def stats(self) -> Stats:
        """What it adds to its holder's stats, whatever happens."""
        totals: dict[str, int] = dict.fromkeys(STAT_KEYS, 0)
        for effect in self.longhand().effects:
            if effect.is_plain_stat:
                totals[effect.stat or ""] += 1 if effect.amount is None else effect.amount
        return Stats(*totals.values())

    @property
    def powers(self) -> tuple[SpookyEffect, ...]:
        """Its other effects."""
        return tuple(effect for effect in self.effects if not effect.is_plain_stat)


class BodyCard(SpookyCard, frozen=True, kw_only=True):
    part: Annotated[Term, Meta(description="Which {@body part} it is: a key under `sections`.")]
    look: Annotated[Look, Meta(description="Which built-in drawing it has.")] = "patchwork"


class StatCard(SpookyCard, frozen=True, kw_only=True):
    look: (
        Annotated[StatLook, Meta(description="Its built-in drawing, if not one that its name has.")]
        | None
    ) = None


class CardsFile(HostCards[SpookyEffect], frozen=True, kw_only=True):
    body: Annotated[
        tuple[BodyCard, ...], Meta(description="The {@body parts}, found on red spaces.")
    ]
    stat: Annotated[
        tuple[StatCard, ...], Meta(description="The stat cards, found on green spaces.")
    ]

    @property
    def lists(self) -> dict[str, tuple[SpookyCard, ...]]:
        return {"body": self.body, "stat": self.stat}


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile
