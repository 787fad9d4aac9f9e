"""A prepared position, as tutorials, puzzles and designers write it."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.errors import TabletopError
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.rng import Rng
from tabletop.core.schema import Section
from tabletop.core.wording import say
from tabletop.games.spyral.content import MOST_IN_HAND, MOST_SHIELDS
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, DIRECTIONS, Board, Edge, Facing
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.state import (
    ACTING,
    CARRIER,
    CORAL,
    HIT_SHIELDS,
    LIFE,
    PARTNER,
    RIVAL,
    ROUNDS,
    SEATS_OF,
    SHIELDS,
    STEPS_TAKEN,
    TEAL,
    TEAM_OF,
    TEAMS,
    Lasting,
    Mission,
    Team,
)
from tabletop.games.spyral.rules.turns import line_up
from tabletop.language.hosting.additions import HostPosition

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
    hit_shields: Annotated[int, Meta(ge=0, le=MOST_SHIELDS)] = 0
    safe_for: _Turns | None = None
    lasting: tuple[LastingCard, ...] = ()
    loses_turn: Annotated[bool, Meta(description="If knocked out in the other's turn.")] = True
    rounds: Annotated[int, Meta(ge=0, le=4, description="How many its team has won.")] = 0
    steps: _Tally = 0
    hits: _Tally = 0
    grabs: _Tally = 0
    knock_outs: _Tally = 0


class Position(HostPosition, frozen=True, kw_only=True):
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


def opening(rules: CompiledRules, first: Seat, rival_leader: int = 0) -> Mission:
    rival = SEATS_OF[RIVAL[TEAM_OF[first]]][rival_leader]
    public = rules.blank(first)
    public.turn = 1
    public.leaders = (rival, PARTNER[first]) if TEAM_OF[first] else (PARTNER[first], rival)
    line_up(rules, public)
    if not rules.is_plain:
        rules.hand_over(public)
    return public


def fill_hands(rules: CompiledRules, public: Mission) -> None:
    """One hand after the other, while the deck lasts."""
    for hand in rules.hands:
        wanted = max(rules.values.hand_size - len(public.places[hand]), 0)
        rules.handling.lay(public, hand, public.places[rules.pile][: -wanted - 1 : -1])


def arrange(rules: CompiledRules, position: Position, rng: Rng) -> Mission:
    board = rules.board
    public = opening(rules, Seat(position.to_act), position.rival_leader)
    public.turn = position.turn
    if position.first is not None:
        public.first = public.last = position.first
    _deal(rules, public, position, rng)
    if position.suitcase:
        rules.place_suitcase(public, _space(board, position.suitcase))
    if position.last_carrier:
        public.last_carrier = TEAMS[position.last_carrier == "teal"]
    for team, place in zip(TEAMS, position.spies, strict=False):
        _place_spy(rules, public, team, place)
    if public.at(CORAL) == public.at(TEAL) is not None:
        raise TabletopError(say("the position has both {@spies} on one space; move one"))
    for name in position.mines:
        public.add_mines(_space(board, name), 1)
    for name in position.lasers:
        public.add_lasers(_edge(board, name), 1)
    return public


def _deal(rules: CompiledRules, public: Mission, position: Position, rng: Rng) -> None:
    lay = rules.handling.lay
    rules.handling.shuffle(public, rng, rules.pile)
    pile = list(map(Card, public.places[rules.pile]))

    def pulled(names: _Names) -> list[Card]:
        return [rules.deck.pull_named(name, pile) for name in names]

    for hand, names in zip(rules.hands, position.hands, strict=False):
        lay(public, hand, pulled(names))
    top, discards = pulled(position.deck), pulled(position.discards)
    lay(public, rules.discards, (*discards, *top))  # the top cards wait there during the deal
    if position.fill_hands:
        fill_hands(rules, public)
    lay(public, rules.pile, reversed(top))
    if not all(0 < len(public.places[hand]) <= MOST_IN_HAND for hand in rules.hands):
        raise TabletopError(f"the position must leave each seat 1 to {MOST_IN_HAND} cards")


def _place_spy(rules: CompiledRules, public: Mission, team: Team, place: SpyPlace) -> None:
    at, numbers = _space(rules.board, place.at) if place.at else None, public.numbers
    rules.place_spy(public, team, at)
    rules.face(public, team, DIRECTIONS[DIRECTION_NAMES.index(place.facing)])
    numbers[LIFE + team] = 0 if at is None else place.life or rules.values.life
    numbers[STEPS_TAKEN + team : ACTING : 2] = (
        place.steps,
        place.hits,
        place.grabs,
        place.knock_outs,
    )
    if place.rounds >= rules.values.rounds_to_win:
        raise TabletopError(
            say("the position has {@a team} that has already won; lower its rounds")
        )
    numbers[ROUNDS + team] = place.rounds
    if at is None:
        if place.loses_turn and team != TEAM_OF[public.seat]:
            public.skips += SEATS_OF[team][:1]
        return
    if place.carrying:
        if public.carrier is not None:
            raise TabletopError(
                say("the position has both {@spies} carrying the {@suitcase}; choose one")
            )
        rules.place_suitcase(public, at)
        numbers[CARRIER], public.last_carrier = rules.spies[team], team
    numbers[SHIELDS + team] = place.shields
    numbers[HIT_SHIELDS + team] = place.hit_shields
    if place.safe_for is not None:
        public.lasting += (Lasting(team, None, place.safe_for),)
    for each in place.lasting:
        public.lasting += tuple(Lasting(team, it, each.turns) for it in _programs(rules, each))


def _programs(rules: CompiledRules, lasting: LastingCard) -> list[int]:
    numbers = _later_programs(rules, lasting.card)
    numbers = numbers[lasting.part - 1 : lasting.part] if lasting.part else numbers
    if not numbers:
        message = "the position has {card} lasting, but no card of that name has such effects"
        raise TabletopError(say(message, card=lasting.card))
    return numbers


def _later_programs(rules: CompiledRules, name: str) -> list[int]:
    return [it.number for card in rules.cards for it, _ in card.later if it.name == name]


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


def position_of(rules: CompiledRules, public: Mission) -> Position | None:
    if public.second_card or public.free_trap_used:
        return None
    board, rival = rules.board, RIVAL[TEAM_OF[public.seat]]

    def names(cards: Iterable[int]) -> _Names:
        return tuple(rules.deck.entry_of[card].name for card in cards)

    last, hands = public.last_carrier, [public.places[hand] for hand in rules.hands]
    return Position(
        spies=tuple(_place_of(rules, public, team) for team in TEAMS),
        suitcase=board.name(public.suitcase),
        last_carrier=None if last is None else "teal" if last else "coral",
        mines=tuple(map(board.name, Counter(public.mine_stacks).elements())),
        lasers=tuple(map(board.edge_name, public.lasers)),
        hands=tuple(map(names, hands)),
        fill_hands=all(len(hand) >= rules.values.hand_size for hand in hands),
        deck=names(reversed(public.places[rules.pile])),
        discards=names(public.places[rules.discards]),
        to_act=public.seat,
        rival_leader=SEATS_OF[rival].index(public.leaders[rival]),
        turn=public.turn,
        first=public.first,
    )


def _place_of(rules: CompiledRules, public: Mission, team: Team) -> SpyPlace:
    spy, safe_for, lasting = public.spy(team), None, []
    for each in (each for each in public.lasting if each.team == team):
        if each.program is None:
            safe_for = each.turns
            continue
        name = rules.runner.programs[each.program].name
        numbers = _later_programs(rules, name)
        part = numbers.index(each.program) + 1 if numbers[1:] else None
        lasting.append(LastingCard(card=name, turns=each.turns, part=part))
    return SpyPlace(
        at=None if spy.at is None else rules.board.name(spy.at),
        facing=DIRECTION_NAMES[spy.facing],
        life=spy.life or None,
        carrying=public.carrier == team,
        shields=public.shields(team),
        hit_shields=spy.hit_shields,
        safe_for=safe_for,
        lasting=tuple(lasting),
        loses_turn=spy.loses_turn or spy.at is not None,
        rounds=public.rounds(team),
        steps=spy.steps,
        hits=spy.hits,
        grabs=spy.grabs,
        knock_outs=spy.knock_outs,
    )
