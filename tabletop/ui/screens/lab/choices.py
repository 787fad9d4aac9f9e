"""What the designer has chosen to test, and the study that it comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tabletop.content.loading import load_edition
from tabletop.content.values import RuleField, with_values
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.lab.study import Study, Version
from tabletop.workshop import library


@dataclass(frozen=True)
class Choices:
    seats: int
    games: int = 1000
    level: str = "easy"
    seed: int = 1
    expansions: tuple[str, ...] = ()
    values: Mapping[str, int] = field(default_factory=dict)  # rule values that were changed
    rival: library.Version | RuleField | None = None  # to compare with, or to try at other values

    def value_of(self, rule: RuleField, edition: Edition) -> int:
        return self.values.get(rule.name, int(getattr(edition.content.game.rules, rule.name)))


def original_of(edition: Edition) -> library.Version:
    return library.Version(library.ORIGINAL, edition.game.listing.content)


def study_of(edition: Edition, choices: Choices) -> Study:
    name = edition.version or library.ORIGINAL
    tested = _changed(edition, choices.values)
    versions = [Version(name if tested.content == edition.content else f"{name}, changed", tested)]
    baseline = 0
    if isinstance(rule := choices.rival, RuleField):
        value = choices.value_of(rule, edition)
        values = [each for each in (value, value - 1, value + 1) if rule.low <= each <= rule.high]
        versions = [
            Version(f"{rule.title}: {_shown(rule, each)}", _changed(tested, {rule.name: each}))
            for each in values
        ]
    elif rival := rule:
        versions.append(Version(rival.name, load_edition(edition.game, rival.folder)))
        baseline = 1
    setup = Setup(choices.seats, choices.expansions)
    for version in versions:
        if refusal := edition.game.refusal(version.edition.content, setup):
            raise TabletopError(refusal)
    bots = (choices.level,) * choices.seats
    return Study(tuple(versions), setup, bots, choices.games, choices.seed, baseline)


def _shown(rule: RuleField, value: int) -> str:
    return ("off", "on")[value] if rule.is_switch else str(value)


def _changed(edition: Edition, values: Mapping[str, int]) -> Edition:
    rules = edition.content.game.rules
    typed = {name: type(getattr(rules, name))(value) for name, value in values.items()}
    return with_values(edition, {name: str(value) for name, value in typed.items()})
