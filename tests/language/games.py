"""Small games from text, and playing them by name."""

from pathlib import Path
from textwrap import dedent

from tabletop.content.documents import read_document
from tabletop.core.declared import type_of
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.language import files
from tabletop.language.building import Scope
from tabletop.language.faults import Problems
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.reading.script import read_script
from tabletop.language.rules import ScriptRules
from tabletop.model.inventory import NONE, Sort
from tabletop.model.state import ANSWER, DECLINE

KINDS = {"game": files.GameFile, "cards": files.CardsFile, "board": files.BoardFile}
PLAYING_CARDS = """
deck:
  - name: "{rank} of {suit}"
    each: {suit: [clubs, hearts], rank: [2, 3, 4, jack, queen]}
"""
NEVER = "end: {when: round is 999, winner: everyone}\n"


def content_of(game, cards="", board=""):
    texts = {"game": "title: Test\n" + dedent(game), "cards": dedent(cards), "board": dedent(board)}
    documents = {
        name: read_document(Path(f"{name}.yaml"), type_of(KINDS[name]), text.encode())
        for name, text in texts.items()
        if text
    }
    assert not [str(fault) for each in documents.values() for fault in each.faults]
    return files.Content(**{name: each.value for name, each in documents.items()})


def problems_of(game, cards="", board=""):
    return read_script(content_of(game, cards, board))[1]


class Game:
    """Player 1 begins. A game with no `turn` or `end` gets one that changes nothing."""

    def __init__(self, game, cards="", board="", seats=None, seed=1):
        game = dedent(game)
        game += "" if "turn:\n" in game or "\nturn: " in game else "\nturn: {name: Wait}\n"
        game += "" if "\nend:" in game else "\n" + NEVER
        self.content = content_of(game, cards, board)
        self.script, problems = read_script(self.content)
        assert self.script, [it.message for it in problems]
        self.rules = ScriptRules(
            self.script, Setup(seats or self.script.inventory.most_seats, first=0)
        )
        self.parts, self.events = self.rules.parts, []
        self.rng = Rng.seeded(seed)
        self.state = self.rules.start(self.rng)

    @property
    def to_act(self):
        return self.rules.to_act(self.state) + 1

    @property
    def winners(self):
        return self.state.result and [seat + 1 for seat in self.state.result.winners]

    def _named_moves(self):
        return {self._name(move): move for move in self.rules.moves(self.state)}

    def _name(self, move):
        if move[0] != ANSWER or move == DECLINE:
            return self.rules.notation(move)
        variable = self.script.asking[self.state.question.frame.at].variable
        name = self._worded(variable, move[1]) if variable else move[1]
        return ", ".join(name) if isinstance(name, list) else str(name)

    @property
    def moves(self):
        return list(self._named_moves())

    def play(self, *names):
        for name in names:
            assert name in self.moves
            self.rules.apply(self.state, self.rng, self._named_moves()[name], self.events.append)
        return self

    def view(self, player):
        return self.rules.view(self.state, player and player - 1)

    def __call__(self, text, me=1, state=None):
        """A phrase's value, with things and places by name, and players from 1."""
        glossary = Glossary(self.content.game, self.script.inventory, Problems())
        phrase = Phrases(glossary).of(text, Scope(self.script.me))
        read = self.rules.course.machine.reading(phrase)
        return self._worded(phrase, read(state or self.state, self.rng, me - 1))

    def _worded(self, like, value):
        if isinstance(value, tuple):
            return [self._worded(like, each) for each in value]
        if like.sort is Sort.TRUTH:
            return bool(value)
        if like.sort is Sort.NUMBER:
            return like.scale.words.get(value, value) if like.scale else value
        if value == NONE or like.sort is Sort.SEAT:
            return None if value == NONE else value + 1
        return (
            self.parts.kind(value).name
            if like.sort is Sort.THING
            else self.rules.names.place(value)
        )
