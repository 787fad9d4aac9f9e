"""A match in which a designer plays every seat, and may change anything."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tabletop.content.rule_sets import under_usable_rules
from tabletop.content.values import card_lists, is_added, with_values
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.game import Edition
from tabletop.core.ids import all_seats
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RuleSet
from tabletop.core.table import Player
from tabletop.core.trial import Pile
from tabletop.core.wording import say
from tabletop.play.match import Match
from tabletop.play.people import usual_name
from tabletop.play.step import Step
from tabletop.workshop.editing.entries import names_made_by
from tabletop.workshop.positions import Prepared

_DESIGNER = "designer"  # one person in every seat, so there is no curtain


class _Moment(NamedTuple):
    set_up: Any
    steps: Sequence[Step]


class Tryout:
    def __init__(self, prepared: Prepared, seed: int) -> None:
        """Without a position, it begins with a usual deal."""
        edition, setup = with_values(prepared.edition, prepared.values), prepared.setup
        if refusal := edition.game.refusal(edition.content, setup):
            raise TabletopError(refusal)
        players = [Player(usual_name(seat), person=_DESIGNER) for seat in all_seats(setup.seats)]
        self._prepared, self.match = prepared, Match(edition, setup, players, seed)
        self.trial = edition.trial(self.match.rules)
        self.note = ""  # for the prompt, until the next change: where the card being tried lies
        self._deals = 0
        self._past: list[_Moment] = []
        self._set_up: Any = None  # the position that the match's steps begin from
        self._card: str | None = None
        rng, given = Rng.seeded(seed), prepared.position
        if position := self.trial.whole(given, rng) if given else self.trial.dealt(rng):
            self._begin(position)

    @classmethod
    def of_card(
        cls, edition: Edition, card: str | None, seed: int, rule_set: RuleSet = PUBLISHED
    ) -> "Tryout":
        """With the expansion that the card belongs to, and a copy of it even if it has none."""
        keys = [key for key, _ in _cards_named(edition, card)]
        expansions = tuple(each.id for each in edition.game.expansions if each.id in keys)
        setup = Setup(edition.game.listing.usual_seats, expansions)
        edition = under_usable_rules(edition, rule_set, setup)
        values = {f"{it.name}.count": "1" for _, it in _cards_named(edition, card) if not it.count}
        tryout = cls(Prepared(edition, setup, values), seed)
        if card and tryout.position:
            tryout._offer(card)
        return tryout

    def take_up(self, filed: Edition) -> None:
        """A saved edit. The position stays if the designer has made it, and the rules allow it."""
        match, listing = self.match, filed.game.listing
        if not listing.min_seats <= match.setup.seats <= listing.max_seats:
            message = "the game is now for {seats} players; leave the trial, and try it again"
            raise TabletopError(say(message, seats=listing.seat_range))
        edition = under_usable_rules(filed, match.edition.rule_set, match.setup)
        is_made = self.can_undo or self._prepared.position is not None
        prepared = Prepared(edition, match.setup, self._prepared.values)
        try:
            with_values(edition, prepared.values)
        except UsageError:  # such as for a card that is gone
            prepared = prepared._replace(values={})
        note = "Your change is on the table."
        try:
            fresh = Tryout(
                prepared._replace(position=self.position if is_made else None), match.seed
            )
        except TabletopError as error:
            fresh, is_made = Tryout(prepared, match.seed), False
            note = say("Your change needs a new deal: {why}.", why=str(error))
        has_card = self._card in fresh.match.rules.card_names()
        if self._card and has_card and fresh.position and not is_made:
            fresh._offer(self._card)
        match.use(fresh.match.edition)
        match.steps[:] = fresh.match.steps
        self._prepared, self._set_up, self._past = fresh._prepared, fresh._set_up, []
        self.trial, self.note = edition.trial(match.rules), note

    def _offer(self, card: str) -> None:
        self._card = card
        position, deals = self.trial.offering(self.position, card)
        for key, name in deals:
            position = self._with_card(position, key, name)
        self._begin(position)
        for key, _ in deals[:1]:
            pile = self._pile(position, key)
            template = "{card} is on top of its deck, and one step away."
            content = self.match.edition.content
            if any(is_added(content, it) for it, _ in _cards_named(self.match.edition, card)):
                template = "{card} is on top of its deck."
            if pile.seat is not None and not pile.own:
                template = "{name} holds {card}."
            name = self.match.players[pile.seat or 0].name
            self.note = say(template, card=self.match.edition.terms.title(card), name=name)

    @property
    def position(self) -> Any:
        """As things stand, or in the middle of a turn, as they stood at its start."""
        rules = self.match.rules
        later = (rules.position_of(it.public) for it in reversed(self.match.steps[1:]))
        return next(filter(None, later), self._set_up)

    @property
    def is_mid_turn(self) -> bool:
        last = self.match.steps[-1]
        return last.seat is not None and not self.match.rules.position_of(last.public)

    @property
    def prepared(self) -> Prepared:
        return self._prepared._replace(position=self.position)

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or len(self.match.steps) > 1

    def _arranged(self, position: Any) -> Step:
        rng = Rng.seeded(derive_seed(self.match.seed, self._deals))
        return Step(None, "", (), True, (self.match.rules.arrange(position, rng), rng))

    def _begin(self, position: Any) -> None:
        self.match.steps[:] = [self._arranged(position)]
        self._set_up = position

    def change(self, position: Any) -> None:
        """Raises why the rules cannot have it, and then nothing changes."""
        before = _Moment(self._set_up, self.match.steps[:])
        self._begin(position)
        self._past.append(before)
        self.note = ""

    def reset(self) -> None:
        """To where the designer last left it, with new dice."""
        self._deals += 1
        if self._set_up is None:
            del self.match.steps[1:]
        else:
            self.change(self._set_up)

    def undo(self) -> None:
        if len(self.match.steps) > 1:
            self.match.steps.pop()
        elif self._past:
            self._set_up, self.match.steps[:] = self._past.pop()

    def deal(self, key: str, card: str) -> None:
        self.change(self._with_card(self.position, key, card))

    def take_away(self, key: str, index: int) -> None:
        """The card goes under the deck."""
        position = self.position
        card = self._pile(position, key).cards[index]
        seat = self._pile(position, key).seat
        position = _without(position, self._pile(position, key), index)
        decks = (each for each in self.trial.piles(position) if each.is_deck)
        deck = min(decks, key=lambda it: (card not in it.own, it.seat not in (seat, None)))
        self.change(deck.change(position, (*deck.cards, card)))

    def _pile(self, position: Any, key: str) -> Pile[Any]:
        return next(each for each in self.trial.piles(position) if each.key == key)

    def _with_card(self, position: Any, key: str, card: str) -> Any:
        refusals = []
        for source in self._sources(position, key, card):
            pile = self._pile(source, key)
            dealt = pile.change(source, (card, *pile.cards))
            try:
                self._arranged(dealt)
            except TabletopError as error:
                refusals.append(error)
            else:
                return dealt
        raise refusals[0]

    def _sources(self, position: Any, key: str, card: str) -> Iterator[Any]:
        """The card comes from the deck, or else from the box, or else from wherever it lies."""
        holding = [pile for pile in self.trial.piles(position) if card in pile.cards]
        decks = [pile for pile in holding if pile.is_deck]
        others = [pile for pile in holding if not pile.is_deck]
        for pile in (*decks, None, *sorted(others, key=lambda it: it.key == key)):
            if pile is None:
                yield position
            else:
                last = len(pile.cards) - 1 - pile.cards[::-1].index(card)
                yield _without(position, pile, last)


def _cards_named(edition: Edition, name: str | None) -> list[tuple[str, Any]]:
    """Each with the key of its list."""
    lists = card_lists(edition.content).items()
    return [(key, card) for key, cards in lists for card in cards if name in names_made_by(card)]


def _without(position: Any, pile: Pile[Any], index: int) -> Any:
    return pile.change(position, (*pile.cards[:index], *pile.cards[index + 1 :]))
