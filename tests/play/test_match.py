"""The curtain, undo and handing seats over."""

from dataclasses import replace

from tabletop.core.rng import Rng
from tests.support import every_game, new_match, next_move, play_on


def step(match):
    match.lift_curtain()
    return match.play(next_move(match))


def until_a_person_acts(match):
    while match.bot_to_act:
        step(match)
    return match


def test_the_generator_gives_splitmix64s_published_sequence():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_team_mates_are_curtained_from_each_other():
    match = new_match("spyral")
    for _ in range(6):
        assert match.curtained
        assert match.view(match.viewer).hand == ()
        actor = match.to_act
        match.lift_curtain()
        assert match.viewer == actor
        assert {beat.view.seat for beat in step(match)} == {actor}


def test_one_person_in_both_seats_of_a_team_is_curtained_only_from_the_other_team():
    match = new_match("spyral", names=["Ada", "Ada", "Ben", "Ben"])
    curtains = []
    for _ in range(4):
        curtains.append(match.curtained)
        step(match)
    assert curtains == [True, False, True, False]


def test_with_several_people_no_hand_shows_while_the_bots_play():
    match = new_match("spyral", ["human", "human", "easy", "easy"])
    for _ in range(12):
        if match.bot_to_act:
            assert {beat.view.seat for beat in step(match)} == {None}
        else:
            assert match.curtained
            step(match)


@every_game
def test_a_lone_person_has_no_curtain_and_sees_no_bots_hand(game):
    match = new_match(game, ["easy", "human", "easy", "easy"][: 4 if game == "spyral" else 2])
    while not match.outcome and len(match.steps) < 40:
        assert not match.curtained
        assert {beat.view.seat for beat in step(match)} == {1}


def test_a_game_without_hands_has_no_curtain():
    match = new_match("spooky-strategy", 3)
    for _ in range(12):
        assert match.viewer == match.to_act
        match.play(next_move(match))


def test_undo_is_free_within_a_turn_while_nothing_is_revealed():
    match = new_match("real-one")
    match.play(next(move for move in match.moves() if _keeps_the_turn(match, move)))
    assert match.undo_is_free()
    match.undo()
    assert len(match.steps) == 1
    assert match.undoable() is None


def _keeps_the_turn(match, move):
    trial = match.branch(len(match.steps) - 1)
    trial.play(move)
    return trial.to_act == match.to_act


def test_undoing_a_roll_asks_and_the_die_falls_the_same_way_again():
    match = new_match("spooky-strategy", 3)
    step(match)
    rolled = match.steps[-1]
    assert not match.undo_is_free()
    match.undo()
    step(match)
    assert match.steps[-1] == rolled


def test_undo_takes_bots_replies_back_and_brings_the_curtain_down():
    match = until_a_person_acts(new_match("puzzle-species", ["human", "easy", "human", "easy"]))
    before, actor = list(match.steps), match.to_act
    while match.to_act == actor:
        last_own = len(match.steps)
        step(match)
    until_a_person_acts(match).lift_curtain()
    match.undo()
    assert len(match.steps) == last_own
    assert match.steps[: len(before)] == before
    assert (match.to_act, match.curtained) == (actor, True)


def test_a_seat_handed_to_a_bot_stops_showing_its_hand():
    match = new_match("spyral")
    match.lift_curtain()
    seat = match.to_act
    match.hand_over(seat, "easy")
    assert (match.bot_to_act, match.viewer) == ("easy", None)
    match.hand_over(seat, None)
    assert match.curtained


def test_a_past_decision_is_retold_only_while_the_rules_would_repeat_it():
    match = new_match("spyral")
    seat, beats = match.to_act, step(match)
    assert match.retell(1, seat) == beats
    match.steps[1] = replace(match.steps[1], state=match.steps[0].state)
    assert match.retell(1, seat) == []


def test_a_branch_leaves_its_game_alone():
    match = play_on(new_match("spyral"))
    steps = list(match.steps)
    branch = play_on(match.branch(3))
    assert match.steps == steps == branch.steps
