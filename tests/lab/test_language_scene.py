"""The lab's screens on games in the language."""

from tabletop.content.loading import load_edition
from tabletop.games.folder.listing import listing_of
from tests.lab.test_language import FAIR, STUCK
from tests.lab.test_scene import driver, open_lab  # noqa: F401
from tests.lab.written import CARDS, TOGETHER, deck, written


def run_on(driver, folder, games):  # noqa: F811
    edition = load_edition(listing_of(folder).load())
    scene = open_lab(driver, edition, games=games, level="random", settles=False)
    driver.click("start")
    driver.until(lambda: not scene.running)
    return scene


def test_a_stuck_game_is_watched_to_where_it_stopped(driver, tmp_path):  # noqa: F811
    run_on(driver, written(tmp_path / "game", STUCK), 10)
    driver.click("watch:0")
    assert driver.scene.mode.is_replay
    assert driver.scene.match.outcome.stopped


def test_a_strong_card_is_mended_into_a_new_version(driver, tmp_path):  # noqa: F811
    scene = run_on(driver, written(tmp_path / "game", CARDS, deck(**FAIR, Yew=9)), 300)
    for tab in ("balance", "rules", "cards", "findings"):
        driver.click(f"tab:{tab}")
        assert scene.tab == tab
    driver.click("mend:0")
    search = driver.scene
    driver.until(lambda: not search.running)
    assert int(search.result.offers[0].values["Yew.amount"]) <= 3
    driver.click("keep:0")


def test_one_side_is_offered_no_goal_about_seats(driver, tmp_path):  # noqa: F811
    run_on(driver, written(tmp_path / "game", TOGETHER), 10)
    driver.click("find-mend")
    assert list(driver.scene.plan.titles) == ["challenge", "length", "ends"]
