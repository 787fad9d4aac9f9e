"""The board on the table: its pieces, and the marks of the last turn."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.ids import Space
from tabletop.core.table import MIN_TEXT, Item, Tip
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.board import Plan, board_picture, tip_of
from tabletop.games.spyral.art.style import ALARM, TEAM_STYLES, Style
from tabletop.games.spyral.rules.board import (
    ANGLES,
    DIRECTION_NAMES,
    DIRECTIONS,
    Board,
    Direction,
    Edge,
)
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.state import TEAMS, Mission, Team, Trap
from tabletop.games.spyral.table.picks import BOARD

_SIDES = ("top", "right", "bottom", "left")


def moving_keys(public: Mission, team: Team) -> list[str]:
    """The items that go wherever a spy goes."""
    keys = [f"{part}:{team}" for part in ("aim", "spy", "arrow", "bubble")]
    return [*keys, "suitcase"] if public.carrier == team else keys


def spy_tip(public: Mission, team: Team) -> Tip:
    spy, style = public.spy(team), TEAM_STYLES[team]
    if spy.at is None:
        when = say("after one lost turn" if spy.loses_turn else "on the {@team}’s next turn")
        template = "Knocked out. Comes back on {@a START} {when}, with full {@life:many}."
        return Tip(style.spy, say(template, when=when))
    state = (
        "Facing {way}, {life} {@life:life}, with the {@suitcase}."
        if public.carrier == team
        else "Facing {way}, {life} {@life:life}."
    )
    lines = [
        say(state, way=DIRECTION_NAMES[spy.facing], life=spy.life),
        say("Forward is where the arrow points. Left and right are the {@spy}’s own."),
    ]
    return Tip(style.spy, "\n".join(lines))


class BoardItems:
    def __init__(self, rules: CompiledRules, board: Board, art: ArtFolder, room: Box) -> None:
        self.style = Style.of(art)
        self.plan = plan = Plan(board, room)
        self._grid, self._values, self._vocabulary = board, rules.values, rules.vocabulary
        self._art = art
        picture = board_picture(board, rules.vocabulary, art, plan.cell, MIN_TEXT)
        self.ground = Item(BOARD, plan.box, picture, BOARD, shadow=True)

    @cached_property
    def _own_spaces(self) -> dict[Space, Tip]:
        kinds = self._grid.kinds
        tips = {kind: tip_of(self._vocabulary, kind, self._art) for kind in set(kinds) if kind}
        return {space: tips[kind] for space in self._grid.spaces if (kind := kinds[space])}

    @cached_property
    def landmarks(self) -> list[Item]:
        plan, grid = self.plan, self._grid
        return [
            Item("goal", plan.space_box(grid.goal), tip=_goal_tip()),
            *(
                Item(f"start:{index}", plan.space_box(start), tip=_start_tip())
                for index, start in enumerate(grid.starts)
            ),
            *(
                Item(f"place:{space}", plan.space_box(space), tip=tip)
                for space, tip in self._own_spaces.items()
            ),
            *map(self._rim, DIRECTIONS),
        ]

    def _rim(self, direction: Direction) -> Item:
        boxes = [self.plan.rim_box(*way) for way in self.plan.exits if way[1] == direction]
        first, last = boxes[0], boxes[-1]
        side, opposite = _SIDES[direction], _SIDES[direction - 2]
        return Item(
            f"rim:{side}",
            Box(first.x, first.y, last.right - first.x, last.bottom - first.y),
            tip=Tip(
                "The board wraps",
                say(
                    "Walk off at the {side}, and you come in at the {other}.",
                    side=side,
                    other=opposite,
                ),
            ),
        )

    def blasts(self, sprung: Iterable[tuple[Trap, int]]) -> Iterator[Item]:
        plan = self.plan
        for index, (trap, place) in enumerate(sprung):
            points = (
                [plan.centre(Space(place))] if trap == "mine" else plan.edge_points(Edge(place))
            )
            for copy, point in enumerate(points):
                box = plan.square(point, 1.4 if trap == "mine" else 0.8)
                yield Item(
                    f"blast:{index}:{copy}", box, pieces.blast(self.style, trap), opacity=0.6
                )

    def footprints(self, public: Mission) -> Iterator[Item]:
        labelled = {self._grid.goal, *self._grid.starts, *self._own_spaces}
        latest = {(team, space): way for team, space, way in public.trail if space not in labelled}
        for (team, space), direction in latest.items():
            yield Item(
                f"trail:{team}:{space}",
                self.plan.square(self.plan.point(space, direction, 0.12), 0.62),
                pieces.footprints(self.style, team),
                angle=ANGLES[direction],
                opacity=0.75,
            )
        for team, space in dict.fromkeys(jump[:2] for jump in public.jumps):
            if space not in labelled:
                box = self.plan.space_box(space, 0.5)
                yield Item(
                    f"jump:{team}:{space}", box, pieces.jump_mark(self.style, team), opacity=0.75
                )

    def standing(self, public: Mission) -> list[Item]:
        spies = [team for team in TEAMS if not public.is_off_board(team)]
        parts = [self._spy(public, team) for team in spies]
        aims, figures, arrows = ([part[layer] for part in parts] for layer in range(3))
        covered = {
            public.suitcase,
            self._grid.goal,
            *self._grid.starts,
            *self._own_spaces,
            *map(public.at, TEAMS),
        }
        open_mines, tucked_mines = (
            [
                item
                for space, stack in public.mine_stacks.items()
                if (space in covered) == tucked
                for item in self.mine(space, stack, tucked)
            ]
            for tucked in (False, True)
        )
        lasers = [
            item for edge, stack in public.laser_stacks.items() for item in self.laser(edge, stack)
        ]
        return [
            *aims,
            *open_mines,
            *figures,
            *(
                Item(
                    f"bubble:{team}",
                    self.plan.space_box(public.space_of(team), 1.08),
                    pieces.BUBBLE,
                )
                for team in spies
                if public.has_shield(team)
            ),
            *(item for item in lasers if item.tip),
            *arrows,
            self._suitcase(public),
            *tucked_mines,
            *(item for item in lasers if item.tip is None),
        ]

    def _spy(self, public: Mission, team: Team) -> tuple[Item, Item, Item]:
        spy, box = public.spy(team), self.plan.space_box
        at, angle = public.space_of(team), 90 * spy.facing
        return (
            Item(
                f"aim:{team}",
                box(at, pieces.AIM_SIZE),
                pieces.aim(self.style, team),
                angle=angle,
            ),
            Item(
                f"spy:{team}",
                box(at, pieces.FIGURE_SIZE),
                pieces.figure(self.style, team, spy.facing),
                tip=spy_tip(public, team),
            ),
            Item(
                f"arrow:{team}",
                box(at, pieces.PAWN_SIZE),
                pieces.arrowhead(self.style, team),
                angle=angle,
            ),
        )

    def _suitcase(self, public: Mission) -> Item:
        space, text = (
            public.suitcase,
            say("Walk onto or over it, then carry it to either {@START}."),
        )
        if public.carrier is not None:
            box = self.plan.square(self.plan.centre(space, 0.3, 0.27), 0.52)
            template = (
                "{spy} is carrying it to {@a START}. Push that {@spy} to take it."
                if self._values.push_drops_suitcase
                else "{spy} is carrying it to {@a START}."
            )
            text = say(template, spy=TEAM_STYLES[public.carrier].spy)
        elif space in map(public.at, TEAMS):
            box = self.plan.square(self.plan.centre(space, 0.34, -0.32), 0.42)
            text = say("It lies under {@a spy}, who must step off and on again to pick it up.")
        else:
            box = self.plan.space_box(space, 0.84)
        return Item(
            "suitcase",
            box,
            pieces.thing(self.style, "suitcase"),
            tip=Tip(say("The {@suitcase}"), text),
            shadow=True,
        )

    def mine(self, space: Space, stack: int, tucked: bool = False) -> Iterator[Item]:
        centre = self.plan.centre(space, -0.32, -0.32) if tucked else self.plan.centre(space)
        box = self.plan.square(centre, 0.44 if tucked else 0.68)
        template = (
            "Any {@spy} who steps onto this space loses {stack} {@life:stack}."
            if self._values.mines_hit_passing
            else "Any {@spy} who stops on, or is pushed onto, this space loses {stack} "
            "{@life:stack}."
        )
        tip = Tip(say("{stack:# {@mine}|# {@mines}}", stack=stack), say(template, stack=stack))
        yield Item(f"mine:{space}", box, pieces.thing(self.style, "mine"), tip=tip, shadow=True)
        if stack > 1:
            corner = (box.right - box.w * 0.1, box.y + box.h * 0.1)
            yield Item(f"mines:{space}", *pieces.badge(f"×{stack}", ALARM, corner))

    def laser(self, edge: Edge, stack: int) -> Iterator[Item]:
        cell = self.plan.cell
        tip = Tip(
            say("{stack:# {@laser}|# {@lasers}}", stack=stack),
            say("Any {@spy} who crosses this edge loses {stack} {@life:stack}.", stack=stack),
        )
        for copy, point in enumerate(self.plan.edge_points(edge)):
            size = (pieces.LASER_THICKNESS * cell, cell)
            box = Box.around(point, *(size[::-1] if edge % 2 else size))
            picture = pieces.beam(self.style) if edge % 2 else pieces.upright_beam(self.style)
            yield Item(f"laser:{edge}:{copy}", box, picture, tip=tip)
            if stack > 1:
                # Towards one end, where no spy's arrow reaches.
                at = (
                    (point[0] + 0.36 * cell, point[1])
                    if edge % 2
                    else (point[0], box.y + 0.14 * cell)
                )
                yield Item(f"lasers:{edge}:{copy}", *pieces.badge(f"×{stack}", ALARM, at))


def _start_tip() -> Tip:
    return Tip(say("{@START!c}"), say("Carry the {@suitcase} onto or over either {@START} to win."))


def _goal_tip() -> Tip:
    return Tip(
        say("The {@suitcase}’s space"), say("The {@suitcase} begins here. Take it to {@a START}.")
    )
