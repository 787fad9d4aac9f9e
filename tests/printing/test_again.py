"""Printing what has changed, and writing into a folder a second time."""

import json
from dataclasses import replace

import PIL.Image
import pytest

from tabletop.cli import main
from tabletop.content.values import with_values
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, Kit, Piece, Start
from tabletop.printing.booklet import changed_parts
from tabletop.printing.export import export_kit
from tests.printing.paper import block, card
from tests.support import shipped


def files_in(folder):
    return {it.relative_to(folder).as_posix() for it in folder.rglob("[!.]*") if it.is_file()}


def test_a_changed_track_or_board_is_printed_alone():
    original = shipped("spyral").kit()
    lacking = changed_parts(with_values(shipped("spyral"), {"life": "9"}).kit(), original)
    assert (lacking.cards, lacking.board) == ([], None)
    assert [piece.name.endswith("life track") for piece in lacking.pieces] == [True, True]
    board = BoardArt(block("#ff0000"), {})
    assert changed_parts(replace(original, board=board), original) == Kit([], board, [])


def test_the_simulator_gets_the_board_with_the_pieces_set_out(tmp_path):
    board = BoardArt(block("#ffffff", 60, 20), {})
    pawn = Piece("Pawn", 3, block("#ff0000", 10, 10), starts=[Start(Box(40, 0, 20, 10), 90)])
    written = export_kit(Kit([card("#00ff00", count=2)], board, [pawn]), "Title", tmp_path)
    objects = json.loads(written[-1].read_text())["ObjectStates"]
    deck, tile, placed, *spares = (each["Transform"] for each in objects)
    assert [it.get("Locked", False) for it in objects] == [False, True, False, False, False]
    half = tile["scaleX"]  # a tile is 2 across at scale 1
    assert (placed["posX"], placed["posZ"]) == pytest.approx((half * 2 / 3, half / 6), abs=0.01)
    assert placed["rotY"] - tile["rotY"] == 90
    assert deck["posZ"] > half
    assert [spare["posX"] > half for spare in spares] == [True, True]
    assert objects[-1]["CustomImage"]["ImageURL"].endswith("pieces/001-pawn.png")


def test_every_exported_png_has_the_resolution_of_its_true_size(tmp_path):
    board, pawn = BoardArt(block("#ffffff", 500, 30), {}), Piece("Pawn", 1, block("#ff0000", 9, 12))
    *pngs, _ = export_kit(Kit([card("#00ff00", count=9)], board, [pawn]), "Title", tmp_path)
    sizes = []
    for path in pngs:
        with PIL.Image.open(path) as png:
            pairs = zip(png.size, png.info["dpi"], strict=True)
            sizes.append(tuple(round(pixels / dpi * 25.4) for pixels, dpi in pairs))
    assert sorted(sizes) == [(9, 12), (63, 88), (63, 88), (500, 30), (500, 500), (630, 176)]


def test_export_removes_only_its_own_stale_files(tmp_path):
    tiny = {
        name: replace(card("#ff0000", name=name), front=block("#ff0000", 9, 9)) for name in "abc"
    }
    export_kit(Kit(list(tiny.values())), "Title", tmp_path)
    (tmp_path / "cards/003-c.png").write_bytes(b"retouched")
    (tmp_path / "cards/004-mine.png").write_bytes(b"someone's")
    written = export_kit(Kit([tiny["a"]]), "Title", tmp_path)
    others = files_in(tmp_path) - {it.relative_to(tmp_path).as_posix() for it in written}
    assert others == {"cards/003-c.png", "cards/004-mine.png"}


def test_log_removes_only_its_own_stale_files(tmp_path):
    call = ["playtest", "spyral", "--jobs", "1", "--log", str(tmp_path), "--games"]
    assert main([*call, "2", "--sweep", "life=2,3"]) == 0
    (tmp_path / "game-7.jsonl").write_text('{"mine": 1}\n')
    (tmp_path / "best.jsonl").write_bytes((tmp_path / "game-2.jsonl").read_bytes())
    assert main([*call, "1"]) == 0
    assert {it.name for it in tmp_path.iterdir()} == {"game-1.jsonl", "game-7.jsonl", "best.jsonl"}
