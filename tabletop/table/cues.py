"""How each event is told: its pace, its sound, and what floats up or stops the table."""

from tabletop.core.events import Event
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import say
from tabletop.model import events
from tabletop.model.inventory import NONE, Sort
from tabletop.model.state import State
from tabletop.table.context import Outfit
from tabletop.table.gestures import PLACE, SEAT, THING
from tabletop.table.layout import STATUS
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import SOURCE, TARGET

_GAIN, _LOSS = "#7dffb0", "#ff9d8f"
_LONGEST_BANNER = 44
_MOST_SHOWN = 8


def cue_of(outfit: Outfit, state: State, event: Event) -> Cue:
    seat, accent = pick_of(SEAT, event.seat), outfit.palette.accent
    match event:
        case events.Moved():
            return _moved(outfit, state, event)
        case events.Passed():
            return Cue(sound="step", seconds=0.15)
        case events.Refilled(place=place, source=source):
            return Cue(sound="card", seconds=0.4, aliases=_between(source, place))
        case events.Shuffled(place=place):
            top = len(state.places[place]) - 1
            return Cue(sound="card", shakes=[f"back:{place}:{top - depth}" for depth in range(3)])
        case events.Rolled(dice=dice):
            return Cue(
                sound="dice", seconds=0.5, spins=[pick_of(THING, it) for it in dice], rest=0.3
            )
        case events.Counted():
            return _counted(outfit, event)
        case events.Play(card=card):
            return _played(outfit, card)
        case events.Shown(things=things, source=source, seats=()):
            cards = [it for it in things if it != NONE and it < outfit.parts.cards][:_MOST_SHOWN]
            faces = [outfit.art.card(outfit.parts.kind_of[it], 120) for it in cards]
            line, top = outfit.story.line(event).worded(), len(state.places[source]) - 1
            return Cue(sound="card", shakes=[f"back:{source}:{top}"], pause=line, shows=faces)
        case events.Given(things=things):
            return Cue(sound="step", shakes=[pick_of(THING, it) for it in things])
        case events.SpaceChanged():
            return Cue(sound="step", seconds=0.15)
        case events.Triggered(thing=thing) if thing != NONE:
            return Cue(shakes=[pick_of(THING, thing)])
        case events.Said():
            line = outfit.story.line(event).worded()
            return Cue(seconds=0.4, banner=line if len(line) <= _LONGEST_BANNER else "")
        case events.KnockedOut():
            banner = say("{name} is out!", name=outfit.players[event.seat].name)
            return Cue(sound="boom", seconds=0.5, banner=banner, shakes=[seat])
        case events.Sealed():
            return Cue(sound="card", seconds=0.15)
        case events.PlaysAgain():
            return Cue(sound="gain", pops=[Pop(seat, "Again!", accent)])
        case events.Skipped():
            return Cue(seconds=0.4, pops=[Pop(seat, "Skipped", _LOSS)])
        case events.Stuck():
            return Cue(seconds=0.4, pops=[Pop(seat, "No move", _LOSS)])
        case events.Reversed():
            return Cue(pops=[Pop(seat, "Reversed!", accent)])
    return Cue(seconds=0)


def _between(source: int, target: int) -> dict[str, str]:
    return {SOURCE: pick_of(PLACE, source), TARGET: pick_of(PLACE, target)}


def _moved(outfit: Outfit, state: State, event: events.Moved) -> Cue:
    has_cards = any(it < outfit.parts.cards for it in event.things)
    is_taken = event.source < len(state.ground) <= event.target
    # A whole trick is about to be swept away.
    is_whole = len(state.places[event.target]) >= outfit.parts.seats - len(state.out)
    return Cue(
        sound="card" if has_cards else "hit" if is_taken else "step",
        aliases=_between(event.source, event.target),
        rest=0.8 if is_whole and outfit.survey.look(event.target) == "trick" else 0,
    )


def _played(outfit: Outfit, card: int) -> Cue:
    """A card with only text is carried out by the players, who must read it."""
    kind = outfit.parts.kind(card)
    if kind.entry.text and not kind.entry.effects:
        face = outfit.art.card(outfit.parts.kind_of[card], 120)
        return Cue(banner=kind.name, pause=kind.entry.text, shows=[face])
    return Cue(seconds=0.25)


def _counted(outfit: Outfit, event: events.Counted) -> Cue:
    counter, holder = outfit.parts.slot_holders[event.slot]
    if counter.entry is None:
        return Cue(seconds=0.2 if counter.scope == "thing" else 0)
    if not counter.entry.shown:
        return Cue(seconds=0)
    what = {"thing": THING, "place": PLACE}.get(counter.scope, SEAT)
    key = STATUS if counter.scope == "table" else pick_of(what, holder)
    if counter.is_mark or counter.scale or counter.sort is not Sort.NUMBER:
        pops = [Pop(key, counter.name, outfit.palette.accent)] * (counter.is_mark and event.after)
        return Cue(seconds=0.2, pops=pops)
    change = event.after - event.before
    pop = Pop(key, say("{change:+,}", change=change), _GAIN if change > 0 else _LOSS)
    return Cue(sound="gain" if change > 0 else "hit", pops=[pop])
