"""The invariants hold for whatever a designer may write, and for all that is shipped."""

import shutil
from dataclasses import replace

import pytest

from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.variants import variant_folders
from tabletop.core.rules import Setup
from tabletop.core.schema import RULE_SETS
from tabletop.games.registry import CATALOGUE, FRONT
from tabletop.workshop.cookbook import ideas_for, with_idea
from tabletop.workshop.editing.entries import card_named
from tests.conformance.generator import generated
from tests.conformance.shared_steps import with_shared_steps
from tests.conformance.soak import play_checked, play_laid_out
from tests.content.stored import write
from tests.support import every_game, forms, shipped

IDEAS = [(game, idea) for game in FRONT for idea in ideas_for(game)]


def written(game, content, folder):
    """Through the YAML and the loader, as a designer's would go."""
    shutil.copytree(shipped(game).folder, folder, ignore=shutil.ignore_patterns("variants"))
    write(shipped(game).game, folder, lambda _: content)
    edition = load_edition(shipped(game).game, folder)
    assert edition.content == content
    return edition


def usual_setup(game):
    return Setup(CATALOGUE[game].usual_seats, forms(game)[-1])


@every_game
def test_generated_versions_cannot_break_a_game(game, tmp_path):
    for seed in range(10):
        edition, setup = generated(game, seed)
        assert edition.content != shipped(game).content
        if seed < 2:
            edition = written(game, edition.content, tmp_path / str(seed))
        play_checked(edition, setup, seed, tmp_path)


@every_game
def test_generated_versions_with_shared_steps_cannot_break_a_game(game, tmp_path):
    questions = 0
    for seed in range(6):
        edition, setup = with_shared_steps(game, seed)
        if seed == 0:
            edition = written(game, edition.content, tmp_path / "version")
        match = play_laid_out(edition, setup, seed, tmp_path)
        questions += sum(bool(it.public.question) for it in match.steps)
    assert questions >= 5


@every_game
def test_every_variant_is_faultless_and_plays_under_both_rule_sets(game, tmp_path):
    for folder in (None, *variant_folders(game).values()):
        edition, faults = read_edition(shipped(game).game, folder)
        assert not faults
        for seed, rule_set in enumerate(RULE_SETS):
            setup = usual_setup(game)
            play_checked(under_rules(edition, rule_set, setup), setup, seed, tmp_path)


@pytest.mark.parametrize(
    ("game", "idea"), IDEAS, ids=lambda it: getattr(it, "title", str(it).replace("-", "_"))
)
def test_each_idea_of_the_cookbook_loads_and_plays(game, idea, tmp_path):
    content = with_idea(shipped(game).content, idea)
    assert content != shipped(game).content
    assert with_idea(content, idea) == content
    assert all(card_named(content, name) for names in idea.tags.values() for name in names)
    edition = written(game, content, tmp_path / "version")
    play_checked(replace(edition, content=content), usual_setup(game), 1, tmp_path, decisions=30)
