"""What a table is for: a game, a lesson, a replay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.table import AnyTable, Cue
from tabletop.core.wording import say
from tabletop.play.match import Match
from tabletop.play.picker import Picker
from tabletop.play.step import Step
from tabletop.ui.requests import OpenRules, OpenSettings
from tabletop.ui.screens.table import bar
from tabletop.ui.screens.table.controls import Controls
from tabletop.ui.screens.table.full_log import LogScene
from tabletop.ui.screens.table.story import Recap
from tabletop.ui.screens.table.view import TableView
from tabletop.ui.shared.card_browser import CardBrowser, Shown
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.menu import Entry, MenuScene
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Widget

_KEYS = (
    "Drag, or click one thing and then the next.\n"
    "Esc or a right click cancels.\n"
    "Arrows or Tab choose, and Enter picks.\n"
    "U undo  ·  H hint  ·  R rules  ·  L log  ·  I inspect"
)


class Prompt(NamedTuple):
    text: str
    tag: str = ""  # says what kind of text it is, unless it is the game's own prompt


class Mode:
    """As it stands, people make any legal move and nothing else happens.

    A mode overrides what differs, and is shown by `app.push(TableScene(app, mode))`.
    """

    is_replay = False
    scene: Scene
    view: TableView
    controls: Controls

    def __init__(self, app: Host, match: Match) -> None:
        self.app, self.match = app, match
        self._retelling = False

    def attach(self, scene: Scene, view: TableView, controls: Controls) -> None:
        self.scene, self.view, self.controls = scene, view, controls
        if len(self.match.steps) == 1 and (cue := self.opening()):
            view.tell_opening(cue)
        self.on_attached()

    # What is shown

    def opening(self) -> Cue | None:
        """Told first, if no move has been made."""
        return Cue(seconds=0)

    def seen(self) -> View[Any]:
        return self.match.view(self.match.viewer)

    def table(self) -> AnyTable:
        return self.match.table

    def may_show(self, seat: Seat) -> bool:
        """Whether this seat's hand may be on screen now."""
        return self.match.may_show(seat)

    def history(self) -> Sequence[Step]:
        return self.match.steps

    def recap(self) -> Recap | None:
        return None

    def prompt(self) -> Prompt:
        preview, layout = self.controls.preview.text, self.view.layout
        if preview and layout.asks:
            return Prompt(say("{task}\nPreview: {preview}", task=layout.prompt, preview=preview))
        return Prompt(preview, "Preview") if preview else Prompt(layout.prompt)

    def menu_button(self) -> Entry:
        return Entry("menu", "Menu", "menu", self.open_menu)

    def menu_entries(self) -> list[Entry]:
        return [
            Entry("resume", "Play on", "play", self.app.pop),
            self.rules_button(),
            Entry("settings", "Settings", "settings", partial(self.app.open, OpenSettings())),
            Entry("home", "Go home", "home", self.app.go_home),
        ]

    def rules_button(self) -> Entry:
        return Entry("rules", "Rules", "rules", self.open_rules)

    def tools(self) -> list[Entry]:
        """The buttons at the right of the bar."""
        return [self.rules_button()]

    def offers(self) -> list[Entry]:
        """The game's own buttons."""
        offered, near = self.view.offered, self.view.area.centre
        return [
            Entry(each.pick, each.label, "", partial(self.controls.pick, each.pick, near))
            for each in self.view.layout.buttons
            if each.pick in offered or each.waits
        ]

    def bar_middle(self, room: Box) -> Iterable[Widget]:
        match = self.match
        seat = match.to_act
        if self.view.telling:
            named = self.view.layout.seat
            seat = match.steps[-1].seat if named is None else named
        text, tag = self.prompt()
        if self._retelling:
            seat, tag = None, "Recap"
        emblem = None if seat is None else match.table.seat_style(seat).emblem
        return bar.prompt(room, text, match.table.palette, emblem, tag, self.app.settings.text_size)

    def log_widgets(self) -> Iterable[Widget]:
        ground, *lines = self.view.log_widgets(None if self.view.telling else self.recap())
        return [replace(ground, key="log", action=self.open_log, lights=False), *lines]

    def widgets(self) -> Iterable[Widget]:
        """Over the table."""
        return ()

    def stamps(self) -> list[Stamp]:
        """Over everything."""
        return []

    def ringed(self) -> list[Box]:
        """What a hint or a lesson points at."""
        picks = self.controls.advised_picks()
        if not picks:
            return []
        boxes = {item.pick: item.box for item in self.view.layout.items}
        boxes |= {widget.key: widget.box for widget in self.scene.widgets}
        return [boxes[pick] for pick in picks if pick in boxes]

    def keep_clear(self) -> Sequence[Box]:
        """What tips should not cover."""
        return ()

    # Moves

    def new_picker(self) -> Picker | None:
        """The moves that the person at the screen may make now."""
        match = self.match
        if match.to_act is None or match.viewer != match.to_act:
            return None
        return Picker(match.rules, match.table, self.seen(), match.moves())

    def suggestion(self) -> Any | None:
        """A move to point at."""
        return None

    def shows_suggestion(self) -> bool:
        """As a ghost too, while the pointer is on no other move."""
        return True

    def make(self, move: Any) -> None:
        self.view.picker, self.controls.grip = None, None
        beats = self.match.play(move)
        self.on_moved()
        self.view.tell(beats)

    def begin_decision(self) -> None:
        """After anything that changes who may act, or what they may do."""
        self.view.picker, self.view.still_for = self.new_picker(), 0
        self.controls.grip, self._retelling = None, False
        self.controls.ignore_resting_pointer()
        self.view.settle()

    # What happens

    def on_attached(self) -> None:
        """`scene`, `view` and `controls` can now be used."""

    def on_moved(self) -> None:
        """A move is in the match, and is about to be told."""

    def on_told(self) -> None:
        """The table has caught up with the match."""
        self.begin_decision()

    def update(self, seconds: float) -> None:
        """Each frame, while the table is on top. Bots move here."""

    def on_key(self, key: int) -> bool:
        """Whether the mode has used the key."""
        return False

    def on_back(self) -> None:
        """Esc, with nothing to cancel."""
        self.open_menu()

    def on_covered(self) -> None:
        """A question, a menu or another screen has come over the table."""

    def on_resized(self) -> None:
        pass

    def on_closed(self) -> None:
        pass

    def open_menu(self) -> None:
        self.app.push(MenuScene(self.app, "Paused", self.menu_entries(), _KEYS))

    def open_log(self) -> None:
        self.view.catch_up()
        can_retell = self.app.settings.animation and not self.view.telling
        retell = self._retell if can_retell else None
        self.app.push(LogScene(self.app, self.match, self.history(), self.recap(), retell))

    def _retell(self) -> None:
        match, recap = self.match, self.recap()
        if recap:
            steps, viewer = range(recap.start, len(match.steps)), match.viewer
            self.view.picker, self._retelling = None, True
            self.view.jump_to(match.view(viewer, recap.start - 1))
            self.view.tell([beat for step in steps for beat in match.retell(step, viewer)])

    def browse(self, name: str) -> None:
        pile = self.match.table.browse(self.seen(), name)
        cards = [
            Shown(tip.title, tip.text, tip.picture, copies)
            for tip, copies in Counter(pile.cards).items()
            if tip.picture
        ]
        self.app.push(CardBrowser(self.app, pile.title, cards))

    def open_rules(self) -> None:
        self.app.open(OpenRules(self.match.edition, self.match.setup.expansions))
