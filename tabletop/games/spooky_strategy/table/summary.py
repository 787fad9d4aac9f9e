"""The end screen: the finished monster, and how near the others came."""

from math import ceil

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Ellipse, Picture, Rect, Text, disc
from tabletop.core.table import Item, Summary
from tabletop.core.wording import capitalised, say
from tabletop.games.spooky_strategy.art.pieces import pawn
from tabletop.games.spooky_strategy.art.style import CREAM, GOLD, seat_colour
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.table.tablekit.end_screen import headline, victors
from tabletop.table.tablekit.plates import plate

_REASONS = {
    "led": "It’s alive! All {parts} parts came together in round {round}.",
    "comeback": (
        "It’s alive! All {parts} parts came together in round {round}, "
        "although {name} got halfway first."
    ),
    "dawn": "Dawn broke after round {round}, and no {@monster} had more parts.",
    "gridlock": "Nobody could finish {@a monster} any more, and none had more parts.",
}


def summary(context: Context, public: SpookyState, outcome: Outcome, area: Box) -> Summary:
    champion, *others = sorted(
        context.rules.order.seats,
        key=lambda seat: (
            seat in public.out,
            -outcome.scores[seat],
            -context.rules.monster(public, seat).kills,
        ),
    )
    stage, rest = area.cut_left(area.w * 0.48, 16)
    figure, cards = stage.cut_left(stage.w * 0.56)
    figure = figure.fit(120, 164)
    items = [
        Item("moon", figure, _moonlit(context, public, champion, champion in victors(outcome))),
        *_part_list(
            context, public, champion, Box.around(cards.centre, cards.w - 8, min(cards.h, 400))
        ),
    ]
    columns = len(others) if len(others) <= 3 else min(4, ceil(len(others) / 2))
    places = rest.grid(columns, ceil(len(others) / columns), 8)
    for seat, place in zip(others, places, strict=False):
        box = Box.around(place.centre, min(place.w, 240), min(place.h, 300))
        items.append(_rival(context, public, seat, box))
    return Summary(headline(context.players, outcome), _reason(context, public, outcome), items)


def _reason(context: Context, public: SpookyState, outcome: Outcome) -> str:
    name = "" if public.pacesetter is None else context.names[public.pacesetter]
    rounds = context.rules.round_of(public)
    return say(_REASONS[outcome.reason], round=rounds, parts=len(context.parts), name=name)


def _record(context: Context, public: SpookyState, seat: Seat) -> str:
    monster, template = (
        context.rules.monster(public, seat),
        "{kills:# kill|# kills}, {deaths:# death|# deaths}",
    )
    return say(template, kills=monster.kills, deaths=monster.deaths)


def _moonlit(context: Context, public: SpookyState, seat: Seat, won: bool) -> Picture:
    style = context.style
    return Picture.of(
        120,
        164,
        disc((60, 68), 60, faded(GOLD, 0.14)),
        disc((60, 68), 52, "#fff1b8"),
        style.sprite("bat", Box(92, 8, 24, 24), style.night),
        style.sprite("bat", Box(6, 18, 16, 16), style.night),
        Ellipse(Box(8, 126, 104, 20), "#2b4a45"),
        context.monster(context.rules.body(public, seat), style.muted).placed(
            Box(10, 18, 100, 120)
        ),
        style.icon("crown", Box(50, 0, 20, 20)) if won else None,
        pawn(style, seat, Box(86, 112, 30, 30)),
        Text(_record(context, public, seat), Box(0, 149, 120, 13), 8, style.ink, "title"),
    )


def _part_list(context: Context, public: SpookyState, seat: Seat, room: Box) -> list[Item]:
    style = context.style
    worn = {context.body(card).part: card for card in reversed(context.rules.body(public, seat))}
    items = []
    for part, box in zip(context.parts, room.rows(max(6, len(context.parts)), 6), strict=False):
        if part in worn:
            card, whole = context.body(worn[part]), box.local
            sign, words = whole.inset(5).cut_left(whole.h - 10, 8)
            label, name = words.cut_top(words.h * 0.42)
            row = plate(
                f"winning:{part}",
                box,
                Rect(whole, style.sunk, radius=12),
                Rect(sign, mix(context.cards.colours[part], CREAM, 0.6), radius=9),
                context.monsters.drawing(card, sign.inset(3)),
                Text(capitalised(part), label, 14, style.muted, "text", "left"),
                Text(card.name, name, 17, style.ink, "bold", "left", "top", 14),
            )
            items.append(row)
    return items


def _rival(context: Context, public: SpookyState, seat: Seat, box: Box) -> Item:
    style = context.style
    whole = box.local
    heading, rest = whole.inset(6, 4).cut_top(26)
    record, rest = rest.cut_bottom(18)
    score, figure = rest.cut_bottom(18, 2)
    emblem, name = heading.cut_left(26, 4)
    parts = context.rules.held(public, seat).bit_count()
    built = say("{n} of {all} parts", n=parts, all=len(context.parts))
    return plate(
        f"rival:{seat}",
        box,
        Rect(whole.inset(1), style.sunk, mix(style.panel, seat_colour(seat), 0.5), 1.5, 12),
        pawn(style, seat, emblem),
        Text(context.names[seat], name, 16, style.ink, "bold", "left", min_size=14),
        context.figure(public, seat, mix(style.sunk, style.muted, 0.2)).placed(figure),
        Text(built, score, 15, style.heading, "bold"),
        Text(_record(context, public, seat), record, 14, style.muted),
    )
