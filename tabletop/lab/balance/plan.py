"""A search's goals and knobs as a designer ticks them, starting from what a playtest found."""

import re
from collections.abc import Sequence

from tabletop.content.values import Tunable, tunable, tunables
from tabletop.core.errors import UsageError
from tabletop.lab.answers import Finding
from tabletop.lab.balance.goals import ALL_CARDS, ALL_SEATS, Wish, card_figure
from tabletop.lab.balance.knobs import Knob, knob_of, spare_knob, suggested_knob
from tabletop.lab.card_numbers import card_numbers
from tabletop.lab.figures import Figures
from tabletop.lab.questions.cards import EFFECT, overshadowing, rated_decks
from tabletop.lab.stats import quantile
from tabletop.lab.study import Study

FAIR_START, LENGTH, EVEN_CARDS, ENDS, COMEBACK = "fair", "length", "cards", "ends", "comeback"
CHALLENGE = "challenge"
_GOALS = {
    CHALLENGE: "Won about half the time",
    FAIR_START: "A fair start",
    EVEN_CARDS: "No dominant card",
    LENGTH: "A typical length",
    ENDS: "Every game ends",
    COMEBACK: "No runaway leader",
}
GOAL_FOR = {
    "seat_advantage": FAIR_START,
    "dominant_card": EVEN_CARDS,
    "weak_card": EVEN_CARDS,
    "endless_games": ENDS,
    "runaway_leader": COMEBACK,
    "too_easy": CHALLENGE,
    "too_hard": CHALLENGE,
}

_FIRST_MOVER_ROOM = 0.03
_SEAT_ROOM = 0.04
_EARLY_LEAD = 0.6  # of the way from a fair share to certainty
_WINS = 0.35, 0.65  # for one side against the game
_FULL_RUN = 300, 3000  # games: the playtest's number, within these


class Plan:
    def __init__(self, figures: Figures) -> None:
        study = figures.bench.study
        self.edition = figures.version.edition
        games = min(max(study.games, _FULL_RUN[0]), _FULL_RUN[1]) if study.is_quick else study.games
        self.study = Study((figures.version,), study.setup, study.bots, games, study.seed + 1)
        bench = figures.bench
        self._entry_of, self._has_first_mover = bench.entry_of, figures.has_first_mover
        self.cards = list(dict.fromkeys(bench.entry_of(card.name) for card in figures.cards))
        applies = {
            CHALLENGE: bench.is_one_side and bench.has_winners,
            FAIR_START: not bench.is_one_side,
            COMEBACK: not bench.is_one_side,
            EVEN_CARDS: not bench.outline or bool(rated_decks(figures)),
        }
        self.titles = {goal: title for goal, title in _GOALS.items() if applies.get(goal, True)}
        median = int(quantile(figures.tally.lengths, 0.5).value)
        self.turns_step = 1 if median < 40 else 5
        self.fewest_turns, self.most_turns = (
            max(1, round(median * part / self.turns_step)) * self.turns_step for part in (0.8, 1.2)
        )
        self.goals: set[str] = set()
        self.suspects: list[str] = []  # cards that a finding named, which must come well inside
        self.listed: dict[str, Knob] = {}
        self.ticked: set[str] = set()
        self.numbers: dict[str, str] = {}  # to try, as typed
        self.may_add = True  # numbers that a listed card lacks, where its own are not enough
        self.hints = {
            name: text for it in self.edition.game.mends for name, text in it.values.items()
        }
        self._fair = figures.fair_share
        self._card_numbers = card_numbers(self.edition)

    def want(self, goal: str, is_wanted: bool) -> None:
        (self.goals.add if is_wanted else self.goals.discard)(goal)

    def tick(self, name: str, is_ticked: bool) -> None:
        (self.ticked.add if is_ticked else self.ticked.discard)(name)

    def list_rules(self, are_ticked: bool) -> None:
        for value in tunables(self.edition):
            if value.card is None:
                self._list(value, are_ticked)

    def list_card(self, card: str) -> None:
        """Ticks its numbers. Its count leaves each copy as strong, so is ticked only if advised."""
        card = self._entry_of(card)
        written = [it.value for it in self._card_numbers[card] if it.is_written]
        hinted = [it.value for it in self._card_numbers[card] if it.value.name in self.hints]
        count = tunable(self.edition, f"{card}.count")
        for value in (*written, *hinted):
            self._list(value, not value.is_switch or value in hinted)
        self._list(count, count.name in self.hints or EVEN_CARDS not in self.goals)

    def is_open(self, name: str) -> bool:
        """Whether the search may go beyond the numbers shown, as the designer has left them be."""
        knob = self.listed[name]
        return knob.is_open and self._texts(name) == list(map(str, knob.others))

    @property
    def lacking(self) -> list[Tunable]:
        """The numbers that the listed cards leave out, unless the designer has pinned their own."""
        listed = self.listed.items()
        cards = {knob.value.card for _, knob in listed}
        cards -= {knob.strength_of for name, knob in listed if self._is_held(name)}
        return [
            it.value
            for card, numbers in self._card_numbers.items()
            for it in numbers
            if card in cards and not it.value.is_switch and it.value.name not in self.listed
        ]

    def wishes(self) -> list[Wish]:
        fair, edge = self._fair, EFFECT.edge
        by_goal = {
            FAIR_START: [
                *[Wish("first_mover", fair - _FIRST_MOVER_ROOM, fair + _FIRST_MOVER_ROOM)]
                * self._has_first_mover,
                Wish(ALL_SEATS, fair - _SEAT_ROOM, fair + _SEAT_ROOM),
            ],
            EVEN_CARDS: [
                *(Wish(card_figure(card).name, -edge, edge) for card in self.suspects),
                Wish(ALL_CARDS, -EFFECT.tolerance, EFFECT.tolerance),
            ],
            CHALLENGE: [Wish("wins", *_WINS)],
            LENGTH: [Wish("turns", self.fewest_turns, self.most_turns)],
            ENDS: [Wish("finished", 1, 1)],
            COMEBACK: [Wish("early_leader", 0, fair + _EARLY_LEAD * (1 - fair))],
        }
        if not self.goals:
            raise UsageError("Switch on at least one goal.")
        return [wish for goal in self.titles if goal in self.goals for wish in by_goal[goal]]

    def knobs(self) -> list[Knob]:
        knobs = [self._chosen(name) for name in self.listed if name in self.ticked]
        knobs += [spare_knob(self.edition, value) for value in self.lacking if self.may_add]
        if not knobs:
            raise UsageError("Switch on at least one thing that may change.")
        return knobs

    def _is_held(self, name: str) -> bool:
        is_free = name in self.ticked and self.is_open(name)
        return not is_free and not self.listed[name].value.is_switch

    def _chosen(self, name: str) -> Knob:
        knob = self.listed[name]
        if knob.value.is_switch or self.is_open(name):
            return knob
        return knob_of(self.edition, name, self._texts(name))

    def _texts(self, name: str) -> list[str]:
        return re.findall(r"[^\s,;]+", self.numbers[name])

    def _list(self, value: Tunable, is_ticked: bool) -> None:
        if value.name not in self.listed:
            knob = suggested_knob(self.edition, self.study.setup, value, self.hints.get(value.name))
            self.listed[value.name] = knob
            self.numbers[value.name] = ", ".join(map(str, knob.others))
        if is_ticked:
            self.ticked.add(value.name)


def plan_for(figures: Figures, raised: Sequence[Finding], chosen: Finding | None = None) -> Plan:
    """Aimed at the chosen finding. With none, at all of them, a fair start and even cards."""
    plan = Plan(figures)
    cards = {card.name: card for card in figures.cards}
    aimed_at = [finding for finding in raised if finding.kind in GOAL_FOR]
    # A card that only looks bad beside another is mended by mending that one.
    culprits = [it for it in aimed_at if it.card and not overshadowing(figures, cards[it.card])]
    if chosen and chosen.card:
        # Cards are rated against each other, so one is not mended while another is far out.
        aimed_at = culprits = [
            it
            for it in culprits
            if it.card == chosen.card
            or it.is_designers
            or abs(cards[it.card or ""].effect.value) > EFFECT.tolerance
        ] or [chosen]
    elif chosen:
        aimed_at, culprits = [chosen], []
    plan.goals = {GOAL_FOR[finding.kind] for finding in aimed_at}
    plan.goals |= set() if chosen else {CHALLENGE, FAIR_START, EVEN_CARDS}.intersection(plan.titles)
    plan.suspects = [finding.card for finding in culprits if finding.card]
    for finding in aimed_at:
        plan.hints |= finding.advice.values
    for card in plan.suspects:
        plan.list_card(card)
    plan.list_rules(are_ticked=bool(plan.goals - {EVEN_CARDS}))
    return plan
