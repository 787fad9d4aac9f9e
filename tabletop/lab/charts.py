"""The report's parts, described once for the terminal, the web page and the window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabletop.content.rule_sets import rules_name
from tabletop.core.wording import capitalised, listed, say
from tabletop.lab.figures import FEWEST_DRAWS, Figures
from tabletop.lab.measures import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    FORCED,
    LEAD_CHANGES,
    POINTLESS,
    SHARED,
)
from tabletop.lab.phrases import (
    Unit,
    amount,
    interval,
    percent,
    points,
    whole,
)
from tabletop.lab.plots import Bar, Bars, Chart, HeatMap, Histogram
from tabletop.lab.results import Results
from tabletop.lab.stats import Estimate, quantile
from tabletop.lab.theming import themed_chart

GROUPS = {"balance": "Balance", "rules": "Rules", "cards": "Cards", "board": "Board"}

_MOST_COLUMNS = 24


@dataclass(frozen=True)
class Headline:
    value: str
    label: str
    interval: str


def run_line(results: Results) -> str:
    study, figures = results.study, results.versions[0]
    template = "{games:# bot game|# bot games} between {bots} bots, from seed {seed}. {rules}"
    if study.setup.expansions:
        template = (
            "{games:# bot game|# bot games} between {bots} bots, with {extras}, from seed {seed}. "
            "{rules}"
        )
    return say(
        template,
        games=figures.games,
        bots=f"{len(study.bots)} {study.bots[0]}" if figures.has_equal_bots else study.bots,
        extras=study.setup.expansions,
        seed=str(study.seed),
        rules=rules_name(study.versions[0].edition),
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
    """By the id of their group in `GROUPS`."""
    groups: dict[str, list[Chart]] = {
        "balance": [_wins(figures), _lengths(figures), _endings(figures), _decisions(figures)],
        "rules": [_events(figures)],
        "cards": list(_cards(figures)),
        "board": list(_heat_map(figures)),
    }
    edition = figures.version.edition
    return {
        group: [themed_chart(edition, each) for each in charts]
        for group, charts in groups.items()
        if charts
    }


def side_by_side(versions: Sequence[Figures]) -> list[Chart]:
    first = [Bar(each.label, each[FIRST_MOVER].share()) for each in versions]
    turns = [Bar(each.label, quantile(each.tally.lengths, 0.5)) for each in versions]
    fair = versions[0].fair_share
    note = say("A fair share is {fair}.", fair=percent(fair))
    return [
        Bars("Wins for the first mover", note, percent, first, fair),
        Bars("Turns in a typical game", "Half of all games are shorter.", whole, turns),
    ]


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
    note = say("Of the games that ended. A fair share is {fair}.", fair=percent(figures.fair_share))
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
    template = "Four games in five took {p10:,} to {p90:,} turns. The longest took {most:,}."
    note = say(template, p10=p10, p90=p90, most=max(lengths))
    return Histogram("How long a game takes", note, columns)


def _endings(figures: Figures) -> Bars:
    bars = [
        Bar(capitalised(description), figures["ending", ending].share())
        for ending, description in figures.bench.rules.endings.items()
    ]
    if figures.finished < figures.games:
        ended = figures[FINISHED].share()
        bars.append(Bar("No result", Estimate(1 - ended.value, 1 - ended.high, 1 - ended.low)))
    shared = figures[SHARED].value
    template = "The win was shared in {share} of games." if shared else "No win was shared."
    note = say(template, share=percent(shared))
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
            capitalised(kinds[kind]),
            figures["event_seen", kind].share(),
            say("{times} a game", times=amount(figures["event", kind].value)),
        )
        for kind in sorted(kinds, key=lambda kind: -figures["event", kind].value)
    ]
    bars.sort(key=lambda bar: -bar.estimate.value)
    return Bars("How often each rule fires", "The share of games in which it does.", percent, bars)


def _cards(figures: Figures) -> Iterator[Bars]:
    rated = sorted((c for c in figures.cards if c.has_effect), key=lambda c: -c.effect.value)
    if rated:
        notes = [
            "Points of chance to win, against the rest of its deck. Ranges across 0 may be luck."
        ]
        unrated = [card for card in figures.cards if not card.has_effect]
        if alone := [card.name for card in unrated if card.holders.games >= FEWEST_DRAWS]:
            notes.append(
                say("With no other card in its deck to be rated against: {cards}.", cards=alone)
            )
        if rare := len(unrated) - len(alone):
            notes.append(say("{n:# card was|# cards were} drawn too seldom to rate.", n=rare))
        bars = [
            Bar(
                card.name,
                card.effect.mean(),
                say("holders won {share}", share=percent(card.holders.value)),
            )
            for card in rated
        ]
        yield Bars("Each card's effect on winning", " ".join(notes), points, bars, 0)
    if any(card.played for card in figures.cards):
        bars = [
            Bar(
                card.name,
                card.use.share(),
                say("{played:,} of {drawn:,}", played=card.played, drawn=card.drawn),
            )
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
