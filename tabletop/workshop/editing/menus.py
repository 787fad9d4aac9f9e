"""The menu at each blank of an effect, in a designer's words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS, COMMON_KEYS, Effect, key_names
from tabletop.core.effects.menus import Blank, blanks, changed, conditions, new_effect
from tabletop.core.effects.sentences import text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.terms import term
from tabletop.core.wording import capitalised, say
from tabletop.language.hosting.words import HostWords
from tabletop.language.verbs import VERBS
from tabletop.workshop.editing.forms import spoken

_TITLES = {"do": "Action", "to": "Whom", "trigger": "When", "per": "For each", "may": "Optional"}
_KEPT_FOR_A_COUNTER = ("amount", "per", "when", "may")  # when it takes the place of a stat
_MOST_EXPLAINED = 6  # so many choices each show the sentence that they give
_PARTS = {"place": "Is on…", "colour": "Is of the colour…", "holds": "Holds…", "lacks": "Lacks…"}


@dataclass(frozen=True)
class Choice:
    key: str
    text: str
    effect: Effect | None = None  # None if it leads on to `more`
    detail: str = ""
    is_chosen: bool = False
    more: Sequence["Choice"] = ()
    icon: str = ""


@dataclass(frozen=True)
class Menu:
    key: str  # a field of the effect, or `when.` and a field of its condition
    title: str
    about: str
    value: Any  # as it acts
    is_written: bool
    choices: Callable[[], Sequence[Choice]]


def action_choices(vocabulary: Vocabulary, holder: str) -> list[Choice]:
    """For a new effect."""
    return [
        Choice(name, spoken(name), effect, _plain(action.about), icon=action.icon)
        for name, action in vocabulary.actions.items()
        if (effect := new_effect(vocabulary, holder, name))
    ]


def menus_of(vocabulary: Vocabulary, effect: Effect, holder: str) -> list[Menu]:
    """Of a sound effect. Every choice leaves it sound."""
    spellings = {name: key for key, name in key_names(type(effect)).items()}
    menus = []
    for blank in blanks(vocabulary, effect, holder, skipped=("when",)):
        if list(blank.choices) != [blank.value]:
            title = _TITLES.get(blank.key) or spoken(spellings[blank.key])
            is_written = getattr(effect, blank.key) not in (None, False)
            choices = partial(_choices, vocabulary, effect, holder, blank)
            about = _plain(blank.about)
            menus.append(Menu(blank.key, title, about, blank.value, is_written, choices))
    return [*menus, *_Conditions(vocabulary, effect, holder).menus()]


def _choices(vocabulary: Vocabulary, effect: Effect, holder: str, blank: Blank) -> list[Choice]:
    choices = [_choice(vocabulary, effect, holder, blank, value) for value in blank.choices]
    if list(blank.choices[:2]) == [None, 1]:
        unset, one = (text_of(vocabulary, [it.effect or effect], holder) for it in choices[:2])
        if unset == one:  # so it is offered once, as 1
            choices[:2] = [
                replace(choices[0], key="1", text="1", is_chosen=blank.value in (None, 1))
            ]
    return [*choices, *_with_counters(vocabulary, effect, blank.key)]


def counters_of(vocabulary: Vocabulary) -> dict[str, str]:
    """The designer's numbers, each with the phrase that reads it for whoever acts."""
    counters = vocabulary.content.game.counters if isinstance(vocabulary, HostWords) else {}
    return {
        name: name if it.of == "table" else f"my {name}"
        for name, it in counters.items()
        if it.of in ("player", "team", "table") and it.holds is None
    }


def _with_counters(vocabulary: Vocabulary, effect: Effect, key: str) -> Iterator[Choice]:
    for name, phrase in counters_of(vocabulary).items():
        if key == "per":
            yield Choice(name, capitalised(phrase), structs.replace(effect, per=phrase))
        elif key == "stat" and effect.do in VERBS:
            keys: dict[str, Any] = {it: getattr(effect, it) for it in _KEPT_FOR_A_COUNTER}
            keys["stat"] = name
            if effect.trigger and not vocabulary.triggers[effect.trigger].standing:
                keys["trigger"] = effect.trigger
            yield Choice(name, spoken(name), type(effect)(do=effect.do, **keys))


def _plain(about: str) -> str:
    return capitalised(about.replace("`", ""))


def _choice(
    vocabulary: Vocabulary, effect: Effect, holder: str, blank: Blank, value: Any
) -> Choice:
    result, detail = changed(vocabulary, effect, holder, blank.key, value), ""
    assert result is not None
    if value is None:
        text = "None"
    elif blank.key == "do":
        text, detail = spoken(value), _plain(vocabulary.actions[value].about)
    elif blank.key == "to":
        text = _plain(vocabulary.targets[value].about)
    elif blank.key == "trigger":
        text, detail = spoken(term(value)), _plain(vocabulary.triggers[value].about)
    elif blank.key == "per":
        text = capitalised(vocabulary.measures[value].each)
    elif value in vocabulary.targets:
        text = capitalised(" ".join(map(term, value.split("_"))))
    elif isinstance(value, bool):
        text = "Yes" if value else "No"
    else:
        text = say("{n}", n=value) if isinstance(value, int) else spoken(term(value))
    is_explained = blank.key not in (*COMMON_KEYS, "per") or blank.key == "may"
    if is_explained and len(blank.choices) <= _MOST_EXPLAINED:
        detail = text_of(vocabulary, [result], holder)
    icon = vocabulary.actions[value].icon if blank.key == "do" else ""
    return Choice(str(value), text, result, detail, value == blank.value, icon=icon)


class _Conditions:
    """A menu for each part that the condition has, and one that adds a part."""

    def __init__(self, vocabulary: Vocabulary, effect: Effect, holder: str) -> None:
        self._vocabulary, self._effect, self._holder = vocabulary, effect, holder
        self._when, self._simple = effect.when, list(conditions(vocabulary))

    def menus(self) -> Iterator[Menu]:
        when = self._when
        if when.stat:
            drop = self._dropped(stat=None, under=None, over=None)
            names = self._vocabulary.measures
            stats = [self._choice(it, spoken(names[it].words), stat=it) for it in names]
            yield self._menu("stat", "Which number", [*drop, *stats])
            for side in ("under", "over"):
                if getattr(when, side) is not None:
                    yield self._menu(side, "How much", self._bounds(when.stat, side))
        for part in _PARTS:
            if getattr(when, part):
                choices = [*self._dropped(**{part: None}), *self._facts(part)]
                yield self._menu(part, _PARTS[part], choices)
        if when != ALWAYS and self._vocabulary.completed(self._effect, self._holder).to != "me":
            whose = (("target", "The one that it befalls"), ("me", "The one who sets it off"))
            choices = [self._choice(key, text, whose=key) for key, text in whose]
            yield self._menu("whose", "Who must meet it", choices)
        title = "Only if" if when == ALWAYS else "And only if"
        yield Menu("when", title, "It acts only if this holds.", None, False, self._additions)

    def _menu(self, part: str, title: str, choices: Sequence[Choice | None]) -> Menu:
        value = getattr(self._when, part)
        sound = [each for each in choices if each]
        return Menu(f"when.{part}", title, "", value, value != getattr(ALWAYS, part), sound.copy)

    def _choice(self, key: str, text: str, **parts: Any) -> Choice | None:
        when = structs.replace(self._when, **parts)
        if structs.replace(when, whose=ALWAYS.whose) == ALWAYS:
            when = ALWAYS
        result = changed(self._vocabulary, self._effect, self._holder, "when", when)
        return Choice(key, text, result, is_chosen=when == self._when) if result else None

    def _dropped(self, **parts: None) -> list[Choice | None]:
        return [self._choice("none", "Remove this condition", **parts)]

    def _bounds(self, stat: str, side: str = "") -> list[Choice | None]:
        """A lone bound may change sides."""
        is_range = self._when.under is not None and self._when.over is not None
        stat = measure.name if (measure := self._vocabulary.measure(stat)) else stat
        choices = []
        for each in self._simple:
            kind = "over" if each.under is None else "under"
            if each.stat == stat and (kind == side or not is_range):
                bound = getattr(each, kind)
                parts = {kind: bound} if is_range else {"under": each.under, "over": each.over}
                choices.append(
                    self._choice(f"{kind}-{bound}", f"{kind} {bound}", stat=stat, **parts)
                )
        return choices

    def _tests(self, counter: str) -> list[Choice | None]:
        """Of one of the designer's counters. The language reads these."""
        tests = [
            f"{side} {it + (side == 'under')}" for side in ("under", "over") for it in range(10)
        ]
        whens = (structs.replace(self._when, that=f"{counter} is {it}") for it in tests)
        return [
            Choice(test.replace(" ", "-"), test, structs.replace(self._effect, when=when))
            for test, when in zip(tests, whens, strict=True)
        ]

    def _facts(self, part: str) -> list[Choice | None]:
        vocabulary = self._vocabulary
        facts = {"place": vocabulary.places, "colour": vocabulary.colours}.get(
            part, vocabulary.holdings
        )
        words = (getattr(each, part) for each in self._simple)
        return [self._choice(it, capitalised(facts[it].words), **{part: it}) for it in words if it]

    def _additions(self) -> list[Choice]:
        kinds: list[tuple[str, str, Callable[[str], list[Choice | None]]]] = [
            (name, say("{stat!c} is…", stat=measure.words), self._bounds)
            for name, measure in self._vocabulary.measures.items()
            if not self._when.stat
        ]
        kinds += [(it, _PARTS[it], self._facts) for it in _PARTS if not getattr(self._when, it)]
        kinds += [
            (phrase, say("{phrase!c} is…", phrase=phrase), self._tests)
            for phrase in counters_of(self._vocabulary).values()
        ]
        found = [(key, text, [*filter(None, choices(key))]) for key, text, choices in kinds]
        return [Choice(key, text, more=more) for key, text, more in found if more]
