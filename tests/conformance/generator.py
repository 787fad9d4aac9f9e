"""Seeded versions of a game that `check` accepts: random house rules, effects and boards."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from tabletop.content.values import card_lists, replaced, tunables
from tabletop.core.declared import declared, fields_of
from tabletop.core.effects.grammar import ALWAYS, COMMON_KEYS
from tabletop.core.effects.menus import changed, new_effect, values_for
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tests.support import forms, shipped

MARKS = "%$&~"
TRIES = 30


def generated(game, seed):
    """An edition, and a set-up that it takes."""
    original, rng = shipped(game), Rng(derive_seed(seed, 13))
    listing = original.game.listing
    seats = rng.choice([listing.usual_seats, *range(listing.min_seats, listing.max_seats + 1)[:5]])
    setup = Setup(seats, rng.choice(forms(game)))
    content = original.content
    for change in (_house_rules, _spaces, _cards):
        for _ in range(TRIES):
            tried = change(replace(original, content=content), rng)
            is_sound = all(problem.warning for problem in original.game.check(tried))
            if is_sound and not original.game.refusal(tried, setup):
                content = tried
                break
    return replace(original, content=content), setup


def _house_rules(edition, rng):
    content = edition.content
    for value in tunables(edition):
        if value.card is None and rng.below(4) == 0:
            near = min(max(value.value + rng.below(7) - 3, value.low), value.high)
            number = rng.choice([near, near, near, value.low])
            content = replaced(content, value.trail, not value.value if value.is_switch else number)
    return content


def random_effects(vocabulary, holder, rng, count=None):
    effects = []
    while len(effects) < (count := count or 1 + rng.below(3)):
        effect = new_effect(vocabulary, holder, rng.choice(list(vocabulary.actions)))
        for key in effect.__struct_fields__[1:] if effect else ():
            if key not in COMMON_KEYS and not vocabulary.actions[effect.do].takes(key):
                continue
            if rng.below(10) < {"to": 7, "trigger": 6, "when": 3, "per": 1, "may": 4}.get(key, 5):
                values = values_for(vocabulary, effect, key) or [None]
                small = [it for it in values if type(it) is not int or abs(it) <= 4]
                value = rng.choice(small if small and rng.below(10) else values)
                if key == "when" and value != ALWAYS and rng.below(3) == 0:
                    value = structs.replace(value, whose="me")
                effect = changed(vocabulary, effect, holder, key, value) or effect
        effects += [effect] if effect else []
    return tuple(effects)


def _cards(edition, rng):
    content, vocabulary = edition.content, edition.game.vocabulary(edition.content)
    for key, entries in card_lists(content).items() if vocabulary else ():
        copies = max(2, sum(entry.count for entry in entries) // 4)
        invented = [
            structs.replace(
                rng.choice(entries).longhand(),
                name=f"New {key} {number + 1}",
                count=copies,
                effects=random_effects(vocabulary, key, rng),
            )
            for number in range(1 + rng.below(4) if entries else 0)
        ]
        content = replaced(content, ("cards", key), (*entries, *invented))
    return content


def _spaces(edition, rng):
    content, vocabulary = edition.content, edition.game.vocabulary(edition.content)
    if not vocabulary or SPACE not in vocabulary.holders:
        return content
    field = next(each for each in fields_of(type(content.board)) if each.name == "spaces")
    space_type = declared(declared(field.type).options[0].value_type).options[0].cls
    spaces = {
        mark: space_type(name=f"Spot {mark}", effects=random_effects(vocabulary, SPACE, rng))
        for mark in MARKS[1 : 1 + rng.below(4)]
    }
    spaces[MARKS[0]] = space_type(name="Wall", solid=True)
    counts = Counter("".join(content.board.rows))
    plain = {mark for mark, count in counts.items() if count >= 0.07 * counts.total()}
    percent = rng.choice([4, 10, 25, 60])

    def painted(mark):
        return rng.choice(list(spaces)) if mark in plain and rng.below(100) < percent else mark

    rows = tuple("".join(map(painted, row)) for row in content.board.rows)
    board = structs.replace(content.board, rows=rows, spaces=content.board.spaces | spaces)
    return structs.replace(content, board=board)
