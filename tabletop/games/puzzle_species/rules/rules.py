"""The rules of Puzzle Species, as the app sees them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import AnyChain, Cause, Who
from tabletop.core.events import Emit, Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.games.puzzle_species.rules import aims, events, shared_steps
from tabletop.games.puzzle_species.rules.attacks import Attacks
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.happenings import possible_events, rare_events
from tabletop.games.puzzle_species.rules.laying import Laying
from tabletop.games.puzzle_species.rules.moves import Moves
from tabletop.games.puzzle_species.rules.position import Position, arrange, position_of
from tabletop.games.puzzle_species.rules.programs import Programs
from tabletop.games.puzzle_species.rules.refusals import refusal
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    Attack,
    Decline,
    Discard,
    Draw,
    EndTurn,
    Move,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.turns import Turns
from tabletop.language.hosting.host import Changes
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.inventory import NONE
from tabletop.table.tablekit.choice import choice_refusal

_MORE_WITH_STEPS = 8  # times as many moves, since steps can ask, and bring cards back


class PuzzleRules(CompiledRules):
    state_type, chain_type, secret_hands = PuzzleState, PuzzleChain, True
    draws_by_handling, meanings = True, events.MEANINGS

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary)
        self.programs = programs = Programs(self)
        self._turns = turns = Turns(self)
        laying, attacks = Laying(self, programs, turns), Attacks(self, programs, turns)
        self._moves = Moves(self, programs).moves
        self._makers: dict[type, Callable[[PuzzleState, Rng, Any, Emit], None]] = {
            Play: laying.play,
            Place: laying.place,
            Attack: attacks.attack,
            Decline: attacks.decline,
            Draw: turns.draw,
            Discard: turns.discard,
            Choose: turns.choose,
            EndTurn: turns.stop,
        }
        self.endings = {reason: say(words) for reason, words in events.ENDINGS.items()}
        self.seal()
        if self.is_plain:  # which spares every decision two calls
            self.moves = self._moves  # type: ignore[method-assign]
        self.safety_nets |= {it.kind for it in {*rare_events(self)} - {*possible_events(self)}}
        # A card is at most drawn, played, attacked with and followed by the end of a turn.
        questions = sum(len(self.deck.effects[kind]) for kind in self.deck.kind_of)
        self.move_cap = 4 * len(self.deck.cards) + questions + self.values.last_rounds * setup.seats
        self.move_cap *= 1 if self.is_plain else _MORE_WITH_STEPS

    def deal(self, rng: Rng) -> PuzzleState:
        cards, size = self.deck.shuffled(rng), self.values.hand_size
        s = self.blank(self.order.first(rng))
        for place in self.hands:
            s.places[DECK] = hand = tuple(cards[: -size - 1 : -1])  # so that `lay` searches few
            self.handling.lay(s, place, hand)
            del cards[-size:]
        s.places[DECK] = tuple(cards)
        return s

    def lay_out(self, position: Position, rng: Rng) -> PuzzleState:
        return arrange(self, position, rng)

    def arrange(self, position: Position, rng: Rng) -> PuzzleState:
        s = super().arrange(position, rng)
        if not self.is_plain:
            self.recount(s)
        return s

    def describe(self, s: PuzzleState) -> Position | None:
        return position_of(self, s)

    def own_to_act(self, s: PuzzleState) -> Seat:
        return s.owed[0][0] if s.owed else super().own_to_act(s)

    def own_moves(self, s: PuzzleState) -> Sequence[Move]:
        return self._moves(s)

    def own_events(self) -> Iterable[type[Event]]:
        return *possible_events(self), *rare_events(self)

    def own_refusal(self, s: PuzzleState, move: Move) -> str:
        question = self.runner.question(s)
        if question or isinstance(move, Choose):
            return choice_refusal(question)
        return refusal(self, self.programs, s, move)

    def make(self, s: PuzzleState, rng: Rng, move: Move, emit: Emit) -> None:
        self._makers[type(move)](s, rng, move, emit)

    def own_notation(self, move: Move) -> str:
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

    def running_scores(self, public: PuzzleState) -> Sequence[int]:
        return list(self.scores(public))

    # What shared steps ask of the rules.

    def after_set_up(self, chain: PuzzleChain) -> None:
        self._turns.begin(chain)

    def after_move(self, chain: PuzzleChain) -> None:
        self.recount(chain.public)

    def cause_of(self, s: PuzzleState, seat: Seat) -> Cause:
        return Cause(seat, NONE)

    def who_for(self, s: PuzzleState, seat: Seat) -> Who:
        return seat

    def who_is(self, s: PuzzleState, thing: int) -> Who | None:
        return aims.aimed_at(thing) if 0 <= thing < len(self.deck.cards) else None

    def admits(self, s: PuzzleState, thing: int, target: int) -> bool:
        """A card joins a combo only by being played."""
        return target not in self.mats

    def recount(self, s: PuzzleState) -> None:
        shared_steps.recount(self, s)

    def restate(self, chain: AnyChain, changes: Changes) -> None:
        shared_steps.after_moves(chain)
