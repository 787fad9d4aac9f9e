"""Rating moves: each is tried on a copy of the table, so that no card need be known."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.events import Emit, silent
from tabletop.core.ids import Kind, Space
from tabletop.core.rng import Rng
from tabletop.games.spyral.bot.evaluation import Evaluation, stacks_of
from tabletop.games.spyral.content import DECK, MOST_IN_HAND
from tabletop.games.spyral.rules.card_kinds import CompiledCard
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.making import try_out
from tabletop.games.spyral.rules.moves import plays_of
from tabletop.games.spyral.rules.options import FIRST_KIND, FIRST_SPACE, trap_option
from tabletop.games.spyral.rules.state import (
    RIVAL,
    SEATS,
    TEAM_OF,
    TEAMS,
    Mission,
    Move,
    Play,
    Respawn,
    Team,
)
from tabletop.games.spyral.rules.turns import has_free_trap
from tabletop.games.spyral.rules.ways import stance_of
from tabletop.language.hosting.answers import answers_to
from tabletop.language.hosting.reactions import ANSWERING

# In cards of the race.
WIN = 1000.0
_TRAP = 4.0  # one that is sure to hit, divided by the life of its victim
_FREE_CARD = 3.0
_REACTION = 1.5  # one that is kept for a better moment
_UNSEEN = 0.5  # of the worth of shared steps, since a trial shows only what they do to the race

_QUESTIONS_LOOKED_AHEAD = 2
_DESTINATIONS_TRIED = 3
_REPLIES_TRIED = 4

Rated = tuple[float, Move]
Aimed = TypeVar("Aimed", Play, Choose)

rating_of = itemgetter(0)


def _extra_worth(rules: CompiledRules, card: CompiledCard) -> float:
    """Of playing it in one's own turn, beyond what a trial shows."""
    words, entry = rules.vocabulary, rules.deck.entries[card.kind]
    steps = [it for it in card.effects if (it.do, it.trigger) == (STEPS, "play")]
    unseen = words.worth(steps, DECK) + words.worth_of_cost(entry, DECK)
    return _UNSEEN * unseen - _REACTION * bool(card.reaction)


class Policy:
    def __init__(self, rules: CompiledRules) -> None:
        self._rules = rules
        self.evaluation = Evaluation(rules)
        effects = rules.effects_in_use()
        self._reads_hands = (
            self.evaluation.hands_vary
            or bool(rules.reactions)
            or any(
                word and rules.vocabulary.measure(word) is rules.vocabulary.measure("cards")
                for each in effects
                for word in (each.per, each.when.stat)
            )
        )
        self._dice = Rng.seeded(0)
        # By kind: all that it does is to lay one stack, which needs no trial.
        self._lays_only = [bool(it.is_trap and it.only_line and not it.price) for it in rules.cards]
        self._extras = [_extra_worth(rules, it) for it in rules.cards]  # by kind
        plain_traps = sum(bool(card.is_trap and card.only_line) for card in rules.cards_in_use())
        self._trials_move_traps = (
            not rules.is_plain or sum(it.do in ("lay", "clear") for it in effects) > plain_traps
        )

    def rated(self, public: Mission, moves: Sequence[Move], most: int) -> list[Rated]:
        """Moves, with the lead each leaves the team. Of one card's targets, the `most` best."""
        public = self.blinded(public)
        if isinstance(moves[0], Respawn):
            team = TEAM_OF[public.seat]
            return [(self._rating(public, move, team), move) for move in moves]
        if public.stack:
            return self._rated_answers(public, [m for m in moves if isinstance(m, Choose)])
        by_kind: dict[Kind, list[Play]] = {}
        for play in moves:
            assert isinstance(play, Play)
            by_kind.setdefault(play.kind, []).append(play)
        rated: list[Rated] = []
        for plays in by_kind.values():
            rated += self._rated_plays(public, plays)[:most]
        return rated

    def _rated_plays(self, public: Mission, plays: Sequence[Play]) -> list[Rated]:
        """Of one card, the best first."""
        team, kind = TEAM_OF[public.seat], plays[0].kind
        card = self._rules.cards[kind]
        free = _FREE_CARD if card.is_trap and has_free_trap(self._rules, public) else 0
        free += self._extras[kind]
        if plays[0].option is None or card.question is None:
            return [(self._rating(public, plays[0], team) + free, plays[0])]
        rated: list[Rated]
        if self._lays_only[kind]:
            lead, amount = self.evaluation.lead(public, team) + free, card.effects[0].amount or 1
            worths = self.trap_worths(public, team, plays, lead, amount)
            rated = list(zip(worths, plays, strict=True))
        else:
            target = RIVAL[team] if card.first_target == "rival" else team
            tried = self._worth_trying(public, team, target, card.question.what, plays)
            rated = [(self._rating(public, play, team) + free, play) for play in tried]
        rated.sort(key=rating_of, reverse=True)
        return rated

    def _rated_answers(
        self,
        public: Mission,
        answers: Sequence[Choose],
        depth: int = _QUESTIONS_LOOKED_AHEAD,
    ) -> list[Rated]:
        seat = self._rules.to_act(public)
        question, team = (
            self._rules.runner.question(public, self._rules.hand_of(public, seat)),
            TEAM_OF[seat],
        )
        assert question is not None
        picks = [answer for answer in answers if answer.option is not None]
        if question.what == ANSWERING:
            return [
                (self._rating(public, it, team, 0) - _REACTION * (it.option is not None), it)
                for it in answers
            ]
        if question.what == "card":
            picks = sorted(picks, key=self._usefulness(public))[:1]
        elif question.target is not None:
            picks = self._worth_trying(public, team, TEAMS[question.target], question.what, picks)
        tried = [*picks, *(answer for answer in answers if answer.option is None)]
        return [(self._rating(public, answer, team, depth), answer) for answer in tried]

    def _usefulness(self, public: Mission) -> Callable[[Choose], float]:
        """Of the card that an answer would discard, if it were played now."""
        now = public.copy()
        now.seat, now.stack = self._rules.to_act(public), ()

        def usefulness(answer: Choose) -> float:
            play = plays_of(self._rules, now, Kind((answer.option or 0) - FIRST_KIND))[0]
            return self._rating(now, play, TEAM_OF[now.seat], 0)

        return usefulness

    def _worth_trying(
        self, public: Mission, team: Team, target: Team, what: str, moves: Sequence[Aimed]
    ) -> list[Aimed]:
        """Of the many places that a question may offer, the few that look best."""
        if what == "way":
            return list(moves)
        if what == "space":
            cost, facing = self.evaluation.routes(public, target).cost, public.facing(target)
            aims = self._rules.board.starts if public.carrier == target else (public.suitcase,)
            spaces = [Space((move.option or 0) - FIRST_SPACE) for move in moves]
            left = [0 if space in aims else cost[stance_of(space, facing)] for space in spaces]
            promise = [-cards for cards in left] if target == team else left
        else:
            promise = self.trap_worths(public, team, moves, 0, -1 if what == "trap" else 1)
        ranked = sorted(zip(promise, moves, strict=True), key=rating_of, reverse=True)
        return [move for _, move in ranked[:_DESTINATIONS_TRIED]]

    def trap_worths(
        self, public: Mission, team: Team, moves: Sequence[Play | Choose], lead: float, count: int
    ) -> list[float]:
        """The lead with so many more traps in the place that each move names."""
        life, rivals_life = public.life(team), public.life(RIVAL[team])
        ours, theirs = (self.evaluation.forecast(public, each) for each in (team, RIVAL[team]))
        loss, gain = count * _TRAP / (life or 1), count * _TRAP / (rivals_life or 1)
        catch, risk = theirs.get, ours.get
        return [
            lead + gain * catch(move.option, 0.0) - loss * risk(move.option, 0.0) for move in moves
        ]

    def blinded(self, public: Mission) -> Mission:
        """Only the sizes of the other hands matter to plain cards, and the usual size is taken."""
        rules = self._rules
        if not rules.is_plain:
            return rules.blinded(public)[0]
        if not self._reads_hands:
            return public
        blind, seat = public.copy(), rules.to_act(public)
        for other in (it for it in SEATS if it != seat):
            blind.places[rules.hands[other]] = (0,) * rules.values.hand_size
        blind.places[rules.pile] = (0,) * MOST_IN_HAND
        return blind

    def tried(self, public: Mission, move: Move, emit: Emit = silent) -> Mission:
        after = public.copy()
        dice = self._dice.copy() if self._reads_hands or not self._rules.is_plain else self._dice
        try_out(SpyChain(self._rules, after, dice, emit), move)
        reactions = self._rules.reactions
        while reactions and reactions.is_asking(after):  # the partner's cards are unknown
            try_out(SpyChain(self._rules, after, dice, emit), Choose(None))
        return after

    def _rating(
        self,
        public: Mission,
        move: Move,
        team: Team,
        depth: int = _QUESTIONS_LOOKED_AHEAD,
    ) -> float:
        after = self.tried(public, move)
        if after.result:
            return 0 if after.winner is None else WIN if after.winner == team else -WIN
        if after.is_round_over:
            return WIN if after.carrier == team else -WIN
        if after.question and depth:
            replies = answers_to(after.question)[:_REPLIES_TRIED]
            ratings = [self._rating(after, it, team, depth - 1) for it in replies]
            lead = max(ratings) if TEAM_OF[after.question.seat] == team else min(ratings)
            if abs(lead) == WIN:
                return lead
        elif after.stack and depth:
            seat = self._rules.to_act(after)
            answers = self._rules.runner.moves(after)
            best: float = max(map(rating_of, self._rated_answers(after, answers, depth - 1)))
            lead = best if TEAM_OF[seat] == team else -best
            if abs(lead) == WIN:
                return lead
        else:
            lead = self.evaluation.lead(after, team)
        if self.evaluation.hands_vary:
            lead += self.evaluation.lead_in_cards(after, team)
            lead -= self.evaluation.lead_in_cards(public, team)
        return lead + self._traps_moved(public, after, team) if self._trials_move_traps else lead

    def _traps_moved(self, before: Mission, after: Mission, team: Team) -> float:
        """The worth of those laid or cleared. One that went off has been counted as damage."""
        if before.mine_stacks == after.mine_stacks and before.lasers == after.lasers:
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
