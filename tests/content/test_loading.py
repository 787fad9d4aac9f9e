import pickle

import pytest

from tabletop import paths
from tabletop.content.loading import ContentError, load_edition, load_file, read_edition
from tabletop.content.values import RuleField, rule_fields, with_values
from tabletop.core.errors import UsageError
from tabletop.core.schema import Section
from tabletop.core.tutorial import Tutorials
from tests.content.toy import FILES, TOY, deck_with, read, said, write


def test_every_fault_is_listed_at_once(tmp_path):
    reading = read(
        tmp_path,
        game=FILES["game"] + "  lfe: 2\n",
        board="# the board\nrows: |\n  S.x\n  q.S\n",
        cards=deck_with("name: Fox", "count:3", "strenght: 12", "art: fox.png")
        + "  - {name: Owl, beats: Bat}\n  - {name: Ant, count: 0}\n",
    )
    assert said(reading) == [
        "board.yaml:3:5: x is not a space",
        "board.yaml:4:3: q is not a space",
        "cards.yaml:5:10: a space is missing after the colon; write count: and then a space",
        "cards.yaml:6:5: strenght: did you mean strength?",
        "cards.yaml:6:15: strength: 12 is over the limit of 9",
        "cards.yaml:7:10: art: fox.png is not in this game's folder; copy the picture into it",
        "cards.yaml:8:24: no card is called Bat",
        "game.yaml:6:3: lfe: did you mean life?",
        "cards.yaml:9:24: warning: never played",
    ]
    assert reading.faults[0].place.text == "  S.x"


def test_a_faulty_value_brings_no_faults_in_its_wake(tmp_path):
    (only,) = said(read(tmp_path, cards="deck:\n  - {name: Fox, count: ten}\n"))
    assert "a whole number is needed" in only


def test_an_unreadable_file_hides_no_fault_in_another(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SHIPPED_CONTENT", tmp_path)
    write(tmp_path / "toy")
    cards = "deck: [{art: fox.png}, {name: Hen, effects: {do: fly}}]"
    faults = said(read(tmp_path / "mine", cards=cards, board="rows: x"))
    assert [fault.split(": ", 1)[1][:15] for fault in faults] == [
        "x is not a spac",
        "name is missing",
        "art: fox.png is",
        "do: draw_card o",
    ]


def test_a_flood_of_faults_is_cut_short(tmp_path):
    faults = said(read(tmp_path, cards="deck:\n" + "- 1\n" * 5000))
    assert len(faults) == 1001
    assert "the list stops at the limit of 1,000" in faults[-1]


def test_a_problem_with_a_whole_list_points_at_its_key(tmp_path):
    assert said(read(tmp_path, cards="# cards\ndeck:\n  - name: Fox\n")) == [
        "cards.yaml:2:1: too few cards to deal"
    ]


def test_a_problem_in_a_quoted_row_points_at_the_character(tmp_path):
    assert said(read(tmp_path, board='rows:\n  - "S.x"\n')) == ["board.yaml:2:8: x is not a space"]


def test_the_error_is_one_fault_a_line_and_crosses_processes(tmp_path):
    with pytest.raises(ContentError) as caught:
        load_edition(TOY, write(tmp_path, board="rows: xy"))
    assert str(pickle.loads(pickle.dumps(caught.value))).splitlines() == [
        f"{tmp_path / 'board.yaml'}:1:7: x is not a space",
        f"{tmp_path / 'board.yaml'}:1:8: y is not a space",
    ]


@pytest.mark.parametrize(
    ("header", "fault"),
    [
        ("format: 2\ngame: toy\nnew: [", "game.yaml:1:9: format 2 is newer than this app"),
        ("format: 1\ngame: spyral\n", "game.yaml:2:7: this folder is for spyral, not for toy"),
    ],
)
def test_content_that_is_not_ours_gets_one_fault(tmp_path, header, fault):
    (only,) = said(read(tmp_path, game=header, cards="other: things"))
    assert only.startswith(fault)


def test_missing_and_doubled_files(tmp_path):
    assert "no such folder" in said(read_edition(TOY, tmp_path / "gone"))[0]
    (tmp_path / "cards.yml").write_text(FILES["cards"])
    assert said(read(tmp_path, board=None)) == [
        "board.yaml:1:1: this file is missing; copy it from the original game",
        "cards.yml:1:1: cards.yaml is here too; keep only one of them",
    ]
    assert "this is a file" in said(read_edition(TOY, tmp_path / "cards.yml"))[0]


SWELLING = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)
)


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ("#" * 1_000_001, "over the limit of 1,000,000 bytes"),
        ("deck: " + "[" * 5000, "past the limit of 30 levels"),
        (SWELLING, "over the limit of 200,000 values"),
        ("deck:\n" + "- name: A\n" * 5001, "5,001 entries are over the limit of 5,000"),
        ("deck: &a [*a]", "*a needs a whole value"),
        (deck_with("name: " + "x" * 81), "over the limit of 80"),
        (FILES["cards"] + "---\n" + FILES["cards"], "starts a second document"),
    ],
    ids=["size", "depth", "aliases", "entries", "cycle", "name", "documents"],
)
def test_past_a_limit(tmp_path, cards, fault):
    (only,) = said(read(tmp_path, cards=cards))
    assert fault in only


def test_thousands_of_cards_load(tmp_path):
    cards = "deck:\n" + "".join(f"  - name: Card {n}\n" for n in range(2000))
    assert len(read(tmp_path, cards=cards).edition.content.cards.deck) == 2000


class Position(Section, frozen=True):
    at: tuple[int, float] | None = None
    hands: dict[str, tuple[str | None, ...]] | None = None


def test_any_declared_file_loads(tmp_path):
    file = tmp_path / "tutorials.yaml"
    text = "tutorials:\n- {title: T, players: [A], steps: {say: Hi}, position: {%s}}"
    file.write_text(text % "at: [1, 2.5], hands: {A: [No, ~]}")
    (tutorial,) = load_file(file, Tutorials[Position]).tutorials
    assert tutorial.position == Position((1, 2.5), {"A": ("No", None)})
    file.write_text(text % "at: [1]")
    with pytest.raises(ContentError, match="at: a list of 2 values"):
        load_file(file, Tutorials[Position])


def test_rule_values_are_described_and_changed(tmp_path):
    life, _, wrap = rule_fields(read(tmp_path).edition)
    assert life == RuleField("life", "Life", "Hits a pawn can take.", False, 1, 9)
    assert wrap.is_switch
    rules = with_values(read(tmp_path).edition, {"LIFE": "+4", "wrap": "off"}).content.game.rules
    assert (rules.life, rules.hand_size, rules.wrap) == (4, 2, False)


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({"lief": "4"}, "did you mean life"),
        ({"zzz": "4"}, "choose life, hand_size or wrap"),
        ({"life": "10"}, "over the limit of 9"),
        ({"wrap": "maybe"}, "yes or no is needed"),
        ({"hand-size": "50"}, "too few cards to deal"),
    ],
)
def test_a_bad_rule_value_is_a_wrong_call(tmp_path, values, refusal):
    with pytest.raises(UsageError, match=refusal):
        with_values(read(tmp_path).edition, values)
