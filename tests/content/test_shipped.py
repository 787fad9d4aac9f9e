"""The four games' own content, their schemas, the guide's examples, and the two commands."""

import json
import re
import textwrap

import pytest
import yaml

from tabletop import paths
from tabletop.cli import main
from tabletop.content import faults, folders, nodes, source
from tabletop.content.differences import differences
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.pictures import results, svg_limits
from tabletop.content.rule_sets import as_written
from tabletop.core import schema
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match
from tabletop.workshop import library, zips
from tests.content.regenerate import DOCS, generated
from tests.support import every_game, play_on, shipped

EXAMPLES = re.findall(
    r"```yaml file=(\S+)/(\S+)\n(.*?) *```", (DOCS / "designing.md").read_text("utf-8"), re.DOTALL
)


def test_schemas_and_tables_of_keys_are_up_to_date():
    stale = [path for path, text in generated().items() if path.read_text("utf-8") != text]
    assert not stale, "run: python -m tests.content.regenerate"


@every_game
def test_a_copy_is_the_same_game_and_links_its_schemas(game, tmp_path, capsys):
    folder = tmp_path / "new" / "cöpy"
    assert main(["copy", game, str(folder)]) == 0
    edition, found = read_edition(shipped(game).game, folder)
    assert (edition.content, found) == (shipped(game).content, ())
    for file in folder.glob("*.yaml"):
        link = file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
        described = json.loads((folder / link).read_text("utf-8"))
        assert set(yaml.safe_load(file.read_bytes())) <= set(described["properties"])
        assert described["additionalProperties"] is False
        if file.stem == "board":
            assert "string" in described["properties"]["rows"]["type"]


def test_a_copy_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "cards.yaml").write_text("mine")
    assert main(["copy", "spyral", str(tmp_path)]) == 1
    assert "name a new or empty folder" in capsys.readouterr().err
    assert (tmp_path / "cards.yaml").read_text() == "mine"


@pytest.mark.parametrize("where", ["installed", "one folder", "a folder of them"])
def test_check_lists_faults_and_fails(where, capsys):
    library.make(shipped("real-one").game, "Sound")
    folder = library.make(shipped("spyral").game, "Broken").folder
    call = {"installed": [], "one folder": [folder], "a folder of them": [paths.user_content()]}
    arguments = ["check", *map(str, call[where])]
    assert main(arguments) == 0
    (folder / "board.yaml").write_text("rows: [S.S, .G., ...]\nrow: 1\nzzz: 2")
    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert f"{folder}: 2 faults" in out
    assert ("Sound: ok" in out) == (where != "one folder")
    assert [line.partition(": ")[0] for line in err.splitlines()] == [
        f"{folder / 'board.yaml'}:{line}:1" for line in (2, 3)
    ]


@pytest.mark.parametrize(
    ("header", "fault"),
    [
        (None, "holds no game.yaml"),
        ("", "game.yaml:1:1: the file is empty; it must hold title"),
        ("game: spiral", "game.yaml:1:7: spiral: no such game; did you mean spyral?"),
    ],
)
def test_check_of_a_folder_for_no_game(tmp_path, capsys, header, fault):
    if header is not None:
        (tmp_path / "game.yaml").write_text(header)
    assert main(["check", str(tmp_path)]) == 1
    assert fault in capsys.readouterr().err


def merged(old, new):
    if isinstance(new, dict) and isinstance(old, dict) and "published" not in new:
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return old + new if isinstance(old, list) else new


def edited(game, name, change):
    file = library.make(shipped(game).game, "Edited").folder / name
    file.write_text(json.dumps(change(yaml.safe_load(file.read_bytes()))))
    return file.parent


def plays(edition):
    players = [Player(f"P{seat}", None) for seat in range(edition.game.listing.usual_seats)]
    return play_on(Match(edition, Setup(len(players)), players, 1), 30).rules


@pytest.mark.parametrize(("game", "name", "example"), EXAMPLES, ids=lambda text: text[:15])
def test_an_example_in_the_guide_loads_and_plays(game, name, example):
    folder = edited(game, name, lambda old: merged(old, yaml.safe_load(textwrap.dedent(example))))
    for art in re.findall(r" art: ([\w/.]+)", example):
        (folder / art).parent.mkdir()
        (folder / art).write_text('<svg><circle r="9"/></svg>')
    edition, found = read_edition(shipped(game).game, folder)
    assert found == ()
    assert differences(as_written(shipped(game)), as_written(edition))
    plays(edition)


@every_game
def test_a_deck_ten_times_the_size_loads_and_plays(game):
    def tenfold(cards):
        for deck in filter(lambda value: isinstance(value, list), cards.values()):
            deck[:] = [card | {"name": f"{card['name']} {n}"} for card in deck for n in range(10)]
        return cards

    edition = load_edition(shipped(game).game, edited(game, "cards.yaml", tenfold))
    assert len(plays(edition).card_names()) == 10 * len(plays(shipped(game)).card_names())


def test_the_guide_states_each_limit():
    pages = ((DOCS / name).read_text("utf-8") for name in ("designing.md", "files.md"))
    limits = "".join(page.partition("## Limits")[2] for page in pages)
    for module in (source, nodes, faults, schema, results, svg_limits, folders, library, zips):
        for name, limit in vars(module).items():
            if name.startswith("MAX_"):
                assert re.search(rf"\| {limit:,}[ |]", limits), name


def test_declared_words_in_another_case_are_the_same_game():
    game = shipped("puzzle-species")
    cards = library.make(game.game, "Loud").folder / "cards.yaml"
    text = cards.read_text("utf-8")
    cards.write_text(re.sub(r"\b(red|health|round)\b", lambda word: word[0].upper(), text), "utf-8")
    assert load_edition(game.game, cards.parent).content == game.content
