"""Small SPYral games with content of their own, drawn as rows of characters.

`^ > v <` is Coral's spy and the way it faces, and `U R D L` Teal's. `$` is the suitcase, `*` a
mine, `#` a wall, and `S` and `G` are as in board.yaml. Two rows are added at the bottom, and
the first holds the STARTs and the goal unless they are drawn.
"""

import re
from pathlib import Path

from msgspec import inspect, structs

from tabletop.content.reader import Reader
from tabletop.content.source import read_source
from tabletop.content.syntax import parse
from tabletop.core.art import ArtFolder
from tabletop.core.components.grid import column_name
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.spyral.content import (
    BoardFile,
    CardKind,
    CardsFile,
    Content,
    GameFile,
    RuleValues,
    SpaceKind,
    SpyralEffect,
)
from tabletop.games.spyral.game import Spyral
from tabletop.games.spyral.listing import LISTING
from tabletop.games.spyral.rules.board import DIRECTION_NAMES
from tabletop.games.spyral.rules.position import Position, SpyPlace
from tabletop.workshop.cookbook import with_idea

DECK = (
    *(
        CardKind(name=f"{prefix}{way} {far}", count=4, does=does, direction=way, distance=far)
        for prefix, does in (("", "move"), ("rival ", "opponent-move"))
        for way in ("forward", "right", "back", "left")
        for far in (1, 2, 3)
    ),
    CardKind(name="mine", count=4, does="mine"),
    CardKind(name="laser", count=4, does="laser"),
)
BOARD = (".....", "..G..", ".....", ".S.S.", ".....")
PLAYERS = [Player("Ada"), Player("Bo"), Player("Cy", "easy"), Player("Di", "hard")]
_FACINGS = ("^>v<", "URDL")


WALL = SpaceKind(name="Wall", solid=True)


def effects(text):
    """From YAML, as a designer writes them: `{do: heal}, {do: draw}`."""
    root, source, _ = parse(read_source(Path("effects.yaml"), f"[{text}]".encode()))
    reader = Reader(source)
    read = reader.read(root, inspect.type_info(tuple[SpyralEffect, ...]), ())
    assert not reader.faults, reader.faults
    return read


def card(text, name="new", count=4):
    return CardKind(name=name, count=count, effects=effects(text))


def space(text, name="Spot"):
    return SpaceKind(name=name, effects=effects(text))


def content(rows=BOARD, deck=DECK, spaces=None, **values):
    game = GameFile(format=1, game="spyral", title="Test", rules=RuleValues(**values))
    walls = {"#": WALL} if "#" in "".join(rows) else {}
    board = BoardFile(rows=tuple(rows), spaces=walls | (spaces or {}))
    return Content(game=game, board=board, cards=CardsFile(deck=deck))


class Scene:
    def __init__(self, made_of, position=None, seed=1):
        game = Spyral(LISTING)
        self.rules = game.rules(made_of, Setup(4))
        self.brain = game.brain(self.rules)
        self.table = game.table(self.rules, PLAYERS, ArtFolder(Path(__file__).parent))
        self.rng = Rng.seeded(seed)
        self.public = (
            self.rules.arrange(position, self.rng) if position else self.rules.start(self.rng)
        )
        self.events = []

    def cards_in(self, name, seat=None):
        return list(self.public.places[self.rules.parts.members(name, seat)[0]])

    @property
    def hands(self):
        return [self.cards_in("hand", seat) for seat in range(4)]

    @property
    def hand(self):
        return self.hands[self.rules.to_act(self.public)]

    @property
    def view(self):
        return self.rules.view(self.public, self.rules.to_act(self.public))

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    @property
    def suitcase(self):
        return self.rules.board.name(self.public.suitcase)

    def spy(self, team):
        spy = self.public.spy(team)
        if spy.at is None:
            return None
        return self.rules.board.name(spy.at), DIRECTION_NAMES[spy.facing], spy.life

    def give(self, name):
        """Swap a card of the seat to act for one of this name, wherever that lies."""
        names = self.rules.card_names()
        rules, places, where = self.rules, self.public.places, self.public.where
        hand = rules.hands[rules.to_act(self.public)]
        for place in (hand, rules.pile, *rules.hands, rules.discards):
            for card in places[place]:
                if names[card] == name:
                    other = places[hand][0]
                    swapped = {card: other, other: card}
                    for at in {place, hand}:
                        places[at] = tuple(swapped.get(it, it) for it in places[at])
                    for of_thing in (where, self.public.owners):
                        of_thing[card], of_thing[other] = of_thing[other], of_thing[card]
                    return card
        raise LookupError(name)

    def counter(self, name, seat=0):
        return self.public.numbers[self.rules.parts.slots[name][seat]]

    def piece(self, name):
        """The space of the first of that name."""
        parts = self.rules.parts
        thing = next(it for it in range(parts.things) if parts.kind(it).name == name)
        return self.rules.board.name(self.public.where[thing])

    def names_in(self, place, seat=None):
        return [self.rules.card_names()[card] for card in self.cards_in(place, seat)]

    @property
    def players(self):
        """Of the cards played so far."""
        return [event.seat for event in self.events if event.kind == "play"]

    def legal(self):
        return {self.rules.notation(m): m for m in self.rules.moves(self.public)}

    def targets(self, name):
        self.give(name)
        return {move.partition(" at ")[2] for move in self.legal() if move.startswith(name)}

    def move(self, notation):
        if not (notation.startswith("respawn") or self.public.stack):
            self.give(re.split(" at | to face ", notation)[0])
        return self.legal()[notation]

    def play(self, *notations):
        for notation in notations:
            self.rules.apply(self.public, self.rng, self.move(notation), self.events.append)
        return self

    @property
    def log(self):
        return [line for event in self.events if (line := self.table.tell(event))]


def scene(
    drawing,
    *,
    carrier=None,
    lives=(3, 3),
    mines=(),
    lasers=(),
    hand=(),
    rivals_hand=(),
    new=None,
    spaces=None,
    adding=None,
    **values,
):
    """Seat 0 is to act. `new` gives effects to a card of that name, and `spaces` to marks.

    `adding` is an `Idea`, whose rows are left out.
    """
    rows = drawing.split()
    where = {}
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            where.setdefault(mark, []).append(f"{column_name(column)}{row + 1}")
    board = [re.sub(r"[\^>v<URDL$*]", ".", row) for row in rows]
    missing = "S" * (2 - drawing.count("S")) + "G" * (1 - drawing.count("G"))
    board += [missing.ljust(len(rows[0]), "."), "." * len(rows[0])]

    def spy(team):
        for mark, facing in zip(_FACINGS[team], DIRECTION_NAMES, strict=True):
            if mark in where:
                at = where[mark][0]
                return SpyPlace(at=at, facing=facing, life=lives[team], carrying=carrier == team)
        return SpyPlace()

    position = Position(
        spies=(spy(0), spy(1)),
        suitcase=where.get("$", [None])[0],
        mines=(*where.get("*", ()), *mines),
        lasers=tuple(lasers),
        hands=(tuple(hand), (), tuple(rivals_hand)),
    )
    deck = (*DECK, card(new)) if new else DECK
    kinds = {mark: space(text) for mark, text in (spaces or {}).items()}
    made_of = content(board, deck, kinds, **values)
    if adding:
        rows, made_of = made_of.board.rows, with_idea(made_of, adding)
        made_of = structs.replace(made_of, board=structs.replace(made_of.board, rows=rows))
        assert not [it for it in Spyral(LISTING).check(made_of) if not it.warning]
    return Scene(made_of, position)
