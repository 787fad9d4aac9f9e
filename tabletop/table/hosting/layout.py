"""One moment of a host's game: its own table, the additions, and the language's question."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.table import Browsed, Item, Layout, Stage
from tabletop.core.wording import capitalised, say, whose
from tabletop.table import chooser
from tabletop.table.asking import Asking
from tabletop.table.context import Moment
from tabletop.table.hosting import standings
from tabletop.table.hosting.bays import last_played
from tabletop.table.hosting.column import MORE, column_items, column_of, places_in_sight
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.overlay import Overlay
from tabletop.table.plan import GAP, Room
from tabletop.table.things import ticks, tip_of

ADDED = "added/"  # begins the `browse` of an item that is not the game's own


def at_rest(stage: Stage) -> Stage:
    return replace(stage, picks=(), offered=frozenset())


def own_stage(outfit: HostOutfit, stage: Stage) -> Stage:
    return replace(stage, area=outfit.cache(column_of, outfit, stage.area).own)


def spaces_on(outfit: HostOutfit, inner: Stage) -> dict[int, Box]:
    return {it: outfit.own.space_box(inner, it) for it in range(len(outfit.inventory.ground))}


def layout_of(moment: Moment, outfit: HostOutfit, stage: Stage) -> Layout:
    column, question = outfit.cache(column_of, outfit, stage.area), moment.state.question
    inner = own_stage(outfit, at_rest(stage) if question else stage)
    own = outfit.own.layout(moment.view, inner)
    items = Overlay(moment, outfit, own.items, spaces_on(outfit, inner)).items()
    items += column_items(moment, outfit, column)
    own_keys = {it.key for it in own.items}
    items = [it if it.key in own_keys else _as_added(it, bool(question)) for it in items]
    whole = replace(own, items=items, hand=column.curtain if outfit.needs_a_curtain else own.hand)
    return _with_the_question(moment, whole, items) if question else whole


def _as_added(item: Item, is_asked: bool) -> Item:
    """Its pick would mean something else to the game's own table."""
    if item.browse or (item.pick and not is_asked):
        browse = item.browse and ADDED + item.browse
        return replace(item, pick=item.pick if is_asked else None, browse=browse)
    return item


def _with_the_question(moment: Moment, layout: Layout, items: list[Item]) -> Layout:
    asking, area = Asking(moment), moment.stage.area.inset(GAP)
    buttons, middle = asking.buttons(), area.inset(area.w * 0.12, area.h * 0.14)
    items = asking.with_chooser(items, buttons, Room(area, middle, layout.log, True), middle)
    frames = [it.box for it in items if it.key == "chooser"]
    is_sort_free = layout.sort and not any(chooser.overlap(it, layout.sort) for it in frames)
    return replace(
        layout,
        items=items + ticks(moment, items),
        prompt=asking.prompt(),
        buttons=buttons,
        sort=layout.sort if is_sort_free else None,
        asks=True,
        covers_log=layout.covers_log or any(chooser.overlap(it, layout.log) for it in frames),
        seat=Seat(moment.to_act),
    )


def browsed(moment: Moment, outfit: HostOutfit, name: str) -> Browsed:
    """Only what the view's seat can see."""
    what, _, number = name.rpartition(":")
    things: Sequence[int]
    if what == standings.STANDING:
        title = say("{whose} cards", whose=whose(outfit.players[int(number)].name))
        things = standings.open_things(moment, outfit, int(number))
    elif name == MORE:
        lying = places_in_sight(outfit, moment.focus)
        title, things = "In sight", [it for at in lying for it in _in_sight(moment, at)]
    else:
        title = capitalised(outfit.story.place(int(number)).worded())
        things = _in_sight(moment, int(number))
    return Browsed(title, [tip_of(outfit, moment.state, it) for it in things])


def _in_sight(moment: Moment, place: int) -> Sequence[int]:
    if moment.sees(place):
        return moment.state.places[place][::-1]
    return [it for it in (last_played(moment, place),) if it is not None]
