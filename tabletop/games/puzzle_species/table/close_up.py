"""With Giants: the part of the table where the combos being built or attacked lie large."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Stage, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.rules.grid import Spot
from tabletop.games.puzzle_species.rules.refusals import needs_text
from tabletop.games.puzzle_species.rules.state import Combo, ComboId, Laid, PuzzleState
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing, button, dashed, label, pill, plus
from tabletop.games.puzzle_species.table.packing import Size, all_fit, pages_of
from tabletop.games.puzzle_species.table.totals import Changes, outside_changes, totals_of
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

PAGE = "close-up"  # the peek: the latest combo's number and a page, so that it lapses with a move

_SCALES = (1.7, 1.4, 1.16, 1, 0.86)
_SMALLEST = 0.52  # a card or an opening is still a whole target
_TITLE_H, _TOTALS_H, _NEW_H, _LINE_H = 32, 32, 48, 19
_PAD, _GAP, _LEAST_W = 5, 5, 140


class Shown(NamedTuple):
    """A combo, or as much of a huge one as lies round one of its openings."""

    combo: Combo
    cards: tuple[Laid, ...]
    spots: tuple[Spot, ...]
    scale: float
    box: Box = Box(0, 0, 0, 0)


class ShownCloseUp(NamedTuple):
    items: list[Item]
    numbers: list[ComboId]
    peeks: dict[ComboId, tuple[str, str]]  # that bring the others into the close-up


class CloseUp:
    def __init__(self, drawing: Drawing) -> None:
        self.style = drawing.style
        self._drawing, self._rules, self._cache = drawing, drawing.rules, drawing.cache

    def lay_out(self, public: PuzzleState, stage: Stage, box: Box, near: Seat) -> ShownCloseUp:
        style = self.style
        title, seat, combos, is_building = self._subject(public, stage, near)
        heading, room = box.inset(8, 4).cut_top(_TITLE_H, 2)
        new, room = room.cut_bottom(_NEW_H + 4 if is_building else 4, _GAP)
        pages = self._cache(self._pages, combos, room, is_building)
        page_of = {it.combo.number: at for at, page in enumerate(pages) for it in page}
        latest, _, turned = stage.peeks.get(PAGE, "").partition(":")
        at = (
            int(turned) % len(pages)
            if latest == str(public.latest)
            else page_of.get(public.latest, 0)
        )
        words = Text(
            title,
            heading.moved(4 - box.x, -box.y),
            18,
            style.ink,
            "title",
            "left",
            min_size=MIN_TEXT,
        )
        items = [
            plate("close-up", box, Rect(box.local, faded(style.paper, 0.92), radius=18), words)
        ]
        for shown in pages[at]:
            changes = outside_changes(self._rules, public, seat, shown.combo)
            cost = self._rules.scoring.cost(public, seat, shown.combo)
            is_dragged = public.is_aiming and shown.combo.number == public.attacker
            items += self._cache(self._combo, shown, seat, changes, cost, is_dragged)
        free_from = max((it.box.bottom for it in pages[at]), default=room.y)
        items += self._effects(pages[at], room.cut_top(free_from - room.y, _GAP)[1])
        if is_building:
            items.append(
                new_combo(style, new.cut_top(_NEW_H)[0] if combos else box.inset(8).cut_top(30)[1])
            )
        elif not combos:
            hint = label(
                say("Each {@combo} lies here, large, while it is built."),
                room.local,
                style.muted,
                16,
            )
            items.append(plate("close-up:empty", room, hint))
        if len(pages) > 1:
            words_on = say("{page} of {pages} ›", page=at + 1, pages=len(pages))
            turn = PAGE, f"{public.latest}:{at + 1}"
            items.append(
                button(style, f"page:{PAGE}", heading.cut_right(90)[0], words_on, peek=turn)
            )
        peeks = {
            it: (PAGE, f"{public.latest}:{page}") for it, page in page_of.items() if page != at
        }
        return ShownCloseUp(items, [it.combo.number for it in pages[at]], peeks)

    def _subject(
        self, public: PuzzleState, stage: Stage, near: Seat
    ) -> tuple[str, Seat, tuple[Combo, ...], bool]:
        """A title, whose combos are shown, which, and whether cards can be added to them."""
        target = (
            public.fight.target.number if public.fight else picks.chosen_target(public, stage.picks)
        )
        if target and (found := public.find(target)):
            template = "Under attack: {name}’s {@combo}"
        elif public.attacker:
            found, template = public.locate(public.attacker), "{name}’s new {@combo} attacks"
        elif public.seat == near and not (
            public.result or public.stack or _has_just_finished(public)
        ):
            combos = tuple(combo for combo in public.combos[near] if not combo.finished)
            title = say("{name}’s unfinished {@combos}", name=self._drawing.name(near))
            return title, near, combos, True
        else:
            found, template = public.find(public.latest), "{name}’s latest {@combo}"
        if found is None:
            return "", near, (), False
        return say(template, name=self._drawing.name(found[0])), found[0], (found[1],), False

    def _pages(self, combos: tuple[Combo, ...], room: Box, with_spots: bool) -> list[list[Shown]]:
        spots = self._rules.grid.spots
        whole = [
            Shown(it, it.cards, spots(it.cards) if not it.finished else (), 0) for it in combos
        ]
        if not with_spots:
            whole = [it._replace(spots=()) for it in whole]
        for scale in _SCALES:
            shown = [it._replace(scale=scale) for it in whole]
            if all_fit([self._size(it) for it in shown], room, _GAP):
                break
        fitting = [it for it in shown if all_fit([self._size(it)], room, 0)]
        groups = [fitting] if fitting else []
        groups += ([part] for it in shown if it not in fitting for part in self._shrunk(it, room))
        pages = []
        for group in groups:
            for page in pages_of([self._size(it) for it in group], room, _GAP):
                shift = (room.right - max(box.right for box in page.values())) / 2
                pages.append(
                    [group[at]._replace(box=box.moved(shift, 0)) for at, box in page.items()]
                )
        return pages or [[]]

    def _shrunk(self, shown: Shown, room: Box) -> list[Shown]:
        """For a combo that needs the close-up to itself."""
        inner = room.inset(_PAD).cut_top(_TOTALS_H)[1]
        scale = self._cluster(shown).scale_in(inner, _SCALES[-1])
        if scale >= _SMALLEST:
            return [shown._replace(scale=scale - 1e-6)]
        across = int(inner.w / _SMALLEST / CARD_W - 1.3) // 2
        down = int(inner.h / _SMALLEST / CARD_H - 1.3) // 2
        parts: list[Shown] = []
        for middle in shown.spots or shown.cards[-1:]:

            def is_near(cell: Laid | Spot, x: int = middle.x, y: int = middle.y) -> bool:
                return abs(cell.x - x) <= across and abs(cell.y - y) <= down

            if not any(middle in part.spots for part in parts):
                near = tuple(filter(is_near, shown.cards)), tuple(filter(is_near, shown.spots))
                parts.append(Shown(shown.combo, *near, _SMALLEST))
        return parts

    def _cluster(self, shown: Shown) -> Cluster:
        return self._cache(self._with_room, shown.cards, tuple(it[:2] for it in shown.spots))

    def _with_room(self, cards: tuple[Laid, ...], cells: tuple[tuple[int, int], ...]) -> Cluster:
        return Cluster.of(self._drawing.cells(cards), cells)

    def _size(self, shown: Shown) -> Size:
        bounds = self._cluster(shown).bounds
        w, h = (side * shown.scale + 2 * _PAD for side in (bounds.w, bounds.h))
        return max(w, _LEAST_W), h + _TOTALS_H

    def _combo(
        self, shown: Shown, seat: Seat, changes: Changes, cost: int, is_dragged: bool
    ) -> list[Item]:
        style = self.style
        drawing, combo, box, cluster = self._drawing, shown.combo, shown.box, self._cluster(shown)
        totals = self._cache(totals_of, self._rules, combo, changes)
        face, room = box.local, box.inset(_PAD).cut_top(_TOTALS_H)[1]
        shapes: list[Shape] = [
            Rect(face.inset(1), style.tile, faded(style.muted, 0.3), 1, 12)
            if combo.finished
            else dashed(face, style.tile, style.muted, 12)
        ]
        places = Box(_PAD, 3, face.w - 2 * _PAD, 30).spread(3 + bool(cost), 30, 3)
        for total, place in zip(totals, places, strict=False):
            shapes += drawing.stat(total.stat, total.value, place)
        if cost:
            shapes += pill(say("{cost}", cost=-cost), places[-1].inset(0, 4), style.bad)
        key, tip = f"large:{combo.number}", self._cache(drawing.combo_tip, combo, totals, cost)
        cards = [
            drawing.card(
                laid.card,
                cluster.locate(laid.x, laid.y, room, shown.scale),
                origin=pick_of("seat", seat),
                exit=pick_of("combo", combo.number),
                pick=pick_of("laid", laid.card) if shown.spots else None,
                tip=drawing.card_tips[drawing.deck.kind_of[laid.card]],
                glow="move",
            )
            for laid in shown.cards
        ]
        if is_dragged:
            shapes.append(drawing.lying(cluster, room.moved(-box.x, -box.y), shown.scale))
            whole = plate(
                key, box, *shapes, pick=pick_of("combo", combo.number), tip=tip, draggable=True
            )
            return [*(replace(card, opacity=0.3, tip=None) for card in cards), whole]
        spots = (
            _spot(style, combo, it, cluster.locate(it.x, it.y, room, shown.scale))
            for it in shown.spots
        )
        return [plate(key, box, *shapes, tip=tip), *spots, *cards]

    def _effects(self, page: Sequence[Shown], room: Box) -> Iterator[Item]:
        """What the icons on its cards stand for, as far as there is room."""
        drawing = self._drawing
        kinds = dict.fromkeys(kind for it in page for kind in drawing.deck.kinds_of(it.combo))
        lines = [(kind, brief) for kind in kinds for brief in drawing.briefs[kind]]
        for at, (kind, brief) in enumerate(lines[: max(int(room.h // _LINE_H), 0)]):
            box = Box(room.x + 4, room.y + at * _LINE_H, room.w - 8, _LINE_H)
            sign, words = box.local.cut_left(48, 4)
            text = say("{name}: {brief}", name=drawing.deck.entries[kind].name, brief=str(brief))
            yield plate(
                f"effect:{at}",
                box,
                *drawing.pieces.headline(
                    brief if brief.stat else brief._replace(head=""), sign.inset(0, 1)
                ),
                Text(text, words, 15, self.style.ink, "text", "left", min_size=MIN_TEXT),
                tip=drawing.card_tips[kind],
            )


def _has_just_finished(public: PuzzleState) -> bool:
    """In the middle of a move: the finished combo has yet to become the attacker."""
    found = public.find(public.latest) if public.played and not public.finished_one else None
    return found is not None and found[1].finished


def new_combo(style: Style, box: Box) -> Item:
    face = box.local
    if face.h > 2 * _NEW_H or face.w < 200:
        mark, words = (face.w / 2, face.h / 2 - 20), Box(10, face.h / 2, face.w - 20, 40)
    else:
        mark, words = (face.w / 2 - 56, face.h / 2), face.moved(12, 0)
    return plate(
        picks.NEW_COMBO,
        box,
        dashed(face, faded(style.tile, 0.6), style.accent_ink),
        plus(style, mark, 9),
        label(say("New {@combo}"), words, style.accent_ink, 17),
        pick=picks.NEW_COMBO,
        glow="move",
        tip=_new_tip(),
    )


def _spot(style: Style, combo: Combo, spot: Spot, box: Box) -> Item:
    face, pick = box.local, picks.spot_pick(combo.number, spot.x, spot.y)
    return plate(
        pick,
        box,
        dashed(face.scaled(0.92), faded(style.accent_ink, 0.08), style.accent_ink, 8),
        plus(style, face.centre, min(9, face.w / 5)),
        pick=pick,
        glow="move",
        tip=Tip("Free opening", say("A card here needs {needs}.", needs=needs_text(spot.needs))),
    )


def _new_tip() -> Tip:
    return Tip(say("New {@combo}"), say("Drop a card here to start a new {@combo} with it."))
