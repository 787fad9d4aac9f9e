"""Ordinary new cards that are too strong, with numbers that no shipped card has."""

from tests.content.stored import todays

POUNCE = "{name: Pounce, count: 3, effects: [{do: teleport, distance: 5}]}"
SWIPE = "{name: Swipe, count: 4, effects: [{do: hurt, to: rival, amount: 3}]}"
NUKE = (
    "{name: Nuke, count: 4, effects: [{do: add, stat: atk, amount: 15, trigger: attack},"
    " {do: roll_again, trigger: turn_start}]}"
)
THIEF = "{name: Thief, count: 4, effects: [{do: steal, card: part, amount: 3}]}"
STUN = "{name: Stun, count: 4, effects: [{do: skip_turn, to: others, turns: 4}]}"

_BEFORE = {"spyral": "  - {name: Mine", "spooky-strategy": "  - {name: Sharp Fangs"}


def with_cards(game, folder, *cards):
    lines = "".join(f"  - {card}\n" for card in cards)
    return todays(game, folder, ("cards", _BEFORE[game], lines + _BEFORE[game]))
