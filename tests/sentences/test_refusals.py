"""Why a move is refused."""

import random

import pytest

from tabletop.core.events import silent
from tabletop.model.state import ANSWER, DECLINE
from tests.language.games import Game
from tests.sentences.samples import assert_reads_as_prose, every_sample, played, rules_of

CARDS = """
deck:
  - {name: Sun, suit: day, rank: 1}
  - {name: Noon, suit: day, rank: 2, cost: [{do: pay, stat: coins, amount: 3}]}
  - {name: Moon, suit: night, rank: 3, when: row is not empty}
  - {name: Star, suit: night, rank: 4}
"""
SUN, NOON, MOON, STAR = range(4)
GAME = """
places: {row: {}}
counters: {coins: {start: 1}}
setup: [{do: put, what: [Sun, Noon, Moon], into: my hand}]
turn:
  - {name: Roll, ends_turn: no, limit: 1}
"""
CARD = "pick: {card: my hand"


@pytest.mark.parametrize(
    ("action", "before", "move", "why"),
    [
        (f"{CARD}}}", [], (1, STAR), "Pick a card in your hand."),
        (f"{CARD}}}", [], (1, "nonsense"), "Pick a card in your hand."),
        (f"{CARD}}}", [], (1,), "Now pick a card."),
        (f"{CARD}, where: its suit is night}}", [], (1, SUN), "That card is not a night card."),
        (f"{CARD}, where: {{that: its rank is 3, refusal: Oh}}}}", [], (1, SUN), "Oh"),
        (
            f"{CARD}, where: {{if_able: it is night}}}}",
            [],
            (1, SUN),
            "You must pick a night card if you can.",
        ),
        (f"{CARD}, amount: 2}}", [], (1, (SUN,)), "Pick 2 cards."),
        (f"{CARD}, amount: 2}}", [], (1, (SUN, SUN)), "Pick 2 cards."),
        (
            f"{CARD}, amount: 2, such_that: they have the same suit}}",
            [],
            (1, (SUN, MOON)),
            "Those cards differ in suit.",
        ),
        (
            f"{CARD}}}, cost: {{do: pay, stat: coins, amount: rank of the card}}",
            [],
            (1, MOON),
            "You need 3 coins, and have 1.",
        ),
        (
            f"{CARD}}}, effects: {{do: play, what: the card}}",
            [],
            (1, NOON),
            "You need 3 coins, and have 1.",
        ),
        (
            f"{CARD}}}, effects: {{do: play, what: the card}}",
            [],
            (1, MOON),
            "You cannot play that card, because the row is empty.",
        ),
        ("pick: [{card: my hand}, {other: row}]", [], (1, SUN), "There is no card in the row."),
        (
            "when: [round is 1, row is not empty]",
            [],
            (1,),
            "You cannot play, because the row is empty.",
        ),
        ("must: yes", [], (0,), "You must play when you can."),
        ("only_if_stuck: yes", [], (1,), "You can play only if you can do nothing else."),
        ("after: Roll", [], (1,), "You must roll before you play."),
        ("limit: 1", ["Roll"], (0,), "You can roll only once a turn."),
        ("before: Roll}\n  - {name: Done", ["Roll"], (1,), "You cannot play after you roll."),
        ("limit: 1", [], DECLINE, "There is no question to answer."),
        ("effects: {do: discard}", ["Play"], DECLINE, "You must choose: this cannot be skipped."),
        ("effects: {do: discard}", ["Play"], (0,), "Answer the question first."),
        ("effects: {do: discard}", ["Play"], (ANSWER, STAR), "Pick a card in your hand."),
        (
            "effects: {do: pick, as: card, from: my hand, where: its rank is under 3}",
            ["Play"],
            (ANSWER, MOON),
            "The rank of that card is at least 3.",
        ),
    ],
)
def test_the_first_guard_that_fails_says_why(action, before, move, why):
    game = Game(f"{GAME}  - {{name: Play, {action}}}\n", CARDS).play(*before)
    assert game.rules.why_not(game.state, move) == why


def test_a_designers_word_is_written_out_for_the_case_at_hand():
    rules = rules_of("checkers")
    state, _ = next(played(rules, 1, silent))
    step, man, _ = rules.moves(state)[0]
    assert rules.refusal(state, (step, man, 0)) == "Pick a space diagonally ahead of the man."


@every_sample
def test_any_values_get_a_reason_that_tells_no_secret(name):
    rules, chance, refused = rules_of(name), random.Random(1), 0
    for state, _ in played(rules, 60, silent):
        legal = rules.moves(state)
        seen = rules.view(state, rules.to_act(state)).public
        for _ in range(8 if legal else 0):
            move = list(chance.choice(legal))
            values = [chance.randrange(-3, 70), chance.randrange(4), (0, 1), (), 10**9]
            move[chance.randrange(len(move))] = chance.choice(values)
            move = tuple(move[: chance.randint(1, 4)])
            if why := rules.why_not(state, move):
                refused += 1
                assert_reads_as_prose(why)
                assert why == rules.refusal(seen, move)
    assert refused > 10
