"""The board on the table: its pieces, the marks of the last turn, and its targets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tabletop.core.geometry import Box, Point
from tabletop.core.table import MIN_TARGET, MIN_TEXT, Item, Pick, Tip
from tabletop.core.wording import counted
from tabletop.games.spyral import pieces
from tabletop.games.spyral.content import RuleValues
from tabletop.games.spyral.grid import DIRECTION_NAMES, Direction, Edge, Grid, Space
from tabletop.games.spyral.picks import BOARD, pick_of
from tabletop.games.spyral.plan import Plan, board_picture, edge_angle
from tabletop.games.spyral.state import OFF_BOARD, Public, Team
from tabletop.games.spyral.style import ALARM, TEAM_STYLES

_START_TIP = Tip("START", "Carry the suitcase onto or over either START to win.")
_GOAL_TIP = Tip("The suitcase’s space", "The suitcase begins here. Take it to a START.")
_SIDES = ("top", "right", "bottom", "left")


def moving_keys(public: Public, team: Team) -> list[str]:
    """The items that go wherever a spy goes."""
    keys = [f"{part}:{team}" for part in ("aim", "spy", "arrow")]
    return [*keys, "suitcase"] if public.carrier == team else keys


def spy_tip(public: Public, team: Team) -> Tip:
    spy, style = public.spies[team], TEAM_STYLES[team]
    if spy.at == OFF_BOARD:
        when = "after one lost turn" if spy.loses_turn else "on the team’s next turn"
        return Tip(style.spy, f"Knocked out. Comes back on a START {when}, with full life.")
    load = ", with the suitcase" if public.carrier == team else ""
    return Tip(
        style.spy,
        f"Facing {DIRECTION_NAMES[spy.facing]}, {spy.life} life{load}.\n"
        "Forward is where the arrow points. Left and right are the spy’s own.",
    )


class BoardItems:
    def __init__(self, grid: Grid, values: RuleValues, room: Box) -> None:
        self.plan = plan = Plan(grid, room)
        self._grid, self._values = grid, values
        self.ground = Item(
            BOARD, plan.box, board_picture(grid, plan.cell, MIN_TEXT), BOARD, shadow=True
        )

    @cached_property
    def landmarks(self) -> list[Item]:
        plan, grid = self.plan, self._grid
        return [
            Item("goal", plan.space_box(grid.goal), tip=_GOAL_TIP),
            *(
                Item(f"start:{index}", plan.space_box(start), tip=_START_TIP)
                for index, start in enumerate(grid.starts)
            ),
            *(self._rim(direction) for direction in range(len(_SIDES))),
        ]

    def _rim(self, direction: Direction) -> Item:
        boxes = [self.plan.rim_box(*way) for way in self.plan.exits if way[1] == direction]
        first, last = boxes[0], boxes[-1]
        side, opposite = _SIDES[direction], _SIDES[direction - 2]
        return Item(
            f"rim:{side}",
            Box(first.x, first.y, last.right - first.x, last.bottom - first.y),
            tip=Tip(
                "The board wraps", f"Walk off at the {side}, and you come in at the {opposite}."
            ),
        )

    def blasts(self, public: Public) -> Iterator[Item]:
        plan = self.plan
        for index, (trap, place) in enumerate(public.sprung):
            points = [plan.point(place)] if trap == "mine" else plan.edge_points(place)
            for copy, point in enumerate(points):
                box = plan.square(point, 1.4 if trap == "mine" else 0.8)
                yield Item(f"blast:{index}:{copy}", box, pieces.BLASTS[trap], opacity=0.6)

    def footprints(self, public: Public) -> Iterator[Item]:
        labelled = (self._grid.goal, *self._grid.starts)
        latest = {(team, space): way for team, space, way in public.trail if space not in labelled}
        for (team, space), direction in latest.items():
            yield Item(
                f"trail:{team}:{space}",
                self.plan.square(self.plan.point(space, direction, 0.12), 0.62),
                pieces.footprints(team),
                angle=90 * direction,
                opacity=0.75,
            )

    def standing(self, public: Public) -> list[Item]:
        spies = [team for team, spy in enumerate(public.spies) if spy.at != OFF_BOARD]
        parts = [self._spy(public, team) for team in spies]
        aims, figures, arrows = ([part[layer] for part in parts] for layer in range(3))
        covered = {
            public.suitcase,
            self._grid.goal,
            *self._grid.starts,
            *(spy.at for spy in public.spies),
        }
        open_mines, tucked_mines = (
            [
                item
                for space, stack in public.mines.items()
                if (space in covered) == tucked
                for item in self.mine(space, stack, tucked)
            ]
            for tucked in (False, True)
        )
        lasers = [item for edge, stack in public.lasers.items() for item in self.laser(edge, stack)]
        return [
            *aims,
            *open_mines,
            *figures,
            *(item for item in lasers if item.tip),
            *arrows,
            self._suitcase(public),
            *tucked_mines,
            *(item for item in lasers if item.tip is None),
        ]

    def _spy(self, public: Public, team: Team) -> tuple[Item, Item, Item]:
        spy, box = public.spies[team], self.plan.space_box
        angle = 90 * spy.facing
        return (
            Item(f"aim:{team}", box(spy.at, pieces.AIM_SIZE), pieces.aim(team), angle=angle),
            Item(
                f"spy:{team}",
                box(spy.at, pieces.FIGURE_SIZE),
                pieces.figure(team, spy.facing),
                tip=spy_tip(public, team),
            ),
            Item(
                f"arrow:{team}", box(spy.at, pieces.PAWN_SIZE), pieces.arrowhead(team), angle=angle
            ),
        )

    def corner(self, space: Space, dx: float, dy: float) -> Point:
        x, y = self.plan.point(space)
        return x + dx * self.plan.cell, y + dy * self.plan.cell

    def _suitcase(self, public: Public) -> Item:
        space, text = public.suitcase, "Walk onto or over it, then carry it to either START."
        if public.carrier is not None:
            box = self.plan.square(self.corner(space, 0.3, 0.27), 0.52)
            text = f"{TEAM_STYLES[public.carrier].spy} is carrying it to a START."
            if self._values.push_drops_suitcase:
                text += " Push that spy to take it."
        elif any(spy.at == space for spy in public.spies):
            box = self.plan.square(self.corner(space, 0.34, -0.32), 0.42)
            text = "It lies under a spy, who must step off and on again to pick it up."
        else:
            box = self.plan.space_box(space, 0.84)
        return Item("suitcase", box, pieces.SUITCASE, tip=Tip("The suitcase", text), shadow=True)

    def mine(self, space: Space, stack: int, tucked: bool = False) -> Iterator[Item]:
        centre = self.corner(space, -0.32, -0.32) if tucked else self.plan.point(space)
        box = self.plan.square(centre, 0.44 if tucked else 0.68)
        trigger = "steps onto" if self._values.mines_hit_passing else "stops on, or is pushed onto,"
        tip = Tip(counted(stack, "mine"), f"Any spy who {trigger} this space loses {stack} life.")
        yield Item(f"mine:{space}", box, pieces.MINE, tip=tip, shadow=True)
        if stack > 1:
            corner = (box.right - box.w * 0.1, box.y + box.h * 0.1)
            yield Item(f"mines:{space}", *pieces.badge(f"×{stack}", ALARM, corner))

    def laser(self, edge: Edge, stack: int) -> Iterator[Item]:
        cell = self.plan.cell
        tip = Tip(counted(stack, "laser"), f"Any spy who crosses this edge loses {stack} life.")
        for copy, point in enumerate(self.plan.edge_points(edge)):
            size = (pieces.LASER_THICKNESS * cell, cell)
            box = Box.around(point, *(size[::-1] if edge % 2 else size))
            picture = pieces.BEAM if edge % 2 else pieces.UPRIGHT_BEAM
            yield Item(f"laser:{edge}:{copy}", box, picture, tip=tip)
            if stack > 1:
                # Towards one end, where no spy's arrow reaches.
                at = (
                    (point[0] + 0.36 * cell, point[1])
                    if edge % 2
                    else (point[0], box.y + 0.14 * cell)
                )
                yield Item(f"lasers:{edge}:{copy}", *pieces.badge(f"×{stack}", ALARM, at))

    def _target(self, key: str, box: Box, pick: Pick) -> Item:
        roomy = Box.around(box.centre, max(box.w, MIN_TARGET), max(box.h, MIN_TARGET))
        return Item(key, roomy, pick=pick, glow="move", snaps=True)

    @cached_property
    def space_targets(self) -> list[Item]:
        return [
            self._target(f"space:{space}", self.plan.space_box(space), pick_of("space", space))
            for space in self._grid.spaces
        ]

    def wrapped_targets(self, space: Space) -> Iterator[Item]:
        """A neighbour across the wrap can be picked in the rim too, right beside the spy."""
        for direction, far in enumerate(self._grid.neighbours[space]):
            if self._grid.wraps(space, direction):
                box = self.plan.rim_box(space, direction)
                yield self._target(f"beyond:{direction}", box, pick_of("space", far))

    @cached_property
    def _edge_targets(self) -> list[tuple[Edge, Item]]:
        return [
            (edge, self._target(f"edge:{edge}:{n}", self.plan.square(at), pick_of("edge", edge)))
            for edge in self._grid.edges
            for n, at in enumerate(self.plan.edge_points(edge))
        ]

    def edge_targets(self, offered: frozenset[Pick]) -> list[Item]:
        return [
            replace(item, picture=pieces.LASER_SOCKET, angle=edge_angle(edge), glow="none")
            if item.pick in offered
            else item
            for edge, item in self._edge_targets
        ]
