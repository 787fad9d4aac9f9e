"""What each effect does, and what it asks. Effects befall only spies who are on the board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tabletop.core.effects.vocabulary import Act, Ask, Cause
from tabletop.core.events import silent
from tabletop.core.hidden import Hand
from tabletop.core.ids import Space
from tabletop.games.spyral.content import MOST_SHIELDS, SpyralEffect
from tabletop.games.spyral.rules import events, walking
from tabletop.games.spyral.rules.board import ANY, DIRECTIONS, Direction, Edge, directions_of
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_SPACE, FIRST_WAY
from tabletop.games.spyral.rules.state import (
    HIT_SHIELDS,
    LIFE,
    RIVAL,
    SHIELDS,
    TEAM_OF,
    TEAMS,
    Lasting,
    Mission,
    Team,
)

MOST_STEPS = 99
TELEPORT_REACH = 3  # of a card that says neither `onto` nor `distance`

_WAYS = tuple(FIRST_WAY + direction for direction in DIRECTIONS)


def my_spy(chain: SpyChain, cause: Cause) -> Sequence[Team]:
    rules, team = chain.rules, TEAMS[cause.me]
    return (team,) if chain.public.where[rules.spies[team]] < rules.space_count else ()


def other_spy(chain: SpyChain, cause: Cause) -> Sequence[Team]:
    rules, team = chain.rules, RIVAL[cause.me]
    return (team,) if chain.public.where[rules.spies[team]] < rules.space_count else ()


def both_spies(chain: SpyChain, cause: Cause) -> Sequence[Team]:
    return (*my_spy(chain, cause), *other_spy(chain, cause))


def can_act_on(chain: SpyChain, team: Team) -> bool:
    """An effect on both spies may have knocked the second out, or ended the round, by now."""
    public = chain.public
    is_on_board = public.where[chain.rules.spies[team]] < chain.rules.space_count
    return is_on_board and not (public.is_round_over or public.result)


def _on_spy(deed: Callable[[SpyChain, Team, int, int], None]) -> Act:
    def act(chain: SpyChain, cause: Cause, team: Team, amount: int, option: int) -> None:
        if can_act_on(chain, team):
            deed(chain, team, amount, option)

    return act


def simply(deed: Callable[[SpyChain, Team, int, int], None]) -> Callable[..., Act]:
    """For an action that reads no key of its own."""
    return lambda rules, effect: _on_spy(deed)


# Whether an action would do anything to a spy, so that nobody is asked about one that would not.


def fits_turn(rules: CompiledRules, public: Mission, effect: SpyralEffect, team: Team) -> bool:
    facing = public.facing(team)
    return effect.direction == ANY or directions_of(effect.direction or "")[facing] != facing


def fits_swap(rules: CompiledRules, public: Mission, effect: SpyralEffect, team: Team) -> bool:
    return not public.is_off_board(RIVAL[team])


def fits_heal(rules: CompiledRules, public: Mission, effect: SpyralEffect, team: Team) -> bool:
    return public.life(team) < rules.values.life


def fits_shield(rules: CompiledRules, public: Mission, effect: SpyralEffect, team: Team) -> bool:
    held = public.hit_shields(team) if effect.hits else public.shields(team)
    return bool(effect.turns) or held < MOST_SHIELDS


def fits_drop(rules: CompiledRules, public: Mission, effect: SpyralEffect, team: Team) -> bool:
    return public.carrier == team


def _ask(
    what: str,
    prompt: str,
    options: Callable[[CompiledRules, Mission, Team], Sequence[int]],
    repeats: bool = False,
) -> Ask:
    def near_spy(
        rules: CompiledRules, public: Mission, hand: Hand, cause: Cause, team: Team
    ) -> Sequence[int]:
        is_on_board = public.where[rules.spies[team]] < rules.space_count
        return options(rules, public, team) if is_on_board else ()

    return Ask(what, prompt, near_spy, repeats=repeats)


def ask_way(effect: SpyralEffect) -> Ask | None:
    if effect.direction != ANY:
        return None
    prompt = "pick a way to move" if effect.do == "move" else "pick a way to face"
    return _ask("way", prompt, lambda rules, public, team: _WAYS)


def move(rules: CompiledRules, effect: SpyralEffect) -> Act:
    ways = None if effect.direction == ANY else directions_of(effect.direction or "")
    distance = effect.distance or 1

    def act(chain: SpyChain, cause: Cause, team: Team, amount: int, option: int) -> None:
        degrees = chain.public.numbers[rules.facings + team]
        way = ways[degrees // 90] if ways else Direction(option - FIRST_WAY)
        walking.walk(
            chain, team, way, distance if amount == 1 else min(distance * amount, MOST_STEPS)
        )

    return act


def turn(rules: CompiledRules, effect: SpyralEffect) -> Act:
    ways = None if effect.direction == ANY else directions_of(effect.direction or "")

    def deed(chain: SpyChain, team: Team, amount: int, option: int) -> None:
        way = ways[chain.public.facing(team)] if ways else Direction(option - FIRST_WAY)
        rules.face(chain.public, team, way)
        chain.emit(events.Spin(chain.public.seat, team, way))

    return _on_spy(deed)


def _jump(chain: SpyChain, team: Team, space: Space) -> None:
    origin = chain.public.space_of(team)
    chain.rules.place_spy(chain.public, team, space)
    walking.note_jump(chain, team, origin)


def swap(chain: SpyChain, _: Team, amount: int, option: int) -> None:
    public = chain.public
    mine = TEAM_OF[public.seat]
    rival = RIVAL[mine]
    here, there = public.at(mine), public.at(rival)
    if here is not None and there is not None:
        _jump(chain, mine, there)
        _jump(chain, rival, here)
        chain.emit(events.Swap(public.seat, mine, chain.rules.board.places[there]))
        walking.land_from_jumps(chain, (rival, mine))


def teleport(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    space = Space(option - FIRST_SPACE)
    _jump(chain, team, space)
    chain.emit(events.Teleport(chain.public.seat, team, chain.rules.board.places[space]))
    walking.land_from_jumps(chain, (team,))


def reach_of(effect: SpyralEffect) -> int | None:
    """Of a teleport or a clearing. None for no limit."""
    is_open = effect.do == "teleport" and effect.onto is None
    counted = effect.amount if effect.do == "teleport" else None
    return effect.distance or counted or (TELEPORT_REACH if is_open else None)


def ask_destination(effect: SpyralEffect) -> Ask:
    """With an `amount`, which a count may change, that is how far it reaches."""
    onto = effect.onto or ANY
    ask = _ask_within(onto, reach_of(effect))
    if effect.amount or effect.per:
        return replace(ask, sized=partial(_ask_within, onto))
    return ask


def _ask_within(onto: str, reach: int | None) -> Ask:
    def options(rules: CompiledRules, public: Mission, team: Team) -> list[int]:
        board, origin = rules.board_in(public), public.space_of(team)
        if onto == "suitcase":
            is_near = reach is None or board.distance(origin, public.suitcase) <= reach
            spaces = [public.suitcase] if is_near else []
        else:
            spaces = rules.destinations[board, onto, reach, origin]
        if not rules.is_plain:
            spaces = [it for it in spaces if not rules.is_closed(public, team, it)]
        taken = origin, public.where[rules.spies[RIVAL[team]]]
        return [FIRST_SPACE + space for space in spaces if space not in taken]

    return _ask("space", "pick a space to teleport to", options)


def heal(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    if gained := max(min(amount, chain.rules.values.life - public.life(team)), 0):
        public.numbers[LIFE + team] += gained
        chain.emit(events.Heal(public.seat, team, gained))


def hurt(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    damage = walking.unshielded(public, team, amount)
    if damage < amount:
        chain.emit(events.Shielded(public.seat, team, amount - damage))
    if lost := min(damage, public.life(team)):
        walking.lose_life(public, team, lost)
        chain.emit(events.Hurt(public.seat, team, lost))
    if not public.life(team):
        walking.knock_out(chain, team)


def shield(rules: CompiledRules, effect: SpyralEffect) -> Act:
    if effect.hits:
        return _on_spy(partial(_add_hit_shields, effect.hits))
    return _on_spy(partial(_make_safe, effect.turns) if effect.turns else _add_shields)


def _make_safe(turns: int, chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    old = [each for each in public.lasting if (each.team, each.program) == (team, None)]
    longest = max([turns, *(each.turns for each in old)])
    public.lasting = (*(it for it in public.lasting if it not in old), Lasting(team, None, longest))
    chain.emit(events.MadeSafe(public.seat, team, longest))


def _add_shields(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    if gained := min(amount, MOST_SHIELDS - public.shields(team)):
        public.numbers[SHIELDS + team] += gained
        chain.emit(events.Shield(public.seat, team, gained))


def _add_hit_shields(hits: int, chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    if gained := min(hits, MOST_SHIELDS - public.hit_shields(team)):
        public.numbers[HIT_SHIELDS + team] += gained
        chain.emit(events.HitShield(public.seat, team, gained))


def lay(rules: CompiledRules, effect: SpyralEffect) -> Act:
    def mine(chain: SpyChain, cause: Cause, team: Team, amount: int, option: int) -> None:
        space = Space(option - FIRST_SPACE)
        chain.public.add_mines(space, amount)
        if chain.emit is not silent:
            chain.emit(events.MineLaid(chain.public.seat, space, amount))

    def laser(chain: SpyChain, cause: Cause, team: Team, amount: int, option: int) -> None:
        edge = Edge(option - FIRST_EDGE)
        chain.public.add_lasers(edge, amount)
        if chain.emit is not silent:
            chain.emit(events.LaserLaid(chain.public.seat, edge, amount))

    return mine if effect.trap == "mine" else laser


def ask_place(effect: SpyralEffect) -> Ask:
    trap = effect.trap
    prompt = "pick a space for the {@mine}" if trap == "mine" else "pick an edge for the {@laser}"
    return _ask(
        trap or "", prompt, lambda rules, public, team: rules.places_for(public, trap, team)
    )


def clear(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    public = chain.public
    if option < FIRST_EDGE:
        space = Space(option - FIRST_SPACE)
        chain.emit(events.TrapCleared(public.seat, "mine", space, public.take_mines(space)))
    else:
        edge = Edge(option - FIRST_EDGE)
        chain.emit(events.TrapCleared(public.seat, "laser", edge, public.take_lasers(edge)))


def ask_trap(effect: SpyralEffect) -> Ask:
    def options(rules: CompiledRules, public: Mission, team: Team) -> list[int]:
        origin = public.space_of(team)

        def is_near(*spaces: Space) -> bool:
            nearest = min(rules.board.distance(origin, space) for space in spaces)
            return effect.distance is None or nearest <= effect.distance

        mines = public.mine_stacks if effect.trap != "laser" else ()
        lasers = public.laser_stacks if effect.trap != "mine" else ()
        return [
            *(FIRST_SPACE + space for space in sorted(mines) if is_near(space)),
            *(FIRST_EDGE + edge for edge in sorted(lasers) if is_near(*rules.board.sides(edge))),
        ]

    return _ask("trap", "pick {@a trap} to remove", options, repeats=True)


def drop(chain: SpyChain, team: Team, amount: int, option: int) -> None:
    if chain.public.carrier == team:
        walking.drop(chain, team)
