"""The one way to change a version, for forms, sheets, the lab and the command line.

A change is planned on the files as they are now. It keeps references sound, and touches only the
lines concerned. It is then made whole or not at all, and leaves a way back.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import inspect, structs

from tabletop.content.folders import content_file, files_named
from tabletop.content.header import check_header
from tabletop.content.json_schema import schema_line
from tabletop.content.loading import is_left_out
from tabletop.content.overrides import as_filed, migrated
from tabletop.core.declared import fields_of
from tabletop.core.game import AnyGame
from tabletop.workshop import checkpoints
from tabletop.workshop.editing.references import Names, card_fates, kept_sound
from tabletop.workshop.history import History
from tabletop.workshop.rewriting import filled, rewrite_of, value_in
from tabletop.workshop.writing import Rewrite, bytes_in, carry_out

Edit = Callable[[Any], Any]  # from the content as written to the new one


@dataclass(frozen=True)
class Change:
    """`old` and `new` are as written, so they may hold `Varied` values."""

    folder: Path
    old: Any
    new: Any
    rewrites: list[Rewrite]
    fates: Names  # of the cards whose names are gone

    @property
    def removed_cards(self) -> list[str]:
        return [name for name, fate in self.fates.items() if fate is None]

    @property
    def files(self) -> dict[str, bytes]:
        """Those that it changes, by name, for a copy of the version."""
        return {it.file.name: it.after for it in self.rewrites if it.after is not None}

    def make(
        self, history: History | None, checkpoint: str = "", run: object = None
    ) -> checkpoints.Checkpoint | None:
        """The way back is Undo, or else a checkpoint. One that is named is kept beside Undo.

        Raises `ChangedElsewhereError` if a file has been saved since the change was planned.
        """
        write = partial(history.do, run=run) if history else carry_out
        if self.rewrites and (history is None or checkpoint):
            with checkpoints.kept_before(self.folder, checkpoint) as kept:
                write(self.rewrites)
            return kept
        write(self.rewrites)
        return None


def read_content(game: AnyGame, folder: Path) -> Any:
    """As written, even if it fails the game's checks. Raises if a file cannot be read."""
    return migrated(game, _filed(game, folder))


def planned(
    game: AnyGame, folder: Path, edit: Edit, fates_of: Callable[[Any, Any], Names] = card_fates
) -> Change:
    """Writes nothing. The new content need not pass the game's checks."""
    filed = _filed(game, folder)
    old = migrated(game, filed)
    new = edit(old)
    fates = fates_of(old, new)
    new = kept_sound(game, old, new, fates)
    rewrites = [
        _rewrite(folder, file, before, after)
        for file, before, after in zip(
            fields_of(game.content_type),
            structs.astuple(filed),
            structs.astuple(as_filed(game, filed, old, new)),
            strict=True,
        )
        if after != before
    ]
    return Change(folder, old, new, rewrites, fates)


def _rewrite(folder: Path, file: inspect.Field, before: Any, after: Any) -> Rewrite:
    if not is_left_out(folder, file):
        return rewrite_of(content_file(folder, file.name), before, after)
    path = next(iter(files_named(folder, file.name)), folder / f"{file.name}.yaml")
    data = bytes_in(path)
    return Rewrite(path, data, filled(path, data or schema_line(file.name), after))


def _filed(game: AnyGame, folder: Path) -> Any:
    check_header(folder, game.listing)
    files = {
        each.name: each.default
        if is_left_out(folder, each)
        else value_in(content_file(folder, each.name), None, each.type)
        for each in fields_of(game.content_type)
    }
    files["game"] = structs.replace(files["game"], game=game.listing.id)
    return game.content_type(**files)
