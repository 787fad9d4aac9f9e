"""Each seat's panel: who it is, what it holds, and its pieces before they are placed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TARGET, MIN_TEXT, Item, Player, Tip
from tabletop.games.real_one import card_art, look
from tabletop.games.real_one.content import BonusCard
from tabletop.games.real_one.picks import card_pick, piece_pick
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    BONUS,
    DISADVANTAGE,
    FOLLOWERS,
    KILLED,
    PIECES,
    TEAMS,
    UNPLACED,
    Kind,
    State,
    is_leader,
)

HEADER = 56
PAD = 10
SMALL_W, SMALL_H = 80, 108
SHOWN_SCALE = MIN_TEXT / card_art.SMALLEST_TEXT
CAPTION_H = 38
TRAY_PIECE = 72
NO_CARDS = "Land on a B block\nto draw a bonus card."

NOTES = {"hop": "No attack", "overtake": "Can attack", "guard": "Any time"}
HOW_TO_PLAY = {
    "hop": "Drag it onto a piece, then pick its path one block at a time.",
    "overtake": "Drag it onto a piece, then pick its path one block at a time.",
    "guard": "Drag it onto one of your pieces, at any time in your turn.",
}
# The card's own face, shown beside these, says what it does.
FINE_PRINT = {
    "hop": "Each step is an ordinary one, onto an empty block. "
    "It cannot be used in the turn it is drawn.",
    "overtake": "A follower still attacks only diagonally. "
    "It cannot be used in the turn it is drawn.",
    "guard": "An enemy that attacks the piece shares its block, and neither is harmed.",
    "misinformation": "It acts by itself.\n"
    "The opponent makes one plain step, with no attack, with a follower that has not moved.",
    "freeze": "It acts by itself, as the opponent’s turn begins.\n"
    "A frozen follower cannot attack, and can still be killed.",
}


class Panels:
    def __init__(self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.rules = rules
        self.players = players
        self.art = art
        self._fronts: dict[Kind, Picture] = {}
        self._pictures: dict[Kind, Shape] = {}

    def items(self, state: State, seat: Seat, box: Box) -> Iterator[Item]:
        body = Box(box.x, box.y + HEADER, box.w, box.h - HEADER).inset(PAD, 8)
        shelf, rest = body.cut_top(SMALL_H, 6)
        waiting = list(self._waiting_cards(state, seat, rest))
        if not waiting:
            shelf = Box.around(body.centre, body.w, SMALL_H)
        yield self._panel(state, seat, box)
        if state.phase == "setup":
            yield from self._tray(state, seat, body)
        yield from self._bonus_cards(state, seat, shelf)
        yield from waiting

    def shown_card(self, state: State, stage: Box) -> Iterator[Item]:
        if state.shown is not None:
            kind = self.rules.decks.kind[state.shown]
            box = Box.around(stage.centre, CARD_W * SHOWN_SCALE, CARD_H * SHOWN_SCALE)
            box = box.moved(0, CAPTION_H / 2).kept_inside(stage)
            caption = Box(box.x, box.y - CAPTION_H - 6, box.w, CAPTION_H).kept_inside(stage)
            words = f"{self.players[state.turn].name} drew"
            yield Item("shown:by", caption, look.sign(state.turn, words, caption.w, caption.h))
            yield Item(
                "shown",
                box,
                self._front(kind),
                shadow=True,
                origin=f"deck:{self.rules.decks.deck[state.shown]}",
                exit=card_pick(state.turn, kind),
            )

    def _front(self, kind: Kind) -> Picture:
        if kind not in self._fronts:
            self._fronts[kind] = card_art.front(self.rules.decks.entries[kind], self.art)
        return self._fronts[kind]

    def _tip(self, state: State, seat: Seat, kind: Kind) -> Tip:
        """A card's face speaks to its holder, so the title says who that is."""
        entry, holder = self.rules.decks.entries[kind], self.players[seat]
        own = seat == self.rules.to_act(state) and not holder.bot
        how = [HOW_TO_PLAY[entry.effect]] if own and entry.effect in HOW_TO_PLAY else []
        title = entry.name if own else f"{entry.name}, held by {holder.name}"
        return Tip(title, "\n".join([*how, FINE_PRINT[entry.effect]]), self._front(kind))

    def _panel(self, state: State, seat: Seat, box: Box) -> Item:
        player = self.players[seat]
        acting = state.phase != "over" and self.rules.to_act(state) == seat
        deciding = "Decides" if state.phase in ("freeze", "mislead") else "To play"
        flag = "Winner" if state.winner == seat else deciding if acting else ""
        alive = sum(state.at[piece] != KILLED for piece in FOLLOWERS[seat])
        if state.phase == "setup":
            hint = "" if UNPLACED in (state.at[p] for p in PIECES[seat]) else "Ready to swim!"
        else:
            hint = "" if state.held[seat] else NO_CARDS
        role = f"{player.bot.title()} bot" if player.bot else f"Team {TEAMS[seat]}"
        picture = _panel_picture(seat, box.w, box.h, player.name, role, flag, alive, hint)
        return Item(f"panel:{TEAMS[seat]}", box, picture, shadow=True)

    def _tray(self, state: State, seat: Seat, body: Box) -> Iterator[Item]:
        upper, lower = body.rows(2)
        spots = [*upper.spread(3, TRAY_PIECE, 8), *lower.spread(2, TRAY_PIECE, 8)]
        spots[0], spots[1] = spots[1], spots[0]
        for piece, spot in zip(PIECES[seat], spots, strict=True):
            if state.at[piece] == UNPLACED:
                key, leader = piece_pick(piece), is_leader(piece)
                tip = Tip("Leader" if leader else "Follower", "It starts in its team’s peace zone.")
                picture = look.piece_picture(seat, leader, TRAY_PIECE)
                yield Item(key, spot.fit(1, 1), picture, key, tip, draggable=True, shadow=True)

    def _bonus_cards(self, state: State, seat: Seat, shelf: Box) -> Iterator[Item]:
        decks = self.rules.decks
        counts = Counter(decks.kind[card] for card in state.held[seat])
        usable = {decks.kind[card] for card in state.held[seat] if card not in state.fresh}
        for kind, box in zip(sorted(counts), shelf.spread(len(counts), SMALL_W, 6), strict=True):
            entry, key = decks.bonus[kind], card_pick(seat, kind)
            if kind not in self._pictures:
                window = card_art.small_window(SMALL_W, SMALL_H)
                self._pictures[kind] = card_art.illustration(entry, self.art, window)
            note = _note(entry, kind in usable)
            yield Item(
                key,
                box,
                card_art.small(entry, self._pictures[kind], SMALL_W, SMALL_H, counts[kind], note),
                key,
                self._tip(state, seat, kind),
                draggable=True,
                shadow=True,
                exit=f"deck:{BONUS}",
            )

    def _waiting_cards(self, state: State, seat: Seat, row: Box) -> Iterator[Item]:
        decks = self.rules.decks
        acting = (state.acting,) if seat == state.turn and state.acting is not None else ()
        counts = Counter(decks.kind[card] for card in (*acting, *state.pending[seat]))
        width = max((row.w + 4) / max(len(counts), 1) - 4, 2 * MIN_TARGET)
        for kind, box in zip(sorted(counts), row.spread(len(counts), width, 4), strict=True):
            entry, key = decks.entries[kind], card_pick(seat, kind)
            words = entry.name + (f" ×{counts[kind]}" if counts[kind] > 1 else "")
            if counts.total() == 1:
                now = acting or (entry.effect == "freeze" and state.phase == "freeze")
                words += ": this turn" if now else ": next turn"
            picture = card_art.ribbon(entry, words, box.w, box.h)
            yield Item(
                key, box, picture, key, self._tip(state, seat, kind), exit=f"deck:{DISADVANTAGE}"
            )


def _note(entry: BonusCard, usable: bool) -> str:
    return NOTES[entry.effect] if usable or entry.effect == "guard" else card_art.NOT_YET


@lru_cache(maxsize=128)
def _panel_picture(
    seat: Seat, w: float, h: float, name: str, role: str, flag: str, alive: int, hint: str
) -> Picture:
    whole = Box(0, 0, w, h)
    band = look.TEAM_INKS[seat] if flag else look.TEAM_TINTS[seat]
    ink = WHITE if flag else look.INK
    pill, shoal = Box(w - 84, 7, 74, 22), Box(w - 110, 29, 100, 26)
    followers = [
        look.team_icon("follower", seat).placed(spot.scaled(1.1), opacity=1 if n < alive else 0.22)
        for n, spot in enumerate(shoal.columns(len(FOLLOWERS[seat])))
    ]
    return Picture.of(
        w,
        h,
        Rect(whole, look.PAPER, radius=14),
        Rect(Box(0, 0, w, HEADER), band, radius=14),
        Rect(Box(0, HEADER / 2, w, HEADER / 2), band),
        Rect(whole.inset(1.5), None, look.GOLD, 3, 13) if flag else None,
        look.team_sprite("emblem", seat, Box(9, 8, 41, 41)),
        Text(
            name,
            Box(56, 5, w - (146 if flag else 66), 26),
            19,
            ink,
            "title",
            "left",
            min_size=MIN_TEXT,
        ),
        Text(role, Box(56, 30, w - 170, 20), MIN_TEXT, ink, "bold", "left"),
        Rect(pill, look.GOLD, radius=11) if flag else None,
        Text(flag, pill, MIN_TEXT, look.INK, "bold"),
        Rect(shoal.inset(-2, 2), look.TEAM_TINTS[seat], radius=11),
        *followers,
        look.icon("tag-b").placed(Box(w / 2 - 22, 84, 44, 44), opacity=0.5)
        if hint == NO_CARDS
        else None,
        Text(hint, Box(PAD, 130, w - 2 * PAD, 42), 15, look.SOFT_INK),
    )
