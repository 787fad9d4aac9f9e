"""A fight, from its start to the victim's return. Each ends in the step `carry_on`."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Kind, Seat
from tabletop.games.spooky_strategy.rules import events, gains
from tabletop.games.spooky_strategy.rules.compiled import STANDING, SpookyChain, run_all, set_off
from tabletop.games.spooky_strategy.rules.moves import back_within, foes_at, spoils
from tabletop.games.spooky_strategy.rules.state import DEF, Fight
from tabletop.games.spooky_strategy.rules.stats import (
    read_phrases_again,
    refresh,
    reset_stats,
    wear_off,
    wound,
)
from tabletop.language.hosting.course import is_cut_short


def begin(chain: SpookyChain, defender: Seat) -> None:
    rules, s, attacker = chain.rules, chain.public, chain.public.seat
    s.foes = tuple([seat for seat in s.foes if seat != defender])
    s.fight = Fight(defender)
    chain.emit(events.Fight(attacker, defender))
    if rules.triggers:
        read_phrases_again(chain)
        for seat, trigger, foe in ((attacker, "attack", defender), (defender, "defend", attacker)):
            set_off(chain, seat, trigger, foe)
            set_off(chain, seat, "fight", foe)
    rules.runner.then(chain, "blows", rules.causes[attacker])


def blows(chain: SpookyChain, cause: Cause) -> None:
    rules, s, attacker = chain.rules, chain.public, cause.seat
    defender, numbers = _defender(chain), s.numbers
    if rules.has_effects and (
        is_cut_short(s) or defender not in foes_at(rules, s, rules.pawn(s, attacker))
    ):
        chain.emit(events.Escape(defender))
        end(chain)
        rules.runner.then(chain, "carry_on", cause)
        return
    dealt, returned = numbers[rules.atk[attacker]], numbers[rules.atk[defender]]
    is_deadly = dealt >= numbers[rules.defence[defender]]
    for number, striker, struck, damage in (
        (1, attacker, defender, dealt),
        (2, defender, attacker, returned),
    ):
        wound(chain, struck, damage)
        s.fight = Fight(defender, number)
        chain.emit(events.Blow(striker, struck, damage))
    if not is_deadly:
        chain.emit(events.Survive(defender, attacker, _defence_after_the_fight(chain, defender)))
        end(chain)
        rules.runner.then(chain, "carry_on", cause)
        return
    numbers[rules.kills[attacker]] += 1
    numbers[rules.deaths[defender]] += 1
    if STANDING in rules.triggers:  # they may count kills
        refresh(chain, attacker)
    chain.emit(events.Kill(attacker, defender))
    if back_within(s, defender, rounds=1):
        chain.emit(events.Hunted(defender))
    set_off(chain, attacker, "kill", defender)
    rules.runner.then(chain, "loot", cause)


def loot(chain: SpookyChain, cause: Cause) -> None:
    s = chain.public
    if cause.seat not in s.out and spoils(chain.rules, s, cause.seat, _defender(chain)):
        s.task = "loot"
    else:
        bury(chain, None)


def bury(chain: SpookyChain, stolen: Kind | None) -> None:
    """The victim's effects for dying act once it is back, so that what they give is not lost."""
    rules, s = chain.rules, chain.public
    killer, victim = s.seat, _defender(chain)
    on_death = rules.programs(s, victim, "die") if "die" in rules.triggers else ()
    s.task = "fight"
    card = None if stolen is None else rules.deck.first_of(stolen, rules.body(s, victim))
    if card is not None:
        gains.take_away(chain, victim, card)
        gains.give(chain, card, events.Steal(killer, card, victim))
    _respawn(chain, victim)
    if card is not None:
        gains.welcome(chain, killer, card)
    run_all(chain, on_death, victim, killer)
    rules.runner.then(chain, "carry_on", rules.causes[killer])


def _respawn(chain: SpookyChain, victim: Seat) -> None:
    rules, s = chain.rules, chain.public
    parts, lost = rules.body(s, victim), len(rules.boosts(s, victim))
    returns_on = s.turn + rules.turns_until(s, victim)
    s.returns_on = (*s.returns_on[:victim], returns_on, *s.returns_on[victim + 1 :])
    rules.handling.put_all(s, chain.rng, rules.stashes[victim], rules.discards)
    s.lasting = tuple([it for it in s.lasting if it.seat != victim])
    rules.move_pawn(s, victim, rules.board.centre)
    stats = rules.deck.totals(parts)
    if rules.values.respawn_keeps_base or not parts:
        stats = stats.plus(rules.base)
    reset_stats(chain, victim, stats)
    end(chain)
    chain.emit(events.Respawn(victim, lost))


def _defender(chain: SpookyChain) -> Seat:
    assert chain.public.fight is not None
    return chain.public.fight.defender


def _defence_after_the_fight(chain: SpookyChain, seat: Seat) -> int:
    defence = chain.public.numbers[chain.rules.defence[seat]]
    for change in chain.public.changes:
        if (change.seat, change.stat, change.turns) == (seat, DEF, None):
            defence -= change.amount
    return max(0, defence)


def end(chain: SpookyChain) -> None:
    chain.public.fight = None
    if chain.public.changes:
        wear_off(chain, lambda change: change.turns is None)
