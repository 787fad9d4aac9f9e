"""Small decks and positions of the tests' own, so that tuning the shipped cards breaks no test."""

import msgspec

from tabletop.content.values import replaced
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.card_text import CardText
from tabletop.games.puzzle_species.content import DANCERS, GIANTS, Badge, Content
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tabletop.games.puzzle_species.rules.position import Position
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.workshop.cookbook import Idea, ideas_for, with_idea

SIDES = {"<": "left", ">": "right", "^": "top", "v": "bottom"}
STATS = ("health", "strength", "cuteness", "energy")


def card(name, sides, *stats, colour="red", shape="round", count=6, **more):
    """`sides` draws the openings, such as `<>`. Stats are health, strength, cuteness, energy."""
    return {
        "name": name,
        "count": count,
        "colour": colour,
        "openings": {SIDES[side]: shape for side in sides},
        "stats": dict(zip(STATS, stats, strict=False)),
        **more,
    }


def effect(do, to, stat, **more):
    return {"do": do, "to": to, "stat": stat, **more}


# Each is named for its openings, and has health 1, strength 1 and cuteness 1.
PLAIN = [
    card("".join(SIDES[side][0] for side in sides).upper(), sides, 1, 1, 1, count=30)
    for sides in ("<", ">", "^", "v", "<>", "^v", "<v", ">v", "<^", ">^")
]


def content(*cards, plain=PLAIN, **values):
    badges = {"health": "heart", "strength": "burst", "cuteness": "flower", "energy": "bolt"}
    colours = {"red": "berry", "blue": "drop"}
    return msgspec.convert(
        {
            "game": {"format": 1, "game": "puzzle-species", "title": "Test", "rules": values},
            "cards": {
                "stats": {
                    name: {"paint": "#ffffff", "icon": icon} for name, icon in badges.items()
                },
                "colours": {
                    name: {"paint": "#ff8888", "icon": icon} for name, icon in colours.items()
                },
                "shapes": {"round": "round", "square": "square"},
                "base": [*plain, *cards],
            },
        },
        Content,
    )


def seat(hand="", *combos, pile="", order=0):
    """Names apart by spaces; the pile's top card first."""
    return {"hand": hand.split(), "combos": combos, "pile": pile.split(), "order": order}


def with_more(made, ideas=(), game=""):
    """With the cookbook's ideas of these titles, and more lines of game.yaml."""
    colours = {
        "green": Badge(paint="#88ff88", icon="leaf"),
        "yellow": Badge(paint="#ffff88", icon="sun"),
    }
    made = replaced(made, ("cards", "colours"), made.cards.colours | colours)
    book = {idea.title: idea for idea in ideas_for("puzzle-species")}
    for idea in (*map(book.__getitem__, ideas), Idea(title="More", about="", game=game)):
        made = with_idea(made, idea)
    return made


def faults(made):
    return [it.message for it in PuzzleSpecies(LISTING).check(made) if not it.warning]


class Game:
    def __init__(
        self,
        *seats,
        cards=(),
        giants=False,
        first_turn=False,
        deck_size=None,
        ideas=(),
        game="",
        position=(),
        **values,
    ):
        seats = [*seats, *[seat()] * (2 - len(seats))]
        setup = Setup(len(seats), (GIANTS, DANCERS) if giants else (DANCERS,))
        made = content(*cards, **values)
        if ideas or game:
            made = with_more(made, ideas, game)
        self.rules = PuzzleSpecies(LISTING).rules(made, setup)
        assert self.rules.is_plain or not faults(made)
        self.rng = Rng.seeded(1)
        position = dict(position, seats=seats, first_turn=first_turn, deck_size=deck_size)
        self.public = self.rules.arrange(msgspec.convert(position, Position), self.rng)
        self.events, self.told = [], []

    def counter(self, name):
        return [self.public.numbers[it] for it in self.rules.parts.slots[name][:-1]]

    def held(self, seat):
        return self.names(self.public.hands[seat])

    @property
    def to_act(self):
        return self.rules.to_act(self.public)

    @property
    def hand_sizes(self):
        return list(map(len, self.public.hands))

    @property
    def power(self):
        number = self.public.attacker
        kinds = self.rules.deck.kinds_of(self.public.own(number))
        return self.rules.fights.power(self.public, kinds, number)

    @property
    def defences(self):
        return [[combo.defence for combo in combos] for combos in self.public.combos]

    def text(self, name):
        return CardText(self.rules.content).rules(self.rules.deck.entries[self.kind(name)])

    @property
    def hand(self):
        return self.public.held_by(self.to_act)

    @property
    def view(self):
        return self.rules.view(self.public, self.to_act)

    @property
    def moves(self):
        legal = self.rules.moves(self.public)
        return {self.rules.notation(move): move for move in legal}

    @property
    def outcome(self):
        return self.rules.outcome(self.public)

    def play(self, *notations):
        def emit(event):
            assert event.kind in self.rules.event_kinds or type(event) in SHARED_EVENTS
            self.events.append(event.kind)
            self.told.append(event)

        for notation in notations:
            self.rules.apply(self.public, self.rng, self.moves[notation], emit)
        return self

    def kind(self, name):
        return [creature.name for creature in self.rules.deck.entries].index(name)

    def names(self, cards):
        return [self.rules.deck.entry_of[card].name for card in cards]

    def why_not(self, move):
        return self.rules.why_not(self.public, move)

    def totals(self, *names):
        """Health, strength and cuteness."""
        return self.rules.stats.totals[tuple(map(self.kind, names))]

    def score(self, seat=0):
        return self.rules.scoring.score(self.public, seat)
