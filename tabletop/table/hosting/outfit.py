"""One match of a host: what the designer has added to it, and all that shows it."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.art import ArtFolder
from tabletop.core.ids import Seat
from tabletop.core.table import Player
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.rules import HostRules
from tabletop.model import inventory as names
from tabletop.model.inventory import Counter, Family
from tabletop.model.state import ANSWER, DECLINE, Move, State
from tabletop.table.context import Outfit
from tabletop.table.hosting.art import HostArt
from tabletop.table.hosting.own_table import AnyOwnTable
from tabletop.table.survey import Survey


def as_move(answer: Answer) -> Move:
    """As a game in YAML answers."""
    return DECLINE if answer.value is None else (ANSWER, answer.value)


def added_families(rules: HostRules[Any, Any]) -> list[Family]:
    """The designer's decks and places, the tray of their dice, and hands if the game has none."""
    own, parts = rules.bridge.ownership, rules.parts
    has_added = {parts.kind(it).form for it, is_own in enumerate(own.things) if not is_own}
    wanted = {names.TRAY: "die" in has_added, names.HAND: names.HAND in rules.script.in_use}
    return [
        it
        for it in parts.inventory.families.values()
        if it.in_play and it.name != names.SPACE and not own.places[parts.members(it.name)[0]]
        if wanted.get(it.name, True)
    ]


class HostOutfit(Outfit):
    most_apart = 1

    def __init__(
        self,
        rules: HostRules[Any, Any],
        own: AnyOwnTable,
        players: Sequence[Player],
        folder: ArtFolder,
    ) -> None:
        declared = rules.vocabulary.equipment.declared
        elsewhere = (*declared.counters, *declared.marks)
        survey = Survey(rules.script, rules.parts, elsewhere)
        story = rules.story([it.name for it in players], lambda it: own.seat_style(Seat(it)).role)
        super().__init__(rules, players, HostArt(rules, own, folder), story, survey)
        self.own, self.is_own = own, rules.bridge.ownership.things
        self.families = added_families(rules)
        counters = map(self.inventory.counters.__getitem__, elsewhere)
        self._own_piece_counters = [
            it for it in counters if it.entry.of == "piece" and it.entry.shown
        ]
        self.own_places = [at for at, it in enumerate(rules.bridge.ownership.places) if it]
        self.pieces = [
            it
            for it in range(self.parts.cards, self.parts.things)
            if not self.is_own[it] and self.parts.kind(it).form == "piece"
        ]
        # Whether the curtain hangs over the additions, since the game has no hand to hang it on.
        self.needs_a_curtain = rules.secret_hands and not type(rules).secret_hands

    def counters_on(self, state: State, thing: int) -> list[Counter]:
        """The game shows its own counters only on its own pieces."""
        is_added = thing in self.pieces
        own = (it for it in self._own_piece_counters if is_added and self.count(state, it, thing))
        return [*super().counters_on(state, thing), *own]

    def face_of(self, state: State, die: int) -> str:
        face = self.inventory.counters[names.FACE]
        return self.inventory.scales[names.FACE].word(self.count(state, face, die))

    def moves(self, state: State) -> Sequence[Move]:
        return [as_move(it) for it in self.rules.moves(state)] if state.question else ()
