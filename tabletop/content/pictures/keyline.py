"""A thin rim behind a black or a white icon, so that it shows on any card and in low ink."""

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from tabletop.content.pictures.results import MASTER_SIDE

_DARK, _PALE = 64, 216  # steps of grey
_LEAST_CLEAR = 0.08  # of the picture; rounded corners take less
_LEAST_SHARE = 0.4  # of what is drawn; dark outlines round coloured shapes take less
_WIDTH = 0.02  # of the longer side
_SMALLEST = 400


def with_keyline(image: Image.Image) -> Image.Image:
    """Any picture that is not such an icon is returned as it is."""
    alpha, grey = image.getchannel("A"), image.convert("L")
    drawn = _share(alpha)
    if not 0 < drawn < 1 - _LEAST_CLEAR:
        return image
    tones = (
        (grey.point(lambda step: 255 * (step < _DARK)), "#ffffff"),
        (grey.point(lambda step: 255 * (step > _PALE)), "#30343c"),
    )
    masks = [(ImageChops.multiply(tone, alpha), colour) for tone, colour in tones]
    masks = [(mask, colour) for mask, colour in masks if _share(mask) > _LEAST_SHARE * drawn]
    if not masks:
        return image
    side = max(_SMALLEST, round(max(image.size) * (1 - 4 * _WIDTH)))
    width = side * _WIDTH

    def padded(layer: Image.Image) -> Image.Image:
        return ImageOps.expand(ImageOps.contain(layer, (side, side)), round(1.5 * width))

    icon = padded(image)
    result = Image.new("RGBA", icon.size)
    for mask, colour in masks:
        rim = Image.new("RGBA", icon.size, colour)
        blurred = padded(mask).filter(ImageFilter.GaussianBlur(width / 1.6))
        rim.putalpha(blurred.point(lambda step: min(255, max(0, (step - 10) * 32))))
        result.alpha_composite(rim)
    result.alpha_composite(icon)
    result.thumbnail((MASTER_SIDE, MASTER_SIDE))
    return result


def _share(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255
