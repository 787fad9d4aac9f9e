"""SPYral's rules, put together."""

from collections.abc import Iterator, Sequence

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.games.spyral.rules import events, turns
from tabletop.games.spyral.rules.compiled import SpyChain
from tabletop.games.spyral.rules.making import STEPS, make, play_in_answer
from tabletop.games.spyral.rules.moves import legal_moves, notation_of
from tabletop.games.spyral.rules.options import FIRST_KIND
from tabletop.games.spyral.rules.position import Position, arrange, fill_hands, opening, position_of
from tabletop.games.spyral.rules.refusals import refusal_of
from tabletop.games.spyral.rules.shared_steps import SharedSteps
from tabletop.games.spyral.rules.state import SEATS, TEAM_OF, Mission, OwnMove
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.reactions import Reactions
from tabletop.language.hosting.vocabulary import HostVocabulary


class SpyralRules(SharedSteps):
    state_type, chain_type = Mission, SpyChain
    secret_hands, meanings = True, events.MEANINGS
    draws_by_handling = True  # whenever anyone listens, as the lab does
    safety_nets = frozenset({events.Reshuffle.kind, events.SuitcaseReset.kind})
    moves, make = legal_moves, make  # as methods, which spares every move some calls

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary, {**turns.STEPS, **STEPS})
        if answers := {it.kind: it.reaction for it in self.cards_in_use() if it.reaction}:
            self.reactions = Reactions(self, answers, FIRST_KIND, play_in_answer, "replace_card")
        self.move_cap = 2000 * self.values.rounds_to_win
        self.endings = {turns.DELIVERED: say("the {@suitcase} got home")}

        self.seal()
        changes = (it for it in self.script.steps() if it.do in ("add", "set", "multiply"))
        if any(it.value[0].name == "rounds won" for it in changes):
            awarded = say("{@a team} was awarded its last round")
            self.endings = {**self.endings, turns.AWARDED: awarded}

    def deal(self, rng: Rng) -> Mission:
        # Drawn even when the set-up names a seat, so that a seed deals the same cards either way.
        drawn = rng.choice(SEATS)
        s = opening(self, drawn if self.setup.first is None else self.setup.first, rng.below(2))
        self.handling.shuffle(s, rng, self.pile)
        fill_hands(self, s)
        return s

    def lay_out(self, position: Position, rng: Rng) -> Mission:
        return arrange(self, position, rng)

    def describe(self, s: Mission) -> Position | None:
        return position_of(self, s)

    def to_act(self, public: Mission) -> Seat:
        """For speed. In plain content, whatever waits begins with the seat that chooses."""
        if not public.stack:
            return public.seat
        return public.stack[-1].values[0] if self.is_plain else super().to_act(public)  # type: ignore[return-value]

    def own_moves(self, s: Mission) -> Sequence[OwnMove]:
        return [it for it in legal_moves(self, s) if not isinstance(it, Answer)]

    def own_refusal(self, s: Mission, move: OwnMove) -> str:
        return refusal_of(self, s, move)

    def own_notation(self, move: OwnMove) -> str:
        return notation_of(self, move)

    def scores(self, s: Mission) -> tuple[int, ...]:
        return tuple(map(s.rounds, TEAM_OF))

    def own_events(self) -> Iterator[type[Event]]:
        cards, values = list(self.cards_in_use()), self.values
        yield from (*events.USUAL, *self.vocabulary.events_of(self.effects_in_use()))
        for event, can_happen in (
            (events.NoEffect, any(it.is_for_rival for it in cards)),
            (events.Aim, any(it.question and (it.price or self.reactions) for it in cards)),
            (events.Blocked, self.can_block),
            (events.PlayAgain, values.free_trap and any(it.is_trap for it in cards)),
            (events.Round, values.rounds_to_win > 1),
        ):
            if can_happen:
                yield event
