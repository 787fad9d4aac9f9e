"""Small decks and positions of the tests' own, so that tuning the shipped cards breaks no test."""

import msgspec

from tabletop.core.hidden import Hidden
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.card_text import CardText
from tabletop.games.puzzle_species.content import DANCERS, GIANTS, Content
from tabletop.games.puzzle_species.game import PuzzleSpecies
from tabletop.games.puzzle_species.listing import LISTING
from tabletop.games.puzzle_species.rules.position import Position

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


class Game:
    def __init__(self, *seats, cards=(), giants=False, first_turn=False, deck_size=None, **values):
        seats = [*seats, *[seat()] * (2 - len(seats))]
        setup = Setup(len(seats), (GIANTS, DANCERS) if giants else (DANCERS,))
        self.rules = PuzzleSpecies(LISTING).rules(content(*cards, **values), setup)
        self.hidden = Hidden.empty(len(seats), 1)
        position = {"seats": seats, "first_turn": first_turn, "deck_size": deck_size}
        self.public = self.rules.arrange(msgspec.convert(position, Position), self.hidden)
        self.events, self.told = [], []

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
        return self.rules.view(self.public, self.hidden, self.to_act)

    @property
    def moves(self):
        legal = self.rules.moves(self.public, self.hand)
        return {self.rules.notation(move): move for move in legal}

    @property
    def outcome(self):
        return self.rules.outcome(self.public)

    def play(self, *notations):
        def emit(event):
            assert event.kind in self.rules.event_kinds
            self.events.append(event.kind)
            self.told.append(event)

        for notation in notations:
            self.rules.apply(self.public, self.hidden, self.moves[notation], emit)
        return self

    def kind(self, name):
        return [creature.name for creature in self.rules.deck.entries].index(name)

    def names(self, cards):
        return [self.rules.deck.entry_of[card].name for card in cards]

    def why_not(self, move):
        return self.rules.why_not(self.public, self.hand, move)

    def totals(self, *names):
        """Health, strength and cuteness."""
        return self.rules.stats.totals[tuple(map(self.kind, names))]

    def score(self, seat=0):
        return self.rules.scoring.score(self.public, seat)
