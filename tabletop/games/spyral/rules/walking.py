"""A spy's walk, step by step: pushes, walls, traps, the suitcase and knock-outs."""

from tabletop.core.effects.vocabulary import Chain
from tabletop.core.events import silent
from tabletop.core.ids import Space
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.board import LEFT, Board, Direction
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.state import OFF_BOARD, RIVAL, Public, Team, Trap, with_count


def walk(chain: Chain, team: Team, direction: Direction, distance: int) -> None:
    """The rest of the walk is lost once anything else has moved the spy."""
    parts: Components = chain.rules
    public: Public = chain.public
    board, rival = parts.board, RIVAL[team]
    spy, other, walls = public.spies[team], public.spies[rival], board.walls
    space = spy.at
    while distance and spy.at == space != OFF_BOARD and not public.is_round_over:
        distance -= 1
        if walls and _is_blocked(board, space, direction, other.at):
            _bump(chain, team, direction)
            return
        space = board.neighbours[space][direction]
        pushes = space == other.at
        if pushes:
            _push(chain, rival, direction)
            if public.is_round_over:
                return
        lands = not distance
        if walls and distance:
            lands = _is_blocked(board, space, direction, other.at)
        _step(chain, team, direction, lands, False)
        if parts.acts_on_arrival:
            if pushes:
                set_off_effects(chain, rival, True)
            if spy.at == space:
                set_off_effects(chain, team, lands)


def _is_blocked(board: Board, space: Space, direction: Direction, other: Space) -> bool:
    ahead = board.neighbours[space][direction]
    return (board.neighbours[ahead][direction] if ahead == other else ahead) in board.walls


def _bump(chain: Chain, team: Team, direction: Direction) -> None:
    spy = chain.public.spies[team]
    if direction <= LEFT:
        spy.facing = direction
    ahead = chain.rules.board.neighbours[spy.at][direction]
    chain.emit(events.Blocked(chain.public.seat, team, ahead))


def _push(chain: Chain, team: Team, direction: Direction) -> None:
    if chain.public.carrier == team and chain.rules.values.push_drops_suitcase:
        drop(chain, team)
    _step(chain, team, direction, True, True)


def _step(chain: Chain, team: Team, direction: Direction, lands: bool, pushed: bool) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    board, spy = parts.board, public.spies[team]
    origin = spy.at
    spy.at = space = board.neighbours[origin][direction]
    if direction <= LEFT and (not pushed or parts.values.push_turns):
        spy.facing = direction
    spy.steps += 1
    public.trail += ((team, origin, direction),)
    if public.carrier == team:
        public.suitcase = space
    if pushed:
        damage = unshielded(public, team, 1)
        spy.life -= damage
        spy.hits += damage
        wraps = board.wraps(origin, direction)
        chain.emit(events.Push(public.seat, team, board.places[space], wraps, damage))
        if not damage:
            chain.emit(events.Shielded(public.seat, team, 1))
    elif chain.emit is not silent:
        wraps = board.wraps(origin, direction)
        event = events.Wrap if wraps else events.Step
        chain.emit(event(public.seat, team, board.places[space], wraps))
    edge = board.borders[origin][direction]
    if edge in public.lasers:
        _set_off(chain, team, "laser", edge, public.lasers.pop(edge))
    if space in public.mines or space == public.suitcase or not spy.life:
        arrive(chain, team, lands)


def arrive(chain: Chain, team: Team, lands: bool) -> None:
    """Mines first; then a spy who still stands picks the suitcase up, or brings it home."""
    public: Public = chain.public
    spy = public.spies[team]
    space = spy.at
    if space in public.mines and (lands or chain.rules.values.mines_hit_passing):
        _set_off(chain, team, "mine", space, public.mines.pop(space))
    if not spy.life:
        knock_out(chain, team)
    elif space == public.suitcase:
        if public.carrier is None:
            event = events.Steal if public.last_carrier == RIVAL[team] else events.PickUp
            public.carrier = public.last_carrier = team
            spy.grabs += 1
            chain.emit(event(public.seat, team))
        public.is_round_over = space in chain.rules.board.starts


def set_off_effects(chain: Chain, team: Team, lands: bool, of_space: bool = True) -> None:
    """Those of the space that a spy has come to, and then those of its team's lasting cards."""
    parts: Components = chain.rules
    public: Public = chain.public
    space = public.spies[team].at
    if space == OFF_BOARD:
        return
    cause, runner = parts.causes[public.seat_for(team)], parts.runner
    if of_space and (programs := parts.programs_at[space]):
        triggers = ("enter", "land" if lands else "pass")
        for trigger, program in programs.items():  # in the order of the space's text
            if trigger in triggers and public.spies[team].at == space:
                runner.run(chain, program, cause)
    if lands and public.lasting:
        run_lasting(chain, team, "land")


def run_lasting(chain: Chain, team: Team, trigger: str) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    for each in public.lasting:
        if each.team == team and each.program is not None and public.spies[team].at != OFF_BOARD:
            program = parts.runner.programs[each.program]
            if program.trigger == trigger:
                parts.runner.run(chain, program, parts.causes[public.seat_for(team)])


def unshielded(public: Public, team: Team, damage: int) -> int:
    """What gets through. Shields are used up."""
    if public.lasting and public.is_safe(team):
        return 0
    if stopped := min(public.shields[team], damage):
        public.shields = with_count(public.shields, team, public.shields[team] - stopped)
    return damage - stopped


def _set_off(chain: Chain, team: Team, trap: Trap, place: int, stack: int) -> None:
    """The whole stack goes, even past the spy's last life."""
    public: Public = chain.public
    spy, damage = public.spies[team], unshielded(public, team, stack)
    public.sprung += ((trap, place),)
    event = events.MineHit if trap == "mine" else events.LaserHit
    for index in range(stack):
        if index < damage:
            spy.life = max(spy.life - 1, 0)
            spy.hits += 1
        chain.emit(event(public.seat, team, place, stack, index, damage))
    if damage < stack:
        chain.emit(events.Shielded(public.seat, team, stack - damage))


def drop(chain: Chain, team: Team) -> None:
    chain.public.carrier = None
    chain.emit(events.Drop(chain.public.seat, team))


def knock_out(chain: Chain, team: Team) -> None:
    public: Public = chain.public
    board, spy = chain.rules.board, public.spies[team]
    if public.carrier == team:
        drop(chain, team)
    spy.at, spy.loses_turn = OFF_BOARD, True
    spy.knock_outs += 1
    if public.lasting:
        public.lasting = tuple(each for each in public.lasting if each.team != team)
    chain.emit(events.KnockOut(public.seat, team))
    if public.carrier is None and public.suitcase in board.starts:
        public.suitcase = board.goal
        chain.emit(events.SuitcaseReset(public.seat, team))
