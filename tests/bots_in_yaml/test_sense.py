"""Bots keep dice, spend boxes, guard pieces and bid as a sensible person would, and say why."""

import pytest

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.keeping import Cups, Odds
from tabletop.games.folder.bot.luck import after
from tabletop.games.folder.bot.pieces import moved_to
from tests.bots_in_yaml.playing import table_of

LEVELS = ["easy", "normal", "hard"]


def thrown(table, faces, rerolls=0):
    state, _ = table.start()
    state.taken = (0,) * rerolls
    for die, face in enumerate(faces):
        table.set(state, "face", face, die)
    return state


def test_the_odds_of_five_alike_in_three_rolls_are_the_known_ones():
    table = table_of("sheet", 2)
    cup = Cups(table.rules.course).of(thrown(table, (1, 2, 3, 4, 6)))
    odds = Odds(cup, lambda faces: len(set(faces)) == 1)
    assert odds.kept((), cup.rolls) == pytest.approx(2_783_176 / 6**10)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("faces", "kept", "hint"),
    [
        ((3, 3, 3, 1, 2), [3, 3, 3], "It keeps 3, 3 and 3, to try for Three of a kind."),
        ((6, 1, 6, 2, 6), [6, 6, 6], "It keeps 6, 6 and 6, to try for Three of a kind."),
    ],
)
def test_a_set_is_kept_and_the_rest_rolled(level, faces, kept, hint):
    table = table_of("sheet", 2)
    move = table.choice(level, state := thrown(table, faces))
    assert [face for die, face in enumerate(faces) if die not in move[1]] == kept
    assert table.brain.explain(state, move) == hint


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_house_is_scored_at_once(level):
    table = table_of("sheet", 2)
    move = table.choice(level, state := thrown(table, (2, 2, 3, 3, 3)))
    assert table.rules.notation(move) == "Full house"
    assert table.brain.explain(state, move) == "It adds 25 to your points."


@pytest.mark.parametrize("level", LEVELS)
def test_a_box_that_takes_anything_is_not_spent_on_as_much_as_another_gives(level):
    table = table_of("sheet", 2)
    for seed in range(3):
        move = table.choice(level, thrown(table, (4, 4, 4, 2, 3), rerolls=2), seed)
        assert table.rules.notation(move) == "Three of a kind"


def test_no_man_is_given_away_for_a_corner():
    table, hints = table_of("trap"), set()
    course, slots = table.rules.course, table.parts.slots["captures"]

    def loses(state, move):
        later = after(course, state, move, Rng(0))
        ends = [after(course, later, it, Rng(0)) for it in course.moves(later)]
        return any(it.numbers[slots[later.seat]] > state.numbers[slots[later.seat]] for it in ends)

    states = list(table.states(["random"], 2))[2:7:2]
    for state in states:
        assert any(loses(state, it) for it in course.moves(state))
        move = table.choice("normal", state)
        assert not loses(state, move)
        hints.add(table.brain.explain(state, move))
    assert "It stops a rival from taking a man next." in hints


def holding(table, ranks, in_trumps):
    """The first bidder's hand is changed for these cards."""
    state, _ = table.start(1)
    parts, hand = table.parts, table.parts.members("hand", state.seat)[0]
    trump = parts.kind(state.places[parts.members("turn-up")[0]][0]).name.lower().split()[-1]
    free = [
        it for it in range(parts.cards) if parts.places[state.where[it]].family.name != "turn-up"
    ]
    wanted = []
    for rank, is_trump in zip(ranks, in_trumps, strict=True):
        names = {it: parts.kind(it).name.lower().split() for it in free if it not in wanted}
        wanted.append(
            next(c for c, it in names.items() if it[0] == rank and (it[-1] == trump) == is_trump)
        )
    spare = [it for it in state.places[hand] if it not in wanted]
    for card in [it for it in wanted if state.where[it] != hand]:
        state = moved_to(moved_to(state, spare.pop(), state.where[card]), card, hand)
    state.owners[: parts.cards] = [parts.place_owners[at] for at in state.where[: parts.cards]]
    deck = parts.members("deck")[0]
    unseen = [it for it in free if state.where[it] != hand]
    label = state.pools[state.seat][state.places[deck][0]]
    known = tuple(label if it in unseen else parts.cards + it for it in range(parts.cards))
    state.pools = tuple(known if at == state.seat else it for at, it in enumerate(state.pools))
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_a_bid_follows_the_hand(level):
    table = table_of("exact", 3)
    strong = holding(table, ("queen", "10", "king", "8"), (True, True, False, False))
    weak = holding(table, ("7", "7", "8", "8"), (False,) * 4)
    for seed in range(3):
        assert table.choice(level, strong, seed)[1] in (2, 3)
        assert table.choice(level, weak, seed)[1] == 0
    assert table.brain.explain(strong, (0, 2)) == "Your tricks should come to about 2."
