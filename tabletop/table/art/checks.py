"""What is wrong with a game's `icon` keys, and with its cover."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabletop.content.art_files import art_verdict
from tabletop.core.art import ArtFolder
from tabletop.core.schema import Problem
from tabletop.core.wording import folded, nearest, say
from tabletop.language.files import Content
from tabletop.table.art.icons import ICONS, icon_named
from tabletop.table.art.lid import own_cover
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


def cover_problems(folder: Path) -> Iterator[Problem]:
    """No line names the cover, so they are told at the title."""
    if own := own_cover(ArtFolder(folder)):
        verdict = art_verdict(file := Path(own.path))
        for remark in filter(None, (verdict.fault, *verdict.warnings)):
            yield Problem(("game", "title"), f"{file.name} {remark}", warning=True)


def _entries(content: Content) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    yield ("game", "look"), content.game.look
    for section in ("pieces", "counters", "marks"):
        for name, entry in getattr(content.game, section).items():
            yield ("game", section, name), entry
    for deck, cards in content.cards.decks.items():
        yield from ((("cards", "decks", deck, at), card) for at, card in enumerate(cards))
    yield from ((("board", "spaces", mark), it) for mark, it in content.board.spaces.items())
