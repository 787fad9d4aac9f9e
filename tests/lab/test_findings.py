from functools import cache

import pytest

from tests.lab.toy import PLAIN, played, toy


def findings(content, **options):
    results = played(content, **options)
    bench = results.versions[0].bench
    return [(finding, bench.play(finding.watch.number)) for finding in results.findings[0]]


def only(content, kind, **options):
    ((finding, game),) = findings(content, **options)
    assert finding.kind == kind
    return finding.message, game


@cache
def fair(seed):
    return findings(toy(), seed=seed, bots=("easy",) * (2 + seed % 2))


@pytest.mark.parametrize("seed", range(4))
def test_a_fair_game_has_no_findings(seed):
    assert fair(seed) == []


def test_a_hundred_equal_cards_raise_no_alarm_though_some_look_lucky():
    content = toy(tuple((f"Card {number}", 1) for number in range(100)))
    results = played(content, games=500)
    intervals = [card.effect.mean() for card in results.versions[0].cards]
    assert 1 <= sum(not each.low <= 0 <= each.high for each in intervals) <= 12
    assert results.findings == [[]]


def test_cards_are_not_blamed_when_winners_simply_draw_more():
    results = played(toy(leader_draws_more=True))
    cards = results.versions[0].cards
    assert all(card.holders.value > 0.52 for card in cards)
    assert all(abs(card.effect.value) < 0.05 for card in cards)


def test_a_seat_advantage():
    message, game = only(toy(head_start=3), "seat_advantage")
    assert message.startswith("Seat 1 won")
    assert game.outcome.winners == (0,)


def test_a_seat_handicap_among_three():
    found = findings(toy(head_start=-3), bots=("easy",) * 3)
    assert "A handicap for seat 1" in [finding.title for finding, _ in found]


def test_an_advantage_of_moving_first():
    message, game = only(toy(first_move_bonus=3), "seat_advantage")
    assert "moves first" in message
    assert game.outcome.winners == (game.first_mover,)


def test_a_better_bot_is_not_a_seat_advantage():
    found = findings(toy(head_start=3), bots=("easy", "random"))
    assert found == []


def test_games_that_do_not_end():
    message, game = only(toy(ties_stall=True), "endless_games")
    assert "60 decisions" in message
    assert game.outcome is None


def test_a_dominant_card():
    message, game = only(toy((*PLAIN, ("Ace", 12))), "dominant_card")
    assert "Ace" in message
    holders = {seat for card, seat in game.first_holders.items() if card >= 4 * len(PLAIN)}
    assert holders & set(game.outcome.winners)


def test_a_weak_card():
    message, _ = only(toy((*PLAIN, ("Curse", -12))), "weak_card")
    assert "Curse" in message


def test_a_card_that_is_never_played():
    message, game = only(toy((*PLAIN, ("Brick", None)), hand_size=5), "dead_card")
    assert "Brick" in message
    assert "played 0 times" in message
    assert max(game.drawn) >= 4 * len(PLAIN)


def test_a_card_that_is_never_drawn():
    message, _ = only(toy(sealed_deck=True), "dead_card")
    assert message.startswith("Nobody drew Sealed")


def test_a_rule_that_never_fires():
    message, _ = only(toy(sixes_fire=False), "silent_rule")
    assert "a six is rolled" in message


def test_a_rule_for_corner_cases_may_stay_silent():
    assert findings(toy(sixes_fire=False, six_is_rare=True)) == []


def test_a_runaway_leader():
    _, game = only(toy(opening_die=200), "runaway_leader")
    assert game.outcome.winners == (game.early_leader,)


def test_a_space_that_is_never_visited():
    message, _ = only(toy(island=True), "unvisited_spaces")
    assert "1 of the board's 6 spaces: row 1 column 6" in message


def test_a_few_games_prove_nothing():
    faulty = toy(sixes_fire=False, island=True, sealed_deck=True, head_start=3)
    assert findings(faulty, games=10) == []
