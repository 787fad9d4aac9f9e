"""A game being set up: its seats, version, expansions and house rules."""

from contextlib import suppress
from dataclasses import dataclass

from tabletop.content.loading import load_edition
from tabletop.content.values import as_typed, with_values
from tabletop.core.errors import TabletopError
from tabletop.core.listing import Listing
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.bots import LEVELS
from tabletop.play.house_rules import changed_values, rule_values
from tabletop.play.settings import LastSetup
from tabletop.workshop import library

USUAL_LEVEL = "easy"
HUMAN = "human"
SHARED = "shared"  # held by the person in the team's other seat


@dataclass
class SeatChoice:
    name: str  # the person's, kept while a bot has the seat
    kind: str  # HUMAN, SHARED or a bot's level


def usual_name(seat: int) -> str:
    return f"Player {seat + 1}"


def _bot(listing: Listing, seat: int, level: str) -> Player:
    return Player(listing.bot_names[seat % len(listing.bot_names)], level)


def usual_players(listing: Listing, kinds: list[str]) -> list[Player]:
    return [
        Player(usual_name(seat)) if kind == HUMAN else _bot(listing, seat, kind)
        for seat, kind in enumerate(kinds)
    ]


class Draft:
    def __init__(self, listing: Listing, last: LastSetup) -> None:
        """What `last` holds is taken only where it still makes sense."""
        self.listing, self.game = listing, listing.load()
        self.versions = {library.ORIGINAL: None} | {
            each.name: each.folder for each in library.versions(listing.id)
        }
        self.version = library.ORIGINAL
        self.original = self._filed = self.edition = load_edition(self.game)
        with suppress(TabletopError, KeyError):
            self.choose_version(last.version)
        with suppress(TabletopError):
            self.edition = with_values(self._filed, last.values)
        self.expansions = {each.id for each in self.game.expansions} & set(last.expansions)
        self.first = last.first
        kinds = (HUMAN, SHARED, *LEVELS)
        self.seats = [
            SeatChoice(name, kind if kind in kinds else USUAL_LEVEL) for name, kind in last.seats
        ]
        self.resize(len(self.seats) or listing.usual_seats)

    def resize(self, count: int) -> None:
        count = max(self.listing.min_seats, min(self.listing.max_seats, count))
        del self.seats[count:]
        for seat in range(len(self.seats), count):
            self.seats.append(SeatChoice(usual_name(seat), USUAL_LEVEL if seat else HUMAN))
        if self.first not in range(count):
            self.first = None

    def choose_version(self, name: str) -> None:
        self._filed = self.edition = load_edition(self.game, self.versions[name])
        self.version = name

    def set_expansion(self, name: str, on: bool) -> None:
        self.expansions = self.expansions | {name} if on else self.expansions - {name}

    def set_value(self, name: str, value: int) -> None:
        """Of two switches that exclude each other, the one just turned on wins."""
        change = {name: as_typed(value)}
        others = [key for key, now in rule_values(self.edition).items() if now is value is True]
        for rival in (None, *others):
            with suppress(TabletopError):
                off = {rival: as_typed(False)} if rival else {}
                self.edition = with_values(self.edition, off | change)
                return
        self.edition = with_values(self.edition, change)  # raises the reason

    def reset_values(self) -> None:
        self.edition = self._filed

    @property
    def house_rules(self) -> dict[str, str]:
        return changed_values(self._filed, self.edition)

    @property
    def setup(self) -> Setup:
        chosen = tuple(each.id for each in self.game.expansions if each.id in self.expansions)
        return Setup(len(self.seats), chosen, self.first)

    def partner(self, seat: int, sides: list[int]) -> int | None:
        """An earlier seat of the same team, whose person could hold this one too."""
        return next(
            (
                other
                for other in range(seat)
                if sides[other] == sides[seat] and self.seats[other].kind == HUMAN
            ),
            None,
        )

    def players(self, sides: list[int]) -> list[Player]:
        """Seats with one name have no curtain between them, so only shared seats get one name."""
        players: list[Player] = []
        for seat, choice in enumerate(self.seats):
            if choice.kind == SHARED and (partner := self.partner(seat, sides)) is not None:
                players.append(players[partner])
                continue
            bot = choice.kind if choice.kind in LEVELS else None
            name = (
                _bot(self.listing, seat, bot).name
                if bot
                else " ".join(choice.name.split()) or usual_name(seat)
            )
            while name in (player.name for player in players):
                name = f"{name} {seat + 1}"
            players.append(Player(name, bot))
        return players

    def remembered(self) -> LastSetup:
        seats = tuple((choice.name, choice.kind) for choice in self.seats)
        return LastSetup(seats, self.setup.expansions, self.house_rules, self.version, self.first)
