"""A prepared position as a YAML file, which `play --position` takes."""

import itertools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import NODEFAULT, Meta, Struct, defstruct, field, structs

from tabletop import paths
from tabletop.content.documents import Document, read_document
from tabletop.content.faults import ContentError, Place, Trail, in_order, refusal, shortened
from tabletop.content.folders import YAML_SUFFIXES, portable_name
from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import under_rules, unknown_expansions
from tabletop.content.spelling import default_of, whole_file
from tabletop.content.values import with_values
from tabletop.core.declared import fields_of, type_of
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.game import AnyGame, Edition
from tabletop.core.listing import is_own_id
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RuleSet, Section, Term
from tabletop.core.wording import folded, say
from tabletop.workshop import library

SUFFIX = ".position.yaml"
SUFFIXES = tuple(f".position{each}" for each in YAML_SUFFIXES)  # as editors may save it
_INTRODUCTION = (
    "# A position to play on from. Drop this file on Tabletop's window, or run:\n"
    "#   tabletop play {game} --position FILE\n"
)


class Prepared(NamedTuple):
    edition: Edition  # under a rule set
    setup: Setup
    values: Mapping[str, str]  # as `--set` takes them
    position: Any = None


class _Header(Section, frozen=True, kw_only=True):
    game: Annotated[str, Meta(description="Which game it is for.")] = ""
    version: Annotated[str, Meta(description="The name of a version in the workshop.")] = ""
    seats: Annotated[int, Meta(ge=1, description="How many seats there are.")] | None = None
    expansions: tuple[Term, ...] = field(default=(), name="with")
    rules: RuleSet | None = None
    values: dict[str, str] = field(default_factory=dict, name="set")


def _file_type(position: type[Struct]) -> Any:
    return defstruct("File", [("position", position)], bases=(_Header,), frozen=True, kw_only=True)


def save(prepared: Prepared, name: str) -> Path:
    """Among the user's documents, and never over an earlier one."""
    edition, setup, values, position = prepared
    game = edition.game.listing.id
    written = _file_type(edition.game.position_type)(
        game=game,
        version=edition.version or "",
        seats=setup.seats,
        expansions=setup.expansions,
        rules=edition.rule_set,
        values=dict(values),
        position=position,
    )
    stem = portable_name(library.tidy_name(name))
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    file = next(it for each in stems if not (it := paths.documents() / f"{each}{SUFFIX}").exists())
    write_whole(file, (say(_INTRODUCTION, game=game) + whole_file(written)).encode())
    return file


class PositionFile:
    """Each fault names its line, also those that only the rules can find."""

    def __init__(self, game: AnyGame, file: Path) -> None:
        self._game = game
        self._document: Document = read_document(file, type_of(_file_type(game.position_type)))
        named = getattr(self._document.value, "game", "")
        # The id of a designer's own game changes with its folder's place.
        is_own = game.listing.is_own and is_own_id(named)
        if named and folded(named) != folded(game.listing.id) and not is_own:
            message = "this position is for {named}, not for {game}"
            raise self._fault(("game",), say(message, named=shortened(named), game=game.listing.id))
        if not self._document.is_sound:
            raise ContentError(in_order(self._document.faults))
        self._header: _Header = self._document.value
        self.position = self._document.value.position
        self.values, self.rule_set = self._header.values, self._header.rules

    def _fault(self, trail: Trail, message: str) -> ContentError:
        places = self._document.places
        place: Place = next(
            places[trail[:end]] for end in range(len(trail), -1, -1) if trail[:end] in places
        )
        return refusal(place, message)

    def folder(self) -> Path | None:
        """Of the version that it names."""
        name = self._header.version
        versions = {each.name: each.folder for each in library.versions(self._game.listing.id)}
        if name and name not in versions:
            message = "there is no version called {name}; correct it, or give --content"
            raise self._fault(("version",), say(message, name=shortened(name)))
        return versions.get(name)

    def setup(self) -> Setup:
        listing, header = self._game.listing, self._header
        seats = header.seats or listing.usual_seats
        if not listing.min_seats <= seats <= listing.max_seats:
            message = "{title} takes {seats} seats"
            raise self._fault(
                ("seats",), say(message, title=listing.title, seats=listing.seat_range)
            )
        known = [each.id for each in self._game.expansions]
        for index, message in unknown_expansions(self._game, header.expansions):
            raise self._fault(("expansions", index), message)
        return Setup(seats, tuple(name for name in known if name in header.expansions))

    def with_its_values(self, edition: Edition) -> Edition:
        try:
            return with_values(edition, self.values)
        except TabletopError as error:
            raise self._fault(("values",), str(error)) from None

    def prepared(self) -> Prepared:
        filed, setup = load_edition(self._game, self.folder()), self.setup()
        edition = under_rules(filed, self.rule_set or PUBLISHED, setup)
        self.check(self.with_its_values(edition), setup)
        return Prepared(edition, setup, self.values, self.position)

    def check(self, edition: Edition, setup: Setup) -> None:
        rules = edition.game.rules(edition.content, setup)

        def refusal_of(position: Any) -> str | None:
            try:
                rules.arrange(position, Rng.seeded(0))
            except TabletopError as error:
                return str(error)
            return None

        message = refusal_of(self.position)
        if message is None:
            return
        # The key without which the rules would say something else, and in it a word they name.
        blamed = [
            each.name
            for each in fields_of(type(self.position))
            if default_of(each) is NODEFAULT
            or refusal_of(structs.replace(self.position, **{each.name: default_of(each)}))
            != message
        ]
        named = [
            trail
            for key in blamed
            for trail, word in _words(getattr(self.position, key), (key,))
            if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", message)
        ]
        raise self._fault(("position", *(named[-1] if named else blamed[:1])), message)


def _words(value: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from _words(inner, (*trail, index))
    elif isinstance(value, Struct | dict):
        for key, inner in (value if isinstance(value, dict) else structs.asdict(value)).items():
            yield from [((*trail, key), key)] * isinstance(value, dict)
            yield from _words(inner, (*trail, key))
