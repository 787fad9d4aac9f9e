"""The section of a host's rules page on what a version adds."""

from collections.abc import Iterator
from itertools import groupby

from tabletop.core.messages import NOTHING, Chapter, Entry, Message, message
from tabletop.language.hosting.added_cards import Cards
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.glossary import glossary
from tabletop.language.sentences.page import Page
from tabletop.language.sentences.steps import is_bookkeeping
from tabletop.language.tree import Script
from tabletop.model.inventory import DISCARDS

_ALONE = "At the start of your turn", "At the end of your turn"
# Where partners share a turn, its steps act for one of them.
_IN_A_TEAM = (
    "At the start of a turn in which you play first",
    "At the end of a turn in which you played last",
)


def additions(words: HostVocabulary) -> list[Chapter]:
    """The game's own cards and spaces bear their text, so they are left out."""
    if words.is_all_plain or (script := words.passages.script) is None:
        return []
    entries = [it for it in _Additions(words, script).entries() if it.text]
    on_cards = (
        words.passages.of_effects([words.completed(effect, holder)], holder)
        for holder, entry, _ in words.entries()
        for effect in entry.effects
        if not (entry.text or words.is_plain(effect))
    )
    said = [it.writer.sentences(it.steps) for it in on_cards if it]
    text = " ".join(map(str, (*said, *(it.text for it in entries))))
    own = words.equipment.declared
    built_in = {*own.words, *own.loops, *(tag for it in own.pieces.values() for tag in it.tags)}
    built_in |= {tag for it in words.equipment.cards for tag in it.entry.tags}
    built_in -= {tag for _, entry, _ in words.entries() for tag in entry.tags}
    entries += (it for it in glossary(script, text, {}) if str(it.lead).lower() not in built_in)
    return [Chapter(message("Added in this version"), tuple(entries))] if entries else []


class _Additions(Page):
    def __init__(self, words: HostVocabulary, script: Script) -> None:
        super().__init__(script, {})
        self._game, self._decks = words.content.game, words.content.cards.decks
        self._cards = Cards(words, script)

    def entries(self) -> Iterator[Entry]:
        script, writer = self._script, self._writer
        yield from (Entry(it, is_bullet=True) for it in self._equipment())
        before, after = _IN_A_TEAM if self._inventory.team_turns else _ALONE
        for lead, steps in (
            ("Setting up", script.setup),
            ("At the start of each round", script.before_round),
            (before, script.phases[0].before_turn),
            (after, script.phases[0].after_turn),
        ):
            yield Entry(writer.sentences(steps), message(lead))
        for ending in self._ends:
            rule = g.spaced(self._endings.rule(ending), self._endings.winner(ending.winner))
            yield Entry(rule, message("Another way to end"))
        yield from map(Entry, self._endings.others())
        yield from self._things("piece")
        yield from self._things("card")

    def _equipment(self) -> Iterator[Message]:
        game, inventory = self._game, self._inventory
        for name in (*game.counters, *game.marks):
            if not is_bookkeeping(counter := inventory.counters[name]):
                yield self._counter(counter)
        cards = [it for it in inventory.kinds if it.deck in self._decks]
        for deck, kinds in groupby(cards, lambda it: it.deck):
            family = inventory.families[deck]
            cards_needed = message("You also need {it}", it=self._deck(family, list(kinds)))
            yield g.spaced(cards_needed, self._place(family), self._going_back(deck))
        for name in game.places:
            yield NOTHING if name in self._decks else self._place(inventory.families[name])
        for kind in inventory.kinds:
            if kind.form != "card" and kind.path[-1] in (*game.pieces, *game.dice):
                yield message("You also need {it}.", it=self._stock(kind))
        yield from self._on_spaces()

    def _going_back(self, deck: str) -> Message:
        cards = self._cards
        discarded = (
            it.parts["what"]
            for it in self._script.steps()
            if it.do in ("play", "put") and cards.place_of(it.parts["into"]) == DISCARDS
        )
        if any(
            cards.added_deck(it) in (deck, "") and not cards.is_in_an_own_place(it)
            for it in discarded
        ):
            return message("Once played or discarded, such a card goes back under it.")
        return NOTHING
