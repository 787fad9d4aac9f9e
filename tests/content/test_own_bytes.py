"""A change leaves the rest of a version as its designer saved it, and writes no guessed letter."""

from functools import partial

import pytest
from msgspec import structs

from tabletop.content.faults import ContentError
from tabletop.content.loading import read_edition
from tabletop.content.values import replaced
from tabletop.content.varied import Varied
from tabletop.core.effects.grammar import Condition
from tabletop.workshop.changing import read_content
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.themes import theme_rewrite, with_value
from tabletop.workshop.writing import carry_out
from tests.content.stored import todays, write
from tests.support import shipped

RUSSIAN = """\
# колода
deck:
  - {name: Forward, count: 30, does: move, direction: forward}  # вперёд
  - {name: Мина, count: 7, does: mine}
  - {name: Laser, count: 7, does: laser}
"""
MISREAD = "Ìèíà"


class Cards:
    """A version with this cards.yaml."""

    def __init__(self, folder, text, encoding="utf-8", game="spyral"):
        self.game, self.folder = shipped(game).game, todays(game, folder / "version")
        self.file, self._encoding = self.folder / "cards.yaml", encoding
        self.file.write_bytes(text.encode(encoding))

    @property
    def text(self):
        return self.file.read_bytes().decode(self._encoding)

    @property
    def deck(self):
        return read_content(self.game, self.folder).cards.deck

    def edit(self, edit):
        write(self.game, self.folder, edit)
        return self.text

    def set(self, *trail, to):
        return self.edit(partial(replaced, trail=("cards", *trail), value=to))


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    def set_up(page):
        monkeypatch.setattr("locale.getencoding", lambda: page)

    set_up("cp1252")
    return set_up


@pytest.fixture
def russian(tmp_path):
    return Cards(tmp_path, RUSSIAN, "cp1251")


@pytest.mark.parametrize("page", ["cp1252", "cp1251", "cp1250", "UTF-8"])
def test_a_file_in_a_code_page_keeps_its_bytes_and_its_warning(russian, computer, page):
    computer(page)
    assert russian.set("deck", 1, "count", to=8) == RUSSIAN.replace(
        "Мина, count: 7", "Мина, count: 8"
    )
    faults = read_edition(russian.game, russian.folder).faults
    assert any("the file is not UTF-8" in fault.message for fault in faults)


@pytest.mark.parametrize(
    ("typed", "written"),
    [("Ìèíà 2", "Мина 2"), ("Big Ìèíà", "Big Мина"), ("Ìèíàs", "Минаs"), ("èí", "ин")],
)
def test_a_misread_name_that_is_edited_keeps_its_own_letters(russian, typed, written):
    text = russian.set("deck", 1, "name", to=typed)
    assert text.replace('"', "") == RUSSIAN.replace("Мина", written)


def test_a_copy_of_a_card_with_a_misread_name_has_its_own_letters(russian):
    copy = structs.replace(russian.deck[1], name=f"{MISREAD} 2")
    assert "{name: Мина 2, " in russian.set("deck", to=(*russian.deck, copy))


@pytest.mark.parametrize("name", ["Café", "Лазер", "猫 🐈"])
def test_a_new_letter_is_the_same_in_any_code_page_and_in_utf8(russian, computer, name):
    text = russian.set("deck", 2, "name", to=name)
    assert text.splitlines()[:-1] == RUSSIAN.splitlines()[:-1]
    computer("cp1251")
    assert [card.name for card in russian.deck] == ["Forward", "Мина", name]
    russian.file.write_bytes(text.encode())
    assert [card.name for card in russian.deck] == ["Forward", "Мина", name]


def test_a_board_in_a_code_page_takes_no_new_sign(russian):
    board = russian.folder / "board.yaml"
    board.write_bytes(before := "# поле\n".encode("cp1251") + board.read_bytes())
    first, *rest = read_content(russian.game, russian.folder).board.rows
    with pytest.raises(ContentError, match="its rows cannot hold é; save it as UTF-8"):
        russian.edit(partial(replaced, trail=("board", "rows"), value=(f"é{first[1:]}", *rest)))
    assert board.read_bytes() == before


def files_in(folder):
    return {file: file.read_bytes() for file in folder.glob("*.yaml")}


def test_a_misread_name_is_written_neither_in_another_case_nor_in_another_file(russian):
    before = files_in(russian.folder)
    card = russian.deck[0].longhand()
    effect = structs.replace(card.effects[0], when=Condition(holds=MISREAD.lower()))
    tagline = partial(with_value, trail=("tagline",), value=f"Mind the {MISREAD}s")
    for change in (
        partial(russian.set, "deck", 0, to=structs.replace(card, effects=(effect,))),
        partial(russian.edit, partial(replaced, trail=("game", "title"), value=MISREAD)),
        lambda: carry_out(theme_rewrite(russian.folder, tagline)),
    ):
        with pytest.raises(ContentError, match=rf"(?s)cards.yaml:4.*{MISREAD} may be misread"):
            change()
    assert files_in(russian.folder) == before


def test_other_files_take_any_letter_that_is_typed(russian):
    russian.edit(partial(replaced, trail=("game", "title"), value="Шпионы à deux"))
    assert "title: Шпионы à deux" in (russian.folder / "game.yaml").read_text("utf-8")


FLOW = """\
deck: [
  {name: Left, count: 10, does: move, direction: left},
  {name: Forward, count: 20, does: move, direction: forward},  # Ann: never go below 20
  # Idea for later: {name: Net, does: mine}
  {name: Mine, count: 7, does: mine},  # too strong, cut it
  {name: Laser, count: 7, does: laser},
]
"""


def test_a_card_in_brackets_takes_only_its_own_comment_away(tmp_path):
    cards = Cards(tmp_path, FLOW)
    text = cards.set("deck", to=tuple(card for card in cards.deck if card.name != "Mine"))
    assert text == FLOW.replace("  {name: Mine, count: 7, does: mine},  # too strong, cut it\n", "")


@pytest.mark.parametrize("distance", ["2", "{published: 2, recommended: 3}"])
def test_comments_on_shorthand_keys_go_to_the_effect_that_they_become(tmp_path, distance):
    text = f"""\
deck:
  - name: Left  # the name
    count: 40
    does: move  # not a turn
    direction: left  # as the spy sees it
    distance: {distance}  # was 4
"""
    cards = Cards(tmp_path, text)
    old = entries.in_longhand(cards.deck[0]).effects
    new = (structs.replace(old[0], direction="right"),)
    edited = cards.edit(lambda it: entries.with_effects(it, Entry("deck", "Left"), old, new))
    assert edited.splitlines()[1:] == [
        "  - name: Left  # the name",
        "    count: 40",
        "    effects:",
        "      - do: move  # not a turn",
        "        direction: right  # as the spy sees it",
        f"        distance: {distance}  # was 4",
    ]


TABBED = """\
bonus:
  - name: Hop
    count: 4
    effect: hop
  - name: Overtake
\tcount: 6
    effect: overtake
"""


@pytest.mark.parametrize(("at", "old"), [(0, "count: 4"), (1, "count: 6")])
def test_a_file_with_a_tab_is_edited_and_keeps_it(tmp_path, at, old):
    cards = Cards(tmp_path, TABBED, game="real-one")
    assert cards.set("bonus", at, "count", to=5) == TABBED.replace(old, "count: 5")


BOTH = Varied(published=3, recommended=5)
BLOCK = "deck:\n  - name: Mine\n    # above\n    count:{}\n    does: mine  # next\n"
BRACES = "deck:\n  # above\n  - {{name: Mine, count: {}, does: mine}}  # why\n"
LINES = (
    "  # why\n      published: 3  # as printed\n      # Ann says\n      recommended: 5  # tested"
)


@pytest.mark.parametrize(
    ("layout", "plain", "varied"),
    [
        (BRACES, "3", "{published: 3, recommended: 5}"),
        (BLOCK, " 3  # why", " {published: 3, recommended: 5}  # why"),
    ],
)
def test_a_plain_value_becomes_varied_and_plain_again(tmp_path, layout, plain, varied):
    cards = Cards(tmp_path, layout.format(plain))
    assert cards.set("deck", 0, "count", to=BOTH) == layout.format(varied)
    assert cards.set("deck", 0, "count", to=3) == layout.format(plain)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Varied(published=3, recommended=6), LINES.replace("5", "6")),
        (
            Varied({**BOTH, "recommended at 4 seats": 7}),
            LINES + "\n      recommended at 4 seats: 7",
        ),
    ],
)
def test_a_varied_value_in_a_block_changes_line_by_line(tmp_path, value, expected):
    cards = Cards(tmp_path, BLOCK.format(LINES))
    assert cards.set("deck", 0, "count", to=value) == BLOCK.format(expected)


def test_a_varied_value_in_a_block_becomes_plain_with_all_its_comments(tmp_path):
    assert Cards(tmp_path, BLOCK.format(LINES)).set("deck", 0, "count", to=4) == (
        "deck:\n  - name: Mine\n    # above\n    # Ann says\n"
        "    count: 4  # why  # as printed  # tested\n    does: mine  # next\n"
    )
