"""Each word that `do` takes, with its keys."""

from collections.abc import Container, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Verb:
    about: str
    needs: tuple[str, ...] = ()  # keys as written; `a|b` is either
    takes: tuple[str, ...] = ()
    befalls: bool = False  # `to` is its target, which is `me` unless given


COMMON_KEYS = ("do", "trigger", "when", "may", "by", "otherwise", "text")

_CHANGE = ("amount", "value", "per", "turns")
VERBS = {
    "put": Verb("moves things to a place", ("what|from", "into|to|under"), ("amount",)),
    "place": Verb("brings a piece from the supply", ("what", "into|to"), ("amount",)),
    "remove": Verb("puts things in the box", ("what|from",), ("amount",)),
    "draw": Verb("takes from the top of a deck", (), ("amount", "per", "from", "into", "as"), True),
    "deal": Verb("deals to each of several places", (), ("amount", "from", "into", "to")),
    "discard": Verb("discards cards", (), ("what", "amount", "per", "into"), True),
    "steal": Verb("takes random cards from a hand", (), ("amount", "per", "into"), True),
    "play": Verb("pays for a card, lays it down, and lets it act", ("what",), ("into",)),
    "shuffle": Verb("shuffles places", (), ("what",)),
    "swap": Verb("exchanges two things, or all in two places", ("what", "with")),
    "pass": Verb("hands each player’s place to the next player", (), ("what", "amount")),
    "show": Verb("shows cards to some players, or to all", ("what",), ("to",)),
    "look": Verb("shows cards to me", ("what",)),
    "sow": Verb("drops one thing in each place along a loop", ("from", "along")),
    "advance": Verb("moves a thing along a track or a loop", ("what",), ("amount", "per", "along")),
    "roll": Verb("rolls dice", (), ("what",)),
    "add": Verb("adds to a counter", ("stat",), _CHANGE, True),
    "subtract": Verb("takes from a counter", ("stat",), _CHANGE, True),
    "set": Verb("gives a counter a value", ("stat", "amount|value"), _CHANGE, True),
    "multiply": Verb("multiplies a counter", ("stat", "amount"), _CHANGE, True),
    "mark": Verb("puts a mark on", ("as",), ("what", "turns"), True),
    "unmark": Verb("takes a mark off", ("as",), ("what",), True),
    "turn": Verb("turns a piece left, right or back", ("what", "to")),
    "give": Verb("changes whose a piece is", ("what",), ("to",)),
    "change": Verb("changes a space’s kind", ("what", "into")),
    "pick": Verb(
        "has a player pick",
        ("as", "from|what"),
        ("where", "amount", "at_least", "at_most", "effects"),
    ),
    "choose": Verb("has a player choose between steps", ("options",), ("labels",)),
    "remember": Verb("names a value for the steps that follow", ("as", "value|what|amount")),
    "if": Verb("groups steps under one when or may", ("effects",)),
    "each": Verb("does steps for each of a selection", ("what", "effects"), ("as",)),
    "each_player": Verb("does steps as each player in turn", ("effects",), ("what",)),
    "repeat": Verb("does steps again", ("effects", "amount|until")),
    "play_again": Verb("gives another turn after this one"),
    "go_on": Verb("lets this turn go on with another action"),
    "play_next": Verb("names who has the next turn", befalls=True),
    "skip_turn": Verb("makes a player miss turns", (), ("amount", "turns", "per"), True),
    "reverse": Verb("turns the order of play round"),
    "knock_out": Verb("puts a player out of the game", befalls=True),
    "bring_back": Verb("brings a player back into the game", befalls=True),
    "end_turn": Verb("ends the turn at once"),
    "end_phase": Verb("ends the phase at once"),
    "end_round": Verb("ends the round at once"),
    "end_game": Verb("ends the game, which the score decides"),
    "win": Verb("ends the game with a win", befalls=True),
    "lose": Verb("ends the game with a win for all the others", befalls=True),
    "say": Verb("writes its text in the log", ("text",)),
}
SYNONYMS = {
    "move": "put",
    "take": "put",
    "capture": "remove",
    "gain": "add",
    "score": "add",
    "pay": "subtract",
    "spend": "subtract",
    "peek": "look",
    "reveal": "show",
    "for_each": "each",
    "skip": "skip_turn",
    "roll_again": "play_again",
    "eliminate": "knock_out",
}


def steps_to_offer(routines: Iterable[str], refused: Container[str]) -> list[str]:
    """For advice on an unknown `do`. Nobody need write `if`, which a step with no `do` is."""
    return [it for it in dict.fromkeys((*VERBS, *routines)) if it != "if" and it not in refused]
