"""The effects that one content has."""

from typing import Any

from tabletop.core.effects.vocabulary import SPACE, Vocabulary


def effects_in_use(vocabulary: Vocabulary, content: Any) -> list[Any]:
    """Completed, of the cards that have copies and the spaces that are drawn on the board."""
    found = []
    for holder in vocabulary.holders:
        if holder == SPACE:
            marks = "".join(content.board.rows)
            entries = [kind for mark, kind in content.board.spaces.items() if mark in marks]
        else:
            entries = [card.longhand() for card in getattr(content.cards, holder) if card.count]
        found += [vocabulary.completed(it, holder) for entry in entries for it in entry.effects]
    return [*found, *vocabulary.words_in_steps()]
