"""Pawns and dice, and the trackers and markers that a printed game needs."""

from collections.abc import Iterable, Iterator

from tabletop.core.colour import lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import Piece, Start
from tabletop.core.shapes import Path, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.style import CREAM, STAT_COLOURS, Style, seat_colour
from tabletop.games.spooky_strategy.content import SpookyEffect
from tabletop.games.spooky_strategy.pawns import PAWNS
from tabletop.games.spooky_strategy.rules.actions import MOST_MISSED_TURNS

PAWN_SIDE = 18
MARKER_SIDE = 8
_MOST_MARKERS_EACH = 4
_TOKEN_SIDE = 20
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3 by 3 grid
_DIE_EDGE = "#d9c9a8"


def pawn(style: Style, seat: int, box: Box) -> Shape:
    name, colour = PAWNS[seat]
    return style.pawn(name.lower(), box, colour)


def pawn_picture(style: Style, seat: int) -> Picture:
    return Picture.of(100, 100, pawn(style, seat, Box(0, 0, 100, 100)))


def die(style: Style, face: int, sides: int) -> Picture:
    if sides != len(_PIPS):
        return Picture.of(
            100,
            100,
            Path("M50 3L93 26V74L50 97L7 74V26Z", _DIE_EDGE, style.outline, 4),
            Path("M50 5L91 73H9Z", CREAM, lighter(style.outline, 0.5), 1.5),
            Text(str(face), Box(0, 24, 100, 54), 44, style.outline, "title"),
        )
    spots = Box(14, 12, 72, 69).grid(3, 3)
    return Picture.of(
        100,
        100,
        Rect(Box(3, 3, 94, 94), _DIE_EDGE, style.outline, 4, 20),
        Rect(Box(5, 5, 90, 83), CREAM, radius=18),
        *(disc(spots[int(pip)].centre, 8.5, style.outline) for pip in _PIPS[face]),
    )


def effect_markers(style: Style, effects: list[SpookyEffect]) -> Iterator[Piece]:
    """Reminders of what completed effects leave behind."""
    actions = {effect.do for effect in effects}
    longest = max((effect.turns or 0 for effect in effects), default=0)
    skips = (
        MOST_MISSED_TURNS if it.per else it.amount or 1 for it in effects if it.do == "skip_turn"
    )
    counts_wounds = any("wounds" in (it.per, it.when.stat) for it in effects)
    for name, sign, is_needed, count in (
        ("Miss a turn", "effects/skip_turn", "skip_turn" in actions, _enough(skips)),
        ("Extra roll", "effects/roll_again", "roll_again" in actions, 6),
        ("Turns to go", "effects/spark", longest, _enough([2, longest])),
        (
            say("Lost {@DEF}"),
            "spooky-strategy/icon/hurt",
            "heal" in actions or counts_wounds,
            _enough([3]),
        ),
    ):
        if is_needed:
            whole = Box(0, 0, _TOKEN_SIDE, _TOKEN_SIDE)
            face = Picture.of(
                *whole[2:],
                disc(whole.centre, _TOKEN_SIDE / 2 - 0.2, CREAM, style.outline, 0.4),
                Sprite(sign, Box(5.5, 2.5, 9, 9), style.outline),
                Text(name, Box(2, 11.5, 16, 4), 2.8, style.outline, "bold", min_size=2.4),
            )
            yield Piece(f"{name} marker", count, face)


def _enough(needs: Iterable[int]) -> int:
    """Markers for every pawn, where one pawn may need so many at once."""
    return min(max(needs, default=0), _MOST_MARKERS_EACH) * len(PAWNS)


def printed_pieces(style: Style, centre: Box) -> list[Piece]:
    figure = Box(0, 0, PAWN_SIDE, PAWN_SIDE)
    pawns = [
        Piece(
            say("{name} {@pawn}", name=term(name)),
            1,
            Picture.of(*figure[2:], pawn(style, seat, figure)),
            "standee",
            starts=[Start(centre)],
        )
        for seat, (name, _) in enumerate(PAWNS)
    ]
    trackers = [
        Piece(say("{name} stats", name=term(name)), 1, _tracker(style, seat))
        for seat, (name, _) in enumerate(PAWNS)
    ]
    markers = [
        Piece(say("{stat!c} marker", stat=term(stat)), 2 * len(PAWNS), _marker(style, stat))
        for stat in STAT_COLOURS
    ]
    return [*pawns, *trackers, *markers]


def _marker(style: Style, stat: str) -> Picture:
    whole = Box(0, 0, MARKER_SIDE, MARKER_SIDE)
    face = disc(whole.centre, MARKER_SIDE / 2 - 0.2, CREAM, style.outline, 0.3)
    return Picture.of(MARKER_SIDE, MARKER_SIDE, face, style.icon(stat, whole.inset(1.4)))


def _tracker(style: Style, seat: int) -> Picture:
    """Each stat has a row of ones and a row of tens, with a marker on each."""
    whole = Box(0, 0, 92, 60)
    shapes: list[Shape] = [Rect(whole, lighter(seat_colour(seat), 0.55), radius=3)]
    for stat, band in zip(STAT_COLOURS, whole.inset(2).rows(3, 1.5), strict=True):
        ones, tens = band.rows(2, 0.4)
        label, tens = tens.cut_left(tens.w * 0.3)
        shapes += style.stat_sign(stat, term(stat), label.inset(1, 0), 5, style.outline)
        numbers = [*range(10), *range(0, 70, 10)]
        for index, box in enumerate([*ones.columns(10), *tens.columns(7)]):
            shapes.append(Rect(box.inset(0.3), CREAM, style.outline, 0.2, 1.5 if index < 10 else 4))
            words = str(numbers[index]) if index < 10 else f"+{numbers[index]}"
            shapes.append(Text(words, box, 3.4, style.outline, "bold"))
    shapes.append(pawn(style, seat, Box(19.5, 11, 8.5, 8.5)))
    return Picture(whole.w, whole.h, tuple(shapes))
