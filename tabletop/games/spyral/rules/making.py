"""Making a move: a card, a return to the board, or the answer to a card's question."""

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit, silent
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.card_kinds import CompiledCard
from tabletop.games.spyral.rules.cards import lay_down
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.state import (
    PARTNER,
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
from tabletop.language.hosting.bridge import pay
from tabletop.language.hosting.runner import OF_THE_RULES
from tabletop.model.inventory import NONE

_CARD_ACTS = "card_acts"  # a step of the rules


def make(rules: CompiledRules, s: Mission, rng: Rng, move: OwnMove, emit: Emit) -> None:
    chain = SpyChain(rules, s, rng, emit)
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
            is_paid = True
        else:
            is_paid = rules.can_pay(s, card)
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
        if emit is silent and compiled.stride and rules.is_direct:  # for speed too
            team, (ways, distance) = TEAM_OF[seat] ^ compiled.is_for_rival, compiled.stride
            walk(chain, team, ways[facings[team]], distance)  # type: ignore[arg-type]
            if not s.is_round_over:
                end_card(chain)
                return
            s.owes_draw = True
        else:
            s.owes_draw = True
            if emit is not silent:
                emit((events.CardPlayed if is_paid else events.Discard)(seat, card))
            if not (compiled.price or rules.reactions):
                _play(chain, move, card)
            elif is_paid:
                _pay_and_play(chain, move, card, may_react=True)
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
        s.stack = tuple([it for it in s.stack if _is_of_the_card(it.at)])
    if rules.is_plain:
        _act(chain, move)
        if s.stack:
            rules.runner.settle(chain)
    else:
        rules.within_limits(chain, lambda _: _act(chain, move))


def _is_of_the_card(frame: str) -> bool:
    return not frame.startswith(OF_THE_RULES) or frame == OF_THE_RULES + _CARD_ACTS


def _act(chain: SpyChain, move: Move) -> None:
    rules, s = chain.rules, chain.public
    if isinstance(move, Play):
        held = (it for it in rules.hand_of(s, s.seat) if rules.deck.kind_of[it] == move.kind)
        if not rules.cards[move.kind].price or (card := next(held, None)) is None:
            _play(chain, move, NONE)
        elif rules.can_pay(s, card):
            _pay_and_play(chain, move, card, may_react=False)
    elif isinstance(move, Respawn):
        team = TEAM_OF[s.seat]
        enter(rules, s, team, move.start)
        chain.emit(events.Respawn(s.seat, team, rules.board.places[move.start]))
    elif isinstance(move, Choose):
        rules.runner.choose(chain, move)
    else:
        rules.answer(chain, move)


def _play(chain: SpyChain, move: Play, this: int) -> None:
    """What a card does on the board."""
    rules, s = chain.rules, chain.public
    card = rules.cards[move.kind]
    line, target = card.only_line, TEAM_OF[s.seat] ^ card.is_for_rival
    if line and (move.option or not line.ask) and s.where[rules.spies[target]] < rules.space_count:
        # Most cards come this way, which spares them the runner's frames.
        chain.depth = 1
        line.act(chain, rules.causes[s.seat], target, line.effect.amount or 1, move.option)
        chain.depth = 0
    else:
        _run(chain, card, move.option, this)


def _run(chain: SpyChain, card: CompiledCard, option: int | None, this: int) -> None:
    """An option that is no longer on offer is asked for again."""
    rules, s = chain.rules, chain.public
    team = TEAM_OF[s.seat]
    if card.is_for_rival and s.is_off_board(RIVAL[team]):
        chain.emit(events.NoEffect(s.seat, RIVAL[team]))
        return
    for program, turns in card.later if not s.is_off_board(team) else ():
        s.lasting += (Lasting(team, program.number, turns),)
    chain.answers = (option,) if option else ()
    if card.program:
        rules.runner.run(chain, card.program, rules.cause_on(s.seat, this))


def _pay_and_play(chain: SpyChain, move: Play, card: int, may_react: bool) -> None:
    rules, s = chain.rules, chain.public
    seat, price = s.seat, rules.cards[move.kind].price
    if move.option:
        chain.emit(events.Aim(seat, move.option))
    pay(chain, price, rules.cause_on(seat, card))
    rival = RIVAL[TEAM_OF[seat]]
    if rules.reactions:
        first = s.seat_for(rival)
        seats = [it for it in (first, PARTNER[first]) if it not in s.out]
        rules.reactions.offer(chain, seats if may_react and not s.is_off_board(rival) else ())
    rules.runner.then(chain, _CARD_ACTS, Cause(seat, TEAM_OF[seat], move.option, card))


def _card_acts(chain: SpyChain, cause: Cause) -> None:
    """The cause has the option that came with the card as `other`."""
    rules = chain.rules
    if not (rules.reactions and rules.reactions.was_cancelled(chain.public)):
        _run(chain, rules.card_of[cause.this], cause.other, cause.this)


def play_in_answer(chain: SpyChain, seat: Seat, card: Card) -> None:
    s = chain.public
    lay_down(chain, seat, chain.rules.hand_of(s, seat).index(card))
    s.reacted = (seat,)
    chain.emit(events.CardPlayed(seat, card))


STEPS = {_CARD_ACTS: _card_acts}
