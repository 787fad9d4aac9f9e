"""How bots weigh shared steps and answer the language's questions, in each of the four games."""

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.language.hosting.brain import HostBrain
from tests.hosting.versions import added_card, match_in, version_of
from tests.support import every_game, next_move, shipped

GOLD = "counters: {gold: {}}\n"
RACE = GOLD + "end: [{when: [my gold is over 9], winner: [me]}]\n"
GAIN, LOSE = "{do: add, stat: gold, amount: 2}", "{do: add, stat: gold, amount: -2}"
every_level = pytest.mark.parametrize("level", ["easy", "normal"])


def worth(game, rules, card):
    words, entry, holder = added_card(version_of(game, rules, card))
    return words.worth_of(entry, holder)


def asked(game, rules):
    match = match_in(version_of(game, rules))
    while not match.public.question:
        match.play(next_move(match))
    return match


@every_game
def test_plain_content_keeps_the_games_own_brain(game):
    edition = shipped(game)
    brain = edition.brain(edition.rules(Setup(edition.game.listing.usual_seats)))
    assert not isinstance(brain, HostBrain)


@every_game
def test_a_counter_is_worth_what_reads_it(game):
    gain = f"effects: [{GAIN}]"
    doom = GOLD + "end: [{when: [my gold is over 9], winner: [rivals]}]"
    assert worth(game, doom, gain) < worth(game, GOLD, gain) == 0 < worth(game, RACE, gain)


@every_game
def test_a_choice_is_its_best_option_and_a_cost_counts_against(game):
    gain = worth(game, RACE, f"effects: [{GAIN}]")
    choice = f"effects: [{{do: choose, options: [[{LOSE}], [{GAIN}]]}}]"
    assert worth(game, RACE, choice) == gain
    assert worth(game, RACE, f"cost: [{{do: add, stat: gold, amount: -1}}], {choice}") == gain / 2
    assert worth(game, RACE, "effects: [{do: add, stat: gold, to: the next player}]") < 0


def test_a_mark_is_worth_what_then_befalls_its_holder():
    rules = "marks: {poisoned: {}}\nbefore_turn: [{do: hurt, when: I am poisoned}]"
    mine = worth("spyral", rules, "effects: [{do: mark, as: poisoned}]")
    theirs = worth("spyral", rules, "effects: [{do: mark, as: poisoned, to: the next player}]")
    assert mine < 0 < theirs


@every_game
@every_level
def test_a_bot_picks_the_option_that_brings_it_nearer_to_an_ending(game, level):
    match = asked(game, RACE + f"before_turn: [{{do: choose, options: [[{LOSE}], [{GAIN}], []]}}]")
    move = next_move(match, level)
    assert move.value == 1
    assert match.brain.explain(match.public, move) == (
        "It brings you nearer to a win, which comes when you have more than 9 gold."
    )


@every_game
@every_level
def test_a_bot_takes_a_win_behind_a_second_question_and_declines_a_loss(game, level):
    options = f"[[{{do: lose}}], [{GAIN}], [{{do: win, may: yes}}]]"
    match = asked(game, RACE + f"before_turn: [{{do: choose, options: {options}}}]")
    seat, move = match.to_act, next_move(match, level)
    assert match.brain.explain(match.public, move) == "It wins the game."
    match.play(move)
    match.play(next_move(match, level))
    assert seat in match.outcome.winners
    assert next_move(asked(game, "before_turn: [{do: lose, may: yes}]"), level).value is None


@pytest.mark.parametrize("game", ["spyral", "puzzle-species"])
def test_a_bot_plays_a_card_that_wins_as_soon_as_it_can(game):
    match = match_in(version_of(game, card="count: 6, effects: [{do: win}]"))

    def wins(move):
        after = match.public.copy()
        match.rules.apply(after, match.steps[-1].rng.copy(), move, silent)
        return after.result is not None

    while not any(map(wins, match.moves())):
        match.play(next_move(match))
    assert wins(next_move(match, "easy")) and wins(next_move(match, "hard"))


@every_game
def test_progress_toward_an_added_ending_raises_a_seats_chances(game):
    match = asked(game, RACE + f"before_turn: [{{do: choose, options: [[{GAIN}], []]}}]")
    state, chances = match.public.copy(), []
    for gold in (0, 4, 8):
        state.numbers[match.rules.parts.slots["gold"][0]] = gold
        chances.append(match.brain.evaluate(state)[0])
    assert 0 < chances[0] < chances[1] < chances[2] < 1


def test_an_answer_does_not_depend_on_cards_that_the_bot_cannot_see():
    gamble = "{do: win, when: top card of deck is a mine, otherwise: [{do: lose}]}"
    match = asked("spyral", GOLD + f"before_turn: [{{do: choose, options: [[{gamble}], []]}}]")
    view, moves = match.view(match.to_act), match.moves()
    deals = (view.sample(Rng(it))[0] for it in range(30))
    assert len({match.brain.easy_move(it, moves, Rng(1)) for it in deals}) == 1
