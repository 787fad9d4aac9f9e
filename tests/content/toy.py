"""A small game that is only content, so that tuning a shipped game breaks no loader test."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.content.loading import read_edition
from tabletop.core.game import Game
from tabletop.core.listing import Listing
from tabletop.core.schema import (
    CardEntry,
    ColourValue,
    Header,
    Problem,
    Rows,
    Section,
    Term,
)


class Values(Section, frozen=True, kw_only=True):
    life: Annotated[int, Meta(ge=1, le=9, title="Life", description="Hits a pawn can take.")] = 3
    hand_size: Annotated[int, Meta(ge=1, le=99, title="Hand size")] = 2
    wrap: Annotated[bool, Meta(title="The board wraps")] = True


class GameFile(Header, frozen=True, kw_only=True):
    rules: Values = Values()


class BoardFile(Section, frozen=True, kw_only=True):
    rows: Rows


class Effect(Section, frozen=True, kw_only=True):
    do: Literal["push", "draw_card"]
    amount: Annotated[int, Meta(ge=-5, le=5)] = 1


class Card(CardEntry, frozen=True, kw_only=True):
    strength: Annotated[int, Meta(ge=0, le=9)] = 0
    colour: ColourValue = "#000000"
    beats: str | None = None
    stats: dict[Term, int] | None = None
    effects: tuple[Effect, ...] = ()


class CardsFile(Section, frozen=True, kw_only=True):
    deck: tuple[Card, ...]


class Content(Section, frozen=True, kw_only=True):
    game: GameFile
    board: BoardFile
    cards: CardsFile


class Toy(Game):
    content_type = Content
    rules = brain = table = kit = None

    def check(self, content):
        for y, row in enumerate(content.board.rows):
            for x, space in enumerate(row):
                if space not in ".#S":
                    yield Problem(("board", "rows", y, x), f"{space} is not a space")
        deck = content.cards.deck
        if sum(card.count for card in deck) < content.game.rules.hand_size:
            yield Problem(("cards", "deck"), "too few cards to deal")
        names = {card.name for card in deck}
        for index, card in enumerate(deck):
            if card.beats and card.beats not in names:
                yield Problem(("cards", "deck", index, "beats"), f"no card is called {card.beats}")
            if card.count == 0:
                yield Problem(("cards", "deck", index, "count"), "never played", warning=True)


TOY = Toy(Listing("toy", "Toy", "", "", 2, 2, 2, "#ffffff", lambda: TOY))
FILES = {
    "game": "format: 1\ngame: toy\ntitle: Toy\nrules:\n  life: 3\n",
    "board": "rows: |\n  S.#\n  #.S\n",
    "cards": "deck:\n  - name: Fox\n    count: 3\n  - name: Hen\n    count: 2\n",
}


def write(folder, **files):
    """The toy's folder, with these files (text, bytes or None) in place of the usual ones."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (FILES | files).items():
        if text is not None:
            data = text if isinstance(text, bytes) else text.encode()
            (folder / f"{name}.yaml").write_bytes(data)
    return folder


def read(folder, **files):
    return read_edition(TOY, write(folder, **files))


def deck_with(*lines):
    """A cards.yaml whose second card has these lines, from line 4 on."""
    return "deck:\n  - name: Hen\n    count: 2\n  - " + "\n    ".join(lines) + "\n"


def said(reading):
    """Each fault's line, without the folder."""
    return [
        str(fault).replace(str(fault.place.file), fault.place.file.name) for fault in reading.faults
    ]
