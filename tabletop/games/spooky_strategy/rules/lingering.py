"""Effects with `trigger: turn_start` and `turns`, such as a poison."""

from msgspec.structs import replace

from tabletop.core.ids import Card, Seat
from tabletop.games.spooky_strategy.rules.components import Components, SpookyChain, run_all
from tabletop.games.spooky_strategy.rules.state import Lingering


def turns_left(rules: Components, it: Lingering) -> int:
    return max(rules.card_powers[it.kind].lingering, default=0) - it.turns


def begin(chain: SpookyChain, seat: Seat, card: Card) -> None:
    s, new = chain.public, Lingering(seat, chain.rules.deck.kind_of[card])
    s.lingering = tuple(sorted((*s.lingering, new), key=lambda it: it.seat))


def count_turn(chain: SpookyChain, is_missed: bool = False) -> None:
    """As a turn begins. A missed turn is one of their turns, and sets off nothing."""
    rules, s, deck = chain.rules, chain.public, chain.rules.deck
    due = [it for it in s.lingering if it.seat == s.seat and not is_missed]
    older = (replace(it, turns=it.turns + (it.seat == s.seat)) for it in s.lingering)
    s.lingering = tuple([it for it in older if turns_left(rules, it) > 0])
    for it in due:
        card = deck.first_of(it.kind, (*rules.cards(s, it.seat), *deck.cards))
        programs = rules.card_powers[it.kind].lingering
        run_all(chain, [(programs[turns], card) for turns in programs if it.turns < turns], it.seat)
