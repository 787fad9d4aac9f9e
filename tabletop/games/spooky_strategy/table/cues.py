"""How each event is shown: its sound, its motion and its pace."""

from dataclasses import replace

from tabletop.core.events import EffectsAct, Event
from tabletop.core.ids import Seat
from tabletop.core.table import Cue, Pop
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.style import (
    DANGER,
    GOLD,
    STAT_COLOURS,
    gain_words,
    stat_words,
)
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.moves import way_of
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, SpookyState
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.picks import pawn_key, pile_key, space_key
from tabletop.games.spooky_strategy.table.spotlight import fighter_key, wound_key
from tabletop.games.spooky_strategy.table.tray import die_keys

_BOT_HASTE = 0.7
_CROWD_HASTE = 0.33  # for bots out of the spotlight


def cue_for(context: Context, public: SpookyState, event: Event) -> Cue:
    involved = (public.seat, event.seat, *([public.fight.defender] if public.fight else []))
    large = context.in_spotlight(*involved) or context.fight_in_spotlight(public)
    cue = (
        _move_cue(context, public, event)
        or _card_cue(context, public, event, large)
        or _fight_cue(public, event, large)
        or _effect_cue(context, public, event)
        or Cue(seconds=0)
    )
    if any(seat in context.people for seat in involved):
        return cue
    return replace(cue, seconds=cue.seconds * (_BOT_HASTE if large else _CROWD_HASTE))


def _move_cue(context: Context, public: SpookyState, event: Event) -> Cue | None:
    match event:
        case events.Roll():
            return Cue(sound="dice", seconds=0.4, spins=die_keys(context))
        case events.Stuck():
            return Cue(sound="refuse", seconds=0.5)
        case events.Gridlock():
            return Cue(seconds=0.9, banner="Gridlock!")
        case events.Walk() if public.trail:
            path = way_of(context.rules, public.trail)
            route = {
                pawn_key(event.seat): [space_key(context.rules.board, it) for it in path[1:-1]]
            }
            return Cue(sound="step", seconds=min(0.9, 0.2 + 0.08 * len(path)), routes=route)
    return None


def _card_cue(context: Context, public: SpookyState, event: Event, large: bool) -> Cue | None:
    match event:
        case events.Reshuffle():
            return Cue(sound="card", shakes=[pile_key(STAT_PILE)])
        case events.Take():
            return Cue(sound="card") if large else Cue(seconds=0)
        case events.Unpaid():
            return Cue(sound="refuse", seconds=1.6 if large else 0.3)
        case events.Discard():
            return Cue(sound="card", shakes=[f"seat:{event.seat}"])
        case events.Dig(card=card) | events.Boost(card=card) | events.Steal(card=card):
            deck = context.rules.deck
            gain = stat_words(deck.stats_of[card])
            pops = [Pop(pawn_key(event.seat), gain, GOLD)] if large and gain else []
            alarm = _alarm(context, public, event.seat) if deck.is_body(card) else ""
            seconds = (
                (1.6 if context.cards.power_text(deck.entry_of[card]) else 0.8) if large else 0.4
            )  # to read it
            return Cue(sound="gain", seconds=seconds, banner=alarm, pops=pops)
    return None


def _alarm(context: Context, public: SpookyState, seat: Seat) -> str:
    """Nobody may miss that a seat is one part from winning."""
    deck, parts, name = context.rules.deck, context.rules.body(public, seat), context.names[seat]
    lacking = deck.names_of(~deck.mask[parts])
    if not lacking:
        return say("A whole {@monster} for {name}!", name=name)
    if len(lacking) > 1 or deck.mask[parts] == deck.mask[parts[:-1]]:
        return ""
    return say("Only the {part} to go for {name}!", part=lacking[0], name=name)


def _fight_cue(public: SpookyState, event: Event, large: bool) -> Cue | None:
    body = fighter_key if large else pawn_key
    match event:
        case events.Fight():
            return Cue(seconds=0.55 if large else 0)
        case events.Blow(struck=struck, damage=damage):
            anchor = wound_key(struck) if large else body(struck)
            pops = [Pop(anchor, f"−{damage}", STAT_COLOURS["ATK"])]
            if not large and struck == public.seat:
                pops = []  # in a crowd's quick fight, two numbers would land on each other
            return Cue(
                sound="hit", seconds=0.55 if large else 0.3, pops=pops, shakes=[body(struck)]
            )
        case events.Clash(returned=returned, left=left):
            key = pawn_key(event.seat)
            pops = [Pop(key, f"−{returned}", STAT_COLOURS["ATK"])] if returned else []
            return Cue(sound="hit" if left else "boom", seconds=0.7, pops=pops, shakes=[key])
        case events.Survive():
            return Cue(seconds=0.4)
        case events.Kill(victim=victim):
            return Cue(sound="boom", seconds=0.45 if large else 0, shakes=[body(victim)])
        case events.Respawn():
            return Cue(seconds=0.35, jumps=[pawn_key(event.seat)])
    return None


def _effect_cue(context: Context, public: SpookyState, event: Event) -> Cue | None:
    key = pawn_key(event.seat)
    if public.fight and context.fight_in_spotlight(public):
        key = fighter_key(event.seat) if event.seat in (public.seat, public.fight.defender) else key

    def popped(words: str, is_good: bool) -> Cue:
        pop = Pop(key, words, GOLD if is_good else DANGER)
        return Cue(sound="gain" if is_good else "hit", seconds=0.5, pops=[pop])

    match event:
        case EffectsAct():
            return Cue(seconds=0.2, shakes=[key])
        case events.StatChange(stat=stat, amount=amount, becomes=int(value)):
            return popped(say("{it} = {n}", it=term(list(STAT_COLOURS)[stat]), n=value), amount > 0)
        case events.StatChange(stat=stat, amount=amount):
            return popped(gain_words(list(STAT_COLOURS)[stat], amount), amount > 0)
        case events.Heal(amount=amount):
            return popped(say("+{amount} {@DEF:amount}", amount=amount), True)
        case events.Hurt(amount=amount):
            return popped(say("−{amount} {@DEF:amount}", amount=amount), False)
        case events.RollAgain():
            return popped("Roll again", True)
        case events.LoseTurns() | events.MissTurn():
            return popped("Misses a turn", False)
        case events.Teleport():
            return Cue(sound="lift", seconds=0.5, jumps=[pawn_key(event.seat)])
        case events.Swap():
            return Cue(sound="lift", seconds=0.5)
        case events.WearOff() | events.Escape() | events.ExtraRoll():
            return Cue(seconds=0.25)
    return None
