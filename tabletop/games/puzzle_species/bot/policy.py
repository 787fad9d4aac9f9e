"""A quick merit for each move: roughly points of the final score, against 0 for holding back."""

from collections.abc import Sequence

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.bot.effect_worth import EffectWorth
from tabletop.games.puzzle_species.bot.evaluation import Evaluation
from tabletop.games.puzzle_species.rules.grid import Spot
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import (
    NO_COMBO,
    Attack,
    ComboId,
    Discard,
    Kinds,
    Laid,
    Move,
    Pile,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.stats import KEPT
from tabletop.language.hosting.reactions import ANSWERING

WHIM = 2.0  # the most that chance adds to a merit, for `easy`
PLAYING = 1.0
FINISHING = 1.5
_USE_OF_A_POINT = 4  # the usefulness of a card in hand that is worth one point

# Some cards of an unfinished combo: their kinds, their free openings, and what they would cost.
Begun = tuple[Kinds, tuple[Spot, ...], int]


class Policy:
    def __init__(self, rules: PuzzleRules, evaluation: Evaluation) -> None:
        self.rules, self.evaluation, self.worth = rules, evaluation, EffectWorth(rules)
        deck, totals = rules.deck, rules.stats.totals
        self.usefulness = [
            totals[kind,].strength + 0.5 * totals[kind,].health for kind in deck.kinds
        ]
        self._kind_in_deck = dict(zip(rules.parts.kind_of, deck.kind_of, strict=False))
        best_first = sorted(deck.kinds, key=lambda kind: (-self.usefulness[kind], kind))
        self.rank = {kind: rank for rank, kind in enumerate(best_first)}
        self.begun: Memo[tuple[Laid, ...], Begun] = Memo(self._begun, KEPT)
        self.starts = [self._begun((Laid(deck.first_copy[kind], 0, 0),)) for kind in deck.kinds]
        self.upkeep: Memo[Kinds, float] = Memo(self._upkeep, KEPT)
        # By a pile and the catches to come, which a search meets again and again, and then by kind.
        self.gains: Memo[tuple[Pile, float], Memo[Kind, float]] = Memo(
            lambda key: Memo(lambda kind: evaluation.gain(key[0], kind, key[1])), 2000
        )

    def merits(self, public: PuzzleState, moves: Sequence[Move]) -> list[float]:
        if public.discards_due:
            return [-self.usefulness[move.kind] for move in moves if isinstance(move, Discard)]
        if public.stack:
            return [self._answer(public, move) for move in moves if isinstance(move, Choose)]
        turn = _Turn(self, public)
        if public.attacker:
            return [turn.attacking(move) if type(move) is Attack else 0 for move in moves]
        if self.rules.giants:
            return [turn.placing(move) if type(move) is Place else 0 for move in moves]
        return [turn.finishing(move.kinds) if type(move) is Play else 0 for move in moves]

    def _answer(self, public: PuzzleState, move: Choose) -> float:
        """Harm goes to the leader or the toughest combo, and help to the last or the weakest."""
        question = self.rules.runner.question(public)
        if question is None or move.option is None:
            return 0
        if question.what == ANSWERING:
            kept = self.usefulness[self._kind_in_deck[move.option]] / _USE_OF_A_POINT
            return self.worth.in_answer(self._kind_in_deck[move.option], public) - kept
        worth, standing = self.worth.of(question.line.effect), 0
        if question.what == "seat":
            standing = self.rules.scoring.score(public, Seat(move.option))
        elif question.what == "combo":
            standing = public.locate(ComboId(move.option))[1].defence
        return 2 * WHIM * worth * (1 + max(standing, 0) / 10)

    def _begun(self, cards: tuple[Laid, ...]) -> Begun:
        rules = self.rules
        kinds = tuple([rules.deck.kind_of[laid.card] for laid in cards])
        cost = rules.scoring.capped(rules.stats.totals[kinds].cuteness)
        return kinds, rules.grid.spots(cards), cost

    def _upkeep(self, kinds: Kinds) -> float:
        """What a finished combo costs: its cards, which may be taken, and strength used up."""
        health, strength, cuteness = self.rules.stats.totals[kinds]
        exposure = self.evaluation.exposure[health]
        upkeep = exposure * 0.15 * cuteness + 0.1 * strength
        return upkeep - exposure * self.worth.combos[kinds].beaten if self.worth.matters else upkeep


class _Turn:
    """One decision. What several of its moves share is worked out once, when first needed."""

    def __init__(self, policy: Policy, public: PuzzleState) -> None:
        self._policy, self._public, self._rules = policy, public, policy.rules
        self._to_come = policy.evaluation.catches_to_come(public)
        self._gains = policy.gains[public.piles[public.seat], self._to_come]
        self._prizes: dict[int, float] = {}
        self._before: dict[ComboId, tuple[tuple[Laid, ...], int, float]] = {}
        if policy.rules.giants and not public.attacker:
            kind_of = policy.rules.deck.kind_of
            self._held = sorted(
                [kind_of[card] for card in public.hands[public.seat]], key=policy.rank.__getitem__
            )
            self._unfinished = [it.finished for it in public.combos[public.seat]].count(False)

    def attacking(self, move: Attack) -> float:
        merit, worth = self._gains[move.keep], self._policy.worth
        if worth.matters:
            public, kinds_of = self._public, self._rules.deck.kinds_of
            merit += worth.combos[kinds_of(public.own(public.attacker))].winning
            merit -= worth.combos[kinds_of(public.locate(move.combo)[1])].beaten
        return merit

    def finishing(self, kinds: Kinds, number: ComboId = NO_COMBO, laid: int = 0) -> float:
        """The first `laid` cards are on the table already."""
        public, fights, worth = self._public, self._rules.fights, self._policy.worth
        power = fights.power(public, kinds, number)
        if fights.changes_others or power not in self._prizes:
            kind_of, beaten = self._rules.deck.kind_of, fights.beaten(public, kinds, number, power)
            gains = self._gains
            prizes = [gains[kind_of[laid.card]] for combo in beaten for laid in combo.cards]
            self._prizes[power] = max(0, *prizes) if prizes else 0
        prize = self._prizes[power]
        merit = FINISHING + prize - self._policy.upkeep[kinds]
        if worth.matters:
            merit += sum(worth.cards[kinds, at].played for at in range(laid, len(kinds)))
            merit += worth.combos[kinds].winning if prize else 0
        return merit

    def placing(self, move: Place) -> float:
        policy, public, kind = self._policy, self._public, move.kind
        if move.combo:
            cards, cost_before, risk_before = self._before.get(move.combo) or self._note(move.combo)
            laid = Laid(self._rules.deck.first_copy[kind], move.x, move.y)
            kinds, spots, cost = policy.begun[(*cards, laid)]
        else:
            kinds, spots, cost = policy.starts[kind]
        rest = self._held[:]
        rest.remove(kind)
        closers, gaps = _closed(spots, rest)
        if not (gaps or public.finished_one):
            whole = (*kinds, *closers)
            if self._rules.deck.agree(whole, finished=True):
                # What is begun comes before any fresh start.
                begun = 2 * WHIM + cost_before / 2 if move.combo else 0
                return self.finishing(whole, move.combo, len(kinds) - 1) + begun
        merit = -cost * policy.evaluation.stays_open(gaps, self._to_come) if gaps else 0
        if policy.worth.matters:
            merit += policy.worth.cards[kinds, len(kinds) - 1].played
        if public.played:
            return merit - WHIM
        return merit + PLAYING + (risk_before if move.combo else -self._unfinished)

    def _note(self, number: ComboId) -> tuple[tuple[Laid, ...], int, float]:
        """An unfinished combo's cards, its cost, and that cost times the chance to pay it."""
        cards = self._public.own(number).cards
        _, spots, cost = self._policy.begun[cards]
        gaps = _closed(spots, self._held[:])[1]
        risk = cost * self._policy.evaluation.stays_open(gaps, self._to_come)
        self._before[number] = cards, cost, risk
        return self._before[number]


def _closed(spots: Sequence[Spot], held: list[Kind]) -> tuple[list[Kind], list[Spot]]:
    """The cards of a hand that close these openings, and the openings left. Uses up `held`."""
    closers, gaps = [], []
    for spot in spots:
        closing = spot.closing
        for kind in held:
            if kind in closing:
                held.remove(kind)
                closers.append(kind)
                break
        else:
            gaps.append(spot)
    return closers, gaps
