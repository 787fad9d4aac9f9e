"""What must hold of every game's table, kit and tutorials."""

from collections import Counter
from itertools import combinations
from math import dist

from tabletop.core.geometry import Box
from tabletop.core.rng import Rng
from tabletop.core.shapes import Group, Text
from tabletop.core.table import BACK, MIN_TARGET, MIN_TEXT, Stage
from tabletop.games.registry import CATALOGUE
from tabletop.play.lesson import Lesson, tutorials_of
from tabletop.play.picker import Chosen, Picker, Refused
from tabletop.render.painter import draw
from tests.reach import peeks_to, shown_picks
from tests.support import (
    every_game,
    forms,
    lively_move,
    new_match,
    play_on,
    shipped,
)

AREAS = [Box(0, 56, 1280, 664), Box(0, 56, 1280, 968), Box(0, 56, 1706, 664)]
MOST_DECISIONS = 160
MIN_CARD = 24  # a card on the table, across its narrower side
MIN_APART = 20  # the middles of two things that can be picked at once


def matches(game):
    listing = CATALOGUE[game]
    for form in forms(game):
        for seed, seats in enumerate((listing.min_seats, listing.max_seats)):
            yield new_match(game, seats, seed, form)


def smallest_texts(shapes, scale):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from smallest_texts(shape.shapes, scale * shape.scale)
        elif isinstance(shape, Text) and shape.text:
            yield (shape.min_size or shape.size) * scale, shape.text


def check_items(items, area):
    assert [key for key, count in Counter(item.key for item in items).items() if count > 1] == []
    room = area.inset(-1)
    for item in items:
        assert room.contains(item.box[:2]), item.key
        assert room.contains((item.box.right, item.box.bottom)), item.key
        if item.pick or item.peek:
            assert min(item.box[2:]) >= MIN_TARGET - 0.5, item.key
        if item.picture:
            for size, text in smallest_texts(item.picture.shapes, item.box.h / item.picture.h):
                assert size >= MIN_TEXT - 0.5, (item.key, text)


def check_layout(layout, area):
    check_items(layout.items, area)
    for item in layout.items:
        if item.picture and item.key.startswith("card:"):
            assert min(item.box[2:]) >= MIN_CARD, item.key
    assert len(layout.buttons) <= 4
    assert layout.log.w >= 220
    assert layout.log.h >= 110


def check_targets(layout, offered):
    """A box may be widened to `MIN_TARGET`, but not over its neighbour's middle."""
    lit = [item for item in layout.items if item.pick in offered]
    for one, other in combinations(lit, 2):
        if one.pick != other.pick and (one.box.w, one.box.h) == (other.box.w, other.box.h):
            assert dist(one.box.centre, other.box.centre) >= MIN_APART, (one.key, other.key)


@every_game
def test_every_snapshot_lays_out_inside_the_window_and_can_be_read(game):
    for match in matches(game):
        while not match.outcome and len(match.steps) < MOST_DECISIONS:
            area = AREAS[len(match.steps) % len(AREAS)]
            match.lift_curtain()
            for beat in match.play(lively_move(match)):
                check_layout(match.table.layout(beat.view, Stage(area)), area)
            covered = match.table.layout(match.view(None), Stage(area))
            check_layout(covered, area)
            assert covered.prompt or match.outcome
            assert covered.hand or not match.rules.secret_hands


@every_game
def test_every_move_has_a_gesture_that_leads_back_to_it(game):
    rng, area = Rng(4), AREAS[0]
    for match in matches(game):
        while not match.outcome and len(match.steps) < MOST_DECISIONS:
            table, view, moves = match.table, match.view(match.to_act), match.moves()
            picker = Picker(match.rules, table, view, moves)
            for move in moves:
                gestures = table.gestures(view, move)
                assert gestures
                for picks in gestures:
                    assert [picker.pick(pick) for pick in picks] == [None] * (len(picks) - 1) + [
                        Chosen(move)
                    ]

            move = rng.choice(moves)
            for pick in rng.choice(table.gestures(view, move)):
                stage = Stage(area, picker.picks, picker.offered)
                layout = table.layout(view, stage)
                check_layout(layout, area)
                check_targets(layout, picker.offered)
                assert peeks_to(table, view, stage, pick) is not None, pick
                if wrong := sorted(shown_picks(layout) - picker.offered - {None, BACK}):
                    assert isinstance(picker.pick(rng.choice(wrong), may_switch=False), Refused)
                table.preview(view, stage, move)
                picker.pick(pick)
            match.play(lively_move(match))


@every_game
def test_the_end_is_laid_out_summed_up_and_drawn(game):
    area = Box(90, 170, 1100, 440)
    for match in filter(lambda match: match.outcome, map(play_on, matches(game))):
        summary = match.table.summary(match.view(None), area)
        assert summary.headline
        assert summary.reason
        check_items(summary.items, area)
        layout = match.table.layout(match.view(0), Stage(AREAS[0]))
        check_layout(layout, AREAS[0])
    for item in (*layout.items, *summary.items):
        if item.picture:
            assert draw(item.picture, 40, 40).get_size() == (40, 40)


@every_game
def test_the_kit_holds_every_card_of_every_form(game):
    for form in forms(game):
        printed = Counter()
        for card in shipped(game).kit(form).cards:
            printed[card.name] += card.count
            assert card.meaning
        assert +printed == Counter(new_match(game, expansions=form).rules.card_names())


@every_game
def test_each_tutorial_plays_through(game):
    tutorials = tutorials_of(shipped(game).game)
    taught = {name for tutorial in tutorials for name in tutorial.expansions}
    assert taught == set(forms(game)[-1])
    for tutorial in tutorials:
        lesson = Lesson(shipped(game).game, tutorial)
        match, own_moves = lesson.match, 0
        while lesson.step:
            match.lift_curtain()
            layout = match.table.layout(match.view(match.viewer), Stage(AREAS[0]))
            move = lesson.expected()
            if move is None:
                keys = {item.key for item in layout.items}
                assert lesson.step.moves or set(lesson.step.point) <= keys
            else:
                own_moves += not match.bot_to_act
                match.play(move)
            lesson.advance()
        assert own_moves >= 2
