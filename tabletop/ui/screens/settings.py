"""The settings."""

from collections.abc import Iterator

from tabletop.core.geometry import Box
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Widget, choices, label, panel, primary, stepper, switch

_SPEEDS = ((1.6, "Slow"), (1.0, "Normal"), (0.5, "Fast"), (0.0, "None"))
_PACES = ((4.0, "Slow"), (1.0, "Normal"), (0.4, "Fast"), (0.0, "At once"))
_TEXT_SIZES = ((1.0, "Normal"), (1.15, "Large"), (1.3, "Largest"))


class SettingsScene(Scene):
    overlay = True

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=max(0, min(100, volume)), muted=False)
        self.app.sounds.play("gain")

    def build(self, area: Box) -> Iterator[Widget]:
        now, change = self.app.settings, self.app.change_settings
        frame = Box.around(area.centre, 660, 584)
        title, rest = frame.inset(32, 24).cut_top(40, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 16)
        sound, volume, speed, pace, size, sample, screen = rest.rows(7, 16)
        yield panel(frame)
        yield label("Settings", title, 28, face="title")
        for text, row in (
            ("Volume", volume),
            ("Animation", speed),
            ("Bots’ pace", pace),
            ("Text size", size),
        ):
            yield label(text, row._replace(w=150), face="bold")
        yield switch("sound", "Sound", sound, not now.muted, lambda on: change(muted=not on))
        yield from stepper(
            "volume",
            f"{now.volume}%",
            volume.cut_right(200)[0],
            (lambda: self._set_volume(now.volume - 10)) if now.volume else None,
            (lambda: self._set_volume(now.volume + 10)) if now.volume < 100 else None,
        )
        yield from choices(
            "animation",
            _SPEEDS,
            now.animation,
            speed.cut_right(420)[0],
            lambda value: change(animation=value, bot_pace=now.pace),
        )
        nearest = min((value for value, _ in _PACES), key=lambda value: abs(value - now.pace))
        yield from choices(
            "pace", _PACES, nearest, pace.cut_right(420)[0], lambda value: change(bot_pace=value)
        )
        yield from choices(
            "text",
            _TEXT_SIZES,
            now.text_size,
            size.cut_right(420)[0],
            lambda value: change(text_size=value),
        )
        yield label(
            "Small text grows to this size, wherever it has room.",
            sample.moved(0, -8),
            14 * now.text_size,
            theme.MUTED,
            align="right",
        )
        yield switch(
            "full-screen",
            "Full screen (F11)",
            screen,
            now.full_screen,
            lambda on: change(full_screen=on),
        )
        yield primary("done", "Done", bottom.cut_right(130)[0], self.app.pop)
