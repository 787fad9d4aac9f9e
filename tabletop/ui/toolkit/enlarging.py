"""The text size setting, for small text wherever it is: on a card, a panel or a menu."""

from msgspec.structs import replace

from tabletop.core.shapes import Group, Picture, Shape, Text

_SMALLEST = 14


def smallest_text(text_size: float) -> float:
    return round(_SMALLEST * text_size)


def enlarged(picture: Picture, scale: float, text_size: float) -> Picture:
    """`scale` is from the picture's lengths to units. Text grows only as far as its box allows."""
    smallest = smallest_text(text_size)

    def grown(shape: Shape, scale: float) -> Shape:
        if isinstance(shape, Group):
            shapes = tuple(grown(each, scale * shape.scale) for each in shape.shapes)
            return replace(shape, shapes=shapes)
        if not isinstance(shape, Text) or shape.size * scale >= smallest:
            return shape
        size = min(shape.size * text_size, smallest / scale)
        return replace(shape, size=size, min_size=shape.min_size or shape.size)

    def was_measured(shape: Shape) -> bool:
        """Runs of one line are placed by their widths, each in a box that is far too wide."""
        return isinstance(shape, Text) and shape.box.w > picture.w * 1.25

    shapes = (each if was_measured(each) else grown(each, scale) for each in picture.shapes)
    return Picture(picture.w, picture.h, tuple(shapes))
