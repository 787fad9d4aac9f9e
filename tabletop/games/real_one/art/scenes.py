"""A card's picture, drawn from its effects."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees

from tabletop.core.colour import WHITE
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Sprite, disc, through
from tabletop.games.real_one.art import backs
from tabletop.games.real_one.art.board import arrow
from tabletop.games.real_one.art.style import ALARM, INK, Style
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.state import BONUS, ENEMIES, SEATS
from tabletop.games.real_one.rules.uses import SECOND_MOVE, partner_of
from tabletop.language.hosting.reactions import CANCEL

SCENE = Box(0, 0, 140, 100)
_GOAL = "#ffe486"
_MOST_SCENES = 4
_BUBBLES = ((14, 22, 3.4), (26, 9, 2), (122, 12, 2.6), (131, 34, 3.8), (8, 52, 2), (104, 6, 1.7))


def scene_of(style: Style, effects: Sequence[RealOneEffect], icons: Sequence[str]) -> Picture:
    """Of completed effects, each with its icon. Several share the picture, in their order."""
    if not effects:
        return Picture.of(SCENE.w, SCENE.h, *_emblem(style, "effects/lock"))
    shown = effects[:_MOST_SCENES]
    if len(shown) == 2:
        cells = [Box(-2, 0, 88, 63), Box(54, 37, 88, 63)]
    else:
        cells = SCENE.grid(2, 2) if len(shown) > 2 else [SCENE]
    scenes = (
        Picture.of(
            SCENE.w,
            SCENE.h,
            *(_emblem(style, icon) if it.do in (STEPS, CANCEL) else _scene(style, it)),
        )
        for it, icon in zip(shown, icons, strict=False)
    )
    placed = (scene.placed(cell) for scene, cell in zip(scenes, cells, strict=False))
    return Picture.of(SCENE.w, SCENE.h, *placed)


def _emblem(style: Style, icon: str) -> Iterator[Shape]:
    """For a shared step, which has no scene of its own."""
    yield from (disc((x, y), radius, "#ffffff99") for x, y, radius in _BUBBLES)
    yield style.swimmer(SEATS[0], False, Box(0, 24, 56, 56))
    yield disc((92, 50), 37, style.mark, WHITE, 4)
    yield Sprite(icon, Box.around((92, 50), 50, 50), WHITE)


def _painted(effect: RealOneEffect) -> str | None:
    """The sprite that shows just this effect, if there is one."""
    is_own = effect.to not in ENEMIES
    if effect.do == "move" and not effect.direction and is_own:
        if effect.trigger == SECOND_MOVE and effect.length == 1:
            return "misinformation"
        if effect.length == 2 and bool(effect.attack) == bool(effect.gather):
            return "overtake" if effect.attack else "hop"
    return effect.do if effect.do in ("guard", "freeze") and is_own else None


def _scene(style: Style, effect: RealOneEffect) -> Iterator[Shape]:
    if sprite := _painted(effect):
        yield style.sprite(sprite, SCENE)
        return
    yield from (disc((x, y), radius, "#ffffff99") for x, y, radius in _BUBBLES)
    seat, is_leader = _shown_as(effect.to or "")
    if effect.do == "move":
        yield from (
            _carry(style, effect, seat, is_leader)
            if effect.direction
            else _swim(style, effect, seat, is_leader)
        )
    elif effect.do == "swap":
        yield style.swimmer(seat, is_leader, Box(2, 2, 58, 58))
        yield style.swimmer(*_shown_as(partner_of(effect)), Box(78, 42, 58, 58))
        yield from arrow([(66, 22), (92, 22), (104, 40)], style.mark, 4, halo=1.5)
        yield from arrow([(74, 80), (46, 80), (34, 62)], style.mark, 4, halo=1.5)
    elif effect.do in ("freeze", "guard"):
        is_guard = effect.do == "guard"
        yield style.sprite("bubble" if is_guard else "ice", Box(24, 4, 92, 92))
        yield style.swimmer(seat, is_leader, Box(30, 10, 80, 80))
        yield style.sprite("shield" if is_guard else "snowflake", Box(98, 58, 38, 38))
    elif effect.do == "kill":
        yield style.sprite("burst", Box(52, 2, 80, 80))
        yield style.swimmer(seat, is_leader, Box(12, 22, 76, 76))
        yield from _badge("kill", (112, 76), ALARM)
    elif effect.do in ("draw", "discard"):
        back, count = (
            backs.back(style, effect.deck or BONUS, titled=False),
            min(effect.amount or 1, 3),
        )
        for index in range(count):
            lean = index - (count - 1) / 2
            yield back.placed(Box(34 + 20 * lean, 12, 54, 76), angle=14 * lean - 4)
        yield style.swimmer(seat, False, Box(92, 4, 46, 46))
        is_draw = effect.do == "draw"
        yield from _badge(
            "add" if is_draw else "subtract", (112, 74), style.mark if is_draw else ALARM
        )
    else:
        is_gain = (effect.amount or 1) > 0
        yield disc((56, 52), 42, _GOAL if is_gain else WHITE)
        yield style.swimmer(seat, False, Box(16, 12, 80, 80))
        icon = effect.do if is_gain else "subtract"
        yield from _badge(icon, (112, 70), style.mark if is_gain else ALARM)


def _shown_as(word: str) -> tuple[Seat, bool]:
    """The holder is drawn as team X."""
    return SEATS[word in ENEMIES], word.endswith("leader")


def _badge(icon: str, centre: tuple[float, float], colour: str) -> Iterator[Shape]:
    yield disc(centre, 20, colour, WHITE, 3)
    yield Sprite(f"effects/{icon}", Box.around(centre, 27, 27), WHITE)


def _swim(style: Style, effect: RealOneEffect, seat: Seat, is_leader: bool) -> Iterator[Shape]:
    """One tile to start from, and one for each block."""
    tiles = Box(5, 76, 130, 15).columns(effect.length + 1, 3)
    for tile in tiles:
        corners = [(tile.x + 4, tile.y), (tile.right + 1, tile.y), (tile.right - 3, tile.bottom)]
        outline = through([*corners, (tile.x, tile.bottom)], closed=True)
        yield Path(outline, _GOAL if tile is tiles[-1] else WHITE, INK, 2)
    (start, _), (end, _) = tiles[0].centre, tiles[-1].centre
    yield Path(f"M{start} 74C{start} 14 {end} 14 {end} 74", None, INK, 3, (1, 7))
    for tile in tiles[1:-1] if effect.gather else ():
        yield style.sprite("tag-b", Box.around((tile.centre[0], 68), 18, 18))
    if effect.attack:
        yield style.sprite("burst", Box.around((min(end, 120), 64), 38, 38))
    swimmer = Picture.of(100, 100, style.swimmer(seat, is_leader, Box(0, 0, 100, 100)))
    yield swimmer.placed(Box(38, 0, 62, 62), angle=8)


def _carry(style: Style, effect: RealOneEffect, seat: Seat, is_leader: bool) -> Iterator[Shape]:
    """One chevron for each block."""
    across, down = DIRECTIONS[effect.direction or ""]
    step = min(16, 60 / effect.length)
    starts = [step * (index - effect.length / 2) for index in range(effect.length)]
    marks = "".join(through([(x, -15), (x + step * 0.8, 0), (x, 15)]) for x in starts)
    stream = (
        Rect(Box(-40, -24, 80, 48), style.mark, WHITE, 3, 24),
        Path(marks, None, WHITE, min(6, step / 2)),
    )
    is_back = across < 0
    yield Group(stream, (44 if is_back else 96, 50), angle=degrees(atan2(down, across)))
    yield style.swimmer(seat, is_leader, Box(76 if is_back else 0, 18, 64, 64))
