"""A card's effects as a list: for each an icon, a few words, and a note on whom or when."""

from collections.abc import Sequence

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.sentences import brief_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Shape, Sprite, Text
from tabletop.core.tablekit.card_frame import effect_rows
from tabletop.core.wording import say
from tabletop.games.spyral.art.diagrams import Pose, ways_taken
from tabletop.games.spyral.art.style import AMBER, CREAM, MIST, VIOLET
from tabletop.games.spyral.content import DECK, SpyralEffect
from tabletop.games.spyral.rules.board import ANGLES, UP, Direction

_LINE = 1.22  # times the size of the words
_TINTS = {"me": AMBER, "rival": VIOLET, "both": CREAM}


def height_of_list(effects: Sequence[SpyralEffect], size: float) -> float:
    return _LINE * size * sum(1 + len(_notes(effect)) for effect in effects)


def effect_list(
    vocabulary: Vocabulary,
    effects: Sequence[SpyralEffect],
    box: Box,
    pose: Pose | None,
    size: float,
) -> list[Shape]:
    """Where the notes do not fit, a star stands for them. Where the words do not, icons alone."""
    line = _LINE * size
    room = int(box.h / line + 0.05)
    if room < len(effects):
        return effect_rows(vocabulary, effects, DECK, box, CREAM, size)
    notes = [_notes(effect) for effect in effects]
    while len(effects) + sum(map(len, notes)) > room:
        max(notes, key=len).pop()
    ways = ways_taken(effects, pose.facing if pose else UP)
    spare = box.h - line * (len(effects) + sum(map(len, notes)))
    has_large_icon = len(effects) == 1 and spare >= 1.4 * size
    shapes: list[Shape] = []
    gap = 0 if has_large_icon else spare / (len(effects) + 1)
    for effect, way, shown in zip(effects, ways, notes, strict=True):
        icon, words = brief_of(vocabulary, effect, DECK)
        words += "*" if len(shown) < len(_notes(effect)) else ""
        if has_large_icon:
            place, box = box.cut_top(spare)
            row, box = box.cut_top(line)
            shapes.append(Text(words, row, size, CREAM, "bold"))
        else:
            row, box = box.cut_top(gap)[1].cut_top(line)
            place, row = row.cut_left(size, size * 0.08)
            shapes.append(Text(words, row, size, CREAM, "bold", "left"))
        shapes.append(_icon(icon, effect, way, place.fit(1, 1).scaled(0.92)))
        for note in shown:
            row, box = box.cut_top(line)
            shapes.append(Text(note, row, size, VIOLET if note == "rival" else MIST))
    return shapes


def _icon(icon: str, effect: SpyralEffect, way: Direction | None, box: Box) -> Shape:
    tint = _TINTS[effect.to or ""]
    if effect.do == "move" and way is not None:
        arrow = Sprite("effects/move", Box.around((0, 0), box.w, box.h), tint)
        return Group((arrow,), box.centre, angle=ANGLES[way] - 90)
    return Sprite(icon, box, tint)


def _notes(effect: SpyralEffect) -> list[str]:
    """The weightiest first."""
    notes = []
    if effect.to != "me" and effect.do != "swap":
        notes.append("rival" if effect.to == "rival" else "both spies")
    if effect.when != ALWAYS:
        notes.append(_condition(effect.when))
    if effect.per:
        notes.append(say("per {count}", count=effect.per))
    if effect.trigger == "land":
        notes.append("on landing")
    if effect.trigger == "turn_start" or effect.turns:
        notes.append(say("{turns:next turn|for # turns}", turns=effect.turns or 1))
    return [*notes, "optional"] if effect.may else notes


def _condition(when: Condition) -> str:
    if when == Condition(stat=when.stat, under=when.under):
        return say("if {stat} < {under}", stat=when.stat, under=when.under)
    if when == Condition(stat=when.stat, over=when.over):
        return say("if {stat} > {over}", stat=when.stat, over=when.over)
    if when == Condition(holds="suitcase"):
        return "if carrying"
    if when == Condition(lacks="suitcase"):
        return "if no case"
    return (
        say("on {place}", place=when.place) if when == Condition(place=when.place) else "only if…"
    )
