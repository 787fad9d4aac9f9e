"""Each seat's panel: who it is, what it holds, and its pieces before they are placed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.colour import ink_on
from tabletop.core.geometry import Box
from tabletop.core.ids import Kind, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import MIN_TARGET, MIN_TEXT, Item, Player, Tip
from tabletop.core.wording import say
from tabletop.games.real_one.art import cards as card_art
from tabletop.games.real_one.art.style import GOLD, INK, PAPER, SOFT_INK, Style, team_title
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, OPPONENT, TEAMS, Race
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN
from tabletop.games.real_one.table.picks import card_pick, piece_pick
from tabletop.games.real_one.table.tips import card_notes
from tabletop.table.tablekit.card_frame import flavoured
from tabletop.table.tablekit.plates import plate

HEADER = 56
PAD = 10
SMALL_W, SMALL_H = 80, 108
CAPTION_H = 38
TRAY_PIECE = 72
NO_CARDS = "Land on a B block\nto draw a bonus card."


class Panels:
    def __init__(
        self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder, cache: Cache
    ) -> None:
        self.style = Style.of(art)
        self.rules, self.players, self.art, self.cache = rules, players, art, cache
        self.cards = rules.cards

    def items(self, state: Race, seat: Seat, box: Box) -> Iterator[Item]:
        body = Box(box.x, box.y + HEADER, box.w, box.h - HEADER).inset(PAD, 8)
        shelf, rest = body.cut_top(SMALL_H, 6)
        waiting = list(self._waiting_cards(state, seat, rest))
        if not waiting:
            shelf = Box.around(body.centre, body.w, SMALL_H)
        yield self._panel(state, seat, box)
        if state.step == "setup":
            yield from self._tray(state, seat, body)
        yield from self._bonus_cards(state, seat, shelf)
        yield from waiting

    def shown_card(self, state: Race, stage: Box, area: Box) -> Iterator[Item]:
        if (shown := self.cards.shown(state)) is None:
            return
        seat, kind = shown[0], self.cards.kind_of[shown[1]]
        card = self.cards.kinds[kind]
        scale = MIN_TEXT / card_art.smallest_type(card_art.meaning(self.rules.vocabulary, card))
        box = Box.around(stage.centre, CARD_W * scale, CARD_H * scale).moved(0, CAPTION_H / 2)
        box = box.kept_inside(stage if box.h <= stage.h else area)
        caption = Box(box.x, box.y - CAPTION_H - 6, box.w, CAPTION_H).kept_inside(area)
        words = say("{name} drew", name=self.players[seat].name)
        yield Item("shown:by", caption, self.style.sign(seat, words, caption.w, caption.h))
        deck = f"deck:{card.deck}"
        goes_to = card_pick(seat, kind) if card.is_kept else deck
        yield Item("shown", box, self.front(kind), shadow=True, origin=deck, exit=goes_to)

    def front(self, kind: Kind) -> Picture:
        return self.cache(self._front, kind)

    def _front(self, kind: Kind) -> Picture:
        return card_art.front(self.rules.vocabulary, self.cards.kinds[kind], self.art)

    def _tip(self, state: Race, seat: Seat, kind: Kind) -> Tip:
        """A card's face speaks to its holder, so the title says who that is."""
        card, holder = self.cards.kinds[kind], self.players[seat]
        is_own = seat == self.rules.to_act(state) and not holder.bot
        title = say(
            "{card}" if is_own else "{card}, held by {name}", card=card.name, name=holder.name
        )
        return Tip(
            title,
            flavoured(card_notes(self.rules.vocabulary, card, is_own), card.entry.flavour),
            self.front(kind),
        )

    def _panel(self, state: Race, seat: Seat, box: Box) -> Item:
        player, rules = self.players[seat], self.rules
        is_acting = state.step != "over" and rules.to_act(state) == seat
        is_deciding = state.stack or state.is_handed_over
        flag = ("Decides" if is_deciding else "To play") if is_acting else ""
        flag = "Winner" if state.winner == seat else flag
        team = len(rules.teams.followers[seat])
        alive = team - sum(not rules.teams.is_leader[it] for it in rules.teams.lost(state, seat))
        if state.step == "setup":
            is_placing = rules.teams.unplaced(state, seat)
            hint = "" if is_placing else say("Ready to {@swim}!")
        else:
            hint = "" if self.cards.held(state, seat) else NO_CARDS
        role = f"{player.bot.title()} bot" if player.bot else team_title(seat)
        style, whole, w = self.style, box.local, box.w
        band = style.teams[seat] if flag else style.lanes[seat]
        ink = ink_on(band) if flag else INK
        name = Box(56, 5, w - (146 if flag else 66), 26)
        pill, shoal = Box(w - 84, 7, 74, 22), Box(w - 110, 29, 100, 26)
        swimmer, tag = style.team_icon("follower", seat), style.square("tag-b")
        return plate(
            f"panel:{TEAMS[seat]}",
            box,
            Rect(whole, PAPER, radius=14),
            Rect(Box(0, 0, w, HEADER), band, radius=14),
            Rect(Box(0, HEADER / 2, w, HEADER / 2), band),
            Rect(whole.inset(1.5), None, GOLD, 3, 13) if flag else None,
            style.team_sprite("emblem", seat, Box(9, 8, 41, 41)),
            Text(player.name, name, 19, ink, "title", "left", min_size=MIN_TEXT),
            Text(role, Box(56, 30, w - 170, 20), MIN_TEXT, ink, "bold", "left"),
            Rect(pill, GOLD, radius=11) if flag else None,
            Text(flag, pill, MIN_TEXT, INK, "bold"),
            Rect(shoal.inset(-2, 2), style.lanes[seat], radius=11),
            *(
                swimmer.placed(spot.scaled(1.1), opacity=1 if n < alive else 0.22)
                for n, spot in enumerate(shoal.spread(team, 25, 0))
            ),
            tag.placed(Box(w / 2 - 22, 84, 44, 44), opacity=0.5) if hint == NO_CARDS else None,
            Text(hint, Box(PAD, 130, w - 2 * PAD, 42), 15, SOFT_INK),
            shadow=True,
        )

    def _tray(self, state: Race, seat: Seat, body: Box) -> Iterator[Item]:
        teams, (upper, lower) = self.rules.teams, body.rows(2)
        above = -(-len(teams.pieces[seat]) // 2)
        size = min(TRAY_PIECE, (body.w + 8) / above - 8)
        spots = [
            *upper.spread(above, size, 8),
            *lower.spread(len(teams.pieces[seat]) - above, size, 8),
        ]
        spots.insert(0, spots.pop(above // 2))  # the leader goes in the middle
        for piece, spot in zip(teams.pieces[seat], spots, strict=True):
            if piece in teams.unplaced(state, seat):
                key, leader = piece_pick(teams, piece), teams.is_leader[piece]
                tip = Tip(
                    say("{@Leader}") if leader else say("{@Follower}"),
                    say("It starts in its {@team}’s {@peace zone}."),
                )
                picture = self.cache(self.style.piece_picture, seat, leader, size)
                yield Item(key, spot.fit(1, 1), picture, key, tip, draggable=True, shadow=True)

    def _bonus_cards(self, state: Race, seat: Seat, shelf: Box) -> Iterator[Item]:
        kind_of, held = self.cards.kind_of, self.cards.held(state, seat)
        counts = Counter(kind_of[card] for card in held)
        ready = {
            kind_of[card] for card in held if self.rules.card_moves.is_ready(state.fresh, card)
        }
        for kind, box in zip(sorted(counts), shelf.spread(len(counts), SMALL_W, 6), strict=True):
            key, is_played = card_pick(seat, kind), self.cards.kinds[kind].moment == PLAY
            yield Item(
                key,
                box,
                self.cache(self._small, kind, counts[kind], kind in ready or not is_played),
                key,
                self._tip(state, seat, kind),
                draggable=not state.stack,
                shadow=True,
                exit=f"deck:{BONUS}",
            )

    def small(self, kind: Kind) -> Picture:
        return self.cache(self._small, kind, 1, True)

    def _small(self, kind: Kind, count: int, is_ready: bool) -> Picture:
        card = self.cards.kinds[kind]
        note = card_art.note(self.rules.vocabulary, card) if is_ready else card_art.NOT_YET
        window = card_art.small_window(SMALL_W, SMALL_H, note)
        picture = card_art.illustration(self.rules.vocabulary, card, self.art, window)
        return card_art.small(card, picture, SMALL_W, SMALL_H, count, note)

    def _waiting_cards(self, state: Race, seat: Seat, row: Box) -> Iterator[Item]:
        acting = self.cards.lying(state, self.cards.acting_place) if seat == state.seat else ()
        counts = Counter(
            self.cards.kind_of[card] for card in (*acting, *self.cards.waiting(state, seat))
        )
        width = max((row.w + 4) / max(len(counts), 1) - 4, 2 * MIN_TARGET)
        is_offered = state.step == "offer" and seat == OPPONENT[state.seat]
        for kind, box in zip(sorted(counts), row.spread(len(counts), width, 4), strict=True):
            card, key = self.cards.kinds[kind], card_pick(seat, kind)
            template = "{card} ×{count}" if counts[kind] > 1 else "{card}"
            if counts.total() == 1 and card.moment:
                is_now = acting or (card.moment == RIVAL_TURN and is_offered)
                template = "{card}: this turn" if is_now else "{card}: next turn"
            words = say(template, card=card.name, count=counts[kind])
            picture = self.cache(self._ribbon, kind, words, box.w, box.h)
            tip = self._tip(state, seat, kind)
            yield Item(key, box, picture, key, tip, exit=f"deck:{DISADVANTAGE}")

    def _ribbon(self, kind: Kind, words: str, w: float, h: float) -> Picture:
        return card_art.ribbon(self.rules.vocabulary, self.cards.kinds[kind], self.art, words, w, h)
