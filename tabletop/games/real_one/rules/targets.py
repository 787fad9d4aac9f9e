"""The pieces that an effect's `to` and `with` can mean."""

from collections.abc import Sequence

from tabletop.core.effects.vocabulary import Cause
from tabletop.games.real_one.rules.state import OPPONENT, Piece, Teams

ENEMIES = ("enemy_piece", "enemy_follower", "enemy_leader", "rival")


def pieces_meant(teams: Teams, word: str, cause: Cause) -> Sequence[Piece]:
    """Lost ones too: each action says which fit. "My" pieces are those of the team of `me`."""
    if word == "me":
        return (Piece(cause.me),)
    seat = teams.owner[cause.me]
    team = teams.pieces[OPPONENT[seat] if word in ENEMIES else seat]
    return team if word.endswith("piece") else team[1:] if word.endswith("follower") else team[:1]
