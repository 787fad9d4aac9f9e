import pickle

import msgspec
import pytest

from tabletop.cli import main
from tabletop.content.compare import with_new_looks
from tabletop.content.loading import load_edition, read_edition
from tabletop.core.geometry import Box
from tabletop.core.rulebook import credits_of, goal_of, read_rules
from tabletop.core.rules import Setup
from tabletop.core.shapes import Text
from tabletop.core.table import Player, Stage
from tabletop.core.terms import NO_TERMS
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, saves
from tabletop.play.match import Match
from tabletop.printing.booklet import changed_parts
from tabletop.ui.screens.workshop.live import Changes, Contents
from tabletop.workshop import library, sharing
from tests.support import shipped
from tests.theme.versions import edit, folder_with, leaves, themed

CATS = "words:\n  spy: [cat, cats]\n  mine: hairball\n"
GAMES = ["spyral", "real-one", "puzzle-species", "spooky-strategy"]


def test_without_a_theme_there_are_no_terms():
    assert shipped("spyral").terms is NO_TERMS
    assert themed("spyral", "# nothing yet\n").terms is NO_TERMS


def test_faults_name_their_lines():
    theme = "words:\n  spi: cat\ncolours:\n  table: blue\npictures:\n  cover: gone.png\n"
    edition, faults = read_edition(shipped("spyral").game, folder_with("spyral", theme))
    assert edition is None
    assert [(it.place.file.name, it.place.line) for it in faults][-2:] == [
        ("theme.yaml", 4),
        ("theme.yaml", 6),
    ]
    (faults[0].place.file).write_text("words:\n  suitcas: fish\n")
    (fault,) = read_edition(shipped("spyral").game, faults[0].place.file.parent).faults
    assert (fault.place.line, fault.message.endswith("did you mean suitcase?")) == (2, True)


def test_the_designers_own_text_stays_as_typed():
    folder = folder_with("spyral", CATS + "tagline: I spy\nintroduction: No spy here.\n", "Purr")
    edit(folder / "cards.yaml", "name: Laser", "flavour: A spy’s friend, name: Spy Beam")
    edition = load_edition(shipped("spyral").game, folder)
    cards = {card.name: card for card in edition.kit().cards}
    assert (cards["Mine"].title, cards["Spy Beam"].title) == ("Hairball", "Spy Beam")
    printed = [it.text for it in leaves(cards["Spy Beam"].front.shapes) if isinstance(it, Text)]
    assert {"Spy Beam", "A spy’s friend"} <= set(printed)
    assert (edition.tagline, read_rules(edition)[1].spans[0].text) == ("I spy", "No spy here.")
    assert goal_of(edition) == goal_of(shipped("spyral"))
    assert pickle.loads(pickle.dumps(edition)).terms.word("a spy") == "a cat"


@pytest.mark.parametrize("game", ["spyral", "puzzle-species"])
def test_flavour_is_a_look_and_shows_in_a_tip(game):
    folder = folder_with(game, "")
    cards = folder / "cards.yaml"
    text = cards.read_text("utf-8").replace("- {name:", "- {flavour: Purr, name:")
    text = text.replace("\n  - name:", "\n  - flavour: Purr\n    name:")
    cards.write_text(text, "utf-8")
    edition = load_edition(shipped(game).game, folder)
    assert with_new_looks(shipped(game).content, edition.content) == edition.content
    match = Match(edition, Setup(4), [Player("A")] * 4, 1)
    items = match.table.layout(match.view(0), Stage(Box(0, 0, 1280, 664))).items
    assert any(item.tip and item.tip.text.endswith("\n“Purr”") for item in items)


@pytest.mark.parametrize("game", GAMES)
def test_the_authors_stay_in_the_credits(game):
    assert credits_of(shipped(game)) == shipped(game).content.game.credits.strip()
    folder = folder_with(game, "")
    edit(folder / "game.yaml", r"(?m)^credits:.*(\n  .*)*", "credits: By me")
    credits = credits_of(load_edition(shipped(game).game, folder))
    assert credits.startswith("By me")
    assert credits.endswith(CATALOGUE[game].credits)


def test_a_bot_follows_its_pawns_name_and_a_person_keeps_theirs():
    edition = themed("spooky-strategy", "words: {pumpkin: Ginger, ghost: Smoky}")
    match = Match(edition, Setup(2, first=1), [Player("Pumpkin", "easy"), Player("Ghost")], 1)
    assert [player.name for player in match.players] == ["Ginger", "Ghost"]
    assert "Ghost" in match.log(match.steps[0])[0]


def test_a_save_finds_its_theme_and_opens_without_it(tmp_path):
    edition, path = themed("spyral", CATS), tmp_path / "game.tabletop"
    saves.write(path, Match(edition, Setup(4), [Player("A")] * 4, 1), "Game")

    def word():
        return save_format.read(path, CATALOGUE)[1].edition.terms.word("spy")

    assert word() == "cat"
    (edition.folder / "theme.yaml").write_text("words: [")
    assert word() == "spy"
    edition.folder.rename(tmp_path / "moved")
    assert word() == "spy"


def test_check_warns_of_unused_files_and_export_names_what_it_leaves_out(capsys):
    folder = folder_with("spyral", "pictures: {cover: own.svg}")
    for name in ("spare.png", "cards copy.yaml", "sketch.psd", "README.md", ".DS_Store"):
        (folder / name).write_text("x")
    assert main(["check", str(folder)]) == 0
    lines = capsys.readouterr().err.splitlines()
    assert [
        line.removeprefix(str(folder))[1:].partition(":1:1: warning: ")[0] for line in lines
    ] == [
        "cards copy.yaml",
        "sketch.psd",
        "spare.png",
    ]
    (version,) = library.versions("spyral")
    assert sharing.left_out(version).startswith("Left out: sketch.psd. ")


def test_a_count_takes_the_plural_and_the_rules_forget_the_girl():
    folder = folder_with("spyral", "words: {spy: cat, life: whisker, coral: Ginger}")
    sting = "name: Sting, effects: [{do: hurt, to: rival, amount: 3}]"
    edit(folder / "cards.yaml", r"name: Laser(, count: \d+), does: laser", sting + r"\1")
    edition = load_edition(shipped("spyral").game, folder)
    assert edition.kit().cards[-1].meaning == "Take 3 whiskers from the other cat."
    rules = " ".join(span.text for it in read_rules(edition) for span in getattr(it, "spans", ()))
    assert "Team Ginger steers the Ginger cat, and Team Teal the Teal cat." in rules
    assert "each cat has 3 whiskers" in rules.lower()


def test_a_players_name_stays_beside_the_same_word():
    position = msgspec.convert({"hands": [["Mine"]]}, shipped("spyral").game.position_type)
    match = Match(themed("spyral", CATS), Setup(4), [Player("Mine")] * 4, 1, position=position)
    match.play(next(it for it in match.moves() if match.rules.notation(it).startswith("Mine")))
    assert match.log(match.steps[-1])[0] == "Mine played Hairball."


@pytest.mark.parametrize("game", GAMES)
def test_a_theme_marks_no_card_and_no_board_as_changed(game):
    words = "".join(f"  {it.key}: quux\n" for it in shipped(game).game.themable.words)
    looks = "colours: {accent: '#20a020'}\n"
    old, new = Contents.of(shipped(game)), Contents.of(themed(game, f"{looks}words:\n{words}", "Q"))
    changes = Changes.between(old, new)
    assert (changes.cards, changes.board) == ({}, False)
    assert old.kit.cards != new.kit.cards


def test_only_a_card_that_was_edited_is_marked_beside_a_theme():
    folder = folder_with("spyral", CATS)
    edit(folder / "cards.yaml", "name: Mine", "flavour: Purr, name: Mine")
    new = Contents.of(load_edition(shipped("spyral").game, folder))
    assert Changes.between(Contents.of(shipped("spyral")), new).cards == {
        ("Deck", "Mine"): "Changed"
    }


def test_only_cards_that_say_a_new_word_are_printed_again():
    kit = themed("spyral", "words: {mine: hairball}").kit()
    assert [it.title for it in changed_parts(kit, shipped("spyral").kit()).cards] == ["Hairball"]
