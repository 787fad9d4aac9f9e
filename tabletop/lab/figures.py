"""What the games of one version add up to."""

from dataclasses import dataclass
from functools import cached_property

from tabletop.core.ids import Seat
from tabletop.core.kit import BoardArt
from tabletop.core.wording import say
from tabletop.lab.bench import Bench
from tabletop.lab.edits import card_edits
from tabletop.lab.measures import FINISHED, Key
from tabletop.lab.stats import Ratio
from tabletop.lab.study import Showing
from tabletop.lab.tally import Tally

FEWEST_DRAWS = 30  # below this a card's effect is too rough for its interval to be trusted


@dataclass(frozen=True)
class CardFigures:
    name: str
    deck: str | None  # None for a card that never lies face down
    copies: int
    use: Ratio  # times played over times drawn
    holders: Ratio  # wins of the seats that drew it first
    effect: Ratio  # those wins, less the wins after drawing another card of its deck

    @property
    def drawn(self) -> int:
        return int(self.use.y)

    @property
    def played(self) -> int:
        return int(self.use.x)

    @property
    def has_effect(self) -> bool:
        return self.holders.games >= FEWEST_DRAWS and self.effect.y > 0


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
        return self._showing(self.tally.highest[key][1])

    def lowest(self, key: Key) -> Showing:
        return self._showing(self.tally.lowest[key][1])

    def _showing(self, number: int) -> Showing:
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
                names.count(name),
                self["use", name],
                self["holders", name],
                self["effect", name],
            )
            for name in dict.fromkeys(names)
        ]

    @cached_property
    def edited(self) -> set[str]:
        """The cards that play otherwise than in the original."""
        original = self.version.original
        edits = card_edits(original, self.version.edition) if original else []
        return {edit.name for edit in edits if not edit.plays_alike}

    @cached_property
    def board(self) -> BoardArt | None:
        return self.bench.edition.kit(self.bench.study.setup.expansions).board
