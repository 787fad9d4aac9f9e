"""Which lines of a stored `recommended` section shipped there, and which a designer wrote.

A shipped line gives way to a designer's own value, which it would hide.
"""

from typing import Any, NamedTuple

from tabletop.content.values import Tunable, value_at
from tabletop.content.varied import Tables


class Line(NamedTuple):
    tables: Tables | None  # None for the section's own line, which those for tables override
    value: Any


def _at(value: int, *seats: int, having: str = "") -> Line:
    return Line(Tables(seats, tuple(having.split())), value)


_PILE_LIMITS = {  # at 2 to 5 seats
    "": (10, 8, 7, 6),
    "dancers": (14, 10, 8, 7),
    "giants": (11, 9, 8, 7),
    "giants dancers": (12, 10, 9, 8),
}
# Each rule's published value, and its lines.
_RULES: dict[str, tuple[int, list[Line]]] = {
    "current_turns": (0, [Line(None, 19)]),
    "leader_stall_limit": (0, [Line(None, 9)]),
    "walls_end": (0, [Line(None, 2)]),
    "guard_turns": (0, [Line(None, 1)]),
    "full_hand": (0, [Line(None, 6), _at(4, 5), _at(6, having="giants")]),
    "last_rounds": (0, [Line(None, 2)]),
    "loose_pairs": (False, [_at(True, 5), _at(True, 4, 5, having="giants")]),
    "penalty_cap": (0, [_at(2, having="giants"), _at(1, 5, having="giants")]),
    "unfinished_health_bonus": (1, [_at(3, having="giants")]),
    "hand_size": (8, [_at(7, 3), _at(8, 3, having="dancers"), _at(8, 3, having="giants")]),
    "pile_limit": (
        10,
        [
            _at(limit, seats, having=having)
            for having, limits in _PILE_LIMITS.items()
            for seats, limit in enumerate(limits, 2)
        ],
    ),
    "dice": (1, [Line(None, 2)]),
    "seats_per_card": (3, [Line(None, 2), _at(3, 11, 12)]),
    "round_limit": (0, [Line(None, 40)]),
}
_ONE_LARGER = {"hand_size": (5, [Line(None, 6)]), "life": (3, [Line(None, 4)])}
# Where a variant differs. A copy of one is known by its title, or by how its `about` begins.
_VARIANTS: dict[tuple[str, str], dict[str, tuple[int, list[Line]]]] = {
    ("The Factory", "Conveyor belts whisk"): _ONE_LARGER,
    ("Gadgets", "Jetpacks, darts"): _ONE_LARGER,
    ("Swarm", "Six followers each"): {"leader_stall_limit": (0, [Line(None, 13)])},
    ("Rainbow Parade", "Creatures grow stronger"): {
        "pile_limit": (10, [_at(11, 2), *_RULES["pile_limit"][1][1:]])
    },
    ("Crypts and Trolls", "A race for parts"): {
        "seats_per_card": (3, [Line(None, 1), _at(2, 7, 8, 9, 10), _at(3, 11, 12)])
    },
}
# Cards: the name, the move by which a renamed one is known, and the counts of both rule sets.
_COUNTS = (
    ("Left 2", ("left", 2), 3, 5),
    ("Right 2", ("right", 2), 3, 5),
    ("Back 2", ("back", 2), 2, 5),
)


def still_holding(content: Any, found: Tunable, lines: list[Line]) -> list[Line]:
    """Of one value's lines: all, or the designer's alone if they have given it their own number."""
    published, shipped = _shipped(content, found)
    own = [line for line in lines if line not in shipped]
    has_own_number = found.value != published or any(line.tables is None for line in own)
    return own if has_own_number else lines


def _shipped(content: Any, found: Tunable) -> tuple[int | None, list[Line]]:
    if found.card is None:
        rules = dict(_RULES)
        for (title, about), own in _VARIANTS.items():
            if content.game.title == title or content.game.about.startswith(about):
                rules |= own
        return rules.get(found.name, (None, []))
    card = value_at(content, found.trail[:3])
    move = getattr(card, "direction", None), getattr(card, "distance", None)
    for name, its_move, published, recommended in _COUNTS:
        if found.trail[3:] == ("count",) and (card.name == name or move == its_move):
            return published, [Line(None, recommended)]
    return None, []
