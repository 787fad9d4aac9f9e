"""How each event looks and sounds."""

from tabletop.core.events import EffectsAct, Event
from tabletop.core.ids import Seat
from tabletop.core.table import Cue, Pop
from tabletop.core.tablekit.picks import pick_of
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import stat_word
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.state import ComboId, PuzzleState
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.language.hosting.reactions import Cancel


def cue(drawing: Drawing, public: PuzzleState, event: Event) -> Cue:
    style = drawing.style
    match event:
        case events.Draw(count=count) | events.ExtraDraw(count=count):
            return Cue(sound="card", pops=[_cards(style, event.seat, count)])
        case events.Steal(victim=victim, count=count):
            return Cue(
                sound="card",
                seconds=0.5,
                pops=[_cards(style, event.seat, count), _cards(style, victim, -count)],
            )
        case events.CardLaid() if drawing.rules.giants:
            return Cue(sound="drop")
        case events.Combo():
            return (
                Cue(sound="gain", seconds=0.15)
                if drawing.rules.giants
                else Cue(sound="drop", seconds=0.45)
            )
        case events.Order(seats=seats, count=count):
            pops = [
                Pop(pick_of("seat", seat), say("Play {n}!", n=count), style.bad) for seat in seats
            ]
            return Cue(sound="step", seconds=0.4, pops=pops)
        case events.Discard() | events.DiscardFromPile() | events.BreakUp() | events.React():
            return Cue(sound="card")
        case events.Keep() | events.StealFromPile():
            return Cue(sound="gain", seconds=0.5)
        case events.StatChange(marks=marks):
            pops = list(
                {
                    it.combo: _change(style, it.combo, it.stat, it.do, it.amount) for it in marks
                }.values()
            )
            return Cue(sound="step", seconds=0.5, pops=pops)
        case events.OtherComboChanged(combo=combo, stat=stat, do=do, amount=amount):
            return Cue(sound="step", pops=[_change(style, combo, stat, do, amount)])
        case events.Aid(bonus=bonus):
            pop = Pop(pick_of("combo", public.attacker), say("{n:+}", n=bonus), style.good)
            return Cue(sound="step", pops=[pop])
        case events.Attack():
            return _attack(style, public, event)
        case events.AttackCancelled() | Cancel():
            pop = Pop(pick_of("seat", public.seat), "Cancelled!", style.bad)
            return Cue(sound="step", seconds=0.5, pops=[pop])
        case EffectsAct(program=program):
            pop = Pop(
                pick_of("seat", event.seat), drawing.rules.effects_name(program), style.accent_ink
            )
            return Cue(sound="step", pops=[pop])
        case events.LastRounds(rounds=rounds):
            return Cue(seconds=0.6, banner=say("{n:Last round!|# more rounds!}", n=rounds))
        case events.End(ending=events.PILE_FULL):
            banner = say("{who} filled {@a Puzzle Pile}!", who=drawing.name(event.seat))
            return Cue(seconds=0.6, banner=banner)
        case events.End():
            is_late = drawing.rules.values.last_rounds
            return Cue(seconds=0.6, banner="Time to score!" if is_late else "The deck ran out!")
        case events.Decline() | events.Turn() | events.Pass():
            return Cue(seconds=0.1)
    return Cue(seconds=0)


def _cards(style: Style, seat: Seat, count: int) -> Pop:
    words = say("{count:+} {count:card|cards}", count=count)
    return Pop(pick_of("seat", seat), words, style.accent_ink if count > 0 else style.bad)


def _change(style: Style, combo: ComboId, stat: str, do: str, amount: int) -> Pop:
    words = say("{sign} {stat}", sign=change_sign(do, amount), stat=stat_word(stat, amount))
    return Pop(pick_of("combo", combo), words, style.bad if amount < 0 else style.good)


def _attack(style: Style, public: PuzzleState, event: events.Attack) -> Cue:
    key, cards = pick_of("combo", event.combo), public.locate(event.combo)[1].cards
    score = say("{power} beats {defence}", power=event.power, defence=event.defence)
    return Cue(
        sound="hit",
        seconds=0.5,
        pops=[Pop(key, score, style.bad)],
        shakes=[key, *(pick_of(what, it.card) for it in cards for what in ("card", "small"))],
        routes={pick_of("combo", public.attacker): [key]},
    )
