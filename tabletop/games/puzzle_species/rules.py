"""The course of a game of Puzzle Species."""

from collections.abc import Iterable, Sequence

from tabletop.core.events import Emit, loose, silent
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.games.puzzle_species import effects
from tabletop.games.puzzle_species.content import CORE_STATS, GIANTS, Content
from tabletop.games.puzzle_species.deck import HEALTH, Deck
from tabletop.games.puzzle_species.events import ENDINGS, possible_events
from tabletop.games.puzzle_species.grid import Grid
from tabletop.games.puzzle_species.options import Options
from tabletop.games.puzzle_species.position import Position, arranged
from tabletop.games.puzzle_species.refusals import refusal
from tabletop.games.puzzle_species.scoring import Scoring
from tabletop.games.puzzle_species.state import (
    DECK,
    DRAW_SIZE,
    Attack,
    Combo,
    Decline,
    Discard,
    Draw,
    Kind,
    Laid,
    Move,
    Place,
    Play,
    Public,
)


class PuzzleRules(Rules[Public, Move]):
    secret_hands = True

    def __init__(self, content: Content, setup: Setup) -> None:
        self.content = content
        self.setup = setup
        self.values = content.game.rules
        self.giants = GIANTS in setup.expansions
        self.deck = Deck(content, setup.expansions)
        self.grid = Grid(self.deck)
        self.scoring = Scoring(self.deck, self.grid, self.values)
        self.options = Options(self.deck, self.grid, self.values, self.giants)
        self.event_kinds = possible_events(self.deck.species, self.giants)
        self.endings = ENDINGS
        # A card is at most drawn, played, attacked with and followed by the end of a turn.
        self.move_cap = 4 * len(self.deck.kind_of)

    def start(self, hidden: Hidden) -> Public:
        cards = hidden.piles[DECK] = list(range(len(self.deck.kind_of)))
        hidden.rng.shuffle(cards)
        for hand in hidden.hands:
            hand += [cards.pop() for _ in range(self.values.hand_size)]
        seats = self.setup.seats
        first = hidden.rng.below(seats) if self.setup.first is None else self.setup.first
        return Public(first, first, len(cards), [()] * seats, [()] * seats, [0] * seats)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        return arranged(position, hidden, self.deck, self.combo)

    def to_act(self, public: Public) -> Seat:
        return public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        return () if public.ending else self.options.moves(public, hand)

    def why_not(self, public: Public, hand: Hand, move: Move) -> str | None:
        return None if move in self.moves(public, hand) else refusal(self, public, hand, move)

    def combo(self, number: int, cards: tuple[Laid, ...]) -> Combo:
        kind_of = self.deck.kind_of
        health = self.deck.totals[tuple([kind_of[laid[0]] for laid in cards])][HEALTH]
        if self.giants and self.grid.spots[cards]:
            return Combo(number, cards, False, health + self.values.unfinished_health_bonus)
        return Combo(number, cards, True, health)

    def combo_after(self, public: Public, hand: Hand, move: Play | Place) -> Combo:
        """The combo that a legal move makes or extends."""
        if isinstance(move, Play):
            rest = list(hand)
            cells = self.grid.arrangements[move.kinds] or ()
            cards = tuple([Laid(self._pull(rest, kind), x, y) for kind, x, y in cells])
            return self.combo(public.combos_begun + 1, cards)
        laid = Laid(self._pull(list(hand), move.kind), move.x, move.y)
        if move.combo:
            return self.combo(move.combo, (*public.locate(move.combo)[1].cards, laid))
        return self.combo(public.combos_begun + 1, (laid,))

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        seat = public.seat
        hand = hidden.hands[seat]
        if isinstance(move, Draw):
            self._draw(public, hand, hidden.piles[DECK], emit)
        elif isinstance(move, (Play, Place)):
            self._lay(public, hand, move, emit)
            self._go_on(public, hand, emit)
        elif isinstance(move, Attack):
            self._attack(public, hand, move, emit)
        elif isinstance(move, Discard):
            public.discards += (self._pull(hand, move.kind),)
            public.to_discard -= 1
            emit(loose("discard", seat, card=public.discards[-1]))
            self._go_on(public, hand, emit)
        elif isinstance(move, Decline):
            public.attacker = 0
            emit(loose("decline", seat))
            self._go_on(public, hand, emit)
        else:
            self._end_turn(public, emit)

    def _pull(self, hand: list[Card], kind: Kind) -> Card:
        kind_of = self.deck.kind_of
        card = min([card for card in hand if kind_of[card] == kind])
        hand.remove(card)
        return card

    def _draw(self, public: Public, hand: list[Card], deck: list[Card], emit: Emit) -> None:
        drawn = deck[-DRAW_SIZE:]
        del deck[-DRAW_SIZE:]
        hand += drawn
        public.deck = len(deck)
        emit(loose("draw", public.seat, count=len(drawn)))
        if deck:
            self._end_turn(public, emit)
        else:
            self._end_game(public, "deck", emit)

    def _lay(self, public: Public, hand: list[Card], move: Play | Place, emit: Emit) -> None:
        seat = public.seat
        combo = self.combo_after(public, hand, move)
        public.latest = number = combo.number
        if number > public.combos_begun:
            public.combos_begun = number
            public.combos[seat] += (combo,)
            cards = [laid[0] for laid in combo.cards]
        else:
            public.combos[seat] = tuple(
                [combo if old.number == number else old for old in public.combos[seat]]
            )
            cards = [combo.cards[-1].card]
        for card in cards:
            hand.remove(card)
        public.played += len(cards)
        for card in cards:
            emit(loose("play", seat, card=card, combo=number))
        if emit is not silent:
            self._tell_of(combo, seat, emit)
        for card in cards:
            self._act_on_play(public, card, emit)
        if combo.finished:
            public.finished_one = True
            public.attacker = number

    def _tell_of(self, combo: Combo, seat: Seat, emit: Emit) -> None:
        if not combo.finished:
            return
        cards = self.deck.creatures(self.deck.kinds(combo))
        sources = {change.source for stat in CORE_STATS for change in effects.changes(cards, stat)}
        for source in sorted(sources):
            emit(loose("effect", seat, card=combo.cards[source].card))
        emit(loose("combo", seat, combo=combo.number))

    def _act_on_play(self, public: Public, card: Card, emit: Emit) -> None:
        creature = self.deck.creature(card)
        public.to_discard += creature.discard
        if order := creature.order:
            seats = self.setup.seats
            reach = 1 if order.who == "next" else seats - 1
            bound = [(public.seat + step + 1) % seats for step in range(reach)]
            for seat in bound:
                public.orders[seat] = order.cards
            emit(loose("order", public.seat, card=card, seats=bound, count=order.cards))

    def _go_on(self, public: Public, hand: Hand, emit: Emit) -> None:
        """Skip the steps that leave nothing to decide."""
        if public.to_discard:
            if hand:
                return
            public.to_discard = 0
        if public.attacker:
            power = self.options.attack_power(public)
            if self.options.beaten(public, power):
                return
            public.attacker = 0
            emit(loose("no_target", public.seat, power=power))
        if not (self.giants and hand) or public.played == public.orders[public.seat]:
            self._end_turn(public, emit)

    def _attack(self, public: Public, hand: Hand, move: Attack, emit: Emit) -> None:
        seat = public.seat
        owner, target = public.locate(move.combo)
        if emit is not silent:
            self._tell_of_attack(public, target, emit)
        lost = [laid[0] for laid in target.cards]
        kept = self._pull(lost, move.keep)
        public.attacker = 0
        public.combos[owner] = tuple([old for old in public.combos[owner] if old is not target])
        public.piles[seat] += (kept,)
        public.discards += tuple(lost)
        emit(loose("keep", seat, card=kept))
        if len(public.piles[seat]) >= self.values.pile_limit:
            self._end_game(public, "pile", emit)
        else:
            self._go_on(public, hand, emit)

    def _tell_of_attack(self, public: Public, target: Combo, emit: Emit) -> None:
        seat, attacker = public.locate(public.attacker)
        others = [combo for combo in public.combos[seat] if combo is not attacker]
        for helper, bonus in self.deck.aids(self.deck.kinds(attacker), others):
            emit(loose("aid", seat, species=self.deck.species.index(helper), bonus=bonus))
        emit(loose("attack", seat, combo=target.number, power=self.options.attack_power(public)))
        if not target.finished:
            emit(loose("attack_unfinished", seat))

    def _end_turn(self, public: Public, emit: Emit) -> None:
        public.orders[public.seat] = public.played = 0
        public.finished_one = False
        public.seat = (public.seat + 1) % self.setup.seats
        public.turn += 1
        emit(loose("turn", public.seat))

    def _end_game(self, public: Public, ending: str, emit: Emit) -> None:
        public.ending = ending
        emit(loose("end", public.seat))
        if emit is silent:
            return
        for seat, pile in enumerate(public.piles):
            for pair in self.scoring.pairs(pile):
                if len(pair.cards) == 2:
                    emit(
                        loose(
                            "pair_scores" if pair.points else "pair_fails", seat, points=pair.points
                        )
                    )
            if penalty := self.scoring.penalty(public, seat):
                emit(loose("penalty", seat, points=penalty))

    def outcome(self, public: Public) -> Outcome | None:
        if public.ending is None:
            return None
        seats = range(self.setup.seats)
        ranks = [(self.scoring.score(public, seat), len(public.piles[seat])) for seat in seats]
        winners = tuple(seat for seat in seats if ranks[seat] == max(ranks))
        return Outcome(winners, tuple(score for score, _ in ranks), public.ending)

    def notation(self, move: Move) -> str:
        species = self.deck.species
        match move:
            case Play(kinds):
                return "play " + " + ".join(species[kind].name for kind in kinds)
            case Place(kind, 0):
                return f"start {species[kind].name}"
            case Place(kind, combo, x, y):
                return f"add {species[kind].name} to combo {combo} at {x},{y}"
            case Attack(combo, keep):
                return f"attack combo {combo}, keep {species[keep].name}"
            case Discard(kind):
                return f"discard {species[kind].name}"
            case Draw():
                return "draw"
            case Decline():
                return "decline"
        return "end turn"

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def running_scores(self, public: Public) -> Sequence[int]:
        return [self.scoring.score(public, Seat(seat)) for seat in range(self.setup.seats)]

    def card_names(self) -> Sequence[str]:
        return [self.deck.species[kind].name for kind in self.deck.kind_of]

    def face_up(self, public: Public) -> Iterable[Card]:
        yield from public.discards
        for combos, pile in zip(public.combos, public.piles, strict=True):
            yield from pile
            yield from (laid.card for combo in combos for laid in combo.cards)
