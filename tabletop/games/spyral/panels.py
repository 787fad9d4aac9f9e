"""Each team's panel: its spy, its life, and its two seats."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tabletop.core.colour import Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import Item, Player, Stage, Tip
from tabletop.core.wording import counted
from tabletop.games.spyral import cards, pieces
from tabletop.games.spyral.board_items import spy_tip
from tabletop.games.spyral.content import RuleValues
from tabletop.games.spyral.grid import DOWN
from tabletop.games.spyral.picks import pick_of
from tabletop.games.spyral.state import OFF_BOARD, Public, Team, seats_of, team_of
from tabletop.games.spyral.style import (
    AMBER,
    CREAM,
    MIST,
    NIGHT,
    OUTLINE,
    PANEL,
    RAISED,
    TEAM_STYLES,
    emblem,
    sprite,
)

_MOST_HEARTS = 6


def team_items(
    view: View[Public],
    stage: Stage,
    team: Team,
    box: Box,
    players: Sequence[Player],
    values: RuleValues,
) -> Iterator[Item]:
    public, spy = view.public, view.public.spies[team]
    seats, head = box.inset(8).cut_bottom(min(92, box.h * 0.47), 4)
    portrait, words = head.cut_left(head.h, 10)
    acting = public.winner is None and team_of(public.seat) == team
    yield Item(f"team:{team}", box, _ground(team, box.w, box.h, acting), shadow=True)
    title = TEAM_STYLES[team].title
    if values.rounds_to_win > 1:
        title = f"{TEAM_STYLES[team].name} · {public.rounds[team]} of {values.rounds_to_win}"
    yield Item(
        f"life:{team}",
        words,
        _vitals(team, words.w, words.h, title, spy.life, values.life, _status(public, team)),
        tip=Tip(
            f"Life: {spy.life} of {values.life}",
            "A push, a mine or a laser takes 1. At 0 the spy is knocked out, and the team loses "
            "a turn.",
        ),
    )
    absent, tip = spy.at == OFF_BOARD, spy_tip(public, team)
    yield Item(
        f"portrait:{team}", portrait, _portrait(team, absent, public.carrier == team), tip=tip
    )
    if absent:
        pick = pick_of("spy", team)
        waking = pick in stage.offered or pick in stage.picks
        yield Item(
            f"spy:{team}",
            portrait.scaled(0.9),
            pieces.figure(team, DOWN),
            pick,
            tip,
            draggable=True,
            angle=0 if waking else -80,
            opacity=1 if waking else 0.7,
        )
    for seat, row in zip(seats_of(team), seats.rows(2, 4), strict=True):
        yield _seat_item(view, seat, row, players[seat], values)


def _status(public: Public, team: Team) -> str:
    """What the team should be trying to do."""
    spy = public.spies[team]
    if public.winner is not None:
        return "Mission complete" if public.winner == team else "Mission failed"
    if spy.loses_turn:
        return "Out: loses a turn"
    if spy.at == OFF_BOARD:
        return "Coming back" if team_of(public.seat) == team else "Out: back next turn"
    if public.carrier is None:
        return "Get the suitcase"
    return "Run for a START!" if public.carrier == team else "Stop the other spy!"


@lru_cache(maxsize=32)
def _ground(team: Team, w: float, h: float, acting: bool) -> Picture:
    colour = TEAM_STYLES[team].colour
    rim, width = (colour, 3) if acting else (faded(colour, 0.35), 1.5)
    return Picture.of(w, h, Rect(Box(0, 0, w, h).inset(1.5), PANEL, rim, width, 16))


@lru_cache(maxsize=16)
def _portrait(team: Team, absent: bool, carrying: bool) -> Picture:
    colour = TEAM_STYLES[team].colour
    return Picture.of(
        100,
        100,
        disc((50, 50), 47, NIGHT if absent else CREAM, colour, 4),
        None if absent else sprite("spiral", Box(6, 6, 88, 88), "#f6dfb0"),
        None if absent else pieces.figure(team, DOWN).placed(Box(6, 4, 88, 88)),
        sprite("suitcase", Box(54, 54, 46, 46)) if carrying else None,
    )


def hearts(life: int, full: int, colour: Colour, row: Box) -> list[Shape]:
    size = row.h
    if full > _MOST_HEARTS:
        icon, words = row.cut_left(size, 6)
        return [
            sprite("heart", icon, colour),
            Text(f"{life} of {full}", words, 18, CREAM, "title", "left"),
        ]
    step = min(size + 2, row.w / full)
    return [
        sprite(
            "heart" if n < life else "heart-lost", Box(row.x + n * step, row.y, size, size), colour
        )
        for n in range(full)
    ]


@lru_cache(maxsize=128)
def _vitals(
    team: Team, w: float, h: float, title: str, life: int, full: int, status: str
) -> Picture:
    colour = TEAM_STYLES[team].colour
    name, row, line = Box(0, 0, w, h).rows(3)
    return Picture.of(
        w,
        h,
        Text(title, name, min(23, name.h), colour, "title", "left", min_size=16),
        *hearts(life, full, colour, row),
        Text(status, line, 16, CREAM, "bold", "left", min_size=14),
    )


def _seat_item(
    view: View[Public], seat: Seat, row: Box, player: Player, values: RuleValues
) -> Item:
    public, team = view.public, team_of(seat)
    acting = public.winner is None and public.seat == seat
    if public.winner is not None:
        order = ""
    elif team_of(public.seat) != team:
        order = "will play first" if public.leaders[team] == seat else "will play second"
    elif acting:
        order = "playing now"
    elif values.is_single_card(public.turn):
        order = "sits this turn out"
    else:
        order = "has played" if public.second_card else "plays next"
    who = f"{player.bot.capitalize()} bot" if player.bot else "Person"
    held = view.hand_sizes[seat]
    note = f"{who} · {order}" if order else who
    return Item(
        f"seat:{seat}",
        row,
        _seat_row(seat, row.w, row.h, player.name, note, held, acting),
        tip=Tip(
            player.name,
            f"Holds {counted(held, 'card')}, secret even from the team-mate. "
            "The two take turns to play first.",
        ),
    )


@lru_cache(maxsize=128)
def _seat_row(
    seat: Seat, w: float, h: float, name: str, note: str, held: int, acting: bool
) -> Picture:
    row = Box(0, 0, w, h)
    badge, rest = row.inset(5, 0).cut_left(h - 10, 7)
    hand, words = rest.cut_right(38)
    back, number = hand.cut_left(17, 1)
    upper, lower = words.inset(0, h * 0.06).rows(2)
    ink = OUTLINE if acting else CREAM
    return Picture.of(
        w,
        h,
        Rect(row, AMBER if acting else RAISED, radius=10),
        emblem(seat).placed(badge),
        Text(name, upper, 17, ink, "title", "left", min_size=14),
        Text(note, lower, 14, OUTLINE if acting else MIST, "text", "left"),
        cards.BACK.placed(back, -8),
        Text(str(held), number, 17, ink, "title"),
    )
