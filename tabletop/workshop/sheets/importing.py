"""From a sheet to a change of a version. A sheet with any fault changes nothing."""

from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.faults import Place, Trail, refusal
from tabletop.content.folders import files_named
from tabletop.content.rule_sets import check_lines
from tabletop.content.source import read_at_most, reported_unread
from tabletop.content.values import card_lists
from tabletop.content.varied import as_published
from tabletop.core.game import AnyGame
from tabletop.core.schema import Problem
from tabletop.core.wording import say
from tabletop.workshop.changing import Change, planned
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.editing.entries import all_cards, with_lists
from tabletop.workshop.editing.references import Names
from tabletop.workshop.sheets.cards import CardReader, ReadCard
from tabletop.workshop.sheets.findings import Findings, first_of
from tabletop.workshop.sheets.letters import rows_in_text
from tabletop.workshop.sheets.matching import matched
from tabletop.workshop.sheets.rows import Row
from tabletop.workshop.sheets.tabs import card_rows
from tabletop.workshop.sheets.workbooks import is_workbook, tabs_of

MAX_SHEET_BYTES = 20_000_000
_OLDER = "This sheet is older than the version's cards, so it may undo later edits."
_ROWS_LACKING = (
    "the sheet has no row for {count:a card|# cards}, and the game cannot do without "
    "{count:it|them}: {names}. A card with no row is removed, so add {count:its row|their rows}. "
    "As the sheet is, {problem}"
)


@dataclass(frozen=True)
class SheetImport:
    change: Change
    changes: list[str]
    notes: list[str]  # on what was left out
    is_older: bool  # than the version's cards

    @property
    def warnings(self) -> list[str]:
        """On work that may be lost, to say before all else."""
        older = [_OLDER] if self.is_older and self.changes else []
        names = self.change.removed_cards
        template = "This sheet removes {count:a card that has|# cards that have} no row: {names}."
        return older + [say(template, count=len(names), names=first_of(names))] * bool(names)


def read_sheet(
    game: AnyGame, folder: Path, file: Path, code_page: str | None = None
) -> SheetImport:
    """Writes nothing. Raises `DoubtfulLettersError` if it needs a `code_page`."""
    findings = Findings(file)
    read: dict[str, list[ReadCard]] = {}
    successors: dict[str, Any] = {}  # from the name of an old card to the card of its row

    def edit(old: Any) -> Any:
        rows = _rows(file, code_page, old, findings)
        reader = CardReader(folder, old, findings)
        trial = CardReader(folder, old, Findings(file)).trial
        for key, entries in matched(rows, old, trial, findings).items():
            read[key] = [reader.read(it.row, it.old, key) for it in entries]
            pairs = zip(entries, read[key], strict=True)
            successors.update((it.old.name, now.card) for it, now in pairs if it.old)
        findings.raise_faults()
        return _with_cards(old, read, findings)

    def fates(old: Any, new: Any) -> Names:
        staying = {entry.name for entry in all_cards(new)}
        gone = (entry.name for entry in all_cards(old) if entry.name not in staying)
        return {name: successors[name].name if name in successors else None for name in gone}

    change = planned(game, folder, edit, fates)
    _check(game, change, read, findings)
    notes = list(dict.fromkeys(findings.notes))
    is_older = any(_saved_at(file) < _saved_at(it) for it in files_named(folder, "cards"))
    return SheetImport(change, _in_words(game, change), notes, is_older)


def _check(
    game: AnyGame, change: Change, read: dict[str, list[ReadCard]], findings: Findings
) -> None:
    """What comes only of missing rows is one fault, since it has one cause."""
    problems, gone = _problems(game, change.new), change.removed_cards
    regardless = _problems(game, _with_removed(change)) if problems and gone else problems
    lacking = [it for it in problems if it not in regardless and not _place_of(it.path, read)]
    if lacking:
        names, first = first_of(gone), lacking[0].message
        message = say(_ROWS_LACKING, count=len(gone), names=names, problem=first)
        findings.fail(Place(findings.file), message)
    for problem in problems:
        if problem not in lacking:
            findings.fail(_place_of(problem.path, read) or Place(findings.file), problem.message)
    findings.raise_faults()


def _problems(game: AnyGame, content: Any) -> list[Problem]:
    found = chain(game.check(as_published(content)), check_lines(game, content))
    return [problem for problem in found if not problem.warning]


def _with_removed(change: Change) -> Any:
    lists, gone = card_lists(change.new), set(change.removed_cards)
    for key, cards in card_lists(change.old).items():
        lists[key] += tuple(card for card in cards if card.name in gone)
    return with_lists(change.new, lists)


def _saved_at(file: Path) -> float:
    with reported_unread(file):
        return file.stat().st_mtime


def _in_words(game: AnyGame, change: Change) -> list[str]:
    """In three steps, so that none has to guess at a renaming: what goes, new names, the rest."""
    old, staying, renamed = change.old, {}, {}
    for key, cards in card_lists(old).items():
        names = {card.name for card in card_lists(change.new)[key]}
        fates = {card.name: change.fates.get(card.name, card.name) for card in cards}
        staying[key] = tuple(card for card in cards if fates[card.name] in names)
        renamed[key] = tuple(structs.replace(it, name=fates[it.name]) for it in staying[key])
    steps = [old, with_lists(old, staying), with_lists(old, renamed), change.new]
    return [each for step in pairwise(steps) for each in changes_in_words(game, *step)]


def _rows(file: Path, code_page: str | None, content: Any, findings: Findings) -> list[Row]:
    data = read_at_most(file, MAX_SHEET_BYTES)
    if is_workbook(data):
        rows = card_rows(tabs_of(file, data), content, findings)
    else:
        rows = rows_in_text(data, code_page, content, findings)
    if not rows and not findings.faults:
        raise refusal(Place(file), "there is no card below the header")
    return rows


def _with_cards(old: Any, read: dict[str, list[ReadCard]], findings: Findings) -> Any:
    """A sheet may hold only some of the lists. The others lose only cards that it has moved."""
    lists = {key: tuple(it.card for it in cards) for key, cards in read.items()}
    names = {card.name for cards in lists.values() for card in cards}
    for key, cards in card_lists(old).items():
        if key not in read:
            lists[key] = tuple(card for card in cards if card.name not in names)
            if lists[key]:
                note = "The sheet has no row for the list “{key}”, so its cards stay."
                findings.notes.append(say(note, key=key))
    return with_lists(old, lists)


def _place_of(path: Trail, read: dict[str, list[ReadCard]]) -> Place | None:
    if path[:2] == ("cards", "decks"):  # its keys stand in the file without it
        path = (path[0], *path[2:])
    if len(path) < 3 or path[0] != "cards" or path[1] not in read:
        return None
    places = read[str(path[1])][int(path[2])].places
    return next(places[path[3:end]] for end in range(len(path), 2, -1) if path[3:end] in places)
