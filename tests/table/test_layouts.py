"""Layouts fit the window, can be read, and show no secret."""

from itertools import pairwise

import pytest

from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.table import Stage
from tabletop.language.view import dealt_again, seat_view
from tabletop.render.painter import draw
from tabletop.table.packing import ASPECT, Want, pack
from tests.conformance.test_tables import AREAS, check_items, check_layout
from tests.table.games import every_game, new_match, play_until, seat_counts, some_move

END = Box(90, 170, 1100, 440)


@every_game
def test_every_moment_lies_inside_the_window_and_can_be_read(game):
    for seats in seat_counts(game):
        match = new_match(game, seats)
        while not match.outcome and len(match.steps) < 36:
            area = AREAS[len(match.steps) % len(AREAS)]
            match.lift_curtain()
            for beat in match.play(some_move(match))[:3]:
                check_layout(match.table.layout(beat.view, Stage(area)), area)
            covered = match.table.layout(match.view(None), Stage(area))
            check_layout(covered, area)
            assert covered.prompt
            assert covered.hand or not match.rules.secret_hands
        for item in covered.items:
            if item.peek:
                stage = Stage(area, peeks=dict([item.peek]))
                check_layout(match.table.layout(match.view(0), stage), area)
            if item.picture:
                assert draw(item.picture, 20, 20).get_size() == (20, 20)


@pytest.mark.parametrize("game", ["hearts", "masquerade", "night-market", "hoard", "pairs"])
def test_a_layout_is_the_same_however_the_unseen_cards_lie(game):
    match, stage = new_match(game), Stage(AREAS[0])
    course = match.rules.course
    while not match.outcome and len(match.steps) < 30:
        for seat in (0, None):
            view = match.view(seat)
            other = dealt_again(course, match.public, seat, view.pools, Rng(len(match.steps)))
            layout = match.table.layout(view, stage)
            assert match.table.layout(seat_view(course, other, seat), stage) == layout
            hidden = {it for pool in view.pools for it in pool}
            named = {f"thing:{it}" for it in hidden}
            assert not named & {name for it in layout.items for name in (it.key, it.pick)}
            faces = [it for it in layout.items if it.key.startswith("back:") and it.tip]
            known = {match.rules.parts.kind(it).name.lower() for it in view.known_cards()}
            assert {it.tip.title.lower() for it in faces} <= known
        match.play(some_move(match))


def test_a_crowded_panel_still_tells_the_size_of_its_hand():
    match = play_until(new_match("hoard", 8), lambda it: len(it.steps) > 30)
    view = match.view(0)
    items = {it.key: it for it in match.table.layout(view, Stage(AREAS[0])).items}
    for seat in range(1, 8):
        (hand,), size = match.rules.parts.members("hand", seat), str(view.hand_sizes[seat])
        shapes = items.get(f"count:{hand}", items[f"seat:{seat}"]).picture.shapes
        texts = [getattr(it, "text", None) for it in shapes]
        assert texts == [None, size] or (size, "cards") in pairwise(texts)


def test_redrawing_does_not_use_up_the_work_that_a_move_may_do():
    match = new_match("wide-field")
    match.play(some_move(match))
    view, work = match.view(0), match.rules.course.machine.flow.work
    work.left = 0
    assert match.table.layout(view, Stage(AREAS[0])).items
    assert work.left > 0


def test_places_with_no_room_become_piles_and_then_are_left_out():
    room, row = Box(0, 0, 200, 50), Want(0, 30 * ASPECT, cards=30)
    assert pack([row], room, 100)[0].box.w < 40
    spots = pack([Want(place, ASPECT) for place in range(2000)], room, 100)
    assert list(spots) == [0, 1, 2, 3]
    assert pack([row], room._replace(h=40), 100) == {}


def test_a_pile_that_nobody_sees_stays_face_down_after_it_was_shown():
    match = play_until(new_match("pairs"), lambda it: it.view(0).known_cards())
    items = match.table.layout(match.view(0), Stage(AREAS[0])).items
    assert len({it.picture for it in items if it.key.startswith("back:")}) == 1


def test_a_tricks_cards_lie_toward_their_owners():
    match = new_match("hearts")
    (trick,) = match.rules.parts.members("trick")
    play_until(match, lambda it: len(it.public.places[trick]) == 3)
    boxes = {it.key: it.box for it in match.table.layout(match.view(0), Stage(AREAS[0])).items}
    x, y = boxes[f"place:{trick}"].centre
    for card in match.public.places[trick]:
        own, seat = boxes[f"thing:{card}"].centre, match.public.owners[card]
        way = [(gap > 20) - (gap < -20) for gap in (own[0] - x, own[1] - y)]
        assert way == [[0, 1], [-1, 0], [0, -1], [1, 0]][seat]


def test_kalah_is_sown_anticlockwise_with_the_stores_at_the_ends():
    match = new_match("kalah")
    boxes = {it.key: it.box for it in match.table.layout(match.view(0), Stage(AREAS[0])).items}
    members = match.rules.parts.members
    near, far = (
        [boxes[f"place:{it}"].x for it in (*members("pit", seat), *members("store", seat))]
        for seat in (0, 1)
    )
    assert near == sorted(near)
    assert far == sorted(far, reverse=True)


@pytest.mark.parametrize(
    ("game", "seats", "headline"),
    [
        ("pairs", 3, "You all lost"),
        ("pairs", 1, "Ada lost"),
        ("race", 1, "Ada won!"),
        ("heaps", 2, "The game has stopped"),
        ("bids", 4, None),
        ("hoard", 8, None),
    ],
)
def test_the_end_says_who_won(game, seats, headline):
    match = play_until(new_match(game, seats), lambda it: it.outcome)
    summary = match.table.summary(match.view(None), END)
    check_items(summary.items, END)
    assert summary.reason
    assert summary.headline == (headline or summary.headline)
    if not headline and not match.outcome.is_draw:
        assert all(match.players[it].name in summary.headline for it in match.outcome.winners)


def test_the_parts_of_a_score_add_up():
    match = play_until(new_match("hoard", 3), lambda it: it.outcome)
    for item in match.table.summary(match.view(None), END).items:
        texts = [getattr(it, "text", "").replace("−", "-") for it in item.picture.shapes]
        assert texts[-8::2] == ["Glory", "Gold", "Vault", "Hand"]
        assert sum(map(int, texts[-7::2])) == match.outcome.scores[int(item.key[-1])]


def test_shown_cards_and_cards_with_only_text_stop_the_table():
    match, pauses = new_match("hoard", 3), {}
    for name in ("Dare", "Herald"):
        match = new_match("hoard", 2)
        kind = match.rules.parts.kind
        move = next(it for it in match.moves() if it[0] == 0 and kind(it[1]).name == name)
        (pauses[name],) = [it.cue for it in match.play(move) if it.cue.pause]
    assert (pauses["Dare"].pause, len(pauses["Dare"].shows)) == ("Sing a verse.", 1)
    assert len(pauses["Herald"].shows) == 2
