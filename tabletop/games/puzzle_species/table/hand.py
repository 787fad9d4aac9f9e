"""The near edge of the table: the deck, the discards and the hand."""

from math import ceil

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Text, disc
from tabletop.core.table import Item, Stage, Tip
from tabletop.core.wording import counted
from tabletop.games.puzzle_species.art.creatures import CORNER, NUMBERS_FROM, card_back
from tabletop.games.puzzle_species.art.outline import TAB_DEPTH
from tabletop.games.puzzle_species.art.style import BAD, CREAM, MUTED, PLUM
from tabletop.games.puzzle_species.state import Public
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.packing import PAGER_W, chunks, paged
from tabletop.games.puzzle_species.table.props import Props, dashed, label, local, panel

# A card's share of the hand, in millimetres: with its tabs, and clear of its neighbour.
SLOT_W, SLOT_H = CARD_W + TAB_DEPTH + 2, CARD_H + TAB_DEPTH + 1
LARGEST = 1.7
LOW_DECK = 8
BACK = card_back(CORNER)


def stock_items(props: Props, public: Public, box: Box) -> list[Item]:
    deck, discards = (
        Box.around(cell.centre, cell.w, cell.w * CARD_H / CARD_W).moved(0, -10)
        for cell in box.inset(6).columns(2, 6)
    )
    captions = [
        label(words, Box(cell.x - box.x - 4, cell.bottom - box.y + 4, cell.w + 8, 20))
        for words, cell in (("Deck", deck), ("Discards", discards))
    ]
    items = [
        panel("stock", box, _tray(box), *captions),
        _deck(public.deck, deck),
        panel(
            picks.DISCARDS,
            discards,
            dashed(local(discards), faded(WHITE, 0.6)),
            pick=picks.DISCARDS,
            glow="move",
            tip=Tip("Discards", f"{counted(len(public.discards), 'card')}, out of the game."),
        ),
    ]
    if public.discards:
        cell = discards.scaled(0.72).moved(-3, -3)
        origin = f"seat:{public.seat}"
        items.append(props.card(public.discards[-1], cell, origin=origin, exit=picks.DISCARDS))
    return items


def _deck(count: int, box: Box) -> Item:
    face = local(box)
    badge = Box.around((face.w / 2, face.h - 19), 34, 34)
    low = count <= LOW_DECK
    return panel(
        picks.DECK,
        box,
        BACK.placed(face) if count else dashed(face, None),
        disc(badge.centre, 16, BAD if low else CREAM, PLUM, 1.5),
        Text(
            str(count),
            badge.inset(-8, 0),
            17 if count < 100 else 14,
            WHITE if low else PLUM,
            "title",
        ),
        pick=picks.DECK,
        shadow=count > 0,
        tip=Tip(
            f"Deck: {counted(count, 'card')}",
            "Click to draw two cards and end your turn. The game ends when the deck runs out.",
        ),
    )


def hand_items(props: Props, view: View[Public], stage: Stage, box: Box, near: Seat) -> list[Item]:
    items = [panel("hand", box, _tray(box))]
    room = box.inset(8, 4)
    if view.seat is None:
        row = Box.around(room.centre, room.w, CARD_H * 1.2)
        backs = row.spread(min(view.hand_sizes[near], 30), CARD_W * 1.2, 6)
        return items + [_back(at, cell) for at, cell in enumerate(backs)]
    if not view.hand:
        return [*items, panel("no cards", room, label("No cards", local(room), MUTED, 16))]
    cards = sorted(view.hand, key=lambda card: _sorting(props, card))
    shown, pager = paged(_pages(cards, room), "hand", stage, room)
    if pager:
        room = room.cut_right(PAGER_W)[1]
    pairing = bool(stage.picks) and any(pick.startswith("card:") for pick in stage.offered)
    for card, cell in zip(shown, _cells(len(shown), room), strict=True):
        items.append(_card(props, card, cell, stage, pairing))
    return items + pager


def _tray(box: Box) -> Rect:
    return Rect(local(box), CREAM, radius=18)


def _back(at: int, cell: Box) -> Item:
    return Item(f"back:{at}", cell, BACK, origin=picks.DECK, shadow=True)


def _sorting(props: Props, card: Card) -> tuple[int, list[bool], Card]:
    """Cards with the same openings lie together, and each tab points at its sockets."""
    kind = props.deck.kind_of[card]
    left, right, top, bottom = props.rules.grid.sides[kind]
    return props.rules.grid.openings(kind), [not right, not left, not bottom, not top], card


def _pages(cards: list[Card], room: Box) -> list[list[Card]]:
    def capacity(w: float) -> int:
        return int(w / SLOT_W / NUMBERS_FROM) * int(room.h / SLOT_H / NUMBERS_FROM)

    if len(cards) <= capacity(room.w):
        return [cards]
    return [list(page) for page in chunks(cards, capacity(room.w - PAGER_W))]


def _cells(count: int, room: Box) -> list[Box]:
    def scale_with(rows: int) -> float:
        return min(room.w / ceil(count / rows) / SLOT_W, room.h / rows / SLOT_H, LARGEST)

    rows = max(range(1, 5), key=scale_with)
    scale, per_row = scale_with(rows), ceil(count / rows)
    cells = []
    for line, row in enumerate(room.rows(rows)):
        top = row.centre[1] - (CARD_H + TAB_DEPTH * 0.9) * scale / 2
        for slot in row.spread(min(per_row, count - line * per_row), SLOT_W * scale, 12):
            cells.append(Box(slot.x + 2 * scale, top, CARD_W * scale, CARD_H * scale))
    return cells


def _card(props: Props, card: Card, cell: Box, stage: Stage, pairing: bool) -> Item:
    pick = picks.card_pick(card)
    picked, offered = pick in stage.picks, pick in stage.offered
    idle = pairing and not (picked or offered)
    return props.card(
        card,
        cell.moved(0, -10) if picked else cell,
        on_card=True,
        pick=pick,
        # The preview of the combo takes the tip's place.
        tip=None
        if stage.picks and (picked or offered)
        else props.card_tips[props.deck.kind_of[card]],
        draggable=True,
        shadow=not idle,
        glow="move" if pairing else "pick",
        opacity=0.4 if idle else 1,
        origin=picks.DECK,
    )
