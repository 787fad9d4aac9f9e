"""A spy's walk, step by step: pushes, walls, traps, the suitcase and knock-outs."""

from collections.abc import Sequence

from tabletop.core.events import silent
from tabletop.core.ids import Space
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.board import LEFT, Direction
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.state import (
    CARRIER,
    GRABS,
    HIT_SHIELDS,
    HITS,
    KNOCK_OUTS,
    LIFE,
    MINES,
    RIVAL,
    SEATS_OF,
    SHIELDS,
    STEPS_TAKEN,
    Mission,
    Team,
    Trap,
)
from tabletop.language.hosting.bridge import pay
from tabletop.model.inventory import NONE


def walk(chain: SpyChain, team: Team, direction: Direction, distance: int) -> None:
    """The rest of the walk is lost once anything else has moved the spy."""
    rules, s = chain.rules, chain.public
    rival, where, obstacles = RIVAL[team], s.where, rules.can_block
    spy, other, neighbours = rules.spies[team], rules.spies[rival], rules.board.neighbours
    space = where[spy]
    if space >= rules.space_count:
        return
    while distance and where[spy] == space and not s.is_round_over:
        distance -= 1
        ahead = neighbours[space][direction]
        if obstacles and _is_blocked(rules, s, team, ahead, direction):
            if direction <= LEFT:
                rules.face(s, team, direction)
            chain.emit(_blocked(rules, s, team, ahead))
            return
        space = ahead
        pushes = space == where[other]
        if pushes:
            _push(chain, rival, direction)
            if s.is_round_over:
                return
        lands = not distance
        if obstacles and distance:
            lands = _is_blocked(rules, s, team, neighbours[space][direction], direction)
        _step(chain, team, direction, lands, False)
        if rules.acts_on_arrival:
            if pushes:
                set_off_effects(chain, rival, True)
            if where[spy] == space:
                set_off_effects(chain, team, lands)
            if s.result:
                return


def _is_blocked(rules: CompiledRules, s: Mission, team: Team, ahead: Space, way: Direction) -> bool:
    rival = RIVAL[team]
    if rules.is_plain and s.where[rules.spies[rival]] != ahead:  # the commonest case, for speed
        return ahead in rules.board.walls
    return rules.is_closed(s, team, ahead) or (
        s.where[rules.spies[rival]] == ahead
        and rules.is_closed(s, rival, rules.board.neighbours[ahead][way])
    )


def _blocked(rules: CompiledRules, s: Mission, team: Team, ahead: Space) -> events.Blocked:
    if rules.is_plain or not rules.is_closed(s, team, ahead):
        return events.Blocked(s.seat, team, ahead)
    return events.Blocked(s.seat, team, ahead, s.ground[ahead], rules.solid_piece_on(s, ahead))


def _push(chain: SpyChain, team: Team, direction: Direction) -> None:
    if (
        chain.public.numbers[CARRIER] == chain.rules.spies[team]
        and chain.rules.values.push_drops_suitcase
    ):
        drop(chain, team)
    _step(chain, team, direction, True, True)


def _step(chain: SpyChain, team: Team, direction: Direction, lands: bool, pushed: bool) -> None:
    rules, s = chain.rules, chain.public
    board, spy, where, places, numbers = (
        rules.board,
        rules.spies[team],
        s.where,
        s.places,
        s.numbers,
    )
    origin: Space = where[spy]  # type: ignore[assignment]
    space = board.neighbours[origin][direction]
    if len(places[origin]) == 1:  # the commonest case, for speed
        places[origin] = ()
        places[space] += (spy,)
        where[spy] = space
    elif numbers[CARRIER] == spy and rules.is_plain and len(places[origin]) == 2:
        places[space] = (rules.suitcase, *places[space], spy)
        places[origin] = ()
        where[spy] = where[rules.suitcase] = space
    else:
        rules.place_spy(s, team, space)
        if numbers[CARRIER] == spy:
            rules.place_suitcase(s, space)
    if direction <= LEFT and (not pushed or rules.values.push_turns):
        numbers[rules.facings + team] = 90 * direction
    numbers[STEPS_TAKEN + team] += 1
    s.trail += ((team, origin, direction),)
    if pushed:
        damage = unshielded(s, team, 1)
        lose_life(s, team, damage)
        wraps = board.wrapping[origin][direction]
        chain.emit(events.Push(s.seat, team, board.places[space], wraps, damage))
        if not damage:
            chain.emit(events.Shielded(s.seat, team, 1))
    elif chain.emit is not silent:
        wraps = board.wrapping[origin][direction]
        event = events.Wrap if wraps else events.Step
        chain.emit(event(s.seat, team, board.places[space], wraps))
    edge = board.borders[origin][direction]
    if edge in s.lasers:
        _set_off(chain, team, "laser", edge, s.take_lasers(edge))
        _arrive(chain, team, lands)
    elif pushed or numbers[MINES + space] or space == where[rules.suitcase]:
        _arrive(chain, team, lands)


def _arrive(chain: SpyChain, team: Team, lands: bool) -> None:
    """Mines first; then a spy who still stands picks the suitcase up, or brings it home."""
    rules, s = chain.rules, chain.public
    space: Space = s.where[rules.spies[team]]  # type: ignore[assignment]
    if s.numbers[MINES + space] and (lands or rules.values.mines_hit_passing):
        _set_off(chain, team, "mine", space, s.take_mines(space))
    if not s.numbers[LIFE + team]:
        knock_out(chain, team)
    elif space == s.where[rules.suitcase]:
        pick_up(chain, team)


def pick_up(chain: SpyChain, team: Team) -> None:
    """The spy stands where the suitcase is."""
    rules, s = chain.rules, chain.public
    if s.numbers[CARRIER] == NONE:
        event = events.Steal if s.last_carrier == RIVAL[team] else events.PickUp
        s.numbers[CARRIER], s.last_carrier = rules.spies[team], team
        s.numbers[GRABS + team] += 1
        chain.emit(event(s.seat, team))
    s.is_round_over = s.where[rules.suitcase] in rules.board.starts


def note_jump(chain: SpyChain, team: Team, origin: Space) -> None:
    """Of a spy that has been put on another space. A carrier keeps the suitcase."""
    s, space = chain.public, chain.public.space_of(team)
    s.jumps += ((team, origin, space),)
    if s.numbers[CARRIER] == chain.rules.spies[team]:
        chain.rules.place_suitcase(s, space)


def land_from_jumps(chain: SpyChain, teams: Sequence[Team]) -> None:
    rules, s = chain.rules, chain.public
    for team in teams:
        if not s.is_round_over:
            _arrive(chain, team, True)
    for team, space in [(team, s.where[rules.spies[team]]) for team in teams]:
        if s.where[rules.spies[team]] == space < rules.space_count:
            set_off_effects(chain, team, True, not rules.spaces[s.ground[space]].jumps)


def set_off_effects(chain: SpyChain, team: Team, lands: bool, of_space: bool = True) -> None:
    """Those of the space that a spy has come to, and then those of its team's lasting cards."""
    rules, s = chain.rules, chain.public
    spy = rules.spies[team]
    space = s.where[spy]
    if space >= rules.space_count:
        return
    _, programs, price, _ = rules.spaces[s.ground[space]]
    if programs or price:
        cause = rules.cause_on(s.seat_for(team), space)
        pay(chain, price, cause)
        triggers = ("enter", "land" if lands else "pass") if of_space else ()
        for trigger, program in programs.items():  # in the order of the space's text
            if trigger in triggers and s.where[spy] == space:
                rules.runner.run(chain, program, cause)
    if lands and s.lasting:
        run_lasting(chain, team, "land")


def run_lasting(chain: SpyChain, team: Team, trigger: str) -> None:
    rules, s = chain.rules, chain.public
    for each in s.lasting:
        if each.team == team and each.program is not None:
            program = rules.runner.programs[each.program]
            if program.trigger == trigger and not s.is_off_board(team):
                rules.runner.run(chain, program, rules.causes[s.seat_for(team)])


def unshielded(s: Mission, team: Team, damage: int) -> int:
    """What gets through. Shields are used up."""
    if s.lasting and s.is_safe(team):
        return 0
    if s.numbers[HIT_SHIELDS + team] and damage:
        s.numbers[HIT_SHIELDS + team] -= 1
        return 0
    if not s.numbers[SHIELDS + team]:
        return damage
    stopped = min(s.numbers[SHIELDS + team], damage)
    s.numbers[SHIELDS + team] -= stopped
    return damage - stopped


def lose_life(s: Mission, team: Team, hits: int) -> None:
    numbers = s.numbers
    left = numbers[LIFE + team] - hits
    numbers[LIFE + team] = left if left > 0 else 0
    numbers[HITS + team] += hits


def _set_off(chain: SpyChain, team: Team, trap: Trap, place: int, stack: int) -> None:
    """The whole stack goes, even past the spy's last life."""
    s = chain.public
    damage = unshielded(s, team, stack)
    s.sprung += ((trap, place),)
    if chain.emit is silent:
        lose_life(s, team, damage)
        return
    event = events.MineHit if trap == "mine" else events.LaserHit
    for index in range(stack):
        if index < damage:
            lose_life(s, team, 1)
        chain.emit(event(s.seat, team, place, stack, index, damage))
    if damage < stack:
        chain.emit(events.Shielded(s.seat, team, stack - damage))


def drop(chain: SpyChain, team: Team) -> None:
    chain.public.numbers[CARRIER] = NONE
    chain.emit(events.Drop(chain.public.seat, team))


def knock_out(chain: SpyChain, team: Team) -> None:
    rules, s = chain.rules, chain.public
    if s.numbers[CARRIER] == rules.spies[team]:
        drop(chain, team)
    rules.place_spy(s, team, None)
    s.skips = tuple(sorted((*s.skips, SEATS_OF[team][0])))
    s.numbers[LIFE + team] = 0
    s.numbers[KNOCK_OUTS + team] += 1
    if s.lasting:
        s.lasting = tuple(each for each in s.lasting if each.team != team)
    chain.emit(events.KnockOut(s.seat, team))
    if s.numbers[CARRIER] == NONE and s.where[rules.suitcase] in rules.board.starts:
        rules.place_suitcase(s, rules.board.goal)
        chain.emit(events.SuitcaseReset(s.seat, team))
