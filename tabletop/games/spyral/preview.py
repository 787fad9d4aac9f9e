"""What a move would do, shown over the board before it is made."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.colour import Colour
from tabletop.core.events import silent
from tabletop.core.table import Item, Preview
from tabletop.core.wording import listed
from tabletop.games.spyral import pieces
from tabletop.games.spyral.board_items import BoardItems
from tabletop.games.spyral.grid import Space
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import (
    NO_TARGET,
    TEAMS,
    Move,
    Play,
    Public,
    Respawn,
    Team,
    team_of,
)
from tabletop.games.spyral.style import ALARM, AMBER, TEAM_STYLES


class Foresight:
    """One move, tried out on a copy of the table."""

    def __init__(self, rules: SpyralRules, board: BoardItems, public: Public, move: Move) -> None:
        self._rules, self._board, self._move = rules, board, move
        self._before, self._after = public, public.copy()
        self._after.trail = self._after.sprung = ()
        self._home = rules.act(self._after, move, silent)

    def preview(self) -> Preview:
        move = self._move
        if isinstance(move, Respawn):
            ghost = self._ghost(team_of(self._before.seat), move.start)
            return Preview([ghost], "Your spy comes back here, with full life.")
        if move.target != NO_TARGET:
            return self._trap(move)
        if not self._after.trail:
            return Preview((), "The other spy is off the board, so this card does nothing.")
        moved = [team for team in TEAMS if any(step[0] == team for step in self._after.trail)]
        mover = self._rules.kinds[move.kind].spy_of(team_of(self._before.seat))
        moved.sort(key=lambda team: team != mover)
        # A spy who falls where the other then stops is shown by its damage alone.
        ends = {self._end(team): team for team in reversed(moved)}
        items = list(self._blasts())
        items += [self._ghost(team, space) for space, team in ends.items()]
        items += self._strides(mover)
        for space in ends:
            items += self._tags(space, [team for team in moved if self._end(team) == space])
        return Preview(items, " ".join(self._fate(team, team != mover) for team in moved))

    def _trap(self, play: Play) -> Preview:
        place = play.target
        if self._rules.kinds[play.kind].does == "mine":
            stack, trigger = self._after.mines[place], "lands here"
            items = self._board.mine(place, stack)
        else:
            stack, trigger = self._after.lasers[place], "crosses here"
            items = self._board.laser(place, stack)
        ghosts = [replace(item, key=f"ghost:{item.key}", tip=None, opacity=0.55) for item in items]
        return Preview(ghosts, f"The next spy who {trigger} loses {stack} life, even yours.")

    def _end(self, team: Team) -> Space:
        """Where a spy stops, or falls."""
        _, space, direction = [step for step in self._after.trail if step[0] == team][-1]
        return self._rules.grid.neighbours[space][direction]

    def _ghost(self, team: Team, space: Space) -> Item:
        spy, box = self._after.spies[team], self._board.plan.space_box(space, pieces.PAWN_SIZE)
        return Item(
            f"ghost:{team}", box, pieces.ghost(team, spy.facing), opacity=1 if spy.life else 0.6
        )

    def _blasts(self) -> Iterator[Item]:
        for blast in self._board.blasts(self._after):
            yield replace(blast, key=f"ghost:{blast.key}", box=blast.box.scaled(0.85), opacity=0.9)

    def _strides(self, team: Team) -> Iterator[Item]:
        plan, picture = self._board.plan, pieces.stride(TEAM_STYLES[team].colour)
        steps = [step[1:] for step in self._after.trail if step[0] == team]
        for index, (space, direction) in enumerate(steps):
            for copy, point in enumerate(plan.crossings(space, direction)):
                box = plan.square(point, 0.58)
                yield Item(f"stride:{index}:{copy}", box, picture, angle=90 * direction)

    def _tags(self, space: Space, teams: list[Team]) -> Iterator[Item]:
        """Clear of the path: above or below a move along a row, and beside one along a column."""
        board = self._board
        (x, y), (middle_x, middle_y) = board.plan.point(space), board.plan.box.centre
        along_row = self._after.spies[teams[0]].facing % 2
        dx, dy = (1 if x < middle_x else -1), (1 if y < middle_y else -1)
        x, y = board.corner(space, *((0, 0.66 * dy) if along_row else (0.52 * dx, 0)))
        news = [line for team in teams for line in self._news(team)]
        for index, (words, colour) in enumerate(news):
            box, picture = pieces.badge(words, colour, (x, y + 30 * index * dy))
            box = box.moved(0 if along_row else dx * box.w / 2, 0)
            yield Item(f"tag:{space}:{index}", box.kept_inside(board.plan.box), picture)

    def _news(self, team: Team) -> Iterator[tuple[str, Colour]]:
        before, after = self._before.spies[team], self._after.spies[team]
        name, good = TEAM_STYLES[team].name, AMBER if team == team_of(self._before.seat) else ALARM
        if not after.life:
            yield f"{name} out", ALARM
        elif after.life < before.life:
            yield f"{name} −{before.life - after.life} life", ALARM
        if self._home == team:
            yield f"{name} wins!", good
        elif self._after.carrier == team != self._before.carrier:
            yield f"{name} grabs", good

    def _fate(self, team: Team, pushed: bool) -> str:
        before, after = self._before.spies[team], self._after.spies[team]
        grid = self._rules.grid
        way = f"to {grid.space_name(self._end(team))}"
        if any(step[0] == team and grid.wraps(*step[1:]) for step in self._after.trail):
            way = f"round the edge {way}"
        deeds = [f"is pushed {way}" if pushed else f"goes {way}"]
        if after.grabs > before.grabs:
            deeds.append("takes the suitcase")
        if not after.life:
            deeds.append("is knocked out")
        elif after.life < before.life:
            deeds.append(f"loses {before.life - after.life} life")
        if self._home == team:
            deeds.append("gets it home" if after.grabs > before.grabs else "gets the suitcase home")
        return f"{TEAM_STYLES[team].name} {listed(deeds)}."
