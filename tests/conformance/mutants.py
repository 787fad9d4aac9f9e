"""The starters with seeded slips: a word, a value, a key or a step changed, lost or misplaced."""

from copy import deepcopy
from functools import cache

import yaml

from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.language.reading.script import read_script
from tabletop.language.rules import ScriptRules
from tabletop.language.sentences.page import chapters
from tabletop.language.tokens import KEYWORDS
from tabletop.language.verbs import VERBS
from tests.conformance.model_invariants import play_bare
from tests.conformance.whole_games import content_of
from tests.language.games import KINDS

_ODD = (0, -1, 1, 99, 10**9, True, None, "", "none", "me", "it", "(", "²", "{x}", "'s", [], {})
_WORDS = sorted(" ".join(key) for key in KEYWORDS)
_KEYS = sorted({key for it in VERBS.values() for key in "|".join(it.needs + it.takes).split("|")})
_COSMETIC = ("look", "house_rules", "title", "about", "credits", "text", "icon", "flavour")


@cache
def _files(starter):
    paths = (CATALOGUE[starter].content / f"{name}.yaml" for name in KINDS)
    return {it.stem: yaml.safe_load(it.read_bytes()) for it in paths if it.exists()}


def _slots(holder):
    """Every value, as what holds it and its key there."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if key not in _COSMETIC:
            yield holder, key
            yield from _slots(value) if isinstance(value, dict | list) else ()


def _reworded(text, words, rng):
    own = text.split() or [""]
    at, word = rng.below(len(own)), rng.choice(rng.choice([words, words, _WORDS]))
    own[at : at + 1] = rng.choice([[], [word], [word], [word, own[at]], [own[at], word]])
    return " ".join(own)


def mutant(seed):
    """Each file's values, and the starter's name."""
    rng = Rng(derive_seed(seed, 25))
    data = deepcopy(_files(starter := rng.choice(STARTERS)))
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        slots = [it for file in data.values() for it in _slots(file)]
        values = [holder[key] for holder, key in slots]
        texts = [it for it in values if isinstance(it, str)]
        phrases = [(at, it) for at, it in slots if isinstance(at[it], str) and " " in at[it]]
        holder, key = rng.choice(rng.choice([slots, phrases or slots]))
        value, how = holder[key], rng.below(10)
        if isinstance(value, str) and how < 6:
            holder[key] = _reworded(value, " ".join(texts).split(), rng)
        elif isinstance(value, dict) and "do" in value and how < 3:
            value["do"] = rng.choice(list(VERBS))
        elif isinstance(value, dict) and "do" in value and how < 6:
            value[rng.choice([*_KEYS, "when", "to", "by"])] = rng.choice(texts)
        elif how < 8 and not isinstance(value, str) and rng.below(4):
            holder[key] = deepcopy(rng.choice([at[it] for at, it in slots if it == key]))
        elif how < 8:
            holder[key] = deepcopy(rng.choice([it for it in values if type(it) is type(value)]))
        elif how < 9:
            holder[key] = deepcopy(rng.choice(_ODD))
        else:
            del holder[key]
    return data, starter


def check_mutant(seed):
    """It is refused in plain words, or it plays. Gives which."""
    if (content := content_of(mutant(seed)[0])) is None:
        return "misshapen"
    script, problems = read_script(content)
    for problem in problems:
        assert problem.message and problem.path[0] in KINDS, problem
        assert not any(it in problem.message for it in ("Phrase(", "Sort.", " at 0x")), problem
    if script is None:
        assert not all(problem.warning for problem in problems)
        return "refused"
    assert chapters(script)
    play_bare(ScriptRules(script, Setup(script.inventory.fewest_seats)), seed, 6)
    return "played"
