"""A seat's combos on its mat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.core.shapes import Path, Rect, Shape
from tabletop.core.table import MIN_TARGET, Item, Stage, Tip
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.style import BAD, GOOD, MUTED, VIOLET
from tabletop.games.puzzle_species.card_text import needs_text
from tabletop.games.puzzle_species.deck import CUTENESS
from tabletop.games.puzzle_species.grid import Spot
from tabletop.games.puzzle_species.state import Combo, Public
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.packing import (
    TILE_PAD,
    Tile,
    paged,
    shelves,
)
from tabletop.games.puzzle_species.table.props import Props, dashed, label, local, panel

LOWEST_ROW = 36
LOWEST_OPEN_ROW = 96  # cards are dropped at these combos' openings
NEW_W = 84
_NEW_TIP = Tip("New combo", "Drop a card here to start a new combo with it.")


class _Look(NamedTuple):
    """All that one combo's items depend on."""

    combo: Combo
    seat: Seat
    tile: Tile
    with_spots: bool
    latest: bool
    power: int | None  # of the attack that it is making or facing
    attacking: bool
    gain: int  # the most that beating it would add to the attacker's score


class Combos:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._items: Memo[_Look, list[Item]] = Memo(self._combo, 300)
        self._clusters: Memo[tuple[Combo, bool], Cluster] = Memo(
            lambda key: props.cluster(*key), 500
        )
        self._pages: Memo[tuple[tuple[Combo, ...], Box, bool], list[list[Tile]]] = Memo(
            self._shelved, 100
        )

    def items(self, public: Public, seat: Seat, box: Box, stage: Stage, own: bool) -> list[Item]:
        combos = public.combos[seat]
        items = []
        if own and (self._props.rules.giants or public.orders[seat] == 1):
            place, box = box.cut_right(NEW_W, 6)
            items.append(_new_combo(place))
        building = [combo for combo in combos if own and not combo.finished]
        # The newest comes first, so that a combo about to attack is on the first page.
        others = [combo for combo in combos[::-1] if combo not in building]
        others.sort(key=lambda combo: combo.number != public.attacker)
        if building:
            share = max(0.55, 1 - 0.16 * len(others))
            yard, box = box.cut_right(box.w * share, 6)
            items += self._shelf(public, seat, building, yard, stage, with_spots=True)
        if others:
            items += self._shelf(public, seat, others, box, stage, with_spots=False)
        if not combos:
            words = label("No combos on this mat", local(box), MUTED, 16)
            items.append(panel(f"empty:{seat}", box, words))
        return items

    def _shelf(
        self,
        public: Public,
        seat: Seat,
        combos: Sequence[Combo],
        box: Box,
        stage: Stage,
        with_spots: bool,
    ) -> list[Item]:
        pages = self._pages[tuple(combos), box, with_spots]
        tiles, items = paged(pages, f"{'open' if with_spots else 'combos'}:{seat}", stage, box)
        power = self._props.rules.options.attack_power(public) if public.attacker else None
        for tile in tiles:
            combo = combos[tile.place]
            attacking = combo.number == public.attacker
            involved = power if attacking or seat != public.seat else None
            latest = combo.number == public.latest
            beaten = involved is not None and not attacking and involved > combo.defence
            gain = self._gain(public, combo) if beaten else 0
            look = _Look(combo, seat, tile, with_spots, latest, involved, attacking, gain)
            items += self._items[look]
        return items

    def _gain(self, public: Public, combo: Combo) -> int:
        score, pile = self._props.rules.scoring.pile_score, public.piles[public.seat]
        return max(score((*pile, laid.card)) for laid in combo.cards) - score(pile)

    def _shelved(self, key: tuple[tuple[Combo, ...], Box, bool]) -> list[list[Tile]]:
        combos, box, with_spots = key
        clusters = [self._clusters[combo, with_spots] for combo in combos]
        return shelves(clusters, box, LOWEST_OPEN_ROW if with_spots else LOWEST_ROW)

    def _combo(self, look: _Look) -> list[Item]:
        props, combo, (_, box, scale, token_w) = self._props, look.combo, look.tile
        cluster = self._clusters[combo, look.with_spots]
        room = box.inset(TILE_PAD).cut_right(token_w)[1]
        cards = props.cards([laid.card for laid in combo.cards], cluster, room, scale, look.seat)
        key, tip = picks.combo_pick(combo.number), self._tip(look)
        marks = panel(f"marks:{combo.number}", box, *self._marks(look))
        plate = self._plate(look)
        if look.attacking:
            # One item that holds it all, so that the whole combo follows the pointer.
            whole = props.lying(cluster, room.moved(-box.x, -box.y), scale)
            shapes = (plate, whole, *self._marks(look))
            left_behind = (replace(card, opacity=0.3) for card in cards)
            return [*left_behind, panel(key, box, *shapes, pick=key, tip=tip, draggable=True)]
        items = [panel(key, box, plate, pick=key, tip=tip, glow="attack"), *cards, marks]
        if look.power is not None and look.power <= combo.defence:
            return [replace(item, opacity=0.55) for item in items[:-1]] + items[-1:]
        if look.with_spots:
            for spot in props.rules.grid.spots[combo.cards]:
                items.append(_spot(combo, spot, cluster.locate(spot.x, spot.y, room, scale)))
        return items

    def _plate(self, look: _Look) -> Shape:
        face = local(look.tile.box)
        if not look.combo.finished:
            return dashed(face, faded(WHITE, 0.8), VIOLET if look.latest else MUTED)
        edge, width = (VIOLET, 2.5) if look.latest else (faded(MUTED, 0.2), 1)
        return Rect(face.inset(1.5), WHITE, edge, width, 10)

    def _marks(self, look: _Look) -> list[Shape]:
        props, combo, face = self._props, look.combo, local(look.tile.box)
        side = min(look.tile.token_w + 6, 34)
        corner = Box(face.w - side - 2, 2, side, side)
        if look.attacking:
            return list(props.stat("strength", look.power or 0, corner))
        shapes = list(props.stat("health", combo.defence, corner))
        below = corner._replace(y=face.h - side - 2)
        if face.h < 2 * side:
            return shapes
        if look.gain > 0:
            shapes += [
                Rect(below.inset(0, 3), GOOD, radius=9),
                label(f"+{look.gain}", below, WHITE),
            ]
        elif not combo.finished and look.power is None:  # on a target it would pass for a loss
            cost = props.deck.totals[props.deck.kinds(combo)][CUTENESS]
            shapes += [Rect(below.inset(0, 3), BAD, radius=9), label(f"−{cost}", below, WHITE)]
        return shapes

    def _tip(self, look: _Look) -> Tip:
        tip, defence = self._props.combo_tips[look.combo], look.combo.defence
        if look.power is None:
            return tip
        if look.attacking:
            verdict = f"It attacks with strength {look.power}."
        elif look.power > defence:
            verdict = f"Strength {look.power} beats its health of {defence}."
            verdict += f" It can add {look.gain} to your score." if look.gain > 0 else ""
        else:
            verdict = f"Too tough: strength {look.power} is not more than its health of {defence}."
        return replace(tip, text=f"{verdict}\n{tip.text}")


def _plus(centre: tuple[float, float], arm: float) -> Path:
    x, y = centre
    return Path(f"M{x - arm:.1f} {y:.1f}h{2 * arm}m{-arm} {-arm}v{2 * arm}", None, VIOLET, 2.4)


def _new_combo(place: Box) -> Item:
    box = Box.around(place.centre, place.w, min(place.h, 130))
    face = local(box)
    return panel(
        picks.NEW_COMBO,
        box,
        dashed(face, faded(WHITE, 0.6), VIOLET),
        _plus((face.w / 2, face.h / 2 - 20), 11),
        label("New combo", Box(10, face.h / 2, face.w - 20, 40), VIOLET, 15),
        pick=picks.NEW_COMBO,
        glow="move",
        tip=_NEW_TIP,
    )


def _spot(combo: Combo, spot: Spot, cell: Box) -> Item:
    box = Box.around(cell.centre, max(cell.w, MIN_TARGET), max(cell.h, MIN_TARGET))
    face = Box.around(local(box).centre, cell.w, cell.h).scaled(0.9)
    pick = picks.spot_pick(combo.number, spot.x, spot.y)
    return panel(
        pick,
        box,
        dashed(face, faded(VIOLET, 0.08), VIOLET, 6),
        _plus(face.centre, min(6, face.w / 5)),
        pick=pick,
        glow="move",
        snaps=True,
        tip=Tip("Free opening", f"A card here needs {needs_text(spot.needs)}."),
    )
