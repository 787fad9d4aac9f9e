"""The rules page, and a designer's rules.md."""

import contextlib
import shutil

import pytest

from tabletop.content.loading import load_edition
from tabletop.content.unused import unused_files
from tabletop.core.rulebook import Heading, Paragraph, goal_of, read_rules
from tabletop.games.folder.listing import listing_of
from tabletop.games.registry import STARTERS
from tabletop.language import building as make
from tabletop.language.aiming.causes import causes_of
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.naming import Naming
from tabletop.language.sentences.page import chapters
from tabletop.language.sentences.steps import Writer
from tests.language.games import PLAYING_CARDS, Game
from tests.printing.rules_docs import FOLDER, markdown_of
from tests.sentences.samples import assert_reads_as_prose, edition_of, every_sample


def sections_of(edition):
    found = {}
    for block in read_rules(edition):
        if isinstance(block, Heading):
            lines = found[block.text] = []
        elif isinstance(block, Paragraph):
            lines.append("".join(span.text for span in block.spans))
    return found


@every_sample
def test_a_page_has_each_part_and_each_action(name):
    edition = edition_of(name)
    sections = sections_of(edition)
    assert {"Goal", "In the box", "Setting up", "The end"} < sections.keys()
    lines = [line for section in sections.values() for line in section]
    game = edition.content.game
    for action in (it for phase in (game, *game.phases) for it in phase.turn):
        assert any(line.startswith(f"{action.name}: ") for line in lines)
    for line in lines:
        assert_reads_as_prose(line)


@pytest.mark.parametrize("name", STARTERS)
def test_the_docs_hold_the_same_rules(name):
    text = (FOLDER / f"{name}.md").read_text("utf-8")
    assert text == markdown_of(edition_of(name)), "run: python -m tests.printing.rules_docs"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(edition_of("pig").folder, tmp_path / "hog")


def loaded(folder):
    return load_edition(listing_of(folder).load())


def test_the_page_has_todays_rule_values(folder):
    path = folder / "game.yaml"
    path.write_text(path.read_text("utf-8").replace("target: 100", "target: 30"), "utf-8")
    assert goal_of(loaded(folder)).endswith("Be the first to have 30 points.")


def test_the_glossary_explains_the_words_that_the_page_uses(folder):
    path = folder / "game.yaml"
    text = path.read_text("utf-8").replace("amount: pot}", "amount: loot}")
    words = "words: {loot: pot + bonus for pot}\ntables: {bonus: {7: 3}}\n"
    path.write_text(text + words, "utf-8")
    assert sections_of(loaded(folder))["Words in these rules"] == [
        "Bonus: 7 gives 3, and any other gives 0.",
        "Loot: The pot plus the bonus for the pot.",
    ]


def test_a_rules_file_adds_to_the_page_and_replaces_its_sections(folder):
    text = "Oink.\n## setting up\nGet to {target}.\n\n# Tips\n- Be {bold}\0 and $brave.\n"
    (folder / "rules.md").write_text(text, "utf-8-sig")
    edition = loaded(folder)
    sections = sections_of(edition)
    assert list(sections) == ["Goal", "In the box", "Setting up", "Tips", "Your turn", "The end"]
    assert sections["Goal"][-1] == "Oink."
    assert sections["Setting up"] == ["Get to 100."]
    assert sections["Tips"] == ["Be {bold} and $brave."]
    assert not unused_files(edition)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"caf\xe9", "it is not saved as UTF-8"),
        (b"x" * 100_001, "it is over the limit of 100,000 bytes"),
    ],
    ids=["encoding", "size"],
)
def test_a_rules_file_that_cannot_be_read_is_told_of_on_the_page(folder, data, why):
    (folder / "rules.md").write_bytes(data)
    sections = sections_of(loaded(folder))
    assert sections["Goal"][-1] == f"rules.md is left out: {why}."
    assert sections["Your turn"]


def test_a_rules_file_that_is_a_link_is_not_followed(folder, tmp_path):
    (tmp_path / "diary").write_text("private", "utf-8")
    with contextlib.suppress(OSError):
        (folder / "rules.md").symlink_to(tmp_path / "diary")
    if not (folder / "rules.md").is_symlink():  # Wine makes none, and says nothing
        pytest.skip("this system makes no links")
    assert sections_of(loaded(folder))["Goal"][-1].endswith("it is a link to another file.")


@pytest.mark.parametrize(
    "text",
    ["## Goal\n## Goal\n", "{target?" * 5000 + "}" * 5000, "![x](nothing)\n**\n- \n## ", "{", ""],
    ids=range(5),
)
def test_an_odd_rules_file_leaves_the_other_sections_whole(folder, text):
    plain = sections_of(loaded(folder))
    (folder / "rules.md").write_text(text, "utf-8")
    assert sections_of(loaded(folder))["Your turn"] == plain["Your turn"]
    assert goal_of(loaded(folder))


@pytest.mark.parametrize(("switch", "count"), [("yes", 3), ("no", 0)])
def test_what_a_house_rule_switches_off_is_left_out(switch, count):
    game = Game(f"""
        rules: {{duels: {switch}}}
        turn: [{{name: Wait}}, {{name: Duel, when: duels}}]
        end:
          - {{when: round is 9, winner: everyone}}
          - {{when: duels and round is 3, winner: me, text: Duel over.}}
        """)
    page = " ".join(f"{it.lead} {it.text}" for each in chapters(game.script) for it in each.entries)
    assert page.count("Duel") == count


def page_of(game, cards="", board=""):
    found = chapters(Game(game, cards, board).script)
    return {str(it.title): " ".join(str(each.text) for each in it.entries) for it in found}


def test_a_refusal_does_not_hide_its_condition():
    game = """
        seats: 2
        counters: {led: {of: table, holds: suit, resets: round}}
        turn:
          name: Play
          pick:
            card: my hand
            where:
              - {that: it is special or its suit is led, refusal: Follow suit.}
              - {if_able: round is 1 and its rank is 2, refusal: Begin low.}
          effects: [{do: set, stat: led, value: suit of the card}]
        """
    page = page_of(game, PLAYING_CARDS + "  - {name: Dragon, tags: [special]}")
    assert "This is allowed only if the card is a special card or" in page["Your turn"]
    assert "Follow suit" not in page["Your turn"]
    assert "When it is round 1, if you can, you must pick a 2." in page["Your turn"]
    assert page["Words in these rules"] == "Dragon."
    assert "The led suit is cleared at the start of each round." in page["Setting up"]


def test_a_counter_that_is_not_shown_is_explained_if_the_page_names_it():
    game = """
        seats: 2
        counters: {tries: {of: table, resets: turn, shown: no}, notes: {shown: no}}
        turn: {name: Try, when: tries is under 3, effects: [{do: add, stat: tries}]}
        """
    setting_up = page_of(game)["Setting up"]
    assert "goes back to 0 at the start of each turn" in setting_up
    assert "notes" not in setting_up


HIVE = """
seats: 2
pieces: {queen: {each_player: 1}, worker: {each_player: 2}}
words: {far row: "row 2 if my seat is 1, otherwise row 1"}
turn: {name: Sting, effects: [{do: remove, what: rival's queen}]}
end:
  - {when: rival has no queen, winner: me}
  - {when: my queen is on the far row, winner: me}
"""
COMB = """
rows: |
  oQo
  xKx
spaces:
  x: {name: Comb, owner: 1, starts_with: worker}
  K: {name: Comb, owner: 1, starts_with: queen}
  o: {name: Comb, owner: 2, starts_with: worker}
  Q: {name: Comb, owner: 2, starts_with: queen}
"""


def test_the_goal_has_every_way_to_win():
    page = page_of(HIVE, board=COMB)
    assert (
        page["Goal"] == "You win if your rival has no queen, or if your queen is on your far row."
    )
    assert "as soon as a player’s queen is on their far row." in page["The end"]


def test_spaces_of_one_name_that_begin_differently_are_listed():
    assert page_of(HIVE, board=COMB)["Setting up"].startswith(
        "Player 1 puts 1 worker on each of the spaces a1 and c1. Player 1 puts 1 queen on space b1."
    )


def test_an_ending_names_the_one_rival():
    game = Game(HIVE, board=COMB)
    game.rules.apply(game.state, game.rng, (0,), game.events.append)
    told = Endings(game.script).told(game.state, Naming(game.script, game.parts, ("Ann", "Bob")))
    assert str(told) == "Bob has no queen."


def test_a_choice_between_two_players_is_worded_as_one_of_them():
    game = """
        seats: 3
        phases:
          - name: Bid
            first: (the player where their seat is round) if round is 1, otherwise current player
            turn:
              name: Wait
        """
    assert "goes to the player whose seat is the number of the round if" in page_of(game)["Bid"]


def test_conditions_that_must_all_hold_do_not_read_as_alternatives():
    where = "[its rank is jack or queen, it is a heart, my gold is 0]"
    turn = f"turn: {{name: Go, pick: {{card: my hand, where: {where}}}}}"
    script = Game(f"counters: {{gold: {{}}}}\n{turn}", PLAYING_CARDS).script
    said = Writer(script).claim(make.all_of([it.test for it in script.actions[0].picks[0].where]))
    assert "jack or queen" in said.worded()
    assert "either" not in said.worded()


def test_the_page_and_the_bots_know_what_happens_before_a_round():
    script = Game("counters: {gold: {}}\nbefore_round: [{do: add, stat: gold, to: players}]").script
    [found] = [it for it in chapters(script) if str(it.title) == "A round"]
    assert str(found.entries[-1].text) == "At the start of each round: Each player gains 1 gold."
    assert [it.step for it in causes_of(script)] == [*script.before_round]
