"""From a game's folder to an edition, or to every fault that stands in the way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import inspect, structs

from tabletop.content.compare import names_in
from tabletop.content.documents import Document, read_document
from tabletop.content.faults import MAX_FAULTS, Place, Trail, in_order
from tabletop.content.faults import ContentError as ContentError
from tabletop.content.faults import Fault as Fault
from tabletop.content.folders import content_file, files_named
from tabletop.content.header import check_header
from tabletop.content.overrides import check_overrides, migrated
from tabletop.content.rule_sets import check_lines, check_recommended, edition_of
from tabletop.content.stand_ins import UNREAD
from tabletop.content.themes import is_blank, read_theme
from tabletop.content.varied import as_published
from tabletop.core.declared import fields_of, type_of
from tabletop.core.game import AnyGame, Edition
from tabletop.core.schema import Problem
from tabletop.core.wording import say

# Nothing else in a card or a header depends on these, so a fault in one hides no other.
_INDEPENDENT_KEYS = ("name", "count", "art", "flavour", "title", "credits")
# In a game in YAML alone, no phrase depends on what stands under these.
_STEP_KEYS = {"effects", "cost", "when", "setup", "turn", "phases", "end", "house_rules", "look"}
_STEP_KEYS |= {"before_round"}
_WORDING_KEYS = ("title", "about", "credits", "text", "flavour", "art", "icon", "colour")
_MOST_LINES = 10


class Reading(NamedTuple):
    edition: Edition | None  # None unless every fault is only a warning
    faults: tuple[Fault, ...]


def load_edition(game: AnyGame, folder: Path | None = None) -> Edition:
    edition, faults = read_edition(game, folder)
    if edition is None:
        raise ContentError(faults)
    return edition


def load_file(path: Path, annotation: Any) -> Any:
    document = read_document(path, type_of(annotation))
    if not document.is_sound:
        raise ContentError(in_order(document.faults))
    return document.value


def read_edition(game: AnyGame, folder: Path | None = None) -> Reading:
    """Reads the shipped content unless a folder is given."""
    folder = folder or game.listing.content
    try:
        check_header(folder, game.listing)
    except ContentError as error:
        return Reading(None, error.faults)
    documents = _documents(game, folder)
    faults = [fault for document in documents.values() for fault in document.faults]
    filed = _content(game, documents)

    def note(problems: Iterable[Problem]) -> None:
        found = [
            Fault(_place(it.path, documents), it.message, it.warning)
            for it in islice(_unless_guessed(problems, documents), MAX_FAULTS + 1)
        ]
        faults.extend(_one_a_cause(found, faults) if game.listing.is_folder else found)

    if filed is not None and not (game.listing.is_folder and _is_misdeclared(documents)):
        try:
            note(chain(game.check(as_published(filed)), check_lines(game, filed)))
        except (LookupError, ValueError):
            # A check may trip over a stand-in. The fault that it stands in for is listed.
            if not any(document.guessed for document in documents.values()):
                raise
    theme, theme_faults = read_theme(game, folder)
    faults += theme_faults
    if not all(fault.warning for fault in faults):
        return Reading(None, in_order(faults))
    edition = edition_of(game, migrated(game, filed), folder, theme)
    note(chain(check_overrides(game, filed), check_recommended(edition)))
    return Reading(edition, in_order(faults))


def places_of_names(edition: Edition) -> dict[str, Place]:
    """Where each card, and whatever else has a name, stands in the files as they are now."""
    return {
        name: document.places[trail]
        for document in _documents(edition.game, edition.folder).values()
        for trail, name in names_in(document.value)
        if trail in document.places
    }


def _documents(game: AnyGame, folder: Path) -> dict[str, Document]:
    files = fields_of(game.content_type)
    return {file.name: _document(folder, file) for file in files}


def is_left_out(folder: Path, file: inspect.Field) -> bool:
    """A file that a game need not have may also be there with nothing in it yet."""
    if file.required:
        return False
    return not files_named(folder, file.name) or is_blank(content_file(folder, file.name))


def _document(folder: Path, file: inspect.Field) -> Document:
    try:
        if is_left_out(folder, file):
            return Document(file.default, [], {(): Place(folder / f"{file.name}.yaml")})
        return read_document(content_file(folder, file.name), file.type, may_vary=True)
    except ContentError as error:
        return Document(UNREAD, list(error.faults))


def _content(game: AnyGame, documents: dict[str, Document]) -> Any:
    """The shipped file stands in for an unreadable one, so that the others can still be checked."""
    files = {name: each.value for name, each in documents.items()}
    if files["game"] is UNREAD:
        return None
    files["game"] = structs.replace(files["game"], game=game.listing.id)
    if unread := [name for name, value in files.items() if value is UNREAD]:
        shipped = _documents(game, game.listing.content)
        files |= {name: shipped[name].value for name in unread}
    if any(value is UNREAD for value in files.values()):
        return None
    return game.content_type(**files)


def _unless_guessed(
    problems: Iterable[Problem], documents: dict[str, Document]
) -> Iterator[Problem]:
    """Leaves out what may only follow from something standing in for a faulty value or file."""
    doubtful = [
        (name, *(trail if trail[-1] in _INDEPENDENT_KEYS else trail[:-1]))
        for name, each in documents.items()
        for trail in each.guessed
    ]
    unread = [(name,) for name, each in documents.items() if each.value is UNREAD]
    doubtful += unread
    around = {trail[:length] for trail in doubtful for length in range(1, len(trail) + 1)}
    within = set(doubtful)
    for problem in problems:
        path = problem.path
        if unread and problem.warning:
            continue
        if path not in around and not any(path[:end] in within for end in range(len(path))):
            yield problem


def _is_misdeclared(documents: dict[str, Document]) -> bool:
    """Whether a fault is in what phrases can name, so that each phrase might seem wrong too."""
    return any(
        not _STEP_KEYS.intersection(trail) and (trail or ("",))[-1] not in _WORDING_KEYS
        for document in documents.values()
        for fault in document.faults
        if not fault.warning
        for trail in [_trail_at(document, fault.place)]
    )


def _trail_at(document: Document, place: Place) -> Trail:
    """The way to the last value that begins at or before this place."""
    before = [it for it in document.places.items() if it[1][1:3] <= place[1:3]]
    return max(before, key=lambda it: (it[1][1:3], len(it[0])))[0] if before else ()


def _one_a_cause(found: list[Fault], earlier: list[Fault]) -> Iterator[Fault]:
    """A line that could not be read is told once, and so is a name that is missing everywhere."""
    unread = {fault.place[:2] for fault in earlier if not fault.warning}
    alike: dict[tuple[Path, str], list[Fault]] = {}
    for fault in sorted(found, key=lambda fault: fault.place):
        if fault.place[:2] not in unread:
            alike.setdefault((fault.place.file, fault.message), []).append(fault)
    for first, *others in alike.values():
        lines = sorted({fault.place.line for fault in others} - {first.place.line})
        more = [*map(str, lines[:_MOST_LINES]), *["others"] * (len(lines) > _MOST_LINES)]
        also = say(" (also on {n:line|lines} {lines})", n=len(more), lines=more) if more else ""
        yield replace(first, message=first.message + also)


def _place(path: Trail, documents: dict[str, Document]) -> Place:
    """The place of the value, or of the nearest thing around it that the file spells out."""
    document = documents.get(str(path[0]) if path else "", documents["game"])
    trail = path[1:]
    known = next(trail[:end] for end in range(len(trail), -1, -1) if trail[:end] in document.places)
    place, rest = document.places[known], trail[len(known) :]
    if len(rest) == 1 and isinstance(rest[0], int) and known and isinstance(known[-1], int):
        is_quoted = place.text[place.column - 1 :].startswith(("'", '"'))
        return place._replace(column=place.column + rest[0] + is_quoted)
    return place
