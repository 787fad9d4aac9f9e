"""The two decks: which kind each physical card is, and what each kind says."""

from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.core.wording import counted
from tabletop.games.real_one.content import AnyCard, BonusCard, CardsFile
from tabletop.games.real_one.state import BONUS, DISADVANTAGE, Kind


class Decks:
    def __init__(self, cards: CardsFile) -> None:
        self.bonus = cards.bonus  # by kind, as the bonus cards come first
        self.entries: tuple[AnyCard, ...] = (*cards.bonus, *cards.disadvantage)
        self.kind: list[Kind] = [
            kind for kind, entry in enumerate(self.entries) for _ in range(entry.count)
        ]
        self.effect: list[str] = [self.entries[kind].effect for kind in self.kind]
        self.deck = [deck_of(self.entries[kind]) for kind in self.kind]
        self.freeze_turns = {
            len(cards.bonus) + index: entry.turns for index, entry in enumerate(cards.disadvantage)
        }

    def entry(self, card: Card) -> AnyCard:
        return self.entries[self.kind[card]]

    def first(self, cards: tuple[Card, ...], effect: str) -> Card | None:
        return next((card for card in cards if self.effect[card] == effect), None)

    def shuffle_all(self, hidden: Hidden) -> None:
        for name in (BONUS, DISADVANTAGE):
            hidden.piles[name] = [card for card, deck in enumerate(self.deck) if deck == name]
            hidden.rng.shuffle(hidden.piles[name])


def deck_of(entry: AnyCard) -> str:
    return BONUS if isinstance(entry, BonusCard) else DISADVANTAGE


def meaning(entry: AnyCard) -> str:
    """The card's text. It comes from the effect, so that the two cannot disagree."""
    if not isinstance(entry, BonusCard):
        if entry.effect == "freeze":
            return (
                "Your opponent may freeze one of your followers. "
                f"It cannot move for your next {counted(entry.turns, 'turn')}."
            )
        return "Next turn you lose your second move: your opponent may move one of your followers."
    if entry.effect == "guard":
        return "One of your pieces cannot be killed until it moves. Playing this costs no move."
    who = "any piece" if entry.leader_too else "a follower"
    start = f"As one move, swim {who} {entry.blocks} blocks."
    if entry.effect == "hop":
        return f"{start} It cannot attack, and skips B and F on the way."
    return f"{start} The last step may attack. B and F on the way count."
