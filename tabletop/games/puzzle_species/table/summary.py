"""The end screen: each pile counted out, pair by pair."""

from dataclasses import replace
from math import ceil

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Summary, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import CUTENESS
from tabletop.games.puzzle_species.rules.scoring import Pair
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.table.drawing import Drawing, label
from tabletop.games.puzzle_species.table.piles import (
    as_it_lies,
    in_a_row,
    pair_cluster,
    pair_sum,
    pair_tip,
    points_mark,
)
from tabletop.table.tablekit.end_screen import headline, ranked, victors
from tabletop.table.tablekit.plates import plate

TALLEST_ROW = 215


def summary(drawing: Drawing, public: PuzzleState, outcome: Outcome, area: Box) -> Summary:
    seats = ranked(outcome)
    block = Box.around(area.centre, area.w, min(area.h, TALLEST_ROW * len(seats)))
    items = []
    for seat, row in zip(seats, block.rows(len(seats), 6), strict=True):
        items += _row(drawing, public, outcome, seat, row)
    scores = [it for seat, it in enumerate(outcome.scores) if seat not in public.out]
    best = max(scores, default=0)
    template = (
        "{ending!c}, and the best score was {best}. The larger pile broke the tie."
        if scores.count(best) > len(outcome.winners)
        else "{ending!c}, and the best score was {best}."
    )
    reason = say(template, ending=drawing.rules.endings[outcome.reason], best=best)
    return Summary(headline(drawing.players, outcome), reason, items)


def _row(
    drawing: Drawing, public: PuzzleState, outcome: Outcome, seat: Seat, row: Box
) -> list[Item]:
    style = drawing.style
    scoring, look = drawing.rules.scoring, drawing.styles[seat]
    won, pile = seat in victors(outcome), public.piles[seat]
    who, rest = row.inset(8, 5).cut_left(130, 4)
    total, rest = rest.cut_right(min(rest.h, 92), 6)
    emblem, name = (
        who.moved(-row.x, -row.y).inset(0, max(who.h - 100, 0) / 2).cut_top(min(who.h, 100) - 26)
    )
    emblem = emblem.fit(1, 1).scaled(0.86).moved(0, 5)
    crown = Box(emblem.x - 14, emblem.y - 8, emblem.w + 20, emblem.h).scaled(0.9)
    edge = look.colour if won else None
    items = [
        plate(
            f"row:{seat}",
            row,
            Rect(row.local.inset(1.5), style.wash(look.colour, 0.88), edge, 3, 16),
            look.emblem.placed(emblem),
            style.sprite("hat/crown", crown) if won else None,
            Text(drawing.name(seat), name, 19, style.ink, "title", min_size=MIN_TEXT),
        )
    ]
    if any(map(public.bonus, drawing.rules.order.seats)):
        extra, rest = rest.cut_right(96, 5)
        if bonus := public.bonus(seat):
            items.append(_adjustment(drawing, f"bonus:{seat}", extra, bonus, "from effects"))
    fine = None
    if drawing.rules.giants:
        fine, rest = rest.cut_right(96, 5)
    slots = rest.columns(max(ceil(max(map(len, public.piles)) / 2), 4), 5)
    for place, (pair, slot) in enumerate(zip(scoring.pairs(public, seat), slots, strict=False)):
        items.append(_pair(drawing, pair, f"pair:{seat},{place}", slot))
    if not pile:
        items.append(
            plate(f"none:{seat}", rest, label("No cards won", rest.local, style.muted, 18))
        )
    if fine and scoring.penalty(public, seat):
        items.append(_penalty(drawing, public, seat, fine))
    score = drawing.stat(CUTENESS, outcome.scores[seat], total.local.fit(1, 1))
    return [*items, plate(f"total:{seat}", total, *score)]


def _pair(drawing: Drawing, pair: Pair, key: str, box: Box) -> Item:
    style = drawing.style
    face = box.local
    cluster = pair_cluster(drawing, pair) if face.h > 120 else in_a_row(drawing, pair)[1]
    inner, words = face.inset(4), None
    why = pair_sum(drawing, pair) if pair.fault or face.h > 120 else _short_sum(drawing, pair)
    if face.w < 120:
        mark, picture = inner.cut_bottom(26)
    elif face.h > 120:
        words, picture = inner.cut_bottom(36)
        mark = Box(inner.right - 40, inner.y, 40, 40)
        picture = picture.inset(4, 0).cut_top(14)[1]
    else:
        words, picture = inner.cut_bottom(17)
        mark, picture = picture.cut_right(38)
    return plate(
        key,
        box,
        Rect(face, style.tile if pair.points else style.sand, radius=12),
        drawing.lying(cluster, picture),
        *points_mark(drawing, pair.points, mark.fit(1, 1)),
        words and label(why, words, style.good if pair.points else style.bad),
        tip=pair_tip(drawing, pair),
    )


def _short_sum(drawing: Drawing, pair: Pair) -> str:
    (kinds, in_pile), rules = as_it_lies(drawing, pair), drawing.rules
    changes = rules.stats.changes(kinds, rules.stats.standing) + in_pile
    first, second = rules.stats.values(kinds, CUTENESS, changes)
    return say("{a} − {b}" if second < 0 else "{a} + {b}", a=first, b=abs(second))


def _penalty(drawing: Drawing, public: PuzzleState, seat: Seat, box: Box) -> Item:
    unfinished = [drawing.names(it.cards) for it in public.combos[seat] if not it.finished]
    tip = Tip(say("Unfinished {@combos}"), "\n".join(unfinished[:12]))
    why = say("{n:# unfinished {@combo}|# unfinished {@combos}}", n=len(unfinished))
    points = -drawing.rules.scoring.penalty(public, seat)
    return replace(_adjustment(drawing, f"penalty:{seat}", box, points, why), tip=tip)


def _adjustment(drawing: Drawing, key: str, box: Box, points: int, why: str) -> Item:
    colour = drawing.style.good if points > 0 else drawing.style.bad
    number, words = Box.around(box.local.centre, box.w, 66).cut_top(30)
    return plate(
        key,
        box,
        Rect(box.local, drawing.style.sand, radius=12),
        Text(say("{n:+}", n=points), number, 24, colour, "title", min_size=MIN_TEXT),
        label(why, words, colour),
    )
