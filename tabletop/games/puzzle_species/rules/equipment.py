"""What Puzzle Species plays with, as the language's phrases and steps know it."""

from collections.abc import Iterator

from msgspec import structs

from tabletop.games.puzzle_species.content import SCORE, CardsFile, Content
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard
from tabletop.language.hosting.reactions import marks_for

COMBO_NUMBER = "combo number"  # of a card, by which phrases find its buddies
WILD = "wild"

# These two are in the order in which `PuzzleState` reads them.
_PLACES = {
    "deck": files.PlaceEntry(seen_by="nobody"),
    "discards": files.PlaceEntry(singular="discards"),
    "hand": files.PlaceEntry(each_player=1),
    "pile": files.PlaceEntry(each_player=1),
    "combos": files.PlaceEntry(each_player=1, singular="play area", plural="play areas"),
}
_COUNTERS = {
    "order": files.CounterEntry(),
    SCORE: files.CounterEntry(singular="point", plural="points"),
    COMBO_NUMBER: files.CounterEntry(of="card", shown=False),
}
_WORDS = {
    "buddies": "(cards in my combos except this card) "
    "where its combo number is combo number of this card",
    "combo count": "count of different combo number in my combos",
    "allies": "cards in my combos where its combo number is not combo number of this card",
}


def equipment_of(content: Content, is_plain: bool) -> Equipment:
    """Only phrases read the score and the combos' numbers, so plain content keeps neither."""
    declared = files.GameFile(
        title=content.game.title,
        places=_PLACES,
        counters={"order": _COUNTERS["order"]} if is_plain else _COUNTERS,
        marks=marks_for(it for its in content.cards.lists().values() for it in its),
        words=_WORDS,
        score=f"my {SCORE}",
    )
    return Equipment(
        declared,
        (2, 5),
        list(_cards(content.cards)),
        nouns=("buddies", "allies"),
        open_counters=frozenset({SCORE}),
        card_words=("add", "set", "multiply"),
        usual=("base", "play"),
    )


def _cards(cards: CardsFile) -> Iterator[OwnCard]:
    """A wild card is among the cards of every colour, so colours are then tags too."""
    every = [(holder, *it) for holder, its in cards.lists().items() for it in enumerate(its)]
    has_wild = any(cards.is_wild(it.colour) for _, _, it in every)
    for holder, index, creature in every:
        is_wild = cards.is_wild(creature.colour)
        colours = cards.colours if is_wild else [creature.colour] * has_wild
        yield OwnCard(
            holder,
            index,
            structs.replace(creature, tags=(*creature.tags, *colours)),
            "deck",
            dict.fromkeys(cards.stats, 0)
            | {**creature.stats, "colour": WILD if is_wild else creature.colour},
            "" if holder == "base" else holder,
        )
