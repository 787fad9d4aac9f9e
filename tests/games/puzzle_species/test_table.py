from pathlib import Path

import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Text
from tabletop.core.table import Player, Stage
from tabletop.games.puzzle_species.table.table import PuzzleTable
from tabletop.play.picker import Picker
from tests.conformance.test_tables import check_items, check_layout
from tests.games.puzzle_species.positions import Game, card, seat
from tests.reach import peeks_to

AREA = Box(0, 56, 1280, 664)
CARDS = [card("Brute", ">", 0, 5), card("Wall", "<", 9), card("Cute", "<", 0, 0, 5)]
SMALL = ["R+L", "B/T", "LR+LR", "TB/TB", "RB+LB", "RT+LT"]


class Seen:
    """A game at its table, with some picks made."""

    def __init__(self, game, *picks, **peeks):
        self.game, self.view = game, game.view
        players = [Player(f"P{number}") for number in range(len(game.hidden.hands))]
        self.table = PuzzleTable(game.rules, players, ArtFolder(Path()))
        self.picker = Picker(game.rules, self.table, self.view, game.moves.values())
        for pick in picks:
            assert self.picker.pick(self.pick(pick)) is None
        self.stage = Stage(AREA, self.picker.picks, self.picker.offered, peeks)
        self.layout = self.table.layout(self.view, self.stage)
        self.items = {item.key: item for item in self.layout.items}

    def pick(self, name):
        held = dict(zip(self.game.names(self.game.hand), self.game.hand, strict=True))
        return f"card:{held[name]}" if name in held else name

    def refusal(self, pick):
        return self.picker.pick(self.pick(pick), may_switch=False).reason

    def preview(self, notation):
        return self.table.preview(self.view, self.stage, self.game.moves[notation])


def words(*items):
    def texts(shapes):
        for shape in shapes:
            if isinstance(shape, Group):
                yield from texts(shape.shapes)
            elif isinstance(shape, Text):
                yield shape.text

    return [text for item in items for text in texts(item.picture.shapes)]


def test_z3_a_stat_of_zero_is_not_shown():
    seen = Seen(Game(seat("Brute"), cards=CARDS))
    assert sorted(words(seen.items[seen.pick("Brute")])) == ["5", "Brute"]


def test_a_held_card_lights_those_that_fit_and_the_others_say_why_not():
    seen = Seen(Game(seat("R L T")), "R")
    assert seen.stage.offered == {seen.pick("L")}
    assert seen.items[seen.pick("T")].opacity < seen.items[seen.pick("L")].opacity
    assert "R has a round right tab and T has a round top socket" in seen.refusal("T")
    assert "No card in your hand" in Seen(seen.game).refusal("T")


def test_totals_show_before_the_drop_with_their_sources_and_what_they_beat():
    game = Game(seat("Brute L"), seat("", "R+L", "R+Wall"), cards=CARDS)
    preview = Seen(game, "Brute").preview("play L + Brute")
    assert "Brute 5 + L 1" in words(*preview.items)
    assert [item.key for item in preview.items if "beats" in item.key] == ["beats:combo:1"]


def test_a_tough_combo_says_why_and_each_card_to_keep_shows_its_pair():
    game = Game(seat("Brute L", pile="R"), seat("", "R+Cute", "R+Wall"), cards=CARDS)
    game.play("play L + Brute")
    assert "6 must be more than its health of 10" in Seen(game, "combo:3").refusal("combo:2")
    items = Seen(game, "combo:3", "combo:1").items
    assert "Pairs with R for 6" in words(items[f"keep:{game.kind('Cute')}"])
    assert "No pair with R: they do not fit" in words(items[f"keep:{game.kind('R')}"])


def test_an_unfinished_combo_shows_its_cost():
    seen = Seen(Game(seat("LR", "R"), giants=True), "LR")
    assert "cost you 2" in seen.preview("add LR to combo 1 at 1,0").text
    assert "−1" in words(seen.items["marks:1"])
    assert "dashed spaces" in seen.refusal("combo:1")


def test_the_end_screen_tells_why_a_pair_scored_nothing():
    game = Game(seat(pile="R Cute R R T"), cards=CARDS, deck_size=1).play("draw")
    summary = Seen(game).table.summary(game.view, Box(0, 0, 1100, 440))
    assert {"R 1 + Cute 5", "They do not fit", "No partner"} <= set(words(*summary.items))


def test_the_longest_piles_are_counted_out_inside_the_end_screen():
    seats = [seat(pile=f"{pair} " * 14) for pair in ("R L", "B T", "LR TB", "RB LB", "RT LT")]
    game, area = Game(*seats, giants=True, pile_limit=30, deck_size=1), Box(0, 0, 1100, 440)
    items = Seen(game.play("draw")).table.summary(game.view, area).items
    check_items(items, area)
    assert sum(item.key.startswith("pair:") for item in items) == 70


def test_twenty_cards_and_a_dozen_combos_at_each_of_five_seats_are_all_in_sight():
    hand = "L R T B " * 5
    seen = Seen(Game(seat(hand, *SMALL * 2), *[seat("", *SMALL * 2)] * 4))
    check_layout(seen.layout, AREA)
    assert {f"card:{card}" for card in seen.view.hand} <= set(seen.items)
    assert {f"combo:{number}" for number in range(1, 61)} <= set(seen.items)


@pytest.mark.parametrize("giants", [False, True])
def test_what_does_not_fit_is_reached_by_turning_pages(giants):
    mine = seat("L R T B " * 10 + "Brute", *["RB+LB", "TB/TB", "LR"] * 4)
    game = Game(mine, seat("", *SMALL * 4), *[seat()] * 3, giants=giants, cards=CARDS)
    stages = [Seen(game), Seen(game, "T"), Seen(game, seat="1")]
    game.play(*(("start Brute", "add L to combo 37 at 1,0") if giants else ("play L + Brute",)))
    for seen in (*stages, Seen(game)):
        check_layout(seen.layout, AREA)
        assert any(key.startswith("page:") for key in seen.items)
        for pick in seen.stage.offered:
            assert peeks_to(seen.table, seen.view, seen.stage, pick) is not None, pick


def test_a_beatable_combo_shows_the_most_that_it_adds_to_the_score():
    game = Game(seat("Brute L", pile="R"), seat("", "R+Cute"), cards=CARDS)
    assert "+6" in words(Seen(game.play("play L + Brute")).items["marks:1"])


def test_a_replay_keeps_the_seats_still():
    game = Game(seat("R L"), seat("R L"))
    places = []
    for _ in range(2):
        seen = Seen(game)
        layout = seen.table.layout(seen.view, Stage(AREA, replay=True))
        places.append([item.box for item in layout.items if item.key == "mat:0"])
        game.play("draw")
    assert places[0] == places[1]
