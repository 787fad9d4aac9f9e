"""The cards to print, and the figures of the rules."""

from tabletop.core.art import ArtFolder
from tabletop.core.kit import CardFace, Kit
from tabletop.games.puzzle_species.art.creatures import Creatures, card_back
from tabletop.games.puzzle_species.art.figures import figures
from tabletop.games.puzzle_species.card_text import meaning
from tabletop.games.puzzle_species.content import Content

_DECK_TITLES = {"base": "Puzzle Species", "giants": "Puzzle Giants", "dancers": "Puzzle Dancers"}


def kit(content: Content, expansions: tuple[str, ...], art: ArtFolder) -> Kit:
    creatures, back = Creatures(content.cards, art), card_back()
    faces = [
        CardFace(
            creature.name,
            creature.count,
            _DECK_TITLES[deck],
            creatures.printed(creature),
            back,
            meaning(creature),
            {stat: creature.stats.get(stat, 0) for stat in content.cards.stats},
        )
        for deck, entries in content.cards.decks(expansions).items()
        for creature in entries
    ]
    return Kit(faces, figures=figures(content.cards, art))
