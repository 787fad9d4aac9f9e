import pytest
from msgspec import structs

from tabletop.content.compare import with_new_looks
from tabletop.content.differences import differences
from tests.content.toy import FILES, read
from tests.support import shipped

FOX, HEN = "{name: Fox, count: 3, colour: ff8800}", "{name: Hen, count: 2, strength: 1}"


@pytest.fixture
def content(tmp_path):
    (tmp_path / "a.svg").write_text("<svg/>")
    return lambda *cards, **files: (
        read(tmp_path, cards=f"deck: [{', '.join(cards)}]", **files).edition.content
    )


def test_new_looks_bring_names_and_art_and_nothing_else(content):
    edited = content(
        "{name: Owl, strength: 9}",
        "{name: Fox, count: 9, art: a.svg}",
        HEN.replace("Hen", "Goose"),
        game=FILES["game"].replace("3", "5"),
        board="rows: S",
    )
    assert with_new_looks(content(FOX, HEN), edited) == content(
        "{name: Fox, count: 3, colour: ff8800, art: a.svg}", HEN.replace("Hen", "Goose")
    )


@pytest.mark.parametrize("cards", [(HEN, FOX), (HEN,), ("{name: Owl, strength: 9}", HEN)])
def test_moving_or_replacing_a_card_renames_none(content, cards):
    assert with_new_looks(content(FOX, HEN), content(*cards)) == content(FOX, HEN)


def test_differences_are_plain_sentences(content):
    edited = content(
        "{name: Owl, count: 4, strength: 9}",
        "{name: Goose, count: 2, strength: 1}",
        game=FILES["game"].replace("3", "5") + "  wrap: no\n",
        board="rows: |\n  S..\n  ..S",
    )
    assert differences(content(FOX, HEN), edited) == [
        "Life: 3 becomes 5.",
        "The board wraps: yes becomes no.",
        "The board differs in 2 places.",
        "Fox is gone from the deck.",
        "Hen is now called Goose.",
        "Owl is new in the deck, with 4 copies.",
    ]


def test_differences_within_a_card_and_in_the_size_of_the_board(content):
    edited = content(
        FOX, "{name: Hen, count: 6, strength: 1, effects: {do: push}}", board="rows: S"
    )
    assert differences(content(FOX, HEN), edited) == [
        "The board: 2 rows of 3 places become 1 row of 1.",
        "Hen, count: 2 becomes 6.",
        "Hen, effects: none becomes (do: push).",
    ]
    assert differences(edited, edited) == []


def test_one_changed_word_of_an_effect_is_one_short_sentence(content):
    hens = (f"{{name: Hen, effects: {{do: {do}}}}}" for do in ("push", "draw_card"))
    old, new = (content(FOX, hen) for hen in hens)
    assert differences(old, new) == ["Hen, effects, do: push becomes draw_card."]


def test_a_section_that_comes_or_goes_is_told_by_its_name():
    whole = shipped("spooky-strategy").content
    (_, first), *others = whole.board.sections.items()
    less = structs.replace(whole, board=structs.replace(whole.board, sections=dict(others)))
    assert differences(less, whole) == [f"{first.name} is a new section."]
    assert differences(whole, less) == [f"The section {first.name} is gone."]
