import pytest

from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.game import Spyral
from tabletop.games.spyral.listing import LISTING
from tests.games.spyral.positions import DECK, card, content, space

ROWS, NEW_CARD = ("board", "rows"), ("cards", "deck", len(DECK))
check = Spyral(LISTING).check


def test_sound_content_has_no_problems():
    assert check(content()) == []


@pytest.mark.parametrize(
    ("rows", "path", "words"),
    [
        ("", ROWS, "3 to 30 rows"),
        ("SGS ...", ROWS, "3 to 30 rows"),
        ("SGS" + " ..." * 30, ROWS, "3 to 30 rows"),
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
    ("kind", "key", "warning"),
    [
        (CardKind(name="dash", does="move"), "does", False),
        (CardKind(name="bomb", does="mine", direction="left"), "direction", False),
        (CardKind(name="beam", does="laser", distance=2), "distance", False),
        (CardKind(name="patch", does="heal", direction="left"), "direction", False),
        (CardKind(name="mine", does="mine"), "name", False),
        (CardKind(name="long " * 10, does="mine"), "name", True),
    ],
)
def test_a_faulty_card_is_pointed_out(kind, key, warning):
    (problem,) = check(content(deck=(*DECK, kind)))
    assert (problem.path, problem.warning) == ((*NEW_CARD, key), warning)


def test_the_deck_must_fill_four_hands_and_stay_under_the_limit():
    assert "four hands of 5 take 20" in check(content(deck=DECK[:4]))[0].message
    huge = [CardKind(name=str(n), count=500, does="mine") for n in range(11)]
    assert "limit of 5,000" in check(content(deck=tuple(huge)))[0].message


def test_a_goal_that_no_cards_reach_is_a_fault_and_one_that_only_one_start_reaches_a_warning():
    straight = (CardKind(name="on", count=20, does="move", direction="forward"),)
    assert [problem.warning for problem in check(content(deck=straight))] == [False, False]
    (problem,) = check(content(["G..", "...", "S.S"], straight))
    assert (problem.path, problem.warning) == ((*ROWS, 2, 2), True)


WALLED = [".###.", ".#G#.", ".###.", ".S.S."]


def test_a_goal_that_is_walled_off_is_a_fault():
    problems = check(content(WALLED))
    assert [("walled off" in it.message, it.warning) for it in problems] == [(True, False)] * 2


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (WALLED, "{do: teleport}"),
        (["..#..", ".#G#.", "..#..", ".S.S."], "{do: move, direction: forward-left}"),
    ],
)
def test_a_card_may_open_a_way_through_walls(rows, text):
    assert check(content(rows))
    assert check(content(rows, (*DECK, card(text)))) == []


def test_a_goal_with_no_way_back_is_a_warning():
    (problem,) = check(content(WALLED, (*DECK, card("{do: teleport, to: goal}"))))
    assert "back to a START" in problem.message
    assert (problem.path, problem.warning) == ((*ROWS, 1, 2), True)


def test_belts_in_a_ring_are_a_warning_and_belts_in_a_line_are_not():
    belts = {"e": space("{do: move, direction: east}"), "w": space("{do: move, direction: west}")}
    assert check(content(["ee.ww", "..G..", ".S.S."], spaces=belts)) == []
    (problem,) = check(content([".ew..", "..G..", ".S.S."], spaces=belts))
    assert "ring of effects" in problem.message
    assert (problem.path, problem.warning) == ((*ROWS, 0, 1), True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{do: hurt, trigger: pass}", "no spy passes over"),
        ("{do: clear, trap: laser}", "nothing lays"),
        ("{do: heal, when: {stat: life, over: 3}}", "from 1 to 3"),
        ("{do: heal, when: {holds: shield}}", "nothing gives a shield"),
        ("{do: teleport}", "draw a second"),
    ],
)
def test_an_effect_that_nothing_can_set_off_is_a_warning(text, words):
    short_moves = tuple(kind for kind in DECK if kind.distance == 1 and kind.does != "laser")
    (problem,) = check(content(["x.G..", ".....", ".S.S."], short_moves, {"x": space(text)}))
    assert words in problem.message
    assert problem.warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{do: turn, direction: forward-left}", "cannot face diagonally"),
        ("{do: move, direction: lefft}", "did you mean left"),
        ("{do: move, distance: 2, amount: 2}", "keep one"),
        ("{do: heal, turns: 2}", "trigger: turn_start"),
        ("{do: heal, trigger: pass}", "never happens to a card"),
        ("{do: shield, turns: 2, amount: 2}", "keep one"),
        ("{do: clear, to: rival}", "belong to nobody"),
        ("{do: lay, trap: any}", "mine or laser"),
    ],
)
def test_an_effect_that_makes_no_sense_is_a_fault_that_says_why(text, words):
    (problem,) = check(content(deck=(*DECK, card(text))))
    assert words in problem.message
    assert not problem.warning
