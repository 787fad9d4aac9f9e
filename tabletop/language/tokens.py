"""The keywords of phrases, and how text is cut into words."""

import re
import unicodedata
from dataclasses import dataclass

from tabletop.model.board import DIRECTIONS

Key = tuple[str, ...]  # a name, word by word


@dataclass(frozen=True)
class Token:
    kind: str  # a terminal of the grammar
    value: str  # the usual one of its spellings
    text: str = ""  # as typed
    article: str = ""  # "the" or "a", if one stood before it

    @property
    def key(self) -> Key:
        return tuple(self.value.split())


_NUMBERS = "zero one two three four five six seven eight nine ten"
SHORT_FOR = {
    "that is": "where it is",
    "that are": "where it is",
    "that is not": "where it is not",
    "that are not": "where it is not",
    "whose": "where its",
    "which is": "where it is",
    "which are": "where it is",
    "without": "where it has no",
    "someone": "any player",
    "anyone": "any player",
    "showing": "where it is",
    "nobody has": "no player has",
    "nobody is": "no player is",
}
# By terminal, each word with its spellings.
_KEYWORDS = {
    "IF": {"if": "if"},
    "OTHERWISE": {"otherwise": "otherwise|else"},
    "AND": {"and": "and"},
    "OR": {"or": "or"},
    "NOT": {"not": "not"},
    "IS": {"is": "is|are|am|equals|=", "is not": "is not|are not|am not|isn't|aren't|!=|≠"},
    "COMPARE": {
        "over": "over|more than|greater than|higher than|bigger than|>",
        "under": "under|less than|fewer than|lower than|smaller than|<",
        "at least": "at least|>=|≥",
        "at most": "at most|no more than|<=|≤",
        "equal": "equal to|same as",
    },
    "THERE": {"there is": "there is|there are"},
    "HAS": {
        "has": "has|have|holds|hold|contains|contain",
        "has not": "does not have|do not have|doesn't have|don't have|lacks|lack",
    },
    "SAME": {"same": "same"},
    "AS": {"as": "as"},
    "PLUS": {"plus": "plus|+"},
    "MINUS": {"minus": "minus|-|−|–"},
    "TIMES": {"times": "times|*|×", "divided": "divided by|/|÷", "modulo": "modulo|mod|%"},
    "MY": {"my": "my|your"},
    "ITS": {"its": "its|their"},
    "POSSESSIVE": {"'": "'"},
    "QUANTIFIER": {
        "any": "any|some|any of",
        "every": "every|each|each of",
        "all": "all|all of",
        "no": "no|none of",
        "one of": "one of",
    },
    "OR_SO": {"at least": "or more|or higher|or over", "at most": "or less|or fewer|or lower"},
    "PICKER": {"first": "first", "bottom": "bottom", "last": "last|top", "random": "random"},
    "COUNT": {"count": "count|count of|number of|size of"},
    "TOTAL": {
        "sum": "sum of|total|total of",
        "different": "count of different|number of different",
        "set": "largest set of",
        "run": "longest run of",
    },
    "EXTREME": {"highest": "highest|most|largest", "lowest": "lowest|fewest|least|smallest"},
    "OF_TWO": {
        "larger": "higher of|larger of|greater of",
        "smaller": "lower of|smaller of|lesser of",
        "difference": "difference between|difference of",
    },
    "SHAPE": {"line": "longest line of", "group": "largest group of"},
    "DISTANCE": {"distance": "distance from|distance between"},
    "FOR": {"for": "for"},
    "WHERE": {"where": "where"},
    "SHORT": {short: short for short in SHORT_FOR},
    "NUMBER": {str(number): word for number, word in enumerate(_NUMBERS.split())},
    "WITH": {"with": "with"},
    "EXCEPT": {"except": "except|other than|but not"},
    "OF": {"of": "of"},
    "IN": {"in": "in|on|among|at"},
    "TO": {"to": "to"},
    "FROM": {"from": "from"},
    "BY": {"by": "by"},
    "THROUGH": {"through": "through"},
    "NEXT_TO": {"next to": "next to|adjacent to|beside|around"},
    "EXACTLY": {"exactly": "exactly"},
    "WITHIN": {"within": "within|up to"},
    "STEPS": {"steps": "steps|step|steps away|step away"},
    "IN_LINE": {"in line": "in line|in a line|in a straight line"},
    "BETWEEN": {"between": "between"},
    "FLANKED": {"flanked": "flanked"},
    "JOINED": {"joined to": "joined to|connected to"},
    "BESIDE": {
        "up": "above",
        "down": "below",
        "left": "left of|to the left of",
        "right": "right of|to the right of",
        "forward": "ahead of|in front of",
        "back": "behind",
    },
    "ORDER": {"after": "after", "before": "before"},
    "WAY": {
        **{way: way for way in DIRECTIONS},
        "forward": "forward|forwards|ahead",
        "back": "back|backward|backwards",
        "straight": "straight|orthogonally",
        "any way": "any way|in any direction",
        "diagonally": "diagonally|diagonal",
    },
    "OPEN": {"(": "("},
    "CLOSE": {")": ")"},
}
_WORD = re.compile(r"[<>!]=|\w+|\S")
# A designer's name may stand in for any other keyword.
RESERVED = {
    *("a", "an", "the", "if", "otherwise", "and", "or", "not", "is", "are", "has", "have", "my"),
    *("its", "their", "any", "every", "all", "no", "of", "in", "on", "to", "from", "with"),
    *("where", "it", "me", "i", "mine", "none"),
}


def key_of(text: str) -> Key:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("_", " ")
    plain = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])|[,\"“”]", " ", plain.replace("n't", "nt"))
    return tuple(_WORD.findall(re.sub(r"'s\b", "'", plain).rstrip(". ")))


KEYWORDS = {
    key_of(spelling): Token(kind, word)
    for kind, words in _KEYWORDS.items()
    for word, spellings in words.items()
    for spelling in spellings.split("|")
}
