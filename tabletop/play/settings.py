"""What the app remembers between runs."""

import contextlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tabletop import paths
from tabletop.core.files import write_whole
from tabletop.core.schema import RuleSet

FORMAT = 1
HUMAN = "human"


class LastSetup(Struct, frozen=True):
    seats: tuple[tuple[str, str], ...] = ()  # a name, and "human" or a bot's level
    expansions: tuple[str, ...] = ()
    values: dict[str, str] = {}  # only the house rules that were changed
    version: str = ""
    first: int | None = None
    rule_set: RuleSet | None = None
    people: tuple[str, ...] = ()  # the id that goes with each name in `seats`

    @property
    def rules(self) -> RuleSet:
        """House rules from before there were rule sets are changes to the published rules."""
        return self.rule_set or ("published" if self.values else "recommended")


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    animation: Annotated[float, Meta(ge=0, le=4)] = 1  # a factor on every duration
    bot_pace: Annotated[float, Meta(ge=0, le=8)] | None = None  # None follows `animation`
    automatic_moves: bool = False  # forced moves, such as a roll, make themselves
    text_size: Annotated[float, Meta(ge=1, le=1.5)] = 1
    full_screen: bool = False
    window_size: (
        tuple[Annotated[int, Meta(ge=1, le=16384)], Annotated[int, Meta(ge=1, le=16384)]] | None
    ) = None
    window_place: tuple[int, int] | None = None
    setups: dict[str, LastSetup] = {}  # by game
    people: dict[str, str] = {}  # their names, by id
    recent_people: tuple[str, ...] = ()  # ids, from the latest game back
    party_size: Annotated[int, Meta(ge=0)] = 0  # how many of those were in the latest game
    tutorials_done: tuple[str, ...] = ()  # games of which some lesson has been finished
    lessons_done: dict[str, tuple[str, ...]] = {}  # their titles, by game
    puzzles_done: dict[str, tuple[str, ...]] = {}  # their ids, by game

    def rule_set(self, game: str) -> RuleSet:
        return self.setups.get(game, LastSetup()).rules

    @property
    def pace(self) -> float:
        """A factor on the pause before a bot's move."""
        return self.animation if self.bot_pace is None else self.bot_pace


def load() -> Settings:
    """One bad value costs that value, not the others."""
    good = {}
    for name, value in (_stored() or {}).items():
        with contextlib.suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            good[name] = value
    return msgspec.convert(good, Settings)


def store(changes: dict[str, Any]) -> None:
    """Only these values: the rest stay as another window, or a newer version, left them."""
    path = paths.settings_file()
    stored = _stored()
    if stored is None:
        with contextlib.suppress(OSError):
            path.replace(path.with_suffix(".damaged.json"))
    merged = {"format": FORMAT, **(stored or {})}
    for name, value in msgspec.to_builtins(changes).items():
        old = merged.get(name)
        merged[name] = old | value if isinstance(old, dict) and isinstance(value, dict) else value
    write_whole(path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")


def _stored() -> dict[str, Any] | None:
    try:
        data = paths.settings_file().read_bytes().removeprefix(b"\xef\xbb\xbf")
        return msgspec.json.decode(data, type=dict[str, Any])
    except OSError:
        return {}
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
