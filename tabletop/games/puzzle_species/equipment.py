"""What Puzzle Species plays with, as the language's phrases and steps know it."""

from tabletop.games.puzzle_species.content import Content
from tabletop.language import files
from tabletop.language.hosting.equipment import Equipment, OwnCard

# In the order that `PuzzleState` reads them.
_PLACES = {
    "deck": files.PlaceEntry(seen_by="nobody"),
    "discards": files.PlaceEntry(singular="discards"),
    "hand": files.PlaceEntry(each_player=1),
    "pile": files.PlaceEntry(each_player=1),
    "combos": files.PlaceEntry(each_player=1),
}


def equipment(content: Content) -> Equipment:
    cards = [
        OwnCard(
            holder,
            index,
            it,
            "deck",
            {**it.stats, "colour": it.colour},
            "" if holder == "base" else holder,
        )
        for holder, creatures in content.cards.lists().items()
        for index, it in enumerate(creatures)
    ]
    declared = files.GameFile(
        title=content.game.title, places=_PLACES, counters={"order": files.CounterEntry()}
    )
    return Equipment(declared, (2, 5), cards, usual=("base", "play"))
