"""Each idea of the cookbook that uses shared words does what it says, on the shipped board."""

from dataclasses import replace

import pytest

from tabletop.core.rng import Rng
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.games.spooky_strategy.positions import GAME, Play, seat
from tests.support import rules_text, shipped

IDEAS = {it.title: it for it in ideas_for("spooky-strategy")}
BY_A_GREEN = (3, 1)  # and 3,2 is green
FANGS, LID, BROOM = "Sharp Fangs", "Coffin Lid", "Witch's Broom"
MUMMY = ("Bandaged Head", "Cursed Grip", "Scarab Wings")


def content_with(title):
    content = with_idea(shipped("spooky-strategy").content, IDEAS[title])
    assert not list(GAME.check(content))
    return content


def playing(title, *seats, **more):
    return Play(*seats, content=content_with(title), **more)


def drawing(title, card, *cards, rivals=(), under=()):
    return playing(title, seat(BY_A_GREEN, *cards), *rivals, on_top=(card, *under))


def started(title, seats=2, seed=0):
    play = playing(title, *[seat()] * seats)
    play.rng = Rng.seeded(seed)
    play.state = play.rules.start_aloud(play.rng, lambda it: play.events.append(it.kind))
    return play


def test_gold_is_earned_on_a_green_space_and_spent_at_a_shop():
    play = playing("Earn and spend gold", seat((7, 1)), on_top=(FANGS, LID, BROOM))
    assert play.do("walk 7,2").counter("gold") == 2
    play.idle().roll(2).do("walk 8,1", "accept")
    assert (play.counter("gold"), play.cards(0)) == (0, [FANGS, LID, BROOM])


def test_a_shop_offers_nothing_to_whoever_cannot_pay():
    play = playing("Earn and spend gold", seat((7, 1))).do("walk 8,1")
    assert (play.counter("gold"), play.cards(0), play.state.seat) == (1, [], 1)


def test_a_card_with_a_price_is_paid_for_and_then_acts():
    play = drawing("A card with a price", "Heist", LID).do("walk 3,2")
    assert (play.counter("gold"), play.cards(0)) == (0, [LID, "Heist"])
    play.do("option 2")
    assert (play.counter("gold"), len(play.moves)) == (2, 2)  # which card to discard
    rich = drawing("A card with a price", "Heist").with_counter("gold", 9)
    assert rich.do("walk 3,2", "option 2").outcome.winners == (0,)


def test_a_card_that_cannot_be_paid_for_goes_back_under_its_pile():
    play = drawing("A card with a price", "Heist").with_counter("gold", 0).do("walk 3,2")
    bottom = play.state.places[play.rules.stat_pile][0]
    assert (play.cards(0), play.rules.card_names()[bottom]) == ([], "Heist")
    assert "unpaid" in play.events


@pytest.mark.parametrize(("gold", "furthest"), [(0, 3), (1, 10), (2, 12)])
def test_a_walk_crosses_only_the_toll_bridges_that_it_can_pay_for(gold, furthest):
    play = playing("A toll bridge", seat((4, 1), sp=2)).with_counter("gold", gold)
    assert max(column for column, row in play.targets if row == 1) == furthest
    assert play.do(f"walk {furthest},1").counter("gold") == 0


def test_a_toll_that_cannot_be_paid_is_named_in_the_refusal():
    play = playing("A toll bridge", seat((4, 1))).with_counter("gold", 0)
    assert play.why_not(6, 1) == "You do not have what it takes to enter the Toll Gate."


def test_a_key_opens_the_gate_and_is_kept():
    assert (1, 7) not in playing("A locked gate", seat((1, 5))).targets
    play = playing("A locked gate", seat((1, 5), "Iron Key")).do("walk 1,7")
    assert play.cards(0) == ["Iron Key"]


def test_an_event_acts_once_in_each_round():
    play = started("An event each round", 3)
    assert play.events.count("triggered") == 1
    assert play.idle(2).events.count("triggered") == 1
    assert play.idle(1).events.count("triggered") == 2
    fogs = [started("An event each round", seed=seed) for seed in range(8)]
    assert {(it.stats(0)[2] < 0, it.stats(1)[2] < 0) for it in fogs} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("holder", [0, 1])
def test_a_potion_is_kept_until_its_holder_drinks_it_in_a_fight(holder):
    def fight(answer):
        cards = [("Rage Potion",) * (it == holder) for it in range(2)]
        seats = seat((1, 1), *cards[0], defence=9), seat((1, 4), *cards[1], defence=9)
        play = playing("A potion for a fight", *seats).do("walk 1,3")
        assert play.rules.to_act(play.state) == holder
        play.do(answer)
        return play.cards(holder), play.stats(holder)[0], play.stats(1 - holder)[1]

    assert fight("decline") == (["Rage Potion"], 2, 7)
    assert fight("accept") == ([], 2, 3)


def test_three_mummy_parts_give_the_bonus_for_as_long_as_they_are_held():
    play = playing(
        "A matching set", seat((1, 1), "Pharaoh's Mask", *MUMMY[:2]), on_top=("Pharaoh's Wits",)
    )
    before = play.stats(0)[0]
    assert before == 2 + 2 + 2
    assert play.do("walk 1,0").stats(0)[0] == before + 1 + 3
    seats = seat((1, 1), atk=20), seat((1, 4), "Pharaoh's Mask", *MUMMY)
    assert playing("A matching set", *seats).stats(1)[0] == 2 + 5 + 3


def trolls(play):
    where = (play.state.where[it] for it in play.rules.beasts)
    return [play.rules.board.places[it] for it in where if it < len(play.state.ground)]


def test_a_troll_takes_one_step_each_round():
    play = playing("A wandering troll", seat((1, 1)), seat((15, 1)))
    before = trolls(play)
    assert trolls(play.with_roll(1).do("walk 2,1")) == before
    steps = [
        abs(x - a) + abs(y - b) for (x, y), (a, b) in zip(before, trolls(play.idle()), strict=True)
    ]
    assert steps == [1, 1]


def test_a_troll_is_in_the_way():
    play = playing("A wandering troll", seat((7, 1)), roll=2)
    assert (9, 1) not in play.targets
    assert play.why_not(9, 1) == play.why_not(8, 1) == "A troll is in the way."
    play.with_roll(4).do("walk 9,1")
    assert [play.rules.board.places[it] for it in play.state.trail.detour][2] == (8, 2)


def test_a_troll_is_worn_down_and_then_killed_for_its_loot():
    play = playing(
        "A wandering troll", seat((6, 1), atk=3, defence=5), seat((10, 1)), on_top=(FANGS, LID)
    )
    play.do("walk 7,1")
    assert (play.stats(0), play.cards(0), len(trolls(play))) == ((3, 3, 0), [], 2)
    play.roll(1).do("walk 9,1")
    assert (play.cards(1), play.counter("kills", 1), len(trolls(play))) == ([FANGS, LID], 1, 1)
    assert play.events.count("clash") == 2


def test_the_rules_give_a_trolls_stats():
    edition = replace(shipped("spooky-strategy"), content=content_with("A wandering troll"))
    assert "You can fight the troll (2 ATK, 5 DEF)" in rules_text(edition)


def objective(rules, state, holder):
    (card,) = rules.hand_of(state, holder)
    return rules.card_names()[card]


def test_only_its_holder_sees_an_objective_and_wins_by_it():
    guesses = {"Slayer": set(), "Hoarder": set()}
    for seed in range(8):
        play = started("A secret objective", seed=seed)
        rules, mover = play.rules, play.state.seat
        own = objective(rules, play.state, mover)
        assert objective(rules, rules.view(play.state, mover).public, mover) == own
        guesses[own].add(objective(rules, rules.view(play.state, None).public, mover))
        outcome = play.with_counter("kills", 3, mover).idle().outcome
        assert (outcome and outcome.winners) == ((mover,) if own == "Slayer" else None)
    assert guesses["Slayer"] and guesses["Hoarder"]
    assert guesses["Slayer"] & guesses["Hoarder"]


def defence_in_each_round(play, holder):
    return [play.idle(2).stats(holder)[1] for _ in range(4)]


def test_poison_acts_as_each_of_the_next_three_turns_begins():
    play = playing("Slow poison", seat(BY_A_GREEN, defence=9), seat((15, 1)), on_top=("Bad Apple",))
    assert play.do("walk 3,2").stats(0)[1] == 9
    assert defence_in_each_round(play, 0) == [8, 7, 6, 6]
    assert not play.state.lasting


def test_a_bite_poisons_the_foe_for_three_turns():
    seats = seat((1, 1), "Spider Bite"), seat((1, 4), defence=12)
    play = playing("A poisoned bite", *seats).do("walk 1,3")
    assert play.stats(1)[1] == 9
    assert defence_in_each_round(play, 1) == [8, 7, 7, 7]


def test_only_the_taker_sees_the_three_cards_and_keeps_one():
    play = drawing("Look at three, keep one", "Crystal Ball", under=(FANGS, LID, BROOM))
    offered = {it.removesuffix(" 1") for it in play.do("walk 3,2").moves}
    assert offered == {f"pick {it}" for it in (FANGS, LID, BROOM)}
    assert not play.rules.view(play.state, 1).known_cards()
    play.do(f"pick {BROOM}")
    assert (play.cards(0), play.stats(0)) == (["Crystal Ball", BROOM], (2, 2, 2))


def test_a_lost_card_is_taken_back_with_its_stats():
    seats = seat((1, 1)), seat((1, 4), FANGS), seat(BY_A_GREEN)
    play = playing("Back from the grave", *seats, on_top=("Shovel",)).do("walk 1,3").idle()
    assert play.roll(1).do("walk 3,2").cards(2) == ["Shovel", FANGS]
    assert play.stats(2) == (3, 2, 0)


@pytest.mark.parametrize(("option", "mover"), [(1, 0), (2, 2)])
def test_a_card_gives_a_new_turn_or_skips_the_next_player(option, mover):
    play = drawing("Meddling with turns", "Stopped Clock", rivals=[seat(), seat()])
    assert play.do("walk 3,2", f"option {option}").state.seat == mover
    assert play.idle().state.seat == (mover + 1) % 3


def test_a_low_roll_can_be_bought_up():
    offers = set()
    for seed in range(12):
        play = playing("A lucky roll", seat((1, 1), "Rabbit's Foot"), roll=None)
        play.rng.state = seed
        rolled = sum(play.do("roll").state.dice)
        offers.add((rolled <= 3, "accept" in play.moves))
        if rolled == 1:
            assert (6, 1) in play.do("accept").targets
            assert ((7, 1) in play.targets, play.stats(0)[1]) == (False, 1)
            offers.add("tried")
    assert offers == {(True, True), (False, False), "tried"}


def test_a_designers_die_says_how_far_a_wail_carries():
    results = set()
    for seed in range(16):
        play = drawing("A die of your own", "Banshee's Wail", rivals=[seat((2, 0))])
        play.rng.state = seed
        results.add((play.do("walk 3,2").counter("roll"), play.stats(1)[1]))
    assert results == {(1, 2), (2, 2), (3, 0), (4, 0)}


def test_a_chest_gives_its_cards_only_once():
    play = playing("A space that is used up", seat((1, 3)), seat((4, 3))).do("walk 2,3")
    assert (len(play.cards(0)), "stroll" in play.events) == (2, False)
    play.roll(1).do("walk 4,2").roll(3).do("walk 0,3").roll(3).do("walk 2,3")
    assert play.cards(1) == []


def test_only_the_first_seat_has_its_power():
    play = playing("A power for one seat", seat((1, 1), wounds=2), seat((15, 1), wounds=2))
    play.do("walk 2,1").idle()
    assert (play.stats(0)[1], play.stats(1)[1]) == (1, 0)


@pytest.mark.parametrize(("kills", "winners"), [(3, None), (4, (0,))])
def test_the_fifth_kill_wins(kills, winners):
    play = playing("A second way to win", seat((1, 1), kills=kills), seat((1, 4)))
    outcome = play.do("walk 1,3").outcome
    assert (outcome and outcome.winners) == winners
