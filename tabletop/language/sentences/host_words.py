"""A host's own conditions and counts in words, where they stand in a phrase."""

from typing import Any, Protocol

from msgspec import structs

from tabletop.core.effects.clauses import clauses, names_of
from tabletop.core.effects.grammar import Condition
from tabletop.core.effects.sentences import condition_of
from tabletop.core.effects.vocabulary import SPACE, STEPS, Measure, Vocabulary
from tabletop.core.messages import Message, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.grammar import Ref

_SUBJECT, _WHOSE = "\x01", "\x02"  # where a name goes in a finished clause


class HostWord(Protocol):
    """The value of the step and of the op `word`."""

    @property
    def effect(self) -> Any: ...

    @property
    def holder(self) -> str: ...

    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def of_things(self) -> bool: ...


def measure_of(word: HostWord) -> Measure:
    measure = word.vocabulary.measure(word.effect.per)
    assert measure is not None
    return measure


def name_of_mine(word: HostWord) -> str:
    """What the game calls the target `me`: “you”, “your spy”."""
    target = word.vocabulary.targets["me"]
    return (word.holder == SPACE and target.on_space) or target.words


def standing_for(word: HostWord, who: Ref) -> Ref:
    """Where the game's words befall a player's piece, that piece."""
    first, _, piece = word.vocabulary.targets["me"].words.partition(" ")
    if word.of_things or first != "your":
        return who
    whose = who.whose if who.is_pronoun else g.ref(who.object, who.n).whose
    return g.ref(g.spaced(whose, verbatim(piece)))


def word_claim(word: HostWord, who: Ref, holds: bool) -> Message:
    effect, vocabulary = word.effect, word.vocabulary
    opposite = None if holds else _opposite(effect.when)
    if opposite:
        effect = structs.replace(effect, when=opposite)
    if effect.do == STEPS:  # a game words a condition only beside an action
        actions = vocabulary.actions.values()
        action = min(actions, key=lambda it: (it.targets[0] != "me", bool(it.needs)))
        keys = {key: it for key, it in action.keys.items() if it is not None}
        effect = structs.replace(effect, do=action.name, **keys, **action.needs)
    is_plain = holds or bool(opposite)
    if effect.to != "me" or (who is g.YOU and vocabulary.own_words(effect)):
        said = verbatim(condition_of(vocabulary, effect, word.holder)) or message(
            "there is a target"
        )
    elif own := vocabulary.own_words_for(effect, str(who.subject), word.of_things):
        said = verbatim(own[0])
    elif own := vocabulary.own_words(effect):
        said = message("{it} (for {who})", it=own[0], who=who.object)
    else:
        is_negated = not is_plain and _parts(effect.when) == 1
        said, is_plain = _about(word, effect.when, who, is_negated), is_plain or is_negated
    return said if is_plain else message("it is not so that {it}", it=said)


def _parts(when: Condition) -> int:
    keys = (when.under, when.over, when.colour, when.place, when.holds, when.lacks)
    return sum(it is not None for it in keys)


def _opposite(when: Condition) -> Condition | None:
    if _parts(when) != 1 or when.place or when.colour:
        return None
    under = None if when.over is None else when.over + 1
    over = None if when.under is None else when.under - 1
    return structs.replace(when, under=under, over=over, holds=when.lacks, lacks=when.holds)


def _about(word: HostWord, when: Condition, who: Ref, is_negated: bool) -> Message:
    """The names stay parts of the message, so that it can narrow a noun."""
    is_mine = who is g.YOU and not word.of_things
    piece = g.ref(verbatim(name_of_mine(word))) if is_mine else standing_for(word, who)
    piece = g.YOU if str(piece.subject) == "you" else piece
    said = []
    for of_side, subject in ((True, who), (False, piece)):
        verb = ("is" if subject.n == 1 else "are") + " not" * is_negated
        names = names_of(_SUBJECT) | {"whose": _WHOSE, "s": "s" * (subject.n == 1), "is": verb}
        for clause in clauses(word.vocabulary, when, names, of_side):
            name = subject.subject if clause[0] == _SUBJECT else subject.whose
            said.append(message("{name}{rest}", name=name, rest=clause[1:]))
    return g.all_of(said)
