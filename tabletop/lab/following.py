"""Following the cards, the actions and the pieces of one game, for its record."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, filterfalse, repeat
from operator import attrgetter, itemgetter
from typing import Any

from tabletop.core.events import silent
from tabletop.core.ids import Card
from tabletop.lab.outline import Outline
from tabletop.lab.record import Follower, Record
from tabletop.language.hosting.rules import HostRules
from tabletop.model import events
from tabletop.model.inventory import NONE
from tabletop.model.state import DECLINE, Carried, Move, State

_OF_CARDS = frozenset(("play", "take"))
_ACTION, _CARD = itemgetter(0), attrgetter("card")


def added_cards(rules: HostRules[Any, Any]) -> dict[Card, str]:
    """Those of the designer's decks, each with its deck."""
    parts, added = rules.parts, rules.content.cards.decks
    cards = map(Card, range(parts.cards) if added else ())
    return {card: deck for card in cards if (deck := parts.kind(card).deck) in added}


class HostFollower(Follower):
    """For a game with rules in Python. A card is drawn when it comes to a hand."""

    def __init__(self, record: Record, rules: HostRules[Any, Any], state: State) -> None:
        super().__init__(record)
        hands = rules.hands  # places, which lie together. A game without has `NONE` for each
        self._state, self._hands = state, slice(max(hands[0], 0), hands[-1] + 1)
        self._parts, self._carried = rules.parts, list[Carried]()
        # By card of the designer's decks, the places of its deck.
        self._decks: dict[int, Sequence[int]] = {
            card: rules.parts.members(deck) for card, deck in added_cards(rules).items()
        }
        if self._decks:
            state.carried = self._carried
            self._carried += [
                ((card,), deck[0], state.where[card], NONE)
                for card, deck in self._decks.items()
                if state.where[card] not in deck
            ]
        # Where `State.carried` tells of every draw, the hands need no watching.
        self._is_told = rules.draws_by_handling and not self._decks
        if self._is_told:
            state.carried = self._carried
        # Nor do they in plain content where they lie open: each draw has its event `take`.
        self._is_told |= rules.is_plain and rules.parts.seers[hands[0]] == rules.parts.everyone
        # After each move: how many events there were, and the hands.
        self._moments = [(0, state.places[self._hands])]

    def after(self, seat: int, moves: Sequence[Any]) -> None:
        if not self._is_told:
            self._moments.append((len(self.events), self._state.places[self._hands]))

    def finish(self) -> None:
        record, told, holders = self.record, self.events, list[int]()
        kinds = self.count_events()
        of_cards = {it for it in kinds if it.kind in _OF_CARDS and hasattr(it, "card")}
        read, before = 0, [tuple[int, ...]()] * len(self._moments[0][1])
        for count, hands in self._moments:
            first_played, first_drawn = len(record.played), len(record.drawn)
            while read < count:
                event, read = told[read], read + 1
                if type(event) in of_cards and event.card is not None:
                    if event.kind == "play":
                        record.played.append(event.card)
                    else:
                        record.drawn.append(event.card)
                        holders.append(event.seat)
            for seat, hand in enumerate(hands):
                # A card that was played may be shuffled back and drawn in the same move.
                if hand is not (known := before[seat]) and hand:
                    played = record.played[first_played:]
                    if hand[-1] not in known or hand[-1] in played:
                        new: list[Any] = [it for it in hand if it not in known or it in played]
                        new = [it for it in new if it not in record.drawn[first_drawn:]]
                        record.drawn += new
                        holders += [seat] * len(new)
            before = hands
        if self._is_told:
            self._as_told(of_cards, holders)
        for things, source, target, _ in self._carried if self._decks else ():
            added: list[Any] = [it for it in things if source in self._decks.get(it, ())]
            record.moved += added
            if (seat := self._parts.place_owners[target]) != NONE and source != target:
                record.drawn += added
                holders += [seat] * len(added)
        record.first_holders = dict.fromkeys(record.drawn, 0)
        record.first_holders.update(zip(record.drawn[::-1], holders[::-1], strict=True))
        if any(hasattr(each, "at") for each in kinds):
            places = map(getattr, told, repeat("at"), repeat(None))
            record.visits += map(tuple, filter(None, places))

    def _as_told(self, of_cards: Collection[Any], holders: list[int]) -> None:
        record, first, end = self.record, self._hands.start, self._hands.stop
        for sort in sorted(of_cards, key=attrgetter("kind")):
            told = [it for it in self.events if type(it) is sort and it.card is not None]
            if sort.kind == "play":
                record.played += map(_CARD, told)
            else:
                record.drawn += map(_CARD, told)
                holders += [it.seat for it in told]
        things: Any
        for things, source, target, _ in self._carried:
            if first <= target < end and source != target:
                record.drawn += things
                holders += [target - first] * len(things)


class ModelFollower(Follower):
    """For a game in the language. Events keep hidden cards secret, so it reads `State.carried`."""

    def __init__(self, record: Record, outline: Outline, state: State) -> None:
        super().__init__(record)
        self._outline, self._state = outline, state
        firsts, cards = outline.first_places, outline.parts.cards
        self._carried: list[Carried] = [
            ((card,), firsts[card], place, NONE)
            for card, place in enumerate(state.where[:cards])
            if place != firsts[card]
        ]
        state.carried = self._carried
        if not outline.needs_events:
            self.emit = silent
        spaces = len(state.ground)
        record.started_on = list(compress(range(spaces), state.places))
        self._offers: list[Any] = []  # by decision: its one action, or the set of them
        # In a game with a market, by decision: its turn, and its seat.
        self._turns: list[tuple[int, int]] = []
        self._turn, self._has_market = state.turn, outline.has_market
        self._question = state.question
        self._open: dict[int | str, set[Move]] = {}  # legal moves, by question or under `NONE`

    def after(self, seat: int, moves: Sequence[Move]) -> None:
        # An action's moves stand together.
        first = moves[0][0]
        self._offers.append(first if first == moves[-1][0] else frozenset(map(_ACTION, moves)))
        if self._outline.space_picks:
            key = self._question.frame.at if self._question else NONE
            self._open.setdefault(key, set()).update(moves)
            self._question = self._state.question
        if self._has_market:
            self._turns.append((self._turn, seat))
            self._turn = self._state.turn

    def finish(self) -> None:
        record, outline = self.record, self._outline
        kinds = self.count_events()
        record.actions = Counter(zip(self._offers, map(_ACTION, record.moves), strict=True))
        record.scores = outline.scores(self._state)
        if outline.follows_steps:
            record.steps = set(map(getattr, self.events, repeat("step"), repeat("")))
        if outline.parts.cards:
            self._count_cards()
        if events.Play in kinds:
            played = [it.card for it in self.events if type(it) is events.Play]
            record.played += filter(outline.acts.__getitem__, played)  # type: ignore[arg-type]
        if board := outline.parts.board:
            record.visits += map(board.cells.__getitem__, self._spaces(len(board.cells)))
            record.open_spaces = {it for it in self._open_places() if it < len(board.cells)}

    def _open_places(self) -> Iterator[int]:
        for key, moves in self._open.items():
            for move in moves - {DECLINE}:
                for at in self._outline.space_picks.get(_ACTION(move) if key == NONE else key, ()):
                    value = move[at]
                    yield from (value,) if isinstance(value, int) else value

    def _count_cards(self) -> None:
        record, outline = self.record, self._outline
        owners, acts, cards = outline.parts.place_owners, outline.acts, outline.parts.cards
        holders, passage_of, moved = record.first_holders, outline.passage, record.moved
        things: Any
        for things, source, target, turn in self._carried:
            if outline.has_pieces and max(things) >= cards:
                things = [it for it in things if it < cards]
            moved += things
            drawn, dealt, turned_up, offered, taken, laid = passage_of(source, target)
            if drawn:
                record.drawn += things
            if laid:
                record.played += filterfalse(acts.__getitem__, things)
            if offered:
                record.offered += things
            if taken:
                record.taken += things
            if dealt or turned_up:
                seat = owners[target] if dealt else self._next_after(turn)
                for card in things if seat != NONE else ():
                    holders.setdefault(card, seat)

    def _next_after(self, turn: int) -> int:
        """The seat that has the first whole turn in which to take a card that was turned up."""
        at = bisect_left(self._turns, (turn + 1, 0))
        return self._turns[at][1] if at < len(self._turns) else NONE

    def _spaces(self, spaces: int) -> list[int]:
        """Those that something reached or passed, or that were changed or marked."""
        holders, found = self._outline.parts.slot_holders, []
        for event in self.events:
            kind = type(event)
            if kind is events.Moved:
                found.append(event.target)
            elif kind is events.Passed:
                found.append(event.place)
            elif kind is events.SpaceChanged:
                found.append(event.space)
            elif kind is events.Counted and holders[event.slot][0].scope == "place":
                found.append(holders[event.slot][1])
        return [place for place in found if place < spaces]
