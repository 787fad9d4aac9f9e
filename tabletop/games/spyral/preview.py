"""Internal. What a move would do, shown over the board before it is made."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.rules import silent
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
        own_card = self._rules.kinds[move.kind].does == "move"
        mover = team_of(self._before.seat) ^ (not own_card)
        moved.sort(key=lambda team: team != mover)
        # A spy who falls where the other then stops is shown by its damage alone.
        ends = {self._end(team): team for team in reversed(moved)}
        items = list(self._blasts())
        items += [self._ghost(team, space) for space, team in ends.items()]
        items += self._strides()
        for team in moved:
            items += self._tags(team)
        return Preview(items, " ".join(self._fate(team, team != mover) for team in moved))

    def _trap(self, play: Play) -> Preview:
        place = play.target
        if self._rules.kinds[play.kind].does == "mine":
            stack, trigger = self._after.mines[place], "lands here"
            items = self._board.mine(place, stack)
        else:
            stack, trigger = self._after.lasers[place], "crosses here"
            items = self._board.laser(place, stack)
        ghosts = [replace(item, key=f"ghost:{item.key}", tip=None) for item in items]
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
            yield replace(blast, key=f"ghost:{blast.key}", opacity=0.9)

    def _strides(self) -> Iterator[Item]:
        plan = self._board.plan
        for index, (team, space, direction) in enumerate(self._after.trail):
            picture = pieces.stride(TEAM_STYLES[team].colour)
            for copy, point in enumerate(plan.crossings(space, direction)):
                box = plan.square(point, 0.58)
                yield Item(f"stride:{index}:{copy}", box, picture, angle=90 * direction)

    def _tags(self, team: Team) -> Iterator[Item]:
        board, space, spy = self._board, self._end(team), self._after.spies[team]
        if self._after.carrier == team:
            yield Item("ghost:suitcase", board.carried_box(space), pieces.SUITCASE)
        if lost := self._before.spies[team].life - spy.life:
            words = f"−{lost} life" if spy.life else f"{TEAM_STYLES[team].name} out"
            # Clear of the path: below a move along a row, and beside one along a column.
            inward = 1 if board.plan.point(space)[0] < board.plan.box.centre[0] else -1
            offset = (0, 0.62) if spy.facing % 2 else (inward, 0)
            box, picture = pieces.badge(words, ALARM, board.corner(space, *offset))
            yield Item(f"damage:{team}", box.kept_inside(board.plan.box), picture)
        if self._home == team:
            yield Item("home", *pieces.badge("HOME!", AMBER, board.corner(space, 0, -0.42)))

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
