"""One screen of the app: its widgets, and the pointer and the keyboard on them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame
from msgspec import Struct

from tabletop.core.geometry import Box, Point
from tabletop.core.listing import Catalogue
from tabletop.play.settings import Settings
from tabletop.ui.toolkit import focus, theme
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.ui.toolkit.caret import Caret
from tabletop.ui.toolkit.field import FieldEditor, resting_text
from tabletop.ui.toolkit.scroller import Scroller
from tabletop.ui.toolkit.sound import Sounds
from tabletop.ui.toolkit.widgets import Widget

if TYPE_CHECKING:
    from tabletop.play.worker import Worker

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_WHEEL_STEP = 60


class Request(Struct):
    """Asks for another screen, without importing it."""


class Host(Protocol):
    """The app, as a scene sees it."""

    catalogue: Catalogue
    settings: Settings
    canvas: Canvas
    sounds: Sounds
    pointer: Point
    clicks: int  # of the latest press: 2 in a double click
    keyboard: bool  # the keyboard was used last, so the focus is shown

    @property
    def worker(self) -> "Worker": ...

    @property
    def scene(self) -> "Scene":
        """The one on top."""

    def open(self, request: Request) -> None: ...

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def replace(self, scene: "Scene") -> None: ...

    def go_home(self, then: "Scene | None" = None) -> None: ...

    def tell(self, title: str, text: str) -> None: ...

    def redraw(self) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def quit(self) -> None: ...


class Scene(ABC):
    """A subclass gives `build`. It is called again after each action, and after `refresh`."""

    overlay = False  # True leaves the scene below in sight, dimmed

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus_key = ""
        self._widgets: list[Widget] | None = None
        self._hovered = ""
        self._pressed: Widget | None = None
        self._pressed_at: Point = (0, 0)
        self._editor: FieldEditor | None = None
        self._typed_in: set[str] = set()
        self._scrollers: list[Scroller] = []

    @abstractmethod
    def build(self, area: Box) -> Iterable[Widget]:
        """Back to front, which is also the order of Tab."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called often while the scene is on top: poll here, and `refresh` on a change."""

    def on_shown(self) -> None:
        """The scene has come to the top."""
        self.refresh()

    def on_covered(self) -> None:  # noqa: B027
        """Another scene has come over this one."""

    def on_resized(self) -> None:
        self.refresh()

    def on_closed(self) -> None:  # noqa: B027
        """The scene has left the stack: stop what it started."""

    def outlasts_mishap(self) -> bool:
        """After an unforeseen error: whether it stays open, as closing would lose long work."""
        return False

    def on_back(self) -> None:
        self.app.pop()

    def on_drop(self, file: Path) -> bool:
        """Whether the scene has a use for a file that is dropped on the window."""
        return False

    def refresh(self) -> None:
        self._widgets = None
        self.app.redraw()

    def scroller(self) -> Scroller:
        self._scrollers.append(Scroller())
        return self._scrollers[-1]

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self.build(self.app.canvas.area))
        return self._widgets

    @property
    def focused(self) -> Widget | None:
        able = [widget for widget in self.widgets if widget.focusable]
        named = (widget for widget in able if widget.key == self.focus_key)
        return next(named, None) or next((widget for widget in able if widget.default), None)

    def widget_at(self, point: Point) -> Widget | None:
        for widget in reversed(self.widgets):
            live = widget.clickable and (widget.focusable or widget.slide)
            if live and widget.box.contains(point) and (widget.clip or widget.box).contains(point):
                return widget
        return None

    def wants_hand_cursor(self) -> bool:
        return bool(self._hovered)

    def on_move(self, point: Point) -> None:
        if self._pressed and self._pressed.slide:
            self._pressed.slide(point)
            self.refresh()
        elif self._pressed and self._pressed.edit:
            self._select_up_to(self._pressed, point)
        widget = self.widget_at(point)
        if (key := widget.key if widget else "") != self._hovered:
            self._hovered = key
            self.app.redraw()

    def on_press(self, point: Point) -> None:
        self._pressed, self._pressed_at = self.widget_at(point), point
        if self._pressed and self._pressed.edit:
            self._press_field(self._pressed, point)
        else:
            self._give_focus(None)
        self.on_move(point)

    def on_release(self, point: Point) -> None:
        pressed, self._pressed = self._pressed, None
        widget = self.widget_at(point)
        if pressed and widget and widget.key == pressed.key:
            self._activate(widget)
        self.app.redraw()

    def on_unheld(self) -> None:
        """The button is up, though its release may have gone to another window."""
        self._pressed = None

    def on_cancel(self) -> None:
        """A right click, or the window has lost the pointer: let go of whatever is held."""
        self._pressed, self._hovered = None, ""
        if self._editor:
            self._editor.caret.composing = ""
        self.app.redraw()

    def on_scroll(self, point: Point, distance: float) -> None:
        under = (each for each in self._scrollers if each.viewport.contains(point))
        if scroller := next(under, None) or next(iter(self._scrollers), None):
            scroller.move(distance)
            self.refresh()

    def on_wheel(self, point: Point, notches: float) -> None:
        self.on_scroll(point, -notches * _WHEEL_STEP)

    def on_text(self, letters: str) -> None:
        if editor := self.editor:
            editor.caret.type(letters)
            self._store(editor)

    def on_composing(self, letters: str, place: int) -> None:
        """An input method is building letters, which `on_text` will deliver."""
        if editor := self.editor:
            editor.caret.composing, editor.caret.composing_place = letters, place
            self.app.redraw()

    def on_key(self, key: int, modifiers: int) -> None:
        widget, editor = self.focused, self.editor
        if editor and editor.caret.press(key, modifiers):
            self._store(editor)
            return
        able = [each for each in self.widgets if each.focusable]
        if key == pygame.K_ESCAPE:
            self.on_back()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.on_scroll(self.app.pointer, 360 if key == pygame.K_PAGEDOWN else -360)
        elif key == pygame.K_TAB and able:
            self._give_focus(focus.following(able, widget, bool(modifiers & pygame.KMOD_SHIFT)))
        elif key in focus.ARROWS and (able := self.arrows_reach(able)):
            self._give_focus(focus.towards(able, widget, key) if widget else able[0])
        elif key in ENTER_KEYS and widget and widget.edit:
            self.on_submit()
        elif key in (*ENTER_KEYS, pygame.K_SPACE) and widget:
            self._activate(widget)

    def arrows_reach(self, focusable: list[Widget]) -> list[Widget]:
        return focusable

    def on_submit(self) -> None:
        """Enter in a field."""
        self.on_key(pygame.K_TAB, 0)

    @property
    def editor(self) -> FieldEditor | None:
        """While a field has the focus."""
        widget = self.focused
        if not (widget and widget.edit):
            self._editor = None
        elif self._editor and self._editor.key == widget.key:
            self._editor.caret.follow(widget.edit.text)
        else:
            self._editor = FieldEditor(
                widget.key, Caret(widget.edit.text, widget.edit.most_letters)
            )
        return self._editor

    def caret_box(self) -> Box | None:
        editor, widget = self.editor, self.focused
        return editor.caret_box(widget.box) if editor and widget else None

    def _store(self, editor: FieldEditor) -> None:
        widget = self.focused
        if widget and widget.edit and editor.caret.text != widget.edit.text:
            self._typed_in.add(widget.key)
            widget.edit.change(editor.caret.text)
        self.refresh()

    def _press_field(self, field: Widget, point: Point) -> None:
        arriving = field is not self.focused
        if arriving:
            self._give_focus(field)
        editor = self.editor
        # The first click on a suggested text selects it all, to be typed over.
        if editor is None or (arriving and field.key not in self._typed_in):
            return
        extending = not arriving and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        editor.caret.move_to(editor.place_at(point[0], field.box), extending)
        if self.app.clicks > 1:
            (editor.caret.select_word if self.app.clicks == 2 else editor.caret.select_all)()
        self.app.redraw()

    def _select_up_to(self, field: Widget, point: Point) -> None:
        editor = self.editor
        if editor and editor.key == field.key and abs(point[0] - self._pressed_at[0]) > 3:
            editor.caret.move_to(editor.place_at(self._pressed_at[0], field.box))
            editor.caret.move_to(editor.place_at(point[0], field.box), selecting=True)
            self.app.redraw()

    def _give_focus(self, widget: Widget | None) -> None:
        self.focus_key, self._editor = widget.key if widget else "", None
        if widget and widget.clip:
            for scroller in self._scrollers:
                if widget.clip.contains(scroller.viewport.centre):
                    scroller.reveal(widget.box)
                    self.refresh()
        self.app.redraw()

    def _activate(self, widget: Widget) -> None:
        if widget.action:
            if widget.clickable:
                self.app.sounds.play("lift")
            widget.action()
            self.refresh()

    def stamps(self) -> list[Stamp]:
        canvas = self.app.canvas
        ground = (
            canvas.veil() if self.overlay else canvas.backdrop(theme.backdrop(canvas.area), True)
        )
        return [ground, *self.widget_stamps()]

    def widget_stamps(self) -> list[Stamp]:
        canvas, focused = self.app.canvas, self.focused
        stamps: list[Stamp] = []
        for widget in self.widgets:
            clip = widget.clip
            if clip is None:
                stamps += self._look(widget, widget is focused)
            elif widget.box.bottom > clip.y and widget.box.y < clip.bottom:
                looks = self._look(widget, widget is focused)
                stamps += [stamp._replace(clip=canvas.pixels(clip)) for stamp in looks]
        if focused and self.app.keyboard and self.app.scene is self:
            stamps.append(focus.ring(canvas, focused.box))
        return stamps

    def _look(self, widget: Widget, focused: bool) -> list[Stamp]:
        if widget.picture is None:
            return []
        canvas, box = self.app.canvas, widget.box
        surface = canvas.surface(widget.picture, box)
        stamps = [canvas.shadow(surface, box, 5)] if widget.shadow else []
        if widget.action and widget.lights and widget.key == self._hovered:
            surface = canvas.lit(surface)
            box = box.moved(0, 1.5 if self._pressed else -1)
        stamps.append(canvas.centred(surface, box))
        if widget.edit:
            editor = self.editor if focused else None
            words = editor.picture(box) if editor else resting_text(widget.edit.text, box)
            stamps.append(canvas.stamp(words, box))
        return stamps
