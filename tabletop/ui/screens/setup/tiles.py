"""The original, the variants and the designer's versions, each as a picture."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tabletop.content.loading import read_edition
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W, Kit
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.play.draft import Draft
from tabletop.ui.shared.covers import COVER, cover_of
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import EDGE
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, icon, label, local

_VIEW = Box(0, 0, 160, 84)
_HEIGHT = 124
_BADGE = 36
_CHOSEN = "#dcefee"


class _Look(NamedTuple):
    title: str
    picture: Picture | None  # None for a version with faults


def tile_face(box: Box, is_chosen: bool) -> Rect:
    if is_chosen:
        return Rect(local(box).inset(1.5), _CHOSEN, theme.TEAL, 3, 12)
    return Rect(local(box).inset(1), "#ffffff", EDGE, 1.5, 12)


class VersionTiles:
    def __init__(self, draft: Draft, choose: Callable[[str], object]) -> None:
        self._draft, self._choose = draft, choose
        self._looks: dict[str, _Look] = {}
        self._usual_cards: set[tuple[str, str]] = set()

    def load_one(self) -> bool:
        """Whether there was one left. Each takes a whole content to make."""
        draft = self._draft
        key = next((key for key in draft.versions if key not in self._looks), None)
        if key is None or len(draft.versions) == 1:
            return False
        folder = draft.versions[key]
        edition = read_edition(draft.game, folder).edition if folder else draft.original
        self._looks[key] = self._look(key, edition)
        return True

    def _look(self, key: str, edition: Edition | None) -> _Look:
        if edition is None:
            return _Look(key.rpartition("/")[2], None)
        kit = edition.kit()
        if edition is self._draft.original:
            self._usual_cards = {(card.name, card.meaning) for card in kit.cards}
        picture = _still_life(kit, self._usual_cards)
        if not picture.shapes:  # a game with neither cards nor a board
            lid = cover_of(edition).placed(_VIEW.fit(COVER.w, COVER.h))
            picture = Picture.of(_VIEW.w, _VIEW.h, lid)
        return _Look(edition.title if edition.variant else key, picture)

    @property
    def _apart(self) -> list[str]:
        """A designer's versions stand by themselves, unless only the original would be left."""
        draft = self._draft
        return list(draft.own_versions) if len(draft.versions) > len(draft.own_versions) + 1 else []

    def shipped(self, column: Column) -> Iterator[Widget]:
        draft = self._draft
        if len(draft.versions) > 1:
            keys = [key for key in draft.versions if key not in self._apart]
            yield from self._group("Which version?", keys, column)
        if len(draft.versions) > 1 and draft.has_rule_sets and not draft.filed.version:
            about = draft.filed.content.game.about or draft.listing.tagline
            yield column.text(about, 15, theme.MUTED)

    def designers(self, column: Column) -> Iterator[Widget]:
        draft = self._draft
        if self._apart:
            yield from self._group("Your own versions", self._apart, column)
        tagline = draft.filed.tagline if draft.filed.theme else ""
        about = draft.filed.content.game.about or tagline
        if draft.filed.version and draft.has_rule_sets and about:
            yield column.text(about, 15, theme.MUTED)

    def _group(self, title: str, keys: list[str], column: Column) -> Iterator[Widget]:
        yield label(title, column.take(32, 4), 22, face="title")
        yield from map(self._tile, keys, column.grid(len(keys), 160, _HEIGHT, 8))

    def _tile(self, key: str, box: Box) -> Widget:
        look, is_chosen = self._looks.get(key), key == self._draft.version
        name, view = local(box).inset(8, 7).cut_bottom(24, 2)
        shapes: list[Shape] = [tile_face(box, is_chosen)]
        if look and look.picture:
            shapes.append(look.picture.placed(view.fit(_VIEW.w, _VIEW.h)))
        elif look:
            shapes.append(icon("warning", Box.around(view.centre, 40, 40), theme.DANGER))
        if look:
            shapes.append(Text(look.title, name, 17, theme.INK, "title", min_size=14))
        if is_chosen:
            shapes.append(disc((17, 17), 11, theme.TEAL, "#ffffff", 1.5))
            shapes.append(icon("check", Box.around((17, 17), 14, 14), "#ffffff"))
        picture = Picture.of(box.w, box.h, *shapes)
        return Widget(box, picture, f"version:{key}", partial(self._choose, key))


def _still_life(kit: Kit, usual_cards: set[tuple[str, str]]) -> Picture:
    """The board with its own kinds of space, and first the cards that the original lacks."""
    usual_names = {name for name, _ in usual_cards}
    cards = sorted(
        (card for card in kit.cards if card.count),
        key=lambda card: (card.name in usual_names, (card.name, card.meaning) in usual_cards),
    )[: 1 if kit.board else 3]
    shapes: list[Shape] = []
    hand = _VIEW
    if kit.board:
        hand, rest = _VIEW.cut_right(46, 4)
        board = kit.board.picture
        lies_down = board.h > 1.3 * board.w
        place = rest.fit(board.h, board.w) if lies_down else rest.fit(board.w, board.h)
        if lies_down:
            place = Box.around(place.centre, place.h, place.w)
        shapes.append(board.placed(place, 90 * lies_down))
        strip = rest.cut_bottom(_BADGE)[0]
        for space, place in zip(kit.board.key, strip.columns(3, 3), strict=False):
            place = place.fit(1, 1)
            shapes += [Rect(place, "#ffffff", EDGE, 1, 6), space.picture.placed(place.inset(2))]
    for card, place in zip(cards, hand.columns(len(cards) or 1, 2), strict=False):
        shapes.append(card.front.placed(place.fit(CARD_W, CARD_H)))
    return Picture.of(_VIEW.w, _VIEW.h, *shapes)
