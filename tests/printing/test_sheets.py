"""The geometry of what is cut out, measured on rasterised pages."""

import PIL.Image
import PIL.ImageChops
import pytest

from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, Kit, Piece
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.printing.board_sheets import OVERLAP
from tabletop.printing.booklet import changed_parts, part_pages
from tabletop.printing.guides import strip
from tabletop.printing.page import MARGIN, PAPERS, Options, Page
from tests.printing.paper import (
    POINTS,
    area_of,
    block,
    box_of,
    card,
    margin_of,
    opened,
    printed,
    scan,
    text_of,
)

RED, GREEN, BLUE, YELLOW = "#ff0000", "#00ff00", "#0000ff", "#ffff00"
papers = pytest.mark.parametrize("paper", PAPERS)


def near(*values):
    return pytest.approx(values, abs=0.55)


def crowned(colour, crown):
    return block(colour, 63, 88, Rect(Box(20, 5, 23, 10), crown))


@papers
def test_a_card_is_63_by_88_on_paper_of_the_right_size(paper):
    page = printed(Kit([card(RED)]), paper=paper)[0]
    assert tuple(side / POINTS for side in page.get_size()) == near(*PAPERS[paper])
    assert box_of(scan(page, 10), RED, 10)[2:] == pytest.approx((63, 88), abs=0.21)


def test_cards_keep_their_proportions_at_another_width():
    page = printed(Kit([card(RED)]), card_width=45)[0]
    assert sorted(box_of(scan(page), RED)[2:]) == near(45, 62.9)


@papers
def test_each_card_is_printed_by_its_count_nine_to_a_sheet(paper):
    kit = Kit([card(RED, count=11), card(YELLOW, count=0), card(GREEN, count=7)])
    scans = [scan(page) for page in printed(kit, paper=paper, backs=False)]
    found = [sum(area_of(each, ink) for each in scans) / (63 * 88) for ink in (RED, YELLOW, GREEN)]
    assert found == pytest.approx([11, 0, 7], abs=0.15)
    assert len(scans) == 2


@papers
@pytest.mark.parametrize(
    "options", [{}, {"bleed": 3}, {"offset": (1.5, -2)}, {"offset": (-5, 5)}, {"card_width": 90}]
)
def test_a_back_meets_its_front_the_same_way_up(paper, options):
    marked = card(crowned(RED, YELLOW), crowned(GREEN, YELLOW))
    document = printed(Kit([card("#888888", count=3), marked]), paper=paper, **options)
    front, back = (scan(document[index]) for index in (-2 % len(document), len(document) - 1))
    dx, dy = options.get("offset", (0, 0))
    for front_colour, back_colour in ((RED, GREEN), (YELLOW, YELLOW)):
        behind = box_of(back, back_colour).moved(-dx, -dy)
        seen_through = behind._replace(x=PAPERS[paper][0] - behind.right)
        assert seen_through == near(*box_of(front, front_colour))


def test_bleed_spreads_the_ground_and_the_marks_stay_at_the_cut():
    rounded = Picture.of(63, 88, Rect(Box(0, 0, 63, 88), RED, radius=4))
    image = scan(printed(Kit([card(rounded)]), bleed=1.5, paper="letter")[0], 10)
    ground = box_of(image, RED, 10)
    assert sorted(ground[2:]) == near(66, 91)
    assert area_of(image, RED, 10) == pytest.approx(66 * 91, rel=0.01)
    above = image.crop((0, 0, image.width, round(ground.y * 10) - 2))
    left, _, right, _ = PIL.ImageChops.invert(above).getbbox()
    assert (left / 10, right / 10) == near(ground.x + 1.5, ground.right - 1.5)


def test_art_that_overhangs_a_card_stays_off_its_neighbour():
    overhanging = block(RED, 63, 88, Rect(Box(53, 30, 40, 10), GREEN))
    assert box_of(scan(printed(Kit([card(overhanging)]))[0]), GREEN)[2:] == near(10, 10)


@papers
@pytest.mark.parametrize("options", [{"bleed": 5}, {"offset": (5, 5)}, {"offset": (-5, -2.5)}])
def test_nothing_lies_in_the_printers_margin(paper, options):
    pieces = [Piece("Pawn", 40, block(RED, 20, 30), "standee"), Piece("Mat", 1, block(RED, 300, 9))]
    kit = Kit([card(RED, count=9)], BoardArt(block(RED, 400, 300), {}), pieces)
    for page in printed(kit, paper=paper, **options):
        assert margin_of(scan(page)) >= MARGIN - 0.25


@papers
def test_the_ruler_measures_what_it_says(paper):
    sheet = Options(paper).sheet
    page = opened([Page("cards", "", sheet, (strip(sheet, ""),))])[0]
    assert text_of(page) == "50 mm at 100% scale"
    (ruler,) = (
        each for each in page.get_objects() if type(each).__name__ != "PdfTextObj" and each.level
    )
    left, bottom, right, top = ruler.get_bounds()
    assert max(right - left, top - bottom) / POINTS == pytest.approx(50, abs=0.35)


@papers
def test_the_parts_of_a_board_join_up_at_true_size(paper):
    """A disc that lies over all the seams is whole again, once the parts are laid together."""
    board = block(BLUE, 330, 470, disc((165, 235), 60, RED))
    pages = part_pages(Kit([], BoardArt(board, {})), Options(paper))
    assert [page.title[-2:] for page in pages] == ["A1", "B1", "A2", "B2"]
    joined = PIL.Image.new("RGB", (330 * 4, 470 * 4))
    for index, (page, sheet) in enumerate(zip(pages, opened(pages), strict=True)):
        box = page.stamps[0].box
        part = scan(sheet).crop([round(4 * side) for side in (*box[:2], box.right, box.bottom)])
        column, row = index % 2, index // 2
        joined.paste(part, (column * (part.width - 4 * OVERLAP), row * (part.height - 4 * OVERLAP)))
    assert box_of(joined, RED) == near(105, 175, 120, 120)
    assert area_of(joined, RED) == pytest.approx(3.1416 * 60**2, rel=0.02)
    assert "Glue part B1" in text_of(opened(pages)[0])


def test_a_wide_board_turns_to_fit_one_page():
    (page,) = printed(Kit([], BoardArt(block(RED, 250, 150), {})))
    assert box_of(scan(page), RED)[2:] == near(150, 250)


def test_a_standee_has_two_sides_that_meet_head_to_head_and_face_one_way():
    figure = block(RED, 20, 30, Rect(Box(0, 0, 8, 5), GREEN))
    image = scan(printed(Kit([], pieces=[Piece("Spy", 1, figure, "standee")]))[0])
    both = box_of(image, RED)
    assert both[2:] == pytest.approx((20, 60), abs=0.8)
    assert box_of(image, GREEN) == pytest.approx((both.x, both.y + 25, 8, 10), abs=0.8)


def test_tokens_run_on_to_further_sheets_and_none_is_lost():
    token = Picture.of(30, 30, Text("X", Box(0, 0, 30, 30), 9))
    document = printed(Kit([], pieces=[Piece("Trap", 100, token)]))
    assert len(document) > 1
    assert sum(text_of(page).count("X") for page in document) == 100


def test_changed_cards_are_new_faces_and_extra_copies():
    originals = [card(RED, count=4), card(GREEN, count=2), card(YELLOW, count=2)]
    edited = [card(RED, count=6), card(GREEN, count=1), card("#123456", count=2)]
    assert changed_parts(Kit(edited), Kit(originals)).cards == [
        card(RED, count=2),
        card("#123456", count=2),
    ]
