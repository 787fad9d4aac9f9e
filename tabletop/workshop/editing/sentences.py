"""An effect as the sentence on its card, with a menu on the words that each blank decides.

Those are the words that spell its value, or else those that its other choices change. So a game
declares nothing for this.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby

from msgspec import structs

from tabletop.content.spelling import inline
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import COMMON_KEYS, Effect
from tabletop.core.effects.sentences import brief_of, deed_of, text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.workshop.editing.menus import Menu, action_choices, menus_of

_WORD = re.compile(r"[\w’'+−×-]+|\S")
_TRIED = 6  # choices of each menu


@dataclass(frozen=True)
class Sentence:
    icon: str
    parts: Sequence[tuple[str, Menu | None]]  # joined as they are, they give the card's text
    others: Sequence[Menu]  # of blanks that have no words in it


def sentence_of(
    vocabulary: Vocabulary, effect: Effect, holder: str, trigger: str | None = None
) -> Sentence:
    """With a `trigger`, that is fixed."""
    effect = structs.replace(effect, trigger=trigger) if trigger else effect
    if faults_of(vocabulary, effect, holder):
        choices = partial(action_choices, vocabulary, holder)
        anew = Menu("do", "Start again", "", None, False, choices)
        return Sentence("icons/warning", [(inline(effect), None)], [anew])
    text = text_of(vocabulary, [effect], holder)
    found = list(_WORD.finditer(text))
    words = [each[0].lower() for each in found]
    menus = [
        it for it in menus_of(vocabulary, effect, holder) if not (trigger and it.key == "trigger")
    ]
    owners = _owners(vocabulary, effect, holder, words, menus)
    parts: list[tuple[str, Menu | None]] = []
    at = 0
    for menu, run in groupby(range(len(words)), owners.get):
        if menu:
            places = list(run)
            start, end = found[places[0]].start(), found[places[-1]].end()
            parts += [(text[at:start], None), (text[start:end], menu)]
            at = end
    parts.append((text[at:], None))
    placed = {menu.key for menu in owners.values()}
    return Sentence(
        brief_of(vocabulary, effect, holder)[0],
        [part for part in parts if part[0]],
        [menu for menu in menus if menu.key not in placed],
    )


def _owners(
    vocabulary: Vocabulary, effect: Effect, holder: str, words: list[str], menus: list[Menu]
) -> dict[int, Menu]:
    """By word. Among the others, a menu that changes few words has the first claim to them."""
    effect = vocabulary.completed(effect, holder)
    match = SequenceMatcher(None, words, _words(deed_of(vocabulary, effect, holder)), False)
    start = match.find_longest_match().a
    owners: dict[int, Menu] = {}
    by_key = {menu.key: menu for menu in menus}

    def claim(menu: Menu, *spellings: str | None) -> bool:
        for wanted in map(_words, filter(None, spellings)):
            for at in range(start, len(words)):
                run = range(at, at + len(wanted))
                if words[run.start : run.stop] == wanted and not owners.keys() & run:
                    owners.update(dict.fromkeys(run, menu))
                    return True
        return False

    if "trigger" in by_key and "," in words[:start] and words[0] != "if":
        owners |= dict.fromkeys(range(words.index(",")), by_key["trigger"])
    if "to" in by_key:
        target = vocabulary.targets[effect.to or ""]
        names = (target.on_space, target.words)
        claim(by_key["to"], *names, target.whose, *(f"{name}’s" for name in names if name))
    rest = [
        menu
        for menu in menus
        if menu.key not in ("do", "to", "trigger", "when", "when.whose")
        if "." in menu.key or not (isinstance(menu.value, str) and claim(menu, menu.value))
    ]
    if "do" in by_key and not claim(by_key["do"], effect.do, effect.do + "s"):
        verbs = (it for at, it in enumerate(words) if at >= start and at not in owners)
        claim(by_key["do"], next((word for word in verbs if word.isalpha()), None))
    claims = [(menu, _decided(vocabulary, menu, holder, words)) for menu in rest]
    for menu, decided in sorted(claims, key=lambda it: (len(it[1]), _is_common(it[0]))):
        free = {at for at in decided - owners.keys() if words[at][-1].isalnum()}
        runs = groupby(range(len(words)), free.__contains__)
        run = max((list(run) for is_free, run in runs if is_free), key=len, default=[])
        # An unset blank may reword the sentence, but only a number stands for it there.
        if (menu.value is not None and menu.value is not False) or _has_number(words, run):
            owners |= dict.fromkeys(run, menu)
    return owners


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _is_common(menu: Menu) -> bool:
    return menu.key in (*COMMON_KEYS, "amount", "per", "turns")


def _has_number(words: list[str], run: list[int]) -> bool:
    first = words[run[0]].lstrip("+−×") if 0 < len(run) <= 2 else ""
    return first.isdigit() or first in ("a", "an")


def _decided(vocabulary: Vocabulary, menu: Menu, holder: str, words: list[str]) -> set[int]:
    """The words that most of its other choices change."""
    others = [it.effect for it in menu.choices() if it.effect and not it.is_chosen]
    others, changes = list(filter(vocabulary.is_plain, others)), []
    for other in others[:: max(1, len(others) // _TRIED)]:
        matcher = SequenceMatcher(None, words, _words(text_of(vocabulary, [other], holder)), False)
        kept = {a + step for a, _, size in matcher.get_matching_blocks() for step in range(size)}
        if len(kept) < len(words):
            changes.append(set(range(len(words))) - kept)
    return {at for at in range(len(words)) if 2 * sum(at in it for it in changes) > len(changes)}
