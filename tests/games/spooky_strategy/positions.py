"""Small games on content of their own, so that tuning the shipped content breaks no rule test."""

import msgspec

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.content import USUAL_PARTS, Content
from tabletop.games.spooky_strategy.game import SpookyStrategy
from tabletop.games.spooky_strategy.listing import LISTING
from tabletop.games.spooky_strategy.rules.moves import foes_at
from tabletop.games.spooky_strategy.rules.position import Position, Standing
from tabletop.games.spooky_strategy.rules.state import Walk

GAME = SpookyStrategy(LISTING)
PARTS = tuple(USUAL_PARTS)
ROWS = """
    Bbbb=hhH
    bb+bhhhh
    bbbB=aaA
    =....=..
    @@=lL=tT
    @@=kK...
"""
# Each part's one card is named for it, and gives 1 ATK and 3 DEF.
BODY = [{"name": part, "part": part, "atk": 1, "def": 3, "count": 7} for part in PARTS]
STAT = [
    {"name": "fang", "atk": 3, "count": 2},
    {"name": "lid", "def": 4, "count": 2},
    {"name": "broom", "sp": 2},
]


def content_of(
    rows=ROWS, body=BODY, stat=STAT, spaces=None, parts=PARTS, game=None, decks=None, **values
):
    sections = {part: {"name": f"{part} land", "colour": "#556677"} for part in parts}
    game = {
        "format": 1,
        "game": "spooky-strategy",
        "title": "Test",
        "rules": values,
        **(game or {}),
    }
    board = {"rows": rows.split(), "sections": sections, "spaces": spaces or {}}
    return msgspec.convert(
        {"game": game, "board": board, "cards": {"body": body, "stat": stat, "decks": decks or {}}},
        Content,
    )


def with_card(*effects, **keys):
    """Arguments for `content_of` or `Play`: one more stat card, called new."""
    return {"stat": [*STAT, {"name": "new", "effects": effects, **keys}]}


def with_space(places, *effects, rows=ROWS, **keys):
    """Likewise: a kind of space called Spot, at these columns and rows."""
    cells = [list(row) for row in rows.split()]
    for column, row in places:
        cells[row][column] = "?"
    spaces = {"?": {"name": "Spot", "effects": effects, **keys}}
    return {"rows": " ".join(map("".join, cells)), "spaces": spaces}


def seat(at=(), *cards, **more):
    return Standing(at=at, cards=cards, **more)


class Play:
    """Seat 0 is to act, and has rolled `roll` unless that is None."""

    def __init__(self, *seats, roll=6, on_top=(), content=None, **changes):
        self.rules = GAME.rules(content or content_of(**changes), Setup(max(2, len(seats))))
        self.rng = Rng.seeded(1)
        position = Position(seats=seats, dice=(roll,) if roll else (), on_top=on_top)
        self.state = self.rules.arrange(position, self.rng)
        self.events = []

    @property
    def moves(self):
        return {self.rules.notation(move): move for move in self.rules.moves(self.state)}

    @property
    def targets(self):
        return {self.rules.board.places[walk.to] for walk in self.moves.values()}

    @property
    def view(self):
        return self.rules.view(self.state, self.rules.to_act(self.state))

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    def do(self, *notations):
        for notation in notations:
            self.rules.apply(self.state, self.rng, self.moves[notation], self._emit)
        return self

    def _emit(self, event):
        self.events.append(event.kind)

    def walk_to(self, column, row):
        board = self.rules.board
        cell = board.space_at(column, row)
        return Walk(board.centre if cell in board.centre_cells else cell)

    def choose_space(self, column, row):
        return self.do(f"choose {self.walk_to(column, row).to}")

    def roll(self, steps):
        """In place of the real roll."""
        assert list(self.moves) == ["roll"]
        return self.with_roll(steps)

    def with_roll(self, steps):
        self.state.task, self.state.dice = "walk", (steps,)
        self.state.numbers[self.rules.walking_roll] = steps
        return self

    @property
    def piles(self):
        return list(self.rules.piles(self.state))

    def at(self, seat):
        return self.rules.board.places[self.rules.pawn(self.state, seat)]

    def why_not(self, column, row):
        return self.rules.why_not(self.state, self.walk_to(column, row))

    def stats(self, seat):
        monster = self.rules.monster(self.state, seat)
        return monster.atk, monster.defence, monster.sp

    def cards(self, seat):
        monster = self.rules.monster(self.state, seat)
        return [self.rules.card_names()[card] for card in monster.parts + monster.boosts]

    def counter(self, name, holder=0):
        return self.state.numbers[self.rules.parts.slots[name][holder]]

    def with_counter(self, name, value, holder=0):
        self.state.numbers[self.rules.parts.slots[name][holder]] = value
        return self

    def idle(self, turns=1):
        """Each mover takes one step, to a plain space with nobody beside it."""
        rules, state, board = self.rules, self.state, self.rules.board
        for _ in range(turns):
            moves = self.roll(1).moves
            unusual = {*board.reds, *board.greens, *board.special}
            self.do(
                next(
                    name
                    for name, walk in moves.items()
                    if walk.to not in unusual and not foes_at(rules, state, walk.to)
                )
            )
        return self

    def at_centre(self, seat):
        return self.rules.pawn(self.state, seat) == self.rules.board.centre
