"""The dice and the face-down piles."""

from collections.abc import Iterator

from tabletop.core.colour import darker, ink_on
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.table import Item, Tip
from tabletop.core.wording import capitalised, say
from tabletop.games.spooky_strategy.art.cards import CardArt
from tabletop.games.spooky_strategy.art.pieces import die
from tabletop.games.spooky_strategy.art.style import Style
from tabletop.games.spooky_strategy.rules.moves import counts_half, reach
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, SpookyState
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.layout import PILES_IN_A_ROW, Plan
from tabletop.games.spooky_strategy.table.picks import ROLL, pile_key
from tabletop.table.tablekit.plates import plate, widened

LOST = "lost"  # what a click on the stat pile opens
_LINE = 24
_ROOM_FOR_A_LABEL = 38


def die_keys(context: Context) -> list[str]:
    return [f"die:{index}" for index in range(context.rules.values.dice)]


def dice_items(context: Context, plan: Plan, public: SpookyState) -> Iterator[Item]:
    style = context.style
    values, box = context.rules.values, plan.dice
    template = "Round {round} of {limit}" if values.round_limit else "Round {round}"
    heading = say(template, round=context.rules.round_of(public), limit=values.round_limit)
    rule = say("Your roll plus your {@SP} is the furthest you may walk. You may stop sooner.")
    ground = _tray(style, box, heading, _caption(context, public))
    yield plate("dice", box, *ground, tip=Tip("The roll", rule))
    keys, room = die_keys(context), box.inset(6, _LINE + 6)
    places = room.spread(len(keys), min(room.h, (room.w + 6) / len(keys) - 6), 6)
    for index, (key, place) in enumerate(zip(keys, places, strict=True)):
        face = public.dice[index] if index < len(public.dice) else values.die_sides
        picture = context.cache(die, style, face, values.die_sides)
        yield Item(key, widened(place.fit(1, 1)), picture, ROLL, shadow=True)


def _caption(context: Context, public: SpookyState) -> str:
    if public.task == "roll" and not public.stack:
        return "Click to roll" if public.seat in context.people else ""
    if public.task != "walk":
        return ""
    sp = context.rules.monster(public, public.seat).sp
    template = "{sp:+} {@SP:sp}: {steps:# step|# steps}" if sp else "Up to {steps:# step|# steps}"
    if counts_half(context.rules, public):
        template = "Halved: {steps:# step|# steps}"
    return say(template, sp=sp, steps=reach(context.rules, public))


def _tray(style: Style, box: Box, heading: str, caption: str = "") -> list[Shape]:
    top, bottom = (Box(2, y, box.w - 4, _LINE) for y in (3, box.h - _LINE - 3))
    return [
        Rect(box.local.inset(1), style.panel, style.raised, 1.5, 13),
        Text(heading, top, 15, style.muted, "title", min_size=14),
        Text(caption, bottom, 16, style.heading, "bold", min_size=14),
    ]


def piles_on_show(context: Context, view: View[SpookyState]) -> dict[str, int]:
    """Each with its size. The stat pile stays while lost cards can fill it again."""
    piles = {
        part: left
        for part, left in zip(context.parts, context.rules.piles(view.public), strict=True)
        if left
    }
    left = len(view.public.places[context.rules.stat_pile])
    if left or context.rules.lost(view.public):
        piles[STAT_PILE] = left
    return piles


def pile_items(
    context: Context, box: Box, public: SpookyState, piles: dict[str, int]
) -> Iterator[Item]:
    heading = "Cards left to find" if box.w > 140 else "Cards left"
    yield plate("piles", box, *_tray(context.style, box, heading))
    room = box.inset(6, 4).cut_top(_LINE)[1]
    columns = len(piles) if room.h < 150 else PILES_IN_A_ROW
    width = min(room.w / columns, 60)
    rows = room.rows(-(-len(piles) // columns))
    places = [
        place
        for index, row in enumerate(rows)
        for place in row.spread(min(columns, len(piles) - index * columns), width)
    ]
    question = context.question(public)
    for (pile, left), place in zip(piles.items(), map(widened, places), strict=True):
        key, picture = pile_key(pile), context.cache(_pile, context.cards, *place[2:], pile, left)
        if pile == STAT_PILE:
            lost = len(context.rules.lost(public))
            yield Item(
                key, place, picture, tip=_stat_tip(lost, left), browse=LOST if lost else None
            )
        else:
            pick = key if question and question.what == "pile" else None
            tip = pile_tip(context, public, context.parts.index(pile))
            yield Item(key, place, picture, pick, tip)


def _stat_tip(lost: int, left: int) -> Tip:
    lines = [say("{n:# card|# cards} left. End a move on a green space to take one.", n=left)]
    if lost:
        template = "{n:# lost card comes|# lost cards come} back when it is empty. Click to look."
        lines.append(say(template, n=lost))
    return Tip("Stat cards", "\n".join(lines))


def pile_tip(context: Context, public: SpookyState, part: int) -> Tip:
    rules, left, name = context.rules, context.rules.piles(public)[part], context.parts[part]
    template = "No {part} is left here: win one in a fight."
    if left:
        template = "{n} {part} {n:card|cards} left. End a move on a red space here to take one."
    lines = [say(template, n=left, part=name), "Nobody fights on a red space."]
    holders = [context.names[it] for it in rules.order.seats if rules.held(public, it) >> part & 1]
    if holders:
        lines.append(say("Held by {names}.", names=holders))
    return Tip(f"{context.section(part).name}: {name}", "\n".join(lines))


def _pile(cards: CardArt, w: float, h: float, pile: str, left: int) -> Picture:
    style = cards.style
    label, room = Box.around((w / 2, h / 2), w, min(h, 82)).cut_bottom(18)
    card, colour = room.inset(3).fit(63, 88), cards.colours[pile]
    shapes: list[Shape] = [
        Rect(card.moved(layer * 1.5, layer * 1.2), darker(colour, 0.2), style.muted, 0.8, 5)
        for layer in range(min(left, 3) - 1, 0, -1)
    ]
    edge, ink = (style.ink, ink_on(colour)) if left else (style.raised, style.muted)
    sign, number = card.inset(4, 3).cut_top(card.h * 0.52)
    shapes += [
        Rect(card, colour if left else style.sunk, edge, 1.4, 5),
        cards.pile_icon(pile, sign, ink if left else style.faint),
        Text(str(left), number.inset(-6, 0), 17, ink, "title", min_size=14),
    ]
    if w >= _ROOM_FOR_A_LABEL:
        shapes.append(Text(capitalised(pile), label, 14, style.ink if left else style.muted))
    return Picture(w, h, tuple(shapes))
