"""What must hold in every game, form and seat count, under seeded random play."""

from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE
from tabletop.play.match import Match
from tests.conformance import invariants
from tests.support import (
    every_game,
    forms,
    lively_move,
    new_match,
    play_on,
)

MOST_DECISIONS = 200


def every_setup(game):
    listing = CATALOGUE[game]
    for form in forms(game):
        for seats in range(listing.min_seats, listing.max_seats + 1):
            yield new_match(game, seats, seed=seats + 20 * len(form), expansions=form)


def positions(game):
    """Each match, at each of its decisions."""
    for match in (*(new_match(game, seed=seed) for seed in range(3)), *every_setup(game)):
        yield from _walk(match)


def _walk(match):
    while not match.outcome and len(match.steps) < MOST_DECISIONS:
        yield match
        match.play(lively_move(match))


@every_game
def test_moves_states_and_secrets_hold_at_every_decision(game):
    rng = Rng(2)
    for match in positions(game):
        invariants.check_moves(match)
        invariants.check_state(match)
        invariants.check_secrets(match, rng.choice(match.moves()), rng)


@every_game
def test_a_move_that_was_legal_earlier_is_refused_with_a_reason_of_its_own(game):
    rng, reasons = Rng(1), set()
    for seed in range(3):
        seen = []
        for match in _walk(new_match(game, seed=seed, expansions=forms(game)[-1 if seed else 0])):
            view, moves = match.view(match.to_act), match.moves()
            seen.append(rng.choice(moves))
            for move in {rng.choice(seen) for _ in range(8)} - set(moves):
                reasons.add(match.rules.why_not(view.public, move))
    assert len(reasons) >= 3
    assert all(reason[0].isupper() and reason[-1] in ".!" for reason in reasons)


@every_game
def test_games_between_easy_bots_end_and_survive_a_save(game, tmp_path):
    matches = list(map(play_on, every_setup(game)))
    ended = [match for match in matches if match.outcome]
    assert len(ended) >= 0.8 * len(matches)
    for match in ended:
        assert match.outcome.winners
        assert match.outcome.reason in match.rules.endings
        assert len(match.outcome.scores) == match.setup.seats
        invariants.check_save(match, tmp_path / "game")


@every_game
def test_a_preview_shows_what_the_move_then_does(game):
    foreseen = 0
    for match in _walk(new_match(game, expansions=forms(game)[-1])):
        move = lively_move(match)
        preview = invariants.check_table(match, move)
        twin = match.branch(len(match.steps) - 1)
        twin.play(move)
        invariants.check_preview(preview, twin.steps[-1])
        foreseen += bool(preview.events)
    assert foreseen >= 5


@every_game
def test_a_position_written_down_gives_the_same_choices(game):
    written = 0
    for match in _walk(new_match(game, expansions=forms(game)[-1])):
        if position := match.rules.position_of(match.public):
            setup = Setup(match.setup.seats, match.setup.expansions)
            again = Match(match.edition, setup, match.players, 9, position=position)
            assert len(again.moves()) == len(match.moves())
            assert again.rules.position_of(again.public) == position
            written += 1
    assert written >= 5


@every_game
def test_the_brain_answers_within_its_terms(game):
    for match in _walk(new_match(game)):
        invariants.check_brain(match)


@every_game
def test_a_seed_gives_one_game(game):
    first, again, other = (play_on(new_match(game, seed=seed), 40) for seed in (5, 5, 6))
    assert first.steps == again.steps != other.steps


def test_no_pool_is_just_an_opponents_hand():
    match = new_match("spyral")
    cards, view = match.rules.face_down(match.public), match.view(0)
    unseen = [card for zone in (*cards.hands[1:], *cards.piles.values()) for card in zone]
    assert list(view.unseen.values()) == [tuple(sorted(unseen))]
    samples = (view.sample(Rng(seed))[0] for seed in range(20))
    assert len({match.rules.hand_of(it, 1) for it in samples}) > 2
