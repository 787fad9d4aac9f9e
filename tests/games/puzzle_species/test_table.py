from pathlib import Path

import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Text
from tabletop.core.table import BACK, Player, Stage
from tabletop.games.puzzle_species.table.table import PuzzleTable
from tabletop.play.picker import Chosen, Picker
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
        players = [Player(f"P{number}") for number in range(len(game.public.hands))]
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

    return [text for item in items if item.picture for text in texts(item.picture.shapes)]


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


def test_a_penalty_never_reads_minus_nought():
    game = Game(seat("", "Brute"), seat("", "Wall"), cards=CARDS, giants=True, deck_size=1)
    seen = Seen(game)
    summary = seen.table.summary(game.play("draw").view, AREA)
    assert not [text for text in words(*seen.layout.items, *summary.items) if "−" in text]


def test_with_giants_a_card_dropped_on_a_card_joins_it_in_the_hand_and_in_the_close_up():
    toss = card("Toss", ">", discard=1)
    game = Game(seat("L Toss T", "LR"), cards=[toss], giants=True)
    for pair in (("L", "Toss"), ("Toss", "L")):
        seen = Seen(game, pair[0])
        both = seen.picker.pick(seen.pick(pair[1]))
        notations = list(map(game.rules.notation, both.moves))
        assert notations == ["start L", "add Toss to combo 2 at -1,0"]
        assert "L 1" in words(*seen.table.preview(seen.view, seen.stage, both.move).items)
    under = game.public.combos[0][0].cards[0].card
    for target in (Seen(game).items[f"card:{under}"].pick, "combo:1"):
        assert Seen(game, "L").picker.pick(target) == Chosen(game.moves["add L to combo 1 at 1,0"])
    assert "They do not fit" in Seen(game, "T").refusal("L")
    assert "does not fit" in Seen(game, "T").refusal(f"laid:{under}")


def test_the_keep_dialog_has_a_way_back():
    game = Game(seat("Brute L"), seat("", "R+Cute"), cards=CARDS).play("play L + Brute")
    seen = Seen(game, "combo:2", "combo:1")
    assert seen.picker.pick(seen.items[BACK].pick) is None
    assert seen.picker.picks == ()


def test_a_crowded_giants_table_has_one_scale_with_totals_and_cuteness_and_a_large_target():
    combos = "B/TB/TB/TB/T", "Brute", "R+LR+LB/.+.+T", "R+Cute"
    mine = seat("L T", "Brute", "B/TB")
    game = Game(mine, *[seat("", *combos)] * 4, cards=CARDS, giants=True)
    seen = Seen(game.play("add L to combo 1 at 1,0"))
    scales = set()
    for combo in (combo for combos in game.public.combos[1:] for combo in combos):
        assert str(combo.defence) in words(seen.items[f"marks:{combo.number}"])
        for laid in combo.cards:
            item = seen.items[f"card:{laid.card}"]
            scales.add(round(item.box.w / item.picture.w, 3))
            cuteness = game.rules.deck.entry_of[laid.card].stats.get("cuteness")
            assert not cuteness or str(cuteness) in words(item)
    assert len(scales) == 1
    tower = game.public.combos[1][0]
    items = Seen(game, f"combo:{tower.number}").items
    assert min(items[f"card:{laid.card}"].box.w for laid in tower.cards) > 1.5 * 63 * min(scales)


def test_rivals_share_one_scale_though_only_one_of_them_needs_to_unroll_a_combo():
    game = Game(seat(), seat("", "B/T"), seat("", "R+L", "R+L", "R+L", "R+L"), seat("", "R+L"))
    items = Seen(game).items
    cards = [items[f"card:{it.card}"] for its in game.public.combos for c in its for it in c.cards]
    assert len({round(item.box.w / item.picture.w, 3) for item in cards}) == 1


def test_every_opening_of_a_huge_combo_can_be_reached_at_a_size_to_drop_on():
    game = Game(seat("L R T B", "+".join(["LR"] * 28), "/".join(["TB"] * 20)), giants=True)
    for name in "LRTB":
        seen = Seen(game, name)
        check_layout(seen.layout, AREA)
        [spot] = [pick for pick in seen.stage.offered if pick.startswith("spot:")]
        assert peeks_to(seen.table, seen.view, seen.stage, spot) is not None


def test_a_full_hand_keeps_its_names_its_order_and_a_few_words_for_each_effect():
    cards = [card("Thief", ">", effects=[{"do": "steal"}]), card("Shy", ">", refuses_buddy="blue")]
    game = Game(seat("T Thief Shy " + "L " * 9), cards=cards, giants=True)
    seen = Seen(game)
    held = [item for item in seen.layout.items if item.held is not None]
    assert [item.held for item in held] == game.hand
    assert all(name in words(item) for name, item in zip(game.names(game.hand), held, strict=True))
    briefs = [words(item) for item in seen.layout.items if item.key.startswith("brief:")]
    assert briefs == [["Steal 1", "next player"], ["Never", "blue"]]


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


def test_a_dozen_cards_and_combos_and_six_combos_at_each_other_seat_are_all_in_sight():
    hand = "L R T B " * 3
    seen = Seen(Game(seat(hand, *SMALL * 2), *[seat("", *SMALL)] * 4))
    check_layout(seen.layout, AREA)
    assert {f"card:{card}" for card in seen.view.hand} <= set(seen.items)
    assert {f"combo:{number}" for number in range(1, 37)} <= set(seen.items)


@pytest.mark.parametrize("giants", [False, True])
def test_what_does_not_fit_is_reached_by_turning_pages(giants):
    mine = seat("L R T B " * 10 + "Brute", *["RB+LB", "TB/TB", "LR"] * 2)
    game = Game(mine, seat("", *SMALL * 4), *[seat()] * 3, giants=giants, cards=CARDS)
    stages = [Seen(game), Seen(game, "T"), Seen(game, seat="1")]
    game.play(*(("start Brute", "add L to combo 31 at 1,0") if giants else ("play L + Brute",)))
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
