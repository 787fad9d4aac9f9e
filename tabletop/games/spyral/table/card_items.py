"""The cards on the table: the hand, the deck, and the cards of the latest turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.core.art import ArtFolder
from tabletop.core.colour import faded
from tabletop.core.effects.sentences import notes_of
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.memo import Cache
from tabletop.core.shapes import Path, Rect, Sprite, Text, through
from tabletop.core.table import MIN_TEXT, Item, Player, Stage, Tip
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.cards import LEAST_WIDTH, CardArt, back
from tabletop.games.spyral.art.diagrams import Pose, ways_taken
from tabletop.games.spyral.art.style import TEAM_STYLES, Style
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, LEFT, Direction
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import PARTNER, RIVAL, TEAM_OF, Mission, Played, Team
from tabletop.games.spyral.table.layout import SECOND_HAND_H
from tabletop.games.spyral.table.picks import BOARD
from tabletop.table.tablekit.card_frame import flavoured
from tabletop.table.tablekit.hand import HandStyle, hand_items
from tabletop.table.tablekit.plates import plate

DISCARDS = "discards"

_PLAYED_CARD_W = 98
_CAPTION_H = 28
_CHIP_W = 104


class CardItems:
    def __init__(self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.style = Style.of(art)
        self._rules, self._deck, self._players = rules, rules.deck, players
        self.art = CardArt(rules.vocabulary, art)
        self._cache = Cache(512)

    def tip(self, card: Card, pose: Pose | None = None) -> Tip:
        entry = self._deck.entry_of[card]
        text = self._cache(self._explanation, card, pose.facing if pose else None)
        return Tip(title_of(entry.name), text, self.art.small_face(entry, pose))

    def _explanation(self, card: Card, facing: Direction | None) -> str:
        entry = self._deck.entry_of[card]
        effects, lines = self.art.effects(entry), [self.art.meaning(entry)]
        if notes := notes_of(self._rules.vocabulary, effects):
            lines += notes
        elif facing is not None and len(effects) == 1:
            way = ways_taken(effects, facing)[0]
            if way is not None and way <= LEFT and effects[0].to != "both":
                template = "For {@a spy} facing {facing}, that is {way} on the board."
                lines.append(
                    say(template, facing=DIRECTION_NAMES[facing], way=DIRECTION_NAMES[way])
                )
        if self._rules.values.free_trap and self._is_trap(card):
            lines.append(
                say("Your {@team}’s first {@trap} in a turn is free: you then play another card.")
            )
        total = len(self._deck.cards)
        lines.append(say("Copies: {count} in {total} cards.", count=entry.count, total=total))
        return flavoured("\n\n".join(lines), entry.flavour)

    def _is_trap(self, card: Card) -> bool:
        return self._rules.cards[self._deck.kind_of[card]].is_trap

    def _spy_of(self, card: Card, seat: Seat) -> Team:
        """The one that the card's picture shows."""
        targets = [it.to for it in self._rules.card_of[card].effects[:1]]
        return RIVAL[TEAM_OF[seat]] if targets == ["rival"] else TEAM_OF[seat]

    def _pose(self, public: Mission, card: Card, seat: Seat) -> Pose | None:
        team = self._spy_of(card, seat)
        return None if public.is_off_board(team) else Pose(team, public.facing(team))

    def _item(self, card: Card, key: str, slot: Box, pose: Pose | None, origin: str) -> Item:
        tip = self.tip(card, pose)
        return Item(key, slot, tip.picture, tip=tip, shadow=True, origin=origin, exit=DISCARDS)

    def hand(self, view: View[Mission], stage: Stage, box: Box, two_hands: bool) -> Iterator[Item]:
        seat = self._rules.to_act(view.public) if view.seat is None else view.seat
        caption = "Hand: {name} (secret)" if view.seat is None else "Hand: {name}"
        people = {player.identity for player in self._players if not player.bot}
        if view.seat is not None and people == {self._players[seat].identity}:
            caption = "Your hand"
        caption = say(caption, name=self._players[seat].name)
        style, line = self.style, Box(42, 5, box.w - 160, _CAPTION_H)
        emblem = style.emblems[seat].placed(Box(12, 8, 22, 22))
        title = Text(caption, line, 17, style.ink, "title", "left", min_size=MIN_TEXT)
        yield plate("hand", box, _tray(style, box), emblem, title)
        room = box.inset(8, 10).cut_top(_CAPTION_H - 2)[1]
        if two_hands:
            strip, room = room.cut_bottom(SECOND_HAND_H - 4, 6)
            yield from self._second_hand(view.public, PARTNER[seat], stage, strip)

        def item(card: Card, slot: Box) -> Item:
            return self._item(card, f"card:{card}", slot, self._pose(view.public, card, seat), DECK)

        look = HandStyle(back(style), LEAST_WIDTH)
        yield from hand_items(look, view, seat, room, item, self._rules.values.hand_size)

    def _second_hand(self, public: Mission, seat: Seat, stage: Stage, strip: Box) -> Iterator[Item]:
        """The team-mate's, for someone who holds both seats."""
        held, name = stage.also_held.get(seat), self._players[seat].name
        emblem, room = strip.cut_left(24, 5)
        tip = Tip(
            say("{name}’s hand", name=name), "It is seen only by someone who holds both seats."
        )
        yield Item("partner", emblem.fit(1, 1), self.style.emblems[seat], tip=tip)
        if held is None:
            note = say("{name}’s hand is secret.", name=name)
            line = Box(4, 0, room.w - 4, room.h)
            yield plate(
                "partner:note", room, Text(note, line, 15, self.style.muted, "text", "left")
            )
            return
        width = max(min(_CHIP_W, room.columns(len(held), 4)[0].w), 60) if held else 0
        in_order = sorted(held, key=self._deck.kind_of.__getitem__)
        for card, slot in zip(in_order, room.spread(len(held), width, 4), strict=True):
            entry, pose = self._deck.entry_of[card], self._pose(public, card, seat)
            chip = self._cache(self.art.chip, entry, pose, slot.w, slot.h)
            yield Item(f"partner:{card}", slot, chip, tip=self.tip(card, pose), origin=DECK)

    def piles(self, view: View[Mission], box: Box, takes_drop: bool) -> Iterator[Item]:
        public, left = view.public, len(view.public.places[self._rules.pile])
        row = Box.around(box.centre, box.w - 16, _PLAYED_CARD_W * CARD_H / CARD_W)
        deck, *slots = row.spread(3, _PLAYED_CARD_W, 14)
        traps = (each for each in public.played if self._is_trap(each.card))
        free = next(traps, None) if self._rules.values.free_trap else None
        slotted = [each for each in public.played if each is not free]
        heading = "Played"
        if public.played:
            heading = say("{team} played", team=TEAM_STYLES[TEAM_OF[public.played[0].seat]].name)
        captions = (say("{left} left", left=left), *(self._players[it.seat].name for it in slotted))
        yield _mat(self.style, box, (deck, *slots), heading, captions)
        template = "{left:# card|# cards} to draw. When it runs out, the discards are shuffled in."
        tip = Tip("The deck", say(template, left=left))
        yield Item(DECK, deck.scaled(0.9), back(self.style) if left else None, tip=tip, shadow=True)
        corner = Box(slots[1].right - 32, slots[1].y - _CAPTION_H + 2, 32, 24)
        template = "{count:None yet.|# card. Click to see it.|# cards. Click to look through them.}"
        tip = Tip("The discards", say(template, count=len(public.places[self._rules.discards])))
        button = Rect(corner.local, self.style.raised, radius=7)
        icon = Sprite("effects/discard", Box(6, 2, 20, 20), self.style.muted)
        yield plate(DISCARDS, corner, button, icon, tip=tip, browse=DISCARDS)
        if free:
            yield self._free_trap(free, corner._replace(x=slots[0].x))
        for index, (played, slot) in enumerate(zip(slotted, slots, strict=False)):
            card, team = played.card, self._spy_of(played.card, played.seat)
            # After a reshuffle a card that still shows here may be in the hand as well.
            again = card in view.hand or (index and card == slotted[0].card)
            key = f"played:{index}" if again else f"card:{card}"
            pose = Pose(team, played.facings[team])
            yield replace(self._item(card, key, slot, pose, f"seat:{played.seat}"), browse=DISCARDS)
        if takes_drop:
            yield Item("slot", slots[public.second_card], pick=BOARD)

    def _free_trap(self, played: Played, box: Box) -> Item:
        """It takes neither of the turn's two places."""
        entry, name = self._deck.entry_of[played.card], self._players[played.seat].name
        style, trap = self.style, self._rules.card_of[played.card].effects[0].trap
        sign = pieces.thing(style, "mine") if trap == "mine" else pieces.beam(style)
        ground = Rect(box.local.inset(1), style.field, self.art.colour(entry), 2, 7)
        text = say("{name} played this as the turn’s free {@trap}.", name=name)
        tip = Tip(title_of(entry.name), flavoured(text, entry.flavour), self.art.small_face(entry))
        return plate(
            "free-trap",
            box,
            ground,
            sign.placed(box.local.inset(3)),
            tip=tip,
            origin=f"seat:{played.seat}",
        )


def _tray(style: Style, box: Box) -> Rect:
    return Rect(box.local.inset(1), style.panel, style.raised, 1.5, 16)


def _mat(
    style: Style, box: Box, slots: Sequence[Box], heading: str, captions: Sequence[str]
) -> Item:
    deck, first, second = slots = [slot.moved(-box.x, -box.y) for slot in slots]
    top = deck.y - _CAPTION_H + 1
    divide = (deck.right + first.x) / 2 - 2
    played = Box(first.x, top, second.right - first.x, _CAPTION_H)
    lines = (Box(slot.x, slot.bottom + 2, slot.w, 22) for slot in slots)
    return plate(
        "piles",
        box,
        _tray(style, box),
        Path(through([(divide, 16), (divide, box.h - 16)]), None, faded(style.muted, 0.2), 1.5),
        Rect(deck.scaled(0.88), style.sunk, radius=8),
        *(Rect(slot.inset(1), style.sunk, radius=8) for slot in (first, second)),
        Text("First card", first.inset(14), 16, style.muted),
        Text("Second card", second.inset(14), 16, style.muted),
        Text("Deck", Box(deck.x, top, deck.w, _CAPTION_H), 16, style.ink, "title"),
        Text(heading, played, 16, style.ink, "title"),
        *(
            Text(caption, line, 15, style.muted, "bold", min_size=14)
            for caption, line in zip(captions, lines, strict=False)
        ),
    )
