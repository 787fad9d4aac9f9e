"""What the language's steps do to SPYral's own cards, pieces, spaces and turns."""

import pytest

from tabletop.core.effects.sentences import whole_text_of
from tabletop.games.spyral.game import Spyral
from tabletop.games.spyral.listing import LISTING
from tabletop.games.spyral.rules.state import Play
from tabletop.workshop.cookbook import Idea
from tests.games.spyral.positions import DECK, card, content, scene

APART = ">...... ....... ......U"
GOLD = Idea(title="Gold", about="", game="counters: {gold: {start: 0}}")
BACK = "back 1"


def with_card(text, drawing=APART, **more):
    return scene(drawing, new=text, adding=GOLD, **more)


def test_the_state_reads_the_slots_that_the_model_gives():
    idea = Idea(title="More", about="", game="marks: {wet: {}}\ndice: {die: {}}")
    game = scene(APART, new="{do: shield, amount: 2}, {do: move}", adding=idea).play("new")
    names = ("life", "shields", "hit shields", "rounds won", "steps taken", "hits taken")
    assert [game.counter(it) for it in names] == [*game.public.spy(0)[2:8]] == [3, 2, 0, 0, 1, 0]
    assert game.counter("facing", game.rules.spies[0]) == 90 * game.public.facing(0) == 90


@pytest.mark.parametrize(
    ("text", "mine", "other"),
    [
        ("{do: turn, what: my spy, to: left}", ("A1", "up", 3), ("G3", "up", 3)),
        ("{do: hurt, to: the other spy}", ("A1", "right", 3), ("G3", "up", 2)),
        ("{do: hurt, to: rival's spy}", ("A1", "right", 3), ("G3", "up", 2)),
        (
            "{do: hurt, to: rival, when: column of the other spy is 7}",
            ("A1", "right", 3),
            ("G3", "up", 2),
        ),
        ("{do: hurt, to: everyone}", ("A1", "right", 2), ("G3", "up", 2)),
        ("{do: subtract, stat: life, to: rival, amount: 9}", ("A1", "right", 3), None),
        ("{do: remove, what: the other spy}", ("A1", "right", 3), None),
        ("{do: swap, what: my spy, with: the other spy}", ("G3", "right", 3), ("A1", "up", 3)),
        (
            "{do: put, what: my spy, into: the space ahead of my spy}",
            ("B1", "right", 3),
            ("G3", "up", 3),
        ),
        (
            "{do: put, what: my spy, into: the space of the other spy}",
            ("A1", "right", 3),
            ("G3", "up", 3),
        ),
        ("{do: move, distance: my life}", ("D1", "right", 3), ("G3", "up", 3)),
        ("{do: move, when: my spy is carrying}", ("A1", "right", 3), ("G3", "up", 3)),
    ],
)
@pytest.mark.parametrize("before", [(), ("mine at A2",)])
def test_steps_act_on_the_spies_for_either_partner(text, mine, other, before):
    game = with_card(text).play(*before, "new")
    assert (game.spy(0), game.spy(1)) == (mine, other)


def test_a_teleport_reaches_as_far_as_a_phrase_says():
    game = with_card("{do: teleport, distance: my life}", lives=(1, 3)).play("new")
    assert set(game.legal()) == {f"choose {it}" for it in ("B1", "G1", "A2", "A5")}


def test_a_spy_that_is_put_somewhere_lands_there_with_the_suitcase():
    put = "{do: put, what: my spy, into: the space ahead of my spy}"
    game = with_card(put, ">*....U", carrier=0).play("new")
    assert (game.spy(0)[2], game.suitcase) == (2, "B1")
    assert with_card(put, ">S....U", carrier=0).play("new").public.winner == 0


def test_a_suitcase_that_is_put_under_a_spy_changes_hands():
    game = with_card("{do: put, what: the suitcase, into: the space of my spy}", carrier=1)
    assert (game.play("new").public.carrier, game.kinds.count("steal")) == (0, 1)


def test_mines_are_a_counter_of_spaces():
    game = with_card("{do: add, stat: mine stack, to: spaces next to the other spy}").play("new")
    assert len(game.public.mine_stacks) == 4
    assert game.play("rival forward 1").spy(1)[2] == 2


def test_a_space_that_becomes_a_wall_stops_a_spy():
    text = "{do: change, what: the space ahead of my spy, into: wall}"
    game = with_card(text, ">..#..U").play("new", "forward 2")
    assert game.spy(0)[0] == "A1" and game.log[-1] == "Coral’s spy was stopped by a Wall."


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("{do: end_turn}", [0, 2, 3, 1, 0]),
        ("{do: go_on}", [0, 0, 1, 2, 3]),
        ("{do: play_next, to: player 4}", [0, 1, 3, 2, 1]),
        ("{do: skip_turn, to: rival}", [0, 1, 1, 0, 2]),
        ("{do: knock_out, to: partner}", [0, 0, 2, 3, 0]),
    ],
)
def test_steps_change_who_plays(text, players):
    assert with_card(text).play("new", *[BACK] * 4).players == players


def test_a_step_lasts_as_a_word_does():
    game = with_card("{do: add, stat: gold, to: my team, trigger: turn_start, turns: 2}")
    gold = [
        game.play("new" if not turn else BACK, *[BACK] * 3).counter("gold") for turn in range(3)
    ]
    assert (gold, game.public.lasting) == ([1, 2, 2], ())


def test_a_seat_with_an_empty_hand_draws_before_it_plays():
    game = with_card("{do: put, from: partner's hand, into: discards}").play("new")
    assert (game.public.seat, len(game.hand)) == (1, 1)


def test_a_card_that_cannot_be_paid_is_refused_or_as_a_last_resort_discarded():
    cards = "deck: [{name: Dear, count: 4, cost: [{do: subtract, stat: gold}], does: mine}]"
    idea = Idea(title="Dear", about="", game=GOLD.game, cards=cards)
    game = scene(APART, adding=idea, hand=["Dear", "left 1"], hand_size=2)
    assert "gold" in game.rules.why_not(game.public, Play(len(DECK)))
    game = scene(APART, adding=idea, hand=["Dear"], hand_size=1)
    assert list(game.legal()) == ["Dear"]
    assert game.play("Dear").log == ["Ada discarded Dear."]
    assert (game.public.seat, game.counter("gold"), game.public.mine_stacks) == (1, 0, {})


def test_a_reaction_acts_before_the_card_which_then_asks_again():
    cards = "deck: [{name: Dodge, count: 2, effects: [{do: move, trigger: react, distance: 2}]}]"
    idea = Idea(title="Dodge", about="", cards=cards)
    game = scene(">..L...", new="{do: teleport, distance: 1}", adding=idea, rivals_hand=["Dodge"])
    game.play("new at B1", "choose Dodge", "decline")
    assert game.spy(1)[0] == "B1" and set(game.legal()) == {"choose G1", "choose A2", "choose A3"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{do: reverse}", "no order to turn round"),
        ("{do: add, stat: steps taken}", "only the game’s rules change"),
        ("{do: clear, distance: my life}", "a number is needed"),
        ("{do: shield, hits: 1, amount: 2}", "keep one"),
        ("{do: cancel, trigger: play}", "react"),
    ],
)
def test_what_can_mean_nothing_is_refused(text, words):
    [problem] = Spyral(LISTING).check(content(deck=(*DECK, card(text))))
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{do: hurt, to: the other spy}", "Take 1 life from the other spy."),
        ("{do: hurt, to: rival's spy}", "Take 1 life from a rival spy."),
        ("{do: skip_turn, to: rival}", "The rival player misses a turn."),
        (
            "{do: move, when: my spy is carrying}",
            "If your spy is carrying, move your spy 1 space forward.",
        ),
        (
            "{do: win, when: my knock-outs is at least 2}",
            "If you have at least 2 knock-outs, you win.",
        ),
        (
            "{do: add, stat: shields, trigger: turn_start, turns: 3}",
            "At the start of each of your next 3 turns, gain 1 shield.",
        ),
        (
            "{do: teleport, distance: my life}",
            "Teleport your spy to a free space within X steps, where X is your life.",
        ),
        ("{do: add, stat: shields, to: both}", "You and the rival player gain 1 shield."),
    ],
)
def test_phrases_about_spies_read_well(text, words):
    made_of = content(deck=(*DECK, card(text)))
    assert whole_text_of(Spyral(LISTING).vocabulary(made_of), card(text), "deck") == words
