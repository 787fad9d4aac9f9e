"""Making a move: a card, a return to the board, or the answer to a card's question."""

from tabletop.core.effects.runner import Choose
from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.cards import lay_down
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.state import (
    RIVAL,
    TEAM_OF,
    Lasting,
    Mission,
    Move,
    OwnMove,
    Play,
    Played,
    Respawn,
)
from tabletop.games.spyral.rules.turns import end_card, end_round, enter
from tabletop.games.spyral.rules.walking import walk
from tabletop.language.hosting.runner import OF_THE_RULES
from tabletop.model.inventory import NONE


def make(rules: CompiledRules, s: Mission, hidden: Hidden, move: OwnMove, emit: Emit) -> None:
    chain = SpyChain(rules, s, hidden, emit)
    if type(move) is Play:
        seat, kind, places = s.seat, move.kind, s.places
        kind_of, place, compiled = rules.deck.kind_of, rules.hands[seat], rules.cards[kind]
        hand: tuple[Card, ...] = places[place]  # type: ignore[assignment]
        for card in hand:
            if kind_of[card] == kind:
                break
        index = hand.index(card)
        if rules.is_plain:  # as `lay_down` does it, for speed
            places[place] = hand[:index] + hand[index + 1 :]
            s.where[card] = discards = rules.discards
            places[discards] += (card,)
        else:
            lay_down(chain, seat, index)
        numbers, slot = s.numbers, rules.facings
        facings = numbers[slot] // 90, numbers[slot + 1] // 90
        played = (Played(seat, card, facings),)  # type: ignore[arg-type]
        if s.second_card or s.free_trap_used:
            s.played += played
        else:
            s.played, s.trail = played, ()
            if s.sprung or s.jumps:
                s.sprung = s.jumps = ()
        if emit is silent and compiled.stride and not rules.acts_on_arrival:  # for speed too
            team, (ways, distance) = TEAM_OF[seat] ^ compiled.is_for_rival, compiled.stride
            walk(chain, team, ways[facings[team]], distance)  # type: ignore[arg-type]
            if not s.is_round_over:
                end_card(chain)
                return
            s.owes_draw = True
        else:
            s.owes_draw = True
            if emit is not silent:
                emit(events.CardPlayed(seat, card))
            play(chain, move, card)
            if s.stack or s.is_round_over or s.result:
                rules.runner.then(chain, "end_card", rules.causes[seat])
            else:
                end_card(chain)
    else:
        _act(chain, move)
    if s.stack:
        rules.runner.settle(chain)
    if s.is_round_over:
        end_round(chain)


def try_out(chain: SpyChain, move: Move) -> None:
    """What a move does as far as its next question, without its card or the turn going on."""
    rules, s = chain.rules, chain.public
    if s.stack:
        s.stack = tuple([it for it in s.stack if not it.at.startswith(OF_THE_RULES)])
    if rules.is_plain:
        _act(chain, move)
        if s.stack:
            rules.runner.settle(chain)
    else:
        rules.within_limits(chain, lambda _: _act(chain, move))


def _act(chain: SpyChain, move: Move) -> None:
    rules, s = chain.rules, chain.public
    if isinstance(move, Play):
        play(chain, move, NONE)
    elif isinstance(move, Respawn):
        team = TEAM_OF[s.seat]
        enter(rules, s, team, move.start)
        chain.emit(events.Respawn(s.seat, team, rules.board.places[move.start]))
    elif isinstance(move, Choose):
        rules.runner.choose(chain, move)
    else:
        rules.answer(chain, move)


def play(chain: SpyChain, move: Play, this: int) -> None:
    """What a card does on the board."""
    rules, s = chain.rules, chain.public
    seat, card = s.seat, rules.cards[move.kind]
    team, line = TEAM_OF[seat], card.only_line
    target = RIVAL[team] if card.is_for_rival else team
    if card.is_for_rival and s.where[rules.spies[target]] >= rules.space_count:
        chain.emit(events.NoEffect(seat, target))
    elif line and (move.option or not line.ask):
        # Most cards come this way, which spares them the runner's frames.
        chain.depth = 1
        line.act(chain, rules.causes[seat], target, line.effect.amount or 1, move.option)
        chain.depth = 0
    else:
        for program, turns in card.later:
            s.lasting += (Lasting(team, program.number, turns),)
        chain.answers = (move.option,) if move.option else ()
        if card.program:
            rules.runner.run(chain, card.program, rules.cause_on(seat, this))
