from typing import get_args

import pygame
import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Image, Picture, Text
from tabletop.games.puzzle_species import looks
from tabletop.games.puzzle_species.art.cards import printed
from tabletop.games.puzzle_species.art.pieces import RIM, Pieces
from tabletop.games.puzzle_species.card_text import CardText
from tabletop.games.puzzle_species.checks import NAME_ROOM, TEXT_ROOM
from tabletop.paths import SPRITES
from tabletop.render.lettering import measure
from tabletop.render.painter import draw
from tabletop.render.typeset import typeset
from tests.games.puzzle_species.positions import card, content, effect
from tests.support import shipped

PIXELS = 4  # to the millimetre
WHITE = (255, 255, 255)


def pair(tmp_path, sides, outline):
    made = content(card("Tab", sides[0]), card("Socket", sides[1]), plain=[])
    made.cards.shapes["round"] = outline
    return Pieces(made, ArtFolder(tmp_path)), *made.cards.base


def lying(first, second, step, at=(0, 0)):
    """Each picture as it shows on a table of two cards' size."""
    places = at, (at[0] + step[0], at[1] + step[1])
    w, h = 63 + step[0], 88 + step[1]
    pictures = (
        Picture.of(w, h, Group(picture.shapes, place))
        for picture, place in zip((first, second), places, strict=True)
    )
    return [draw(picture, w * PIXELS, h * PIXELS) for picture in pictures]


JOINTS = pytest.mark.parametrize(
    ("sides", "step", "edge", "along"),
    [("><", (63, 0), (63, 44), (1, 0)), ("v^", (0, 88), (31.5, 88), (0, 1))],
)
OUTLINES = pytest.mark.parametrize("outline", get_args(looks.Outline))


def probe(edge, along, deep, across=0):
    x = edge[0] + along[0] * deep + along[1] * across
    return round(x * PIXELS), round((edge[1] + along[1] * deep + along[0] * across) * PIXELS)


@JOINTS
@OUTLINES
def test_on_screen_a_tab_fills_its_socket_exactly(tmp_path, sides, step, edge, along, outline):
    creatures, *cards = pair(tmp_path, sides, outline)
    tab, socket = lying(*(creatures.piece(each, 0.5) for each in cards), step, (-RIM, -RIM))
    paint = pygame.Color("#ff8888")
    points = [
        probe(edge, along, deep / 2, side / 2) for deep in range(2, 28) for side in range(-18, 19)
    ]
    assert sum(tab.get_at(point) == paint for point in points) > 100
    for point in points:
        assert max(tab.get_at(point).a, socket.get_at(point).a) == 255
        assert not tab.get_at(point) == socket.get_at(point) == paint


@JOINTS
@OUTLINES
def test_on_paper_a_neck_meets_its_socket_at_the_cut(tmp_path, sides, step, edge, along, outline):
    creatures, *cards = pair(tmp_path, sides, outline)
    tab, socket = lying(*(printed(creatures, each) for each in cards), step)

    def white(surface, deep):
        points = (probe(edge, along, deep, across / 4) for across in range(-20, 21))
        return {at for at, point in enumerate(points) if surface.get_at(point)[:3] == WHITE}

    neck, mouth = white(tab, -0.25), white(socket, 0.75)
    assert len(neck & mouth) >= 12
    assert len(neck ^ mouth) <= 6


@pytest.mark.parametrize("folder", ["Icon", "Eyes", "Mouth", "Ears", "Hat", "Marks"])
def test_the_words_of_a_look_are_exactly_the_sprites(folder):
    drawn = {path.stem for path in (SPRITES / "puzzle-species" / folder.lower()).iterdir()}
    assert drawn == set(get_args(getattr(looks, folder)))


def test_every_shipped_species_has_a_face_of_its_own():
    cards = shipped("puzzle-species").content.cards
    every = cards.base + cards.giants + cards.dancers
    assert len({creature.look for creature in every}) == len(every)


def test_the_longest_text_that_draws_no_warning_fits_its_card_as_every_shipped_one_does(tmp_path):
    effects = [effect("add", "me", "strength", buddies="total", of="cuteness")] * 3
    wordy = card(("Bumble " * 4)[:NAME_ROOM], "<>", effects=effects, needs_buddy="blue")
    made = content(wordy, plain=[])
    assert TEXT_ROOM - 15 < len(CardText(made).rules(made.cards.base[0])) <= TEXT_ROOM
    fronts = [face.front for face in shipped("puzzle-species").kit(("giants", "dancers")).cards]
    for front in (*fronts, printed(Pieces(made, ArtFolder(tmp_path)), made.cards.base[0])):
        texts = [shape for shape in front.shapes if isinstance(shape, Text)]
        assert [text.text for text in texts if typeset(text, 8, measure).cut] == []


def test_own_art_takes_the_place_of_the_face(tmp_path):
    (tmp_path / "me.png").touch()
    made = content(card("Mine", ">", art="me.png"), plain=[])
    shapes = printed(Pieces(made, ArtFolder(tmp_path)), made.cards.base[0]).shapes
    assert any(isinstance(shape, Image) for shape in shapes)
    assert not any("eyes/" in getattr(shape, "name", "") for shape in shapes)


def test_a_counted_number_never_shows_without_what_is_counted(tmp_path):
    def shown(*effects):
        made = content(card("New", ">", effects=effects), plain=[])
        pieces, (new,) = Pieces(made, ArtFolder(tmp_path)), made.cards.base
        places = pieces.caption(pieces.text.briefs(new), Box(0, 0, 90, 34)), pieces.signs(new, 9)
        return [[it.text for it in shapes if isinstance(it, Text)] for shapes in places]

    counted = effect("add", "me", "strength", amount=2, per="buddy")
    assert shown(counted) == [["+2", "per buddy"], ["+"]]
    assert shown(counted, effect("add", "me", "health", amount=1)) == [["+*", "+1*"], ["+", "+1"]]
