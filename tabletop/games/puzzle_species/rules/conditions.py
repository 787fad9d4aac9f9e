"""What an effect's `when` and `per` read, and which sort of effect it is.

All effects here are completed. Stats are always read as printed, so no effect depends on another.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from tabletop.core.effects.compiler import MAX_AMOUNT
from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.games.puzzle_species.content import HEALTH, STRENGTH, CardsFile, Creature, Effect

CHANGES = ("set", "add", "multiply")  # in the order in which they apply
STANDING = "combo"  # the trigger of what holds for as long as its card is in a combo
LASTING = "turn_start"  # with this trigger, `turns` is how often an effect acts
OWN_COMBO = ("me", "buddies")
BUDDY_COUNT = ("buddy", "buddies")
SEAT_COUNTS = ("hand", "pile", "combos")

Count = Callable[[str], int]  # one of `SEAT_COUNTS`, for some seat


class Subject(Enum):
    """Whose cards a condition is about."""

    BUDDIES = auto()  # it chooses among them
    MY_COMBO = auto()
    TARGET = auto()


def changes_a_deciding_stat(effect: Effect) -> bool:
    """In an attack, it changes the attacker's strength or its target's health."""
    deciding = {"attack": (STRENGTH, HEALTH), "defend": (HEALTH, STRENGTH)}.get(
        effect.trigger or ""
    )
    if effect.do not in CHANGES or deciding is None:
        return False
    mine, theirs = deciding
    return effect.stat == (mine if effect.to in OWN_COMBO else effect.to == "target" and theirs)


def is_for_one_attack(effect: Effect) -> bool:
    """It counts in that attack, which is its combo's only one, whatever its `turns`.

    An attack is settled before it is made, so no choice and no hand can count in it.
    """
    is_late = effect.turns and (effect.may or "hand" in (effect.per, effect.when.stat))
    return changes_a_deciding_stat(effect) and not is_late


def is_read(effect: Effect) -> bool:
    """The rules read it whenever they need the stat. Any other effect is compiled, to be run."""
    return effect.trigger in (STANDING, "score") or (is_for_one_attack(effect) and not effect.turns)


def is_a_price(effect: Effect) -> bool:
    """Whoever plays the card must discard a known number of cards."""
    is_certain = effect.when == ALWAYS and not (effect.per or effect.may)
    return is_certain and (effect.do, effect.to, effect.trigger, effect.source) == (
        ("discard", "me", "play", "hand")
    )


def rounds_of(effect: Effect) -> int:
    """How long its change of a stat lasts. 0 is for good."""
    return 0 if effect.trigger == LASTING else effect.turns or 0


def leaves_a_mark(effect: Effect) -> bool:
    return effect.do in CHANGES and not (is_read(effect) or is_for_one_attack(effect))


class Conditions:
    def __init__(self, cards: CardsFile) -> None:
        self._cards = cards

    def is_printed(self, word: str | None) -> bool:
        return word in self._cards.stats

    def is_seat_count(self, word: str | None) -> bool:
        return word in SEAT_COUNTS and word not in self._cards.stats

    def is_buddy_count(self, word: str | None) -> bool:
        return word in BUDDY_COUNT and word not in self._cards.stats

    def counts_buddies(self, effect: Effect) -> bool:
        return effect.buddies is not None or self.is_buddy_count(effect.per)

    def subject(self, effect: Effect) -> Subject:
        if effect.when.whose == "me":
            return Subject.MY_COMBO
        is_near = effect.to in OWN_COMBO or self.counts_buddies(effect)
        return Subject.BUDDIES if is_near else Subject.TARGET

    def needs_a_buddy(self, effect: Effect) -> bool:
        if effect.to == "buddies" or self.counts_buddies(effect):
            return True
        if self.subject(effect) is not Subject.BUDDIES:
            return False
        when = effect.when
        is_bare = effect.trigger == STANDING and when == ALWAYS and not effect.per
        return is_bare or bool(when.colour) or when.stat in self._cards.stats

    def colour_meant(self, colour: str, asker: Creature) -> str:
        return asker.colour if self._cards.means_same(colour) else colour

    def has_colour(self, card: Creature, colour: str, asker: Creature) -> bool:
        wanted, is_wild = self.colour_meant(colour, asker), self._cards.is_wild
        return card.colour == wanted or is_wild(card.colour) or is_wild(wanted)

    def refuses(self, card: Creature, buddy: Creature) -> bool:
        """A wild card has every colour, but nobody refuses it."""
        if not card.refuses_buddy or self._cards.is_wild(buddy.colour):
            return False
        return self.has_colour(buddy, card.refuses_buddy, card)

    def is_content_with(self, card: Creature, buddies: Sequence[Creature]) -> bool:
        needed = card.needs_buddy
        return not needed or any(self.has_colour(buddy, needed, card) for buddy in buddies)

    def heeded(
        self, effect: Effect, combo: Sequence[Creature], place: int, count: Count
    ) -> list[int] | None:
        """The places of the buddies that it heeds. None if its own side keeps it from acting."""
        when, buddies = effect.when, [*range(len(combo))]
        del buddies[place]
        if when != ALWAYS:
            me, subject = combo[place], self.subject(effect)
            if self.is_buddy_count(when.stat) and not _within(len(buddies), when):
                return None
            if subject is not Subject.TARGET and not self.seat_meets(when, count):
                return None
            if subject is Subject.MY_COMBO and not self.combo_meets(when, combo, me):
                return None
            if subject is Subject.BUDDIES:
                if not self.holds(when, [combo[other] for other in buddies], me):
                    return None
                buddies = [other for other in buddies if self.shows(when, (combo[other],), me)]
        return buddies if buddies or not self.needs_a_buddy(effect) else None

    def amount(
        self, effect: Effect, me: Creature, heeded: Sequence[Creature], count: Count
    ) -> int | None:
        """None if `per` counts nothing, and then the effect does not act."""
        if effect.buddies == "count":
            return len(heeded)
        if effect.buddies:
            printed = [buddy.stats.get(effect.of or "", 0) for buddy in heeded]
            if effect.buddies == "total":
                return sum(printed)
            return max(printed) if effect.buddies == "highest" else min(printed)
        amount, per = 1 if effect.amount is None else effect.amount, effect.per
        if per is None:
            return amount
        if self.is_buddy_count(per):
            times = len(heeded)
        else:
            times = count(per) if self.is_seat_count(per) else me.stats.get(per, 0)
        return max(-MAX_AMOUNT, min(amount * times, MAX_AMOUNT)) if times > 0 else None

    def target_meets(
        self, effect: Effect, me: Creature, combo: Sequence[Creature], count: Count
    ) -> bool:
        """`combo` is another one, and `count` is of its owner."""
        when = effect.when
        return self.subject(effect) is not Subject.TARGET or (
            self.combo_meets(when, combo, me) and self.seat_meets(when, count)
        )

    def combo_meets(self, when: Condition, cards: Sequence[Creature], asker: Creature) -> bool:
        return self.shows(when, cards, asker) and self.holds(when, cards, asker)

    def seat_meets(self, when: Condition, count: Count) -> bool:
        return not self.is_seat_count(when.stat) or _within(count(when.stat or ""), when)

    def shows(self, when: Condition, cards: Sequence[Creature], asker: Creature) -> bool:
        """One of the cards has the colour, and together they have the stat."""
        if when.colour and not any(self.has_colour(card, when.colour, asker) for card in cards):
            return False
        stat = when.stat or ""
        return stat not in self._cards.stats or _within(
            sum(card.stats.get(stat, 0) for card in cards), when
        )

    def holds(self, when: Condition, cards: Sequence[Creature], asker: Creature) -> bool:
        if when.holds and not self.has(cards, when.holds, asker):
            return False
        return not (when.lacks and self.has(cards, when.lacks, asker))

    def has(self, cards: Sequence[Creature], thing: str, asker: Creature) -> bool:
        """`thing` is a colour, or a card's name."""
        if thing in self._cards.colours:
            return any(self.has_colour(card, thing, asker) for card in cards)
        return any(card.name.lower() == thing for card in cards)


def _within(value: int, when: Condition) -> bool:
    return (when.under is None or value < when.under) and (when.over is None or value > when.over)
