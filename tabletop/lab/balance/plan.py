"""A search's goals and knobs as a designer ticks them, starting from what a playtest found."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tabletop.content.values import Tunable, tunables
from tabletop.core.errors import UsageError
from tabletop.lab.answers import Finding
from tabletop.lab.balance.goals import ALL_CARDS, ALL_SEATS, Wish, card_figure
from tabletop.lab.balance.knobs import Knob, knob_of, suggested_knob
from tabletop.lab.figures import Figures
from tabletop.lab.questions.cards import EFFECT
from tabletop.lab.stats import quantile
from tabletop.lab.study import Study

FAIR_START, LENGTH, EVEN_CARDS, ENDS, COMEBACK = "fair", "length", "cards", "ends", "comeback"
GOALS = {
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
}

_FIRST_MOVER_ROOM = 0.03
_SEAT_ROOM = 0.04
_EARLY_LEAD = 0.6  # of the way from a fair share to certainty
_FULL_RUN = 300, 3000  # games: the playtest's number, within these


class Plan:
    def __init__(self, figures: Figures) -> None:
        study = figures.bench.study
        self.edition = figures.version.edition
        games = min(max(study.games, _FULL_RUN[0]), _FULL_RUN[1]) if study.is_quick else study.games
        self.study = Study((figures.version,), study.setup, study.bots, games, study.seed + 1)
        self.cards = [card.name for card in figures.cards]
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
        self.hints = {
            name: text for it in self.edition.game.mends for name, text in it.values.items()
        }
        self._fair = figures.fair_share
        self._values = tunables(self.edition)

    def want(self, goal: str, is_wanted: bool) -> None:
        (self.goals.add if is_wanted else self.goals.discard)(goal)

    def tick(self, name: str, is_ticked: bool) -> None:
        (self.ticked.add if is_ticked else self.ticked.discard)(name)

    def list_rules(self, are_ticked: bool) -> None:
        for value in self._values:
            if value.card is None:
                self._list(value, are_ticked)

    def list_card(self, card: str) -> None:
        """Ticks the values that a finding named; or else all of its numbers."""
        own = [it for it in self._values if it.card == card and (it.value or it.name in self.hints)]
        named = [it for it in own if it.name in self.hints]
        ticked = named or [it for it in own if not it.is_switch]
        for value in own:
            self._list(value, value in ticked)

    def wishes(self) -> list[Wish]:
        fair, edge = self._fair, EFFECT.edge
        by_goal = {
            FAIR_START: [
                Wish("first_mover", fair - _FIRST_MOVER_ROOM, fair + _FIRST_MOVER_ROOM),
                Wish(ALL_SEATS, fair - _SEAT_ROOM, fair + _SEAT_ROOM),
            ],
            EVEN_CARDS: [
                *(Wish(card_figure(card).name, -edge, edge) for card in self.suspects),
                Wish(ALL_CARDS, -EFFECT.tolerance, EFFECT.tolerance),
            ],
            LENGTH: [Wish("turns", self.fewest_turns, self.most_turns)],
            ENDS: [Wish("finished", 1, 1)],
            COMEBACK: [Wish("early_leader", 0, fair + _EARLY_LEAD * (1 - fair))],
        }
        if not self.goals:
            raise UsageError("Switch on at least one goal.")
        return [wish for goal in GOALS if goal in self.goals for wish in by_goal[goal]]

    def knobs(self) -> list[Knob]:
        if not self.ticked:
            raise UsageError("Switch on at least one thing that may change.")
        return [
            self._typed(name, knob) for name, knob in self.listed.items() if name in self.ticked
        ]

    def _typed(self, name: str, knob: Knob) -> Knob:
        if knob.value.is_switch:
            return knob
        texts = re.findall(r"[^\s,;]+", self.numbers[name])
        return replace(knob, others=knob_of(self.edition, name, texts).others)

    def _list(self, value: Tunable, is_ticked: bool) -> None:
        if value.name not in self.listed:
            knob = suggested_knob(self.edition, value, self.hints.get(value.name))
            self.listed[value.name] = knob
            self.numbers[value.name] = ", ".join(map(str, knob.others))
        if is_ticked:
            self.ticked.add(value.name)


def plan_for(figures: Figures, findings: Sequence[Finding], is_general: bool) -> Plan:
    """Aimed at these findings. A general one also asks for a fair start and even cards."""
    plan = Plan(figures)
    aimed_at = [finding for finding in findings if finding.kind in GOAL_FOR]
    plan.goals = {GOAL_FOR[finding.kind] for finding in aimed_at}
    plan.goals |= {FAIR_START, EVEN_CARDS} if is_general else set()
    plan.suspects = [finding.card for finding in aimed_at if finding.card]
    for finding in aimed_at:
        plan.hints |= finding.advice.values
    for card in plan.suspects:
        plan.list_card(card)
    plan.list_rules(are_ticked=bool(plan.goals - {EVEN_CARDS}))
    return plan
