"""The pictures in the rules. Their creatures are examples, true for any deck."""

from msgspec import structs

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.pieces import Pieces
from tabletop.games.puzzle_species.art.style import BAD, GOOD, Style
from tabletop.games.puzzle_species.content import ANY, CORE_STATS, Content, Creature, Openings
from tabletop.games.puzzle_species.looks import Look

W, H = 120, 50
GROUND = "#ebe4fa"

# No shipped card has these faces, so nobody takes an example for a real card.
_LOOKS = (
    Look(eyes="happy", mouth="smile", ears="floppy", marks="spots"),
    Look(eyes="round", mouth="grin", ears="tufts", marks="blush"),
    Look(eyes="happy", mouth="grin", ears="leaves", marks="freckles"),
    Look(eyes="dots", mouth="tongue", ears="antlers", marks="stripes"),
)


class _Examples:
    def __init__(self, content: Content, art: ArtFolder) -> None:
        self.style = Style.of(art)
        self._cards = structs.replace(content.cards, shapes={"round": "round", "square": "square"})
        self._pieces = Pieces(structs.replace(content, cards=self._cards), art)

    def creature(self, face: int, sides: str, *stats: int) -> Creature:
        colours = list(self._cards.colours) or [ANY]
        shapes = {
            side: "round" if side in ("left", "right") else "square" for side in sides.split()
        }
        return Creature(
            name="",
            colour=colours[face % len(colours)],
            openings=Openings(**shapes),
            stats=dict(zip(CORE_STATS, stats, strict=False)),
            look=_LOOKS[face],
        )

    def lying(self, cluster: Cluster, box: Box) -> Shape:
        return cluster.picture(lambda creature: self._pieces.piece(creature, 1.05)).placed(box)

    def stat(self, name: str, value: int, box: Box) -> tuple[Shape, ...]:
        return self.style.token(self._cards.stats[name], value, box, box.h * 0.55)


def figures(content: Content, art: ArtFolder) -> dict[str, Picture]:
    examples = _Examples(content, art)
    drawings = {"fit": _fit, "attack": _attack, "pile": _pile, "giants": _giants}
    return {
        name: Picture.of(W, H, Rect(Box(0, 0, W, H), GROUND, radius=4), *drawing(examples))
        for name, drawing in drawings.items()
    }


def _caption(style: Style, text: str, x: float, w: float, colour: Colour | None = None) -> Text:
    return Text(text, Box(x, 41, w, 8), 3.4, colour or style.line, "bold", min_size=2.8)


def _arrow(style: Style, x: float, y: float) -> Path:
    return Path(f"M{x} {y}h10m-3.5-3.5l3.5 3.5l-3.5 3.5", None, style.line, 1.2)


def _fit(examples: _Examples) -> list[Shape]:
    make = examples.creature
    pairs = (
        ((make(0, "right", 1, 1, 4), make(1, "left", 2, 2, 3)), "Right fits left", GOOD),
        ((make(3, "bottom", 2, 2, 5), make(2, "top", 3, 4, 2)), "Bottom fits top", GOOD),
        ((make(2, "right", 4, 1, 2), make(0, "top", 2, 2, 4)), "These do not fit", BAD),
    )
    shapes: list[Shape] = []
    for (pair, words, colour), box in zip(pairs, Box(4, 3, 112, 38).columns(3, 2), strict=True):
        shapes += [
            examples.lying(Cluster.pair(pair), box),
            _caption(examples.style, words, box.x, box.w, colour),
        ]
    return shapes


def _attack(examples: _Examples) -> list[Shape]:
    style = examples.style
    make = examples.creature
    attacker = Cluster.pair((make(0, "right", 2, 4, 1), make(3, "left", 4, 1, 1)))
    target = Cluster.pair((make(2, "right", 2, 1, 2), make(1, "left", 2, 2, 3)))
    return [
        examples.lying(attacker, Box(3, 6, 43, 34)),
        examples.lying(target, Box(74, 6, 43, 34)),
        *examples.stat("strength", 5, Box(47, 11, 12, 12)),
        *examples.stat("health", 4, Box(61, 11, 12, 12)),
        _arrow(style, 55, 30),
        _caption(style, say("{@Strength} 4 + 1 = 5"), 3, 43),
        _caption(style, "beats", 47, 26, GOOD),
        _caption(style, say("{@Health} 2 + 2 = 4"), 74, 43),
    ]


def _pile(examples: _Examples) -> list[Shape]:
    style = examples.style
    make = examples.creature
    groups = (
        ((make(0, "right", 0, 0, 4), make(1, "left", 0, 0, 3)), 3, 38, "Top pair: 4 + 3 = 7", GOOD),
        ((make(2, "right", 0, 0, 2), make(3, "right", 0, 0, 5)), 46, 46, "No fit: 0", BAD),
        ((make(1, "left", 0, 0, 3),), 97, 20, "Alone: 0", BAD),
    )
    shapes: list[Shape] = [
        Text("A pile of five, top card first", Box(0, 2, W, 7), 4, style.line, "title")
    ]
    for cards, x, w, words, colour in groups:
        lying = examples.lying(Cluster.pair(cards), Box(x, 12, w, 27))
        shapes += [lying, _caption(style, words, x, w, colour)]
    return shapes


def _giants(examples: _Examples) -> list[Shape]:
    style = examples.style
    make = examples.creature
    begun = [(make(0, "right"), 0, 0), (make(3, "left bottom"), 1, 0)]
    return [
        examples.lying(Cluster.of(begun, [(1, 1)]), Box(10, 3, 36, 38)),
        _arrow(style, 55, 22),
        examples.lying(Cluster.of([*begun, (make(2, "top"), 1, 1)]), Box(74, 3, 36, 38)),
        _caption(style, "Unfinished: one opening is free", 2, 54),
        _caption(style, "Finished: it attacks", 66, 52, GOOD),
    ]
