"""Working out ATK, DEF and SP.

Where cards only ever add to stats, a `Monster` holds all that there is to know. With other content
each seat has a `Sheet` too, and its stats are worked out from that after every change.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.components import STANDING, Modifier, Play
from tabletop.games.spooky_strategy.rules.state import DEF, SP, Change, Public, Sheet

MOST = 999  # of any stat, so that doubling it every turn does no harm


def add_stats(play: Play, seat: Seat, atk: int, defence: int, sp: int) -> None:
    public = play.public
    if public.sheets:
        old = public.sheets[seat]
        write(play, seat, Sheet(old.atk + atk, old.defence + defence, old.sp + sp, old.wounds))
    else:
        it = public.monsters[seat]
        public.monsters[seat] = replace(
            it, atk=it.atk + atk, defence=it.defence + defence, sp=it.sp + sp
        )


def reset_stats(play: Play, seat: Seat, stats: Stats) -> None:
    public = play.public
    if public.sheets:
        public.changes = tuple([it for it in public.changes if it.seat != seat])
        write(play, seat, Sheet(*stats))
    else:
        atk, defence, sp = stats
        public.monsters[seat] = replace(public.monsters[seat], atk=atk, defence=defence, sp=sp)


def wound(play: Play, seat: Seat, damage: int) -> int:
    """Gives the DEF that was lost. DEF that would wear off anyway goes first."""
    public, monster = play.public, play.public.monsters[seat]
    left = lost = min(damage, monster.defence)
    if not public.sheets:
        public.monsters[seat] = replace(monster, defence=monster.defence - lost)
    elif lost:
        kept = []
        for change in public.changes:
            if change.seat == seat and change.stat == DEF and change.amount > 0:
                spent = min(left, change.amount)
                left, change = left - spent, replace(change, amount=change.amount - spent)
            if change.amount:
                kept.append(change)
        public.changes, old = tuple(kept), public.sheets[seat]
        write(play, seat, Sheet(old.atk, old.defence, old.sp, old.wounds + left))
    return lost


def wear_off(play: Play, has_ended: Callable[[Change], bool]) -> None:
    public = play.public
    while ended := next(filter(has_ended, public.changes), None):
        public.changes = tuple([it for it in public.changes if it is not ended])
        refresh(play, ended.seat)
        if ended.turns is not None:
            play.emit(events.WearOff(ended.seat, ended.stat, ended.amount))


def write(play: Play, seat: Seat, sheet: Sheet) -> None:
    sheets = play.public.sheets
    play.public.sheets = (*sheets[:seat], sheet, *sheets[seat + 1 :])
    refresh(play, seat)


def refresh(play: Play, changed: Seat) -> None:
    """After a change to a seat's sheet, cards or record."""
    rules = play.rules
    if STANDING not in rules.triggers:
        _show(play.public, changed, _steady(play.public, changed))
    else:
        _apply_standing_effects(play, (changed,) if rules.stats_are_own else rules.order.seats)


def after_moving(play: Play, seat: Seat) -> None:
    if play.rules.stats_follow_pawns:
        refresh(play, seat)


def _steady(public: Public, seat: Seat) -> list[int]:
    """Before wounds and standing effects."""
    sheet = public.sheets[seat]
    stats = [sheet.atk, sheet.defence, sheet.sp]
    for change in public.changes:
        if change.seat == seat:
            stats[change.stat] += change.amount
    return stats


def _show(public: Public, seat: Seat, stats: list[int]) -> None:
    atk, defence, sp = stats
    defence -= public.sheets[seat].wounds
    old = public.monsters[seat]
    if atk != old.atk or defence != old.defence or sp != old.sp:
        public.monsters[seat] = replace(
            old,
            atk=0 if atk < 0 else min(atk, MOST),
            defence=0 if defence < 0 else min(defence, MOST),
            sp=-MOST if sp < -MOST else min(sp, MOST),
        )


def _apply_standing_effects(play: Play, seats: Sequence[Seat]) -> None:
    totals = {seat: _steady(play.public, seat) for seat in seats}
    for who, it, amount in _standing_effects(play, seats):
        totals[who][it.stat] = changed_to(it.do, totals[who][it.stat], amount)
    for seat in seats:
        _show(play.public, seat, totals[seat])


def _standing_effects(play: Play, seats: Sequence[Seat]) -> list[tuple[Seat, Modifier, int]]:
    """Those of these seats that now hold, each with its target and its amount.

    Their conditions read the stats without them, so that none can switch itself on and off. The
    monsters are left showing those stats.
    """
    rules, public, among = play.rules, play.public, play.rules.modifiers_among
    for seat in seats:
        _show(public, seat, _steady(public, seat))
    found = []
    for seat in seats:
        monster, here = public.monsters[seat], rules.space_modifiers.get(public.pawns[seat], ())
        cause = rules.causes[seat]
        for it in (*among[monster.parts], *among[monster.boosts], *here):
            for who in it.find(play, cause):
                found.append((Seat(who), it, it.amount(play, cause)))
    return found


def gain_from(play: Play, seat: Seat, stat: int, do: str, amount: int) -> int:
    """What a change that acts once adds to a sheet.

    The sum behind a stat that shows 0 may be less than 0, and `set` makes up for that too. A
    standing `set` or `multiply` is no part of the sum: it goes on applying to the result.
    """
    public = play.public
    total = _steady(public, seat)[stat] - (public.sheets[seat].wounds if stat == DEF else 0)
    if do != "add" and STANDING in play.rules.triggers:
        trial = Play(play.rules, public.copy(), play.hidden, silent)
        for who, it, more in _standing_effects(trial, play.rules.order.seats):
            total += more if (who, it.stat, it.do) == (seat, stat, "add") else 0
    if do == "multiply" and stat != SP:
        total = max(total, 0)
    return changed_to(do, total, amount) - total


def changed_to(do: str, value: int, amount: int) -> int:
    result = value + amount if do == "add" else amount if do == "set" else value * amount
    return MOST if result > MOST else -MOST if result < -MOST else result
