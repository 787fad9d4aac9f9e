"""What the YAML files of a game's folder hold. docs/language.md explains each key.

A field whose role is `rest` gathers the keys that the designer names. It is no key itself.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from tabletop.core.schema import (
    FORMAT,
    ArtFile,
    CardEntry,
    ColourValue,
    Count,
    Header,
    Name,
    Phrase,
    Rows,
    Section,
    SpaceEntry,
    Term,
)
from tabletop.model.board import Shape
from tabletop.model.inventory import Resets, SeenBy
from tabletop.model.limits import MAX_NUMBER, MAX_PICKS, MAX_SEATS


def _about(description: str, **more: Any) -> Meta:
    return Meta(description=description, **more)


def _rest(description: str) -> Meta:
    return Meta(description=description, extra={"is": "rest"})


Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Amount = Number | Phrase
Words = Annotated[str, Meta(max_length=600)]
Phrases = tuple[Phrase, ...]
Tags = Annotated[tuple[Term, ...], _about("Words by which phrases can find it.")]
Properties = Annotated[dict[Term, Number | Term], _rest("Your own properties, such as suit.")]
Icon = Annotated[Term, _about("A built-in picture, by name.")]
Singular = Annotated[Term, _about("The word for one, if its name is a plural.")]
Plural = Annotated[Term, _about("The word for several, if its name is a singular.")]
StartsWith = Annotated[Term | dict[Term, Amount], _about("A piece, or how many of each piece.")]


class Condition(Section, frozen=True, kw_only=True):
    """The long form of a condition. Every part that is given must hold."""

    that: Annotated[Phrase, _about("The condition.")] | None = None
    if_able: Annotated[Phrase, _about("Holds too if nothing on offer meets it.")] | None = None
    refusal: Annotated[Words, _about("What a player is told when it does not hold.")] = ""
    stat: Annotated[Phrase, _about("The counter that `under` and `over` read.")] | None = None
    under: Annotated[Number, _about("Only if the stat is less than this.")] | None = None
    over: Annotated[Number, _about("Only if the stat is more than this.")] | None = None
    place: Annotated[Phrase, _about("Only with a piece on this kind of space.")] | None = None
    holds: Annotated[Phrase, _about("Only while holding this.")] | None = None
    lacks: Annotated[Phrase, _about("Only while not holding this.")] | None = None
    whose: Annotated[Literal["target", "me"], _about("Who must meet it.")] = "target"


Conditions = tuple[Phrase | Condition, ...]


class Effect(Section, frozen=True, kw_only=True):
    do: Annotated[Term, _about("The step, or the name of one of your routines.")] = "if"
    what: Annotated[Phrases, _about("What it acts on.")] = ()
    to: Annotated[Phrase, _about("Whom it befalls.")] | None = None
    source: Annotated[Phrases, _about("Where from.")] = field(default=(), name="from")
    into: Annotated[Phrase, _about("Where to.")] | None = None
    under: Annotated[Phrase, _about("Where to, at the bottom.")] | None = None
    other: Annotated[Phrase, _about("The other of two.")] | None = field(default=None, name="with")
    along: Annotated[Phrase, _about("A loop, or any places in order.")] | None = None
    stat: Annotated[Phrase, _about("The counter.")] | None = None
    amount: Annotated[Amount, _about("How much, or how many.")] | None = None
    value: Annotated[Amount, _about("What is set or remembered.")] | None = None
    per: Annotated[Phrase, _about("What the amount is multiplied by.")] | None = None
    at_least: Annotated[Amount, _about("The fewest that are picked.")] | None = None
    at_most: Annotated[Amount, _about("The most that are picked.")] | None = None
    name: Annotated[Term, _about("A name for later steps.")] | None = field(default=None, name="as")
    by: Annotated[Phrase, _about("Who chooses.")] | None = None
    where: Annotated[Conditions, _about("What may be picked.")] = ()
    turns: Annotated[int, _about("How long it lasts.", ge=1, le=99)] | None = None
    text: Annotated[Words, _about("Your own words for the question, or for the log.")] = ""
    trigger: Annotated[Term, _about("When it acts, on a card, a piece or a space.")] | None = None
    may: Annotated[bool, _about("Whether the player can decline.")] = False
    when: Annotated[Conditions, _about("It acts only if this holds.")] = ()
    until: Annotated[Conditions, _about("What ends a repeat.")] = ()
    effects: Annotated[tuple["Effect", ...], _about("The steps inside it.")] = ()
    otherwise: Annotated[tuple["Effect", ...], _about("The steps if it does not act.")] = ()
    options: Annotated[tuple[tuple["Effect", ...], ...], _about("The steps of each choice.")] = ()
    labels: Annotated[tuple[Name, ...], _about("Your own words for each choice.")] = ()


Effects = Annotated[tuple[Effect, ...], _about("The steps, in order.", max_length=100)]


class Pick(Section, frozen=True, kw_only=True):
    named: Annotated[dict[Term, Phrase], _rest("A name, and what is on offer.")] = field(
        default_factory=dict
    )
    where: Annotated[Conditions, _about("What may be picked.")] = ()
    amount: Annotated[Amount, _about("How many, if not one.")] | None = None
    at_least: Annotated[Amount, _about("The fewest, where the player decides.")] | None = None
    at_most: Annotated[Amount, _about("The most, where the player decides.")] | None = None
    such_that: Annotated[Conditions, _about("What several must meet together.")] = ()


class Action(Section, frozen=True, kw_only=True):
    name: Name
    text: Annotated[Words, _about("Your own words for it, on the rules page.")] = ""
    when: Annotated[Conditions, _about("It can be taken only if this holds.")] = ()
    pick: Annotated[tuple[Pick, ...], _about("What is picked.", max_length=MAX_PICKS)] = ()
    cost: Annotated[Effects, _about("It can be taken only if this can be paid.")] = ()
    effects: Effects = ()
    ends_turn: Annotated[bool, _about("Whether the turn is over after it.")] = True
    limit: Annotated[int, _about("How often in a turn.", ge=1, le=99)] | None = None
    after: Annotated[tuple[Name, ...], _about("Only after one of these actions.")] = ()
    before: Annotated[tuple[Name, ...], _about("Only before these actions.")] = ()
    must: Annotated[bool, _about("If it can be taken, it has to be.")] = False
    only_if_stuck: Annotated[bool, _about("Only if no other action can be taken.")] = False


Actions = Annotated[tuple[Action, ...], _about("What a player can do.", max_length=40)]


class Phase(Section, frozen=True, kw_only=True):
    name: Name
    text: Annotated[Words, _about("Your own words for it, on the rules page.")] = ""
    when: Annotated[Conditions, _about("It is left out unless this holds.")] = ()
    start: Annotated[Effects, _about("Steps as it begins.")] = ()
    first: Annotated[Phrase, _about("Who has its first turn.")] | None = None
    turn: Actions = ()
    together: Annotated[bool, _about("Everyone chooses at once, in secret.")] = False
    before_turn: Annotated[Effects, _about("Steps as each turn begins.")] = ()
    after_turn: Annotated[Effects, _about("Steps as each turn ends.")] = ()
    if_stuck: Annotated[Effects, _about("Steps for a player who has no move.")] = ()
    until: Annotated[Conditions, _about("Turns go on until this holds.")] = ()
    end: Annotated[Effects, _about("Steps as it ends.")] = ()
    repeat_until: Annotated[Conditions, _about("It is played again until this holds.")] = ()


class Ending(Section, frozen=True, kw_only=True):
    when: Annotated[Conditions, _about("What ends the game.")]
    after: Annotated[
        Literal["action", "turn", "phase", "round"], _about("When that is looked at.")
    ] = "action"
    effects: Annotated[Effects, _about("Last steps, before the winner is found.")] = ()
    winner: Annotated[Phrases, _about("Who wins, and then what breaks a tie.")] = ()
    text: Annotated[Words, _about("Your own words for it.")] = ""


class PlaceEntry(Section, frozen=True, kw_only=True):
    each_player: Annotated[int, _about("How many each player has.", ge=0, le=100)] = 0
    each_team: Annotated[int, _about("How many each team has.", ge=0, le=100)] = 0
    count: Annotated[int, _about("How many the table has.", ge=1, le=200)] = 1
    seen_by: Annotated[SeenBy, _about("Who sees the cards in it.")] | None = None
    starts_with: StartsWith | None = None
    refill: Annotated[Term, _about("The place shuffled into it when it runs out.")] | None = None
    leaves: Annotated[Count, _about("How many top cards a refill leaves behind.")] = 0
    singular: Singular | None = None
    plural: Plural | None = None
    look: (
        Annotated[Literal["stack", "row", "fan", "trick", "pit"], _about("How it lies.")] | None
    ) = None


class PieceEntry(Section, frozen=True, kw_only=True):
    count: Annotated[Amount, _about("How many there are, which nobody owns.")] | None = None
    each_player: Annotated[Amount, _about("How many each player owns.")] | None = None
    singular: Singular | None = None
    plural: Plural | None = None
    tags: Tags = ()
    facing: (
        Annotated[Literal["forward", "right", "back", "left"], _about("It has a facing.")] | None
    ) = None
    effects: Effects = ()
    icon: Icon | None = None
    colour: ColourValue | None = None
    art: ArtFile | None = None
    properties: Properties = field(default_factory=dict)

    @property
    def owned(self) -> bool:
        return self.each_player is not None


class DieEntry(Section, frozen=True, kw_only=True):
    count: Annotated[Amount, _about("How many there are.")] | None = None
    each_player: Annotated[Amount, _about("How many each player owns.")] | None = None
    sides: Annotated[Amount, _about("Its faces are 1 to this.")] = 6
    faces: Annotated[tuple[Number | Term, ...], _about("Its own faces.", max_length=100)] = ()
    singular: Singular | None = None
    plural: Plural | None = None
    tags: Tags = ()
    colour: ColourValue | None = None

    @property
    def owned(self) -> bool:
        return self.each_player is not None


Holder = Literal["player", "team", "table", "card", "piece", "die", "space", "place"]


class CounterEntry(Section, frozen=True, kw_only=True):
    start: Annotated[Amount, _about("What it holds at first.")] | None = None
    of: Annotated[Holder, _about("Who or what has one.")] = "player"
    holds: (
        Annotated[Term, _about("A property, or player, card, piece or place, if no number.")] | None
    ) = None
    at_least: Annotated[Amount, _about("It never falls below this.")] | None = None
    at_most: Annotated[Amount, _about("It never rises above this.")] | None = None
    singular: Singular | None = None
    plural: Plural | None = None
    resets: Annotated[Resets, _about("It starts again as each of these begins.")] = "never"
    shown: Annotated[bool, _about("Whether the table and the log show it.")] = True
    icon: Icon | None = None


class MarkEntry(Section, frozen=True, kw_only=True):
    of: Annotated[Holder, _about("Who or what can have it.")] = "player"
    resets: Annotated[Resets, _about("It comes off as each of these begins.")] = "never"
    until: Annotated[Conditions, _about("It comes off once this holds.")] = ()
    shown: Annotated[bool, _about("Whether the table and the log show it.")] = True
    icon: Icon | None = None


class HouseRule(Section, frozen=True, kw_only=True):
    title: Name | None = None
    about: Words = ""
    at_least: Number | None = None
    at_most: Number | None = None


class Look(Section, frozen=True, kw_only=True):
    cloth: Annotated[ColourValue, _about("The table's colour.")] | None = None
    accent: Annotated[ColourValue, _about("The colour of buttons and card backs.")] | None = None
    players: Annotated[
        tuple[ColourValue, ...], _about("Each seat's colour.", max_length=MAX_SEATS)
    ] = ()
    ground: Annotated[
        Literal["wood", "grass", "water", "sand", "stone", "snow"],
        _about("What the board is made of."),
    ] = "wood"
    icon: Icon | None = None


class GameFile(Header, frozen=True, kw_only=True):
    format: Annotated[int, _about("The version of these files' format.", ge=1)] = FORMAT
    game: Annotated[str, _about("The game's id, if not its folder's name.")] = ""
    seats: Annotated[Amount, _about("How many play, such as 2, or 2 to 4.")] = 2
    usual_seats: Annotated[int, _about("How many are offered.", ge=1, le=MAX_SEATS)] | None = None
    teams: Annotated[int, _about("How many. With 1, all play together.", ge=0, le=4)] = 0
    rules: Annotated[dict[Term, Number | bool], _about("Numbers and switches, by name.")] = field(
        default_factory=dict
    )
    house_rules: Annotated[dict[Term, HouseRule], _about("How set-up offers each of those.")] = (
        field(default_factory=dict)
    )
    places: Annotated[dict[Term, PlaceEntry], _about("Hands, piles, rows and pits.")] = field(
        default_factory=dict
    )
    pieces: Annotated[dict[Term, PieceEntry], _about("Pawns and tokens.")] = field(
        default_factory=dict
    )
    dice: Annotated[dict[Term, DieEntry], _about("Each kind of die.")] = field(default_factory=dict)
    counters: Annotated[dict[Term, CounterEntry], _about("Numbers and remembered values.")] = field(
        default_factory=dict
    )
    marks: Annotated[dict[Term, MarkEntry], _about("What can be on or off, such as king.")] = field(
        default_factory=dict
    )
    loops: Annotated[dict[Term, Phrases], _about("Places in a ring, to sow or advance along.")] = (
        field(default_factory=dict)
    )
    tables: Annotated[dict[Term, dict[Term, Number | Term]], _about("Look-up tables.")] = field(
        default_factory=dict
    )
    words: Annotated[dict[Term, Phrase], _about("Your own names for phrases.")] = field(
        default_factory=dict
    )
    routines: Annotated[dict[Term, Effects], _about("Your own names for steps.")] = field(
        default_factory=dict
    )
    setup: Annotated[Effects, _about("Steps before the first round.")] = ()
    before_round: Annotated[Effects, _about("Steps as each round begins.")] = ()
    first: Annotated[Phrase, _about("Who begins, if not someone at random.")] | None = None
    turn: Actions = ()
    before_turn: Annotated[Effects, _about("Steps as each turn begins.")] = ()
    after_turn: Annotated[Effects, _about("Steps as each turn ends.")] = ()
    if_stuck: Annotated[Effects, _about("Steps for a player who has no move.")] = ()
    phases: Annotated[tuple[Phase, ...], _about("The parts of a round.", max_length=20)] = ()
    score: Annotated[Phrase, _about("A player's score, such as my gold.")] | None = None
    end: Annotated[tuple[Ending, ...], _about("Each way that it ends.", max_length=12)] = ()
    look: Annotated[Look, _about("Hints for the table.")] = Look()


class Card(CardEntry, frozen=True, kw_only=True):
    each: Annotated[
        dict[Term, tuple[Number | Term, ...]],
        _about("One card for each mix of these properties. Its name may hold {suit}."),
    ] = field(default_factory=dict)
    tags: Tags = ()
    text: Annotated[Words, _about("Your own words, in place of those made from effects.")] = ""
    when: Annotated[Conditions, _about("It can be played only if this holds.")] = ()
    cost: Annotated[Effects, _about("It can be played only if this can be paid.")] = ()
    effects: Effects = ()
    icon: Icon | None = None
    properties: Properties = field(default_factory=dict)


class CardsFile(Section, frozen=True, kw_only=True):
    decks: Annotated[dict[Term, tuple[Card, ...]], _rest("Each deck, under its name.")] = field(
        default_factory=dict
    )


class Space(SpaceEntry, frozen=True, kw_only=True):
    owner: Annotated[int | Literal["each"], _about("A seat's number, or each.")] | None = None
    starts_with: StartsWith | None = None
    tags: Tags = ()
    effects: Effects = ()
    icon: Icon | None = None
    properties: Properties = field(default_factory=dict)


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows = ()
    shape: Annotated[Shape, _about("How its spaces join.")] = "square"
    diagonals: Annotated[bool, _about("Whether spaces that touch at a corner are next.")] = False
    wraps: Annotated[bool, _about("Whether each edge joins the opposite one.")] = False
    spaces: Annotated[dict[str, Space], _about("What each character is. A . is plain.")] = field(
        default_factory=dict
    )


class Content(Section, frozen=True, kw_only=True):
    """A folder needs only game.yaml."""

    game: GameFile
    cards: CardsFile = CardsFile()
    board: BoardFile = BoardFile()
