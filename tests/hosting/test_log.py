"""The log of a version with shared steps is in the past tense, as the game's own lines are."""

import ast
import inspect
import re

from tabletop.core.messages import message
from tabletop.core.table import Stage
from tabletop.language.sentences import log, story
from tabletop.language.sentences.tenses import in_the_past
from tests.conformance.test_tables import AREAS
from tests.hosting.versions import match_in, version_of
from tests.support import every_game, play_on

RULES = """
counters: {gold: {start: 1}}
marks: {poisoned: {}}
before_turn:
  - {do: add, stat: gold, amount: 2}
  - {do: subtract, stat: gold, amount: 3}
  - {do: mark, as: poisoned}
  - {do: unmark, as: poisoned}
  - {do: say, text: The wind turns and is cold.}
"""
PRESENT = re.compile(
    r"\b(is|are|has|cannot)\b|^(\{\w+\} |.*, and |.* and )(?!was)[a-z]+s\b|n:\w+s\|(?!were)"
)
# Only a game in YAML has actions of the language.
OF_ACTIONS = ("{who} ends their turn", "{who} brings", "{done}, and gains no")


@every_game
def test_shared_steps_are_told_in_the_past_and_own_words_stay(game):
    match = play_on(match_in(version_of(game, RULES)), 20)
    lines = [line for step in match.steps for line in match.log(step)]
    start = next(at for at, it in enumerate(lines) if "gold" in it)
    name = lines[start].split()[0]
    assert lines[start : start + 5] == [
        f"{name} gained 2 gold (now 3).",
        f"{name} lost 3 gold (none left).",
        f"{name} became poisoned.",
        f"{name} was no longer poisoned.",
        "The wind turns and is cold.",
    ]


def templates_of(module):
    tree = ast.parse(inspect.getsource(module))
    texts = (it.value for it in ast.walk(tree) if isinstance(it, ast.Constant))
    return [it for it in texts if isinstance(it, str) and "{" in it and not it.endswith(".")]


def test_every_line_of_the_log_has_a_past_tense():
    templates = [it for module in (story, log) for it in templates_of(module)]
    present = [it for it in templates if PRESENT.search(it) and not it.startswith(OF_ACTIONS)]
    assert len(present) > 40
    past = (in_the_past(message(it)).template for it in present)
    assert not [it for it in past if PRESENT.search(it)]


def test_a_teams_counter_and_place_are_told_of_that_team():
    rules = """
counters: {fame: {of: team}}
places: {vault: {each_team: 1}}
before_turn:
  - {do: add, stat: fame, to: player 3}
  - {do: put, what: top card of deck, into: vault of player 3}
"""
    match = play_on(match_in(version_of("spyral", rules)), 12)
    lines = [line for step in match.steps for line in match.lines(step)]
    fame = [it for it in lines if "fame" in it.text]
    assert fame[1].text == "Team Teal gained 1 fame (now 2)."
    assert {it.seat for it in fame} <= {2, 3}
    story = match.rules.story(list("ABCD"))
    (vault,) = match.rules.parts.members("vault", 2)
    owners = [str(story.place(vault, by)) for by in range(4)]
    assert owners == ["the vault of C and D"] * 2 + ["their vault"] * 2


def test_an_ending_that_holds_of_both_partners_names_their_team():
    rules = """
counters: {fame: {of: team}}
after_turn: [{do: add, stat: fame, to: player 3}]
end: [{when: any player's fame is over 0, winner: highest fame}]
"""
    match = play_on(match_in(version_of("spyral", rules)))
    prompt = match.table.layout(match.view(None), Stage(AREAS[0])).prompt
    assert prompt.startswith("Team Teal has ")
