"""A fight, from its start to the victim's return. Each ends in the step `carry_on`."""

from msgspec.structs import replace

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Kind, Seat
from tabletop.games.spooky_strategy.rules import events, gains
from tabletop.games.spooky_strategy.rules.components import STANDING, Play, set_off
from tabletop.games.spooky_strategy.rules.moves import back_within, foes_at, spoils
from tabletop.games.spooky_strategy.rules.state import DEF, Fight
from tabletop.games.spooky_strategy.rules.stats import refresh, reset_stats, wear_off, wound


def begin(play: Play, defender: Seat) -> None:
    public, attacker = play.public, play.public.seat
    public.foes = tuple([seat for seat in public.foes if seat != defender])
    public.fight = Fight(defender)
    play.emit(events.Fight(attacker, defender))
    set_off(play, attacker, "attack", defender)
    set_off(play, defender, "defend", attacker)
    play.rules.runner.then(play, "blows", play.rules.causes[attacker])


def blows(play: Play, cause: Cause) -> None:
    rules, public, attacker = play.rules, play.public, cause.seat
    defender, monsters = _defender(play), public.monsters
    if rules.triggers and defender not in foes_at(rules, public, public.pawns[attacker]):
        play.emit(events.Escape(defender))
        _end(play)
        rules.runner.then(play, "carry_on", cause)
        return
    dealt, returned = monsters[attacker].atk, monsters[defender].atk
    is_deadly = dealt >= monsters[defender].defence
    for number, striker, struck, damage in (
        (1, attacker, defender, dealt),
        (2, defender, attacker, returned),
    ):
        wound(play, struck, damage)
        public.fight = Fight(defender, number)
        play.emit(events.Blow(striker, struck, damage))
    if not is_deadly:
        play.emit(events.Survive(defender, attacker, _defence_after_the_fight(play, defender)))
        _end(play)
        rules.runner.then(play, "carry_on", cause)
        return
    monsters[attacker] = replace(monsters[attacker], kills=monsters[attacker].kills + 1)
    monsters[defender] = replace(monsters[defender], deaths=monsters[defender].deaths + 1)
    if STANDING in rules.triggers:  # they may count kills
        refresh(play, attacker)
    play.emit(events.Kill(attacker, defender))
    if back_within(public, defender, rounds=1):
        play.emit(events.Hunted(defender))
    set_off(play, attacker, "kill", defender)
    rules.runner.then(play, "loot", cause)


def loot(play: Play, cause: Cause) -> None:
    if spoils(play.rules, play.public, cause.seat, _defender(play)):
        play.public.phase = "loot"
    else:
        bury(play, None)


def bury(play: Play, stolen: Kind | None) -> None:
    """The victim's effects for dying act once it is back, so that what they give is not lost."""
    rules, public = play.rules, play.public
    killer, victim = public.seat, _defender(play)
    on_death = rules.programs(public, victim, "die") if "die" in rules.triggers else ()
    public.phase = "fight"
    card = None if stolen is None else rules.deck.first_of(stolen, public.monsters[victim].parts)
    if card is not None:
        gains.take_away(play, victim, card)
        gains.give(play, card, events.Steal(killer, card, victim))
    _respawn(play, victim)
    if card is not None:
        gains.welcome(play, killer, card)
    for program in on_death:
        rules.runner.run(play, program, Cause(victim, victim, killer))
    rules.runner.then(play, "carry_on", rules.causes[killer])


def _respawn(play: Play, victim: Seat) -> None:
    rules, public = play.rules, play.public
    dead = public.monsters[victim]
    returns_on = public.turn + rules.order.turns_until(victim, public.seat)
    public.monsters[victim] = replace(dead, boosts=(), returns_on=returns_on)
    public.lost += dead.boosts
    public.pawns[victim] = rules.board.centre
    stats = rules.deck.totals(dead.parts)
    if rules.values.respawn_keeps_base or not dead.parts:
        stats = stats.plus(rules.base)
    reset_stats(play, victim, stats)
    _end(play)
    play.emit(events.Respawn(victim, len(dead.boosts)))


def _defender(play: Play) -> Seat:
    assert play.public.fight is not None
    return play.public.fight.defender


def _defence_after_the_fight(play: Play, seat: Seat) -> int:
    defence = play.public.monsters[seat].defence
    for change in play.public.changes:
        if (change.seat, change.stat, change.turns) == (seat, DEF, None):
            defence -= change.amount
    return max(0, defence)


def _end(play: Play) -> None:
    play.public.fight = None
    if play.public.changes:
        wear_off(play, lambda change: change.turns is None)
