"""Each team's panel: its spy, its life, and its two seats."""

from collections.abc import Iterator, Sequence

from tabletop.core.colour import Colour, mix
from tabletop.core.effects.sentences import brief_of, deed_of
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.table import MIN_TEXT, Item, Player, Stage, Tip
from tabletop.core.terms import title_of
from tabletop.core.theme.colours import legible
from tabletop.core.wording import say
from tabletop.games.spyral.art import cards, pieces
from tabletop.games.spyral.art.style import CREAM, MINT, TEAM_STYLES, Style
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules.board import DOWN
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import SEATS_OF, TEAM_OF, Lasting, Mission, Team
from tabletop.games.spyral.table.board_items import spy_tip
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate
from tabletop.table.tablekit.seat_panel import LIT_SHARE, panel_ground

_MOST_HEARTS = 6


class Panels:
    def __init__(self, style: Style, rules: SpyralRules, players: Sequence[Player]) -> None:
        self.style = style
        self._rules, self._values, self._players = rules, rules.values, players

    def items(self, view: View[Mission], stage: Stage, team: Team, box: Box) -> Iterator[Item]:
        style = self.style
        public, spy = view.public, view.public.spy(team)
        seats, head = box.inset(8).cut_bottom(min(92, box.h * 0.47), 4)
        portrait, words = head.cut_left(head.h, 10)
        acting = not public.result and TEAM_OF[public.seat] == team
        ground = panel_ground(box.local, style.seat_style(SEATS_OF[team][0]), style.palette, acting)
        yield plate(f"team:{team}", box, ground, shadow=True)
        yield self._vitals(public, team, words)
        absent, tip = spy.at is None, spy_tip(public, team)
        picture = _portrait(style, team, absent, public.carrier == team)
        yield Item(f"portrait:{team}", portrait, picture, tip=tip)
        if absent:
            pick = pick_of("spy", team)
            waking = pick in stage.offered or pick in stage.picks
            yield Item(
                f"spy:{team}",
                portrait.scaled(0.9),
                pieces.figure(style, team, DOWN),
                pick,
                tip,
                draggable=True,
                angle=0 if waking else -80,
                opacity=1 if waking else 0.7,
            )
        yield from self._tokens(public, team, portrait)
        for seat, row in zip(SEATS_OF[team], seats.rows(2, 4), strict=True):
            yield self._seat(view, seat, row)

    def _vitals(self, public: Mission, team: Team, box: Box) -> Item:
        style, look, colour = self.style, TEAM_STYLES[team], self.style.teams[team]
        life, full, needed = public.spy(team).life, self._values.life, self._values.rounds_to_win
        title, won = look.title, public.rounds(team)
        if needed > 1:
            title = say("{team} · {won} of {needed}", team=look.name, won=won, needed=needed)
        rule = say(
            "A push, {@a mine} or {@a laser} takes 1. At 0 the {@spy} is knocked out, "
            "and the {@team} loses a turn."
        )
        name, row, line = box.local.rows(3)
        ink = legible(colour, mix(style.panel, colour, LIT_SHARE))
        return plate(
            f"life:{team}",
            box,
            Text(title, name, min(23, name.h), ink, "title", "left", min_size=16),
            *_hearts(style, life, full, colour, row),
            Text(_status(public, team), line, 16, style.ink, "bold", "left", min_size=14),
            tip=Tip(say("{@Life:many}: {life} of {full}", life=life, full=full), rule),
        )

    def _tokens(self, public: Mission, team: Team, portrait: Box) -> Iterator[Item]:
        """Shields and lasting effects, down the side of the portrait."""
        top = Box(portrait.x - 5, portrait.y - 4, 42, 26)
        if count := public.shields(team):
            title = say("{n:# shield|# shields}", n=count)
            tip = Tip(title, "Each stops 1 damage, and is then gone.")
            yield self._token(f"shields:{team}", top, "effects/shield", count, tip)
        if count := public.hit_shields(team):
            title = say("Shielded from the next {n:hit|# hits}", n=count)
            tip = Tip(title, say("A hit is one push, one stack of {@traps}, or one effect."))
            box = top._replace(y=portrait.centre[1] - top.h / 2 - 1)
            yield self._token(f"hit-shields:{team}", box, "effects/lock", count, tip)
        if lasting := [each for each in public.lasting if each.team == team]:
            longest = max(lasting, key=lambda each: each.turns)
            icon = "effects/shield"
            if longest.program is not None:
                effect = self._rules.runner.programs[longest.program].lines[0].effect
                icon = brief_of(self._rules.vocabulary, effect, DECK)[0]
            tip = Tip("Lasting effects", "\n".join(map(self._lasting_line, lasting)))
            box = top._replace(y=portrait.bottom - top.h + 2)
            yield self._token(f"lasting:{team}", box, icon, longest.turns or 1, tip)

    def _token(self, key: str, box: Box, icon: str, count: int, tip: Tip) -> Item:
        ink = self.style.outline
        ground = Rect(box.local.inset(1), MINT, ink, 1.5, 12)
        number = Text(str(count), Box(22, 1, 16, 24), MIN_TEXT + 2, ink, "title")
        return plate(key, box, ground, Sprite(icon, Box(5, 4, 18, 18), ink), number, tip=tip)

    def _lasting_line(self, lasting: Lasting) -> str:
        left = say("{turns:Ends with this turn|# more turn|# more turns}", turns=lasting.turns)
        if lasting.program is None:
            return say("Safe from all damage. {left}.", left=left)
        program, vocabulary = (
            self._rules.runner.programs[lasting.program],
            self._rules.vocabulary,
        )
        deeds = [deed_of(vocabulary, line.effect, DECK) for line in program.lines]
        template = (
            "{card}, on each landing: {deeds}. {left}."
            if program.trigger == "land"
            else "{card}, as the turn starts: {deeds}. {left}."
        )
        return say(template, card=title_of(program.name), deeds=deeds, left=left)

    def _seat(self, view: View[Mission], seat: Seat, row: Box) -> Item:
        public, player, held = view.public, self._players[seat], view.hand_sizes[seat]
        acting = not public.result and self._rules.to_act(public) == seat
        who = say("{level!c} bot", level=player.bot) if player.bot else "Person"
        note = who if public.result else f"{who} · {self._order(public, seat)}"
        secrecy = (
            "Holds {held:# card|# cards}, secret even from the {@team}-mate. "
            "The two take turns to play first."
        )
        style = self.style
        badge, rest = row.local.inset(5, 0).cut_left(row.h - 10, 7)
        hand, words = rest.cut_right(38)
        back, number = hand.cut_left(17, 1)
        upper, lower = words.inset(0, row.h * 0.06).rows(2)
        ink = style.ink_on(style.accent) if acting else style.ink
        return plate(
            f"seat:{seat}",
            row,
            Rect(row.local, style.accent if acting else style.raised, radius=10),
            style.emblems[seat].placed(badge),
            Text(player.name, upper, 17, ink, "title", "left", min_size=14),
            Text(note, lower, 14, ink if acting else style.muted, "text", "left"),
            cards.back(style).placed(back, -8),
            Text(str(held), number, 17, ink, "title"),
            tip=Tip(player.name, say(secrecy, held=held)),
        )

    def _order(self, public: Mission, seat: Seat) -> str:
        team = TEAM_OF[seat]
        if public.stack and self._rules.to_act(public) == seat:
            return "choosing now"
        if TEAM_OF[public.seat] != team:
            return "will play first" if public.leaders[team] == seat else "will play second"
        if public.seat == seat:
            return "playing now"
        if self._values.is_single_card(public.turn):
            return "sits this turn out"
        return "has played" if public.second_card else "plays next"


def _status(public: Mission, team: Team) -> str:
    """What the team should be trying to do."""
    spy = public.spy(team)
    if public.result:
        return say("{@Mission} complete") if public.winner == team else say("{@Mission} failed")
    if spy.loses_turn:
        return "Out: loses a turn"
    if spy.at is None:
        return "Coming back" if TEAM_OF[public.seat] == team else "Out: back next turn"
    if public.carrier is None:
        return say("Get the {@suitcase}")
    return say("Run for {@a START}!") if public.carrier == team else say("Stop the other {@spy}!")


def _portrait(style: Style, team: Team, absent: bool, carrying: bool) -> Picture:
    colour = style.teams[team]
    return Picture.of(
        100,
        100,
        disc((50, 50), 47, style.sunk if absent else CREAM, colour, 4),
        None if absent else style.sprite("spiral", Box(6, 6, 88, 88), "#f6dfb0"),
        None if absent else pieces.figure(style, team, DOWN).placed(Box(6, 4, 88, 88)),
        style.thing("suitcase", Box(54, 54, 46, 46)) if carrying else None,
    )


def _hearts(style: Style, life: int, full: int, colour: Colour, row: Box) -> list[Shape]:
    size = row.h
    if full > _MOST_HEARTS:
        icon, words = row.cut_left(size, 6)
        return [
            style.sprite("heart", icon, colour),
            Text(
                say("{life} of {full}", life=life, full=full), words, 18, style.ink, "title", "left"
            ),
        ]
    step = min(size + 2, row.w / full)
    return [
        style.sprite(
            "heart" if n < life else "heart-lost", Box(row.x + n * step, row.y, size, size), colour
        )
        for n in range(full)
    ]
