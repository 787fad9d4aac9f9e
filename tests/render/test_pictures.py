import re
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from tabletop import paths
from tabletop.core.art import ArtFolder
from tabletop.core.colour import contrast
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Rect, Text, sprite_picture
from tabletop.render.flatten import SvgLayer, flatten
from tabletop.render.painter import draw
from tabletop.render.typeset import typeset
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.compositor import Compositor
from tests.support import every_game, new_match

WHOLE = Box(0, 0, 100, 100)
SPRITE_TAGS = {
    *("svg", "g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline"),
    *("defs", "linearGradient", "radialGradient", "stop", "title"),
}


def lines_of(text, box, **style):
    block = typeset(Text(text, box, 10, **style), 1, lambda line, _, size: len(line) * size)
    return [line.text for line in block.lines], block.size


def test_text_wraps_then_shrinks_then_ends_in_dots():
    assert lines_of("one two three", Box(0, 0, 70, 24)) == (["one two", "three"], 10)
    assert lines_of("one two three", Box(0, 0, 70, 6), min_size=5)[0] == ["one two three"]
    assert lines_of("one two three", Box(0, 0, 70, 12)) == (["one tw…"], 10)
    assert lines_of("山田太郎です", Box(0, 0, 40, 24)) == (["山田太郎", "です"], 10)


@given(
    st.text(st.characters(max_codepoint=0x36F) | st.sampled_from("\u200b\u200d\ufeff"), max_size=8)
)
def test_any_text_can_be_drawn(text):
    picture = Picture.of(100, 100, Text(text, WHOLE, 20, outline="#ffffff"))
    assert draw(picture, 50, 50).get_size() == (50, 50)


def test_a_short_picture_keeps_its_text_in_place_at_any_height():
    def left_edge(h):
        line = Text("Hello", Box(10, 0, 290, h), 16, align="left")
        return draw(Picture.of(300, h, line), 300, 22).get_bounding_rect().x

    assert left_edge(21.6) == left_edge(22) == left_edge(22.4)


def test_a_shape_covers_the_text_before_it_and_only_then_costs_a_layer():
    text = Text("MMM", Box(0, 0, 50, 50), 30, "#ff0000")
    over = Picture.of(100, 100, Rect(WHOLE, "#ffffff"), text, Rect(WHOLE, "#0000ff"))
    beside = Picture.of(100, 100, Rect(WHOLE, "#ffffff"), text, Rect(Box(60, 60, 9, 9), "#0000ff"))
    assert pygame.transform.average_color(draw(over, 100, 100))[:3] == (0, 0, 255)
    assert sum(isinstance(layer, SvgLayer) for layer in flatten(beside)) == 1


def test_a_group_turns_clockwise_about_its_origin():
    arm = Group((Rect(Box(10, -5, 30, 10), "#000000"),), (50, 50), angle=90)
    assert draw(Picture.of(100, 100, arm), 100, 100).get_bounding_rect(128) == (45, 60, 10, 30)


def test_a_photo_stands_the_way_its_camera_was_held(tmp_path):
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (80, 40), "red").save(tmp_path / "photo.jpg", exif=notes)
    picture = Picture.of(100, 100, ArtFolder(tmp_path).image("photo.jpg", WHOLE))
    assert draw(picture, 100, 100).get_bounding_rect().size == (50, 100)


def test_every_sprite_keeps_to_what_both_back_ends_draw():
    for file in paths.SPRITES.rglob("*.svg"):
        for element in ElementTree.parse(file).iter():
            tag = re.sub("{.*}", "", element.tag)
            assert tag in SPRITE_TAGS, file
            assert "Gradient" not in tag or element.get("gradientUnits") == "userSpaceOnUse", file
        name = file.relative_to(paths.SPRITES).with_suffix("").as_posix()
        assert draw(sprite_picture(name, "#336699"), 48, 48).get_bounding_rect(), file


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        *((ink, theme.PAPER) for ink in (theme.INK, theme.MUTED, theme.TEAL, theme.DANGER)),
        *((ink, theme.GROUND_LIGHT) for ink in (theme.ON_GROUND, theme.ON_GROUND_MUTED)),
    ],
)
def test_the_menus_text_has_contrast(ink, ground):
    assert contrast(ink, ground) >= 4.5


@every_game
def test_each_tables_text_has_contrast(game):
    palette = new_match(game).table.palette
    assert contrast(palette.ink, palette.panel) >= 4.5


@given(st.lists(st.lists(st.tuples(*[st.integers(0, 3)] * 3), max_size=5, unique=True), max_size=5))
def test_patching_the_screen_gives_what_painting_it_afresh_does(frames):
    ground, screen, patching = pygame.Surface((30, 30)), pygame.Surface((30, 30)), Compositor()
    tiles = [pygame.Surface((12, 12), pygame.SRCALPHA) for _ in range(4)]
    for tile, colour in zip(tiles, ("#ff000080", "#00ff00", "#0000ffc0", "#ffffff40"), strict=True):
        tile.fill(colour)
    for frame in frames:
        stamps = [Stamp(ground, 0, 0), *(Stamp(tiles[tile], 7 * x, 7 * y) for tile, x, y in frame)]
        afresh = pygame.Surface((30, 30))
        Compositor().paint(afresh, stamps)
        patching.paint(screen, stamps)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(afresh, "RGB")


def test_text_in_own_art_is_drawn_though_its_font_is_missing(tmp_path):
    words = '<text y="80" font-size="90" font-family="No Such Font">M</text>'
    (tmp_path / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{words}</svg>'
    )
    picture = Picture.of(100, 100, ArtFolder(tmp_path).image("a.svg", WHOLE))
    assert draw(picture, 100, 100).get_bounding_rect().w > 30
