"""A board with what stands on it, and a mancala's rows of pits."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.colour import Colour, darker, faded
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, disc
from tabletop.core.table import Item, Tip
from tabletop.core.wording import capitalised
from tabletop.model.inventory import LAST_PLACE
from tabletop.table.context import Moment, Outfit
from tabletop.table.gestures import PLACE
from tabletop.table.places import group_items, pit_items, place_figures
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import widened
from tabletop.table.things import badge, grouped

_LIT, _PALE = "#46e08f", "#f6ffe0"  # the pale ring on its dark edge shows on green ground too
_COUNT_H = 38
_MANY_LIT = 28


def board_items(moment: Moment, room: Box) -> Iterator[Item]:
    art, state, plan = moment.art, moment.state, moment.art.plan
    board = plan.fitted(room)
    yield Item("board", board, art.board(moment.parts, state.ground, board.w), shadow=True)
    boxes = [plan.space_box(space, board) for space in range(len(state.ground))]
    if 0 <= (last := _last_place(moment)) < len(boxes):
        ring = moment.outfit.cache(_last_mark, moment.outfit.palette.accent, _is_square(moment))
        yield Item(f"last:{last}", boxes[last], ring)
    yield from (_space(moment, space, box) for space, box in enumerate(boxes))
    for space, box in enumerate(boxes):
        if things := state.places[space]:
            lie_apart = len(things) <= moment.outfit.most_apart and box.w >= 56
            groups = [[it] for it in things] if lie_apart else grouped(moment, things)
            yield from group_items(moment, space, groups, box.scaled(0.9), box.w)
        if figures := place_figures(moment, space):
            text = figures[0].value[:6] or figures[0].label[:1].upper()
            yield badge(moment, f"figure:{space}", text, (box.x + 10, box.y + 10), 19)


def _is_square(moment: Moment) -> bool:
    return bool(moment.parts.board and moment.parts.board.shape == "square")


def _last_place(moment: Moment) -> int:
    counter = moment.outfit.inventory.counters[LAST_PLACE]
    return moment.outfit.count(moment.state, counter) if moment.state.turn > 1 else -1


def _space(moment: Moment, space: int, box: Box) -> Item:
    outfit, pick, target = moment.outfit, moment.pick(PLACE, space), widened(box)
    tip = outfit.cache(_space_tip, outfit, space, moment.state.ground[space])
    if figures := place_figures(moment, space):
        lines = [tip.text if tip else "", *(it.text for it in figures)]
        title = tip.title if tip else outfit.story.place(space).worded()
        tip = replace(tip or Tip(title), text="\n".join(filter(None, lines)))
    picture = None
    if moment.is_live(pick):
        is_bare = not moment.state.places[space]
        # Where most of the board is open, rings on every space would drown it.
        is_quiet = (
            is_bare and pick not in moment.stage.picks and len(moment.stage.offered) > _MANY_LIT
        )
        picture = outfit.cache(_light, box.w / target.w, _is_square(moment), is_bare, is_quiet)
    return Item(pick_of(PLACE, space), target, picture, pick, tip, glow="none", snaps=True)


def _space_tip(outfit: Outfit, space: int, number: int) -> Tip | None:
    kind, text = outfit.inventory.space_kinds[number], outfit.texts.space(number).worded()
    return Tip(capitalised(kind.term.one), text, outfit.art.space(number), True) if text else None


def _light(share: float, is_square: bool, is_bare: bool, is_quiet: bool) -> Picture:
    if is_quiet:
        return Picture.of(100, 100, disc((50, 50), 8 * share, _LIT, darker(_LIT, 0.6), 2 * share))
    box, radius = Box(0, 0, 100, 100).scaled(share * 0.88), 14 if is_square else 50
    return Picture.of(
        100,
        100,
        Rect(box, faded(_PALE, 0.22), darker(_LIT, 0.7), 8 * share, radius),
        Rect(box, None, _PALE, 4 * share, radius),
        disc((50, 50), 9 * share, _LIT, darker(_LIT, 0.7), 2 * share) if is_bare else None,
    )


def _last_mark(colour: Colour, is_square: bool) -> Picture:
    mark = Rect(Box(3, 3, 94, 94), faded(colour, 0.4), colour, 4, 8 if is_square else 50)
    return Picture.of(100, 100, mark)


def mancala_items(moment: Moment, room: Box, near: int) -> Iterator[Item]:
    """Sowing runs anticlockwise. With two seats, each store is at its owner's right hand."""
    parts, art, pits, store = moment.parts, moment.art, moment.survey.pits, moment.survey.store
    assert pits
    seats, is_pair = parts.seats, parts.seats == 2
    ends = (2 if is_pair else 1) * bool(store)
    across = pits.count + ends * 1.15 + 0.4
    cell = int(min(room.w / across, (room.h - 30) / seats - _COUNT_H, 170))
    board = Box.around(room.centre, cell * across, seats * (cell + _COUNT_H) + 30)
    yield Item("board", board, art.tray(board.w, board.h), shadow=True)
    field = board.inset(cell * 0.2, 15)
    right, field = field.cut_right(cell * 1.15 * bool(ends))
    left, field = field.cut_left(cell * 1.15 * (ends == 2))
    for step, line in enumerate(reversed(field.rows(seats))):
        seat, is_far = (near + step) % seats, is_pair and step == 1
        counts, line = (line.cut_top if is_far else line.cut_bottom)(_COUNT_H)
        boxes = line.columns(pits.count)[:: -1 if is_far else 1]
        for place, box in zip(parts.members(pits.name, seat), boxes, strict=True):
            box = box.scaled(0.94)
            at = box.centre[0], counts.centre[1]
            yield from pit_items(moment, place, box, art.pit(box.w, box.h, seat), at)
            if place == _last_place(moment):
                dot = Box.around((at[0] + 28, at[1]), 12, 12)
                yield Item(f"last:{place}", dot, moment.outfit.cache(_dot, art.colours.line))
        for place in parts.members(store.name, seat) if store else ():
            box = (left if is_far else right).inset(cell * 0.06, _COUNT_H)
            box = box if is_pair else box._replace(y=line.y, h=line.h)
            at = box.centre[0], counts.centre[1]
            yield from pit_items(moment, place, box, art.pit(box.w, box.h, seat), at)
            if is_pair:
                y = box.bottom + _COUNT_H / 2 if is_far else box.y - _COUNT_H / 2
                yield Item(f"owner:{place}", Box.around((at[0], y), 32, 32), art.seat(seat).emblem)


def _dot(colour: Colour) -> Picture:
    return Picture.of(12, 12, disc((6, 6), 5, colour))
