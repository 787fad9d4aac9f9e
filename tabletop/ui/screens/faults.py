"""Why a version cannot be loaded."""

from collections.abc import Iterator, Sequence

from tabletop.content.faults import Fault
from tabletop.content.header import is_whole_game
from tabletop.core.geometry import Box
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, label, panel, primary
from tabletop.workshop.watching import FolderWatcher


class FaultsScene(Scene):
    """Over whatever screen tried to load a version that is broken. A save closes it."""

    overlay = True

    def __init__(self, app: Host, faults: Sequence[Fault]) -> None:
        super().__init__(app)
        self._faults = faults
        self._folder = faults[0].place.file.parent
        self._kind = "game" if is_whole_game(self._folder) else "version"
        self._watcher = FolderWatcher(self._folder)
        self._list = self.scroller()

    def update(self, seconds: float) -> None:
        if self._watcher.changed():
            self.app.pop()

    def build(self, area: Box) -> Iterator[Widget]:
        width = 760
        measured = Column(Box(0, 0, width - 56 - BAR, 0))
        list(fault_list(self._faults, measured))
        frame = Box.around(area.centre, width, min(measured.y + 212, area.h - 60))
        title, rest = frame.inset(28).cut_top(40)
        advice, rest = rest.cut_top(28, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 16)
        yield panel(frame)
        yield label(f"This {self._kind} has {tally(self._faults)}", title, 26, face="title")
        yield label("Nothing is lost. Mend each line, and save the file.", advice, 17, theme.MUTED)
        entries = fault_list(self._faults, Column(rest.cut_right(BAR)[1]))
        yield from self._list.wrap("faults", entries, rest)
        close, bottom = bottom.cut_right(120, theme.GAP)
        yield button(
            "open-folder",
            "Open folder",
            bottom.cut_right(180)[0],
            lambda: show_in_system(self._folder),
            symbol="folder",
        )
        yield primary("close", "Close", close, self.on_back)
