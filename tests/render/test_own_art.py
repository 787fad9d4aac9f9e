"""What a designer's picture looks like, and that none can stall or end the app."""

import base64
import io
import struct
from types import SimpleNamespace

import psutil
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, PngImagePlugin

from tabletop import paths
from tabletop.content.art_files import art_verdict
from tabletop.content.pictures import disk, results, store
from tabletop.content.pictures.process import Decoder
from tabletop.content.pictures.store import Store
from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect
from tabletop.printing.bitmaps import painted
from tabletop.printing.line_art import line_art

WHOLE = Box(0, 0, 60, 60)
RED = (208, 32, 32)
SQUARE = '<rect width="9" height="9" fill="#d02020"/>'
ENDLESS = '<filter id="f"><feMorphology radius="4"/></filter><rect width="9" height="9" filter="url(#f)"/>'  # noqa: E501


def svg(inner, attributes="", prologue="", encoding="utf-8"):
    top = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" {attributes}>'
    return f"{prologue}{top}{inner}</svg>".encode(encoding)


def painted_with(style, sheet=""):
    return svg(f'<style>{sheet}</style><rect width="9" height="9" {style}/>')


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def red(kind="PNG", mode="RGB", **options):
    return saved(Image.new("RGB", (16, 16), RED).convert(mode), kind, **options)


def embedding(data, kind):
    link = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    return svg(f'<image x="4" y="4" width="1" height="1" href="{link}"/>')


def with_red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    return saved(Image.new("RGB", (16, 16), RED[::-1]), "JPEG", icc_profile=swapped)


def with_large_notes():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "x" * 2_000_000, zip=True)
    return red(pnginfo=notes)


def with_bad_exif():
    entries = struct.pack(">HHIHH", 274, 3, 1, 6, 0) + struct.pack(">HHI4s", 282, 2, 4, b"abc\0")
    return red("JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + entries + b"\0" * 4)


ALL_RED = {
    "mm.svg": svg(SQUARE, 'width="63mm" height="63mm"'),
    "inches.svg": svg(SQUARE, 'width="2in" height="144pt"'),
    "latin.svg": svg(SQUARE, 'id="é"', '<?xml version="1.0" encoding="iso-8859-1"?>', "latin-1"),
    "japanese.svg": svg(SQUARE, 'id="表"', '<?xml version="1.0" encoding="Shift_JIS"?>', "sjis"),
    "wide.svg": svg(SQUARE, encoding="utf-16"),
    "marked.svg": svg(SQUARE, encoding="utf-8-sig"),
    "from-a-page.svg": f'<svg viewBox="0 0 9 9">{SQUARE}</svg>'.encode(),
    "fallback.svg": painted_with('fill="var(--c, #d02020)"'),
    "variable.svg": painted_with('id="a"', ":root{--c:#d02020;--d:var(--c)} #a{fill:var(--d)}"),
    "scheme.svg": painted_with('style="fill: light-dark(rgb(208, 32, 32), #fff)"'),
    "p3.svg": painted_with('style="fill:#000;fill:color(display-p3 0.749 0.205 0.172)"'),
    "mislabelled.svg": embedding(red(), "img/png"),
    "holds-webp.svg": embedding(red("WEBP"), "image/webp"),
    "holds-svg.svg": embedding(svg(SQUARE), "image/svg+xml"),
    "profile.jpg": with_red_and_blue_swapped(),
    "bad-profile.jpg": red("JPEG", icc_profile=b"noise"),
    "bad-exif.jpg": with_bad_exif(),
    "cmyk.jpg": red("JPEG", "CMYK"),
    "notes.png": with_large_notes(),
    "web.jfif": red("JPEG"),
    "a.webp": red("WEBP"),
}


def on_ground(folder, name, data, ground="#ffffff"):
    (folder / name).write_bytes(data)
    return Picture.of(60, 60, Rect(WHOLE, ground), ArtFolder(folder).image(name, WHOLE))


def middle(picture):
    return painted(picture, 60, 60).getpixel((30, 30))[:3]


@pytest.mark.parametrize("name", ALL_RED)
def test_a_picture_as_people_save_it_has_its_colour(tmp_path, name):
    assert middle(on_ground(tmp_path, name, ALL_RED[name])) == pytest.approx(RED, abs=5)
    assert art_verdict(tmp_path / name) == results.Verdict()


def test_sixteen_bit_grey_is_grey(tmp_path):
    data = saved(Image.new("I;16", (16, 16), 0x8000))
    assert middle(on_ground(tmp_path, "a.png", data)) == (128, 128, 128)


def test_a_fifty_megapixel_photo_is_drawn(tmp_path):
    data = saved(Image.new("L", (8700, 5800), 90), "JPEG")
    assert middle(on_ground(tmp_path, "a.jpg", data)) == pytest.approx((90, 90, 90), abs=2)


@pytest.mark.parametrize(
    ("inner", "warning"),
    [
        (SQUARE + "<flowRoot><flowPara>Boom</flowPara></flowRoot>", "“Boom” is left out"),
        (SQUARE + "<foreignObject><p>Boom</p></foreignObject>", "turn the text into paths"),
        ('<rect width="9" height="9" fill="oklch(0.5 0.2 20)"/>', "written with oklch()"),
        ('<rect x="20" width="9" height="9"/>', "is blank"),
    ],
)
def test_what_cannot_be_drawn_is_a_warning(tmp_path, inner, warning):
    (tmp_path / "a.svg").write_bytes(svg(inner))
    verdict = art_verdict(tmp_path / "a.svg")
    assert verdict.fault is None
    assert [warning in each for each in verdict.warnings] == [True]


def icon(colour):
    image = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(image).ellipse((20, 20, 80, 80), colour)
    return saved(image)


def steps_of_grey(picture):
    darkest, palest = painted(picture, 200, 200).crop((20, 20, 180, 180)).convert("L").getextrema()
    return palest - darkest


@pytest.mark.parametrize(("colour", "ground"), [("black", "#101c3a"), ("white", "#ffffff")])
def test_an_icon_can_be_made_out_on_its_own_colour_and_in_low_ink(tmp_path, colour, ground):
    picture = on_ground(tmp_path, "a.png", icon(colour), ground)
    assert steps_of_grey(picture) > 150
    assert steps_of_grey(line_art(picture)) > 150


def test_a_coloured_picture_gets_no_rim(tmp_path):
    (tmp_path / "a.png").write_bytes(icon("#e08020"))
    pixels = Store().pixels(tmp_path / "a.png", 100)
    assert not ImageChops.difference(pixels, Image.open(tmp_path / "a.png")).getbbox(
        alpha_only=False
    )


@pytest.fixture
def decoder(tmp_path):
    (tmp_path / "endless.svg").write_bytes(svg(ENDLESS))
    (tmp_path / "sound.png").write_bytes(red())
    yield (decoder := Decoder())
    decoder.stop()


@pytest.mark.parametrize(
    ("limit", "value", "fault"),
    [
        ("MAX_SVG_SECONDS", 0.2, "limit of 0.2 seconds"),
        ("MAX_MEMORY", 1000, "1,000 bytes of memory"),
    ],
)
def test_past_a_limit_only_that_picture_fails(tmp_path, decoder, monkeypatch, limit, value, fault):
    with monkeypatch.context() as patch:
        patch.setattr(results, limit, value)
        assert fault in decoder.decode(tmp_path / "endless.svg").verdict.fault
    assert decoder.decode(tmp_path / "sound.png").png


def test_an_svg_that_is_past_a_limit_gets_a_coarser_try(tmp_path, decoder, monkeypatch):
    readings = iter([2 * results.MAX_MEMORY])
    monkeypatch.setattr(
        psutil.Process, "memory_info", lambda _: SimpleNamespace(rss=next(readings, 0))
    )
    (tmp_path / "a.svg").write_bytes(svg(SQUARE))
    decoded = decoder.decode(tmp_path / "a.svg")
    assert Image.open(io.BytesIO(decoded.png)).size == (480, 480)
    assert "drawn coarsely" in decoded.verdict.warnings[0]


def test_a_crash_is_a_fault_that_is_not_kept(tmp_path, decoder, monkeypatch):
    monkeypatch.setattr(
        psutil.Process, "memory_info", lambda it: it.kill() or SimpleNamespace(rss=0)
    )
    decoded = decoder.decode(tmp_path / "endless.svg")
    assert "crashes the drawing process" in decoded.verdict.fault
    assert not decoded.lasting


def test_a_picture_is_decoded_once_and_the_cache_has_a_bound(tmp_path, monkeypatch):
    files = [tmp_path / "a.png", tmp_path / "b.png"]
    for file in files:
        file.write_bytes(red())
    art_verdict(files[0])
    (kept,) = (paths.cache() / "pictures").iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(Decoder, "decode", None)
        assert Store().pixels(files[0], 16).getpixel((8, 8)) == (*RED, 255)
    monkeypatch.setattr(disk, "MAX_CACHE_BYTES", kept.stat().st_size)
    art_verdict(files[1])
    assert len(list(kept.parent.iterdir())) == 1


def test_a_fault_that_may_pass_is_tried_again(tmp_path, monkeypatch):
    (tmp_path / "a.png").write_bytes(red())
    with monkeypatch.context() as patch:
        patch.setattr(store, "_RETRY_SECONDS", 0)
        held = results.Decoded(results.Verdict("is held"), lasting=False)
        patch.setattr(Decoder, "decode", lambda *_: held)
        assert art_verdict(tmp_path / "a.png").fault == "is held"
    assert art_verdict(tmp_path / "a.png").fault is None


def test_a_picture_that_has_gone_bad_since_a_game_was_saved_is_a_grey_patch(tmp_path):
    assert middle(on_ground(tmp_path, "a.png", b"noise")) == pytest.approx((220, 220, 220), abs=2)


def test_pictures_are_drawn_where_no_cache_can_be_written(tmp_path, home):
    home.write_text("a file is in the way")
    assert middle(on_ground(tmp_path, "a.png", red())) == RED
