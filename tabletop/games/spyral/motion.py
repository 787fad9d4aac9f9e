"""A spy's walk, step by step: pushes, traps, the suitcase and knock-outs."""

from tabletop.core.events import Emit, loose, silent
from tabletop.games.spyral.content import RuleValues
from tabletop.games.spyral.grid import Direction, Grid
from tabletop.games.spyral.state import OFF_BOARD, Public, Team, Trap


class Motion:
    """Each event's `team` is the team of the spy it befell, and its seat played the card."""

    def __init__(self, grid: Grid, values: RuleValues) -> None:
        self._grid = grid
        self._mines_hit_passing = values.mines_hit_passing
        self._push_drops_suitcase = values.push_drops_suitcase

    def walk(
        self, public: Public, team: Team, quarter_turns: int, distance: int, emit: Emit
    ) -> Team | None:
        """Move a spy who is on the board. Answers with the team that got the suitcase home."""
        spy, other = public.spies[team], public.spies[1 - team]
        direction = (spy.facing + quarter_turns) & 3
        neighbours = self._grid.neighbours
        while distance and spy.at != OFF_BOARD:
            distance -= 1
            if neighbours[spy.at][direction] == other.at and self._push(
                public, 1 - team, direction, emit
            ):
                return 1 - team
            if self._step(public, team, direction, not distance, False, emit):
                return team
        return None

    def _push(self, public: Public, team: Team, direction: Direction, emit: Emit) -> bool:
        if public.carrier == team and self._push_drops_suitcase:
            public.carrier = None
            emit(loose("drop", public.seat, team=team))
        return self._step(public, team, direction, True, True, emit)

    def _step(
        self,
        public: Public,
        team: Team,
        direction: Direction,
        lands: bool,
        pushed: bool,
        emit: Emit,
    ) -> bool:
        """Whether this one step brings the suitcase home."""
        grid, spy = self._grid, public.spies[team]
        origin = spy.at
        spy.at = space = grid.neighbours[origin][direction]
        spy.facing = direction
        spy.steps += 1
        if pushed:
            spy.life -= 1
            spy.hits += 1
        public.trail += ((team, origin, direction),)
        if public.carrier == team:
            public.suitcase = space
        if emit is not silent:
            wraps = grid.wraps(origin, direction)
            kind = "push" if pushed else "wrap" if wraps else "step"
            emit(loose(kind, public.seat, team=team, at=grid.places[space], wraps=wraps))
        edge = grid.borders[origin][direction]
        if edge in public.lasers:
            _set_off(public, public.lasers, edge, team, "laser", emit)
        if space in public.mines and (lands or self._mines_hit_passing):
            _set_off(public, public.mines, space, team, "mine", emit)
        if not spy.life:
            self._knock_out(public, team, emit)
            return False
        if space != public.suitcase:
            return False
        if public.carrier is None:
            kind = "steal" if public.last_carrier == 1 - team else "pick_up"
            public.carrier = public.last_carrier = team
            spy.grabs += 1
            emit(loose(kind, public.seat, team=team))
        return space in grid.starts

    def _knock_out(self, public: Public, team: Team, emit: Emit) -> None:
        spy = public.spies[team]
        if public.carrier == team:
            public.carrier = None
            emit(loose("drop", public.seat, team=team))
        spy.at, spy.loses_turn = OFF_BOARD, True
        spy.knock_outs += 1
        emit(loose("knock_out", public.seat, team=team))
        if public.suitcase in self._grid.starts:
            public.suitcase = self._grid.goal
            emit(loose("suitcase_reset", public.seat, team=team))


def _set_off(
    public: Public, traps: dict[int, int], place: int, team: Team, trap: Trap, emit: Emit
) -> None:
    """The whole stack goes, even past the spy's last life."""
    spy, stack = public.spies[team], traps.pop(place)
    public.sprung += ((trap, place),)
    for index in range(stack):
        spy.life = max(spy.life - 1, 0)
        spy.hits += 1
        emit(loose(f"{trap}_hit", public.seat, team=team, place=place, stack=stack, index=index))
