"""The words of steps, cards, tips and prompts."""

import pytest

from tabletop.core.messages import Term
from tabletop.core.wording import with_article
from tabletop.language.sentences.texts import Texts
from tabletop.language.tree import STEPS
from tests.language.games import PLAYING_CARDS, Game
from tests.sentences.samples import rules_of

GAME = """
seats: 3
places: {row: {}, pit: {each_player: 2, starts_with: {seed: 3}}}
pieces: {seed: {}, pawn: {each_player: 1, facing: forward}}
dice: {die: {}}
counters: {coins: {}, pot: {of: table}, note: {shown: no}}
marks: {veiled: {}, king: {of: piece}}
loops: {ring: [my pits, rival's pits]}
routines: {refresh: [{do: discard}, {do: draw}]}
score: my coins
"""
BOARD = """
shape: track
rows: S..W
spaces: {S: {name: Start, starts_with: pawn}, W: {name: Well}}
"""
OF_STEPS = {
    "{do: draw, amount: 2}": "Draw 2 cards.",
    "{do: draw, to: others}": "Each other player draws a card.",
    "{do: deal, amount: 3}": "Deal 3 cards to each player.",
    "{do: discard, amount: 2}": "Discard 2 cards.",
    "{do: steal}": "Steal a random card from the hand of a rival of your choice.",
    "{do: play, what: a card in my hand}": "Play a card from your hand.",
    "{do: put, what: top card of deck, into: row}": "Put the top card of the deck in the row.",
    "{do: remove, what: a card in my hand, may: yes}": (
        "You may remove a card in your hand from play."
    ),
    "{do: shuffle}": "Shuffle the deck.",
    "{do: swap, what: my hand, with: row}": "Swap your hand with the row.",
    "{do: pass, amount: -1}": "Everyone passes their hand to the previous player.",
    "{do: look, what: the next player's hand}": "Look at the next player’s hand.",
    "{do: show, what: my hand}": "Reveal your hand.",
    "{do: sow, from: pit 1, along: ring}": (
        "Take all the seeds from your pit 1 and drop one in each place that follows along the ring."
    ),
    "{do: advance, what: my pawn, amount: the die}": (
        "Move your pawn forward as many spaces as the die shows."
    ),
    "{do: roll}": "Roll the die.",
    "{do: add, stat: coins, amount: 2}": "Gain 2 coins.",
    "{do: subtract, stat: coins, to: rival}": "A rival of your choice loses 1 coin.",
    "{do: add, stat: coins, per: hearts in my hand}": "Gain 1 coin for each heart in your hand.",
    "{do: set, stat: pot, amount: 0}": "Set the pot to 0.",
    "{do: multiply, stat: coins, amount: 2}": "Double your coins.",
    "{do: add, stat: note}, {do: say, text: Hi}, {do: reverse}": "The order of play is reversed.",
    "{do: mark, as: veiled, turns: 2}": "You become veiled for 2 turns.",
    "{do: mark, as: king, what: my pawn}": "Your pawn becomes a king.",
    "{do: turn, what: my pawn, to: left}": "Turn your pawn left.",
    "{do: give, what: player 2's pawn}": "Player 2’s pawn becomes yours.",
    "{do: change, what: space 2, into: well}": "Space 2 becomes a Well space.",
    "{do: play_again}": "Take another turn.",
    "{do: go_on}": "Go on with your turn.",
    "{do: play_next, to: rival}": "A rival of your choice goes next.",
    "{do: skip_turn, to: the next player}": "The next player misses a turn.",
    "{do: knock_out}": "You are out of the game.",
    "{do: bring_back, to: player 2}": "Player 2 is back in the game.",
    "{do: end_turn}": "End your turn.",
    "{do: end_phase}": "The phase ends at once.",
    "{do: end_round}": "The round ends at once.",
    "{do: end_game}": "The game ends.",
    "{do: win}": "You win.",
    "{do: lose, to: player 2}": "Player 2 loses.",
    "{do: refresh}": "Discard a card. Draw a card.",
    "{do: draw, when: I am veiled, otherwise: {do: roll}}": (
        "If you are veiled, draw a card. Otherwise, roll the die."
    ),
    "{do: each_player, effects: [{do: shuffle}, {do: draw}]}": (
        "Each player shuffles the deck and draws a card."
    ),
    "{do: each_player, what: rivals where their coins are 0, effects: {do: discard}}": (
        "Each rival who has no coins discards a card."
    ),
    "{do: repeat, amount: 2, effects: {do: roll}}": "Do this twice: roll the die.",
    "{do: choose, options: [[{do: draw}], [{do: roll}]]}": (
        "Choose one: draw a card; or roll the die."
    ),
    "{do: remember, as: x, value: 2}, {do: draw, amount: x}": "Draw 2 cards.",
}


def game_with(effects):
    return Game(GAME + f"turn: {{name: Go, effects: [{effects}]}}\n", PLAYING_CARDS, BOARD)


@pytest.mark.parametrize(("effects", "words"), OF_STEPS.items())
def test_a_step_reads_as_a_person_would_write_it(effects, words):
    script = game_with(effects).script
    assert str(Texts(script).action_tip(script.actions[0])) == words


def test_every_step_has_words():
    of_a_host = {"word"}  # see tests/hosting
    assert game_with(", ".join(OF_STEPS)).script.verbs | of_a_host == STEPS.keys()


CARDS = """
deck:
  - name: Mill
    cost: [{do: pay, stat: coins, amount: price}, {do: discard}]
    when: I am not veiled
    effects:
      - {do: draw}
      - {do: add, stat: coins, trigger: turn_start}
  - name: Odd
    text: "{0} {coins} {price:>9} costs {price}."
    effects: [{do: draw}]
  - {name: Blank}
"""


def test_a_card_tells_its_cost_its_condition_and_its_triggers():
    texts = Texts(Game(GAME + "rules: {price: 2}\n", CARDS, BOARD).script)
    assert str(texts.thing(0)).splitlines() == [
        "Cost: pay 2 coins, and discard a card.",
        "Play only if you are not veiled.",
        "Draw a card.",
        "At the start of your turn: Gain 1 coin.",
    ]
    assert str(texts.thing(1)) == "{0} {coins} {price:>9} costs 2."
    assert not texts.thing(2)


def test_a_noun_is_a_term_that_other_words_can_stand_in_for():
    script = game_with("{do: add, stat: coins, amount: 2}").script
    tip = Texts(script).action_tip(script.actions[0])
    assert tip.worded({Term.of("coins"): Term.of("ruby")}) == "Gain 2 rubies."


@pytest.mark.parametrize(
    ("name", "prompts"),
    [
        ("kalah", ["pick a pit to sow"]),
        ("hearts", ["pick 3 cards to pass", "pick a card to play"]),
        (
            "hex-war",
            [
                "pick a knight to move",
                "pick a space to march to",
                "pick a knight to attack with",
                "pick a knight to attack",
                "pick an empty space next to one of your knights",
            ],
        ),
    ],
)
def test_each_pick_has_a_prompt(name, prompts):
    script = rules_of(name).script
    picks = [(action, at) for action in script.actions for at in range(len(action.picks))]
    found = [str(Texts(script).pick_prompt("Ann", *it)) for it in picks]
    assert found == [f"Ann: {it}" for it in prompts]


@pytest.mark.parametrize(
    ("effect", "prompt", "labels"),
    [
        ("{do: discard, to: player 2}", "pick a card to discard", None),
        ("{do: draw, may: yes}", "do you want to draw a card?", ["Yes"]),
        ("{do: draw, may: yes, text: 'More {x}?'}", "More {x}?", ["Yes"]),
        ("{do: choose, options: [[{do: draw}], []]}", "choose one", ["Draw a card", "Do nothing"]),
        ("{do: choose, labels: [A, B], options: [[], []]}", "choose one", ["A", "B"]),
    ],
)
def test_a_question_has_a_prompt_and_labels(effect, prompt, labels):
    script = game_with(effect).script
    [key], texts = script.asking, Texts(script)
    assert str(texts.question_prompt("Bob", key)) == f"Bob: {prompt}"
    assert labels is None or list(map(str, texts.choice_labels(key))) == labels


@pytest.mark.parametrize("words", ["an 8", "an 11", "a 110", "an hour", "a unicorn", "an umbrella"])
def test_an_article_goes_by_the_sound(words):
    assert with_article(words.split()[1]) == words


@pytest.mark.parametrize("words", ["an X follower", "a Y follower", "an F space", "a U-turn"])
def test_a_lone_letter_takes_the_article_of_its_name(words):
    assert with_article(words.partition(" ")[2]) == words
