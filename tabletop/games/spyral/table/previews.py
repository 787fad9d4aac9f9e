"""What a move would do, shown over the board before it is made."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.colour import Colour
from tabletop.core.effects.programs import Choose
from tabletop.core.effects.sentences import whole_text_of
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.events import Event
from tabletop.core.hidden import View
from tabletop.core.ids import Space
from tabletop.core.table import Item, Preview
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.style import ALARM, MINT, TEAM_STYLES
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.board import ANGLES, DIRECTION_NAMES
from tabletop.games.spyral.rules.card_kinds import CompiledCard
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import TEAM_OF, TEAMS, Mission, Move, Play, Team
from tabletop.games.spyral.table.board_items import BoardItems
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.table.tablekit.previews import try_move


class MovePreview:
    """One move, tried out on a copy of the table."""

    def __init__(
        self, rules: SpyralRules, board: BoardItems, view: View[Mission], move: Move
    ) -> None:
        self.style = board.style
        self._rules, self._board, self._plan, self._move = rules, board, board.plan, move
        self._team = TEAM_OF[rules.to_act(view.public)]
        tried = try_move(rules, view, move, self._unanswered)
        self._events, self._after = tried.events, tried.after
        self._certain = try_move(rules, view, move).events if rules.reactions else tried.events
        # A turn's first card wipes the marks of the turn before.
        self._before = tried.states[0] if isinstance(move, Play) and tried.states else view.public
        self._steps = tried.after.trail[len(self._before.trail) :]
        self._ends = {  # where each spy stops, or falls
            team: state.space_of(team)
            for state in (self._before, *tried.states)
            for team in TEAMS
            if not state.is_off_board(team)
        }

    def _unanswered(self, public: Mission) -> Choose | None:
        """A card is shown as it acts if nobody reacts."""
        reactions = self._rules.reactions
        return Choose(None) if reactions and reactions.is_asking(public) else None

    def preview(self) -> Preview:
        if self._happens(events.Respawn):
            ghost = self._ghost(self._team)
            return Preview(
                [ghost], say("Your {@spy} comes back here, with full {@life:many}."), self._events
            )
        teams = [team for team in self._ends if self._deeds(team)]
        teams.sort(key=self._is_only_pushed)
        # A spy who falls where the other then stops is shown by its damage alone.
        ghosts = {self._ends[team]: team for team in reversed(teams) if self._has_moved(team)}
        items = [
            *self._blasts(),
            *self._traps(),
            *self._brooms(),
            *map(self._ghost, ghosts.values()),
            *self._strides(),
        ]
        for space in dict.fromkeys(self._ends[team] for team in teams):
            items += self._tags(space, [team for team in teams if self._ends[team] == space])
        fates = [
            say("{team} {deeds}.", team=TEAM_STYLES[team].name, deeds=self._deeds(team))
            for team in teams
        ]
        lines = [*fates, *dict.fromkeys(self._other_lines())]
        return Preview(items, " ".join(lines) or self._quiet_line(), self._certain)

    def _happens(self, kind: type[Event], team: Team | None = None) -> bool:
        return any(
            isinstance(event, kind) and team in (None, getattr(event, "team", None))
            for event in self._events
        )

    def _has_moved(self, team: Team) -> bool:
        before, after = self._before.spy(team), self._after.spy(team)
        has_walked = any(step[0] == team for step in self._steps)
        return has_walked or (before.at, before.facing) != (self._ends[team], after.facing)

    def _is_only_pushed(self, team: Team) -> bool:
        walks = self._happens(events.Step, team) or self._happens(events.Wrap, team)
        return self._happens(events.Push, team) and not walks

    def _ghost(self, team: Team) -> Item:
        spy, box = self._after.spy(team), self._plan.space_box(self._ends[team], pieces.PAWN_SIZE)
        picture = pieces.ghost(self.style, team, spy.facing)
        return Item(f"ghost:{team}", box, picture, opacity=1 if spy.life else 0.6)

    def _blasts(self) -> Iterator[Item]:
        for blast in self._board.blasts(self._after.sprung[len(self._before.sprung) :]):
            yield replace(blast, key=f"ghost:{blast.key}", box=blast.box.scaled(0.85), opacity=0.9)

    def _brooms(self) -> Iterator[Item]:
        cleared = [(it.trap, it.place) for it in self._events if isinstance(it, events.TrapCleared)]
        for mark in self._board.blasts(cleared):
            box = self._plan.square(mark.box.centre, 0.7)
            yield Item(f"ghost:cleared:{mark.key}", box, pieces.broom(self.style))

    def _traps(self) -> Iterator[Item]:
        before, after = self._before, self._after
        items: list[Item] = []
        for space, stack in after.mine_stacks.items():
            items += (
                self._board.mine(space, stack) if stack > before.mine_stacks.get(space, 0) else ()
            )
        for edge, stack in after.laser_stacks.items():
            items += (
                self._board.laser(edge, stack) if stack > before.laser_stacks.get(edge, 0) else ()
            )
        return (replace(item, key=f"ghost:{item.key}", tip=None, opacity=0.55) for item in items)

    def _strides(self) -> Iterator[Item]:
        steps = (step for step in dict.fromkeys(self._steps) if not self._is_only_pushed(step[0]))
        for index, (team, space, way) in enumerate(steps):
            for copy, point in enumerate(self._plan.crossings(space, way)):
                box = self._plan.square(point, 0.58)
                yield Item(
                    f"stride:{index}:{copy}",
                    box,
                    pieces.stride(self.style, team),
                    angle=ANGLES[way],
                )

    def _tags(self, space: Space, teams: list[Team]) -> Iterator[Item]:
        """Clear of the path: above or below a move along a row, and beside one along a column."""
        plan = self._plan
        (x, y), (middle_x, middle_y) = plan.centre(space), plan.box.centre
        along_row = self._after.facing(teams[0]) % 2
        dx, dy = (1 if x < middle_x else -1), (1 if y < middle_y else -1)
        x, y = plan.centre(space, *((0, 0.66 * dy) if along_row else (0.52 * dx, 0)))
        news = [line for team in teams for line in self._news(team)]
        for index, (words, colour) in enumerate(news):
            box, picture = pieces.badge(words, colour, (x, y + 30 * index * dy))
            box = box.moved(0 if along_row else dx * box.w / 2, 0)
            yield Item(f"tag:{space}:{index}", box.kept_inside(plan.box), picture)

    def _news(self, team: Team) -> Iterator[tuple[str, Colour]]:
        before, after = self._before.spy(team), self._after.spy(team)
        name, good = TEAM_STYLES[team].name, self.style.accent if team == self._team else ALARM
        if not after.life:
            yield say("{team} out", team=name), ALARM
        elif change := after.life - before.life:
            yield (
                say("{team} {change:+} {@life:change}", team=name, change=change),
                MINT if change > 0 else ALARM,
            )
        if self._happens(events.Deliver, team):
            yield say("{team} wins!", team=name), good
        elif self._after.carrier == team != self._before.carrier:
            yield say("{team} grabs", team=name), good

    def _deeds(self, team: Team) -> list[str]:
        """What befalls a spy, each as a predicate."""
        before, after = self._before.spy(team), self._after.spy(team)
        grabs, shields = (
            after.grabs > before.grabs,
            self._after.shields(team) - self._before.shields(team),
        )
        drops = self._happens(events.Drop, team) and after.life and self._after.carrier is None
        deeds = {
            self._journey(team): self._has_moved(team),
            "is stopped": self._happens(events.Blocked, team),
            "takes the {@suitcase}": grabs,
            "drops the {@suitcase}": drops,
            "is knocked out": not after.life,
            "loses {lost} {@life:lost}": 0 < after.life < before.life,
            "gains {gained} {@life:gained}": after.life > before.life,
            "gains {shields:a shield|# shields}": shields > 0,
            "uses {used:a shield|# shields}": shields < 0,
            "is shielded from a hit": after.hit_shields != before.hit_shields,
            "is safe from damage": self._happens(events.MadeSafe, team),
            "gets it home" if grabs else "gets the {@suitcase} home": self._happens(
                events.Deliver, team
            ),
        }
        holes = {"lost": before.life - after.life, "gained": after.life - before.life}
        space, way = self._rules.board.name(self._ends[team]), DIRECTION_NAMES[after.facing]
        return [
            say(deed, space=space, way=way, shields=shields, used=-shields, **holes)
            for deed, happens in deeds.items()
            if happens
        ]

    def _journey(self, team: Team) -> str:
        steps = [step[1:] for step in self._steps if step[0] == team]
        wraps = any(self._rules.board.wraps(*step) for step in steps)
        if any(jump[0] == team for jump in self._after.jumps[len(self._before.jumps) :]):
            return "jumps to {space}"
        if self._is_only_pushed(team):
            return "is pushed round the edge to {space}" if wraps else "is pushed to {space}"
        if not steps:
            return "turns to face {way}"
        return "goes round the edge to {space}" if wraps else "goes to {space}"

    def _other_lines(self) -> Iterator[str]:
        after = self._after
        for event in self._events:
            match event:
                case events.MineLaid(place=space) if space in after.mine_stacks:
                    template = (
                        "The next {@spy} who steps here loses {stack} {@life:stack}, even yours."
                        if self._rules.values.mines_hit_passing
                        else "The next {@spy} who lands here loses {stack} {@life:stack}, even "
                        "yours."
                    )
                    yield say(template, stack=after.mine_stacks[space])
                case events.LaserLaid(place=edge) if edge in after.laser_stacks:
                    template = (
                        "The next {@spy} who crosses here loses {stack} {@life:stack}, even yours."
                    )
                    yield say(template, stack=after.laser_stacks[edge])
                case events.TrapCleared(trap=trap, stack=stack):
                    template = (
                        "It removes {n:the {@mine}|# {@mines}}."
                        if trap == "mine"
                        else "It removes {n:the {@laser}|# {@lasers}}."
                    )
                    yield say(template, n=stack)
                case events.Cancel():
                    yield "The card is cancelled."
                case events.NoEffect():
                    yield say("The other {@spy} is off the board, so this card does nothing.")
        if question := self._rules.runner.question(after):
            yield say("Then {source} asks for a choice.", source=title_of(question.program.name))

    def _card_text(self, card: CompiledCard) -> str:
        """For steps that hang on chance or on a choice, where no trial can show what they do."""
        rules = self._rules
        return whole_text_of(rules.vocabulary, rules.deck.entries[card.kind], DECK)

    def _quiet_line(self) -> str:
        if isinstance(self._move, Play):
            card = self._rules.cards[self._move.kind]
            if self._happens(events.Discard) and not self._happens(events.CardPlayed):
                return "You cannot use it, so it is only discarded."
            if card.price or any(each.do == STEPS for each in card.effects):
                is_told = any(type(it) in SHARED_EVENTS for it in self._events)
                return "" if is_told else self._card_text(card)
            if card.later:
                return "It acts later on."
            if any(each.do in ("draw", "discard") for each in card.effects):
                return "Nothing changes on the board."
            return "As things stand, this card does nothing."
        return "Nothing changes on the board." if isinstance(self._move, Choose) else ""
