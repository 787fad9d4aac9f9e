"""A match's log, from before the first decision, with whom each line is about."""

from textwrap import dedent

from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.folder.listing import listing_of
from tabletop.language.sentences.log import Log
from tabletop.play.match import Match
from tabletop.ui.screens.table.story import newest_first, recap_of
from tests.language.games import NEVER, PLAYING_CARDS
from tests.sentences.samples import NAMES, edition_of, played, rules_of


def match_of(folder, game, cards=""):
    (folder / "game.yaml").write_text(f"title: Test\nseats: 2\n{dedent(game)}{NEVER}", "utf-8")
    if cards:
        (folder / "cards.yaml").write_text(cards, "utf-8")
    return Match(load_edition(listing_of(folder).load()), Setup(2, first=0), PLAYERS, 1)


PLAYERS = Player("Ann"), Player("Bob", bot="easy")
DICE = """
dice: {die: {count: 3, faces: [4, 4]}}
counters: {points: {}}
before_turn: [{do: roll}]
turn:
  - {name: Reroll, ends_turn: no, pick: {throw: dice}, effects: {do: roll, what: the throw}}
  - {name: Sixes, effects: {do: add, stat: points, amount: count of dice where it is 6}}
  - {name: Chance, effects: {do: add, stat: points, amount: the dice}}
"""


def told(match, action):
    number = [it.name for it in match.rules.script.actions].index(action)
    beats = match.play(next(it for it in match.moves() if it[0] == number))
    lines = match.lines(match.steps[-1])
    assert [it.cue.log for it in beats if it.cue.log] == [it.text for it in lines]
    return list(lines)


def test_a_game_of_dice(tmp_path):
    match = match_of(tmp_path, DICE)
    assert match.lines(match.steps[0]) == ((None, "Ann begins."), (0, "Ann rolls 4, 4 and 4."))
    assert told(match, "Reroll") == [(0, "Ann keeps 4 and 4, and rolls a 4.")]
    assert told(match, "Sixes") == [
        (0, "Ann chooses “Sixes”, and gains no points."),
        (1, "Bob rolls 4, 4 and 4."),
    ]
    assert told(match, "Chance")[:2] == [(1, "Bob chooses “Chance”."), (1, "Bob gains 12 points.")]


def test_the_recap_begins_with_the_roll_that_opens_a_rivals_turn(tmp_path):
    match = match_of(tmp_path, DICE)
    told(match, "Sixes")
    told(match, "Sixes")
    recap = recap_of(match)
    news = [it.text for it in newest_first(match, match.steps) if recap.holds(it)]
    assert news[-1] == "Bob rolls 4, 4 and 4."
    assert recap.title == f"Since your last turn ({len(news)})"


def test_the_first_deal_is_one_line_and_a_gain_has_its_own_emblem(tmp_path):
    game = """
        places: {turn-up: {}}
        counters: {tricks: {}, trump: {of: table, holds: suit}}
        setup:
          - {do: deal, amount: 3}
          - {do: draw, into: turn-up}
          - {do: set, stat: trump, value: suit of the top card of turn-up}
        turn: {name: Wait, effects: {do: add, stat: tricks, to: player 2}}
        """
    match = match_of(tmp_path, game, PLAYING_CARDS)
    deal, card, trump, _ = match.lines(match.steps[0])
    assert deal == (None, "Each player is dealt 3 cards.")
    assert card.text.endswith(" is turned up.")
    assert trump.text.startswith("The trump is now ")
    assert told(match, "Wait") == [(0, "Ann waits."), (1, "Bob gains 1 trick.")]


def log_of(name):
    rules, events = rules_of(name), []
    list(played(rules, 60, events.append))
    return [str(it.text) for it in Log(rules.script, rules.parts, NAMES).lines(events) if it.text]


def test_a_jump_comes_before_its_capture():
    verbs = [it.split()[1] for it in log_of("checkers")]
    assert {verbs[at - 1] for at, it in enumerate(verbs) if it == "captures"} == {"jumps"}


def test_a_roll_carries_the_running_total():
    lines = log_of("pig")
    assert any(" rolls " in it and "(pot: " in it for it in lines)
    assert {it for it in lines if it.startswith("The pot")} <= {"The pot is now 0."}


def test_a_word_that_goes_with_an_action_is_named():
    accusations = [it for it in log_of("masquerade") if " accuses " in it]
    assert accusations
    assert all(" and names “" in it for it in accusations)


def test_a_new_round_takes_few_lines():
    edition = edition_of("hearts")
    match = Match(edition, Setup(4, first=0), [Player(it) for it in NAMES[:4]], 1)
    assert match.log(match.steps[0])[:-1] == ("Round 1 begins.", "Each player is dealt 13 cards.")
