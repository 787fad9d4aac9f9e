"""Text in any script: its order, its joiners, its fonts and where it breaks."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import ImageChops, ImageStat

from tabletop.content.letters import missing_letters
from tabletop.core import fonts
from tabletop.core.geometry import Box
from tabletop.core.shapes import Text
from tabletop.printing.bitmaps import painted
from tabletop.printing.page import Page, Stamp
from tabletop.render.fonts import _font_of_word, printable, runs, shaped
from tabletop.render.typeset import typeset
from tests.content.toy import deck_with, read
from tests.printing.paper import block, box_of, opened, scan


def needs_fonts_for(text):
    if not all(fonts.font_for(cluster, "text") for cluster in fonts.clusters(text)):
        pytest.skip("this computer has no font for the script")


def as_seen(text):
    return "".join(run.text[:: -1 if run.right_to_left else 1] for run in runs(text, "text"))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("هجوم ١٢٣", "١٢٣ " + "هجوم"[::-1]),
        ("שלום 12", "12 " + "שלום"[::-1]),
        ("שלומית won!", "שלומית"[::-1] + " won!"),
        ("שלום played 12", "שלום"[::-1] + " played 12"),
        ("שלום: 12 points", "שלום"[::-1] + ": 12 points"),
        ("אב hit גד.", "בא hit דג."),
    ],
    ids=ascii,
)
def test_each_part_of_a_line_reads_its_own_way(text, from_the_left):
    needs_fonts_for(text)
    assert as_seen(text) == from_the_left


@pytest.mark.parametrize("name", ["مین\u200cها", "ශ්\u200dරී"], ids=ascii)
def test_joiners_reach_the_shaper(name):
    def glyphs(text):
        (run,) = runs(printable(text), "text")
        return [glyph.codepoint for glyph in shaped(run).glyph_infos]

    needs_fonts_for(name)
    assert glyphs(name) != glyphs(name.replace("\u200c", "").replace("\u200d", ""))


def on_screen_and_paper(text):
    picture = block("#ffffff", 60, 20, Text(text, Box(2, 0, 58, 20), 9, "#000000", align="left"))
    page = opened([Page("cards", "", Box(0, 0, 60, 20), (Stamp(picture),))])[0]
    return painted(picture, 240, 80).convert("RGB"), scan(page).crop((0, 0, 240, 80))


@pytest.mark.parametrize(
    "text",
    ["هجوم (١٢٣)", "שלום won!", "مین\u200cها", "ශ්\u200dරී", "น้ำแข็ง", "مُحَمَّد", "लोमड़ी 2"],
    ids=ascii,
)
def test_paper_shows_the_letters_that_the_screen_shows(text):
    needs_fonts_for(text)
    screen, paper = (each.convert("L").reduce(8) for each in on_screen_and_paper(text))
    ink = ImageStat.Stat(ImageChops.invert(screen)).sum[0]
    assert ImageStat.Stat(ImageChops.difference(screen, paper)).sum[0] < 0.3 * ink


def font_file(path, letters, colour=None):
    """Each letter is a square on the baseline, half an em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 500), (500, 500), (500, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "a"])
    builder.setupCharacterMap({ord(letter): "a" for letter in letters})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "a": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "a": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    if colour:
        builder.setupCOLR({"a": [("a", 0)]})
        builder.setupCPAL([[colour]])
    builder.save(path)
    return path


@pytest.fixture
def installed(monkeypatch):
    """The system's fonts, for a test to fill."""
    monkeypatch.setattr(fonts, "system_fonts", lambda: files)
    files = []
    caches = fonts.font_for, _font_of_word, runs
    for cache in caches:
        cache.cache_clear()
    yield files
    for cache in caches:
        cache.cache_clear()


def test_every_font_is_tried_and_a_damaged_one_is_passed_over(tmp_path, installed):
    other = font_file(tmp_path / "other.ttf", "x").read_bytes()
    for number in range(100):
        installed.append(tmp_path / f"a{number}.ttf")
        installed[-1].write_bytes(other if number % 2 else other[:40])
    installed.append(font_file(tmp_path / "zü.ttf", "ก"))
    assert fonts.font_for("ก", "title") == installed[-1]


@pytest.mark.parametrize("title", ["Čtyři pułapki 2", "Ateş!", "Bẫy mìn", "Mine Мина"], ids=ascii)
def test_a_title_is_in_one_heavy_typeface(title):
    assert {run.font for run in runs(title, "title")} == {fonts.bundled_font("heavy")}


def test_a_title_keeps_its_font_if_that_has_its_letters():
    assert runs("Pułapka é →", "title")[0].font == fonts.bundled_font("title")


def test_the_lines_of_a_title_share_their_typeface_on_screen_and_paper():
    def drawn(face):
        title = Text("Čtyři\npułapki", Box(0, 0, 60, 20), 8, "#000000", face)
        picture = block("#ffffff", 60, 20, title)
        page = opened([Page("cards", "", Box(0, 0, 60, 20), (Stamp(picture),))])[0]
        return painted(picture, 240, 80).tobytes(), scan(page).tobytes()

    assert drawn("title") == drawn("heavy") != drawn("bold")


def test_a_word_goes_whole_to_the_font_that_has_its_rare_letter(tmp_path, installed):
    installed.append(font_file(tmp_path / "hausa.ttf", "ƙarfi"))
    assert [(run.text, run.font) for run in runs("a ƙarfi", "text")] == [
        ("a ", fonts.bundled_font("text")),
        ("ƙarfi", installed[0]),
    ]


def test_an_emoji_has_its_colour_and_place_on_screen_and_paper(tmp_path, installed):
    installed.append(font_file(tmp_path / "emoji.ttf", "🧿", (1, 0, 0, 1)))
    screen, paper = (box_of(each, "#ff0000") for each in on_screen_and_paper("🧿"))
    assert screen == pytest.approx((2, 8.6, 4.5, 4.5), abs=0.6)
    assert paper == pytest.approx(screen, abs=0.6)


def test_a_letter_that_no_font_has_is_a_box_and_a_warning(tmp_path, installed):
    (warning,) = missing_letters(read(tmp_path, cards=deck_with("name: Hot 🌋")).edition)
    assert (warning.place.line, warning.warning) == (4, True)
    assert "no font on this computer has 🌋 (U+1F30B)" in warning.message
    assert all(each.convert("L").getextrema()[0] < 128 for each in on_screen_and_paper("🌋"))


@pytest.mark.parametrize(
    ("text", "min_size", "lines"),
    [
        ("Toadstool", 5, ["Toadstool"]),
        ("Toadstool", None, ["Toads…"]),
        ("A Toadstool it is", None, ["A", "Toads…", "it is"]),
        ("Jack-in-box", None, ["Jack-", "in-box"]),
        ("art/pic/a.png", None, ["art/", "pic/", "a.png"]),
        ("山田太郎です。", None, ["山田太郎で", "す。"]),
        ("กกกกกกี่ก", None, ["กกกกก", "กี่ก"]),
    ],
)
def test_no_word_is_parted(text, min_size, lines):
    shape = Text(text, Box(0, 0, 60, 40), 10, min_size=min_size)
    block = typeset(shape, 1, lambda line, _, size: len(line) * size)
    assert [line.text for line in block.lines] == lines
    assert block.cut == ("…" in "".join(lines))
