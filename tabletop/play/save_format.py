"""A match as bytes: gzip around JSON Lines.

The lines are a header, the content, and then one step for each decision. Loading never re-runs a
move, so neither a rules fix nor an edited card can break a save.
"""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause
from tabletop.core.game import Edition
from tabletop.core.listing import Catalogue
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match, Step

FORMAT = 1
MAX_INFLATED = 256 * 1024 * 1024
_MAX_HEADER = 1024 * 1024
_GZIP = 31  # zlib's code for a gzip wrapper


class _Stamp(Struct):
    tabletop_save: int


class Header(Struct, frozen=True):
    tabletop_save: int  # the format
    game: str
    name: str
    kept: bool  # a named save, which playing on from it leaves as it is
    saved: datetime
    players: tuple[Player, ...]
    setup: Setup
    seed: int
    turn: int
    finished: bool
    steps: int
    folder: str | None  # of a designer's version, for its art


def header_of(match: Match, name: str, kept: bool = False) -> Header:
    return Header(
        FORMAT,
        match.edition.game.listing.id,
        name,
        kept,
        datetime.now(UTC),
        match.players,
        match.setup,
        match.seed,
        match.rules.turns(match.public),
        match.outcome is not None,
        len(match.steps),
        str(match.edition.folder.resolve()) if match.edition.version else None,
    )


class Encoder:
    """Compresses each step once, so that a save late in a game costs what an early one does."""

    def __init__(self) -> None:
        self._restart(None)

    def _restart(self, content: Any) -> None:
        self._content = content
        self._count = 0
        self._last: Step | None = None
        self._stream = zlib.compressobj(wbits=_GZIP)
        self._packed = bytearray(self._stream.compress(_line(content)))

    def encode(self, header: Header, content: Any, steps: Sequence[Step]) -> bytes:
        goes_on = 0 < self._count <= len(steps) and steps[self._count - 1] is self._last
        if content is not self._content or not goes_on:
            self._restart(content)
        for step in steps[self._count :]:
            self._packed += self._stream.compress(_line(step))
        self._packed += self._stream.flush(zlib.Z_SYNC_FLUSH)
        self._count, self._last = len(steps), steps[-1]
        # The header changes every time, so it is a gzip member of its own.
        return b"".join((gzip.compress(_line(header)), self._packed, self._stream.copy().flush()))


def encode(match: Match, name: str, kept: bool = False) -> bytes:
    return Encoder().encode(header_of(match, name, kept), match.edition.content, match.steps)


def read_header(path: Path) -> Header:
    with _opened(path) as file:
        return _header(path, file)


def read(path: Path, catalogue: Catalogue) -> tuple[Header, Match]:
    with _opened(path) as file:
        header = _header(path, file)
        if header.game not in catalogue:
            raise TabletopError(f"{path}: this save is of a game that is not here: {header.game}")
        game = catalogue[header.game].load()
        lines = _lines(path, file)
        content = msgspec.json.decode(next(lines, b""), type=game.content_type)
        steps = [msgspec.json.decode(line, type=Step) for line in lines]
        if not steps or len(steps) != header.steps or len(header.players) != header.setup.seats:
            raise EOFError
        steps = [
            replace(step, public=msgspec.convert(step.public, game.public_type, str_keys=True))
            for step in steps
        ]
    folder = Path(header.folder) if header.folder else paths.SHIPPED_CONTENT / header.game
    edition = Edition(game, content, folder)
    return header, Match(edition, header.setup, header.players, header.seed, steps)


def _line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _header(path: Path, file: gzip.GzipFile) -> Header:
    try:
        line = file.readline(_MAX_HEADER)
        if not line:
            raise TabletopError(f"{path}: this file is empty, so there is no game in it")
        version = msgspec.json.decode(line, type=_Stamp).tabletop_save
    except (gzip.BadGzipFile, msgspec.DecodeError) as error:
        raise TabletopError(f"{path}: this is not a Tabletop save") from error
    if version > FORMAT:
        raise TabletopError(f"{path}: a newer Tabletop made this save; update the app to open it")
    return msgspec.json.decode(line, type=Header)


def _lines(path: Path, file: gzip.GzipFile) -> Iterator[bytes]:
    while line := file.readline(MAX_INFLATED + 1 - file.tell()):
        if file.tell() > MAX_INFLATED:
            limit = MAX_INFLATED // 2**20
            raise TabletopError(f"{path}: this save unpacks to more than the limit of {limit} MB")
        yield line


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(path) as file:
            yield file
    except (
        EOFError,
        zlib.error,
        gzip.BadGzipFile,
        msgspec.DecodeError,
        UnicodeError,
        RecursionError,
    ) as error:
        message = f"{path}: this save is damaged or cut short, and has been left as it is"
        raise TabletopError(message) from error
    except OSError as error:
        raise TabletopError(f"{path}: cannot be read: {cause(error)}") from error
