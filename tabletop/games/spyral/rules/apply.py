"""Making a move: the card, the draw after it, and the turn or round that follows."""

from msgspec import structs

from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Space
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.actions import reshuffle
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.state import (
    OFF_BOARD,
    PARTNER,
    RIVAL,
    TEAM_OF,
    Lasting,
    Move,
    Play,
    Played,
    Public,
    Respawn,
    Spy,
    Team,
    with_count,
)
from tabletop.games.spyral.rules.walking import run_lasting


def apply_move(parts: Components, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
    chain = Chain(parts, public, hidden, emit)
    if isinstance(move, Play):
        seat, kind_of = public.seat, parts.deck.kind_of
        hand = hidden.hands[seat]
        for card in hand:
            if kind_of[card] == move.kind:
                break
        hand.remove(card)
        public.discards.append(card)
        coral, teal = public.spies
        played = (Played(seat, card, (coral.facing, teal.facing)),)
        if public.second_card or public.free_trap_used:
            public.played += played
        else:
            public.played, public.trail, public.sprung, public.jumps = played, (), (), ()
        public.owes_draw = True
        if emit is not silent:
            emit(events.Play(seat, card))
        act(chain, move)
        if not (public.pending or public.is_round_over):
            _end_card(chain)
        else:
            parts.runner.then(chain, "end_card", parts.causes[seat])
    else:
        act(chain, move)
    if public.pending:
        parts.runner.settle(chain)
    if public.is_round_over:
        _end_round(chain)


def act(chain: Chain, move: Move) -> None:
    """What a move does on the board, without the handling of its card."""
    parts: Components = chain.rules
    public: Public = chain.public
    team = TEAM_OF[public.seat]
    if isinstance(move, Play):
        card, cause = parts.cards[move.kind], parts.causes[public.seat]
        line, target = card.only_line, RIVAL[team] if card.is_for_rival else team
        if public.spies[target].at == OFF_BOARD and card.is_for_rival:
            chain.emit(events.NoEffect(public.seat, target))
        elif line and (move.option or not line.ask):
            # Most cards come this way, which spares them the runner's frames.
            chain.depth = 1
            line.act(chain, cause, target, line.effect.amount or 1, move.option)
            chain.depth = 0
        else:
            for program, turns in card.later:
                public.lasting += (Lasting(team, program.number, turns),)
            chain.answers = (move.option,) if move.option else ()
            if card.program:
                parts.runner.run(chain, card.program, cause)
    elif isinstance(move, Respawn):
        enter(parts, public.spies[team], move.start)
        chain.emit(events.Respawn(public.seat, team, parts.board.places[move.start]))
    else:
        parts.runner.choose(chain, move)


def enter(parts: Components, spy: Spy, start: Space) -> None:
    spy.at, spy.facing = start, parts.board.forward_from(start)
    spy.life, spy.loses_turn = parts.values.life, False


def line_up(parts: Components, public: Public) -> None:
    for spy, start in zip(public.spies, parts.board.starts, strict=True):
        enter(parts, spy, start)


def has_free_trap(parts: Components, public: Public) -> bool:
    return parts.values.free_trap and not public.free_trap_used


def _end_card(chain: Chain, cause: Cause | None = None) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    seat, values = public.seat, parts.values
    team = TEAM_OF[seat]
    _draw_after_playing(chain)
    if values.free_trap and not public.free_trap_used and _last_card_is_trap(parts, public):
        public.free_trap_used = True
        chain.emit(events.PlayAgain(seat))
    elif (
        public.second_card
        or public.spies[team].at == OFF_BOARD
        or (public.turn == 1 and values.short_opening)
    ):
        _begin_turn(chain, RIVAL[team])
    else:
        public.seat, public.second_card = PARTNER[seat], True


def _last_card_is_trap(parts: Components, public: Public) -> bool:
    return parts.cards[parts.deck.kind_of[public.played[-1].card]].is_trap


def _draw_after_playing(chain: Chain) -> None:
    """One card, whatever the size of the hand, so a discard leaves it smaller."""
    public, hidden = chain.public, chain.hidden
    deck = hidden.piles[DECK]
    public.owes_draw = False
    if not deck:
        reshuffle(chain)
    hidden.hands[public.seat].append(deck.pop())
    if chain.emit is not silent:
        chain.emit(events.Draw(public.seat))


def _begin_turn(chain: Chain, team: Team) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    while public.spies[team].loses_turn:
        public.spies[team].loses_turn = False
        chain.emit(events.LostTurn(public.leaders[team], team))
        team = RIVAL[team]
    first, second = public.leaders
    public.seat = second if team else first
    public.leaders = (first, PARTNER[second]) if team else (PARTNER[first], second)
    public.second_card = public.free_trap_used = False
    public.turn += 1
    if public.lasting:
        public.lasting = tuple(
            structs.replace(each, turns=each.turns - (each.team == team))
            for each in public.lasting
            if each.turns
        )
    if chain.emit is not silent:
        chain.emit(events.Turn(public.seat, team))
    if parts.acts_on_arrival and public.spies[team].at != OFF_BOARD:
        _set_off_turn_start(chain, team)


def _set_off_turn_start(chain: Chain, team: Team) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    cause = parts.causes[public.seat]
    if program := parts.programs_at[public.spies[team].at].get("turn_start"):
        parts.runner.run(chain, program, cause)
    run_lasting(chain, team, "turn_start")
    parts.runner.then(chain, "begin_cards", cause)


def _begin_cards(chain: Chain, cause: Cause) -> None:
    """The turn ends at once if its start has knocked the team's own spy out."""
    public: Public = chain.public
    team, programs = TEAM_OF[public.seat], chain.rules.runner.programs
    public.lasting = tuple(
        each
        for each in public.lasting
        if each.turns or each.program is None or programs[each.program].trigger != "turn_start"
    )
    if public.spies[team].at == OFF_BOARD:
        _begin_turn(chain, RIVAL[team])


def _end_round(chain: Chain) -> None:
    parts: Components = chain.rules
    public: Public = chain.public
    team = public.carrier
    assert team is not None
    public.is_round_over, public.pending = False, ()
    public.rounds = with_count(public.rounds, team, public.rounds[team] + 1)
    if public.rounds[team] >= parts.values.rounds_to_win:
        public.winner, public.owes_draw = team, False
    chain.emit(events.Deliver(public.seat, team))
    if public.winner is not None:
        return
    if public.owes_draw:
        _draw_after_playing(chain)
    line_up(parts, public)
    public.suitcase = parts.board.goal
    public.carrier = public.last_carrier = None
    public.mines, public.lasers, public.shields = {}, {}, (0, 0)
    public.played = public.trail = public.sprung = public.jumps = public.lasting = ()
    chain.emit(events.Round(public.seat))
    _begin_turn(chain, RIVAL[team])


STEPS = {"end_card": _end_card, "begin_cards": _begin_cards}
