"""The cookbooks' ideas that use shared words, through the designer's tools."""

import pytest

from tabletop.content.loading import load_edition
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.games.registry import FRONT
from tabletop.lab.card_numbers import card_numbers
from tabletop.play.tryout import Tryout
from tabletop.workshop import library
from tabletop.workshop.changing import planned
from tabletop.workshop.cookbook import ideas_for, with_idea
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.editing.entries import idea_cards, names_made_by
from tabletop.workshop.history import History
from tabletop.workshop.sheets.export import sheet_rows
from tabletop.workshop.sheets.importing import read_sheet
from tabletop.workshop.sheets.saving import SheetFile
from tests.support import shipped

IDEAS = [
    pytest.param(game, idea, id=f"{game}: {idea.title}")
    for game in FRONT
    for idea in ideas_for(game)
    if not shipped(game).game.vocabulary(with_idea(shipped(game).content, idea)).is_all_plain
]


@pytest.mark.parametrize(("game", "idea"), IDEAS)
def test_an_idea_is_written_told_tried_and_sent_through_a_sheet(game, idea, tmp_path):
    original = shipped(game)
    folder = library.make(original.game, "Idea").folder
    change = planned(original.game, folder, lambda it: with_idea(it, idea))
    change.make(History())
    edition = load_edition(original.game, folder)
    assert changes_in_words(edition.game, change.old, change.new)
    SheetFile(tmp_path / "a.csv", sheet_rows(edition)).write()
    assert read_sheet(edition.game, folder, tmp_path / "a.csv").change.rewrites == []
    cards = [it.value(edition.content) for it in idea_cards(original.content, idea)]
    assert {it.name for it in cards} <= set(card_numbers(edition))

    tryout = Tryout.of_card(edition, names_made_by(cards[0])[0] if cards else None, 1)
    rules, last, rng = tryout.match.rules, tryout.match.steps[-1], Rng(1)
    settings = [it.key for it in tryout.trial.settings(tryout.position)]
    assert len(set(settings)) == len(settings)
    state, dice = last.public.copy(), last.rng.copy()
    for _ in range(25):
        if position := rules.position_of(state):
            again = rules.arrange(position, Rng.seeded(9))
            assert rules.position_of(again).added == position.added
        if not rules.outcome(state):
            rules.apply(state, dice, rng.choice(rules.moves(state)), silent)
