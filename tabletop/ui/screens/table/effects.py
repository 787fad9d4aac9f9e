"""What floats over the table for a moment: pops, banners and refusals."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.core.colour import WHITE, faded, ink_on
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Item, Palette, Pop
from tabletop.render.lettering import text_height, text_width
from tabletop.ui.screens.table.tips import beside
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.ui.toolkit.widgets import icon, local

_FADE = 0.2


@dataclass
class _Effect:
    kind: str
    picture: Picture
    box: Box
    seconds: float
    rise: float = 0
    age: float = 0
    over: Item | None = None  # what a pop rises from
    holder: Seat | None = None  # whose hand was laid out when it began

    @property
    def opacity(self) -> float:
        return min(1, (self.seconds - self.age) / _FADE)


def _top_of(item: Item) -> Point:
    return item.box.centre[0], item.box.y + min(item.box.h / 2, 16)


class Effects:
    def __init__(self) -> None:
        self._effects: list[_Effect] = []
        self.refusal = ""  # the last one

    def pop(self, pop: Pop, over: Item, holder: Seat | None, area: Box) -> None:
        box = Box.around(_top_of(over), text_width(pop.text, "title", 26) + 12, 40)
        while any(
            each.kind == "pop" and each.age < 0.3 and each.box.contains(box.centre)
            for each in self._effects
        ):
            box = box.moved(0, 30)
        text = Text(pop.text, local(box), 26, pop.colour, "title", outline=ink_on(pop.colour))
        picture, box = Picture.of(box.w, box.h, text), box.kept_inside(area)
        self._effects.append(_Effect("pop", picture, box, 1.1, 34, over=over, holder=holder))

    def follow(self, items: Sequence[Item], holder: Seat | None, area: Box) -> None:
        """Pops move with their items. One that has lost its item ends if the table may turn."""
        for effect in self._effects[:]:
            if not (old := effect.over):
                continue
            if new := next((item for item in items if item.key == old.key), None):
                (x, y), (to_x, to_y) = _top_of(old), _top_of(new)
                effect.over = new
                effect.box = effect.box.moved(to_x - x, to_y - y).kept_inside(area)
            elif holder != effect.holder:
                self._effects.remove(effect)

    def banner(self, text: str, palette: Palette, area: Box) -> None:
        w = min(area.w - 120, text_width(text, "title", 32) + 80)
        box = Box.around((area.centre[0], area.h * 0.4), w, 78)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(local(box).inset(2), faded(palette.panel, 0.96), palette.accent, 3, 22),
            Text(text, local(box).inset(24, 6), 32, palette.ink, "title", min_size=20),
        )
        self.dismiss("banner")
        self._effects.append(_Effect("banner", picture, box, 1.2 + len(text) / 50))

    def refuse(
        self, reason: str, near: Point, area: Box, text_size: float, keep_clear: Sequence[Box]
    ) -> None:
        size = 17 * text_size
        w = min(440, text_width(reason, "bold", size) + 2)
        box = Box(0, 0, w + 60, text_height(reason, "bold", size, w) + 20)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(box.inset(1), theme.DANGER, WHITE, 2, 14),
            icon("warning", Box(12, 0, 24, box.h), WHITE),
            Text(reason, Box(46, 0, w, box.h), size, WHITE, "bold", "left"),
        )
        box = beside(Box.around(near, 64, 64), box.w, box.h, area, keep_clear)
        self.dismiss("refusal")
        self.refusal = reason
        self._effects.append(_Effect("refusal", picture, box, 2 + len(reason) / 30))

    def dismiss(self, *kinds: str) -> None:
        self._effects = [effect for effect in self._effects if effect.kind not in kinds]

    def showing(self, kind: str) -> bool:
        return any(effect.kind == kind for effect in self._effects)

    def advance(self, seconds: float) -> bool:
        """Whether anything looks different now."""
        for effect in self._effects:
            effect.age += seconds
        changed = any(effect.rise or effect.opacity < 1 for effect in self._effects)
        self._effects = [effect for effect in self._effects if effect.opacity > 0]
        return changed

    def stamps(self, canvas: Canvas) -> list[Stamp]:
        stamps = []
        for effect in self._effects:
            box = effect.box.moved(0, -effect.rise * effect.age / effect.seconds)
            surface = canvas.surface(effect.picture, box)
            stamps.append(canvas.shadow(surface, box, 3, effect.opacity))
            stamps.append(canvas.centred(surface, box, effect.opacity))
        return stamps
