"""How the words of a property run, where the rules compare them or count with them."""

from collections.abc import Iterator

from tabletop.core.messages import Message, message, verbatim
from tabletop.language.sentences import grammar as g
from tabletop.language.tree import Phrase, Script
from tabletop.model.inventory import Scale, Sort

_COMPARE = ("over", "under", "at least", "at most", "best", "highest", "lowest", "run")
_COUNT = ("plus", "minus", "times", "divided", "modulo", "difference", "sum", "larger", "smaller")


def orders(script: Script) -> dict[str, Message]:
    """By the property's name."""
    parts = [it for phrase in script.phrases() for it in phrase.parts()]
    compared = [arg for it in parts if it.op in _COMPARE for arg in it.args]
    compared += [it.phrase for ending in script.endings for it in ending.winner if it.sign]
    # "The die is hit" is a sum of one die, and asks only for the word.
    matched = {
        arg for it in parts if it.op == "equal" for arg in it.args if arg.op == "sum" and arg.scale
    }
    counted = [arg for it in parts if it.op in _COUNT and it not in matched for arg in it.args]
    counted += [it.parts["amount"] for it in script.steps() if it.do == "add"]
    found = {}
    for phrases, is_counted in ((compared, False), (counted, True)):
        for scale in (it for phrase in phrases for it in _scales(phrase)):
            found[scale.term.one] = _order(scale, is_counted)
    return found


def _scales(phrase: Phrase) -> Iterator[Scale]:
    if phrase.sort is not Sort.NUMBER or phrase.many:
        return
    if phrase.op in ("defined", "if"):
        for inner in phrase.args[:1] if phrase.op == "defined" else phrase.args[1:]:
            yield from _scales(inner)
    elif phrase.scale and phrase.scale.words:
        yield phrase.scale


def _order(scale: Scale, is_counted: bool) -> Message:
    values = (
        message("{word} ({n})", word=scale.word(it), n=it)
        if is_counted and it in scale.words
        else verbatim(scale.word(it))
        for it in sorted(scale.values)
    )
    return message(
        "{name!c}, from low to high: {values}.",
        name=g.named(scale.term, 2),
        values=g.chained("{a}, {b}", values),
    )
