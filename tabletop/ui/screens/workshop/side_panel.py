"""The gallery's side panel: what the last change did, or what is wrong."""

from collections.abc import Iterator

from tabletop.ui.screens.workshop.live import LiveVersion
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget

_ABOUT_ORIGINAL = (
    "The game as it comes in the box. {} If you change "
    "anything, you get a version of your own, and the original stays as it is."
)
_HOW = {
    True: "Click a card to change it, or to try it at a table.",
    False: "Set its numbers under Rules, and try it at a table.",
}
_FIRST_STEPS = [
    "Every change is saved at once, and Undo takes it back.",
    "You can also edit the files in any text editor. Each save shows here.",
]
_NO_NEWS = "All is well, and nothing in the game has changed."


def news(live: LiveVersion, column: Column, text_size: float) -> Iterator[Widget]:
    size, has_cards = 17 * text_size, bool((live.drawn or live.original).kit.cards)
    if live.is_broken:
        yield column.text(tally(live.faults), 23, theme.DANGER, "title", 4)
        kept = "The last good save stays on show." if live.shown else "Nothing is lost."
        yield column.text(kept, 16, theme.MUTED, gap=14)
    elif live.is_original:
        yield column.text("The original", 23, face="title")
        yield column.text(_ABOUT_ORIGINAL.format(_HOW[has_cards]), size, gap=14)
        yield column.text(live.original.edition.content.game.credits, 15, theme.MUTED, gap=14)
    elif live.last_save:
        yield column.text("Your last change", 23, theme.TEAL, "title")
        yield from column.bullets(live.last_save.sentences or [_NO_NEWS], size)
        column.take(8)
    else:
        yield column.text("Your game" if live.is_own_game else "Make it your own", 23, face="title")
        yield from column.bullets([_HOW[has_cards], *_FIRST_STEPS], size)
        column.take(8)
    yield from fault_list(live.faults, column)
