"""What each effect does, and what it asks. Effects befall only spies who are on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.components.deck import refill
from tabletop.core.effects.vocabulary import Act, Ask, Cause, Chain
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind, Seat, Space
from tabletop.games.spyral.content import DECK, MOST_IN_HAND, SpyralEffect
from tabletop.games.spyral.rules import events, walking
from tabletop.games.spyral.rules.board import ANY, DIRECTIONS, Direction, Edge, directions_of
from tabletop.games.spyral.rules.components import TWINS, Components
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_KIND, FIRST_SPACE, FIRST_WAY
from tabletop.games.spyral.rules.state import (
    OFF_BOARD,
    RIVAL,
    TEAM_OF,
    TEAMS,
    Lasting,
    Public,
    Team,
    with_count,
)

MOST_STEPS = 99
MOST_SHIELDS = 9
TELEPORT_REACH = 3  # of a card that says neither `onto` nor `distance`

_WAYS = tuple(FIRST_WAY + direction for direction in DIRECTIONS)


def my_spy(chain: Chain, cause: Cause) -> Sequence[Team]:
    return () if chain.public.spies[cause.me].at == OFF_BOARD else (TEAMS[cause.me],)


def other_spy(chain: Chain, cause: Cause) -> Sequence[Team]:
    rival = RIVAL[cause.me]
    return () if chain.public.spies[rival].at == OFF_BOARD else (rival,)


def both_spies(chain: Chain, cause: Cause) -> Sequence[Team]:
    return (*my_spy(chain, cause), *other_spy(chain, cause))


def _on_spy(deed: Callable[[Chain, Team, int, int], None]) -> Act:
    """An effect on both spies may have knocked the second out, or ended the round, by now."""

    def act(chain: Chain, cause: Cause, team: Team, amount: int, option: int) -> None:
        if chain.public.spies[team].at != OFF_BOARD and not chain.public.is_round_over:
            deed(chain, team, amount, option)

    return act


def simply(deed: Callable[[Chain, Team, int, int], None]) -> Callable[..., Act]:
    """For an action that reads no key of its own."""
    return lambda parts, effect: _on_spy(deed)


# Whether an action would do anything to a spy, so that nobody is asked about one that would not.


def fits_turn(parts: Components, public: Public, effect: SpyralEffect, team: Team) -> bool:
    facing = public.spies[team].facing
    return effect.direction == ANY or directions_of(effect.direction or "")[facing] != facing


def fits_swap(parts: Components, public: Public, effect: SpyralEffect, team: Team) -> bool:
    return public.spies[RIVAL[team]].at != OFF_BOARD


def fits_heal(parts: Components, public: Public, effect: SpyralEffect, team: Team) -> bool:
    return public.spies[team].life < parts.values.life


def fits_shield(parts: Components, public: Public, effect: SpyralEffect, team: Team) -> bool:
    return bool(effect.turns) or public.shields[team] < MOST_SHIELDS


def fits_drop(parts: Components, public: Public, effect: SpyralEffect, team: Team) -> bool:
    return public.carrier == team


def _ask(
    what: str,
    prompt: str,
    options: Callable[[Components, Public, Space], Sequence[int]],
    repeats: bool = False,
) -> Ask:
    def near_spy(
        parts: Components, public: Public, hand: Hand, cause: Cause, team: Team
    ) -> Sequence[int]:
        space = public.spies[team].at
        return () if space == OFF_BOARD else options(parts, public, space)

    return Ask(what, prompt, near_spy, repeats=repeats)


def ask_way(effect: SpyralEffect) -> Ask | None:
    if effect.direction != ANY:
        return None
    prompt = "pick a way to move" if effect.do == "move" else "pick a way to face"
    return _ask("way", prompt, lambda parts, public, space: _WAYS)


def move(parts: Components, effect: SpyralEffect) -> Act:
    ways = None if effect.direction == ANY else directions_of(effect.direction or "")
    distance = effect.distance or 1

    def act(chain: Chain, cause: Cause, team: Team, amount: int, option: int) -> None:
        way = ways[chain.public.spies[team].facing] if ways else Direction(option - FIRST_WAY)
        walking.walk(
            chain, team, way, distance if amount == 1 else min(distance * amount, MOST_STEPS)
        )

    return act


def turn(parts: Components, effect: SpyralEffect) -> Act:
    ways = None if effect.direction == ANY else directions_of(effect.direction or "")

    def deed(chain: Chain, team: Team, amount: int, option: int) -> None:
        spy = chain.public.spies[team]
        spy.facing = ways[spy.facing] if ways else Direction(option - FIRST_WAY)
        chain.emit(events.Spin(chain.public.seat, team, spy.facing))

    return _on_spy(deed)


def _jump(public: Public, team: Team, space: Space) -> None:
    public.jumps += ((team, public.spies[team].at, space),)
    public.spies[team].at = space
    if public.carrier == team:
        public.suitcase = space


def _land_from_jumps(chain: Chain, teams: Sequence[Team]) -> None:
    parts: Components = chain.rules
    spies = chain.public.spies
    for team in teams:
        if not chain.public.is_round_over:
            walking.arrive(chain, team, True)
    for team, space in [(team, spies[team].at) for team in teams]:
        if spies[team].at == space != OFF_BOARD:
            walking.set_off_effects(
                chain, team, True, parts.board.marks[space] not in parts.jump_marks
            )


def swap(chain: Chain, _: Team, amount: int, option: int) -> None:
    public: Public = chain.public
    mine = TEAM_OF[public.seat]
    rival = RIVAL[mine]
    here, there = public.spies[mine].at, public.spies[rival].at
    if OFF_BOARD not in (here, there):
        _jump(public, mine, there)
        _jump(public, rival, here)
        chain.emit(events.Swap(public.seat, mine, chain.rules.board.places[there]))
        _land_from_jumps(chain, (rival, mine))


def teleport(chain: Chain, team: Team, amount: int, option: int) -> None:
    space = Space(option - FIRST_SPACE)
    _jump(chain.public, team, space)
    chain.emit(events.Teleport(chain.public.seat, team, chain.rules.board.places[space]))
    _land_from_jumps(chain, (team,))


def reach_of(effect: SpyralEffect) -> int | None:
    """Of a teleport or a clearing. None for no limit."""
    is_open = effect.do == "teleport" and effect.onto is None
    return effect.distance or (TELEPORT_REACH if is_open else None)


def ask_destination(effect: SpyralEffect) -> Ask:
    onto, reach = effect.onto or ANY, reach_of(effect)

    def options(parts: Components, public: Public, origin: Space) -> list[int]:
        board = parts.board
        if onto.startswith(TWINS):
            spaces: Sequence[Space] = board.twins(onto[-1])
        elif onto == "suitcase":
            spaces = [public.suitcase]
        else:
            spaces = board.spaces if onto == ANY else board.called.get(onto, ())
        taken = board.walls | {spy.at for spy in public.spies}
        return [
            FIRST_SPACE + space
            for space in spaces
            if space not in taken and (reach is None or board.distance(origin, space) <= reach)
        ]

    return _ask("space", "pick a space to teleport to", options)


def heal(chain: Chain, team: Team, amount: int, option: int) -> None:
    spy = chain.public.spies[team]
    if gained := max(min(amount, chain.rules.values.life - spy.life), 0):
        spy.life += gained
        chain.emit(events.Heal(chain.public.seat, team, gained))


def hurt(chain: Chain, team: Team, amount: int, option: int) -> None:
    public: Public = chain.public
    spy, damage = public.spies[team], walking.unshielded(public, team, amount)
    if damage < amount:
        chain.emit(events.Shielded(public.seat, team, amount - damage))
    if lost := min(damage, spy.life):
        spy.life -= lost
        spy.hits += lost
        chain.emit(events.Hurt(public.seat, team, lost))
    if not spy.life:
        walking.knock_out(chain, team)


def shield(parts: Components, effect: SpyralEffect) -> Act:
    return _on_spy(partial(_make_safe, effect.turns) if effect.turns else _add_shields)


def _make_safe(turns: int, chain: Chain, team: Team, amount: int, option: int) -> None:
    public: Public = chain.public
    old = [each for each in public.lasting if (each.team, each.program) == (team, None)]
    longest = max([turns, *(each.turns for each in old)])
    public.lasting = (*(it for it in public.lasting if it not in old), Lasting(team, None, longest))
    chain.emit(events.MadeSafe(public.seat, team, longest))


def _add_shields(chain: Chain, team: Team, amount: int, option: int) -> None:
    public: Public = chain.public
    if gained := min(amount, MOST_SHIELDS - public.shields[team]):
        public.shields = with_count(public.shields, team, public.shields[team] + gained)
        chain.emit(events.Shield(public.seat, team, gained))


def lay(parts: Components, effect: SpyralEffect) -> Act:
    def mine(chain: Chain, cause: Cause, team: Team, amount: int, option: int) -> None:
        mines, space = chain.public.mines, Space(option - FIRST_SPACE)
        mines[space] = mines.get(space, 0) + amount
        chain.emit(events.MineLaid(chain.public.seat, space, amount))

    def laser(chain: Chain, cause: Cause, team: Team, amount: int, option: int) -> None:
        lasers, edge = chain.public.lasers, Edge(option - FIRST_EDGE)
        lasers[edge] = lasers.get(edge, 0) + amount
        chain.emit(events.LaserLaid(chain.public.seat, edge, amount))

    return mine if effect.trap == "mine" else laser


def ask_place(effect: SpyralEffect) -> Ask:
    trap = effect.trap
    prompt = "pick a space for the {@mine}" if trap == "mine" else "pick an edge for the {@laser}"
    return _ask(trap or "", prompt, lambda parts, public, space: parts.trap_options[trap, space])


def clear(chain: Chain, team: Team, amount: int, option: int) -> None:
    public: Public = chain.public
    if option < FIRST_EDGE:
        space = Space(option - FIRST_SPACE)
        chain.emit(events.TrapCleared(public.seat, "mine", space, public.mines.pop(space)))
    else:
        edge = Edge(option - FIRST_EDGE)
        chain.emit(events.TrapCleared(public.seat, "laser", edge, public.lasers.pop(edge)))


def ask_trap(effect: SpyralEffect) -> Ask:
    def options(parts: Components, public: Public, origin: Space) -> list[int]:
        def is_near(*spaces: Space) -> bool:
            nearest = min(parts.board.distance(origin, space) for space in spaces)
            return effect.distance is None or nearest <= effect.distance

        mines = public.mines if effect.trap != "laser" else ()
        lasers = public.lasers if effect.trap != "mine" else ()
        return [
            *(FIRST_SPACE + space for space in sorted(mines) if is_near(space)),
            *(FIRST_EDGE + edge for edge in sorted(lasers) if is_near(*parts.board.sides(edge))),
        ]

    return _ask("trap", "pick {@a trap} to remove", options, repeats=True)


def drop(chain: Chain, team: Team, amount: int, option: int) -> None:
    if chain.public.carrier == team:
        walking.drop(chain, team)


def reshuffle(chain: Chain) -> None:
    public, hidden = chain.public, chain.hidden
    refill(hidden.piles[DECK], public.discards, hidden.rng)
    public.discards = []
    chain.emit(events.Reshuffle(public.seat))


def draw(chain: Chain, team: Team, amount: int, option: int) -> None:
    """One card and one place in the hand are left over, for the draw that follows a play."""
    public, hidden = chain.public, chain.hidden
    seat = public.seat_for(team)
    room = MOST_IN_HAND - len(hidden.hands[seat]) - (public.owes_draw and seat == public.seat)
    for _ in range(min(amount, room, len(hidden.piles[DECK]) + len(public.discards) - 1)):
        if not hidden.piles[DECK]:
            reshuffle(chain)
        hidden.hands[seat].append(hidden.piles[DECK].pop())
        chain.emit(events.Draw(seat, is_extra=True))


def _spare_cards(public: Public, seat: Seat, hand: Hand) -> int:
    """A seat keeps its last card, unless it is about to draw another."""
    return len(hand) - (not (public.owes_draw and seat == public.seat))


def discard(chain: Chain, team: Team, amount: int, option: int | None) -> None:
    """The card that was picked, or cards at random."""
    seat = chain.public.seat_for(team)
    hand = chain.hidden.hands[seat]
    for _ in range(min(amount, _spare_cards(chain.public, seat, hand))):
        if option is None:
            card = hand.pop(chain.hidden.rng.below(len(hand)))
        else:
            card = chain.rules.deck.pull(Kind(option - FIRST_KIND), hand)
        chain.public.discards.append(card)
        chain.emit(events.Discard(seat, card))


def ask_card(effect: SpyralEffect) -> Ask | None:
    def options(parts: Components, public: Public, hand: Hand, _: Cause, team: Team) -> list[int]:
        if (
            public.spies[team].at == OFF_BOARD
            or _spare_cards(public, public.seat_for(team), hand) < 1
        ):
            return []
        return [FIRST_KIND + kind for kind in parts.deck.kinds_among(hand)]

    ask = Ask("card", "pick a card to discard", options, secret=True, repeats=True)
    return ask if effect.to == "me" else None
