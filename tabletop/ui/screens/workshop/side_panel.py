"""The gallery's side panel: what the last change did, or what is wrong."""

from collections.abc import Iterator

from tabletop.ui.screens.workshop.live import LiveVersion
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget

_ABOUT_ORIGINAL = (
    "The game as it comes in the box. Click a card to look at it or try it. If you change "
    "anything, you get a version of your own, and the original stays as it is."
)
_FIRST_STEPS = [
    "Click a card to change it, or to try it at a table.",
    "Every change is saved at once, and Undo takes it back.",
    "You can also edit the files in any text editor. Each save shows here.",
]
_NO_NEWS = "All is well, and nothing in the game has changed."


def news(live: LiveVersion, column: Column, text_size: float) -> Iterator[Widget]:
    size = 17 * text_size
    if live.is_broken:
        yield column.text(tally(live.faults), 23, theme.DANGER, "title", 4)
        kept = "The last good save stays on show." if live.shown else "Nothing is lost."
        yield column.text(kept, 16, theme.MUTED, gap=14)
    elif live.is_original:
        yield column.text("The original", 23, face="title")
        yield column.text(_ABOUT_ORIGINAL, size, gap=14)
        yield column.text(live.original.edition.content.game.credits, 15, theme.MUTED, gap=14)
    elif live.last_save:
        yield column.text("Your last change", 23, theme.TEAL, "title")
        yield from column.bullets(live.last_save.sentences or [_NO_NEWS], size)
        column.take(8)
    else:
        yield column.text("Make it your own", 23, face="title")
        yield from column.bullets(_FIRST_STEPS, size)
        column.take(8)
    yield from fault_list(live.faults, column)
