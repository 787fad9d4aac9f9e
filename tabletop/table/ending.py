"""The end screen: who won, why, and how each score adds up."""

from collections.abc import Iterator

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Picture, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Summary
from tabletop.core.wording import capitalised, say
from tabletop.language.tree import Phrase
from tabletop.model.inventory import Sort
from tabletop.model.state import State
from tabletop.table import figures
from tabletop.table.context import Outfit
from tabletop.table.reading import read
from tabletop.table.tablekit.end_screen import (
    headline,
    plaque_ground,
    result_word,
    seat_places,
    victors,
)

_LINE_H, _HEAD_H = 20, 112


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
    terms = list(_terms(score)) if score and survey.can_read_score else []
    values = [read(outfit.rules, state, term, seat) for term, _ in terms] if terms[1:] else []
    if values and None not in values:
        parts = [(_name_of(term), sign * n) for (term, sign), n in zip(terms, values, strict=True)]
        if len(parts) > most:
            parts[most - 1 :] = [("the rest", sum(n for _, n in parts[most - 1 :]))]
        return [(capitalised(name), say("{n:+,}", n=n) if n else "0") for name, n in parts]
    counters = [
        it
        for it in survey.counters("player", "team")
        if it is not survey.score_counter
        and it.resets == "never"
        and it.sort is Sort.NUMBER
        and not it.is_mark
    ]
    found = ((it, figures.figure_of(outfit, state, it, seat)) for it in counters)
    return [(capitalised(it.name), figure.value) for it, figure in found if figure][:most]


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
    title = headline(outfit.players, _outcome(outfit, state))
    return Summary(title, outfit.story.ending(state).worded(), items)


def _outcome(outfit: Outfit, state: State) -> Outcome:
    outcome = outfit.rules.outcome(state)
    assert outcome
    return outcome


def _verdict(outfit: Outfit, state: State, seat: int) -> tuple[str, str]:
    """In large, and in small."""
    result, counter = _outcome(outfit, state), outfit.survey.score_counter
    word = result_word(result, Seat(seat))
    if result.verdict == "stopped":
        return "–", word
    if seat in state.out and seat not in result.winners:
        word = "Out"
    if not outfit.script.score:
        return word, ""
    return figures.number(result.scores[seat]), counter.name if counter and word != "Out" else word


def _plaque(
    outfit: Outfit, state: State, seat: int, box: Box, lines: list[tuple[str, str]]
) -> Picture:
    style, palette = outfit.art.seat(seat), outfit.palette
    won = seat in victors(_outcome(outfit, state))
    whole, (large, small) = box.local, _verdict(outfit, state, seat)
    sums, rest = whole.inset(14, 10).cut_bottom(_LINE_H * len(lines), 2)
    unit, rest = rest.cut_bottom(20 * bool(small))
    total, rest = rest.cut_bottom(40)
    name, emblem = rest.cut_bottom(28, 4)
    if emblem.h < 40:
        emblem, name = name.cut_left(36)
    shapes: list[Shape] = [
        plaque_ground(whole, style, palette, won),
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
