"""Each comment stays with its line, whatever the layout and the edit."""

import re
from collections import Counter

import pytest

from tabletop.content.documents import read_document
from tabletop.core.declared import type_of
from tabletop.workshop.rewriting import rewrite_of
from tests.content.layouts import Deck, Designer


def trail_of(owner, old, new):
    """Where a comment's owner now is. None if it has gone."""
    if len(owner) == 1:
        return owner
    _, serial, *rest = owner
    at = next((at for at, card in enumerate(new.deck) if card.serial == serial), None)
    if at is None:
        return None
    card, was = new.deck[at], next(card for card in old.deck if card.serial == serial)
    if rest[:1] in (["does"], ["far"]) and card.does is None:
        rest = ["effects", was.does, "do" if rest == ["does"] else "amount"]
    if len(rest) < 2:
        return ("deck", at, *rest) if not rest or getattr(card, rest[0]) else None
    index = next((at for at, effect in enumerate(card.effects) if effect.do == rest[1]), None)
    if index is None or (rest[2:] and getattr(card.effects[index], rest[2]) is None):
        return None
    return "deck", at, "effects", index, *rest[2:]


def check_one(file, seed):
    designer = Designer(seed)
    old = Deck(deck=tuple(designer.card() for _ in range(designer.rng.randrange(1, 5))))
    before, encoding = designer.saved(designer.text(old))
    file.write_bytes(before)
    read = read_document(file, type_of(Deck))
    if not read.is_sound or read.value != old or (new := designer.edited(old)) == old:
        return False  # such as tabs that can be read in two ways
    after = rewrite_of(file, old, new).after
    document = read_document(file, type_of(Deck), after)
    was, text = before.decode(encoding), after.decode(encoding)
    lines, shown = text.splitlines(), f"seed {seed}\n{was}\n\n{text}"
    assert document.value == new, shown
    assert max(Counter(re.findall(r"<\d+>", text)).values(), default=1) == 1, shown
    assert lines[0] == "# the top" and ("# the end" in was) == (lines[-1] == "# the end"), shown
    assert was.endswith(("\r", "\n")) == text.endswith(("\r", "\n")), shown

    for comment, owner in (designer.trailing | designer.above).items():
        trail = trail_of(owner, old, new)
        if trail is None:
            # It may stay only on a line that it shared, or as the heading of what follows.
            is_shorthand = owner[2:] in (("does",), ("far",))  # which joins a line of effects
            home = next(line for line in was.splitlines() if comment in line)
            is_shared = len(re.findall(r"\w:\s", home.split("  #")[0])) > 1
            may_stay = comment in designer.above or is_shared or is_shorthand
            assert may_stay or comment not in text, (comment, shown)
            continue
        assert comment in text, (comment, shown)
        at = next(at for at, line in enumerate(lines) if comment in line)
        while lines[at].lstrip().startswith("#"):
            at += 1
        assert at + 1 == document.places[trail].line, (comment, shown)

    # In a block, the lines of an untouched card keep their bytes.
    if not re.search(r"deck: \[", was):
        tops = [read.places["deck", at].line - 1 for at in range(len(old.deck))]
        for at, card in enumerate(old.deck):
            own = was.splitlines(True)[tops[at] : read.places["deck", at, "serial"].line]
            assert card not in new.deck or "".join(own).rstrip("\r\n") in text, (own, shown)
    return True


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_random_edits_of_random_layouts(tmp_path, first):
    checked = [check_one(tmp_path / "cards.yaml", seed) for seed in range(first, first + 100)]
    assert sum(checked) > 60
