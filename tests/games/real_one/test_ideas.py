"""Each idea of the cookbook that uses shared steps does what it says, on a small position."""

import pytest

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.real_one.rules.position import Position
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.games.real_one.positions import Play
from tests.support import shipped

FAR = {"X": "a1", "X1": "b1", "X2": "e1", "Y": "h1", "Y1": "g1", "Y2": "d1"}


class Idea(Play):
    """The published game with one idea. With no position, it begins with set-up, X first."""

    def __init__(self, title, pieces=None, seed=0, **position):
        edition = shipped("real-one")
        idea = next(it for it in ideas_for("real-one") if it.title == title)
        self.content = with_idea(edition.content, idea)
        assert not list(edition.game.check(self.content))
        self.rules = edition.game.rules(self.content, Setup(2, first=0))
        self.rng, self.events = Rng.seeded(seed), []
        if pieces is None:
            self.state = self.rules.start(self.rng)
        else:
            self.state = self.rules.arrange(Position(pieces=FAR | pieces, **position), self.rng)

    def slot(self, counter, seat):
        return self.rules.parts.slots[counter][seat]

    def counter(self, name, seat=0):
        return self.state.numbers[self.slot(name, seat)]

    def step(self, *pieces):
        """Each makes its first legal move."""
        for piece in pieces:
            self.play(next(it for it in self.named_moves() if it.startswith(f"{piece} ")))
        return self

    def names_in(self, family, seat=None, state=None):
        parts = self.rules.parts
        things = (state or self.state).places[parts.members(family, seat)[0]]
        return [parts.kind(it).name for it in things]


def test_a_follower_swims_as_far_as_the_die_shows():
    lengths = set()
    for seed in range(16):
        game = Idea("Lucky stroke", {"X1": "e6"}, seed, x_cards=("Lucky Stroke",))
        game.play("play Lucky Stroke", "move X1")
        (pips,) = next(it for it in game.events if it.kind == "rolled").faces
        assert {name.count("-") for name in game.legal()} == {pips}
        game.play("X1 " + "-".join(f"e{6 + it}" for it in range(pips + 1)))
        assert (game.where("X1"), game.state.moves_left) == (f"e{6 + pips}", 1)
        lengths.add(pips)
    assert lengths == {1, 2, 3, 4}


def test_a_scout_sees_three_cards_alone_and_keeps_one():
    top = ("Guard", "Hop", "Overtake")
    game = Idea("Scout", {}, x_cards=("Scout",), next_cards=top).play("play Scout")
    assert set(game.picks()) == set(top)
    assert len(game.rules.view(game.state, 0).known_cards()) == 3
    assert not game.rules.view(game.state, 1).known_cards()
    game.pick("Hop")
    assert (game.cards(0), game.legal("Hop")) == (["Hop"], set())
    assert game.names_in("bonus deck")[-2:] == ["Overtake", "Guard"]


def test_a_bomb_kills_each_enemy_beside_it_but_not_a_guarded_one():
    pieces = {"X1": "e7", "X2": "f7", "Y1": "d6", "Y2": "e8", "Y3": "d7", "Y4": "e9"}
    game = Idea("Bomb", pieces, x_cards=("Bomb",), guarded=("Y3",)).play("Bomb X1")
    assert [game.where(it) for it in pieces] == ["e7", "f7", None, None, "d7", "e9"]


def test_uneven_teams_hold_after_a_restart():
    game = Idea("Uneven teams", {"X": "a13"})
    game.play("X a13-a14", "formation", "formation")
    assert game.state.restarts == 1
    standing = [it for it in game.rules.teams.names if game.where(it)]
    assert standing == ["X", "X1", "X2", "X3", "Y", "Y1", "Y2", "Y3", "Y4", "Y5", "Y6"]
    assert game.rules.scores(game.state) == (0, 0)


@pytest.mark.parametrize(("holder", "opens"), [("x_cards", True), ("y_cards", False)])
def test_a_key_opens_a_gate_for_its_holder(holder, opens):
    game = Idea("Key and gate", {"X1": "a8"}, **{holder: ("Key",)})
    assert ("X1 a8-a9" in game.legal()) == opens
    assert opens or "Key" in game.why_not("X1 a8-a9")
    assert not game.legal("Key") | game.legal("play")


def test_a_key_that_is_drawn_is_kept():
    game = Idea("Key and gate", {"X1": "a3"}, next_cards=("Key",))
    assert game.play("X1 a3-a4").cards(0) == ["Key"]


@pytest.mark.parametrize(("option", "end"), [("option 1", "d7"), ("option 2", "f7")])
def test_an_enemy_is_shoved_to_either_side(option, end):
    game = Idea("Shove", {"Y": "e7"}, x_cards=("Shove",)).play("play Shove")
    game.play("pick Y leader", option)
    assert game.where("Y") == end


def test_a_heist_needs_gold_and_wins_with_enough():
    game = Idea("Gold", {}, x_cards=("Heist", "Hop"))
    assert not game.legal("play")
    game.step("X", "X1", "Y", "Y1")
    assert game.counter("gold") == 1
    game.play("play Heist", "option 2")
    assert (game.counter("gold"), game.cards(0), game.outcome) == (2, [], None)
    game = Idea("Gold", {}, x_cards=("Heist",))
    game.state.numbers[game.slot("gold", 0)] = 9
    assert game.play("play Heist", "option 2").outcome.winners == (0,)


def test_a_treasure_is_used_up_and_pays_the_toll():
    game = Idea("Toll and treasure", {"X1": "b4", "X2": "a8"})
    assert "coins" in game.why_not("X2 a8-a9")
    game.play("X1 b4-a5")
    board = game.rules.ground.now(game.state)
    assert (game.counter("coins"), board.marks[board.block(4, 0)]) == (3, ".")
    assert game.play("X2 a8-a9").counter("coins") == 1


def test_a_tide_comes_once_a_round_and_not_before_the_pieces_are_placed():
    game = Idea("Tides").play("formation")
    assert not game.count("triggered")
    game.play("formation")
    for turn in range(1, 7):
        assert (game.state.round, game.count("triggered")) == ((turn + 1) // 2,) * 2
        while game.state.turn == turn:
            game.play(min(game.legal()))


def test_a_mission_is_secret_and_wins():
    for seed in range(8):
        game = Idea("Secret missions", seed=seed).play("formation", "formation")
        rivals_view = game.rules.view(game.state, 1)
        samples = (rivals_view.sample(Rng(it))[0] for it in range(30))
        assert len({game.names_in("mission", 0, it)[0] for it in samples}) == 2
        for name in ("Y1", "Y2", "Y3"):
            game.rules.landing.remove(game.state, game.piece(name), "kill")
        assert bool(game.step("Y").outcome) == (game.names_in("mission", 0) == ["Hunter"])


def test_two_kills_win():
    pieces = {"X1": "e7", "X3": "f1", "X4": "a2", "Y1": "d8", "Y3": "c1"}
    game = Idea("Two kills win", pieces).play("X a1-b2")
    assert game.outcome is None
    assert game.play("X1 e7-d8").outcome.winners == (0,)


def test_only_one_seat_has_the_head_start():
    game = Idea("Head start", {}, turn=1, next_cards=("Hop",)).step("Y", "Y1")
    assert game.cards(0) == ["Hop"]
    game.step("X", "X1")
    assert (game.state.seat, game.cards(1)) == (1, [])


def test_another_turn_and_a_missed_one():
    game = Idea("Surge and stumble", {}, x_cards=("Surge",)).play("play Surge").step("X")
    assert (game.state.seat, game.state.turn, game.state.moves_left) == (0, 2, 2)
    game = Idea("Surge and stumble", {"X1": "a6"}, next_cards=("Stumble",))
    game.play("X1 a6-a7").step("X", "Y", "Y1")
    assert (game.state.seat, game.count("skipped")) == (1, 1)


def test_salvage_and_trade():
    game = Idea("Salvage and trade", {}, x_cards=("Salvage",), used=("Hop", "Guard", "Freeze"))
    assert set(game.play("play Salvage").picks()) == {"Hop", "Guard"}
    assert game.pick("Hop").cards(0) == ["Hop"]
    game = Idea(
        "Salvage and trade", {}, x_cards=("Trade", "Hop"), y_cards=("Guard", "Misinformation")
    )
    game.play("play Trade")
    assert (game.cards(0), game.cards(1)) == (["Guard"], ["Hop", "Misinformation"])


def test_a_white_cell_is_in_the_way_and_drifts_each_round():
    game = Idea("White cell", {"X1": "e8"})
    assert "solid" in game.why_not("X1 e8-e9")
    cells = sorted(game.rules.ground.solid_pieces)
    before = [game.state.where[it] for it in cells]
    game.step("X", "X2", "Y", "Y1")
    assert all(game.state.where[it] != at for it, at in zip(cells, before, strict=True))


def test_poison_acts_as_three_turns_begin():
    game = Idea("Slow poison", {"X1": "a6"}, next_cards=("Poison",)).play("X1 a6-a7").step("X")
    game.rules.teams.put(game.state, game.piece("X1"), game.rules.board.block(12, 1))
    blocks = {}
    while len(blocks) < 4:
        game.play([it for it in game.named_moves() if "X1" not in it][-1])
        if game.state.seat == 0:
            blocks[game.state.turn] = game.where("X1")
    assert [*blocks.values()] == ["b12", "b11", "b10", "b10"]


@pytest.mark.parametrize(("answer", "end", "kept"), [("play Intercept", "b1", 0), ("no", "b3", 1)])
def test_a_card_is_cancelled_as_it_is_played(answer, end, kept):
    game = Idea("Cancel a card", {}, x_cards=("Hop",), y_cards=("Intercept",))
    game.play("Hop X1 b1-b2-b3")
    assert (game.to_act, game.legal()) == (1, {"play Intercept", "no"})
    game.play(answer)
    assert (game.where("X1"), game.cards(0), len(game.cards(1))) == (end, [], kept)
    assert (game.to_act, game.state.moves_left) == (0, 1)


def test_nobody_is_asked_who_holds_no_answer():
    game = Idea("Cancel a card", {}, x_cards=("Hop", "Intercept")).play("Hop X1 b1-b2-b3")
    assert (game.where("X1"), game.to_act) == ("b3", 0)
