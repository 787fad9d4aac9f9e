"""A theme, ready to be put on a game's words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from msgspec import structs, to_builtins

from tabletop.core.game_facts import GameFacts
from tabletop.core.kit import CardFace, Kit, SpaceFace
from tabletop.core.memo import Cache
from tabletop.core.shapes import Group, Picture, Shape, Text
from tabletop.core.theme.file import Theme
from tabletop.core.theme.parts import Themable, Word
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
        self, listing: GameFacts[Any], parts: Themable, theme: Theme, content: Any
    ) -> None:
        file, title = theme.file, content.game.title
        self._cache = Cache(2048)
        names = {each["name"] for each in named_in(to_builtins(content))} - theme.shipped_names
        old_title = Word(listing.title, None, "")
        self.words = Rewording(
            (*parts.words, old_title),
            file.words | {old_title.key: (title,)},
            {*names, title, *flavours_in(content).values()},
        )

    def lettered(self, picture: Picture) -> Picture:
        return self._cache(self._lettered, picture)

    def _lettered(self, picture: Picture) -> Picture:
        return Picture(picture.w, picture.h, tuple(map(self._shape, picture.shapes)))

    def _shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return structs.replace(shape, shapes=tuple(map(self._shape, shape.shapes)))
        return self._text(shape) if isinstance(shape, Text) else shape

    def _text(self, text: Text) -> Text:
        words, least = self.words(text.text), text.min_size
        if len(words) > len(text.text):  # its box was made for the shorter words
            least = (least or text.size) * max(0.7, len(text.text) / len(words))
        return structs.replace(text, text=words, min_size=least)

    def kit(self, kit: Kit) -> Kit:
        words, picture, board = self.words, self.lettered, kit.board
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
        return replace(
            card,
            themed_name=self.words(card.name),
            deck=self.words(card.deck),
            front=self.lettered(card.front),
            back=self.lettered(card.back),
            meaning=self.words(card.meaning),
            stats={self.words(stat): value for stat, value in card.stats.items()},
        )
