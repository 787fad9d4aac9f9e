"""The board on the table: its spaces, the pawns, and the last walk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from tabletop.core.colour import WHITE, Colour, faded
from tabletop.core.effects.programs import Choose
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat, Space
from tabletop.core.shapes import Picture, Rect, Shape, disc
from tabletop.core.table import MIN_TARGET, Item, Stage, Tip
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.board import board_picture, own_space_tip, red_space
from tabletop.games.spooky_strategy.art.pieces import pawn
from tabletop.games.spooky_strategy.art.style import CREAM, GOLD, RED, Style, seat_colour
from tabletop.games.spooky_strategy.rules.beasts import beasts_at
from tabletop.games.spooky_strategy.rules.board import SCENERY
from tabletop.games.spooky_strategy.rules.moves import exposed, foes_at, in_grace, walks, way_of
from tabletop.games.spooky_strategy.rules.state import Move, SpookyState
from tabletop.games.spooky_strategy.rules.terrain import Terrain
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.forecast import Dangers, Threat
from tabletop.games.spooky_strategy.table.layout import Plan
from tabletop.games.spooky_strategy.table.picks import pawn_key, space_key
from tabletop.games.spooky_strategy.table.tray import pile_tip
from tabletop.table.tablekit.plates import widened

_CENTRE_TIP = Tip(
    "The centre",
    "Everyone starts here, and victims come back here. It is safe from fights.\n"
    "It counts as one step. You may cross it, but not stop on it.",
)
_GREEN_TIP = Tip("Green space", "End a move here to take a stat card.")
_PAWN_SIZE = 1.12  # in spaces
_MOVER_SIZE = 1.3
_MOST_KILLERS_SHOWN = 3
_LIKELY = 0.4


def footsteps(
    style: Style, plan: Plan, key: str, spaces: Sequence[Space], colour: Colour
) -> Iterator[Item]:
    step = Picture.of(10, 10, disc((5, 5), 4, colour, style.outline, 1.4))
    for space in spaces:
        box = Box.around(plan.space(space).centre, plan.cell * 0.3, plan.cell * 0.3)
        yield Item(f"{key}:{space}", box, step)


def pawn_box(plan: Plan, space: Space, seat: Seat, size: float = _PAWN_SIZE) -> Box:
    place, seats = plan.space(space), len(plan.panels)
    if space == plan.board.centre:
        box = place.inset(plan.cell * 0.1)
        columns = max(range(1, seats + 1), key=lambda n: min(box.w / n, box.h / ceil(seats / n)))
        w, h = box.w / columns, box.h / ceil(seats / columns)
        place = Box(box.x + seat % columns * w, box.y + seat // columns * h, w, h)
    side = min(plan.cell, place.w, place.h) * size
    return widened(Box.around(place.centre, side, side)).kept_inside(plan.field.inset(-6))


def halo(colour: Colour, rim: Colour = WHITE) -> Picture:
    return Picture.of(100, 100, disc((50, 50), 46, faded(colour, 0.4), rim, 5))


def _lamp(
    style: Style, starts_fight: bool, killers: tuple[Seat, ...], is_serious: bool, scale: float
) -> Picture:
    """Lights a space within reach. The app's own green would pass for a green space."""
    tile = Box(0, 0, 100, 100).scaled(scale * 0.91)
    shapes: list[Shape] = [Rect(tile, faded(CREAM, 0.2), GOLD, 5, 18)]
    if starts_fight:
        sword = tile.scaled(0.55).moved(0, -tile.h * 0.18) if killers else tile.scaled(0.68)
        shapes = [Rect(tile, faded(style.accent, 0.55), style.accent, 7, 18)]
        shapes.append(style.icon("atk", sword))
    if killers:  # the likeliest one's face, and a dot for each of the next
        side = tile.w * (0.5 if is_serious else 0.4)
        tag = Box(tile.x, tile.bottom - side, side, side)
        ground = RED if is_serious else style.panel
        for index, seat in enumerate(killers[1:] if is_serious else ()):
            dot = (tag.right + tile.w * (0.08 + 0.18 * index), tile.bottom - tile.w * 0.1)
            shapes.append(disc(dot, tile.w * 0.085, seat_colour(seat), style.outline, 2.5))
        shapes += [disc(tag.centre, side / 2, ground, style.outline, 2)]
        shapes += [pawn(style, killers[0], tag.scaled(0.82))]
    return Picture.of(100, 100, *shapes)


def _red_face(style: Style, sign: str, empty: bool) -> Picture:
    """No count: on each of a section's red spaces, its one pile would be read as several."""
    return Picture.of(100, 100, *red_space(style, sign, Box(0, 0, 100, 100), empty))


def _starred(style: Style, picture: Picture) -> Picture:
    return Picture.of(100, 100, *picture.shapes, style.icon("star", Box(60, 0, 40, 40)))


class BoardView:
    def __init__(self, context: Context, terrain: Terrain) -> None:
        self.style = context.style
        self._context, self._rules, self._board = context, context.rules, terrain.board
        self._picture = board_picture(self._board, self._rules.vocabulary, context.art)
        self.dangers = Dangers(self._rules, terrain)
        self._threats: tuple[SpookyState | None, dict[Space, list[Threat]]] = None, {}

    def threats(self, view: View[SpookyState]) -> dict[Space, list[Threat]]:
        """On each space that the mover may walk or teleport to."""
        public = view.public
        if self._threats[0] != public:
            self._threats = public.copy(), self.dangers.on_each(view, self._destinations(public))
        return self._threats[1]

    def _destinations(self, public: SpookyState) -> dict[Space, Move]:
        if question := self._context.question(public):
            is_own = question.what == "space" and question.target == question.seat == public.seat
            return {Space(it): Choose(it) for it in question.options if is_own}
        is_walking = public.task == "walk" and not public.stack
        return {it.to: it for it in walks(self._rules, public)} if is_walking else {}

    def items(self, plan: Plan, view: View[SpookyState], stage: Stage) -> list[Item]:
        context, public = self._context, view.public
        items = [Item("board", plan.ground.box, self._picture)]
        for red, part in self._board.reds.items():
            sign = context.monsters.shapes[context.parts[part]]
            face = context.cache(_red_face, self.style, sign, not self._rules.piles(public)[part])
            items.append(Item(f"red:{red}", plan.space(red), face))
        if trail := public.trail:
            path = way_of(self._rules, trail)[:-1]
            items += footsteps(self.style, plan, "trail", path, seat_colour(trail.seat))
        if public.task in ("roll", "walk"):
            box = pawn_box(
                plan, self._rules.pawn(public, public.seat), public.seat, _MOVER_SIZE + 0.15
            )
            items.append(Item(f"halo:{public.seat}", box, halo(seat_colour(public.seat))))
        items += self._live_spaces(plan, view, stage)
        question = context.question(public)
        carried: int | None = public.seat
        if question:
            carried = question.target if question.what == "space" else None
        for seat in sorted(self._rules.order.seats, key=lambda seat: seat == public.seat):
            items.append(self._pawn(plan, public, seat, seat == carried))
        return items

    def _plain_spaces(self, plan: Plan) -> dict[Space, Item]:
        board, items, scenery = self._board, {}, self._board.marked(SCENERY)
        words, art = self._rules.vocabulary, self._context.art
        own = {mark: own_space_tip(words, kind, art) for mark, kind in board.file.spaces.items()}
        tips = dict.fromkeys(board.greens, _GREEN_TIP) | dict.fromkeys(board.bridges, _bridge_tip())
        tips |= dict.fromkeys(scenery, _scenery_tip()) | {board.centre: _CENTRE_TIP}
        tips |= {space: replace(own[board.marks[space]], picture=None) for space in board.own}
        for space in (*board.open, *scenery, *board.walls):
            key, box = space_key(board, space), plan.space(space)
            box = widened(box).kept_inside(plan.field.inset(-6))
            snaps = plan.cell < MIN_TARGET
            items[space] = Item(key, box, None, key, tips.get(space), glow="none", snaps=snaps)
        return items

    def _live_spaces(self, plan: Plan, view: View[SpookyState], stage: Stage) -> Iterator[Item]:
        context, public, board = self._context, view.public, self._board
        tips = [pile_tip(context, public, part) for part in range(len(context.parts))]
        threats = self.threats(view) if stage.offered else {}
        has_cards = bool(self._rules.cards(public, public.seat))  # with none, dying costs little
        for space, item in context.cache(self._plain_spaces, plan).items():
            if item.key in stage.offered:
                danger = threats.get(space, [])
                killers = tuple(it.seat for it in danger[:_MOST_KILLERS_SHOWN])
                is_serious = has_cards and bool(danger) and danger[0].chance >= _LIKELY
                foes = (foes_at(self._rules, public, space), beasts_at(self._rules, public, space))
                fights = space in threats and any(foes)
                scale = min(1, plan.cell / item.box.w) if space != board.centre else 1
                lamp = context.cache(_lamp, self.style, fights, killers, is_serious, scale)
                # Of a built-in space, the preview says all that the tip would.
                yield replace(item, picture=lamp, tip=item.tip if space in board.own else None)
            elif space in board.reds:
                yield replace(item, tip=tips[board.reds[space]])
            else:
                yield item

    def _pawn(self, plan: Plan, public: SpookyState, seat: Seat, can_be_carried: bool) -> Item:
        context, is_mover, key = self._context, seat == public.seat, pawn_key(seat)
        box = pawn_box(
            plan, self._rules.pawn(public, seat), seat, _MOVER_SIZE if is_mover else _PAWN_SIZE
        )
        picture = context.styles[seat].emblem
        if fight := public.fight:
            striker, struck = (public.seat, fight.defender)[:: -1 if fight.blows == 2 else 1]
            if self._rules.monster(public, fight.defender).defence == 0 and fight.blows == 2:
                picture = self.style.square("tomb") if seat == fight.defender else picture
            elif fight.blows and seat == striker:
                x, y = plan.space(self._rules.pawn(public, struck)).centre
                box = box.moved((x - box.centre[0]) * 0.4, (y - box.centre[1]) * 0.4)
        wanted = context.wanted(public, seat)
        return Item(
            key,
            box,
            context.cache(_starred, self.style, picture) if wanted else picture,
            key,
            None if is_mover and public.task == "walk" else self._pawn_tip(public, seat, wanted),
            draggable=can_be_carried,
            glow="pick" if can_be_carried else "attack",
            shadow=True,
            opacity=0.6 if in_grace(self._rules, public, seat) else 1,
        )

    def _pawn_tip(self, public: SpookyState, seat: Seat, wanted: int) -> Tip:
        atk, defence, sp = self._rules.monster(public, seat).stats
        lines = [
            say(
                "{atk} {@ATK:atk}, {defence} {@DEF:defence}, {sp} {@SP:sp}",
                atk=atk,
                defence=defence,
                sp=sp,
            )
        ]
        if wanted:
            parts = self._rules.deck.names_of(wanted)
            lines.append(say("Starred: holds the {parts} that you lack.", parts=parts))
        if not exposed(self._rules, public, seat):
            lines.append("Safe from fights for now.")
        if kind := self._board.special.get(self._rules.pawn(public, seat)):
            lines.append(say("Stands on {name!a}.", name=kind.name))
        return Tip(self._context.names[seat], "\n".join(lines))


def _bridge_tip() -> Tip:
    return Tip(say("{@Bridge}"), "The only way across a white line. It counts as one step.")


def _scenery_tip() -> Tip:
    return Tip("In the way", say("No {@pawn} can stop here or pass through."))
