"""Why a game stopped with no result, and what is likely to mend it."""

from tabletop.core.wording import say
from tabletop.lab.advice import Advice
from tabletop.lab.answers import Finding
from tabletop.lab.bench import Bench
from tabletop.lab.stops import CAP, LONG_TURN, Stop
from tabletop.lab.study import Showing
from tabletop.model.limits import MAX_MOVES

# By cause: the finding's kind, its title, what happened, and the likely mend.
_TELLINGS = {
    "stuck": (
        "stuck_player",
        "A player is left with no move",
        "seat {seat} had no legal move {when}",
        "Likely mend: beside {turns}, add if_stuck: [{{do: end_turn}}], so that such a player "
        "passes. Or add an action that can always be taken, or an ending for this case.",
    ),
    "loop": (
        "endless_loop",
        "The rules go round in a loop",
        "steps went on and on {when}, with seat {seat} to play and nothing to decide",
        "Likely mend: look for a repeat whose until never holds, effects that set each other "
        "off, or turns that all pass with no ending for that case.",
    ),
    "crowded": (
        "too_many_moves",
        "A player has too many moves",
        "seat {seat} had over {most:,} ways to choose {when}",
        "Likely mend: narrow a pick in {turns} with where or at_most, or split it into several "
        "actions.",
    ),
    LONG_TURN: (
        "endless_turn",
        "A turn does not end",
        "seat {seat} was still {when} after {cap:,} decisions",
        "Likely mend: give {action} a limit or a cost, or let it end the turn.",
    ),
    CAP: (
        "endless_games",
        "Some games do not end",
        "seat {seat} was to move {when} after {cap:,} decisions, and the usual action had long "
        "been {action}",
        "Likely mend: add an ending that must come, such as when: round is 50, or make the "
        "present ones easier to reach.",
    ),
}


def title_of(cause: str) -> str:
    return _TELLINGS[cause][1]


def phase_of(bench: Bench, stop: Stop) -> str:
    phases = bench.outline.script.phases if bench.outline else ()
    return phases[min(stop.phase, len(phases) - 1)].name if phases else ""


def finding_for(bench: Bench, stop: Stop, times: int, games: int, watch: Showing) -> Finding:
    kind, title, what, mend = _TELLINGS[stop.cause]
    outline, phase = bench.outline, phase_of(bench, stop)
    when = "in turn {turn:,}" if stop.turn else "before the first turn"
    when += " (in the phase {phase})" * bool(phase)
    holes = {
        "seat": stop.seat + 1,
        "when": say(when, turn=stop.turn, phase=phase),
        "turns": say("the turn of the phase {phase}", phase=phase) if phase else "turn",
        "most": MAX_MOVES,
        "cap": bench.rules.move_cap,
        "action": outline.actions[stop.commonest]
        if outline and stop.commonest >= 0
        else "a choice",
    }
    template = "{times:,} of {games:# game|# games} stopped with no result."
    if watch.habits:
        template = "In the search for habits, {times:,} of {games:# game|# games} had no result."
    elif watch.bots:
        template = "Between {level} bots, {times:,} of {games:# game|# games} had no result."
    told = [say(template, times=times, games=games, level=next(iter(watch.bots), ""))]
    happened = say(what, **holes)
    told.append(say("In game {number}, {what}.", number=str(watch.number), what=happened))
    if stop.last is not None and stop.cause not in (CAP, LONG_TURN):
        told.append(say("The last move was “{move}”.", move=bench.rules.notation(stop.last)))
    return Finding(kind, title, " ".join(told), watch, Advice(say(mend, **holes)), is_grave=True)
