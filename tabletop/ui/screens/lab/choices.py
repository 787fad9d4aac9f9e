"""What the designer has chosen to test, and the study that it comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.values import RuleField, tunable, with_values
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RuleSet
from tabletop.core.wording import say
from tabletop.lab.advice import typed
from tabletop.lab.study import DUEL, Study, Version, with_duel
from tabletop.workshop import library


@dataclass(frozen=True)
class Choices:
    seats: int
    games: int = 1000
    level: str = "easy"
    seed: int = 1
    expansions: tuple[str, ...] = ()
    rule_set: RuleSet = PUBLISHED
    settles: bool = True
    checks_careful: bool = True
    seeks_exploits: bool = False
    values: Mapping[str, int] = field(default_factory=dict)  # rule values that were changed
    rival: library.Version | RuleField | None = None  # to compare with, or to try at other values

    @property
    def setup(self) -> Setup:
        return Setup(self.seats, self.expansions)

    def ruled(self, edition: Edition) -> Edition:
        return under_rules(edition, self.rule_set, self.setup)

    def tested(self, edition: Edition) -> Edition:
        return _changed(self.ruled(edition), self.values)

    def value_of(self, rule: RuleField, ruled: Edition) -> int:
        return self.values.get(rule.name, int(ruled.rule_values[rule.name]))


def original_of(edition: Edition) -> library.Version:
    return library.Version(library.ORIGINAL, edition.game.listing.content)


def study_of(edition: Edition, choices: Choices) -> Study:
    name = edition.version or library.ORIGINAL
    tested = choices.tested(edition)
    if tested.content != choices.ruled(edition).content:
        name = say("{name}, changed", name=name)
    original = choices.ruled(
        load_edition(edition.game, edition.folder if edition.variant else None)
    )
    versions = [Version(name, tested, original)]
    baseline = 0
    if isinstance(rule := choices.rival, RuleField):
        value = choices.value_of(rule, tested)
        values = [each for each in (value, value - 1, value + 1) if rule.low <= each <= rule.high]
        versions = [
            Version(
                f"{rule.title}: {_shown(rule, each)}",
                _changed(tested, {rule.name: each}),
                original,
            )
            for each in values
        ]
    elif rival := rule:
        other = choices.ruled(load_edition(edition.game, rival.folder))
        versions = [Version(name, tested, other), Version(rival.name, other)]
        baseline = 1
    for version in versions:
        if refusal := edition.game.refusal(version.edition.content, choices.setup):
            raise TabletopError(refusal)
    if choices.seeks_exploits and choices.seats > DUEL and not isinstance(rule, RuleField):
        duel = replace(choices, seats=DUEL)
        versions[0] = with_duel(versions[0], duel.tested(edition), duel.setup)
    return Study(
        tuple(versions),
        choices.setup,
        (choices.level,) * choices.seats,
        choices.games,
        choices.seed,
        baseline,
        settle="suspicions" if choices.settles else None,
        checks_careful=choices.checks_careful,
        seeks_exploits=choices.seeks_exploits,
    )


def _shown(rule: RuleField, value: int) -> str:
    return ("off", "on")[value] if rule.is_switch else str(value)


def _changed(edition: Edition, values: Mapping[str, int]) -> Edition:
    return with_values(edition, _as_texts(edition, values))


def _as_texts(edition: Edition, values: Mapping[str, int]) -> dict[str, str]:
    return {name: typed(tunable(edition, name), value) for name, value in values.items()}
