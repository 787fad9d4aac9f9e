"""What the YAML of every host may hold, besides the game's own keys."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Generic, Self, TypeVar

from msgspec import Meta, field, structs

from tabletop.core.effects.grammar import ALWAYS, MAX_EFFECTS, Condition, Effect, Number
from tabletop.core.schema import (
    MAX_PHRASE,
    CardEntry,
    Header,
    Name,
    Phrase,
    Section,
    SpaceEntry,
    Term,
)
from tabletop.language import files
from tabletop.language.files import Amount, Phrases, Words


def _about(description: str, most: int | None = None) -> Meta:
    return Meta(description=description, max_length=most)


# One of the game's own words, or a phrase.
Wording = Annotated[
    str, Meta(min_length=1, max_length=MAX_PHRASE, extra={"is": "term", "or": "phrase"})
]


def as_condition(written: Condition | str | tuple[str, ...]) -> Condition:
    if isinstance(written, Condition):
        return written
    if isinstance(written, str):
        return Condition(that=written)
    return Condition(that=" and ".join(f"({it})" for it in written) or None)


class HostEffect(Effect, frozen=True, kw_only=True):
    """A game's subclass adds its own keys, and gives its own type to the steps inside.

    Its rules get only what `HostVocabulary.completed` gives, in which an amount is a number.
    """

    do: Annotated[Term, _about("The action.")] = "if"
    to: Annotated[Wording, _about("Whom it befalls.")] | None = None
    per: Annotated[Wording, _about("A count or a stat to multiply it by.")] | None = None
    if not TYPE_CHECKING:
        when: Annotated[Condition | Phrase | Phrases, _about("It acts only if this holds.")] = (
            ALWAYS
        )
        amount: Annotated[Number | Phrase, _about("How much, or how many.")] | None = None

    stat: Annotated[Wording, _about("The stat or the counter that changes.")] | None = None
    source: Annotated[Wording, _about("Where from.")] | None = field(default=None, name="from")
    other: Annotated[Wording, _about("The other of two.")] | None = field(default=None, name="with")
    what: Annotated[Phrases, _about("What it acts on.")] = ()
    into: Annotated[Phrase, _about("Where to.")] | None = None
    under: Annotated[Phrase, _about("Where to, at the bottom.")] | None = None
    along: Annotated[Phrase, _about("A loop, or any places in order.")] | None = None
    value: Annotated[Amount, _about("What is set or remembered.")] | None = None
    at_least: Annotated[Amount, _about("The fewest that are picked.")] | None = None
    at_most: Annotated[Amount, _about("The most that are picked.")] | None = None
    name: Annotated[Term, _about("A name for later steps.")] | None = field(default=None, name="as")
    by: Annotated[Phrase, _about("Who chooses.")] | None = None
    where: Annotated[files.Conditions, _about("What may be picked.")] = ()
    until: Annotated[files.Conditions, _about("What ends a repeat.")] = ()
    text: Annotated[Words, _about("Your own words for the question, or for the log.")] = ""
    labels: Annotated[tuple[Name, ...], _about("Your own words for each choice.")] = ()
    effects: tuple["HostEffect", ...] = ()
    otherwise: tuple["HostEffect", ...] = ()
    options: tuple[tuple["HostEffect", ...], ...] = ()

    def __post_init__(self) -> None:
        to = self.to
        super().__post_init__()
        if to and (len(to.split()) > 2 or not to.replace("-", " ").replace(" ", "").isalpha()):
            structs.force_setattr(self, "to", to)  # a phrase, and no name of a target
        structs.force_setattr(self, "when", as_condition(self.when))

    def steps_inside(self) -> Iterator[Self]:
        """However deep."""
        for inner in (self.effects, self.otherwise, *self.options):
            for step in inner:
                yield from (step, *step.steps_inside())  # type: ignore[misc]


INSIDE = _about("The steps inside it.", 100)
OTHERWISE = _about("The steps if it does not act.", 100)
OPTIONS = _about("The steps of each choice.")

AnEffect = TypeVar("AnEffect", bound=HostEffect)
Effects = Annotated[tuple[AnEffect, ...], _about("What it does, in order.", MAX_EFFECTS)]
Steps = Annotated[tuple[AnEffect, ...], _about("The steps, in order.", 100)]
OwnWords = Annotated[Words, _about("Your own words, in place of those made from its effects.")]


class HostCard(CardEntry, Generic[AnEffect], frozen=True, kw_only=True):
    tags: files.Tags = ()
    text: OwnWords = ""
    when: Annotated[files.Conditions, _about("It can be used only if this holds.")] = ()
    cost: Annotated[Steps[AnEffect], _about("It can be used only if this can be paid.")] = ()
    effects: Effects[AnEffect] = ()


class HostSpace(SpaceEntry, Generic[AnEffect], frozen=True, kw_only=True):
    tags: files.Tags = ()
    text: OwnWords = ""
    starts_with: files.StartsWith | None = None
    when: Annotated[files.Conditions, _about("It can be entered only if this holds.")] = ()
    cost: Annotated[Steps[AnEffect], _about("It can be entered only if this is paid.")] = ()
    effects: Effects[AnEffect] = ()


class AddedCard(files.Card, Generic[AnEffect], frozen=True, kw_only=True):
    cost: Annotated[Steps[AnEffect], _about("It can be played only if this can be paid.")] = ()  # type: ignore[assignment]
    effects: Steps[AnEffect] = ()  # type: ignore[assignment]


class AddedPiece(files.PieceEntry, Generic[AnEffect], frozen=True, kw_only=True):
    effects: Steps[AnEffect] = ()  # type: ignore[assignment]


class AddedEnding(files.Ending, Generic[AnEffect], frozen=True, kw_only=True):
    effects: Annotated[Steps[AnEffect], _about("Last steps, before the winner is found.")] = ()  # type: ignore[assignment]


class HostCards(Section, Generic[AnEffect], frozen=True, kw_only=True):
    """A game's subclass adds its own lists of cards."""

    decks: Annotated[
        dict[Term, tuple[AddedCard[AnEffect], ...]], _about("Your own decks, each under its name.")
    ] = field(default_factory=dict)


class HostFile(Header, Generic[AnEffect], frozen=True, kw_only=True):
    """A game's subclass adds `rules`."""

    counters: Annotated[
        dict[Term, files.CounterEntry], _about("Numbers and remembered values.")
    ] = field(default_factory=dict)
    marks: Annotated[dict[Term, files.MarkEntry], _about("What can be on or off.")] = field(
        default_factory=dict
    )
    places: Annotated[dict[Term, files.PlaceEntry], _about("Your own piles and rows.")] = field(
        default_factory=dict
    )
    pieces: Annotated[dict[Term, AddedPiece[AnEffect]], _about("Your own figures and tokens.")] = (
        field(default_factory=dict)
    )
    dice: Annotated[dict[Term, files.DieEntry], _about("Your own dice.")] = field(
        default_factory=dict
    )
    loops: Annotated[dict[Term, Phrases], _about("Places in a ring, to advance along.")] = field(
        default_factory=dict
    )
    tables: Annotated[dict[Term, dict[Term, files.Number | Term]], _about("Look-up tables.")] = (
        field(default_factory=dict)
    )
    words: Annotated[dict[Term, Phrase], _about("Your own names for phrases.")] = field(
        default_factory=dict
    )
    routines: Annotated[dict[Term, Steps[AnEffect]], _about("Your own names for steps.")] = field(
        default_factory=dict
    )
    setup: Annotated[Steps[AnEffect], _about("Steps before the first round.")] = ()
    before_round: Annotated[Steps[AnEffect], _about("Steps as each round begins.")] = ()
    before_turn: Annotated[Steps[AnEffect], _about("Steps as each turn begins.")] = ()
    after_turn: Annotated[Steps[AnEffect], _about("Steps as each turn ends.")] = ()
    end: Annotated[tuple[AddedEnding[AnEffect], ...], _about("More ways to end.", 12)] = ()


NAMING = ("counters", "marks", "places", "pieces", "dice", "loops", "tables", "words")
BLOCKS = ("setup", "before_round", "before_turn", "after_turn")
SECTIONS = (*NAMING, "routines", *BLOCKS, "end")
# The keys of an effect that only the language's own steps take, as fields.
SHARED_KEYS = tuple(it for it in HostEffect.__struct_fields__ if it not in Effect.__struct_fields__)
