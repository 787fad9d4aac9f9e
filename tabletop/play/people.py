"""The people who play on this computer.

A person's id is made from the name that was first typed, and never changes. So a save of
format 1, which has only names, finds its people, and a new name keeps a person's records.
"""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Any

from tabletop.core.errors import TabletopError
from tabletop.core.table import Player
from tabletop.core.wording import say
from tabletop.play.settings import HUMAN, Settings

_MOST_SEATS = 12


def usual_name(seat: int) -> str:
    return f"Player {seat + 1}"


def tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def first_id(name: str) -> str:
    return tidied(name).casefold()


def id_of(player: Player) -> str:
    return player.person or first_id(player.name)


def is_unnamed(name: str) -> bool:
    return name in map(usual_name, range(_MOST_SEATS))


class People:
    def __init__(self, settings: Settings) -> None:
        in_format_1 = {
            first_id(name): tidied(name)
            for last in settings.setups.values()
            for name, kind in last.seats
            if kind == HUMAN and name.strip() and not last.people
        }
        self.names = in_format_1 | settings.people  # by id
        self._recent = [each for each in settings.recent_people if each in self.names]
        self.party = [self.names[each] for each in self._recent[: settings.party_size]]

    def listed(self) -> list[str]:
        """The names to choose from, with those who played last at the top."""
        names = (self.names[each] for each in (*self._recent, *self.names))
        return [name for name in dict.fromkeys(names) if not is_unnamed(name)]

    def called(self, name: str) -> str | None:
        wanted = first_id(name)
        return next((each for each, known in self.names.items() if first_id(known) == wanted), None)

    def player(self, name: str) -> Player:
        """The person of this name, who may be new."""
        if known := self.called(name):
            return Player(self.names[known], None, known)
        ids = (first_id(name) + f"\t{number}" * (number > 1) for number in count(1))
        return Player(tidied(name), None, next(each for each in ids if each not in self.names))

    def after_seating(self, players: Iterable[Player]) -> dict[str, Any]:
        """The changes to the settings."""
        seated = {player.person: player.name for player in players if player.person}
        recent = tuple(dict.fromkeys([*seated, *self._recent]))
        unstored = {each: name for each, name in self.names.items() if each not in self._recent}
        return {"people": unstored | seated, "recent_people": recent, "party_size": len(seated)}

    def after_renaming(self, person: str, name: str) -> dict[str, Any]:
        if self.called(name) not in (None, person):
            raise TabletopError(say("Someone else is called {name} already.", name=tidied(name)))
        return {"people": {person: tidied(name)}}
