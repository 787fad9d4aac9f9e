"""Working out ATK, DEF and SP.

Where cards only ever add to stats, the counters hold all that there is to know. With other content
each seat has a sheet too, and its counters are worked out from that after every change.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.compiled import STANDING, SpookyChain
from tabletop.games.spooky_strategy.rules.equipment import MOST
from tabletop.games.spooky_strategy.rules.state import DEF, SP, Change, SpookyState
from tabletop.games.spooky_strategy.rules.terrain import Modifier


def add_stats(chain: SpookyChain, seat: Seat, atk: int, defence: int, sp: int) -> None:
    rules, s = chain.rules, chain.public
    if s.sheets:
        old = s.sheets[seat]
        _write(chain, seat, Stats(old.atk + atk, old.defence + defence, old.sp + sp))
    else:
        numbers = s.numbers
        numbers[rules.atk[seat]] += atk
        numbers[rules.defence[seat]] += defence
        numbers[rules.sp[seat]] += sp


def add_to_stat(chain: SpookyChain, seat: Seat, stat: int, gain: int) -> None:
    gains = [0, 0, 0]
    gains[stat] = gain
    add_stats(chain, seat, *gains)


def reset_stats(chain: SpookyChain, seat: Seat, stats: Stats) -> None:
    rules, s = chain.rules, chain.public
    slots = [its[seat] for its in rules.stat_slots]
    if s.sheets:
        s.changes = tuple([it for it in s.changes if it.seat != seat])
        s.timers = tuple([it for it in s.timers if it.slot not in slots])
        s.numbers[rules.wounds[seat]] = 0
        _write(chain, seat, stats)
    else:
        for slot, value in zip(slots, stats, strict=True):
            s.numbers[slot] = value


def wound(chain: SpookyChain, seat: Seat, damage: int) -> int:
    """Gives the DEF that was lost. DEF that would wear off anyway goes first."""
    rules, s = chain.rules, chain.public
    left = lost = min(damage, s.numbers[rules.defence[seat]])
    if not s.sheets:
        s.numbers[rules.defence[seat]] -= lost
    elif lost:
        kept = []
        for change in s.changes:
            if change.seat == seat and change.stat == DEF and change.amount > 0:
                spent = min(left, change.amount)
                left, change = left - spent, replace(change, amount=change.amount - spent)
            if change.amount:
                kept.append(change)
        s.changes = tuple(kept)
        s.numbers[rules.wounds[seat]] += left
        refresh(chain, seat)
    return lost


def heal(chain: SpookyChain, seat: Seat, amount: int) -> int:
    """Gives the DEF that came back."""
    numbers, slot = chain.public.numbers, chain.rules.wounds[seat]
    if healed := min(amount, numbers[slot]):
        numbers[slot] -= healed
        refresh(chain, seat)
    return healed


def wear_off(chain: SpookyChain, has_ended: Callable[[Change], bool]) -> None:
    s = chain.public
    while ended := next(filter(has_ended, s.changes), None):
        s.changes = tuple([it for it in s.changes if it is not ended])
        refresh(chain, ended.seat)
        if ended.turns is not None:
            chain.emit(events.WearOff(ended.seat, ended.stat, ended.amount))


def _write(chain: SpookyChain, seat: Seat, sheet: Stats) -> None:
    sheets = chain.public.sheets
    chain.public.sheets = (*sheets[:seat], sheet, *sheets[seat + 1 :])
    refresh(chain, seat)


def refresh(chain: SpookyChain, changed: Seat) -> None:
    """After a change to a seat's sheet, cards or record."""
    rules = chain.rules
    if STANDING not in rules.triggers:
        _show(chain, changed, _steady(chain.public, changed))
    else:
        _apply_standing_effects(chain, (changed,) if rules.stats_are_own else rules.order.seats)


def read_phrases_again(chain: SpookyChain) -> None:
    """Whatever has changed, the phrase of a standing effect may speak of it."""
    if chain.rules.has_standing_phrases:
        _apply_standing_effects(chain, chain.rules.order.seats)


def after_moving(chain: SpookyChain, seat: Seat) -> None:
    if chain.rules.stats_follow_pawns:
        refresh(chain, seat)


def _steady(s: SpookyState, seat: int) -> list[int]:
    """Before wounds and standing effects."""
    stats = [*s.sheets[seat]]
    for change in s.changes:
        if change.seat == seat:
            stats[change.stat] += change.amount
    return stats


def _show(chain: SpookyChain, seat: int, stats: list[int]) -> None:
    rules, numbers, (atk, defence, sp) = chain.rules, chain.public.numbers, stats
    defence -= numbers[rules.wounds[seat]]
    numbers[rules.atk[seat]] = 0 if atk < 0 else MOST if atk > MOST else atk
    numbers[rules.defence[seat]] = 0 if defence < 0 else MOST if defence > MOST else defence
    numbers[rules.sp[seat]] = -MOST if sp < -MOST else MOST if sp > MOST else sp


def _apply_standing_effects(chain: SpookyChain, seats: Sequence[Seat]) -> None:
    found, totals = _standing_effects(chain, seats), dict[int, list[int]]()
    for who, it, amount in found:
        stats = totals.get(who) or totals.setdefault(who, _steady(chain.public, who))
        stats[it.stat] = changed_to(it.effect.do, stats[it.stat], amount)
    for who, stats in totals.items():
        _show(chain, who, stats)


def _standing_effects(chain: SpookyChain, seats: Sequence[Seat]) -> list[tuple[int, Modifier, int]]:
    """Those of these seats that now hold, each with its target and its amount.

    Their conditions read the stats without them, so that none can switch itself on and off. The
    counters are left showing those stats.
    """
    rules, s, among = chain.rules, chain.public, chain.rules.modifiers_among
    for seat in seats:
        _show(chain, seat, _steady(s, seat))
    found, spaces = [], rules.terrain(s).powers
    for seat in seats:
        borne = among[s.places[rules.bodies[seat]]] + among[s.places[rules.stashes[seat]]]
        if spaces and (space := rules.pawn(s, seat)) in spaces:
            borne += [(it, space) for it in spaces[space].modifiers]
        for it, this in borne if seat not in s.out else ():
            cause = Cause(seat, seat, None, this)
            for who in it.find(chain, cause):
                found.append((who, it, it.amount(chain, cause)))
    return found


def gain_from(chain: SpookyChain, seat: Seat, stat: int, do: str, amount: int) -> int:
    """What a change that acts once adds to a sheet.

    The sum behind a stat that shows 0 may be less than 0, and `set` makes up for that too. A
    standing `set` or `multiply` is no part of the sum: it goes on applying to the result.
    """
    rules, s = chain.rules, chain.public
    total = _steady(s, seat)[stat] - (s.numbers[rules.wounds[seat]] if stat == DEF else 0)
    if do != "add" and STANDING in rules.triggers:
        trial = SpookyChain(rules, s.copy(), chain.rng, silent)
        for who, it, more in _standing_effects(trial, rules.order.seats):
            total += more if (who, it.stat, it.effect.do) == (seat, stat, "add") else 0
    if do == "multiply" and stat != SP:
        total = max(total, 0)
    return changed_to(do, total, amount) - total


def changed_to(do: str, value: int, amount: int) -> int:
    result = value + amount if do == "add" else amount if do == "set" else value * amount
    return MOST if result > MOST else -MOST if result < -MOST else result
