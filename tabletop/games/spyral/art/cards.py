"""A card's words and picture, both derived from its effects."""

import re
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, faded
from tabletop.core.effects.sentences import price_briefs, whole_text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.memo import Cache
from tabletop.core.shapes import Group, Image, Path, Picture, Rect, Shape, Text, disc
from tabletop.core.table import MIN_TEXT
from tabletop.core.terms import title_of
from tabletop.games.spyral.art.diagrams import Pose, diagram_of
from tabletop.games.spyral.art.rows import effect_list, height_of_list
from tabletop.games.spyral.art.style import BACK_ROLE, CREAM, MINT, STEEL, VIOLET, Style
from tabletop.games.spyral.content import DECK, CardKind, SpyralEffect
from tabletop.games.spyral.rules.card_kinds import LASTING
from tabletop.table.tablekit.card_frame import CARD, CardFrame

LEAST_WIDTH = 94  # on the table, in units: a small face's words are then just large enough

_SMALL = CardFrame(
    Box(3.5, 2, 56, 25.5), Box(3.5, 28.5, 56, 56), None, title_size=(10.4, 9.4), radius=5
)
_FULL_WORDS, _SMALL_WORDS = 5.2, 9.4
_LEAST_ART = 18  # with less room than this, it goes behind the words
_TRAP_COLOURS = {"mine": STEEL, "laser": "#ff9be9"}


@lru_cache(maxsize=8)
def back(style: Style) -> Picture:
    pattern = (
        Rect(CARD.inset(3.5), style.sunk, style.accent, 0.8, 2.5),
        style.sprite("spiral", Box(7.5, 20, 48, 48), style.accent),
        disc(CARD.centre, 12.5, CREAM, style.outline, 1),
        style.sprite("emblem-hat", Box(22, 32, 19, 17)),
        style.sprite("emblem-glasses", Box(24, 42.5, 15, 13)),
        Path("M31.5 8L34.5 12L31.5 16L28.5 12Z", style.teams[0]),
        Path("M31.5 72L34.5 76L31.5 80L28.5 76Z", style.teams[1]),
    )
    return style.theme.card_back(BACK_ROLE, Rect(CARD, style.raised, radius=4), pattern)


class CardArt:
    def __init__(self, vocabulary: Vocabulary, folder: ArtFolder) -> None:
        self.style = Style.of(folder)
        self._vocabulary, self._folder = vocabulary, folder
        self._cache = Cache(512)

    def effects(self, card: CardKind) -> tuple[SpyralEffect, ...]:
        return self._cache(self._completed, card)

    def _completed(self, card: CardKind) -> tuple[SpyralEffect, ...]:
        return tuple(self._vocabulary.completed(each, DECK) for each in card.longhand().effects)

    def lasts(self, card: CardKind) -> bool:
        return any(effect.trigger in LASTING for effect in self.effects(card))

    def meaning(self, card: CardKind) -> str:
        return whole_text_of(self._vocabulary, card, DECK)

    def colour(self, card: CardKind) -> Colour:
        effects = self.effects(card)
        if not effects:
            return MINT
        if all(each.to == "rival" for each in effects):
            return VIOLET
        if all(each.do == "lay" for each in effects):
            return _TRAP_COLOURS[effects[0].trap or ""]
        return self.style.accent if all(each.do in ("move", "turn") for each in effects) else MINT

    def small_face(self, card: CardKind, pose: Pose | None = None) -> Picture:
        """For the table, without the sentences. A diagram shows the spy in that pose."""
        return self._cache(self._small_face, card, self._folder.image(card.art, CARD), pose)

    def _small_face(self, card: CardKind, image: Image | None, pose: Pose | None) -> Picture:
        window = self._window(card, _SMALL.window, image, pose, _SMALL_WORDS)
        return _SMALL.face(self.colour(card), _unbroken(title_of(card.name)), window)

    def full_face(self, card: CardKind) -> Picture:
        frame = CardFrame(paper=CREAM, ink=self.style.outline)
        text, image = self.meaning(card), self._folder.image(card.art, CARD)
        window = self._window(card, frame.places(text)[0], image, None, _FULL_WORDS)
        return frame.face(self.colour(card), title_of(card.name), window, text, card.flavour)

    def chip(self, card: CardKind, pose: Pose | None, w: float, h: float) -> Picture:
        """In units. A name over a thumbnail, for a hand that is only looked at."""
        style = self.style
        whole, effects = Box(0, 0, w, h), self.effects(card)
        name, window = whole.inset(3, 2).cut_top(18, 1)
        price = price_briefs(self._vocabulary, card, DECK)
        diagram = (
            effects and not price and diagram_of(style, effects, self.colour(card), pose, False)
        )
        return Picture.of(
            w,
            h,
            Rect(whole, self.colour(card), radius=7),
            Text(title_of(card.name), name, MIN_TEXT, style.ink_on(self.colour(card)), "bold"),
            Rect(window, style.field, radius=5),
            *(
                [diagram.placed(window)]
                if diagram
                else effect_list(
                    style, self._vocabulary, price, effects, window.inset(2), pose, MIN_TEXT
                )
            ),
        )

    def _window(
        self, card: CardKind, box: Box, image: Image | None, pose: Pose | None, size: float
    ) -> list[Shape]:
        """Art never covers what the card does: it takes the room that the words leave."""
        style = self.style
        effects, room = self.effects(card), box.inset(1.5)
        price = price_briefs(self._vocabulary, card, DECK)
        shapes: list[Shape] = [Rect(box, style.field, radius=3)]
        if image is None:
            rings = (0.48, 0.37, 0.26)
            shapes += [disc(box.centre, box.h * it, faded(style.tiles[0], 0.17)) for it in rings]
            is_drawn = effects and not price
            if is_drawn and (diagram := diagram_of(style, effects, self.colour(card), pose)):
                return [*shapes, diagram.placed(room)]
        elif room.h - (height := height_of_list(len(price), effects, size)) >= _LEAST_ART:
            room, above = room.cut_bottom(height, 0.5)
            shapes.append(Image(image.path, above, image.version))
        else:
            shapes.append(Group((Image(image.path, box, image.version),), opacity=0.25))
        return [*shapes, *effect_list(style, self._vocabulary, price, effects, room, pose, size)]


def _unbroken(name: str) -> str:
    """A closing number stays on the line of the word before it."""
    return re.sub(r" (\S+ \d+)$", r"\n\1", name)
