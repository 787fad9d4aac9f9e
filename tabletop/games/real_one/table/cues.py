"""How each event looks and sounds."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.events import Event
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import ALARM, DECK_INKS, ICE, Style
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, Piece, Race
from tabletop.games.real_one.rules.uses import RIVAL_TURN
from tabletop.games.real_one.table.picks import piece_pick

_DEADLOCK = (
    "Both {@teams} have stopped swimming ahead, and every piece that could is guarded, so nobody "
    "has won. All the pieces, cards and B blocks go back, and both {@teams} set up again."
)
_PLAIN: dict[type[Event], Cue] = {
    events.Place: Cue(sound="drop", seconds=0.22),
    events.Step: Cue(sound="step"),
    events.Mislead: Cue(sound="step", seconds=0.45),
    events.Carry: Cue(sound="step", seconds=0.55),
    events.Swap: Cue(sound="step", seconds=0.55),
    events.Guard: Cue(sound="gain", seconds=0.4),
    events.Unguard: Cue(seconds=0.15),
    events.Take: Cue(sound="card", seconds=0.35),
    events.Show: Cue(seconds=0.9),
    events.Discard: Cue(sound="card", seconds=0.35),
    events.Decline: Cue(seconds=0.2),
    events.CrossOut: Cue(),
    events.Cancel: Cue(sound="refuse", seconds=0.5, banner="Cancelled!"),
    events.Pass: Cue(),
    events.CurrentRises: Cue(sound="lift", seconds=0.5, shakes=["wave", "counters"]),
    events.Current: Cue(sound="boom", seconds=0.9, banner="The {@current}!", shakes=["wave"]),
    events.Deadlock: Cue(seconds=0.6, banner="The game restarts!", pause=_DEADLOCK),
    events.Restart: Cue(sound="dice", seconds=0.8, spins=["coin"]),
}
_RESTARTS = (
    "{name}’s {@leader} reached the {@finish line} while the other {@leader} was alive, so "
    "nobody has won. All the pieces, cards and B blocks go back, and both {@teams} set up again."
)


def opening(rules: RealOneRules, names: Sequence[str], state: Race) -> Cue:
    name = names[state.seat]
    if state.step != "setup":
        return Cue(say("{name} began.", name=name), seconds=0)
    if rules.setup.first is not None:
        log, banner = "This time {name} set up first.", "{name} to set up first"
        return Cue(say(log, name=name), seconds=1, banner=say(banner, name=name))
    log, banner = "The coin chose {name} to set up first.", "The coin picks {name}"
    return Cue(say(log, name=name), "dice", 1.4, say(banner, name=name), spins=["coin"])


def cue(style: Style, rules: RealOneRules, names: Sequence[str], state: Race, event: Event) -> Cue:
    name = names[event.seat]

    def pop(piece: Piece, words: str, colour: str) -> list[Pop]:
        return [Pop(piece_pick(rules.teams, piece), words, colour)]

    match event:
        case events.Kill(piece=piece) if state.winner is not None:
            return Cue(sound="boom", seconds=0.9, pops=pop(piece, say("Got the {@leader}!"), ALARM))
        case events.Kill(piece=piece):
            return Cue(sound="hit", seconds=0.45, pops=pop(piece, "Got one!", ALARM))
        case events.Lose(block=block):
            pops = [Pop(f"block:{rules.board.name(block)}", "Lost!", ALARM)]
            return Cue(sound="hit" if state.winner is None else "boom", seconds=0.6, pops=pops)
        case events.Share(piece=piece):
            return Cue(sound="hit", seconds=0.45, pops=pop(piece, "Guarded!", style.mark))
        case events.Freeze(piece=piece):
            pops = pop(piece, "Frozen!", ICE)
            return Cue(sound="hit", seconds=0.5, pops=pops, shakes=[pops[0].key])
        case events.Thaw(piece=piece):
            return Cue(pops=pop(piece, "Thawed", ICE))
        case events.Revive(piece=piece):
            return Cue(sound="gain", seconds=0.5, pops=pop(piece, "Back!", style.mark))
        case events.CardActs(card=card, piece=target) if target is not None:
            words = say("{card}!", card=rules.cards.of[card].name)
            return Cue(sound="card", seconds=0.4, pops=pop(target, words, DECK_INKS[BONUS]))
        case events.ExtraMove(moves=moves):
            words = say("{n:+} {size:move|moves}", n=moves, size=moves)
            return Cue(sound="gain", seconds=0.4, pops=[Pop("move:2", words, style.mark)])
        case events.Handover(card=card):
            return Cue(seconds=0.9, banner=_handover(rules, event, name))
        case events.Threat():
            return Cue(
                seconds=0.3, shakes=[piece_pick(rules.teams, rules.teams.leaders[event.seat])]
            )
        case events.Reshuffle(deck=deck):
            return Cue(sound="card", shakes=[f"deck:{deck}"])
        case events.Finish() if state.winner is None:
            pause = say(_RESTARTS, name=name)
            return Cue(sound="gain", seconds=0.6, banner="The game restarts!", pause=pause)
        case events.Finish():
            return Cue(sound="gain", seconds=1.1, banner="Over the line!")
    cue = _PLAIN.get(type(event)) or Cue(seconds=0)
    return replace(cue, banner=say(cue.banner), pause=say(cue.pause))


def _handover(rules: RealOneRules, event: events.Handover, name: str) -> str:
    card = rules.cards.of[event.card]
    first, template = card.use and card.use.first, "{name} may use {card}"
    if first and first.to == "my_follower" and first.do == "move":
        template = "{name} may move an enemy"
    if first and first.to == "my_follower" and first.do == "freeze" and card.moment == RIVAL_TURN:
        template = "{name} may freeze {@a follower}"
    return say(template, name=name, card=card.name)
