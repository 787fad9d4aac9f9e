"""The end screen: the winner under the microscope, and what each team caught."""

from collections.abc import Sequence

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import Item, Summary
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import GOLD, INK, SOFT_INK, Style
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import OPPONENT, Race
from tabletop.games.real_one.rules.teams import Teams
from tabletop.table.tablekit.plates import plate

LENS = 400
ROW_W, ROW_H = 620, 140


def summary(
    style: Style, rules: RealOneRules, state: Race, names: Sequence[str], area: Box
) -> Summary:
    if (winner := state.winner) is None:
        return Summary("A draw", say("Both {@leaders} were lost at once."), [])
    whole = Box.around(area.centre, LENS + 40 + ROW_W, LENS)
    lens, column = whole.cut_left(LENS, 40)
    items = [Item("lens", lens, _lens(style, winner))]
    for seat in (winner, OPPONENT[winner]):
        row, column = column.cut_top(ROW_H, 14)
        items.append(Item(f"row:{seat}", row, _row(style, rules.teams, state, seat, names[seat])))
    blocks = state.earlier_blocks + len(rules.ground.crossed(state))
    facts = {
        "tick": say("{n:# turn|# turns}", n=state.turn),
        "tag-b": say("{n:# card block|# card blocks} used", n=blocks),
        "again": say("{n:# restart|# restarts}", n=state.restarts),
    }
    if rules.values.finishing != "restarts" and not state.restarts:
        del facts["again"]
    for (icon, words), box in zip(facts.items(), column.columns(len(facts), 14), strict=True):
        items.append(_fact(style, icon, words, box))
    return Summary(say("{name} won!", name=names[winner]), _reason(rules, state, winner), items)


def _reason(rules: RealOneRules, state: Race, winner: Seat) -> str:
    assert state.result is not None
    reason = state.result.reason
    if reason == "finish":
        if rules.values.finish_wins:
            return say("The winning {@leader} reached the {@finish line} first.")
        return say("The other {@leader} was driven over the {@finish line}.")
    if reason == "effect":
        return say("A card or a block killed the other {@leader}.")
    block = state.trails[winner][-1][-1]
    killer = rules.piece_name(rules.teams.lying(state, block)[0])
    return say(
        "{who!c} caught the other {@leader} on {block}.", who=killer, block=rules.board.name(block)
    )


def _lens(style: Style, winner: Seat) -> Picture:
    middle = (LENS / 2, LENS / 2)
    bubbles = [(92, 104, 9), (140, 62, 6), (346, 250, 7), (84, 286, 6), (52, 200, 5), (196, 92, 5)]
    follower = style.team_icon("follower", winner)
    return Picture.of(
        LENS,
        LENS,
        disc(middle, 196, style.wall),
        disc(middle, 186, GOLD),
        disc(middle, 178, style.glass, style.wall, 3),
        *(disc((x, y), radius, WHITE, "#8fd0cb", 2) for x, y, radius in bubbles),
        style.sprite("egg", Box(216, 84, 144, 144)),
        follower.placed(Box(92, 96, 72, 72), angle=8),
        follower.placed(Box(262, 232, 64, 64), angle=-50),
        style.team_sprite("hero", winner, Box(34, 140, 224, 140)),
        Text("The real one!", Box(100, 300, 200, 36), 26, style.glass_heading, "title"),
    )


def _row(style: Style, teams: Teams, state: Race, seat: Seat, name: str) -> Picture:
    caught, lost_count = (
        state.earlier_kills[it] + teams.kills(state, it) for it in (seat, OPPONENT[seat])
    )
    won, catch = seat == state.winner, say("Caught {n:# piece|# pieces}", n=caught)
    spots = Box(ROW_W - 372, 40, 360, 84).columns(len(teams.pieces[seat]))
    shapes: list[Shape] = []
    for piece, spot in zip(teams.pieces[seat], spots, strict=True):
        figure = style.team_icon("leader" if teams.is_leader[piece] else "follower", seat)
        lost = piece in teams.lost(state, seat)
        shapes.append(figure.placed(spot, opacity=0.3 if lost else 1))
        if lost:
            shapes.append(style.sprite("burst", spot.scaled(0.45).moved(8, 0)))
    return Picture.of(
        ROW_W,
        ROW_H,
        Rect(Box(2, 2, ROW_W - 4, ROW_H - 4), style.lanes[seat], radius=18),
        Rect(Box(2, 2, ROW_W - 4, ROW_H - 4), None, style.teams[seat], 4, 18) if won else None,
        style.team_sprite("emblem", seat, Box(18, 16, 48, 48)),
        Text(name, Box(76, 16, 176, 48), 26, INK, "title", "left", min_size=16),
        Text(catch, Box(22, 72, 220, 26), 20, INK, "bold", "left"),
        Text(say("Lost {n}", n=lost_count), Box(22, 98, 220, 24), 18, INK, align="left"),
        Text(say("The {@team} at the end"), Box(ROW_W - 372, 14, 360, 22), 16, SOFT_INK),
        *shapes,
    )


def _fact(style: Style, icon: str, words: str, box: Box) -> Item:
    sign = style.sprite(icon, Box(12, box.h / 2 - 22, 44, 44))
    room = Box(62, 0, box.w - 68, box.h)
    text = Text(words, room, 21, style.glass_ink, "title", "left", min_size=16)
    return plate(icon, box, Rect(box.local, style.glass, radius=18), sign, text)
