"""Shapes, text and designers' art on paper, in colour and as line art."""

import PIL.Image
import PIL.ImageChops
import PIL.ImageStat
import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.fonts import font_for
from tabletop.core.geometry import Box
from tabletop.core.kit import Kit
from tabletop.core.shapes import Ellipse, Gradient, Group, Path, Rect, Text, disc
from tabletop.printing.bitmaps import painted
from tabletop.printing.booklet import part_pages
from tabletop.printing.line_art import line_art
from tabletop.printing.page import Options, Page, Stamp
from tabletop.printing.pdf import pdf_of
from tests.printing.paper import block, box_of, card, ink_of, opened, scan, text_of

WHOLE = Box(0, 0, 60, 60)
GLOW = Ellipse(Box(0, 0, 20, 20), Gradient(("#ff0000", "#ff000000"), (10, 10), (20, 10), True))
SHAPES = {
    "gradient": Rect(WHOLE, Gradient(("#ff0000", "#00ff00", "#0000ff"), (10, 0), (50, 40))),
    "moved glow": Group((GLOW,), (50, 5), 2.5, angle=10, mirrored=True),
    "faded twice": Group((Rect(WHOLE, "#00000080"),), opacity=0.5),
    "curves": Path("M5 5Q60 0 55 55T30 30A12 20 0 1 1 5 40ZM20 12h15v9h-15z", "#008000", "#000000"),
    "dashes": Path("M5 5L55 55", None, "#000000", 6, (2, 12)),
    "turned text": Group((Text("Hi", Box(0, 0, 40, 30), 28, face="title"),), (30, 0), angle=40),
}


def alone(picture):
    return opened([Page("cards", "", Box(0, 0, picture.w, picture.h), (Stamp(picture),))])[0]


@pytest.mark.parametrize("name", SHAPES)
def test_paper_shows_what_the_screen_shows(name):
    picture = block("#ffffff", 60, 60, SHAPES[name])
    paper = scan(alone(picture)).crop((0, 0, 240, 240))
    apart = PIL.ImageChops.difference(paper, painted(picture, 240, 240).convert("RGB"))
    assert sum(PIL.ImageStat.Stat(apart).mean) / 765 < ink_of(paper) / 6


@pytest.mark.parametrize(
    "words", ["Ωμέγα Жук", "(a) \\ {nb} **b** <i>", "忍者カード", "שלום", "office"]
)
def test_text_is_real_text(words):
    if words[0] in "忍ש" and font_for(words[0], "text") is None:
        pytest.skip("this computer has no font for the script")
    page = alone(block("#ffffff", 60, 60, Text(words, WHOLE, 5)))
    assert text_of(page) in (words, words[::-1])
    assert ink_of(scan(page)) > 0.002


def test_fonts_are_embedded_and_the_viewer_is_asked_not_to_scale():
    lettered = card(block("#ffffff", 63, 88, Text("Hi", WHOLE, 5)))
    data = pdf_of(part_pages(Kit([lettered]), Options()), "Title", "Author")
    assert b"/FontFile2" in data
    assert b"/PrintScaling /None" in data
    assert b"/Duplex /DuplexFlipLongEdge" in data
    assert b"/Subtype /Image" not in data


def test_a_repeated_card_is_stored_once():
    busy = block(
        "#ffffff", 63, 88, *(disc((n % 61, n % 83), 1 + n / 99, "#123456") for n in range(300))
    )
    one, nine = (
        len(pdf_of(part_pages(Kit([card(busy, count=count)]), Options()), "", ""))
        for count in (1, 9)
    )
    assert nine < 1.2 * one


@pytest.fixture(params=["art.png", "art.jpg", "art.svg"])
def own_art(request, tmp_path):
    """Twice as wide as it is high, and magenta."""
    if request.param.endswith("svg"):
        (tmp_path / request.param).write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">'
            '<rect width="2" height="1" fill="magenta"/></svg>'
        )
    else:
        PIL.Image.new("RGB", (80, 40), "#ff00ff").save(tmp_path / request.param)
    return block("#ffffff", 60, 60, ArtFolder(tmp_path).image(request.param, WHOLE.inset(10)))


def test_a_designers_art_is_fitted_into_its_box(own_art):
    assert box_of(scan(alone(own_art)), "#ff00ff") == pytest.approx((10, 20, 40, 20), abs=0.6)


def test_a_designers_art_is_traced_for_low_ink(own_art):
    image = scan(alone(line_art(own_art)), 10).crop((20, 20, 580, 580))
    assert PIL.ImageChops.invert(image).getbbox() == pytest.approx((80, 180, 480, 380), abs=4)
    assert image.getpixel((280, 280)) == (255, 255, 255)


def test_line_art_keeps_outlines_pips_and_words_and_drops_fills_and_shadows():
    picture = block(
        "#102040",
        60,
        60,
        Ellipse(Box(5, 45, 20, 10), "#00000040"),
        disc((30, 20), 15, "#ffcc00"),
        disc((30, 20), 1, "#202020"),
        Text("Boo", Box(30, 40, 28, 18), 12, "#ffffff", "title"),
    )
    image = scan(alone(line_art(picture)), 10).convert("L")

    def darkest(x, y, w, h):
        return image.crop((10 * x, 10 * y, 10 * (x + w), 10 * (y + h))).getextrema()[0]

    assert darkest(14, 19, 2, 2) < 128, "the disc's outline"
    assert image.getpixel((300, 200)) == 0, "the pip"
    assert darkest(30, 40, 28, 18) == 0, "the word"
    assert darkest(20, 15, 6, 10) == 255, "the disc's fill"
    assert darkest(3, 43, 24, 14) == 255, "the shadow and the ground"


def test_line_art_keeps_a_dashed_border_that_runs_along_a_grid_line():
    grid = Path("M30 0L30 60", None, "#000000", 0.3)
    border = Path(grid.data, None, "#006666", 1, (3, 2))
    plain, bordered = (
        ink_of(
            scan(alone(line_art(block("#ffffff", 60, 60, *shapes))), 10).crop((280, 9, 320, 590))
        )
        for shapes in ((grid,), (grid, border))
    )
    assert bordered > 2.5 * plain
