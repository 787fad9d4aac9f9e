import pytest

from tests.games.spooky_strategy.positions import (
    BODY,
    GAME,
    PARTS,
    ROWS,
    STAT,
    content_of,
    with_card,
    with_space,
)

problems = GAME.check


def only_problem(**changes):
    (problem,) = problems(content_of(**changes))
    return problem


def test_sound_content_has_no_problem():
    assert list(problems(content_of())) == []


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("bbbB=aaA", "bbbB=aA", (2, 6), "has 7 characters and others have 8"),
        ("bb+b", "b?+b", (1, 1), "is not a kind of space"),
        ("@", ".", (), "no centre"),
        ("kK...", "kK..@", (5, 7), "one filled rectangle"),
        ("hhH", "hhh", (0, 5), "head section has no red space"),
        ("L=tT", "L.tT", (4, 7), "no way from the centre to a red space of the torso section"),
        ("kK", "..", (), "no back section"),
        ("=....=..", "=....=+.", (3, 6), "either of two sections"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_at_the_place(old, new, place, words):
    problem = only_problem(rows=ROWS.replace(old, new))
    assert problem.path == ("board", "rows", *place)
    assert words in problem.message
    assert not problem.warning


def test_a_green_space_outside_every_section_is_refused():
    found = list(problems(content_of(ROWS + "......=+")))
    assert [each.path[2:] for each in found if not each.warning] == [(6, 7)]


def test_a_centre_with_no_bridge_is_one_fault():
    rows = ROWS.replace("@@=", "@@.").replace("=....", ".....")
    assert "no way out" in only_problem(rows=rows).message


def test_a_board_past_the_limit_is_refused():
    assert "1 to 30 rows" in only_problem(rows=ROWS + "........\n" * 25).message


def test_spaces_out_of_reach_are_a_warning():
    problem = only_problem(rows=ROWS + "......bb")
    assert (problem.path[2:], problem.warning) == ((6, 6), True)


def test_a_part_with_no_card_is_refused():
    assert "no brain card" in only_problem(body=[{**BODY[0], "count": 0}, *BODY[1:]]).message


def test_two_cards_of_one_name_are_refused():
    assert only_problem(stat=[*STAT, STAT[0]]).path == ("cards", "stat", 3, "name")


def test_too_many_cards_are_refused():
    stat = [{"name": str(number), "atk": 1, "count": 500} for number in range(10)]
    assert "limit of 5,000" in only_problem(stat=stat).message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"stat": [{"name": "dud"}]}, "does nothing"),
        ({"stat": [{"name": "long " * 10, "sp": 1}]}, "will not fit"),
        ({"stat": []}, "give nothing"),
        ({"rows": ROWS.replace("+", "b")}, "no stat card can ever be taken"),
        ({"body": [{**BODY[0], "atk": 0}, *BODY[1:]]}, "helpless"),
    ],
)
def test_doubtful_cards_are_warnings(changes, words):
    problem = only_problem(**changes)
    assert words in problem.message
    assert problem.warning


def test_a_walled_off_section_is_refused_unless_a_teleport_leads_there():
    wall = with_space([(5, 4)], solid=True, rows=ROWS.replace("=....=..", "=......."))
    assert any("torso section: clear a solid" in it.message for it in problems(content_of(**wall)))
    crypts = with_space([(1, 1), (6, 4)], {"do": "teleport"}, rows=ROWS.replace("L=tT", "L.tT"))
    rows = crypts.pop("rows").replace("kK...", "kK..t")
    assert list(problems(content_of(rows, **crypts))) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"body": [*BODY, {**BODY[0], "name": "x", "part": "tail"}]}, "add it under sections"),
        ({"body": [*BODY, {**BODY[0], "name": "x", "part": "brian"}]}, "did you mean brain?"),
        (with_card({"do": "add", "stat": "life"}), "no stat named life"),
        (with_card({"do": "add", "stat": "sp", "trigger": "held", "turns": 2}), "remove turns"),
        (with_card({"do": "draw", "card": "this"}), "only for a card that its holder discards"),
        (with_space([(1, 1)], {"do": "hurt", "to": "foe", "trigger": "pass"}), "nobody is a foe"),
        (with_space([(1, 1)], {"do": "heal", "trigger": "take"}), "never happens to a space"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(changes, words):
    problem = only_problem(**changes)
    assert (words in problem.message, problem.warning) == (True, False)


def test_a_part_whose_name_has_no_free_letter_must_be_given_one():
    body = [*BODY, {**BODY[0], "name": "x", "part": "hat"}]
    assert "letter: x" in only_problem(parts=(*PARTS, "hat"), body=body).message


@pytest.mark.parametrize(
    "changes",
    [
        with_card({"do": "heal", "trigger": "die"}),
        with_space([(7, 5)], {"do": "hurt", "trigger": "pass"}),
        with_card({"do": "heal", "when": {"holds": "new"}}, count=0),
    ],
)
def test_an_effect_that_can_never_act_is_a_warning(changes):
    (problem,) = (it for it in problems(content_of(**changes)) if "effects" in it.path)
    assert problem.warning
