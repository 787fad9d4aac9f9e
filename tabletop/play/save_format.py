"""A match as bytes: gzip around JSON Lines. `docs/saves.md` describes the lines.

Loading never re-runs a move, so neither a rules fix nor an edited card can break a save.
"""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from tabletop import paths
from tabletop.content.overrides import rule_set_of
from tabletop.content.themes import read_theme
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause
from tabletop.core.game import Edition
from tabletop.core.ids import Seat
from tabletop.core.listing import Catalogue, Listing, is_own_id
from tabletop.core.rules import Setup, Verdict
from tabletop.core.schema import RuleSet
from tabletop.core.table import Player
from tabletop.play import renamings, save_steps
from tabletop.play.endings import RESIGNED
from tabletop.play.match import Match
from tabletop.play.results import winner_names
from tabletop.play.save_files import FORMAT as FORMAT
from tabletop.play.save_files import MAX_HEADER
from tabletop.play.save_steps import DAMAGE
from tabletop.play.step import Step

MAX_INFLATED = 256 * 1024 * 1024
_GZIP = 31  # zlib's code for a gzip wrapper
_YEARS = range(1971, 3000)  # that every system can show in local time
_OF_THE_EXAMPLE = (
    "this save is of the example game that was written in Python. "
    "Only the release that made it can open it, and it has been left as it is"
)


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
    folder: str | None  # of a designer's version or game when it was saved, for its art
    variant: str | None = None  # a shipped one
    winners: tuple[Seat, ...] | None = None  # None if unfinished, and in format 1
    winner_names: tuple[str, ...] = ()  # a seat's winner may be the bot that stood in there
    rule_set: RuleSet | None = None  # None where only the content tells
    values: dict[str, str] = {}  # house rules, for a new game of the version
    verdict: Verdict | None = None  # None if unfinished or resigned, and in earlier saves
    title: str = ""  # of a game in YAML alone, whose folder may go


def header_of(match: Match, name: str, kept: bool = False) -> Header:
    edition, outcome, listing = match.edition, match.outcome, match.edition.game.listing
    return Header(
        FORMAT,
        listing.id,
        name,
        kept,
        datetime.now(UTC),
        match.players,
        match.setup,
        match.seed,
        match.rules.turns(match.public),
        outcome is not None,
        len(match.steps),
        str(edition.folder.resolve()) if edition.is_editable else None,
        edition.variant,
        outcome.winners if outcome else None,
        winner_names(match),
        rule_set=edition.rule_set,
        values=dict(edition.values),
        verdict=outcome.verdict if outcome and outcome.reason != RESIGNED else None,
        title=listing.full_title if listing.is_folder else "",
    )


class Encoder:
    """Compresses each step once, so that a save late in a game costs what an early one does."""

    def __init__(self) -> None:
        self._restart(None)

    def _restart(self, content: Any) -> None:
        self._content = content
        self._count = self._size = 0
        self._last: Step | None = None
        self._stream = zlib.compressobj(wbits=_GZIP)
        self._packed = bytearray()
        self._add(_line(content))

    def _add(self, line: bytes) -> None:
        self._size += len(line)
        self._packed += self._stream.compress(line)

    def encode(self, header: Header, content: Any, steps: Sequence[Step]) -> bytes:
        goes_on = 0 < self._count <= len(steps) and steps[self._count - 1] is self._last
        if content is not self._content or not goes_on:
            self._restart(content)
        for line in save_steps.lines_of(steps, self._count):
            self._add(line)
        self._packed += self._stream.flush(zlib.Z_SYNC_FLUSH)
        self._count, self._last = len(steps), steps[-1]
        first = _line(header)
        if len(first) > MAX_HEADER or len(first) + self._size > MAX_INFLATED:
            raise TabletopError(f"this game has outgrown the limit of {_limit()} for a save")
        # The header changes every time, so it is a gzip member of its own.
        return b"".join((gzip.compress(first), self._packed, self._stream.copy().flush()))


def encode(match: Match, name: str, kept: bool = False) -> bytes:
    return Encoder().encode(header_of(match, name, kept), match.edition.content, match.steps)


def read_header(path: Path) -> Header:
    with _opened(path) as file:
        return _header(path, file)


def read(path: Path, catalogue: Catalogue) -> tuple[Header, Match]:
    with _opened(path) as file:
        header = _header(path, file)
        game = _listing(path, header, catalogue).load()
        first, *lines = _lines(path, file)
        if game.listing.is_folder and not header.title:
            raise TabletopError(f"{path}: {_OF_THE_EXAMPLE}")
        content = msgspec.json.decode(first, type=game.content_type)
        game = game.as_in(content)
        seats = range(game.listing.min_seats, game.listing.max_seats + 1)
        is_sound = all(problem.warning for problem in game.check(content))
        if not (is_sound and lines and len(lines) == header.steps and header.setup.seats in seats):
            raise ValueError("impossible content or set-up")
        folder = _folder(header) or game.listing.content
        if game.listing.is_own and folder.parent.name != header.game:
            folder = game.listing.content  # no version of it, so wherever the game is now
        # Like art, a theme is only a look: the game opens without whatever of it is gone or faulty.
        theme = read_theme(game, folder).theme
        rule_set = header.rule_set or rule_set_of(game, content, header.setup)
        edition = Edition(game, content, folder, theme, rule_set=rule_set, values=header.values)
        reader = save_steps.Reader(edition, header.setup, damaged(path), header.tabletop_save)
        steps = reader.steps(lines)
        match = Match(edition, header.setup, header.players, header.seed, steps)
        save_steps.try_out(match)
    return header, match


def damaged(path: Path) -> TabletopError:
    return TabletopError(f"{path}: this save is damaged or cut short, and has been left as it is")


def _listing(path: Path, header: Header, catalogue: Catalogue) -> Listing:
    """A designer's own game need not be installed: its rules are in the save."""
    if header.game in catalogue:
        return catalogue[header.game]
    if is_own_id(header.game) and (folder := _folder(header)):
        return catalogue.in_folder(folder, header.game)
    raise TabletopError(f"{path}: this save is of a game that is not here: {header.game}")


def _folder(header: Header) -> Path | None:
    if header.variant:
        return paths.variants(header.game) / Path(header.variant).name
    if header.folder:
        return renamings.followed(header.folder, header.saved, renamings.stored())
    return None


def _line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _limit() -> str:
    return f"{MAX_INFLATED // 2**20} MB"


def _header(path: Path, file: gzip.GzipFile) -> Header:
    try:
        line = file.readline(MAX_HEADER)
        if not line:
            raise TabletopError(f"{path}: this file is empty, so there is no game in it")
        version = msgspec.json.decode(line, type=_Stamp).tabletop_save
    except (gzip.BadGzipFile, msgspec.DecodeError) as error:
        raise TabletopError(f"{path}: this is not a Tabletop save") from error
    if version > FORMAT:
        raise TabletopError(f"{path}: a newer Tabletop made this save; update the app to open it")
    header = msgspec.json.decode(line, type=Header)
    seats = range(header.setup.seats)
    is_seated = len(header.players) == len(seats) and set(header.winners or ()) <= set(seats)
    if not is_seated or header.saved.year not in _YEARS:
        raise ValueError("impossible header")
    return header


def _lines(path: Path, file: gzip.GzipFile) -> list[bytes]:
    """Nothing is parsed until the size is known to be within the limit."""
    room = MAX_INFLATED - file.tell()
    chunks = []
    while room >= 0 and (chunk := file.read(2**22)):
        chunks.append(chunk)
        room -= len(chunk)
    if room < 0:
        raise TabletopError(f"{path}: this save unpacks to more than the limit of {_limit()}")
    return b"".join(chunks).splitlines(keepends=True)


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(path) as file:
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile, *DAMAGE) as error:
        raise damaged(path) from error
    except OSError as error:
        raise TabletopError(f"{path}: cannot be read: {cause(error)}") from error
