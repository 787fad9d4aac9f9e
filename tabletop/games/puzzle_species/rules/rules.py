"""The rules of Puzzle Species, as the app sees them."""

from collections.abc import Iterable, Iterator, Sequence

from tabletop.core.components.deck import deal
from tabletop.core.effects.runner import Choose
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import Emit, Event
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.core.tablekit.choice import choice_refusal
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import STRENGTH, Content, Effect
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.apply import Turns
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    STANDING,
    is_for_one_attack,
    leaves_a_mark,
)
from tabletop.games.puzzle_species.rules.moves import Moves
from tabletop.games.puzzle_species.rules.parts import Parts
from tabletop.games.puzzle_species.rules.position import Position, arrange, position_of
from tabletop.games.puzzle_species.rules.refusals import refusal
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    Attack,
    Decline,
    Discard,
    Draw,
    Move,
    Place,
    Play,
    Public,
)


class PuzzleRules(Parts, Rules[Public, Move]):
    secret_hands = True

    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        super().__init__(content, setup, vocabulary)
        self._moves, self._turns = Moves(self), Turns(self)
        self.runner = self._turns.runner
        possible = set(self._possible_events())
        self.endings = {reason: say(words) for reason, words in events.ENDINGS.items()}
        self.event_kinds = {
            event.kind: say(meaning)
            for event, meaning in events.MEANINGS.items()
            if event in possible
        } | self.runner.event_kinds()
        # A card is at most drawn, played, attacked with and followed by the end of a turn.
        questions = sum(len(self.deck.effects[kind]) for kind in self.deck.kind_of)
        self.move_cap = 4 * len(self.deck.cards) + questions + self.values.last_rounds * setup.seats

    def start(self, hidden: Hidden) -> Public:
        cards = hidden.piles[DECK] = self.deck.shuffled(hidden.rng)
        deal(cards, hidden.hands, self.values.hand_size)
        first, seats = self.order.first(hidden.rng), self.setup.seats
        return Public(first, first, len(cards), [()] * seats, [()] * seats, [0] * seats)

    def arrange(self, position: Position, hidden: Hidden) -> Public:
        return arrange(self, position, hidden)

    def position_of(self, public: Public, hidden: Hidden) -> Position | None:
        return position_of(self, public, hidden)

    def to_act(self, public: Public) -> Seat:
        if not public.pending:
            return public.seat
        if public.owed:
            return public.owed[0][0]
        is_asking = isinstance(public.pending[0].program, int)
        return self.runner.chooser(public) if is_asking else public.seat

    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        if public.ending:
            return ()
        if public.pending and not public.discards_due:
            return self.runner.moves(public, hand)
        return self._moves.moves(public, hand)

    def refusal(self, public: Public, hand: Hand, move: Move) -> str:
        question = self.runner.question(public, hand)
        if question or isinstance(move, Choose):
            return choice_refusal(question)
        return refusal(self, public, hand, move)

    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        self._turns.makers[type(move)](public, hidden, move, emit)

    def outcome(self, public: Public) -> Outcome | None:
        if public.ending is None:
            return None
        scores, seats = self.running_scores(public), self.order.seats
        ranks = [(scores[seat], len(public.piles[seat])) for seat in seats]
        best = max(ranks)
        winners = tuple([seat for seat in seats if ranks[seat] == best])
        return Outcome(winners, tuple(scores), public.ending)

    def notation(self, move: Move) -> str:
        species = self.deck.entries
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
            case Choose(option):
                return "decline the effect" if option is None else f"choose {option}"
        return "end turn"

    def turns(self, public: Public) -> int:
        return public.turn

    def first_mover(self, public: Public) -> Seat:
        return public.first

    def effects_name(self, program: int) -> str:
        return self.runner.programs[program].name

    def running_scores(self, public: Public) -> Sequence[int]:
        return [self.scoring.score(public, seat) for seat in self.order.seats]

    def card_names(self) -> Sequence[str]:
        return self.deck.names()

    def face_up(self, public: Public) -> Iterable[Card]:
        yield from public.discards
        for combos, pile in zip(public.combos, public.piles, strict=True):
            yield from pile
            yield from (laid.card for combo in combos for laid in combo.cards)

    def _possible_events(self) -> Iterator[type[Event]]:
        yield from (events.Turn, events.Draw, events.Play, events.Combo, events.NoTarget)
        yield from (events.Attack, events.Keep, events.End, events.PairScores, events.PairFails)
        if not self.values.must_attack:
            yield events.Decline
        if self.giants:
            yield from (events.AttackUnfinished, events.Penalty)
        if self.values.last_rounds:
            yield from (events.LastRounds, events.Pass)
        if self.stats.standing:
            yield events.Effect
        for effects in self.deck.effects:
            yield from filter(None, map(_event_of, effects))


def _event_of(effect: Effect) -> type[Event] | None:
    if effect.do not in CHANGES:
        by_deed: dict[tuple[str, str | None], type[Event]] = {
            ("draw", None): events.ExtraDraw,
            ("order", None): events.Order,
            ("discard", "hand"): events.Discard,
            ("discard", "pile"): events.DiscardFromPile,
            ("steal", "hand"): events.Steal,
            ("steal", "pile"): events.StealFromPile,
        }
        return by_deed[effect.do, effect.source]
    if leaves_a_mark(effect):
        return events.StatChange
    if is_for_one_attack(effect):
        return events.Sway if effect.to == "target" else None
    is_from_afar = effect.trigger == STANDING and effect.to not in OWN_COMBO
    adds_strength = (effect.do, effect.stat) == ("add", STRENGTH) and (effect.amount or 1) > 0
    return events.Aid if is_from_afar and adds_strength else None
