"""The game's own ways to end. In each, the most parts win."""

from tabletop.games.spooky_strategy.rules.compiled import CompiledRules, SpookyChain
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.language.hosting.course import plays_again


def is_dawn(rules: CompiledRules, s: SpookyState) -> bool:
    """Whether this is the last turn that the round limit allows."""
    limit = rules.values.round_limit
    if rules.is_plain:
        return s.turn == limit * rules.setup.seats
    return 0 < limit <= s.round and not (s.waiting or plays_again(s))


def nobody_can_finish(rules: CompiledRules, s: SpookyState) -> bool:
    gone = sum(1 << part for part, left in enumerate(rules.piles(s)) if not left)
    return all(gone & ~rules.held(s, seat) for seat in rules.order.seats)


def end_game(chain: SpookyChain) -> None:
    rules, s = chain.rules, chain.public
    scores = rules.scores(s)
    seats = [seat for seat in rules.order.seats if seat not in s.out] or rules.order.seats
    best = max(scores[seat] for seat in seats)
    winners = [seat for seat in seats if scores[seat] == best]
    if best == len(rules.deck.parts):
        reason = "led" if s.pacesetter in winners else "comeback"
    else:
        reason = "dawn" if is_dawn(rules, s) else "gridlock"
    s.task, s.foes, s.fight = "fight", (), None
    rules.finish(s, winners, reason)
