"""A card's words, made from its data so that the two cannot disagree."""

from tabletop.core.effects.sentences import brief_of, price_briefs, whole_text_of
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.wording import say
from tabletop.games.puzzle_species.briefs import Brief
from tabletop.games.puzzle_species.content import Content, Creature, Effect, stat_word
from tabletop.games.puzzle_species.rules.refusals import openings_text
from tabletop.games.puzzle_species.vocabulary import PuzzleVocabulary

_HOLDER = "base"  # effects read alike in every deck


class CardText:
    def __init__(self, content: Content) -> None:
        self._cards, self._vocabulary = content.cards, PuzzleVocabulary(content)

    def rules(self, creature: Creature) -> str:
        lines = [whole_text_of(self._vocabulary, creature, _HOLDER)]
        coloured = self._vocabulary.phrases.coloured
        if self._cards.is_wild(creature.colour):
            lines.append("I count as every colour.")
        if creature.needs_buddy:
            lines.append(
                say("I must have {it!a}.", it=coloured(say("{@buddy}"), creature.needs_buddy))
            )
        if creature.refuses_buddy:
            buddy = coloured(say("{@buddy}"), creature.refuses_buddy)
            lines.append(say("I must not have {it!a}.", it=buddy))
        if creature.not_first_turn:
            lines.append("You cannot play me in your first turn.")
        return " ".join(filter(None, lines))

    def briefs(self, creature: Creature) -> list[Brief]:
        prices = price_briefs(self._vocabulary, creature, _HOLDER)
        briefs = [Brief(icon, words, None, "to play") for icon, words in prices]
        briefs += map(self._brief, creature.longhand().effects)
        if self._cards.is_wild(creature.colour):
            briefs.append(Brief("effects/spark", "Every", None, "colour"))
        for icon, head, colour in (
            ("needs", "Needs", creature.needs_buddy),
            ("refuses", "Never", creature.refuses_buddy),
        ):
            if colour:
                tail = "my colour" if self._cards.means_same(colour) else colour
                briefs.append(Brief(f"puzzle-species/{icon}", head, None, tail))
        if creature.not_first_turn:
            briefs.append(Brief("effects/skip_turn", "Not in", None, "first turn"))
        return briefs

    def _brief(self, written: Effect) -> Brief:
        words = self._vocabulary
        effect = words.completed(written, _HOLDER)
        if effect.do != STEPS:
            return words.briefs.of(effect)
        if (word := words.word_in(effect, _HOLDER)) and word.stat:
            return words.briefs.with_phrases(word, written)
        return words.briefs.of_steps(*brief_of(words, effect, _HOLDER), effect.trigger or "")

    def meaning(self, creature: Creature) -> str:
        stats = [
            say("{stat} {value}", stat=stat_word(stat), value=value)
            for stat, value in creature.stats.items()
            if value
        ]
        colour = "wild" if self._cards.is_wild(creature.colour) else creature.colour
        lines = [
            say("{colour!c}, with {openings}.", colour=colour, openings=openings_text(creature)),
            say("{stats!c}.", stats=", ".join(stats)) if stats else "",
            self.rules(creature),
        ]
        return "\n".join(filter(None, lines))
