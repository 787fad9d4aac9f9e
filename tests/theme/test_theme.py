import pickle

import pytest

from tabletop.cli import main
from tabletop.content.compare import with_new_looks
from tabletop.content.loading import load_edition, read_edition
from tabletop.core.geometry import Box
from tabletop.core.rulebook import credits_of, goal_of, read_rules
from tabletop.core.rules import Setup
from tabletop.core.shapes import Text
from tabletop.core.table import Player, Stage
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, saves
from tabletop.play.match import Match
from tabletop.workshop import library, sharing
from tests.support import shipped
from tests.theme.versions import edit, folder_with, leaves, themed

CATS = "words:\n  spy: [cat, cats]\n  mine: hairball\n"
GAMES = ["spyral", "real-one", "puzzle-species", "spooky-strategy"]


def test_without_a_theme_nothing_is_wrapped():
    assert shipped("spyral").dress is None
    assert themed("spyral", "# nothing yet\n").dress is None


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
    assert pickle.loads(pickle.dumps(edition)).worded("a spy") == "a cat"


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
        return save_format.read(path, CATALOGUE)[1].edition.worded("spy")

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
