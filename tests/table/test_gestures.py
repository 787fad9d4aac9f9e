"""Every legal move can be made, and nothing else can."""

from itertools import permutations

from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.table import TOGGLE, Stage
from tabletop.play.picker import Chosen, Picker, Refused
from tabletop.table.gestures import DONE
from tests.conformance.test_tables import check_layout, check_targets
from tests.reach import peeks_to, shown_picks
from tests.table.games import every_game, new_match, play_until, seat_counts, some_move

AREA = Box(0, 56, 1280, 664)
MOST_DECISIONS = 30


def picker_of(match):
    return Picker(match.rules, match.table, match.view(match.to_act), match.moves())


def gestures(match, move):
    return match.table.gestures(match.view(match.to_act), move)


def moves_named(match, name):
    return [it for it in match.moves() if match.rules.script.actions[it[0]].name == name]


def in_its_stead(match, view, picker, pick):
    """Identical pieces that lie as one are picked as any of them."""
    alike = match.rules.course.machine.lookups.likeness(view.public)
    what, _, number = pick.partition(":")
    if what != "thing" or int(number) < match.rules.parts.cards:
        return pick
    shown = shown_picks(match.table.layout(view, Stage(AREA, picker.picks, picker.offered)))
    things = (it for it in sorted(picker.offered & shown) if it.startswith("thing:"))
    return next((it for it in things if alike(int(it[6:])) == alike(int(number))), pick)


@every_game
def test_every_move_has_gestures_that_lie_within_reach(game):
    rng = Rng(4)
    for seats in seat_counts(game):
        match = new_match(game, seats)
        while not match.outcome and len(match.steps) < MOST_DECISIONS:
            table, view, picker = match.table, match.view(match.to_act), picker_of(match)
            for move in match.moves():
                assert table.gestures(view, move)
                for picks in table.gestures(view, move):
                    results = [picker.pick(pick) for pick in picks]
                    assert results == [None] * (len(picks) - 1) + [Chosen(move)]
            move = some_move(match)
            for pick in rng.choice(table.gestures(view, move)):
                pick = in_its_stead(match, view, picker, pick)
                stage = Stage(AREA, picker.picks, picker.offered)
                layout = table.layout(view, stage)
                check_layout(layout, AREA)
                if len(picker.offered) < 100:
                    check_targets(layout, picker.offered)
                assert peeks_to(table, view, stage, pick) is not None, pick
                if wrong := sorted(shown_picks(layout) - picker.offered - {None}):
                    assert isinstance(picker.pick(rng.choice(wrong), may_switch=False), Refused)
                table.preview(view, stage, move)
                picker.pick(pick)
            match.play(move)


def test_several_are_toggled_in_any_order_and_then_confirmed():
    match = new_match("hearts")
    move = match.moves()[100]
    *toggles, done = gestures(match, move)[0]
    assert done == DONE
    for order in permutations(toggles):
        picker = picker_of(match)
        other = min(picker.offered - {*toggles})
        for pick in (order[0], other, order[1], other):
            assert picker.pick(pick) is None
        assert DONE not in picker.offered
        assert picker.still_needed(move) == (order[2], DONE)
        picker.pick(order[2])
        assert picker.offered == {*toggles, DONE}
        assert picker.pick(DONE) == Chosen(move)


def test_any_copy_can_be_toggled_for_the_first():
    match = new_match("hoard", 2)
    parts, picker = match.rules.parts, picker_of(match)
    coins = [it for it in match.view(match.to_act).hand if parts.kind(it).name == "Coin"]
    move = next(it for it in moves_named(match, "Store") if it[1] == tuple(coins[:2]))
    for pick in (f"action:{move[0]}", *(f"{TOGGLE}thing:{it}" for it in coins[-2:])):
        assert picker.pick(pick) is None
    assert picker.pick(DONE) == Chosen(move)


def test_a_card_that_two_actions_take_waits_for_the_action():
    match = new_match("hoard", 3)
    card = moves_named(match, "Sell")[0][1]
    picker = picker_of(match)
    assert picker.pick(f"thing:{card}") is None
    stage = Stage(AREA, picker.picks, picker.offered)
    layout = match.table.layout(match.view(match.to_act), stage)
    assert [it.label for it in layout.buttons if not it.waits] == ["Play", "Sell"]


def test_a_pick_with_one_option_needs_no_click_but_can_be_dragged():
    match = play_until(
        new_match("puddle-hop"), lambda it: not it.public.question and moves_named(it, "Hop")
    )
    move = moves_named(match, "Hop")[0]
    frog, pad = f"thing:{move[1]}", f"place:{move[2]}"
    assert set(gestures(match, move)) == {(frog, pad), (pad,)}


def test_a_wrong_card_is_refused_in_the_designers_words():
    match = play_until(new_match("hearts"), lambda it: len(it.moves()) == 1)
    wrong = next(it for it in match.view(match.to_act).hand if it != match.moves()[0][1])
    refusal = Refused("The 2 of Clubs leads the first trick.")
    assert picker_of(match).pick(f"thing:{wrong}") == refusal


def test_a_drop_on_a_piece_is_a_try_at_its_space():
    match = new_match("checkers")
    _, man, _ = move = match.moves()[0]
    other = next(it[1] for it in match.moves() if it[1] != man)
    picks = f"thing:{man}", f"thing:{other}"
    assert match.table.attempt(match.view(0), picks) == (move[0], man, match.public.where[other])
