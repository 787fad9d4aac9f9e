"""The choices on the Playtest screen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.content.values import RuleField, rule_fields
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.play.bots import LEVELS, QUICK_LEVELS
from tabletop.ui.screens.lab.choices import Choices, original_of
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Widget, cycler, label, stepper, switch
from tabletop.workshop import library

_ROW = 38
_GAP = 6
_CONTROL_WIDTH = 168
_NUMBER_WIDTH = 124
_GAMES = (10, 30, 100, 300, 1000, 3000, 10_000)
_MOST_SEED = 99


class Form:
    def __init__(self, edition: Edition, choices: Choices) -> None:
        self.choices = choices
        self._edition = edition
        self._rules = rule_fields(edition.game)
        self._rivals = [
            (None, "Nothing"),
            *((each, each.name) for each in self._versions()),
            *((rule, rule.title) for rule in self._rules),
        ]
        self._free = Box(0, 0, 0, 0)

    def widgets(self, box: Box) -> Iterator[Widget]:
        """From the top of `box` down, and maybe past its bottom."""
        self._free = box
        choices, game = self.choices, self._edition.game
        yield from self._one_of("Games", "games", [(each, f"{each:,}") for each in _GAMES])
        yield from self._one_of("Bots", "level", [(each, each.title()) for each in LEVELS])
        if choices.level not in QUICK_LEVELS:
            yield self._note("These bots think, so a game may take minutes.", 1)
        if game.listing.min_seats < game.listing.max_seats:
            limits = game.listing.min_seats, game.listing.max_seats
            yield from self._number(
                "seats", "Seats", choices.seats, limits, partial(self._set, "seats")
            )
        for expansion in game.expansions:
            included = expansion.id in choices.expansions
            yield switch(
                f"expansion:{expansion.id}",
                expansion.title,
                self._row(),
                included,
                partial(self._add, expansion.id),
            )
        yield from self._number(
            "seed", "Seed", choices.seed, (1, _MOST_SEED), partial(self._set, "seed")
        )
        yield self._heading("Compare with")
        change = partial(self._set, "rival")
        yield from cycler("rival", self._rivals, choices.rival, self._row(), change)
        yield self._note(self._rival_note(), 2)
        yield self._heading("Rules for this test")
        for rule in self._rules:
            value, alter = choices.value_of(rule, self._edition), partial(self._alter, rule)
            if rule.is_switch:
                yield switch(rule.name, rule.title, self._row(), bool(value), alter)
            else:
                yield from self._number(rule.name, rule.title, value, (rule.low, rule.high), alter)

    def _versions(self) -> list[library.Version]:
        return [original_of(self._edition), *library.versions(self._edition.game.listing.id)]

    def _rival_note(self) -> str:
        rival = self.choices.rival
        if rival is None:
            return "Pick a version or a rule, to see what difference it makes."
        if isinstance(rival, RuleField):
            tried = "on and off" if rival.is_switch else "as it is, one lower and one higher"
            return f"Tries this rule {tried}, on the same deals."
        return "Plays that version on the same deals, with its own rules."

    def _set(self, name: str, value: Any) -> None:
        self.choices = replace(self.choices, **{name: value})

    def _alter(self, rule: RuleField, value: int) -> None:
        self._set("values", {**self.choices.values, rule.name: int(value)})

    def _add(self, name: str, wanted: bool) -> None:
        chosen = {*self.choices.expansions, name} - (set() if wanted else {name})
        known = self._edition.game.expansions
        self._set("expansions", tuple(each.id for each in known if each.id in chosen))

    def _row(self, height: float = _ROW) -> Box:
        row, self._free = self._free.cut_top(height, _GAP)
        return row

    def _heading(self, text: str) -> Widget:
        return label(text, self._row(32), 19, theme.TEAL, "title", valign="bottom")

    def _note(self, text: str, lines: int) -> Widget:
        return label(text, self._row(19 * lines), 15, theme.MUTED, valign="top")

    def _one_of(self, title: str, name: str, options: Sequence[tuple[Any, str]]) -> list[Widget]:
        control, words = self._row().cut_right(_CONTROL_WIDTH, 8)
        chosen, change = getattr(self.choices, name), partial(self._set, name)
        return [label(title, words, face="bold"), *cycler(name, options, chosen, control, change)]

    def _number(
        self,
        key: str,
        title: str,
        value: int,
        limits: tuple[int, int],
        change: Callable[[int], object],
    ) -> list[Widget]:
        control, words = self._row().cut_right(_NUMBER_WIDTH, 8)
        down, up = (
            partial(change, to) if limits[0] <= to <= limits[1] else None
            for to in (value - 1, value + 1)
        )
        return [label(title, words, face="bold"), *stepper(key, str(value), control, down, up)]
