"""From what the files declare to a game's inventory."""

import re
from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise, product
from math import prod
from typing import Any

from tabletop.core.messages import Term
from tabletop.core.schema import MAX_BOARD_SIDE
from tabletop.core.wording import advice_on, capitalised, folded, say
from tabletop.language import files
from tabletop.language.faults import Problems, RuleError, at
from tabletop.language.phrasing.scales import Numbering, Written, value_on
from tabletop.language.tree import Path
from tabletop.model import inventory as names
from tabletop.model.board import Board
from tabletop.model.inventory import (
    NONE,
    Counter,
    Family,
    Inventory,
    Scale,
    Scope,
    SeenBy,
    Sort,
    SpaceKind,
    ThingKind,
)
from tabletop.model.limits import MAX_COUNTERS, MAX_PLACES, MAX_SEATS, MAX_THINGS

PLAIN_SPACE = "."
ROWS: Path = ("board", "rows")

_SEATS = re.compile(r"(\d{1,3})(?: *(?:to|or|-|–) *(\d{1,3}))?(?: players)?")
_RANGE = re.compile(r"(\d{1,4}) *(?:to|-|–|\.\.) *(\d{1,4})")
_FACINGS = {"forward": 0, "right": 90, "back": 180, "left": 270}
_SCOPES: dict[str, Scope] = {
    "player": "player",
    "team": "team",
    "table": "table",
    "place": "place",
    "space": "place",
    "card": "thing",
    "piece": "thing",
    "die": "thing",
}
_SORTS = {
    "number": Sort.NUMBER,
    "player": Sort.SEAT,
    "place": Sort.PLACE,
    "space": Sort.PLACE,
    "card": Sort.THING,
    "piece": Sort.THING,
    "die": Sort.THING,
}


def seat_range(seats: int | str) -> tuple[int, int]:
    found = _SEATS.fullmatch(str(seats).strip().lower())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= MAX_SEATS:
        raise RuleError(
            "seats: write a number up to {most}, or a range such as 2 to 4", most=MAX_SEATS
        )
    return int(found[1]), int(found[2] or found[1])


def inventory_of(content: files.Content, problems: Problems) -> Inventory | None:
    """None if there is a fault, since phrases would then only give more of them."""
    with problems.noting(("game",)):
        inventory = Declarations(content, problems).inventory()
        return None if problems.has_faults else inventory
    return None


class Declarations:
    def __init__(self, content: files.Content, problems: Problems) -> None:
        self._game, self._board, self._decks = content.game, content.board, content.cards.decks
        self._problems = problems
        self._fewest, self._most = self._seat_range()
        self._numbering = Numbering(self._property_lists())
        self._scales = self._numbering.scales()
        self._kinds = (*self._cards(), *self._pieces(), *self._dice())

    def inventory(self) -> Inventory:
        board, marks = self._board, self._marks()
        shape = Board(board.shape, board.rows, board.diagonals, board.wraps) if board.rows else None
        ground = tuple(marks.index(it) for row in board.rows for it in row if it in marks)
        usual = self._game.usual_seats or self._fewest
        if not self._fewest <= usual <= self._most:
            self._problems.add(("game", "usual_seats"), "usual_seats: choose one that seats allows")
        inventory = Inventory(
            self._fewest,
            self._most,
            self._game.teams,
            self._kinds,
            {family.name: family for family in self._families(len(ground))},
            {counter.name: counter for counter in self._counters()},
            self._scales,
            shape,
            tuple(map(self._space_kind, marks)),
            ground,
        )
        self._check_sizes(inventory)
        return inventory

    def _seat_range(self) -> tuple[int, int]:
        with at(("game", "seats")):
            return seat_range(self._game.seats)

    def _number(self, amount: int | str, path: Path, least: int | None = 0) -> int:
        """A declaration holds for the whole game, so it takes a number or a rule value."""
        with self._problems.noting(path):
            values = {folded(name): value for name, value in self._game.rules.items()}
            if isinstance(amount, str) and folded(amount) not in values:
                advice = advice_on(amount, self._game.rules) if values else "add it under rules"
                template = "{word}: a number or a rule value is needed; {advice}"
                raise RuleError(template, word=amount, advice=advice)
            number = int(values[folded(amount)] if isinstance(amount, str) else amount)
            if least is not None and not least <= number <= MAX_THINGS:
                template = "{number} will not do; choose from {least} to {most:,}"
                raise RuleError(template, number=number, least=least, most=MAX_THINGS)
            return number
        return least or 0

    def _property_lists(self) -> Iterator[tuple[str, tuple[Written, ...]]]:
        cards = [card for deck in self._decks.values() for card in deck]
        entries: list[Any] = [*cards, *self._game.pieces.values(), *self._board.spaces.values()]
        for card in cards:
            yield from ((name, _spelt_out(values)) for name, values in card.each.items())
        for entry in entries:
            yield from ((name, (value,)) for name, value in entry.properties.items())
        yield from ((names.FACE, self._faces(name)) for name in self._game.dice)

    def _faces(self, die: str) -> tuple[Written, ...]:
        entry = self._game.dice[die]
        sides = self._number(entry.sides, ("game", "dice", die, "sides"), 1)
        return _spelt_out(entry.faces) or tuple(range(1, sides + 1))

    def _cards(self) -> Iterator[ThingKind]:
        made: set[str] = set()
        for deck, cards in self._decks.items():
            for index, card in enumerate(cards):
                path = ("cards", "decks", deck, index)
                lists = {name: _spelt_out(values) for name, values in card.each.items()}
                if len(made) + prod(map(len, lists.values())) > MAX_THINGS:
                    with at(path):
                        raise RuleError("the cards are over the limit of {n:,}", n=MAX_THINGS)
                for name, values in lists.items():
                    self._check_order(name, values, (*path, "each", name))
                for mix, copies in Tally(product(*lists.values())).items():
                    own = dict(zip(card.each, mix, strict=True))
                    name = _card_name(card.name, own)
                    if folded(name) in made:
                        message = f"there is already a card called {name}; give it another name"
                        self._problems.add((*path, "name"), message)
                    made.add(folded(name))
                    yield ThingKind(
                        Term(name, Term.of(name).many),
                        "card",
                        card,
                        path,
                        card.count * copies,
                        deck=deck,
                        properties=self._numbering.numbers({**card.properties, **own}),
                        tags=frozenset(card.tags),
                    )

    def _check_order(self, name: str, values: tuple[Written, ...], path: Path) -> None:
        for before, value in pairwise(values):
            if (
                isinstance(before, str)
                and isinstance(value, int)
                and value < self._numbering.number(name, before)
            ):
                template = (
                    "{value} counts as {value}, lower than {word}; to rank it higher, spell it out"
                )
                self._problems.add(path, say(template, value=value, word=before))

    def _counts(self, entry: Any, path: Path) -> tuple[int, int]:
        count = self._number(entry.count or 0, (*path, "count"))
        return count, self._number(entry.each_player or 0, (*path, "each_player"))

    def _pieces(self) -> Iterator[ThingKind]:
        for name, entry in self._game.pieces.items():
            path = ("game", "pieces", name)
            yield ThingKind(
                Term.of(name, entry.plural, entry.singular),
                "piece",
                entry,
                path,
                *self._counts(entry, path),
                properties=self._numbering.numbers(entry.properties),
                tags=frozenset(entry.tags),
                facing=_FACINGS[entry.facing] if entry.facing else None,
            )

    def _dice(self) -> Iterator[ThingKind]:
        for name, entry in self._game.dice.items():
            path = ("game", "dice", name)
            count, each_player = self._counts(entry, path)
            yield ThingKind(
                Term.of(name, entry.plural, entry.singular),
                "die",
                entry,
                path,
                1 if entry.count is None and not entry.owned else count,
                each_player,
                tags=frozenset(entry.tags),
                faces=tuple(self._numbering.number(names.FACE, it) for it in self._faces(name)),
            )

    def _starts_with(
        self, written: str | Mapping[str, int | str] | None, path: Path
    ) -> dict[int, int]:
        path = (*path, "starts_with")
        if isinstance(written, str):
            amount, _, rest = written.partition(" ")
            written = {rest: int(amount[:9])} if amount.isdecimal() and rest else {written: 1}
        known = {
            folded(word): number
            for number, kind in enumerate(self._kinds)
            for word in (kind.term.one, kind.term.many)
            if kind.form != "card"
        }
        found = {}
        for name, count in (written or {}).items():
            if folded(name) in known:
                found[known[folded(name)]] = self._number(count, path)
            else:
                advice = advice_on(name, known) if known else "add it under pieces, or deal cards"
                self._problems.add(path, f"{name}: no such piece; {advice}")
        return found

    def _marks(self) -> list[str]:
        rows, spaces = self._board.rows, self._board.spaces
        if max(map(len, [rows, *rows])) > MAX_BOARD_SIDE:
            with at(ROWS):
                raise RuleError("a board has at most {n} rows of {n} spaces", n=MAX_BOARD_SIDE)
        for mark in spaces:
            if len(mark) != 1 or mark.isspace():
                message = f"{mark}: a kind of space goes under the one character that draws it"
                self._problems.add(("board", "spaces", mark), message)
        marks = list(dict.fromkeys([PLAIN_SPACE, *spaces]))
        told = {" ", *marks}
        for row, text in enumerate(rows):
            for column, mark in enumerate(text):
                if mark not in told:
                    told.add(mark)
                    message = f"{mark} is no kind of space; add it under spaces, or write a ."
                    self._problems.add((*ROWS, row, column), message)
        return marks

    def _space_kind(self, mark: str) -> SpaceKind:
        if (entry := self._board.spaces.get(mark)) is None:
            return SpaceKind(mark, Term.of("plain"))
        path = ("board", "spaces", mark)
        if isinstance(entry.owner, int) and not 1 <= entry.owner <= self._most:
            message = f"owner: write a seat from 1 to {self._most}, or each"
            self._problems.add((*path, "owner"), message)
        return SpaceKind(
            mark,
            Term(entry.name, Term.of(entry.name).many),
            entry,
            entry.solid,
            entry.owner - 1 if isinstance(entry.owner, int) else entry.owner,
            self._numbering.numbers(entry.properties),
            frozenset(entry.tags),
            self._starts_with(entry.starts_with, path),
        )

    def _families(self, spaces: int) -> Iterator[Family]:
        own = {folded(name): name for name in self._game.places}
        forms = {kind.form for kind in self._kinds}
        if spaces:
            yield Family(names.SPACE, Term.of(names.SPACE), count=spaces)
        for name in self._decks:
            if name not in self._game.places:
                yield Family(name, Term.of(name), seen_by="nobody")
        for name, entry in self._game.places.items():
            with self._problems.noting(("game", "places", name)):
                yield self._family(name, entry)
        taken = {word for name in (*own, *self._decks) for word in (name, Term.of(name).one)}
        if "card" in forms and names.HAND not in taken:
            yield Family(names.HAND, Term.of(names.HAND), "player", seen_by="owner")
        if "card" in forms and names.DISCARDS not in taken:
            yield Family(names.DISCARDS, Term(names.DISCARDS, names.DISCARDS))
        if "die" in forms:
            yield Family(names.TRAY, Term.of(names.TRAY))
        if "piece" in forms:
            yield Family(names.SUPPLY, Term.of(names.SUPPLY), "player", in_play=False)
            yield Family(names.COMMON_SUPPLY, Term.of(names.COMMON_SUPPLY), in_play=False)
        yield Family(names.BOX, Term.of(names.BOX), in_play=False)

    def _family(self, name: str, entry: files.PlaceEntry) -> Family:
        path = ("game", "places", name)
        if name in (names.SPACE, names.TRAY, names.SUPPLY, names.COMMON_SUPPLY, names.BOX):
            raise RuleError(
                "{name}: every game has this place already; choose another name", name=name
            )
        is_hand = Term.of(name).one == names.HAND
        each_player = entry.each_player or int(is_hand and not entry.each_team)
        usual: SeenBy = "nobody" if name in self._decks else "owner" if is_hand else "everyone"
        seen_by = entry.seen_by or usual
        if seen_by in ("owner", "team") and not (each_player or entry.each_team):
            with at((*path, "seen_by")):
                raise RuleError("this place has no owner; add each_player: 1")
        if seen_by != "everyone" and entry.starts_with:
            with at((*path, "starts_with")):
                raise RuleError("only cards can be hidden; write these as a deck in cards.yaml")
        known = [*self._game.places, *self._decks, names.DISCARDS]
        if entry.refill and entry.refill not in known:
            with at((*path, "refill")):
                template = "{word}: no such place; {advice}"
                raise RuleError(template, word=entry.refill, advice=advice_on(entry.refill, known))
        return Family(
            name,
            Term.of(name, entry.plural, entry.singular),
            "player" if each_player else "team" if entry.each_team else "table",
            each_player or entry.each_team or entry.count,
            seen_by,
            entry,
            entry.refill,
            entry.leaves,
            self._starts_with(entry.starts_with, path),
        )

    def _counters(self) -> Iterator[Counter]:
        for name, entry in self._game.counters.items():
            with self._problems.noting(("game", "counters", name)):
                yield self._counter(name, entry)
        for name, mark in self._game.marks.items():
            if name in self._game.counters:
                self._problems.add(("game", "marks", name), f"{name} is a counter too; rename one")
            scope, term = _SCOPES[mark.of], Term(name, name)
            yield Counter(
                name, term, scope, low=0, high=1, resets=mark.resets, is_mark=True, entry=mark
            )
        built_in = [
            Counter(names.LAST_PLACE, Term.of(names.LAST_PLACE), "table", Sort.PLACE, start=NONE)
        ]
        if face := self._scales.get(names.FACE) if self._game.dice else None:
            built_in.append(Counter(names.FACE, face.term, "thing", scale=face))
            built_in.append(Counter(names.ROLL, Term.of(names.ROLL), "table", scale=face))
        if any(kind.facing is not None for kind in self._kinds):
            built_in.append(Counter(names.FACING, Term.of(names.FACING), "thing"))
        for counter in built_in:
            for section in ("counters", "marks"):
                if counter.name in getattr(self._game, section):
                    message = f"{counter.name}: the game keeps this itself; choose another name"
                    self._problems.add(("game", section, counter.name), message)
        yield from built_in

    def _counter(self, name: str, entry: files.CounterEntry) -> Counter:
        path, holds = ("game", "counters", name), entry.holds or "number"
        scale = self._scales.get(holds) if entry.holds else None
        if not scale and holds not in _SORTS:
            with at((*path, "holds")):
                advice = advice_on(holds, [*self._scales, *_SORTS])
                raise RuleError("{word}: no such property; {advice}", word=holds, advice=advice)
        sort = Sort.NUMBER if scale else _SORTS[holds]
        low, high = (
            None if bound is None else self._number(bound, (*path, key), None)
            for key, bound in (("at_least", entry.at_least), ("at_most", entry.at_most))
        )
        if low is not None and high is not None and low > high:
            self._problems.add((*path, "at_most"), f"this is under at_least, {low}; raise it")
        if sort is not Sort.NUMBER and (low, high) != (None, None):
            self._problems.add(path, f"a {holds} has no at_least or at_most; remove it")
        start = self._start(entry.start, sort, scale, (*path, "start"))
        term = Term.of(name, entry.plural, entry.singular)
        if term.many != name and not entry.plural:
            term = Term(name, name)  # as in "3 gold"
        return Counter(
            name, term, _SCOPES[entry.of], sort, scale, start, low, high, entry.resets, entry=entry
        )

    def _start(self, start: int | str | None, sort: Sort, scale: Scale | None, path: Path) -> int:
        if start is None or folded(str(start)) in ("none", "nobody", "nothing"):
            return 0 if sort is Sort.NUMBER else NONE
        if sort is not Sort.NUMBER:
            self._problems.add(path, "it starts as none; give it a value with set, under setup")
        word = value_on(scale, start) if scale and isinstance(start, str) else None
        return word or self._number(start, path, None)

    def _check_sizes(self, inventory: Inventory) -> None:
        def copies(family: Family) -> int:
            return family.count * (1 if family.scope == "table" else self._most)

        families = inventory.families
        placed = [(copies(it), it.starts_with) for it in families.values()]
        placed += [(1, inventory.space_kinds[it].starts_with) for it in inventory.ground]
        things, placed = 0, [it for it in placed if it[1]]
        for number, kind in enumerate(self._kinds):
            laid = sum(times * wanted.get(number, 0) for times, wanted in placed)
            decks = copies(families[kind.deck]) if kind.deck in families else 1
            things += max(laid, kind.count * decks + kind.each_player * self._most)
            if kind.form == "piece" and not (laid or kind.count or kind.each_player):
                message = f"the game has no {kind.term.many}; add count, each_player or starts_with"
                self._problems.add(kind.path, message, warning=True)
        for size, limit, key, what in (
            (things, MAX_THINGS, "pieces", "cards, pieces and dice"),
            (sum(map(copies, families.values())), MAX_PLACES, "places", "places and spaces"),
            (len(inventory.counters), MAX_COUNTERS, "counters", "counters and marks"),
        ):
            if size > limit:
                self._problems.add(
                    ("game", key), f"{size:,} {what} are over the limit of {limit:,}"
                )


def card_names(card: files.Card) -> list[str]:
    """Of the cards that one entry makes, as far as the limit."""
    mixes = islice(product(*card.each.values()), MAX_THINGS)
    return [_card_name(card.name, dict(zip(card.each, mix, strict=True))) for mix in mixes]


def _spelt_out(values: tuple[Written, ...]) -> tuple[Written, ...]:
    """With each range, such as `1 to 9`, as its numbers."""
    found: list[Written] = []
    for value in values:
        ends = _RANGE.fullmatch(str(value))
        found += range(int(ends[1]), int(ends[2]) + 1) if ends else [value]
    return tuple(found[: MAX_THINGS + 1])


def _card_name(written: str, own: Mapping[str, Written]) -> str:
    """A value that the name has no hole for goes after it."""
    name = written
    for key, value in own.items():
        hole, word = "{" + key + "}", capitalised(str(value))
        name = name.replace(hole, word) if hole in written else f"{name} {word}"
    return name
