"""SPYral, put together."""

from collections.abc import Iterable, Mapping, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.events import events_in
from tabletop.core.game import Mend
from tabletop.core.hidden import FaceDown
from tabletop.core.kit import Kit
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.core.terms import term
from tabletop.games.host import HostGame
from tabletop.games.spyral.art.kit import kit
from tabletop.games.spyral.bot.brain import SpyralBrain
from tabletop.games.spyral.checks import problems
from tabletop.games.spyral.content import BUILT_IN_SPACES, MOST_IN_HAND, MOST_SHIELDS, Content
from tabletop.games.spyral.migration import migrated
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.position import Position
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import Mission
from tabletop.games.spyral.table.table import SpyralTable
from tabletop.games.spyral.theme import THEMABLE
from tabletop.games.spyral.trial import SpyralTrial
from tabletop.games.spyral.vocabulary import SpyralVocabulary, vocabulary_of
from tabletop.language.hosting.migration import Plain
from tabletop.language.hosting.rules import SHARED_EVENTS


class Spyral(HostGame[Content, SpyralRules]):
    themable = THEMABLE
    content_type = Content
    public_type = Mission
    position_type = Position
    rules_type, brain_type, trial_type = SpyralRules, SpyralBrain, SpyralTrial
    event_types = (*events_in(events), *SHARED_EVENTS)
    mends = (
        Mend(("seat_advantage",), {"short_opening": "true"}),
        Mend(("careful_length",), {"free_trap": "true"}),
    )

    def vocabulary(self, content: Content) -> SpyralVocabulary:
        return vocabulary_of(content)

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        return {mark: term(name) for mark, name in BUILT_IN_SPACES.items()}

    def rule_facts(self, content: Content) -> Mapping[str, int | str]:
        return {
            "has_own_spaces": any(kind.effects for kind in content.board.spaces.values()),
            "has_prices": any(card.cost or card.when for card in content.cards.deck),
            "most_in_hand": MOST_IN_HAND,
            "most_shields": MOST_SHIELDS,
        }

    def own_problems(self, content: Content, vocabulary: SpyralVocabulary) -> Iterable[Problem]:
        return problems(content, vocabulary)

    def migrated(self, rules: SpyralRules, public: Plain, face_down: FaceDown) -> Mission:
        return migrated(rules, public, face_down)

    def own_table(
        self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder
    ) -> SpyralTable:
        return SpyralTable(rules, players, art)

    def own_kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return kit(content, vocabulary_of(content), art)
