"""Set-up as a person does it: pieces are laid out and moved about, and a button ends it."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.hidden import View
from tabletop.core.table import Arrangement
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import FORMATION, Move, Place, Race


def arrangement(
    rules: RealOneRules, view: View[Race], moves: Sequence[Move]
) -> Arrangement[Race, Move] | None:
    if view.public.step != "setup" or view.public.stack:
        return None
    state, places = view.public.copy(), []
    for move in moves:
        for place in [move] if isinstance(move, Place) else rules.formation(state):
            rules.teams.put(state, place.piece, place.block)
            places.append(place)
    # A piece that an earlier save has already placed is part of the game.
    movable = rules.teams.unplaced(view.public, state.seat)
    changes: dict[Move, Sequence[Move]] = {
        Place(piece, block): [*(it for it in places if it.piece != piece), Place(piece, block)]
        for piece in movable
        for block in rules.board.homes[state.seat]
        if block not in rules.teams.at(state)
    }
    is_complete = len(places) == len(movable)
    if not is_complete:
        changes[FORMATION] = [*moves, FORMATION]
    return Arrangement(replace(view, public=state), changes, "Ready", is_complete)
