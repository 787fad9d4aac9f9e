"""What is wrong with a game's `icon` keys."""

from collections.abc import Iterator
from typing import Any

from tabletop.core.schema import Problem
from tabletop.core.wording import folded, nearest, say
from tabletop.language.files import Content
from tabletop.table.art.icons import ICONS, icon_named
from tabletop.table.art.pieces import FORMS


def icon_problems(content: Content) -> Iterator[Problem]:
    """They are warnings: the game can be played, with a picture that is guessed."""
    for path, entry in _entries(content):
        forms = FORMS if path[:2] == ("game", "pieces") else {}
        if entry.icon and not icon_named(entry.icon) and folded(entry.icon) not in forms:
            guess = nearest(entry.icon, [*ICONS, *forms])
            template = (
                "{icon}: no such picture; did you mean {guess}?"
                if guess
                else "{icon}: no such picture; see the list in docs/looks.md, or use your own art"
            )
            yield Problem((*path, "icon"), say(template, icon=entry.icon, guess=guess), True)


def _entries(content: Content) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    yield ("game", "look"), content.game.look
    for section in ("pieces", "counters", "marks"):
        for name, entry in getattr(content.game, section).items():
            yield ("game", section, name), entry
    for deck, cards in content.cards.decks.items():
        yield from ((("cards", "decks", deck, at), card) for at, card in enumerate(cards))
    yield from ((("board", "spaces", mark), it) for mark, it in content.board.spaces.items())
