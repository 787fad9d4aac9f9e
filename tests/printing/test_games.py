"""The four shipped games on paper, with every expansion."""

import contextlib
import re
from dataclasses import replace
from functools import cache

import pytest

from tabletop.content.values import rule_fields, with_values
from tabletop.core.errors import UsageError
from tabletop.core.kit import Kit
from tabletop.core.rulebook import Figure, Heading, Paragraph, read_rules
from tabletop.printing.booklet import pages_of, part_pages
from tabletop.printing.page import MARGIN, Options
from tabletop.printing.shaping import measure
from tabletop.render.flatten import Placed, flatten
from tabletop.render.typeset import typeset
from tests.printing.paper import ink_of, margin_of, opened, scan, text_of
from tests.printing.rules_docs import FOLDER, all_expansions, markdown_of
from tests.support import every_game, rules_text, shipped


@cache
def pages(game, low_ink=False):
    edition = shipped(game)
    return pages_of(edition, Options(expansions=tuple(all_expansions(edition)), low_ink=low_ink))


@cache
def document(game, low_ink):
    return opened(pages(game, low_ink=low_ink))


@cache
def scans(game, low_ink):
    """Coarse, which thickens thin lines and so counts against the low-ink version."""
    return [scan(page, 3) for page in document(game, low_ink)]


@every_game
def test_low_ink_has_no_colour_and_under_a_quarter_of_the_ink(game):
    low, colour = (sum(map(ink_of, scans(game, low_ink))) for low_ink in (True, False))
    assert 0 < low < colour / 4
    for image in scans(game, True):
        red, green, blue = image.split()
        assert red == green == blue


@every_game
def test_no_page_reaches_the_margin(game):
    for image in (*scans(game, False), *scans(game, True)):
        assert margin_of(image, 3) >= MARGIN - 0.34


@every_game
def test_every_card_is_there_and_the_cover_lists_all(game):
    edition = shipped(game)
    kit = edition.kit(all_expansions(edition))
    fronts = [stamp for page in pages(game) if page.kind == "cards" for stamp in page.stamps]
    assert sum(stamp.box[2:] == (63, 88) for stamp in fronts) == sum(c.count for c in kit.cards)
    cover = text_of(document(game, False)[0])
    for thing in (*kit.cards[:20], *kit.pieces):
        assert thing.name in cover
    assert edition.content.game.credits.split()[-1] in cover


@every_game
def test_printed_on_both_sides_only_cards_have_a_back(game):
    kinds = [page.kind for page in pages(game)]
    sheets = set(zip(kinds[::2], [*kinds[1::2], "blank"], strict=False))
    read = {"cover", "rules", "blank"}
    cut_up = {sheet for sheet in sheets if not read.issuperset(sheet)}
    assert {("cards", "backs")} <= cut_up
    assert cut_up <= {("cards", "backs"), ("board", "blank"), ("pieces", "blank")}


@every_game
def test_no_text_is_cut_short(game):
    pictures = {stamp.picture for page in pages(game) for stamp in page.stamps}
    texts = [layer for each in pictures for layer in flatten(each) if isinstance(layer, Placed)]
    assert texts
    assert [each.shape.text for each in texts if typeset(each.shape, each.scale, measure).cut] == []


@every_game
def test_the_rules_keep_to_their_format_whatever_the_values(game):
    edition = shipped(game)
    expansions = all_expansions(edition)
    editions = [edition]
    for field in rule_fields(edition):
        for value in ("off", "on") if field.is_switch else (field.low, field.high):
            with contextlib.suppress(UsageError):
                editions.append(with_values(edition, {field.name: str(value)}))
    for blocks in (read_rules(each, expansions) for each in editions):
        words = [span.text for b in blocks if isinstance(b, Paragraph) for span in b.spans]
        assert [text for text in words if re.search(r"[{}|*#`]|!\[", text)] == []
    blocks = read_rules(edition, expansions)
    assert {b.expansion for b in blocks if isinstance(b, Heading)} == {None, *expansions}
    named = {block.name for block in blocks if isinstance(block, Figure)}
    assert named
    assert named <= edition.kit(expansions).figures.keys()


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("puzzle-species", "A card holds one creature"),
        ("puzzle-species", "The attack is optional"),
        ("puzzle-species", "A pair's effects count in scoring"),
        ("puzzle-species", "dodge an order by drawing"),
        ("puzzle-species", "aid is added last"),
        ("spooky-strategy", "You must take the card"),
        ("real-one", "A frozen piece with a way ahead prevents that restart"),
    ],
)
def test_a_reading_of_our_own_is_marked_as_a_ruling(game, words):
    lines = rules_text(shipped(game), all_expansions(shipped(game))).splitlines()
    assert [line[0] for line in lines if words in line] == ["◇"]


def test_the_rules_name_the_parts_of_a_monster():
    assert "brain, head, arm, leg, torso and back" in rules_text(shipped("spooky-strategy"))


@every_game
def test_the_docs_hold_the_same_rules(game):
    text = (FOLDER / f"{game}.md").read_text("utf-8")
    assert text == markdown_of(shipped(game)), "run: python -m tests.printing.rules_docs"
    assert all((FOLDER / link).is_file() for link in re.findall(r"\]\((.+\.png)\)", text))


@pytest.mark.parametrize(("tab", "socket"), [("right", "left"), ("bottom", "top")])
def test_puzzle_openings_meet_across_the_cut(tab, socket):
    """Just inside the cut, the neck of a tab and the mouth of a socket are the same gap."""
    edition = shipped("puzzle-species")
    faces = {face.name: face for face in edition.kit().cards}

    def gap(side):
        name = next(c.name for c in edition.content.cards.base if getattr(c.openings, side))
        pages = part_pages(Kit([replace(faces[name], count=1)]), Options(backs=False))
        box = pages[0].stamps[0].box
        cut = scan(opened(pages)[0], 10).crop([10 * n for n in (*box[:2], box.right, box.bottom)])
        upright = cut.convert("L").rotate({"left": 0, "top": 90, "right": 180}.get(side, 270), 0, 1)
        edge = upright.crop((2, 0, 3, upright.height)).tobytes()[:: -1 if side == tab else 1]
        outline = "".join("#" if shade < 90 else "." for shade in edge)
        gaps = [found.span() for found in re.finditer(r"(?<=#)\.+(?=#)", outline)]
        return min(gaps, key=lambda span: abs(sum(span) - len(edge)))

    assert gap(tab) == pytest.approx(gap(socket), abs=5)
