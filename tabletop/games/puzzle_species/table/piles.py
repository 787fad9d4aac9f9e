"""A Puzzle Pile, fanned out into the pairs that it would score."""

from math import ceil

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Rect, Shape, disc
from tabletop.core.table import MIN_TEXT, Item, Tip
from tabletop.core.wording import listed
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.style import MUTED, SAND, VIOLET
from tabletop.games.puzzle_species.card_text import sources
from tabletop.games.puzzle_species.scoring import Pair
from tabletop.games.puzzle_species.state import Pile
from tabletop.games.puzzle_species.table.packing import best_grid
from tabletop.games.puzzle_species.table.props import Props, dashed, label, local, panel

SMALLEST_SLOT = 46


def pile_items(props: Props, seat: Seat, pile: Pile, box: Box) -> list[Item]:
    limit = props.rules.values.pile_limit
    if box.h < 70:
        heading, box = box.cut_left(42, 2)
        words = f"Pile\n{len(pile)}/{limit}"
    else:
        heading, box = box.cut_top(20, 2)
        words = f"Puzzle Pile: {len(pile)} of {limit}, top card first"
    end = "bottom" if props.rules.values.pairs_from_bottom else "top"
    afresh = " Each new card changes every pair." if end == "top" else ""
    tip = Tip(
        "Puzzle Pile",
        f"Cards won in attacks. They are paired from the {end}, and each pair that fits scores "
        f"its cuteness.{afresh} The game ends when a pile holds {limit}.",
    )
    items = [panel(f"pile:{seat}", heading, label(words, local(heading), MUTED), tip=tip)]
    room = max(int(box.w // SMALLEST_SLOT), 1) * max(int(box.h // SMALLEST_SLOT), 1)
    slots = best_grid(min(ceil(limit / 2), room), box, (5, 4), 3)
    pairs = props.rules.scoring.pairs(pile)
    for place, slot in enumerate(slots):
        key = f"pair:{seat},{place}"
        if place < len(pairs):
            items += _pair(props, seat, pairs[place], key, slot, on_top=not place)
        else:
            items.append(panel(key, slot, dashed(local(slot), None, faded(MUTED, 0.35)), tip=tip))
    return items


def pair_cluster(props: Props, pair: Pair) -> Cluster:
    return Cluster.pair([props.deck.creature(card) for card in pair.cards])


def pair_sum(props: Props, pair: Pair) -> str:
    """Why a pair scores what it does."""
    if pair.fault:
        return pair.fault[0].upper() + pair.fault[1:]
    cells = sorted(pair_cluster(props, pair).cells, key=lambda cell: cell[1:])
    return sources([creature for creature, _, _ in cells], "cuteness", props.deck.shared_only)


def pair_tip(props: Props, pair: Pair) -> Tip:
    names = listed(props.deck.creature(card).name for card in pair.cards)
    picture = props.enlarged(pair_cluster(props, pair))
    return Tip(names, f"Scores {pair.points}. {pair_sum(props, pair)}.", picture)


def points_mark(props: Props, pair: Pair, box: Box) -> tuple[Shape, ...]:
    if pair.points:
        return props.stat("cuteness", pair.points, box)
    return disc(box.centre, box.w * 0.42, SAND, MUTED), label(
        "0", box, MUTED, max(MIN_TEXT, box.h / 2)
    )


def _pair(props: Props, seat: Seat, pair: Pair, key: str, slot: Box, on_top: bool) -> list[Item]:
    cluster, face = pair_cluster(props, pair), local(slot)
    side = 30 if slot.h > 70 else 22
    room = Box(slot.x + 2, slot.y + 2, slot.w - 4 - side / 4, slot.h - 4)
    if cluster.bounds.w > cluster.bounds.h:
        room = room._replace(h=room.h - side / 2)
    mark = points_mark(props, pair, Box(face.w - side, face.h - side, side, side))
    scale = cluster.scale_in(room, 1.2)
    # A pair lies as it fits, and not in the pile's order. In a small slot the tag would hide it.
    if on_top and len(pair.cards) == 2 and slot.h > 60:
        card = cluster.locate(0, 0, room, scale).moved(-slot.x, -slot.y)
        tag = Box.around((card.centre[0], card.y + 2), 28, 16).kept_inside(face)
        mark += (Rect(tag, VIOLET, radius=8), label("top", tag.moved(0, -1), WHITE))
    return [
        panel(
            key,
            slot,
            Rect(face.inset(0.5), WHITE if pair.points else SAND, faded(MUTED, 0.2), radius=9),
        ),
        *props.cards(pair.cards, cluster, room, scale, seat),
        panel(f"points:{key}", slot, *mark, tip=pair_tip(props, pair)),
    ]
