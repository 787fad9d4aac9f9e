"""Cards' values by name, rule sets, variants and lengths."""

import json

import pytest

from tabletop.cli import main
from tabletop.content import lengths
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.values import tunable, tunables, with_values
from tabletop.content.variants import variant_folder
from tabletop.core.errors import UsageError
from tabletop.core.rules import Setup
from tabletop.workshop.library import copy_to
from tests.support import every_game, shipped

GAME = """\
format: 1
game: spooky-strategy
title: Mine
recommended:
  about: Faster.
  rules: {dice: 2, respawn_keeps_base: yes, Sharp Fangs.count: 1}
  by_seats:
    - {seats: [2, 3], about: Fastest., rules: {dice: 3}}
"""


@pytest.fixture
def version(tmp_path):
    copy_to(shipped("spooky-strategy").game, tmp_path / "mine")
    (tmp_path / "mine" / "game.yaml").write_text(GAME)
    return tmp_path / "mine"


@every_game
def test_every_value_is_reached_by_its_own_name(game):
    edition = shipped(game)
    written = [each for each in tunables(edition) if each.value is not None]
    assert len({each.name for each in written}) == len(written)
    same = {each.name: str(each.value) for each in written[:: len(written) // 20 + 1]}
    assert with_values(edition, same).content == edition.content


def test_a_cards_value_is_set_however_it_is_spelt():
    edition = shipped("puzzle-species")
    name = edition.content.cards.base[0].name
    changed = with_values(edition, {f"{name.upper()}.Count": "9", f"{name}.stats.energy": "4"})
    card = with_values(changed, {f"{name}.health": "7"}).content.cards.base[0]
    assert (card.count, card.stats["energy"], card.stats["health"]) == (9, 4, 7)


@pytest.mark.parametrize(
    ("name", "message"),
    [("Mien.count", "no such card; did you mean Mine?"), ("Mine.cont", "did you mean count?")],
)
def test_a_wrong_name_gets_advice(name, message):
    with pytest.raises(UsageError, match=message):
        with_values(shipped("spyral"), {name: "3"})


def test_recommended_rules_follow_the_seats(version):
    edition = load_edition(shipped("spooky-strategy").game, version)
    assert under_rules(edition, "published", Setup(2)) == edition
    for seats, dice, about in ((3, 3, "Fastest."), (4, 2, "Faster.")):
        content = under_rules(edition, "recommended", Setup(seats)).content
        assert (content.game.rules.dice, content.game.rules.respawn_keeps_base) == (dice, True)
        assert [it.count for it in content.cards.stat if it.name == "Sharp Fangs"] == [1]
        assert content.game.about_rules == about


def test_the_command_line_keeps_published_and_sets_on_top(version, tmp_path):
    def dice(*options):
        call = [
            "playtest",
            "spooky-strategy",
            "--games",
            "1",
            "--jobs",
            "1",
            "--seats",
            "easy,easy",
        ]
        assert (
            main([*call, "--content", str(version), "--log", str(tmp_path / "log"), *options]) == 0
        )
        with (tmp_path / "log" / "game-1.jsonl").open(encoding="utf-8") as log:
            return json.loads(log.readline())["rules"]["dice"]

    assert [dice(), dice("--rules", "recommended")] == [1, 3]
    assert dice("--rules", "recommended", "--set", "dice=2") == 2


def test_a_slip_in_the_recommended_rules_is_a_warning_at_its_line(version):
    (version / "game.yaml").write_text(GAME.replace("{dice: 3}", "{dise: 3}"))
    edition, [fault] = read_edition(shipped("spooky-strategy").game, version)
    assert edition and fault.place.line == 8 and "did you mean dice?" in fault.message


def test_an_unknown_variant_is_a_wrong_call(capsys):
    assert main(["playtest", "spyral", "--variant", "nope"]) == 2
    assert "no such variant" in capsys.readouterr().err


def test_minutes_come_from_measured_turns(monkeypatch):
    measured = [
        lengths.Length(None, "published", n, (), 9, turns) for n, turns in ((2, 8), (6, 16))
    ]
    monkeypatch.setattr(lengths, "lengths_of", lambda game: measured)
    listing = shipped("spooky-strategy").game.listing
    assert lengths.minutes(listing, "published", 4) == round(12 * listing.turn_seconds / 60)
    assert lengths.minutes(listing, "published", 7) is None
    assert lengths.minutes(listing, "recommended", 4) is None
    measured += [
        lengths.Length(None, "recommended", n, (), 9, turns) for n, turns in ((6, 12), (7, 18))
    ]
    assert lengths.minutes(listing, "published", 7) == round(24 * listing.turn_seconds / 60)


def test_a_shorthand_key_that_a_card_does_not_use_has_no_value():
    edition = load_edition(shipped("spyral").game, variant_folder("spyral", "gadgets"))
    names = ("Back 1.distance", "Laser.distance", "Dart.distance", "Armour.distance")
    assert [tunable(edition, name).value for name in names] == [1, None, None, 2]
