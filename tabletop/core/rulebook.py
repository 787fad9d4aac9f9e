"""A game's rules.md as blocks: the one source for the app, the PDF and the docs.

The file is a subset of Markdown: `## Heading`, paragraphs, `- ` bullets, `**bold**`, and
`![caption](figure)` on a line of its own, naming one of `Kit.figures`. `{life}` is that rule's
value. `{life?text|other text}` gives the first text unless the value is off or 0. A heading that
ends in `{with giants}` starts a section of that expansion. `{@spy}` is a word that a theme may
change: see `terms`.

`uses_heal` is on if an effect of the content has that action, trigger or key. `Game.rule_facts`
adds numbers, and texts, which are written as `$parts`.

A game that has `Game.chapters` needs no rules.md. If it has one, a section takes the place of the
chapter with its heading, and any other follows the one before it. `Game.additions` come last.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeAlias

from tabletop.core.effects.grammar import COMMON_KEYS
from tabletop.core.effects.in_use import effects_in_use
from tabletop.core.effects.programs import CHAIN_LIMIT
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.holes import filled_in, with_values
from tabletop.core.kit import Kit
from tabletop.core.messages import Chapter, Entry
from tabletop.core.shapes import Picture, Shape, Text
from tabletop.core.wording import folded, say

RULING = "Our ruling:"  # begins a paragraph in rules.md; readers see a small diamond in its place
_RULING_KEY = (
    "A diamond marks a ruling of ours: a point that the published rules leave open, "
    "or that we read in our own way."
)

RULES_FILE = "rules.md"
_LONGEST_FILE = 100_000  # bytes
_SPACES_IN_A_ROW = 5
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_ANY_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_HEADING = re.compile(r"## +(.*?)(?: *\{with ([\w-]+)\})?")
_FIGURE = re.compile(r"!\[(.*)\]\((.+)\)")
_TEXT_OR_TERM = re.compile(r"\$(\w+)|\{@[^{}]*\}")
_BLOCK_BREAK = re.compile(r"\n\s*\n|\n(?=## |-\s|!\[)")
_OWN_LINE = re.compile(r"^(## .*|!\[.*\))[ \t]*$", re.MULTILINE)


class Span(NamedTuple):
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Heading:
    text: str
    expansion: str | None = None


@dataclass(frozen=True)
class Paragraph:
    spans: tuple[Span, ...]
    bullet: bool = False
    ruling: bool = False  # ours, and not the authors'; `RULING` is not among the spans
    is_note: bool = False  # about the rules, and not one of them


@dataclass(frozen=True)
class Figure:
    name: str
    caption: str


Block: TypeAlias = Heading | Paragraph | Figure


def read_rules(edition: Edition, expansions: Sequence[str] = ()) -> list[Block]:
    """The designer's introduction, if there is one, and then the game's rules."""
    own = edition.theme.file.introduction if edition.theme else ""
    paragraphs = [Paragraph((Span(it.strip()),)) for it in own.splitlines() if it.strip()]
    opening: list[Block] = [Heading("Introduction"), *paragraphs] if paragraphs else []
    return [*opening, *_rules(edition, expansions)]


def _rules(edition: Edition, expansions: Sequence[str] = ()) -> list[Block]:
    if chapters := edition.game.chapters(edition.content):
        return _woven(chapters, _own_rules(edition))
    with edition.terms.in_use():
        added = [block for it in edition.game.additions(edition.content) for block in _section(it)]
    return [*_shipped_rules(edition, expansions), *added]


def _own_rules(edition: Edition) -> list[Block]:
    """A fault in the file is told on the page, since the game can be played all the same."""
    path = edition.folder / RULES_FILE
    try:
        if not path.exists():  # a version goes by its game's
            path = edition.game.listing.content / RULES_FILE
        if path.is_symlink():  # a stranger's link could put any file of the user's on the page
            why = "it is a link to another file"
        elif not path.is_file():
            return []
        elif path.stat().st_size > _LONGEST_FILE:
            why = say("it is over the limit of {n:,} bytes", n=_LONGEST_FILE)
        else:
            text = _UNPRINTABLE.sub("", path.read_text("utf-8-sig"))
            return list(_blocks(_ANY_HEADING.sub("## ", with_values(text, edition.rule_values))))
    except OSError as error:
        why = cause(error)
    except UnicodeDecodeError:
        why = "it is not saved as UTF-8"
    note = say("{file} is left out: {why}.", file=RULES_FILE, why=why)
    return [Paragraph((Span(note),), is_note=True)]


def _woven(chapters: Sequence[Chapter], own: Sequence[Block]) -> list[Block]:
    """What stands before the file's first heading is added to the first chapter."""
    sections = [*map(_section, chapters)]
    derived = {folded(str(it.title)): blocks for it, blocks in zip(chapters, sections, strict=True)}
    section = sections[0]
    for block in own:
        if not isinstance(block, Heading):
            section.append(block)
        elif folded(block.text) in derived:
            section = derived.pop(folded(block.text))
            del section[1:]
        else:
            section.append(block)
    return [block for blocks in sections if blocks[1:] for block in blocks]


def _section(chapter: Chapter) -> list[Block]:
    return [Heading(str(chapter.title)), *map(_entry, chapter.entries)]


def _entry(entry: Entry) -> Paragraph:
    lead = [Span(say("{lead}: ", lead=entry.lead.worded()), bold=True)] if entry.lead else []
    return Paragraph((*lead, Span(" ".join(entry.text.worded().split()))), bullet=entry.is_bullet)


def _shipped_rules(edition: Edition, expansions: Sequence[str]) -> list[Block]:
    """Always the shipped text: a designer's version changes the values, and never the rules."""
    path = edition.game.listing.content / RULES_FILE
    with edition.terms.in_use():
        facts = edition.game.rule_facts(edition.content)
    numbers = {name: fact for name, fact in facts.items() if not isinstance(fact, str)}
    values = edition.rule_values | _uses(edition) | numbers
    values["chain_limit"] = CHAIN_LIMIT
    try:
        blocks = parse_rules(path.read_text("utf-8"), values, expansions)
        return _with_key(
            [
                _with_texts(block, facts, partial(edition.terms.fill, holes=values))
                for block in blocks
            ]
        )
    except OSError as error:
        raise TabletopError(f"{path}: cannot be read: {cause(error)}") from error
    except KeyError as error:
        raise TabletopError(f"{path}: there is no rule value called {error}") from error


def _uses(edition: Edition) -> dict[str, bool]:
    """So that the rules hold the rulings which these cards and spaces need, and no others."""
    if (vocabulary := edition.game.vocabulary(edition.content)) is None:
        return {}
    keys = [key for key in vocabulary.effect_type.__struct_fields__ if key not in COMMON_KEYS]
    used = {
        word
        for effect in effects_in_use(vocabulary, edition.content)
        for word in (effect.do, effect.trigger, *(key for key in keys if getattr(effect, key)))
    }
    words = (*vocabulary.actions, *vocabulary.triggers, *keys)
    return {f"uses_{word}": word in used for word in words}


def _with_texts(block: Block, facts: Mapping[str, int | str], fill: Callable[[str], str]) -> Block:
    """After parsing, so that a designer's words are never read as Markdown or as a value."""

    def worded(text: str) -> str:
        return _TEXT_OR_TERM.sub(
            lambda it: str(facts.get(it[1], it[0])) if it[1] else fill(it[0]), text
        )

    match block:
        case Heading():
            return replace(block, text=worded(block.text))
        case Figure():
            return replace(block, caption=worded(block.caption))
    return replace(block, spans=tuple(Span(worded(text), bold) for text, bold in block.spans))


def spaces_section(kit: Kit) -> tuple[list[Block], dict[str, Picture]]:
    """The designer's own kinds of space, and all of the kit's figures with theirs added."""
    spaces, figures = kit.board.key if kit.board else (), dict(kit.figures)
    blocks: list[Block] = [Heading("Special spaces")] if spaces else []
    for start in range(0, len(spaces), _SPACES_IN_A_ROW):
        row, name = spaces[start : start + _SPACES_IN_A_ROW], f"spaces:{start}"
        whole = Box(0, 0, 26 * len(row), 25)
        shapes: list[Shape] = []
        for space, cell in zip(row, whole.columns(len(row)), strict=True):
            label, tile = cell.cut_bottom(7, 1)
            shapes += [space.picture.placed(tile), Text(space.name, label, 3.4, min_size=2.6)]
        figures[name] = Picture.of(whole.w, whole.h, *shapes)
        blocks.append(Figure(name, ""))
        blocks += [
            Paragraph((Span(f"{it.name}: ", bold=True), Span(it.meaning)), bullet=True)
            for it in row
        ]
    return blocks, figures


def _with_key(blocks: list[Block]) -> list[Block]:
    """Explains the sign for a ruling, at the end of the first section that has one."""
    rulings = (at for at, each in enumerate(blocks) if isinstance(each, Paragraph) and each.ruling)
    if (first := next(rulings, None)) is None:
        return blocks
    headings = (at for at in range(first, len(blocks)) if isinstance(blocks[at], Heading))
    end = next(headings, len(blocks))
    return [*blocks[:end], Paragraph((Span(_RULING_KEY),), is_note=True), *blocks[end:]]


def parse_rules(text: str, values: Mapping[str, int], expansions: Collection[str]) -> list[Block]:
    """Raises KeyError for a name that is not among the values."""
    blocks = []
    wanted = True
    for block in _blocks(filled_in(text, values)):
        if isinstance(block, Heading):
            wanted = block.expansion is None or block.expansion in expansions
        if wanted:
            blocks.append(block)
    return blocks


def goal_of(edition: Edition) -> str:
    """Every rulebook opens with how to win."""
    paragraphs = (block for block in _rules(edition) if isinstance(block, Paragraph))
    first = next(paragraphs, Paragraph(()))
    return "".join(span.text for span in first.spans)


def credits_of(edition: Edition) -> str:
    """A version that drops or replaces the credits in game.yaml still names the game's authors."""
    own, authors = str(edition.content.game.credits).strip(), edition.game.listing.credits
    if not own or _words_in(authors) <= _words_in(own):
        return own or authors
    return say("{own} · The original game: {authors}", own=own, authors=authors)


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _blocks(text: str) -> Iterator[Block]:
    for chunk in _BLOCK_BREAK.split(_OWN_LINE.sub(r"\1\n", text)):
        line = re.sub(r"[ \t\n]+", " ", chunk).strip()
        if heading := _HEADING.fullmatch(line):
            yield Heading(heading[1], heading[2])
        elif figure := _FIGURE.fullmatch(line):
            yield Figure(figure[2], figure[1])
        elif line not in ("", "-"):  # a choice may leave nothing of a paragraph
            yield _paragraph(line)


def _paragraph(line: str) -> Paragraph:
    words = line.removeprefix("- ")
    body = words.removeprefix(RULING).lstrip()
    body = re.sub(r"^(\{@)?.", lambda it: it[0].upper(), body) if words.startswith(RULING) else body
    spans = (Span(text, index % 2 == 1) for index, text in enumerate(body.split("**")) if text)
    return Paragraph(tuple(spans), bullet=words != line, ruling=words.startswith(RULING))
