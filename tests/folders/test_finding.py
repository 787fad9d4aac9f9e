"""A game is found by its folder, and is never taken for another."""

import shutil
import subprocess
import sys

import pytest

from tabletop import paths
from tabletop.content.header import game_in
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.values import card_lists, rule_fields, tunable, with_values
from tabletop.core.errors import TabletopError, UsageError
from tabletop.games.registry import CATALOGUE, FRONT, STARTERS
from tabletop.language.reading.script import script_of
from tabletop.workshop import library, new_games
from tests.folders.games import RACE, written
from tests.support import shipped


def own():
    return [listing for listing in CATALOGUE.more() if listing.is_own]


def test_the_starters_follow_the_front_four():
    assert list(CATALOGUE) == [*FRONT, *STARTERS]
    assert set(STARTERS) >= {"kalah", "checkers", "pig", "hearts", "crazy-eights", "puddle-hop"}
    assert (CATALOGUE["hearts"].title, CATALOGUE["pig"].players) == ("Hearts", "2 to 8 players")


def test_a_starter_is_known_where_the_shipped_content_is_a_link(tmp_path, monkeypatch):
    try:
        (tmp_path / "link").symlink_to(paths.SHIPPED_CONTENT, target_is_directory=True)
    except OSError:
        pytest.skip("this account cannot make links")
    monkeypatch.setattr(paths, "SHIPPED_CONTENT", tmp_path / "link")
    assert CATALOGUE.in_folder(tmp_path / "link" / "pig").id == "pig"


def test_games_with_one_title_or_one_folder_name_are_different_games(tmp_path):
    folders = [paths.own_games() / "A", paths.own_games() / "B", tmp_path / "A"]
    assert len({CATALOGUE.in_folder(written(folder)).id for folder in folders}) == 3
    assert [it.full_title for it in own()] == ["Race · A", "Race · B"]


def test_a_renamed_game_keeps_its_id_and_a_copy_or_a_namesake_gets_its_own():
    folder = written(paths.own_games() / "B")
    [first] = own()
    library.make(first.load(), "Long")
    folder = folder.rename(folder.with_name("C"))
    assert [it.id for it in own()] == [first.id]
    shutil.copytree(folder, folder.with_name("A"))
    written(folder.with_name("B"))
    copy, namesake, renamed = own()
    assert renamed.id == first.id and len({copy.id, namesake.id, renamed.id}) == 3
    assert [len(library.versions(it.id)) for it in own()] == [0, 0, 1]


def test_the_versions_of_a_game_that_has_gone_stand_as_games():
    folder = written(paths.own_games() / "Race")
    version = library.make(own()[0].load(), "Long")
    shutil.rmtree(folder)
    assert [it.content for it in own()] == [version.folder]


@pytest.mark.parametrize("name", ["spyral", "kalah"])
def test_a_game_with_a_shipped_id_is_a_game_of_its_own(name):
    folder = written(paths.own_games() / name, f"game: {name}\n{RACE}")
    loose = written(paths.user_content() / "loose", f"game: {name}\n{RACE}")
    assert [it.content for it in own()] == sorted([folder, loose], key=lambda it: it.name)
    assert load_edition(game_in(folder, CATALOGUE).load()).title == "Race"
    assert not CATALOGUE[name].is_own and not library.versions(name)


def test_a_version_of_a_starter_is_known_by_its_shelf_and_has_its_own_seats():
    version = library.make(CATALOGUE["pig"].load(), "Duel")
    file = version.folder / "game.yaml"
    file.write_text(file.read_text().replace("seats: 2 to 8", "seats: 2 to 3"))
    listing = game_in(version.folder, CATALOGUE)
    assert listing.id == "pig" and not own()
    assert load_edition(listing.load(), version.folder).game.listing.max_seats == 3


def test_an_edit_of_the_title_or_the_seats_counts_at_once():
    folder = written(paths.own_games() / "Race")
    [before] = own()
    game = before.load()
    written(folder, RACE.replace("Race", "Dash").replace("2 to 3", "1"))
    for after in (*own(), load_edition(game).game.listing):
        assert (after.id, after.title, after.players) == (before.id, "Dash", "1 player")


@pytest.mark.parametrize("text", ["", "[", "title: Race\nseats: many", "- a\n- list", "format: 9"])
def test_a_faulty_game_stays_listed(text):
    folder = written(paths.own_games() / "Race", text)
    [listing] = own()
    edition, faults = read_edition(listing.load())
    assert listing.title == "Race" and edition is None
    assert faults[0].place.file == folder / "game.yaml"


def test_a_new_game_takes_its_name_as_typed_and_no_other_games():
    listing = new_games.shelve(CATALOGUE, "Agent #9, no", CATALOGUE["kalah"])
    assert load_edition(listing.load()).title == listing.content.name == "Agent #9, no"
    with pytest.raises(TabletopError, match="already have a game"):
        new_games.shelve(CATALOGUE, "agent #9, NO", None)


def test_a_listing_offers_two_seats_where_its_usual_number_is_faulty(tmp_path):
    folder = written(tmp_path, RACE + "usual_seats: {published: 3, recommended: 2}")
    assert CATALOGUE.in_folder(folder).usual_seats == 2


def test_like_content_is_read_once(tmp_path):
    one, other = (load_edition(CATALOGUE.in_folder(written(tmp_path / "a")).load()) for _ in "12")
    assert script_of(one.content) is script_of(other.content)
    assert script_of(with_values(one, {"goal": "4"}).content) is not script_of(one.content)


def test_rule_values_have_their_house_rules_titles_and_ranges_or_usual_ones(tmp_path):
    seeds, switch = rule_fields(shipped("kalah"))
    assert (seeds.title, seeds.low, seeds.high) == ("Seeds in each pit", 1, 12)
    assert switch.is_switch
    text = RACE.replace("goal: 3", "goal: 3, bad_luck: -20")
    goal, luck = rule_fields(load_edition(CATALOGUE.in_folder(written(tmp_path, text)).load()))
    assert (goal.title, goal.low, goal.high) == ("Goal", 0, 99)
    assert (luck.title, luck.low, luck.high) == ("Bad luck", -999, 999)
    with pytest.raises(UsageError, match="over the limit of 12"):
        with_values(shipped("kalah"), {"seeds": "13"})


def test_a_cards_count_and_its_own_numbers_can_be_set():
    edition = with_values(shipped("night-market"), {"Fireworks.count": "2", "fireworks.price": "9"})
    cards = [card for deck in card_lists(edition.content).values() for card in deck]
    card = next(it for it in cards if it.name == "Fireworks")
    assert (card.count, card.properties["price"]) == (2, 9)
    assert tunable(edition, "Fireworks.price").keys[-1:] == ("price",)


def test_the_home_screen_opens_without_the_language():
    written(paths.own_games() / "Race")
    code = (
        "import sys; from tabletop.commands.window import CATALOGUE\n"
        "from tabletop.ui.app import App; from tabletop.ui.requests import OpenHome\n"
        "app = App(CATALOGUE); app.open(OpenHome()); app.tick([], 0); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    heavy = ("lark", "yaml", "tabletop.language", "tabletop.model", "tabletop.games.folder")
    assert "tabletop.ui.screens.home.scene" in run.stdout
    assert not [name for name in run.stdout.split() if name.startswith(heavy)]
