"""Seeded versions of a shipped game with what a designer can add: counters, marks, dice, decks,
pieces, costs, endings, and the language's steps nested with the game's own words.

Each addition is tried by itself, and is kept if `check` accepts it.
"""

import re
from collections import Counter
from dataclasses import replace

import msgspec
import yaml
from msgspec import structs

from tabletop.content.values import card_lists, replaced
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tests.conformance.generator import generated, random_effects
from tests.support import forms, shipped

_TRIES, _DEEPEST, _MARK = 4, 2, "?"

# By feature: what it declares in game.yaml, and the ways to fill each kind of hole.
_DECLARED = {
    "always": "counters: {gold: {start: 2}}",
    "marks": "marks: {tired: {}, alarm: {of: table}}",
    "counters": """counters: {heat: {of: table, at_most: 9}, glory: {of: player, at_least: 0},
        boss: {of: table, holds: player}}""",
    "dice": "dice: {die: {sides: 4}}",
    "secrets": "places: {vault: {each_player: 1, seen_by: owner}, market: {}}",
    "pieces": """pieces: {troll: {count: 1, tags: [solid]}, coin: {count: 4},
        flag: {each_player: 1}}, counters: {wear: {of: piece}, dust: {of: space}},
        marks: {shiny: {of: piece}}""",
}
_BOOK = {
    "always": {
        "number": "1; 2; 3; my gold; round; seats; highest gold; <seat>'s gold; my score",
        "few": "1; 1; 2; 3; lower of <number> and 3",
        "test": "my gold is under 5; round is odd; <number> is over <number>; <seat> is me",
        "late": "turn is over 12 and <test>",
        "seat": "me; the next player; the previous player; player 1; random players",
        "target": "me; me; rival; others; players; <seat>",
        "cost": "{do: subtract, stat: gold}; {do: add, stat: gold, amount: -2}",
        "step": """
            <word>; <word>; <word>; <word>; <word>; <rare step>
            {do: add, stat: gold, amount: <number>}; {do: add, stat: gold, to: <target>}
            {do: add, stat: gold, turns: 2}; {do: subtract, stat: gold, to: <target>, may: true}
            {do: choose, options: [<steps>, <steps>]}
            {do: choose, by: <seat>, options: [<steps>, <steps>, <steps>]}
            {when: <test>, effects: <steps>, otherwise: <steps>}
            {do: each_player, effects: <steps>}; {do: repeat, amount: <few>, effects: <steps>}
            {do: pick, as: bid, from: 1 to 3, effects: [{do: add, stat: gold, amount: the bid}]}
            {do: pick, as: victim, from: rivals, effects: [{do: add, stat: gold, to: the victim}]}
            {effects: [{do: say, text: Something stirs.}, {do: add, stat: gold}]}
        """,
        "rare step": """
            {do: play_again, when: <test>}; {do: play_next, to: <seat>}; {do: reverse}
            {do: skip_turn, to: <target>}; {do: knock_out, to: <seat>, when: <late>}
            {do: end_turn}; {do: win, when: <late>}; {do: lose, to: <seat>, when: <late>}
            {do: end_game, when: <late>}
        """,
    },
    "marks": {
        "test": "I am tired; alarm; <seat> is not tired",
        "step": """
            {do: mark, as: tired, to: <target>, turns: 2}; {do: unmark, as: tired}
            {do: mark, as: alarm}; {do: unmark, as: alarm}
        """,
    },
    "counters": {
        "number": "heat; my glory",
        "step": """
            {do: add, stat: heat}; {do: add, stat: glory, to: <target>}
            {do: set, stat: boss, value: <seat>}
        """,
    },
    "dice": {"few": "the die", "step": "{do: roll}; {do: roll}"},
    "events": {
        "step": """
            {do: play, what: [top card of events]}; {do: shuffle, what: [events]}
            {do: look, what: [top 2 cards of events]}; {do: show, what: [top card of events]}
        """
    },
    "secrets": {
        "number": "count in my vault; count in market",
        "cost": "{do: put, what: [first card in my vault], into: market}",
        "step": """
            {do: draw, from: relics, into: my vault}; {do: draw, from: relics, into: market}
            {do: pick, as: prize, from: top 3 cards of relics, effects: <take>}
            {do: pick, as: prize, from: cards in market, may: true, effects: <take>}
            {do: pick, as: prize, from: cards in market, at_least: 1, at_most: 2, effects: <take>}
            {do: play, what: [a card in my vault]}; {do: look, what: [<seat>'s vault]}
            {do: swap, what: [my vault], with: <seat>'s vault}
            {do: draw, from: <own place>, into: my vault}; {do: put, from: my vault, into: market}
        """,
        "take": "[{do: put, what: [the prize], into: my vault}]",
    },
    "pieces": {
        "number": "count of coins on the board",
        "space": "random empty spaces; random spaces; space <space number>",
        "piece": "the troll; a coin on the board; random pieces on the board; <own piece>",
        "step": """
            {do: place, what: [coin], into: <space>}; {do: place, what: [flag], into: <space>}
            {do: put, what: [the troll], into: a space next to the troll}
            {do: put, what: [<piece>], into: <space>}; {do: remove, what: [<piece>]}
            {do: put, what: [a coin on the board], into: an empty space}
            {do: swap, what: [<piece>], with: <piece>}; {do: add, stat: wear, to: <piece>}
            {do: mark, as: shiny, what: [<piece>]}; {do: add, stat: dust, to: <space>}
            {do: pick, as: lot, from: pieces on the board, at_least: 1, at_most: 2, effects: <rub>}
        """,
        "rub": "[{do: add, stat: wear, to: the lot}]",
    },
    "own cards": {
        "step": """
            {do: look, what: [top 2 cards of <own place>]}; {do: shuffle, what: [<own place>]}
            {do: pick, as: one, from: top 3 cards of <own place>, effects: <keep>}
            {do: pick, as: one, from: cards in <own place>, effects: <keep>}
            {do: put, what: [top card of <own place>], into: <own place>}
            {do: swap, what: [<own place>], with: <own place>}; {do: discard}; {do: draw}
        """,
        "keep": "[{do: put, what: [the one], into: <own place>}]",
    },
}


def with_shared_steps(game, seed, features=None):
    """An edition, and a set-up that it takes. Every third is built on `generated`."""
    rng, edition = Rng(derive_seed(seed, 17)), shipped(game)
    listing = edition.game.listing
    seats = rng.choice([listing.min_seats, listing.usual_seats, listing.max_seats])
    setup = Setup(seats, rng.choice(forms(game)))
    if seed % 3 == 2:
        edition, setup = generated(game, seed)
    features = features or [it for it in _BOOK if it == "always" or rng.below(3)]
    return _Designer(edition, setup, rng, features).version(), setup


def added(content, text):
    """With more under the keys of game.yaml and cards.yaml, written in full."""
    for file, sections in yaml.safe_load(text).items():
        types = {it.name: it.type for it in structs.fields(type(getattr(content, file)))}
        for key, written in sections.items():
            old, new = getattr(getattr(content, file), key), msgspec.convert(written, types[key])
            content = replaced(content, (file, key), old | new if type(old) is dict else old + new)
    return content


class _Designer:
    def __init__(self, edition, setup, rng, features):
        self.edition, self.content, self.setup, self.rng = edition, edition.content, setup, rng
        self.words = edition.game.vocabulary(self.content)
        own = self.words.equipment
        self.features = [it for it in features if it != "pieces" or own.rows]
        self.holder = own.usual[0]
        self.book = {
            "own place": [
                f"my {name}" if it.each_player or it.each_team else name
                for name, it in own.declared.places.items()
            ],
            "own piece": [f"a {name} on the board" for name in own.declared.pieces],
            "space number": [str(it + 1) for it in range(len("".join(own.rows)))],
        }
        for feature in self.features:
            for hole, ways in _BOOK[feature].items():
                self.book.setdefault(hole, []).extend(re.split(r"; |\n *", ways.strip()))

    def filled(self, text, depth=0):
        def filling(found):
            if found[1] == "steps":
                count = 1 + self.rng.below(2)
                return f"[{', '.join(self.filled('<step>', depth + 1) for _ in range(count))}]"
            if found[1] == "word":
                (word,) = random_effects(self.words, self.holder, self.rng, 1)
                return msgspec.json.encode(structs.replace(word, trigger=None)).decode()
            ways = self.book[found[1]]
            flat = [it for it in ways if "<steps>" not in it] if depth >= _DEEPEST else ways
            return self.filled(self.rng.choice(flat), depth)

        return re.sub(r"<([a-z ]+)>", filling, text)

    def attempt(self, change):
        game = self.edition.game
        for _ in range(_TRIES):
            tried = change()
            if all(it.warning for it in game.check(tried)) and not game.refusal(tried, self.setup):
                self.content = tried
                return

    def add(self, text):
        self.attempt(lambda: added(self.content, self.filled(text)))

    def version(self):
        for declared in filter(None, map(_DECLARED.get, self.features)):
            self.content = added(self.content, f"game: {{{declared}}}")
        for feature, deck in (("events", "events"), ("secrets", "relics")):
            if feature in self.features:
                plain = f"{{name: Quiet {deck}, count: 2, effects: [{{do: add, stat: gold}}]}}"
                self.content = added(self.content, f"cards: {{decks: {{{deck}: [{plain}]}}}}")
        for deck in self.content.cards.decks:
            for number in (1, 2):
                self.attempt(lambda deck=deck, number=number: self.with_added_card(deck, number))
        if "pieces" in self.features:
            self.add("game: {setup: [{do: place, what: [troll], into: random empty spaces}]}")
        if "events" in self.features:
            self.add("game: {before_round: [{do: play, what: [top card of events]}]}")
        for key in ("setup", "before_turn", "after_turn", "after_turn"):
            if self.rng.below(2):
                self.add(f"game: {{{key}: [<step>]}}")
        if self.rng.below(2):
            winner = self.rng.choice(["me", "highest gold", "nobody"])
            self.add(f"game: {{end: [{{when: [<late>, my gold is over 6], winner: [{winner}]}}]}}")
        for holder, entries in card_lists(self.content).items():
            for number in range(2 if entries and holder in self.words.holders else 0):
                self.attempt(lambda holder=holder, number=number: self.with_card(holder, number))
        if SPACE in self.words.holders:
            self.attempt(self.with_space)
        return replace(self.edition, content=self.content)

    def steps(self, text="<steps>"):
        written = yaml.safe_load(self.filled(text))
        return msgspec.convert(written, tuple[self.words.effect_type, ...])

    def priced(self, entry):
        cost = self.steps("[<cost>]") if self.rng.below(3) == 0 else ()
        when = (self.filled("<test>"),) if self.rng.below(6) == 0 else ()
        return structs.replace(entry, effects=self.steps(), cost=cost, when=when)

    def with_added_card(self, deck, number):
        first, *_ = cards = self.content.cards.decks[deck]
        self.holder = self.words.equipment.usual[0]
        card = structs.replace(first, name=f"{deck.title()} {number}", effects=self.steps())
        return replaced(self.content, ("cards", "decks", deck), (*cards, card))

    def with_card(self, holder, number):
        entries, self.holder = getattr(self.content.cards, holder), holder
        count = max(2, sum(it.count for it in entries) // 4)
        like = self.rng.choice(entries).longhand()
        card = self.priced(structs.replace(like, name=f"Odd {holder} {number + 1}", count=count))
        return replaced(self.content, ("cards", holder), (*entries, card))

    def with_space(self):
        board, self.holder = self.content.board, SPACE
        types = {it.name: it.type for it in structs.fields(type(board))}
        space = self.priced(msgspec.convert({_MARK: {"name": "Odd spot"}}, types["spaces"])[_MARK])
        counts = Counter("".join(board.rows))
        plain = {mark for mark, count in counts.items() if count >= 0.07 * counts.total()}
        rows = tuple(
            "".join(_MARK if it in plain and self.rng.below(8) == 0 else it for it in row)
            for row in board.rows
        )
        board = structs.replace(board, rows=rows, spaces=board.spaces | {_MARK: space})
        return structs.replace(self.content, board=board)
