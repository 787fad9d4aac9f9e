"""Rating moves: each is tried on a copy of the table, so that no card need be known."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar

from tabletop.core.effects.runner import Choose
from tabletop.core.effects.vocabulary import Chain
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Card, Kind, Space
from tabletop.games.spyral.bot.evaluation import Evaluation, stacks_of
from tabletop.games.spyral.content import DECK, MOST_IN_HAND
from tabletop.games.spyral.rules.apply import act, has_free_trap
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.moves import plays_of
from tabletop.games.spyral.rules.options import FIRST_KIND, FIRST_SPACE, trap_option
from tabletop.games.spyral.rules.state import (
    RIVAL,
    SEATS,
    TEAM_OF,
    TEAMS,
    Move,
    Play,
    Public,
    Respawn,
    Team,
)
from tabletop.games.spyral.rules.ways import stance_of

# In cards of the race.
WIN = 1000.0
_TRAP = 4.0  # one that is sure to hit, divided by the life of its victim
_FREE_CARD = 3.0

_QUESTIONS_LOOKED_AHEAD = 2
_DESTINATIONS_TRIED = 3

Rated = tuple[float, Move]
Answer = TypeVar("Answer", Play, Choose)

rating_of = itemgetter(0)


class Policy:
    def __init__(self, parts: Components) -> None:
        self._parts = parts
        self.evaluation = Evaluation(parts)
        effects = parts.effects_in_use()
        self._reads_hands = self.evaluation.hands_vary or any(
            word and parts.vocabulary.measure(word) is parts.vocabulary.measure("cards")
            for each in effects
            for word in (each.per, each.when.stat)
        )
        self._no_hands = Hidden.empty(len(SEATS), 0)
        # By kind: all that it does is to lay one stack, which needs no trial.
        self._lays_only = [bool(card.is_trap and card.only_line) for card in parts.cards]
        plain_traps = sum(bool(card.is_trap and card.only_line) for card in parts.cards_in_use())
        self._trials_move_traps = sum(it.do in ("lay", "clear") for it in effects) > plain_traps

    def rated(self, public: Public, hand: Hand, moves: Sequence[Move], most: int) -> list[Rated]:
        """Moves, with the lead each leaves the team. Of one card's targets, the `most` best."""
        hidden = self.stand_in(public, hand)
        if isinstance(moves[0], Respawn):
            team = TEAM_OF[public.seat]
            return [(self._rating(public, hidden, move, team), move) for move in moves]
        if public.pending:
            return self._rated_answers(public, hidden, [m for m in moves if isinstance(m, Choose)])
        by_kind: dict[Kind, list[Play]] = {}
        for play in moves:
            assert isinstance(play, Play)
            by_kind.setdefault(play.kind, []).append(play)
        rated: list[Rated] = []
        for plays in by_kind.values():
            rated += self._rated_plays(public, hidden, plays)[:most]
        return rated

    def _rated_plays(self, public: Public, hidden: Hidden, plays: Sequence[Play]) -> list[Rated]:
        """Of one card, the best first."""
        team, kind = TEAM_OF[public.seat], plays[0].kind
        card = self._parts.cards[kind]
        free = _FREE_CARD if card.is_trap and has_free_trap(self._parts, public) else 0
        if plays[0].option is None or card.question is None:
            return [(self._rating(public, hidden, plays[0], team) + free, plays[0])]
        rated: list[Rated]
        if self._lays_only[kind]:
            lead, amount = self.evaluation.lead(public, team) + free, card.effects[0].amount or 1
            worths = self.trap_worths(public, team, plays, lead, amount)
            rated = list(zip(worths, plays, strict=True))
        else:
            target = RIVAL[team] if card.first_target == "rival" else team
            tried = self._worth_trying(public, team, target, card.question.what, plays)
            rated = [(self._rating(public, hidden, play, team) + free, play) for play in tried]
        rated.sort(key=rating_of, reverse=True)
        return rated

    def _rated_answers(
        self,
        public: Public,
        hidden: Hidden,
        answers: Sequence[Choose],
        depth: int = _QUESTIONS_LOOKED_AHEAD,
    ) -> list[Rated]:
        seat = public.pending[0].cause.seat
        question, team = self._parts.runner.question(public, hidden.hands[seat]), TEAM_OF[seat]
        assert question is not None
        picks = [answer for answer in answers if answer.option is not None]
        if question.what == "card":
            picks = sorted(picks, key=self._usefulness(public, hidden))[:1]
        elif question.target is not None:
            picks = self._worth_trying(public, team, TEAMS[question.target], question.what, picks)
        tried = [*picks, *(answer for answer in answers if answer.option is None)]
        return [(self._rating(public, hidden, answer, team, depth), answer) for answer in tried]

    def _usefulness(self, public: Public, hidden: Hidden) -> Callable[[Choose], float]:
        """Of the card that an answer would discard, if it were played now."""
        now = public.copy()
        now.seat, now.pending = public.pending[0].cause.seat, ()

        def usefulness(answer: Choose) -> float:
            play = plays_of(self._parts, now, Kind((answer.option or 0) - FIRST_KIND))[0]
            return self._rating(now, hidden, play, TEAM_OF[now.seat], 0)

        return usefulness

    def _worth_trying(
        self, public: Public, team: Team, target: Team, what: str, moves: Sequence[Answer]
    ) -> list[Answer]:
        """Of the many places that a question may offer, the few that look best."""
        if what == "way":
            return list(moves)
        if what == "space":
            cost, facing = self.evaluation.routes(public, target).cost, public.spies[target].facing
            aims = self._parts.board.starts if public.carrier == target else (public.suitcase,)
            spaces = [Space((move.option or 0) - FIRST_SPACE) for move in moves]
            left = [0 if space in aims else cost[stance_of(space, facing)] for space in spaces]
            promise = [-cards for cards in left] if target == team else left
        else:
            promise = self.trap_worths(public, team, moves, 0, -1 if what == "trap" else 1)
        ranked = sorted(zip(promise, moves, strict=True), key=rating_of, reverse=True)
        return [move for _, move in ranked[:_DESTINATIONS_TRIED]]

    def trap_worths(
        self, public: Public, team: Team, moves: Sequence[Play | Choose], lead: float, count: int
    ) -> list[float]:
        """The lead with so many more traps in the place that each move names."""
        spy, rival = public.spies[team], public.spies[RIVAL[team]]
        ours, theirs = (self.evaluation.forecast(public, each) for each in (team, RIVAL[team]))
        loss, gain = count * _TRAP / (spy.life or 1), count * _TRAP / (rival.life or 1)
        catch, risk = theirs.get, ours.get
        return [
            lead + gain * catch(move.option, 0.0) - loss * risk(move.option, 0.0) for move in moves
        ]

    def stand_in(self, public: Public, hand: Hand) -> Hidden:
        """Only the sizes of the other hands matter to a trial, and the usual size is taken."""
        if not self._reads_hands:
            return self._no_hands
        hands = [[Card(0)] * self._parts.values.hand_size for _ in SEATS]
        hands[public.pending[0].cause.seat if public.pending else public.seat] = list(hand)
        return Hidden(hands, {DECK: [Card(0)] * MOST_IN_HAND}, self._no_hands.rng).copy()

    def tried(self, public: Public, hidden: Hidden, move: Move, emit: Emit = silent) -> Chain:
        """The move made on copies, as far as its next question, and without the turn going on."""
        after = public.copy()
        chain = Chain(self._parts, after, hidden.copy() if self._reads_hands else hidden, emit)
        if after.pending:
            after.pending = tuple(it for it in after.pending if isinstance(it.program, int))
        act(chain, move)
        if after.pending:
            self._parts.runner.settle(chain)
        return chain

    def _rating(
        self,
        public: Public,
        hidden: Hidden,
        move: Move,
        team: Team,
        depth: int = _QUESTIONS_LOOKED_AHEAD,
    ) -> float:
        chain = self.tried(public, hidden, move)
        after: Public = chain.public
        if after.is_round_over:
            return WIN if after.carrier == team else -WIN
        if after.pending and depth:
            seat = after.pending[0].cause.seat
            answers = self._parts.runner.moves(after, chain.hidden.hands[seat])
            best = max(map(rating_of, self._rated_answers(after, chain.hidden, answers, depth - 1)))
            lead: float = best if TEAM_OF[seat] == team else -best
            if abs(lead) == WIN:
                return lead
        else:
            lead = self.evaluation.lead(after, team)
        if self.evaluation.hands_vary:
            lead += self.evaluation.lead_in_cards(chain.hidden, team)
            lead -= self.evaluation.lead_in_cards(hidden, team)
        return lead + self._traps_moved(public, after, team) if self._trials_move_traps else lead

    def _traps_moved(self, before: Public, after: Public, team: Team) -> float:
        """The worth of those laid or cleared. One that went off has been counted as damage."""
        if before.mines == after.mines and before.lasers == after.lasers:
            return 0
        old, new = stacks_of(before), stacks_of(after)
        for trap, place in after.sprung[len(before.sprung) :]:
            old.pop(trap_option(trap, place), None)
        changes = ((it, new.get(it, 0) - old.get(it, 0)) for it in sorted(old.keys() | new.keys()))
        return sum(
            self.trap_worths(after, team, [Choose(option)], 0, count)[0]
            for option, count in changes
            if count
        )
