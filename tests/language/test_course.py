"""Actions, turns, phases and endings."""

import pytest

from tests.language.games import PLAYING_CARDS, Game

GOLD = "seats: 3\ncounters: {gold: {}}\n"
GAIN = "{name: Gain, effects: {do: add, stat: gold}}"


def test_limit_after_and_before_order_the_actions_of_a_turn():
    game = Game(
        """
        turn:
          - {name: Look, limit: 2, before: Roll, ends_turn: no}
          - {name: Roll, limit: 1, ends_turn: no}
          - {name: Move, after: Roll, limit: 1, ends_turn: no}
        """
    )
    assert game.moves == ["Look", "Roll"]
    assert game.play("Look", "Look").moves == ["Roll"]
    assert game.play("Roll").moves == ["Move"]
    assert game.play("Move").to_act == 2


def test_must_shuts_out_others_and_only_if_stuck_comes_last():
    game = Game(
        """
        turn:
          - {name: Pass, only_if_stuck: yes}
          - {name: Step, when: turn is under 3}
          - {name: Jump, must: yes, when: turn is 1}
        """
    )
    assert [game.moves, game.play("Jump").moves, game.play("Step").moves] == [
        ["Jump"],
        ["Step"],
        ["Pass"],
    ]


HAND = "setup: {do: put, what: [2 of clubs, 3 of clubs, 2 of hearts], into: my hand}\n"


@pytest.mark.parametrize(
    ("action", "moves"),
    [
        ("pick: {card: my hand, where: {if_able: it is a heart}}", ["2 of Hearts"]),
        (
            "pick: {card: my hand, where: [{if_able: it is a queen}, it is a club]}",
            ["2 of Clubs", "3 of Clubs"],
        ),
        (
            "pick: {cards: my hand, at_least: 2, such_that: they have the same rank}",
            ["(2 of Clubs, 2 of Hearts)"],
        ),
        ("pick: {cards: hearts in my hand, at_least: 0}", ["()", "(2 of Hearts)"]),
        (
            "pick: [{suit: suits}, {card: my hand, where: it is the suit}], "
            "when: rank of the card is 2",
            ["clubs 2 of Clubs", "hearts 2 of Hearts"],
        ),
        ("pick: {bid: 0 to 3}, cost: {do: pay, stat: gold, amount: the bid}", ["0", "1"]),
        ("pick: {target: rivals}", ["player 2"]),
    ],
)
def test_what_a_pick_offers(action, moves):
    game = Game(
        f"counters: {{gold: {{start: 1}}}}\n{HAND}turn: {{name: Go, {action}}}", PLAYING_CARDS
    )
    assert game.moves == [f"Go {move}" for move in moves]


def test_copies_give_one_move():
    turn = "setup: {do: draw, amount: 5}\nturn: {name: Go, pick: {cards: my hand, amount: 2}}"
    game = Game(turn, "deck: [{name: A, count: 4}, {name: B}]")
    assert sorted(sorted(move[4:-1].split(", ")) for move in game.moves) == [["A", "A"], ["A", "B"]]


def test_phases_follow_each_other_round_after_round():
    game = Game(
        GOLD
        + f"""phases:
          - name: Dawn
            when: round is 2
            start: {{do: add, stat: gold, to: players, amount: 100}}
          - name: Day
            first: player 2
            turn: [{GAIN}]
            repeat_until: sum of gold of players is over 3
          - name: Night
            until: turn is 8
            turn:
              - name: Sleep
            end: {{do: play_next, to: player 1}}
        """
    )
    order = []
    while game("round") == 1:
        order.append(f"{game.to_act}{game.moves[0][0]}")
        game.play(game.moves[0])
    assert order == ["2G", "3G", "1G", "2G", "3G", "1G", "2S", "3S"]
    assert game("gold") == 102


def test_counters_reset_when_they_say():
    game = Game(
        """
        counters: {a1: {resets: turn}, a2: {resets: own turn}, a3: {resets: round}}
        turn:
          - name: Go
            effects:
              - {do: add, stat: a1, to: players}
              - {do: add, stat: a2, to: players}
              - {do: add, stat: a3}
        """
    ).play("Go")
    assert [game(it) for it in ("a1", "a2", "rival's a2", "a3")] == [0, 1, 0, 1]
    assert game.play("Go")("a3") == 0


def test_a_mark_comes_off_once_its_until_holds():
    marks = "marks: {poor: {until: my gold is 2}}\nsetup: {do: mark, as: poor, to: players}\n"
    game = Game(f"{GOLD}{marks}turn: {GAIN}")
    assert game.play(*["Gain"] * 4)("poor players") == [2, 3]


BIDS = """
seats: 3
counters: {bid: {}}
phases:
  - name: Bid
    together: yes
    turn:
      - {name: Bid, pick: {offer: 1 to 3}, effects: {do: set, stat: bid, amount: the offer}}
"""


def test_choices_made_together_act_only_once_all_have_chosen():
    game = Game(BIDS).play("Bid 2", "Bid 3")
    assert game("highest bid") == 0
    assert game.play("Bid 1")("players with highest bid") == [2]
    assert (game.to_act, game("round")) == (1, 2)


def test_a_sealed_choice_is_in_no_other_view_or_event():
    low, high = Game(BIDS).play("Bid 1"), Game(BIDS).play("Bid 3")
    assert low.events == high.events
    assert [low.view(it) == high.view(it) for it in (1, 2, None)] == [False, True, True]


def test_a_sealed_choice_lapses_if_its_card_has_gone():
    game = Game(
        """
        places: {row: {}}
        setup: {do: put, what: [2 of clubs, 3 of clubs], into: row}
        phases:
          - name: Grab
            together: yes
            turn:
              - {name: Take, pick: {card: row}, effects: {do: put, what: the card, into: my hand}}
        """,
        PLAYING_CARDS,
    )
    assert game.play("Take 2 of Clubs", "Take 2 of Clubs")("owner of 2 of clubs") == 1


@pytest.mark.parametrize(
    ("end", "turns", "winners"),
    [
        ("{when: my gold is 2, winner: me}", 4, [1]),
        ("{when: my gold is 2, after: round, winner: highest gold}", 6, [1, 2, 3]),
        ("{when: turn is 2, after: turn, winner: [highest gold, highest seat]}", 2, [2]),
        ("{when: turn is 2, after: turn, winner: lowest gold}", 2, [3]),
        ("{when: my gold is 1, winner: nobody}", 1, []),
        (
            "{when: my gold is 1, effects: {do: add, stat: gold, to: player 3, amount: 5}, "
            "winner: most gold}",
            1,
            [3],
        ),
        ("[{when: my gold is 9, winner: me}, {when: my gold is 1, winner: rivals}]", 1, [2, 3]),
    ],
)
def test_an_ending(end, turns, winners):
    game = Game(f"{GOLD}turn: {GAIN}\nend: {end}")
    assert game.play(*["Gain"] * (turns - 1)).winners is None
    assert game.play("Gain").winners == winners


def test_the_steps_that_close_a_phase_act_before_the_game_ends():
    phases = (
        f"phases:\n  - name: Day\n    turn:\n      - {GAIN}\n    end: {{do: add, stat: gold}}\n"
    )
    game = Game(f"{GOLD}{phases}end: {{when: every player's gold is over 0, winner: most gold}}")
    assert game.play("Gain", "Gain", "Gain").winners == [3]


def test_a_team_shares_its_counter_and_its_win():
    game = Game(
        """
        seats: 4
        teams: 2
        counters: {tricks: {of: team}}
        turn: {name: Take, effects: {do: add, stat: tricks, to: my team}}
        end: {when: my tricks are 2, winner: me}
        """
    )
    assert game.play("Take", "Take", "Take").winners == [1, 3]


@pytest.mark.parametrize(
    ("rules", "trouble"),
    [
        ("turn: {name: Go, when: turn is 1}", "stuck"),
        ("turn: {name: Go, when: turn is 1}\nif_stuck: {do: end_turn}", "loop"),
        (
            "turn: {name: Go, effects: {do: repeat, until: turn is 0, effects: {do: reverse}}}",
            "loop",
        ),
        ("turn: {name: Go, pick: {bid: 1 to (turn - 1) * 99999 + 1}}", "crowded"),
        ("turn: {name: Go, pick: {bids: 1 to (turn - 1) * 40 + 1, at_least: 1}}", "crowded"),
        (
            "turn: {name: Go, when: turn is 1 or there is (1 to 9999) where there is (1 to 9999) "
            "where there is (1 to 9999) where it is turn - 5}",
            "loop",
        ),
    ],
)
def test_a_game_that_cannot_go_on_stops_and_says_why(rules, trouble):
    game = Game(f"\n{rules}\nend: {{when: round is 0, winner: me}}")
    assert game.play(game.moves[0]).state.result.reason == trouble


def test_a_piece_that_starts_on_a_players_space_is_theirs_and_it_is_the_last_pick():
    game = Game(
        """
        pieces: {fox: {}}
        turn: {name: Go, pick: {piece: my fox}, effects: {do: remove, what: it}}
        if_stuck: {do: lose}
        """,
        board="rows: [f.]\nspaces: {f: {name: Den, owner: 1, starts_with: fox}}",
    )
    assert game.play("Go fox")("count of foxes") == 0


def test_suits_are_all_suits_even_where_a_card_is_it():
    turn = "turn: {name: Go, pick: {card: my hand}, effects: {do: pick, as: wish, from: suits}}"
    assert Game(HAND + turn, PLAYING_CARDS).play("Go 2 of Clubs").moves == ["clubs", "hearts"]


def together(top, action):
    phase = "phases:\n  - name: All\n    together: yes\n    turn:\n"
    return f"{top}\n{phase}      - {{name: Go, {action}}}\n"


def test_a_sealed_choice_takes_another_copy_and_lapses_if_it_cannot_be_paid_for():
    top = "places: {row: {}}\ncounters: {pot: {of: table, start: %d}}\nsetup: {do: deal, into: row}"
    take = "pick: {card: row}, cost: {do: pay, stat: pot}, effects: {do: put, what: it, into: hand}"
    for pot in (1, 2):
        game = Game(together(top % pot, take), "deck: [{name: Bun, count: 3}]")
        assert game.play(game.moves[0], game.moves[0])("count in hands") == pot


def test_a_mark_lasts_until_choices_made_together_have_acted():
    top = "marks: {safe: {}}\ncounters: {hits: {}}\n"
    top += "setup: {do: mark, as: safe, to: players, turns: 1}"
    game = Game(together(top, "effects: {do: add, stat: hits, when: I am not safe}"))
    assert [game.play("Go", "Go")("sum of hits of players") for _ in range(2)] == [0, 2]


def test_an_ending_is_judged_in_the_round_in_which_it_came_about():
    game = Game(
        f"{GOLD}turn: {GAIN}\nend: {{when: [player 3's gold is 1, round is 1], winner: me}}"
    )
    assert game.play("Gain", "Gain", "Gain").winners == [3]


def test_each_player_has_one_turn_of_a_phase_though_the_order_is_reversed():
    action = "{name: Go, effects: {do: reverse, when: turn is 2}}"
    game = Game(f"seats: 3\nphases:\n  - name: Day\n    turn:\n      - {action}")
    assert [game.play("Go").to_act for _ in range(2)] == [2, 3]


def test_a_stuck_player_can_be_made_to_draw_until_they_can_play():
    turn = "turn: {name: Go, pick: {card: queens in my hand}}\nif_stuck: [{do: draw}, {do: go_on}]"
    game = Game("\n" + turn, PLAYING_CARDS)
    assert (game.to_act, len(game.moves)) == (1, 1)


def test_a_teams_counter_resets_only_on_its_own_turns():
    counter = "seats: 4\nteams: 2\ncounters: {gold: {of: team, resets: own turn}}\n"
    game = Game(f"{counter}turn: {GAIN}")
    assert [game.play("Gain")("gold") for _ in range(2)] == [1, 0]


def test_a_sealed_choice_of_a_piece_on_a_board_is_not_moved_to_another():
    shoot = "pick: {target: pawns}, effects: {do: remove, what: the target}"
    board = "rows: [xx]\nspaces: {x: {name: Start, starts_with: pawn}}"
    game = Game(together("pieces: {pawn: {}}", shoot), board=board)
    assert game.play(game.moves[0], game.moves[0])("count of pawns") == 1


def test_before_round_acts_once_as_each_round_begins():
    game = Game(GOLD + "before_round: [{do: add, stat: gold, to: everyone, amount: round}]")
    slots = game.rules.parts.slots["gold"][:3]

    def gold():
        return [game.state.numbers[it] for it in slots]

    assert gold() == [1, 1, 1]
    game.play("Wait", "Wait")
    assert gold() == [1, 1, 1]
    game.play("Wait")
    assert gold() == [3, 3, 3]


def test_before_round_comes_before_the_first_phase_and_may_ask():
    game = Game(
        GOLD
        + """before_round: [{do: set, stat: gold, amount: 5, may: yes}]
phases:
  - name: Day
    start: [{do: multiply, stat: gold, amount: 2}]
    turn:
      - name: Wait
"""
    )
    assert game.state.question
    game.play(game.moves[0])
    assert game.state.numbers[game.rules.parts.slots["gold"][0]] == 10
