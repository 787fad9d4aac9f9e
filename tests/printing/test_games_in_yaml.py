import json
from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.core.kit import Kit
from tabletop.games.registry import CATALOGUE
from tabletop.printing.bitmaps import painted
from tabletop.printing.booklet import changed_parts, part_pages
from tabletop.printing.cover import cover_blocks
from tabletop.printing.line_art import line_art
from tabletop.printing.page import Options
from tabletop.printing.shaping import measure
from tabletop.render.flatten import Placed, flatten
from tabletop.render.typeset import typeset
from tabletop.ui.screens.print.scene import PrintScene
from tests.driver import Driver
from tests.folders import games
from tests.lab.written import written
from tests.table.art.samples import SAMPLES, STARTERS, edition_in, folder_of, write_game


def kit_of(name, tmp_path):
    return edition_in(folder_of(name, tmp_path)).kit()


def texts(picture):
    return [it.shape for it in flatten(picture) if isinstance(it, Placed)]


def counts(kit):
    return sum((Counter({piece.name: piece.count}) for piece in kit.pieces), Counter())


@pytest.mark.parametrize("name", [*STARTERS, *SAMPLES])
def test_no_word_is_cut_and_low_ink_draws_it_all(name, tmp_path):
    kit = kit_of(name, tmp_path)
    pictures = [it.front for it in kit.cards] + [it.picture for it in kit.pieces]
    for picture in pictures + ([kit.board.picture] if kit.board else []):
        assert [it.text for it in texts(picture) if typeset(it, 1, measure).cut] == []
    kinds = [[it.kind for it in part_pages(kit, Options(low_ink=low))] for low in (False, True)]
    assert kinds[0] == kinds[1]


def test_the_kit_has_enough_for_the_most_seats(tmp_path):
    market = kit_of("night-market", tmp_path)
    assert {it.name: it.count for it in market.cards}["Penny Tea"] == 4 * 5
    assert len({it.back for it in market.cards}) == 1
    assert (counts(market)["Player mat"], counts(market)["Tracks"]) == (8, 4)
    checkers = counts(kit_of("checkers", tmp_path))
    assert (checkers["Man (Star)"], checkers["Man (Moon)"], checkers["King"]) == (12, 12, 24)


def test_pits_print_on_one_sheet_with_their_seeds_in_them(tmp_path):
    kit = kit_of("kalah", tmp_path)
    (seeds,) = kit.pieces
    assert sorted(Counter(start.box for start in seeds.starts).values()) == [4] * 12
    for paper in ("a4", "letter"):
        assert [it.kind for it in part_pages(kit, Options(paper=paper))] == ["board", "pieces"]


def test_dice_are_brought_and_odd_ones_have_a_key(tmp_path):
    kit = kit_of("isles", tmp_path)
    assert kit.bring == [
        "a die with 6 sides for the weather",
        "a die with 20 sides",
        "a die with 8 sides for the odd (roll again over 7)",
    ]
    assert [name for name in counts(kit) if name.endswith("key")] == ["Weather key"]
    assert counts(kit)["Lake tile"]


def test_a_track_reaches_past_the_winning_score(tmp_path):
    track = next(it for it in kit_of("pig", tmp_path).pieces if "track" in it.name.lower())
    assert {"9", "90", "100"} <= {
        it.shape.text for it in flatten(track.picture) if isinstance(it, Placed)
    }


@pytest.mark.parametrize(
    ("name", "sides"), [("ring", "one side"), ("bare", "one side"), ("puddle-hop", "both sides")]
)
def test_print_and_export_take_a_folder(name, sides, tmp_path, capsys):
    game = name if name in STARTERS else str(folder_of(name, tmp_path))
    assert main(["print", game, "-o", str(tmp_path / "game.pdf")]) == 0
    assert sides in capsys.readouterr().out
    pages = pypdfium2.PdfDocument(tmp_path / "game.pdf")
    assert "How to play" in " ".join(page.get_textpage().get_text_range() for page in pages)
    assert main(["export", game, "-o", str(tmp_path / "out")]) == 0
    saved = json.loads((tmp_path / "out/tabletop-simulator/decks.json").read_text("utf-8"))
    assert bool(saved["ObjectStates"]) == (name != "bare")


@pytest.mark.parametrize(("name", "has_cards"), [("kalah", False), ("masquerade", True)])
def test_the_screen_offers_card_choices_only_with_cards(name, has_cards, tmp_path):
    driver = Driver()
    driver.app.push(PrintScene(driver.app, edition_in(folder_of(name, tmp_path))))
    driver.until(lambda: not driver.scene.busy)
    keys = {widget.key for widget in driver.scene.widgets}
    driver.app.close()
    assert "section:board" in keys or has_cards
    assert ("backs" in keys) == has_cards


@pytest.mark.parametrize(("key", "can_fall"), [("effects", True), ("cost", False)])
def test_a_track_goes_below_0_only_if_its_counter_can(key, can_fall, tmp_path):
    cards = f"deck: [{{name: Fine, {key}: [{{do: subtract, stat: gold, amount: 2}}]}}]"
    kit = edition_in(write_game(tmp_path, "title: Debt\ncounters: {gold: {}}\n", cards=cards)).kit()
    track = next(it for it in kit.pieces if it.name == "Gold track")
    assert ("below 0" in [it.text for it in texts(track.picture)]) == can_fall


def test_the_longest_name_and_text_print_whole(tmp_path):
    name, text = ("Wild Woman " * 8)[:79], ("Move one more, and draw. " * 24).strip()
    card = f"name: {name}, text: '{text}', flavour: '{text[:99]}', f: 1, b: 2, c: 3, d: 4, e: 5"
    kit = edition_in(write_game(tmp_path, "title: Long\n", cards=f"deck: [{{{card}}}]")).kit()
    assert [it.text for it in texts(kit.cards[0].front) if typeset(it, 1, measure).cut] == []


def test_dark_squares_can_be_told_in_low_ink(tmp_path):
    board = kit_of("checkers", tmp_path).board
    picture = line_art(board.picture)
    image = painted(picture, round(picture.w * 4), round(picture.h * 4))

    def is_blank(column):
        box = board.spaces[column, 3].inset(1)
        part = image.crop([round(4 * it) for it in (box.x, box.y, box.right, box.bottom)])
        return len(part.getcolors(99999)) == 1

    assert [is_blank(column) for column in range(4)] == [False, True, False, True]


COUNTING = """
title: Counting
seats: 2 to 4
counters: {points: {}, bid: {resets: round}, tricks: {resets: round}}
end: {when: round is 40, after: round, winner: highest points}
turn:
  - name: Bid
    pick: {offer: 0 to 4}
    effects:
      - {do: set, stat: bid, amount: the offer}
      - {do: add, stat: tricks, amount: 7}
      - {do: add, stat: points, amount: 3}
"""


def test_tracks_are_as_long_as_play_needs_and_a_seat_has_one_mat(tmp_path):
    kit = edition_in(written(tmp_path, COUNTING)).kit()
    assert counts(kit) == {"Tracks": 4, "Marker": 4 * (3 + 1 + 1)}
    words = [it.text for it in texts(kit.pieces[0].picture)]
    points, bid, tricks = (words.index(it) for it in ("Points", "Bid", "Tricks"))
    assert words[points + 1].endswith("At 1,000, go round again.") and words[bid - 1] == "900"
    assert words[bid + 1 : tricks] == ["At 10, go round again.", *map(str, range(10))]
    assert words[-1] == "19"


def test_a_track_reaches_a_goal_that_random_moves_never_do(tmp_path):
    game = COUNTING.replace("round is 40", "my tricks is at least 500 or round is 2")
    kit = edition_in(written(tmp_path, game)).kit()
    assert texts(kit.pieces[0].picture)[-1].text == "900"


def test_the_cover_sums_up_a_pack_but_names_the_few_of_it_that_changed(tmp_path):
    edition = edition_in(folder_of("hearts", tmp_path))

    def listed(kit):
        return list(cover_blocks(edition, edition, kit, []))[1].spans[1].text

    kit = edition.kit()
    assert listed(kit).startswith("one for each suit (clubs, ") and " of " not in listed(kit)
    older = replace(kit, cards=kit.cards[1:])
    assert listed(changed_parts(kit, older)) == f"{kit.cards[0].name}."


def test_a_rule_value_that_a_version_adds_is_in_place_of_nothing(tmp_path):
    game = CATALOGUE.in_folder(games.written(tmp_path / "race")).load()
    version = games.written(tmp_path / "long", games.RACE.replace("goal: 3", "goal: 4, bonus: 2"))
    blocks = cover_blocks(load_edition(game, version), load_edition(game), Kit(()), ())
    lines = {"".join(span.text for span in getattr(it, "spans", ())) for it in blocks}
    assert {"Goal: 4 in place of 3.", "Bonus: 2."} <= lines
