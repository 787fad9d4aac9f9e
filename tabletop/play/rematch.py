"""Who sits down again after a game."""

from dataclasses import replace

from tabletop.core.table import Player
from tabletop.play.match import Match


def returning_players(match: Match) -> list[Player]:
    """People take back the seats in which bots stood in for them."""
    # A game begun in format 1 has no ids, but there every bot had its seat's usual name.
    is_format_1 = any(step.by is None for step in match.steps[1:2])
    names = match.edition.game.listing.bot_names
    return [
        replace(player, bot=None)
        if player.person or (is_format_1 and not player.name.startswith(names[seat % len(names)]))
        else player
        for seat, player in enumerate(match.players)
    ]
