"""The end screen: a headline, and the seats in the order of their finish."""

from collections.abc import Callable, Sequence

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import MIN_TEXT, AnyTable, Palette, Player, SeatStyle, Summary
from tabletop.core.wording import say
from tabletop.table.tablekit.plates import plate

_MOST_IN_A_ROW = 6


def headline(players: Sequence[Player], outcome: Outcome) -> str:
    names = list(dict.fromkeys(player.name for player in players))
    match outcome.verdict:
        case "stopped":
            return "The game has stopped"
        case "drawn":
            return "It’s a draw!"
        case "no winner":
            return "Nobody won"
        case "lost":
            return say("{names} lost", names=names) if len(names) == 1 else "You all lost"
        case "won" if outcome.one_side and len(names) > 1:
            return "You all won!"
    names = list(dict.fromkeys(players[seat].name for seat in outcome.winners))
    return say("{names} won!", names=names)


def result_word(outcome: Outcome, seat: Seat) -> str:
    words = {"stopped": "No result", "drawn": "Drawn", "no winner": "No win"}
    return words.get(outcome.verdict, "Won" if seat in outcome.winners else "Lost")


def victors(outcome: Outcome) -> Sequence[Seat]:
    """Those to crown or to light up. In a draw all are `winners`, and none is."""
    return () if outcome.is_draw else outcome.winners


def ranked(outcome: Outcome) -> list[Seat]:
    seats = all_seats(len(outcome.scores))
    return sorted(seats, key=lambda seat: (seat not in outcome.winners, -outcome.scores[seat]))


def seat_places(area: Box, count: int, most_w: float = 240, most_h: float = 300) -> list[Box]:
    """Equal boxes in centred rows."""
    rows = -(-count // _MOST_IN_A_ROW)
    per_row = -(-count // rows)
    w = min(most_w, area.columns(per_row, 8)[0].w)
    return [
        Box.around(box.centre, w, min(box.h, most_h))
        for index, row in enumerate(area.rows(rows, 8))
        for box in row.spread(min(per_row, count - index * per_row), w, 8)
    ]


def plaque_ground(box: Box, style: SeatStyle, palette: Palette, won: bool) -> Rect:
    fill = mix(palette.panel, style.colour, 0.25 if won else 0.06)
    return Rect(box.inset(2), fill, style.colour, 4 if won else 1.5, 16)


def summary_of(
    table: AnyTable,
    players: Sequence[Player],
    outcome: Outcome,
    reason: str,
    area: Box,
    result_of: Callable[[Seat], str] | None = None,
) -> Summary:
    """A plaque for each player and result. `result_of` words a seat's score."""
    items = []
    seats: dict[tuple[str, str], Seat] = {}
    for seat in ranked(outcome):
        result = result_of(seat) if result_of else result_word(outcome, seat)
        seats.setdefault((players[seat].identity, result), seat)
    for ((_, result), seat), box in zip(seats.items(), seat_places(area, len(seats)), strict=True):
        won, style, palette = seat in victors(outcome), table.seat_style(seat), table.palette
        score, rest = box.local.inset(10).cut_bottom(28)
        name, figure = rest.cut_bottom(32, 6)
        plaque = plate(
            f"result:{seat}",
            box,
            plaque_ground(box.local, style, palette, won),
            style.emblem.placed(figure.scaled(0.9 if won else 0.62)),
            Text(players[seat].name, name, 22, palette.ink, "title", min_size=MIN_TEXT),
            Text(result, score, 18, palette.ink, "bold", min_size=MIN_TEXT),
        )
        items.append(plaque)
    return Summary(headline(players, outcome), reason, items)
