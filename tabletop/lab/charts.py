"""The report's parts, described once for the terminal, the web page and the window."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tabletop.core.colour import WHITE, Colour, mix
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt
from tabletop.core.wording import counted, listed
from tabletop.lab.comparison import Comparison, Difference
from tabletop.lab.figures import FEWEST_DRAWS, Figures
from tabletop.lab.phrases import (
    Unit,
    amount,
    interval,
    percent,
    points,
    sentence_case,
    signed,
    whole,
    with_interval,
)
from tabletop.lab.record import Space
from tabletop.lab.results import Results
from tabletop.lab.stats import Estimate, quantile
from tabletop.lab.tally import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    FORCED,
    LEAD_CHANGES,
    POINTLESS,
    SHARED,
)

_MOST_COLUMNS = 24
_MOST_COLUMN_LABELS = 8
_HEAT = ("#fff3c4", "#ffb03a", "#d9381e", "#5c1034")


@dataclass(frozen=True)
class Bar:
    label: str
    estimate: Estimate
    aside: str = ""


@dataclass(frozen=True)
class Bars:
    title: str
    note: str
    unit: Unit
    bars: Sequence[Bar]
    mark: float | None = None  # a line to hold the bars against, such as a fair share

    @property
    def span(self) -> tuple[float, float]:
        if self.unit is percent:
            return 0, 1
        low = min(0, *(bar.estimate.low for bar in self.bars))
        high = max(0, *(bar.estimate.high for bar in self.bars))
        return low, high if high > low else 1

    def tone(self, bar: Bar) -> Literal["above", "below", "unsure"]:
        if self.unit is points and bar.estimate.low <= 0 <= bar.estimate.high:
            return "unsure"
        return "below" if bar.estimate.value < 0 else "above"

    def position(self, value: float) -> float:
        """From 0 at the chart's left to 1 at its right."""
        low, high = self.span
        return min(1.0, max(0.0, (value - low) / (high - low)))


@dataclass(frozen=True)
class Histogram:
    title: str
    note: str
    columns: Sequence[tuple[str, int]]  # label, games

    def is_labelled(self, column: int) -> bool:
        every = -(-len(self.columns) // _MOST_COLUMN_LABELS)
        return (len(self.columns) - 1 - column) % every == 0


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


@dataclass(frozen=True)
class Headline:
    value: str
    label: str
    interval: str


def run_line(results: Results) -> str:
    study, figures = results.study, results.versions[0]
    bots = f"{len(study.bots)} {study.bots[0]} bots" if figures.has_equal_bots else None
    extras = f", with {listed(study.setup.expansions)}" if study.setup.expansions else ""
    return (
        f"{counted(figures.games, 'bot game')} between {bots or listed(study.bots) + ' bots'}"
        f"{extras}, from seed {study.seed}"
    )


def headlines(figures: Figures) -> list[Headline]:
    rows: list[tuple[str, Estimate, Unit]] = [
        ("of games end", figures[FINISHED].share(), percent),
        ("turns in a typical game", quantile(figures.tally.lengths, 0.5), whole),
        ("won by the first mover", figures[FIRST_MOVER].share(), percent),
        ("lead changes in a game", _not_negative(figures[LEAD_CHANGES].mean()), amount),
    ]
    return [Headline(unit(each.value), label, interval(each, unit)) for label, each, unit in rows]


def charts_of(figures: Figures) -> dict[str, list[Chart]]:
    """By the heading that they go under."""
    groups: dict[str, list[Chart]] = {
        "Balance": [_wins(figures), _lengths(figures), _endings(figures), _decisions(figures)],
        "Rules": [_events(figures)],
        "Cards": list(_cards(figures)),
        "Board": list(_heat_map(figures)),
    }
    return {heading: charts for heading, charts in groups.items() if charts}


def side_by_side(versions: Sequence[Figures]) -> list[Chart]:
    first = [Bar(each.label, each[FIRST_MOVER].share()) for each in versions]
    turns = [Bar(each.label, quantile(each.tally.lengths, 0.5)) for each in versions]
    fair = versions[0].fair_share
    return [
        Bars("Wins for the first mover", f"A fair share is {percent(fair)}.", percent, first, fair),
        Bars("Turns in a typical game", "Half of all games are shorter.", whole, turns),
    ]


def verdict(comparison: Comparison) -> str:
    real, figures = len(comparison.real), len(comparison.differences)
    if real:
        return f"{real} of {figures} figures changed by more than chance can explain."
    return f"None of {figures} figures changed by more than chance can explain."


def change_text(difference: Difference) -> str:
    change = difference.change
    if difference.unit is amount:
        return with_interval(change, signed)
    return f"{points(change.value)} points ({interval(change, points)})"


def _wins(figures: Figures) -> Bars:
    bots = figures.bench.study.bots
    bars = [
        Bar(
            name if figures.has_equal_bots else f"{name} ({_bots_of(figures, seat, bots)})",
            figures["seat", seat].share(),
        )
        for seat, name in figures.sides.items()
    ]
    bars.append(Bar("The first mover", figures[FIRST_MOVER].share()))
    if figures[EARLY_LEADER].games:
        bars.append(Bar("The leader after a third of the game", figures[EARLY_LEADER].share()))
    note = f"Of the games that ended. A fair share is {percent(figures.fair_share)}."
    return Bars("Who wins", note, percent, bars, figures.fair_share)


def _bots_of(figures: Figures, seat: int, bots: Sequence[str]) -> str:
    team = figures.bench.sides[figures.bench.rules.side(seat)]
    return listed(dict.fromkeys(bots[mate] for mate in team))


def _lengths(figures: Figures) -> Histogram:
    lengths = figures.tally.lengths
    p10, p90, p98 = (int(quantile(lengths, share).value) for share in (0.1, 0.9, 0.98))
    shortest = min(lengths)
    step = (p98 - shortest) // _MOST_COLUMNS + 1
    last = (p98 - shortest) // step
    games: Counter[int] = Counter()
    for turns, count in lengths.items():
        games[min((turns - shortest) // step, last)] += count
    has_tail = max(lengths) >= shortest + (last + 1) * step
    columns = [
        (f"{shortest + column * step}{'+' * (has_tail and column == last)}", games[column])
        for column in range(last + 1)
    ]
    note = f"Four games in five took {p10:,} to {p90:,} turns. The longest took {max(lengths):,}."
    return Histogram("How long a game takes", note, columns)


def _endings(figures: Figures) -> Bars:
    bars = [
        Bar(sentence_case(description), figures["ending", ending].share())
        for ending, description in figures.bench.rules.endings.items()
    ]
    if figures.finished < figures.games:
        ended = figures[FINISHED].share()
        bars.append(Bar("No result", Estimate(1 - ended.value, 1 - ended.high, 1 - ended.low)))
    shared = figures[SHARED].value
    note = f"The win was shared in {percent(shared)} of games." if shared else "No win was shared."
    return Bars("How games end", note, percent, bars)


def _decisions(figures: Figures) -> Bars:
    return Bars(
        "Turns with nothing to decide",
        "Forced: there is one legal move. Pointless: the bots rate every choice the same.",
        percent,
        [Bar("Forced", figures[FORCED].share()), Bar("Pointless", figures[POINTLESS].share())],
    )


def _events(figures: Figures) -> Bars:
    kinds = figures.bench.rules.event_kinds
    bars = [
        Bar(
            sentence_case(kinds[kind]),
            figures["event_seen", kind].share(),
            f"{amount(figures['event', kind].value)} a game",
        )
        for kind in sorted(kinds, key=lambda kind: -figures["event", kind].value)
    ]
    bars.sort(key=lambda bar: -bar.estimate.value)
    return Bars("How often each rule fires", "The share of games in which it does.", percent, bars)


def _cards(figures: Figures) -> Iterator[Bars]:
    rated = sorted((c for c in figures.cards if c.has_effect), key=lambda c: -c.effect.value)
    if rated:
        note = "Points of chance to win, against the rest of its deck. Ranges across 0 may be luck."
        unrated = [card for card in figures.cards if not card.has_effect]
        if alone := [card.name for card in unrated if card.holders.games >= FEWEST_DRAWS]:
            note += f" With no other card in its deck to be rated against: {listed(alone)}."
        if rare := len(unrated) - len(alone):
            note += f" Drawn too seldom to rate, so play more games: {counted(rare, 'card')}."
        bars = [
            Bar(card.name, card.effect.mean(), f"holders won {percent(card.holders.value)}")
            for card in rated
        ]
        yield Bars("Each card's effect on winning", note, points, bars, 0)
    if any(card.played for card in figures.cards):
        bars = [
            Bar(card.name, card.use.share(), f"{whole(card.played)} of {whole(card.drawn)}")
            for card in sorted(figures.cards, key=lambda card: -card.use.value)
        ]
        note = "How often it is played once it has been drawn."
        yield Bars("Each card's use", note, percent, bars)


def _heat_map(figures: Figures) -> Iterator[HeatMap]:
    if figures.board and figures.board.spaces:
        visits = {
            space: figures.tally.visits[space] / figures.games for space in figures.board.spaces
        }
        note = "Arrivals on each space in a game. Darker is busier; a cross was never reached."
        yield HeatMap("Where the pieces go", note, figures.board, visits)


def _not_negative(estimate: Estimate) -> Estimate:
    return Estimate(estimate.value, max(0.0, estimate.low), estimate.high)
