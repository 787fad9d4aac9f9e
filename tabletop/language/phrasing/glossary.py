"""Every name that a game's phrases can use, and what each may mean."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from tabletop.core.messages import Term
from tabletop.language import files
from tabletop.language.faults import Problems
from tabletop.language.phrasing.lexer import Lexer
from tabletop.language.tokens import KEYWORDS, RESERVED, Key, key_of
from tabletop.language.tree import Kinds, Path
from tabletop.model.inventory import SPACE, Inventory

Role = Literal[
    "family",
    "counter",
    "rule",
    "definition",
    "table",
    "things",
    "ground",
    "property",
    "word",
    "own",
]

SCORE = "score"
# The language's own names, each with its spellings. A plural follows a slash.
_OWN = {
    "me": "me|i|myself|you",
    "it": "it|they|them|itself",
    "mine": "mine",
    "none": "none|nobody|nothing|nowhere|no one",
    "true": "yes|true|always",
    "false": "false|never",
    "player": "player|/players|/everyone|/everybody",
    "rival": "rival|opponent|enemy|/rivals|/opponents|/enemies|/other team|/rival team",
    "other": "other player|/other players|/others|/everyone else",
    "partner": "partner|teammate|/partners|/teammates",
    "team": "/team",
    "next player": "next player|player on my left|player to my left",
    "previous player": "previous player|player on my right|player to my right",
    "current": "current player",
    "starter": "first player",
    "seat count": "seats",
    "round": "round|round number",
    "turn": "turn|turn number",
    "row": "row",
    "column": "column",
    "number": "number|position|seat",
    "name": "name|/names",
    "owner": "owner|/owners",
    "opposite": "opposite",
    "place": "place|/places",
    "empty": "empty|free",
    "occupied": "occupied",
    "neutral": "neutral",
    "out": "out|knocked out",
    "playable": "playable",
    "even": "even",
    "odd": "odd",
}
_TESTED = {"is", "are", "am", "has", "have", "not", "<", ">", "=", "<=", ">="}


class Meaning(NamedTuple):
    role: Role
    value: Any
    is_plural: bool = False


class Definition(NamedTuple):
    name: str
    phrases: Sequence[str]  # several, for a loop
    path: Path


class Glossary:
    """Of a name's meanings, the designer's come before the language's own."""

    def __init__(self, game: files.GameFile, inventory: Inventory, problems: Problems) -> None:
        self.inventory = inventory
        self._meanings: dict[Key, list[Meaning]] = {}
        _check_names(game, problems)
        entries = [*self._declared(game), *self._of_things(), *self._of_properties()]
        for term, role, value in entries:  # so that a place “trick” stays one beside “tricks”
            if role in ("family", "counter"):
                self._add(value.name, Meaning(role, value, value.name != term.one))
        for name, scale in inventory.scales.items():
            self._add(name, Meaning("property", scale))
        for term, role, value in entries:
            self._add(term.one, Meaning(role, value))
        for term, role, value in entries:
            self._add(term.many, Meaning(role, value, term.many != term.one))
        for name in ("board", "track") if SPACE in inventory.families else ():
            self._add(name, Meaning("family", inventory.families[SPACE], True))
        for name, spellings in _OWN.items():
            for spelling in spellings.split("|"):
                self._add(spelling.lstrip("/"), Meaning("own", name, spelling[0] == "/"))
        for name in game.words:  # in its other number too, if that means nothing else
            term, meanings = Term.of(name), self._meanings[key_of(name)][:1]
            for key in {key_of(term.one), key_of(term.many)} - KEYWORDS.keys():
                self._meanings.setdefault(key, meanings)
        declared = {key for key, found in self._meanings.items() if found[0].role != "own"}
        self.lexer = Lexer(self._meanings, declared, self._is_place, self._is_condition)

    def meanings(self, key: Key) -> Sequence[Meaning]:
        return self._meanings.get(key, ())

    def speaks_of_it(self, definition: Definition) -> bool:
        """Of an `it` that no `where` or `with` of its own has brought in."""
        words = key_of(definition.phrases[0]) if definition.phrases else ()
        own = takewhile(lambda word: word not in ("where", "with"), words)
        return any(word in ("it", "its", "they", "them", "their") for word in own)

    def _add(self, name: str, meaning: Meaning) -> None:
        known = self._meanings.setdefault(key_of(name), [])
        if not any(it.role == meaning.role and it.value is meaning.value for it in known):
            known.append(meaning)

    def _declared(self, game: files.GameFile) -> Iterator[tuple[Term, Role, Any]]:
        for name, phrase in game.words.items():
            yield _term(name), "definition", Definition(name, [phrase], ("game", "words", name))
        for name, phrases in game.loops.items():
            yield _term(name), "definition", Definition(name, phrases, ("game", "loops", name))
        for counter in self.inventory.counters.values():
            given = (getattr(counter.entry, key, None) for key in ("plural", "singular"))
            yield Term.of(counter.name, *given), "counter", counter
        if game.score:
            yield Term.of(SCORE), "definition", Definition(SCORE, [game.score], ("game", SCORE))
        yield from ((_term(name), "rule", (name, value)) for name, value in game.rules.items())
        yield from ((_term(name), "table", (name, rows)) for name, rows in game.tables.items())
        for family in self.inventory.families.values():
            yield family.term, "family", family
            if family.name == "discards":
                yield _term("discard pile"), "family", family

    def _of_things(self) -> Iterator[tuple[Term, Role, Any]]:
        kinds, grounds = self.inventory.kinds, self.inventory.space_kinds
        groupings: list[Callable[[Any], Iterable[Term]]] = [
            lambda kind: [Term.of(kind.form), Term.of("thing"), Term("everything", "everything")],
            lambda kind: [kind.term, *map(Term.of, sorted(kind.tags))],
            lambda kind: [Term.of(kind.deck)] if kind.deck else [],
        ]
        for grouping in groupings:
            for term, numbers in _grouped(kinds, grouping).items():
                forms = {kinds[number].form for number in numbers}
                form = forms.pop() if len(forms) == 1 else None
                yield term, "things", Kinds(term.one, frozenset(numbers), form)
        named = _grouped(grounds, lambda kind: [kind.term, *map(Term.of, sorted(kind.tags))])
        for term, numbers in named.items() if SPACE in self.inventory.families else ():
            yield term, "ground", Kinds(term.one, frozenset(numbers))

    def _of_properties(self) -> Iterator[tuple[Term, Role, Any]]:
        for scale in self.inventory.scales.values():
            yield scale.term, "property", scale
            for value, word in scale.words.items():
                yield Term.of(word), "word", (scale, value)

    def _is_place(self, key: Key) -> bool:
        return any(it.role == "family" and it.value.name != SPACE for it in self.meanings(key)[:1])

    def _is_condition(self, key: Key) -> bool:
        """Whether it is one on its own, as a switch is."""
        for role, value, _ in self.meanings(key)[:1]:
            if role == "definition":
                words = key_of(value.phrases[0]) if value.phrases else ()
                own = set(takewhile(lambda word: word != "where", words))
                return bool(own & _TESTED) and not ("otherwise" in own or self.speaks_of_it(value))
            if role == "counter":
                return bool(value.is_mark and value.scope == "table")
            return role == "rule" and isinstance(value[1], bool)
        return False


def _term(name: str) -> Term:
    return Term(name, name)


def _grouped(
    kinds: Sequence[Any], terms: Callable[[Any], Iterable[Hashable]]
) -> dict[Any, list[int]]:
    found: dict[Any, list[int]] = {}
    for number, kind in enumerate(kinds):
        for term in terms(kind):
            found.setdefault(term, []).append(number)
    return found


def _check_names(game: files.GameFile, problems: Problems) -> None:
    taken: dict[Key, str] = {}
    for section in ("places", "counters", "marks", "rules", "words", "loops", "tables"):
        for name in getattr(game, section):
            key, path = key_of(name), ("game", section, name)
            if not key or " ".join(key) in RESERVED or key[0].isdecimal():
                problems.add(path, f"{name}: phrases need this word themselves; choose another")
            elif taken.setdefault(key, section) != section:
                problems.add(path, f"{name} is under {taken[key]} too; rename one of them")
