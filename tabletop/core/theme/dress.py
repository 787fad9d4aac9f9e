"""A theme, ready to be put on a game's words, pictures and box."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs, to_builtins

from tabletop.core.art import ArtFolder
from tabletop.core.game_facts import GameFacts
from tabletop.core.geometry import Box
from tabletop.core.kit import CardFace, Kit, SpaceFace
from tabletop.core.memo import Cache
from tabletop.core.shapes import Gradient, Group, Image, Paint, Picture, Shape, Sprite, Text
from tabletop.core.theme.colours import Recolouring
from tabletop.core.theme.file import Theme
from tabletop.core.theme.parts import (
    COVER,
    GroundRole,
    GroupRole,
    Own,
    Shapes,
    SpriteRole,
    Themable,
    Word,
)
from tabletop.core.theme.words import Rewording


def named_in(value: Any) -> Iterator[dict[str, Any]]:
    """Each card, space or whatever else has a name, in content that is plain lists and dicts."""
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        yield value
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from named_in(inner)


def flavours_in(content: Any) -> dict[str, str]:
    return {it["name"]: it["flavour"] for it in named_in(to_builtins(content)) if it.get("flavour")}


class Dress:
    def __init__(
        self, listing: GameFacts[Any], parts: Themable, theme: Theme, content: Any, art: ArtFolder
    ) -> None:
        file, title = theme.file, content.game.title
        self._parts, self._cache = parts, Cache(2048)
        self.flavours = flavours_in(content)
        names = {each["name"] for each in named_in(to_builtins(content))} - theme.shipped_names
        old_title = Word(listing.title, None, "")
        self.words = Rewording(
            (*parts.words, old_title),
            file.words | {old_title.key: (title,)},
            {*names, title},
        )
        self.colour = Recolouring(parts.colours, file.colours)
        self._sprites: dict[str, tuple[SpriteRole, Own]] = {}
        self._groups: list[tuple[GroundRole | GroupRole, Own]] = []
        cover = SpriteRole(COVER, "", [listing.cover])
        roles: list[SpriteRole | GroundRole | GroupRole] = [cover, *parts.pictures, *parts.drawings]
        if lid := listing.lid:
            whole = Box(0, 0, lid.w, lid.h)
            roles.append(
                GroupRole(COVER, lambda it: it is lid.shapes, lambda _, own: (own(whole),))
            )
        for role in roles:
            if image := art.image(file.pictures.get(role.key), Box(0, 0, 1, 1)):
                fills = role.key == COVER or isinstance(role, GroundRole)
                image = structs.replace(image, fills=fills)
                if isinstance(role, SpriteRole):
                    self._sprites |= dict.fromkeys(role.sprites, (role, partial(_moved, image)))
                else:
                    self._groups.append((role, partial(_moved, image)))

    def picture(self, picture: Picture) -> Picture:
        return self._cache(self._picture, picture)

    def _picture(self, picture: Picture) -> Picture:
        return Picture(picture.w, picture.h, self._shapes(picture.shapes))

    def _shapes(self, shapes: Shapes) -> Shapes:
        for role, own in self._groups:
            if shapes and role.fits(shapes):
                return tuple(map(self.shape, role.redraw(shapes, own)))
        return tuple(map(self.shape, shapes))

    def shape(self, shape: Shape) -> Shape:
        colour = self.colour
        match shape:
            case Group():
                return structs.replace(shape, shapes=self._shapes(shape.shapes))
            case Image():
                return shape
            case Text():
                return self._text(shape)
            case Sprite() if shape.name in self._sprites:
                role, own = self._sprites[shape.name]
                return self.shape(role.redraw(shape, own))
            case Sprite():
                tint = shape.tint and colour(shape.tint)
                return structs.replace(shape, tint=tint, swaps=colour.swaps)
        stroke = shape.stroke and colour(shape.stroke)
        return structs.replace(shape, fill=self._paint(shape.fill), stroke=stroke)

    def _text(self, text: Text) -> Text:
        words, least = self.words(text.text), text.min_size
        if len(words) > len(text.text):  # its box was made for the shorter words
            least = (least or text.size) * max(0.7, len(text.text) / len(words))
        outline = text.outline and self.colour(text.outline)
        return structs.replace(
            text, text=words, colour=self.colour(text.colour), outline=outline, min_size=least
        )

    def _paint(self, paint: Paint) -> Paint:
        if isinstance(paint, Gradient):
            return structs.replace(paint, colours=tuple(map(self.colour, paint.colours)))
        return paint and self.colour(paint)

    def kit(self, kit: Kit) -> Kit:
        words, picture, board = self.words, self.picture, kit.board
        if board:
            key = [
                SpaceFace(words(it.name), picture(it.picture), words(it.meaning))
                for it in board.key
            ]
            board = replace(board, picture=picture(board.picture), key=key)
        return replace(
            kit,
            cards=[self._card(card) for card in kit.cards],
            board=board,
            pieces=[
                replace(it, name=words(it.name), picture=picture(it.picture)) for it in kit.pieces
            ],
            bring=[words(each) for each in kit.bring],
            figures={name: picture(figure) for name, figure in kit.figures.items()},
        )

    def _card(self, card: CardFace) -> CardFace:
        front, flavour = self.picture(card.front), self.flavours.get(card.name)
        return replace(
            card,
            themed_name=self.words(card.name),
            deck=self.words(card.deck),
            front=self._parts.with_flavour(front, flavour) if flavour else front,
            back=self.picture(card.back),
            meaning=self.words(card.meaning),
            stats={self.words(stat): value for stat, value in card.stats.items()},
        )


def _moved(image: Image, box: Box) -> Image:
    return structs.replace(image, box=box)
