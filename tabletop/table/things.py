"""One card, piece or die as an item, and the small badges that lie on things."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tabletop.core.colour import Colour, ink_on
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Path, Picture, Rect, Text, disc
from tabletop.core.table import MIN_TARGET, TOGGLE, Item, Tip
from tabletop.core.wording import capitalised, say, whose
from tabletop.model.inventory import FACE, FACING, NONE
from tabletop.model.state import State
from tabletop.table.context import Moment, Outfit
from tabletop.table.figures import Figure, figure_of
from tabletop.table.gestures import PLACE, THING
from tabletop.table.packing import ASPECT, text_w
from tabletop.table.tablekit.card_frame import flavoured
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import widened

# A cue says which places these are, so that no key has to follow a hidden card.
SOURCE, TARGET = "source", "target"


def counts_of(outfit: Outfit, state: State, thing: int) -> dict[str, int]:
    return {it.name: outfit.count(state, it, thing) for it in outfit.counters_on(state, thing)}


def thing_figures(outfit: Outfit, state: State, thing: int) -> list[Figure]:
    found = (figure_of(outfit, state, it, thing) for it in outfit.counters_on(state, thing))
    return [it for it in found if it]


def picture_of(outfit: Outfit, state: State, thing: int, width: float | None) -> Picture:
    parts, art, counters = outfit.parts, outfit.art, outfit.inventory.counters
    kind, number, owner = parts.kind(thing), parts.kind_of[thing], state.owners[thing]
    if kind.form == "die":
        return art.die(number, outfit.count(state, counters[FACE], thing), owner, width)
    counts = counts_of(outfit, state, thing)
    if kind.form == "card":
        return art.card(number, width, counts)
    facing = None if kind.facing is None else outfit.count(state, counters[FACING], thing)
    return art.piece(number, owner, width, counts, facing, thing)


def tip_of(outfit: Outfit, state: State, thing: int) -> Tip:
    kind, owner = outfit.parts.kind(thing), state.owners[thing]
    if own := outfit.art.own_tip(outfit.parts.kind_of[thing]):
        return with_figures(own, thing_figures(outfit, state, thing))
    title = capitalised(kind.name)
    if kind.form != "card" and owner != NONE:
        title = say("{whose} {thing}", whose=whose(outfit.players[owner].name), thing=kind.name)
    figures = thing_figures(outfit, state, thing)
    lines = [outfit.cache(_text, outfit, outfit.parts.kind_of[thing]), *(it.text for it in figures)]
    picture = picture_of(outfit, state, thing, None)
    text = flavoured("\n".join(filter(None, lines)), getattr(kind.entry, "flavour", ""))
    return Tip(title, text, picture, kind.form != "card")


def with_figures(tip: Tip, figures: Sequence[Figure]) -> Tip:
    return replace(tip, text="\n".join(filter(None, (tip.text, *(it.text for it in figures)))))


def _text(outfit: Outfit, kind: int) -> str:
    return outfit.texts.thing(kind).worded()


def fitted(outfit: Outfit, thing: int, box: Box) -> Box:
    return box.fit(ASPECT if thing < outfit.parts.cards else 1, 1)


def thing_item(moment: Moment, thing: int, box: Box, copies: Sequence[int] = ()) -> Item:
    """Only for a thing in sight. It may stand for several `copies`."""
    outfit, state = moment.outfit, moment.state
    box = fitted(outfit, thing, box)
    picture, pick = picture_of(outfit, state, thing, box.w), moment.pick_among(copies or (thing,))
    is_small = min(box.w, box.h) < MIN_TARGET
    if is_small:
        box, picture = widened(box), outfit.cache(_padded, picture, box.w, box.h)
    decision = moment.decision if moment.is_live(pick) else None
    goes_to = decision.destination(moment.stage.picks, pick) if decision else None
    return Item(
        pick_of(THING, thing),
        box,
        picture,
        pick,
        tip_of(outfit, state, thing),
        draggable=bool(decision and (goes_to is not None or pick in decision.drags)),
        shadow=True,
        snaps=is_small,
        origin=SOURCE,
        exit=TARGET,
        goes_to=None if goes_to is None else pick_of(PLACE, goes_to),
    )


def scenery(moment: Moment, thing: int, box: Box) -> Item:
    """A thing in sight that takes no pick of its own."""
    box = fitted(moment.outfit, thing, box)
    picture = picture_of(moment.outfit, moment.state, thing, box.w)
    return Item(pick_of(THING, thing), box, picture, shadow=True, origin=SOURCE, exit=TARGET)


def back_item(moment: Moment, place: int, position: int, box: Box, reminds: bool = False) -> Item:
    """If it `reminds`, a card that the seat knows to be there lies face up."""
    card, box = moment.state.places[place][position], box.fit(ASPECT, 1)
    if card >= moment.parts.cards:  # only cards can be hidden
        return scenery(moment, card, box)
    picture = moment.art.back(moment.parts.kind(card).deck)
    item = Item(f"back:{place}:{position}", box, picture, shadow=True, origin=SOURCE, exit=TARGET)
    if reminds and card in moment.known:
        tip = tip_of(moment.outfit, moment.state, card)
        text = "\n".join(filter(None, (tip.text, "It is hidden, but you know that it is here.")))
        face = moment.art.card(moment.parts.kind_of[card], box.w)
        return replace(item, picture=face, tip=replace(tip, text=text))
    return item


def _padded(picture: Picture, w: float, h: float) -> Picture:
    whole = widened(Box(0, 0, w, h))
    return Picture.of(
        whole.w, whole.h, picture.placed(Box.around((whole.w / 2, whole.h / 2), w, h))
    )


def grouped(moment: Moment, things: Iterable[int]) -> list[list[int]]:
    """Identical copies together."""
    likeness = moment.outfit.rules.machine.lookups.likeness(moment.state)
    groups: dict[object, list[int]] = {}
    for thing in things:
        groups.setdefault(likeness(thing), []).append(thing)
    return list(groups.values())


def badge(moment: Moment, key: str, text: str, at: Point, h: float = 24, fill: Colour = "") -> Item:
    w, palette = max(h, text_w(text, h * 0.7) + 8), moment.outfit.palette
    picture = moment.outfit.cache(_badge, text, w, h, fill or palette.panel, palette.ink)
    return Item(key, Box.around(at, w, h).kept_inside(moment.stage.area), picture)


def _badge(text: str, w: float, h: float, fill: Colour, rim: Colour) -> Picture:
    whole = Box(0, 0, w, h)
    ground = Rect(whole.inset(1), fill, rim, 1.5, h / 2)
    return Picture.of(
        w, h, ground, Text(text, whole.inset(-6, 0), max(14, h * 0.64), ink_on(fill), "title")
    )


def ticks(moment: Moment, items: Iterable[Item]) -> list[Item]:
    """On each toggle and each place that is picked, so that colour is not the only sign."""
    picks = [it for it in moment.stage.picks if it.startswith((TOGGLE, PLACE))]
    boxes = {it.pick: it.box for it in items if it.pick in picks}
    picture, area = moment.outfit.cache(_tick, moment.outfit.palette.accent), moment.stage.area
    return [
        Item(f"tick:{pick}", Box(box.x + 3, box.bottom - 29, 26, 26).kept_inside(area), picture)
        for pick, box in boxes.items()
    ]


def _tick(colour: Colour) -> Picture:
    ink = ink_on(colour)
    return Picture.of(
        26, 26, disc((13, 13), 12, colour, ink, 1.5), Path("M7 13.5L11.5 18L19 9", None, ink, 3)
    )
