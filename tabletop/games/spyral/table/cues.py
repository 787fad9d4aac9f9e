"""Each event's sound and motion."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.events import EffectsAct, Event
from tabletop.core.table import Cue, Player, Pop
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import HURT, MINT, TEAM_STYLES, Style
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.state import TEAM_OF, TEAMS, Mission, Team
from tabletop.games.spyral.table.board_items import moving_keys

_PLAIN: dict[type[Event], Cue] = {
    events.CardPlayed: Cue(sound="card", seconds=0.35),
    events.Discard: Cue(sound="card"),
    events.Cancel: Cue(sound="refuse", seconds=0.5, banner="Cancelled!"),
    events.Draw: Cue(seconds=0.2),
    events.Turn: Cue(seconds=0.1),
    events.PlayAgain: Cue(seconds=0.1),
    events.Reshuffle: Cue(sound="card", shakes=[DECK]),
    events.MineLaid: Cue(sound="drop"),
    events.LaserLaid: Cue(sound="drop"),
    events.TrapCleared: Cue(sound="lift"),
    events.Step: Cue(sound="step", seconds=0.22),
    events.Spin: Cue(sound="step"),
    events.Steal: Cue(sound="gain", seconds=0.5, banner="{@Suitcase} stolen!"),
    events.Drop: Cue(sound="drop", seconds=0.15),
    events.SuitcaseReset: Cue(sound="drop"),
    events.Respawn: Cue(sound="gain", seconds=0.4),
    events.Deliver: Cue(sound="gain", seconds=0.55, banner="{@Mission} complete!"),
}


def opening(public: Mission, players: Sequence[Player]) -> Cue:
    title, name = TEAM_STYLES[TEAM_OF[public.seat]].title, players[public.seat].name
    line = "Grab the {@suitcase} and carry it to {@a START}. {title} begins, led by {name}."
    return Cue(say(line, title=title, name=name), "card", 0.5, say("{title} begins", title=title))


def cue_for(style: Style, rules: CompiledRules, public: Mission, event: Event) -> Cue:
    if cue := _PLAIN.get(type(event)):
        return replace(cue, banner=say(cue.banner))
    team: Team = getattr(event, "team", TEAM_OF[event.seat])
    key = f"spy:{team}"
    match event:
        case events.PickUp():
            return Cue(sound="gain", seconds=0.45, pops=[Pop("suitcase", "Got it!", style.accent)])
        case events.Round() | events.Swap():
            keys = [key for team in TEAMS for key in moving_keys(public, team)]
            if isinstance(event, events.Swap):
                return Cue(sound="lift", seconds=0.5, jumps=keys)
            return Cue(sound="card", seconds=0.5, banner="Next round", jumps=[*keys, "suitcase"])
        case events.Wrap():
            return Cue(sound="step", seconds=0.45, jumps=moving_keys(public, team))
        case events.Teleport():
            return Cue(sound="lift", seconds=0.5, jumps=moving_keys(public, team))
        case events.Push(wraps=wraps, damage=damage):
            jumps = moving_keys(public, team) if wraps else []
            return Cue(sound="hit", seconds=0.4, pops=_lost(key, damage), shakes=[key], jumps=jumps)
        case (
            events.MineHit(index=index, damage=damage) | events.LaserHit(index=index, damage=damage)
        ):
            return Cue(
                sound="boom" if isinstance(event, events.MineHit) else "hit",
                seconds=0.4,
                pops=_lost(key, int(index < damage)),
                shakes=[key, f"life:{team}"],
            )
        case events.Hurt(amount=amount):
            return Cue(
                sound="hit", seconds=0.4, pops=_lost(key, amount), shakes=[key, f"life:{team}"]
            )
        case events.Heal(amount=amount):
            return Cue(sound="gain", seconds=0.4, pops=[Pop(key, f"+{amount}", MINT)])
        case events.Shield() | events.HitShield() | events.MadeSafe():
            return Cue(sound="gain", seconds=0.4, pops=[Pop(key, "Shielded", MINT)])
        case events.Shielded():
            return Cue(sound="drop", seconds=0.4, pops=[Pop(key, "No harm", MINT)])
        case events.Blocked():
            return Cue(sound="refuse", shakes=[key])
        case events.KnockOut():
            banner = say("{spy} is knocked out!", spy=TEAM_STYLES[team].spy)
            return Cue(sound="boom", seconds=0.55, banner=banner)
        case events.LostTurn():
            return Cue(seconds=0.5, shakes=[key])
        case EffectsAct(program=number):
            return Cue(
                seconds=0.1,
                pops=[Pop(key, title_of(rules.runner.programs[number].name), style.accent)],
            )
    return Cue()


def _lost(key: str, life: int) -> list[Pop]:
    return [Pop(key, f"−{life}", HURT)] if life else []
