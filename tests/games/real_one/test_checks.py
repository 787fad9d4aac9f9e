"""Content that cannot be played is refused, and the place is named."""

import pytest

from tabletop.games.real_one.content import MAX_LENGTH, MAX_WIDTH, BonusCard, CardsFile
from tabletop.games.real_one.game import RealOne
from tabletop.games.real_one.listing import LISTING
from tests.games.real_one.positions import CARDS, bonus, content_of, disadvantage, space

GOOD = ["XXX.B..|", "XXX..F.|", "YYY..F.|", "YYY.B..|"]
problems = RealOne(LISTING).check


def with_row(index, row):
    return [*GOOD[:index], row, *GOOD[index + 1 :]]


def test_a_sound_board_passes_in_either_letter_case():
    assert not list(problems(content_of(GOOD)))
    assert not list(problems(content_of([row.lower() for row in GOOD])))


@pytest.mark.parametrize(
    ("rows", "place", "words"),
    [
        ([], (), "is empty"),
        (with_row(0, "XXX.B.|"), (0, 6), "7 characters and others have 8"),
        (with_row(2, "YYY.?F.|"), (2, 4), "“?” is not a kind of space"),
        (with_row(1, ".....F.|"), (1, 0), "starts in the peace zone"),
        (with_row(1, "XX...F.|"), (1, 2), "2 long here and 3"),
        (with_row(1, "XYX..F.|"), (1, 1), "one team"),
        (with_row(1, "XXX.XF.|"), (1, 4), "only at the start"),
        (with_row(3, "YYY.B|.|"), (3, 5), "only at the end"),
        (with_row(3, "YYY.B..."), (3, 7), "ends in the finish line"),
        (GOOD[:3], (2, 0), "Y's peace zone has 3 blocks, too small"),
        (["XXXXXB|", "YYYYYF|"], (0, 5), "no leader could ever be attacked"),
        (GOOD * 5, (), f"1 to {MAX_WIDTH} rows"),
        ([row.replace(".", "." * 9) for row in GOOD], (), f"1 to {MAX_LENGTH} characters"),
    ],
)
def test_a_bad_board_is_refused_at_its_place(rows, place, words):
    [problem] = [problem for problem in problems(content_of(rows)) if not problem.warning]
    assert problem.path == ("board", "rows", *place)
    assert words in problem.message


def test_the_finish_line_cannot_both_win_and_lose():
    [problem] = problems(content_of(GOOD, finish_wins=True, finish_loses=True))
    assert (problem.path, problem.warning) == (("game", "rules", "finish_loses"), False)


def with_bonus(*cards):
    return content_of(GOOD, CardsFile(bonus=cards, disadvantage=CARDS.disadvantage))


@pytest.mark.parametrize(
    ("content", "path", "warning", "words"),
    [
        (with_bonus(), (), True, "B blocks do nothing"),
        (content_of([row.replace("B", ".") for row in GOOD]), (), True, "never be drawn"),
        (with_bonus(BonusCard(name="n" * 40, effect="hop")), (0, "name"), True, "not fit"),
        (with_bonus(BonusCard(name="G", effect="guard", blocks=3)), (0, "blocks"), True, "nothing"),
        (with_bonus(*CARDS.bonus, CARDS.bonus[0]), (3, "name"), False, "two cards are called Hop"),
        (
            with_bonus(*(BonusCard(name=str(n), count=500, effect="hop") for n in range(11))),
            (),
            False,
            "over the limit",
        ),
    ],
)
def test_card_problems(content, path, warning, words):
    [problem] = problems(content)
    assert (problem.path, problem.warning) == (("cards", "bonus", *path), warning)
    assert words in problem.message


WALL = {"#": space(solid=True)}
RING = {
    mark: space({"do": "move", "direction": way}) for mark, way in (("e", "east"), ("w", "west"))
}
SHORT_MOVES = CardsFile(bonus=CARDS.bonus[2:], disadvantage=CARDS.disadvantage)
BOTH_MOMENTS = ({"do": "freeze", "trigger": trigger} for trigger in ("rival_turn", "second_move"))


@pytest.mark.parametrize(
    ("content", "warning", "words"),
    [
        (
            content_of([row[:-2] + "#|" for row in GOOD], spaces=WALL),
            False,
            "wall the finish line off",
        ),
        (
            content_of([row[:-2] + "#|" for row in GOOD[:2]] + GOOD[2:], spaces=WALL),
            True,
            "close this lane",
        ),
        (content_of(with_row(0, "XXX.Bew|"), spaces=RING), True, "ring of effects"),
        (
            content_of(
                with_row(0, "XXX.B*.|"),
                SHORT_MOVES,
                {"*": space({"do": "kill", "trigger": "pass"})},
            ),
            True,
            "pass never fires",
        ),
        (content_of(GOOD, followers=6), False, "too small for its 7 pieces"),
        (content_of(GOOD, bonus()), False, "does nothing"),
        (
            content_of(GOOD, bonus({"do": "move", "direction": "east", "attack": True})),
            False,
            "cannot attack",
        ),
        (content_of(GOOD, bonus({"do": "heal"})), False, "belongs to"),
        (content_of(GOOD, disadvantage(*BOTH_MOMENTS)), False, "one moment only"),
    ],
)
def test_problems_of_effects_and_spaces(content, warning, words):
    found = list(problems(content))
    assert found
    assert all(problem.warning == warning and words in problem.message for problem in found)
