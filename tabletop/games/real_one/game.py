"""The Real One, put together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.events import events_in
from tabletop.core.game import Mend
from tabletop.core.hidden import FaceDown
from tabletop.core.kit import Kit
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.games.host import HostGame
from tabletop.games.real_one.art.kit import make_kit
from tabletop.games.real_one.bot.brain import RealOneBrain
from tabletop.games.real_one.checks import problems
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.migration import migrated
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import built_in_spaces
from tabletop.games.real_one.rules.position import Position
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import Race
from tabletop.games.real_one.table.table import RealOneTable
from tabletop.games.real_one.theme import THEMABLE
from tabletop.games.real_one.trial import RealOneTrial
from tabletop.games.real_one.vocabulary import vocabulary_of
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.table.hosting.own_table import AnyOwnTable


class RealOne(HostGame[Content, RealOneRules]):
    themable = THEMABLE
    content_type = Content
    public_type = Race
    position_type = Position
    rules_type, brain_type, trial_type = RealOneRules, RealOneBrain, RealOneTrial
    event_types = (*events_in(events), *SHARED_EVENTS)
    mends = (
        Mend(
            ("endless_games", "careful_length", "careful_endings", "dominant_strategy"),
            {
                "current_turns": "19",
                "leader_stall_limit": "9",
                "walls_end": "2",
                "finish_loses": "true",
                "guard_turns": "1",
            },
        ),
    )

    def vocabulary(self, content: Content) -> HostVocabulary:
        return vocabulary_of(content)

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        return built_in_spaces()

    def rule_facts(self, content: Content) -> Mapping[str, int | str]:
        x, y = content.game.rules.followers_by_seat
        return {"uneven": x != y, "followers_of_x": x, "followers_of_y": y}

    def own_problems(self, content: Content, vocabulary: HostVocabulary) -> Iterable[Problem]:
        return problems(content, vocabulary)

    def own_table(
        self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder
    ) -> AnyOwnTable:
        return RealOneTable(rules, players, art)

    def migrated(self, rules: RealOneRules, public: Any, face_down: FaceDown) -> Race:
        return migrated(rules, public, face_down)

    def own_kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return make_kit(self.rules(content, Setup(2)), art)
