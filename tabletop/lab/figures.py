"""What the games of one version add up to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from tabletop.core.ids import Seat
from tabletop.core.kit import BoardArt
from tabletop.core.wording import say
from tabletop.lab.bench import Bench
from tabletop.lab.edits import card_edits
from tabletop.lab.measures import FINISHED, FORCED, LAST_LEADER, POINTLESS, Key
from tabletop.lab.record import Space
from tabletop.lab.stats import Ratio
from tabletop.lab.study import Showing
from tabletop.lab.tally import Tally

FEWEST_DRAWS = 30  # below this a card's effect is too rough for its interval to be trusted
_MOSTLY = 0.8
_FORESIGHT = 0.25  # of the way from a guess at the winner to certainty
_BLIND = 0.5  # of the turns with a choice


@dataclass(frozen=True)
class CardFigures:
    name: str
    deck: str | None  # None for a card that never lies face down
    copies: int
    use: Ratio  # times played over times drawn
    holders: Ratio  # wins of the seats that drew it first
    effect: Ratio  # those wins, less the wins after drawing another card of its deck
    taken: Ratio  # times bought or drafted, over times on offer

    @property
    def drawn(self) -> int:
        return int(self.use.y)

    @property
    def played(self) -> int:
        return int(self.use.x)

    @property
    def has_effect(self) -> bool:
        return self.holders.games >= FEWEST_DRAWS and self.effect.y > 0


@dataclass(frozen=True)
class ActionFigures:
    name: str
    phase: int
    is_spare: bool  # it does nothing, or is only for a player who is stuck
    times: Ratio  # in a game
    use: Ratio  # times taken over times legal
    chosen: Ratio  # the same, where another action was legal too
    games_taken: Ratio  # of the games in which it was legal

    @property
    def legal(self) -> int:
        return int(self.use.y)

    @property
    def taken(self) -> int:
        return int(self.use.x)


class Figures:
    def __init__(self, bench: Bench, tally: Tally) -> None:
        self.bench = bench
        self.tally = tally
        self.version = bench.study.versions[bench.version]
        self.label = self.version.label
        self.games = tally.games
        self.finished = int(self[FINISHED].x)
        self.fair_share = 1 / len(bench.sides)

    def __getitem__(self, key: Key) -> Ratio:
        return self.tally.ratios.get(key) or Ratio()

    def highest(self, key: Key) -> Showing:
        """The game in which a figure was highest."""
        return self.showing(self.tally.highest[key][1])

    def lowest(self, key: Key) -> Showing:
        return self.showing(self.tally.lowest[key][1])

    def showing(self, number: int) -> Showing:
        return Showing(number, moves=self.tally.kept.get(number, ()))

    @property
    def has_equal_bots(self) -> bool:
        return len(set(self.bench.study.bots)) == 1

    @cached_property
    def sides(self) -> dict[Seat, str]:
        """One seat of each side, and what the side is called."""
        return {
            seats[0]: say("{n:Seat|Seats} {seats}", n=len(seats), seats=[s + 1 for s in seats])
            for seats in self.bench.sides.values()
        }

    @cached_property
    def cards(self) -> list[CardFigures]:
        names = self.bench.card_names
        decks = {name: deck for deck, copies in self.bench.decks.items() for name in copies}
        return [
            CardFigures(
                name,
                decks.get(name),
                copies,
                self["use", name],
                self["holders", name],
                self["effect", name],
                self["taken", name],
            )
            for name, copies in Counter(names).items()
        ]

    @cached_property
    def actions(self) -> list[ActionFigures]:
        if (outline := self.bench.outline) is None:
            return []
        keys = "action", "action_use", "action_chosen", "action_seen"
        return [
            ActionFigures(
                name := outline.actions[action.number],
                number,
                action.entry.only_if_stuck or not action.steps,
                *(self[key, name] for key in keys),
            )
            for number, phase in enumerate(outline.script.phases)
            for action in phase.actions
        ]

    @property
    def has_first_mover(self) -> bool:
        """False where there is nobody to move before, or where all always choose at once."""
        phases = self.bench.outline.script.phases if self.bench.outline else ()
        is_together = bool(phases) and all(it.together for it in phases if it.actions)
        return not (self.bench.is_one_side or is_together)

    @property
    def knows_the_lead(self) -> bool:
        """False where the side that the bots last took to be ahead hardly wins more than others."""
        if not self.bench.outline:
            return True
        guess, wins = 1 / len(self.bench.sides), self[LAST_LEADER]
        return bool(wins.games) and wins.value >= guess + _FORESIGHT * (1 - guess)

    @property
    def can_rate_choices(self) -> bool:
        """False where "pointless" turns would tell of the bots, and not of the game."""
        knows_the_lead = self.bench.is_one_side or self.knows_the_lead
        return knows_the_lead and not self._is_mostly_alike(self[POINTLESS].value)

    @property
    def is_played_blindly(self) -> bool:
        """In most turns with a choice, beyond doubt, the bots rate every move the same."""
        return self._is_mostly_alike(self[POINTLESS].share().low)

    def _is_mostly_alike(self, pointless: float) -> bool:
        return bool(self.bench.outline) and pointless > _BLIND * (1 - self[FORCED].value)

    @property
    def mostly_ends(self) -> bool:
        """Careful bots take too long over a game in the language that often has no result."""
        return not self.bench.outline or self.finished >= _MOSTLY * self.games

    @cached_property
    def edited(self) -> set[str]:
        """The cards that play otherwise than in the original."""
        original = self.version.original
        edits = card_edits(original, self.version.edition) if original else []
        entries = {edit.name for edit in edits if not edit.plays_alike}
        if self.bench.outline:
            return {it for it in self.bench.card_names if self.bench.entry_of(it) in entries}
        return entries

    @cached_property
    def spaces(self) -> list[Space]:
        """Those that something is meant to come to."""
        outline, tally = self.bench.outline, self.tally
        if outline is None or (board := outline.parts.board) is None:
            return list(self.board.spaces) if self.board else []
        inventory = outline.script.inventory
        used = {*tally.visits, *(board.cells[space] for space in tally.started_on)}
        colours = {sum(cell) % 2 for cell in used}
        # As in checkers, a game may keep to the squares of one colour.
        is_chequered = board.is_grid and len(colours) == 1 and len(used) > len(board.cells) / 3
        return [
            cell
            for cell, kind in zip(board.cells, inventory.ground, strict=True)
            if not inventory.space_kinds[kind].solid
            and (not is_chequered or sum(cell) % 2 in colours)
        ]

    def space_name(self, space: Space) -> str:
        if self.bench.outline and (board := self.bench.outline.parts.board):
            name = board.name(board.cells.index(space))
            return name if board.is_grid else say("space {number}", number=name)
        return say("row {row} column {column}", row=space[1] + 1, column=space[0] + 1)

    @cached_property
    def board(self) -> BoardArt | None:
        if self.bench.outline and not self.bench.outline.parts.board:
            return None
        return self.bench.edition.kit(self.bench.study.setup.expansions).board
