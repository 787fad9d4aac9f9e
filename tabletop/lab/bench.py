"""One version of a game, set up to be played many times over."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from tabletop.content.values import with_values
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.ids import Card, Seat, all_seats
from tabletop.core.memo import Cache
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.lab.following import HostFollower, ModelFollower, added_cards
from tabletop.lab.outline import Outline
from tabletop.lab.record import Follower, Policy, Record, Recorder
from tabletop.lab.stops import TROUBLES
from tabletop.lab.study import DUEL, Study
from tabletop.language.hosting.rules import HostRules
from tabletop.language.model_rules import AnyModelRules
from tabletop.language.rules import ScriptRules
from tabletop.play.bots import choose

Values = tuple[tuple[str, str], ...]  # names and texts, as `--set` takes them

_BENCHES_KEPT = 16
# About so many games in the language between random bots, which take longer to judge than to play.
_JUDGED = 100


def is_legal(edition: Edition, setup: Setup, values: Mapping[str, str]) -> bool:
    """Whether `--set` takes these values, and the game can then be dealt."""
    try:
        _playable(edition, setup, values)
    except TabletopError:
        return False
    return True


def _playable(edition: Edition, setup: Setup, values: Mapping[str, str]) -> Edition:
    changed = with_values(edition, values)
    if refusal := changed.game.refusal(changed.content, setup):
        raise TabletopError(refusal)
    return changed


class Bench:
    def __init__(self, study: Study, version: int = 0) -> None:
        self.study = study
        self.version = version
        self.edition = study.versions[version].edition
        self.rules = cast(AnyModelRules, self.edition.rules(study.setup))
        self.brain = self.edition.game.brain(self.rules)
        self.card_names = self.rules.card_names()
        self.sides: dict[int, list[Seat]] = {}
        for seat in all_seats(study.setup.seats):
            self.sides.setdefault(self.rules.side(seat), []).append(seat)
        self.is_one_side = len(self.sides) == 1  # one player, or all together
        self.outline = Outline(self.rules) if isinstance(self.rules, ScriptRules) else None
        self.endings = {
            reason: words for reason, words in self.rules.endings.items() if reason not in TROUBLES
        }
        self.deck_of = self.outline.deck_of if self.outline else self._decks_of_a_host()
        # How many copies of each card each face-down deck has.
        self.decks: dict[str, Counter[str]] = {}
        for card, deck in self.deck_of.items():
            self.decks.setdefault(deck, Counter())[self.card_names[card]] += 1

    def _decks_of_a_host(self) -> dict[Card, str]:
        """By card that is dealt face down, or is the designer's and so may lie face up."""
        pools = self.rules.view(self.deal(1)[0], None).unseen
        unseen = {card: deck for deck, cards in pools.items() for card in cards}
        return unseen | added_cards(cast(HostRules[Any, Any], self.rules))

    @property
    def has_winners(self) -> bool:
        """False where one side plays only for a score."""
        return not (self.is_one_side and self.outline and not self.outline.can_be_lost)

    def entry_of(self, card: str) -> str:
        """Its name in cards.yaml, where one entry with `each` makes many cards."""
        kinds = (it for it in self.rules.parts.inventory.kinds if it.form == "card")
        return next((str(it.entry.name) for it in kinds if it.name == card), card)

    def deal(self, number: int) -> tuple[Any, Rng]:
        rng = Rng.seeded(self.study.seed_of(number))
        return self.rules.start(rng), rng

    def whims(self, number: int) -> Rng:
        """The bots' own chance in a game."""
        return Rng(derive_seed(self.study.seed_of(number), 1))

    def policy(self, level: str) -> Policy:
        if level == "random":
            return self.brain.random_move
        if level == "easy":
            return self.brain.easy_move

        def search(public: Any, moves: Sequence[Any], rng: Rng) -> Any:
            view = self.rules.view(public, self.rules.to_act(public))
            return choose(level, self.rules, self.brain, view, rng.next())

        return search

    def play(self, number: int, bots: Sequence[str] = (), most_turns: int | None = None) -> Record:
        public, rng = self.deal(number)
        policies = [self.policy(level) for level in bots or self.study.bots]
        captains = [seats[-1] for seats in self.sides.values()]
        follower = self._follower(Record(number), public)
        recorder = Recorder(follower, self.rules, self.brain, captains, public, rng)
        is_hasty = bool(self.outline) and {*(bots or self.study.bots)} == {"random"}
        is_judged = not is_hasty or (number - 1) % (self.study.games // _JUDGED | 1) == 0
        return recorder.play(policies, self.whims(number), most_turns, is_judged)

    def _follower(self, record: Record, public: Any) -> Follower:
        if self.outline:
            return ModelFollower(record, self.outline, public)
        return HostFollower(record, cast(HostRules[Any, Any], self.rules), public)


class Benches:
    """What one process keeps from task to task."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self._benches = [Bench(study, version) for version in range(len(study.versions))]
        self._changed = Cache(_BENCHES_KEPT)

    def of(self, version: int, is_duel: bool = False) -> Bench:
        return self._changed(self._duel, version) if is_duel else self._benches[version]

    def of_versions(self) -> list[Bench]:
        return self._benches

    def with_values(self, values: Values) -> Bench:
        """The first version, changed. Raises the reason if it cannot be played so."""
        return self._changed(self._make, values) if values else self._benches[0]

    def _duel(self, version: int) -> Bench:
        study = self.study
        versions = tuple(
            replace(each, edition=each.duel or each.edition) for each in study.versions
        )
        setup = Setup(DUEL, study.setup.expansions)
        return Bench(
            replace(study, versions=versions, setup=setup, bots=study.bots[:DUEL]), version
        )

    def _make(self, values: Values) -> Bench:
        version = self.study.versions[0]
        edition = _playable(version.edition, self.study.setup, dict(values))
        return Bench(replace(self.study, versions=(replace(version, edition=edition),)))
