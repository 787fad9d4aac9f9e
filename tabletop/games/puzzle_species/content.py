"""What game.yaml and cards.yaml may say."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tabletop.core.schema import CardEntry, ColourValue, Header, Section, Term
from tabletop.games.puzzle_species.looks import Icon, Look, Outline

GIANTS = "giants"
DANCERS = "dancers"
CORE_STATS = ("health", "strength", "cuteness")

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
            description="The game ends when a Puzzle Pile holds this many cards.",
        ),
    ] = 10
    unfinished_health_bonus: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title="Unfinished combo's bonus",
            description="With Giants: the extra health with which an unfinished combo defends.",
        ),
    ] = 1
    shared_stats_only: Annotated[
        bool,
        Meta(
            title="Shared stats only",
            description="A stat counts only if every card of the combo has it.",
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


class GameFile(Header, frozen=True, kw_only=True):
    rules: Annotated[RuleValues, Meta(description="Values and house rules.")] = RuleValues()


class Badge(Section, frozen=True, kw_only=True):
    paint: ColourValue
    icon: Annotated[Icon, Meta(description="The symbol that stands for it.")]


class Openings(Section, frozen=True, kw_only=True):
    """Right and bottom are tabs; left and top are sockets."""

    left: Annotated[Term, Meta(description="The shape of its socket on the left.")] | None = None
    right: Annotated[Term, Meta(description="The shape of its tab on the right.")] | None = None
    top: Annotated[Term, Meta(description="The shape of its socket on the top.")] | None = None
    bottom: Annotated[Term, Meta(description="The shape of its tab on the bottom.")] | None = None


class Condition(Section, frozen=True, kw_only=True):
    """Which buddies an effect heeds. It reads their printed stats."""

    colour: Annotated[Term, Meta(description="Only buddies of this colour.")] | None = None
    stat: Annotated[Term, Meta(description="The stat that `under` and `over` read.")] | None = None
    under: Annotated[Number, Meta(description="Only buddies with less than this.")] | None = None
    over: Annotated[Number, Meta(description="Only buddies with more than this.")] | None = None


class Effect(Section, frozen=True, kw_only=True):
    do: Annotated[Literal["set", "add", "multiply"], Meta(description="What happens to the stat.")]
    to: Annotated[Literal["me", "buddies"], Meta(description="Whose stat changes.")]
    stat: Annotated[Term, Meta(description="The stat that changes.")]
    amount: Annotated[Number, Meta(description="The number to set, add or multiply by.")] | None = (
        None
    )
    buddies: (
        Annotated[
            Literal["highest", "lowest", "total", "count"],
            Meta(description="In place of `amount`: read it from the buddies' stat named by `of`."),
        ]
        | None
    ) = None
    of: Annotated[Term, Meta(description="The buddies' stat to read the amount from.")] | None = (
        None
    )
    when: Annotated[Condition, Meta(description="Heed only such buddies.")] = Condition()


class Order(Section, frozen=True, kw_only=True):
    who: Annotated[Literal["next", "others"], Meta(description="The next player, or all others.")]
    cards: Annotated[int, Meta(ge=1, le=3, description="Cards to play in their next turn.")]


class Aid(Section, frozen=True, kw_only=True):
    strength: Annotated[int, Meta(ge=1, le=99, description="Added to your other combos' attacks.")]
    colour: Annotated[Term, Meta(description="The colour that the aid depends on.")]
    within: Annotated[
        Literal["attacker", "my_combo"], Meta(description="The combo that must hold that colour.")
    ]


class Creature(CardEntry, frozen=True, kw_only=True):
    colour: Annotated[Term, Meta(description="One of the names under `colours`.")]
    openings: Annotated[Openings, Meta(description="The shape on each open side.")]
    stats: Annotated[dict[Term, Number], Meta(description="A stat left out is 0.")] = field(
        default_factory=dict
    )
    effects: Annotated[
        tuple[Effect, ...], Meta(max_length=8, description="Changes to stats in a combo.")
    ] = ()
    order: Annotated[Order, Meta(description="When played, sets how many others play.")] | None = (
        None
    )
    aid: Annotated[Aid, Meta(description="On the table, helps later attacks.")] | None = None
    needs_buddy: (
        Annotated[Term, Meta(description="It must have a buddy of this colour.")] | None
    ) = None
    refuses_buddy: Annotated[Term, Meta(description="It takes no buddy of this colour.")] | None = (
        None
    )
    not_first_turn: Annotated[bool, Meta(description="Cannot be played in a first turn.")] = False
    discard: Annotated[int, Meta(ge=0, le=5, description="Cards to discard once played.")] = 0
    look: Annotated[Look, Meta(description="Its face. The name picks what is left out.")] = Look()


class CardsFile(Section, frozen=True, kw_only=True):
    stats: Annotated[
        dict[Term, Badge], Meta(description="Health, strength, cuteness and any of your own.")
    ]
    colours: Annotated[dict[Term, Badge], Meta(description="The colours a creature can have.")]
    shapes: Annotated[
        dict[Term, Outline], Meta(description="The shapes of openings, and how each is drawn.")
    ]
    base: Annotated[tuple[Creature, ...], Meta(description="The cards of every game.")]
    giants: Annotated[tuple[Creature, ...], Meta(description="Added by Puzzle Giants.")] = ()
    dancers: Annotated[tuple[Creature, ...], Meta(description="Added by Puzzle Dancers.")] = ()

    def decks(self, expansions: tuple[str, ...]) -> dict[Term, tuple[Creature, ...]]:
        every = {"base": self.base, GIANTS: self.giants, DANCERS: self.dancers}
        return {name: deck for name, deck in every.items() if name in ("base", *expansions)}


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    cards: CardsFile
