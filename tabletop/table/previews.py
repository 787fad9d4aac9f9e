"""What a move would do: ghosts on the board, and the lines that the log would gain."""

from collections.abc import Iterable, Iterator

from tabletop.core.shapes import Path, Picture
from tabletop.core.table import Item, Preview
from tabletop.core.wording import say
from tabletop.model.state import Move, State
from tabletop.table.context import Moment
from tabletop.table.gestures import PLACE
from tabletop.table.layout import Spread, plan_of
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.previews import try_move
from tabletop.table.things import badge, fitted, picture_of

_LONGEST = 120
_STROKES = "M22 22L78 78M78 22L22 78"
CROSS = Picture.of(
    100, 100, Path(_STROKES, None, "#ffffff", 18), Path(_STROKES, None, "#d9363e", 11)
)


def preview_of(moment: Moment, move: Move) -> Preview:
    outfit = moment.outfit
    tried = try_move(outfit.rules, moment.view, move)
    text = in_short(it.text.worded() for it in outfit.story.lines(tried.events))
    ghosts = [*_on_the_board(moment, tried.after), *_in_pits(moment, tried.after)]
    return Preview(ghosts, text, tried.events)


def in_short(lines: Iterable[str]) -> str:
    text = ""
    for line in filter(None, lines):
        if text and len(text) + len(line) > _LONGEST:
            return f"{text} …"
        text = f"{text} {line}".strip()
    return text


def _on_the_board(moment: Moment, after: State) -> Iterator[Item]:
    outfit, before = moment.outfit, moment.state
    if not (spaces := len(before.ground)):
        return
    plan = moment.art.plan
    board = plan.fitted(outfit.cache(plan_of, outfit, moment.stage.area).middle)
    for thing, (was, now) in enumerate(zip(before.where[:-1], after.where[:-1], strict=True)):
        if now < spaces and (was != now or before.owners[thing] != after.owners[thing]):
            box = fitted(outfit, thing, plan.space_box(now, board).scaled(0.9))
            yield Item(f"ghost:{thing}", box, picture_of(outfit, after, thing, box.w), opacity=0.65)
        elif was < spaces <= now:
            yield Item(f"ghost:{thing}", plan.space_box(was, board).scaled(0.8), CROSS)


def _in_pits(moment: Moment, after: State) -> Iterator[Item]:
    before, spaces = moment.state.places, len(moment.state.ground)
    changes = {
        pick_of(PLACE, place): change
        for place in range(spaces, len(moment.parts.places))
        if (change := len(after.places[place]) - len(before[place]))
        and moment.survey.look(place) == "pit"
    }
    for item in Spread(moment).layout().items if changes else ():
        if item.key in changes and item.picture:
            text = say("{change:+}", change=changes[item.key])
            yield badge(
                moment, f"ghost:{item.key}", text, item.box.centre, 32, moment.outfit.palette.accent
            )
