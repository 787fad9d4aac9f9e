"""The end screen: the winning spy, and a dossier on each team."""

from collections.abc import Sequence

from tabletop.core.colour import darker, lighter
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Rect, Shape, Text, disc
from tabletop.core.table import Item, Player, Summary
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.style import ALARM, CREAM, TEAM_STYLES, Style
from tabletop.games.spyral.rules.board import DOWN
from tabletop.games.spyral.rules.state import RIVAL, SEATS_OF, Mission, Team
from tabletop.games.spyral.rules.turns import AWARDED

_FOLDER = "#e9c687"
_PASSED = "#0b6b45"


def summary_of(style: Style, public: Mission, players: Sequence[Player], area: Box) -> Summary:
    if (winner := public.winner) is None:  # a shared step has given both teams their last round
        return Summary("A draw", say("Both {@teams} won their last round at once."), [])
    stage = area.fit(1100, 440)
    hero, files = stage.cut_left(stage.h * 0.95, stage.w * 0.03)
    items = [Item("hero", hero.fit(1, 1), _hero(style, winner))]
    for team, box in zip((winner, RIVAL[winner]), files.rows(2, stage.h * 0.03), strict=True):
        dossier = _dossier(style, public, team, players)
        items.append(Item(f"dossier:{team}", box.fit(dossier.w, dossier.h), dossier, shadow=True))
    names = list(dict.fromkeys(players[seat].name for seat in SEATS_OF[winner]))
    won, lost = public.rounds(winner), public.rounds(RIVAL[winner])
    template = (
        "{names} got the {@suitcase} home on turn {turn}, and won by {won} rounds to {lost}."
        if won > 1
        else "{names} got the {@suitcase} home on turn {turn}."
    )
    if public.result and public.result.reason == AWARDED:
        template = "{names} won on turn {turn}, when their {@team} was awarded its last round."
    reason = say(template, names=names, turn=public.turn, won=won, lost=lost)
    return Summary(say("{team} wins!", team=TEAM_STYLES[winner].title), reason, items)


def _hero(style: Style, team: Team) -> Picture:
    colour = style.teams[team]
    return Picture.of(
        400,
        400,
        disc((200, 200), 194, "#f59a2e", colour, 8),
        style.sprite("spiral", Box(12, 12, 376, 376), "#ffd873"),
        pieces.figure(style, team, DOWN).placed(Box(35, 30, 330, 330)),
        pieces.thing(style, "suitcase").placed(Box(222, 258, 130, 130), -8),
    )


def _dossier(style: Style, public: Mission, team: Team, players: Sequence[Player]) -> Picture:
    colour, spy, won = style.teams[team], public.spy(team), public.winner == team
    shapes: list[Shape] = [
        Rect(Box(0, 0, 200, 60), colour, radius=12),
        Rect(Box(0, 32, 640, 178), _FOLDER, radius=12),
        Rect(Box(8, 40, 624, 162), CREAM, radius=7),
        Text(
            TEAM_STYLES[team].title, Box(14, 0, 180, 33), 22, style.ink_on(colour), "title", "left"
        ),
        Rect(Box(20, 52, 118, 138), lighter(colour, 0.55), darker(_FOLDER, 0.2), 2, 4),
        pieces.figure(style, team, DOWN).placed(Box(18, 60, 122, 122)),
    ]
    for seat, row in zip(SEATS_OF[team], Box(154, 50, 290, 66).rows(2, 4), strict=True):
        badge, name = row.cut_left(row.h, 8)
        shapes.append(style.emblems[seat].placed(badge))
        shapes.append(
            Text(players[seat].name, name, 21, style.outline, "title", "left", min_size=15)
        )
    tallies = (
        (pieces.footprints(style, team), spy.steps, "step", "steps"),
        (pieces.thing(style, "suitcase"), spy.grabs, "grab", "grabs"),
        (style.square("heart", ALARM), spy.hits, "hit taken", "hits taken"),
        (pieces.blast(style, "mine"), spy.knock_outs, "knocked out", "knocked out"),
    )
    boxes = Box(146, 130, 480, 60).columns(len(tallies))
    for (icon, count, one, many), box in zip(tallies, boxes, strict=True):
        picture, words = box.cut_left(40, 3)
        figure, label = words.cut_top(36)
        unit = one if count == 1 else many
        shapes.append(icon.placed(picture))
        shapes.append(Text(str(count), figure, 28, style.outline, "title", "left"))
        shapes.append(Text(unit, label, 14, style.outline, "text", "left", "top"))
    return Picture.of(640, 210, *shapes, _stamp(won))


def _stamp(won: bool) -> Group:
    box, ink = Box.around((0, 0), 150, 58), _PASSED if won else ALARM
    words = say("{@MISSION}\nCOMPLETE") if won else say("{@MISSION}\nFAILED")
    return Group(
        (Rect(box, None, ink, 3.5, 8), Text(words, box, 20, ink, "title")), (538, 86), 1, -7
    )
