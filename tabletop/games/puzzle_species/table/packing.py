"""Sharing out the table: its zones, rows of combos, grids and pages."""

from collections.abc import Sequence
from math import ceil, prod
from typing import NamedTuple, TypeVar

from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H
from tabletop.core.table import Item, Stage
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.table.props import button

T = TypeVar("T")

GAP = 8
PAGER_W = 44
TILE_GAP = 4
TILE_PAD = 3
TOKEN_W, LARGE_TOKEN_W = 20, 32  # beside a combo, for its health
LARGEST = 1.5  # units to the millimetre
SHARES = 1, 0.82, 0.66, 0.54, 0.44, 0.36


class Zones(NamedTuple):
    mats: Box
    rivals: Box
    own: Box
    stock: Box
    hand: Box
    log: Box


def zones(area: Box, rules: PuzzleRules) -> Zones:
    inner = area.inset(10, 8)
    band, mats = inner.cut_bottom(184 + (area.h - 664) * 0.2, GAP)
    stock, band = band.cut_left(150, GAP)
    log, hand = band.cut_right(250 + (area.w - 1280) * 0.2, GAP)
    own_share = 0.41 if rules.setup.seats > 3 and not rules.giants else 0.49
    own, rivals = mats.cut_bottom(mats.h * own_share, GAP)
    return Zones(mats, rivals, own, stock, hand, log)


class Tile(NamedTuple):
    place: int
    box: Box
    scale: float
    token_w: float


def shelves(clusters: Sequence[Cluster], box: Box, lowest: float) -> list[list[Tile]]:
    """Pages of tiles, in the rows that show them largest. No row is under `lowest` high."""
    most = max(int((box.h + TILE_GAP) // (lowest + TILE_GAP)), 1)
    fitting = []
    for count in range(1, most + 1):
        tries = (_shelved(clusters, box.rows(count, TILE_GAP), share) for share in SHARES)
        if whole := next((pages for pages in tries if len(pages) == 1), None):
            fitting.append(whole)
    if fitting:
        return max(fitting, key=lambda pages: prod(tile.scale for tile in pages[0]))
    return _shelved(clusters, box.cut_right(PAGER_W, TILE_GAP)[1].rows(most, TILE_GAP), 1)


def _shelved(clusters: Sequence[Cluster], rows: list[Box], share: float) -> list[list[Tile]]:
    """A card takes at most `share` of its row's height."""
    pages: list[list[Tile]] = [[]]
    row, used = 0, 0.0
    token_w = LARGE_TOKEN_W if rows[0].h * share > 110 else TOKEN_W
    room = rows[0].inset(TILE_PAD).cut_right(token_w)[1]
    largest = min(room.h / CARD_H, LARGEST) * share
    for index, cluster in enumerate(clusters):
        scale = cluster.scale_in(room, largest)
        w = max(cluster.bounds.w * scale + 2 * TILE_PAD + token_w, 36)
        h = min(max(cluster.bounds.h * scale + 2 * TILE_PAD, 64), rows[0].h)
        if used and used + w > rows[row].w:
            row, used = (row + 1) % len(rows), 0
            if row == 0:
                pages.append([])
        shelf = rows[row]
        pages[-1].append(Tile(index, Box(shelf.x + used, shelf.bottom - h, w, h), scale, token_w))
        used += w + TILE_GAP
    return pages


def best_grid(count: int, box: Box, shape: tuple[float, float], gap: float) -> list[Box]:
    """The cells of the grid in which things of this shape come out largest."""

    def size(columns: int) -> float:
        return min(box.w / columns / shape[0], box.h / ceil(count / columns) / shape[1])

    columns = max(range(1, count + 1), key=size)
    return box.grid(columns, ceil(count / columns), gap)[:count]


def chunks(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[at : at + size] for at in range(0, max(len(things), 1), size)]


def paged(pages: Sequence[T], name: str, stage: Stage, box: Box) -> tuple[T, list[Item]]:
    """The page that is turned to, and at the right of `box` a button that turns to the next."""
    if len(pages) == 1:
        return pages[0], []
    at = int(stage.peeks.get(name, "0")) % len(pages)
    where = Box(box.right - PAGER_W, box.centre[1] - 28, PAGER_W, 56)
    turn = (name, str((at + 1) % len(pages)))
    return pages[at], [button(f"page:{name}", where, f"{at + 1}/{len(pages)}\n›", turn)]
