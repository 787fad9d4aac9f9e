import random
import re
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import PIL.Image
import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.core.art import ArtFolder
from tabletop.core.colour import contrast, ink_on
from tabletop.core.geometry import Box
from tabletop.core.shapes import Image, Picture, Sprite, Text
from tabletop.core.table import MIN_TEXT
from tabletop.games.folder.listing import listing_of
from tabletop.language.files import Look
from tabletop.language.reading.script import script_of
from tabletop.model.board import Board
from tabletop.model.inventory import NONE
from tabletop.model.parts import Parts
from tabletop.render.flatten import Placed, flatten
from tabletop.render.painter import draw
from tabletop.table.art.checks import icon_problems
from tabletop.table.art.furniture import heap
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.icons import ICONS, STEP_ICONS, icon_for
from tabletop.table.art.library import LIBRARY
from tabletop.table.art.mixing import back_groups
from tabletop.table.art.palette import colours_of
from tabletop.table.art.plan import CELL, plan_of
from tabletop.ui.screens.theme.preview import Preview
from tabletop.ui.shared.covers import cover, cover_of
from tabletop.ui.toolkit.parts import Column
from tests.language.games import Game, content_of
from tests.table.art.samples import SAMPLES, STARTERS, edition_in, folder_of, write_game

ROOT = Path(__file__).parents[3]
every_game = pytest.mark.parametrize("name", [*STARTERS, *SAMPLES])


def art_of(name, tmp_path):
    edition = edition_in(folder_of(name, tmp_path))
    script = script_of(edition.content)
    return GameArt(script, edition.art), Parts(script.inventory, script.inventory.most_seats)


def placed(picture, width, sort):
    layers = flatten(picture, width, width * picture.h / picture.w)
    return [it for it in layers if isinstance(it, Placed) and isinstance(it.shape, sort)]


def words(picture):
    return [it.shape.text for it in placed(picture, 100, Text)]


def kind_named(parts, name):
    return [kind.name for kind in parts.inventory.kinds].index(name)


def test_any_cloth_and_accent_can_be_read_on():
    rng = random.Random(1)
    greys = [f"#{it:02x}{it:02x}{it:02x}" for it in range(0, 256, 3)]
    for colour in [*greys, *(f"#{rng.getrandbits(24):06x}" for _ in range(200))]:
        colours = colours_of("Game", Look(cloth=colour, accent=colour, players=(colour,)))
        assert contrast(colours.cloth_ink, colours.cloth) >= 4.5
        assert contrast(colours.panel_ink, colours.panel) >= 4.5
        assert all(contrast(ink_on(it), it) >= 4.5 for it in (colours.accent, *colours.seats))
        assert len(set(colours.seats)) == 8


def test_a_title_chooses_the_colours_of_a_game_with_no_look():
    cloths = [colours_of(title, Look()).cloth for title in ("Ra", "Go", "Hive", "Azul", "Ra")]
    assert cloths[0] == cloths[-1] and len(set(cloths)) > 2


def test_only_the_palette_names_a_colour():
    sources = (ROOT / "tabletop/table/art").glob("*.py")
    naming = [it.name for it in sources if re.search('"#[0-9a-f]{6}', it.read_text("utf-8"))]
    assert naming == ["palette.py"]


def test_seats_differ_in_emblem_and_name(tmp_path):
    art, _ = art_of("isles", tmp_path)
    styles = [art.seat(seat) for seat in range(8)]
    assert len({it.role for it in styles}) == 8
    assert len({it.emblem.shapes[1].shapes[0].data for it in styles}) == 8


@every_game
def test_text_on_the_table_is_never_too_small(name, tmp_path):
    art, parts = art_of(name, tmp_path)
    inventory, sized = parts.inventory, []
    counts = {name: 1 for name, it in inventory.counters.items() if it.scope == "thing"}
    for width in (24, 40, 57, 84, 130, 210):
        for number, kind in enumerate(inventory.kinds):
            if kind.form == "card":
                sized.append((art.card(number, width, counts), width))
            elif kind.form == "piece":
                sized.append((art.piece(number, 0, width, counts, kind.facing), width))
            else:
                sized += [(art.die(number, face, NONE, width), width) for face in kind.faces]
        if inventory.board:
            sized.append((art.board(parts, inventory.ground, width * 5), width * 5))
        sized.append((art.slot(width, width, "Deck"), width))
    for picture, width in sized:
        for text in placed(picture, width, Text):
            assert (text.shape.min_size or text.shape.size) * text.scale >= MIN_TEXT - 0.01


@every_game
def test_no_two_kinds_look_alike(name, tmp_path):
    art, parts = art_of(name, tmp_path)
    looks = [
        art.card(number, 90) if kind.form == "card" else art.piece(number, 0, 60)
        for number, kind in enumerate(parts.inventory.kinds)
        if kind.form != "die"
    ]
    assert len(set(looks)) == len(looks)


def test_playing_cards_can_be_told_apart_in_a_tight_fan(tmp_path):
    art, _ = art_of("hearts", tmp_path)
    strips = (draw(art.card(it, 72), 72, 100).subsurface((0, 0, 18, 40)) for it in range(52))
    assert len({bytes(strip.copy().get_buffer()) for strip in strips}) == 52


def test_a_card_has_as_many_pips_as_its_rank(tmp_path):
    art, parts = art_of("hearts", tmp_path)
    for rank in range(2, 11):
        picture = art.card(kind_named(parts, f"{rank} of Hearts"))
        hearts = sum(it.svg.count("M50 96C") for it in flatten(picture) if hasattr(it, "svg"))
        assert (hearts, words(picture)) == (rank + 2, [str(rank)] * 2)


def test_a_printed_card_says_all_that_it_has(tmp_path):
    art, parts = art_of("isles", tmp_path)
    kind = parts.inventory.kinds[at := kind_named(parts, "Ancient Dragon of the Northern Wastes")]
    wanted = {kind.name, kind.entry.text, kind.entry.flavour, "Beast · Rare · Fire"}
    assert wanted | {"7", "12", "9", "−1", "price", "luck"} <= set(words(art.card(at)))
    assert set(words(art.card(kind_named(parts, "Red 0")))) == {"0"}


def test_a_designers_pictures_are_used(tmp_path):
    PIL.Image.new("RGB", (8, 8), "red").save(tmp_path / "own.png")
    write_game(
        tmp_path,
        "title: Own\npieces: {imp: {count: 1, art: own.png}}\n",
        cards="deck: [{name: Imp Card, art: own.png}]",
        board="rows: [o.]\nspaces: {o: {name: Lair, art: own.png}}",
    )
    kit = edition_in(tmp_path).kit()
    for picture in (kit.cards[0].front, kit.pieces[0].picture, kit.board.picture):
        assert len(placed(picture, 100, Image)) == 1


@pytest.mark.parametrize(
    ("steps", "are_mixed"),
    [
        ("[{do: draw}, {do: draw, from: events, into: row}]", False),
        ("[{do: draw}, {do: draw, from: events}]", True),
        (
            "[{do: draw}, {do: draw, from: events, into: row}, {do: put, from: row, into: deck}]",
            True,
        ),
        ("[{do: draw, from: events, into: discards}]", True),
        (
            "[{do: pick, as: it2, from: events, effects: [{do: put, what: the it2, into: deck}]}]",
            True,
        ),
    ],
)
def test_decks_that_can_meet_unseen_have_one_back(steps, are_mixed):
    game = Game(
        f"places: {{row: {{}}, deck: {{refill: discards}}}}\nsetup: {steps}",
        "deck: [{name: Apple}]\nevents: [{name: Rain}]",
    )
    art = GameArt(game.script, ArtFolder(Path()))
    assert (art.back("deck", True) == art.back("events", True)) == are_mixed


def test_a_market_has_the_back_of_the_decks_that_it_feeds(tmp_path):
    def backs(name):
        return len(
            set(back_groups(script_of(edition_in(folder_of(name, tmp_path)).content)).values())
        )

    assert (backs("night-market"), backs("masquerade")) == (1, 2)


@pytest.mark.parametrize("shape", ["track", "loop"])
def test_each_space_of_a_track_lies_beside_the_next(shape):
    for size in (*range(1, 40), 100, 900):
        rows = re.findall(".{1,30}", "." * size)
        plan = plan_of(Board(shape, rows, False, False))
        centres = [box.centre for box in plan.boxes]
        ring = centres + centres[:1] if shape == "loop" and size > 2 else centres
        assert all(CELL < dist(*pair) < 2.5 * CELL for pair in pairwise(ring))
        assert all(dist(*pair) > CELL for pair in combinations(centres[:100], 2))
        assert all(box.kept_inside(Box(0, 0, plan.w, plan.h)) == box for box in plan.boxes)


def test_hexes_touch_just_those_that_they_are_next_to():
    board = Board("hex", ["....", "... ", ". .."], False, False)
    centres = [box.centre for box in plan_of(board).boxes]
    for one, other in combinations(range(len(centres)), 2):
        is_next = any(links[one] == other for links in board.links.values())
        assert (dist(centres[one], centres[other]) == pytest.approx(CELL)) == is_next


def test_a_space_shows_its_numbers_and_its_change(tmp_path):
    art, parts = art_of("isles", tmp_path)
    ground = parts.inventory.ground
    assert {"10", "−1"} <= set(words(art.board(parts, ground)))
    assert "10" not in words(art.board(parts, [0] * len(ground)))


def test_a_heap_stays_in_its_pit():
    pit = Box(10, 20, 80, 200)
    for count in (0, 1, 2, 7, 48, 300):
        seeds = heap(pit, count, 18)
        assert len(set(seeds)) == count
        assert all(seed.kept_inside(pit) == pytest.approx(seed) for seed in seeds)


def test_a_picture_is_guessed_from_a_names_noun():
    names = ("Paper Lamps", "Sword of the Moon", "Dragon's Egg", "wolves", "Zzyzx")
    found = [icon and icon.name for icon in map(icon_for, names)]
    assert found == ["lantern", "sword", "egg", "wolf", None]


def test_every_picture_exists_and_is_in_the_docs():
    listed = (ROOT / "docs/looks.md").read_text("utf-8").partition("icons.png)")[2].split(".")[0]
    assert re.findall(r"\w+", listed) == list(LIBRARY)
    assert len(ICONS) == sum(1 + len(others.split()) for _, _, others in LIBRARY.values())
    assert all((paths.SPRITES / f"{it.sprite}.svg").is_file() for it in ICONS.values())
    assert {it.stem for it in (paths.SPRITES / "things").iterdir()} <= set(LIBRARY)
    assert set(STEP_ICONS.values()) <= set(ICONS)
    assert {it.hue for it in ICONS.values()} <= set(colours_of("Game", Look()).hues)


def test_an_unknown_icon_is_told_with_its_line_and_the_nearest_name(tmp_path, capsys):
    folder = write_game(tmp_path / "own", "title: Own\npieces:\n  imp: {count: 1, icon: dragn}\n")
    main(["check", str(folder)])
    told = "".join(capsys.readouterr())
    assert re.search(r"game\.yaml:3.*dragn: no such picture; did you mean dragon\?", told)
    content = content_of(
        "look: {icon: qq}\npieces: {a: {icon: cube}}\n"
        "counters: {b: {icon: cube}}\nmarks: {c: {icon: qq}}",
        "deck: [{name: D, icon: qq}, {name: E, icon: Foxes}]",
        "spaces: {x: {name: X, icon: qq}}",
    )
    sections = [problem.path[1] for problem in icon_problems(content)]
    assert sections == ["look", "counters", "marks", "decks", "spaces"]


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_has_its_own_cover_and_known_icons(name):
    listing = listing_of(paths.SHIPPED_CONTENT / name)
    assert cover(listing).shapes[0] == Sprite(f"{name}/cover", Box(0, 0, 300, 400))
    assert draw(cover(listing), 30, 40).get_bounding_rect().size == (30, 40)
    assert not list(icon_problems(load_edition(listing.load()).content))


def test_a_game_of_ones_own_has_a_lid_even_if_it_is_faulty(tmp_path):
    folders = [folder_of(name, tmp_path) for name in SAMPLES]
    folders.append(write_game(tmp_path / "broken", "title: [oh"))
    lids = [Picture.of(300, 400, cover(listing_of(it)).shapes[0]) for it in folders]
    assert len(set(lids[:3])) == 3
    assert all(draw(lid, 30, 40).get_bounding_rect().size == (30, 40) for lid in lids)
    PIL.Image.new("RGB", (30, 40), "red").save(folders[0] / "cover.png")
    (own,) = placed(cover(listing_of(folders[0])), 300, Image)
    assert Path(own.shape.path).name == "cover.png"


def test_a_cover_that_cannot_be_drawn_is_told(tmp_path, capsys):
    folder = folder_of("plain", tmp_path)
    (folder / "cover.svg").write_text("<svg", encoding="utf-8")
    assert main(["check", str(folder)]) == 0
    told = "".join(capsys.readouterr())
    assert "cover.svg is a damaged SVG" in told and "does not use" not in told


def test_a_theme_can_replace_a_derived_lid(tmp_path):
    PIL.Image.new("RGB", (30, 40), "red").save(tmp_path / "lid.png")
    write_game(tmp_path, "title: Own\n", theme="pictures: {cover: lid.png}")
    (own,) = placed(cover_of(edition_in(tmp_path)), 300, Image)
    assert Path(own.shape.path).name == "lid.png"


def test_a_game_with_no_cards_has_a_themes_preview():
    preview = Preview(edition_in(paths.SHIPPED_CONTENT / "kalah"))
    widgets = list(preview.widgets(Column(Box(0, 0, 400, 700))))
    assert len([it for it in widgets if it.shadow]) == 2  # the table and the lid
