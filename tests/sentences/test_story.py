"""The log, and why a game has ended."""

import pytest

from tabletop.language.sentences.endings import TROUBLES
from tabletop.language.sentences.story import Story
from tests.language.games import PLAYING_CARDS, Game
from tests.sentences.samples import NAMES, assert_reads_as_prose, every_sample, played, rules_of


def log_of(game, names=NAMES):
    story = Story(game.script, game.parts, names)
    return [str(line) for line in map(story.line, game.events) if line]


def ending_of(game):
    return str(Story(game.script, game.parts, NAMES).ending(game.state))


@every_sample
def test_a_whole_game_reads_as_prose(name):
    rules, events = rules_of(name), []
    *_, (state, _) = played(rules, 400, events.append)
    story = Story(rules.script, rules.parts, NAMES)
    lines = [str(line) for line in map(story.line, events) if line]
    assert len(lines) > 10
    for line in [*lines, *([str(story.ending(state))] if state.result else [])]:
        assert_reads_as_prose(line)
        assert line[0].isupper()
        assert line[-1] in ".!"


HAND = """
places: {row: {}}
counters: {coins: {start: 3}, note: {shown: no}, led: {of: table, holds: suit}}
setup: [{do: put, what: [2 of clubs, 3 of hearts], into: my hand}]
"""


@pytest.mark.parametrize(
    ("name", "effects", "lines"),
    [
        ("Play", "{do: play, what: the card}", ["Ann plays the 2 of Clubs."]),
        (
            "Lead",
            "{do: put, what: the card, into: row}, {do: set, stat: led, value: suit of the card}",
            ["Ann leads the 2 of Clubs."],
        ),
        (
            "Hide",
            "{do: put, what: the card, under: deck}, {do: add, stat: note}",
            ["Ann hides a card."],
        ),
        (
            "Pass",
            "{do: put, what: the card, into: player 2's hand}",
            ["Ann passes a card to Bob’s hand."],
        ),
        (
            "Hocus Pocus",
            "{do: subtract, stat: coins}, {do: draw, amount: 2}",
            [
                "Ann chooses “Hocus Pocus”: a card.",
                "Ann loses 1 coin, and has 2.",
                "Ann draws 2 cards.",
            ],
        ),
        (
            "Flash",
            "{do: show, what: the card, to: player 2}",
            ["Ann chooses “Flash”: a card.", "Ann shows Bob a card in their hand."],
        ),
    ],
)
def test_a_move_is_told_once_with_no_secret_and_no_bookkeeping(name, effects, lines):
    turn = f"turn:\n  - name: {name}\n    pick: {{card: my hand}}\n    effects: [{effects}]\n"
    game = Game(HAND + turn, PLAYING_CARDS, seats=2).play(f"{name} 2 of Clubs")
    assert log_of(game) == lines


def test_a_player_keeps_their_name_as_it_was_typed():
    game = Game("\nturn: {name: Wait}").play("Wait")
    assert log_of(game, ["de {Vries}", "Bob"]) == ["de {Vries} waits."]


GOLD = "counters: {gold: {}}\nturn: {name: Dig, effects: {do: add, stat: gold}}\n"


@pytest.mark.parametrize(
    ("end", "words"),
    [
        ("{when: my gold is at least 1, winner: me}", "Ann has at least 1 gold."),
        (
            "{when: any player's gold is over 0, winner: lowest gold}",
            "Ann has at least 1 gold. The player with the least gold wins.",
        ),
        ("{when: my gold is 1, winner: nobody, text: The mine caves in!}", "The mine caves in!"),
    ],
)
def test_an_ending_says_what_happened_and_to_whom(end, words):
    assert ending_of(Game(f"{GOLD}end: {end}\n").play("Dig")) == words


@pytest.mark.parametrize(
    ("turn", "trouble", "told", "mend"),
    [
        ("{name: Go, when: turn is 1}", "stuck", "Bob had no move", "if_stuck"),
        (
            "{name: Go, effects: {do: repeat, until: turn is 0, effects: {do: reverse}}}",
            "loop",
            "in Ann’s turn",
            "until",
        ),
        ("{name: Go, pick: {n: 1 to (turn - 1) * 99999 + 1}}", "crowded", "Bob had more", "fewer"),
    ],
)
def test_trouble_says_whom_it_befell_and_how_to_mend_it(turn, trouble, told, mend):
    game = Game(f"\nturn: {turn}\n")
    game.play(game.moves[0])
    assert game.state.result.reason == trouble
    assert told in ending_of(game)
    assert mend in ending_of(game)


def test_the_lab_is_told_only_what_can_happen():
    rules = rules_of("kalah")
    assert rules.event_kinds.keys() == {"sown", "plays_again"}
    assert rules.endings == {"ending 1": "all a player’s pits are empty", **TROUBLES}
    assert "a player cannot move" in rules_of("checkers").endings.values()
