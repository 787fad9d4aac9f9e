"""The end screen: the finished monster, and how near the others came."""

from math import ceil

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Ellipse, Picture, Rect, Text, disc
from tabletop.core.table import Item, Summary
from tabletop.core.wording import counted, listed
from tabletop.games.spooky_strategy.art import monster as monsters
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.theme import CREAM, GOLD, MIST, NIGHT, PANEL
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import State
from tabletop.games.spooky_strategy.table.cast import Cast

MISSING = mix(NIGHT, MIST, 0.2)


def summary(cast: Cast, state: State, outcome: Outcome, area: Box) -> Summary:
    champion, *others = sorted(
        range(len(cast.names)),
        key=lambda seat: (-outcome.scores[seat], -state.monsters[seat].kills),
    )
    stage, rest = area.cut_left(area.w * 0.48, 16)
    figure, cards = stage.cut_left(stage.w * 0.56)
    figure = figure.fit(120, 164)
    items = [
        Item("moon", figure, _moonlit(cast, state, champion)),
        *_part_list(
            cast, state, champion, Box.around(cards.centre, cards.w - 8, min(cards.h, 400))
        ),
    ]
    columns = len(others) if len(others) <= 3 else min(4, ceil(len(others) / 2))
    places = rest.grid(columns, ceil(len(others) / columns), 8)
    for seat, place in zip(others, places, strict=False):
        box = Box.around(place.centre, min(place.w, 240), min(place.h, 300))
        items.append(Item(f"rival:{seat}", box, _rival(cast, state, seat, box)))
    winners = listed(cast.names[seat] for seat in outcome.winners)
    return Summary(f"{winners} won!", _reason(cast, state, outcome), items)


def _reason(cast: Cast, state: State, outcome: Outcome) -> str:
    rounds = cast.rules.round(state)
    if outcome.reason == "dawn":
        return f"Dawn broke after round {rounds}, and no monster had more parts."
    reason = f"It’s alive! All six parts came together in round {rounds}"
    if outcome.reason == "comeback" and state.pacesetter is not None:
        return f"{reason}, although {cast.names[state.pacesetter]} got halfway first."
    return f"{reason}."


def _record(state: State, seat: Seat) -> str:
    monster = state.monsters[seat]
    return f"{counted(monster.kills, 'kill')}, {counted(monster.deaths, 'death')}"


def _moonlit(cast: Cast, state: State, seat: Seat) -> Picture:
    return Picture.of(
        120,
        164,
        disc((60, 68), 60, faded(GOLD, 0.14)),
        disc((60, 68), 52, "#fff1b8"),
        theme.sprite("bat", Box(92, 8, 24, 24), NIGHT),
        theme.sprite("bat", Box(6, 18, 16, 16), NIGHT),
        Ellipse(Box(8, 126, 104, 20), "#2b4a45"),
        cast.monster(state.monsters[seat].parts, MIST).placed(Box(10, 18, 100, 120)),
        theme.icon("crown", Box(50, 0, 20, 20)),
        theme.pawn(seat, Box(86, 112, 30, 30)),
        Text(_record(state, seat), Box(0, 149, 120, 13), 8, CREAM, "title"),
    )


def _part_list(cast: Cast, state: State, seat: Seat, room: Box) -> list[Item]:
    worn = {cast.body(card).part: card for card in reversed(state.monsters[seat].parts)}
    items = []
    for part, box in zip(PARTS, room.rows(len(PARTS), 6), strict=True):
        if part in worn:
            card, whole = cast.body(worn[part]), Box(0, 0, box.w, box.h)
            sign, words = whole.inset(5).cut_left(whole.h - 10, 8)
            label, name = words.cut_top(words.h * 0.42)
            picture = Picture.of(
                box.w,
                box.h,
                Rect(whole, NIGHT, radius=12),
                Rect(sign, mix(cast.cards.colours[part], CREAM, 0.6), radius=9),
                monsters.drawing(card, cast.art, sign.inset(3)),
                Text(part.capitalize(), label, 14, MIST, "text", "left"),
                Text(card.name, name, 17, CREAM, "bold", "left", "top", 14),
            )
            items.append(Item(f"winning:{part}", box, picture))
    return items


def _rival(cast: Cast, state: State, seat: Seat, box: Box) -> Picture:
    whole = Box(0, 0, box.w, box.h)
    heading, rest = whole.inset(6, 4).cut_top(26)
    record, rest = rest.cut_bottom(18)
    score, figure = rest.cut_bottom(18, 2)
    emblem, name = heading.cut_left(26, 4)
    parts = cast.rules.held(state, seat).bit_count()
    return Picture.of(
        box.w,
        box.h,
        Rect(whole.inset(1), NIGHT, mix(PANEL, theme.seat_colour(seat), 0.5), 1.5, 12),
        theme.pawn(seat, emblem),
        Text(cast.names[seat], name, 16, CREAM, "bold", "left", min_size=14),
        cast.figure(state, seat, MISSING).placed(figure),
        Text(f"{parts} of {len(PARTS)} parts", score, 15, GOLD, "bold"),
        Text(_record(state, seat), record, 14, MIST),
    )
