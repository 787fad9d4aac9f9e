"""Walking among a designer's pieces, and through spaces that have a `cost` or a `when`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Space
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.state import SpookyState


class _Way(NamedTuple):
    spaces: tuple[Space, ...]
    tolls: int
    purse: SpookyState  # once those are paid


def spaces_under(s: SpookyState, pieces: Iterable[int]) -> set[Space]:
    return {Space(s.where[it]) for it in pieces if s.where[it] < len(s.ground)}


def open_ways(
    rules: CompiledRules, s: SpookyState, reach: int
) -> dict[Space, Sequence[Space]] | None:
    """By each space that the mover can stop on, the way there that pays least often.

    None if nothing on the board could be in the way.
    """
    terrain, start = rules.terrain(s), rules.pawn(s, s.seat)
    solid, taken = spaces_under(s, rules.solid_pieces), spaces_under(s, rules.large_pieces)
    if not (taken or terrain.tolls):
        return None
    ring = [_Way((start,), 0, s)]
    best = {start: ring[0]}
    for _ in range(reach):
        ring, before = [], ring
        for way in before:
            for space in terrain.board.steps[way.spaces[-1]]:
                price = terrain.tolls.get(space)
                tolls = way.tolls + bool(price and price.program)
                if space in solid or (space in best and best[space].tolls <= tolls):
                    continue
                cause = Cause(s.seat, s.seat, None, space)
                if purse := rules.after_paying(price, way.purse, cause) if price else way.purse:
                    best[space] = _Way((*way.spaces, space), tolls, purse)
                    ring.append(best[space])
        if not ring:
            break
    return {end: way.spaces for end, way in best.items() if end not in taken}
