"""The version that is being edited, which the gallery and its editors share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tabletop.content.art_files import art_verdict
from tabletop.content.differences import differences
from tabletop.content.faults import ContentError
from tabletop.content.pictures.waiting import PendingPictures, without_waiting
from tabletop.content.values import card_lists
from tabletop.core.errors import TabletopError
from tabletop.core.game import AnyGame
from tabletop.core.wording import say
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.live import LiveVersion
from tabletop.ui.toolkit.dialogs import confirm, points
from tabletop.ui.toolkit.scene import Host
from tabletop.workshop import art
from tabletop.workshop.changing import Change, Edit, planned
from tabletop.workshop.cookbook import Idea, with_idea
from tabletop.workshop.editing.entries import Entry, card_named, with_lists, with_value
from tabletop.workshop.history import History


class Desk:
    def __init__(self, app: Host, live: LiveVersion, histories: dict[Path, History]) -> None:
        """`histories` outlive the desk, so that undo still works after a look elsewhere."""
        self._app, self.live, self._histories = app, live, histories
        self.game: AnyGame = live.original.edition.game
        self._dropped: tuple[Entry, Path, PendingPictures] | None = None

    @property
    def history(self) -> History:
        return self._histories.setdefault(self.live.folder, History())

    @property
    def content(self) -> Any:
        if self.live.content is None:
            raise ContentError([fault for fault in self.live.faults if not fault.warning])
        return self.live.content

    def update(self) -> bool:
        """Whether there is anything new to show."""
        if self._dropped and self._dropped[2].all_arrived():
            entry, file, _ = self._dropped
            self.give_picture(entry, file)
            return True
        return self.live.reloaded()

    def with_own_version(self, then: Callable[[], object]) -> None:
        """The original never changes, so a version is made first."""
        if not self.live.is_original:
            then()
            return

        def made(live: LiveVersion) -> None:
            self.live = live
            self._app.scene.refresh()
            then()

        actions.make_version(self._app, self.live.original, made)

    def change(
        self, edit: Edit, run: object = None, then: Callable[[], object] = lambda: None
    ) -> None:
        def change() -> None:
            self.make(planned(self.game, self.live.folder, edit), run=run)
            then()

        self.with_own_version(change)

    def confirm_idea(self, idea: Idea, add: Callable[[], object]) -> None:
        """It asks first, if the idea would change more than it adds cards."""
        old = self.content
        new = with_idea(old, idea)
        staying = {
            key: tuple(card for card in cards if card_named(old, card.name))
            for key, cards in card_lists(new).items()
        }
        with self.live.terms.in_use():
            others = differences(old, with_lists(new, staying))
        if others:
            confirm(self._app, "This idea changes more", points(others), "Add it", add)
        else:
            add()

    def make(self, change: Change, checkpoint: str = "", run: object = None) -> None:
        if change.rewrites:
            change.make(self.history, checkpoint, run)
            self.live.read_again()

    def undo(self) -> None:
        self.history.undo()
        self.live.read_again()

    def redo(self) -> None:
        self.history.redo()
        self.live.read_again()

    def give_picture(self, entry: Entry, file: Path) -> None:
        """Once it is known to be sound, which another process finds out."""
        self._dropped = None
        with without_waiting() as pending:
            verdict = art_verdict(file)
        if pending:
            self._dropped = entry, file, pending
        elif verdict.fault:
            raise TabletopError(say("{file} {fault}.", file=file.name, fault=verdict.fault))
        else:
            self.with_own_version(lambda: self._copy_in(entry, file))

    def _copy_in(self, entry: Entry, file: Path) -> None:
        name, picture = art.copied_in(self.live.folder, file)
        edit = partial(with_value, entry=entry, trail=("art",), value=name)
        self.history.do_with_picture(
            picture, lambda: planned(self.game, self.live.folder, edit).rewrites
        )
        self.live.read_again()
