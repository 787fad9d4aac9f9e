"""How the model's events are told at a host's table."""

from dataclasses import replace

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.table import Cue
from tabletop.core.wording import say
from tabletop.language.view import SeatView
from tabletop.model import events
from tabletop.model.inventory import Sort
from tabletop.model.state import State
from tabletop.table.cues import cue_of
from tabletop.table.gestures import PLACE, SEAT, THING, parsed
from tabletop.table.hosting import standings
from tabletop.table.hosting.bays import last_key
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.overlay import FIGURE
from tabletop.table.layout import STATUS
from tabletop.table.tablekit.picks import pick_of

_TO_READ = 1.0  # seconds for which a card of the designer's lies there before it acts


def shared_cue(outfit: HostOutfit, view: SeatView[State], event: Event) -> Cue:
    cue, own_keys = cue_of(outfit, view.public, event), outfit.own.thing_keys(view)

    def key_of(key: str) -> str:
        what = key.partition(":")[0]
        if key == STATUS:
            return standings.TABLE
        if what == SEAT:
            return outfit.own.seat_key(Seat(parsed(key)[1]))
        if what == PLACE and parsed(key)[1] < len(view.public.ground):
            return pick_of(FIGURE, parsed(key)[1])
        return own_keys.get(parsed(key)[1], key) if what == THING else key

    pops = [replace(it, key=key_of(it.key)) for it in cue.pops]
    cue = replace(cue, pops=pops, shakes=list(map(key_of, cue.shakes)))
    match event:
        case events.Counted(slot=slot, before=before, after=after):
            counter = outfit.parts.slot_holders[slot][0]
            if counter.sort is Sort.NUMBER and not (counter.is_mark or counter.scale):
                name = counter.term.one if abs(after - before) == 1 else counter.term.many
                words = say("{change:+,} {name}", change=after - before, name=name)
                return replace(cue, pops=[replace(it, text=words) for it in pops])
        case events.Triggered(thing=card) if 0 <= card < outfit.parts.cards:
            return _acting(outfit, view, card)
    return cue


def _acting(outfit: HostOutfit, view: SeatView[State], card: int) -> Cue:
    """A card with only text is carried out by the players, who must read it."""
    kind, is_played = outfit.parts.kind(card), not outfit.parts.sees(None, view.public.where[card])
    if kind.entry.text and not kind.entry.effects:
        face = outfit.art.card(outfit.parts.kind_of[card], 120)
        text = outfit.texts.thing(outfit.parts.kind_of[card]).worded()
        return Cue(banner=kind.name, pause=text, shows=[face])
    if is_played:
        return Cue(
            sound="card", seconds=0.4, shakes=[last_key(outfit.parts.kind_of[card])], rest=_TO_READ
        )
    return Cue(shakes=[pick_of(THING, card)])
