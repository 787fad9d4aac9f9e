"""Parts of an SVG that cannot be drawn, such as a linked photo. Only one that shows is a fault."""

import base64
import io
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PIL import Image

from tabletop.content.pictures.results import BadPictureError
from tabletop.content.pictures.svg_limits import local

# A mark can stand in for the first three. The last, which Inkscape writes, is never drawn.
_KNOWN = ("image", "feImage", "use", "color-profile")
_EVERYWHERE = {"x": "-10000", "y": "-10000", "width": "20000", "height": "20000"}


class Gap(NamedTuple):
    element: Element  # with its link taken off
    fault: str


def check_gaps(gaps: Sequence[Gap], draw: Callable[[], bytes]) -> None:
    """Layers hide in many ways, so this marks the gaps and sees whether the drawing changes."""
    for gap in gaps:
        if local(gap.element.tag) not in _KNOWN:
            raise BadPictureError(gap.fault)
    if not gaps:
        return
    plain = draw()

    def shows(last: int) -> bool:
        marked = [gap.element for gap in gaps[: last + 1]]
        before = [(element.tag, element.attrib) for element in marked]
        for element in marked:
            _mark(element)
        differs = draw() != plain
        for element, (tag, attributes) in zip(marked, before, strict=True):
            element.tag, element.attrib = tag, attributes
        return differs

    if shows(len(gaps) - 1):
        raise BadPictureError(gaps[bisect_left(range(len(gaps) - 1), True, key=shows)].fault)


def _mark(element: Element) -> None:
    Image.new("RGB", (1, 1), "#fd02fb").save(png := io.BytesIO(), "PNG")
    link = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    element.attrib = element.attrib | {"href": link, "preserveAspectRatio": "none"}
    if local(element.tag) == "use":
        element.tag = element.tag.removesuffix("use") + "image"
    if not {"width", "height"} <= element.attrib.keys():  # only the missing file knows its size
        element.attrib |= _EVERYWHERE
