"""A host's effects, as the steps that the language reads."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.vocabulary import STEPS
from tabletop.language import files
from tabletop.language.hosting.files import HostEffect
from tabletop.language.hosting.words import HostWords
from tabletop.language.reading.conditions import speaks_of_it

WORD = "word"  # the step, and the op, that one of the game's own words becomes
_AS_WRITTEN = (
    *("what", "into", "under", "other", "along", "stat", "amount", "value", "per", "at_least"),
    *("at_most", "name", "by", "where", "turns", "text", "trigger", "may", "until", "labels"),
)


class WrittenStep(files.Effect, frozen=True, kw_only=True):
    written: Any  # the designer's effect
    word: Any = None  # if its action is the game's own, the plain effect that the game runs


class OwnCondition(files.Condition, frozen=True, kw_only=True):
    """It holds if this plain effect finds a target."""

    effect: Any


def as_steps(
    words: HostWords, effects: Iterable[HostEffect], only_shared: bool = False
) -> tuple[files.Effect, ...]:
    """With `only_shared`, a word that both have is the language's, as it is in a cost."""
    return tuple(
        _of_a_word(words, it)
        if words.is_word(it) and not (only_shared and words.is_shared_step(it.do))
        else _shared(words, it)
        for it in effects
    )


def _shared(words: HostWords, effect: HostEffect) -> WrittenStep:
    return WrittenStep(
        written=effect,
        do=words.routine_named(effect.do) or effect.do,
        to=_target(words, effect.to),
        source=(effect.source,) if effect.source else (),
        when=_conditions(words, effect),
        effects=as_steps(words, effect.effects),
        otherwise=as_steps(words, effect.otherwise),
        options=tuple(as_steps(words, it) for it in effect.options),
        **{key: getattr(effect, key) for key in _AS_WRITTEN},
    )


def _target(words: HostWords, to: str | None) -> str | None:
    phrase = words.targets[to].phrase if to in words.targets else ""
    return phrase or (to and to.replace("_", " "))


def _long_form(when: Condition) -> tuple[files.Condition, ...]:
    keys = files.Condition.__struct_fields__
    parts = {key: value for key, value in structs.asdict(when).items() if key in keys}
    return () if when == ALWAYS else (files.Condition(**parts),)


def _conditions(words: HostWords, effect: HostEffect) -> tuple[files.Condition, ...]:
    own, shared = words.parted(effect.when)
    if own == ALWAYS:
        return _long_form(shared)
    test = type(effect)(do=STEPS, to="me", when=own)
    subject = "it" if own.whose == "target" else None
    return (*_long_form(shared), OwnCondition(that=subject, effect=test))


def _of_a_word(words: HostWords, effect: HostEffect) -> WrittenStep:
    """The game keeps as much of it as it can, so that it acts as a plain one does."""
    word, action = words.own_part(effect), words.actions[effect.do]
    step: dict[str, Any] = {"when": _long_form(words.parted(effect.when)[1])}
    amount: int | str | None = effect.amount
    if isinstance(amount, str) or not words.is_count(effect.per):
        is_turned_round = isinstance(amount, int) and amount < 0 and action.opposite
        step |= {"amount": -effect.amount if is_turned_round and effect.amount else amount}
        step |= {"per": effect.per}
    to = effect.to or action.targets[0]
    reads_it = speaks_of_it([*step["when"], step.get("amount"), step.get("per")])
    if not words.is_target(to) or (reads_it and to != "me" and to in words.targets):
        step |= {"to": _target(words, to), "when": _conditions(words, effect), "may": effect.may}
        word = structs.replace(word, when=ALWAYS, may=False)
    elif effect.otherwise:
        word = structs.replace(word, may=False)
        step["may"] = effect.may
        step["when"] += (OwnCondition(effect=word),) if word.when != ALWAYS else ()
    return WrittenStep(
        written=effect,
        word=word,
        do=WORD,
        trigger=effect.trigger,
        by=effect.by,
        text=effect.text,
        otherwise=as_steps(words, effect.otherwise),
        **step,
    )
