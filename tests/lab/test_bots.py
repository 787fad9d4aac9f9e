from dataclasses import replace

import pytest

from tabletop.core.rng import Rng
from tabletop.lab.bench import Bench
from tabletop.lab.document import document_of
from tabletop.play.bots import LEVELS, choose
from tests.lab.toy import played, toy, toy_study
from tests.support import every_game, forms, new_match, play_on

VARIED = toy(tuple((f"Card {worth}", worth) for worth in range(8)), hand_size=5)


def dealt_again(other, seat, rng):
    """Other hands, and another order in every pile. It makes no use of `View`."""
    pools = {"deck": [hand for holder, hand in enumerate(other.hands) if holder != seat]}
    for name, pile in other.piles.items():
        pools.setdefault(name.partition(":")[0], []).append(pile)
    for zones in pools.values():
        cards = [card for zone in zones for card in zone]
        rng.shuffle(cards)
        for zone in zones:
            zone[:] = [cards.pop() for _ in zone]
    return other


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_the_unseen_cards_do_not_change_a_seeded_choice(game, level):
    match = new_match(game, expansions=forms(game)[-1])
    rules, brain = match.rules, match.brain
    brain.effort = replace(brain.effort, normal=12, hard=24)
    for seed in range(4):
        while len(play_on(match, 2).moves()) == 1:
            play_on(match, 1)
        seat, public = match.to_act, match.public
        before = public.copy()
        cards = rules.face_down(public)
        other = dealt_again(rules.face_down(public), seat, Rng(seed))
        states = public, rules.with_face_down(public, other)
        moves = [choose(level, rules, brain, rules.view(it, seat), seed) for it in states]
        assert other.piles != cards.piles
        assert moves[0] == moves[1]
        assert moves[0] in match.moves()
        assert public == before


def test_search_beats_the_policy_that_it_rolls_out_with():
    seats = document_of(played(VARIED, bots=("normal", "easy"), games=60))["seats"]
    assert seats[0]["low"] > 0.6


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_search_sees_a_small_gain_through_much_luck(level):
    bench = Bench(toy_study(VARIED))
    for number in range(1, 11):
        public, _ = bench.deal(number)
        view = bench.rules.view(public, bench.rules.to_act(public))
        best = max(bench.rules.moves(public))
        assert choose(level, bench.rules, bench.brain, view, number) == best


def test_a_forced_move_is_not_searched(monkeypatch):
    bench = Bench(toy_study(toy(hand_size=1)))
    public, _ = bench.deal(1)
    view = bench.rules.view(public, bench.rules.to_act(public))
    monkeypatch.setattr(bench.brain, "candidates", None)
    assert [choose("hard", bench.rules, bench.brain, view, 1)] == bench.rules.moves(public)


def test_games_of_searching_bots_are_kept_for_watching():
    figures = played(VARIED, bots=("normal", "easy"), games=30).versions[0]
    assert 0 < len(figures.tally.kept) < 30
    for number in figures.tally.kept:
        assert figures.tally.kept[number] == figures.bench.play(number).moves
