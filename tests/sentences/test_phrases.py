"""Each kind of phrase in words. A condition has those for when it holds, and when it fails."""

import pytest

from tabletop.language.building import Scope
from tabletop.language.faults import Problems
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import OPS
from tabletop.model.inventory import Sort
from tests.language.games import PLAYING_CARDS, Game
from tests.language.test_phrases import BOARD, BOARD_GAME, CARDS

OF_CARDS = {
    "others": "the other players",
    "partner": "your partner",
    "my team": "your team",
    "the next player": "the next player",
    "the current player": "the current player",
    "the first player": "the first player",
    "player 2": "player 2",
    "players with highest gold": "the players with the most gold",
    "players where their hand is empty": "the players whose hand is empty",
    "owner of the trump card in trick with highest rank": (
        "the owner of the trump card in the trick with the highest rank"
    ),
    "hearts in my hand": "the hearts in your hand",
    "cards in my hand where its rank is 3 or 4": "the cards in your hand whose rank is 3 or 4",
    "cards in my hand except hearts in my hand": (
        "the cards in your hand other than the hearts in your hand"
    ),
    "top 2 cards of deck": "the top 2 cards of the deck",
    "first card in trick": "the first card in the trick",
    "2 random cards in deck": "2 random cards in the deck",
    "cards in rivals' hands": "the cards in the rival hands",
    "cards in trick and my pits": "the cards in the trick and your pits",
    "the opposite of pit 1": "the pit opposite your pit 1",
    "suits": "the suits",
    "1 to 3": "a number from 1 to 3",
    "target": "7",
    "wealth": "your wealth",
    "seats + round + turn": "4 plus the number of the round plus the number of the turn",
    "(gold + 1) * 2": "(your gold plus 1) times 2",
    "gold - round / 2": "your gold minus the number of the round divided by 2 (rounded down)",
    "gold mod 4": "the remainder of your gold divided by 4",
    "higher of 3 and gold": "the higher of 3 and your gold",
    "lower of target + 1 and gold": "the lower of 8 and your gold",
    "difference between gold and target": "the difference between your gold and 7",
    "1 if night, otherwise 2 if fast, otherwise 3": "1 if “night” is on, and otherwise 2",
    "sum of penalty in my hand": "the total penalty of the cards in your hand",
    "highest rank in trick": "the highest rank among the cards in the trick",
    "lowest rank in trick": "the lowest rank among the cards in the trick",
    "count of different suit in my hand": (
        "the number of different suits among the cards in your hand"
    ),
    "largest set of suit in my hand": (
        "the size of the largest set with the same suit among the cards in your hand"
    ),
    "longest run of rank in my hand": (
        "the length of the longest run by rank among the cards in your hand"
    ),
    "bonus for rank of the 3 of clubs": "the bonus for the rank of the 3 of Clubs",
    "gold is at least 3 and not night": (
        "you have at least 3 gold and “night” is off",
        "you have less than 3 gold or “night” is on",
    ),
    "gold is under 3 or gold is over 5": (
        "you have less than 3 gold or you have more than 5 gold",
        "you have at least 3 gold and you have at most 5 gold",
    ),
    "gold is at most 2": ("you have at most 2 gold", "you have more than 2 gold"),
    "gold is even": ("your gold is even", "your gold is odd"),
    "leader is none": ("there is no leader", "there is a leader"),
    "I am tired": ("you are tired", "you are not tired"),
    "I am out": ("you are out", "you are not out"),
    "any player's hand is empty": ("a player’s hand is empty", "no player’s hand is empty"),
    "every hand is empty": ("all hands are empty", "not all hands are empty"),
    "I have a queen": ("you have a queen", "you have no queen"),
    "there are at least 3 cards in trick": (
        "there are at least 3 cards in the trick",
        "there are fewer than 3 cards in the trick",
    ),
    "the top card of trick is mine": (
        "the top card of the trick is yours",
        "the top card of the trick is not yours",
    ),
    "the 2 of clubs is playable": ("the 2 of Clubs is playable", "the 2 of Clubs is not playable"),
    "cards in trick have the same suit": (
        "the cards in the trick all have the same suit",
        "the cards in the trick differ in suit",
    ),
    "always": ("the rules allow it", "the rules forbid it"),
}
OF_A_BOARD = {
    "empty spaces next to my king": "the empty spaces next to your king",
    "spaces 2 steps diagonally forward from the coin": (
        "the spaces 2 steps diagonally forward from the coin"
    ),
    "spaces within (the dice) steps of the coin through empty spaces": (
        "the spaces within as many steps of the coin as the dice show (passing only empty spaces)"
    ),
    "spaces in line up from space 16": "the spaces in a straight line up from space 16",
    "rival's pawns between my king and the well": (
        "the rival pawns between your king and the Well space"
    ),
    "rival's pawns flanked from space 14 by my pawns": (
        "the rival pawns in an unbroken line from space 14 to one of your pawns "
        "(along a row or column)"
    ),
    "rival's pawns joined to the coin": "the rival pawns joined to a coin",
    "spaces where there is no pawn on it": "the spaces with no pawn on them",
    "my pawns in row 1": "your pawns in row 1",
    "largest group of my pawns": "the size of the largest group of your pawns",
    "distance from my king to rival's pawns": "the distance from your king to a rival pawn",
    "column of the coin": "the column of the coin",
    "the coin is on a mint": ("the coin is on a Mint space", "the coin is not on a Mint space"),
    "longest line of my pawns is at least 3": (
        "you have 3 pawns in a line (along a row, column or diagonal)",
        "you do not have 3 pawns in a line (along a row, column or diagonal)",
    ),
    "largest set of dice is at least 3": (
        "all 3 of the dice have the same number",
        "no 3 of the dice have the same number",
    ),
    "any die is 5": ("a die shows 5", "no die shows 5"),
}


@pytest.fixture(scope="module")
def read():
    """By its text, each phrase and its game's writer."""
    games = (Game(CARDS, PLAYING_CARDS), Game(BOARD_GAME, board=BOARD))
    found = {}
    for game, texts in zip(games, (OF_CARDS, OF_A_BOARD), strict=True):
        phrases = Phrases(Glossary(game.content.game, game.script.inventory, Problems()))
        scope, writer = Scope(game.script.me), Writer(game.script)
        found |= {text: (phrases.of(text, scope), writer) for text in texts}
    return found


@pytest.mark.parametrize(("text", "words"), (OF_CARDS | OF_A_BOARD).items())
def test_a_phrase_reads_as_a_person_would_write_it(read, text, words):
    phrase, writer = read[text]
    if phrase.sort is Sort.TRUTH:
        assert (str(writer.claim(phrase)), str(writer.claim(phrase, False))) == words
    else:
        assert str(writer.spoken(phrase)) == words


def test_every_op_has_words(read):
    game = Game("\nturn: {name: Roll, limit: 2}")
    taken = game.script.actions[0].guards[0].test
    assert "Roll" in str(Writer(game.script).claim(taken))
    phrases = [taken, *(phrase for phrase, _ in read.values())]
    of_a_host = {"word"}  # see tests/hosting
    assert {part.op for phrase in phrases for part in phrase.parts()} | of_a_host == OPS.keys()
