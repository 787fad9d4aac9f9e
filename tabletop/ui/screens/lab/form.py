"""The choices on the Playtest screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.content.rule_sets import TITLES
from tabletop.content.values import RuleField, rule_fields
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.play.bots import QUICK_LEVELS, levels_on_offer
from tabletop.ui.screens.lab.choices import Choices, original_of
from tabletop.ui.screens.lab.parts import Column
from tabletop.ui.toolkit.widgets import Action, Widget, button, cycler
from tabletop.workshop import library

_GAMES = (10, 30, 100, 300, 1000, 3000, 10_000)
_MOST_SEED = 99


class Form:
    def __init__(self, edition: Edition, choices: Choices, keep: Action) -> None:
        """`keep` makes a version of the rules that were changed for the test."""
        self.choices = choices
        self._edition = edition
        self._keep = keep
        self._rules = rule_fields(edition)
        versions = [original_of(edition), *library.versions(edition.game.listing.id)]
        if isinstance(choices.rival, library.Version) and choices.rival not in versions:
            versions.insert(0, choices.rival)  # a checkpoint
        self._rivals = [
            (None, "Nothing"),
            *((each, each.name) for each in versions),
            *((rule, rule.title) for rule in self._rules),
        ]

    def widgets(self, box: Box) -> Iterator[Widget]:
        column = Column(box)
        yield from self._table(column)
        yield column.heading("Go further")
        yield self._switch(column, "settles", "Play on while in doubt")
        if self.choices.level in QUICK_LEVELS:
            yield self._switch(column, "checks_careful", "Check with careful bots")
        yield self._switch(column, "seeks_exploits", "Look for winning habits")
        yield column.heading("Compare with")
        change = partial(self._set, "rival")
        yield from cycler("rival", self._rivals, self.choices.rival, column.row(), change)
        yield column.note(self._rival_note())
        if self._rules:
            yield column.heading("Rules for this test")
            yield from self._house_rules(column)

    def alter(self, values: Mapping[str, int]) -> None:
        self._set("values", {**self.choices.values, **values})

    def _table(self, column: Column) -> Iterator[Widget]:
        choices, game = self.choices, self._edition.game
        yield from self._one_of(column, "games", "Games", [(it, f"{it:,}") for it in _GAMES])
        levels = levels_on_offer(game.listing, choices.level)
        yield from self._one_of(column, "level", "Bots", [(it, it.title()) for it in levels])
        if choices.level not in QUICK_LEVELS:
            yield column.note("These bots think, so a game may take minutes.")
        if game.listing.min_seats < game.listing.max_seats:
            limits = game.listing.min_seats, game.listing.max_seats
            yield from column.number(
                "seats", "Seats", choices.seats, limits, partial(self._set, "seats")
            )
        for each in self._edition.expansions:
            included, add = each.id in choices.expansions, partial(self._add, each.id)
            yield column.switch(f"expansion:{each.id}", each.title, included, add)
        yield from column.number(
            "seed", "Seed", choices.seed, (1, _MOST_SEED), partial(self._set, "seed")
        )

    def _house_rules(self, column: Column) -> Iterator[Widget]:
        choices = self.choices
        if self._edition.varied:
            change = partial(self._set, "rule_set")
            yield from cycler(
                "rule_set", list(TITLES.items()), choices.rule_set, column.row(), change
            )
        ruled = choices.ruled(self._edition)
        for rule in self._rules:
            value, alter = choices.value_of(rule, ruled), partial(self._alter, rule)
            if rule.is_switch:
                yield column.switch(rule.name, rule.title, bool(value), alter)
            else:
                yield from column.number(rule.name, rule.title, value, (rule.low, rule.high), alter)
        if choices.values:
            yield button(
                "keep-rules", "Make these a version", column.row(), self._keep, symbol="save"
            )

    def _rival_note(self) -> str:
        rival = self.choices.rival
        if rival is None:
            return "Pick a version or a rule, to see what difference it makes."
        if not isinstance(rival, RuleField):
            return "Plays that version on the same deals, with its own rules."
        if rival.is_switch:
            return "Tries this rule on and off, on the same deals."
        return "Tries this rule as it is, one lower and one higher, on the same deals."

    def _set(self, name: str, value: Any) -> None:
        self.choices = replace(self.choices, **{name: value})

    def _alter(self, rule: RuleField, value: int) -> None:
        self.alter({rule.name: int(value)})

    def _add(self, name: str, wanted: bool) -> None:
        chosen = {*self.choices.expansions, name} - (set() if wanted else {name})
        known = self._edition.game.expansions
        self._set("expansions", tuple(each.id for each in known if each.id in chosen))

    def _switch(self, column: Column, name: str, title: str) -> Widget:
        return column.switch(name, title, getattr(self.choices, name), partial(self._set, name))

    def _one_of(
        self, column: Column, name: str, title: str, options: Sequence[tuple[Any, str]]
    ) -> list[Widget]:
        chosen = getattr(self.choices, name)
        return column.one_of(name, title, options, chosen, partial(self._set, name))
