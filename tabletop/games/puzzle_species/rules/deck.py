"""The cards of one set-up, with their effects written out, and who takes whom for a buddy."""

from collections.abc import Callable, Iterable, Sequence

from tabletop.core.components.deck import Deck
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.ids import Card, Kind
from tabletop.core.memo import Memo
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import CardsFile, Creature, Effect
from tabletop.games.puzzle_species.rules.conditions import Conditions
from tabletop.games.puzzle_species.rules.state import Combo, Kinds


class PuzzleDeck(Deck[Creature]):
    def __init__(self, cards: CardsFile, expansions: Sequence[str], words: Vocabulary) -> None:
        lists = cards.lists(expansions).items()
        super().__init__({name: [it.longhand() for it in its if it.count] for name, its in lists})
        self.conditions = Conditions(cards)
        self.effects: Sequence[Sequence[Effect]] = [  # by kind, completed
            [words.completed(effect, holder) for effect in entry.effects]
            for entry, holder in zip(self.entries, self.list_of, strict=True)
        ]
        self.copies: list[list[Card]] = [[] for _ in self.kinds]
        for card in self.cards:
            self.copies[self.kind_of[card]].append(card)
        self.first_copy = [copies[0] for copies in self.copies]
        self._objections: Memo[tuple[Kinds, bool], str | None] = Memo(self._objection)
        self.needy = self.kinds_with(lambda entry: entry.needs_buddy)
        self.clashing: Memo[Kind, frozenset[Kind]] = Memo(self._clashing)
        self._pleasing: Memo[Kind, frozenset[Kind]] = Memo(
            lambda kind: self.kinds_with(
                lambda buddy: self.conditions.is_content_with(self.entries[kind], (buddy,))
            )
        )
        self.choosy = self.kinds_with(lambda entry: entry.needs_buddy or entry.refuses_buddy)

    def kinds_with(self, feature: Callable[[Creature], object]) -> frozenset[Kind]:
        return frozenset(kind for kind in self.kinds if feature(self.entries[kind]))

    def effects_that(self, test: Callable[[Effect], object]) -> dict[Kind, list[Effect]]:
        """Only of the kinds that have any."""
        every = ((kind, list(filter(test, self.effects[kind]))) for kind in self.kinds)
        return {kind: effects for kind, effects in every if effects}

    def name_of(self, kind: Kind | None) -> str:
        """Of whatever made a change."""
        return "an effect" if kind is None else self.entries[kind].name

    def creatures(self, kinds: Iterable[Kind]) -> list[Creature]:
        entries = self.entries
        return [entries[kind] for kind in kinds]

    def kinds_of(self, combo: Combo) -> Kinds:
        kind_of, cards = self.kind_of, combo.cards
        if len(cards) == 2:  # the commonest case, for speed
            return kind_of[cards[0].card], kind_of[cards[1].card]
        return tuple([kind_of[laid.card] for laid in cards])

    def pull(self, kind: Kind, cards: list[Card]) -> Card:
        """The copy with the lowest number, whatever order the cards are in."""
        for card in self.copies[kind]:
            if card in cards:
                cards.remove(card)
                return card
        raise LookupError(f"no card of kind {kind}")

    def agree(self, kinds: Kinds, finished: bool) -> bool:
        """Whether there is no `objection`, without the cost of wording one."""
        for place, kind in enumerate(kinds):
            if kind in self.choosy:
                buddies = kinds[:place] + kinds[place + 1 :]
                if not self.clashing[kind].isdisjoint(buddies):
                    return False
                if finished and kind in self.needy and self._pleasing[kind].isdisjoint(buddies):
                    return False
        return True

    def _clashing(self, kind: Kind) -> frozenset[Kind]:
        """The kinds that it refuses, and those that refuse it."""
        entries, refuses = self.entries, self.conditions.refuses
        card = entries[kind]
        return frozenset(
            other
            for other in (self.kinds if card.refuses_buddy else self.choosy)
            if refuses(card, entries[other]) or refuses(entries[other], card)
        )

    def objection(self, kinds: Kinds, finished: bool) -> str | None:
        """Why these cards will not be buddies."""
        return None if self.choosy.isdisjoint(kinds) else self._objections[kinds, finished]

    def _objection(self, key: tuple[Kinds, bool]) -> str | None:
        kinds, finished = key
        cards = self.creatures(kinds)
        for place, card in enumerate(cards):
            if kinds[place] not in self.choosy:
                continue
            buddies = cards[:place] + cards[place + 1 :]
            if any(self.conditions.refuses(card, buddy) for buddy in buddies):
                colour = self.conditions.colour_meant(card.refuses_buddy or "", card)
                return say("{name} takes no {colour} {@buddy}", name=card.name, colour=colour)
            if finished and not self.conditions.is_content_with(card, buddies):
                colour = self.conditions.colour_meant(card.needs_buddy or "", card)
                if not buddies:
                    return say("{name} cannot stand alone", name=card.name)
                return say("{name} needs {colour!a} {@buddy}", name=card.name, colour=colour)
        return None
