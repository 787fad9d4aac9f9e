"""The lab on games in the language: its counts, its questions and its findings."""

import json

import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.games.folder.listing import listing_of
from tabletop.lab.answers import raised_in
from tabletop.lab.balance.plan import plan_for
from tabletop.lab.document import document_of
from tabletop.lab.measures import EARLY_LEADER
from tabletop.lab.page import report_page
from tabletop.lab.replay import match_of
from tabletop.lab.text import report_text
from tests.lab.written import (
    CARDS,
    DICE,
    MARKET,
    PACK,
    TOGETHER,
    TRICKS,
    deck,
    played,
    wares,
    written,
)

FAIR = {"Ash": 2, "Birch": 2, "Cedar": 2, "Elm": 2}
EVEN_WARES = dict.fromkeys(["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"], 2)
STUCK = DICE.replace(
    "    effects: [{do: roll}", "    when: round is under 3\n    effects: [{do: roll}"
)
LOOP = (
    DICE
    + "  - {name: Spin, effects: [{do: repeat, until: my gold is under 0, effects: [{do: roll}]}]}"
)
CROWDED = DICE + "  - {name: Bid, when: round is 2, pick: [{one: 1 to 200}, {other: 1 to 200}]}"
ENDLESS = DICE.replace("round is rounds", "my gold is under 0")
LONG_TURN = DICE.replace("    effects:", "    ends_turn: no\n    effects:")


def titles(results):
    return [finding.title for finding in raised_in(results.answers[0])]


def questions(results):
    return {answer.id for answer in results.answers[0]} - {"rules", "careful_play"}


def test_cards_put_into_a_trick_are_drawn_and_played_and_a_plain_pack_is_no_finding(tmp_path):
    results = played(written(tmp_path, TRICKS, PACK), 400, seats=4)
    cards = document_of(results)["cards"]
    assert sum(card["drawn"] for card in cards) == 12 * 400
    assert all(card["drawn"] == card["played"] for card in cards)
    assert cards[12]["effect"]["low"] > 0.05  # the top card is strong, as it is meant to be
    assert titles(results) == []
    assert "Seats 1 and 3" in report_text(results)


def test_a_pack_written_card_by_card_is_no_finding_either(tmp_path):
    pack = "deck:\n" + "".join(f"  - {{name: Card {n}, rank: {n // 4 + 1}}}\n" for n in range(52))
    assert played(written(tmp_path, TRICKS, pack), 600, seats=4).findings == [[]]


def test_a_planted_card_is_found_with_its_mend_and_a_fair_deck_is_not(tmp_path):
    assert played(written(tmp_path, CARDS, deck(**FAIR)), 400).findings == [[]]
    results = played(written(tmp_path, CARDS, deck(**FAIR, Yew=9)), 400)
    first = results.findings[0][0]
    assert (first.title, first.advice.values) == ("Yew is too strong", {"Yew.amount": "2"})
    plan = plan_for(results.versions[0], results.findings[0], first)
    assert [knob.value.name for knob in plan.knobs()] == ["Yew.amount"]


def test_cards_taken_from_a_market_are_counted_and_a_planted_one_is_found(tmp_path):
    fair = played(written(tmp_path, MARKET, wares(**EVEN_WARES)), 300, level="easy")
    cards = document_of(fair)["cards"]
    assert [sum(card[key] for card in cards) for key in ("offered", "taken")] == [8 * 300, 6 * 300]
    assert titles(fair) == []
    planted = played(written(tmp_path, MARKET, wares(**EVEN_WARES, Yew=20)), 300, level="easy")
    assert titles(planted)[0] == "Yew is too strong"


def test_a_card_with_text_and_no_effects_is_not_judged(tmp_path):
    cards = deck(**FAIR) + "  - {name: Genie, count: 3, text: Win at once.}"
    results = played(written(tmp_path, CARDS, cards), 400)
    assert "The lab cannot judge Genie." in " ".join(report_text(results).split())
    assert not any("Genie" in title for title in titles(results))
    assert document_of(results)["unjudged_cards"] == ["Genie"]


def test_actions_are_counted_and_one_that_is_never_legal_is_found(tmp_path):
    rob = "  - {name: Rob, when: my gold is 99, effects: [{do: add, stat: gold}]}"
    results = played(written(tmp_path, DICE + rob), 300)
    roll, gamble, never = document_of(results)["actions"]
    assert roll["legal"] == gamble["legal"] == roll["taken"] + gamble["taken"] == 10 * 300
    assert (never["legal"], titles(results)) == (0, ["Rob can never be taken"])


def test_a_planted_action_wins_with_no_thought_and_a_fair_game_has_no_habit(tmp_path):
    fair = played(written(tmp_path, DICE), 20, level="easy", seeks_exploits=True)
    assert fair.findings == [[]]
    mine = "  - {name: Mine, effects: [{do: add, stat: gold, amount: 5}, {do: roll}, {do: add, stat: gold, amount: the die}]}"  # noqa: E501
    results = played(written(tmp_path, DICE + mine), 20, level="easy", seeks_exploits=True)
    (found,) = [it for it in results.findings[0] if it.kind == "dominant_strategy"]
    assert "“Mine”" in found.evidence
    assert match_of(results.versions[0].bench, found.watch).outcome


@pytest.mark.parametrize(
    ("game", "kind", "words"),
    [
        (STUCK, "stuck_player", "had no legal move in turn 5"),
        (LOOP, "endless_loop", "The last move was “Spin”"),
        (CROWDED, "too_many_moves", "over 20,000 ways to choose in turn 3"),
        (ENDLESS, "endless_games", "after 5,000 decisions"),
        (LONG_TURN, "endless_turn", "was still in turn 1"),
    ],
    ids=["stuck", "loop", "crowded", "cap", "long turn"],
)
def test_a_stopped_game_is_the_first_finding_and_never_a_draw(tmp_path, game, kind, words):
    results = played(written(tmp_path, game), 6, checks_careful=True, seeks_exploits=True)
    first, document = raised_in(results.answers[0])[0], document_of(results)
    assert (first.kind, document["finished"], document["shared_wins"]["rate"]) == (kind, 0, 0)
    assert words in first.message
    assert "Likely mend" in first.message
    assert questions(results) == {"ends"}
    assert first.title in report_text(results)
    assert first.title in report_page(results)


def test_a_stuck_game_names_its_phase_and_can_be_saved_to_watch(tmp_path, capsys):
    game = TRICKS.replace("end: {when: all hands are empty", "end: {when: my tricks are 9")
    folder = str(written(tmp_path / "game", game, PACK))
    options = ["playtest", folder, "--games", "3", "--jobs", "1"]
    assert main([*options, "--json", "--log", str(tmp_path / "log")]) == 0
    document = json.loads(capsys.readouterr().out)
    (stopped,), finding = document["stopped"], document["findings"][0]
    assert (
        f"seat {stopped['seat'] + 1} had no legal move in turn 13 (in the phase Trick)"
        in finding["message"]
    )
    last = json.loads((tmp_path / "log" / "game-1.jsonl").read_text().splitlines()[-1])
    assert ("outcome" in last, last["stopped"]) == (False, "stuck")
    assert main([*options, "--save", str(stopped["number"]), str(tmp_path / "it.tabletop")]) == 0


def test_trouble_that_only_a_habit_meets_is_reported_too(tmp_path):
    sulk = """
  - name: Sulk
    when: round is under 5
    effects: [{do: subtract, stat: gold, amount: 9}]
"""
    game = DICE.replace("    effects:", "    when: my gold is over -36\n    effects:") + sulk
    plain = played(written(tmp_path, game), 20, level="easy")
    assert plain.grave == []
    ((_, found),) = played(tmp_path, 20, level="easy", seeks_exploits=True).grave
    assert (found.kind, found.watch.habits[0]) == ("stuck_player", "always:action:Sulk")


def test_a_step_that_only_the_set_up_has_is_no_silent_rule(tmp_path):
    game = TRICKS.replace("setup: [", "dice: {die: {}}\nsetup: [{do: roll}, ")
    assert titles(played(written(tmp_path, game, PACK), 300, seats=4)) == []


def test_a_run_whose_games_reach_the_cap_is_cut_short(tmp_path):
    results = played(written(tmp_path, ENDLESS), 1000, settle="everything")
    assert (results.versions[0].games, results.games_needed("everything")) == (20, None)


def test_one_side_is_asked_how_often_it_wins(tmp_path):
    results = played(written(tmp_path, TOGETHER), 300)
    document = document_of(results)
    assert questions(results) == {"ends", "challenge", "actions"}
    assert (titles(results), document["first_mover"]) == ([], None)
    assert 0.5 < document["wins"]["rate"] < 0.9
    assert "first mover" not in report_text(results) + report_page(results)
    hard = played(written(tmp_path, TOGETHER.replace("goal: 18", "goal: 40")), 600)
    assert titles(hard) == ["The game is hardly ever won"]
    plan = plan_for(hard.versions[0], hard.findings[0], hard.findings[0][0])
    assert [wish.figure for wish in plan.wishes()] == ["wins"]


def test_one_player_who_plays_for_a_score_is_asked_nothing_about_winning(tmp_path):
    results = played(written(tmp_path, DICE), 300, seats=1, seeks_exploits=True)
    assert questions(results) == {"ends", "actions"}
    assert document_of(results)["scores"][0]["mean"] == pytest.approx(17.5, abs=1)
    assert "won" not in report_text(results)


def test_eight_seats_where_the_lowest_score_wins(tmp_path):
    game = DICE.replace("after: round", "after: round, winner: lowest gold")
    results = played(written(tmp_path, game), 300, seats=8)
    figures = results.versions[0]
    assert figures["game", "winning_score"].value < figures["score", 0].value - 5
    assert titles(results) == []
    assert "The lowest wins." in report_text(results)


def test_an_unreached_space_is_a_finding_only_if_a_move_offered_it(tmp_path):
    game = """
title: Walk
seats: 2
pieces: {pawn: {each_player: 1}}
score: row of my pawn
end: {when: round is 6, after: round}
turn:
  - name: Step
    pick: {space: spaces next to my pawn}
    effects: [{do: put, what: my pawn, into: the space}]
"""
    board = """
rows: S.#.
spaces:
  S: {name: Start, starts_with: pawn}
  "#": {name: Rock, solid: yes}
"""

    def answer(game):
        results = played(written(tmp_path, game, board=board), 300)
        return next(it for it in results.answers[0] if it.id == "board")

    asked = game.replace("    pick: {space: spaces next to my pawn}\n", "").replace(
        "effects: [", "effects: [{do: pick, as: space, from: spaces next to my pawn}, "
    )
    for closed in map(answer, (game, asked)):
        assert closed.verdict == "fine" and closed.note.endswith("No legal move offered d1.")
    offered = game.replace("spaces next to my pawn", "spaces").replace(
        "into: the space", "into: the space, when: column of the space is under 3"
    )
    (finding,) = answer(offered).findings
    assert finding.evidence.endswith("1 of the board's 3 spaces: d1.")


def test_draws_and_games_that_run_out_of_time_are_found(tmp_path):
    def race(goal):
        endings = f"end:\n  - {{when: my gold is at least {goal}, winner: me}}\n  - "
        return DICE.replace("end: ", endings)

    assert "Many games run out of time" in titles(played(written(tmp_path, race(30)), 300))
    assert "Many games run out of time" not in titles(played(written(tmp_path, race(12)), 300))
    results = played(written(tmp_path, DICE.replace("score: my gold", "score: my gold / 20")), 300)
    assert "Many games are drawn" in titles(results)
    assert "Every game took 10 turns." in report_text(results)


def test_the_light_squares_of_checkers_are_not_unused():
    results = played(paths.SHIPPED_CONTENT / "checkers", 20)
    assert {it.id: it.verdict for it in results.answers[0]}["board"] == "fine"
    assert report_page(results).count(" a game</title>") == 32


@pytest.mark.parametrize("name", ["masquerade", "night-market"])
def test_our_own_starters_end_at_every_table(name):
    listing = listing_of(paths.SHIPPED_CONTENT / name)
    for seats in (listing.min_seats, listing.max_seats):
        assert played(listing.content, 10, seats).versions[0].finished == 10


def test_versions_are_compared_and_balance_writes_a_game_that_meets_the_goal(tmp_path, capsys):
    folder, mended = str(written(tmp_path / "game", TOGETHER)), tmp_path / "mended"
    options = ["--games", "150", "--jobs", "1", "--seats", "random,random", "--json"]
    search = ["--goal", "wins=0.1..0.35", "--vary", "goal=12,25,34", "-o", str(mended)]
    assert main(["balance", folder, *search, *options]) == 0
    assert json.loads(capsys.readouterr().out)["offers"][0]["values"] == {"goal": 25}
    assert main(["playtest", str(mended), "--against", folder, *options]) == 0
    (comparison,) = json.loads(capsys.readouterr().out)["comparisons"]
    wins = next(it for it in comparison["differences"] if it["title"] == "Games that are won")
    assert wins["real"]
    assert wins["after"] < 0.35 < wins["before"]


def test_a_game_that_loops_is_not_scored_with_the_work_that_it_has_left(tmp_path):
    heavy = "score: count of (1 to 3) where it is under my gold\n"
    game = "".join(it for it in LOOP.splitlines(keepends=True) if not it.startswith("score:"))
    results = played(written(tmp_path, heavy + game), 4)
    assert raised_in(results.answers[0])[0].kind == "endless_loop"


def answer_to(results, question):
    return next(it for it in results.answers[0] if it.id == question)


@pytest.mark.parametrize(
    "test", ["the card is a Genie", "the card is magic", "wishes of the card is over 0"]
)
def test_a_card_that_the_rules_single_out_is_judged(tmp_path, test):
    cards = deck(**FAIR) + "  - {name: Genie, tags: [magic], wishes: 3, text: Gain gold.}\n"
    cards += "  - {name: Imp, text: Win at once.}"
    game = CARDS.replace("{do: roll}", f"{{do: add, stat: gold, when: {test}}}, {{do: roll}}")
    assert document_of(played(written(tmp_path, game, cards), 5))["unjudged_cards"] == ["Imp"]


def test_a_conditional_step_that_never_acts_is_found(tmp_path):
    sound = answer_to(played(written(tmp_path, DICE), 300), "rules")
    assert not sound.raised
    assert "The one step with a condition that the lab follows acted." in sound.note
    dead = played(written(tmp_path, DICE.replace("the die is over 3", "the die is 7")), 300)
    [finding] = answer_to(dead, "rules").raised
    assert finding.evidence.endswith("a step acts because the die shows 7.")


def test_a_step_that_leaves_no_trace_is_not_said_to_be_checked(tmp_path):
    game = DICE + "after_turn: [{do: shuffle, what: my hand, when: my gold is 99}]"
    answer = answer_to(played(written(tmp_path, game, PACK), 300), "rules")
    assert not answer.raised
    assert "It cannot follow 1 step with a condition." in answer.note


def test_a_game_of_a_few_turns_does_not_drag(tmp_path):
    game = """
title: Nerve
seats: 2
turn: [{name: Wait}, {name: Slip, effects: [{do: lose}]}]
end: {when: round is 6, after: round, winner: nobody}
"""
    results = played(written(tmp_path, game), 60, checks_careful=True)
    assert not any("drag" in title for title in titles(results))


def test_the_lead_is_given_only_where_the_bots_can_tell_it(tmp_path):
    seen = played(written(tmp_path, DICE), 100)
    assert document_of(seen)["lead_changes"]["mean"] > 0
    assert "of 100 games ended in a draw." in answer_to(seen, "decided").note
    game = """
title: Blind
seats: 2
dice: {die: {sides: 6}}
turn: {name: Roll, effects: [{do: roll}, {do: win, when: the die is 6}]}
end: {when: round is 99, winner: nobody}
"""
    blind = played(written(tmp_path, game), 100)
    assert document_of(blind)["lead_changes"] is None
    assert "lead changes" not in report_text(blind)
    assert answer_to(blind, "comeback").note == "The bots cannot tell who is ahead in this game."
    assert document_of(blind)["pointless_turns"] is None
    assert "Pointless" not in report_text(blind)
    assert "poorly" not in report_text(blind)


def test_an_early_leader_is_not_charted_where_the_lead_tells_nothing(tmp_path):
    label = "The leader after a third of the game"
    assert label in report_text(played(written(tmp_path, DICE), 60))
    game = DICE.replace(
        "end: {when: round is rounds, after: round}",
        "end: {when: round is rounds, after: round, winner: nobody}",
    )
    results = played(written(tmp_path, game), 60)
    assert results.versions[0][EARLY_LEADER].games
    assert label not in report_text(results)


LATE_PAY = """
title: Late pay
seats: 2
places: {stall: {count: 3}, cup: {each_player: 1, starts_with: {die: 3}}}
dice: {die: {each_player: 3, sides: 6}}
counters: {gold: {start: 0}}
score: my gold
end: {when: round is 5, after: round}
phases:
  - name: Bid
    until: all cups are empty
    turn:
      - name: Place
        pick: {number: 1 to 3}
        effects: [{do: put, what: first die in my cup, into: stall (the number)}]
  - name: Pay
    start:
      - do: each_player
        effects:
          - {do: roll, what: my dice}
          - {do: add, stat: gold, amount: sum of my dice in stall 1}
          - {do: put, what: my dice, into: my cup}
"""


def test_bots_that_see_no_pay_out_are_said_to_play_poorly(tmp_path):
    results = played(written(tmp_path, LATE_PAY), 30, level="easy")
    assert results.versions[0].knows_the_lead
    assert document_of(results)["pointless_turns"] is None
    assert "Pointless" not in report_text(results) + report_page(results)
    note = answer_to(results, "poor_play").note
    assert "play this game poorly" in note
    assert "Choose hard bots" in note


def test_pointless_turns_are_given_where_the_bots_see_what_moves_bring(tmp_path):
    for seats in (1, 2):
        results = played(written(tmp_path, DICE), 100, seats)
        assert document_of(results)["pointless_turns"]["rate"] < 0.5
        assert "Pointless" in report_text(results)
        assert "poor_play" not in questions(results)


def test_a_long_ending_keeps_the_columns_in_line(tmp_path):
    long = "my gold is over 900 and my gold is under 950 and round is over 2 and round is under 4"
    game = DICE.replace("end: {when: round is rounds, after: round}", "end:")
    game = game.replace("end:", f"end: [{{when: {long}}}, {{when: round is 5, after: round}}]")
    section = report_text(played(written(tmp_path, game), 10)).split("How games end")[1]
    rows = section.split("\n\n")[0].splitlines()[3:]
    columns = [row.index("% (") for row in rows if "% (" in row]
    assert len(rows) > len(columns) == 2
    assert columns[0] == columns[1]
