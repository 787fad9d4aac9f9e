"""What a host's vocabulary derives from."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any

from msgspec import structs

from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.holes import with_values
from tabletop.core.messages import Term, message
from tabletop.language.hosting.briefs import UNREAD, brief_of_price, brief_of_steps
from tabletop.language.hosting.passages import Passages
from tabletop.language.hosting.reading import runs
from tabletop.language.hosting.words import HostWords
from tabletop.language.hosting.worth import Worth
from tabletop.language.hosting.writing import WORD
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import Kinds


class HostVocabulary(HostWords):
    """It words and weighs what the language reads."""

    @cached_property
    def passages(self) -> Passages:
        return Passages(self)

    @cached_property
    def _worth(self) -> Worth:
        assert self.passages.script is not None
        return Worth(self.passages.script, self.equipment.declared.counters)

    def words_in_steps(self) -> Sequence[Any]:
        script = None if self.is_all_plain else self.passages.script
        return [it.value.effect for it in script.steps() if it.do == WORD] if script else ()

    def is_counted_in(self, card: Any, places: Collection[str]) -> bool:
        """Whether a phrase seeks it, by name or tag, among a player's cards or in the places."""
        script = None if self.is_all_plain else self.passages.script
        names = {Term.of(it).one for it in (card.name, *card.tags)} | {card.name}
        for phrase in (it for top in script.phrases() for it in top.parts()) if script else ():
            if phrase.op not in ("owned", "where"):
                continue
            parts = list(phrase.parts())
            is_held = any(
                it.op == "owned" or (it.op == "family" and it.value.name in places) for it in parts
            )
            kinds = (it.value for it in parts if isinstance(it.value, Kinds))
            if is_held and any(it.form == "card" and it.word in names for it in kinds):
                return True
        return False

    def in_runs(self, effects: Sequence[Any]) -> Iterable[Sequence[Any]]:
        if self.triggers[effects[0].trigger].standing:
            return super().in_runs(effects)
        return ([it for _, it in run] for run in runs(list(enumerate(effects))))

    def steps_in_words(self, run: Sequence[Any], holder: str) -> list[str]:
        if (passage := self.passages.of_effects(run, holder)) is None:
            return ["do a step that has a fault"]
        said = []
        for clause in passage.writer.clauses(passage.steps):
            said.append(clause.whole())
            said += [message("otherwise, {it}", it=clause.then)] if clause.then else []
        return [*map(str, said)]

    def steps_in_brief(self, effect: Any, holder: str) -> tuple[str, str]:
        passage = self.passages.of_effects([effect], holder)
        return brief_of_steps(passage.writer, passage.steps) if passage else UNREAD

    def worth_of_steps(self, effect: Any, holder: str) -> float:
        passage = self.passages.of_effects([effect], holder)
        return self._worth.of(passage.steps) if passage else 0

    def price_in_words(self, entry: Any, holder: str) -> str:
        if (passage := self.passages.of_price(entry, holder)) is None:
            return ""
        writer, block = passage.writer, passage.block
        tests = [it.test for it in block.guards if "cost" not in it.path]
        claims = [writer.claim(it) for it in tests if not writer.settled(it)]
        only = "Enter only if {test}." if holder == SPACE else "Use only if {test}."
        said = [message(only, test=g.all_of(claims))] if claims else []
        cost = Texts.cost(writer, block.steps, "to enter" if holder == SPACE else "")
        return str(g.spaced(*said, cost))

    def price_in_brief(self, entry: Any, holder: str) -> list[tuple[str, str]]:
        passage = self.passages.of_price(entry, holder)
        return brief_of_price(passage.writer, passage.block) if passage else []

    def worth_of_cost(self, entry: Any, holder: str) -> float:
        passage = self.passages.of_price(entry, holder)
        return min(self._worth.of(passage.steps), 0) if passage else 0

    def designers_words(self, entry: Any) -> str:
        text = getattr(entry, "text", "")
        return text and with_values(text, structs.asdict(self.content.game.rules))
