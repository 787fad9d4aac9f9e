"""Each seat's panel: its name, its stats, and its monster as far as it is built."""

from functools import lru_cache
from typing import NamedTuple

from tabletop.core.colour import faded, ink_on, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import Item, Tip
from tabletop.core.wording import counted, listed
from tabletop.games.spooky_strategy import PAWNS
from tabletop.games.spooky_strategy.art import monster as monsters
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.theme import CREAM, GOLD, MIST, NIGHT, PANEL, RAISED
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import Monster, State
from tabletop.games.spooky_strategy.table.cast import SHOWN, Cast, pawn_key, stat_key

BLANK = mix(PANEL, MIST, 0.24)


ROOM_FOR_A_LABEL = 76


class Places(NamedTuple):
    name: Box
    monster: Box
    stats: list[Box]
    slots: list[Box]


def _places(box: Box) -> Places:
    inner = box.inset(7, 5)
    if box.h < 140:
        figure, rest = inner.cut_left(min(inner.h * 0.82, inner.w * 0.33), 4)
        name, stats, slots = rest.rows(3)
        return Places(name, figure, stats.columns(3), slots.columns(6, 1))
    name, rest = inner.cut_top(36, 2)
    if box.h < 260:
        figure, rest = rest.cut_left(min(rest.h * 0.86, inner.w * 0.5), 4)
        if rest.h < 150:
            stats, slots = rest.cut_top(34, 2)
            return Places(name, figure, stats.columns(3), slots.grid(3, 2, 2))
        slots, stats = rest.cut_bottom(76, 4)
        return Places(name, figure, stats.rows(3), slots.grid(3, 2, 2))
    slots, rest = rest.cut_bottom(42, 2)
    stats, figure = rest.cut_bottom(28, 2)
    return Places(name, figure, stats.columns(3), slots.columns(6, 2))


class Panels:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._panel = lru_cache(maxsize=128)(self._build)

    def items(self, state: State, boxes: tuple[Box, ...]) -> list[Item]:
        items: list[Item] = []
        layers: list[Item] = []  # above every panel, since a stolen part glides across them
        for seat, box in enumerate(boxes):
            wanted = self._cast.wanted(state, seat)
            panel, parts = self._panel(seat, box, state.monsters[seat], seat == state.seat, wanted)
            items += panel
            layers += parts
        return items + layers

    def _build(
        self, seat: Seat, box: Box, monster: Monster, active: bool, wanted: int
    ) -> tuple[list[Item], list[Item]]:
        cast, places = self._cast, _places(box)
        figure = places.monster.fit(monsters.WIDTH, monsters.HEIGHT)
        held = [[card for card in monster.parts if cast.body(card).part == part] for part in PARTS]
        tip = self._seat_tip(seat, monster)
        ground = self._ground(seat, box, places.name, figure, active)
        blanks = monsters.outline(frozenset(cast.body(card).part for card in monster.parts), BLANK)
        items = [
            Item(f"seat:{seat}", box, ground, tip=tip),
            Item(f"monster:{seat}", figure, blanks, tip=tip),
        ]
        values = (monster.atk, monster.defence, monster.sp)
        for stat, value, place in zip(theme.STAT_COLOURS, values, places.stats, strict=True):
            items.append(_stat(seat, stat, value, place))
        for part, place in enumerate(places.slots):
            items.append(self._slot(seat, part, held[part], place, bool(wanted >> part & 1)))
        origin = SHOWN if cast.in_spotlight(seat) else pawn_key(seat)
        worn = [cards[0] for part in monsters.PLACES if (cards := held[PARTS.index(part)])]
        layers = [
            Item(f"part:{card}", figure, layer, tip=tip, origin=origin)
            for card in worn
            for layer in [monsters.part_layer(cast.body(card), cast.art)]
        ]
        return items, layers

    def _ground(self, seat: Seat, box: Box, name: Box, figure: Box, active: bool) -> Picture:
        colour, player = theme.seat_colour(seat), self._cast.players[seat]
        name, figure = name.moved(-box.x, -box.y), figure.moved(-box.x, -box.y)
        fill = mix(PANEL, colour, 0.13) if active else PANEL
        edge = colour if active else mix(PANEL, colour, 0.3)
        ribbon = Box.around(name.centre, name.w, min(name.h - 3, 30))
        emblem, words = ribbon.cut_left(ribbon.h + 2, 3)
        kind, words = words.inset(2, 0).cut_right(0 if player.bot is None else 28)
        ink = ink_on(colour) if active else CREAM
        return Picture.of(
            box.w,
            box.h,
            Rect(Box(0, 0, box.w, box.h).inset(1.5), fill, edge, 3 if active else 1.5, 13),
            disc(figure.centre, figure.w * 0.5, faded(colour, 0.1)),
            Rect(ribbon, colour if active else NIGHT, radius=ribbon.h / 2),
            theme.pawn(seat, emblem.scaled(1.16)),
            Text(player.name, words, 17, ink, "title", "left", min_size=14),
            Text("bot", kind, 14, ink if active else MIST, "text", "left") if player.bot else None,
        )

    def _seat_tip(self, seat: Seat, monster: Monster) -> Tip:
        cast, deck = self._cast, self._cast.rules.deck
        held, level = deck.mask(monster.parts), cast.players[seat].bot
        lacking = [part for index, part in enumerate(PARTS) if not held >> index & 1]
        lines = [
            f"The {PAWNS[seat][0].lower()} pawn" + (f", a bot ({level})." if level else "."),
            f"Still needs: {listed(lacking)}." if lacking else "A whole monster!",
        ]
        if monster.boosts:
            totals = dict(zip(theme.STAT_COLOURS, deck.totals(monster.boosts), strict=True))
            lines.append(
                f"{counted(len(monster.boosts), 'stat card')}: {theme.stat_words(totals)}."
            )
        portrait = cast.monster(monster.parts, BLANK) if monster.parts else None
        return Tip(cast.names[seat], "\n".join(lines), portrait)

    def _slot(self, seat: Seat, part: int, cards: list[Card], place: Box, wanted: bool) -> Item:
        cast, name = self._cast, PARTS[part]
        side = min(place.w, place.h, 40)
        whole = Box(0, 0, side, side)
        fill = GOLD if wanted else CREAM if cards else NIGHT
        shapes: list[Shape] = [
            Rect(whole.inset(1), fill, radius=side * 0.25),
            theme.icon(name, whole.inset(side * 0.17), NIGHT if cards else lighter(RAISED, 0.12)),
        ]
        if wanted:
            shapes.append(theme.icon("star", Box(side * 0.52, 0, side * 0.48, side * 0.48)))
        tip = Tip(
            f"No {name} yet", f"Find one in {cast.themes.of(part).name}, or win it in a fight."
        )
        if cards:
            tip = cast.card_tip(cast.rules.deck.kind[cards[0]])
            spares = [f"Spare {name}: {cast.body(card).name}." for card in cards[1:]]
            star = ["Starred: you lack this part. Kill its holder to take it."] * wanted
            tip = Tip(tip.title, "\n".join([tip.text, *spares, *star]), tip.picture)
        box = Box.around(place.centre, side, side)
        return Item(f"slot:{seat}:{name}", box, Picture(side, side, tuple(shapes)), tip=tip)


def _stat(seat: Seat, stat: str, value: int, place: Box) -> Item:
    words = f"{value} {stat}" if place.w >= ROOM_FOR_A_LABEL else str(value)
    size = 17 if place.w >= 25 + 11.5 * len(words) else 14.5
    whole = Box(2, 0, place.w + 4, place.h)
    sign = theme.stat_sign(stat, words, whole, size, theme.STAT_COLOURS[stat])
    tip = Tip(f"{value} {stat}", f"{stat} is {theme.STAT_MEANINGS[stat]}.")
    return Item(stat_key(seat, stat), place, Picture(place.w, place.h, tuple(sign)), tip=tip)
