import contextlib
import re
from pathlib import Path

import pytest

from tabletop.cli import main
from tabletop.content.faults import ContentError
from tabletop.content.loading import load_edition
from tabletop.core.errors import TabletopError
from tabletop.play.lesson import Lesson, tutorials_of
from tabletop.play.tryout import Tryout
from tabletop.workshop import positions
from tests.workshop.in_yaml.games import GUARDS, edition_of, every_starter, own_game, version_of


def piles(tryout):
    return {(it.title, it.seat): it for it in tryout.trial.piles(tryout.position)}


def setting(tryout, title, seat=None):
    return next(
        it for it in tryout.trial.settings(tryout.position) if (it.title, it.seat) == (title, seat)
    )


def edit(edition, name, old, new):
    file = edition.folder / name
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    return load_edition(edition.game, edition.folder)


@every_starter
def test_each_setting_takes_another_value_or_says_why_not(name):
    tryout, changed = Tryout.of_card(edition_of(name), None, 1), 0
    for key in [it.key for it in tryout.trial.settings(tryout.position) if it.value in it.choices]:
        found = next(it for it in tryout.trial.settings(tryout.position) if it.key == key)
        value = next(it for it in found.choices if it != found.value)
        with contextlib.suppress(TabletopError):
            tryout.change(found.change(value))
            now = next(it for it in tryout.trial.settings(tryout.position) if it.key == key)
            assert now.value == value
            tryout.undo()
            changed += 1
    assert changed >= 2


@pytest.mark.parametrize("name", ["hearts", "puddle-hop", "masquerade", "night-market"])
def test_a_card_is_tried_from_the_hand_and_goes_into_any_place(name):
    edition = edition_of(name)
    card = edition.kit().cards[-2].name
    tryout = Tryout.of_card(edition, card, 2)
    match = tryout.match
    assert card in piles(tryout)["Hand", match.to_act].cards
    assert any(card in match.rules.notation(move) for move in match.moves())
    for where, pile in piles(tryout).items():
        tryout.deal(pile.key, card)
        assert piles(tryout)[where].cards[0] == card
        assert sum(len(it.cards) for it in piles(tryout).values()) == match.rules.parts.cards
        tryout.undo()


def test_a_card_that_is_taken_away_goes_under_its_own_deck():
    tryout = Tryout.of_card(edition_of("night-market"), "Juggler", 2)
    tryout.take_away(piles(tryout)["Hand", tryout.match.to_act].key, 0)
    assert piles(tryout)["Wares", None].cards[-1] == "Juggler"


def test_a_pit_is_filled_from_the_fullest_other():
    tryout = Tryout.of_card(edition_of("kalah"), None, 1)
    tryout.change(setting(tryout, "Pit 1: seeds", 0).change(9))
    assert tryout.position.places["pit 1 of player 1"] == ("9 seeds",)


def test_a_piece_goes_to_its_supply_and_comes_back_on_any_space():
    tryout = Tryout.of_card(edition_of("checkers"), None, 1)
    names = tryout.match.rules.position_names
    tryout.change(setting(tryout, "Take a man off", 1).change(names.place("b8")))
    tryout.change(setting(tryout, "Add a man", 1).change(names.place("d4")))
    places = tryout.position.places
    assert (places.get("b8"), places["d4"]) == (None, ("man of player 2",))


def test_an_untouched_table_is_dealt_anew_after_a_save():
    edition = version_of("kalah")
    tryout = Tryout.of_card(edition, None, 1)
    tryout.take_up(edit(edition, "game.yaml", "seeds: 4", "seeds: 6"))
    assert tryout.position.places["pit 1 of player 1"] == ("6 seeds",)


def test_a_position_outlives_a_save_for_as_long_as_it_fits():
    edition = own_game(**GUARDS)
    tryout = Tryout.of_card(edition, "Cook", 1)
    tryout.change(setting(tryout, "Gold", 0).change(7))
    tryout.take_up(edit(edition, "game.yaml", "{gold: {}}", "{fame: {}, gold: {}}"))
    assert (setting(tryout, "Gold", 0).value, setting(tryout, "Fame", 0).value) == (7, 0)
    tryout.take_up(edit(edition, "cards.yaml", "Cook", "Chef"))
    assert "needs a new deal: there is no card, piece or die called Cook" in tryout.note
    assert not tryout.can_undo
    tryout.match.play(tryout.match.moves()[0])
    with pytest.raises(TabletopError, match="now for 3 players"):
        tryout.take_up(edit(edition, "game.yaml", "title: Guards", "title: Guards\nseats: 3"))


@every_starter
def test_a_saved_position_opens_as_it_was(name):
    tryout = Tryout.of_card(edition_of(name), None, 1)
    file = positions.save(tryout.prepared, "Here")
    again = Tryout(positions.PositionFile(tryout.match.edition.game, file).prepared(), 5)
    assert again.position == tryout.position


def test_a_fault_in_a_position_names_its_line(tmp_path):
    file = tmp_path / "a.position.yaml"
    file.write_text(
        "game: hearts\nposition:\n  player: 2\n  places:\n    trick:\n"
        "      - Ace of Hearts\n      - 2 of Clbs\n"
    )
    with pytest.raises(ContentError, match=r"(?s):7.*did you mean 2 of Clubs"):
        positions.PositionFile(edition_of("hearts").game, file).prepared()
    assert main(["play", "hearts", "--position", str(file)]) == 1


def test_a_tutorial_begins_from_a_position():
    tutorial = """\
tutorials:
  - title: First
    players: [You, Ada]
    position: {player: 1, places: {hand of player 1: [Cook, Guard]}}
    steps:
      - {say: Play the cook., moves: [Play Cook]}
"""
    game = own_game(**GUARDS, tutorials=tutorial).game
    lesson = Lesson(game, tutorials_of(game)[0])
    assert lesson.match.rules.notation(lesson.expected()) == "Play Cook"
    edit(lesson.match.edition, "tutorials.yaml", "[Play Cook]", "[Play Cok]")
    with pytest.raises(TabletopError, match=r"First, step 1: Play Cok .* did you mean Play Cook"):
        Lesson(game, tutorials_of(game)[0])


def test_the_positions_in_the_manual_can_be_played(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "designing.md").read_text("utf-8")
    examples, moves = re.findall(r"(?s)```yaml position\n(game: (\w+).*?)```", page), []
    for text, game in examples:
        (file := tmp_path / "a.position.yaml").write_text(text)
        match = Tryout(positions.PositionFile(edition_of(game).game, file).prepared(), 1).match
        moves += [match.rules.notation(it).split()[-1] for it in match.moves()]
    assert moves == ["Clubs", "e5"]
