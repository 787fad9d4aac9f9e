"""Wording that must be right whatever a designer has called things."""

import pytest

from tabletop.language.sentences.page import chapters
from tabletop.language.sentences.texts import Texts
from tests.language.games import PLAYING_CARDS, Game
from tests.sentences.test_story import log_of

BOARD = "rows: |\n  S..\n  .W.\nspaces: {S: {name: Start, starts_with: man}, W: {name: Well}}\n"
MEN = "seats: 2\npieces: {man: {each_player: 1}}\n"


def page_of(game):
    return " ".join(str(entry.text) for it in chapters(game.script) for entry in it.entries)


@pytest.mark.parametrize(
    ("mark", "told", "why"),
    [
        ("sixes used", "Ann gets the mark “sixes used”.", "you have the mark “sixes used”"),
        ("armor", "Ann gets the mark “armor”.", "you have the mark “armor”"),
        ("boots", "Ann gets the mark “boots”.", "you have the mark “boots”"),
        ("veiled", "Ann is now veiled.", "you are veiled"),
        ("bidder", "Ann is now the bidder.", "you are the bidder"),
    ],
)
def test_a_mark(mark, told, why):
    game = Game(f"""
        marks: {{{mark}: {{}}}}
        turn:
          - {{name: Hide, ends_turn: no, when: I am not {mark}, effects: {{do: mark, as: {mark}}}}}
          - name: Wait
        """).play("Hide")
    assert log_of(game)[-1] == told
    assert game.rules.refusal(game.state, (0,)) == f"You cannot hide, because {why}."


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("vacant", "A space is vacant if"), ("roomy", "A space counts as “roomy” if")],
)
def test_a_word_that_is_a_condition(word, meaning):
    turn = f"turn: {{name: Go, pick: {{space: spaces, where: it is {word}}}}}"
    assert meaning in page_of(Game(f"{MEN}words: {{{word}: it is empty}}\n{turn}", board=BOARD))


def test_a_word_that_only_describes_gets_its_noun():
    game = """
        words: {led: suit of the top card of discards}
        turn: {name: Play, pick: {card: my hand, where: its suit is led}}
        """
    assert "whose suit is the led suit" in page_of(Game(game, PLAYING_CARDS))


@pytest.mark.parametrize(
    ("ways", "more", "words"),
    [
        ("", "", "along a row or column"),
        ("", "diagonals: yes", "along a row, column or diagonal"),
        ("straight", "diagonals: yes", "along a row or column"),
        ("diagonally", "", "along a diagonal"),
        ("", "shape: hex", "in any of the six directions"),
    ],
)
def test_a_line_says_which_ways_it_runs(ways, more, words):
    turn = f"""
turn:
  name: Go
  pick: {{space: spaces in line {ways} from my man}}
  effects: {{do: remove, what: rival's men flanked {ways} from the space by my men}}
"""
    assert page_of(Game(MEN + turn, board=BOARD + more)).count(f"({words})") == 2


def test_a_refusal_gives_the_rule_against_a_kind_of_space():
    turn = "turn: {name: Go, pick: {space: spaces, where: it is not a well}}"
    game = Game(MEN + turn, board=BOARD)
    assert game.rules.refusal(game.state, (0, 4)) == "You cannot pick a Well space."


BIDS = """
seats: 3
counters: {bid: {}, tricks: {}, dealer: {of: table, holds: player}}
turn:
  - name: Bid
    pick:
      offer: 0 to 4
      where: I am not the dealer or it + sum of bid in players is not 4
    effects: [{do: set, stat: bid, amount: the offer, when: my tricks is my bid}]
"""


def test_a_long_condition_is_a_sentence_of_its_own():
    assert (
        "Name a number from 0 to 4. When you are the dealer, this is allowed only if that number "
        "plus the total bid of the players is not 4. If your tricks equal your bid, "
    ) in page_of(Game(BIDS))


@pytest.mark.parametrize(
    ("name", "prompt"), [("Bid", "a number to bid"), ("Big Talk", "an offer for “Big Talk”")]
)
def test_the_prompt_for_a_number_names_the_action(name, prompt):
    script = Game(BIDS.replace("Bid", name)).script
    assert str(Texts(script).turn_prompt("Ann", script.actions)) == f"Ann: pick {prompt}"


@pytest.mark.parametrize(
    ("boxes", "end"),
    [(5, "“Box 3”, “Box 4” or “Box 5”"), (13, "“Box 5” or one of 8 others")],
)
def test_a_turns_prompt_names_the_actions_and_the_uses_left(boxes, end):
    turn = "".join(f"  - name: Box {it + 1}\n" for it in range(boxes))
    game = Game(f"turn:\n  - {{name: Reroll, limit: 2, ends_turn: no}}\n{turn}").play("Reroll")
    prompt = str(Texts(game.script).turn_prompt("Ann", game.script.actions, game.state.taken))
    assert prompt.startswith("Ann: reroll (1 left) or choose “Box 1”, ")
    assert prompt.endswith(end)


def test_a_routine_is_spelt_out_once_on_the_page_and_in_full_in_a_tip():
    game = Game("""
        dice: {die: {count: 5}}
        counters: {points: {}}
        routines: {bonus: [{do: add, stat: points, amount: 20, when: largest set of dice is 3}]}
        turn:
          - {name: One, effects: {do: bonus}}
          - {name: Two, effects: {do: bonus}}
        """)
    words = "If 3 of the dice, but no more, have the same number, gain 20 points."
    assert page_of(game).count(words) == 1
    assert page_of(game).count("Apply “bonus”") == 2
    assert str(Texts(game.script).action_tip(game.script.actions[0])) == words


def test_losing_for_want_of_a_move_is_stated_once():
    assert page_of(Game("if_stuck: [{do: lose}]")).count("cannot move") == 1


@pytest.mark.parametrize(
    ("test", "order"),
    [("its rank is over 3", "jack, queen"), ("its rank + 1 is 4", "jack (5), queen (6)")],
)
def test_a_page_says_how_the_ranks_run(test, order):
    game = Game(f"\nturn: {{name: Play, pick: {{card: my hand, where: {test}}}}}", PLAYING_CARDS)
    assert f"Ranks, from low to high: 2, 3, 4, {order}." in page_of(game)
