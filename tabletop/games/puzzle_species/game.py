"""Puzzle Species, as the app sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.events import events_in
from tabletop.core.game import Expansion, Mend
from tabletop.core.hidden import FaceDown
from tabletop.core.kit import Kit
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.games.host import HostGame
from tabletop.games.puzzle_species import checks
from tabletop.games.puzzle_species.bot.brain import PuzzleBrain
from tabletop.games.puzzle_species.content import DANCERS, GIANTS, Content
from tabletop.games.puzzle_species.migration import migrated
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.position import Position
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.theme import THEMABLE
from tabletop.games.puzzle_species.trial import PuzzleTrial
from tabletop.games.puzzle_species.vocabulary import PuzzleVocabulary
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.table.hosting.own_table import AnyOwnTable


class PuzzleSpecies(HostGame[Content, PuzzleRules]):
    themable = THEMABLE
    content_type = Content
    public_type = PuzzleState
    position_type = Position
    rules_type, brain_type, trial_type = PuzzleRules, PuzzleBrain, PuzzleTrial
    event_types = (*events_in(events), *SHARED_EVENTS)
    mends = (
        Mend(("dominant_strategy", "careful_endings"), {"full_hand": "6", "last_rounds": "2"}),
    )
    expansions = (
        Expansion(
            GIANTS, "Puzzle {@Giants}", "Grow big {@combos} card by card, and finish them in time."
        ),
        Expansion(
            DANCERS, "Puzzle {@Dancers}", "{@Creatures} that give orders, cheer and are choosy."
        ),
    )

    def vocabulary(self, content: Content) -> PuzzleVocabulary:
        return PuzzleVocabulary(content)

    def own_problems(self, content: Content, vocabulary: PuzzleVocabulary) -> Iterable[Problem]:
        return checks.problems(content, vocabulary)

    def refusal(self, content: Content, setup: Setup) -> str | None:
        shortage = checks.too_few_cards(content, setup.seats, setup.expansions)
        return shortage and f"{shortage.capitalize()}."

    def own_table(
        self, rules: PuzzleRules, players: Sequence[Player], art: ArtFolder
    ) -> AnyOwnTable:
        from tabletop.games.puzzle_species.table.table import PuzzleTable

        return PuzzleTable(rules, players, art)

    def migrated(self, rules: PuzzleRules, public: Any, face_down: FaceDown) -> PuzzleState:
        return migrated(rules, public, face_down)

    def own_kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        from tabletop.games.puzzle_species.art.kit import kit

        return kit(content, tuple(expansions), art)
