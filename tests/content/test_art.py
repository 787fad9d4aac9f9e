import base64
import io
import struct
import zlib

import pytest
from PIL import Image

from tabletop.content.art_files import art_verdict
from tabletop.content.pictures.svg import decode_svg
from tests.content.toy import deck_with, read, said


def art_fault(path):
    return art_verdict(path).fault


def bitmap(kind="PNG", size=(40, 40)):
    data = io.BytesIO()
    Image.linear_gradient("L").resize(size).save(data, kind)
    return data.getvalue()


def svg(inner, prologue=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f'{prologue}<svg {spaces} viewBox="0 0 9 9">{inner}</svg>'.encode()


def embedded(data, kind="png"):
    link = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return svg(f'<image width="1" height="1" href="{link}"/>')


def claiming(w, h):
    """A PNG whose header gives this size."""
    data = bitmap()
    header = b"IHDR" + struct.pack(">II", w, h) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


SOUND = {
    "a.webp": bitmap("WEBP"),
    "a.jfif": bitmap("JPEG"),
    "webp-inside.png": bitmap("WEBP"),
    "long.png": bitmap(size=(9000, 1)),
    "a.png": bitmap(),
    "a.JPG": bitmap("JPEG"),
    "jpeg-inside.png": bitmap("JPEG"),
    "parts.svg": svg('<path id="a" fill="url( \'#g\')"/><use x:href="#a"/><text>url(x)</text>'),
    "embeds.svg": embedded(bitmap()),
    "illustrator.svg": svg("", '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.example/10.0/">]>'),
}
SWELLING = '<g id="n0"/>' + "".join(
    f'<g id="n{n + 1}"><use href="#n{n}"/><use href="#n{n}"/></g>' for n in range(30)
)
MASKS = "".join(
    f'<mask id="m{n}"><rect width="9" height="9" mask="url(#m{(n + 1) % 3})"/></mask>'
    for n in range(3)
)
FAULTY = {
    "a.gif": (b"GIF89a", "is not an SVG, PNG, JPEG or WebP"),
    "empty.png": (b"", "is empty"),
    "really.png": (b"GIF89a", "is really a GIF"),
    "phone.jpg": (b"\0\0\0\x18ftypheic", "is really a HEIC photo"),
    "noise.webp": (b"noise", "is damaged"),
    "latin.svg": (svg("<g id='é'/>").decode().encode("latin-1"), "is not in the UTF-8 encoding"),
    "masks.svg": (svg(MASKS), "has a mask, m0, that uses itself"),
    "half.png": (bitmap()[:60], "is cut short"),
    "wide.png": (claiming(20_000, 6000), "20,000 by 6,000 pixels, over the limit"),
    "half.svg": (svg("")[:-3], "is a damaged SVG"),
    "page.svg": (b"<html/>", "is really a web page"),
    "other.svg": (b"<other/>", "is not really an SVG"),
    "file.svg": (svg('<image x:href="../other.png"/>'), "links to ../other.png"),
    "second.svg": (
        svg('<image display="none" href="a.png"/><image href="b.png"/><image href="c.png"/>'),
        "links to b.png",
    ),
    "shown.svg": (
        svg('<g visibility="hidden"><image visibility="visible" href="a.png"/></g>'),
        "links to a.png",
    ),
    "used.svg": (svg('<defs><image id="a" href="a.png"/></defs><use href="#a"/>'), "links to a."),
    "filter.svg": (
        svg('<filter id="a"><feImage href="a.png"/></filter><circle r="5" filter="url(#a)"/>'),
        "links to a.png",
    ),
    "hash.svg": (svg('<image href="#a"/>'), "links to #a"),
    "web.svg": (svg('<use href="https://art.invalid/a.svg#b"/>'), "links to https://art.invalid"),
    "paint.svg": (svg('<path style="fill:url(a.svg#b)"/>'), "links to url(a.svg#b)"),
    "style.svg": (svg("<style>@import 'a.css';</style>"), "links to @import"),
    "nested.svg": (
        embedded(svg('<image href="a.png"/>'), "svg+xml"),
        "holds a picture that links to a.png",
    ),
    "disguised.svg": (embedded(svg('<image href="a.png"/>')), "links to a.png"),
    "holds.svg": (embedded(b"noise"), "holds a picture that is damaged"),
    "entity.svg": (svg("", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'), "XML entities"),
    "swelling.svg": (svg(SWELLING), "limit of 50,000 shapes"),
    "loop.svg": (svg('<g id="a"><use href="#a"/></g>'), "limit of 100 levels"),
}


@pytest.mark.parametrize("name", SOUND)
def test_sound_art(tmp_path, name):
    (tmp_path / name).write_bytes(SOUND[name])
    assert art_fault(tmp_path / name) is None


@pytest.mark.parametrize("name", FAULTY)
def test_faulty_art(tmp_path, name):
    data, fault = FAULTY[name]
    (tmp_path / name).write_bytes(data)
    (only,) = said(read(tmp_path, cards=deck_with("name: Fox", f"art: {name}")))
    assert only.startswith(f"cards.yaml:5:10: art: {name} ")
    assert fault in only


GUIDE = '<image width="9" height="9" x:href="cut-guide.png"/>'
UNSEEN = {
    "style": f'<g style="display:none">{GUIDE}</g>',
    "attribute": f'<g display="none">{GUIDE}{GUIDE}</g>',
    "class": f'<style>.st0{{display:none}}</style><g class="st0">{GUIDE}</g>',
    "visibility": f'<g visibility="hidden">{GUIDE}</g>',
    "clear": f'<g opacity="0">{GUIDE}</g>',
    "unused": f"<defs>{GUIDE}</defs>",
    "off the page": f'<g transform="translate(20)">{GUIDE}</g>',
    "covered": '<image x="4" y="4" width="1" height="1" href="sketch.png"/>',
    "use": '<g display="none"><use href="guides.svg#cut"/></g>',
    "damaged": '<image display="none" href="data:image/png;base64,AAAA"/>',
    "profile": '<defs><color-profile name="sRGB" x:href="sRGB.icm"/></defs>',
}


@pytest.mark.parametrize("name", UNSEEN)
def test_a_missing_part_that_would_not_show_is_left_out(name):
    disc = '<circle cx="4.5" cy="4.5" r="4" fill="#d02020"/>'
    picture, warnings = decode_svg(svg(UNSEEN[name] + disc), 90)
    assert (picture.getpixel((45, 45)), warnings) == ((0xD0, 0x20, 0x20, 255), [])
    assert picture.tobytes() == decode_svg(svg(disc), 90)[0].tobytes()


def test_a_heavy_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.png").open("wb") as file:
        file.truncate(100_000_001)
    assert "limit of 100,000,000 bytes" in art_fault(tmp_path / "a.png")


def test_mended_art_is_looked_at_again(tmp_path):
    (tmp_path / "a.png").write_bytes(b"half")
    assert art_fault(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes(bitmap())
    assert art_fault(tmp_path / "a.png") is None


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "toy" / "art").mkdir(parents=True)
    for name in ("outside.png", "toy/art/Fox.png"):
        (tmp_path / name).write_bytes(bitmap())
    return tmp_path / "toy"


@pytest.mark.parametrize("typed", ["art/Fox.png", "art\\Fox.png", "./ART/fox.PNG"])
def test_art_is_found_as_it_would_be_on_windows(folder, typed):
    edition = read(folder, cards=deck_with("name: Fox", f"art: {typed}")).edition
    assert (folder / edition.content.cards.deck[1].art).samefile(folder / "art" / "Fox.png")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("../outside.png", "is outside this game's folder"),
        ("{folder}/art/Fox.png", "is outside this game's folder"),
        ("C:\\Pictures\\fox.png", "is outside this game's folder"),
        ("https://art.invalid/fox.png", "is outside this game's folder"),
        ("Fox.jpg", "did you mean art/Fox.png?"),
        ("art", "is not in this game's folder"),
    ],
)
def test_art_must_be_in_the_folder(folder, typed, fault):
    cards = deck_with("name: Fox", "art: " + typed.format(folder=folder))
    (only,) = said(read(folder, cards=cards))
    assert fault in only


def test_a_link_cannot_lead_art_out_of_the_folder(folder):
    try:
        (folder / "link.png").symlink_to(folder.parent / "outside.png")
    except OSError:
        pytest.skip("this account may not make links")
    if not (folder / "link.png").is_symlink():
        pytest.skip("Wine makes no links")
    (only,) = said(read(folder, cards=deck_with("name: Fox", "art: link.png")))
    assert "is outside this game's folder" in only
