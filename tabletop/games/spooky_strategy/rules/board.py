"""The board: rows of characters read as spaces, and the steps between them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from tabletop.core.components.grid import FAR, Grid
from tabletop.core.ids import Space
from tabletop.core.memo import Memo
from tabletop.games.spooky_strategy.content import BoardFile, SpookySpace
from tabletop.games.spooky_strategy.rules.state import Part

GREEN = "+"
SCENERY = "^"
BRIDGE = "="
CENTRE = "@"
WATER = "."

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def built_in_marks(file: BoardFile) -> dict[str, str]:
    sections = [(letter, part) for letter, part in zip(file.letters, file.parts, strict=True)]
    return {
        **{letter: f"{part} section" for letter, part in sections if letter},
        **{letter.upper(): f"red {part} space" for letter, part in sections if letter},
        GREEN: "green space",
        SCENERY: "scenery",
        BRIDGE: "bridge",
        CENTRE: "centre",
        WATER: "water",
    }


class Board(Grid):
    """The rows are equally long and have a centre, whose cells together are one space."""

    def __init__(self, file: BoardFile) -> None:
        super().__init__(file.rows)
        self.file = file
        marks, letters = self.marks, file.letters
        self.centre_cells = self.marked(CENTRE)
        self.centre = self.centre_cells[len(self.centre_cells) // 2]
        self.greens = frozenset(self.marked(GREEN))
        self.own = {at: file.spaces[marks[at]] for at in self.spaces if marks[at] in file.spaces}
        self.walls = [at for at, kind in self.own.items() if kind.solid]
        self.special = {at: kind for at, kind in self.own.items() if not kind.solid}
        parts = {it: Part(n) for n, letter in enumerate(letters) for it in (letter, letter.upper())}
        self.section = {at: parts[marks[at]] for at in self.spaces if marks[at] in parts}
        self.reds = {at: part for at, part in self.section.items() if marks[at] != letters[part]}
        self.bridges = set(self.marked(BRIDGE))
        # Where a pawn can be.
        self.open = tuple(
            sorted({*self.section, *self.greens, *self.special, *self.bridges, self.centre})
        )
        self.safe = frozenset({*self.reds, self.centre})
        self.disputed: list[Space] = []  # green spaces that two sections have equal claim to
        self._spread_sections(self.marked(GREEN + SCENERY))
        self._settle_own_spaces()
        self.steps = self._link_spaces()
        self.steps_to: Mapping[Space, list[int]] = Memo(self._distances)  # by the other end

    def beside(self, cell: Space) -> Iterable[Space]:
        return self.around(cell, _SIDES)

    def space_of(self, cell: Space) -> Space | None:
        mark = self.marks[cell]
        if mark in (WATER, SCENERY) or (cell in self.own and cell not in self.special):
            return None
        return self.centre if mark == CENTRE else cell

    def _distances(self, start: Space) -> list[int]:
        return self.steps_from([start], self.steps.__getitem__)

    def touching(self, diagonally: bool) -> Mapping[Space, tuple[Space, ...]]:
        """The spaces whose pawns fight. A corner counts only if two steps lead round it."""
        if not diagonally:
            return self.steps
        found = {}
        for space, near in self.steps.items():
            further = {end for step in near for end in self.steps[step]}
            found[space] = (*near, *(it for it in self.around(space, _CORNERS) if it in further))
        return found

    def path(self, start: Space, end: Space, worth: Mapping[Space, float] = {}) -> list[Space]:
        """A shortest way, with both its ends: the one whose spaces are worth most to pass."""
        to_end = self.steps_to[end]
        assert to_end[start] < FAR
        rings = [[start]]
        for left in reversed(range(to_end[start])):
            onward = (it for space in rings[-1] for it in self.steps[space] if to_end[it] == left)
            rings.append(list(dict.fromkeys(onward)))
        best: dict[Space, tuple[float, list[Space]]] = {end: (0, [end])}
        for ring in reversed(rings[:-1]):
            for space in ring:
                ways = (best[it] for it in self.steps[space] if to_end[it] < to_end[space])
                total, way = max(ways, key=lambda each: each[0])
                best[space] = total + worth.get(space, 0), [space, *way]
        return best[start][1]

    def allows_fights(self, diagonally: bool) -> bool:
        unsafe = (near for it, near in self.touching(diagonally).items() if it not in self.safe)
        return any(other not in self.safe for near in unsafe for other in near)

    def has_tight_spot(self, reach: int, pawns: int) -> bool:
        """Whether the other pawns could fill every space that one pawn may walk to."""
        for start in self.open:
            barred = self.safe if start in self.reds else {self.centre}
            seen, ring, free = {start}, {start}, 0
            for _ in range(reach):
                ring = {it for space in ring for it in self.steps[space]} - seen
                seen |= ring
                free += len(ring - barred)
                if free >= pawns:
                    break
            else:
                return True
        return False

    def places_by_word(self) -> dict[str, Collection[Space]]:
        """What a teleport's `place` and a condition's may name."""
        found: dict[str, set[Space]] = {
            "anywhere": set(self.open) - {self.centre},
            "centre": {self.centre},
            "red": set(self.reds),
            "green": set(self.greens),
            "bridge": set(self.bridges),
        }
        for number, part in enumerate(self.file.parts):
            ground = (at for at in self.open if self.section.get(at) == number)
            found.setdefault(part, set()).update(ground)
        for kind in self.file.spaces.values():
            found.setdefault(kind.word, set()).update(
                at for at, its in self.special.items() if its is kind
            )
        return {word: dict.fromkeys(sorted(spaces)).keys() for word, spaces in found.items()}

    def shortcuts(self) -> dict[Space, list[Space]]:
        """Where ending a walk on each teleport space may take a pawn."""
        places = self.places_by_word()
        return {
            space: [end for word in words for end in places.get(word, ()) if end != space]
            for space, kind in self.special.items()
            if (words := _teleports_of(kind))
        }

    def _spread_sections(self, waiting: list[Space]) -> None:
        """Each cell joins the section that most of its neighbours are in."""
        while claims := {cell: votes for cell in waiting if (votes := self._claims(cell))}:
            for cell, votes in claims.items():
                self.section[cell] = votes[0][0]
                if cell in self.greens and len(votes) > 1 and votes[0][1] == votes[1][1]:
                    self.disputed.append(cell)
            waiting = [cell for cell in waiting if cell not in claims]

    def _claims(self, cell: Space) -> list[tuple[Part, int]]:
        sections = (self.section[other] for other in self.beside(cell) if other in self.section)
        return Counter(sections).most_common()

    def _settle_own_spaces(self) -> None:
        """One that lies between two islands, or away from any, serves as a bridge."""
        for cell, kind in self.special.items():
            votes = [count for _, count in self._claims(cell)]
            votes.append(sum(self.marks[other] == CENTRE for other in self.beside(cell)))
            is_between = max(votes) and (votes.count(max(votes)) > 1 or votes[-1] == max(votes))
            if kind.bridge or is_between:
                self.bridges.add(cell)
        unsettled = [*self.own, *self.marked(GREEN + SCENERY)]
        self._spread_sections(
            [cell for cell in unsettled if cell not in self.bridges and cell not in self.section]
        )
        self.bridges.update(cell for cell in self.special if cell not in self.section)

    def _link_spaces(self) -> dict[Space, tuple[Space, ...]]:
        links: dict[Space, list[Space]] = {space: [] for space in self.open}
        for cell in self.spaces:
            here = self.space_of(cell)
            for there in map(self.space_of, self.beside(cell)):
                if here is None or there is None or there == here or there in links[here]:
                    continue
                bridged = here in self.bridges or there in self.bridges
                together = here in self.section and self.section[here] == self.section.get(there)
                if bridged or together:
                    links[here].append(there)
        return {space: tuple(others) for space, others in links.items()}


def changed_rows(board: Board, marks: Sequence[str]) -> tuple[str, ...]:
    """A space that became plain or red stays in its section. With none, it is a bridge."""
    letters = board.file.letters

    def drawn(cell: Space, mark: str) -> str:
        if mark == board.marks[cell] or mark in board.file.spaces or mark.lower() not in letters:
            return mark
        if cell not in board.section:
            return BRIDGE
        letter = letters[board.section[cell]]
        return letter if mark in letters else letter.upper()

    cells, width = "".join(map(drawn, board.spaces, marks)), board.width
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def _teleports_of(kind: SpookySpace) -> list[str]:
    return [
        effect.place or "anywhere"
        for effect in kind.effects
        if effect.do == "teleport" and effect.to in (None, "me")
        if effect.trigger in (None, "land", "pass", "turn_start")
    ]
