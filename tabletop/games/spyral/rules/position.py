"""A prepared position, as tutorials, puzzles and designers write it."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.components.deck import deal
from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.schema import Section
from tabletop.core.wording import say
from tabletop.games.spyral.content import DECK, MOST_IN_HAND
from tabletop.games.spyral.rules.actions import MOST_SHIELDS
from tabletop.games.spyral.rules.apply import line_up
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, DIRECTIONS, UP, Board, Edge, Facing
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.state import (
    OFF_BOARD,
    PARTNER,
    RIVAL,
    SEATS_OF,
    TEAM_OF,
    TEAMS,
    Lasting,
    Public,
    Spy,
    Team,
    with_count,
)

_Turns = Annotated[int, Meta(ge=0, le=9, description="How many more of its team's turns it lasts.")]
_Tally = Annotated[int, Meta(ge=0, description="So far in the match, for the end screen.")]
_SeatNumber = Annotated[int, Meta(ge=0, le=3)]
_Names = tuple[str, ...]


class LastingCard(Section, frozen=True, kw_only=True):
    card: Annotated[str, Meta(description="A card with effects that act after it is played.")]
    turns: _Turns = 1
    part: (
        Annotated[int, Meta(ge=1, description="Only one part, if they differ in turns or trigger.")]
        | None
    ) = None


class SpyPlace(Section, frozen=True, kw_only=True):
    at: Annotated[str | None, Meta(description="A space such as C8; none if knocked out.")] = None
    facing: Facing = "up"
    life: Annotated[int, Meta(ge=1, le=20)] | None = None
    carrying: bool = False
    shields: Annotated[int, Meta(ge=0, le=MOST_SHIELDS)] = 0
    safe_for: _Turns | None = None
    lasting: tuple[LastingCard, ...] = ()
    loses_turn: Annotated[bool, Meta(description="If knocked out in the other's turn.")] = True
    rounds: Annotated[int, Meta(ge=0, le=4, description="How many its team has won.")] = 0
    steps: _Tally = 0
    hits: _Tally = 0
    grabs: _Tally = 0
    knock_outs: _Tally = 0


class Position(Section, frozen=True, kw_only=True):
    """What is left out is as at the start of a game."""

    spies: Annotated[tuple[SpyPlace, ...], Meta(max_length=2, description="Coral's first.")] = ()
    suitcase: str | None = None
    last_carrier: Literal["coral", "teal"] | None = None
    mines: _Names = ()
    lasers: Annotated[_Names, Meta(description="Edges such as C4-D4 or C4-C5.")] = ()
    hands: Annotated[
        tuple[_Names, ...], Meta(max_length=4, description="Cards by name for each seat.")
    ] = ()
    fill_hands: Annotated[bool, Meta(description="Whether the deck fills short hands up.")] = True
    deck: Annotated[_Names, Meta(description="The cards on top of the deck, top first.")] = ()
    discards: _Names = ()
    to_act: Annotated[_SeatNumber, Meta(description="The seat that begins, from 0.")] = 0
    rival_leader: Annotated[
        int, Meta(ge=0, le=1, description="Which of the other team's two seats will go first.")
    ] = 0
    turn: Annotated[int, Meta(ge=1, description="The number of the turn that begins.")] = 1
    first: Annotated[_SeatNumber, Meta(description="The seat that began the game.")] | None = None


def opening(parts: Components, first: Seat, rival_leader: int = 0) -> Public:
    rival = SEATS_OF[RIVAL[TEAM_OF[first]]][rival_leader]
    public = Public(
        spies=[Spy(OFF_BOARD, UP, 0) for _ in TEAMS],
        suitcase=parts.board.goal,
        carrier=None,
        last_carrier=None,
        mines={},
        lasers={},
        discards=[],
        seat=first,
        second_card=False,
        leaders=(rival, PARTNER[first]) if TEAM_OF[first] else (PARTNER[first], rival),
        first=first,
        turn=1,
        rounds=(0, 0),
        winner=None,
        played=(),
        trail=(),
        sprung=(),
    )
    line_up(parts, public)
    return public


def arrange(parts: Components, position: Position, hidden: Hidden) -> Public:
    board = parts.board
    public = opening(parts, Seat(position.to_act), position.rival_leader)
    public.turn = position.turn
    public.first = public.first if position.first is None else Seat(position.first)
    public.discards = _deal(parts, position, hidden)
    if position.suitcase:
        public.suitcase = _space(board, position.suitcase)
    if position.last_carrier:
        public.last_carrier = TEAMS[position.last_carrier == "teal"]
    for team, place in zip(TEAMS, position.spies, strict=False):
        _place_spy(parts, public, team, place)
    if public.spies[0].at == public.spies[1].at != OFF_BOARD:
        raise TabletopError(say("the position has both {@spies} on one space; move one"))
    public.mines = dict(Counter(_space(board, name) for name in position.mines))
    public.lasers = dict(Counter(_edge(board, name) for name in position.lasers))
    return public


def _deal(parts: Components, position: Position, hidden: Hidden) -> list[Card]:
    """Answers with the discards."""
    pile = hidden.piles[DECK] = parts.deck.shuffled(hidden.rng)

    def pulled(names: _Names) -> list[Card]:
        return [parts.deck.pull_named(name, pile) for name in names]

    for hand, names in zip(hidden.hands, position.hands, strict=False):
        hand += pulled(names)
    top, discards = pulled(position.deck), pulled(position.discards)
    if position.fill_hands:
        deal(pile, hidden.hands, parts.values.hand_size)
    pile += reversed(top)
    if not all(0 < len(hand) <= MOST_IN_HAND for hand in hidden.hands):
        raise TabletopError(f"the position must leave each seat 1 to {MOST_IN_HAND} cards")
    return discards


def _place_spy(parts: Components, public: Public, team: Team, place: SpyPlace) -> None:
    is_out = not place.at
    spy = public.spies[team] = Spy(
        _space(parts.board, place.at) if place.at else OFF_BOARD,
        DIRECTIONS[DIRECTION_NAMES.index(place.facing)],
        0 if is_out else place.life or parts.values.life,
        is_out and place.loses_turn and team != TEAM_OF[public.seat],
        *(place.steps, place.hits, place.grabs, place.knock_outs),
    )
    if place.rounds >= parts.values.rounds_to_win:
        raise TabletopError(
            say("the position has {@a team} that has already won; lower its rounds")
        )
    public.rounds = with_count(public.rounds, team, place.rounds)
    if is_out:
        return
    if place.carrying:
        if public.carrier is not None:
            raise TabletopError(
                say("the position has both {@spies} carrying the {@suitcase}; choose one")
            )
        public.suitcase, public.carrier, public.last_carrier = spy.at, team, team
    public.shields = with_count(public.shields, team, place.shields)
    if place.safe_for is not None:
        public.lasting += (Lasting(team, None, place.safe_for),)
    for each in place.lasting:
        public.lasting += tuple(Lasting(team, it, each.turns) for it in _programs(parts, each))


def _programs(parts: Components, lasting: LastingCard) -> list[int]:
    numbers = _later_programs(parts, lasting.card)
    numbers = numbers[lasting.part - 1 : lasting.part] if lasting.part else numbers
    if not numbers:
        message = "the position has {card} lasting, but no card of that name has such effects"
        raise TabletopError(say(message, card=lasting.card))
    return numbers


def _later_programs(parts: Components, name: str) -> list[int]:
    return [it.number for card in parts.cards for it, _ in card.later if it.name == name]


def _space(board: Board, name: str) -> Space:
    space = board.named(name)
    if space is None:
        message = "the position names {name}, which is no space; use A1 to {last}"
        raise TabletopError(say(message, name=name, last=board.name(board.spaces[-1])))
    if space in board.walls:
        raise TabletopError(say("the position puts something on {name}, which is solid", name=name))
    return space


def _edge(board: Board, name: str) -> Edge:
    sides = {_space(board, side) for side in name.split("-")}
    for edge in board.borders[min(sides)]:
        if edge is not None and set(board.sides(edge)) == sides:
            return edge
    message = "the position names {name}, which is no edge; join two neighbours, as in A1-B1"
    raise TabletopError(say(message, name=name))


def position_of(parts: Components, public: Public, hidden: Hidden) -> Position | None:
    if public.second_card or public.free_trap_used or public.pending or public.winner is not None:
        return None
    board, rival = parts.board, RIVAL[TEAM_OF[public.seat]]

    def names(cards: Iterable[Card]) -> _Names:
        return tuple(parts.deck.entry_of[card].name for card in cards)

    last = public.last_carrier
    return Position(
        spies=tuple(_place_of(parts, public, team) for team in TEAMS),
        suitcase=board.name(public.suitcase),
        last_carrier=None if last is None else "teal" if last else "coral",
        mines=tuple(map(board.name, Counter(public.mines).elements())),
        lasers=tuple(map(board.edge_name, Counter(public.lasers).elements())),
        hands=tuple(map(names, hidden.hands)),
        fill_hands=all(len(hand) >= parts.values.hand_size for hand in hidden.hands),
        deck=names(reversed(hidden.piles[DECK])),
        discards=names(public.discards),
        to_act=public.seat,
        rival_leader=SEATS_OF[rival].index(public.leaders[rival]),
        turn=public.turn,
        first=public.first,
    )


def _place_of(parts: Components, public: Public, team: Team) -> SpyPlace:
    spy, safe_for, lasting = public.spies[team], None, []
    for each in (each for each in public.lasting if each.team == team):
        if each.program is None:
            safe_for = each.turns
            continue
        name = parts.runner.programs[each.program].name
        numbers = _later_programs(parts, name)
        part = numbers.index(each.program) + 1 if numbers[1:] else None
        lasting.append(LastingCard(card=name, turns=each.turns, part=part))
    is_out = spy.at == OFF_BOARD
    return SpyPlace(
        at=None if is_out else parts.board.name(spy.at),
        facing=DIRECTION_NAMES[spy.facing],
        life=spy.life or None,
        carrying=public.carrier == team,
        shields=public.shields[team],
        safe_for=safe_for,
        lasting=tuple(lasting),
        loses_turn=spy.loses_turn or not is_out,
        rounds=public.rounds[team],
        steps=spy.steps,
        hits=spy.hits,
        grabs=spy.grabs,
        knock_outs=spy.knock_outs,
    )
