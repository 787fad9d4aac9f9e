"""The typed tree of a game. The rules, the words, the checks and the bots are all made from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tabletop.language.files import GameFile
from tabletop.model.inventory import BOX, DISCARDS, HAND, Form, Inventory, Scale, Sort

Path = tuple[str | int, ...]  # as in `Problem`
# A word that begins so, such as `other spy`, is always from where I stand, and takes “the”.
SEEN_FROM_ME = ("other ", "rival ")


@dataclass(frozen=True, eq=False)
class Variable:
    """What a pick, a loop or `remember` has named. `me` and `it` are variables too."""

    name: str
    sort: Sort
    many: bool = False
    scale: Scale | None = None
    form: Form | None = None
    origin: "Phrase | None" = None  # what it is, or is one of


@dataclass(frozen=True, eq=False)
class Phrase:
    """One part of a phrase. `OPS` says what each `op` takes."""

    op: str
    sort: Sort
    args: tuple["Phrase", ...] = ()
    value: Any = None
    many: bool = False
    scale: Scale | None = None  # of a number whose values have words
    form: Form | None = None  # of things that are sure to be of one
    singular: bool = False  # of many: it was written as one, so its first may stand for it
    bearers: "Phrase | None" = None  # of a word such as `hearts`: the things that it describes

    def parts(self) -> Iterator["Phrase"]:
        yield self
        for arg in self.args:
            yield from arg.parts()


@dataclass(frozen=True)
class Kinds:
    """The kinds of thing, or of space, that a word stands for."""

    word: str  # as in the content: "card", "hearts", "Guard", a tag
    numbers: frozenset[int]
    form: Form | None = None  # if all have one


# Each op with its `value` in brackets, and its `args`. A `v` is the variable that the last
# argument reads for each of the first. `ways` are words of `board.DIRECTIONS`.
OPS = {
    # Of any sort
    "variable": "[Variable]",
    "none": "",
    "counter": "[Counter] its holder, unless that is the table",
    "defined": "[name, Variable or None] what the designer's word stands for, and that variable",
    "if": "condition, one, other",
    "one": "many: the first of them",
    "several": "one, as a list of one or none",
    "where": "[v] many, condition",
    "best": "[v, 1 for highest or -1] many, amount: all that tie",
    "first": "many, how many",
    "last": "many, how many: the top of a pile, the topmost first",
    "random": "many, how many",
    "nth": "many, number from 1",
    "union": "many, many...",
    "except": "many, many",
    "both": "many, many: those of the first that are in the second",
    "gather": "[v] many, what each has: all of that, each once",
    "word": "[Word] whom it is about, and perhaps the cause: a host's own condition or count",
    # Numbers
    "number": "[int], which has a word if there is a scale",
    "rule": "[name, value]; a switch is a truth",
    "property": "[name] a thing or a space",
    "round": "",
    "turn": "",
    "seat count": "",
    "taken": "[actions' names, their numbers]: how often they were taken in this turn",
    "position": "[row, column or number] a place or a seat, from 1; rows count from the bottom",
    "plus": "a, b",
    "minus": "a, b",
    "times": "a, b",
    "divided": "a, b: rounded down",
    "modulo": "a, b",
    "larger": "a, b",
    "smaller": "a, b",
    "difference": "a, b",
    "count": "many",
    "sum": "[v] many, amount",
    "highest": "[v] many, amount",
    "lowest": "[v] many, amount",
    "different": "[v] many, amount: how many values",
    "set": "[v] many, amount: the most that share a value",
    "run": "[v] many, amount: the most values in a row",
    "lookup": "[name, mapping, default] number",
    "range": "from, to",
    "values": "all of its scale's",
    "distance": "[ways] place, places: to the nearest",
    "line": "[ways] places: the longest line",
    "group": "[ways] places: the largest group",
    "heading": "a thing or a seat: which way is forward for it",
    # Conditions
    "truth": "[bool]",
    "and": "a, b...",
    "or": "a, b...",
    "not": "a",
    "equal": "a, b",
    "over": "a, b",
    "under": "a, b",
    "at least": "a, b",
    "at most": "a, b",
    "even": "number",
    "among": "one, many",
    "exists": "one or many",
    "empty": "a place",
    "any": "[v] many, condition",
    "every": "[v] many, condition",
    "is": "[Kinds] a thing, or a space",
    "marked": "[Counter] its holder, unless that is the table",
    "out": "a seat",
    "playable": "a card, a seat: its `when` holds, and its cost can be paid",
    # Things
    "things": "[Kinds]: all that are in play",
    "owned": "[Kinds] a seat: its own that are in play; of cards, those in its own places",
    "contents": "a place or places",
    # Places
    "family": "[Family] a seat, or nothing for all of them",
    "place of": "a thing",
    "opposite": "a place",
    "stepped": "[ways] place, steps, heading",
    "within": "[ways] place, steps, heading, and perhaps the places to go through",
    "in line": "[ways] place, heading, and perhaps the places to go through",
    "between": "place, place",
    "flanked": "[ways] place, inner places, outer places",
    "joined": "[ways] places to start from, places",
    # Seats
    "players": "all that are still in, in turn order from the first seat",
    "seats": "all, knocked out or not",
    "around": "a seat: the players in turn order, from that one",
    "rivals": "a seat",
    "partners": "a seat: the others of its team",
    "team": "a seat: its team, with itself",
    "next": "a seat, how many seats on; back if below 0",
    "owner": "a thing or a place",
    "current": "whose turn it is",
    "starter": "who began the game",
}


@dataclass(frozen=True, eq=False)
class Guard:
    test: Phrase
    path: Path
    refusal: str = ""  # the designer's own
    if_able: bool = False  # it binds only if something on offer meets it


@dataclass(frozen=True, eq=False)
class Pick:
    variable: Variable  # many if several are picked
    among: Phrase
    each: Variable  # the `it` of `where`
    where: tuple[Guard, ...]
    path: Path
    fewest: Phrase | None = None  # both None if one is picked
    most: Phrase | None = None
    such_that: tuple[Guard, ...] = ()  # of several, together

    def phrases(self) -> Iterator[Phrase]:
        yield from (it for it in (self.among, self.fewest, self.most) if it)
        yield from (guard.test for guard in (*self.where, *self.such_that))


@dataclass(frozen=True, eq=False)
class Step:
    """An effect with its shorthand written out. `STEPS` says what each `do` takes."""

    do: str
    path: Path
    key: str  # differs for each step of a game, and stays the same for the same content
    parts: Mapping[str, Phrase] = field(default_factory=dict)
    value: Any = None
    variable: Variable | None = None
    body: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    options: tuple[tuple["Step", ...], ...] = ()
    text: str = ""  # the designer's own words

    def phrases(self) -> Iterator[Phrase]:
        """Its own, and not those of the steps inside it."""
        yield from self.parts.values()
        if self.do == "pick":
            yield from self.value[0].phrases()

    def steps(self) -> Iterator["Step"]:
        """Itself, and all inside it."""
        yield self
        for block in (self.body, self.otherwise, *self.options):
            for step in block:
                yield from step.steps()


Steps = tuple[Step, ...]

# Each step with its `value` in brackets, and its `parts`.
STEPS = {
    "if": "when; body, otherwise",
    "block": "[a routine's name, or None] body",
    "each": "what; variable, body. With `each_player` the variable is a new `me`",
    "repeat": "amount, until, or both; body",
    "remember": "value; variable, for the rest of its block",
    "pick": "[Pick, whether it may be declined] by, when; variable, for the rest of its block; "
    "body if something is picked, and otherwise",
    "choose": "[labels] by; options",
    "may": "by; body, otherwise",
    "put": "[whether under] what, into",
    "draw": "from, into, amount; from the top, with refills. Its variable names what is drawn",
    "deal": "from, into (places), and amount unless all are dealt",
    "play": "what, into",
    "shuffle": "what (places)",
    "swap": "what, with: two places' contents, or two things",
    "pass": "[Family] amount: each player's goes so many seats on",
    "show": "what, to (seats). Unless all are shown it, each is asked to look",
    "sow": "from, along",
    "advance": "[whether it goes round] what, amount, along",
    "roll": "what",
    "add": "[Counter, turns] amount, and to unless it is the table's",
    "set": "[Counter, turns] amount, to. A mark is set to 1 or 0",
    "multiply": "[Counter, turns] amount, to",
    "turn": "[degrees] what",
    "give": "what, to",
    "change": "[the space's new kind] what",
    "play_again": "",
    "go_on": "",
    "play_next": "to",
    "skip_turn": "to, amount",
    "reverse": "",
    "knock_out": "to",
    "bring_back": "to",
    "end_turn": "",
    "end_phase": "",
    "end_round": "",
    "end_game": "",
    "win": "to",
    "lose": "to",
    "say": "text",
    "word": "[Word] one of a host's own; to and amount where a phrase gives them, and cause",
}


@dataclass(frozen=True, eq=False)
class Action:
    number: int  # in the whole game
    name: str
    entry: Any  # as written
    path: Path
    guards: tuple[Guard, ...]  # with those that `limit`, `after`, `before` and `cost` stand for
    picks: tuple[Pick, ...]
    steps: Steps  # the cost first


@dataclass(frozen=True, eq=False)
class Phase:
    """A game with only `turn` has one, with no name."""

    name: str
    path: Path
    actions: tuple[Action, ...]
    text: str = ""
    together: bool = False
    when: Phrase | None = None
    first: Phrase | None = None
    until: Phrase | None = None
    repeat_until: Phrase | None = None
    start: Steps = ()
    before_turn: Steps = ()
    after_turn: Steps = ()
    if_stuck: Steps = ()
    end: Steps = ()


@dataclass(frozen=True, eq=False)
class Ranking:
    """Narrows down who wins: to some seats, or to those with the highest or lowest amount."""

    phrase: Phrase  # an amount is each seat's own, as `me`
    sign: Literal[1, -1, 0]  # 0 for seats


@dataclass(frozen=True, eq=False)
class Ending:
    reason: str  # its key in `Script.reasons`
    path: Path
    when: Phrase  # if it speaks of `me`, it is tried for each player
    after: str
    steps: Steps
    winner: tuple[Ranking, ...]
    text: str = ""


@dataclass(frozen=True, eq=False)
class Program:
    """What one entry of a card, a piece or a space does. Its steps can use `me` and `this`."""

    entry: Any
    path: Path
    this: Variable
    by_trigger: Mapping[str, Steps]
    piece: Variable | None = None  # the one that has come to a space
    guards: tuple[Guard, ...] = ()  # of playing a card
    cost: Steps = ()


@dataclass(frozen=True, eq=False)
class Block:
    """Steps that a host sets off, for one of its own cards or spaces."""

    key: str
    variables: tuple[Variable, ...]  # `me` first
    steps: Steps
    guards: tuple[Guard, ...] = ()  # of a cost
    name: str = ""  # of the card or the space
    piece: str = ""  # what the host calls the piece that its words befall: "your spy"


@dataclass(frozen=True, eq=False)
class Script:
    """A whole game, checked. It holds for any number of seats."""

    game: GameFile  # as written, for its title and its look
    inventory: Inventory
    me: Variable
    setup: Steps
    first: Phrase | None
    phases: tuple[Phase, ...]
    endings: tuple[Ending, ...]
    score: Phrase | None
    winner: tuple[Ranking, ...]  # for `end_game`
    programs: Mapping[int, Program]  # by kind of thing
    space_programs: Mapping[int, Program]  # by kind of space
    mark_ends: Mapping[str, tuple[Variable, Phrase]]  # by mark: its holder, and its `until`
    loops: Mapping[str, Phrase]
    before_round: Steps = ()
    guests: tuple[Block, ...] = ()
    also: frozenset[str] = frozenset()  # steps whose work a host's own rules may do
    own_words: frozenset[str] = frozenset()  # of `words`, a host's own, which a theme may change

    @cached_property
    def actions(self) -> list[Action]:
        return [action for phase in self.phases for action in phase.actions]

    def blocks(self) -> Iterator[Steps]:
        yield from (self.setup, self.before_round, *(it.steps for it in self.guests))
        for phase in self.phases:
            yield from (phase.start, phase.before_turn, phase.after_turn, phase.if_stuck, phase.end)
            yield from (action.steps for action in phase.actions)
        yield from (ending.steps for ending in self.endings)
        for program in dict.fromkeys([*self.programs.values(), *self.space_programs.values()]):
            yield from (program.cost, *program.by_trigger.values())

    def steps(self) -> Iterator[Step]:
        return (inner for block in self.blocks() for step in block for inner in step.steps())

    def phrases(self) -> Iterator[Phrase]:
        found = [self.first, self.score, *(until for _, until in self.mark_ends.values())]
        for phase in self.phases:
            found += [phase.when, phase.first, phase.until, phase.repeat_until]
        for action in self.actions:
            found += [guard.test for guard in action.guards]
            found += [phrase for pick in action.picks for phrase in pick.phrases()]
        for ending in self.endings:
            found += [ending.when, *(ranking.phrase for ranking in ending.winner)]
        found += [guard.test for it in dict.fromkeys(self.programs.values()) for guard in it.guards]
        found += [guard.test for it in self.guests for guard in it.guards]
        found += [phrase for step in self.steps() for phrase in step.phrases()]
        return filter(None, found)

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(step.do for step in self.steps())

    @cached_property
    def in_use(self) -> frozenset[str]:
        """The families that belong on the table: all but built-in ones that nothing speaks of."""
        families = self.inventory.families.values()
        named = {it.value.name for all in self.phrases() for it in all.parts() if it.op == "family"}
        named |= {family.refill for family in families}
        named |= {step.value.name for step in self.steps() if step.do == "pass"}
        optional = (HAND, DISCARDS, BOX)
        return frozenset(
            it.name for it in families if it.entry or it.name in named or it.name not in optional
        )

    @cached_property
    def asking(self) -> dict[str, Step]:
        return {it.key: it for it in self.steps() if it.do in ("pick", "choose", "may", "show")}

    @cached_property
    def picks(self) -> dict[Variable, Pick]:
        """Of actions and of steps, by what each names and by its `it`."""
        picks = [pick for action in self.actions for pick in action.picks]
        picks += [step.value[0] for step in self.asking.values() if step.do == "pick"]
        return {it: pick for pick in picks for it in (pick.variable, pick.each)}

    @cached_property
    def sayings(self) -> dict[str, Step]:
        return {it.key: it for it in self.steps() if it.do == "say"}

    @cached_property
    def reasons(self) -> dict[str, Ending | Step | None]:
        """How a game can end. `last` is when all but one side are knocked out."""
        steps = list(self.steps())
        found: dict[str, Ending | Step | None] = {it.reason: it for it in self.endings}
        found |= {it.key: it for it in steps if it.do in ("win", "lose", "end_game")}
        return found | ({"last": None} if "knock_out" in self.verbs else {})
