"""Effects that make no sense, each with the reason."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence

from tabletop import paths
from tabletop.core.effects.grammar import COMMON_KEYS, Condition, Effect, key_names
from tabletop.core.effects.programs import CHAIN_LIMIT
from tabletop.core.effects.vocabulary import SPACE, Action, Vocabulary
from tabletop.core.schema import Problem, SpaceEntry
from tabletop.core.wording import advice_on, say

Path = tuple[str | int, ...]

LOOP = say(
    "landing here sets off a ring of effects, which stops only at the limit of {limit}; "
    "point one of its spaces out of the ring",
    limit=CHAIN_LIMIT,
)


def check_effects(
    vocabulary: Vocabulary, effects: Sequence[Effect], holder: str, path: Path
) -> Iterator[Problem]:
    """`path` leads to the card or the space."""
    for index, effect in enumerate(effects):
        faults = faults_of(vocabulary, effect, holder)
        for keys, message in faults:
            yield Problem((*path, "effects", index, *keys), message)
        is_sound = vocabulary.is_plain(effect) and not faults
        for key, message in vocabulary.ignored(effect, holder) if is_sound else ():
            yield Problem((*path, "effects", index, key), message, warning=True)


def check_spaces(vocabulary: Vocabulary, spaces: Mapping[str, SpaceEntry]) -> Iterator[Problem]:
    for mark, space in spaces.items():
        path, effects = ("board", "spaces", mark), getattr(space, "effects", ())
        yield from check_effects(vocabulary, effects, SPACE, path)
        if space.solid and effects:
            message = "nothing can enter a solid space, so these never act; remove them, or solid"
            yield Problem((*path, "effects"), message)


def faults_of(vocabulary: Vocabulary, effect: Effect, holder: str) -> list[tuple[Path, str]]:
    """Each with the keys that lead to it inside the effect."""
    if not vocabulary.is_plain(effect):
        return vocabulary.faults_of_steps(effect, holder)
    unknown: list[tuple[Path, str]] = [
        ((key,), _unknown(key, word, [*known, *(vocabulary.shared_words if key == "do" else ())]))
        for key, word, known in (
            ("do", effect.do, vocabulary.actions),
            ("to", effect.to, vocabulary.targets),
            ("trigger", effect.trigger, vocabulary.triggers),
        )
        if word is not None and word not in known
    ]
    faults = [*unknown, *condition_faults(vocabulary, effect.when)]
    if effect.per and not vocabulary.measure(effect.per):
        faults.append((("per",), _no_such("count or stat", effect.per, vocabulary.measures)))
    if unknown:
        return faults
    action = vocabulary.actions[effect.do]
    faults += _key_faults(vocabulary, action, effect)
    faults += _fit_faults(vocabulary, action, effect, holder)
    if not faults and action.check:
        completed = vocabulary.completed(effect, holder)
        faults += [((key,), message) for key, message in action.check(completed, holder)]
    return faults


def trigger_faults(vocabulary: Vocabulary, effect: Effect, holder: str) -> list[tuple[Path, str]]:
    """Of one of the language's steps, which acts at a moment."""
    carrier = vocabulary.holders[holder]
    usable = [it for it in carrier.triggers if not vocabulary.triggers[it].standing]
    if effect.trigger is None or effect.trigger in usable:
        return []
    if effect.trigger not in vocabulary.triggers:
        return [(("trigger",), _unknown("trigger", effect.trigger, usable))]
    template = "{do} cannot act at {trigger} on {holder}; choose {usable:or}"
    holes = {"do": effect.do, "trigger": effect.trigger, "holder": carrier.words}
    return [(("trigger",), say(template, usable=usable, **holes))]


def _unknown(key: str, word: str, known: Collection[str]) -> str:
    if others := list(_games_with(key, word)):
        message = "{word} belongs to {others}, and means nothing in this game; choose {known:or}"
        return say(message, word=word, others=others, known=list(known))
    return _no_such({"do": "action", "to": "target", "trigger": "trigger"}[key], word, known)


def _games_with(key: str, word: str) -> Iterator[str]:
    """The shipped schemas list each game's words, so no other game's code need be loaded."""
    for file in sorted(paths.SHIPPED_CONTENT.glob("*/schemas/cards.schema.json")):
        schema = json.loads(file.read_text("utf-8"))
        sections = [part.get("properties", {}) for part in schema["definitions"].values()]
        own = (keys[key]["anyOf"][0] for keys in sections if "do" in keys)
        if any(word in it["enum"] for it in own):
            yield schema["title"].removesuffix(" cards")


def _no_such(what: str, word: str, known: Collection[str]) -> str:
    if not known:
        return say("this game has no {what} to name here; remove it", what=what)
    advice = advice_on(word, known)
    return say("there is no {what} named {word}; {advice}", what=what, word=word, advice=advice)


def condition_faults(vocabulary: Vocabulary, when: Condition) -> Iterator[tuple[Path, str]]:
    if when.stat and not vocabulary.measure(when.stat):
        yield ("when", "stat"), _no_such("stat", when.stat, vocabulary.measures)
    for key, what, known in (
        ("colour", "colour", vocabulary.colours),
        ("place", "kind of space", vocabulary.places),
        ("holds", "thing to hold", vocabulary.holdings),
        ("lacks", "thing to hold", vocabulary.holdings),
    ):
        if (word := getattr(when, key)) and word not in known:
            yield ("when", key), _no_such(what, word, known)
    if (when.stat is None) != (when.under is None and when.over is None):
        example = next(iter(vocabulary.measures), "life")
        message = "`stat` and a bound go together here, as in `{{stat: {example}, under: 2}}`"
        yield ("when",), say(message, example=example)
    if when.holds and when.holds == when.lacks:
        yield ("when",), "nothing is both held and lacked, so this never acts; remove one"


def _key_faults(
    vocabulary: Vocabulary, action: Action, effect: Effect
) -> Iterator[tuple[Path, str]]:
    for key, field in key_names(type(effect)).items():
        value = getattr(effect, field)
        value = None if value in ((), "") else value
        if key in COMMON_KEYS:
            continue
        if value is None and field in action.needs:
            message = "{do} needs {key!a}; add one, as in `{key}: {example}`"
            yield (), say(message, do=action.name, key=key, example=action.needs[field])
        elif value is not None and not action.takes(field):
            taken = vocabulary.keys_of(action)
            message = "{do} has no {key}; remove it" + (", or use {taken:or}" if taken else "")
            yield (field,), say(message, do=action.name, key=key, taken=taken)
        elif value is not None and value not in vocabulary.choices.get(field, (value,)):
            yield (field,), _no_such(key, value, vocabulary.choices[field])
    low, high = action.amounts
    amount = effect.amount
    size = abs(amount) if amount is not None and action.opposite else amount
    if size is not None and action.takes("amount") and not low <= size <= high:
        message = "{do} takes an amount from {low} to {high}"
        yield ("amount",), say(message, do=action.name, low=low, high=high)


def _fit_faults(
    vocabulary: Vocabulary, action: Action, effect: Effect, holder: str
) -> Iterator[tuple[Path, str]]:
    usable = vocabulary.triggers_for(action, holder)
    holes = {"do": action.name, "holder": vocabulary.holders[holder].words, "usable": usable}
    holes |= {"to": effect.to or action.targets[0], "trigger": effect.trigger or ""}
    if not usable:
        yield ("do",), say("{do} cannot work on {holder}; choose another action", **holes)
    elif effect.trigger and effect.trigger not in vocabulary.holders[holder].triggers:
        yield ("trigger",), say("{trigger} never happens to {holder}; choose {usable:or}", **holes)
    elif effect.trigger and effect.trigger not in usable:
        message = "{do} cannot act at {trigger}; choose {usable:or}"
        yield ("trigger",), say(message, **holes)
    elif holes["to"] not in action.targets:
        message = "{do} cannot be done to {to}; choose {targets:or}"
        yield ("to",), say(message, targets=action.targets, **holes)
    else:
        trigger = vocabulary.completed(effect, holder).trigger or ""
        if holes["to"] not in vocabulary.targets_for(action, trigger):
            moments = vocabulary.targets[str(holes["to"])].triggers
            message = (
                "there is no {to} at {now}; choose another target, or the trigger {moments:or}"
            )
            yield ("to",), say(message, now=trigger, moments=moments, **holes)
        elif effect.may and vocabulary.triggers[trigger].standing:
            yield ("may",), "this holds all the time, so there is nothing to decline; remove may"
