"""Small games of The Real One with content of their own, so that tuning breaks no rule test."""

from msgspec import convert, structs, to_builtins

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.real_one.content import (
    BoardFile,
    BonusCard,
    CardsFile,
    Content,
    DisadvantageCard,
    GameFile,
    OwnSpace,
    RuleValues,
)
from tabletop.games.real_one.game import RealOne
from tabletop.games.real_one.listing import LISTING
from tabletop.games.real_one.rules.position import Position
from tabletop.games.real_one.rules.state import Swim

CARDS = CardsFile(
    bonus=(
        BonusCard(name="Hop", count=2, effect="hop"),
        BonusCard(name="Overtake", count=2, effect="overtake"),
        BonusCard(name="Guard", count=2, effect="guard"),
    ),
    disadvantage=(
        DisadvantageCard(name="Misinformation", count=2, effect="misinformation"),
        DisadvantageCard(name="Freeze", count=2, effect="freeze"),
    ),
)
EMPTY = "........ ........ ........ ........"
PEACE = 3


def bonus(*effects, free=None):
    """The test deck, with a bonus card called New in front."""
    card = convert({"name": "New", "free": free, "effects": effects}, BonusCard)
    return structs.replace(CARDS, bonus=(card, *CARDS.bonus))


def disadvantage(*effects):
    card = convert({"name": "New", "effects": effects}, DisadvantageCard)
    return structs.replace(CARDS, disadvantage=(card, *CARDS.disadvantage))


def space(*effects, solid=False):
    return convert({"name": "Spot", "solid": solid, "effects": effects}, OwnSpace)


def content_of(rows, cards=CARDS, spaces=None, **values):
    header = GameFile(format=1, game="real-one", title="Test", rules=RuleValues(**values))
    return Content(game=header, board=BoardFile(rows=tuple(rows), spaces=spaces or {}), cards=cards)


def board_under(picture, spaces):
    """Two rows of X above two of Y, three blocks of peace, and the picture's tags and spaces."""
    return [
        team * PEACE
        + "".join(mark if mark in ("B", "F", *spaces) else "." for mark in row[PEACE:-1])
        + "|"
        for team, row in zip("XXYY", picture.split(), strict=True)
    ]


class Play:
    """With no picture and no position, a game from its set-up."""

    def __init__(
        self,
        picture=None,
        *,
        tags=EMPTY,
        first=None,
        seed=0,
        cards=CARDS,
        values=None,
        spaces=(),
        game=None,
        **position,
    ):
        self.content = content_of(
            board_under(picture or tags, spaces), cards, spaces, **(values or {})
        )
        if game:
            header = convert(to_builtins(self.content.game) | game, GameFile)
            self.content = structs.replace(self.content, game=header)
        self.rules = RealOne(LISTING).rules(self.content, Setup(2, first=first))
        self.rng = Rng.seeded(seed)
        self.events = []
        if picture is None and not position:
            self.state = self.rules.start(self.rng)
        else:
            prepared = Position(rows=tuple((picture or "").split()), **position)
            self.state = self.rules.arrange(prepared, self.rng)

    def named_moves(self):
        return {self.rules.notation(move): move for move in self.rules.moves(self.state)}

    def legal(self, start=""):
        return {name for name in self.named_moves() if name.startswith(start)}

    def play(self, *names):
        for name in names:
            self.rules.apply(self.state, self.rng, self.named_moves()[name], self.events.append)
        return self

    def picks(self):
        """By name, without the numbers that tell copies apart."""
        return {it.removeprefix("pick ").rstrip("0123456789 "): it for it in self.legal("pick ")}

    def pick(self, name):
        return self.play(self.picks()[name])

    def piece(self, name):
        return self.rules.teams.names.index(name)

    def why_not(self, notation):
        """Of a swim, such as `Hop X1 a4-a5-a6`."""
        *card, piece, path = notation.split()
        board = self.rules.board
        blocks = {board.name(block): block for block in board.blocks}
        names = [entry.name for entry in self.rules.cards.kinds]
        move = Swim(
            self.piece(piece),
            tuple(blocks[name] for name in path.split("-")),
            names.index(card[0]) if card else None,
        )
        return self.rules.why_not(self.state, move)

    def where(self, piece):
        block = self.rules.teams.block(self.state, self.piece(piece))
        return None if block == self.rules.teams.box else self.rules.board.name(block)

    def cards(self, seat):
        held = self.rules.cards.held(self.state, seat) + self.rules.cards.waiting(self.state, seat)
        return [self.rules.card_names()[card] for card in held]

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)

    @property
    def guarded(self):
        return tuple(self.rules.teams.guarded(self.state))

    @property
    def to_act(self):
        return self.rules.to_act(self.state)

    @property
    def outcome(self):
        return self.rules.outcome(self.state)
