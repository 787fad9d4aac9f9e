"""Each phrase of docs/language.md, on one fixed table."""

import pytest

from tests.language.games import PLAYING_CARDS, Game

CARDS = """
seats: 4
teams: 2
rules: {target: 7, fast: yes}
places:
  hand: {seen_by: everyone}
  trick: {}
  pit: {each_player: 3}
counters:
  gold: {start: 2}
  tricks: {of: team}
  trump: {of: table, holds: suit}
  leader: {of: table, holds: player}
marks:
  tired: {}
  night: {of: table}
tables:
  sister: {hearts: clubs, clubs: hearts}
  bonus: {2: 5, queen: 10, otherwise: 1}
words:
  penalty: 1 if it is a heart, otherwise 0
  wealth: my gold + count in my hand
  court: its rank is at least jack
setup:
  - {do: put, what: [2 of clubs, 3 of clubs, 4 of hearts, queen of hearts], into: my hand}
  - {do: put, what: [jack of clubs, 2 of hearts], into: the next player's hand}
  - {do: put, what: [jack of clubs], into: trick}
  - {do: put, what: [3 of hearts], into: player 3's hand}
  - {do: put, what: [3 of hearts], into: trick}
  - {do: put, what: 4 of clubs, into: pit 2}
  - {do: set, stat: trump, value: hearts}
  - {do: add, stat: gold, to: player 2, amount: 3}
  - {do: mark, as: tired, to: player 3}
"""
MINE = ["2 of Clubs", "3 of Clubs", "4 of Hearts", "Queen of Hearts"]

BOARD_GAME = """
pieces:
  pawn: {each_player: 4, strength: 2}
  coin: {}
dice:
  die: {count: 3}
marks:
  king: {of: piece}
setup:
  - {do: mark, as: king, what: my pawn in row 1}
  - {do: set, stat: face, to: dice, amount: 4}
  - {do: set, stat: face, to: first die, amount: 5}
"""
BOARD = """
rows: |
  ..o.W
  .#o..
  .xoo.
  .xc..
  x....
spaces:
  x: {name: Home, owner: 1, starts_with: pawn}
  o: {name: Home, owner: 2, starts_with: pawn}
  c: {name: Mint, starts_with: coin}
  "#": {name: Rock, solid: yes}
  W: {name: Well, points: 3}
"""


@pytest.fixture(scope="module")
def cards():
    return Game(CARDS, PLAYING_CARDS)


@pytest.fixture(scope="module")
def board():
    return Game(BOARD_GAME, board=BOARD)


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("me", 1),
        ("players", [1, 2, 3, 4]),
        ("rivals", [2, 4]),
        ("others", [2, 3, 4]),
        ("partner", [3]),
        ("my team", [1, 3]),
        ("the next player", 2),
        ("the previous player", 4),
        ("the player after player 2", 3),
        ("the player before me", 4),
        ("the current player", 1),
        ("tired players", [3]),
        ("players with highest gold", [2]),
        ("players with lowest gold", [1, 3, 4]),
        ("players with most cards in their hand", [1]),
        ("players where their hand is empty", [3, 4]),
        ("players where wealth is 6", [1, 2]),
        ("owner of the first card in trick", 2),
        ("owner of the card in trick with highest rank", 2),
        ("owner of the trump card in trick with highest rank", 3),
        ("owners of cards in trick", [2, 3]),
        ("leader", None),
        ("cards in my hand", MINE),
        ("all in my hand", MINE),
        ("hearts in my hand", MINE[2:]),
        ("trump cards in my hand", MINE[2:]),
        ("court cards in my hand", MINE[3:]),
        ("queens in my hand", MINE[3:]),
        ("cards in my hand where its rank is 3 or 4", MINE[1:3]),
        ("cards in my hand where rank is not 3 or 4", [MINE[0], MINE[3]]),
        ("cards in my hand except hearts in my hand", MINE[:2]),
        ("cards in my hand with lowest rank", MINE[:1]),
        ("top card of my hand", MINE[3]),
        ("top of my hand", MINE[3]),
        ("top 2 cards of my hand", [MINE[3], MINE[2]]),
        ("first 2 cards in my hand", MINE[:2]),
        ("first heart in my hand", MINE[2]),
        ("top card of discards", None),
        ("cards in rivals' hands", ["2 of Hearts"]),
        ("cards in trick and my pits", ["Jack of Clubs", "3 of Hearts", "4 of Clubs"]),
        ("partner's card in trick", ["3 of Hearts"]),
        ("pit 2", "pit 2 of player 1"),
        ("my first pit", "pit 1 of player 1"),
        ("occupied pits", ["pit 2 of player 1"]),
        ("the opposite of pit 1", "pit 3 of player 2"),
        ("the last place", "pit 2 of player 1"),
        ("count of all pits", 12),
        ("count of hands", 4),
        ("suits", ["clubs", "hearts"]),
        ("1 to 3", [1, 2, 3]),
        ("target", 7),
        ("gold", 2),
        ("the next player's gold", 5),
        ("gold of player 2", 5),
        ("wealth", 6),
        ("partner's wealth", 2),
        ("trump", "hearts"),
        ("rank of the top card of my hand", "queen"),
        ("rank of the queen of hearts + 0", 6),
        ("seats + round + my seat", 6),
        ("2 + 3 * 4 - 7 / 2", 11),
        ("(2 + 3) * -4", -20),
        ("7 mod 4 + 7 / 0 + 7 mod 0", 3),
        ("higher of 3 and gold", 3),
        ("lower of target + 1 and gold", 2),
        ("difference between gold and target", 5),
        ("1 if night, otherwise 2 if fast, otherwise 3", 2),
        ("count in my hand", 4),
        ("count of my hand", 4),
        ("count in my hand and trick", 6),
        ("number of hearts in my hand + 1", 3),
        ("count of cards in my hand where it is court", 1),
        ("count of players where gold is 2", 3),
        ("sum of rank in my hand", 15),
        ("total rank of hearts in my hand", 10),
        ("sum of penalty in my hand", 2),
        ("sum of (rank * 2) in my hand where it is a club", 10),
        ("sum of bonus for rank in my hand", 17),
        ("sum of gold of my team", 4),
        ("highest rank in trick", "jack"),
        ("lowest rank in discards", 0),
        ("highest gold", 5),
        ("count of different suit in my hand", 2),
        ("largest set of suit in my hand", 2),
        ("longest run of rank in my hand", 3),
        ("bonus for rank of the 3 of clubs", 1),
        ("gold is 2 and not night", True),
        ("night or fast", True),
        ("fast and gold > 2 or target = 7", True),
        ("fast and (gold > 2 or target != 7)", False),
        ("gold is between 2 and 5 and target is odd", True),
        ("gold is at least 3", False),
        ("gold is less than target", True),
        ("leader is none", True),
        ("trump is not none", True),
        ("trump is hearts", True),
        ("I am tired", False),
        ("partner is tired", True),
        ("player 3 is one of my team", True),
        ("the top card of trick is trump", True),
        ("the top card of trick is mine", False),
        ("the 2 of clubs is in my hand", True),
        ("my pits are empty", False),
        ("the next player's pits are empty", True),
        ("any player's hand is empty", True),
        ("every hand is empty", False),
        ("all hands are empty", False),
        ("no player's gold is over 5", True),
        ("count in any hand is 1", True),
        ("a card in my hand is a queen", True),
        ("all cards in my hand are hearts", False),
        ("gold is not any rival's gold", False),
        ("gold is under every rival's gold", False),
        ("there is a queen in my hand", True),
        ("there is no queen in trick", True),
        ("there are 2 cards in trick", True),
        ("there are at least 3 cards in trick", False),
        ("I have a queen", True),
        ("I have no jack", True),
        ("I have at least 2 gold", True),
        ("I have exactly 2 hearts in my hand", True),
        ("any rival has at least 5 gold", True),
        ("trick has a jack", True),
        ("trick has no queen", True),
        ("hearts in my hand have the same suit", True),
        ("cards in trick have the same suit", False),
        ("cards in trick have the same name", False),
        ("suit of trick", "hearts"),
        ("gold or target is 7", True),
        ("gold and target are 7", False),
        ("gold is 2 or more", True),
        ("target is 6 or less", False),
        ("gold is over 1 and under 2", False),
        ("I have a jack or a queen", True),
        ("I have a jack and a queen", False),
        ("fast and difference between gold and target is 5", True),
        ("top card of each hand", ["Queen of Hearts", "2 of Hearts"]),
        ("first card of deck is top card of deck", True),
        ("bottom card of my hand", MINE[0]),
        ("cards in my hand except hearts", MINE[:2]),
        ("cards in my hand except queens and clubs", MINE[2:3]),
        ("cards in my hand that are not hearts", MINE[:2]),
        ("cards in my hand with rank over 3", MINE[2:]),
        ("the player with the most clubs", [1]),
        ("first player with lowest gold", 1),
        ("the player to the left of player 2", 3),
        ("sister for trump", "clubs"),
        ("cards in my hand with rank 3", MINE[1:2]),
        ("cards in my hand with suit hearts", MINE[2:]),
        ("cards in my hand with the same suit as the first card in trick", MINE[:2]),
        ("cards in my hand whose rank is three", MINE[1:2]),
        ("cards in my hand that are hearts", MINE[2:]),
        ("jacks or queens in my hand", MINE[3:]),
        ("suits in trick", ["clubs", "hearts"]),
        ("sum of ranks in my hand and my pits", 19),
        ("the player on my left", 2),
        ("nobody has a jack in their hand", True),
        ("someone has at least 5 gold", True),
        ("my team's tricks + the other team's tricks", 0),
        ("tricks", 0),
        ("the top card of trick has the same rank as the 3 of clubs", True),
    ],
)
def test_a_phrase_about_cards_and_players(cards, phrase, value):
    assert cards(phrase) == value


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("count of my pawns", 3),
        ("count in my supply", 1),
        ("count of pieces", 8),
        ("count of rival's pawns flanked from space 8 by my pawns", 0),
        ("count of rival's pawns flanked any way from space 8 by my pawns", 1),
        ("count of my pawns in row 1 or row 2", 2),
        ("count of pawns and coins in row 2", 2),
        ("spaces diagonally ahead of my king", ["b2"]),
        ("spaces diagonally forward from my king", ["b2"]),
        ("spaces two steps away from my king", ["a3", "c1"]),
        ("spaces in row 2 with a pawn", ["b2"]),
        ("count of spaces without pieces", 16),
        ("spaces next to the coin where it is a well or has my pawn", ["b2"]),
        ("die 2 is die 3", True),
        ("count of different dice", 2),
        ("count of dice showing 4", 2),
        ("distance from the coin to a rival's pawn", 1),
        ("there is a rival's pawn flanked from space 14 by my pawn", True),
        ("count of my pawns on the board", 3),
        ("largest set of name of pieces", 7),
        ("count of neutral pieces", 1),
        ("count of spaces", 24),
        ("count of my homes", 3),
        ("the space of my king", "a1"),
        ("spaces of rival's pawns", ["c5", "c4", "c3", "d3"]),
        ("spaces next to the coin", ["c3", "d2", "c1", "b2"]),
        ("empty spaces diagonally next to the coin", ["d1", "b1"]),
        ("count of spaces any way next to the coin", 8),
        ("count of rival's pawns next to my pawns", 1),
        ("the space above the coin", ["c3"]),
        ("the space ahead of the rival's pawn in column 4", ["d2"]),
        ("the space left of the rival's pawn in column 4", ["e3"]),
        ("the space below my king", []),
        ("spaces 2 steps diagonally forward from my king", ["c3"]),
        ("spaces 1 step forward or sideways from the coin", ["c3", "d2", "b2"]),
        ("spaces 1 step west from the coin", ["b2"]),
        ("spaces (1 + 1) steps up from the coin", ["c4"]),
        ("spaces 3 steps up from the coin", ["c5"]),
        ("spaces within 2 steps of my king", ["a3", "a2", "b2", "b1", "c1"]),
        (
            "spaces within 2 steps of the coin through empty spaces",
            ["c3", "d3", "b2", "d2", "e2", "b1", "c1", "d1"],
        ),
        ("spaces in line from the coin through empty spaces", ["c3", "d2", "e2", "c1", "b2"]),
        ("spaces in line up from space 16", ["b3"]),
        ("spaces between my king and the well", ["b2", "c3", "d4"]),
        ("spaces between my king and the coin", []),
        ("spaces of rival's pawns flanked from space 14 by my pawns", ["d3", "c3"]),
        ("count of rival's pawns joined to the coin", 4),
        ("longest line of rival's pawns", 3),
        ("longest line of diagonally rival's pawns", 2),
        ("largest group of my pawns", 2),
        ("distance from my king to the well", 8),
        ("distance from my king to rival's pawns", 4),
        ("row of the coin + column of the well", 7),
        ("points of the well", 3),
        ("sum of points of spaces in row 5", 3),
        ("sum of strength of my pawns", 6),
        ("the coin is on a mint", True),
        ("the coin is next to any rival's pawn", True),
        ("the coin is not next to any pawn", False),
        ("my king is in row 1", True),
        ("the space below my king is empty", False),
        ("the space above my king is empty", True),
        ("the well has no pawn", True),
        ("the dice + 0", 13),
        ("highest dice", 5),
        ("largest set of dice", 2),
        ("longest run of dice", 2),
        ("count of dice where it is 4", 2),
        ("count of odd dice", 1),
        ("any die is 5", True),
        ("the dice is 13", True),
        ("the dice are over 12", True),
        ("all dice are 4", False),
    ],
)
def test_a_phrase_about_a_board_and_dice(board, phrase, value):
    assert board(phrase) == value


@pytest.mark.parametrize(
    ("board", "phrase", "value"),
    [
        ("shape: hex\nrows: [..., .x., ...]", "count of spaces next to the pawn", 6),
        ("shape: hex\nrows: [..., .x., ...]", "spaces ahead of the pawn", ["c3", "b3"]),
        ("wraps: yes\nrows: [x.., ..., ...]", "spaces next to the pawn", ["a1", "b3", "a2", "c3"]),
        ("diagonals: yes\nrows: [x.., ..., ...]", "count of spaces next to the pawn", 3),
        ("rows: ['x .', ...]", "spaces next to the pawn", ["a1"]),
        ("shape: track\nrows: [..x, ...]", "spaces 2 steps forward from the pawn", ["5"]),
        ("shape: track\nrows: [..x, ...]", "spaces 4 steps forward from the pawn", []),
        ("shape: loop\nrows: [..x, ...]", "spaces 10 steps forward from the pawn", ["1"]),
        ("shape: loop\nrows: [..x, ...]", "position of the pawn", 3),
        ("shape: loop\nrows: [x.x, .xx]", "longest line of pawns", 3),
    ],
)
def test_each_shape_of_board_joins_its_spaces(board, phrase, value):
    board += "\nspaces: {x: {name: Start, starts_with: pawn}}"
    assert Game("pieces: {pawn: {}}", board=board)(phrase) == value


def test_a_word_of_your_own_works_in_the_singular_and_in_the_plural():
    words = "words: {free pads: spaces where it is empty, spot: the space of the pawn}"
    board = "rows: [x..]\nspaces: {x: {name: Start, starts_with: pawn}}"
    game = Game(f"pieces: {{pawn: {{}}}}\n{words}", board=board)
    assert game("free pad next to the pawn") == game("free pads next to the pawn") == ["b1"]
    assert game("spots") == game("spot") == "a1"


def test_properties_that_take_the_same_words_can_be_compared():
    cards = """
    deck:
      - {name: Rock, sign: stone, beats: blade}
      - {name: Shears, sign: blade, beats: sheet}
      - {name: Paper, sign: sheet, beats: stone}
    """
    assert Game("", cards)("cards where its sign is beats of the rock") == ["Shears"]


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("count of hearts", 5),
        ("count of queens", 2),
        ("there are no queens", False),
        ("there are at least 3 queens", False),
        ("sum of rank in queens", 12),
        ("hearts with highest rank", ["Queen of Hearts"]),
        ("suit of the Queen of Hearts is hearts", True),
    ],
)
def test_a_propertys_word_alone_stands_for_the_things_that_have_it(phrase, value):
    assert Game("", PLAYING_CARDS)(phrase) == value


def test_a_designers_name_comes_before_a_keyword_that_holds_it():
    cards = "deck: [{name: Tile, each: {number: [7 to 9, 9]}}]"
    game = Game("places: {line: {}}\nsetup: {do: put, from: deck, into: line}", cards)
    assert game("sum of number of cards in line") == 33
    assert game("number of the card in line with lowest number") == 7
