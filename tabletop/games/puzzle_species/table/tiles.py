"""Combos on the mats. All of an area share one scale, at which their numbers can be read.

With room, each lies as it was built. With less, each is unrolled into a row. With still less, a
long row shows only its cutest cards, and then the mat gets pages.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.kit import CARD_H
from tabletop.core.memo import Memo
from tabletop.core.shapes import Rect, Shape
from tabletop.core.table import Item, Stage, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.outline import TAB_DEPTH
from tabletop.games.puzzle_species.art.pieces import SMALLEST
from tabletop.games.puzzle_species.content import CUTENESS, HEALTH, STRENGTH
from tabletop.games.puzzle_species.rules.state import Combo, ComboId, Laid, PuzzleState
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing, dashed, label, pill
from tabletop.games.puzzle_species.table.packing import PAGER_W, Size, all_fit, paged, pages_of
from tabletop.games.puzzle_species.table.totals import Changes, outside_changes, totals_of
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

TILE_GAP = 3
_MORE_W = 22


class Form(NamedTuple):
    scale: float  # units to the millimetre
    is_unrolled: bool = True
    most_cards: int | None = None

    @property
    def token_side(self) -> float:
        return 20 if self.scale < 0.6 else 24 if self.scale < 1 else 30


_FORMS = (
    *(Form(scale, is_unrolled=False) for scale in (1.4, 1.16, 1, 0.86)),
    *(Form(scale) for scale in (1.16, 1, 0.86, 0.72, 0.6, 0.5, SMALLEST)),
)
_SUMMED_UP = tuple(Form(SMALLEST, True, most) for most in (6, 5, 4, 3, 2))

Yard = tuple[tuple[Combo, ...], Box]


class Look(NamedTuple):
    """All that one tile's items depend on."""

    combo: Combo
    seat: Seat
    box: Box
    form: Form
    changes: Changes
    cost: int
    is_latest: bool
    is_in_close_up: bool  # its cards lie in the close-up, and the tile shows copies
    duel: tuple[int, int] | None  # the strength and the health that would meet in an attack on it
    power: int | None  # of the attack that it is about to make
    gain: int  # the most that beating it would add to the attacker's score
    peek: tuple[str, str] | None


class Tiles:
    def __init__(self, drawing: Drawing) -> None:
        self.style = drawing.style
        self._drawing, self._rules, self._cache = drawing, drawing.rules, drawing.cache
        self._sizes: Memo[tuple[Combo, Form], Size] = Memo(lambda key: self._size(*key))

    def shared_form(self, yards: Sequence[Yard]) -> Form:
        return self._cache(self._roomiest, tuple(yards))

    def items(
        self,
        public: PuzzleState,
        seat: Seat,
        box: Box,
        form: Form,
        stage: Stage,
        enlarged: Sequence[ComboId],
        peeks: Mapping[ComboId, tuple[str, str]],
    ) -> list[Item]:
        combos = public.combos[seat]
        if not combos:
            return [
                plate(
                    f"empty:{seat}",
                    box,
                    label(say("No {@combos}"), box.local, self.style.muted, 16),
                )
            ]
        form, pages = self._cache(self._pages, combos, box, form)
        # Pages run from the newest, so that a combo about to attack is on the first.
        tiles, items = paged(self.style, pages, f"combos:{seat}", stage, box)
        rules, attacker = self._rules, public.attacker if public.is_aiming else None
        kinds = rules.deck.kinds_of(public.own(attacker)) if attacker else ()
        for combo, place in tiles:
            duel = power = None
            if attacker == combo.number:
                power = rules.fights.power(public, kinds, combo.number)
            elif attacker and seat != public.seat:
                duel = rules.fights.duel(public, kinds, attacker, seat, combo)
            look = Look(
                combo,
                seat,
                place,
                form,
                outside_changes(rules, public, seat, combo),
                rules.scoring.cost(public, seat, combo),
                combo.number == public.latest,
                combo.number in enlarged,
                duel,
                power,
                self._gain(public, combo) if duel and duel[0] > duel[1] else 0,
                None if stage.picks else peeks.get(combo.number),
            )
            items += self._cache(self._tile, look)
        return items

    def _gain(self, public: PuzzleState, combo: Combo) -> int:
        score = partial(self._rules.scoring.pile_score, public, public.seat)
        return max(score(laid.card) for laid in combo.cards) - score()

    def _roomiest(self, yards: tuple[Yard, ...]) -> Form:
        fullest_first = sorted(yards, key=lambda yard: -len(yard[0]))
        fitting = (
            form
            for form in _FORMS
            if all(self._cache(self._fit, combos, box, form) for combos, box in fullest_first)
        )
        return next(fitting, _FORMS[-1])

    def _fit(self, combos: tuple[Combo, ...], box: Box, form: Form) -> bool:
        sizes = self._sizes
        return all_fit([sizes[combo, form] for combo in combos], box, TILE_GAP)

    def _pages(
        self, combos: tuple[Combo, ...], box: Box, form: Form
    ) -> tuple[Form, list[list[tuple[Combo, Box]]]]:
        fitting = next((it for it in (form, *_SUMMED_UP) if self._fit(combos, box, it)), None)
        if fitting is None:
            combos, box = combos[::-1], box.cut_right(PAGER_W, TILE_GAP)[1]
        form = fitting or _SUMMED_UP[-1]
        pages = pages_of([self._sizes[combo, form] for combo in combos], box, TILE_GAP)
        drop = (box.bottom - max(place.bottom for page in pages for place in page.values())) / 2
        return form, [
            [(combos[at], it.moved(0, drop)) for at, it in page.items()] for page in pages
        ]

    def _shown(
        self, combo: Combo, is_unrolled: bool, most: int | None
    ) -> tuple[list[Laid], Cluster]:
        cards, entry_of = list(combo.cards), self._rules.deck.entry_of
        if not is_unrolled:
            return cards, Cluster.of(self._drawing.cells(cards))
        cards.sort(key=lambda laid: -entry_of[laid.card].stats.get(CUTENESS, 0))
        cards = sorted(cards[:most], key=lambda laid: (laid.y, laid.x))
        return cards, Cluster.unrolled(self._drawing.cells(cards))

    def _size(self, combo: Combo, form: Form) -> Size:
        cards, cluster = self._cache(self._shown, combo, *form[1:])
        more = _MORE_W if len(cards) < len(combo.cards) else 0
        # In the smallest rows, a bottom tab hangs over the tile's edge.
        row_h = CARD_H + (4 if form.scale == SMALLEST else TAB_DEPTH + 2)
        h = row_h if form.is_unrolled else cluster.bounds.h
        return cluster.bounds.w * form.scale + form.token_side + more + 8, h * form.scale + 2

    def _tile(self, look: Look) -> list[Item]:
        drawing, combo, box, scale = self._drawing, look.combo, look.box, look.form.scale
        shown, cluster = self._cache(self._shown, combo, *look.form[1:])
        left = box.x + look.form.token_side + 5
        room = Box(left, box.y + 1, cluster.bounds.w * scale, cluster.bounds.h * scale)
        cards = [
            drawing.card(
                laid.card,
                cluster.locate(x, y, room, scale),
                pick_of("small", laid.card) if look.is_in_close_up else "",
                origin=None if look.is_in_close_up else pick_of("seat", look.seat),
                exit=None if look.is_in_close_up else picks.DISCARDS,
            )
            for laid, (_, x, y) in zip(shown, cluster.cells, strict=True)
        ]
        key, tip, marks = pick_of("combo", combo.number), self._tip(look), self._marks(look)
        if hidden := len(combo.cards) - len(shown):
            marks.append(label(f"+{hidden}", box.local.cut_right(_MORE_W + 4)[0], self.style.muted))
        if look.power is not None:
            # One item that holds it all, so that the whole combo follows the pointer.
            whole = drawing.lying(cluster, room.moved(-box.x, -box.y), scale)
            shapes = (*self._plate(look), whole, *marks)
            left_behind = (replace(card, opacity=0.3) for card in cards)
            return [*left_behind, plate(key, box, *shapes, pick=key, tip=tip, draggable=True)]
        glow = "attack" if look.duel else "move"
        items = [plate(key, box, *self._plate(look), pick=key, tip=tip, glow=glow, peek=look.peek)]
        if look.duel and look.duel[0] <= look.duel[1]:
            cards = [replace(card, opacity=0.4) for card in cards]
        return [*items, *cards, plate(f"marks:{combo.number}", box, *marks)]

    def _plate(self, look: Look) -> list[Shape]:
        style = self.style
        face = look.box.local
        column = Rect(face.inset(2).cut_left(look.form.token_side + 1)[0], style.sand, radius=7)
        if not look.combo.finished:
            edge = dashed(
                face.inset(-0.6), None, style.accent_ink if look.is_latest else style.muted, 8
            )
            return [Rect(face.inset(1), faded(style.tile, 0.75), radius=8), column, edge]
        colour, width = (style.accent_ink, 2.2) if look.is_latest else (faded(style.muted, 0.3), 1)
        return [Rect(face.inset(1.1), style.tile, colour, width, 8), column]

    def _marks(self, look: Look) -> list[Shape]:
        """Down the left edge: what it defends or attacks with, and then what it is worth."""
        drawing, side = self._drawing, look.form.token_side
        health, strength, cuteness = self._cache(totals_of, self._rules, look.combo, look.changes)
        stats = [(HEALTH, look.duel[1] if look.duel else health.value), (STRENGTH, strength.value)]
        rows = 3 if look.box.h >= 3 * side else 2
        if look.power is not None and rows == 2:
            stats.reverse()
        column = Box(2.5, 0.5, side, min(look.box.h - 1, rows * (side + 3)))
        *places, last = (Box.around(it.centre, side, side) for it in column.rows(rows))
        shapes = [
            shape
            for (stat, value), place in zip(stats, places, strict=False)
            for shape in drawing.stat(stat, value, place)
        ]
        tag = Box.around(last.centre, side + 4, min(side, 22) - 3)
        if look.gain > 0:
            return [*shapes, *pill(say("{gain:+}", gain=look.gain), tag, self.style.good)]
        if look.cost and not look.duel:  # on a target it would pass for the attacker's loss
            return [*shapes, *pill(say("{cost}", cost=-look.cost), tag, self.style.bad)]
        return [*shapes, *drawing.stat(CUTENESS, cuteness.value, last)]

    def _tip(self, look: Look) -> Tip:
        totals = self._cache(totals_of, self._rules, look.combo, look.changes)
        tip = self._cache(self._drawing.combo_tip, look.combo, totals, look.cost)
        if look.power is not None:
            verdict = say("It attacks with {@strength} {power}.", power=look.power)
        elif look.duel:
            power, health = look.duel
            if power <= health:
                template = (
                    "Too tough: {@strength} {power} is not more than its {@health} of {health}."
                )
            elif look.gain > 0:
                template = (
                    "{@Strength} {power} beats {@health} {health}, for up to {gain} more points."
                )
            else:
                template = "{@Strength} {power} beats its {@health} of {health}."
            verdict = say(template, power=power, health=health, gain=look.gain)
        else:
            return tip
        return replace(tip, text=f"{verdict}\n{tip.text}")
