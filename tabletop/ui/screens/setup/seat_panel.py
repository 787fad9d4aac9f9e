"""The set-up screen's left half: how many people play, and who has each seat."""

from collections.abc import Callable, Iterator
from functools import partial

from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rulebook import goal_of
from tabletop.core.shapes import Picture, Rect
from tabletop.core.table import SeatStyle
from tabletop.core.wording import say
from tabletop.play.bots import levels_on_offer
from tabletop.play.draft import Draft
from tabletop.play.endings import sides_in
from tabletop.play.people import first_id
from tabletop.play.seating import SHARED, usual_players
from tabletop.play.settings import HUMAN
from tabletop.render.lettering import text_height
from tabletop.ui.shared.covers import COVER, cover_of
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, chevron, drop, dropdown
from tabletop.ui.toolkit.enlarging import smallest_text
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget, choices, drawn, field, label, local, panel, stepper

_CONTROL = 40
_SEAT = 50
_MOST_IN_A_COLUMN = 6


class SeatPanel:
    def __init__(self, app: Host, draft: Draft, focus: Callable[[str], object]) -> None:
        self._app, self._draft, self._seating, self._focus = app, draft, draft.seating, focus
        self._styled: tuple[Edition, list[SeatStyle]] | None = None

    @property
    def _has_teams(self) -> bool:
        return 1 < sides_in(self._draft.largest) < self._draft.listing.max_seats

    @property
    def _styles(self) -> list[SeatStyle]:
        """In the chosen version's theme."""
        draft = self._draft
        if self._styled is None or self._styled[0] is not draft.filed:
            seats = all_seats(draft.listing.max_seats)
            players = usual_players(draft.listing, [HUMAN] * len(seats))
            table = draft.filed.table(draft.largest, players)
            self._styled = draft.filed, [table.seat_style(seat) for seat in seats]
        return self._styled[1]

    def widgets(self, box: Box) -> Iterator[Widget]:
        seating, most = self._seating, self._draft.listing.max_seats
        rest = box.inset(22, 14)
        yield panel(box)
        if most > 1:
            question, rest = rest.cut_top(36, 6)
            row, rest = rest.cut_top(48, 16)
            yield label("How many people are playing?", question, 24, face="title")
            numbers = [(number, str(number)) for number in range(1, most + 1)]
            row = row._replace(w=min(row.w, 96 * most))
            yield from choices("people", numbers, seating.people_count, row, seating.seat_people)

        count = len(seating.seats)
        columns = 1 if count <= _MOST_IN_A_COLUMN else 2
        rows = -(-count // columns)
        title, rest = rest.cut_top(_CONTROL, 8)
        seats, rest = rest.cut_top(rows * _SEAT, 6)
        extras, rest = rest.cut_top(_CONTROL, 14)
        yield from self._title(title)
        cells = [cell for column in seats.columns(columns, 16) for cell in column.rows(rows)]
        for seat, cell in enumerate(cells[:count]):
            yield from self._seat(seat, cell)
        yield from self._extras(extras)
        if self._draft.has_rule_sets:  # otherwise it stands in their place
            yield from self._goal(rest)

    def _title(self, box: Box) -> Iterator[Widget]:
        seating, listing, count = self._seating, self._draft.listing, len(self._seating.seats)
        control, words = box.cut_right(190)
        yield label(
            "Who sits where?" if listing.max_seats > 1 else "Who plays?", words, 22, face="title"
        )
        if listing.min_seats < listing.max_seats:
            fewer = partial(seating.resize, count - 1) if count > listing.min_seats else None
            more = partial(seating.resize, count + 1) if count < listing.max_seats else None
            yield from stepper("seats", say("{n:# seat|# seats}", n=count), control, fewer, more)

    def _seat(self, seat: int, cell: Box) -> Iterator[Widget]:
        choice, kind, style = (
            self._seating.seats[seat],
            self._seating.kind(seat),
            self._styles[seat],
        )
        emblem, line = cell.cut_left(44, 8)
        line = Box.around(line.centre, line.w, _CONTROL)
        yield Widget(emblem.fit(1, 1), style.emblem)
        if self._has_teams:
            role, line = line.cut_left(54 if self._draft.listing.is_folder else 150, 8)
            yield label(self._role(seat), role, 16, theme.MUTED, "bold")
        key, options = f"seat:{seat}", partial(self._takers, seat)
        if kind != HUMAN:
            name = self._seating.players()[seat].name
            text = say("{name} · {level} bot", name=name, level=kind)
            text = say("{name} plays both seats", name=name) if kind == SHARED else text
            yield dropdown(self._app, key, text, line, options)
            return
        arrow, typed = line.cut_right(_CONTROL, 2)
        yield field(f"name:{seat}", choice.name, typed, partial(setattr, choice, "name"))
        face = Rect(local(arrow).inset(1), theme.PAPER_SHADE, radius=10)
        picture = Picture.of(arrow.w, arrow.h, face, chevron(local(arrow).centre, theme.TEAL))
        yield Widget(arrow, picture, key, lambda: drop(self._app, f"name:{seat}", options()))

    def _role(self, seat: int) -> str:
        if self._draft.listing.is_folder:
            return say("Team {n}", n=self._draft.largest.side(Seat(seat)) + 1)
        return self._styles[seat].role

    def _takers(self, seat: int) -> list[Option]:
        seating, kind = self._seating, self._seating.kind(seat)
        here = first_id(seating.seats[seat].name) if kind == HUMAN else None
        seated = [it.name for it in seating.seats if it.kind == HUMAN and it.name.strip()]
        names = {first_id(name): name for name in (*seated, *seating.people.listed())}
        options = [
            Option(
                f"person:{key}",
                name,
                partial(seating.give_to_person, seat, name),
                is_chosen=key == here,
                symbol="person",
            )
            for key, name in names.items()
        ]
        options.append(Option("new", "Someone new", partial(self._welcome, seat), symbol="plus"))
        if (partner := seating.partner(seat)) is not None:
            text = say("{name} plays both seats", name=seating.players()[partner].name)
            share = partial(seating.give_to, seat, SHARED)
            options.append(Option(SHARED, text, share, is_chosen=kind == SHARED, symbol="copy"))
        return options + self._levels(partial(seating.give_to, seat), kind)

    def _levels(self, choose: Callable[[str], object], chosen: str | None) -> list[Option]:
        return [
            Option(
                level,
                say("{level!c} bot", level=level),
                partial(choose, level),
                is_chosen=level == chosen,
                symbol="bot",
            )
            for level in levels_on_offer(self._draft.listing, chosen)
        ]

    def _welcome(self, seat: int) -> None:
        self._seating.give_to_newcomer(seat)
        self._focus(f"name:{seat}")

    def _extras(self, box: Box) -> Iterator[Widget]:
        seating, players = self._seating, self._seating.players()
        left, right = box.columns(2, 16)
        firsts: dict[Seat | None, str] = {None: "Chance picks who begins"}
        for seat in all_seats(len(players)):
            has_role = self._has_teams and not self._draft.listing.is_folder
            template = "{name} begins, as {role}" if has_role else "{name} begins"
            firsts[seat] = say(template, name=players[seat].name, role=self._styles[seat].role)
        options = [
            Option(str(it), text, partial(setattr, seating, "first", it), "", it == seating.first)
            for it, text in firsts.items()
        ]
        if len(players) > 1 and not self._draft.largest.says_who_begins:
            yield dropdown(self._app, "first", firsts[seating.first], left, lambda: options)
        bots = [player.bot for player in players if player.bot]
        if len(bots) > 1:
            level = bots[0] if len(set(bots)) == 1 else None
            text = say("All bots are {level}", level=level) if level else "Bots of mixed levels"
            levels = partial(self._levels, seating.set_all_bots, level)
            yield dropdown(self._app, "bots", text, right, levels)

    def _goal(self, room: Box) -> Iterator[Widget]:
        """Where the seats leave room for it."""
        goal, lid_w = goal_of(self._draft.edition), 84
        size = max(16, smallest_text(self._app.settings.text_size))
        height = max(136, text_height(goal, "text", size, room.w - lid_w - 42) + 54)
        if height > room.h:
            return
        box = room.cut_bottom(height + 6)[0]._replace(h=height)
        lid, words = box.inset(14, 12).cut_left(lid_w, 14)
        title, words = words.cut_top(26, 2)
        yield drawn(box, Rect(local(box), theme.PAPER_SHADE, radius=12))
        yield Widget(lid.fit(COVER.w, COVER.h), cover_of(self._draft.filed))
        yield label("How to win", title, 18, face="title")
        yield label(goal, words, size, valign="top")
