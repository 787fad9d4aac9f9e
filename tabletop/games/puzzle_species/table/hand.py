"""The near edge of the table: the deck, the discards and the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from tabletop.core.colour import faded, ink_on
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Text, disc
from tabletop.core.table import MIN_TEXT, HandSort, Item, Stage, Tip
from tabletop.core.wording import capitalised, say
from tabletop.games.puzzle_species.art.cards import card_back
from tabletop.games.puzzle_species.art.outline import TAB_DEPTH
from tabletop.games.puzzle_species.art.pieces import BRIEF_LINE, CORNER, NUMBERS_FROM
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.content import CORE_STATS, stat_word
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing, dashed, label, pill
from tabletop.games.puzzle_species.table.packing import PAGER_W, chunks, paged
from tabletop.table.tablekit.hand import HandStyle, card_backs
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

# A card's share of the hand, in millimetres: with its tabs, and clear of its neighbour.
SLOT_W, SLOT_H = CARD_W + TAB_DEPTH + 3, CARD_H + TAB_DEPTH + 1
LARGEST = 1.7
LOW_DECK = 8
CAPTION_H = 2 * BRIEF_LINE
_OWNER_H = 20


def hand_sorts(drawing: Drawing) -> list[HandSort]:
    deck, grid = drawing.deck, drawing.rules.grid

    def by_fit(card: Card) -> object:
        """Cards with the same openings lie together, and each tab points at its sockets."""
        left, right, top, bottom = grid.sides[deck.kind_of[card]]
        return grid.openings(deck.kind_of[card]), not right, not left, not bottom, not top, card

    def by_stat(stat: str) -> HandSort:
        return HandSort(
            capitalised(stat_word(stat)), lambda it: (-deck.entry_of[it].stats.get(stat, 0), it)
        )

    return [
        HandSort("Fit", by_fit),
        *map(by_stat, CORE_STATS),
        HandSort("Colour", lambda card: (deck.entry_of[card].colour, card)),
        HandSort("Name", lambda card: (deck.entry_of[card].name.casefold(), card)),
    ]


def stock_items(drawing: Drawing, public: PuzzleState, box: Box, room: Box) -> list[Item]:
    """`room` is the part of the box that the two piles have."""
    style = drawing.style
    deck, discards = (
        Box.around((cell.centre[0], cell.centre[1] - 9), cell.w, cell.w * CARD_H / CARD_W)
        for cell in room.inset(6, 0).columns(2, 6)
    )
    captions = [
        label(words, Box(cell.x - box.x - 6, cell.bottom - box.y + 2, cell.w + 12, 20), style.ink)
        for words, cell in (("Deck", deck), ("Discards", discards))
    ]
    gone = say(
        "{n:No cards|# card|# cards} out of the game. Click to look.", n=len(public.discards)
    )
    items = [
        plate("stock", box, _tray(style, box), *captions),
        _deck(drawing, public, deck),
        plate(
            picks.DISCARDS,
            discards,
            dashed(discards.local, faded(style.tile, 0.6), style.muted),
            pick=picks.DISCARDS,
            glow="move",
            tip=Tip("Discards", gone),
            browse=picks.DISCARDS,
        ),
    ]
    if public.discards:
        cell, origin = discards.scaled(0.72).moved(-3, -3), pick_of("seat", public.seat)
        items.append(drawing.card(public.discards[-1], cell, origin=origin, exit=picks.DISCARDS))
    return items


def _deck(drawing: Drawing, public: PuzzleState, box: Box) -> Item:
    style = drawing.style
    count, rounds = public.deck, drawing.rules.values.last_rounds
    if public.last_turn:
        left = public.last_turn - public.turn + 1
        tip = Tip("Deck: empty", say("The game ends after {n:this turn|# turns}.", n=left))
        words = label(
            say("{n:Last\nturn|#\nturns\nleft}", n=left), box.local, ink_on(style.bad), 15
        )
        return plate(
            picks.DECK, box, Rect(box.local, style.bad, radius=6), words, pick=picks.DECK, tip=tip
        )
    text = say(
        "Click to draw two cards and end your turn. When the deck runs out, "
        "{rounds:the game ends|everyone gets one more turn|everyone gets # more turns}.",
        rounds=rounds,
    )
    badge = style.bad if count <= LOW_DECK else style.paper
    whole, ink, place = box.local, style.ink, Box.around((box.w / 2, box.h - 19), 50, 34)
    empty = Rect(whole.inset(1), faded(ink, 0.08), faded(ink, 0.5), 1.5, box.w * 0.08)
    return plate(
        picks.DECK,
        box,
        drawing.cache(card_back, style, CORNER).placed(whole) if count else empty,
        disc(place.centre, 16, badge, ink, 1.5),
        Text(str(count), place, 17 if count < 100 else MIN_TEXT, ink_on(badge), "title"),
        pick=picks.DECK,
        tip=Tip(say("Deck: {count:empty|# card|# cards}", count=count), text),
        shadow=count > 0,
    )


def hand_items(
    drawing: Drawing, view: View[PuzzleState], stage: Stage, box: Box, near: Seat
) -> list[Item]:
    style = drawing.style
    items = [plate("hand", box, _tray(style, box))]
    room = box.inset(6, 3)
    if stage.replay:  # the mats stay put there, so the nearest need not be the holder's
        strip, room = room.cut_top(_OWNER_H)
        items.append(_owner(drawing, near if view.seat is None else view.seat, strip))
    if view.seat is None:
        hand = HandStyle(drawing.cache(card_back, style, CORNER), least_width=76, gap=6)
        backs = card_backs(hand, room.inset(4, (room.h - 106) / 2), view.hand_sizes[near])
        return items + [replace(back, origin=picks.DECK) for back in backs]
    if not view.hand:
        return [*items, plate("no cards", room, label("No cards", room.local, style.muted, 16))]
    shown, pager = paged(style, _pages(view.hand, room), "hand", stage, room)
    if pager:
        room = room.cut_right(PAGER_W)[1]
    pairing = bool(stage.picks) and any(pick.startswith("card:") for pick in stage.offered)
    for card, (cell, caption) in zip(shown, _places(len(shown), room), strict=True):
        pick = pick_of("card", card)
        lit = pick in stage.picks, pick in stage.offered, bool(stage.picks), pairing
        items += drawing.cache(_card, drawing, card, cell, caption, lit)
    return items + pager


def _owner(drawing: Drawing, seat: Seat, strip: Box) -> Item:
    words = say("{name}’s hand", name=drawing.name(seat))
    return plate("hand:owner", strip, *pill(words, strip.local, drawing.styles[seat].colour))


def _tray(style: Style, box: Box) -> Rect:
    return Rect(box.local, style.paper, radius=18)


def _pages(cards: Sequence[Card], room: Box) -> list[Sequence[Card]]:
    rows = max(int(room.h / (SLOT_H * NUMBERS_FROM + CAPTION_H)), 1)

    def capacity(w: float) -> int:
        return int(w / SLOT_W / (NUMBERS_FROM + 0.01)) * rows

    return [cards] if len(cards) <= capacity(room.w) else chunks(cards, capacity(room.w - PAGER_W))


def _places(count: int, room: Box) -> Iterator[tuple[Box, Box]]:
    """Each card's cell, and under it the room for its effects' few words."""

    def scale_with(rows: int) -> float:
        return min(
            room.w / ceil(count / rows) / SLOT_W, (room.h / rows - CAPTION_H) / SLOT_H, LARGEST
        )

    rows = max(range(1, 4), key=scale_with)
    scale, per_row = scale_with(rows), ceil(count / rows)
    for line, row in enumerate(room.rows(rows)):
        top = row.centre[1] - (SLOT_H * scale + CAPTION_H) / 2 + 2
        for slot in row.spread(min(per_row, count - line * per_row), SLOT_W * scale, 10):
            cell = Box(slot.x + 4 * scale, top, CARD_W * scale, CARD_H * scale)
            words = Box.around(
                (cell.centre[0], top + SLOT_H * scale + CAPTION_H / 2 - 2), slot.w, CAPTION_H
            )
            yield cell, words


def _card(
    drawing: Drawing, card: Card, cell: Box, caption: Box, lit: tuple[bool, bool, bool, bool]
) -> list[Item]:
    pick, kind, items = pick_of("card", card), drawing.deck.kind_of[card], []
    picked, offered, any_picked, pairing = lit
    opacity = 0.4 if pairing and not (picked or offered) else 1
    # While a combo is being put together, its preview takes the tip's place.
    tip = None if any_picked and (picked or offered) else drawing.card_tips[kind]
    if briefs := drawing.briefs[kind]:
        if not drawing.deck.entries[kind].openings.bottom:
            caption = caption.moved(0, -cell.h * 0.09)
        words = drawing.pieces.caption(briefs, caption.local)
        items.append(plate(f"brief:{card}", caption, *words, tip=tip, opacity=opacity))
    face = drawing.card(
        card,
        cell.moved(0, -8) if picked else cell,
        in_hand=True,
        pick=pick,
        tip=tip,
        draggable=True,
        shadow=opacity == 1,
        glow="move" if pairing else "pick",
        opacity=opacity,
        origin=picks.DECK,
        held=card,
    )
    return [*items, face]
