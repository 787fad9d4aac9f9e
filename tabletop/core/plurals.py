"""The singular and the plural of an English noun."""

import re

_IRREGULAR = """
    cactus/cacti calf/calves child/children die/dice dwarf/dwarves elf/elves foot/feet
    fungus/fungi goose/geese half/halves hoof/hooves knife/knives leaf/leaves life/lives
    loaf/loaves man/men mouse/mice oasis/oases crisis/crises ox/oxen person/people quiz/quizzes
    scarf/scarves sheaf/sheaves shelf/shelves thief/thieves tooth/teeth werewolf/werewolves
    wife/wives wolf/wolves woman/women
"""
_UNCHANGING = """
    bison chaos cosmos deer ethos fish kudos moose news pathos reindeer salmon series sheep species
"""
# Regular words whose ending would mislead the rules below.
_TAKE_S = """
    auntie beanie birdie brownie budgie calorie collie cookie faerie freebie genie goalie hippie
    hoodie magpie movie newbie pixie prairie rookie selfie smoothie sortie veggie zombie
    ache avalanche cache headache moustache mustache niche quiche axe battleaxe pickaxe
    alibi emu guru kiwi menu ski taxi tiki yeti
"""
_TAKE_ES = """
    buffalo cargo domino echo hero mango mosquito potato superhero tomato tornado torpedo veto
    volcano alias atlas bias canvas gas iris lens bonus bus campus census chorus circus focus
    genius lotus minus nexus octopus platypus plus status surplus virus walrus topaz waltz
"""
_PAIRS = [
    *((one, many) for one, _, many in (it.partition("/") for it in _IRREGULAR.split())),
    *((it, it) for it in _UNCHANGING.split()),
    *((it, it + "s") for it in _TAKE_S.split()),
    *((it, it + "es") for it in _TAKE_ES.split()),
]
_KNOWN = {word: pair for pair in _PAIRS for word in pair}


def both_numbers(word: str) -> tuple[str, str]:
    """The word may be in either number. A capital stays."""
    if pair := _KNOWN.get(word.lower()):
        one, many = (word if it == word.lower() else word[0] + it[1:] for it in pair)
        return one, many
    if re.search(r"\w[^sui]s$", word):
        one = re.sub(r"(?<=\w\w)ies$", "ys", re.sub(r"(x|ch|sh|ss)es$", r"\1s", word))[:-1]
        return one, word
    if re.search(r"(s|x|ch|sh)$", word):
        return word, word + "es"
    return word, re.sub(r"(?<=[^aeiou])y$", "ie", word) + "s"
