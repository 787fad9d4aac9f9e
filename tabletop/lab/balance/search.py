"""A best-first search. The candidate that is smallest and most promising gets the next games.

A candidate's cost is the size of its change, less the logarithm of its promise. Its games double
for as long as it stays among the cheapest. One that meets the goals in a full run is played again
on fresh seeds, and only then offered. Where the app proposed the numbers and none of them promises
much, a walk goes beyond them.
"""

import math
from collections.abc import Iterable, Sequence

from tabletop.core.rng import derive_seed
from tabletop.core.wording import folded, say
from tabletop.lab.answers import Limits
from tabletop.lab.balance import goals as goal_kinds
from tabletop.lab.balance.forecast import Forecast
from tabletop.lab.balance.goals import Goal, Wish
from tabletop.lab.balance.knobs import Candidate, Knob, Space
from tabletop.lab.balance.offers import Offer, SearchResult
from tabletop.lab.balance.trials import Entry, Trials
from tabletop.lab.balance.walk import Walk
from tabletop.lab.bench import is_legal
from tabletop.lab.figures import Figures
from tabletop.lab.job import Job, Steps
from tabletop.lab.measures import FINISHED
from tabletop.lab.questions.cards import standard_for
from tabletop.lab.stats import RISK, round_games
from tabletop.lab.study import Study

MOST_OFFERS = 3

_FIRST_PART = 32  # a candidate begins with this part of a full run
_FEWEST_GAMES = 16
_MOST_STRETCH = 4  # times the games asked for, where a card is seldom drawn
_ERRORS_IN_A_RANGE = 3  # a card's goal is to be this many standard errors wide
_FULL_RUNS = 20, 60  # the least and the most that may be spent; in between, a tenth of trying all
_RUNS_BEFORE_A_WALK = 5  # at most
_MOST_CONFIRMING_RUNS = 4  # while a figure lies within two errors of its goal's edge
_SAFE_MARGIN = 1  # in standard errors; a mend with less is offered only for want of another
_POOL = 1500  # candidates in view at a time
_PARENTS = 4  # whose neighbours come into view, in a larger space
_ROUND = 0.4  # of a full run: about the games that are handed out at a time
_HOPELESS = 0.01  # promise, by its own games
_UNTRIED = 0.02  # the least promise of one that has only been forecast
_WORSE_OFFER = 2.5  # in cost: the search for further offers goes no further past the first
_ENDLESS_SLACK = 0.01
_TRYING = "Trying changes"


class BalanceSearch(Job):
    def __init__(
        self, study: Study, wishes: Sequence[Wish], knobs: Sequence[Knob], workers: int
    ) -> None:
        """`study.games` is the size of a full run."""
        super().__init__(study, workers)
        bench = self.benches.of(0)
        self.goals = [goal for wish in wishes for goal in goal_kinds.goals_of(wish, bench)]
        all_cards = folded(goal_kinds.ALL_CARDS)
        self._card_wish = next((it for it in wishes if folded(it.figure) == all_cards), None)
        self._space = Space([knob for knob in knobs if knob.others or knob.is_open])
        self._full = study.games
        self._budget = 0  # games
        self._present = Entry(self._space.present, [])
        self._pool: dict[Candidate, Entry] = {}
        self._offers: list[Offer] = []
        self._narrow: list[Offer] = []  # confirmed, but so near an edge that luck may have done it
        self._confirmations = 0
        self._is_complete = False
        self._trials = Trials(bench, self._space, self.goals, self.progress)
        self.begin(self._search())

    def result(self) -> SearchResult:
        """As it stands, so that a search that is stopped keeps the best so far."""
        best = min(self._tried(), key=self._distance, default=None)
        closest = None
        offers = sorted(self._offers or self._narrow, key=lambda offer: offer.size)[:MOST_OFFERS]
        if best and not offers:
            closest = Offer(best.changes, best.readings, best.tally.games, is_confirmed=False)
        return SearchResult(
            self.study,
            self.goals,
            self._present.readings,
            self._full,
            offers,
            closest,
            self._space.count,
            sum(bool(entry.readings) for entry in self._pool.values()),
            [entry.refusal for entry in self._pool.values() if entry.refusal],
            self._trials.games,
            self._is_complete,
            self.seconds,
        )

    def _search(self) -> Steps[None]:
        yield from self._measure_present()
        if not self._meets(self._present):
            yield from self._explore()
            yield from self._measure_closest()
        self._is_complete = True

    def _measure_present(self) -> Steps[None]:
        present, stage = self._present, "Playing the game as it is"
        self.progress.begin(stage, self._full)
        yield self._trials.round([(present, range(1, self._full + 1))])
        self.goals += self._card_goals(present)
        # A card that is seldom drawn takes more games to judge.
        growth = [
            (_ERRORS_IN_A_RANGE * goal.figure.read(present.tally).error / goal.width) ** 2
            for goal in self.goals
            if goal.figure.key[0] == "effect"
        ]
        if (stretch := min(max(growth, default=0), _MOST_STRETCH)) > 1:
            played, self._full = self._full, round_games(self._full * stretch)
            self.progress.begin(stage, self._full, played)
            yield self._trials.round([(present, range(played + 1, self._full + 1))])
        if all(goal.figure.key != FINISHED for goal in self.goals):
            ending = goal_kinds.ending_figure()
            least = math.floor(100 * (ending.read(present.tally).low - _ENDLESS_SLACK)) / 100
            self.goals.append(Goal(ending, max(least, 0), 1, is_implied=True))
        self._read(present)

    def _card_goals(self, entry: Entry, is_proof_needed: bool = False) -> list[Goal]:
        """One for each card that seems to lie outside the range for all cards, and has none."""
        if (wish := self._card_wish) is None:
            return []
        values = self._space.values(entry.candidate)
        figures = Figures(self.benches.with_values(values), entry.tally)
        middle, edge = (wish.low + wish.high) / 2, (wish.high - wish.low) / 2
        taken = {goal.figure.key for goal in self.goals}
        found = []
        for card in figures.cards:
            if card.has_effect and ("effect", card.name) not in taken:
                standard = standard_for(figures, card, RISK)
                weight = standard.weigh(card.effect.mean, middle, Limits(edge, 1.01 * edge + 1e-6))
                is_own = card.name in self._trials.varied and card.name in figures.edited
                if weight.verdict == "problem" or (
                    not is_proof_needed and (weight.is_likely or is_own)
                ):
                    figure = goal_kinds.card_figure(card.name, figures.version.edition.terms)
                    found.append(Goal(figure, wish.low, wish.high))
        return found

    def _explore(self) -> Steps[None]:
        space = self._space
        in_reach = math.prod(len(knob.reach) for knob in space.knobs)
        self._budget = min(max(in_reach // 10, _FULL_RUNS[0]), _FULL_RUNS[1]) * self._full
        self._show_stage(_TRYING)
        self._add(space.neighbours(space.present))
        yield from self._play_more(list(self._pool.values()))
        if any(knob.is_open for knob in space.knobs):
            yield from self._best_first(_RUNS_BEFORE_A_WALK * self._full, only_promising=True)
            if not self._offers:
                # Where only large changes help, the many small ones have no hope.
                has_helped = yield from self._walk()
                yield from self._best_first(only_promising=has_helped)
                return
        yield from self._best_first()

    def _show_stage(self, stage: str) -> None:
        self.progress.begin(stage, self._budget, self._trials.games, may_end_sooner=True)

    def _can_play(self, games: int) -> bool:
        """Whatever is still promising at the end must have games left to be confirmed with."""
        return self._trials.games + games + 2 * self._full <= self._budget

    def _best_first(self, most: float = math.inf, only_promising: bool = False) -> Steps[None]:
        """It stops at `most` games, unless a candidate is then ready to be confirmed."""
        self._show_stage(_TRYING)
        self._add(self._space.everything() if self._space.count <= _POOL else ())
        while len(self._offers) < MOST_OFFERS and self._can_play(0):
            ranked = self._ranked(only_promising)
            ready = [entry for entry in ranked if entry.tally.games >= self._full]
            is_over = self._trials.games >= most
            if ready and (ready[0] is ranked[0] or is_over or not self._can_play(2 * self._full)):
                yield from self._offer_if_confirmed(ready[0])
                self._show_stage(_TRYING)
            elif ranked and not is_over:
                yield from self._play_more(self._one_round(ranked))
            else:
                break

    def _offer_if_confirmed(self, entry: Entry) -> Steps[None]:
        """After the first offer, about as many games again are spent on others."""
        is_first = not self._offers
        yield from self._confirm_least(entry)
        if is_first and self._offers:
            games = self._trials.games
            self._budget = min(self._budget, games + max(games, 6 * self._full))

    def _walk(self) -> Steps[bool]:
        """Gives whether it came any nearer to the goals."""
        walk = Walk(self._space, self.goals, self._full, self._measure, self._is_legal)
        here = self._present
        while not self._offers:
            self._show_stage("Trying larger changes")
            if (there := (yield from walk.step(here))) is None:
                break
            here = there
            # To walk on from a card's miss by luck would add needless changes.
            if self._nearly_meets(here):
                yield from self._offer_if_confirmed(here)
        return here is not self._present

    def _is_legal(self, candidate: Candidate) -> bool:
        values = dict(self._space.values(candidate))
        return is_legal(self.study.versions[0].edition, self.study.setup, values)

    def _measure(self, candidates: Sequence[Candidate], games: int) -> Steps[list[Entry]]:
        known = {self._space.present: self._present, **self._pool}
        entries = [known.get(it) or Entry(it, self._space.changes(it)) for it in candidates]
        short = [entry for entry in entries if entry.tally.games < min(max(games, 1), self._full)]
        if short and not self._can_play(sum(len(self._next_games(it, games)) for it in short)):
            return []
        for entry in short:
            self._space.widen_to(entry.candidate)
            self._pool[entry.candidate] = entry
        yield from self._play_more(short, games)
        return entries

    def _measure_closest(self) -> Steps[None]:
        """Where nothing is offered, the one that is shown should rest on more than a few games."""
        most = self._trials.games + self._full
        while not (self._offers or self._narrow) and self._trials.games < most:
            closest = min(self._tried(), key=self._distance, default=None)
            if closest is None or 2 * closest.tally.games >= self._full:
                break
            yield from self._play_more([closest])

    def _tried(self) -> list[Entry]:
        return [entry for entry in self._pool.values() if entry.readings and not entry.refusal]

    def _add(self, candidates: Iterable[Candidate]) -> None:
        for each in candidates:
            if each not in self._pool and each != self._space.present:
                self._pool[each] = Entry(each, self._space.changes(each))

    def _ranked(self, only_promising: bool) -> list[Entry]:
        """The candidates that are still in the running, the cheapest first."""
        tried = self._tried()
        if self._space.count > _POOL:
            for parent in sorted(tried, key=self._distance)[:_PARENTS]:
                self._add(self._space.neighbours(parent.candidate))
        forecasts = [
            Forecast(now.value, [(it.terms, it.readings[at]) for it in tried], goal.width)
            for at, (goal, now) in enumerate(zip(self.goals, self._present.readings, strict=True))
        ]
        costs = {
            entry: self._cost(entry, forecasts)
            for entry in self._pool.values()
            if not entry.is_out and not any(it.names <= entry.names for it in self._offers)
        }
        most = min((offer.size + _WORSE_OFFER for offer in self._offers), default=math.inf)
        ranked = sorted(costs, key=costs.__getitem__)
        for entry in ranked[_POOL:]:
            if not entry.readings:
                del self._pool[entry.candidate]
        most_doubt = -math.log(_UNTRIED) if only_promising else math.inf
        return [it for it in ranked[:_POOL] if costs[it] <= min(most, it.size + most_doubt)]

    def _cost(self, entry: Entry, forecasts: list[Forecast]) -> float:
        promise = 1.0
        for at, (goal, forecast) in enumerate(zip(self.goals, forecasts, strict=True)):
            own = entry.readings[at] if entry.readings else None
            promise *= goal.promise(*forecast.of(entry.terms, own))
        # Among the unpromising, one that is forecast to come nearer still goes first.
        floor = _UNTRIED / (1 - math.log(max(promise, 1e-300)) / 100)
        return entry.size - math.log(max(promise, floor))

    def _one_round(self, ranked: list[Entry]) -> list[Entry]:
        chosen, games = [], 0
        for entry in ranked:
            if more := len(self._next_games(entry)):
                chosen.append(entry)
                games += more
            if games >= _ROUND * self._full:
                break
        return chosen

    def _next_games(self, entry: Entry, least: int = 0) -> list[int]:
        """Each candidate begins at a deal of its own, or one lucky stretch would flatter all."""
        full, played = self._full, entry.tally.games
        goal = min(full, max(least or 2 * played, full // _FIRST_PART, _FEWEST_GAMES))
        goal = full if goal > 0.75 * full else goal
        start = derive_seed(*entry.candidate)
        return [1 + (start + index) % full for index in range(played, goal)]

    def _play_more(self, entries: list[Entry], games: int = 0) -> Steps[None]:
        """Until each has `games`, or else twice as many as it had."""
        trials = self._trials
        yield trials.round([(it, trials.spare(it, self._next_games(it, games))) for it in entries])
        for entry in entries:
            self._read(entry)
            has_missed = entry.tally.games >= self._full and not self._meets(entry)
            entry.is_out = has_missed or not self._is_hopeful(entry)

    def _confirm_least(self, entry: Entry) -> Steps[None]:
        """A part of the change may be needless, and its rest have been ruled out by bad luck."""
        yield from self._confirm(entry)
        for candidate in self._space.neighbours(entry.candidate):
            part = self._pool.get(candidate)
            is_offered = any(offer.names == entry.names for offer in self._offers)
            if is_offered and part and part.names < entry.names and self._is_hopeful(part):
                yield from self._confirm_least(part)

    def _is_hopeful(self, entry: Entry) -> bool:
        if entry.refusal or not entry.readings:
            return False
        pairs = zip(self.goals, entry.readings, strict=True)
        return all(goal.promise(it.value, it.error) >= _HOPELESS for goal, it in pairs)

    def _confirm(self, entry: Entry) -> Steps[None]:
        """Every game is played, on seeds that neither the search nor another check has seen."""
        entry.is_out = True
        fresh = Entry(entry.candidate, entry.changes)
        stage = say("Confirming mend {n} on fresh deals", n=len(self._offers) + 1)
        for _ in range(_MOST_CONFIRMING_RUNS):
            self._confirmations += 1
            first = self._confirmations * self._full + 1
            self.progress.begin(stage, self._full)
            yield self._trials.round([(fresh, range(first, first + self._full))])
            self._read(fresh)
            if fresh.refusal or not self._is_in_doubt(fresh):
                break
        entry.readings, entry.refusal = fresh.readings, fresh.refusal
        if not fresh.refusal and self._meets(fresh) and not self._card_goals(fresh, True):
            is_narrow = self._is_near_edge(fresh, _SAFE_MARGIN)
            offer = Offer(entry.changes, fresh.readings, fresh.tally.games, True, is_narrow)
            kept = self._narrow if is_narrow else self._offers
            kept[:] = [*(it for it in kept if not offer.names <= it.names), offer]

    def _is_in_doubt(self, entry: Entry) -> bool:
        return self._is_near_edge(entry, 2) if self._meets(entry) else self._nearly_meets(entry)

    def _nearly_meets(self, entry: Entry) -> bool:
        """Among several cards, one often misses by luck, so each may by a standard error."""
        return all(
            goal.miss(it.value) * goal.width <= it.error * (goal.figure.key[0] == "effect")
            for goal, it in zip(self.goals, entry.readings, strict=True)
        )

    def _is_near_edge(self, entry: Entry, errors: float) -> bool:
        """A card's effect is left out: the size of a full run is already stretched to suit it."""
        return any(
            goal.miss(it.value - errors * it.error) or goal.miss(it.value + errors * it.error)
            for goal, it in zip(self.goals, entry.readings, strict=True)
            if not goal.is_implied and goal.figure.key[0] != "effect"
        )

    def _read(self, entry: Entry) -> None:
        entry.readings = [goal.figure.read(entry.tally) for goal in self.goals]

    def _meets(self, entry: Entry) -> bool:
        pairs = zip(self.goals, entry.readings, strict=True)
        return all(goal.is_met(reading.value) for goal, reading in pairs)

    def _distance(self, entry: Entry) -> float:
        """From meeting the goals, counting doubt against it."""
        pairs = zip(self.goals, entry.readings, strict=True)
        return sum(
            max(goal.miss(it.value - it.error), goal.miss(it.value + it.error))
            for goal, it in pairs
        )
