"""How a game declares its triggers, targets and actions, each once.

The compiler, the card's text, the checks, the editor's menus, the JSON Schema and the docs' tables
all read this declaration. `Who` is the game's number for whatever an effect can befall: a spy, a
piece, a seat or a combo. Templates are those of `say`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, TypeVar

from msgspec import Struct, structs

from tabletop.core.effects.grammar import Condition, Effect, key_names
from tabletop.core.events import Emit, Event
from tabletop.core.hidden import Hand
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.schema import CardEntry
from tabletop.core.terms import with_terms

SPACE = "space"  # the holder of a board's effects; the others are the lists of cards.yaml

STEPS = "steps"  # the action of a completed effect that the language reads

Who = int
AnEffect = TypeVar("AnEffect", bound=Effect)


class Cause(Struct, frozen=True, gc=False):
    """On whose account effects act."""

    seat: Seat  # makes the choices
    me: Who
    other: Who | None = None  # such as the foe in a fight
    this: int = -1  # the card or the space that has the effects, where a phrase may ask


class Chain(Struct, gc=False):
    """All that one move sets off. Actions get it, to change the state and to set off more."""

    rules: Any
    public: Any
    rng: Rng
    emit: Emit
    links: int = 0  # lists of effects that other effects have set off
    depth: int = 0
    answers: tuple[int, ...] = ()  # given with the move, to the first questions that come up
    to_come: tuple[Who, ...] = ()  # the further targets of an action that a phrase has aimed


AnyChain = Any  # a game's subclass of `Chain` has the types of its rules and its state
# Arguments: the chain, the cause, the target, the amount, and the answer to the action's question.
Act = Callable[[AnyChain, Cause, Any, int, Any], None]
Find = Callable[[AnyChain, Cause], Sequence[Who]]
Amount = Callable[[AnyChain, Cause], int]


def _read_by_the_game(chain: Chain, who: Any) -> NoReturn:
    raise NotImplementedError("only a vocabulary with `own_reading` may leave this out")


@dataclass(frozen=True)
class Trigger:
    name: str
    about: str  # for menus and the docs: "a spy ends a move on it"
    words: str = ""  # opens the sentence, unless obvious: "when you are attacked". Hole: `turns`
    on_space: str | None = None  # in place of `words`, on a space
    standing: bool = False  # never run: the rules read such effects for as long as they hold
    offered_to: str = ""  # who may decline its effects, all together: "your opponent"


@dataclass(frozen=True)
class Target:
    name: str
    about: str
    words: str  # as an object: "the other spy"
    find: Callable[[AnyChain, Cause], Sequence[Who]]  # those that it can befall now, if any
    whose: str = ""  # as an owner, where adding ’s is wrong: "your"
    on_space: str | None = None  # in place of `words`, on a space
    is_you: bool = False  # its verbs take no s
    picked: bool = False  # the player picks one of those found
    what: str = ""  # the sort of thing that is picked, for the table: "piece"
    triggers: tuple[str, ...] = ()  # it exists only with these; none means with all
    hostile: bool = False  # what is good for it is bad for the player
    one: str = ""  # of a target that is picked or is several, which `when` narrows: "a rival"
    phrase: str = ""  # as the language says it, if not by its name: "a rival's follower"
    side: str = ""  # "you" or "the enemy", in a game whose targets are a side's pieces


@dataclass(frozen=True)
class Ask:
    """What an action needs picked for each target, such as a space or a card."""

    what: str  # the sort of thing, for the table: "space"
    prompt: str  # a template: "pick a space for the {@mine}"
    # Arguments: the rules, the public state, the chooser's hand, the cause and the target.
    options: Callable[[Any, Any, Hand, Cause, Any], Sequence[int]]
    secret: bool = False  # the options come from the hand, so they are never stored or skipped
    chooser: Callable[[Cause, Any], Seat] | None = None  # by default, `Cause.seat`
    repeats: bool = False  # asked `amount` times, and acts with an amount of 1 each time
    always: bool = False  # asked even with no options, where not asking would tell a secret
    sized: "Callable[[int], Ask | None] | None" = None  # by amount, if its options depend on that

    def for_amount(self, amount: int) -> "Ask":
        return (self.sized and self.sized(amount)) or self


@dataclass(frozen=True)
class Action:
    """`words` is an imperative, such as "heal {target} by {amount}".

    Its holes are `target`, `whose`, `s` (the ending of a verb whose subject is the target),
    `amount`, `me` (see `Vocabulary.name_of_me`), and each key of the effect. `each` is where
    " for each kill" goes, if not at the end. A function may pick the template by the effect.
    """

    name: str
    about: str
    words: str | Callable[[Any], str]
    # From the rules and the completed effect. None for one that the rules read themselves.
    build: Callable[[Any, Any], Act] | None
    icon: str  # a sprite, such as "effects/heal"
    worth: float  # to its target, for an amount of 1, where 1 is about one ordinary move
    targets: tuple[str, ...] = ("me",)  # the first is the default
    keys: Mapping[str, Any] = field(default_factory=dict)  # others that it takes, with defaults
    needs: Mapping[str, Any] = field(default_factory=dict)  # those it must have, with examples
    triggers: tuple[str, ...] = ()  # it makes sense only with these; none means with all
    trigger: str | None = None  # its default, where the holder allows it
    holders: tuple[str, ...] = ()  # it makes sense only on these; none means on all
    amounts: tuple[int, int] = (1, 20)
    opposite: str | None = None  # the action that a negative amount stands for
    ask: Callable[[Any], Ask | None] | None = None  # from the completed effect
    # Further faults of a completed effect on a holder, each as its key and its message.
    check: Callable[[Any, str], Iterable[tuple[str, str]]] | None = None
    brief: str | Callable[[Any], str] = ""  # a few words to go beside the icon; holes as in `words`
    # Whether it can befall a target now. Arguments: the rules, the public state, the effect, who.
    fits: Callable[[Any, Any, Any, Any], bool] | None = None
    for_side: bool = False  # it befalls the target's whole side, so there is nothing to pick
    # What it can tell of, for the lab to count. A function may pick them by the completed effect.
    events: Sequence[type[Event]] | Callable[[Any], Iterable[type[Event]]] = ()
    note: str | Callable[[Any], str] = ""  # fine print, for the tip of a card that has it
    picking: str = ""  # asks for its target, such as "pick the piece to move"
    declining: str = ""  # the button that declines it, such as "Move nobody"

    def takes(self, key: str) -> bool:
        return key in self.keys or key in self.needs or (key == "per" and self.takes("amount"))


@dataclass(frozen=True)
class Measure:
    """A stat or a count, for `when: {stat: ...}` and for `per`. It reads only what all can see."""

    name: str
    words: str  # in a condition: "life"
    each: str  # after "for each": "life that your spy has"
    read: Callable[[AnyChain, Any], int] = _read_by_the_game  # of a `Who`
    aliases: tuple[str, ...] = ()
    of_side: bool = False  # the same for all the pieces of a side
    me: str = ""  # the words in `each` that stand for `me`, where they could be mistaken


@dataclass(frozen=True)
class Fact:
    """A place, a colour or a thing held, for `when`."""

    name: str
    words: str  # no template. A place: "a START"; a thing held: "the suitcase"; a colour: "red"
    test: Callable[[AnyChain, Any], bool] = _read_by_the_game  # of a `Who`
    of_side: bool = False  # the same for all the pieces of a side


@dataclass(frozen=True)
class Holder:
    """What carries effects: a list of cards.yaml by its key, or `SPACE`."""

    name: str
    words: str  # "a bonus card"
    triggers: tuple[str, ...]  # those that can fire on it; the first is the default


Declared = TypeVar("Declared", Holder, Trigger, Target, Action, Measure)


def _by_name(declared: Iterable[Declared]) -> dict[str, Declared]:
    """With the terms filled in. The `words` of a trigger or an action stay a template of `say`."""
    found = {}
    for each in declared:
        is_template = isinstance(each, Trigger | Action)
        keys = ("about", "offered_to") if is_template else vars(each)
        texts = {key: getattr(each, key, None) for key in keys}
        filled: dict[str, Any] = {
            key: with_terms(it) for key, it in texts.items() if isinstance(it, str)
        }
        found[each.name] = replace(each, **filled)
    return found


class Vocabulary:
    """Made for one content and the terms in use, so that its words follow both."""

    shared_words: Sequence[str] = ()  # what `do` takes besides the actions

    def __init__(
        self,
        effect_type: type[Effect],
        holders: Iterable[Holder],
        triggers: Iterable[Trigger],
        targets: Iterable[Target],
        actions: Iterable[Action],
        measures: Iterable[Measure] = (),
        places: Iterable[Fact] = (),
        holdings: Iterable[Fact] = (),
        colours: Iterable[Fact] = (),
        choices: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`choices` has the words that a key of the game's own may hold, where content decides."""
        self.effect_type = effect_type
        self.holders = _by_name(holders)
        self.triggers = _by_name(triggers)
        self.targets = _by_name(targets)
        self.actions = _by_name(actions)
        self.measures = _by_name(measures)
        self.places = {each.name.lower(): each for each in places}
        self.holdings = {each.name.lower(): each for each in holdings}
        self.colours = {each.name.lower(): each for each in colours}
        self.choices = choices or {}

    def is_plain(self, effect: Any) -> bool:
        """Whether it is all in these words."""
        return True

    def faults_of_steps(self, effect: Any, holder: str) -> list[tuple[tuple[str | int, ...], str]]:
        """Of an effect that is not plain, those that show without reading its phrases."""
        return []

    # A host's vocabulary says what the language reads. A sentence has no capital and no stop.

    def in_runs(self, effects: Sequence[Any]) -> Iterable[Sequence[Any]]:
        """Completed effects of one trigger, in the groups that are read together."""
        return ([it] for it in effects)

    def steps_in_words(self, run: Sequence[Any], holder: str) -> list[str]:
        """The sentences of completed effects, of which the first has the action `STEPS`."""
        raise NotImplementedError("only a host has steps")

    def steps_in_brief(self, effect: Any, holder: str) -> tuple[str, str]:
        raise NotImplementedError("only a host has steps")

    def worth_of_steps(self, effect: Any, holder: str) -> float:
        raise NotImplementedError("only a host has steps")

    def price_in_words(self, entry: Any, holder: str) -> str:
        """Of a card's or a space's `when` and `cost`, in whole sentences."""
        return ""

    def price_in_brief(self, entry: Any, holder: str) -> list[tuple[str, str]]:
        return []

    def worth_of_cost(self, entry: Any, holder: str) -> float:
        return 0

    def designers_words(self, entry: Any) -> str:
        """Those that stand in place of a card's or a space's text."""
        return ""

    # A game in which `when` and `per` are more than a test of the target overrides these three.
    # Each takes a completed effect.

    def own_reading(self, rules: Any, effect: Any) -> tuple[Find, Amount] | None:
        """Its targets that meet the condition, and its amount after `per`."""
        return None

    def own_words(self, effect: Any) -> tuple[str, str] | None:
        """Its condition, which may be empty, and its deed."""
        return None

    def own_words_for(self, effect: Any, target: str, is_a_thing: bool) -> tuple[str, str] | None:
        """Like `own_words`, where a phrase names the target, or whom a condition is about."""
        return None

    def own_brief(self, effect: Any) -> tuple[str, str] | None:
        """Its icon, and a few words."""
        return None

    def words_in_steps(self) -> Sequence[Any]:
        """The game's own effects that stand inside the language's steps, completed."""
        return ()

    def own_opening(self, effect: Any, holder: str) -> str | None:
        """In place of its trigger's words."""
        return None

    def name_of_me(self, effect: Any, named: Sequence[Any], holder: str) -> str | None:
        """Where "that piece" would be taken for one that the effects `named` speak of."""
        return None

    def ignored(self, effect: Any, holder: str) -> Iterable[tuple[str, str]]:
        """Keys of a sound effect, as written, that can mean nothing, each with the reason.

        They are warnings, since a fault would keep a stored version or save from opening.
        """
        return ()

    def measure(self, word: str) -> Measure | None:
        named = (each for each in self.measures.values() if word in (each.name, *each.aliases))
        return next(named, None)

    def is_about_a_piece(self, when: Condition) -> bool:
        """Whether it can hold for one piece of a side, and not for another."""
        stat = self.measure(when.stat) if when.stat else None
        things = (self.holdings[word] for word in (when.holds, when.lacks) if word)
        is_own = any(not each.of_side for each in (stat, *things) if each)
        return bool(is_own or when.place or when.colour)

    def keys_of(self, action: Action) -> list[str]:
        """Its own keys, as they are written."""
        written = {field: key for key, field in key_names(self.effect_type).items()}
        return [written[field] for field in (*action.needs, *action.keys)]

    def triggers_for(self, action: Action, holder: str) -> list[str]:
        """Those that make sense, with the default first."""
        if action.holders and holder not in action.holders:
            return []
        usable = [
            name
            for name in self.holders[holder].triggers
            if (name in action.triggers if action.triggers else not self.triggers[name].standing)
        ]
        return sorted(usable, key=lambda name: name != action.trigger)

    def targets_for(self, action: Action, trigger: str) -> list[str]:
        return [
            name
            for name in action.targets
            if not self.targets[name].triggers or trigger in self.targets[name].triggers
        ]

    def completed(self, effect: AnEffect, holder: str) -> AnEffect:
        """A checked effect with nothing left out. `heal -1` becomes `hurt 1`."""
        action = self.actions[effect.do]
        changes: dict[str, Any] = {
            key: default for key, default in action.keys.items() if getattr(effect, key) is None
        }
        changes["to"] = to = effect.to or action.targets[0]
        usable = self.triggers_for(action, holder)
        fitting = [name for name in usable if to in self.targets_for(action, name)]
        changes["trigger"] = effect.trigger or (fitting or usable)[0]
        if action.opposite and effect.amount is not None and effect.amount < 0:
            changes |= {"do": action.opposite, "amount": -effect.amount}
        return structs.replace(effect, **changes)

    def events_of(self, effects: Iterable[Effect]) -> Iterator[type[Event]]:
        """Of completed effects."""
        for effect in effects:
            events = self.actions[effect.do].events
            yield from events(effect) if callable(events) else events

    def worth(self, effects: Iterable[Effect], holder: str) -> float:
        """A rough guess at what they do for their player, for where trying them is too dear."""
        total = 0.0
        for effect in (self.completed(each, holder) for each in effects):
            if effect.do == STEPS:
                total += self.worth_of_steps(effect, holder)
                continue
            worth = self.actions[effect.do].worth * (1 if effect.amount is None else effect.amount)
            worth *= -1 if self.targets[effect.to or ""].hostile else 1
            total += max(worth, 0) if effect.may else worth
        return total

    def worth_of(self, entry: Any, holder: str) -> float:
        """Of a whole card or space, less its cost."""
        return self.worth(effects_of(entry), holder) + self.worth_of_cost(entry, holder)


def effects_of(entry: Any) -> Sequence[Any]:
    """Of a card or a space, with those that its shorthand stands for."""
    return getattr(entry.longhand() if isinstance(entry, CardEntry) else entry, "effects", ())
