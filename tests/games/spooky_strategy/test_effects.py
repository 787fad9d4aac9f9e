import msgspec
import pytest

from tabletop.core.effects.sentences import text_of
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.content import SpookyEffect
from tests.games.spooky_strategy.positions import (
    GAME,
    PARTS,
    ROWS,
    Play,
    content_of,
    seat,
    with_card,
    with_space,
)


def add(stat, amount, **more):
    return {"do": "add", "stat": stat, "amount": amount, **more}


def drawn(*effects, seats=(), **card):
    """Seat 0 has just drawn the card on the green space."""
    play = Play(*(seats or [seat((1, 1))]), on_top=("new",), **with_card(*effects, **card))
    return play.do("walk 2,1")


def test_a_card_plays_the_same_games_in_shorthand_and_in_longhand():
    short = content_of(**with_card(atk=2, **{"def": -1}))
    cards = {key: tuple(it.longhand() for it in its) for key, its in short.cards.lists.items()}
    long = msgspec.structs.replace(short, cards=type(short.cards)(**cards))
    assert long.cards.body[0].effects and not long.cards.body[0].atk

    def game(content):
        rules, dice, rng = GAME.rules(content, Setup(3)), Rng.seeded(1), Rng(1)
        brain, state, events = GAME.brain(rules), rules.start(dice), []
        while len(events) < 600 and not rules.outcome(state):
            move = brain.easy_move(state, rules.moves(state), rng)
            rules.apply(state, dice, move, events.append)
        return state, events

    assert game(short) == game(long)


def test_a_cursed_card_lowers_stats_and_a_pawn_can_still_take_a_step():
    play = drawn(atk=-5, sp=-9, **{"def": -1})
    assert play.stats(0) == (0, 1, -9)
    assert len(play.roll(1).do("walk 0,3").roll(6).targets) == 4


def test_heal_gives_back_only_what_was_lost():
    heal = {"do": "heal", "amount": 3}
    assert drawn(heal, seats=[seat((1, 1), "lid", wounds=5)]).stats(0)[1] == 4
    assert drawn(heal, seats=[seat((1, 1), "lid", wounds=1)]).stats(0)[1] == 6
    assert "heal" not in drawn(heal).events


def test_hurt_stops_at_zero_and_kills_nobody():
    play = drawn({"do": "hurt", "amount": 5, "to": "others"}, seats=[seat((1, 1)), seat((7, 1))])
    assert (play.stats(1), play.at(1)) == ((2, 0, 0), (7, 1))


@pytest.mark.parametrize(
    ("effect", "atk"),
    [
        ({"do": "set", "stat": "attack", "amount": 9}, 9),
        ({"do": "multiply", "stat": "atk"}, 6),
        (add("atk", 2, per="cards"), 7),
        (add("atk", 2, when={"place": "green"}), 5),
        (add("atk", 2, when={"holds": "leg"}), 3),
        (add("atk", 2, when={"stat": "atk", "under": 4}), 5),
    ],
)
def test_a_standing_change_holds_while_its_condition_does(effect, atk):
    assert drawn(effect, seats=[seat((1, 1), "arm")]).stats(0)[0] == atk


def test_a_standing_change_ends_with_its_condition_and_with_its_card():
    play = drawn(add("def", 2, when={"place": "green"}), add("sp", -1, to="others"))
    assert (play.stats(0), play.stats(1)) == ((2, 4, 0), (2, 2, -1))
    assert play.roll(2).do("walk 0,3").roll(1).do("walk 1,1").stats(0) == (2, 2, 0)
    play.roll(4).do("walk 0,1")
    assert (play.at_centre(0), play.stats(1)[2]) == (True, 0)


def test_a_standing_change_follows_the_kills_that_it_counts():
    play = Play(seat((0, 2), "new"), seat((1, 0)), **with_card(add("sp", 2, per="kills")))
    assert (play.stats(0)[2], play.do("walk 1,1").stats(0)[2]) == (0, 2)


def test_a_timed_change_lasts_for_that_many_of_its_targets_walks():
    play, speeds = drawn(add("sp", 3, turns=2)), []
    for mine, theirs in (("1,1", "2,4"), ("1,0", "4,4"), ("2,0", "2,5")):
        speeds.append(play.roll(4).do(f"walk {theirs}").stats(0)[2])
        play.roll(1).do(f"walk {mine}")
    assert speeds == [3, 3, 0]


def test_a_change_in_a_fight_ends_with_it_and_extra_def_goes_first():
    card = with_card(add("atk", 1, trigger="attack"), add("def", 3, trigger="attack"))
    play = Play(seat((0, 2), "new"), seat((1, 0), "lid"), **card).do("walk 1,1")
    assert (play.stats(0), play.stats(1)) == ((2, 2, 0), (2, 3, 0))


def test_a_defender_that_teleports_away_takes_no_blow():
    card = with_card({"do": "teleport", "to": "centre", "trigger": "defend"})
    play = Play(seat((0, 2)), seat((1, 0), "new"), **card).do("walk 1,1")
    assert (play.at_centre(1), play.cards(1), play.state.seat) == (True, ["new"], 1)
    assert "blow" not in play.events


def test_a_card_can_be_used_up():
    card = with_card(
        add("def", 5, trigger="defend"), {"do": "discard", "card": "this", "trigger": "defend"}
    )
    play = Play(seat((0, 2)), seat((1, 0), "new", "broom"), **card).do("walk 1,1")
    assert (play.cards(1), play.stats(1)) == (["broom"], (2, 2, 2))


def test_kill_acts_before_the_loot_and_die_after_the_respawn():
    card = with_card({"do": "steal", "to": "foe", "trigger": "kill"}, add("atk", 4, trigger="die"))
    killer = Play(seat((0, 2), "new"), seat((1, 0), "broom"), **card).do("walk 1,1")
    assert killer.cards(0) == ["new", "broom"]
    victim = Play(seat((0, 2)), seat((1, 0), "new"), **card).do("walk 1,1")
    assert (victim.cards(1), victim.stats(1)) == ([], (6, 2, 0))


def test_a_thief_picks_the_rival_and_then_the_card():
    seats = [seat((1, 1)), seat((7, 1), "fang", "lid"), seat((6, 2), "broom"), seat()]
    play = drawn({"do": "steal"}, seats=seats)
    assert list(play.moves) == ["choose 1", "choose 2"]
    play.do("choose 1", "choose 7")
    assert (play.cards(0), play.stats(0), play.stats(1)) == (["new", "lid"], (2, 6, 0), (5, 2, 0))


def test_a_rival_picks_their_own_discard_and_a_part_goes_back_to_its_pile():
    seats = [seat((1, 1)), seat((7, 1), "arm", "leg")]
    play = drawn({"do": "discard", "to": "rival", "card": "part"}, seats=seats)
    assert play.rules.to_act(play.state) == 1
    play.do("choose 2")
    assert (play.cards(1), play.piles[2]) == (["leg"], 1)


def test_a_part_drawn_out_of_turn_wins_at_once():
    seats = [seat((1, 1)), seat((7, 1), *PARTS[1:])]
    assert drawn({"do": "draw", "to": "rival", "card": "brain"}, seats=seats).outcome.winners == (
        1,
    )


def test_a_swap_may_be_declined():
    seats = [seat((1, 1)), seat((7, 1))]
    assert drawn({"do": "swap", "may": True}, seats=seats).do("choose 1").at(0) == (7, 1)
    assert drawn({"do": "swap", "may": True}, seats=seats).do("decline").at(0) == (2, 1)


def test_extra_rolls_stop_at_three_in_a_turn():
    play = Play(seat((1, 1), "new"), **with_card({"do": "roll_again", "trigger": "land"}))
    play.do("walk 1,0")
    for end in ("1,1", "1,0", "1,1"):
        assert play.state.seat == 0
        play.roll(1).do(f"walk {end}")
    assert (play.state.seat, play.events.count("roll_again")) == (1, 3)


def test_play_goes_on_when_everyone_misses_turns():
    play = drawn({"do": "skip_turn", "turns": 2}, {"do": "skip_turn", "to": "others", "amount": 3})
    assert (play.events.count("miss_turn"), play.state.seat, play.state.turn) == (5, 0, 7)


def test_turn_start_acts_before_the_roll():
    card = with_card({"do": "heal", "trigger": "turn_start"})
    play = Play(seat((1, 1)), seat((), "new", wounds=2), **card).do("walk 1,0")
    assert (play.stats(1)[1], list(play.moves)) == (1, ["roll"])


def test_a_card_that_acts_on_passing_needs_a_pawn_on_the_way():
    card = with_card({"do": "hurt", "to": "foe", "trigger": "pass"})
    assert Play(seat((3, 0), "new"), seat((4, 0)), **card).do("walk 6,0").stats(1)[1] == 1
    assert Play(seat((3, 0), "new"), seat((4, 0)), **card).do("walk 1,0").stats(1)[1] == 2


def test_cards_that_draw_each_other_for_ever_stop_at_the_limit():
    card = with_card({"do": "draw", "amount": 2}, {"do": "discard"}, {"do": "draw"}, count=3)
    play = Play(seat((1, 1)), stat=card["stat"][-1:]).do("walk 2,1")
    assert ("chain_stopped" in play.events, play.state.seat) == (True, 1)


def test_teleport_spaces_lead_to_each_other_and_do_not_send_the_pawn_back():
    play = Play(seat((1, 1)), **with_space([(1, 0), (7, 1)], {"do": "teleport"})).do("walk 1,0")
    assert (play.at(0), play.events.count("teleport"), play.state.seat) == ((7, 1), 1, 1)


def test_a_lone_teleport_leads_anywhere_and_the_space_there_acts():
    play = Play(seat((1, 1)), **with_space([(1, 0)], {"do": "teleport"})).do("walk 1,0")
    assert play.choose_space(7, 0).cards(0) == ["head"]


def test_k7_holds_for_a_teleport_too():
    play = Play(seat((0, 0)), **with_space([(1, 0)], {"do": "teleport", "place": "red"}))
    assert play.do("walk 1,0").at(0) == (1, 0)


def test_a_walk_goes_round_a_trap_where_that_is_no_longer():
    trap = with_space([(1, 0), (4, 0)], {"do": "hurt", "trigger": "pass"}, bridge=True)
    assert Play(seat((2, 0)), **trap).do("walk 0,1").stats(0)[1] == 2
    assert Play(seat((2, 0)), **trap).do("walk 5,0").stats(0)[1] == 1


def test_an_own_space_between_two_islands_is_a_bridge():
    assert (6, 2) in Play(seat((3, 2)), roll=3, **with_space([(4, 2)])).targets
    assert (0, 2) in Play(seat(), roll=2, **with_space([(0, 3)])).targets
    assert (4, 1) not in Play(seat((2, 1)), roll=2, **with_space([(3, 1)])).targets


def test_a_wall_is_walked_round():
    play = Play(seat((0, 1)), roll=3, **with_space([(1, 1)], solid=True))
    assert (2, 1) not in play.targets
    assert play.why_not(1, 1) == "No pawn can enter a Spot."


def test_a_space_can_change_the_stats_of_whoever_stays_on_it():
    play = Play(seat((1, 1)), **with_space([(1, 0)], add("atk", 2, trigger="stay")))
    assert play.do("walk 1,0").stats(0)[0] == 4
    assert play.roll(1).do("walk 0,3").roll(1).do("walk 1,1").stats(0)[0] == 2


@pytest.mark.parametrize(
    ("effect", "holder", "text"),
    [
        ({"do": "heal", "amount": -2}, "space", "When you stop here, lose 2 DEF."),
        (add("sp", 2, turns=1), "stat", "When you take this, get +2 SP for 1 turn."),
        (add("atk", -1, to="foe"), "body", "When you attack, give your foe −1 ATK in this fight."),
        ({"do": "teleport", "to": "start"}, "space", "When you stop here, teleport to the centre."),
        (
            {"do": "steal", "card": "arm", "may": True},
            "stat",
            "When you take this, you may steal an arm card that you lack from a rival.",
        ),
    ],
)
def test_an_effect_says_what_it_does(effect, holder, text):
    words = GAME.vocabulary(content_of(ROWS))
    assert text_of(words, [msgspec.convert(effect, SpookyEffect)], holder) == text
