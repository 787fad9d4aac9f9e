"""All the pages of a print-and-play set, in order."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import rules_name
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.game import Edition
from tabletop.core.kit import CardFace, Kit, Piece
from tabletop.core.rulebook import credits_of, read_rules, spaces_section
from tabletop.printing.board_sheets import tiled_pages
from tabletop.printing.card_sheets import Finish, card_pages
from tabletop.printing.cover import cover_blocks, cover_head, rules_head
from tabletop.printing.guides import strip
from tabletop.printing.line_art import line_art
from tabletop.printing.page import Options, Page
from tabletop.printing.piece_sheets import piece_pages
from tabletop.printing.text_sheets import text_pages

_NOTHING_CHANGED = "No card differs from the original, and nor does the board or any piece."

Part = TypeVar("Part", CardFace, Piece)


def pages_of(edition: Edition, options: Options) -> list[Page]:
    original = load_edition(edition.game)
    kit = edition.kit(options.expansions)
    if options.changed:
        lacking = changed_parts(kit, original.kit(options.expansions))
        if not (lacking.cards or lacking.board or lacking.pieces):
            raise TabletopError(_NOTHING_CHANGED)
        return _captioned(part_pages(lacking, options), edition)
    kit = replace(
        kit,
        cards=[card for card in kit.cards if card.count],
        pieces=[piece for piece in kit.pieces if piece.count],
    )
    parts, finish = part_pages(kit, options), _finish(options)
    contents = list(cover_blocks(edition, original, kit, parts))
    spaces, figures = spaces_section(kit)
    rules = [*read_rules(edition, options.expansions), *spaces]
    pages = [
        *text_pages("cover", cover_head(edition, options, finish), contents, {}, options, finish),
        *text_pages("rules", rules_head(edition, options), rules, figures, options, finish),
        *parts,
    ]
    return _captioned(pages, edition)


def part_pages(kit: Kit, options: Options) -> list[Page]:
    """The sheets that are cut up."""
    finish = _finish(options)
    pages = list(card_pages(kit.cards, options, finish))
    if kit.board:
        pages += tiled_pages(finish(kit.board.picture), "Board", "board", options.sheet)
    pieces = [replace(piece, picture=finish(piece.picture)) for piece in kit.pieces]
    return [*pages, *piece_pages(pieces, options.sheet)]


def changed_parts(kit: Kit, original: Kit) -> Kit:
    """What someone who has printed the original lacks: new faces, and extra copies."""
    is_alike = kit.board and original.board and kit.board.picture == original.board.picture
    cards = _lacking(kit.cards, original.cards, lambda card: (card.front, card.back))
    return Kit(
        [replace(card, pack="") for card in cards],  # only some of a pack may be among them
        None if is_alike else kit.board,
        _lacking(kit.pieces, original.pieces, lambda piece: piece.picture),
    )


def _lacking(
    parts: Sequence[Part], originals: Sequence[Part], look: Callable[[Part], Hashable]
) -> list[Part]:
    owned = Counter[Hashable]()
    for part in originals:
        owned[look(part)] += part.count
    lacking = []
    for part in parts:
        had = owned[look(part)]
        owned[look(part)] = max(0, had - part.count)
        if part.count > had:
            lacking.append(replace(part, count=part.count - had))
    return lacking


def save_pdf(
    pages: Sequence[Page],
    edition: Edition,
    path: Path,
    progress: Callable[[int], None] | None = None,
) -> None:
    # fpdf2 is slow to load, and a preview needs none of it.
    from tabletop.printing.pdf import pdf_of

    write_whole(path, pdf_of(pages, edition.title, credits_of(edition), progress))


def is_two_sided(pages: Sequence[Page]) -> bool:
    return any(page.kind == "backs" for page in pages)


def _finish(options: Options) -> Finish:
    return line_art if options.low_ink else lambda picture: picture


def _captioned(pages: Sequence[Page], edition: Edition) -> list[Page]:
    if is_two_sided(pages):
        pages = list(_two_sided(pages))
    captioned, title = [], f"{rules_name(edition)} · {edition.title}"
    for number, page in enumerate(pages, 1):
        caption = f"Page {number} of {len(pages)} · {page.title} · {title}"
        label = strip(page.sheet, caption, with_ruler=page.kind not in ("rules", "backs", "blank"))
        captioned.append(replace(page, stamps=(*page.stamps, label)))
    return captioned


def _two_sided(pages: Sequence[Page]) -> Iterator[Page]:
    """Whatever is cut up starts a sheet of its own, so the whole file prints as one job."""
    count = 0
    for page in pages:
        if count % 2 and page.kind in ("cards", "board", "pieces"):
            count += 1
            yield Page("blank", "Blank, for two-sided printing", page.sheet, ())
        count += 1
        yield page
