"""A value stands in one place, with its rule sets and tables beside it."""

import json
import random
import re

import pypdfium2
import pytest
import yaml

from tabletop.cli import main
from tabletop.content.differences import differences
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import as_written, every_table, under_rules
from tabletop.content.values import replaced, tunables
from tabletop.content.varied import Tables, Varied, tables_of
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.core.table import Player
from tabletop.core.wording import folded
from tabletop.games.registry import CATALOGUE
from tabletop.games.spyral.content import SpyralEffect
from tabletop.play import save_format
from tabletop.play.match import Match
from tabletop.play.tryout import Tryout
from tabletop.workshop import positions
from tabletop.workshop.changing import read_content
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.entries import Entry
from tests.content.stored import RELEASED, edited, played, released, todays, values_of, write
from tests.printing.paper import text_of
from tests.support import every_game, shipped

SPYRAL, PUZZLE, SPOOKY = "spyral", "puzzle-species", "spooky-strategy"
LEFT = Entry("deck", "Left 2")
BOTH_COUNTS = "Left 2, count: {published: 3, recommended: 5}"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "version"


def counts(folder, card="Left 2"):
    return [values_of(f"{card}.count", SPYRAL, folder, it)[0] for it in (PUBLISHED, RECOMMENDED)]


def faults(game, folder):
    return read_edition(shipped(game).game, folder).faults


def test_a_count_differs_by_rule_set(folder):
    assert counts(todays(SPYRAL, folder)) == [3, 5]


def test_a_plain_count_holds_everywhere_and_is_dealt(folder):
    todays(SPYRAL, folder, ("cards", BOTH_COUNTS, "Left 2, count: 0"))
    assert counts(folder) == [0, 0]
    edition = under_rules(load_edition(shipped(SPYRAL).game, folder), RECOMMENDED, Setup(4))
    match = Match(edition, Setup(4), [Player("Bot", "easy")] * 4, 1)
    dealt = match.rules.position_of(match.public)
    cards = [*dealt.deck, *(card for hand in dealt.hands for card in hand)]
    assert (cards.count("Left 2"), cards.count("Right 2")) == (0, 5)


@pytest.mark.parametrize(
    ("key", "tables"),
    [
        ("recommended", Tables()),
        ("Recommended at 3 seats", Tables((3,))),
        ("recommended for 4 or 5 players", Tables((4, 5))),
        ("recommended at 2-4 seats", Tables((2, 3, 4))),
        ("recommended at 2, 7 to 9 seats with giants", Tables((2, 7, 8, 9), ("giants",))),
        ("recommended with giants and dancers", Tables((), ("dancers", "giants"))),
        ("published at 3 seats", None),
    ],
)
def test_a_line_names_its_tables(key, tables):
    assert tables_of(folded(key)) == tables


def test_the_narrowest_line_holds_in_any_order():
    lines = {
        "published": 0,
        "recommended": 1,
        "recommended at 4 or 5 seats": 2,
        "recommended at 5 seats": 3,
        "recommended with giants": 4,
        "recommended at 2 seats with giants": 5,
    }
    tables = [Setup(3), Setup(4), Setup(5), Setup(5, ("giants",)), Setup(2, ("giants", "dancers"))]
    for varied in (Varied(lines), Varied(reversed(lines.items()))):
        assert [varied.under(RECOMMENDED, each) for each in tables] == [1, 2, 3, 4, 5]
        assert {varied.under(PUBLISHED, each) for each in tables} == {0}


def test_lines_can_be_found_for_any_values():
    rng, tables, varied = random.Random(1), every_table(shipped(PUZZLE).game), Varied(published=1)
    for _ in range(200):
        wanted = {each: varied.under(RECOMMENDED, each) for each in tables}
        wanted |= {each: rng.randint(1, 3) for each in rng.sample(tables, rng.choice((1, 4, 16)))}
        varied = varied.recommending(wanted)
        assert all({varied[k] for k in varied.keys_at(it)} <= {wanted[it]} for it in tables)
        assert {each: varied.under(RECOMMENDED, each) for each in tables} == wanted


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("{published: 1, recomended: 2}", "did you mean recommended?"),
        ("{recommended: 2}", "published is missing"),
        ("{published: 1, recommended: lots}", "last_rounds, recommended: a whole number is needed"),
        ("{published: 1, recommended: {3: 2}}", "give each table a line of its own"),
        ("{published: 1, published at 3 seats: 2}", "is no rule set"),
        ("{published: 1, recommended at 6 seats: 2}", "this game takes 2 to 5 seats"),
        ("{published: 1, recommended with gaints: 2}", "did you mean giants?"),
        ("{published: 1, recommended with giants: 2, recommended with dancers: 3}", "both suit"),
        ("{published: 1, recommended: 2, recommended at 2 to 5 seats: 3}", "holds at no table"),
    ],
)
def test_a_slip_is_a_fault_at_its_line(folder, typed, message):
    todays(PUZZLE, folder)
    text = f"format: 1\ngame: puzzle-species\ntitle: Mine\nrules:\n  last_rounds: {typed}\n"
    (folder / "game.yaml").write_text(text)
    [fault] = faults(PUZZLE, folder)
    assert not fault.warning and fault.place.line == 5 and message in fault.message


def test_recommended_rules_that_cannot_be_played_are_a_warning(folder):
    edit = "game", "finish_wins: false", "finish_wins: true"
    [fault] = faults("real-one", todays("real-one", folder, edit))
    assert fault.warning and fault.message.startswith("under the Recommended rules: ")


def test_changes_are_told_by_rule_set():
    old = as_written(shipped(SPYRAL))
    plain = entries.with_value(old, LEFT, ("count",), 0)
    assert differences(old, plain) == [
        "Left 2, count: 3 (5 under Recommended) becomes 0 under both rule sets."
    ]
    new = entries.with_value(old, LEFT, ("count", RECOMMENDED), 6)
    assert differences(old, new) == ["Left 2, count, under Recommended: 5 becomes 6."]


def test_rule_sets_follow_a_number_through_edits_of_its_card(folder):
    both = "distance: {published: 2, recommended: 3}"
    todays(SPYRAL, folder, ("cards", "direction: left, distance: 2", f"direction: left, {both}"))
    game = shipped(SPYRAL).game

    def change_effects(change):
        old = entries.in_longhand(LEFT.value(read_content(game, folder))).effects
        write(game, folder, lambda it: entries.with_effects(it, LEFT, old, change(old)))
        card = LEFT.value(read_content(game, folder))
        assert card.count == {"published": 3, "recommended": 5}
        return [effect.distance for effect in card.effects]

    varied, draw = {"published": 2, "recommended": 3}, SpyralEffect(do="draw")
    assert change_effects(lambda old: (draw, *old)) == [None, varied]
    assert change_effects(lambda old: old[::-1]) == [varied, None]
    assert change_effects(lambda old: replaced(old, (0, "direction"), "back")) == [varied, None]
    assert change_effects(lambda old: replaced(old, (0, "distance"), 4)) == [4, None]


def test_a_save_and_a_position_keep_their_rule_set(tmp_path):
    tryout = Tryout.of_card(shipped(SPYRAL), "Mine", 1, RECOMMENDED)
    (tmp_path / "save").write_bytes(save_format.encode(tryout.match, "Mine"))
    assert save_format.read(tmp_path / "save", CATALOGUE)[1].edition.rule_set == RECOMMENDED
    file = positions.save(tryout.prepared, "Here")
    again = positions.PositionFile(shipped(SPYRAL).game, file).prepared().edition
    assert again.content == tryout.match.edition.content != shipped(SPYRAL).content


@pytest.mark.parametrize(
    ("rule_set", "name"), [(PUBLISHED, "Rules as published"), (RECOMMENDED, "Recommended rules")]
)
def test_every_report_names_its_rule_set(rule_set, name, tmp_path, capsys):
    def said(command, *words):
        bots = ["--games", "4", "--jobs", "1"] * (command in ("playtest", "balance"))
        assert main([command, SPYRAL, "--rules", rule_set, *bots, *map(str, words)]) == 0
        return capsys.readouterr().out

    assert name in said("playtest", "--report", tmp_path / "page.html", "--log", tmp_path)
    assert name in (tmp_path / "page.html").read_text("utf-8")
    first_line = (tmp_path / "game-1.jsonl").read_text("utf-8").splitlines()[0]
    goal = ["--goal", "turns=1..999", "--vary", "life=4"]
    assert name in said("balance", *goal)
    for text in (first_line, said("playtest", "--json"), said("balance", *goal, "--json")):
        assert json.loads(text)["rule_set"] == rule_set
    assert f"{name}." in said("export", "-o", tmp_path / "images")
    assert f"{name}, with changes." in said("print", "--set", "life=9", "-o", tmp_path / "a.pdf")
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as pages:
        cover, *others = map(text_of, pages)
    assert cover.count(f"{name}, with changes") == 2  # under the title, and at the edge
    assert all(name in text for text in others if "Page " in text)


# Stored versions, whose game.yaml has overrides under `recommended`


def as_the_release_played(game, folder):
    """Each line that suits the table applies, in order."""
    section = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))["recommended"]
    expected = {}
    published = {it.name: it.value for it in tunables(load_edition(shipped(game).game, folder))}
    for setup in every_table(shipped(game).game):
        values = published | section["rules"]
        for part in section.get("by_seats", ()):
            has_seats = setup.seats in part.get("seats", [setup.seats])
            if has_seats and set(part.get("with", ())) <= set(setup.expansions):
                values |= part["rules"]
        expected |= {(RECOMMENDED, setup, name): value for name, value in values.items()}
        expected |= {(PUBLISHED, setup, name): value for name, value in published.items()}
    return expected


@every_game
def test_a_stored_version_plays_as_it_did_at_every_table(game):
    folder = RELEASED / game
    assert not faults(game, folder)
    assert played(game, folder) == as_the_release_played(game, folder)


@pytest.mark.parametrize("name", ["Left 2", "Sidle"])
def test_a_stored_count_of_the_designers_own_beats_the_shipped_override(folder, name):
    edits = ("cards", "Left 2, count: 3", f"{name}, count: 0"), ("game", "Left 2.", f"{name}.")
    released(SPYRAL, folder, *edits)
    assert (counts(folder, name), counts(folder, "Right 2")) == ([0, 0], [3, 5])


def test_a_stored_override_of_the_designers_own_stays(folder):
    edits = ("cards", "Left 2, count: 3", "Left 2, count: 1"), ("game", "count: 5", "count: 9")
    assert counts(released(SPYRAL, folder, *edits)) == [1, 9]


def test_a_stored_value_from_the_form_beats_the_shipped_tables(folder):
    released(PUZZLE, folder, ("game", "last_rounds: 2}", "last_rounds: 2, pile_limit: 13}"))
    assert values_of("pile_limit", PUZZLE, folder, RECOMMENDED) == [13] * 16
    assert values_of("pile_limit", PUZZLE, folder, PUBLISHED) == [10] * 16


@every_game
def test_any_number_typed_into_a_stored_versions_rules_is_played(game, tmp_path):
    text = (RELEASED / game / "game.yaml").read_text("utf-8")
    numbers = re.findall(r"^  (\w+): (\d+)", text, re.MULTILINE)
    assert numbers
    for name, was in numbers:
        edit = ("game", f"\n  {name}: {was}", f"\n  {name}: {int(was) + 1}")
        folder = released(game, tmp_path / name, edit)
        assert set(values_of(name, game, folder, RECOMMENDED)) == {int(was) + 1}, name


@pytest.mark.parametrize(("title", "life"), [("SPYral", 4), ("Gadgets", 2)])
def test_a_stored_recommended_life_is_the_designers_own_unless_it_shipped(folder, title, life):
    section = ("game", "    free_trap: true\n", "    life: 4\n")
    named = ("game", "title: SPYral", f"title: {title}")
    released(SPYRAL, folder, ("game", "life: 3", "life: 2"), section, named)
    assert values_of("life", SPYRAL, folder, RECOMMENDED) == [life]
    write(shipped(SPYRAL).game, folder, lambda it: replaced(it, ("game", "title"), "Mine"))
    assert values_of("life", SPYRAL, folder, RECOMMENDED) == [life]


@pytest.mark.parametrize("typed", [11, 15])
@pytest.mark.parametrize(
    "own", [("last_rounds: 2}", "last_rounds: 2, pile_limit: 13}"), ("limit: 10 ", "limit: 13 ")]
)
def test_a_stored_line_for_one_table_holds_beside_a_number_for_the_rest(folder, own, typed):
    released(PUZZLE, folder, ("game", *own), ("game", "limit: 10}", f"limit: {typed}}}"))
    assert values_of("pile_limit", PUZZLE, folder, RECOMMENDED) == [typed, 13, 13, 13] * 4


def test_a_stored_number_that_shipped_only_with_other_tables_is_the_designers_own(folder):
    edits = [
        ("game", "card: 2,", "card: 1,"),
        ("game", "  seats_per_card: 3", "  seats_per_card: 4"),
    ]
    released(SPOOKY, folder, *edits)
    assert set(values_of("seats_per_card", SPOOKY, folder, RECOMMENDED)) == {1}


def test_stored_tables_of_the_designers_own_stay(folder):
    edits = [("game", "seats_per_card: 2,", "seats_per_card: 1,"), ("game", "card: 3}", "card: 4}")]
    released(SPOOKY, folder, *edits)
    assert values_of("seats_per_card", SPOOKY, folder, RECOMMENDED) == [1] * 9 + [4, 4]


def test_a_stored_override_of_a_card_that_has_gone_spoils_no_other(folder):
    released(SPYRAL, folder, ("cards", "name: Left 2,", "name: Sidle,"))
    [fault] = faults(SPYRAL, folder)
    assert fault.warning and "Left 2: no such card" in fault.message
    assert counts(folder, "Right 2") == [3, 5]


def test_an_edit_of_a_stored_version_moves_only_the_overrides_concerned(folder):
    game, header = shipped(SPYRAL).game, released(SPYRAL, folder) / "game.yaml"
    before = header.read_text("utf-8").splitlines()
    write(game, folder, lambda it: entries.with_value(it, Entry("deck", "Mine"), ("count",), 9))
    assert header.read_text("utf-8").splitlines() == before
    write(game, folder, lambda it: entries.with_value(it, LEFT, ("name",), "Sidle"))
    assert header.read_text("utf-8").splitlines() == [it for it in before if "Left 2" not in it]
    assert BOTH_COUNTS.replace("Left 2", "Sidle") in (folder / "cards.yaml").read_text("utf-8")
    assert not faults(SPYRAL, folder)
    edited(folder, ("cards", "{published: 3, recommended: 5}", "3"))
    assert counts(folder, "Sidle") == [3, 3]


@every_game
def test_any_edit_of_a_stored_version_reads_back_as_it_was_meant(game, folder):
    rng, rules = random.Random(2), shipped(game).game
    released(game, folder)
    varied = list(load_edition(rules, folder).varied)
    for trail in rng.sample(varied, len(varied)):
        written = read_content(rules, folder)
        lines = Varied(load_edition(rules, folder).varied[trail])
        other = next(each for each in lines.values() if each != lines.published)
        value = rng.choice([lines.published, Varied({**lines, PUBLISHED: other})])
        write(rules, folder, lambda it, trail=trail, value=value: replaced(it, trail, value))
        assert read_content(rules, folder) == replaced(written, trail, value)
    assert "\nrecommended:" not in (folder / "game.yaml").read_text("utf-8")
