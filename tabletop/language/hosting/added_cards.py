"""Where steps send the cards of a designer's decks, which the game's own places do not take."""

from collections.abc import Iterator

from tabletop.core.wording import say
from tabletop.language.faults import Problems
from tabletop.language.hosting.words import HostWords
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Phrase, Script, Step
from tabletop.model.inventory import DISCARDS

_SOURCES = {"put": "what", "draw": "from", "deal": "from"}
_CANNOT_ENTER = (
    "this does nothing: a card of {deck} cannot go into {place}, which holds only the game’s own "
    "cards; to let it act at once, write {{do: play, what: top card of {deck}}}; to keep it, add a "
    "place under places, and name that with into"
)


class Cards:
    """Whose cards a phrase is about, as far as it says."""

    def __init__(self, words: HostWords, script: Script) -> None:
        self._writer, self._kinds = Writer(script), script.inventory.kinds
        self._decks = words.content.cards.decks
        self._own_places = set(words.equipment.declared.places)

    def place_of(self, phrase: Phrase) -> str:
        family = self._writer.family_of(phrase)
        return family.name if family else ""

    def is_in_an_own_place(self, phrase: Phrase) -> bool:
        return self.place_of(phrase) in self._own_places

    def added_deck(self, phrase: Phrase) -> str:
        """The designer's deck that they lie in, or that they are named cards of."""
        if (place := self.place_of(phrase)) in self._decks:
            return place
        while phrase.op in ("one", "several", "first", "last", "random"):
            phrase = phrase.args[0]
        named = phrase.value.numbers if phrase.op in ("things", "owned") else ()
        decks = sorted({self._kinds[it].deck for it in named})
        return decks[0] if decks and all(it in self._decks for it in decks) else ""


def _moves(step: Step) -> Iterator[tuple[Phrase, Phrase]]:
    """Each is what goes, or where it comes from, and where it goes."""
    if step.do in _SOURCES:
        yield step.parts[_SOURCES[step.do]], step.parts["into"]
    elif step.do == "swap":
        yield step.parts["what"], step.parts["with"]
        yield step.parts["with"], step.parts["what"]


def warn_of_barred_moves(words: HostWords, script: Script, problems: Problems) -> None:
    cards = Cards(words, script)
    for step in script.steps():
        for what, into in _moves(step):
            deck, place = cards.added_deck(what), cards.place_of(into)
            is_discarded = place == DISCARDS and step.do != "swap"
            if deck and cards.is_in_an_own_place(into) and not is_discarded:
                problems.add(step.path, say(_CANNOT_ENTER, deck=deck, place=place), warning=True)
