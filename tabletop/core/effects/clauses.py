"""An effect's `when` in words."""

from collections.abc import Mapping
from typing import Any

from tabletop.core.effects.grammar import Condition, Effect
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.wording import say

_RELATIVE = {"target": "that", "whose": "whose", "s": "s"}


def names_of(words: str) -> dict[str, Any]:
    """The holes that name someone in a template."""
    if words == "you":
        return {"target": words, "whose": "your", "s": ""}
    return {"target": words, "whose": f"{words}’s", "s": "s"}


def range_of(when: Condition) -> str:
    if when.under is None or when.over is None:
        template = "over {over}" if when.under is None else "under {under}"
    else:
        template = "over {over} and under {under}"
    return say(template, over=when.over, under=when.under)


def clauses(
    vocabulary: Vocabulary, when: Condition, names: Mapping[str, Any], of_side: bool = False
) -> list[str]:
    """The parts that are about one target, or else those about its whole side."""
    holes, found = {"is": "is" if names["s"] else "are", **names}, []
    if when.stat and (measure := vocabulary.measure(when.stat)) and measure.of_side == of_side:
        template = "{whose} {stat} is {range}"
        found.append(say(template, stat=measure.words, range=range_of(when), **holes))
    for template, word, facts in (
        ("{target} {is} {fact}", when.colour, vocabulary.colours),
        ("{target} {is} on {fact}", when.place, vocabulary.places),
        ("{target} hold{s} {fact}", when.holds, vocabulary.holdings),
        ("{target} lack{s} {fact}", when.lacks, vocabulary.holdings),
    ):
        if word and facts[word].of_side == of_side:
            found.append(say(template, fact=facts[word].words, **holes))
    return found


def narrowing(vocabulary: Vocabulary, effect: Effect) -> str:
    """Such as "whose ATK is under 2", where `when` chooses among several targets."""
    if effect.when.whose == "me" or not vocabulary.targets[effect.to or ""].one:
        return ""
    return say("{clauses}", clauses=clauses(vocabulary, effect.when, _RELATIVE))
