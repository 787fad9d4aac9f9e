"""The trial table's match, and positions as files."""

import pytest

from tabletop.cli import main
from tabletop.content.values import card_lists, replaced
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.table import Stage
from tabletop.play.tryout import Tryout
from tabletop.ui.app import App
from tabletop.workshop import positions
from tabletop.workshop.cookbook import ideas_for, with_idea
from tabletop.workshop.editing.entries import idea_cards
from tests.support import every_game, next_move, shipped

STAGE = Stage(Box(0, 56, 1280, 664))


def piles(tryout):
    return {pile.key: pile for pile in tryout.trial.piles(tryout.position)}


def state(match):
    """With cards by name, since copies of a card change places from deal to deal."""
    return match.rules.position_of(match.public)


@every_game
def test_the_card_is_in_hand_or_on_top_of_its_deck(game):
    edition = shipped(game)
    trials = [(edition, cards[-1].name) for cards in card_lists(edition.content).values()]
    for idea in ideas_for(game)[::3]:
        version = Edition(edition.game, with_idea(edition.content, idea), edition.folder)
        trials += [(version, it.name) for it in idea_cards(edition.content, idea)[:1]]
    for version, card in trials:
        tryout = Tryout.of_card(version, card, 1)
        seat = tryout.match.to_act
        assert any(
            pile.cards[:1] == (card,) if pile.is_deck else pile.seat == seat and card in pile.cards
            for pile in piles(tryout).values()
        ), card
        assert card in tryout.note


def test_a_card_with_no_copies_can_be_tried():
    edition = shipped("spyral")
    content = replaced(edition.content, ("cards", "deck", 0, "count"), 0)
    name = content.cards.deck[0].name
    tryout = Tryout.of_card(Edition(edition.game, content, edition.folder), name, 1)
    assert tryout.match.rules.card_names().count(name) == 1
    assert tryout.prepared.values == {f"{name}.count": "1"}


@every_game
def test_one_person_plays_every_seat_and_reset_goes_back(game):
    tryout = Tryout.of_card(shipped(game), None, 1)
    match, start = tryout.match, state(tryout.match)
    for _ in range(6):
        assert match.viewer == match.to_act
        match.play(next_move(match))
    tryout.reset()
    assert state(tryout.match) == start


@every_game
def test_each_setting_pile_and_piece_changes_the_game_and_undoes(game):
    tryout = Tryout.of_card(shipped(game), None, 1)
    trial, match, start = tryout.trial, tryout.match, state(tryout.match)
    position = tryout.position
    changes = [
        setting.change(next(it for it in setting.choices if it != setting.value))
        for setting in trial.settings(position)
    ]
    changes.append(trial.with_turn(position, (match.to_act + 1) % match.setup.seats))
    boxes = {it.key: it.box for it in match.table.layout(match.view(0), STAGE).items}
    places = match.table.places(STAGE, ())
    for piece in trial.pieces(position):
        assert any(box.contains(boxes[piece].centre) for box in places.values())
        changes.append(trial.moved(position, piece, list(places)[6]))
    for changed in changes:
        tryout.change(changed)
        assert state(tryout.match) != start
        tryout.undo()
    assert state(tryout.match) == start
    for key, pile in piles(tryout).items():
        card = min(pile.takes or match.rules.card_names())
        tryout.deal(key, card)
        assert piles(tryout)[key].cards[0] == card
        tryout.take_away(key, 0)
        assert pile.is_deck or len(piles(tryout)[key].cards) <= len(pile.cards)


def test_a_dealt_card_brings_its_stats():
    tryout = Tryout.of_card(shipped("spooky-strategy"), None, 1)
    card = next(it for it in shipped("spooky-strategy").content.cards.stat if it.atk)
    before = tryout.match.rules.monster(tryout.match.public, 1).atk
    tryout.deal("cards:1", card.name)
    assert tryout.match.rules.monster(tryout.match.public, 1).atk == before + card.atk


def test_a_change_that_the_rules_refuse_changes_nothing():
    tryout = Tryout.of_card(shipped("spyral"), None, 1)
    start = state(tryout.match)
    with pytest.raises(TabletopError, match="both spies"):
        tryout.change(tryout.trial.moved(tryout.position, "spy:0", tryout.match.public.at(1)))
    assert (state(tryout.match), tryout.can_undo) == (start, False)


@every_game
def test_play_begins_from_a_saved_position(game, monkeypatch):
    card = [*card_lists(shipped(game).content).values()][-1][0].name
    tryout, opened = Tryout.of_card(shipped(game), card, 1), []
    file = positions.save(tryout.prepared, "Test")
    monkeypatch.setattr(App, "open", lambda app, request: opened.append(request))
    monkeypatch.setattr(App, "run", lambda app: None)
    assert main(["play", game, "--position", str(file)]) == 0
    match = opened[-1].match
    assert (match.setup, state(match)) == (tryout.match.setup, state(tryout.match))
    assert positions.save(tryout.prepared, "Test") != file


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("position:\n  hands:\n    - [Mine]\n    - [Lazer]", ":4:8: the position names Lazer"),
        ("position:\n  turn: 2\n  spies: [{at: Z9}]", ":3:16: the position names Z9"),
        ("position:\n  suitcse: A1", ":2:3: suitcse: did you mean suitcase?"),
        ("game: real-one\nposition: {pieces: {}}", ":1:7: this position is for real-one"),
        ("position: {}\nseats: 3", ":2:8: SPYral takes 4 seats"),
        ("position: {}\nversion: Gone", ":2:10: there is no version called Gone"),
        ("position: {}\nset: {lfe: 2}", ":2:1: lfe: no such rule value"),
        ("", ":1:1: the file is empty"),
    ],
)
def test_a_bad_position_is_told_with_its_line(text, fault, tmp_path, capsys):
    (tmp_path / "p.yaml").write_text(text, "utf-8")
    assert main(["play", "spyral", "--position", str(tmp_path / "p.yaml")]) == 1
    assert f"p.yaml{fault}" in capsys.readouterr().err
