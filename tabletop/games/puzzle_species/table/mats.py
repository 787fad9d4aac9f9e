"""Each seat's mat: who it is, its pile and its combos. A click opens it large."""

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.core.shapes import Path, Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Stage, Tip
from tabletop.core.wording import counted
from tabletop.games.puzzle_species.art.scenery import meadow
from tabletop.games.puzzle_species.art.style import PLUM, sprite
from tabletop.games.puzzle_species.state import Pile, Public
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.combos import Combos
from tabletop.games.puzzle_species.table.packing import GAP, Zones
from tabletop.games.puzzle_species.table.piles import pile_items
from tabletop.games.puzzle_species.table.props import Props, button, local, panel, seat_style

OPENED = "seat"  # the peek that names the seat shown large
HEADER_H = 42
WIDE_FROM = 600


class Mats:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._combos = Combos(props)
        self._piles: Memo[tuple[Seat, Pile, Box], list[Item]] = Memo(
            lambda key: pile_items(props, *key), 100
        )

    def items(self, view: View[Public], stage: Stage, zones: Zones, near: Seat) -> list[Item]:
        count = len(view.hand_sizes)
        rivals = [(near + step) % count for step in range(1, count)]
        if opened := stage.peeks.get(OPENED):
            return self._opened(view, stage, zones.mats, int(opened), near)
        items = self._mat(view, stage, near, zones.own, own=True)
        for seat, box in zip(rivals, zones.rivals.columns(len(rivals), GAP), strict=True):
            items += self._mat(view, stage, seat, box, own=False)
        return items

    def _opened(
        self, view: View[Public], stage: Stage, box: Box, opened: Seat, near: Seat
    ) -> list[Item]:
        tabs, box = box.cut_top(HEADER_H, 6)
        close, tabs = tabs.cut_right(170, GAP)
        others = [seat for seat in range(len(view.hand_sizes)) if seat != opened]
        return [
            *self._mat(view, stage, opened, box, opened == near, large=True),
            *(
                self._header(view, seat, tab, large=False)
                for seat, tab in zip(others, tabs.columns(4, GAP), strict=False)
            ),
            button("close", close, "Whole table", (OPENED, "")),
        ]

    def _mat(
        self, view: View[Public], stage: Stage, seat: Seat, box: Box, own: bool, large: bool = False
    ) -> list[Item]:
        public, colour = view.public, seat_style(seat).colour
        acting = seat == public.seat and not public.ending
        ground, inner = meadow(box.w, box.h, colour, acting), box.inset(7)
        if box.w >= WIDE_FROM:
            side, yard = inner.cut_left(380 if large else max(256, box.w * 0.26), GAP)
            header, pile = side.cut_top(HEADER_H, 4)
        else:
            header, yard = inner.cut_top(HEADER_H, 3)
            pile, yard = yard.cut_top(44 + max(box.h - 260, 0) / 6, 4)
        return [
            Item(f"mat:{seat}", box, ground, picks.MAT if own else None, glow="none"),
            self._header(view, seat, header, large),
            *self._piles[seat, public.piles[seat], pile],
            *self._combos.items(public, seat, yard, stage, own),
        ]

    def _header(self, view: View[Public], seat: Seat, box: Box, large: bool) -> Item:
        props, public, style = self._props, view.public, seat_style(seat)
        acting = seat == public.seat and not public.ending
        ink, face = WHITE if acting else PLUM, local(box)
        emblem, rest = face.inset(6, 2).cut_left(36, 5)
        lens, rest = rest.cut_right(20, 3)
        points, words = rest.cut_right(38, 2)
        name, status = words.cut_top(20)
        if acting:
            name = name.cut_left(13)[1]
        score = props.rules.scoring.score(public, seat)
        return panel(
            f"seat:{seat}",
            box,
            Rect(face, style.colour if acting else faded(WHITE, 0.9), radius=13),
            style.emblem.placed(emblem),
            Path(f"M{words.x + 1} 8l7 4.5l-7 4.5Z", WHITE, WHITE, 2) if acting else None,
            Text(props.name(seat), name, 17, ink, "title", "left", min_size=MIN_TEXT),
            Text(self._status(view, seat), status, MIN_TEXT, ink, "bold", "left"),
            *props.stat("cuteness", score, points),
            None if large else sprite("lens", lens),
            peek=(OPENED, "" if large else str(seat)),
            tip=self._tip(public, seat, large),
        )

    def _status(self, view: View[Public], seat: Seat) -> str:
        bot, order = self._props.players[seat].bot, view.public.orders[seat]
        cards = counted(view.hand_sizes[seat], "card")
        if order:
            return f"{cards} · play {order} or draw"
        return f"{cards} · {bot} bot" if bot else f"{cards} in hand"

    def _tip(self, public: Public, seat: Seat, large: bool) -> Tip:
        scoring = self._props.rules.scoring
        penalty, order = scoring.penalty(public, seat), public.orders[seat]
        lines = [
            f"If the game ended now: {scoring.pile_score(public.piles[seat])} from the pile"
            + (f", less {penalty} for unfinished combos." if penalty else "."),
            f"Ordered to play exactly {counted(order, 'card')}, or draw." if order else "",
            "Click to see the whole table." if large else "Click to see these cards large.",
        ]
        return Tip(self._props.name(seat), "\n".join(filter(None, lines)))
