"""The words of Puzzle Species' effects."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.vocabulary import (
    STEPS,
    Amount,
    AnEffect,
    Fact,
    Find,
    Holder,
    Measure,
)
from tabletop.core.terms import term
from tabletop.games.puzzle_species.briefs import Briefs
from tabletop.games.puzzle_species.content import (
    ANY,
    CUTENESS,
    DANCERS,
    GIANTS,
    HEALTH,
    SAME,
    SCORE,
    STRENGTH,
    Content,
    Effect,
    stat_word,
)
from tabletop.games.puzzle_species.phrases import Named, Phrases
from tabletop.games.puzzle_species.rules import aims
from tabletop.games.puzzle_species.rules.conditions import (
    BUDDY_COUNT,
    CHANGES,
    LASTING,
    OWN_COMBO,
    SEAT_COUNTS,
    STANDING,
    Conditions,
    changes_a_deciding_stat,
    is_for_one_attack,
)
from tabletop.games.puzzle_species.rules.equipment import equipment_of
from tabletop.games.puzzle_species.rules.programs import IN_A_FIGHT
from tabletop.games.puzzle_species.words import TARGETS, TRIGGERS, actions_for
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.reactions import REACT
from tabletop.language.hosting.vocabulary import HostVocabulary


class PuzzleVocabulary(HostVocabulary):
    """`when` chooses among a card's buddies, so the game reads and words conditions itself."""

    own_refusals: ClassVar = {"change": "it has no board"}
    lasting_triggers: ClassVar = dict.fromkeys(("base", GIANTS, DANCERS), (LASTING,))

    def __init__(self, content: Content) -> None:
        cards = content.cards
        self.phrases, self._conditions = Phrases(cards), Conditions(cards)
        self.briefs = Briefs(cards)
        names = [creature.name for deck in cards.lists().values() for creature in deck]
        triggers = tuple(trigger.name for trigger in TRIGGERS)
        counts = [Measure(BUDDY_COUNT[0], "{@buddies}", "{@buddy}", aliases=BUDDY_COUNT[1:])]
        counts += [Measure(name, term(name), term(name)) for name in SEAT_COUNTS]
        super().__init__(
            content,
            Effect,
            [Holder(deck, "{@a creature}", triggers) for deck in cards.lists()],
            TRIGGERS,
            TARGETS,
            actions_for(self.phrases, self._conditions),
            measures=[*(Measure(stat, stat_word(stat), stat_word(stat)) for stat in cards.stats)]
            + [count for count in counts if count.name not in cards.stats],
            holdings=[Fact(thing, thing) for thing in (*names, *cards.colours)],
            colours=[Fact(colour, colour) for colour in (*cards.colours, SAME, ANY)],
            choices={
                "stat": list(cards.stats),
                "of": list(cards.stats),
                "source": ["hand", "pile"],
            },
        )

    def equip(self) -> Equipment:
        return equipment_of(self.content, self.is_all_plain)

    @cached_property
    def is_all_plain(self) -> bool:
        """Lasting effects, reactions and cancelled attacks need the course that steps have."""
        effects = [effect for _, it, _ in self.entries() for effect in it.effects]
        are_late = any(it.trigger in (LASTING, REACT) or it.do == "cancel" for it in effects)
        return not are_late and super().is_all_plain

    @property
    def own_names(self) -> frozenset[str]:
        return frozenset({"deck", "discards", SCORE}.difference(self.content.cards.stats))

    def own_part(self, effect: Any) -> Any:
        word = super().own_part(effect)
        if effect.do not in CHANGES:
            return word
        if not self.is_target(effect.to):  # it befalls what the phrase names, at one moment
            return structs.replace(word, to="others", trigger=effect.trigger or "play")
        if word.when == ALWAYS and word.to in (None, "me") and word != effect:
            return structs.replace(word, when=Condition(whose="me"))  # so it needs no buddy
        return word

    def word_in(self, effect: Effect, holder: str) -> Effect | None:
        """Of a completed effect: the game's own word that it is, without its phrases."""
        if effect.do != STEPS:
            return effect
        written = effect.effects[0]
        return (
            self.completed_word(self.own_part(written), holder) if self.is_word(written) else None
        )

    def is_read(self, effect: Any, holder: str) -> bool:
        word = self.word_in(effect, holder) if effect.do == STEPS else None
        return super().is_read(effect, holder) or bool(word and is_for_one_attack(word))

    def completed_word(self, effect: AnEffect, holder: str) -> AnEffect:
        assert isinstance(effect, Effect)
        changes: dict[str, Any] = {}
        if effect.amount is None and not effect.buddies and self.actions[effect.do].takes("amount"):
            changes["amount"] = 2 if effect.do == "multiply" else 1
        if effect.do in ("steal", "order") and not effect.to and effect.trigger in IN_A_FIGHT:
            changes["to"] = "target"
        if effect.do in CHANGES and not effect.trigger:
            changes["trigger"] = self._likeliest_trigger(effect)
        return super().completed_word(structs.replace(effect, **changes), holder)

    def _likeliest_trigger(self, effect: Effect) -> str:
        if effect.to == "target":
            return "defend" if effect.stat == STRENGTH else "attack"
        asked = {it for it in (effect.per, effect.when.stat) if self._conditions.is_seat_count(it)}
        if effect.may or effect.turns or effect.to == "rival_combo" or "hand" in asked:
            return "play"
        if asked and (effect.to or "me") in OWN_COMBO:
            return {STRENGTH: "attack", HEALTH: "defend"}.get(effect.stat or "", "play")
        return STANDING

    def ignored(self, effect: Effect, holder: str) -> Iterator[tuple[str, str]]:
        effect = self.completed(effect, holder)
        if is_for_one_attack(effect) and effect.turns:
            yield "turns", "a combo attacks only once, so this counts in that attack; remove turns"
        elif changes_a_deciding_stat(effect) and effect.turns:
            message = "an attack is settled before anyone chooses or counts a hand, so this comes "
            yield "trigger", message + "too late; use `trigger: play`"
        is_printed_on_card = effect.trigger == STANDING and effect.to in OWN_COMBO
        if effect.stat == CUTENESS and not (is_printed_on_card or effect.trigger == "score"):
            message = "this never reaches a pile, and changes only what an unfinished combo costs"
            yield "stat", message + "; to score, use `trigger: score`"

    def own_reading(self, rules: Any, effect: Effect) -> tuple[Find, Amount]:
        return aims.reading(rules, effect, self.targets[effect.to or ""].find)

    def own_words(self, effect: Effect) -> tuple[str, str]:
        return self.phrases.condition(effect), self.phrases.deed(effect)

    def own_words_for(self, effect: Effect, target: str, is_a_thing: bool) -> tuple[str, str]:
        phrases = self.phrases
        condition = phrases.condition_on(effect.when, target, is_a_thing)
        return condition, phrases.deed(effect, Named(target, is_a_thing))

    def own_brief(self, effect: Effect) -> tuple[str, str]:
        brief = self.briefs.of(effect)
        return brief.icon, str(brief)
