"""What the language's steps and phrases do to Puzzle Species' own cards, combos and turns."""

import pytest
import yaml

from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules.state import Play
from tests.games.puzzle_species.positions import Game, card, content, faults, seat, with_more

GOLD = "counters: {gold: {start: 1}}"
BLUE = card("Sky", "<", 1, 1, 1, colour="blue")


def new(effects="[]", sides=">", **keys):
    keys = {key: yaml.safe_load(it) for key, it in keys.items()}
    return card("New", sides, 1, 1, 1, effects=yaml.safe_load(effects), **keys)


def playing(effects, *seats, game=GOLD, **more):
    seats = seats or [seat("New L")]
    return Game(*seats, cards=[new(effects), BLUE], game=game, **more).play("play L + New")


HEIST = """
name: Heist
tags: [loot]
text: Your own words, in place of those made from the effects.
cost: [{do: add, stat: gold, amount: -1}]
effects:
  - {do: choose, options: [[{do: draw}], [{do: add, stat: gold, amount: 2}]]}
  - {do: win, when: {stat: gold, over: 9}, otherwise: [{do: discard}]}
"""


def test_a_heist_costs_gold_and_wins_with_ten():
    def heist(gold):
        cards = [card("Heist", ">") | yaml.safe_load(HEIST)]
        return Game(seat("Heist L T"), cards=cards, game=f"counters: {{gold: {{start: {gold}}}}}")

    assert set(heist(0).moves) == {"draw"}
    assert heist(9).play("play L + Heist", "option 2").outcome.winners == (0,)
    game = heist(8).play("play L + Heist", "option 2", "discard T")
    assert (game.counter("gold"), game.to_act, game.outcome) == ([9, 8], 1, None)
    assert (
        game.text("Heist") == "Loot card. Your own words, in place of those made from the effects."
    )


def test_the_cards_of_one_combo_are_paid_for_together_and_not_with_each_other():
    game = Game(
        seat("New New L"), cards=[new(sides="<>", cost="[{do: pay, stat: gold}]")], game=GOLD
    )
    assert set(game.moves) == {"play L + New", "draw"}
    assert "cannot pay" in game.why_not(Play((game.kind("New"),) * 2))
    cards = [new(cost="[{do: discard}]")]
    assert set(Game(seat("New L"), cards=cards).moves) == {"draw"}
    assert "play L + New" in Game(seat("New L T"), cards=cards).moves


@pytest.mark.parametrize(("giants", "move"), [(False, "play L + New"), (True, "start New")])
def test_a_card_is_played_only_when_its_condition_holds(giants, move):
    cards = [new(when="[count in my hand is 2]", cost="[{do: pay, stat: gold}]")]
    assert move in Game(seat("New L"), cards=cards, giants=giants, game=GOLD).moves
    assert move not in Game(seat("New L T"), cards=cards, giants=giants, game=GOLD).moves


@pytest.mark.parametrize(
    ("effect", "gold"),
    [
        ("per: buddy", 1),
        ("per: combos", 2),
        ("per: count of buddies", 1),
        ("per: blue cards in my combos", 1),
        ("per: blue allies", 1),
        ("amount: sum of health in buddies", 1),
        ("amount: my score", 2),
        ("amount: my combo count", 2),
        ("when: {colour: red}", 1),
        ("when: {colour: blue}", 0),
        ("when: {stat: pile, over: 1}", 1),
    ],
)
def test_a_shared_step_reads_the_games_own_words(effect, gold):
    game = playing(f"[{{do: add, stat: gold, {effect}}}]", seat("New L", "R + Sky", pile="R L"))
    assert game.counter("gold") == [1 + gold, 1]


def test_a_condition_in_the_games_words_narrows_the_players_of_a_shared_step():
    effects = "[{do: add, stat: gold, to: others, when: {colour: blue}}]"
    game = playing(effects, seat("New L"), seat("", "R + L"), seat("", "R + Sky"))
    assert game.counter("gold") == [1, 1, 2]


@pytest.mark.parametrize(
    ("to", "defences", "words"),
    [
        ("blue cards in rivals' combos", [[2], [2, 5]], "HEALTH of each"),
        ("players", [[5], [5, 5]], "HEALTH of each combo of each player"),
    ],
)
def test_a_phrase_names_the_cards_or_the_players_whose_stat_changes(to, defences, words):
    effects = f"[{{do: add, stat: health, amount: 3, to: {to}}}]"
    game = playing(effects, seat("New L"), seat("", "R + L", "R + Sky"))
    assert game.defences == defences
    assert words in game.text("New")


def test_health_that_reads_a_phrase_follows_the_table():
    effects = (
        "[{do: add, stat: health, per: my gold}, {do: add, stat: health, to: allies, per: my gold}]"
    )
    steps = GOLD + "\nbefore_turn: [{do: add, stat: gold}]"
    game = playing(effects, seat("New L", "R + L"), game=steps)
    assert game.defences[0] == [3, 3]
    assert game.play("draw").defences[0] == [4, 4]


@pytest.mark.parametrize(
    "effect",
    [
        "{do: add, stat: strength, trigger: attack, when: my gold is over 1}",
        "{do: add, stat: health, to: target, amount: -1, when: the foe's gold is over 1}",
    ],
)
def test_a_phrase_can_decide_an_attack(effect):
    def attacks(gold):
        counters = f"counters: {{gold: {{start: {gold}}}}}"
        return bool(
            playing(f"[{effect}]", seat("New L"), seat("", "R + L"), game=counters).public.attacker
        )

    assert (attacks(1), attacks(2)) == (False, True)


def test_a_combo_that_loses_a_card_breaks_up_and_does_not_attack():
    game = playing("[{do: put, what: [buddies], into: my pile}]", seat("New L"), seat("", "R"))
    public = game.public
    assert (game.names(public.piles[0]), game.names(public.discards)) == (["L"], ["New"])
    assert (public.combos[0], public.seat) == ((), 1)


def test_a_step_cannot_put_a_card_into_a_combo():
    game = playing("[{do: put, what: [top card of deck], into: my combos}]")
    assert game.names(game.public.places[game.rules.mats[0]]) == ["New", "L"]


def test_the_score_is_up_to_date_for_the_very_next_step():
    effects = "[{do: draw, from: discards, into: my pile}, {do: win, when: my score is 2}]"
    game = playing(effects, seat("New L", pile="R"), position={"discards": ["L"]})
    assert (game.outcome.winners, game.outcome.scores) == ((0,), (2, 0))


def test_steps_that_fill_a_pile_or_empty_the_deck_end_the_game():
    fills = playing("[{do: draw, into: my pile}]", seat("New L", pile="R"), pile_limit=2)
    assert fills.outcome.reason == "pile"
    assert playing("[{do: put, from: deck, into: discards}]").outcome.reason == "deck"


def test_cards_that_go_back_to_the_deck_call_off_the_last_rounds():
    game = playing("[{do: put, from: discards, into: deck}]", deck_size=0, last_rounds=1)
    assert (game.public.last_turn, game.play("draw", "draw").outcome) == (None, None)


@pytest.mark.parametrize(
    ("effect", "seats"), [("{do: play_again}", [0, 1, 2]), ("{do: skip_turn, to: next}", [2])]
)
def test_an_extra_or_a_missed_turn_changes_nobody_elses_last_turn(effect, seats):
    game = playing(f"[{effect}]", seat("New L"), seat(), seat(), deck_size=0, last_rounds=1)
    played = []
    while not game.outcome:
        played.append(game.to_act)
        game.play("end turn")
    assert played == seats


@pytest.mark.parametrize(
    ("effect", "to_act"),
    [
        ("{do: reverse}", 2),
        ("{do: play_next, to: the previous player}", 2),
        ("{do: knock_out, to: next}", 2),
        ("{do: go_on}", 0),
    ],
)
def test_steps_change_who_is_to_act(effect, to_act):
    game = playing(f"[{effect}]", seat("New L"), seat(), seat())
    assert (game.to_act, "draw" in game.moves) == (to_act, True)


def test_a_turn_that_a_step_ends_has_no_attack():
    game = playing("[{do: end_turn}]", seat("New L"), seat("", "R"))
    assert (game.to_act, "no_target" in game.events, game.public.attacker) == (1, False, 0)


def test_a_player_who_is_knocked_out_cannot_win_by_the_score():
    effects = "[{do: knock_out, to: next}, {do: put, from: deck, into: discards}]"
    game = playing(effects, seat("New L"), seat(pile="R L"), seat())
    assert game.outcome.winners == (0, 2)


def test_a_position_holds_points_lasting_effects_and_changes_by_no_creature():
    effects = "[{do: score, amount: 4}, {do: draw, trigger: turn_start, turns: 3}]"
    steps = "after_turn: [{do: add, stat: health, to: the current player}]"
    game = playing(effects, game=steps).play("draw")
    position = game.rules.position_of(game.public)
    again = game.rules.arrange(position, Rng.seeded(5))
    assert (again.lasting[0].turns_ago, again.bonus(0), again.combos[0][0].defence) == (1, 4, 3)
    assert game.rules.position_of(again) == position


@pytest.mark.parametrize(
    ("effects", "game", "words"),
    [
        ("[{do: add, stat: health, per: red cards in my hand}]", "", "cannot read hidden cards"),
        ("[{do: add, stat: cuteness, per: my score, trigger: score}]", "", "cannot read the score"),
        ("[{trigger: attack, may: yes, effects: [{do: add, stat: strength}]}]", "", "is settled"),
        ("[{do: add, stat: health, trigger: react}]", "", "is in no combo"),
        ("[{do: draw, turns: 2}]", "", "over at once"),
        ("[{do: change, what: [deck], into: wall}]", "", "has no board"),
        ("[]", "before_turn: [{do: add, stat: health}]", "say whose combos"),
    ],
)
def test_what_cannot_work_is_refused_with_its_reason(effects, game, words):
    (fault,) = faults(with_more(content(new(effects)), game=game))
    assert words in fault


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("{do: draw, per: red buddies}", "draw a card for each red buddy of this card"),
        (
            "{do: add, stat: health, per: my gold, trigger: play}",
            "add 1 to my HEALTH for each gold that you have, for good",
        ),
    ],
)
def test_a_phrase_reads_well_beside_the_games_words(effect, words):
    assert playing(f"[{effect}]").text("New") == f"When you play me, {words}."


def test_a_standing_change_for_the_next_player_passes_over_one_who_is_out():
    effects = "[{do: knock_out, to: next}, {do: add, stat: health, amount: -1, to: next}]"
    game = playing(effects, seat("New L"), seat("", "R+LR+L"), seat("", "R+LR+L"))
    assert game.defences[1:] == [[3], [2]]


@pytest.mark.parametrize("trigger", ["", ", trigger: play"])
def test_a_change_for_the_others_passes_over_one_who_is_out(trigger):
    change = f"{{do: add, stat: health, amount: -1, to: others{trigger}}}"
    seats = seat("New L"), seat("", "R+LR+L"), seat("", "R+LR+L")
    assert playing(f"[{{do: knock_out, to: next}}, {change}]", *seats).defences[1:] == [[3], [2]]


def test_an_effect_picks_the_combo_of_a_player_who_is_out():
    change = "{do: add, stat: health, amount: 2, to: rival_combo, trigger: play}"
    seats = seat("New L"), seat("", "R+LR+L"), seat("T")
    game = playing(f"[{{do: knock_out, to: next}}, {change}]", *seats)
    (pick,) = game.moves
    assert game.play(pick).defences[1] == [5]
