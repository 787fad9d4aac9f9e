"""The piles of a trial table."""

from functools import partial
from typing import Any

from tabletop.core.trial import Names, Pile
from tabletop.games.trials.editor import PositionEditor
from tabletop.model.inventory import BOX, COMMON_SUPPLY, SUPPLY, TRAY
from tabletop.model.state import State


def piles_of(editor: PositionEditor[Any], position: Any) -> list[Pile[Any]]:
    parts, s, piles = editor.parts, editor.state(position), []
    decks: dict[str, set[str]] = {}
    for kind in map(parts.kind, range(parts.cards)):
        decks.setdefault(kind.deck, set()).add(kind.name)
    lying = {s.where[it] for it in range(parts.cards) if editor.is_free(it)}
    spaces = [(at, editor.names.places[at], None) for at in sorted(lying) if at < len(s.ground)]
    for place, title, seat in (*editor.in_sight(), *spaces) if decks else ():
        family = parts.places[place].family.name
        if family not in (TRAY, SUPPLY, COMMON_SUPPLY):
            cards = tuple(parts.kind(it).name for it in s.places[place][::-1] if it < parts.cards)
            change, own = partial(_with_cards, editor, place), decks.get(family, ())
            piles.append(Pile(str(place), title, cards, change, seat, family in decks, own=own))
    return piles


def _with_cards(editor: PositionEditor[Any], place: int, position: Any, cards: Names) -> Any:
    """Those that leave go to the box, and those that come are taken from there first."""
    parts, box = editor.parts, editor.parts.members(BOX)[0]

    def change(s: State) -> None:
        old = [it for it in s.places[place][::-1] if it < parts.cards]
        for card in old:
            s.places[place] = tuple(it for it in s.places[place] if it != card)
            s.places[box] += (card,)
            s.where[card] = box
        free: dict[str, list[int]] = {}
        boxed = (it for it in s.places[box][::-1] if it < parts.cards)
        for card in dict.fromkeys([*old, *boxed, *range(parts.cards)]):
            free.setdefault(parts.kind(card).name, []).append(card)
        for card in reversed([free[name].pop(0) for name in cards if free[name]]):
            editor.put(s, card, place)

    return editor.changed(position, change)
