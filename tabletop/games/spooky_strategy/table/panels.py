"""Each seat's panel: its name, its stats, its powers, and its monster as far as it is built."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core.colour import Colour, faded, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture, Rect, Shape, disc
from tabletop.core.table import Item, Tip
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.cards import power_badge
from tabletop.games.spooky_strategy.art.monster import HEIGHT, WIDTH
from tabletop.games.spooky_strategy.art.style import (
    CREAM,
    DANGER,
    GOLD,
    GREEN,
    STAT_LABELS,
    STAT_MEANINGS,
    signed,
    stat_word,
)
from tabletop.games.spooky_strategy.pawns import PAWNS
from tabletop.games.spooky_strategy.rules.state import DEF, Change, Monster, SpookyState
from tabletop.games.spooky_strategy.rules.words import lingers
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.picks import SHOWN, pawn_key
from tabletop.language.hosting.lasting import Lasting
from tabletop.table.tablekit.plates import plate
from tabletop.table.tablekit.seat_panel import name_ribbon, panel_ground

_ROOM_FOR_A_LABEL = 76
_BADGE = 22


class _Places(NamedTuple):
    name: Box
    monster: Box
    stats: list[Box]
    slots: list[Box]


class _Status(NamedTuple):
    """All that a panel shows."""

    monster: Monster
    active: bool
    wanted: int
    counts_wounds: bool
    changes: tuple[Change, ...]
    lasting: tuple[Lasting, ...]
    skips: int
    extra_rolls: int


def _places(box: Box, parts: int) -> _Places:
    inner, half = box.inset(7, 5), max(3, (parts + 1) // 2)
    if box.h < 140:
        figure, rest = inner.cut_left(min(inner.h * 0.82, inner.w * 0.33), 4)
        name, stats, slots = rest.rows(3)
        return _Places(name, figure, stats.columns(3), slots.columns(max(parts, 5), 1))
    name, rest = inner.cut_top(36, 2)
    if box.h < 260:
        figure, rest = rest.cut_left(min(rest.h * 0.86, inner.w * 0.5), 4)
        if rest.h < 150:
            stats, slots = rest.cut_top(34, 2)
            return _Places(name, figure, stats.columns(3), slots.grid(half, 2, 2))
        slots, stats = rest.cut_bottom(76, 4)
        return _Places(name, figure, stats.rows(3), slots.grid(half, 2, 2))
    slots, rest = rest.cut_bottom(42, 2)
    stats, figure = rest.cut_bottom(28, 2)
    return _Places(name, figure, stats.columns(3), slots.columns(parts, 2))


class Panels:
    def __init__(self, context: Context) -> None:
        self.style = context.style
        self._context, self._deck = context, context.rules.deck
        self._blank = mix(self.style.panel, self.style.muted, 0.24)

    def items(self, public: SpookyState, boxes: tuple[Box, ...]) -> list[Item]:
        context = self._context
        items: list[Item] = []
        layers: list[Item] = []  # above every panel, since a stolen part glides across them
        for seat, box in zip(context.rules.order.seats, boxes, strict=True):
            status = _Status(
                context.rules.monster(public, seat),
                seat == public.seat,
                context.wanted(public, seat),
                bool(public.sheets),
                tuple([change for change in public.changes if change.seat == seat]),
                tuple([it for it in public.lasting if it.seat == seat]),
                public.skips.count(seat),
                public.numbers[context.rules.extra_rolls[seat]],
            )
            panel, parts = context.cache(self._build, seat, box, status)
            items += panel
            layers += parts
        return items + layers

    def _build(self, seat: Seat, box: Box, status: _Status) -> tuple[list[Item], list[Item]]:
        context, monster = self._context, status.monster
        places, tip = _places(box, len(context.parts)), self._seat_tip(seat, monster)
        figure, browse = places.monster.fit(WIDTH, HEIGHT), str(seat) if monster.cards else None
        held: dict[str, list[Card]] = {}
        for card in monster.parts:
            held.setdefault(self._deck.pile_of(card), []).append(card)
        ground = self._ground(seat, box, places.name, figure, status.active)
        blanks = context.monsters.outline(held, self._blank)
        items = [
            Item(f"seat:{seat}", box, ground, tip=tip, browse=browse),
            Item(f"monster:{seat}", figure, blanks, tip=tip, browse=browse),
            *(self._stat(seat, status, stat, place) for stat, place in enumerate(places.stats)),
        ]
        for index, (part, place) in enumerate(zip(context.parts, places.slots, strict=False)):
            is_wanted = bool(status.wanted >> index & 1)
            items.append(self._slot(seat, index, held.get(part, []), place, is_wanted))
        origin = SHOWN if context.in_spotlight(seat) else pawn_key(seat)
        worn = [held[part][0] for part in context.monsters.back_to_front if part in held]
        layers = [
            Item(f"part:{card}", figure, layer, tip=tip, origin=origin, browse=browse)
            for card in worn
            for layer in [context.monsters.layer(context.body(card))]
        ]
        return items, [*layers, *self._badges(seat, status, places.monster)]

    def _ground(self, seat: Seat, box: Box, name: Box, figure: Box, active: bool) -> Picture:
        look, player = self._context.styles[seat], self._context.players[seat]
        name, figure = name.moved(-box.x, -box.y), figure.moved(-box.x, -box.y)
        ribbon = Box.around(name.centre, name.w, min(name.h - 3, 30))
        return Picture.of(
            box.w,
            box.h,
            panel_ground(box.local, look, self.style.palette, active),
            disc(figure.centre, figure.w * 0.5, faded(look.colour, 0.1)),
            *name_ribbon(ribbon, look, player, self.style.palette, active),
        )

    def _seat_tip(self, seat: Seat, monster: Monster) -> Tip:
        context, deck = self._context, self._deck
        lacking, level = deck.names_of(~deck.mask[monster.parts]), context.players[seat].bot
        who = "The {pawn} {@pawn}, a bot ({level})." if level else "The {pawn} {@pawn}."
        lines = [
            say(who, pawn=term(PAWNS[seat][0].lower()), level=level),
            say("Still needs: {parts}.", parts=lacking) if lacking else say("A whole {@monster}!"),
        ]
        if monster.cards:
            template = "Holds {n:no stat card|# stat card|# stat cards}. Click to see every card."
            lines.append(say(template, n=len(monster.boosts)))
        portrait = context.monster(monster.parts, self._blank) if monster.parts else None
        return Tip(context.names[seat], "\n".join(lines), portrait)

    def _slot(self, seat: Seat, part: int, cards: list[Card], place: Box, wanted: bool) -> Item:
        style = self.style
        context, name = self._context, self._context.parts[part]
        side = min(place.w, place.h, 40)
        whole, ink = Box(0, 0, side, side), style.night if cards else style.faint
        fill = GOLD if wanted else CREAM if cards else style.sunk
        shapes: list[Shape] = [
            Rect(whole.inset(1), fill, radius=side * 0.25),
            context.monsters.icon(name, whole.inset(side * 0.17), ink),
        ]
        if wanted:
            shapes.append(style.icon("star", Box(side * 0.52, 0, side * 0.48, side * 0.48)))
        advice = say("Find one in {place}, or win it in a fight.", place=context.section(part).name)
        tip = Tip(say("No {part} yet", part=name), advice)
        if cards:
            tip, spares = context.card_tip(cards[0]), [context.body(it).name for it in cards[1:]]
            lines = [say("Spare {part}: {card}.", part=name, card=spare) for spare in spares]
            star = ["Starred: you lack this part. Kill its holder to take it."] * wanted
            tip = Tip(tip.title, "\n".join([tip.text, *lines, *star]), tip.picture)
        box = Box.around(place.centre, side, side)
        return plate(f"slot:{seat}:{name}", box, *shapes, tip=tip)

    def _stat(self, seat: Seat, status: _Status, stat: int, place: Box) -> Item:
        label, value = STAT_LABELS[stat], status.monster.stats[stat]
        title = say("{value} {stat}", value=value, stat=stat_word(label, value))
        words = title if place.w >= _ROOM_FOR_A_LABEL else say("{value}", value=value)
        size = 17 if place.w >= 25 + 11.5 * len(words) else 14.5
        whole = Box(2, 0, place.w + 4, place.h)
        sign = self.style.stat_sign(label, words, whole, size, self.style.stat_inks[label])
        meaning = say("{stat!c} is {meaning}.", stat=term(label), meaning=say(STAT_MEANINGS[label]))
        tip = Tip(title, "\n".join([meaning, *self._sources(status, stat)]))
        return plate(f"{label.lower()}:{seat}", place, *sign, tip=tip)

    def _sources(self, status: _Status, stat: int) -> Iterator[str]:
        monster, rules = status.monster, self._context.rules
        sources = {
            say("{@Body parts}"): self._deck.totals(monster.parts)[stat],
            "Stat cards": self._deck.totals(monster.boosts)[stat],
            "Wearing off": sum(it.amount for it in status.changes if it.stat == stat),
            "Lost": -monster.wounds if stat == DEF else 0,
        }
        # A victim may have come back without its starting stats. Its ATK tells.
        has_base = not monster.deaths or monster.atk != self._deck.totals(monster.cards).atk
        sources = {"At the start": rules.base[stat] if has_base else 0, **sources}
        rest = monster.stats[stat] - sum(sources.values())
        sources["Effects" if status.counts_wounds else "Lost"] = rest
        return (f"{name}: {signed(amount)}" for name, amount in sources.items() if amount)

    def _badges(self, seat: Seat, status: _Status, room: Box) -> Iterator[Item]:
        """Down the left of the monster, and then down its right."""
        badges = list(self._marks(status))
        rows = max(1, int(room.h // _BADGE))
        if len(badges) > 2 * rows:
            rest = [tip.title for _, _, tip in badges[2 * rows - 1 :]]
            badges[2 * rows - 1 :] = [("effects/spark", GOLD, Tip("More", "\n".join(rest)))]
        for index, (sign, colour, tip) in enumerate(badges):
            x = room.x - 2 if index < rows else room.right - _BADGE + 2
            box = Box(x, room.bottom - (index % rows + 1) * _BADGE, _BADGE, _BADGE)
            picture = Picture.of(
                100, 100, *power_badge(self.style, sign, Box(0, 0, 100, 100), colour)
            )
            yield Item(f"badge:{seat}:{index}", box, picture, tip=tip)

    def _marks(self, status: _Status) -> Iterator[tuple[str, Colour, Tip]]:
        context, deck = self._context, self._deck
        if status.skips:
            title = say("Misses {n:the next turn|the next # turns}", n=status.skips)
            yield "effects/skip_turn", DANGER, Tip(title)
        if status.extra_rolls:
            title = say("Has {n:an extra roll|# extra rolls}", n=status.extra_rolls)
            yield "effects/roll_again", GREEN, Tip(title)
        for it in status.changes:
            template = "{amount:+} {stat} for {turns:this fight|# more turn|# more turns}"
            title = say(
                template,
                amount=it.amount,
                stat=stat_word(STAT_LABELS[it.stat], it.amount),
                turns=it.turns or 0,
            )
            sign, colour = ("add", GREEN) if it.amount > 0 else ("subtract", DANGER)
            yield f"effects/{sign}", colour, Tip(title)
        for acting in status.lasting:
            tip = context.kind_tip(deck.kind_of[acting.card])
            left = context.rules.lasting.turns_left(acting)
            title = say("{card}: {n:# more turn|# more turns}", card=tip.title, n=left)
            yield "effects/spark", DANGER, Tip(title, tip.text, tip.picture)
        for kind, count in Counter(deck.kind_of[card] for card in status.monster.cards).items():
            entry, holder = deck.entries[kind], deck.list_of[kind]
            powers = (it for it in entry.powers if not lingers(it, holder))
            triggers = {context.rules.vocabulary.completed(it, holder).trigger for it in powers}
            if triggers - {"take"}:
                tip = context.kind_tip(kind)
                title = f"{count} × {tip.title}" if count > 1 else tip.title
                yield context.cards.power_icons(entry)[0], GOLD, Tip(title, tip.text, tip.picture)
