"""What every part of the table draws with: cards, tips and plates, each made once."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, ink_on
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.kit import CARD_W
from tabletop.core.memo import Cache, Memo
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Player, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.art.cards import close_up
from tabletop.games.puzzle_species.art.cluster import Cell, Cluster
from tabletop.games.puzzle_species.art.pieces import RIM, Pieces
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.briefs import Brief
from tabletop.games.puzzle_species.content import Creature, stat_word
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import Combo, Laid
from tabletop.games.puzzle_species.table.totals import Total
from tabletop.table.tablekit.card_frame import flavoured
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

_SCALE_STEPS = 50  # pieces are drawn for a few scales only, so that their pictures repeat
_MOST_NAMED = 4


class Drawing:
    def __init__(self, rules: PuzzleRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.style = Style.of(art)
        self.rules, self.deck, self.players = rules, rules.deck, players
        self.pieces = Pieces(rules.content, art)
        self.styles = [self.style.seat_style(seat) for seat in rules.order.seats]
        self.cache = Cache(1200)
        self.card_tips: Memo[Kind, Tip] = Memo(self._card_tip)
        self.briefs: Memo[Kind, list[Brief]] = Memo(
            lambda kind: self.pieces.text.briefs(self.deck.entries[kind])
        )
        self._pictures: Memo[tuple[Kind, int, bool], Picture] = Memo(self._piece)
        self._kind_named = {self.deck.entries[kind].name: kind for kind in self.deck.kinds}

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def names(self, cards: Sequence[Laid]) -> str:
        names = [self.deck.entry_of[laid.card].name for laid in cards]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [say("{n} more", n=len(names) - _MOST_NAMED + 1)]
        return say("{names}", names=names)

    def piece(self, creature: Creature, scale: float, in_hand: bool = False) -> Picture:
        step = max(int(scale * _SCALE_STEPS + 1e-6), 1)
        return self._pictures[self._kind_named[creature.name], step, in_hand]

    def card(
        self, card: Card, cell: Box, key: str = "", in_hand: bool = False, **details: Any
    ) -> Item:
        """A card whose tabs stick out of `cell`. It keeps its key wherever it goes."""
        scale = cell.w / CARD_W
        picture = self.piece(self.deck.entry_of[card], scale, in_hand)
        box = Box(cell.x - RIM * scale, cell.y - RIM * scale, picture.w * scale, picture.h * scale)
        return Item(key or pick_of("card", card), box, picture, **details)

    def cells(self, cards: Sequence[Laid]) -> list[Cell]:
        return [(self.deck.entry_of[laid.card], laid.x, laid.y) for laid in cards]

    def lying(self, cluster: Cluster, box: Box, most: float = 1.6) -> Group:
        """A cluster as a shape in a panel."""
        scale = cluster.scale_in(box, most)
        picture = cluster.picture(lambda creature: self.piece(creature, scale))
        return picture.placed(Box.around(box.centre, picture.w * scale, picture.h * scale))

    def enlarged(self, cluster: Cluster) -> Picture:
        return cluster.picture(lambda creature: self.piece(creature, 1.6))

    def stat(self, name: str, value: int, box: Box) -> tuple[Shape, ...]:
        badge = self.rules.content.cards.stats[name]
        return self.style.token(
            badge, value, box, max(MIN_TEXT, box.h * (0.54 if 0 <= value < 10 else 0.43))
        )

    def combo_tip(self, combo: Combo, totals: tuple[Total, ...], cost: int) -> Tip:
        lines = [
            say("{stat!c} {value}: {why}", stat=stat_word(it.stat), value=it.value, why=it.why)
            for it in totals
        ]
        for creature in self.deck.creatures(dict.fromkeys(self.deck.kinds_of(combo))):
            if words := self.pieces.text.rules(creature):
                lines.append(say("{name}: {words}", name=creature.name, words=words))
        if not combo.finished:
            template = "Unfinished: at the end, it would cost its owner {cost:nothing|#|#}."
            lines.append(say(template, cost=cost))
        picture = self.enlarged(Cluster.of(self.cells(combo.cards)))
        return Tip(self.names(combo.cards), "\n".join(lines), picture)

    def _piece(self, key: tuple[Kind, int, bool]) -> Picture:
        kind, step, in_hand = key
        return self.pieces.piece(self.deck.entries[kind], step / _SCALE_STEPS, in_hand)

    def _card_tip(self, kind: Kind) -> Tip:
        creature = self.deck.entries[kind]
        return Tip(
            creature.name,
            flavoured(self.pieces.text.meaning(creature), creature.flavour),
            close_up(self.pieces, creature),
        )


def dashed(box: Box, fill: Colour | None, stroke: Colour, radius: float = 10) -> Path:
    edge = box.inset(1.5)
    corners = (edge[:2], (edge.right, edge.y), (edge.right, edge.bottom), (edge.x, edge.bottom))
    return Path(outline.rounded([(*at, radius) for at in corners]), fill, stroke, 1.6, (5, 5))


def plus(style: Style, centre: tuple[float, float], arm: float) -> Path:
    x, y = centre
    return Path(
        f"M{x - arm:.1f} {y:.1f}h{2 * arm}m{-arm} {-arm}v{2 * arm}", None, style.accent_ink, 2.4
    )


def button(style: Style, key: str, box: Box, words: str, **details: Any) -> Item:
    face = box.local
    ground = Rect(face, style.accent, radius=min(box.w, box.h) / 2)
    return plate(key, box, ground, Text(words, face, 15, ink_on(style.accent), "title"), **details)


def pill(words: str, box: Box, colour: Colour) -> tuple[Shape, ...]:
    return Rect(box, colour, radius=min(box.h / 2, 9)), label(
        words, box.inset(-8, 0), ink_on(colour)
    )


def label(text: str, box: Box, colour: Colour, size: float = MIN_TEXT) -> Text:
    return Text(text, box, size, colour, "bold", min_size=MIN_TEXT)
