"""The end screen: the winner under the microscope, and what each team caught."""

from collections.abc import Sequence

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import Item, Summary
from tabletop.core.wording import counted
from tabletop.games.real_one import look
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import KILLED, PIECES, State, is_leader

LENS = 400
ROW_W, ROW_H = 620, 140


def summary(rules: RealOneRules, state: State, names: Sequence[str], area: Box) -> Summary:
    winner = state.winner or 0
    whole = Box.around(area.centre, LENS + 40 + ROW_W, LENS)
    lens, column = whole.cut_left(LENS, 40)
    items = [Item("lens", lens, _lens(winner))]
    for seat in (winner, 1 - winner):
        row, column = column.cut_top(ROW_H, 14)
        items.append(Item(f"row:{seat}", row, _row(state, seat, names[seat])))
    facts = (
        ("tick", state.turns, "turn"),
        ("tag-b", len(state.crossed), "card block used"),
        ("again", state.restarts, "restart"),
    )
    for (icon, count, noun), box in zip(facts, column.columns(3, 14), strict=True):
        plural = "card blocks used" if icon == "tag-b" else None
        items.append(Item(icon, box, _fact(icon, counted(count, noun, plural), box)))
    return Summary(f"{names[winner]} won!", _reason(rules, state, winner), items)


def _reason(rules: RealOneRules, state: State, winner: Seat) -> str:
    if state.ending == "finish":
        if rules.values.finish_wins:
            return "The winning leader reached the finish line first."
        return "The other leader was driven over the finish line."
    killer = state.moved[-1]
    who = "The leader" if is_leader(killer) else "A follower"
    return f"{who} caught the other leader on {rules.board.name(state.at[killer])}."


def _lens(winner: Seat) -> Picture:
    middle = (LENS / 2, LENS / 2)
    bubbles = [(92, 104, 9), (140, 62, 6), (346, 250, 7), (84, 286, 6), (52, 200, 5), (196, 92, 5)]
    follower = look.team_icon("follower", winner)
    return Picture.of(
        LENS,
        LENS,
        disc(middle, 196, look.DEEP),
        disc(middle, 186, look.GOLD),
        disc(middle, 178, look.GLASS, look.DEEP, 3),
        *(disc((x, y), radius, WHITE, "#8fd0cb", 2) for x, y, radius in bubbles),
        look.sprite("egg", Box(216, 84, 144, 144)),
        follower.placed(Box(92, 96, 72, 72), angle=8),
        follower.placed(Box(262, 232, 64, 64), angle=-50),
        look.team_sprite("hero", winner, Box(34, 140, 224, 140)),
        Text("The real one!", Box(100, 300, 200, 36), 26, look.TEAL, "title"),
    )


def _row(state: State, seat: Seat, name: str) -> Picture:
    won = seat == state.winner
    spots = Box(ROW_W - 372, 40, 360, 84).columns(len(PIECES[seat]))
    shapes: list[Shape] = []
    for piece, spot in zip(PIECES[seat], spots, strict=True):
        figure = look.team_icon("leader" if is_leader(piece) else "follower", seat)
        lost = state.at[piece] == KILLED
        shapes.append(figure.placed(spot, opacity=0.3 if lost else 1))
        if lost:
            shapes.append(look.sprite("burst", spot.scaled(0.45).moved(8, 0)))
    return Picture.of(
        ROW_W,
        ROW_H,
        Rect(Box(2, 2, ROW_W - 4, ROW_H - 4), look.TEAM_TINTS[seat], radius=18),
        Rect(Box(2, 2, ROW_W - 4, ROW_H - 4), None, look.TEAM_INKS[seat], 4, 18) if won else None,
        look.team_sprite("emblem", seat, Box(18, 16, 48, 48)),
        Text(name, Box(76, 16, 176, 48), 26, look.INK, "title", "left", min_size=16),
        Text(
            f"Caught {counted(state.kills(seat), 'piece')}",
            Box(22, 72, 220, 26),
            20,
            look.INK,
            "bold",
            "left",
        ),
        Text(f"Lost {state.kills(1 - seat)}", Box(22, 98, 220, 24), 18, look.INK, align="left"),
        Text("The team at the end", Box(ROW_W - 372, 14, 360, 22), 16, look.SOFT_INK),
        *shapes,
    )


def _fact(icon: str, words: str, box: Box) -> Picture:
    return Picture.of(
        box.w,
        box.h,
        Rect(Box(0, 0, box.w, box.h), look.GLASS, radius=18),
        look.sprite(icon, Box(12, box.h / 2 - 22, 44, 44)),
        Text(words, Box(62, 0, box.w - 68, box.h), 21, look.INK, "title", "left", min_size=16),
    )
