"""A card's effects as a list: for each an icon, a few words, and a note on whom or when."""

from collections.abc import Sequence
from typing import Literal

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.sentences import brief_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Shape, Sprite, Text
from tabletop.core.terms import term
from tabletop.core.theme.colours import legible
from tabletop.core.wording import say
from tabletop.games.spyral.art.diagrams import Pose, ways_taken
from tabletop.games.spyral.art.style import VIOLET, Style
from tabletop.games.spyral.content import DECK, SpyralEffect
from tabletop.games.spyral.rules.actions import reach_of
from tabletop.games.spyral.rules.board import ANGLES, ANY, UP, Direction
from tabletop.language.hosting.reactions import REACT
from tabletop.table.tablekit.card_frame import brief_rows, effect_rows

_LINE = 1.22  # times the size of the words
_LETTERS_BESIDE_AN_ICON = 9
_RIVAL, _BOTH = "rival", "both {@spies}"


def height_of_list(prices: int, effects: Sequence[SpyralEffect], size: float) -> float:
    return _LINE * size * (prices + sum(1 + len(_notes(effect)) for effect in effects))


def effect_list(
    style: Style,
    vocabulary: Vocabulary,
    price: Sequence[tuple[str, str]],
    effects: Sequence[SpyralEffect],
    box: Box,
    pose: Pose | None,
    size: float,
) -> list[Shape]:
    """`price` has a brief for each line of the card's price, which go on top."""
    shapes: list[Shape] = []
    if price:
        height = min(_LINE * 1.1 * size * len(price), box.h / 2) if effects else box.h
        top, box = box.cut_top(height)
        if box.w < (_LETTERS_BESIDE_AN_ICON - 2) * size:  # the icon says that it is paid
            price = [(icon, _shortened(words)) for icon, words in price]
        shapes += brief_rows(price, top, legible(style.accent, style.field), size)
    return shapes + (_rows(style, vocabulary, effects, box, pose, size) if effects else [])


def _shortened(price: str) -> str:
    return price.replace("Pay ", "−", 1) if len(price) > _LETTERS_BESIDE_AN_ICON else price


def _rows(
    style: Style,
    vocabulary: Vocabulary,
    effects: Sequence[SpyralEffect],
    box: Box,
    pose: Pose | None,
    size: float,
) -> list[Shape]:
    """Where the notes do not fit, a star stands for them. Where the words do not, icons alone."""
    least, largest = size, max(size, box.w / 7.5)
    room = int(box.h / (_LINE * size) + 0.05)
    if room < len(effects):
        return effect_rows(vocabulary, effects, DECK, box, style.field_ink, size)
    notes = [_notes(effect) for effect in effects]
    whom = ([_RIVAL], [say(_BOTH)])  # the last notes to go
    while (lines := len(effects) + sum(map(len, notes))) > room:
        max(notes, key=lambda its: len(its) - 0.5 * (its[-1:] in whom)).pop()
    size = max(least, min(largest, box.h / lines / _LINE))
    line, ways = _LINE * size, ways_taken(effects, pose.facing if pose else UP)
    spare = box.h - line * lines
    is_stacked = len(effects) == 1 and spare >= 1.4 * size  # a large icon, over centred words
    shapes: list[Shape] = []
    for effect, way, shown in zip(effects, ways, notes, strict=True):
        icon, words = brief_of(vocabulary, effect, DECK)
        words += "*" if len(shown) < len(_notes(effect)) and not words.endswith("*") else ""
        above, box = box.cut_top(spare if is_stacked else spare / (len(effects) + 1))
        block, box = box.cut_top(line * (1 + len(shown)))
        first, *others = block.rows(1 + len(shown))
        place, first = (above, first) if is_stacked else first.cut_left(line, size * 0.1)
        align: Literal["centre", "left"] = "centre" if is_stacked else "left"
        shapes.append(_icon(style, icon, effect, way, place.fit(1, 1).scaled(0.92)))
        shapes.append(Text(words, first, size, style.field_ink, "bold", align, min_size=least))
        for note, row in zip(shown, others, strict=True):
            ink = legible(VIOLET, style.field) if note == _RIVAL else style.field_muted
            row = row if len(note) > _LETTERS_BESIDE_AN_ICON else first._replace(y=row.y)
            shapes.append(Text(note, row, size, ink, "text", align, min_size=least))
    return shapes


def _icon(style: Style, icon: str, effect: SpyralEffect, way: Direction | None, box: Box) -> Shape:
    tint = legible(
        {"me": style.accent, "rival": VIOLET, "both": style.field_ink}[effect.to or ""], style.field
    )
    centred = Box.around((0, 0), box.w, box.h)
    if effect.do == "lay":
        return style.thing(effect.trap or "", box.scaled(1.1))
    if effect.do == "move" and way is not None:
        return Group((Sprite("effects/move", centred, tint),), box.centre, angle=ANGLES[way] - 90)
    return Group((Sprite(icon, centred, tint),), box.centre, mirrored=effect.direction == "left")


def _notes(effect: SpyralEffect) -> list[str]:
    """The weightiest first."""
    notes = []
    if effect.to != "me" and effect.do != "swap":
        notes.append(_RIVAL if effect.to == "rival" else say(_BOTH))
    if effect.when != ALWAYS:
        notes.append(_condition(effect.when))
    if effect.do == "teleport" and effect.onto:
        notes.append(
            "anywhere" if effect.onto == ANY else say("to {place}", place=term(effect.onto))
        )
    if effect.do in ("teleport", "clear") and (reach := reach_of(effect)):
        notes.append(say("within {reach}", reach=reach))
    if effect.per:
        notes.append(say("per {count}", count=term(effect.per)))
    if effect.trigger == REACT:
        notes.append("in answer")
    if effect.trigger == "land":
        notes.append("on landing")
    if effect.trigger == "turn_start" or effect.turns:
        notes.append(say("{turns:next turn|for # turns}", turns=effect.turns or 1))
    return [*notes, "optional"] if effect.may else notes


def _condition(when: Condition) -> str:
    if when == Condition(stat=when.stat, under=when.under):
        return say("if {stat} < {under}", stat=term(when.stat or ""), under=when.under)
    if when == Condition(stat=when.stat, over=when.over):
        return say("if {stat} > {over}", stat=term(when.stat or ""), over=when.over)
    if when == Condition(holds="suitcase"):
        return "if carrying"
    if when == Condition(lacks="suitcase"):
        goal = term("suitcase")
        return say("if no {goal}", goal="case" if goal == "suitcase" else goal)  # nine letters fit
    if when.place and when == Condition(place=when.place):
        return say("on {place}", place=term(when.place))
    return "only if…"
