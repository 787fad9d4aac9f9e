"""A Puzzle Pile, fanned out into the pairs that it would score."""

from math import ceil

from msgspec import structs

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Shape, disc
from tabletop.core.table import MIN_TEXT, Item, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.pieces import SMALLEST
from tabletop.games.puzzle_species.content import CUTENESS
from tabletop.games.puzzle_species.rules.scoring import Pair
from tabletop.games.puzzle_species.rules.state import Kinds
from tabletop.games.puzzle_species.rules.stats import Change
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing, dashed, label, pill
from tabletop.games.puzzle_species.table.packing import packed
from tabletop.games.puzzle_species.table.totals import sources
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

_SCALES = (0.86, 0.72, 0.6, 0.5, SMALLEST)
_PAIR_W = 2.42 * CARD_W  # two cards apart, with their tabs
_POINTS_W, _GAP = 22, 2
_USUAL_PAIRS = 4


def pile_items(
    drawing: Drawing, seat: Seat, pairs: tuple[Pair, ...], box: Box, longest: int
) -> list[Item]:
    """`longest` is the size of the largest pile, so that all have one scale."""
    style = drawing.style
    values = drawing.rules.values
    holes = {"size": sum(len(it.cards) for it in pairs), "limit": values.pile_limit}
    if box.h < 100:
        heading, box = box.cut_left(40, 2)
        words = say("Pile\n{size}/{limit}", **holes)
    else:
        heading, box = box.cut_top(20, 2)
        words = say("{@Puzzle Pile}: {size} of {limit}, top pair first", **holes)
    template = (
        "Cards won in attacks. They are paired from the bottom, and each pair that fits scores its "
        "{@cuteness}. The game ends when a pile holds {limit}."
        if values.pairs_from_bottom
        else "Cards won in attacks. They are paired from the top, and each pair that fits scores "
        "its {@cuteness}. Each new card changes every pair. The game ends when a pile holds "
        "{limit}."
    )
    tip = Tip(say("{@Puzzle Pile}"), say(template, **holes))
    items = [
        plate(pick_of("pile", seat), heading, label(words, heading.local, style.muted), tip=tip)
    ]
    most = ceil(values.pile_limit / 2)
    for scale in _SCALES:
        size = (
            _PAIR_W * scale + _POINTS_W,
            (CARD_H + 4) * scale + 2 if scale == SMALLEST else 104 * scale,
        )
        slots = packed([size] * most, box, _GAP)
        if len(slots) >= min(max(ceil(longest / 2), _USUAL_PAIRS), most):
            break
    if len(pairs) > len(slots):
        slots = _with_sums(size, box, len(pairs))
    for place, slot in enumerate(slots):
        key = f"pair:{seat},{place}"
        if place >= len(pairs):
            items.append(
                plate(key, slot, dashed(slot.local, None, faded(style.muted, 0.35)), tip=tip)
            )
        elif slot.w == size[0]:
            items += _pair(drawing, seat, pairs[place], key, slot, scale, on_top=not place)
        else:
            items.append(
                _sum(drawing, pairs[place : place + 1 if slot != slots[-1] else None], key, slot)
            )
    return items


def _with_sums(size: tuple[float, float], box: Box, count: int) -> list[Box]:
    """Whole slots for the top pairs, and narrow ones for only the points of those below."""
    for whole in range(count - 1, 0, -1):
        slots = packed([size] * whole + [(_POINTS_W + 2, size[1])] * (count - whole), box, _GAP)
        if len(slots) == count:
            break
    return slots


def _sum(drawing: Drawing, pairs: tuple[Pair, ...], key: str, slot: Box) -> Item:
    points = sum(pair.points for pair in pairs)
    tip = pair_tip(drawing, pairs[0])
    if pairs[1:]:
        tip = Tip(say("{n} more pairs", n=len(pairs)), say("They score {points}.", points=points))
    return plate(key, slot, *points_mark(drawing, points, slot.local.fit(1, 1)), tip=tip)


def pair_cluster(drawing: Drawing, pair: Pair) -> Cluster:
    return Cluster.pair([drawing.deck.entry_of[card] for card in pair.cards])


def in_a_row(drawing: Drawing, pair: Pair) -> tuple[list[Card], Cluster]:
    """Its cards from left to right. Only a pair that fits side by side is interlocked."""
    lying = zip(pair.cards, pair_cluster(drawing, pair).cells, strict=True)
    ordered = sorted(lying, key=lambda it: it[1][1])
    return [card for card, _ in ordered], Cluster.unrolled([cell for _, cell in ordered])


def as_it_lies(drawing: Drawing, pair: Pair) -> tuple[Kinds, list[Change]]:
    """Its kinds from left to right, and the changes that they have only in a pile."""
    cards = in_a_row(drawing, pair)[0]
    kinds = tuple(drawing.deck.kind_of[card] for card in cards)
    by_phrase = (
        structs.replace(it, place=cards.index(pair.cards[it.place or 0])) for it in pair.by_phrase
    )
    return kinds, [*drawing.rules.scoring.changes(kinds), *by_phrase]


def pair_sum(drawing: Drawing, pair: Pair) -> str:
    """Why a pair scores what it does."""
    if pair.fault:
        return say("{fault!c}", fault=pair.fault)
    kinds, changes = as_it_lies(drawing, pair)
    return sources(drawing.rules, kinds, CUTENESS, changes)


def pair_tip(drawing: Drawing, pair: Pair) -> Tip:
    names = say("{names}", names=[drawing.deck.entry_of[card].name for card in pair.cards])
    text = say("Scores {points}. {why}.", points=pair.points, why=pair_sum(drawing, pair))
    return Tip(names, text, drawing.enlarged(pair_cluster(drawing, pair)))


def points_mark(drawing: Drawing, points: int, box: Box) -> tuple[Shape, ...]:
    style = drawing.style
    if points:
        return drawing.stat(CUTENESS, points, box)
    nought = label("0", box, style.muted, max(MIN_TEXT, box.h / 2))
    return disc(box.centre, box.w * 0.42, style.sand, style.muted), nought


def _pair(
    drawing: Drawing, seat: Seat, pair: Pair, key: str, slot: Box, scale: float, on_top: bool
) -> list[Item]:
    style = drawing.style
    (cards, cluster), face = in_a_row(drawing, pair), slot.local
    room = Box(slot.x + 1, slot.y + 1, slot.w - _POINTS_W, cluster.bounds.h * scale)
    cells = {
        card: cluster.locate(x, y, room, scale)
        for card, (_, x, y) in zip(cards, cluster.cells, strict=True)
    }
    ground: list[Shape] = [
        Rect(
            face.inset(0.5),
            style.tile if pair.points else style.sand,
            faded(style.muted, 0.2),
            radius=8,
        )
    ]
    place = Box.around(face.cut_right(_POINTS_W + 4)[0].centre, _POINTS_W + 2, _POINTS_W + 2)
    marks = points_mark(drawing, pair.points, place)
    if on_top:  # the card that the next one must fit
        top = cells[pair.cards[0]].moved(-slot.x, -slot.y)
        ground.append(
            Rect(Box(top.x - 2, 1.5, top.w + 4, face.h - 3), style.lilac, style.accent_ink, 1.5, 6)
        )
        if scale >= 0.6:
            marks += pill("top", Box.around((top.centre[0], 8), 28, 15), style.accent_ink)
    origin = pick_of("seat", seat)
    return [
        plate(key, slot, *ground),
        *(drawing.card(it, cell, origin=origin, exit=picks.DISCARDS) for it, cell in cells.items()),
        plate(f"points:{key}", slot, *marks, tip=pair_tip(drawing, pair)),
    ]
