"""What the editor does to a content and to its files, without a screen."""

from typing import Annotated

import pytest
from msgspec import Meta, structs

from tabletop.content.values import card_lists, entry_type, replaced
from tabletop.core.declared import fields_of
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import Condition
from tabletop.core.effects.sentences import text_of
from tabletop.core.errors import TabletopError
from tabletop.core.schema import CardEntry
from tabletop.games.spyral.content import CardKind, SpaceKind, SpyralEffect
from tabletop.workshop import art, checkpoints, library
from tabletop.workshop.editing import boards, entries
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.editing.forms import groups_of, words_for
from tabletop.workshop.editing.menus import action_choices
from tabletop.workshop.editing.references import card_fates, kept_sound
from tabletop.workshop.editing.sentences import sentence_of
from tabletop.workshop.history import History
from tabletop.workshop.writing import Rewrite, carry_out
from tests.support import every_game, shipped

MINE = Entry("deck", "Mine")


def faults(game, content):
    return [each.message for each in shipped(game).game.check(content) if not each.warning]


@every_game
def test_a_blank_card_is_sound_in_every_list(game):
    edition = shipped(game)
    for key in card_lists(edition.content):
        new = entries.with_new_card(edition.game, edition.content, edition.content, key, "Blank")
        assert Entry(key, "Blank").value(new).count == 1
        assert faults(game, new) == []


@every_game
def test_a_card_s_form_leaves_no_key_out(game):
    content = shipped(game).content
    for field in filter(entry_type, fields_of(type(content.cards))):
        card = getattr(content.cards, field.name)[0]
        groups = groups_of(card, content, card.shorthand)
        trails = [it.trail for group in groups for it in (group, *group.inputs) if it.trail]
        assert {trail[0] for trail in trails} | {*card.shorthand} == {*card.__struct_fields__}


@every_game
def test_every_blank_has_one_menu_and_every_choice_is_sound(game):
    words = shipped(game).game.vocabulary(shipped(game).content)
    holder = next(iter(words.holders))
    for effect in [each.effect for each in action_choices(words, holder)][::3]:
        sentence = sentence_of(words, effect, holder)
        assert "".join(text for text, _ in sentence.parts) == text_of(words, [effect], holder)
        menus = [*(menu for _, menu in sentence.parts if menu), *sentence.others]
        assert len({menu.key for menu in menus}) == len(menus) > 1
        for choice in (each for menu in menus for each in menu.choices()):
            for each in choice.more or [choice]:
                assert not faults_of(words, each.effect, holder)


def test_a_menu_stands_on_the_words_that_it_decides():
    words = shipped("spyral").game.vocabulary(shipped("spyral").content)
    effect = SpyralEffect(do="move", distance=2, when=Condition(stat="life", under=3))
    parts = sentence_of(words, effect, "deck").parts
    assert {menu.key: text for text, menu in parts if menu} == {
        "when.stat": "life",
        "when.under": "under 3",
        "do": "move",
        "to": "your spy",
        "distance": "2",
        "direction": "forward",
    }


def test_a_new_key_needs_no_editor_code():
    class Odd(CardEntry, frozen=True, kw_only=True):
        price: Annotated[int, Meta(ge=0, le=9, title="Cost")] = 1
        tags: tuple[str, ...] = ()

    (group,) = groups_of(Odd(name="A"), shipped("spyral").content)
    price, tags = group.inputs[-2:]
    assert (price.label, price.kind, price.read("7")) == ("Cost", "number", 7)
    assert tags.read("[red, big]") == ("red", "big")
    with pytest.raises(TabletopError, match=r"Cost: .*9"):
        price.read("10")


def test_a_word_is_chosen_among_those_declared():
    edition = shipped("puzzle-species")
    content, cards = edition.content, edition.content.cards
    inputs = {it.trail: it for each in groups_of(cards.base[0], content) for it in each.inputs}

    def offered(*trail):
        return words_for(edition.game, content, ("cards", "base", 0), inputs[trail])

    assert offered("colour") == [*cards.colours, "any"]
    assert offered("openings", "left") == [*cards.shapes]
    assert [trail[1] for trail in inputs if trail[0] == "stats"] == [*cards.stats]


@pytest.fixture
def named():
    """SPYral, with a card whose effects name the card Mine and the space Pit."""
    effects = (
        SpyralEffect(do="lay", trap="mine", when=Condition(holds="mine")),
        SpyralEffect(do="heal", when=Condition(lacks="mine")),
        SpyralEffect(do="teleport", onto="pit"),
    )
    cards = (CardKind(name="Mine", count=30, does="mine"), CardKind(name="Fan", effects=effects))
    content = replaced(shipped("spyral").content, ("cards", "deck"), cards)
    content = entries.with_space(content, "#", SpaceKind(name="Pit"))
    return replaced(content, ("board", "rows"), ("#G.", "...", "S.S"))


def test_a_renamed_card_or_space_is_renamed_wherever_it_is_named(named):
    new = entries.with_value(named, MINE, ("name",), "Cat Toy")
    new = entries.with_value(new, Entry("space", "#"), ("name",), "Box")
    new = kept_sound(shipped("spyral").game, named, new, card_fates(named, new))
    lay, heal, teleport = new.cards.deck[1].effects
    assert (lay.trap, lay.when.holds, heal.when.lacks) == ("mine", "cat toy", "cat toy")
    assert teleport.onto == "box"


def test_a_deleted_card_takes_its_mentions_along(named):
    new = entries.without(named, MINE)
    new = kept_sound(shipped("spyral").game, named, new, card_fates(named, new))
    assert new.cards.deck[0].effects == (SpyralEffect(do="heal"), named.cards.deck[1].effects[2])


def test_a_name_cannot_be_taken_twice(named):
    with pytest.raises(TabletopError, match="already called Fan"):
        entries.with_value(named, MINE, ("name",), "Fan")


def test_changed_effects_are_told_in_the_card_s_words(named):
    old = entries.in_longhand(MINE.value(named)).effects
    new = entries.with_effects(named, MINE, old, (SpyralEffect(do="swap"),))
    (sentence,) = changes_in_words(shipped("spyral").game, named, new)
    assert sentence.startswith("Mine now reads: “Swap")
    with pytest.raises(TabletopError, match="changed in another program"):
        entries.with_effects(new, MINE, old, ())


def test_resizing_keeps_a_finish_line_last_and_lanes_whole():
    rows = ("X.B|", "Y..|")
    assert boards.resized(rows, "across", 1, ".") == ("X.B.|", "Y...|")
    assert boards.resized(rows, "across", -1, ".") == ("X.|", "Y.|")
    assert boards.resized(rows, "down", 1, ".") == (*rows, "Y..|")
    assert boards.resized(("G.", ".S"), "down", 1, ".") == ("G.", ".S", "..")


def test_mirroring():
    rows = ("ab.", "c..", "...")
    assert boards.mirrored(rows, "across") == ("aba", "c.c", "...")
    assert boards.mirrored(rows, "down") == ("ab.", "c..", "ab.")
    assert boards.flipped(rows, "across") == (".ba", "..c", "...")
    corners = boards.twins(rows, (0, 0), {"across", "down"})
    assert boards.painted(rows, corners, "#") == ("#b#", "c..", "#.#")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "cards.yaml").write_bytes(b"a\nb\nc\n")
    return tmp_path / "cards.yaml"


def test_undo_and_redo_keep_what_a_text_editor_wrote_meanwhile(file):
    history = History()
    history.do([Rewrite(file, b"a\nb\nc\n", b"A\nb\nc\n")])
    file.write_bytes(b"A\nb\nc\n# mine\n")
    history.undo()
    assert file.read_bytes() == b"a\nb\nc\n# mine\n"
    history.redo()
    assert file.read_bytes() == b"A\nb\nc\n# mine\n"
    file.write_bytes(b"typed\nb\nc\n")
    with pytest.raises(TabletopError, match="stay as they are"):
        history.undo()
    assert file.read_bytes() == b"typed\nb\nc\n"


def test_one_spell_of_typing_is_one_step(file):
    history = History()
    history.do([Rewrite(file, b"a\nb\nc\n", b"1")], "name")
    history.do([Rewrite(file, b"1", b"12")], "name")
    history.undo()
    assert (file.read_bytes(), history.can_undo) == (b"a\nb\nc\n", False)


def test_a_dropped_picture_never_replaces_another(tmp_path):
    version, names = tmp_path / "version", []
    for data in (b"one", b"two", b"one"):
        (tmp_path / "cat.png").write_bytes(data)
        name, rewrites = art.copied_in(version, tmp_path / "cat.png")
        carry_out(rewrites)
        names.append(name)
    assert names == ["art/cat.png", "art/cat 2.png", "art/cat.png"]


def test_going_back_to_a_checkpoint_can_be_undone():
    game = shipped("spyral").game
    version, history = library.make(game, "Mine"), History()
    folder, then = version.folder, library.read_files(version.folder)
    checkpoints.keep(folder, "Before")
    with pytest.raises(TabletopError, match="already a checkpoint"):
        checkpoints.keep(folder, "before")
    assert library.read_files(folder) == then  # so it is neither exported nor copied
    (folder / "cards.yaml").write_text("slip: [")
    (folder / "theme.yaml").write_text("words: {}")
    now = library.read_files(folder)
    checkpoints.go_back(folder, checkpoints.checkpoints(folder)[0], history)
    assert library.read_files(folder) == then
    history.undo()
    assert library.read_files(folder) == now
    renamed = library.rename("spyral", version, "Yours").folder
    assert [each.name for each in checkpoints.checkpoints(renamed)] == [
        "Before going back",
        "Before",
    ]


def test_a_copy_follows_its_card(named):
    new = entries.with_copy(named, MINE, entries.free_card_name(named, "Mine"))
    assert new.cards.deck[1] == structs.replace(named.cards.deck[0], name="Mine 2")
