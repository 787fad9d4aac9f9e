"""An SVG as pixels. This runs in the decoding process."""

import base64
import binascii
import io
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from tabletop.content.faults import shortened
from tabletop.content.pictures.bitmaps import FORMATS, decode_bitmap
from tabletop.content.pictures.results import COARSE_SIDE, MASTER_SIDE, BadPictureError
from tabletop.content.pictures.svg_gaps import Gap, check_gaps
from tabletop.content.pictures.svg_limits import check_svg, leads_outside, link_fault, links, local
from tabletop.content.pictures.svg_styles import simplify_colours
from tabletop.core.fonts import bundled_font

_SVG = "{http://www.w3.org/2000/svg}"
_FAMILY = "Source Sans Pro"
_EMBEDDED_SIDE = 2 * MASTER_SIDE  # the drawing may show only a part of it
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")
_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


def looks_like_svg(data: bytes) -> bool:
    return bool(_START.match(data))


def decode_svg(data: bytes, side: int) -> tuple[Image.Image, list[str]]:
    """The pixels, and warnings of what they lack."""
    warnings: list[str] = []
    png = _drawn(*_prepared(data, warnings), side)
    return Image.open(io.BytesIO(png)).convert("RGBA"), list(dict.fromkeys(warnings))


def _drawn(markup: str, has_text: bool, side: int) -> bytes:
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=markup,
            width=side,
            height=side,
            dpi=96,  # without it, a size in mm or inches is 0
            skip_system_fonts=not has_text,
            font_files=[str(bundled_font("text")), str(bundled_font("bold"))],
            # The last of these is also what stands in for a font that this computer lacks.
            font_family=_FAMILY,
            sans_serif_family=_FAMILY,
            serif_family=_FAMILY,
        )
    except ValueError as error:
        raise BadPictureError(
            f"cannot be drawn ({shortened(str(error), 80)}); export it again, or as a PNG"
        ) from None
    return bytes(png)


def _prepared(data: bytes, warnings: list[str]) -> tuple[str, bool]:
    """Markup that resvg draws rightly and that leads nowhere else, and whether it holds text."""
    root = _parsed(data)
    check_svg(root)
    warnings += _lost_text(root)
    warnings += [
        f"has a colour written with {name}(), which cannot be drawn; write it as #rrggbb, "
        "or save the picture as a PNG"
        for name in simplify_colours(root)
    ]
    has_text = root.find(f".//{_SVG}text") is not None
    gaps = []
    for element in root.iter():
        for key, link in links(element).items():
            try:
                has_text |= _follow(element, key, link, warnings)
            except BadPictureError as error:
                del element.attrib[key]
                gaps.append(Gap(element, str(error)))

    def markup() -> str:
        return ElementTree.tostring(root, encoding="unicode")

    check_gaps(gaps, lambda: _drawn(markup(), has_text, COARSE_SIDE))
    return markup(), has_text


def _follow(element: Element, key: str, link: str, warnings: list[str]) -> bool:
    """True if the link brings in text."""
    if leads_outside(element, link):
        raise BadPictureError(link_fault(link))
    is_picture = local(element.tag) in ("image", "feImage") and link.lower().startswith("data:")
    return is_picture and _embed_again(element, key, link, warnings)


def _parsed(data: bytes) -> Element:
    if re.search(rb"<!ENTITY[^>\"']*\s(?:SYSTEM|PUBLIC)\s", data.replace(b"\0", b"")):
        raise BadPictureError("declares XML entities from other files; export it as plain SVG")
    data = data.lstrip()
    declared = _DECLARED_ENCODING.match(data)
    encoding = declared[1].decode() if declared else "UTF-8"
    # The parser reads UTF-16 by itself, but not the other encodings with letters of several bytes.
    is_wide = b"\0" in data[:4]
    if not is_wide and encoding.upper().startswith("UTF-16"):
        encoding = "UTF-8"  # some programs declare how they held it, and not how they saved it
    try:
        root = ElementTree.fromstring(data if is_wide else data.decode(encoding))
    except UnicodeDecodeError:
        raise BadPictureError(f"is not in the {encoding} encoding; save it in UTF-8") from None
    except LookupError:
        raise BadPictureError(f"is in the unknown encoding {encoding}; save it in UTF-8") from None
    except (ElementTree.ParseError, ValueError) as error:
        raise BadPictureError(f"is a damaged SVG ({error}); export it again") from None
    if local(root.tag) != "svg":
        raise BadPictureError("is not really an SVG; export it again")
    if root.tag == "svg":  # as copied from a web page, with no namespace
        for element in root.iter():
            element.tag = element.tag if "{" in element.tag else _SVG + element.tag
    return root


def _lost_text(root: Element) -> list[str]:
    warnings = []
    for parent in root.iter():
        for place, element in enumerate(parent):
            has_fallback = local(parent.tag) == "switch" and place + 1 < len(parent)
            if local(element.tag) not in ("flowRoot", "foreignObject") or has_fallback:
                continue
            if words := " ".join("".join(element.itertext()).split()):
                warnings.append(
                    f"has text in a {local(element.tag)}, which cannot be drawn, so “"
                    f"{shortened(words)}” is left out; turn the text into paths (in Inkscape, "
                    "Path > Object to Path), or save the picture as a PNG"
                )
    return warnings


def _embed_again(element: Element, key: str, link: str, warnings: list[str]) -> bool:
    """Takes an embedded picture as if it were a file. True if it holds text."""
    header, _, body = link.partition(",")
    data, has_text = unquote_to_bytes(body), False
    try:
        if header.lower().endswith("base64"):
            data = base64.b64decode(data + b"==")
        if looks_like_svg(data):
            markup, has_text = _prepared(data, warnings)
            kind, data = "svg+xml", markup.encode()
        else:
            image, (w, h) = decode_bitmap(data, _EMBEDDED_SIDE, (*FORMATS, "GIF", "BMP"))
            if "width" not in element.attrib and "height" not in element.attrib:
                element.attrib |= {"width": str(w), "height": str(h)}
            image.save(file := io.BytesIO(), "PNG", compress_level=1)
            kind, data = "png", file.getvalue()
    except binascii.Error:
        raise BadPictureError("holds a picture that is damaged; export it again") from None
    except BadPictureError as error:
        raise BadPictureError(f"holds a picture that {error}") from None
    element.set(key, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return has_text
