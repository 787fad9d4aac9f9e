import pytest

from tabletop.games.spyral.checks import check
from tabletop.games.spyral.content import CardKind
from tests.games.spyral.positions import DECK, content

ROWS, NEW_CARD = ("board", "rows"), ("cards", "deck", len(DECK))


def test_sound_content_has_no_problems():
    assert check(content()) == []


@pytest.mark.parametrize(
    ("rows", "path", "words"),
    [
        ("", ROWS, "each side 3 to 30"),
        ("SGS ...", ROWS, "each side 3 to 30"),
        ("SGS" + " ..." * 30, ROWS, "each side 3 to 30"),
        ("SGS .... ...", (*ROWS, 1, 3), "equally long"),
        ("SGS ... .x.", (*ROWS, 2, 1), "not a kind of space"),
        ("SG. ... ...", ROWS, "1 START"),
        ("SGS ..S ...", (*ROWS, 1, 2), "3 STARTs"),
        ("S.S ... ...", ROWS, "0 goals"),
    ],
)
def test_a_faulty_board_is_refused_at_the_place(rows, path, words):
    problem = check(content(rows.split()))[0]
    assert (problem.path, problem.warning) == (path, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("card", "key", "warning"),
    [
        (CardKind(name="dash", does="move"), "does", False),
        (CardKind(name="bomb", does="mine", direction="left"), "direction", False),
        (CardKind(name="beam", does="laser", distance=2), "distance", False),
        (CardKind(name="mine", does="mine"), "name", False),
        (CardKind(name="long " * 10, does="mine"), "name", True),
    ],
)
def test_a_faulty_card_is_pointed_out(card, key, warning):
    (problem,) = check(content(deck=(*DECK, card)))
    assert (problem.path, problem.warning) == ((*NEW_CARD, key), warning)


def test_the_deck_must_fill_four_hands_and_stay_under_the_limit():
    assert "four hands of 5 take 20" in check(content(deck=DECK[:4]))[0].message
    huge = [CardKind(name=str(n), count=500, does="mine") for n in range(11)]
    assert "keep it to 5,000" in check(content(deck=tuple(huge)))[0].message


def test_a_goal_that_no_cards_reach_is_a_fault_and_one_that_only_one_start_reaches_a_warning():
    straight = (CardKind(name="on", count=20, does="move", direction="forward"),)
    assert [problem.warning for problem in check(content(deck=straight))] == [False, False]
    (problem,) = check(content(["G..", "...", "S.S"], straight))
    assert (problem.path, problem.warning) == ((*ROWS, 2, 2), True)
