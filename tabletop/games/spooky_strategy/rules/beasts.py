"""Fights with those of a designer's pieces that have a `def`. They come before those with pawns."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Space
from tabletop.games.spooky_strategy.rules import events, fights
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules, SpookyChain, set_off
from tabletop.games.spooky_strategy.rules.equipment import DAMAGE
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.games.spooky_strategy.rules.stats import read_phrases_again, wound
from tabletop.language.hosting.course import is_cut_short
from tabletop.model.inventory import COMMON_SUPPLY, NONE, SUPPLY


def beasts_at(rules: CompiledRules, s: SpookyState, space: Space) -> list[int]:
    """Those that the mover fights after ending on this space."""
    terrain = rules.terrain(s)
    beside = () if space in terrain.board.safe else terrain.touching[space]
    return [it for it in rules.beasts if s.where[it] in beside and s.owners[it] != s.seat]


def strength_of(rules: CompiledRules, s: SpookyState, beast: int) -> tuple[int, int]:
    """Its ATK, and the DEF that it has left."""
    stats, damage = rules.parts.kind(beast).properties, s.numbers[rules.parts.slots[DAMAGE][beast]]
    return max(0, stats.get("atk", 0)), max(0, stats["def"] - damage)


def _is_met(chain: SpookyChain, beast: int) -> bool:
    rules, s = chain.rules, chain.public
    return not is_cut_short(s) and beast in beasts_at(rules, s, rules.pawn(s, s.seat))


def begin(chain: SpookyChain, cause: Cause) -> None:
    """`cause.this` is the piece."""
    if _is_met(chain, cause.this):
        read_phrases_again(chain)
        set_off(chain, cause.seat, "attack")
        set_off(chain, cause.seat, "fight")
        chain.rules.set_off_piece(chain, "defend", cause.this, cause.seat)
        chain.rules.runner.then(chain, "clash", cause)


def clash(chain: SpookyChain, cause: Cause) -> None:
    rules, s, seat, beast = chain.rules, chain.public, cause.seat, cause.this
    if not _is_met(chain, beast):
        fights.end(chain)
        return
    dealt, (returned, defence) = s.numbers[rules.atk[seat]], strength_of(rules, s, beast)
    left = max(0, defence - dealt)
    s.numbers[rules.parts.slots[DAMAGE][beast]] += defence - left
    wound(chain, seat, returned)
    chain.emit(events.Clash(seat, beast, dealt, returned, left))
    fights.end(chain)
    if left:
        return
    s.numbers[rules.kills[seat]] += 1
    s.numbers[rules.parts.slots[DAMAGE][beast]] = 0
    owner = s.owners[beast]
    supply = (
        rules.parts.members(COMMON_SUPPLY) if owner == NONE else rules.parts.members(SUPPLY, owner)
    )
    rules.handling.put(s, chain.rng, beast, supply[0])
    read_phrases_again(chain)
    set_off(chain, seat, "kill")
    rules.set_off_piece(chain, "die", beast, seat)
