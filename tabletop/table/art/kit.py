"""The box of a game in YAML, with enough in it for the most seats."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from math import floor, prod

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece, SpaceFace, Start
from tabletop.core.rules import Setup
from tabletop.core.shapes import Picture, Shape
from tabletop.core.wording import capitalised, say
from tabletop.language.rules import ScriptRules
from tabletop.language.tree import Script
from tabletop.model.inventory import FACING, NONE, ThingKind
from tabletop.model.parts import Parts
from tabletop.model.state import State
from tabletop.table.art.figures import pill
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.mats import card_mats, pit_sheet
from tabletop.table.art.plan import CELL
from tabletop.table.art.reach import reach_of
from tabletop.table.art.trackers import counter_pieces, dice_needs

# In millimetres.
_SHEET = (190, 258)  # what one page holds, of either paper
_SPACES = (20, 28)  # the least and the most
_SEED = 10
_MOST_TILES = 40
_MOST_NAMED = 8  # cards of one entry


def kit_of(script: Script, folder: ArtFolder) -> Kit:
    art = GameArt(script, folder)
    parts = Parts(script.inventory, script.inventory.most_seats)
    families, things = script.inventory.families.values(), range(parts.things)
    pieces, board, cell = list(card_mats(script, parts, art, families)), None, _SPACES[0]
    boxes: Mapping[int, Box] = {}
    pits = pit_sheet(script, parts, art, families)
    if parts.board:
        sides = sorted((art.plan.w, art.plan.h))
        fitting = floor(CELL * min(room / side for room, side in zip(_SHEET, sides, strict=True)))
        cell = max(_SPACES[0], min(fitting, _SPACES[1]))
        whole = Box(0, 0, art.plan.w * cell / CELL, art.plan.h * cell / CELL)
        boxes = {at: art.plan.space_box(at, whole) for at in range(len(parts.board.cells))}
        board = BoardArt(
            _sized(_with_starts(parts, art), whole.w),
            dict(zip(parts.board.cells, boxes.values(), strict=True)),
            list(_key(script, art)),
        )
        pieces += [Piece("Pits", 1, pits[0])] if pits else []
    elif pits:
        board, boxes = BoardArt(pits[0], {}), pits[1]
    keys, bring = dice_needs(parts, art, things)
    seats = {script.inventory.fewest_seats, script.inventory.most_seats}
    reach = partial(reach_of, (ScriptRules(script, Setup(it)) for it in seats))
    counters = counter_pieces(script, parts, art, script.inventory.counters.values(), reach)
    pieces += [*keys, *tiles(script, art.space, cell), *counters]
    standing = pieces_of(parts, parts.laid_out(0), things, art, boxes, cell * 0.85)
    return Kit(list(cards_of(parts, art)), board, [*standing, *pieces], bring)


def _sized(picture: Picture, w: float) -> Picture:
    box = Box(0, 0, w, picture.h * w / picture.w)
    return Picture.of(box.w, box.h, picture.placed(box))


def _with_starts(parts: Parts, art: GameArt) -> Picture:
    board, boxes = art.board(parts, parts.inventory.ground), dict(enumerate(art.plan.boxes))
    marks = start_marks(parts, parts.laid_out(0), range(parts.things), art, boxes)
    return Picture.of(board.w, board.h, *board.shapes, *marks)


def start_marks(
    parts: Parts, state: State, things: Iterable[int], art: GameArt, boxes: Mapping[int, Box]
) -> list[Shape]:
    """For a board: a small picture of each of these pieces on the space where it starts."""
    inventory, marks = parts.inventory, list[Shape]()
    standing: dict[int, Tally[tuple[int, int, int | None]]] = {}
    for it in things:
        if parts.kind(it).form == "piece" and state.where[it] in boxes:
            look = parts.kind_of[it], state.owners[it], _facing(parts, state, it)
            standing.setdefault(state.where[it], Tally())[look] += 1
    for space, alike in sorted(standing.items()):
        kind, box = inventory.space_kinds[inventory.ground[space]], boxes[space]
        entry, unit = kind.entry, min(box.w, box.h) / CELL
        has_more = entry and (entry.icon or entry.art or entry.effects or kind.properties)
        if len(alike) == 1 and (kind.owner is not None or not entry) and not has_more:
            slots = [box.scaled(0.58)]
        else:  # at its foot, clear of the space's own picture
            slots = box.inset(4 * unit).cut_bottom(34 * unit)[0].spread(len(alike), 34 * unit)
        for ((number, owner, facing), count), slot in zip(alike.items(), slots, strict=True):
            marks.append(art.piece(number, owner, facing=facing).placed(slot))
            if count > 1:
                corner = slot.x + 5 * unit, slot.y + 5 * unit
                marks += pill(art.colours, str(count), corner, 14 * unit, art.colours.paper)
    return marks


def _facing(parts: Parts, state: State, thing: int) -> int | None:
    return None if parts.kind(thing).facing is None else state.numbers[parts.slots[FACING][thing]]


def cards_of(parts: Parts, art: GameArt, first: int = 0) -> Iterator[CardFace]:
    """The kinds before the `first` are a host's own."""
    counts, scales = Tally(parts.kind_of), parts.inventory.scales
    for number, kind in enumerate(parts.inventory.kinds[first:], first):
        if kind.form == "card":
            stats = {key: it for key, it in kind.properties.items() if it not in scales[key].words}
            front, back = art.card(number), art.back(kind.deck, for_paper=True)
            meaning = art.texts.thing(number).worded()
            count, pack = counts[number], _pack(kind, counts[number])
            sets = max(1, sum(it.family.name == kind.deck for it in parts.places))
            yield CardFace(
                kind.name, count, kind.deck, front, back, meaning, stats, pack=pack, sets=sets
            )


def _pack(kind: ThingKind, count: int) -> str:
    """For the many cards that one entry makes with `each`."""
    each = kind.entry.each
    if prod(map(len, each.values())) <= _MOST_NAMED:
        return ""
    ways = [f"{name} ({', '.join(map(str, values))})" for name, values in each.items()]
    return say("{n:one|#} for each {ways}", n=count, ways=ways)


def _key(script: Script, art: GameArt) -> Iterator[SpaceFace]:
    told = set()
    for number, kind in enumerate(script.inventory.space_kinds):
        meaning = art.texts.space(number).worded()
        if meaning and (kind.term, meaning) not in told:
            told.add((kind.term, meaning))
            yield SpaceFace(kind.term.one, art.space(number), meaning)


def pieces_of(
    parts: Parts,
    state: State,
    things: Iterable[int],
    art: GameArt,
    boxes: Mapping[int, Box],
    size: float,
) -> Iterator[Piece]:
    """The pieces among these things, which start where the state has them."""
    alike: dict[tuple[int, int], list[int]] = {}
    for thing in things:
        if parts.kind(thing).form == "piece":
            alike.setdefault((parts.kind_of[thing], state.owners[thing]), []).append(thing)
    for (number, owner), copies in alike.items():
        kind = parts.inventory.kinds[number]
        has_facing = kind.facing is not None
        picture = art.piece(number, owner, facing=0 if has_facing else None)
        starts = [
            Start(box, _facing(parts, state, thing) or 0)
            for thing in copies
            if (box := boxes.get(state.where[thing]))
        ]
        name = capitalised(kind.name)
        stands = art.pieces.styles[number].form in ("pawn", "figure") and not has_facing
        yield Piece(
            name if owner == NONE else say("{name} ({seat})", name=name, seat=art.seat(owner).role),
            len(copies),
            _sized(picture, _SEED if art.is_seed(number) else size),
            "standee" if stands and owner != NONE else "token",
            starts,
        )


def tiles(script: Script, picture_of: Callable[[int], Picture], cell: float) -> Iterator[Piece]:
    """To lay over a space whose kind has changed."""
    inventory = script.inventory
    for kind in dict.fromkeys(step.value for step in script.steps() if step.do == "change"):
        name = say("{name!c} tile", name=format(inventory.space_kinds[kind].term))
        others = sum(it != kind for it in inventory.ground)
        yield Piece(name, min(others, _MOST_TILES), _sized(picture_of(kind), cell))
