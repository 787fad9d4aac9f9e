"""Valid YAML is read as typed, and the advice for a slip fits the slip."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tabletop.content.loading import ContentError, load_file
from tabletop.core.schema import Rows, Section
from tests.content.toy import FILES, deck_with, read, said


@pytest.mark.parametrize(
    "typed",
    [
        "|\n  “Made at a jam”\n  – Art: Kim\n  • Rules: Lee",
        "|\n  ```\n  a\tb  \n  \tc\u00a0: {d:}\n  \\ud83d\\udca3",
        ">\n  “Made”\n  – Art: Kim",
        '"The one called\n  “Boom”\n  again"',
        "The one called\n  “Boom”\n  again",
        "Kim, “Lee”, and [“Bo”, Al]",
        "“Boom”, by Kim",
        "'Kim\u00a0: {a:} \\ud83d\\udca3'",
        '"\\\\ud83d\\\\udca3"',
    ],
    ids=ascii,
)
def test_text_is_what_any_yaml_reader_gives(tmp_path, typed):
    game = f"{FILES['game']}credits: {typed}\n"
    reading = read(tmp_path, game=game)
    assert said(reading) == []
    assert reading.edition.content.game.credits == yaml.safe_load(game)["credits"].rstrip("\n")


@given(
    st.text(" \n\t\u00a0“”‘’–•`:,{}[]#\\\"'a💣", max_size=12),
    st.sampled_from(["|", '"', "'", "json"]),
)
def test_what_a_program_writes_reads_back(tmp_path_factory, text, style):
    file = tmp_path_factory.getbasetemp() / "written.yaml"
    written = (
        json.dumps({"a": text}, indent="\t")
        if style == "json"
        else yaml.safe_dump({"a": text}, default_style=style, allow_unicode=True)
    )
    file.write_text(written, encoding="utf-8")
    assert load_file(file, dict[str, str]) == {"a": text.rstrip("\n")}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("{name: “Run, Spy”, count: 1}", "Run, Spy"),
        ("{count: 1, name: ‘Run, Spy’s: #1’}", "Run, Spy’s: #1"),
        ("{name: Trap, art:}", "Trap"),
        ('{art:, name: "a:}"}', "a:}"),
        ('{"name": "Bomb \\ud83d\\udca3"}', "Bomb 💣"),
        ("name: مین\u200cها", "مین\u200cها"),
    ],
)
def test_a_card_between_braces_is_read_as_meant(tmp_path, line, name):
    reading = read(tmp_path, cards=deck_with(line))
    assert said(reading) == []
    assert reading.edition.content.cards.deck[1].name == name


class Space(Section, frozen=True):
    name: str


class Board(Section, frozen=True):
    rows: Rows
    spaces: dict[str, Space]


def board_file(folder, *keys):
    lines = "".join(f"  {key}: {{name: N}}\n" for key in keys)
    (folder / "b.yaml").write_text(f"rows: |\n  ##>#\n  #<-~\n  ```\nspaces:\n{lines}", "utf-8")
    return folder / "b.yaml"


def test_a_legend_keeps_its_signs_and_their_case(tmp_path):
    keys = ['"#"', '">"', '"<"', "~", "a", "A", ".", "_", "'-'", "=", "1", "“*”", "•"]
    board = load_file(board_file(tmp_path, *keys), Board)
    assert board.rows == ("##>#", "#<-~", "```")
    assert "".join(board.spaces) == "#><~aA._-=1*•"


@pytest.mark.parametrize("sign", ">|*%@,")
def test_a_sign_that_needs_quotes_as_a_key_is_told_so(tmp_path, sign):
    with pytest.raises(ContentError) as caught:
        load_file(board_file(tmp_path, "a", sign), Board)
    (only,) = caught.value.faults
    assert str(only).endswith(f':7:3: {sign} has a meaning here, so write it in quotes: "{sign}"')


def test_a_bare_hash_as_a_key_is_a_warning(tmp_path):
    (only,) = said(read(tmp_path, board=FILES["board"].replace("rows", " #: {name: Wall}\nrows")))
    assert only.startswith("board.yaml:1:2: warning: # starts a comment, so this line is skipped")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("amount: 2", "amount belongs inside effects:; move it there"),
        ("effects: {do: push, count: 2}", "count belongs one level further out"),
        ("ocunt: 2", "ocunt: did you mean count?"),
        (
            "effects: {do: [push, draw_card]}",
            "not a list; choose one, or write one effect for each",
        ),
        ("beats: [Hen, Fox]", "one word is needed, not a list; choose one"),
        ("count: [3]", "not a list; write the value alone"),
        ("beats: [Hen]", "not a list; put it in quotes"),
        ('beats: "\\ud83d"', "this \\u code is not a whole character"),
    ],
)
def test_the_advice_fits_the_slip(tmp_path, line, advice):
    (only,) = said(read(tmp_path, cards=deck_with("name: Fox", line)))
    assert advice in only


@pytest.mark.parametrize(
    "broken", ["{name: [A, B]}", "{count: 2}", "7", "{name: A, effects: [{}]}"]
)
def test_a_broken_card_hides_no_fault_in_another(tmp_path, broken):
    cards = deck_with(broken) + "  - {name: Owl, count: ten, beats: Bat}\n"
    first, *others = said(read(tmp_path, cards=cards))
    assert first.startswith("cards.yaml:4:")
    assert [fault.split(": ")[1] for fault in others] == ["count", "no card is called Bat"]
