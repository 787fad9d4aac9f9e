"""The cards on the table: the hand, the deck, and the two cards of the latest turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Path, Picture, Rect, Text, through
from tabletop.core.table import Item, Player, Tip
from tabletop.core.wording import counted
from tabletop.games.spyral import cards
from tabletop.games.spyral.grid import DIRECTION_NAMES, QUARTER_TURNS
from tabletop.games.spyral.picks import BOARD, pick_of
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import DECK, OFF_BOARD, Public, Team, team_of
from tabletop.games.spyral.style import CREAM, MIST, NIGHT, PANEL, RAISED, TEAM_STYLES, emblem

_PLAYED_CARD_W = 98
_CAPTION_H = 28
_GAP = 14  # between the cards of a hand, so that their glows stay apart


class CardItems:
    def __init__(self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules, self._players, self._art = rules, players, art

    def _item(
        self, card: Card, key: str, slot: Box, stance: cards.Stance | None, origin: str
    ) -> Item:
        kind = self._rules.kinds[self._rules.kind_of[card]]
        lines = [cards.meaning(kind)]
        if kind.is_trap:
            lines.append("A trap hurts either team, and is gone once it goes off.")
        elif stance:
            way = (stance[1] + QUARTER_TURNS[kind.direction]) % 4
            lines.append(
                f"For a spy facing {DIRECTION_NAMES[stance[1]]}, "
                f"that is {DIRECTION_NAMES[way]} on the board."
            )
        lines.append(f"Copies: {kind.count} in {len(self._rules.kind_of)} cards.")
        face = cards.small_face(kind, self._art, stance)
        tip = Tip(kind.name, "\n\n".join(lines), face)
        return Item(key, slot, face, tip=tip, shadow=True, origin=origin)

    def _spy_of(self, card: Card, seat: Seat) -> Team:
        return self._rules.kinds[self._rules.kind_of[card]].spy_of(team_of(seat))

    def hand(self, view: View[Public], box: Box) -> Iterator[Item]:
        seat = view.public.seat if view.seat is None else view.seat
        name = self._players[seat].name
        secret = "" if view.seat is not None else " (secret)"
        yield Item("hand", box, _tray(box.w, box.h, seat, f"Hand: {name}{secret}"))
        room = box.inset(10).cut_top(_CAPTION_H - 4)[1]
        held = self._rules.values.hand_size
        width = max(_PLAYED_CARD_W, min(room.h * CARD_W / CARD_H, (room.w + _GAP) / held - _GAP))
        row = Box.around(room.centre, room.w, width * CARD_H / CARD_W)
        slots = row.spread(view.hand_sizes[seat], width, _GAP)
        if view.seat is None:
            for index, slot in enumerate(slots):
                yield Item(f"back:{index}", slot, cards.BACK, shadow=True)
            return
        for card, slot in zip(view.hand, slots, strict=True):
            team = self._spy_of(card, seat)
            spy = view.public.spies[team]
            stance = None if spy.at == OFF_BOARD else (team, spy.facing)
            item = self._item(card, f"card:{card}", slot, stance, DECK)
            yield replace(item, pick=pick_of("card", card), draggable=True)

    def piles(self, view: View[Public], box: Box, takes_drop: bool) -> Iterator[Item]:
        public, left = view.public, view.pile_sizes[DECK]
        row = Box.around(box.centre, box.w - 16, _PLAYED_CARD_W * CARD_H / CARD_W)
        deck, *slots = row.spread(3, _PLAYED_CARD_W, 14)
        names = tuple(self._players[played.seat].name for played in public.played)
        heading = "Played"
        if public.played:
            heading = f"{TEAM_STYLES[team_of(public.played[0].seat)].title} played"
        local = tuple(slot.moved(-box.x, -box.y) for slot in (deck, *slots))
        yield Item("piles", box, _mat(box.w, box.h, local, heading, (f"{left} left", *names)))
        tip = Tip(
            "The deck",
            f"{counted(left, 'card')} to draw, and {len(public.discards)} discarded. "
            "When it runs out, the discards are shuffled in.",
        )
        yield Item(DECK, deck.scaled(0.9), cards.BACK if left else None, tip=tip, shadow=True)
        for index, (played, slot) in enumerate(zip(public.played, slots, strict=False)):
            card = played.card
            # After a reshuffle a card that still shows here may be in the hand as well.
            again = card in view.hand or (index and card == public.played[0].card)
            key = f"played:{index}" if again else f"card:{card}"
            team = self._spy_of(card, played.seat)
            yield self._item(card, key, slot, (team, played.facings[team]), f"seat:{played.seat}")
        if takes_drop:
            yield Item("slot", slots[public.second_card], pick=BOARD)


@lru_cache(maxsize=32)
def _tray(w: float, h: float, seat: Seat, caption: str) -> Picture:
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h).inset(1), PANEL, RAISED, 1.5, 16),
        emblem(seat).placed(Box(12, 8, 22, 22)),
        Text(caption, Box(42, 5, w - 54, _CAPTION_H), 17, CREAM, "title", "left"),
    )


@lru_cache(maxsize=64)
def _mat(
    w: float, h: float, slots: tuple[Box, ...], heading: str, captions: tuple[str, ...]
) -> Picture:
    deck, first, second = slots
    top = deck.y - _CAPTION_H + 1
    divide = (deck.right + first.x) / 2 - 2
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h).inset(1), PANEL, RAISED, 1.5, 16),
        Path(through([(divide, 16), (divide, h - 16)]), None, faded(MIST, 0.2), 1.5),
        Rect(deck.scaled(0.88), NIGHT, radius=8),
        *(Rect(slot.inset(1), NIGHT, radius=8) for slot in (first, second)),
        Text("First card", first.inset(14), 16, MIST),
        Text("Second card", second.inset(14), 16, MIST),
        Text("Deck", Box(deck.x, top, deck.w, _CAPTION_H), 16, CREAM, "title"),
        Text(heading, Box(first.x, top, second.right - first.x, _CAPTION_H), 16, CREAM, "title"),
        *(
            Text(caption, Box(slot.x, slot.bottom + 2, slot.w, 22), 15, MIST, "bold", min_size=14)
            for caption, slot in zip(captions, slots, strict=False)
        ),
    )
