"""All the pages of a print-and-play set, in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.game import Edition
from tabletop.core.kit import CardFace, Kit
from tabletop.core.rulebook import credits_of, read_rules, spaces_section
from tabletop.core.shapes import Picture
from tabletop.printing.board_sheets import tiled_pages
from tabletop.printing.card_sheets import Finish, card_pages
from tabletop.printing.cover import cover_blocks, cover_head, rules_head
from tabletop.printing.guides import strip
from tabletop.printing.line_art import line_art
from tabletop.printing.page import Options, Page
from tabletop.printing.piece_sheets import piece_pages
from tabletop.printing.text_sheets import text_pages


def pages_of(edition: Edition, options: Options) -> list[Page]:
    original = load_edition(edition.game)
    kit = edition.kit(options.expansions)
    if options.changed:
        cards = changed_cards(kit.cards, original.kit(options.expansions).cards)
        if not cards:
            raise TabletopError("No card differs from the original, so there is nothing to print.")
        return _captioned(part_pages(Kit(cards), options), edition.title)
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
    return _captioned(pages, edition.title)


def part_pages(kit: Kit, options: Options) -> list[Page]:
    """The sheets that are cut up."""
    finish = _finish(options)
    pages = list(card_pages(kit.cards, options, finish))
    if kit.board:
        pages += tiled_pages(finish(kit.board.picture), "Board", "board", options.sheet)
    pieces = [replace(piece, picture=finish(piece.picture)) for piece in kit.pieces]
    return [*pages, *piece_pages(pieces, options.sheet)]


def changed_cards(cards: Sequence[CardFace], originals: Sequence[CardFace]) -> list[CardFace]:
    """What someone who has printed the originals lacks: new faces, and extra copies."""
    owned: dict[tuple[Picture, Picture], int] = {}
    for card in originals:
        owned[card.front, card.back] = owned.get((card.front, card.back), 0) + card.count
    lacking = []
    for card in cards:
        had = owned.get((card.front, card.back), 0)
        owned[card.front, card.back] = max(0, had - card.count)
        if card.count > had:
            lacking.append(replace(card, count=card.count - had))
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


def _finish(options: Options) -> Finish:
    return line_art if options.low_ink else lambda picture: picture


def _captioned(pages: Sequence[Page], title: str) -> list[Page]:
    if any(page.kind == "backs" for page in pages):
        pages = list(_two_sided(pages))
    captioned = []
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
