"""How a host tells its own events: each one's line in the log, beside its sound and motion."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic

from msgspec import structs

from tabletop.core.effects.sentences import told
from tabletop.core.events import EffectDeclined, EffectsAct, Event
from tabletop.core.hidden import Public
from tabletop.core.table import Cue, Player, Pop
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.language.hosting.reactions import ANSWERING
from tabletop.language.hosting.rules import HostRules

Cues = Mapping[type[Event], Cue]
Holes = dict[str, object]
Wordings = Mapping[str, Callable[[Any], object]]

CANCELLED = Cue("The card was cancelled.", "refuse", 0.5, "Cancelled!")


class Teller(ABC, Generic[Public]):
    """Every text and key in `cues` is a template. A pop that comes out empty is left out.

    The holes are the event's facts, `name` for its seat, and `source` where effects act.
    `wordings` puts facts of these names, such as a card's number, into words.
    """

    unlisted = Cue(seconds=0)
    unanswered = ""  # the line for a seat that lets a rival's card act

    def __init__(
        self, rules: HostRules[Any, Any], players: Sequence[Player], cues: Cues, wordings: Wordings
    ) -> None:
        self.names = [player.name for player in players]
        self._runner, self._cues, self._wordings = rules.runner, cues, wordings

    @abstractmethod
    def opening(self, public: Public) -> Cue:
        """Tells who begins."""

    def more_holes(self, event: Event) -> Holes:
        return {}

    def other_line(self, event: Event) -> str | None:
        """The template in place of the listed one, where an event's facts call for another."""
        return None

    def staged(self, public: Public, event: Event, cue: Cue) -> Cue:
        """The listed cue, already worded, with whatever depends on the state."""
        return cue

    def actor(self, event: Event) -> str:
        """Whom the lines about effects name."""
        return self.names[event.seat]

    def tell(self, event: Event) -> str:
        if self._is_unanswered(event):
            return say(self.unanswered, name=self.names[event.seat])
        if type(event) in self._cues:
            other = self.other_line(event)
            if template := self._cues[type(event)].log if other is None else other:
                return say(template, **self._holes(event))
        return told(self._runner, event, self.actor(event)) or ""

    def cue(self, public: Public, event: Event) -> Cue:
        listed = self._cues.get(type(event))
        cue = _filled(listed, self._holes(event)) if listed else self.unlisted
        return self.staged(public, event, cue)

    def _is_unanswered(self, event: Event) -> bool:
        if not isinstance(event, EffectDeclined):
            return False
        ask = self._runner.programs[event.program].lines[0].ask
        return ask is not None and ask.what == ANSWERING

    def _holes(self, event: Event) -> Holes:
        holes = structs.asdict(event)
        for fact in holes.keys() & self._wordings.keys():
            holes[fact] = self._wordings[fact](holes[fact])
        if isinstance(event, EffectsAct):
            holes["source"] = title_of(self._runner.programs[event.program].name)
        return {**holes, "name": self.names[event.seat], **self.more_holes(event)}


def _filled(cue: Cue, holes: Holes) -> Cue:
    """The match adds the log's line."""

    def fill(template: str) -> str:
        return say(template, **holes)

    pops = (Pop(fill(it.key), fill(it.text), it.colour) for it in cue.pops)
    return replace(
        cue,
        log="",
        banner=fill(cue.banner),
        pause=fill(cue.pause),
        pops=[it for it in pops if it.text],
        shakes=[*map(fill, cue.shakes)],
        jumps=[*map(fill, cue.jumps)],
    )
