"""A whole move's lines: whom each is about, and which are told together."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.messages import NOTHING, Message, message
from tabletop.language.secrets import Secrets
from tabletop.language.sentences import grammar as g
from tabletop.language.sentences.story import Story
from tabletop.language.tree import Action
from tabletop.model import events
from tabletop.model.inventory import HAND, NONE, Counter, Sort

_OF_THE_TABLE = (events.RoundBegan, events.PhaseBegan, events.Shuffled, events.Refilled)
_ONLY_COUNTS = ("add", "set", "multiply", "if", "block", "say", "remember")


class Line(NamedTuple):
    seat: Seat | None  # whom it is about
    text: Message


_NO_LINE = Line(None, NOTHING)


class Log(Story):
    def lines(self, happened: Sequence[Event]) -> list[Line]:
        """One for each event. Its text is false if another one speaks for it."""
        lines = [self._about(it) for it in happened]
        starts = [at for at, it in enumerate(happened) if isinstance(it, events.Acted)]
        for start, end in zip(starts, [*starts[1:], len(happened)], strict=False):
            self._lead(happened, lines, start, end)
        for at, (event, after) in enumerate(pairwise(happened)):
            if isinstance(event, events.Rolled) and (total := self._running_total(after)):
                text = self._sentence(g.spaced(self._clause(event), total))
                lines[at : at + 2] = Line(event.seat, text), _NO_LINE
        self._drop_the_obvious(happened, lines)
        deals = ((at, it) for at, it in enumerate(happened) if lines[at].text)
        for deal, alike in groupby([*deals], lambda it: self._deal_of(it[1])):
            places, dealt = zip(*alike, strict=True)
            takers = [self._owner(it.target) for it in dealt] if deal else []
            if len(set(takers)) == len(takers) > 1:
                for at in places:
                    lines[at] = _NO_LINE
                lines[places[0]] = Line(None, self._dealt(dealt[0], takers))
        return lines

    def _drop_the_obvious(self, happened: Sequence[Event], lines: list[Line]) -> None:
        """A new round gets few lines, so that the scores of the last one stay in sight."""
        told = [(at, it) for at, it in enumerate(happened) if lines[at].text]
        for (at, event), (_, after) in pairwise(told):
            deal = self._deal_of(after)
            if isinstance(event, events.Shuffled) and deal and deal[1] == event.place:
                lines[at] = _NO_LINE
        opening = next((at for at, it in enumerate(self._script.phases) if it.actions), None)
        for at, event in told:
            if isinstance(event, events.PhaseBegan) and event.phase == opening:
                lines[at] = _NO_LINE

    def _about(self, event: Event) -> Line:
        text, seats = self.line(event), [event.seat]
        if isinstance(event, events.Moved):
            if event.step in self._laying_out:
                return _NO_LINE
            seats += map(Seat, (self._owner(event.target), self._owner(event.source)))
        if isinstance(event, events.Counted):
            counter, holder = self._parts.slot_holders[event.slot]
            if counter.scope == "team":
                is_mine = self._parts.side(event.seat) == self._parts.side(holder)
                return Line(event.seat if is_mine else Seat(holder), text)
            if counter.scope == "player":
                return Line(Seat(holder), text)
        for seat in seats:
            if seat != NONE and text.opens_with(self.player(seat).subject):
                return Line(seat, text)
        is_upkeep = getattr(event, "step", "") in self._voices.upkeep
        return Line(None if is_upkeep or isinstance(event, _OF_THE_TABLE) else event.seat, text)

    @cached_property
    def _laying_out(self) -> set[str]:
        """The set-up's steps that only put things where the table shows them."""
        return {it.key for step in self._script.setup for it in step.steps() if it.do == "put"}

    def _lead(self, happened: Sequence[Event], lines: list[Line], start: int, end: int) -> None:
        """An action's own line comes before what it causes, and says if it scored nothing."""
        acted = happened[start]
        assert isinstance(acted, events.Acted)
        for at in range(start + 1, end) if not lines[start].text else ():
            if getattr(happened[at], "step", "") in self._voices.verbs:
                lines[start], lines[at] = lines[at], _NO_LINE
                return
        if (counter := self._scoring.get(acted.action)) and lines[start].text:
            counted = (it for it in happened[start:end] if isinstance(it, events.Counted))
            if all(self._parts.slot_holders[it.slot][0] is not counter for it in counted):
                template = "{done}, and gains no {it:many}"
                text = message(template, done=self._clause(acted), it=counter.term)
                lines[start] = Line(acted.seat, self._sentence(text))

    @cached_property
    def _scoring(self) -> dict[int, Counter | None]:
        return {it.number: self._scored_by(it) for it in self._script.actions}

    def _scored_by(self, action: Action) -> Counter | None:
        """The counter, if the action is only there to add to it."""
        steps = [it for step in action.steps for it in step.steps()]
        if action.picks or any(it.do not in _ONLY_COUNTS for it in steps):
            return None
        # A preview stops short of what is unknown, and must not take that for no gain.
        secrets, phrases = Secrets(self._script, None), [it for s in steps for it in s.phrases()]
        if any(secrets.read_by(it) or "random" in (p.op for p in it.parts()) for it in phrases):
            return None
        adds = [it for it in steps if it.do == "add"]
        counters: set[Counter] = {it.value[0] for it in adds}
        is_gain = all(
            (to := it.parts.get("to"))
            and to.value is self._script.me
            and it.parts["amount"].op != "minus"
            and not (it.parts["amount"].op == "number" and it.parts["amount"].value < 0)
            for it in adds
        )
        shown = [it for it in counters if it.entry and it.entry.shown]
        return shown[0] if is_gain and len(shown) == 1 else None

    def _running_total(self, event: Event) -> Message:
        """“(pot: 8)”, of a counter of the table that a roll has just added to."""
        if not isinstance(event, events.Counted) or not self.line(event):
            return NOTHING
        counter, step = self._parts.slot_holders[event.slot][0], self._voices.steps.get(event.step)
        is_sum = counter.sort is Sort.NUMBER and not counter.scale and step and step.do == "add"
        if counter.scope != "table" or not is_sum:
            return NOTHING
        return message("({name}: {total:,})", name=counter.name, total=event.after)

    def _deal_of(self, event: Event) -> tuple[str, int, int] | None:
        """The same for those who are dealt the same number of unseen cards."""
        if not isinstance(event, events.Moved) or set(event.things) != {NONE}:
            return None
        step, target = self._voices.steps.get(event.step), self._parts.places[event.target].family
        is_dealt = step and (
            step.do == "deal" or (step.do == "draw" and step.key in self._voices.upkeep)
        )
        is_to_a_player = target.scope == "player" and target.count == 1
        return (
            (event.step, event.source, len(event.things)) if is_dealt and is_to_a_player else None
        )

    def _dealt(self, first: events.Moved, takers: Sequence[int]) -> Message:
        template = (
            "each player is dealt {it}"
            if len(takers) == self._parts.seats
            else "{who} are each dealt {it}"
        )
        who = g.all_of(self.player(it).subject for it in takers)
        dealt = message(template, who=who, it=self.things(first.things))
        if self._parts.places[first.target].family.name != HAND:
            target = self.place(first.target, takers[0])
            dealt = message("{dealt} for {target}", dealt=dealt, target=target)
        return self._sentence(dealt)
