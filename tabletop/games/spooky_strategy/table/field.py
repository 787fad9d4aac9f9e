"""The board on the table: its spaces, the pawns, and the last walk."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import ceil

from tabletop.core.colour import WHITE, Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, disc
from tabletop.core.table import MIN_TARGET, Item, Stage, Tip
from tabletop.core.wording import listed
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.board import board_picture, red_space
from tabletop.games.spooky_strategy.board import SCENERY, Space
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import State
from tabletop.games.spooky_strategy.table.cast import Cast, pawn_key
from tabletop.games.spooky_strategy.table.plan import Plan, target
from tabletop.games.spooky_strategy.table.tray import pile_tip

CENTRE_TIP = Tip(
    "The centre",
    "Everyone starts here, and victims come back here. It is safe from fights.\n"
    "It counts as one step. You may cross it, but not stop on it.",
)
GREEN_TIP = Tip("Green space", "End a move here to take a stat card.")
BRIDGE_TIP = Tip("Bridge", "The only way across a white line. It counts as one step.")
SCENERY_TIP = Tip("In the way", "No pawn can stop here or pass through.")
PAWN_SIZE = 1.12  # in spaces
MOVER_SIZE = 1.3


@cache
def footstep(colour: Colour) -> Picture:
    return Picture.of(10, 10, disc((5, 5), 4, colour, theme.OUTLINE, 1.4))


def footsteps(plan: Plan, key: str, spaces: list[Space], colour: Colour) -> Iterator[Item]:
    for space in spaces:
        box = Box.around(plan.space(space).centre, plan.cell * 0.3, plan.cell * 0.3)
        yield Item(f"{key}:{space}", box, footstep(colour))


def pawn_box(plan: Plan, space: Space, seat: Seat, size: float = PAWN_SIZE) -> Box:
    place = plan.space(space)
    if space == plan.board.centre:
        place = _centre_places(place.inset(plan.cell * 0.1), len(plan.panels))[seat]
    side = min(plan.cell, place.w, place.h) * size
    return target(Box.around(place.centre, side, side)).kept_inside(plan.field.inset(-6))


@lru_cache(maxsize=8)
def _centre_places(box: Box, seats: int) -> list[Box]:
    columns = max(range(1, seats + 1), key=lambda n: min(box.w / n, box.h / ceil(seats / n)))
    return box.grid(columns, ceil(seats / columns))


@cache
def _halo(colour: Colour) -> Picture:
    return Picture.of(100, 100, disc((50, 50), 46, faded(colour, 0.4), WHITE, 5))


@lru_cache(maxsize=16)
def _lamp(starts_fight: bool, scale: float) -> Picture:
    """Lights a space within reach. The app's own green would pass for a green space."""
    tile = Box(0, 0, 100, 100).scaled(scale * 0.91)
    if starts_fight:
        ring = Rect(tile, faded(theme.ORANGE, 0.55), theme.ORANGE, 7, 18)
        return Picture.of(100, 100, ring, theme.icon("atk", tile.scaled(0.68)))
    return Picture.of(100, 100, Rect(tile, faded(theme.CREAM, 0.2), theme.GOLD, 5, 18))


@cache
def _red_face(part: int, empty: bool) -> Picture:
    """No count: on each of a section's red spaces, its one pile would be read as several."""
    return Picture.of(100, 100, *red_space(part, Box(0, 0, 100, 100), empty))


class Field:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._rules, self._board = cast, cast.rules, cast.rules.board
        self._picture = board_picture(self._board, cast.themes)
        self._scenery = self._board.cells_of(SCENERY)
        self.cells = (*self._board.spaces, *self._scenery)  # that a pawn can be dropped on
        self._spaces = lru_cache(maxsize=2)(self._plain_spaces)

    def items(self, plan: Plan, state: State, stage: Stage) -> list[Item]:
        items = [Item("board", plan.ground, self._picture)]
        for red, part in self._board.reds.items():
            face = _red_face(part, not state.piles[part])
            items.append(Item(f"red:{red}", plan.space(red), face))
        if trail := state.trail:
            path = self._board.path(trail.start, trail.end)[:-1]
            items += footsteps(plan, "trail", path, theme.seat_colour(trail.seat))
        if state.phase in ("roll", "walk"):
            box = pawn_box(plan, state.pawns[state.seat], state.seat, MOVER_SIZE + 0.15)
            items.append(Item(f"halo:{state.seat}", box, _halo(theme.seat_colour(state.seat))))
        items += self._live_spaces(plan, state, stage)
        for seat in sorted(range(len(state.pawns)), key=lambda seat: seat == state.seat):
            items += self._pawn(plan, state, seat)
        return items

    def _plain_spaces(self, plan: Plan) -> dict[Space, Item]:
        board, items = self._board, {}
        tips = dict.fromkeys(board.greens, GREEN_TIP) | dict.fromkeys(board.bridges, BRIDGE_TIP)
        tips |= dict.fromkeys(self._scenery, SCENERY_TIP) | {board.centre: CENTRE_TIP}
        for space in self.cells:
            key, box = self._cast.space_key(space), plan.space(space)
            box = target(box).kept_inside(plan.field.inset(-6))
            snaps = plan.cell < MIN_TARGET
            items[space] = Item(key, box, None, key, tips.get(space), glow="none", snaps=snaps)
        return items

    def _live_spaces(self, plan: Plan, state: State, stage: Stage) -> Iterator[Item]:
        tips = [pile_tip(self._cast, state, part) for part in range(len(PARTS))]
        for space, item in self._spaces(plan).items():
            if item.key in stage.offered:  # its preview says all that its tip would
                lamp = _lamp(bool(self._rules.foes_at(state, space)), plan.cell / item.box.w)
                yield replace(item, picture=lamp, tip=None)
            elif space in self._board.reds:
                yield replace(item, tip=tips[self._board.reds[space]])
            else:
                yield item

    def _pawn(self, plan: Plan, state: State, seat: Seat) -> Iterator[Item]:
        is_mover, key = seat == state.seat, pawn_key(seat)
        box = pawn_box(plan, state.pawns[seat], seat, MOVER_SIZE if is_mover else PAWN_SIZE)
        picture = theme.pawn_picture(seat)
        if fight := state.fight:
            striker, struck = (state.seat, fight.defender)[:: -1 if fight.blows == 2 else 1]
            if state.monsters[fight.defender].defence == 0 and fight.blows == 2:
                picture = theme.square("tomb") if seat == fight.defender else picture
            elif fight.blows and seat == striker:
                x, y = plan.space(state.pawns[struck]).centre
                box = box.moved((x - box.centre[0]) * 0.4, (y - box.centre[1]) * 0.4)
        wanted = self._cast.wanted(state, seat)
        yield Item(
            key,
            box,
            _starred(picture) if wanted else picture,
            key,
            None if is_mover and state.phase == "walk" else self._pawn_tip(state, seat, wanted),
            draggable=is_mover,
            glow="pick" if is_mover else "attack",
            shadow=True,
            opacity=0.6 if self._rules.in_grace(state, seat) else 1,
        )

    def _pawn_tip(self, state: State, seat: Seat, wanted: int) -> Tip:
        monster = state.monsters[seat]
        lines = [f"{monster.atk} ATK, {monster.defence} DEF, {monster.sp} SP"]
        if wanted:
            parts = listed(part for index, part in enumerate(PARTS) if wanted >> index & 1)
            lines.append(f"Starred: holds the {parts} that you lack.")
        if not self._rules.exposed(state, seat):
            lines.append("Safe from fights for now.")
        return Tip(self._cast.names[seat], "\n".join(lines))


@cache
def _starred(pawn: Picture) -> Picture:
    return Picture.of(100, 100, *pawn.shapes, theme.icon("star", Box(60, 0, 40, 40)))
