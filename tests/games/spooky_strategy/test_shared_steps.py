"""What the language's steps do to the game's own cards, pawns, spaces and turns."""

import pytest
import yaml
from msgspec.structs import replace

from tabletop.core.effects.programs import CHAIN_LIMIT
from tabletop.core.errors import TabletopError
from tabletop.core.events import ChainStopped
from tabletop.core.rng import Rng
from tests.games.spooky_strategy.positions import (
    GAME,
    PARTS,
    Play,
    content_of,
    seat,
    with_card,
    with_space,
)

GOLD = {"counters": {"gold": {"start": 1}}}


def steps(text):
    return yaml.safe_load(f"[{text}]")


def checked(*seats, **changes):
    play = Play(*seats, **changes)
    assert not [it for it in GAME.check(play.rules.content) if not it.warning]
    return play


def drawn(text, *seats, under=(), game=None, values=None, **card):
    """Seat 0 has just drawn the card on the green space."""
    changes = {**with_card(*steps(text), **card), **(values or {})}
    return checked(*(seats or [seat((1, 1))]), on_top=("new", *under), game=game, **changes).do(
        "walk 2,1"
    )


@pytest.mark.parametrize("place", ["hand", "monster", "stash"])
def test_a_card_that_is_put_with_a_seat_lies_with_its_like_and_adds_its_stats(place):
    put = "{do: put, what: [top card of %s pile], into: my %s}"
    play = drawn(f"{put % ('arm', place)}, {put % ('stat', place)}", under=("fang",))
    assert (play.cards(0), play.stats(0)) == (["arm", "new", "fang"], (6, 5, 0))


def test_the_last_part_wins_however_it_comes():
    play = drawn("{do: draw, from: brain pile}", seat((1, 1), *PARTS[1:]))
    assert (play.outcome.winners, play.outcome.reason) == ((0,), "led")


def test_a_part_that_is_put_in_the_discards_goes_under_its_pile_and_takes_its_stats():
    play = drawn("{do: put, what: [my body cards], into: discards}", seat((1, 1), "arm"))
    assert (play.cards(0), play.stats(0), play.piles[2]) == (["new"], (2, 2, 0), 1)


def test_stashes_are_swapped_with_their_stats():
    seats = seat((1, 1), "fang"), seat((7, 1), "lid")
    space = with_space(
        [(1, 0)], *steps("{do: swap, what: [my stash], with: the next player's stash}")
    )
    play = checked(*seats, **space).do("walk 1,0")
    assert (play.cards(0), play.stats(0), play.stats(1)) == (["lid"], (2, 6, 0), (5, 2, 0))


def test_a_card_that_swaps_stashes_does_not_swap_them_back_for_its_new_holder():
    seats = seat((1, 1), "fang"), seat((7, 1), "lid")
    play = drawn("{do: swap, what: [my stash], with: the next player's stash}", *seats)
    assert (play.cards(0), sorted(play.cards(1))) == (["lid"], ["fang", "new"])
    assert play.events.count("take") == 4


def test_a_ring_of_effects_stops_although_each_round_of_it_asks_a_question():
    again = "[{do: discard, card: this}, {do: draw, from: discards}]"
    play = drawn(f"{{do: choose, options: [{again}, {again}]}}")
    for _ in range(CHAIN_LIMIT + 1):
        play.do("option 1")
    assert list(play.moves) == ["roll"] and play.events.count(ChainStopped.kind) == 1


def test_a_pawn_that_is_put_on_a_space_gets_what_it_gives():
    play = drawn("{do: put, what: [my pawn], into: first red space}")
    assert (play.at(0), play.cards(0)) == ((0, 0), ["brain", "new"])
    assert drawn("{do: put, what: [my pawn], into: first centre}").at_centre(0)


@pytest.mark.parametrize("place", ["the box", "my stash", "the space of the next player's pawn"])
def test_a_pawn_stays_on_a_space_of_its_own(place):
    play = drawn(f"{{do: put, what: [my pawn], into: {place}}}", seat((1, 1)), seat((7, 1)))
    assert play.at(0) == (2, 1)


def test_a_step_can_take_bridges_away_and_build_one():
    play = drawn("{do: change, what: [bridges in column 5], into: water}").idle()
    assert not any(column > 3 and row < 3 for column, row in play.roll(6).targets)
    play = drawn("{do: change, what: [spaces next to my pawn], into: bridge}").idle()
    assert (4, 1) in play.roll(2).targets


@pytest.mark.parametrize(
    ("cost", "stats", "cards"),
    [
        ("{do: add, stat: atk, amount: -2}", (0, 6, 0), ["lid", "new"]),
        ("{do: subtract, stat: atk, amount: 3}", (2, 6, 0), ["lid"]),
        ("{do: hurt, amount: 5}", (2, 1, 0), ["lid", "new"]),
        ("{do: hurt, amount: 7}", (2, 6, 0), ["lid"]),
        ("{do: discard}", (2, 2, 0), ["new"]),
        ("{do: discard, card: arm}", (2, 6, 0), ["lid"]),
    ],
)
def test_a_card_can_cost_stats_and_cards(cost, stats, cards):
    play = drawn("{do: say, text: Paid.}", seat((1, 1), "lid"), cost=steps(cost))
    assert (play.stats(0), play.cards(0)) == (stats, cards)


def test_def_that_is_paid_can_be_healed():
    play = drawn("{do: heal}", cost=steps("{do: hurt, amount: 2}"))
    assert play.stats(0)[1] == 1


def test_a_walk_goes_round_a_toll_if_it_can():
    toll = with_space([(1, 0)], cost=steps("{do: subtract, stat: gold}"))
    for roll, gold in ((2, 0), (4, 1)):
        play = checked(seat((2, 0)), roll=roll, game=GOLD, **toll).do("walk 0,0")
        assert play.counter("gold") == gold


def test_a_pawn_that_tolls_shut_in_stays_where_it_is():
    toll = with_space([(6, 4)], cost=steps("{do: subtract, stat: gold, amount: 2}"))
    play = checked(seat((7, 4)), roll=None, game=GOLD, **toll).do("roll")
    assert (play.events, play.state.seat) == (["roll", "stuck"], 1)


@pytest.mark.parametrize("phrase", ["the roll", "the die", "the walking roll"])
def test_phrases_read_the_games_own_roll(phrase):
    assert drawn(f"{{do: add, stat: gold, amount: {phrase}}}", game=GOLD).counter("gold") == 7


def test_a_standing_change_follows_its_phrase():
    game = {**GOLD, "after_turn": steps("{do: add, stat: gold}")}
    assert drawn("{do: add, stat: atk, per: gold}", game=game).stats(0)[0] == 4


def test_end_turn_leaves_out_the_fight_and_the_extra_roll():
    play = drawn("{do: roll_again}, {do: end_turn}", seat((1, 1)), seat((3, 1)))
    assert ("fight" in play.events, play.state.seat) == (False, 1)


@pytest.mark.parametrize(
    ("text", "movers"),
    [
        ("{do: reverse}", [2, 1, 0]),
        ("{do: go_on}", [0, 1, 2]),
        ("{do: play_next, to: player 3}", [2, 0, 1]),
        ("{do: knock_out, to: player 2}", [2, 0, 2]),
    ],
)
def test_steps_change_who_plays(text, movers):
    play = drawn(text, seat((1, 1)), seat((7, 1)), seat((5, 2)))
    assert [play.state.seat, play.idle().state.seat, play.idle().state.seat] == movers


def test_a_seat_that_is_knocked_out_is_not_fought_and_leaves_its_space():
    play = drawn("{do: knock_out, to: player 2}", seat((1, 1)), seat((3, 1)), seat())
    assert ("fight" in play.events, play.at_centre(1)) == (False, True)


def test_a_whole_extra_turn_does_not_bring_dawn_sooner():
    play = drawn("{do: play_again}", seat((1, 1)), seat((7, 1)), values={"round_limit": 1})
    assert play.idle().outcome is None
    assert play.idle().outcome.reason == "dawn"


def test_a_missed_turn_is_none_of_a_poisons_turns_and_a_position_keeps_the_rest():
    text = "{do: hurt, trigger: turn_start, turns: 3}, {do: skip_turn}"
    play = drawn(text, seat((1, 1), "lid"), seat((7, 1))).idle()
    position = play.rules.position_of(play.state)
    assert play.rules.arrange(position, Rng.seeded(0)).lasting == play.state.lasting != ()
    assert [play.idle(2).stats(0)[1] for _ in range(4)] == [5, 4, 3, 3]


def test_a_shared_step_can_act_for_some_turns():
    text = "{do: add, stat: gold, trigger: turn_start, turns: 2}"
    play = drawn(text, seat((1, 1)), seat((7, 1)), game=GOLD)
    assert [play.idle(2).counter("gold") for _ in range(3)] == [2, 3, 3]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (with_card(*steps("{do: hurt, turns: 2}")), "add `trigger: turn_start`"),
        (
            with_card(*steps("{trigger: turn_start, effects: [{do: hurt, turns: 2}]}")),
            "not on a step inside",
        ),
        (with_card(*steps("{do: subtract, stat: kills}")), "only the game’s rules change"),
        (
            {"game": {"pieces": {"troll": {"count": 1, "properties": {"def": "high"}}}}},
            "write a number",
        ),
        ({"game": {"pieces": {"troll": {"count": 1, "properties": {"atk": 2}}}}}, "has no def"),
    ],
)
def test_what_cannot_work_is_told_with_its_reason(changes, words):
    assert [it for it in GAME.check(content_of(**changes)) if words in it.message]


@pytest.mark.parametrize("name", ["hand", "box", "space", "pawn", "monster", "atk"])
def test_a_part_may_have_a_name_that_phrases_use(name):
    body = [{"name": part, "part": part, "atk": 1, "def": 1} for part in (*PARTS[:5], name)]
    rows = "@=Bb=Hh=Aa=Ll=Tt=Zz"
    content = content_of(rows, body, [], parts=(*PARTS[:5], name), game=GOLD)
    content.board.sections[name] = replace(content.board.sections[name], letter="z")
    assert checked(seat((16, 0)), content=content).do("walk 17,0").cards(0) == [name]


def easy_choices(play):
    brain, moves = GAME.brain(play.rules), list(play.moves.values())
    return {play.rules.notation(brain.easy_move(play.state, moves, Rng(n))) for n in range(8)}


def test_a_bot_takes_the_long_way_round_a_gate_that_it_cannot_pay():
    rows = "Bbbbb=@=H=A=L=T=K bbbbb............ bbbbb............ bbbbb............"
    gates = with_space([(1, 0), (1, 1), (1, 2)], rows=rows, when=["my gold is over 1"])
    play = checked(seat((2, 0), *PARTS[1:]), roll=4, game=GOLD, **gates)
    assert easy_choices(play) <= {"walk 1,3", "walk 2,3"}
    assert easy_choices(play.with_counter("gold", 2)) == {"walk 0,0"}


@pytest.mark.parametrize(("defence", "is_fought"), [(2, True), (20, False)])
def test_a_bot_fights_a_piece_that_it_can_kill_for_its_loot(defence, is_fought):
    troll = {
        "properties": {"atk": 4, "def": defence},
        "effects": steps("{trigger: die, do: draw, amount: 4}"),
    }
    lair = with_space([(4, 1)], starts_with="troll")
    play = checked(seat((6, 1), "lid"), roll=1, game={"pieces": {"troll": troll}}, **lair)
    assert (easy_choices(play) == {"walk 5,1"}) == is_fought == ("walk 5,1" in easy_choices(play))


def test_a_pick_among_hidden_cards_does_not_tell_the_table_that_two_are_alike():
    card = with_card(*steps("{do: pick, as: card, from: top 3 cards of stat pile}"))
    play, events = Play(seat((1, 1)), on_top=("new", "fang", "fang", "lid"), **card), []
    play.rules.apply(play.state, play.rng, play.moves["walk 2,1"], events.append)
    assert [len(it.things) for it in events if it.kind == "shown"] == [3]
    assert len(play.moves) == 2


def test_a_second_card_is_drawn_only_once_the_first_has_acted():
    peek = "{do: pick, as: card, from: top 2 cards of stat pile}"
    peek += ", {do: put, what: [the card], into: my stash}"
    changes = with_card(*steps(peek)) | with_space([(1, 0)], {"do": "draw", "amount": 2})
    play = checked(seat((1, 1)), on_top=("new", "broom", "lid"), **changes).do("walk 1,0")
    assert play.cards(0) == ["new"]
    assert play.do("pick broom").cards(0) == ["new", "broom", "lid"]


def test_a_positions_stats_and_roll_are_judged_with_its_counters():
    toll = with_space([(6, 4)], cost=steps("{do: subtract, stat: gold, amount: 2}"))
    card = with_card(*steps("{do: add, stat: atk, per: gold}"))
    play = checked(seat((7, 4), "new"), roll=None, game=GOLD, **toll, **card)
    with pytest.raises(TabletopError, match="nowhere to go"):
        play.rules.arrange(play.rules.position_of(play.roll(1).state), play.rng)
    position = play.rules.position_of(play.with_counter("gold", 5).state)
    assert play.rules.monster(play.rules.arrange(position, play.rng), 0).atk == 7


def test_a_seat_that_is_knocked_out_on_its_way_takes_no_card():
    pit = with_space([(0, 1), (1, 0)], *steps("{do: knock_out, trigger: pass}"))
    play = checked(seat((1, 1), *PARTS[1:]), seat((7, 1)), seat((5, 2)), **pit).do("walk 0,0")
    assert (play.cards(0), play.outcome, play.state.seat) == (list(PARTS[1:]), None, 1)


@pytest.mark.parametrize(
    ("holder", "effect", "kills"),
    [(1, "to: the foe, trigger: defend", 0), (0, "trigger: kill", 1)],
)
def test_a_seat_that_is_knocked_out_in_a_fight_goes_no_further(holder, effect, kills):
    cards = [["fang"], ["brain"]]
    cards[holder].append("new")
    seats = seat((1, 1), *cards[0]), seat((3, 1), *cards[1], defence=1), seat((5, 2))
    play = checked(*seats, **with_card(*steps(f"{{do: knock_out, {effect}}}"))).do("walk 2,1")
    assert (play.counter("kills"), play.state.seat, list(play.moves)) == (kills, 1, ["roll"])


def test_the_last_part_ends_nothing_for_a_seat_that_is_out():
    seats = seat((1, 1), *PARTS[1:]), seat((7, 1)), seat((5, 2))
    assert drawn("{do: knock_out}, {do: draw, from: brain pile}", *seats).outcome is None


def movers_until_dawn(text, game, rounds):
    seats = seat((1, 1)), seat((7, 1)), seat((5, 2))
    play, movers = drawn(text, *seats, game=game, values={"round_limit": rounds}), [0]
    while not play.outcome:
        movers.append(play.state.seat)
        play.idle()
    return movers


@pytest.mark.parametrize("game", [None, GOLD])
def test_a_missed_turn_at_the_head_of_a_round_does_not_put_dawn_off(game):
    assert movers_until_dawn("{do: skip_turn}", game, 2) == [0, 1, 2, 1, 2]


def test_an_extra_turn_for_a_seat_that_is_out_does_not_put_dawn_off():
    last = steps("{when: turn is 3, effects: [{do: play_again}, {do: knock_out}]}")
    assert movers_until_dawn("{do: heal}", {"after_turn": last}, 1) == [0, 1, 2]
