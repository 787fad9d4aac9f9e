"""Steps that can only do nothing, since the game's rules let them act on none of their things."""

from tabletop.language.building import THING, conjuncts
from tabletop.language.faults import Problems
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.writing import WORD
from tabletop.language.secrets import NARROWS_ITS_FIRST
from tabletop.language.tree import Phrase, Script
from tabletop.model.inventory import DISCARDS

# By step: the form of thing that it takes, and what to say.
_ONLY_FOR_ADDED = {
    "play": (
        "card",
        "only the game’s rules play its own cards; use draw, or a deck of your own under decks",
    ),
    "give": (
        "piece",
        "the game’s own pieces never change sides; give takes only those that you add under pieces",
    ),
}


def check_own_things(script: Script, own: Equipment, problems: Problems) -> None:
    inventory = script.inventory
    added = set(range(len(inventory.kinds))) - own.kinds_in(inventory)
    for step in (it for it in script.steps() if it.do in _ONLY_FOR_ADDED):
        form, message = _ONLY_FOR_ADDED[step.do]
        kinds = {it for it in added if inventory.kinds[it].form == form}
        if not _among(kinds, step.parts["what"], own):
            problems.add(step.path, message)
    for step in (it for it in script.steps() if it.do == WORD and it.value.of_things):
        word, named = step.value.effect.do, step.parts["to"].form
        taken = "card" if word in own.card_words else "piece" if own.declared.pieces else None
        if taken is None or named not in (None, taken):
            whom = f"a player or a {taken}" if taken else "a player"
            problems.add(step.path, f"{word} does nothing to {named or 'thing'}s; aim it at {whom}")


def _among(kinds: set[int], phrase: Phrase, own: Equipment) -> set[int]:
    """Those of the designer's kinds that the things may be, or that may lie in the places."""
    op = phrase.op
    if op in ("things", "owned"):
        return kinds & set(phrase.value.numbers)
    if op == "family":
        return set() if phrase.value.name in (*own.declared.places, DISCARDS) else kinds
    if op == "variable":
        inner = [phrase.value.origin] if phrase.value.origin else []
    elif op in (*NARROWS_ITS_FIRST, "one", "several", "contents", "both"):
        inner = [phrase.args[0]]
    else:
        inner = list(phrase.args[1:] if op in ("gather", "if") else phrase.args * (op == "union"))
    if op == "where":
        tests = (
            it for it in conjuncts(phrase.args[1]) if it.op == "is" and it.args[0].sort is THING
        )
        for test in (it for it in tests if it.args[0].value is phrase.value):
            kinds = kinds & set(test.value.numbers)
    return set().union(*(_among(kinds, it, own) for it in inner)) if inner else kinds
