"""Who takes which seat of a game that is being set up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from tabletop.core.ids import Seat
from tabletop.core.listing import Listing
from tabletop.core.table import Player
from tabletop.play.bots import LEVELS
from tabletop.play.people import People, first_id, is_unnamed, tidied, usual_name
from tabletop.play.settings import HUMAN, LastSetup

USUAL_LEVEL = "easy"
SHARED = "shared"  # held by the person in the team's other seat


@dataclass
class SeatChoice:
    name: str  # the person's, kept while a bot has the seat
    kind: str  # HUMAN, SHARED or a bot's level


def _bot(listing: Listing, seat: int, level: str) -> Player:
    return Player(listing.bot_names[seat % len(listing.bot_names)], level)


def usual_players(listing: Listing, kinds: list[str]) -> list[Player]:
    return [
        Player(usual_name(seat), None, first_id(usual_name(seat)))
        if kind == HUMAN
        else _bot(listing, seat, kind)
        for seat, kind in enumerate(kinds)
    ]


class Seating:
    def __init__(
        self, listing: Listing, sides: Sequence[int], last: LastSetup, people: People
    ) -> None:
        """`sides` is by seat, at the largest table. The people of the latest game stay seated."""
        self.listing, self.people, self._sides = listing, people, sides
        kinds = (HUMAN, SHARED, *LEVELS)
        ids = [*last.people, *(first_id(name) for name, _ in last.seats[len(last.people) :])]
        self.seats = [
            SeatChoice(people.names.get(ids[seat], name), kind if kind in kinds else USUAL_LEVEL)
            for seat, (name, kind) in enumerate(last.seats)
        ]
        self.first = None if last.first is None else Seat(last.first)
        self._usual_level = next((it.kind for it in self.seats if it.kind in LEVELS), USUAL_LEVEL)
        self._size_was_chosen = False
        self._resize(len(self.seats) or listing.usual_seats)
        here, party = set(self._names()), people.party[: listing.max_seats]
        if party and not (len(here) == len(party) and here <= set(people.party)):
            self._seat(party)

    def refit(self, listing: Listing, sides: Sequence[int]) -> None:
        """For another version, which may have other seats."""
        self.listing, self._sides = listing, sides
        self._resize(len(self.seats))

    @property
    def people_count(self) -> int:
        return len(self._names())

    def _names(self) -> list[str]:
        return [it.name for seat, it in enumerate(self.seats) if self.kind(seat) == HUMAN]

    def kind(self, seat: int) -> str:
        """A shared seat falls to a bot while the team has nobody to share it."""
        kind = self.seats[seat].kind
        return self._usual_level if kind == SHARED and self.partner(seat) is None else kind

    def partner(self, seat: int) -> int | None:
        """Another seat of the same team, whose person could hold this one too."""
        mates = (it for it in range(len(self.seats)) if self._sides[it] == self._sides[seat])
        return next((it for it in mates if it != seat and self.seats[it].kind == HUMAN), None)

    def resize(self, size: int) -> None:
        self._size_was_chosen = True
        self._resize(size)

    def _resize(self, size: int) -> None:
        """Bots leave before people do."""
        size = max(self.listing.min_seats, min(self.listing.max_seats, size))
        while len(self.seats) > size:
            bots = [seat for seat, it in enumerate(self.seats) if it.kind in LEVELS]
            del self.seats[bots[-1] if bots else -1]
        for seat in range(len(self.seats), size):
            self.seats.append(SeatChoice(usual_name(seat), self._usual_level if seat else HUMAN))
        if self.first not in range(size):
            self.first = None

    def seat_people(self, number: int) -> None:
        """Those who are seated stay, and those who played last join them."""
        named = [name for name in self._names() if name.strip() and not is_unnamed(name)]
        waiting = [it.name for it in self.seats if it.name.strip() and not is_unnamed(it.name)]
        known = {first_id(name): name for name in (*named, *waiting, *self.people.listed())}
        names = list(known.values())[:number]
        self._seat(names + [usual_name(at) for at in range(len(names), number)])

    def _seat(self, names: Sequence[str]) -> None:
        """People spread over the teams, and play their team's spare seats. One alone gets bots."""
        if self._size_was_chosen:
            self._resize(max(len(names), len(self.seats)))
        else:
            self._resize(len(names) if len(names) > 1 else self.listing.usual_seats)
        sides = list(self._sides[: len(self.seats)])
        in_turn = sorted(range(len(sides)), key=lambda seat: sides[:seat].count(sides[seat]))
        taken = dict(zip(sorted(in_turn[: len(names)]), names, strict=True))
        for seat, choice in enumerate(self.seats):
            if seat in taken:
                choice.name, choice.kind = taken[seat], HUMAN
            elif len(names) > 1 and any(sides[other] == sides[seat] for other in taken):
                choice.kind = SHARED
            elif choice.kind not in LEVELS:
                choice.kind = self._usual_level

    def give_to_person(self, seat: int, name: str) -> None:
        """Someone who is seated already changes places."""
        for other, choice in enumerate(self.seats):
            if choice.kind == HUMAN and first_id(choice.name) == first_id(name):
                self.seats[other] = self.seats[seat]
                break
        self.seats[seat] = SeatChoice(name, HUMAN)

    def give_to_newcomer(self, seat: int) -> None:
        names = (usual_name(at) for at in count(seat))
        self.seats[seat] = SeatChoice(next(it for it in names if it not in self._names()), HUMAN)

    def give_to(self, seat: int, kind: str) -> None:
        self.seats[seat].kind = kind

    def set_all_bots(self, level: str) -> None:
        self._usual_level = level
        for choice in self.seats:
            if choice.kind in LEVELS:
                choice.kind = level

    def players(self) -> list[Player]:
        """Only shared seats get one person, since no curtain falls between a person's seats."""
        own: dict[int, Player] = {}
        kinds = [self.kind(seat) for seat in range(len(self.seats))]
        for seat in sorted(range(len(kinds)), key=lambda seat: kinds[seat] != HUMAN):
            if kinds[seat] != SHARED:
                taken = {first_id(player.name) for player in own.values()}
                own[seat] = next(it for it in self._takers(seat) if first_id(it.name) not in taken)
        holders = (seat if seat in own else self.partner(seat) for seat in range(len(kinds)))
        return [own[seat] for seat in holders if seat is not None]

    def _takers(self, seat: int) -> Iterator[Player]:
        """The seat's player, and then the same under names with a number."""
        kind, name = self.kind(seat), tidied(self.seats[seat].name) or usual_name(seat)
        if kind != HUMAN:
            name = _bot(self.listing, seat, kind).name
        while True:
            yield self.people.player(name) if kind == HUMAN else Player(name, kind)
            name = f"{name} {seat + 1}"
