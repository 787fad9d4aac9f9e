"""A host's equipment and what its designer adds, as one inventory."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from msgspec import structs

from tabletop.core.messages import Term
from tabletop.language import files
from tabletop.language.faults import Problems
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.files import BLOCKS, NAMING
from tabletop.language.hosting.words import HostWords
from tabletop.language.hosting.writing import as_steps
from tabletop.language.phrasing.scales import Written
from tabletop.language.reading.declarations import Declarations
from tabletop.language.tree import Path
from tabletop.model.inventory import SPACE, Counter, Family, Inventory, SpaceKind, ThingKind

Named = TypeVar("Named", Counter, Family, SpaceKind, ThingKind)


def joined(words: HostWords, problems: Problems) -> files.Content:
    """As a game in YAML would write it, without the host's cards and its turn."""
    own, game = words.equipment, words.content.game

    def with_steps(entry: Any, *keys: str) -> Any:
        return structs.replace(entry, **{it: as_steps(words, getattr(entry, it)) for it in keys})

    decks = {
        name: tuple(with_steps(it, "effects", "cost") for it in cards)
        for name, cards in words.content.cards.decks.items()
    }
    sections = {key: dict(getattr(game, key)) for key in NAMING}
    sections["pieces"] = {name: with_steps(it, "effects") for name, it in game.pieces.items()}
    taken = {name for key in NAMING for name in getattr(own.declared, key)}
    for path, names in (*((("game", key), sections[key]) for key in NAMING), (_DECKS, decks)):
        for name in taken.intersection(names):
            problems.add((*path, name), f"{name}: the game has this already; choose another name")
            del names[name]
    named = taken.union(*sections.values(), ["dice"] if game.dice else [])
    named |= {Term.of(tag).many for it in own.declared.pieces.values() for tag in it.tags}
    declared = structs.replace(
        own.declared,
        rules={name: it for name, it in structs.asdict(game.rules).items() if name not in named},
        routines={name: as_steps(words, it) for name, it in game.routines.items()},
        end=tuple(with_steps(it, "effects") for it in game.end),
        **{key: getattr(own.declared, key) | sections[key] for key in NAMING},
        **{key: as_steps(words, getattr(game, key)) for key in BLOCKS},
    )
    return files.Content(game=declared, cards=files.CardsFile(decks=decks), board=_board(own))


_DECKS: Path = ("cards", "decks")


def _board(own: Equipment) -> files.BoardFile:
    """The host runs the effects of spaces itself."""
    added = {
        mark: files.Space(name=it.name, solid=it.solid, tags=it.tags, starts_with=it.starts_with)
        for mark, it in own.spaces.items()
    }
    return files.BoardFile(
        rows=tuple(own.rows),
        wraps=own.wraps,
        diagonals=own.diagonals,
        spaces={**own.built_in_spaces, **added},
    )


def _themed(declared: Named, is_own: bool) -> Named:
    """A theme changes the game's own words, and none of the designer's."""
    return replace(declared, term=replace(declared.term, themed="word")) if is_own else declared


class HostDeclarations(Declarations):
    def __init__(
        self, content: files.Content, own: Equipment, left_out: Collection[str], problems: Problems
    ) -> None:
        """The cards of the expansions `left_out` have no copies, but phrases can name them."""
        self._own, self._left_out = own, left_out
        super().__init__(content, problems)

    def inventory(self) -> Inventory:
        own, whole = self._own, super().inventory()
        declared = own.declared
        counters = {*declared.counters, *declared.marks}
        return replace(
            whole,
            counters={n: _themed(it, n in counters) for n, it in whole.counters.items()},
            families={n: _themed(it, n in declared.places) for n, it in whole.families.items()},
            kinds=tuple(
                _themed(it, it.form == "piece" and it.path[-1] in declared.pieces)
                for it in whole.kinds
            ),
            space_kinds=tuple(
                _themed(it, it.mark in own.built_in_spaces) for it in whole.space_kinds
            ),
            team_turns=own.team_turns,
            headings=own.headings,
            nouns=own.nouns,
            rows_from_top=True,
        )

    def _seat_range(self) -> tuple[int, int]:
        return self._own.seats

    def _families(self, spaces: int) -> Iterator[Family]:
        """The game's own places keep their numbers, whatever a designer adds."""
        own = (SPACE, *self._own.declared.places)
        return iter(sorted(super()._families(spaces), key=lambda it: it.name not in own))

    def _property_lists(self) -> Iterator[tuple[str, tuple[Written, ...]]]:
        for card in self._own.cards:
            yield from ((name, (value,)) for name, value in card.properties.items())
        yield from super()._property_lists()

    def _cards(self) -> Iterator[ThingKind]:
        for card in self._own.cards:
            entry = card.entry
            yield ThingKind(
                Term(entry.name, Term.of(entry.name).many, "title"),
                "card",
                files.Card(name=entry.name),  # the host runs its effects itself
                ("cards", card.holder, card.index),
                0 if card.expansion in self._left_out else entry.count,
                deck=card.deck,
                properties=self._numbering.numbers(card.properties),
                tags=frozenset(entry.tags),
            )
        yield from super()._cards()
