"""Steps as an icon and a few words. A star stands for a count or a condition that is left out."""

import re

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.sentences import brief_of
from tabletop.core.wording import capitalised, say
from tabletop.language.sentences.host_deeds import SOME
from tabletop.language.sentences.nouns import counter_name
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Block, Step, Steps
from tabletop.model.inventory import BOX, COMMON_SUPPLY, DISCARDS, HAND, SPACE, SUPPLY, Sort

Brief = tuple[str, str]
UNREAD = "icons/warning", "Fault"

# By step: the name of a sprite in sprites/effects, and the words.
BRIEFS = {
    "choose": ("choose", "choose"),
    "pick": ("pick", "pick"),
    "remember": ("pick", "note"),
    "deal": ("draw", "deal"),
    "play": ("play", "play"),
    "shuffle": ("shuffle", "shuffle"),
    "swap": ("swap", "swap"),
    "pass": ("swap", "pass on"),
    "show": ("look", "look"),
    "sow": ("drop", "sow"),
    "advance": ("extra_move", "advance"),
    "roll": ("roll_again", "roll"),
    "turn": ("turn", "turn"),
    "give": ("steal", "convert"),
    "change": ("change", "change"),
    "play_again": ("again", "go again"),
    "go_on": ("again", "go on"),
    "play_next": ("order", "go next"),
    "skip_turn": ("skip_turn", "skip turn"),
    "reverse": ("turn", "reverse"),
    "knock_out": ("kill", "knock out"),
    "bring_back": ("revive", "revive"),
    "end_turn": ("skip_turn", "end turn"),
    "end_phase": ("skip_turn", "end phase"),
    "end_round": ("skip_turn", "end round"),
    "end_game": ("win", "end game"),
    "win": ("win", "win"),
    "lose": ("kill", "lose"),
    "say": ("order", "message"),
}
_PUT_INTO = {
    DISCARDS: ("discard", "discard"),
    BOX: ("clear", "remove"),
    HAND: ("steal", "take"),
    SPACE: ("teleport", "move"),
}
_SIGNS = {"set": "{name} = {n}", "multiply": "{name} × {n}"}


def brief_of_steps(writer: Writer, steps: Steps) -> Brief:
    """Of the first that does something."""
    icon, words, is_whole = _first(writer, steps)
    return icon, capitalised(words) + "*" * (not is_whole)


def brief_of_price(writer: Writer, price: Block) -> list[Brief]:
    has_a_when = any("cost" not in it.path for it in price.guards)
    found = [("effects/lock", "Only if…")] * has_a_when
    for step in price.steps:
        paid = writer.price(step) if step.do == "add" else None
        is_fixed = paid and writer.constant(step.parts["amount"]) is not None
        words = say("Pay {it}", it=paid) if is_fixed else brief_of_steps(writer, (step,))[1]
        found.append(("effects/pay", words))
    return found


def _first(writer: Writer, steps: Steps) -> tuple[str, str, bool]:
    """With whether the words leave nothing out."""
    if not steps:
        return "effects/spark", "nothing", True
    deeds = (
        it for it in steps if it.do not in ("say", "remember", "roll") and not writer.price(it)
    )
    step = next(deeds, steps[0])
    if step.body:
        icon, words, is_whole = _first(writer, step.body)
        if (
            step.do == "if"
            and step.otherwise
            and (usual := _first(writer, step.otherwise))[0] == icon
        ):
            words = usual[1]
        is_whole = is_whole and step.do in ("block", "pick", "may") and not step.otherwise
    else:
        icon, words, is_whole = _deed(writer, step)
    return icon, words, is_whole and len(steps) == 1


def _deed(writer: Writer, step: Step) -> tuple[str, str, bool]:
    amount = step.parts.get("amount")
    number, is_counted = writer.constant(amount) if amount else 1, False
    if (
        amount
        and amount.op == "times"
        and not writer.dice_of(amount.args[1])
        and amount.args[1].op in ("count", "word", "counter")
    ):
        number, is_counted = writer.constant(amount.args[0]), True
    elif amount and amount.op == "if":
        number, is_counted = writer.constant(amount.args[2]), True
    if step.do == "word":
        effect = step.value.effect
        if amount:
            effect = structs.replace(effect, amount=SOME if number is None else number)
        icon, words = brief_of(step.value.vocabulary, effect, step.value.holder)
        is_whole = effect.when == ALWAYS and not (effect.per or is_counted or "to" in step.parts)
        if "to" in step.parts:  # what follows a comma may name the usual target
            words = words.partition(",")[0]
        return icon, re.sub(rf"\b{SOME}\b", "X", words), is_whole
    to = step.parts.get("to")
    is_mine = to is None or writer.refer(to) is writer.me
    if step.do in ("add", "set", "multiply"):
        icon, words = _counting(writer, step, number)
    elif step.do == "draw":
        icon, words = "draw", say("draw {n}", n="X" if number is None else number)
    elif step.do == "put" and _is_from_a_supply(step):
        icon, words = "drop", "place"
    elif step.do == "put":
        family = writer.family_of(step.parts["into"])
        icon, words = _PUT_INTO.get(family.name if family else "", ("drop", "put"))
    elif step.do == "pick" and writer.is_a_look(step.value[0]):
        icon, words = "look", "look"
    elif step.do == "show" and not is_mine:
        icon, words, is_mine = "look", "show", True
    else:
        icon, words = BRIEFS.get(step.do, ("spark", "special"))
    return f"effects/{icon}", words, is_mine and not is_counted


def _is_from_a_supply(step: Step) -> bool:
    places = (it.value.name for it in step.parts["what"].parts() if it.op == "family")
    return any(it in (SUPPLY, COMMON_SUPPLY) for it in places)


def _counting(writer: Writer, step: Step, number: int | None) -> Brief:
    counter, amount = step.value[0], writer.plain(step.parts["amount"])
    name = counter_name(counter)
    if counter.is_mark:
        return ("mark", name) if number else ("clear", say("not {name}", name=name))
    if counter.sort is not Sort.NUMBER or (counter.scale and counter.scale.words):
        return "set", say("set {name}", name=name)
    if step.do in _SIGNS:
        return step.do, say(_SIGNS[step.do], name=name, n="X" if number is None else number)
    if number is None:
        first = writer.constant(amount.args[0]) if amount.op in ("minus", "times") else None
        is_loss = first is not None and first <= 0
        size, name = "X", format(counter.term, "many")
    else:
        is_loss, size = number < 0, str(abs(number))
        name = format(counter.term, "many" * (abs(number) != 1))
    template = "−{size} {name}" if is_loss else "+{size} {name}"
    return "subtract" if is_loss else "add", say(template, size=size, name=name)
