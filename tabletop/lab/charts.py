"""The report's parts, described once for the terminal, the web page and the window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabletop.content.rule_sets import rules_name
from tabletop.core.ids import Seat
from tabletop.core.wording import capitalised, listed, say
from tabletop.lab.figures import FEWEST_DRAWS, ActionFigures, CardFigures, Figures
from tabletop.lab.measures import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    FORCED,
    LEAD_CHANGES,
    NOBODY,
    POINTLESS,
    SHARED,
    WINNING_SCORE,
    WON,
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
from tabletop.lab.questions.stopped import title_of
from tabletop.lab.results import Results
from tabletop.lab.stats import Estimate, quantile, wilson

GROUPS = {"balance": "Balance", "rules": "Rules", "cards": "Cards", "board": "Board"}

_MOST_COLUMNS = 24
_PACK_ENDS = 6  # cards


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
    if figures.bench.outline:  # it has one set of rules
        template = "{games:# bot game|# bot games} between {bots} bots, from seed {seed}"
        if len(study.bots) == 1:
            template = "{games:# game|# games} by {bots} bot, from seed {seed}"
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
    ]
    bench, has_results = figures.bench, figures.finished or not figures.bench.outline
    if has_results and figures.has_first_mover:
        rows.append(("won by the first mover", figures[FIRST_MOVER].share(), percent))
    if has_results and not bench.is_one_side and figures.knows_the_lead:
        rows.append(("lead changes in a game", _not_negative(figures[LEAD_CHANGES].mean()), amount))
    if has_results and bench.is_one_side and bench.has_winners:
        rows.append(("of games are won", figures[WON].share(), percent))
    if bench.is_one_side and figures["score", 0].games:
        rows.append(("is the average score", figures["score", 0].mean(), amount))
    return [Headline(unit(each.value), label, interval(each, unit)) for label, each, unit in rows]


def charts_of(figures: Figures) -> dict[str, list[Chart]]:
    """By the id of their group in `GROUPS`."""
    bench = figures.bench
    has_wins = not bench.is_one_side and (figures.finished or not bench.outline)
    groups: dict[str, list[Chart]] = {
        "balance": [
            *([_wins(figures)] if has_wins else []),
            *_scores(figures),
            _lengths(figures),
            _endings(figures),
            _decisions(figures),
        ],
        "rules": [*_actions(figures), *([_events(figures)] if bench.rules.event_kinds else [])],
        "cards": list(_cards(figures)),
        "board": list(_heat_map(figures)),
    }
    return {group: charts for group, charts in groups.items() if charts}


def side_by_side(versions: Sequence[Figures]) -> list[Chart]:
    first = [Bar(each.label, each[FIRST_MOVER].share()) for each in versions]
    turns = [Bar(each.label, quantile(each.tally.lengths, 0.5)) for each in versions]
    fair = versions[0].fair_share
    note = say("A fair share is {fair}.", fair=percent(fair))
    charts: list[Chart] = []
    if versions[0].has_first_mover:
        charts.append(Bars("Wins for the first mover", note, percent, first, fair))
    elif versions[0].bench.is_one_side and versions[0].bench.has_winners:
        won = [Bar(each.label, each[WON].share()) for each in versions]
        charts.append(Bars("Games that are won", "Of the games that ended.", percent, won))
    return [
        *charts,
        Bars("Turns in a typical game", "Half of all games are shorter.", whole, turns),
    ]


def _scores(figures: Figures) -> Iterator[Bars]:
    outline = figures.bench.outline
    if outline and figures["score", 0].games:
        seats = range(figures.bench.study.setup.seats)
        bars = [Bar(say("Seat {n}", n=it + 1), figures["score", it].mean()) for it in seats]
        if not figures.bench.is_one_side and figures[WINNING_SCORE].games:
            bars.append(Bar("The winner", figures[WINNING_SCORE].mean()))
        note = "On average, as the game ends." + " The lowest wins." * outline.lowest_wins
        yield Bars("Scores", note, amount, bars)


def _actions(figures: Figures) -> Iterator[Bars]:
    def aside(action: ActionFigures) -> str:
        if not action.legal:
            return "never legal"
        if not action.taken:
            return "never taken"
        return say("{times} a game", times=amount(action.times.value))

    if figures.actions[1:]:
        bars = [Bar(it.name, it.use.share(), aside(it)) for it in figures.actions]
        yield Bars(
            "How often each action is taken", "Of the times that it is legal.", percent, bars
        )


def _wins(figures: Figures) -> Bars:
    bots = figures.bench.study.bots
    bars = [
        Bar(
            name if figures.has_equal_bots else f"{name} ({_bots_of(figures, seat, bots)})",
            figures["seat", seat].share(),
        )
        for seat, name in figures.sides.items()
    ]
    if figures.has_first_mover:
        bars.append(Bar("The first mover", figures[FIRST_MOVER].share()))
    if figures[EARLY_LEADER].games and figures.knows_the_lead:
        bars.append(Bar("The leader after a third of the game", figures[EARLY_LEADER].share()))
    note = say("Of the games that ended. A fair share is {fair}.", fair=percent(figures.fair_share))
    return Bars("Who wins", note, percent, bars, figures.fair_share)


def _bots_of(figures: Figures, seat: int, bots: Sequence[str]) -> str:
    team = figures.bench.sides[figures.bench.rules.side(Seat(seat))]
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
    if len(lengths) == 1:
        template = "Every game took {most:# turn|# turns}."
    elif p10 == p90:
        template = (
            "At least four games in five took {p10:# turn|# turns}. The longest took {most:,}."
        )
    else:
        template = "Four games in five took {p10:,} to {p90:,} turns. The longest took {most:,}."
    note = say(template, p10=p10, p90=p90, most=max(lengths))
    return Histogram("How long a game takes", note, columns)


def _endings(figures: Figures) -> Bars:
    bars = [
        Bar(capitalised(description), figures["ending", ending].share())
        for ending, description in figures.bench.endings.items()
    ]
    stopped: Counter[str] = Counter()
    for each in figures.tally.stopped.values():
        stopped[each.stop.cause] += each.times
    for cause, times in stopped.items():
        title = say("No result: {why}", why=title_of(cause).lower())
        bars.append(Bar(title, wilson(times / figures.games, figures.games)))
    if figures.finished < figures.games and not stopped:
        ended = figures[FINISHED].share()
        bars.append(Bar("No result", Estimate(1 - ended.value, 1 - ended.high, 1 - ended.low)))
    shared = figures[SHARED].value
    template = "The win was shared in {share} of games." if shared else "No win was shared."
    note = say(template, share=percent(shared))
    if figures.bench.is_one_side or (figures.bench.outline and not figures.finished):
        note = "Of all games."
    elif nobody := figures[NOBODY].value:
        note += say(" Nobody won {share} of them.", share=percent(nobody))
    return Bars("How games end", note, percent, bars)


def _decisions(figures: Figures) -> Bars:
    bars = [Bar("Forced", figures[FORCED].share())]
    note = "Forced: there is one legal move. The bots cannot tell whether other turns matter."
    if figures.can_rate_choices:
        bars.append(Bar("Pointless", figures[POINTLESS].share()))
        note = "Forced: there is one legal move. Pointless: the bots rate every choice the same."
    return Bars("Turns with nothing to decide", note, percent, bars)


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
    outline = figures.bench.outline
    cards = [it for it in figures.cards if not (outline and it.name in outline.unjudged)]
    title = figures.version.edition.terms.title
    rated = sorted((c for c in cards if c.has_effect), key=lambda c: -c.effect.value)
    if rated:
        notes = [
            "Points of chance to win, against the rest of its deck. Ranges across 0 may be luck."
        ]
        unrated = [it for it in cards if not it.has_effect and (it.holders.games or not outline)]
        if alone := [title(card.name) for card in unrated if card.holders.games >= FEWEST_DRAWS]:
            notes.append(
                say("With no other card in its deck to be rated against: {cards}.", cards=alone)
            )
        if rare := len(unrated) - len(alone):
            notes.append(say("{n:# card was|# cards were} drawn too seldom to rate.", n=rare))
        if outline and any(outline.is_graded(card.name) for card in rated):
            notes.append("The cards of a plain pack are meant to differ, and only its ends show.")
        bars = [
            Bar(
                title(card.name),
                card.effect.mean(),
                say("holders won {share}", share=percent(card.holders.value)),
            )
            for card in _without_the_middle(figures, rated)
        ]
        yield Bars("Each card's effect on winning", " ".join(notes), points, bars, 0)
    if any(card.played for card in figures.cards):
        played_from = {card.deck for card in cards if card.played}
        # One of the designer's own decks may be played from its top, or only be held.
        added = getattr(figures.bench.edition.content.cards, "decks", ())
        used = [it for it in cards if it.deck not in added or (it.drawn and it.deck in played_from)]
        bars = [
            Bar(
                title(card.name),
                card.use.share(),
                say("{played:,} of {drawn:,}", played=card.played, drawn=card.drawn),
            )
            for card in _without_the_middle(figures, sorted(used, key=lambda it: -it.use.value))
        ]
        note = "How often it is played once it has been drawn."
        if not outline or any(card.played != card.drawn for card in used):
            yield Bars("Each card's use", note, percent, bars)
    if any(card.taken.x for card in cards):
        offered = [card for card in cards if card.taken.y]
        bars = [
            Bar(
                it.name,
                it.taken.share(),
                say("{x:,} of {y:,}", x=int(it.taken.x), y=int(it.taken.y)),
            )
            for it in _without_the_middle(figures, sorted(offered, key=lambda it: -it.taken.value))
        ]
        note = "How often it is bought or drafted once it is on offer."
        yield Bars("Which cards are taken", note, percent, bars)


def _without_the_middle(figures: Figures, cards: list[CardFigures]) -> list[CardFigures]:
    """Of a plain pack, the few at each end say all that there is to say."""
    outline = figures.bench.outline
    graded = [card.name for card in cards if outline and outline.is_graded(card.name)]
    middle = set(graded[_PACK_ENDS:-_PACK_ENDS])
    return [card for card in cards if card.name not in middle]


def _heat_map(figures: Figures) -> Iterator[HeatMap]:
    if figures.board and figures.spaces:
        visits = {space: figures.tally.visits[space] / figures.games for space in figures.spaces}
        names = {
            space: capitalised(figures.space_name(space))
            for space in visits
            if figures.bench.outline
        }
        note = "Arrivals on each space in a game. Darker is busier; a cross was never reached."
        yield HeatMap("Where the pieces go", note, figures.board, visits, names)


def _not_negative(estimate: Estimate) -> Estimate:
    return Estimate(estimate.value, max(0.0, estimate.low), estimate.high)
