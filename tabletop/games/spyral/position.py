"""A prepared position, as tutorials and rule tests write it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.core.schema import Section
from tabletop.games.spyral.grid import DIRECTION_NAMES, Grid
from tabletop.games.spyral.state import DECK, OFF_BOARD, Public, team_of


class SpyPlace(Section, frozen=True, kw_only=True):
    at: Annotated[str | None, Meta(description="A space such as C8; none if knocked out.")] = None
    facing: Literal["up", "right", "down", "left"] = "up"
    life: Annotated[int, Meta(ge=1, le=20)] | None = None
    carrying: bool = False


class Position(Section, frozen=True, kw_only=True):
    """What is left out is as at the start of a game."""

    spies: Annotated[tuple[SpyPlace, ...], Meta(max_length=2)] = ()
    suitcase: str | None = None
    mines: tuple[str, ...] = ()
    lasers: Annotated[tuple[str, ...], Meta(description="Edges such as C4-D4 or C4-C5.")] = ()
    hands: Annotated[
        tuple[tuple[str, ...], ...],
        Meta(max_length=4, description="Cards by name for each seat. The deck fills them up."),
    ] = ()
    to_act: Annotated[int, Meta(ge=0, le=3, description="The seat that begins, from 0.")] = 0
    rival_leader: Annotated[
        int, Meta(ge=0, le=1, description="Which of the other team's two seats will go first.")
    ] = 0


def place_pieces(position: Position, public: Public, grid: Grid) -> None:
    def space(name: str) -> int:
        return _named(name, grid.spaces, grid.space_name)

    if position.suitcase:
        public.suitcase = space(position.suitcase)
    for team, place in enumerate(position.spies):
        spy = public.spies[team]
        spy.at = space(place.at) if place.at else OFF_BOARD
        spy.facing = DIRECTION_NAMES.index(place.facing)
        spy.life = (place.life or spy.life) if place.at else 0
        spy.loses_turn = not place.at and team != team_of(position.to_act)
        if place.carrying and place.at:
            public.suitcase, public.carrier, public.last_carrier = spy.at, team, team
    public.mines = dict(Counter(map(space, position.mines)))
    public.lasers = dict(Counter(_named(n, grid.edges, grid.edge_name) for n in position.lasers))


def deal_named(position: Position, hidden: Hidden, card_names: Sequence[str]) -> None:
    deck: list[Card] = hidden.piles[DECK]
    for hand, names in zip(hidden.hands, position.hands, strict=False):
        for name in names:
            hand.append(_named(name, deck, card_names.__getitem__))
            deck.remove(hand[-1])


def _named(name: str, options: Iterable[int], name_of: Callable[[int], str]) -> int:
    for option in options:
        if name_of(option) == name:
            return option
    raise TabletopError(f"The position asks for “{name}”, which this game does not have to give.")
