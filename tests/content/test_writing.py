"""A change reaches the YAML, and only the lines concerned differ."""

import difflib
import shutil
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tabletop.content.loading import load_edition, load_file
from tabletop.content.values import replaced, tunables
from tabletop.core.rng import Rng
from tabletop.core.schema import CardEntry, Rows, Section
from tabletop.workshop.changing import planned
from tabletop.workshop.rewriting import rewrite_of
from tabletop.workshop.writing import ChangedElsewhereError, carry_out
from tests.content.stored import write
from tests.support import every_game, shipped


class Power(Section, frozen=True, kw_only=True):
    do: str
    amount: int | None = None


class Thing(CardEntry, frozen=True, kw_only=True):
    note: str = ""
    powers: tuple[Power, ...] = ()


class File(Section, frozen=True, kw_only=True):
    rows: Rows = ()
    marks: dict[str, Power] = {}  # noqa: RUF012
    deck: tuple[Thing, ...] = ()


TEXT = """\
# The board
rows: |  # two rows
    ab
    cd

deck:
  # the first
  - {name: One,   count: 2}  # aligned
  - &base
    name: Two
    count: 3  # why three
    powers: &some [{do: hop}, {do: skip, amount: 2}]
  - {<<: *base, name: Three}
  - {name: “Four”, powers: *some}
# the end
"""


def after(tmp_path, trail, value, text=TEXT):
    file = tmp_path / "file.yaml"
    file.write_bytes(text.encode())
    old = load_file(file, File)
    new = replaced(old, trail, value(old) if callable(value) else value)
    carry_out([rewrite_of(file, old, new)])
    assert load_file(file, File) == new
    return file.read_bytes().decode()


def diff(old, new):
    lines = difflib.ndiff(old.splitlines(), new.splitlines())
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize(
    ("trail", "value", "expected"),
    [
        (
            ("deck", 0, "count"),
            7,
            [
                "-   - {name: One,   count: 2}  # aligned",
                "+   - {name: One,   count: 7}  # aligned",
            ],
        ),
        (("rows",), ("ab", "#d", "ef"), ["-     cd", "+     #d", "+     ef"]),
        (("deck",), lambda old: old.deck[1:], ["-   - {name: One,   count: 2}  # aligned"]),
        (("deck",), lambda old: (*old.deck, Thing(name="007")), ['+   - {name: "007"}']),
        (("marks",), {"#": Power(do="wall")}, ["+ marks:", '+   "#": {do: wall}']),
        (
            ("deck", 2, "count"),
            9,
            ["-   - {<<: *base, name: Three}", "+   - {<<: *base, name: Three, count: 9}"],
        ),
        (
            ("deck", 1, "count"),
            4,
            [
                *("-     count: 3  # why three", "+     count: 4  # why three"),
                *("-   - {<<: *base, name: Three}", "+   - {<<: *base, name: Three, count: 3}"),
            ],
        ),
    ],
)
def test_only_the_lines_concerned_change(tmp_path, trail, value, expected):
    assert sorted(diff(TEXT, after(tmp_path, trail, value))) == sorted(expected)


def test_a_deleted_card_hands_its_anchors_to_those_that_use_them(tmp_path):
    text = after(tmp_path, ("deck",), lambda old: (old.deck[0], *old.deck[2:]))
    assert "&base" in text and "&some" in text and "# the end" in text


def test_a_windows_file_keeps_its_mark_and_its_line_ends(tmp_path):
    windows = "\ufeff" + TEXT.replace("\n", "\r\n")
    assert after(tmp_path, ("deck", 0, "count"), 7, windows) == windows.replace(
        "count: 2", "count: 7"
    )


@given(name=st.text(st.sampled_from("ab #:,'\"{[-=1éñ猫\\*&|>~"), min_size=1).map(str.split))
@settings(max_examples=30)
def test_any_name_stays_that_text(tmp_path_factory, name):
    after(tmp_path_factory.mktemp("name"), ("deck", 0, "name"), " ".join(name) or "null")


def test_random_changes_read_back_and_keep_the_comments_of_what_stays(tmp_path):
    rng, text = Rng(1), TEXT
    powers = [Power(do="hop"), Power(do="skip", amount=2), Power(do="x", amount=-1)]

    def deck(old):
        cards = list(old.deck)
        at, name = rng.below(len(cards)), f"Card {rng.below(10**6)}"
        some = tuple(rng.choice(powers) for _ in range(rng.below(4)))
        match rng.below(6):
            case 0:
                cards.insert(rng.below(len(cards) + 1), Thing(name=name, powers=some))
            case 1 if len(cards) > 1:
                del cards[at]
            case 2:
                rng.shuffle(cards)
            case _:
                changes = {"name": name, "powers": some, "note": rng.choice(["", "a: b"])}
                key = rng.choice(list(changes))
                cards[at] = structs.replace(cards[at], **{key: changes[key]})
        return tuple(cards)

    for step in range(150):
        text = after(tmp_path, ("deck",), deck, TEXT if step % 6 == 0 else text)
        assert "# The board" in text and "# the end" in text


@every_game
def test_any_value_of_a_shipped_game_is_written_on_its_own_line(game, tmp_path):
    folder = shutil.copytree(shipped(game).folder, tmp_path / "copy")
    edition, rng = load_edition(shipped(game).game, folder), Rng(2)
    values = [each for each in tunables(edition) if each.value is not None]
    for each in (rng.choice(values) for _ in range(8)):
        other = not each.value if each.is_switch else each.low + (each.value == each.low)
        trail = (*each.trail, "published") if each.trail in edition.varied else each.trail
        edit = partial(replaced, trail=trail, value=other)
        [rewrite] = planned(edition.game, folder, edit).rewrites
        assert 1 <= len(diff(rewrite.before.decode(), rewrite.after.decode())) <= 2, each.name


def test_an_edit_made_in_a_text_editor_meanwhile_is_never_overwritten(tmp_path):
    folder = shutil.copytree(shipped("spyral").folder, tmp_path / "copy")
    edition, file = load_edition(shipped("spyral").game, folder), folder / "cards.yaml"
    first, second = (partial(replaced, trail=("cards", "deck", at, "count")) for at in (0, 1))
    waiting = planned(edition.game, folder, partial(first, value=99))

    file.write_bytes(file.read_bytes() + b"# typed just now\n")
    with pytest.raises(ChangedElsewhereError):
        waiting.make(None)
    write(edition.game, folder, partial(second, value=50))
    assert b"# typed just now" in file.read_bytes()
    assert load_edition(edition.game, folder).content.cards.deck[1].count == 50
