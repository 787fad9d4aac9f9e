import re

import pytest

from tabletop.content.spelling import whole_file
from tabletop.core.errors import TabletopError
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tests.workshop.in_yaml.games import arrange, every_starter, own_game, rules_of

ODDITIES = {
    "game": """\
title: Oddities
seats: 4
teams: 2
places: {vault: {each_team: 1}}
pieces: {tank: {each_player: 2, facing: forward, armour: 2}, coin: {count: 3}}
counters:
  fame: {of: team}
  armour: {of: piece}
  heat: {of: space}
  hero: {holds: piece}
  foe: {holds: player}
marks: {stunned: {of: piece}, calm: {of: table}}
turn:
  - name: Drive
    pick: [{tank: mine}, {space: spaces next to the tank}]
    effects:
      - {do: put, what: the tank, into: the space}
      - {do: turn, what: the tank, to: left}
      - {do: add, stat: heat, to: the space}
      - {do: set, stat: hero, value: the tank}
      - {do: change, what: the space, into: mud}
  - name: Steal
    pick: {tank: rivals' tanks}
    effects:
      - {do: set, stat: foe, value: owner of the tank}
      - {do: mark, what: the tank, as: stunned, turns: 2}
      - {do: give, what: the tank}
      - {do: add, stat: fame, turns: 2}
      - {do: place, what: coin, into: my vault}
      - {do: skip_turn}
      - {do: reverse}
  - {name: Rest, effects: {do: mark, as: calm, turns: 1}}
end: {when: round is 99, winner: highest fame}
""",
    "board": """\
shape: hex
rows: [S..S, ...., S..S]
spaces: {S: {name: Base, owner: each, starts_with: tank}, m: {name: Mud}}
""",
}


def names_in(rules, state, place):
    return [rules.parts.kind(it).name for it in state.places[rules.position_names.place(place)]]


def notations(rules, state):
    return sorted(map(rules.notation, rules.moves(state)))


def walk(rules, steps=80):
    dice, rng = Rng.seeded(3), Rng(4)
    state = rules.start(dice)
    for _ in range(steps):
        if state.result:
            return
        yield state
        rules.apply(state, dice, rng.choice(rules.moves(state)), silent)


def without_numbering(rules, state):
    kinds = rules.parts.kind_of
    piles = [[(kinds[it], state.owners[it]) for it in pile] for pile in state.places]
    course = ("seat", "first", "round", "phase", "turn", "waiting", "taken", "next", "again")
    return piles, [getattr(state, it) for it in (*course, "direction", "out", "skips", "ground")]


@every_starter
def test_a_state_that_is_written_down_comes_back(name):
    rules, written = rules_of(name), 0
    for state in walk(rules):
        if position := rules.position_of(state):
            again = rules.arrange(position, Rng.seeded(9))
            assert without_numbering(rules, again) == without_numbering(rules, state)
            assert len(rules.moves(again)) == len(rules.moves(state))
            assert rules.position_of(again) == position
            written += 1
    assert written >= 5


def test_teams_facings_gifts_and_changes_that_wear_off_come_back():
    edition = own_game(**ODDITIES)
    rules, keys = edition.game.rules(edition.content, Setup(4)), set()
    for state in walk(rules, 150):
        position = rules.position_of(state)
        again = rules.arrange(position, Rng.seeded(9))
        assert without_numbering(rules, again) == without_numbering(rules, state)
        for name in ("fame", "armour", "heat", "foe", "stunned", "calm", "facing"):
            slots = rules.parts.slots[name]
            assert sorted(again.numbers[it] for it in slots) == sorted(
                state.numbers[it] for it in slots
            )
        assert sorted((it.change, it.turns) for it in again.timers) == sorted(
            (it.change, it.turns) for it in state.timers
        )
        assert rules.position_of(again) == position
        keys |= set(re.findall(r"(\w+):", whole_file(position)))
    assert keys >= {"lasting", "facing", "is", "spaces", "skips", "reversed", "owner", "marks"}


@every_starter
def test_an_empty_position_is_a_usual_deal(name):
    rules = rules_of(name)
    usual = rules.start(Rng.seeded(1))
    assert without_numbering(rules, arrange(rules)) == without_numbering(rules, usual)


def test_a_bare_table_has_only_what_is_listed():
    rules = rules_of("checkers")
    king = {"name": "man", "owner": 2, "marks": ["king"]}
    state = arrange(rules, bare=True, player=2, places={"C3": [king], "d4": ["man of player 1"]})
    assert [it.split()[0::3] for it in notations(rules, state)] == [["Jump", "e5"]]
    assert len(names_in(rules, state, "player 1's supply")) == 11


def test_a_hand_that_gives_up_a_card_keeps_its_size():
    rules, hand = rules_of("hearts"), [f"{rank} of Clubs" for rank in range(2, 11)]
    state = arrange(rules, phase="trick", player=1, places={"hand of player 1": hand})
    assert names_in(rules, state, "hand of player 1") == hand
    assert [len(names_in(rules, state, f"hand of player {it}")) for it in (2, 3, 4)] == [13] * 3
    assert notations(rules, state) == ["Play 2 of Clubs"]


def test_the_first_card_under_top_is_drawn_first():
    rules = rules_of("puddle-hop")
    state = arrange(rules, top={"deck": ["Croak", "2 Hiccup"]})
    assert names_in(rules, state, "deck")[-3:] == ["Hiccup", "Hiccup", "Croak"]
    assert sorted(it for pile in state.places for it in pile) == list(range(rules.parts.things))


def test_dice_counters_and_the_actions_so_far():
    rules = rules_of("puddle-hop")
    counters = {"meals": 2, "meals of player 2": 5}
    state = arrange(rules, player=1, taken=["Roll"], dice={"die": [1]}, counters=counters)
    assert [state.numbers[it] for it in rules.parts.slots["meals"][:-1]] == [2, 5, 2]
    assert [it.split()[-1] for it in notations(rules, state)] == ["a6", "b7"]


@pytest.mark.parametrize(
    ("name", "written", "message"),
    [
        ("hearts", {"places": {"trik": []}}, "no place called trik; did you mean trick"),
        ("hearts", {"places": {"trick": ["2 of Clbs"]}}, "did you mean 2 of Clubs"),
        ("hearts", {"places": {"trick": ["2 of Clubs"] * 2}}, "only 1 copy of 2 of Clubs"),
        ("hearts", {"places": {"trick": [], "Trick": []}}, "Trick is listed twice"),
        ("hearts", {"phase": "Deal"}, "nobody has a turn in the phase Deal"),
        ("hearts", {"counters": {"led suit": "harts"}}, "did you mean hearts"),
        ("hearts", {"counters": {"points": "many"}}, "points holds a number, not many"),
        ("hearts", {"bare": True}, "player 1 would have no move"),
        ("kalah", {"player": 3}, "no player 3 at 2 seats"),
        ("kalah", {"phase": "Sow"}, "this game has none"),
        ("checkers", {"places": {"d4": ["man"]}}, "whose is the man in d4"),
        ("checkers", {"places": {"d4": ["13 men of player 1"]}}, "only 12 copies of men"),
        ("checkers", {"counters": {"jumper": "man"}}, "write is: jumper on that thing"),
        ("puddle-hop", {"counters": {"meals": -1}}, "meals is at least 0"),
        ("puddle-hop", {"spaces": {"deck": "Rock"}}, "deck is no space"),
        ("puddle-hop", {"dice": {"die": [1, 2]}}, "only 1 die called die"),
        ("puddle-hop", {"dice": {"die": [5]}}, "die has no face 5"),
        ("puddle-hop", {"player": 1, "out": [1]}, "player 1 is out"),
    ],
)
def test_a_bad_position_says_why(name, written, message):
    with pytest.raises(TabletopError, match=message):
        arrange(rules_of(name), **written)


def test_each_players_copy_of_a_deck_counts_as_cards():
    parts = rules_of("night-market").parts
    assert parts.cards == parts.things == 64
