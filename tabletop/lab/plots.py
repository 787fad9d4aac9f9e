"""The kinds of chart, with the geometry that the window and the web page both draw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from tabletop.core.colour import WHITE, Colour, mix
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt
from tabletop.lab.phrases import Unit, percent, points, whole
from tabletop.lab.record import Space
from tabletop.lab.stats import Estimate

Tone = Literal["above", "below", "unsure"]

TONES: Mapping[Tone, Colour] = {"above": "#5cb8ae", "below": "#eb9b7c", "unsure": "#b9b8b2"}
_HEAT = ("#fff3c4", "#ffb03a", "#d9381e", "#5c1034")
_MOST_COLUMN_LABELS = 8
_COLUMN_GAP = 4


@dataclass(frozen=True)
class Bar:
    label: str
    estimate: Estimate
    aside: str = ""


class Span(NamedTuple):
    """From 0 at the chart's left to 1 at its right."""

    left: float
    right: float


class BarShape(NamedTuple):
    tone: Tone
    fill: Span
    whisker: Span
    mark: float | None


@dataclass(frozen=True)
class Bars:
    title: str
    note: str
    unit: Unit
    bars: Sequence[Bar]
    mark: float | None = None  # a line to hold the bars against, such as a fair share

    def shape_of(self, bar: Bar) -> BarShape:
        value, low, high = bar.estimate.value, bar.estimate.low, bar.estimate.high
        tone: Tone = "below" if value < 0 else "above"
        return BarShape(
            "unsure" if self.unit is points and low <= 0 <= high else tone,
            Span(self._position(min(0, value)), self._position(max(0, value))),
            Span(self._position(low), self._position(high)),
            None if self.mark is None else self._position(self.mark),
        )

    @cached_property
    def _range(self) -> tuple[float, float]:
        if self.unit is percent:
            return 0, 1
        low = min(0, *(bar.estimate.low for bar in self.bars))
        high = max(0, *(bar.estimate.high for bar in self.bars))
        return low, high if high > low else 1

    def _position(self, value: float) -> float:
        low, high = self._range
        return min(1.0, max(0.0, (value - low) / (high - low)))


class ColumnShape(NamedTuple):
    box: Box
    label: str
    games: int
    is_labelled: bool


@dataclass(frozen=True)
class Histogram:
    title: str
    note: str
    columns: Sequence[tuple[str, int]]  # label, games

    def shapes_in(self, plot: Box) -> Iterator[ColumnShape]:
        count, tallest = len(self.columns), max(games for _, games in self.columns)
        every = -(-count // _MOST_COLUMN_LABELS)
        places = plot.columns(count, _COLUMN_GAP)
        for index, ((label, games), place) in enumerate(zip(self.columns, places, strict=True)):
            box = place.cut_bottom(place.h * games / tallest)[0]
            yield ColumnShape(box, label, games, (count - 1 - index) % every == 0)


@dataclass(frozen=True)
class Cell:
    space: Space
    box: Box  # smaller than its space, so that the board shows round it
    visits: float
    colour: Colour
    label: str


@dataclass(frozen=True)
class HeatMap:
    title: str
    note: str
    board: BoardArt
    visits: Mapping[Space, float]  # in a game, for each space of the board
    names: Mapping[Space, str]  # of the spaces, where the game has its own

    def cells(self) -> Iterator[Cell]:
        # By square roots, or one crowded space would leave all the others pale.
        least, most = (extreme(self.visits.values()) ** 0.5 for extreme in (min, max))
        for space, visits in self.visits.items():
            box = self.board.spaces[space].scaled(0.76)
            if not visits:
                yield Cell(space, box, visits, WHITE, "×")
                continue
            heat = (visits**0.5 - least) / (most - least or 1) * (len(_HEAT) - 1)
            step = min(int(heat), len(_HEAT) - 2)
            colour = mix(_HEAT[step], _HEAT[step + 1], heat - step)
            label = (
                whole(visits) if visits > 9.9 else f"{max(visits, 0.01):.{1 + (visits < 0.95)}f}"
            )
            yield Cell(space, box, visits, colour, label.removeprefix("0"))


Chart: TypeAlias = Bars | Histogram | HeatMap
