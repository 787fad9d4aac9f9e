"""Each step of docs/language.md, on a small table of its own."""

import pytest

from tabletop.language.reading.effects import VERBS
from tests.language.games import PLAYING_CARDS, Game

TABLE = """
seats: 3
places:
  deck: {refill: discards, leaves: 1}
  row: {}
  pit: {each_player: 2, starts_with: {seed: 3}}
pieces:
  seed: {}
  pawn: {each_player: 2, facing: forward}
dice:
  die: {count: 2, faces: [3]}
counters:
  gold: {start: 5, at_least: 0, at_most: 20}
  favourite: {holds: suit}
marks:
  shielded: {}
loops:
  ring: [my pits, rivals' pits]
routines:
  bonus: [{do: add, stat: gold, amount: 4}]
score: my gold
setup:
  - {do: put, what: [2 of clubs, 3 of clubs, 2 of hearts], into: my hand}
  - {do: put, what: [queen of hearts], into: the next player's hand}
turn:
  - {name: Wait}
  - {name: Go, effects: [%s]}
"""
TRACK = """
shape: track
rows: [S.*.., "....."]
spaces:
  S: {name: Start, starts_with: pawn}
  "*": {name: Well}
"""
# The steps, the answers to their questions, and then what must hold.
CASES = [
    ("{do: put, what: clubs in my hand, into: row}", [], {"count in row": 2}),
    ("{do: put, from: my hand, into: row}", [], {"count in row": 3}),
    ("{do: put, from: deck, amount: 2, into: row}", [], {"count in deck": 4}),
    (
        "{do: put, what: heart, from: my hand, under: deck}",
        [],
        {"bottom card of deck": "2 of Hearts"},
    ),
    (
        "{do: put, what: a club in my hand, into: row}",
        ["3 of Clubs"],
        {"all in row": ["3 of Clubs"]},
    ),
    ("{do: put, what: my pawn, into: a well or space 5}", ["5"], {"position of my pawn": 5}),
    ("{do: place, what: my pawn, into: the well}", [], {"count of my pawns": 2}),
    ("{do: remove, what: seeds in pit 1, amount: 2}", [], {"count of seeds": 16}),
    ("{do: put, from: [deck, my hand], into: row}", [], {"count in row": 9}),
    ("{do: discard, what: clubs}", [], {"count in discards": 2}),
    ("{do: discard, what: clubs in my hand, amount: 1}", ["3 of Clubs"], {"count in discards": 1}),
    (
        "{do: discard, what: 2 cards in my hand}",
        ["2 of Clubs, 3 of Clubs"],
        {"count in my hand": 1},
    ),
    (
        "{do: put, what: a card in my hand, amount: 2, into: row}",
        ["2 of Clubs, 3 of Clubs"],
        {"count in row": 2},
    ),
    ("{do: look, what: a rival's hand}", ["2", "0"], {"current player": 2}),
    ("{do: swap, what: my hand, with: rival's hand}", ["3"], {"count in my hand": 0}),
    ("{do: add, stat: gold, amount: 2, per: 2 cards in my hand}", [], {"gold": 7}),
    ("{do: add, stat: gold, per: dice where it is 3}", [], {"gold": 7}),
    ("{do: add, stat: gold, per: the dice}", [], {"gold": 11}),
    ("{do: each, what: dice, effects: {do: add, stat: gold, per: it}}", [], {"gold": 11}),
    (
        "{do: pick, as: nr, from: 1 to 2}, {do: remove, from: pit the nr}",
        ["2"],
        {"empty pits": ["pit 2 of player 1"]},
    ),
    ("{do: draw, amount: 2}", [], {"count in my hand": 5}),
    ("{do: draw, to: others}", [], {"count in rivals' hands": 3}),
    ("{do: draw, to: rival, per: clubs in my hand}", ["3"], {"count in player 3's hand": 2}),
    (
        "{do: draw, into: row, as: drawn}, {do: put, what: the drawn, into: discards}",
        [],
        {"count in discards": 1},
    ),
    (
        "{do: put, from: deck, into: discards}, {do: draw, amount: 9}",
        [],
        {"count in my hand": 8, "count in discards": 1},
    ),
    ("{do: deal, amount: 1}", [], {"count in hands": 7}),
    ("{do: draw}, {do: deal}", [], {"count in my hand": 6, "count in player 3's hand": 1}),
    ("{do: discard}", ["2 of Hearts"], {"all in discards": ["2 of Hearts"]}),
    ("{do: discard, amount: 2, to: the next player}", [], {"all in discards": ["Queen of Hearts"]}),
    ("{do: steal, to: the next player}", [], {"I have a queen": True}),
    ("{do: play, what: heart in my hand, into: row}", [], {"all in row": ["2 of Hearts"]}),
    (
        "{do: put, from: hand, into: deck}, {do: shuffle}",
        [],
        {"top card of deck is 2 of hearts": False},
    ),
    ("{do: swap, what: my hand, with: the next player's hand}", [], {"count in my hand": 1}),
    ("{do: swap, what: 2 of clubs, with: queen of hearts}", [], {"owner of 2 of clubs": 2}),
    ("{do: pass, amount: -1}", [], {"count in player 3's hand": 3, "count in my hand": 1}),
    (
        "{do: sow, from: pit 2, along: ring}",
        [],
        {"the last place": "pit 1 of player 3", "count in pits": 3},
    ),
    ("{do: advance, what: my pawn, amount: 2}", [], {"my pawn is on the well": True}),
    (
        "{do: advance, what: my pawn, amount: 99}, {do: advance, what: my pawn, amount: -1}",
        [],
        {"position of my pawn": 9},
    ),
    ("{do: advance, what: pawn in my supply, amount: 2}", [], {"the last place": "2"}),
    ("{do: advance, what: seed in pit 1, amount: 7, along: ring}", [], {"count in pit 2": 4}),
    ("{do: roll}", [], {"the roll": 6}),
    ("{do: roll, what: first die}", [], {"the roll": 3}),
    ("{do: add, stat: gold, amount: 2, per: cards in my hand}", [], {"gold": 11}),
    ("{do: add, stat: gold, amount: 99}", [], {"gold": 20}),
    ("{do: subtract, stat: the next player's gold, amount: 9}", [], {"player 2's gold": 0}),
    (
        "{do: add, stat: gold, to: players, amount: count in their hand}",
        [],
        {"sum of gold of players": 19},
    ),
    (
        "{do: add, stat: gold, to: others, when: their hand is empty}",
        [],
        {"players with most gold": [3]},
    ),
    ("{do: add, stat: gold, when: {stat: gold, over: 5}, otherwise: {do: bonus}}", [], {"gold": 9}),
    ("{do: add, stat: gold, when: {holds: heart}}", [], {"gold": 6}),
    ("{do: add, stat: gold, when: {place: start, lacks: queen}}", [], {"gold": 6}),
    ("{do: multiply, stat: gold, amount: 3}", [], {"gold": 15}),
    ("{do: set, stat: favourite, value: hearts}", [], {"favourite": "hearts"}),
    (
        "{do: mark, as: shielded, to: players}, {do: unmark, as: shielded}",
        [],
        {"shielded players": [2, 3]},
    ),
    (
        "{do: turn, what: my pawn, to: back}, {do: advance, what: my pawn}",
        [],
        {"space ahead of my pawn": ["1"]},
    ),
    ("{do: give, what: player 2's pawn}", [], {"count of my pawns": 2}),
    ("{do: change, what: space 2, into: well}", [], {"wells": ["2", "3"]}),
    (
        "{do: pick, as: bid, from: 1 to 3}, {do: add, stat: gold, amount: the bid}",
        ["3"],
        {"gold": 8},
    ),
    (
        "{do: pick, as: bid, from: 1 to 3, may: yes, otherwise: {do: bonus}}",
        ["decline"],
        {"gold": 9},
    ),
    (
        "{do: pick, as: lot, from: my hand, amount: 2}, {do: remove, what: the lot}",
        ["2 of Clubs, 2 of Hearts"],
        {"all in my hand": ["3 of Clubs"]},
    ),
    ("{do: choose, options: [[{do: draw}], [{do: bonus}]]}, {do: bonus}", ["1"], {"gold": 13}),
    ("{do: bonus, may: yes, by: player 2}", ["0"], {"gold": 9}),
    (
        "{do: remember, as: was, value: gold}, {do: bonus}, {do: add, stat: gold, amount: the was}",
        [],
        {"gold": 14},
    ),
    ("{when: gold is 5, effects: [{do: bonus}, {do: bonus}]}", [], {"gold": 13}),
    (
        "{do: each, what: my hand, effects: {do: add, stat: gold, amount: its rank}}",
        [],
        {"gold": 12},
    ),
    (
        "{do: each_player, effects: {do: bonus, may: yes}}",
        ["0", "decline", "0"],
        {"players with most gold": [1, 3]},
    ),
    ("{do: repeat, amount: 3, effects: {do: bonus}}", [], {"gold": 17}),
    (
        "{do: repeat, until: gold is over 9, effects: {do: bonus, may: yes}}",
        ["decline", "0", "0"],
        {"gold": 13},
    ),
    ("{do: go_on}", [], {"current player": 1, "turn": 1}),
    ("{do: play_again}", [], {"current player": 1, "turn": 2}),
    ("{do: play_next, to: player 3}", [], {"current player": 3}),
    ("{do: skip_turn, to: the next player}", [], {"current player": 3}),
    ("{do: reverse}", [], {"current player": 3, "the next player": 3}),
    ("{do: knock_out, to: player 2}", [], {"current player": 3, "players": [1, 3]}),
    ("{do: knock_out, to: others}, {do: bring_back, to: player 3}", [], {"players": [1, 3]}),
    ("{do: go_on}, {do: end_turn}, {do: bonus}", [], {"current player": 2, "gold": 5}),
    ("{do: end_phase}", [], {"round": 2, "current player": 2}),
    ("{do: end_round}", [], {"round": 2}),
]
ENDINGS = [
    ("{do: win}", [1]),
    ("{do: win, to: players where their hand is empty}", [3]),
    ("{do: win, to: shielded players}", None),
    ("{do: lose}", [2, 3]),
    ("{do: subtract, stat: gold}, {do: end_game}", [2, 3]),
    ("{do: knock_out, to: others}", [1]),
]


@pytest.mark.parametrize(("steps", "answers", "expected"), CASES)
def test_a_step(steps, answers, expected):
    game = Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go", *answers)
    assert game.state.question is None
    assert {phrase: game(phrase) for phrase in expected} == expected


@pytest.mark.parametrize(("steps", "winners"), ENDINGS)
def test_a_step_that_ends_the_game(steps, winners):
    assert Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go").winners == winners


def test_every_step_is_tried():
    written = " ".join(case[0] for case in [*CASES, *ENDINGS])
    assert {name for name in VERBS if f"do: {name}" not in written} == {"if", "show", "say"}


def test_say_and_show_are_told_to_all():
    game = Game(TABLE % "{do: say, text: Hi}, {do: show, what: my hand}", PLAYING_CARDS, TRACK)
    _, said, shown = game.play("Go").events
    assert game.script.sayings[said.step].text == "Hi"
    assert (len(shown.things), shown.seats, game.to_act) == (3, (), 2)


def test_a_change_with_turns_lasts_for_its_holders_turns():
    game = Game(TABLE % "{do: add, stat: gold, to: player 2, turns: 2}", PLAYING_CARDS, TRACK)
    game.play("Go")
    held = [game.play("Wait")("player 2's gold") for _ in range(5)]
    assert held == [6, 6, 6, 5, 5]


def test_an_option_whose_condition_fails_is_not_offered():
    steps = "{do: choose, options: [{do: draw}, {do: bonus, when: gold is 0}, {do: bonus}]}"
    assert Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go").moves == ["0", "2"]


HEIST = """
deck:
  - name: Heist
    count: 4
    tags: [loot]
    text: Your own words, in place of those made from the effects.
    cost: [{do: add, stat: gold, amount: -1}]
    effects:
      - {do: choose, options: [[{do: draw}], [{do: add, stat: gold, amount: 2}]]}
      - {do: win, when: {stat: gold, over: 9}, otherwise: [{do: discard}]}
"""
PLAYS = """
counters: {gold: {start: %d}}
setup: [{do: deal, amount: %d}]
turn:
  - {name: Wait}
  - {name: Play, pick: {card: my hand}, effects: {do: play, what: the card}}
"""


def test_a_card_is_playable_only_if_its_cost_can_be_paid():
    assert Game(PLAYS % (0, 2), HEIST).moves == ["Wait"]
    game = Game(PLAYS % (1, 2), HEIST).play("Play Heist", "1")
    assert (game("gold"), game("count in my hand"), game.winners) == (2, 0, None)
    assert Game(PLAYS % (9, 2), HEIST).play("Play Heist", "1").winners == [1]


@pytest.mark.parametrize(
    ("cost", "gold", "cards", "is_playable"),
    [
        ("{do: discard}", 0, 1, False),
        ("{do: discard}", 0, 2, True),
        ("{do: pay, stat: gold}, {do: pay, stat: gold}", 1, 1, False),
        ("{do: pay, stat: gold}, {do: pay, stat: gold}", 2, 1, True),
        ("{do: remove, from: deck, amount: 3}", 0, 1, False),
    ],
)
def test_a_cost_is_paid_in_full_and_not_with_the_card_itself(cost, gold, cards, is_playable):
    game = Game(PLAYS % (gold, cards), f"deck: [{{name: Toll, count: 4, cost: [{cost}]}}]")
    assert ("Play Toll" in game.moves) == is_playable


def test_spaces_act_as_they_are_passed_landed_on_and_stood_on():
    game = Game(
        """
        pieces: {pawn: {each_player: 1}}
        counters: {log: {}}
        turn:
          - {name: Go, effects: [{do: advance, what: my pawn, amount: 3}, {do: note}]}
        routines: {note: {do: set, stat: log, amount: log * 10 + 9}}
        """,
        board="""
        shape: track
        rows: [SABA...]
        spaces:
          S: {name: Start, starts_with: pawn}
          B: {name: Gate, effects: {do: set, stat: log, amount: log * 10 + 2, trigger: pass}}
          A:
            name: Inn
            effects:
              - {do: set, stat: log, amount: log * 10 + 1, trigger: pass}
              - {do: set, stat: log, amount: log * 10 + 3}
              - {do: set, stat: log, amount: log * 10 + 4, trigger: turn_start}
        """,
    )
    assert game.play("Go", "Go")("log") == 12394


def test_a_card_acts_when_taken_and_while_it_lies_face_up():
    game = Game(
        """
        places: {farm: {each_player: 1}}
        counters: {gold: {}}
        turn: {name: Build, effects: {do: draw, into: my farm}}
        """,
        """
        deck:
          - name: Mill
            effects:
              - {do: add, stat: gold, trigger: take}
              - {do: add, stat: gold, amount: 10, trigger: turn_start}
              - {do: add, stat: gold, amount: 100, trigger: round_end}
        """,
    )
    assert game.play("Build")("gold") == 1
    assert (game.play("Build")("gold"), game("rival's gold")) == (111, 0)


def test_a_property_called_number_lends_its_words_to_no_plain_counter():
    cards = "deck: [{name: Card, each: {number: [1, skip]}}]"
    assert Game("counters: {gold: {start: 2}}", cards)("gold") == 2


def test_a_counter_starts_within_its_bounds():
    game = Game("counters: {lives: {at_least: 1}, gold: {start: 9, at_most: 5}}")
    assert (game("my lives"), game("my gold")) == (1, 5)


@pytest.mark.parametrize(
    "action",
    [
        "effects: {do: play, what: a card in my hand}",
        "effects: {do: play, what: cards in my hand}",
        "pick: {card: my hand}, effects: {do: play, what: the card, when: turn is 1}",
    ],
)
def test_no_way_of_playing_a_card_skips_its_cost(action):
    rules = "counters: {gold: {start: %d, at_least: 0}}\nsetup: {do: deal, amount: 2}\n"
    rules += f"turn: [{{name: Go, {action}}}, {{name: Wait}}]"
    for gold in (0, 1):
        game = Game(rules % gold, "deck: [{name: Toll, count: 4, cost: {do: pay, stat: gold}}]")
        game.play(game.moves[0])
        game.play(*game.moves[: game.state.question is not None])
        assert game("count in discards") == gold


def test_costs_in_cards_add_up_and_spare_what_is_picked():
    rules = "setup: {do: deal, amount: %d}\nturn: [{name: Wait}, {name: Go, %s}]"
    for action in (
        "cost: [{do: discard}, {do: discard}]",
        "pick: {card: my hand}, cost: {do: discard}",
        "pick: {card: my hand}, cost: {do: put, from: my hand, amount: 1, into: box}",
        "cost: [{do: discard}, {do: remove, what: a card in my hand}]",
    ):
        assert [len(Game(rules % (it, action), PLAYING_CARDS).moves) > 1 for it in (1, 2)] == [
            False,
            True,
        ]


def test_a_second_set_takes_the_place_of_one_that_was_to_wear_off():
    steps = "{do: set, stat: gold, amount: 1, turns: 2}, {do: set, stat: gold, amount: 9, turns: 1}"
    game = Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go")
    assert [game.play("Wait")("gold") for _ in range(6)] == [9, 9, 5, 5, 5, 5]


def test_a_remembered_number_stops_at_the_limit():
    steps = (
        "{do: remember, as: big, value: 999999 * 999999}, {do: set, stat: gold, amount: big mod 7}"
    )
    assert Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go")("gold") == 10**9 % 7


def test_a_card_that_is_passed_is_taken():
    game = Game(
        "counters: {gold: {}}\nsetup: {do: draw}\nturn: {name: Go, effects: {do: pass}}",
        "deck: [{name: Gift, effects: {do: add, stat: gold, trigger: take}}]",
    )
    assert game.play("Go")("rival's gold") == 1


def test_a_cost_takes_its_particular_card_before_any_card():
    rules = "setup: {do: put, what: [2 of hearts, %s], into: my hand}\nturn: [{name: Wait}, %s]"
    action = "{name: Go, cost: [{do: discard}, {do: discard, what: a heart in my hand}]}"
    game = Game(rules % ("2 of clubs", action), PLAYING_CARDS).play("Go")
    assert game.moves == ["2 of Hearts"]
    assert Game(rules % ("2 of hearts", action), PLAYING_CARDS).moves == ["Wait"]


def test_what_is_to_wear_off_is_multiplied_with_the_rest():
    steps = "{do: add, stat: gold, amount: 3, turns: 1}, {do: multiply, stat: gold, amount: 2}"
    game = Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go")
    assert [game("gold"), game.play("Wait", "Wait", "Wait")("gold")] == [16, 10]


def test_an_ending_is_on_the_account_of_the_player_whose_step_it_was():
    steps = "{do: each_player, effects: {do: win, when: my hand is empty}}"
    assert Game(TABLE % steps, PLAYING_CARDS, TRACK).play("Go").state.result.seat == 2
