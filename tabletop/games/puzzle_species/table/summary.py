"""The end screen: each pile counted out, pair by pair."""

from math import ceil

from tabletop.core.colour import WHITE, lighter
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Summary, Tip
from tabletop.core.wording import counted, listed
from tabletop.games.puzzle_species import effects
from tabletop.games.puzzle_species.art.style import BAD, GOOD, MUTED, PLUM, SAND, sprite
from tabletop.games.puzzle_species.scoring import Pair
from tabletop.games.puzzle_species.state import Public
from tabletop.games.puzzle_species.table.piles import pair_cluster, pair_sum, pair_tip, points_mark
from tabletop.games.puzzle_species.table.props import Props, label, local, panel, seat_style

TALLEST_ROW = 215


def summary(props: Props, public: Public, outcome: Outcome, area: Box) -> Summary:
    seats = sorted(
        range(len(public.piles)),
        key=lambda seat: (-outcome.scores[seat], -len(public.piles[seat])),
    )
    block = Box.around(area.centre, area.w, min(area.h, TALLEST_ROW * len(seats)))
    items = []
    for seat, row in zip(seats, block.rows(len(seats), 6), strict=True):
        items += _row(props, public, outcome, seat, row)
    winners, best = listed(map(props.name, outcome.winners)), max(outcome.scores)
    headline = f"{winners} won!" if len(outcome.winners) == 1 else f"{winners} shared the win!"
    reason = f"{props.rules.endings[outcome.reason]}, and the best score was {best}."
    if outcome.scores.count(best) > len(outcome.winners):
        reason += " The larger pile broke the tie."
    return Summary(headline, reason[0].upper() + reason[1:], items)


def _row(props: Props, public: Public, outcome: Outcome, seat: Seat, row: Box) -> list[Item]:
    scoring, style = props.rules.scoring, seat_style(seat)
    won, pile = seat in outcome.winners, public.piles[seat]
    who, rest = row.inset(8, 5).cut_left(130, 4)
    total, rest = rest.cut_right(min(rest.h, 92), 6)
    emblem, name = (
        who.moved(-row.x, -row.y).inset(0, max(who.h - 100, 0) / 2).cut_top(min(who.h, 100) - 26)
    )
    emblem = emblem.fit(1, 1).scaled(0.86).moved(0, 5)
    crown = Box(emblem.x - 14, emblem.y - 8, emblem.w + 20, emblem.h).scaled(0.9)
    edge = style.colour if won else None
    items = [
        panel(
            f"row:{seat}",
            row,
            Rect(local(row).inset(1.5), lighter(style.colour, 0.88), edge, 3, 16),
            style.emblem.placed(emblem),
            sprite("hat/crown", crown) if won else None,
            Text(props.name(seat), name, 19, PLUM, "title", min_size=MIN_TEXT),
        )
    ]
    fine = None
    if props.rules.giants:
        fine, rest = rest.cut_right(96, 5)
    slots = rest.columns(max(ceil(max(map(len, public.piles)) / 2), 4), 5)
    for place, (pair, slot) in enumerate(zip(scoring.pairs(pile), slots, strict=False)):
        items.append(_pair(props, pair, f"pair:{seat},{place}", slot))
    if not pile:
        items.append(panel(f"none:{seat}", rest, label("No cards won", local(rest), MUTED, 18)))
    if fine and scoring.penalty(public, seat):
        items.append(_penalty(props, public, seat, fine))
    score = props.stat("cuteness", outcome.scores[seat], local(total).fit(1, 1))
    return [*items, panel(f"total:{seat}", total, *score)]


def _pair(props: Props, pair: Pair, key: str, box: Box) -> Item:
    face, cluster = local(box), pair_cluster(props, pair)
    inner, words = face.inset(4), None
    why = pair_sum(props, pair) if pair.fault or face.h > 120 else _short_sum(props, pair)
    if face.w < 120:
        mark, picture = inner.cut_bottom(26)
    elif face.h > 120:
        words, picture = inner.cut_bottom(36)
        mark = Box(inner.right - 40, inner.y, 40, 40)
        picture = picture.inset(4, 0).cut_top(14)[1]
    elif cluster.bounds.w > cluster.bounds.h:
        words, picture = inner.cut_bottom(17)
        mark, picture = picture.cut_right(38)
    else:
        picture, side = inner.cut_left(inner.w * 0.42, 2)
        words, mark = side.cut_bottom(34 if len(why) > 12 else 17)
        mark = Box.around(mark.centre, 38, min(mark.h, 38))
    return panel(
        key,
        box,
        Rect(face, WHITE if pair.points else SAND, radius=12),
        props.lying(cluster, picture),
        *points_mark(props, pair, mark.fit(1, 1)),
        words and label(why, words, GOOD if pair.points else BAD),
        tip=pair_tip(props, pair),
    )


def _short_sum(props: Props, pair: Pair) -> str:
    cells = sorted(pair_cluster(props, pair).cells, key=lambda cell: cell[1:])
    first, second = effects.values([creature for creature, _, _ in cells], "cuteness")
    return f"{first} {'−' if second < 0 else '+'} {abs(second)}".replace("-", "−")


def _penalty(props: Props, public: Public, seat: Seat, box: Box) -> Item:
    unfinished = [combo for combo in public.combos[seat] if not combo.finished]
    number, words = Box.around(local(box).centre, box.w, 66).cut_top(30)
    tip = Tip("Unfinished combos", "\n".join(map(props.names, unfinished[:12])))
    return panel(
        f"penalty:{seat}",
        box,
        Rect(local(box), SAND, radius=12),
        Text(f"−{props.rules.scoring.penalty(public, seat)}", number, 24, BAD, "title"),
        label(counted(len(unfinished), "unfinished combo"), words, BAD),
        tip=tip,
    )
