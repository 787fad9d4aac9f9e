"""The invariants hold for the starters, for generated whole games, and for the starters' slips."""

from collections import Counter

import pytest

from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.language.verbs import VERBS
from tests.conformance import yaml_soak
from tests.conformance.model_invariants import play_bare
from tests.conformance.mutants import check_mutant
from tests.conformance.phrase_book import FEATURES, fillings
from tests.support import new_match, shipped

every_starter = pytest.mark.parametrize("game", STARTERS, ids=lambda it: it.replace("-", "_"))


@every_starter
def test_a_starters_rules_keep_their_promises_at_the_fewest_and_the_most_seats(game):
    edition, listing = shipped(game), CATALOGUE[game]
    for seats in {listing.min_seats, listing.max_seats}:
        play_bare(edition.game.rules(edition.content, Setup(seats)), seats, 60)


@every_starter
def test_a_starter_plays_at_its_table_and_survives_a_save(game, tmp_path):
    match = new_match(game, CATALOGUE[game].max_seats)
    assert len(yaml_soak.play_at_the_table(match, 20, tmp_path / "save").steps) > 5


@pytest.mark.parametrize("first", range(0, 60, 20))
def test_the_rules_of_generated_games_keep_their_promises(first):
    turns = [yaml_soak.check_rules(seed).turn for seed in range(first, first + 20)]
    assert sum(it > 5 for it in turns) >= 10


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_game_plays_at_its_table_and_survives_a_save(seed):
    yaml_soak.check_table(seed, 8)


def test_generated_games_are_written_with_every_step():
    book = fillings(FEATURES)
    assert {it.split(" | ")[0] for it in book["step"] + book["rare step"]} >= VERBS.keys()


def test_a_starter_with_a_slip_is_refused_in_plain_words_or_plays():
    results = Counter(map(check_mutant, range(250)))
    assert min(results["refused"], results["played"]) >= 25
