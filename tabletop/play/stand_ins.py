"""Bots that play in people's seats: what they are called, and whose moves were whose."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.ids import Seat
from tabletop.core.table import STAND_IN, Player
from tabletop.play.people import id_of
from tabletop.play.seating import USUAL_LEVEL
from tabletop.play.step import Step


def as_told(player: Player) -> Player:
    """So that neither the table nor the log gives a stand-in's moves to the person."""
    is_stand_in = player.bot and player.person
    return replace(player, name=player.name + STAND_IN) if is_stand_in else player


def stand_in_for(players: Sequence[Player], seat: Seat) -> Player:
    """As strong as most bots at the table."""
    levels = Counter(player.bot for player in players if player.bot)
    level = max(levels, key=levels.__getitem__, default=USUAL_LEVEL)
    return replace(players[seat], bot=level, person=id_of(players[seat]))


def with_player(players: Sequence[Player], seat: Seat, player: Player) -> tuple[Player, ...]:
    return (*players[:seat], player, *players[seat + 1 :])


def fill_in_seated(steps: Sequence[Step], players: tuple[Player, ...]) -> None:
    """A save says who made each move. Between moves, a seat is taken to be its next mover's."""
    for step in reversed(steps):
        if step.seat is not None and step.by and step.by != players[step.seat]:
            players = with_player(players, step.seat, step.by)
        step.seated = step.seated or players
