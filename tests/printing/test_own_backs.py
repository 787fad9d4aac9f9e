"""A designer's own card back, on paper and in exports."""

from dataclasses import replace

import PIL.Image
import pytest

from tabletop.core.kit import Kit
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.printing.export import export_kit
from tests.printing.paper import area_of, box_of, printed, scan
from tests.theme.versions import themed

CREAM, RED = "#f5ebd2", "#ff0000"


def own_kit(game):
    """Cream, with a red band from edge to edge that is an eighth of its height."""
    edition = themed(game, "")
    picture = PIL.Image.new("RGB", (630, 880), CREAM)
    picture.paste(RED, (0, 110, 630, 220))
    picture.save(edition.folder / "back.png")
    roles = [key for key in edition.game.themable.keys()["pictures"] if key.endswith(" back")]
    edition = replace(edition, theme=Theme(ThemeFile(pictures=dict.fromkeys(roles, "back.png"))))
    card = replace(edition.kit().cards[0], count=1)
    return Kit([card])


@pytest.mark.parametrize("game", ["spyral", "real-one", "puzzle-species", "spooky-strategy"])
@pytest.mark.parametrize(("bleed", "width"), [(0, 63), (3, 63), (5, 45)])
def test_it_keeps_its_size_and_goes_on_into_the_bleed(game, bleed, width):
    page, height = (
        scan(printed(own_kit(game), bleed=bleed, card_width=width)[1], 8),
        width * 88 / 63,
    )
    whole, band = box_of(page, CREAM, 8), box_of(page, RED, 8)
    assert sorted(whole[2:]) == pytest.approx([width + 2 * bleed, height + 2 * bleed], abs=0.3)
    assert sorted(band[2:]) == pytest.approx([height / 8, width + 2 * bleed], abs=0.3)
    covered = area_of(page, CREAM, 8) + area_of(page, RED, 8)
    assert covered > 0.9 * whole.w * whole.h  # a pile's name may lie on it


@pytest.mark.parametrize("game", ["spyral", "real-one", "puzzle-species", "spooky-strategy"])
def test_it_reaches_the_edges_and_corners_in_an_export(game, tmp_path):
    export_kit(own_kit(game), "Game", tmp_path / "out")
    (file,), (sheet_file,) = (tmp_path.glob(f"out/*/{it}.png") for it in ("back-*", "*-2x2-*"))
    with PIL.Image.open(file) as back, PIL.Image.open(sheet_file) as sheet:
        slot = sheet.crop((sheet.width // 2, sheet.height // 2, *sheet.size))
        for image in (back.convert("RGBA"), slot.convert("RGBA")):
            w, h = image.size
            for x in (0, w // 2, w - 1):
                edge = [image.getpixel((x, y)) for y in (0, h * 3 // 16, h - 1)]
                assert [f"#{bytes(it).hex()}" for it in edge] == [
                    f"{it}ff" for it in (CREAM, RED, CREAM)
                ]
