"""YAML that is typed in a cell."""

from tabletop.content.faults import ContentError, Place
from tabletop.content.nodes import Items, Node, Pairs, Scalar
from tabletop.content.source import read_source
from tabletop.content.syntax import parse


def parsed(text: str, place: Place) -> Node:
    """Every part of it has the cell's place."""
    root, _, slips = parse(read_source(place.file, text.encode()))
    if slips or root is None:
        raise ContentError(slips)
    return _placed(root, place)


def _placed(node: Node, place: Place) -> Node:
    if isinstance(node, Scalar):
        return Scalar(place, node.text, node.style)
    if isinstance(node, Items):
        return Items(place, [_placed(item, place) for item in node.items])
    return Pairs(place, [(_placed(key, place), _placed(it, place)) for key, it in node.pairs])
