"""Faults in an SVG that can be named before it is drawn."""

import graphlib
import re
from xml.etree.ElementTree import Element

from tabletop.content.faults import shortened
from tabletop.content.pictures.results import BadPictureError

MAX_SHAPES = 50_000  # with every <use> written out
MAX_DEPTH = 100

_OUTSIDE_URL = re.compile(r"""url\(\s*+["']?+\s*+(?!#|data:)[^)]*\)?|@import""", re.IGNORECASE)
_INSIDE_URL = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_REFERRED_TO = ("mask", "clipPath", "pattern", "filter", "marker")


def local(name: str) -> str:
    return name.rpartition("}")[2]


def links(element: Element) -> dict[str, str]:
    return {key: value.strip() for key, value in element.items() if local(key) == "href"}


def check_svg(root: Element) -> None:
    _count_shapes(root)
    for element in root.iter():
        _check_styles(element)
    _check_circles(root)


def leads_outside(element: Element, link: str) -> bool:
    tag = local(element.tag)
    # resvg takes the link of an <image> for a file's name, whatever it starts with.
    is_inside = tag != "image" and re.fullmatch(r"#[^/\\]*", link)
    return tag != "a" and not is_inside and not link.lower().startswith("data:")


def link_fault(link: str) -> str:
    return f"links to {shortened(link)}, outside itself; embed that, or remove the link"


def _check_styles(element: Element) -> None:
    sheet = "".join(element.itertext()) if local(element.tag) == "style" else ""
    for style in (*element.attrib.values(), sheet):
        if found := _OUTSIDE_URL.search(style):
            raise BadPictureError(link_fault(found[0]))


def _count_shapes(root: Element) -> None:
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting = [(root, 0)]
    for _ in range(MAX_SHAPES):
        element, depth = waiting.pop()
        if depth > MAX_DEPTH:
            raise BadPictureError(f"is nested past the limit of {MAX_DEPTH} levels; simplify it")
        named = links(element).values() if local(element.tag) == "use" else ()
        used = [by_link[link] for link in named if link in by_link]
        waiting += [(inner, depth + 1) for inner in (*element, *used)]
        if not waiting:
            return
        if len(waiting) > MAX_SHAPES:
            break
    raise BadPictureError(f"is over the limit of {MAX_SHAPES:,} shapes; save it as a PNG")


def _check_circles(root: Element) -> None:
    """resvg breaks a circle of one or two references itself, and crashes on a longer one."""
    parts = {each.get("id", ""): each for each in root.iter() if local(each.tag) in _REFERRED_TO}
    uses = {
        name: {
            used
            for inner in part.iter()
            for value in inner.attrib.values()
            for used in _INSIDE_URL.findall(value)
        }
        for name, part in parts.items()
    }
    one_way = {
        name: sorted(other for other in used if name not in uses.get(other, ()))
        for name, used in uses.items()
    }
    try:
        graphlib.TopologicalSorter(one_way).prepare()
    except graphlib.CycleError as error:
        name = error.args[1][0]
        raise BadPictureError(
            f"has a {local(parts[name].tag)}, {shortened(name)}, that uses itself by way of "
            "others; remove it, or save the picture as a PNG"
        ) from None
