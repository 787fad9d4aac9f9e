"""What a search for balance came to, and how it is told."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from tabletop.content.rule_sets import rules_name
from tabletop.core.wording import say
from tabletop.lab.advice import typed
from tabletop.lab.balance.goals import Goal
from tabletop.lab.balance.knobs import Knob
from tabletop.lab.phrases import with_interval
from tabletop.lab.stats import Estimate
from tabletop.lab.study import Study


@dataclass(frozen=True)
class Offer:
    changes: list[tuple[Knob, int]]
    readings: list[Estimate]  # for each goal
    games: int
    is_confirmed: bool  # it met every goal on fresh seeds, and the readings are from those
    is_narrow: bool = False  # a figure lies within a standard error of its goal's edge

    @property
    def size(self) -> float:
        return math.fsum(knob.size(number) for knob, number in self.changes)

    @property
    def values(self) -> dict[str, str]:
        return {knob.value.name: typed(knob.value, number) for knob, number in self.changes}

    @property
    def names(self) -> frozenset[str]:
        return frozenset(self.values)

    @property
    def lines(self) -> list[str]:
        return [
            say(
                "{title}: {old} → {new}", title=it.title, old=it.shown(it.now), new=it.shown(number)
            )
            for it, number in self.changes
        ]

    @property
    def standing(self) -> str:
        if self.is_narrow:
            template = "It met every goal in {n:# fresh game|# fresh games}, but only just."
            return say(template, n=self.games)
        if self.is_confirmed:
            return say("It met every goal in {n:# fresh game|# fresh games}.", n=self.games)
        return say("Not confirmed. These figures are from {n:# game|# games}.", n=self.games)


class GoalRow(NamedTuple):
    title: str
    wanted: str
    before: str
    after: str
    is_met: bool


@dataclass(frozen=True)
class SearchResult:
    study: Study
    goals: list[Goal]
    before: list[Estimate]  # for each goal; none until the present version has been measured
    full_run: int  # games
    offers: list[Offer]  # the smallest change first
    closest: Offer | None  # where there is no offer
    candidates: int
    tried: int
    refusals: list[str]  # of candidates that cannot be played
    games: int
    is_complete: bool
    seconds: float

    @property
    def is_already_met(self) -> bool:
        pairs = zip(self.goals, self.before, strict=False)
        return bool(self.before) and all(goal.is_met(each.value) for goal, each in pairs)

    @property
    def headline(self) -> str:
        if self.offers:
            return say("{n:One mend meets|# mends each meet} your goals.", n=len(self.offers))
        if self.is_already_met:
            return "The game already meets your goals, so nothing needs to change."
        if self.is_complete:
            return "No mend was found that meets your goals."
        return "No mend has been confirmed so far."

    @property
    def effort(self) -> str:
        template = "{tried:# possible mend|# possible mends} tried, in {games:,} bot games."
        effort, edition = (
            say(template, tried=self.tried, games=self.games),
            self.study.versions[0].edition,
        )
        return effort if edition.game.listing.is_folder else f"{effort} {rules_name(edition)}."

    @property
    def refused(self) -> str:
        template = "{n:# possible mend|# possible mends} could not be played. For example, {why}"
        return say(template, n=len(self.refusals), why=self.refusals[0].partition("\n")[0])

    @property
    def shown(self) -> list[Offer]:
        return self.offers or ([self.closest] if self.closest else [])

    def rows(self, offer: Offer | None) -> Iterator[GoalRow]:
        """Without an offer, of the version as it is."""
        after = offer.readings if offer else self.before
        for goal, old, new in zip(self.goals, self.before, after, strict=False):
            unit = goal.figure.unit
            if goal.is_implied and goal.is_met(new.value):
                continue
            yield GoalRow(
                goal.figure.title,
                say("{low} to {high}", low=unit(goal.low), high=unit(goal.high)),
                with_interval(old, unit),
                with_interval(new, unit) if offer else "",
                goal.is_met(new.value),
            )


def text_of(result: SearchResult) -> str:
    lines = [result.headline, result.effort, "In brackets: 95% intervals."]
    if result.refusals:
        lines.append(result.refused)
    for number, offer in enumerate(result.shown, 1):
        settings = " ".join(f'--set "{name}={text}"' for name, text in offer.values.items())
        title = say("Mend {n}", n=number) if offer.is_confirmed else "The closest"
        lines += ["", title, "-" * len(title), *offer.lines, settings, offer.standing]
        lines += [_row_text(row) for row in result.rows(offer)]
    if not result.shown:
        lines += ["", *map(_row_text, result.rows(None))]
    return "\n".join(lines).replace("−", "-").replace("→", "->")


def _row_text(row: GoalRow) -> str:
    figures = " → ".join(filter(None, [row.before, row.after]))
    return f"  {'ok' if row.is_met else '! '} {row.title}, wanted {row.wanted}: {figures}"


def document_of(result: SearchResult) -> dict[str, Any]:
    """The object of `balance --json`. `docs/playtesting.md` lists its keys."""

    def figures(readings: list[Estimate]) -> dict[str, Any]:
        return {
            goal.figure.name: {
                "value": round(each.value, 6),
                "low": round(each.low, 6),
                "high": round(each.high, 6),
                "met": goal.is_met(each.value),
            }
            for goal, each in zip(result.goals, readings, strict=False)
        }

    def offer(each: Offer) -> dict[str, Any]:
        return {
            "values": {
                knob.value.name: bool(number) if knob.value.is_switch else number
                for knob, number in each.changes
            },
            "after": figures(each.readings),
            "games": each.games,
            "confirmed": each.is_confirmed,
            "narrow": each.is_narrow,
        }

    return {
        "game": result.study.versions[0].edition.game.listing.id,
        "seed": result.study.seed,
        "rule_set": result.study.versions[0].edition.rule_set,
        "seconds": round(result.seconds, 3),
        "message": result.headline,
        "met": bool(result.offers) or result.is_already_met,
        "complete": result.is_complete,
        "goals": [
            {"figure": it.figure.name, "low": it.low, "high": it.high} for it in result.goals
        ],
        "before": figures(result.before),
        "offers": list(map(offer, result.offers)),
        "closest": result.closest and offer(result.closest),
        "candidates": result.candidates,
        "tried": result.tried,
        "refused": len(result.refusals),
        "games": result.games,
    }
