"""What can be told of a designer's own words: which are verbs, and which describe."""

import re

from tabletop.core.messages import Term
from tabletop.core.wording import with_article

_VERBS = """
accept accuse add advance aim answer ask attack auction bank bet bid block bluff bomb boost borrow
bribe build burn bust buy call capture carry cash cast catch challenge change charge chase check
choose chop claim clear climb close collect cook copy cover craft cross crown cut dash deal declare
defend deliver deploy dig discard dive dodge double draft draw drink drive drop eat end enter
escape exchange expand explore feed fight fill finish fire fish flee flip fly fold follow forage
forge gain gamble gather give go grab grow guard guess hand harvest heal hide hire hit hold hop hunt
inspect invest jump keep kick knock land launch lay lead leap leave lift light load lock look make
march mark match meld merge mine move offer open paint pass pay peek pick place plant play pray
press promote pull push put race raid raise reap recruit refill remove repair reroll reserve rest
retreat return reveal ride rob roll rotate row run sail save score scout search seize sell send
serve set shift shoot show shuffle shut skip slide smash sneak sow spend spin split sprint spy
stack stand stay steal step stick stop store strike summon surrender swap swim take teleport throw
trade train travel turn twist upgrade use visit vote wait walk water wish work
"""
_KNOWN_VERBS = frozenset(_VERBS.split())
_GOES = """
advance charge climb cross dash dive drive flee fly go hop jump leap march move race retreat ride
row run sail slide sneak sprint step swim teleport travel walk
"""
_GOING = frozenset(_GOES.split())
_TRANSITIVE = """
add carry change cover gain give go keep lay make mark pick place put remove send set show take use
"""
_TAKES_AN_OBJECT = frozenset(_TRANSITIVE.split())
_RANKS = """
banker boss captain champion chief czar dealer emperor general governor hero judge king knight
mayor monster president prince princess queen sheriff spy target thief traitor winner zombie
"""
_TITLES = frozenset(_RANKS.split())
_BEFORE_A_NOUN = ("build", "buy", "discard", "draw", "end", "flip", "place", "play", "roll", "sell")
_SMALL_WORDS = ("a", "an", "the", "up", "down", "in", "out", "on", "off", "back", "again", "all")
_DESCRIBES = re.compile(
    r"..[^e]ed$|..(ful|ous|less|able|ible|ive)$|...ing$|(sleep|angr|hungr|luck|read|bus|health|heav|dirt|dizz|happ|mudd|ic|stick)y$|(ok|oz|dd|ak|ol|ll)en$"
    r"|^(safe|wild|stuck|open|shut|dead|alive|asleep|awake|lit|hot|cold|wet|full|free|sick|hurt"
    r"|led|fed|used|won|worn|torn|drawn|thrown|chosen|taken|given|shown|seen|vacant"
    r"|lost|spent|held|kept|done|home|immune|weak|strong|slow|fast|ripe|blind|high|low|big|small"
    r"|red|green|blue|yellow|black|white|purple|orange|pink|brown|grey|gray|dark|light|plain)$"
)


def verb_in(name: str) -> Term | None:
    """An action's name as a verb: `one` is as in “Ann buys”, and `many` as in “you buy”."""
    verb, *rest = name.lower().split() or [""]
    if (
        verb in _BEFORE_A_NOUN
        and len(rest) == 1
        and rest[0] not in _SMALL_WORDS
        and rest[0].isalpha()
        and not describes(rest[0])
    ):
        noun = rest[0]  # as in Build Wall, Draw Cards and End Turn
        rest = (
            rest
            if is_plural(noun)
            else ["the", noun]
            if verb == "end"
            else with_article(noun).split()
        )
    elif verb not in _KNOWN_VERBS or (rest and rest[0] not in _SMALL_WORDS):
        return None
    ending = "es" if re.search(r"(s|x|ch|sh|o)$", verb) else "s"
    third = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ending
    return Term(" ".join([third, *rest]), " ".join([verb, *rest]))


def describes(word: str) -> bool:
    """Whether one says “it is veiled”, and not “it is a king”."""
    return bool(_DESCRIBES.search(word.lower().rpartition(" ")[2]))


def is_plural(word: str) -> bool:
    return Term.of(word).one != word


def is_a_way_to_go(verb: Term) -> bool:
    """Whether one does it from a space to another, as in “Ann hops from a1 to b2”."""
    return verb.many in _GOING


def needs_an_object(verb: Term) -> bool:
    return verb.many in _TAKES_AN_OBJECT


def is_an_adjective(name: str) -> bool:
    """As “used” is, and “sixes used” is not."""
    return " " not in name and describes(name)


def is_a_title(word: str) -> bool:
    """Whether one with such a mark is “the leader” or “a king”."""
    word = word.lower()
    stems = {word[:-1], word[:-2], word[:-3]} if word.endswith("er") else set()
    return word in _TITLES or not stems.isdisjoint(_KNOWN_VERBS)
