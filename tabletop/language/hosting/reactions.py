"""Cards that are played from the hand in answer to a rival's card, before that one acts.

A host adds `TRIGGER`, `CANCELLING` and `marks_for` to its vocabulary. Once a card is laid down it
calls `offer`, and goes on with a step of its rules that begins with `was_cancelled`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import Act, Action, Ask, Cause, Chain, Trigger, Who
from tabletop.core.events import Event
from tabletop.core.hidden import Hand
from tabletop.core.ids import Card, Seat
from tabletop.language import files
from tabletop.language.hosting.bridge import Price, pay
from tabletop.language.hosting.effects import Bearer
from tabletop.language.hosting.files import HostCard
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.runner import EFFECTS, Progress
from tabletop.model.state import State

REACT, CANCEL = "react", "cancel"
ANSWERING = "reaction"  # the `Ask.what` of the question
_CANCELLED = "card cancelled"  # a mark of the table, until the card would have acted


class Cancel(Event, frozen=True):
    """The card that was just played will not act."""


def _cancel(rules: HostRules[Any, Any], effect: Any) -> Act:
    def act(chain: Chain, cause: Cause, *_: object) -> None:
        chain.public.numbers[rules.parts.slots[_CANCELLED][0]] = 1
        chain.emit(Cancel(cause.seat))

    return act


TRIGGER = Trigger(
    REACT,
    "you play the card from your hand in answer to a rival's card, before that one acts",
    "if you play this in answer to a rival’s card",
)
CANCELLING = Action(
    CANCEL,
    "keeps the rival's card from acting",
    "cancel that card",
    _cancel,
    "effects/lock",
    1.5,
    triggers=(REACT,),
    trigger=REACT,
    events=(Cancel,),
)


def marks_for(cards: Iterable[HostCard[Any]]) -> dict[str, files.MarkEntry]:
    """For `Equipment.declared`. A game without such cards keeps the shape of its state."""
    reacts = any(it.trigger == REACT or it.do == CANCEL for card in cards for it in card.effects)
    return {_CANCELLED: files.MarkEntry(of="table", shown=False)} if reacts else {}


class Reaction(NamedTuple):
    program: Program
    price: Price | None


class Reactions:
    """A seat is asked whatever it holds, or the asking would tell the table of its hand."""

    def __init__(
        self,
        rules: HostRules[Any, Any],
        by_kind: Mapping[Any, Reaction],
        first_option: int,
        lay_down: Callable[[Any, Seat, Card], None],
        afterwards: str | None = None,
    ) -> None:
        """An option is `first_option` and a kind of card. `lay_down` takes the chain, and
        `afterwards` is the step of the rules that follows a reaction, such as a draw."""
        self._rules, self._by_kind, self._first_option = rules, by_kind, first_option
        self._lay_down, self._afterwards = lay_down, afterwards
        parts, words = rules.parts, rules.vocabulary
        self._cards = [it for it in range(parts.cards) if parts.kind_of[it] in by_kind]
        self._slot = parts.slots[_CANCELLED][0]
        effect = words.effect_type(do=CANCEL, to="me", trigger=REACT, may=True)
        prompt = "play a card in answer, if you wish"
        ask = Ask(ANSWERING, prompt, self._options, secret=True, always=True)
        line = Line(effect, words.targets["me"], self._find, lambda *_: 1, ask, self._play, None)
        self.question = rules.runner.add(
            Bearer("Reaction", words.equipment.usual[0], REACT), [line]
        )

    def offer(self, chain: Chain, seats: Iterable[Seat]) -> None:
        """To each in turn, until one cancels the card."""
        rules = self._rules
        chain.public.numbers[self._slot] = 0
        for seat in seats:
            rules.runner.run(chain, self.question, rules.cause_of(chain.public, seat))

    def was_cancelled(self, s: State) -> bool:
        return bool(s.numbers[self._slot])

    def is_asking(self, s: State) -> bool:
        top = s.stack[-1] if s.stack else None
        return bool(top and top.at == EFFECTS and Progress.of(top).program == self.question.number)

    def _find(self, chain: Chain, cause: Cause) -> Sequence[Who]:
        """Nobody is asked when all can see that they have no such card."""
        s, parts = chain.public, self._rules.parts
        if parts.seers[self._rules.hands[cause.seat]] == parts.everyone:
            can_react = self._usable(s, self._rules.hand_of(s, cause.seat), cause)
            return (cause.me,) if can_react and not self.was_cancelled(s) else ()
        is_unseen = any(parts.seers[s.where[it]] != parts.everyone for it in self._cards)
        may_have_one = is_unseen and self._rules.hand_of(s, cause.seat)
        return (cause.me,) if may_have_one and not self.was_cancelled(s) else ()

    def _usable(self, s: State, hand: Hand, cause: Cause) -> dict[int, Cause]:
        """By option, with a card of that kind as `this`."""
        found: dict[int, Cause] = {}
        for card in hand:
            kind = self._rules.parts.kind_of[card]
            if reaction := self._by_kind.get(kind):
                its = Cause(cause.seat, cause.me, cause.other, card)
                if reaction.price is None or reaction.price.is_met(s, its):
                    found.setdefault(self._first_option + kind, its)
        return found

    def _options(self, rules: Any, s: State, hand: Hand, cause: Cause, who: Who) -> list[int]:
        return sorted(self._usable(s, hand, cause))

    def _play(self, chain: Chain, cause: Cause, who: Who, amount: int, option: int) -> None:
        s, runner = chain.public, self._rules.runner
        its = self._usable(s, self._rules.hand_of(s, cause.seat), cause)[option]
        program, price = self._by_kind[option - self._first_option]
        self._lay_down(chain, cause.seat, Card(its.this))
        pay(chain, price, its)
        runner.run(chain, program, its)
        if self._afterwards:
            runner.then(chain, self._afterwards, cause)
