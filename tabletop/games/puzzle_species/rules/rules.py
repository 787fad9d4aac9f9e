"""The rules of Puzzle Species, as the app sees them."""

from collections.abc import Iterator, Sequence

from tabletop.core.effects.runner import Choose
from tabletop.core.effects.vocabulary import STEPS, Chain
from tabletop.core.events import Emit, Event
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.tablekit.choice import choice_refusal
from tabletop.core.wording import say
from tabletop.games.puzzle_species.content import STRENGTH, Effect
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    STANDING,
    is_for_one_attack,
    leaves_a_mark,
)
from tabletop.games.puzzle_species.rules.moves import Moves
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
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.turns import Turns
from tabletop.games.puzzle_species.rules.workings import PuzzleChain, Workings
from tabletop.language.hosting.host import Changes
from tabletop.language.hosting.vocabulary import HostVocabulary


class PuzzleRules(Workings):
    state_type, chain_type, secret_hands = PuzzleState, PuzzleChain, True

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary)
        self._moves, self._makers = Moves(self).moves, Turns(self).makers
        possible = set(self._possible_events())
        self.endings = {reason: say(words) for reason, words in events.ENDINGS.items()}
        self.event_kinds = {
            event.kind: say(meaning)
            for event, meaning in events.MEANINGS.items()
            if event in possible
        }
        # A card is at most drawn, played, attacked with and followed by the end of a turn.
        questions = sum(len(self.deck.effects[kind]) for kind in self.deck.kind_of)
        self.move_cap = 4 * len(self.deck.cards) + questions + self.values.last_rounds * setup.seats
        self.seal()

    def deal(self, rng: Rng) -> PuzzleState:
        cards, size = self.deck.shuffled(rng), self.values.hand_size
        hands = [[cards.pop() for _ in range(size)] for _ in self.hands]
        s = self.blank(self.order.first(rng))
        for place, dealt in (*zip(self.hands, hands, strict=True), (DECK, cards)):
            self.handling.lay(s, place, dealt)
        return s

    def lay_out(self, position: Position, hidden: Hidden) -> PuzzleState:
        return arrange(self, position, hidden)

    def describe(self, s: PuzzleState) -> Position | None:
        return position_of(self, s)

    def own_to_act(self, s: PuzzleState) -> Seat:
        if not s.stack:
            return s.seat
        return s.owed[0][0] if s.owed else super().own_to_act(s)

    def own_moves(self, s: PuzzleState) -> Sequence[Move]:
        return self.runner.moves(s) if s.stack and not s.discards_due else self._moves(s)

    def own_refusal(self, s: PuzzleState, move: Move) -> str:
        question = self.runner.question(s)
        if question or isinstance(move, Choose):
            return choice_refusal(question)
        return refusal(self, s, move)

    def make(self, s: PuzzleState, hidden: Hidden, move: Move, emit: Emit) -> None:
        self._makers[type(move)](s, hidden, move, emit)

    def admits(self, s: PuzzleState, thing: int, target: int) -> bool:
        return False

    def restate(self, chain: Chain, changes: Changes) -> None:
        self.fights.restate(chain.public)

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

    def _possible_events(self) -> Iterator[type[Event]]:
        yield from (events.Turn, events.Draw, events.CardLaid, events.Combo, events.NoTarget)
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
    if effect.do == STEPS:
        return None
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
        return events.OtherComboChanged if effect.to == "target" else None
    is_from_afar = effect.trigger == STANDING and effect.to not in OWN_COMBO
    adds_strength = (effect.do, effect.stat) == ("add", STRENGTH) and (effect.amount or 1) > 0
    return events.Aid if is_from_afar and adds_strength else None
