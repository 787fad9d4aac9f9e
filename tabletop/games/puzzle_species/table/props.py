"""What every part of the table draws with: cards, tips and plates, each made once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, Colour
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_W
from tabletop.core.memo import Memo
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Player, SeatStyle, Tip
from tabletop.core.wording import listed
from tabletop.games.puzzle_species import effects
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.creatures import NUMBERS_FROM, RIM, Creatures
from tabletop.games.puzzle_species.art.style import MUTED, PLUM, VIOLET, sprite, token
from tabletop.games.puzzle_species.card_text import meaning, rules_text, sources
from tabletop.games.puzzle_species.content import CORE_STATS, Creature
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import Combo, Kind
from tabletop.games.puzzle_species.table.picks import DISCARDS, card_pick

_SEATS = (
    ("#7a4fc9", "star"),
    ("#0b7a80", "gem"),
    ("#b4500f", "cloud"),
    ("#bb3578", "shield"),
    ("#35599f", "sun"),
)
_SCALE_STEPS = 20  # pieces are drawn for a few scales only, so that their pictures repeat


class Props:
    def __init__(self, rules: PuzzleRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.rules = rules
        self.deck = rules.deck
        self.players = players
        self.creatures = Creatures(rules.content.cards, art)
        self.card_tips: Memo[Kind, Tip] = Memo(self._card_tip)
        self.combo_tips: Memo[Combo, Tip] = Memo(self._combo_tip, 500)
        self._pieces: Memo[tuple[Kind, int, bool], Picture] = Memo(self._piece)
        self._kind_named = {entry.name: kind for kind, entry in enumerate(self.deck.species)}

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def piece(self, creature: Creature, scale: float, on_card: bool = False) -> Picture:
        step = int(scale * _SCALE_STEPS + 1e-6) if scale >= NUMBERS_FROM else 1
        return self._pieces[self._kind_named[creature.name], step, on_card]

    def card(
        self, card: Card, cell: Box, key: str = "", on_card: bool = False, **details: Any
    ) -> Item:
        """A card whose tabs stick out of `cell`. It keeps its key wherever it goes."""
        scale = cell.w / CARD_W
        picture = self.piece(self.deck.creature(card), scale, on_card)
        box = Box(cell.x - RIM * scale, cell.y - RIM * scale, picture.w * scale, picture.h * scale)
        return Item(key or card_pick(card), box, picture, **details)

    def cards(
        self, cards: Sequence[Card], cluster: Cluster, box: Box, scale: float, seat: Seat
    ) -> list[Item]:
        """A cluster on a seat's mat."""
        return [
            self.card(card, cluster.locate(x, y, box, scale), origin=f"seat:{seat}", exit=DISCARDS)
            for card, (_, x, y) in zip(cards, cluster.cells, strict=True)
        ]

    def cluster(self, combo: Combo, with_spots: bool = False) -> Cluster:
        spots = self.rules.grid.spots[combo.cards] if with_spots and not combo.finished else ()
        cells = [(self.deck.creature(card), x, y) for card, x, y in combo.cards]
        return Cluster.of(cells, [(spot.x, spot.y) for spot in spots])

    def lying(self, cluster: Cluster, box: Box, most: float = 1.6) -> Group:
        """A cluster as a shape in a panel."""
        scale = cluster.scale_in(box, most)
        picture = cluster.picture(lambda creature: self.piece(creature, scale))
        return picture.placed(Box.around(box.centre, picture.w * scale, picture.h * scale))

    def enlarged(self, cluster: Cluster) -> Picture:
        return cluster.picture(lambda creature: self.piece(creature, 1.6))

    def stat(self, name: str, value: int, box: Box) -> tuple[Shape, ...]:
        badge = self.rules.content.cards.stats[name]
        return token(badge, value, box, max(MIN_TEXT, box.h * (0.54 if 0 <= value < 10 else 0.43)))

    def totals(self, combo: Combo) -> list[tuple[str, int, str]]:
        """Each stat that the rules read, its total, and where that comes from."""
        cards, shared = self.deck.creatures(self.deck.kinds(combo)), self.deck.shared_only
        lines = []
        for stat in CORE_STATS:
            total, why = effects.total(cards, stat, shared), sources(cards, stat, shared)
            if stat == "health" and combo.defence != total:
                total, why = combo.defence, f"{why}, +{combo.defence - total} while unfinished"
            lines.append((stat, total, why))
        return lines

    def names(self, combo: Combo) -> str:
        names = [self.deck.creature(laid.card).name for laid in combo.cards]
        return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])

    def _piece(self, key: tuple[Kind, int, bool]) -> Picture:
        kind, step, on_card = key
        return self.creatures.piece(self.deck.species[kind], step / _SCALE_STEPS, on_card)

    def _card_tip(self, kind: Kind) -> Tip:
        creature = self.deck.species[kind]
        return Tip(creature.name, meaning(creature), self.creatures.close_up(creature))

    def _combo_tip(self, combo: Combo) -> Tip:
        totals = self.totals(combo)
        lines = [f"{stat.capitalize()} {total}: {why}" for stat, total, why in totals]
        for creature in self.deck.creatures(dict.fromkeys(self.deck.kinds(combo))):
            if words := rules_text(creature):
                lines.append(f"{creature.name}: {words}")
        if not combo.finished:
            lines.append(f"Unfinished: at the end, it would cost its owner {totals[-1][1]}.")
        return Tip(self.names(combo), "\n".join(lines), self.enlarged(self.cluster(combo)))


def panel(key: str, box: Box, *shapes: Shape | None, **details: Any) -> Item:
    """An item whose shapes are given in its own units, from its own corner."""
    return Item(key, box, Picture.of(box.w, box.h, *shapes), **details)


def local(box: Box) -> Box:
    return Box(0, 0, box.w, box.h)


def dashed(box: Box, fill: Colour | None, stroke: Colour = MUTED, radius: float = 10) -> Path:
    edge = box.inset(1.5)
    corners = (edge[:2], (edge.right, edge.y), (edge.right, edge.bottom), (edge.x, edge.bottom))
    return Path(outline.rounded([(*at, radius) for at in corners]), fill, stroke, 1.6, (5, 5))


def button(key: str, box: Box, label: str, peek: tuple[str, str]) -> Item:
    face = local(box)
    return panel(
        key,
        box,
        Rect(face, VIOLET, radius=min(box.w, box.h) / 2),
        Text(label, face, 15, WHITE, "title"),
        peek=peek,
    )


@lru_cache
def seat_style(seat: Seat) -> SeatStyle:
    colour, icon = _SEATS[seat]
    piece = Path(outline.body(("round", "round", None, None)), colour, WHITE, 4)
    mark = sprite(f"icon/{icon}", Box(15, 29, 42, 42), WHITE)
    emblem = Picture.of(82, 82, Group((piece, mark), (3, -9)))
    return SeatStyle(colour, emblem, icon.capitalize())


def label(text: str, box: Box, colour: Colour = PLUM, size: float = MIN_TEXT) -> Text:
    return Text(text, box, size, colour, "bold", min_size=MIN_TEXT)
