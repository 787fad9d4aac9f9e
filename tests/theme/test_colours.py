"""Whatever colours a theme gives, words can be read on what lies under them."""

from dataclasses import replace
from functools import cache

import pygame
import pytest
from msgspec import structs

from tabletop.content.loading import load_edition
from tabletop.core.colour import READABLE, contrast, luminance
from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.shapes import Group, Picture, Rect, Text
from tabletop.core.table import Player, Stage
from tabletop.core.theme.colours import legible
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.play.match import Match
from tabletop.render.flatten import Placed, flatten
from tabletop.render.painter import draw
from tests.support import lively_move, shipped
from tests.theme.versions import folder_with, leaves, themed

AREA = Box(0, 0, 1280, 664)
LIGHT = {
    "spyral": {"table": "#f3ead7", "board": "#dcecc8", "accent": "#8a2b5c", "coral": "#b0361f"},
    "real-one": {"table": "#e8eef7", "board": "#fff8e1", "x": "#ffd23f", "y": "#8fe0b0"},
    "puzzle-species": {"paper": "#eef7ff", "ink": "#ffe9a8", "accent": "#ffc247"},
    "spooky-strategy": {"table": "#fbeee0", "board": "#bfe6f5", "accent": "#7a2ea0"},
}
games = pytest.mark.parametrize("game", LIGHT)


def coloured(game, colours):
    return replace(shipped(game), theme=Theme(ThemeFile(colours=colours)))


def new_match(edition):
    setup = Setup(edition.game.listing.usual_seats)
    return Match(edition, setup, [Player(f"P{seat}") for seat in range(setup.seats)], 1)


@cache
def whole_game(game):
    match = new_match(shipped(game))
    while not match.outcome:
        match.play(lively_move(match))
    return match


def scene(ground, items):
    shown = (it.picture.placed(it.box, it.angle, it.opacity) for it in items if it.picture)
    return Picture.of(AREA.w, AREA.h, *ground, *shown)


def pictures_of(edition):
    """The table in mid-game, the end screen, and what is printed."""
    played = whole_game(edition.game.listing.id)
    table, view = edition.table(played.rules, played.players), played.view(0)
    middle = played.branch(len(played.steps) // 2)
    items = table.layout(middle.view(middle.to_act), Stage(AREA)).items
    yield scene(table.backdrop(AREA.w, AREA.h).shapes, items)
    yield scene([Rect(AREA, table.palette.panel)], table.summary(view, AREA).items)
    kit = edition.kit()
    yield from (it.front for it in kit.cards[:: len(kit.cards) // 6 + 1])
    yield from (it.picture for it in (*kit.pieces[:14], kit.board) if it)
    yield from kit.figures.values()


def wordless(shapes):
    return tuple(
        structs.replace(it, shapes=wordless(it.shapes)) if isinstance(it, Group) else it
        for it in shapes
        if not isinstance(it, Text)
    )


def contrasts(edition):
    """Of each text, with the pixel under its middle."""
    pygame.font.init()
    for picture in pictures_of(edition):
        scale = 1 if picture.w > 500 else 3
        w, h = round(picture.w * scale), round(picture.h * scale)
        ground = draw(Picture(picture.w, picture.h, wordless(picture.shapes)), w, h)
        for it in flatten(picture, w, h):
            if isinstance(it, Placed) and it.shape.text and it.opacity == 1:
                x, y = map(int, it.centre)
                under = it.shape.outline or "#" + bytes(ground.get_at((x, y))[:3]).hex()
                yield it.shape.text, it.shape.colour, under, contrast(it.shape.colour, under)


@cache
def usual_contrasts(game):
    return [ratio for *_, ratio in contrasts(shipped(game))]


def hard_to_read(game, colours):
    pairs = zip(contrasts(coloured(game, colours)), usual_contrasts(game), strict=True)
    # Where the original falls short too, something else covers the middle of the text's box.
    return {now for now, usual in pairs if now[-1] < READABLE <= usual}


@games
def test_words_can_be_read_under_a_light_theme(game):
    assert sum(it >= READABLE for it in usual_contrasts(game)) > 0.9 * len(usual_contrasts(game))
    assert hard_to_read(game, LIGHT[game]) == set()


@games
@pytest.mark.parametrize("wish", ["#000000", "#ffffff", "#808080", "#0000ff", "#ffff00"])
def test_words_can_be_read_with_one_colour_for_everything(game, wish):
    keys = shipped(game).game.themable.keys()["colours"]
    assert hard_to_read(game, dict.fromkeys(keys, wish)) == set()


@pytest.mark.parametrize(("game", "at"), [("spyral", (0.3, 0.3)), ("spooky-strategy", (0.5, 0.01))])
def test_a_light_board_is_light_and_leaves_other_editions_alone(game, at):
    def board(edition):
        picture = edition.kit().board.picture
        pixel = draw(picture, 400, 400).get_at([int(400 * it) for it in at])
        return luminance("#" + bytes(pixel[:3]).hex())

    pygame.font.init()
    light, plain = coloured(game, LIGHT[game]), shipped(game)
    tables = [new_match(it).table for it in (light, plain)]
    assert [it.palette.is_light for it in tables] == [True, False]
    assert tables[0].palette.panel == LIGHT[game]["table"]
    assert board(light) > 0.5 > 0.2 > board(plain)


def test_an_ink_that_can_be_read_is_kept():
    assert legible("#fff4dc", "#192556", "#283a7c") == "#fff4dc"
    assert contrast(legible("#fff4dc", "#ffffff", "#c0c0c0"), "#c0c0c0") >= READABLE


@pytest.mark.parametrize("game", ["spyral", "real-one"])
def test_words_on_a_board_picture_are_outlined(game):
    board = themed(game, "pictures: {board: own.svg}").kit().board.picture
    texts = [it for it in leaves(board.shapes) if isinstance(it, Text)]
    assert texts
    assert all(contrast(it.colour, it.outline) >= READABLE for it in texts)


@games
def test_each_card_prints_its_flavour_and_tells_it_in_a_tip(game):
    folder = folder_with(game, "")
    text = (folder / "cards.yaml").read_text("utf-8").replace("- {name:", "- {flavour: Purr, name:")
    text = text.replace("\n  - name:", "\n  - flavour: Purr\n    name:")
    (folder / "cards.yaml").write_text(text, "utf-8")
    edition = load_edition(shipped(game).game, folder)
    for card in edition.kit().cards:
        assert "Purr" in [it.text for it in leaves(card.front.shapes) if isinstance(it, Text)]
    match = new_match(edition)
    while not any(
        it.tip and "“Purr”" in it.tip.text
        for it in match.table.layout(match.view(0), Stage(AREA)).items
    ):
        assert not match.outcome
        match.play(lively_move(match))
