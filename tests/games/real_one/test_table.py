"""What the table shows and says, and that designers' boards and decks fit it."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tabletop.core.art import ArtFolder
from tabletop.core.game import Edition
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.shapes import Text
from tabletop.core.table import Player, Stage
from tabletop.games.real_one.bot.brain import RealOneBrain
from tabletop.games.real_one.content import MAX_LENGTH, MAX_WIDTH, BonusCard, CardsFile
from tabletop.games.real_one.game import RealOne
from tabletop.games.real_one.listing import LISTING
from tabletop.games.real_one.table.table import RealOneTable
from tabletop.play.match import Match
from tabletop.play.picker import NO_REASON, Chosen, Picker
from tests.conformance.test_tables import AREAS, check_layout
from tests.games.real_one.positions import CARDS, Play, bonus, content_of
from tests.support import lively_move

PLAYERS = [Player("Ann"), Player("Bo")]


class Seated:
    def __init__(self, game):
        self.game = game
        self.table = RealOneTable(game.rules, PLAYERS, ArtFolder(Path()))
        self.view = game.rules.view(game.state, game.to_act)
        self.picker = Picker(game.rules, self.table, self.view, game.named_moves().values())

    def pick(self, *picks):
        return [self.picker.pick(pick, may_switch=False) for pick in picks][-1]

    def layout(self):
        return self.table.layout(self.view, Stage(AREAS[0], self.picker.picks, self.picker.offered))

    def item(self, key):
        return next(item for item in self.layout().items if item.key == key)

    def preview(self, name):
        return self.table.preview(self.view, Stage(AREAS[0]), self.game.named_moves()[name]).text


def test_moves_and_attacks_light_up_differently():
    game = Play(
        """
        X.......
        ...x....
        ....y...
        Y.......
        """
    )
    seated = Seated(game)
    seated.pick("piece:X1")
    assert (seated.item("block:b5").glow, seated.item("block:c5").glow) == ("move", "attack")
    assert seated.item("piece:Y1").pick == "block:c5"


def test_a_lanes_label_gives_way_to_a_piece():
    def labels(row):
        game = Play(f"X.......\n{row}\n........\nY.......")
        return {it.key for it in Seated(game).layout().items if it.key.startswith("lane:")}

    assert labels("...x....") == {"lane:b7", "lane:d7"}
    assert labels("......x.") == {"lane:d7"}


def test_a_step_that_restarts_the_game_asks_first():
    game = Play(
        """
        ......X.
        ........
        ........
        Y.......
        """
    )
    seated = Seated(game)
    assert "restarts the game" in seated.preview("X a7-a8")
    assert seated.pick("piece:X", "block:a8") is None
    assert "restarts the game" in seated.layout().prompt
    assert isinstance(seated.pick("confirm"), Chosen)


@pytest.mark.parametrize(("cards", "threatened"), [((), False), (("Overtake",), True)])
def test_a_leader_within_reach_of_an_overtake_is_marked(cards, threatened):
    game = Play(
        """
        ........
        .....X..
        ...y....
        Y.......
        """,
        y_cards=cards,
    )
    seated = Seated(game)
    assert ("under threat" in seated.layout().prompt) == threatened
    assert ("Under threat" in seated.item("piece:X").tip.text) == threatened


def test_a_piece_that_is_laid_out_can_be_moved_again_until_the_button_ends_set_up():
    game = Play(first=0)
    seated, named = Seated(game), game.named_moves()
    laid = seated.table.arrangement(seated.view, [named["place X a1"], named["formation"]])
    assert (laid.is_complete, laid.view.public.seat) == (True, 0)
    moves = laid.changes[named["place X b1"]]
    assert game.play(*map(game.rules.notation, moves)).where("X") == "b1"
    assert game.to_act == 1


def test_a_restart_is_explained_and_the_end_figures_count_what_came_before_it():
    game = Play("......X. ...xB... ....y... Y.......").play("X1 b4-c5", "X a7-a8")
    seated = Seated(game)
    cues = [seated.table.cue(seated.view, event) for event in game.events]
    assert ["nobody has won" in cue.pause for cue in cues].count(True) == 1
    assert (game.state.earlier_kills, game.rules.teams.kills(game.state, 0)) == ((4, 3), 0)


def test_the_table_warns_of_the_current_and_previews_where_it_takes_a_leader():
    game = Play(pieces={"X": "a4", "Y": "d4"}, calm_turns=2, values={"current_turns": 3})
    seated = Seated(game)
    assert "current is about to take your leader" in seated.layout().prompt
    assert seated.item("stream").box.contains(seated.item("block:a7").box.centre)
    assert "takes your leader to b7" in seated.preview("X a4-b4")
    assert "takes their leader to d7" in seated.preview("X a4-a5")


def test_both_pieces_on_a_shared_block_can_be_picked():
    game = Play(
        """
        x.......
        ....X...
        ...y....
        Y.......
        """,
        turn=1,
        guarded=("X",),
    )
    seated = Seated(game.play("Y1 c4-b5"))
    guarded, attacker = seated.item("piece:X"), seated.item("piece:Y1")
    assert (guarded.pick, attacker.pick) == ("piece:X", "piece:Y1")
    assert not guarded.box.contains(attacker.box.centre)


def test_a_handed_over_decision_names_whose_it_is():
    game = Play(
        """
        X..x....
        ........
        ........
        Y.......
        """,
        x_cards=("Misinformation",),
    )
    seated = Seated(game.play("X a1-a2"))
    assert seated.layout().prompt.startswith("Bo:")
    assert seated.item("handover").picture.shapes[-1].text == "Misinformation: a choice for Bo"


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("X1 b4-c5", "Kills a follower. Crosses the wall."),
        ("X1 b4-a5", "Swims to a5. Draws a disadvantage card."),
        ("Hop X1 b4-a5-a6", "Swims to a6. Skips the disadvantage card between."),
        ("X a7-b7", "Swims to b7. Your leader could be killed!"),
    ],
)
def test_previews_tell_what_a_move_does(move, text):
    game = Play(
        """
        ....F.X.
        ...x....
        ....yy..
        Y.......
        """,
        x_cards=("Hop",),
    )
    assert Seated(game).preview(move) == text


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        (["piece:Y1"], "opponent's piece"),
        (["piece:X1", "block:b5"], "only attack diagonally"),
        (["piece:X1", "piece:X"], "backwards"),
        (["card:X:0", "piece:X"], "followers only"),
        (["card:X:0", "piece:X1", "block:a6"], "One block at a time"),
        (["card:X:2", "piece:Y1"], "your own pieces"),
        (["card:Y:1"], "opponent's card"),
    ],
)
def test_a_wrong_try_gets_its_reason(picks, words):
    game = Play(
        """
        X.......
        ...xy...
        ........
        Y.......
        """,
        x_cards=("Hop", "Guard"),
        y_cards=("Overtake",),
    )
    assert words in Seated(game).pick(*picks).reason


def test_the_hint_takes_a_win_and_saves_a_leader():
    game = Play(
        """
        ....X...
        ...yx...
        .....Y..
        ........
        """
    )
    brain, moves = RealOneBrain(game.rules), game.named_moves()
    assert brain.candidates(game.state, list(moves.values())) == [moves["X1 b5-c6"]]
    assert "wins" in brain.explain(game.state, moves["X1 b5-c6"])
    escape = brain.explain(game.state, moves["X a5-a6"])
    assert escape == "Move the leader to a6: it gets out of reach."


@pytest.mark.parametrize(
    "rows",
    [
        ["XXXXXBF|", "YYYYYFB|"],
        [team + "BFB|" for team in "XY" * 5],
        [team + ("BF." * 9)[: MAX_LENGTH - 2] + "|" for team in "XXYY" * (MAX_WIDTH // 4)],
    ],
    ids=["narrowest", "short", "largest"],
)
def test_any_board_and_a_deck_ten_times_the_size_play_and_fit(rows):
    def tenfold(deck):
        return tuple(replace(card, name=f"{card.name} {n}") for card in deck for n in range(10))

    cards = CardsFile(bonus=tenfold(CARDS.bonus), disadvantage=tenfold(CARDS.disadvantage))
    edition = Edition(RealOne(LISTING), content_of(rows, cards), Path())
    assert not list(edition.game.check(edition.content))
    assert len(edition.kit().board.spaces) == len("".join(rows))
    match = Match(edition, Setup(2), PLAYERS, 1)
    while not match.outcome and len(match.steps) < 80:
        area = AREAS[len(match.steps) % len(AREAS)]
        for beat in match.play(lively_move(match)):
            check_layout(match.table.layout(beat.view, Stage(area)), area)


def test_every_wrong_pick_of_a_crowded_game_gets_a_reason_of_its_own():
    dash = BonusCard(name="Dash", count=3, effect="overtake", blocks=3, leader_too=True)
    cards = replace(CARDS, bonus=(*CARDS.bonus, dash))
    rng = Rng(1)
    for seed in range(2):
        game = Play(seed=seed, cards=cards, tags="...BFB.. ...FBF.. ...FBF.. ...BFB..")
        while not game.outcome:
            seated, name = Seated(game), rng.choice(sorted(game.legal()))
            for pick in seated.table.gestures(seated.view, game.named_moves()[name])[0]:
                shown = {item.pick for item in seated.layout().items}
                for wrong in shown - seated.picker.offered - {None}:
                    assert seated.pick(wrong).reason not in ("", NO_REASON), (name, wrong)
                seated.pick(pick)
            game.play(name)


CARRY = {"do": "move", "to": "my_piece", "direction": "forward"}


@pytest.mark.parametrize(
    ("effects", "note"),
    [
        ([CARRY], "Carry 1"),
        ([CARRY | {"per": "losses"}], "Carry 1\nper loss"),
        ([CARRY | {"per": "losses", "to": "enemy_piece"}], "Carry 1*\nper loss"),
        ([CARRY | {"when": {"stat": "losses", "over": 1}}], "Carry 1\nonly if…"),
        ([CARRY, CARRY], "Carry 1\nand more"),
        ([{"do": "draw", "to": "rival"}], "Draw\nenemy"),
        ([{"do": "extra_move", "amount": -1}], "−1 move"),
    ],
)
def test_a_small_card_misstates_no_effect(effects, note):
    game = Play("X....... ...x.... ....y... Y.......", cards=bonus(*effects), x_cards=("New",))
    (card,) = (it for it in Seated(game).layout().items if it.tip and it.tip.title == "New")
    assert [it.text for it in card.picture.shapes if isinstance(it, Text)] == ["New", note]
