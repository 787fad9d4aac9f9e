"""What follows a card: the draw, and the next card, turn or round."""

from msgspec import structs

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import silent
from tabletop.core.ids import Seat, Space
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.cards import draw_one, hand_limit
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.state import (
    CARRIER,
    HIT_SHIELDS,
    LIFE,
    PARTNER,
    RIVAL,
    ROUNDS,
    SEATS_OF,
    SHIELDS,
    TEAM_OF,
    TEAMS,
    Mission,
    Team,
)
from tabletop.games.spyral.rules.walking import run_lasting
from tabletop.language.hosting.course import is_cut_short, plays_again
from tabletop.model.inventory import NONE

DELIVERED = "delivered"
AWARDED = "awarded"  # a step gave a team its last round


def enter(rules: CompiledRules, s: Mission, team: Team, start: Space) -> None:
    rules.place_spy(s, team, start)
    rules.face(s, team, rules.board.forward_from(start))
    s.numbers[LIFE + team] = rules.values.life


def line_up(rules: CompiledRules, s: Mission) -> None:
    for team, start in zip(TEAMS, rules.board.starts, strict=True):
        enter(rules, s, team, start)
    rules.place_suitcase(s, rules.board.goal)


def has_free_trap(rules: CompiledRules, s: Mission) -> bool:
    return rules.values.free_trap and not s.free_trap_used


def end_card(chain: SpyChain, cause: Cause | None = None) -> None:
    rules, s = chain.rules, chain.public
    seat, places, is_plain = s.seat, s.places, rules.is_plain
    if is_plain and chain.emit is silent and (pile := places[rules.pile]):  # a draw, but quicker
        s.owes_draw, card = False, pile[-1]
        s.where[card] = hand = rules.hands[seat]
        places[rules.pile] = pile[:-1]
        places[hand] += (card,)
        chain.rng.draws += 1
    else:
        _draw_after_playing(chain)
        if s.cut or (s.out and {seat, PARTNER[seat]} <= {*s.out}):
            end_turn(chain)
            return
    values = rules.values
    if values.free_trap and not s.free_trap_used and rules.card_of[s.played[-1].card].is_trap:
        s.free_trap_used = True
        chain.emit(events.PlayAgain(seat))
    elif s.goes_on and not s.is_off_board(TEAM_OF[seat]):
        s.goes_on = False
    elif (
        s.second_card
        or s.where[rules.spies[TEAM_OF[seat]]] >= rules.space_count
        or (s.turn == 1 and values.short_opening)
    ):
        _begin_turn(chain, RIVAL[TEAM_OF[seat]]) if is_plain else end_turn(chain)
    else:
        s.seat, s.second_card = PARTNER[seat], True
        if not is_plain:
            rules.hand_over(s)


def _draw_after_playing(chain: SpyChain) -> None:
    """One card, whatever the size of the hand, so a discard leaves it smaller."""
    s = chain.public
    s.owes_draw = False
    if draw_one(chain, s.seat) and chain.emit is not silent:
        chain.emit(events.Draw(s.seat))


def replace_card(chain: SpyChain, cause: Cause) -> None:
    """After a reaction, as after any card."""
    s, seat = chain.public, cause.seat
    s.reacted = ()
    if len(chain.rules.hand_of(s, seat)) < hand_limit(s, seat) and draw_one(chain, seat):
        chain.emit(events.Draw(seat))


def end_turn(chain: SpyChain) -> None:
    rules, s = chain.rules, chain.public
    if rules.is_plain:
        _begin_turn(chain, RIVAL[TEAM_OF[s.seat]])
    else:
        rules.course.close_turn(chain)
        rules.runner.then(chain, "next_turn", rules.causes[s.seat])


def _next_turn(chain: SpyChain, cause: Cause) -> None:
    """Shared steps may have a say in it. A seat that is named to play next leads its team."""
    s, named = chain.public, Seat(chain.public.next)
    # A knocked-out spy loses the next turn of its team, even an extra one.
    is_extra = plays_again(s) and not s.is_off_board(TEAM_OF[s.seat])
    following = chain.rules.course.following(s)
    team = TEAM_OF[following]
    if following == named:
        s.leaders = (s.leaders[0], named) if team else (named, s.leaders[1])
    _begin_turn(chain, team, is_extra)


def _misses(chain: SpyChain, team: Team) -> bool:
    """A turn that the team owes is then paid."""
    rules, s, seat = chain.rules, chain.public, SEATS_OF[team][0]
    if not rules.is_plain:
        return rules.course.misses(SpyChain(rules, s, chain.rng, silent), seat)
    owed, s.skips = s.skips, tuple([it for it in s.skips if it != seat])
    return seat in owed


def _begin_turn(chain: SpyChain, team: Team, is_extra: bool = False) -> None:
    rules, s = chain.rules, chain.public
    while (s.skips or s.out) and not is_extra and _misses(chain, team):
        chain.emit(events.LostTurn(s.leaders[team], team))
        team = RIVAL[team]
    first, second = s.leaders
    s.seat = second if team else first
    s.leaders = (first, PARTNER[second]) if team else (PARTNER[first], second)
    s.second_card = s.free_trap_used = False
    s.turn += 1
    if s.lasting:
        _wear_down(s, team)
    if not rules.is_plain:
        rules.hand_over(s)
        chain.emit(events.Turn(s.seat, team))
        open_turn(chain)
        return
    if chain.emit is not silent:
        chain.emit(events.Turn(s.seat, team))
    if (s.lasting or rules.spaces_start_turns) and not s.is_off_board(team):
        _set_off_turn_start(chain, rules.causes[s.seat])


def _wear_down(s: Mission, team: Team) -> None:
    left = (each for each in s.lasting if each.turns)
    s.lasting = tuple(structs.replace(it, turns=it.turns - (it.team == team)) for it in left)


def open_turn(chain: SpyChain) -> None:
    """In content that is not plain."""
    rules, s = chain.rules, chain.public
    step = "await_respawn" if s.is_off_board(TEAM_OF[s.seat]) else "turn_start"
    rules.course.open_turn(chain)
    rules.runner.then(chain, step, rules.causes[s.seat])


def _await_respawn(chain: SpyChain, cause: Cause) -> None:
    s = chain.public
    if is_cut_short(s):
        end_turn(chain)


def _set_off_turn_start(chain: SpyChain, cause: Cause) -> None:
    rules, s = chain.rules, chain.public
    team = TEAM_OF[s.seat]
    if (space := s.at(team)) is not None and (
        program := rules.spaces[s.ground[space]].programs.get("turn_start")
    ):
        rules.runner.run(chain, program, rules.cause_on(cause.seat, space))
    run_lasting(chain, team, "turn_start")
    rules.runner.then(chain, "begin_cards", cause)


def _begin_cards(chain: SpyChain, cause: Cause) -> None:
    """The turn ends at once if its start has knocked the team's own spy out."""
    s, programs = chain.public, chain.rules.runner.programs
    s.lasting = tuple(
        each
        for each in s.lasting
        if each.turns or each.program is None or programs[each.program].trigger != "turn_start"
    )
    s.goes_on = False
    if s.is_off_board(TEAM_OF[s.seat]) or is_cut_short(s):
        end_turn(chain)


def end_round(chain: SpyChain) -> None:
    rules, s = chain.rules, chain.public
    team, seat = s.carrier, s.seat
    assert team is not None
    s.is_round_over, s.stack, s.question = False, (), None
    s.numbers[ROUNDS + team] += 1
    if s.rounds(team) >= rules.values.rounds_to_win:
        s.owes_draw = False
        rules.finish(s, SEATS_OF[team], DELIVERED)
    chain.emit(events.Deliver(seat, team))
    if s.result:
        return
    if s.owes_draw:
        _draw_after_playing(chain)
    for seat_in_debt in s.reacted:
        replace_card(chain, rules.causes[seat_in_debt])
    _clear_the_board(rules, s)
    chain.emit(events.Round(seat))
    if rules.is_plain:
        _begin_turn(chain, RIVAL[team])
    else:
        s.again, s.next = 0, s.leaders[RIVAL[team]]
        end_turn(chain)


def _clear_the_board(rules: CompiledRules, s: Mission) -> None:
    line_up(rules, s)
    s.numbers[CARRIER], s.last_carrier = NONE, None
    for team in TEAMS:
        s.numbers[SHIELDS + team] = s.numbers[HIT_SHIELDS + team] = 0
    for space in s.mined:
        s.take_mines(space)
    s.skips = s.lasers = s.played = s.trail = s.sprung = s.jumps = s.lasting = ()


def find_a_card(chain: SpyChain) -> None:
    """Shared steps can empty a hand. Its seat draws one card, or passes if there is none."""
    rules, s = chain.rules, chain.public
    if draw_one(chain, s.seat):
        chain.emit(events.Draw(s.seat, is_extra=True))
    elif s.second_card:
        end_turn(chain)
    else:
        s.seat, s.second_card = PARTNER[s.seat], True
        rules.hand_over(s)


STEPS = {
    "end_card": end_card,
    "replace_card": replace_card,
    "next_turn": _next_turn,
    "turn_start": _set_off_turn_start,
    "begin_cards": _begin_cards,
    "await_respawn": _await_respawn,
}
