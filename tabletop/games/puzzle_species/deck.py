"""The cards of one set-up, numbered, and what any few of them come to together."""

from collections.abc import Callable, Iterable

from tabletop.core.ids import Card
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species import effects
from tabletop.games.puzzle_species.content import CORE_STATS, Content, Creature
from tabletop.games.puzzle_species.state import Combo, Kind, Kinds

HEALTH, STRENGTH, CUTENESS = range(3)


class Deck:
    def __init__(self, content: Content, expansions: tuple[str, ...]) -> None:
        decks = content.cards.decks(expansions).values()
        self.species: list[Creature] = [entry for deck in decks for entry in deck if entry.count]
        self.kind_of: list[Kind] = [
            kind for kind, entry in enumerate(self.species) for _ in range(entry.count)
        ]
        self.shared_only = content.game.rules.shared_stats_only
        self.totals: Memo[Kinds, tuple[int, ...]] = Memo(self._totals)
        self.choosy = self.kinds_with(lambda entry: entry.needs_buddy or entry.refuses_buddy)

    def kinds_with(self, feature: Callable[[Creature], object]) -> frozenset[Kind]:
        return frozenset(kind for kind, entry in enumerate(self.species) if feature(entry))

    def creature(self, card: Card) -> Creature:
        return self.species[self.kind_of[card]]

    def creatures(self, kinds: Iterable[Kind]) -> list[Creature]:
        return [self.species[kind] for kind in kinds]

    def kinds(self, combo: Combo) -> Kinds:
        return tuple([self.kind_of[laid[0]] for laid in combo.cards])

    def objection(self, kinds: Kinds, finished: bool) -> str | None:
        """Why these cards will not be buddies."""
        if self.choosy.isdisjoint(kinds):
            return None
        cards = self.creatures(kinds)
        for index, card in enumerate(cards):
            if not (card.needs_buddy or card.refuses_buddy):
                continue
            colours = {buddy.colour for place, buddy in enumerate(cards) if place != index}
            if card.refuses_buddy in colours:
                return f"{card.name} takes no {card.refuses_buddy} buddy"
            if finished and card.needs_buddy and card.needs_buddy not in colours:
                return f"{card.name} needs a {card.needs_buddy} buddy"
        return None

    def aids(self, attackers: Kinds, others: Iterable[Combo]) -> list[tuple[Creature, int]]:
        """The cards in a seat's other combos that help an attack, and by how much."""
        helping = []
        for combo in others:
            for laid in combo.cards:
                helper = self.species[self.kind_of[laid[0]]]
                if aid := helper.aid:
                    within = attackers if aid.within == "attacker" else self.kinds(combo)
                    if any(self.species[kind].colour == aid.colour for kind in within):
                        helping.append((helper, aid.strength))
        return helping

    def _totals(self, kinds: Kinds) -> tuple[int, ...]:
        cards = self.creatures(kinds)
        return tuple([effects.total(cards, stat, self.shared_only) for stat in CORE_STATS])
