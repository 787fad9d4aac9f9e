"""A card's words, made from its data so that the two cannot disagree."""

from collections.abc import Sequence

from tabletop.core.wording import counted, listed
from tabletop.games.puzzle_species import effects
from tabletop.games.puzzle_species.content import Aid, Condition, Creature, Effect, Order
from tabletop.games.puzzle_species.grid import SIDE_NAMES, Needs, sides_of

_MOST_TERMS = 5
_JOINTS = ("socket", "tab", "socket", "tab")


def rules_text(creature: Creature) -> str:
    lines = [_effect(effect) for effect in creature.effects]
    if creature.order:
        lines.append(_order(creature.order))
    if creature.aid:
        lines.append(_aid(creature.aid))
    if creature.needs_buddy:
        lines.append(f"I must have a {creature.needs_buddy} buddy.")
    if creature.refuses_buddy:
        lines.append(f"I must not have a {creature.refuses_buddy} buddy.")
    if creature.not_first_turn:
        lines.append("You cannot play me in your first turn.")
    if creature.discard:
        lines.append(f"When you play me, discard {counted(creature.discard, 'card')}.")
    return " ".join(lines)


def openings_text(creature: Creature, brief: bool = False) -> str:
    sides = zip(SIDE_NAMES, _JOINTS, sides_of(creature), strict=True)
    return listed(
        f"a {shape} {side} {joint}" if brief else f"a {shape} {joint} on the {side}"
        for side, joint, shape in sides
        if shape
    )


def needs_text(needs: Needs) -> str:
    return listed(
        f"a {need} {joint} on its {side}" if need else f"its {side} closed"
        for side, joint, need in zip(SIDE_NAMES, _JOINTS, needs, strict=True)
        if need is not None
    )


def meaning(creature: Creature) -> str:
    stats = ", ".join(f"{stat} {value}" for stat, value in creature.stats.items() if value)
    lines = [
        f"{creature.colour.capitalize()}, with {openings_text(creature)}.",
        f"{stats.capitalize()}." if stats else "",
        rules_text(creature),
    ]
    return "\n".join(filter(None, lines))


def sources(cards: Sequence[Creature], stat: str, shared_only: bool) -> str:
    """Where a combo's total comes from, such as `Pip 1 + Nana 3, +1 by Nana’s effect`."""
    values = effects.values(cards, stat)
    if shared_only and any(values) and not all(values):
        return f"{cards[values.index(0)].name} has none, so it does not count"
    printed = [(card.name, card.stats[stat]) for card in cards if card.stats.get(stat)]
    plain = sum(value for _, value in printed)
    text = " + ".join(f"{name} {value}" for name, value in printed) or "none printed"
    if len(printed) > _MOST_TERMS:
        text = f"{plain} on {len(printed)} cards"
    if change := sum(values) - plain:
        causes = dict.fromkeys(cards[each.source].name for each in effects.changes(cards, stat))
        effect = "effect" if len(causes) == 1 else "effects"
        text += f", {change:+} by {listed(causes)}’s {effect}".replace(", -", ", −", 1)
    return text


def _effect(effect: Effect) -> str:
    stat, buddy = effect.stat.upper(), _described("buddy", effect.when)
    if effect.to == "buddies":
        text = _action(effect, f"the {stat} of each {buddy}")
    elif effect.amount is None:
        text = _action(effect, f"my {stat}")
    else:
        text = f"if I have a {buddy}, {_action(effect, f'my {stat}')}"
    return f"{text[0].upper()}{text[1:]}."


def _action(effect: Effect, changed: str) -> str:
    amount = _amount(effect)
    if effect.do == "set":
        return f"{changed} becomes {amount}"
    if effect.do == "multiply":
        return f"double {changed}" if effect.amount == 2 else f"multiply {changed} by {amount}"
    if effect.amount is not None and effect.amount < 0:
        return f"take {-effect.amount} from {changed}"
    return f"add {amount} to {changed}"


def _amount(effect: Effect) -> str:
    buddies = _described("buddies", effect.when)
    if effect.amount is not None:
        return str(effect.amount)
    if effect.buddies == "count":
        return f"the number of my {buddies}"
    return f"the {effect.buddies} {(effect.of or '').upper()} of my {buddies}"


def _described(noun: str, when: Condition) -> str:
    bounds = [
        f"{word} {bound}"
        for word, bound in (("over", when.over), ("under", when.under))
        if bound is not None
    ]
    measure = f" with {when.stat.upper()} {listed(bounds)}" if when.stat and bounds else ""
    return f"{when.colour} {noun}{measure}" if when.colour else noun + measure


def _order(order: Order) -> str:
    who = "the next player" if order.who == "next" else "every other player"
    return f"Next turn, {who} plays exactly {counted(order.cards, 'card')}, or draws."


def _aid(aid: Aid) -> str:
    who = "they have" if aid.within == "attacker" else "my combo has"
    return f"Your other combos attack with +{aid.strength} STRENGTH if {who} a {aid.colour} card."
