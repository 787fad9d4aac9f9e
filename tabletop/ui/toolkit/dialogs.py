"""Small windows that wait for an answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.render.lettering import text_height
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, button_width, field, label, panel

_WIDTH = 600
_PADDING = 28


class Answer(NamedTuple):
    key: str
    text: str
    action: Action | None = None  # runs once the dialog has closed
    colour: str = theme.PAPER_SHADE


class Dialog(Scene):
    """Enter gives the last answer that is not dangerous, and Esc none."""

    overlay = True

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        answers: Sequence[Answer] = (Answer("ok", "OK", None, theme.ACCENT),),
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._answers = title, text, answers

    def build(self, area: Box) -> Iterator[Widget]:
        size = 18 * self.app.settings.text_size
        text_h = min(400, text_height(self.text, "text", size, _WIDTH - 2 * _PADDING))
        frame = Box.around(area.centre, _WIDTH, text_h + self._field_height() + 176)
        title, rest = frame.inset(_PADDING).cut_top(40, 12)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 24)
        text, rest = rest.cut_top(text_h)
        yield panel(frame)
        yield label(self.title, title, 26, face="title")
        yield label(self.text, text, size, valign="top")
        yield from self._fields(rest.cut_bottom(theme.CONTROL)[0])
        buttons: list[Widget] = []
        usual = [answer for answer in self._answers if answer.colour != theme.DANGER][-1:]
        for answer in reversed(self._answers):
            place, bottom = bottom.cut_right(max(110, button_width(answer.text)), theme.GAP)
            buttons.append(
                button(
                    answer.key,
                    answer.text,
                    place,
                    self._closing(answer),
                    answer.colour,
                    default=answer in usual,
                )
            )
        yield from reversed(buttons)

    def _field_height(self) -> float:
        return 0

    def _fields(self, box: Box) -> list[Widget]:
        return []

    def _closing(self, answer: Answer) -> Action:
        def close() -> None:
            self.app.pop()
            if answer.action:
                answer.action()

        return close


def points(lines: Sequence[str], most: int = 5) -> str:
    """A list for a dialog's text."""
    rest = [f"and {len(lines) - most} more"] * (len(lines) > most)
    return "\n".join(f"• {line}" for line in (*lines[:most], *rest))


def confirm(
    app: Host,
    title: str,
    text: str,
    yes: str,
    action: Action,
    no: str = "Cancel",
    risky: bool = False,
) -> None:
    colour = theme.DANGER if risky else theme.ACCENT
    app.push(Dialog(app, title, text, (Answer("no", no), Answer("yes", yes, action, colour))))


class NameDialog(Dialog):
    """Asks for one line of text. An empty one stands for the suggestion."""

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        suggestion: str,
        yes: str,
        named: Callable[[str], object],
    ) -> None:
        self._name = suggestion
        self._yes = Answer(
            "yes", yes, lambda: named(self._name.strip() or suggestion), theme.ACCENT
        )
        super().__init__(app, title, text, (Answer("no", "Cancel"), self._yes))

    def _field_height(self) -> float:
        return theme.CONTROL + 14

    def _fields(self, box: Box) -> list[Widget]:
        return [field("name", self._name, box, lambda name: setattr(self, "_name", name), True)]

    def on_submit(self) -> None:
        self._closing(self._yes)()
