"""The end screen: who won, why, and how each score adds up."""

from collections.abc import Iterator

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Summary
from tabletop.core.tablekit.end_screen import seat_places
from tabletop.core.wording import capitalised, say
from tabletop.language.tree import Phrase
from tabletop.model.inventory import Sort
from tabletop.model.state import Result, State
from tabletop.table import figures
from tabletop.table.outfit import Outfit
from tabletop.table.reading import read

_LINE_H, _HEAD_H = 20, 112


def _headline(outfit: Outfit, result: Result) -> str:
    parts, names = outfit.parts, [outfit.players[seat].name for seat in result.winners]
    if result.reason not in outfit.script.reasons:
        return "The game has stopped"
    if parts.seats == 1:
        return say("{name} won!" if names else "{name} lost", name=outfit.players[0].name)
    if parts.sides == 1:
        return "You all won!" if names else "You all lost"
    if len(names) == parts.seats:
        return "It’s a draw!"
    if len({parts.side(seat) for seat in result.winners}) > 1:
        return say("{names} share the win!", names=list(dict.fromkeys(names)))
    return say("{names} won!", names=list(dict.fromkeys(names))) if names else "Nobody won"


def _terms(phrase: Phrase, sign: int = 1) -> Iterator[tuple[Phrase, int]]:
    if phrase.op in ("plus", "minus"):
        yield from _terms(phrase.args[0], sign)
        yield from _terms(phrase.args[1], sign if phrase.op == "plus" else -sign)
    elif (
        phrase.op == "defined"
        and phrase.value[1] is None
        and phrase.args[0].op in ("plus", "minus")
    ):
        yield from _terms(phrase.args[0], sign)
    else:
        yield phrase, sign


def _name_of(term: Phrase) -> str:
    """The first word in it that the designer has chosen."""
    for part in term.parts():
        if part.op in ("defined", "rule", "lookup"):
            return str(part.value[0])
        if part.op in ("counter", "family"):
            return str(part.value.name)
        if part.op in ("owned", "things", "is"):
            return str(part.value.word)
    return "bonus"


def _lines(outfit: Outfit, state: State, seat: int, most: int) -> list[tuple[str, str]]:
    """The parts of the score. If it has only one, the seat's other counters."""
    score, survey = outfit.script.score, outfit.survey
    terms = list(_terms(score)) if score and survey.shows_score else []
    if len(terms) > 1:
        parts = [
            (_name_of(term), sign * read(outfit.course, state, term, seat)) for term, sign in terms
        ]
        if len(parts) > most:
            parts[most - 1 :] = [("the rest", sum(n for _, n in parts[most - 1 :]))]
        return [(capitalised(name), say("{n:+,}", n=n) if n else "0") for name, n in parts]
    counters = [
        it
        for it in survey.counters("player", "team")
        if it is not survey.score_counter and it.resets == "never" and it.sort is Sort.NUMBER
    ]
    found = ((it, figures.figure_of(outfit, state, it, seat)) for it in counters)
    return [(capitalised(it.name), figure.value or "yes") for it, figure in found if figure][:most]


def summary_of(outfit: Outfit, state: State, area: Box) -> Summary:
    result, script = state.result, outfit.script
    assert result
    ending = script.reasons.get(result.reason)
    rankings = getattr(ending, "winner", script.winner)
    sign = next((it.sign for it in rankings if it.sign), 1)
    seats = sorted(
        range(outfit.parts.seats),
        key=lambda it: (it not in result.winners, it in state.out, -sign * result.scores[it]),
    )
    most = max(1, int(seat_places(area, len(seats), 260, area.h)[0].h - _HEAD_H) // _LINE_H)
    lines = {seat: _lines(outfit, state, seat, most) for seat in seats}
    boxes = seat_places(area, len(seats), 260, 270 + _LINE_H * max(map(len, lines.values())))
    items = [
        Item(f"result:{seat}", box, _plaque(outfit, state, seat, box, lines[seat]))
        for seat, box in zip(seats, boxes, strict=True)
    ]
    return Summary(_headline(outfit, result), outfit.story.ending(state).worded(), items)


def _verdict(outfit: Outfit, state: State, seat: int) -> tuple[str, str]:
    """In large, and in small."""
    result, parts, counter = state.result, outfit.parts, outfit.survey.score_counter
    assert result
    if result.reason not in outfit.script.reasons:
        return "–", "no result"
    is_drawn = parts.sides > 1 and len(result.winners) == parts.seats
    word = (
        "Drawn"
        if is_drawn
        else "Won"
        if seat in result.winners
        else "Out"
        if seat in state.out
        else "Lost"
    )
    if not outfit.script.score:
        return word, ""
    return figures.number(result.scores[seat]), counter.name if counter and word != "Out" else word


def _plaque(
    outfit: Outfit, state: State, seat: int, box: Box, lines: list[tuple[str, str]]
) -> Picture:
    assert state.result
    style, palette, winners = outfit.art.seat(seat), outfit.palette, state.result.winners
    won = seat in winners and (outfit.parts.sides == 1 or len(winners) < outfit.parts.seats)
    whole, (large, small) = Box(0, 0, box.w, box.h), _verdict(outfit, state, seat)
    sums, rest = whole.inset(14, 10).cut_bottom(_LINE_H * len(lines), 2)
    unit, rest = rest.cut_bottom(20 * bool(small))
    total, rest = rest.cut_bottom(40)
    name, emblem = rest.cut_bottom(28, 4)
    if emblem.h < 40:
        emblem, name = name.cut_left(36)
    shapes: list[Shape] = [
        Rect(
            whole.inset(2),
            mix(palette.panel, style.colour, 0.25 if won else 0.06),
            style.colour,
            4 if won else 1.5,
            16,
        ),
        style.emblem.placed(emblem.scaled(1 if emblem.h < 40 else 0.92 if won else 0.7)),
        Text(outfit.players[seat].name, name, 22, palette.ink, "title", min_size=MIN_TEXT),
        Text(large, total, 36, palette.ink, "title", min_size=MIN_TEXT),
        Text(small, unit, 15, palette.ink),
    ]
    for (label, value), line in zip(lines, sums.rows(len(lines)), strict=True):
        right, left = line.cut_right(64)
        shapes.append(Text(label, left, 15, palette.ink, "text", "left", min_size=MIN_TEXT))
        shapes.append(Text(value, right, 16, palette.ink, "bold", "right", min_size=MIN_TEXT))
    return Picture.of(box.w, box.h, *shapes)
