"""A game being set up: its seats, version, expansions, rule set and house rules."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tabletop.content.lengths import minutes
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.values import as_typed, with_values
from tabletop.content.variants import variant_folders
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.game import Edition
from tabletop.core.ids import all_seats
from tabletop.core.listing import Listing
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED, RuleSet
from tabletop.play.house_rules import changed_values
from tabletop.play.people import People
from tabletop.play.seating import Seating
from tabletop.play.settings import LastSetup, Settings
from tabletop.workshop import library


def variant_key(variant: str) -> str:
    """No version's name has a slash, so it cannot be taken for one."""
    return f"variants/{variant}"


class Draft:
    def __init__(self, listing: Listing, settings: Settings) -> None:
        """What was played last is taken only where it still makes sense."""
        last = settings.setups.get(listing.id, LastSetup())
        self.listing, self.game = listing, listing.load()
        self.own_versions = {each.name: each.folder for each in library.versions(listing.id)}
        self.versions: dict[str, Path | None] = {
            library.ORIGINAL: None,
            **{variant_key(name): it for name, it in variant_folders(listing.id).items()},
            **self.own_versions,
        }
        self.version = library.ORIGINAL
        self.original = self.filed = load_edition(self.game)
        self._changes: dict[str, dict[str, str]] = {}  # the house rules, by rule set
        self._editions: dict[object, Edition] = {}
        with suppress(TabletopError, KeyError):
            self._load(last.version)
        self.expansions = {each.id for each in self.game.expansions} & set(last.expansions)
        self.seating = Seating(*self._table(), last, People(settings))
        self.wanted_rules: RuleSet = last.rules
        # A value that the files no longer have must not take the other house rules with it.
        known = self.filed.rule_values
        self._changes[self.rule_set] = {it: last.values[it] for it in last.values if it in known}

    def choose_version(self, key: str) -> None:
        """House rules stay, where they fit."""
        if key != self.version:
            self._load(key)
            self.seating.refit(*self._table())

    def reread(self) -> None:
        """The files have been saved. Of a house rule and an edit to its value, the later holds."""
        before = self.filed
        self._load(self.version)
        if self.version != library.ORIGINAL and self.listing.is_own:
            # Its faults are told when it is chosen. They must not stop a sound version.
            self.original = read_edition(self.game).edition or self.original
        self.seating.refit(*self._table())
        for changes in self._changes.values():
            for name in changed_values(before, self.filed):
                changes.pop(name, None)

    def _load(self, key: str) -> None:
        self.filed = load_edition(self.game, self.versions[key])
        self.version, self._editions = key, {}
        if key == library.ORIGINAL:
            self.original = self.filed

    def _table(self) -> tuple[Listing, list[int]]:
        """The files of a game in YAML give its seats and its teams."""
        self.listing = listing = self.filed.game.listing
        content = (self.filed if listing.is_folder else self.original).content
        self.largest = self.game.rules(content, Setup(listing.max_seats))
        return listing, [self.largest.side(seat) for seat in all_seats(listing.max_seats)]

    @property
    def has_rule_sets(self) -> bool:
        return bool(self.original.varied or self.filed.varied)

    def set_expansion(self, name: str, on: bool) -> None:
        self.expansions = self.expansions | {name} if on else self.expansions - {name}

    @property
    def setup(self) -> Setup:
        chosen = tuple(each.id for each in self.game.expansions if each.id in self.expansions)
        first = None if self.largest.says_who_begins else self.seating.first
        return Setup(len(self.seating.seats), chosen, first)

    @property
    def why_not_recommended(self) -> str:
        if not self.filed.varied:
            return "This version recommends no other rules."
        try:
            self._under(RECOMMENDED, {})
        except UsageError:
            return "They do not fit this version. The Workshop says why."
        return ""

    @property
    def rule_set(self) -> RuleSet:
        """The one in force."""
        return PUBLISHED if self.why_not_recommended else self.wanted_rules

    def _under(self, rule_set: RuleSet, changes: Mapping[str, str]) -> Edition:
        """Kept, since each change has the whole content checked."""
        key = rule_set, self.setup.seats, self.setup.expansions, tuple(changes.items())
        if key not in self._editions:
            self._editions[key] = (
                with_values(self._under(rule_set, {}), changes)
                if changes
                else under_rules(self.filed, rule_set, self.setup)
            )
        return self._editions[key]

    def _played(self, rule_set: RuleSet) -> Edition:
        with suppress(UsageError):  # house rules that no longer fit are left out
            return self._under(rule_set, self._changes.get(rule_set, {}))
        return self._under(rule_set, {})

    @property
    def edition(self) -> Edition:
        return self._played(self.rule_set)

    @property
    def house_rules(self) -> dict[str, str]:
        return self.house_rules_of(self.rule_set)

    def house_rules_of(self, rule_set: RuleSet) -> dict[str, str]:
        return changed_values(self._under(rule_set, {}), self._played(rule_set))

    def about(self, rule_set: RuleSet) -> str:
        """The version's own line on a rule set."""
        return str(self._under(rule_set, {}).content.game.about_rules)

    def set_value(self, name: str, value: int) -> None:
        """Of two switches that exclude each other, the one just turned on wins."""
        rule_set, wish = self.rule_set, self.house_rules | {name: as_typed(value)}
        others = [key for key, now in self.edition.rule_values.items() if now is value is True]
        for changes in (wish, *(wish | {rival: as_typed(False)} for rival in others)):
            with suppress(UsageError):
                self._under(rule_set, changes)
                self._changes[rule_set] = changes
                return
        self._under(rule_set, wish)  # raises the reason

    def reset_values(self) -> None:
        self._changes.pop(self.rule_set, None)

    def minutes(self, rule_set: RuleSet) -> int | None:
        """None unless these very rules were measured."""
        if self.filed.version or self.house_rules_of(rule_set):
            return None
        setup = self.setup
        return minutes(self.listing, rule_set, setup.seats, setup.expansions, self.filed.variant)

    def remembered(self) -> LastSetup:
        seating, setup = self.seating, self.setup
        return LastSetup(
            tuple((choice.name, choice.kind) for choice in seating.seats),
            setup.expansions,
            self.house_rules,
            self.version,
            setup.first,
            self.wanted_rules,
            tuple(seating.people.player(choice.name).person or "" for choice in seating.seats),
        )
