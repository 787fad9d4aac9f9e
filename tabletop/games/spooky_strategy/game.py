"""Spooky Strategy, as the app sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.effects.in_use import effects_in_use
from tabletop.core.events import events_in
from tabletop.core.game import Mend
from tabletop.core.hidden import FaceDown
from tabletop.core.kit import Kit
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.core.terms import term
from tabletop.core.wording import listed, say, with_article
from tabletop.games.host import HostGame
from tabletop.games.spooky_strategy.art.kit import kit_of
from tabletop.games.spooky_strategy.bot.brain import SpookyBrain
from tabletop.games.spooky_strategy.checks import problems
from tabletop.games.spooky_strategy.content import Content
from tabletop.games.spooky_strategy.migration import migrated
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.actions import MOST_EXTRA_ROLLS, MOST_MISSED_TURNS
from tabletop.games.spooky_strategy.rules.board import built_in_marks
from tabletop.games.spooky_strategy.rules.position import Position
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.games.spooky_strategy.table.table import SpookyTable
from tabletop.games.spooky_strategy.theme import THEMABLE
from tabletop.games.spooky_strategy.trial import SpookyTrial
from tabletop.games.spooky_strategy.vocabulary import vocabulary_of
from tabletop.language.hosting.equipment import SOLID
from tabletop.language.hosting.rules import SHARED_EVENTS
from tabletop.language.hosting.vocabulary import HostVocabulary


class SpookyStrategy(HostGame[Content, SpookyRules]):
    themable = THEMABLE
    content_type = Content
    public_type = SpookyState
    position_type = Position
    rules_type, brain_type, trial_type = SpookyRules, SpookyBrain, SpookyTrial
    event_types = (*events_in(events), *SHARED_EVENTS)
    mends = (
        Mend(("seat_advantage",), {"short_opening": "true"}),
        Mend(("careful_length",), {"dice": "2", "seats_per_card": "2"}),
        Mend(("endless_games", "careful_length", "dominant_strategy"), {"round_limit": "15"}),
        Mend(("seat_advantage", "runaway_leader"), {"seats_per_card": "2"}),
    )

    def vocabulary(self, content: Content) -> HostVocabulary:
        return vocabulary_of(content)

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        return {mark: term(name) for mark, name in built_in_marks(content.board).items()}

    def rule_facts(self, content: Content) -> Mapping[str, int | str]:
        effects = effects_in_use(vocabulary_of(content), content)
        has_powers = not all(effect.is_plain_stat for effect in effects)
        beasts = [
            say(
                "the {name} ({atk} {@ATK:atk}, {defence} {@DEF:defence})",
                name=name,
                atk=it.properties.get("atk", 0),
                defence=it.properties["def"],
            )
            for name, it in content.game.pieces.items()
            if "def" in it.properties
        ]
        solid = [with_article(name) for name, it in content.game.pieces.items() if SOLID in it.tags]
        has_prices = any(it.cost or it.when for _, it, _ in vocabulary_of(content).entries())
        return {
            "parts": listed(content.board.parts),
            "has_powers": has_powers,
            "has_steps": not vocabulary_of(content).is_all_plain,
            "stats_can_fall": has_powers or any((it.amount or 0) < 0 for it in effects),
            "has_obstacles": bool(has_prices or beasts or solid),
            "has_prices": has_prices,
            "has_beasts": bool(beasts),
            "beasts": listed(beasts),
            "has_solid_pieces": bool(solid),
            "solid_pieces": say("{names:or}", names=solid),
            "most_extra_rolls": MOST_EXTRA_ROLLS,
            "most_missed_turns": MOST_MISSED_TURNS,
        }

    def own_problems(self, content: Content, vocabulary: HostVocabulary) -> Iterable[Problem]:
        return problems(content, vocabulary)

    def own_table(
        self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder
    ) -> SpookyTable:
        return SpookyTable(rules, players, art)

    def migrated(self, rules: SpookyRules, public: Any, face_down: FaceDown) -> SpookyState:
        return migrated(rules, public, face_down)

    def own_kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return kit_of(content, vocabulary_of(content), art)
