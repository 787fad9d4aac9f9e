"""Bad rules get one plain message, at the place of their cause."""

import pytest

from tests.language.games import NEVER, PLAYING_CARDS, problems_of

GAME = "counters: {gold: {}}\nturn: {name: Go, %s}\n" + NEVER


@pytest.mark.parametrize(
    ("action", "key", "message"),
    [
        ("when: my glod is 3", "when", "“glod” is not a word of this game; did you mean gold?"),
        ("when: my gold", "when", "a condition is needed, and not a number; compare it"),
        ("when: my hand is 3", "when", "a number is needed, and not a place; write count in"),
        ("when: my gold is", "when", "stops short after “is”"),
        ("when: (my gold is 3", "when", "close the bracket"),
        ("when: my gold is is 3", "when", "“is” cannot follow"),
        ("when: it is a heart", "when", "nothing is “it” here"),
        ("when: rank is 3", "when", "say whose rank it is"),
        ("when: there is a 5", "when", "say what is a 5"),
        ("when: highest card in my hand is 3", "when", "card in my hand with highest rank"),
        ("effects: {do: add, stat: gold, amount: count in each hand}", "amount", "several numbers"),
        ("effects: {do: put, what: a card in deck, into: hand}", "what", "write random card"),
        ("effects: {do: remove, what: a card in each hand}", "effects", "under each_player"),
        ("pick: {card: cards in the last place}", "pick", "cannot see"),
        (
            f"effects: {{when: turn is 1, effects: [{'{do: discard}, ' * 200}]}}",
            "effects",
            "over 150 steps",
        ),
        ("when: I have 3 gold", "when", "write at least 3 or exactly 3"),
        ("when: rank of cards in my hand is 3", "when", "just one is needed"),
        ("when: there is a space next to me", "when", "not a word of this game"),
        ("when: top card of deck is a heart", "when", "cannot see, in deck"),
        ("when: rival has a queen", "when", "cannot see, in hand"),
        ("when: owner of 2 of clubs is me", "when", "cannot see"),
        ("when: random card in my hand is a heart", "when", "must not depend on chance"),
        ("pick: {card: rival's hand}", "pick", "cannot see the cards in hand"),
        ("pick: {card: my hand, coin: my hand}", "pick", "a pick has one name"),
        ("after: Rol", "after", "Rol: no such action"),
        ("effects: {do: drew}", "do", "drew: no such step; did you mean draw?"),
        ("effects: {do: draw, stat: gold}", "stat", "draw takes no stat"),
        ("effects: {do: add}", "effects", "add needs stat"),
        ("effects: {do: add, stat: gald}", "stat", "no such counter; did you mean gold?"),
        (
            "effects: {do: put, what: my gold, into: deck}",
            "what",
            "a card, a piece or a die is needed",
        ),
        ("effects: {do: put, from: deck, into: hands}", "into", "one place is needed"),
        ("effects: {do: roll}", "effects", "this game has no dice"),
        ("effects: {do: draw, trigger: take}", "trigger", "a trigger goes only on"),
        ("effects: [{do: pick, as: pal, from: rivls}, {do: draw, to: the pal}]", "source", "rivls"),
        ("cost: {do: draw}", "cost", "a cost lowers a counter"),
    ],
)
def test_a_fault_in_an_action(action, key, message):
    [problem] = problems_of(GAME % action + "setup: {do: deal}", PLAYING_CARDS)
    assert message in problem.message
    assert [step for step in problem.path if isinstance(step, str)][-1] == key
    assert not problem.warning


WAIT = "turn: {name: Wait}\n"


@pytest.mark.parametrize(
    ("game", "path", "message"),
    [
        (WAIT, ("end",), "the game has no way to end"),
        (
            WAIT + "counters: {gold: {}}\nend: {when: my gold is 9, winner: me}",
            ("end", 0, "when"),
            "no step changes gold",
        ),
        (WAIT + "end: {when: round is 9}", ("end", 0), "say who wins"),
        (
            WAIT + NEVER + "pieces: {pawn: {count: 1}}\nscore: count of pawns",
            ("pieces", "pawn"),
            "no pawn ever comes into play",
        ),
        (
            WAIT + NEVER + "seats: 3\ncounters: {gold: {}}\nscore: rival's gold",
            ("score",),
            "several rivals",
        ),
        (NEVER, ("turn",), "nobody has anything to do"),
        (WAIT + NEVER + "seats: 2 to 9", ("seats",), "up to 8"),
        (
            WAIT + NEVER + "places: {pit: {starts_with: seed}}",
            ("places", "pit", "starts_with"),
            "no such piece",
        ),
        (
            WAIT + NEVER + "places: {pot: {seen_by: owner}}",
            ("places", "pot", "seen_by"),
            "has no owner",
        ),
        (
            WAIT + NEVER + "counters: {pot: {}}\nplaces: {pot: {}}",
            ("counters", "pot"),
            "under places too",
        ),
        (
            WAIT + NEVER + "pieces: {seed: {count: 5000}, pip: {count: 1}}",
            ("pieces",),
            "over the limit",
        ),
        (WAIT + NEVER + "words: {x: y + 1, y: x + 1}\nscore: x", ("words", "x"), "made of itself"),
        (
            WAIT + NEVER + "routines: {x: {do: x}}\nsetup: {do: x}",
            ("routines", "x", 0),
            "in itself",
        ),
    ],
)
def test_a_fault_in_a_game(game, path, message):
    [problem] = problems_of(game)
    assert (problem.path, problem.warning) == (("game", *path), False)
    assert message in problem.message


def test_a_misspelt_key_of_a_card_does_not_pass_for_a_property():
    [problem] = problems_of(
        WAIT + NEVER + "score: rank of deck", "deck: [{name: Ace, rank: 1}, {name: Two, rnak: 2}]"
    )
    assert problem.message == "nothing reads rnak; did you mean rank?"


@pytest.mark.parametrize(
    ("counter", "words"),
    [("at_least: 3, at_most: 2", "under at_least"), ("holds: player, at_least: 1", "has no at_")],
)
def test_bounds_that_a_counter_cannot_keep_are_refused(counter, words):
    assert words in problems_of(f"counters: {{gold: {{{counter}}}}}")[0].message


@pytest.mark.parametrize(
    ("card", "message"),
    [("each: {rank: [3, ace, 2]}", "lower than ace"), ("where: low is 1", "no such key here")],
)
def test_a_card_that_cannot_mean_what_it_says(card, message):
    [problem] = problems_of(WAIT + NEVER, f"deck: [{{name: Tile, {card}}}]")
    assert message in problem.message
    assert not problem.warning


def test_a_number_after_a_picks_name_is_refused():
    rules = "turn: {name: Go, pick: {foe: rivals}, effects: {do: skip_turn, to: foe 4}}"
    assert "“foe” cannot stand here" in problems_of(rules)[0].message


def test_an_action_cannot_cost_what_the_cards_that_it_plays_cost():
    pay = "cost: {do: pay, stat: gold}"
    action = f"pick: {{card: my hand}}, {pay}, effects: {{do: play, what: the card}}"
    [problem] = problems_of(GAME % action, f"deck: [{{name: Toll, {pay}}}]")
    assert "add this to each card’s cost" in problem.message


def test_a_picked_die_is_not_taken_for_its_face_or_for_itself():
    action = "pick: {chosen: dice}, effects: {do: roll, what: dice where it is the chosen}"
    [problem] = problems_of("dice: {die: {count: 3}}\n" + GAME % action)
    assert "compare their faces" in problem.message
