"""What the first sheet says: whose game it is, what is in the file, how to make it."""

from collections.abc import Iterator, Sequence

from tabletop.content.lengths import minutes
from tabletop.content.rule_sets import rules_name
from tabletop.content.values import rule_fields
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.kit import Kit
from tabletop.core.rulebook import Block, Heading, Paragraph, Span, credits_of
from tabletop.core.rules import Setup
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import counted, listed, say
from tabletop.printing.card_sheets import Finish
from tabletop.printing.guides import GREY
from tabletop.printing.page import Options, Page, Stamp
from tabletop.printing.text_sheets import lettering, text_area

_MOST_NAMES = 60


def cover_head(edition: Edition, options: Options, finish: Finish) -> list[Stamp]:
    area = text_area(options.sheet)
    ink, accent, face = lettering(options)
    frame = Box(0, 0, 57, 76)
    art = finish(Picture.of(frame.w, frame.h, edition.cover_art(frame)))
    art = Picture.of(art.w, art.h, *art.shapes, Rect(frame.inset(0.15), None, ink, 0.3))
    w = area.w - art.w - 8
    added = [it.title for it in edition.expansions if it.id in options.expansions]
    facts = _facts(edition, options)
    rules = rules_name(edition, options.seats or edition.game.listing.usual_seats) + (
        f" · with {listed(added)}" if added else ""
    )
    kind = "Low-ink print and play" if options.low_ink else "Print and play"
    kind = f"{kind.upper()} · {edition.version}" if edition.version else kind.upper()
    words = Picture.of(
        w,
        art.h,
        Text(kind, Box(0, 0, w, 6), 3.6, GREY, "bold", "left"),
        Text(edition.title, Box(0, 6, w, 19), 14, accent, face, "left", min_size=4),
        Text(edition.tagline, Box(0, 26, w, 14), 5, ink, "text", "left", "top", 3.6),
        Text(facts, Box(0, 42, w, 6), 4, ink, "bold", "left"),
        Text(rules, Box(0, 48, w, 6), 4, ink, "bold", "left", min_size=2.6),
        Text(credits_of(edition), Box(0, 55, w, 21), 3.6, ink, "italic", "left", "bottom", 2),
    )
    return [Stamp(art, area[:2]), Stamp(words, (area.right - w, area.y))]


def _facts(edition: Edition, options: Options) -> str:
    """A length is given only where it was measured: for shipped content under a rule set."""
    listing = edition.game.listing
    setup = Setup(options.seats or listing.usual_seats, tuple(options.expansions))
    is_changed = edition.version or edition.values
    length = not is_changed and minutes(
        listing, edition.rule_set, setup.seats, setup.expansions, edition.variant
    )
    holes = {"range": listing.seat_range, "length": length, "seats": setup.seats}
    if listing.max_seats == 1:
        return "1 player"
    if not length:
        return say("{range} players", **holes)
    if listing.min_seats == listing.max_seats:
        return say("{range} players · about {length} minutes", **holes)
    return say("{range} players · about {length} minutes for {seats}", **holes)


def rules_head(edition: Edition, options: Options) -> list[Stamp]:
    area = text_area(options.sheet)
    box = Box(0, 0, area.w, 12)
    ink, _, face = lettering(options)
    title = Text(f"How to play {edition.title}", box, 8.5, ink, face, "left", min_size=3.6)
    return [Stamp(Picture.of(box.w, box.h, title), area[:2])]


def cover_blocks(
    edition: Edition, original: Edition, kit: Kit, parts: Sequence[Page]
) -> Iterator[Block]:
    if components := list(_components(edition, kit, parts)):
        yield Heading("Components")
        yield from components
    if changes := list(_changed_values(edition, original)):
        yield Heading("Rule values changed")
        yield from changes
    yield Heading("Making it")
    with edition.terms.in_use():
        instructions = list(_instructions(kit, parts))
    yield from instructions


def _point(lead: str, rest: str) -> Paragraph:
    return Paragraph((Span(lead, bold=True), Span(rest)), bullet=True)


def _tally(counts: Sequence[tuple[str, int]]) -> str:
    totals = dict.fromkeys((name for name, _ in counts), 0)
    for name, count in counts:
        totals[name] += count
    names = [name if count == 1 else f"{name} ×{count}" for name, count in totals.items()]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES:] = [f"and {len(names) - _MOST_NAMES:,} more"]
    return ("; " if any("," in name for name in totals) else ", ").join(names) + "."


def _components(edition: Edition, kit: Kit, parts: Sequence[Page]) -> Iterator[Paragraph]:
    for deck in dict.fromkeys(card.deck for card in kit.cards):
        faces = [card for card in kit.cards if card.deck == deck]
        total = sum(card.count for card in faces)
        cards = [(pack, 1) for pack in dict.fromkeys(it.pack for it in faces if it.pack)]
        cards += [(it.title, it.count) for it in faces if not it.pack]
        yield _point(f"{deck[:1].upper()}{deck[1:]} ({total:,}): ", _tally(cards))
    if kit.board:
        size = f"{kit.board.picture.w:.0f} × {kit.board.picture.h:.0f} mm"
        sheets = counted(sum(page.kind == "board" for page in parts), "sheet")
        yield _point("The board: ", f"{size}, on {sheets}.")
    for form, template in (
        ("standee", "{n:# fold-up {@pawn}|# fold-up {@pawns}}: "),
        ("token", "{n:# flat piece|# flat pieces}: "),
    ):
        if pieces := [(piece.name, piece.count) for piece in kit.pieces if piece.form == form]:
            with edition.terms.in_use():
                lead = say(template, n=sum(count for _, count in pieces))
            yield _point(lead, _tally(pieces))
    if kit.bring:
        yield _point("Also needed: ", f"{listed(kit.bring)}.")


def _changed_values(edition: Edition, original: Edition) -> Iterator[Paragraph]:
    for field in rule_fields(edition):
        now, was = (each.rule_values.get(field.name) for each in (edition, original))
        if now != was:
            number = f"{now}." if was is None else f"{now} in place of {was}."
            change = ("on." if now else "off.") if field.is_switch else number
            yield _point(f"{field.title}: ", change)


def _instructions(kit: Kit, parts: Sequence[Page]) -> Iterator[Paragraph]:
    yield _point(
        "Print at 100% ",
        "(“actual size”, not “fit to page”). The ruler at the edge of a sheet must measure 50 mm.",
    )
    if any(page.kind == "backs" for page in parts):
        yield _point(
            "Print on both sides, ",
            "turning on the long edge. Blank pages keep the two sides in step, so print them too.",
        )
    if kit.cards:
        yield _point("Cut the cards ", "from the front, from mark to mark. Thick paper is best.")
    if any(", part " in page.title for page in parts):
        yield _point(
            "Join the parts. ",
            "Letters run across and numbers down. Trim each part at its corner marks, then glue "
            "it over its neighbours’ pale strips so that the half circles meet.",
        )
    if any(piece.form == "standee" for piece in kit.pieces):
        yield _point(
            say("Fold each {@pawn} "),
            "on its dashed lines into a tent, and glue one foot to the other.",
        )
