"""Changes of stats that the rules read, and whose condition or amount is a phrase.

They depend on the whole table, so no result is kept.
"""

from collections.abc import Callable, Sequence

from msgspec import structs

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.reach import counts_of
from tabletop.games.puzzle_species.rules.state import ComboId, Kinds, PuzzleState
from tabletop.games.puzzle_species.rules.stats import Change, Stats
from tabletop.language.hosting.bridge import Bridge, Standing
from tabletop.language.hosting.vocabulary import HostVocabulary


class Phrased:
    def __init__(
        self, deck: PuzzleDeck, stats: Stats, words: HostVocabulary, bridge: Bridge
    ) -> None:
        self._deck, self._stats = deck, stats
        # Each with whether it has `per`, which does nothing if it counts nothing.
        self._by_kind: dict[Kind, list[tuple[Standing, bool]]] = {}
        for kind, holder in zip(deck.kinds, deck.list_of, strict=True):
            for effect in (it for it in deck.effects[kind] if words.is_read(it, holder)):
                if effect.effects:
                    standing = bridge.standing(effect, deck.entries[kind].name, holder)
                    self._by_kind.setdefault(kind, []).append(
                        (standing, bool(effect.effects[0].per))
                    )
        self.effects: list[Effect] = [it.effect for its in self._by_kind.values() for it, _ in its]

    def cards_of(self, s: PuzzleState, kinds: Kinds, number: ComboId) -> Sequence[Card]:
        """Of a combo. For one that is only thought of, any copies will do."""
        found = s.find(number)
        if found and self._deck.kinds_of(found[1]) == kinds:
            return [laid.card for laid in found[1].cards]
        return [self._deck.first_copy[kind] for kind in kinds]

    def changes(
        self,
        s: PuzzleState,
        seat: Seat,
        cards: Sequence[Card],
        sort: Callable[[Effect], bool],
        other: tuple[Seat, Kinds] | None = None,
    ) -> list[Change]:
        """What the seat's cards do by effects of this sort: to each other, or to another combo."""
        deck, found = self._deck, list[Change]()
        kinds = tuple([deck.kind_of[card] for card in cards])
        for place, card in enumerate(cards):
            cause = Cause(seat, card, other[0] if other else None, card)
            for standing, has_per in self._by_kind.get(kinds[place], ()):
                effect = standing.effect
                if not (sort(effect) and standing.holds(s, cause)):
                    continue
                if other and not deck.conditions.target_meets(
                    effect, deck.entry_of[card], deck.creatures(other[1]), counts_of(s, other[0])
                ):
                    continue
                changes = self._stats.changes_by(effect, kinds, place, counts_of(s, seat))
                if standing.amount is None:
                    found += changes
                elif (amount := standing.amount(s, cause)) or not has_per:
                    found += [structs.replace(it, amount=amount) for it in changes]
        return found
