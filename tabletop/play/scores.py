"""Results added up: a person's record, and tonight's score."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from tabletop.play.records import Result
from tabletop.play.settings import HUMAN

LONGEST_BREAK = timedelta(hours=6)  # between the ends of two games of one night


class Score(NamedTuple):
    won: int
    played: int


def score_of(
    results: Iterable[Result], person: str, game: str | None = None, against: str | None = None
) -> Score:
    """`against` is HUMAN or a bot's level. A game counts against each kind on the other sides."""
    won = played = 0
    for result in results:
        own = [seat for seat in result.seats if seat.person == person]
        sides = {seat.side for seat in own}
        rivals = {seat.bot or HUMAN for seat in result.seats if seat.side not in sides}
        if own and game in (None, result.game) and against in (None, *rivals):
            played += 1
            won += any(seat.won for seat in own)
    return Score(won, played)


def names_in(results: Iterable[Result], known: Mapping[str, str]) -> dict[str, str]:
    """The people of these games, by id, under today's names."""
    seats = (seat for result in results for seat in result.seats)
    return {seat.person: known.get(seat.person, seat.name) for seat in seats if seat.person}


def tonight(results: Sequence[Result], now: datetime) -> list[Result]:
    """The games that people played since the last long break. `results` are oldest first."""
    run: list[Result] = []
    for result in reversed(results):
        if result.ended <= now and any(seat.person for seat in result.seats):
            if (run[-1].ended if run else now) - result.ended > LONGEST_BREAK:
                break
            run.append(result)
    return run[::-1]


def wins_in(results: Sequence[Result], known: Mapping[str, str]) -> list[tuple[str, int]]:
    """Each person's wins, the most first. The bots follow, with the games that only bots won."""
    names = names_in(results, known)
    wins = Counter({person: score_of(results, person).won for person in names})
    table = [(names[person], count) for person, count in wins.most_common()]
    winners = (
        [seat for seat in result.seats if seat.won or seat.stand_in_won] for result in results
    )
    of_bots = sum(
        bool(seats) and all(it.bot or it.stand_in_won for it in seats) for seats in winners
    )
    return [*table, ("Bots", of_bots)] if of_bots else table
