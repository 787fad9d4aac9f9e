"""The results of finished games.

Each is a small file, named after the game's deal. So two windows never write over each other,
a copy of a game counts no second time, and a damaged file costs one result at most.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole
from tabletop.core.ids import Seat, all_seats
from tabletop.core.listing import Catalogue
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play import save_files, save_format
from tabletop.play.match import Match
from tabletop.play.people import id_of
from tabletop.play.results import counts_for
from tabletop.table.tablekit.end_screen import victors


class Entrant(Struct, frozen=True):
    """Whoever a seat counts for."""

    name: str
    person: str | None  # None for a bot
    bot: str | None
    side: int
    won: bool  # False for all in a draw
    stand_in_won: bool = False  # the person resigned, and the bot that took the seat went on to win


class Result(Struct, frozen=True):
    game: str
    ended: Annotated[datetime, Meta(tz=True)]
    seats: tuple[Entrant, ...]
    from_copy: bool = False  # a named save gave it, and the game itself may still end otherwise
    title: str = ""  # of a designer's own game, whose folder may go


class Stored(NamedTuple):
    results: list[Result]  # the oldest first
    damaged: list[Path]


def result_of(match: Match, ended: datetime, from_copy: bool = False) -> Result:
    assert match.outcome
    winners, resigned = victors(match.outcome), match.resigned

    def entrant(seat: Seat) -> Entrant:
        player, side = counts_for(match, seat), match.rules.side(seat)
        won = seat in winners
        person = None if player.bot else id_of(player)
        gave_up = seat in resigned
        return Entrant(player.name, person, player.bot, side, won and not gave_up, won and gave_up)

    seats = tuple(map(entrant, all_seats(match.setup.seats)))
    listing = match.edition.game.listing
    return Result(listing.id, ended, seats, from_copy, listing.full_title if listing.is_own else "")


def _has_result(match: Match) -> bool:
    """A game that its rules could not go on with counts for nobody."""
    return match.outcome is not None and not match.outcome.stopped


def stored() -> Stored:
    found = {file: _read(file) for file in paths.records().glob("*.json")}
    results = sorted(filter(None, found.values()), key=lambda result: result.ended)
    return Stored(results, [file for file, result in found.items() if result is None])


class Recorder:
    """Of a game in play. Its first ending counts, unless that is undone at the same table."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._file = _file(match.edition.game.listing.id, match.seed, match.setup, match.players)
        self._is_ours = False

    @property
    def has_ended_before(self) -> bool:
        """The records hold an earlier ending of this deal, in place of this one."""
        return not self._is_ours and not _is_wanted(self._file, from_copy=False)

    def update(self) -> None:
        if self._match.outcome is None and self._is_ours:
            self._is_ours = False
            try:
                self._file.unlink(missing_ok=True)
            except OSError as error:
                raise TabletopError(f"{self._file}: cannot be removed: {cause(error)}") from error
        elif _has_result(self._match) and _is_wanted(self._file, from_copy=False):
            _write(self._file, result_of(self._match, datetime.now(UTC)))
            self._is_ours = True


def gather(catalogue: Catalogue) -> Iterator[str]:
    """Adds the finished saves that have no result yet. Gives each save's fault, or ""."""
    saves = [*save_files.files(), *save_files.files(save_files.DELETED)]
    headers = []
    for path in saves:
        try:
            headers.append((save_format.read_header(path), path))
        except TabletopError as error:
            yield str(error)
        else:
            yield ""
    for header, path in sorted(headers, key=lambda it: it[0].saved.timestamp()):
        file = _file(header.game, header.seed, header.setup, header.players)
        if header.finished and header.verdict != "stopped" and _is_wanted(file, header.kept):
            try:
                match = save_format.read(path, catalogue)[1]
                if _has_result(match):
                    _write(file, result_of(match, header.saved.astimezone(UTC), header.kept))
            except TabletopError as error:
                yield str(error)
            else:
                yield ""


def _file(game: str, seed: int, setup: Setup, players: Sequence[Player]) -> Path:
    names = [player.name for player in players]
    deal = repr((game, seed, setup.expansions, setup.first, names)).encode()
    return paths.records() / f"{hashlib.sha256(deal).hexdigest()[:20]}.json"


def _is_wanted(file: Path, from_copy: bool) -> bool:
    known = _read(file)
    return known is None or (known.from_copy and not from_copy)


def _read(file: Path) -> Result | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Result)
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _write(file: Path, result: Result) -> None:
    if _read(file) is None:
        with contextlib.suppress(OSError):  # most often there is no such file
            file.replace(file.with_suffix(f".{os.urandom(3).hex()}.damaged"))
    write_whole(file, msgspec.json.format(msgspec.json.encode(result)) + b"\n")
