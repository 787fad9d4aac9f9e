"""Content as people type and save it gives the same game, or one line that names the cause."""

import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.content.toy import FILES, deck_with, read, said


def second_card(folder, *lines):
    reading = read(folder, cards=deck_with(*lines))
    assert said(reading) == []
    return reading.edition.content.cards.deck[1]


@pytest.mark.parametrize(
    "name",
    [
        *("No", "on", "y", "null", "~", "007", "0011", "3:1", "2024-13-45", ".inf", "1e3", "="),
        *("<b>x</b> & y", "100%", "C#", "“Sly” Fox", "Fox’s", "狐", "ثعلب", "लोमड़ी", "🦊"),
    ],
)
def test_a_name_stays_as_typed(tmp_path, name):
    assert second_card(tmp_path, f"name: {name}").name == name


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("name: “Sly Fox”", "Sly Fox"),
        ("name: ‘Sly Fox’", "Sly Fox"),
        ("name: „Sly Fox“", "Sly Fox"),
        ("{name: “Sly Fox”}", "Sly Fox"),
        ("name: “Agent #9: Fox”  # a note", "Agent #9: Fox"),
        ('name: "Agent #9"', "Agent #9"),
        ("name: Fox  # a note", "Fox"),
        ("name:\u00a0Sly\u00a0Fox", "Sly Fox"),
        ("name:\tFox\t", "Fox"),
        ("name : Fox", "Fox"),
        ("NAME: Fo\u200bx", "Fox"),
        ("name: Cafe\u0301", "Café"),
        ('name: "F\\0o\\nx"', "Fo x"),
    ],
)
def test_a_name_is_tidied(tmp_path, line, name):
    assert second_card(tmp_path, line).name == name


@pytest.mark.parametrize(
    ("line", "count"),
    [("count: 010", 10)]
    + [(f"count: {three}", 3) for three in ('"3"', "'3'", "“3”", "+3", "3.0", "３", "3 #three")]
    + [("Count: 3", 3), ('"count": 3', 3)],
)
def test_a_number_in_any_spelling(tmp_path, line, count):
    assert second_card(tmp_path, "name: Fox", line).count == count


def test_words_in_another_case(tmp_path):
    card = second_card(
        tmp_path,
        "name: Fox",
        "effects: {Do: Draw Card, amount: −2}",
        "colour: '#F80'",
    )
    assert card.colour == "#ff8800"
    assert [(effect.do, effect.amount) for effect in card.effects] == [("draw_card", -2)]


def test_a_designers_own_word_in_another_case(tmp_path):
    assert second_card(tmp_path, "name: Fox", "stats: {Luck: 2}").stats == {"luck": 2}
    (only,) = said(read(tmp_path, cards=deck_with("name: Fox", "stats: {Luck: 2, luck: 1}")))
    assert "luck is given twice" in only


@pytest.mark.parametrize("word", ["TOY", "toy.", "ｔｏｙ", "“Toy”"])
def test_a_keyword_in_any_spelling(tmp_path, word):
    clean = read(tmp_path).edition
    assert read(tmp_path, game=FILES["game"].replace("toy", word)).edition == clean


@pytest.mark.parametrize(("word", "value"), [("No", False), ("OFF", False), ('"yes"', True)])
def test_a_switch_in_any_spelling(tmp_path, word, value):
    reading = read(tmp_path, game=FILES["game"] + f"  wrap: {word}\n  Hand Size: 4\n")
    rules = reading.edition.content.game.rules
    assert (rules.wrap, rules.hand_size) == (value, 4)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        *(
            (f"count: {text}", f"5:12: count: a whole number is needed, not {text}")
            for text in ("2.5", "-1", ".inf", "three", "3:1", "0x3", "1,000")
        ),
        ("count:", "5:11: count: a whole number is needed"),
        ("count: 999999999", "5:12: count: 999999999 is over the limit of 500"),
        ("count: " + "9" * 5000, "is over the limit of 500"),
        ("count: [3]", "count: a whole number from 0 to 500 is needed, not a list"),
        ("cuont: 3", "5:5: cuont: did you mean count?"),
        ("color: ff0000", "5:5: color: did you mean colour?"),
        ("zzz: 3", "5:5: zzz: no such key here; use name, count, art"),
        ("Name: Wolf", "5:5: Name is given twice, on lines 4 and 5"),
        ("count:3", "5:10: a space is missing after the colon"),
        ("effects: {do:push}", "5:15: a space is missing after the colon"),
        ("effects: {do: puhs}", "5:19: do: puhs: did you mean push?"),
        ("effects: {do: fly}", "do: draw_card or push is needed, not fly"),
        ("effects: {amount: 1}", "do is missing"),
        ("colour: #ff0000", "5:12: colour: # starts a comment, so put the value in quotes"),
        ("colour: reddish", 'a colour such as "#ff8800" is needed'),
        ("count 3", "5:5: a colon is missing after count"),
        ("count = 3", "5:5: a colon is missing after count"),
        (" count: 3", "5:6: this line does not fit those above it"),
        ('beats: "Hen', "5:12: this quote is never closed"),
        ("effects: [{do: push}", "5:14: a comma or the closing ] is missing"),
        ("beats: *Hen", "*Hen needs a whole value marked &Hen above it"),
        ('art: "art\\my.png"', "\\ has a meaning inside double quotes"),
        ("beats: !!python/name:os.getcwd x", "! starts a tag"),
        ("beats: H\x00en", "5:13: an unprintable character (U+0000)"),
        ("beats: Wolf", "5:12: no card is called Wolf"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_slip_gets_one_line(tmp_path, line, fault):
    reading = read(tmp_path, cards=deck_with("name: Fox", line, "strength: 1"))
    assert reading.edition is None
    (only,) = said(reading)
    assert only.startswith("cards.yaml:5:")
    assert fault in only


@pytest.mark.parametrize("name", ["\u200b", '"\u200b"', '"\\u200b"', "\u200d", '" "', ""])
def test_an_unseen_name_is_empty(tmp_path, name):
    (only,) = said(read(tmp_path, cards=deck_with(f"name: {name}")))
    assert "the name is empty" in only


@pytest.mark.parametrize("name", ["Fox: the Bold", "@fox", "% off", "[x] marks", '"Sly" Fox'])
def test_a_name_that_needs_quotes_is_told_so(tmp_path, name):
    (only,) = said(read(tmp_path, cards=deck_with(f"name: {name}")))
    assert "so put the whole value in quotes" in only


def test_a_hash_that_cuts_a_name_short_is_a_warning(tmp_path):
    reading = read(tmp_path, cards=deck_with("name: Agent #9"))
    assert reading.edition.content.cards.deck[1].name == "Agent"
    (only,) = said(reading)
    assert only.startswith("cards.yaml:4:11: warning: name: the text stops at #")


CAFE = deck_with("name: Café", "count: 3")


@pytest.mark.parametrize(
    "saved",
    [
        *(
            CAFE.replace("\n", ending).encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
            for ending in ("\r\n", "\r")
        ),
        codecs.BOM_UTF16_BE + CAFE.encode("utf-16-be"),
        CAFE.replace(" ", "\u00a0"),
        CAFE.replace("\n", "  \t\n\n"),
        CAFE.replace("- ", "– "),
        CAFE.replace("\n    ", "\n\t"),
        CAFE.replace("\n  ", "\n\t"),
        f"---\n{CAFE}...\n---\n",
        CAFE.rstrip(),
        f"```yaml\n{CAFE}```\n",
        '{"deck": [{"name": "Hen", "count": 2}, {"name": "Caf\\u00e9", "count": 3}]}',
        "deck:\n- &hen {name: Hen, count: 2}\n- <<: *hen\n  Name: Café\n  count: 3\n",
    ],
    ids=lambda saved: ascii(saved[:14]),
)
def test_however_it_is_saved_it_is_the_same_game(tmp_path, saved):
    clean = read(tmp_path, cards=CAFE).edition.content
    reading = read(tmp_path, cards=saved)
    assert said(reading) == []
    assert reading.edition.content == clean


@pytest.mark.parametrize(
    ("name", "encoding", "read_as"), [("Café", "cp1252", "Café"), ("Pułapka", "cp1250", "Pu³apka")]
)
def test_a_code_page_is_a_warning_that_shows_the_reading(tmp_path, name, encoding, read_as):
    reading = read(tmp_path, cards=("# é\n" + deck_with(f"name: {name}")).encode(encoding))
    assert reading.edition.content.cards.deck[1].name == read_as
    (only,) = said(reading)
    assert only.startswith("cards.yaml:5:11: warning: the file is not UTF-8")
    assert f"gives {read_as} here" in only


def test_a_merge_brings_what_the_card_leaves_out(tmp_path):
    cards = "deck:\n- &a {name: A, count: 7}\n- &b {name: B, count: 2, strength: 4}\n"
    reading = read(tmp_path, cards=cards + "- {<<: [*a, *b], name: C}")
    card = reading.edition.content.cards.deck[2]
    assert (card.name, card.count, card.strength) == ("C", 7, 4)


def test_a_tab_that_no_width_explains_is_named(tmp_path):
    reading = read(tmp_path, cards="deck:\n  - name: Hen\n\t\t\tcount: 2\n")
    assert said(reading) == ["cards.yaml:3:1: a tab indents this line; use spaces"]


@pytest.mark.parametrize("name", ["cards.yml", "Cards.YAML", "cards.yaml.txt"])
def test_a_file_under_a_near_name(tmp_path, name):
    clean = read(tmp_path).edition
    (tmp_path / "cards.yaml").rename(tmp_path / name)
    assert read(tmp_path, cards=None).edition == clean


@pytest.mark.parametrize("text", ["", "\n\n", "# only\n# comments\n", "---\n", "\ufeff"])
def test_an_empty_file_is_told_what_to_hold(tmp_path, text):
    assert said(read(tmp_path, cards=text, game=text)) == [
        "cards.yaml:1:1: the file is empty; it must hold deck",
        "game.yaml:1:1: the file is empty; it must hold format, game and title",
    ]


@pytest.mark.parametrize("saved", [b"{\\rtf1\\ansi deck:}", b"PK\x03\x04word", b"\xff\xfe\x00"])
def test_a_word_processor_file_is_not_text(tmp_path, saved):
    (only,) = said(read(tmp_path, cards=saved))
    assert "save it as plain text" in only


@pytest.mark.parametrize(
    "board",
    [
        "rows: |\n  S.#  \n  #.S\t\n\n\n",
        "rows: |+\r\n\r\n    S.#\r\n    #.S\r\n\r\n",
        "rows: |  # the board\n\tS.#\n\t#.S",
        'rows: "S.#\\n#.S\\n"',
        'rows:\n  - S.#\n  - "#.S "\n',
    ],
)
def test_board_rows_however_they_end(tmp_path, board):
    assert read(tmp_path, board=board).edition.content.board.rows == ("S.#", "#.S")


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        ("rows:\n  S..\n  ..S\n", "write | after the colon"),
        ("rows: >\n  S..\n  ..S\n", "write | after the colon"),
        ("rows:\n  - S..\n  - #.S\n", "3:4: rows: # starts a comment"),
        ("rows: |\n  S..\n#.S\n", "3:1: rows: # starts a comment"),
    ],
)
def test_board_rows_that_yaml_would_spoil(tmp_path, board, fault):
    (only,) = said(read(tmp_path, board=board))
    assert fault in only


@given(
    at=st.integers(0, len(CAFE)),
    cut=st.integers(0, 12),
    typed=st.text(" \t\n:-#&*!|>'\"[]{},?%@`\\<=a1“\u2028", max_size=5),
)
def test_any_mangling_ends_in_a_game_or_a_placed_fault(tmp_path_factory, at, cut, typed):
    reading = read(
        tmp_path_factory.getbasetemp() / "mangled", cards=CAFE[:at] + typed + CAFE[at + cut :]
    )
    assert (reading.edition is None) == any(not fault.warning for fault in reading.faults)
    assert all(line.startswith("cards.yaml:") and "\n" not in line for line in said(reading))


def test_a_bare_colour_between_braces_is_blamed_on_its_hash(tmp_path):
    reading = read(tmp_path, cards="deck:\n  - {name: Fox, colour: #ff0000, count: 2}\n")
    assert said(reading) == ["cards.yaml:2:25: # starts a comment, so put the value in quotes"]
