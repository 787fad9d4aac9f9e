"""A seed gives the moves, events and outcome that it gave in the last release."""

import pytest

from tabletop.games.registry import CATALOGUE, FRONT
from tabletop.model import events as model_events
from tests.golden import playthroughs, versions
from tests.golden.recordings import check_same
from tests.support import every_game

VERSIONS = {
    f"{game}-{case['seating'][1]}-{number}".replace("-", "_"): case
    for game in FRONT
    for number, case in enumerate(versions.frozen(game)["cases"])
}
# Only the rules set off effects in Puzzle Species, and never another effect.
CANNOT_OCCUR = {"puzzle-species": {"chain_stopped"}}


@pytest.mark.parametrize("case", playthroughs.CASES, ids=lambda it: it.name.replace("-", "_"))
def test_a_recorded_game_is_played_again(case):
    check_same(playthroughs.played(case), playthroughs.recorded(case))


@pytest.mark.parametrize("name", VERSIONS)
def test_a_recorded_game_of_a_version_is_played_again(name, tmp_path):
    check_same(versions.played(VERSIONS[name], tmp_path), VERSIONS[name]["lines"])


@every_game
def test_every_kind_of_event_is_in_a_recording(game):
    types = CATALOGUE[game].load().event_types
    kinds = {it.kind for it in types if it.__module__ != model_events.__name__}
    assert kinds - versions.recorded_kinds(game) == set(CANNOT_OCCUR.get(game, ()))
