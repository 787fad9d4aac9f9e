"""Running sums over games. Tallies merge, and stay the same size however many games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from tabletop.lab.bench import Bench
from tabletop.lab.record import Record, Space
from tabletop.lab.stats import Ratio

Key = tuple[str, str | int]  # what is measured, and of which seat, ending, event or card
Measures = dict[Key, float]

FINISHED: Key = ("game", "finished")
SHARED: Key = ("game", "shared")
TURNS: Key = ("game", "turns")
FIRST_MOVER: Key = ("game", "first_mover")
LEAD_CHANGES: Key = ("game", "lead_changes")
EARLY_LEADER: Key = ("game", "early_leader")
FORCED: Key = ("game", "forced_turns")
POINTLESS: Key = ("game", "pointless_turns")


def measures_of(record: Record, bench: Bench) -> Measures:
    """One number for each thing that a game shows. Wins are measured in finished games only."""
    measures: Measures = {
        FINISHED: record.outcome is not None,
        TURNS: record.turns,
        LEAD_CHANGES: record.lead_changes,
    }
    reason = record.outcome and record.outcome.reason
    measures |= {("ending", ending): ending == reason for ending in bench.rules.endings}
    for kind in bench.rules.event_kinds:
        times = record.events.get(kind, 0)
        measures["event", kind] = times
        measures["event_seen", kind] = times > 0
    if record.outcome:
        measures |= {("seat", seat): share for seat, share in enumerate(record.shares)}
        measures[FIRST_MOVER] = record.shares[record.first_mover]
        measures[SHARED] = 0 < max(record.shares) < 1
        if record.early_leader is not None:
            measures[EARLY_LEADER] = record.shares[record.early_leader]
    return measures


@dataclass
class Tally:
    decisions: int = 0
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    # Game by game, each measure less the baseline version's.
    gaps: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    lengths: Counter[int] = field(default_factory=Counter)
    visits: Counter[Space] = field(default_factory=Counter)
    highest: dict[Key, tuple[float, int]] = field(default_factory=dict)  # value, game number
    lowest: dict[Key, tuple[float, int]] = field(default_factory=dict)
    # By number, the moves of those games, if playing them again would be slow.
    kept: dict[int, list[Any]] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.lengths.total()

    def add(self, record: Record, measures: Measures, bench: Bench) -> None:
        self.decisions += len(record.moves)
        self.lengths[record.turns] += 1
        if not bench.study.is_quick:
            self.kept[record.number] = record.moves
        self.visits.update(record.visits)
        for key, value in measures.items():
            self.ratios[key].add(value)
            if key[0] in ("game", "seat"):
                self._note_extreme(key, value, record.number)
        self.ratios[FORCED].add(record.forced_turns, record.turns_played)
        if record.probed_turns:
            self.ratios[POINTLESS].add(record.pointless_turns, record.probed_turns)
        self._add_card_use(record, bench)
        if record.outcome:
            self._add_card_luck(record, bench)

    def add_gaps(self, measures: Measures, baseline: Measures) -> None:
        for key in baseline | measures:
            # A house rule may bring an ending or an event that the other version lacks.
            if (key in baseline and key in measures) or key[0] in ("ending", "event"):
                self.gaps[key].add(measures.get(key, 0) - baseline.get(key, 0))

    def merge(self, later: "Tally") -> None:
        self.decisions += later.decisions
        self.lengths.update(later.lengths)
        self.visits.update(later.visits)
        for mine, theirs in ((self.ratios, later.ratios), (self.gaps, later.gaps)):
            for key, ratio in theirs.items():
                mine[key].merge(ratio)
        for key, (value, number) in (*later.highest.items(), *later.lowest.items()):
            self._note_extreme(key, value, number)
        if later.kept:
            shown = {number for _, number in (*self.highest.values(), *self.lowest.values())}
            self.kept = {n: moves for n, moves in (self.kept | later.kept).items() if n in shown}

    def _note_extreme(self, key: Key, value: float, number: int) -> None:
        if key not in self.highest:
            self.highest[key] = self.lowest[key] = value, number
        elif value > self.highest[key][0]:
            self.highest[key] = value, number
        elif value < self.lowest[key][0]:
            self.lowest[key] = value, number

    def _add_card_use(self, record: Record, bench: Bench) -> None:
        use: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
        for column, counts in enumerate((record.played, record.drawn)):
            for card, times in counts.items():
                use[bench.card_names[card]][column] += times
        for name, (played, drawn) in use.items():
            self.ratios["use", name].add(played, drawn)
            self._note_extreme(("use", name), drawn - played, record.number)

    def _add_card_luck(self, record: Record, bench: Bench) -> None:
        """Regresses a draw's share of the win on whether it was this card or another of its deck.

        Winners often draw more cards, but which card comes is chance alone. So the slope is 0 for
        a card that is as good as the rest, however well its holders do.
        """
        fair = 1 / len(bench.sides)
        shares: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for card, seat in record.first_holders.items():
            if card in bench.deck_of:
                shares[bench.deck_of[card]][bench.card_names[card]].append(record.shares[seat])
        for deck, by_name in shares.items():
            all_draws = sum(map(len, by_name.values()))
            all_luck = sum(map(sum, by_name.values())) - fair * all_draws
            size = bench.decks[deck].total()
            for name, copies in bench.decks[deck].items():
                draws, won = 0, 0.0
                if name in by_name:
                    draws, won = len(by_name[name]), sum(by_name[name])
                    self.ratios["holders", name].add(won, draws)
                    self._note_extreme(("holders", name), won - fair * draws, record.number)
                odds = copies / size
                spread = draws * (1 - odds) ** 2 + (all_draws - draws) * odds**2
                self.ratios["effect", name].add(won - fair * draws - odds * all_luck, spread)
