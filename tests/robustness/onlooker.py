"""Someone who watches the monkey's screen for secrets.

It traces each stamp that is painted back to the card or the hint that it shows. Who may see that
it works out from what has happened at the table, and never asks the app.
"""

from collections import defaultdict
from contextlib import contextmanager
from unittest import mock
from weakref import WeakKeyDictionary

from tabletop.core.shapes import Text
from tabletop.play.match import Match
from tabletop.ui.screens.table import controls
from tabletop.ui.screens.table.modes.lesson import LessonMode
from tabletop.ui.screens.table.modes.trial import TrialMode
from tabletop.ui.screens.table.pieces import Pieces
from tabletop.ui.screens.table.scene import TableScene
from tabletop.ui.screens.table.view import TableView
from tabletop.ui.toolkit.canvas import Canvas
from tabletop.ui.toolkit.compositor import Compositor


@contextmanager
def _watching(owner, name, note):
    """`note` gets each call's result, and then its arguments."""
    real = getattr(owner, name)

    def watched(*arguments, **options):
        result = real(*arguments, **options)
        note(result, *arguments)
        return result

    with mock.patch.object(owner, name, watched):
        yield


class Onlooker:
    def __init__(self):
        self._holders = {}  # of cards, as they were last laid out
        self._hints = {}  # the seat that each was for, by its words
        self._cards = {}  # by a stamp's id: the stamp, and the seat whose card it shows
        self._words = WeakKeyDictionary()  # by surface
        self._painted = []
        self._present = defaultdict(set)  # by match: who has sat there since the curtain rose
        self._ready = {}  # by match: who has the screen to themselves

    def patches(self):
        def tip(stamps, app, cache, item, *_):
            self._trace(stamps, item)

        return [
            _watching(TableView, "lay_out", self._note_holders),
            _watching(Pieces, "_made", lambda stamps, _, pose, *__: self._trace(stamps, pose.item)),
            _watching(controls, "carried_stamps", lambda got, _, item, *__: self._trace(got, item)),
            _watching(controls, "tip_stamps", tip),
            _watching(
                Match, "hint", lambda text, _, view, __: self._hints.update({text: view.seat})
            ),
            _watching(Canvas, "surface", self._note_words),
            _watching(Compositor, "paint", lambda *call: setattr(self, "_painted", call[-1])),
            _watching(Match, "lift_curtain", self._note_ready),
        ]

    def _note_holders(self, layout, view, *_):
        self._holders |= {item.held: view.holder for item in layout.items if item.held is not None}

    def _trace(self, stamps, item):
        if item.held is not None:
            self._cards |= {id(stamp): (stamp, self._holders[item.held]) for stamp in stamps}

    def _note_words(self, surface, canvas, picture, *_):
        self._words[surface] = [shape.text for shape in picture.shapes if isinstance(shape, Text)]

    def _note_ready(self, _, match):
        self._ready[match] = match.to_act is not None and match.players[match.to_act].name
        self._present[match] = _people(match)

    def _seats_on_screen(self):
        stamps = [stamp for stamp in self._painted if stamp.alpha]
        words = (text for stamp in stamps for text in self._words.get(stamp.surface, ()))
        seats = {self._cards[id(stamp)][1] for stamp in stamps if id(stamp) in self._cards}
        return seats | {self._hints[text] for text in words if text in self._hints}

    def check(self, app):
        """After each frame."""
        tables = [scene for scene in app.scenes if isinstance(scene, TableScene)]
        for table in tables:
            self._follow(table)
        # While the window is being resized, the screen is left as it was.
        if tables and tables[-1].match.rules.secret_hands and app.window.size == app.canvas.size:
            for seat in self._seats_on_screen():
                self._check_hand(tables[-1], seat)

    def _follow(self, table):
        match, view = table.match, table.view
        self._present[match] |= _people(match)
        speaks = (
            table is not table.app.scene or view.effects.showing("banner") or view.animator.pause
        )
        has_passed = match.to_act is None or match.players[match.to_act].name != self._ready.get(
            match
        )
        if speaks or has_passed:
            self._ready.pop(match, None)

    def _check_hand(self, table, seat):
        match, owner = table.match, table.match.players[seat]
        if isinstance(table.mode, LessonMode | TrialMode):  # one person plays every seat shown
            return
        if table.mode.is_replay:
            assert match.outcome, "the replay of an unfinished game shows a hand"
            return
        assert not owner.bot, "a bot's hand is shown"
        if self._present[match] == {owner.name}:
            return
        over = table.app.scene
        assert over is table, f"a hand can be read under {type(over).__name__}"
        assert match.to_act is not None and match.players[match.to_act].name == owner.name, (
            "a hand is still up though the turn has passed"
        )
        assert self._ready.get(match) == owner.name, f"{owner.name} has not said they are ready"


def _people(match):
    return {player.name for player in match.players if not player.bot}
