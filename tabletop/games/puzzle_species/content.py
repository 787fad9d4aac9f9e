"""What game.yaml and cards.yaml may say."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, field, structs

from tabletop.core.effects.grammar import Condition
from tabletop.core.schema import ColourValue, Section, Term
from tabletop.core.terms import term
from tabletop.games.puzzle_species.looks import Icon, Look, Outline
from tabletop.language.hosting.files import (
    INSIDE,
    OPTIONS,
    OTHERWISE,
    HostCard,
    HostCards,
    HostEffect,
    HostFile,
)

GIANTS = "giants"
DANCERS = "dancers"
HEALTH, STRENGTH, CUTENESS = CORE_STATS = ("health", "strength", "cuteness")
# Two words for colours. A designer who declares a colour of such a name gets that colour.
ANY, SAME = "any", "same"
SCORE = "score"  # the counter by which steps read a player's score, and add to it

Number = Annotated[int, Meta(ge=-9, le=99)]


class RuleValues(Section, frozen=True, kw_only=True):
    hand_size: Annotated[
        int, Meta(ge=1, le=30, title="Starting hand", description="Cards dealt to each player.")
    ] = 8
    pile_limit: Annotated[
        int,
        Meta(
            ge=2,
            le=30,
            title="Full pile",
            description="The game ends when {@a Puzzle Pile} holds this many cards.",
        ),
    ] = 10
    unfinished_health_bonus: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="Unfinished {@combo}'s bonus",
            description="With {@Giants}: the extra {@health} with which an unfinished {@combo} "
            "defends.",
        ),
    ] = 1
    shared_stats_only: Annotated[
        bool,
        Meta(
            title="Shared stats only",
            description="A stat counts only if every card of the {@combo} has it.",
        ),
    ] = False
    pairs_from_bottom: Annotated[
        bool,
        Meta(
            title="Pairs from the bottom",
            description="A pile is paired from its bottom, so a new card breaks no pair.",
        ),
    ] = False
    loose_pairs: Annotated[
        bool,
        Meta(
            title="Loose pairs",
            description="In a pile, any tab fits any socket, whatever its side and shape.",
        ),
    ] = False
    full_hand: Annotated[
        int,
        Meta(
            ge=0,
            le=40,
            title="Full hand must play",
            description="With this many cards, you may draw only if you cannot play. 0 is off.",
        ),
    ] = 0
    must_attack: Annotated[
        bool,
        Meta(
            title="Must attack",
            description="A new {@combo} that can beat another must attack.",
        ),
    ] = False
    last_rounds: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="Last rounds",
            description="Turns that everyone still gets once the deck has run out.",
        ),
    ] = 0
    penalty_cap: Annotated[
        int,
        Meta(
            ge=0,
            le=30,
            title="Highest penalty",
            description="With {@Giants}: the most that one unfinished {@combo} costs. 0 is no "
            "limit.",
        ),
    ] = 0


class Badge(Section, frozen=True, kw_only=True):
    paint: ColourValue
    icon: Annotated[Icon, Meta(description="The symbol that stands for it.")]


class Openings(Section, frozen=True, kw_only=True):
    """Right and bottom are tabs; left and top are sockets."""

    left: Annotated[Term, Meta(description="The shape of its socket on the left.")] | None = None
    right: Annotated[Term, Meta(description="The shape of its tab on the right.")] | None = None
    top: Annotated[Term, Meta(description="The shape of its socket on the top.")] | None = None
    bottom: Annotated[Term, Meta(description="The shape of its tab on the bottom.")] | None = None


class Effect(HostEffect, frozen=True, kw_only=True):
    buddies: (
        Annotated[
            Literal["highest", "lowest", "total", "count"],
            Meta(
                description="In place of `amount`: read it from the {@buddies}' stat named by `of`."
            ),
        ]
        | None
    ) = None
    of: (
        Annotated[Term, Meta(description="The {@buddies}' stat to read the amount from.")] | None
    ) = None
    effects: Annotated[tuple["Effect", ...], INSIDE] = ()
    otherwise: Annotated[tuple["Effect", ...], OTHERWISE] = ()
    options: Annotated[tuple[tuple["Effect", ...], ...], OPTIONS] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.do == SCORE and self.stat is None:
            structs.force_setattr(self, "stat", SCORE)
        if self.do == "subtract" and self.stat in CORE_STATS and not isinstance(self.amount, str):
            structs.force_setattr(self, "do", "add")
            structs.force_setattr(self, "amount", -(1 if self.amount is None else self.amount))


class GameFile(HostFile[Effect], frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="Values and house rules.")] = RuleValues()


class Order(Section, frozen=True, kw_only=True):
    who: Annotated[Literal["next", "others"], Meta(description="The next player, or all others.")]
    cards: Annotated[int, Meta(ge=1, le=3, description="Cards to play in their next turn.")]


class Aid(Section, frozen=True, kw_only=True):
    strength: Annotated[
        int, Meta(ge=1, le=99, description="Added to your other {@combos}' attacks.")
    ]
    colour: Annotated[Term, Meta(description="The colour that the aid depends on.")]
    within: Annotated[
        Literal["attacker", "my_combo"],
        Meta(description="The {@combo} that must hold that colour."),
    ]


class Creature(HostCard[Effect], frozen=True, kw_only=True):
    shorthand: ClassVar = ("order", "aid", "discard")

    colour: Annotated[Term, Meta(description="One of the names under `colours`, or `any`.")]
    openings: Annotated[Openings, Meta(description="The shape on each open side.")]
    stats: Annotated[dict[Term, Number], Meta(description="A stat left out is 0.")] = field(
        default_factory=dict
    )
    order: Annotated[Order, Meta(description="Shorthand for the effect `order`.")] | None = None
    aid: (
        Annotated[Aid, Meta(description="Shorthand for adding {@strength} to `allies`.")] | None
    ) = None
    needs_buddy: (
        Annotated[Term, Meta(description="It must have {@a buddy} of this colour.")] | None
    ) = None
    refuses_buddy: (
        Annotated[Term, Meta(description="It takes no {@buddy} of this colour.")] | None
    ) = None
    not_first_turn: Annotated[bool, Meta(description="Cannot be played in a first turn.")] = False
    discard: Annotated[int, Meta(ge=0, le=5, description="Shorthand for the effect `discard`.")] = 0
    look: Annotated[Look, Meta(description="Its face. The name picks what is left out.")] = Look()

    def longhand(self) -> Self:
        effects = list(self.effects)
        if order := self.order:
            effects.append(Effect(do="order", to=order.who, amount=order.cards))
        if aid := self.aid:
            when = Condition(
                colour=aid.colour, whose="me" if aid.within == "my_combo" else "target"
            )
            effects.append(
                Effect(do="add", to="allies", stat=STRENGTH, amount=aid.strength, when=when)
            )
        if self.discard:
            effects.append(Effect(do="discard", amount=self.discard))
        return structs.replace(self, effects=tuple(effects), order=None, aid=None, discard=0)


class CardsFile(HostCards[Effect], frozen=True, kw_only=True):
    stats: Annotated[
        dict[Term, Badge],
        Meta(description="{@Health}, {@strength}, {@cuteness} and any of your own."),
    ]
    colours: Annotated[dict[Term, Badge], Meta(description="The colours {@a creature} can have.")]
    shapes: Annotated[
        dict[Term, Outline], Meta(description="The shapes of openings, and how each is drawn.")
    ]
    base: Annotated[tuple[Creature, ...], Meta(description="The cards of every game.")]
    giants: Annotated[tuple[Creature, ...], Meta(description="Added by Puzzle {@Giants}.")] = ()
    dancers: Annotated[tuple[Creature, ...], Meta(description="Added by Puzzle {@Dancers}.")] = ()

    def lists(
        self, expansions: Sequence[str] = (GIANTS, DANCERS)
    ) -> dict[Term, tuple[Creature, ...]]:
        every = {"base": self.base, GIANTS: self.giants, DANCERS: self.dancers}
        return {name: deck for name, deck in every.items() if name in ("base", *expansions)}

    def is_wild(self, colour: str) -> bool:
        return colour == ANY and ANY not in self.colours

    def means_same(self, colour: str) -> bool:
        return colour == SAME and SAME not in self.colours


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    cards: CardsFile


def stat_word(stat: str, amount: int = 1) -> str:
    """What players read for a stat, after so much of it. A designer's own stays as it is."""
    return term(stat, abs(amount) != 1) if stat in (*CORE_STATS, "energy") else stat
