"""What each effect does. Each `build_` function gives the closure that acts, and each `fits_`
function says whether a piece can be its target."""

from collections.abc import Sequence

from tabletop.core.components.deck import without
from tabletop.core.effects.vocabulary import Act, Ask, Cause, Chain
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind
from tabletop.games.real_one.content import RealOneEffect, RuleValues
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.cards import (
    ENEMY_PICKS,
    HANDED_OVER,
    OWN_PICKS,
    partner_of,
)
from tabletop.games.real_one.rules.landing import is_halted
from tabletop.games.real_one.rules.moves import BLOCK, CARD, PATH, PIECE
from tabletop.games.real_one.rules.routes import numbered_path, path_number, stroke_of
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, ENEMIES, KILLED, Block, Piece, Public

_PICKS = (*OWN_PICKS, *ENEMY_PICKS)


def fits_any(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    return state.at[piece] >= 0


def fits_team(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    """A lost piece can stand for its team, unless a condition asks about the piece itself."""
    is_tested = effect.when.whose != "me" and rules.vocabulary.is_about_a_piece(effect.when)
    return effect.to not in _PICKS or not is_tested or state.at[piece] >= 0


def fits_move(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    if state.at[piece] < 0:
        return False
    if effect.direction:
        return bool(_drift(rules, state, effect.direction, piece, 1))
    if piece in state.guarded and (effect.trigger in HANDED_OVER) != (effect.to in ENEMIES):
        return False  # the enemy would be moving it
    return not state.frozen[piece]


def _drift(
    rules: RealOneRules, state: Public, direction: str, piece: Piece, length: int
) -> list[Block]:
    leader = rules.teams.is_leader[piece]
    path = rules.board.drift(state.at[piece], DIRECTIONS[direction], length, leader)
    return path[: next((n for n, block in enumerate(path) if block in state.at), length)]


def ask_path(values: RuleValues, effect: RealOneEffect) -> Ask | None:
    stroke = stroke_of(effect, values)
    if stroke is None:
        return None

    def paths(rules: RealOneRules, state: Public, _: Hand, cause: Cause, piece: Piece) -> list[int]:
        if not fits_move(rules, state, effect, piece):
            return []
        return [path_number(swim.path) for swim in rules.routes.open(state, stroke, (piece,), None)]

    return Ask(PATH, "{@swim} the piece along the lit blocks", paths)


def build_move(rules: RealOneRules, effect: RealOneEffect) -> Act:
    direction, length = effect.direction or "", effect.length

    def swim(
        chain: Chain, cause: Cause, piece: Piece, amount: int, answer: int | tuple[Block, ...]
    ) -> None:
        if length > 1:
            chain.emit(events.Overtake(cause.seat) if effect.attack else events.Hop(cause.seat))
        start = chain.public.at[piece]
        path = numbered_path(start, length, answer) if isinstance(answer, int) else answer
        rules.landing.swim(chain, cause.seat, piece, path, bool(effect.gather))

    def carry(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        if chain.public.at[piece] >= 0:
            blocks = _drift(rules, chain.public, direction, piece, amount * (effect.distance or 1))
            if blocks:
                rules.landing.carry(chain, piece, blocks)

    return carry if direction else swim


def fits_swap(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    """A shared block is closed to all other pieces."""
    return state.at[piece] >= 0 and state.at.count(state.at[piece]) == 1


def ask_partner(effect: RealOneEffect) -> Ask:
    def others(rules: RealOneRules, state: Public, _: Hand, cause: Cause, one: Piece) -> list[int]:
        if not fits_swap(rules, state, effect, one):
            return []
        meant = rules.teams.named(partner_of(effect), Piece(cause.me))
        return [other for other in meant if other != one and fits_swap(rules, state, effect, other)]

    return Ask(PIECE, "pick the piece that it changes places with", others)


def build_swap(rules: RealOneRules, effect: RealOneEffect) -> Act:
    """Neither piece lands: two blocks that swap their pieces would set each other off for ever."""

    def swap(chain: Chain, cause: Cause, piece: Piece, amount: int, other: Piece) -> None:
        at, places = chain.public.at, rules.board.places
        at[piece], at[other] = at[other], at[piece]
        chain.emit(events.Swap(cause.seat, piece, other, places[at[piece]], places[at[other]]))
        for each in (piece, other):
            if rules.teams.is_leader[each] and at[each] in rules.board.finish:
                rules.landing.arrive(chain, each)

    return swap


def build_freeze(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def freeze(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        state: Public = chain.public
        # A freeze is counted down as its owner's turn ends, and the present turn does not count.
        present = rules.teams.owner[piece] == state.turn
        turns = max(state.frozen[piece] - present, effect.turns or 1)
        state.frozen[piece] = turns + present
        chain.emit(events.Freeze(cause.seat, piece, turns, state.at[piece]))

    return freeze


def fits_guard(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    return state.at[piece] >= 0 and piece not in state.guarded


def guard_limit(values: RuleValues, effect: RealOneEffect) -> int | None:
    return min(filter(None, (effect.turns, values.guard_turns)), default=None)


def build_guard(rules: RealOneRules, effect: RealOneEffect) -> Act:
    limit = guard_limit(rules.values, effect)

    def guard(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        state: Public = chain.public
        if fits_guard(rules, state, effect, piece):
            state.guarded += (piece,)
            if limit:
                # It is counted down as the enemy's turn ends, and the present turn does not count.
                present = rules.teams.owner[piece] != state.turn
                state.guard_turns += ((piece, limit + present),)
            chain.emit(events.Guard(cause.seat, piece, state.at[piece]))

    return guard


def fits_kill(rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece) -> bool:
    return fits_guard(rules, state, effect, piece) and not rules.board.in_peace(state.at[piece])


def build_kill(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def kill(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        block = chain.public.at[piece]
        rules.landing.remove(chain.public, piece, "effect")
        chain.emit(events.Lose(rules.teams.owner[piece], piece, block))

    return kill


def _lost(rules: RealOneRules, state: Public, piece: Piece) -> Piece | None:
    followers = rules.teams.followers[rules.teams.owner[piece]]
    return next((each for each in followers if state.at[each] == KILLED), None)


def _free_homes(
    rules: RealOneRules, state: Public, _: Hand, cause: Cause, piece: Piece
) -> Sequence[int]:
    if _lost(rules, state, piece) is None:
        return ()
    return [block for block in rules.board.homes[rules.teams.owner[piece]] if block not in state.at]


ASK_HOME = Ask(
    BLOCK, "pick a block in the {@peace zone} for the {@follower}", _free_homes, repeats=True
)


def build_revive(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def revive(chain: Chain, cause: Cause, piece: Piece, amount: int, block: Block) -> None:
        lost = _lost(rules, chain.public, piece)
        assert lost is not None
        chain.public.at[lost] = block
        chain.emit(events.Revive(rules.teams.owner[lost], lost, rules.board.places[block]))

    return revive


def build_draw(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def draw(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        seat, owner = rules.teams.owner[piece], rules.teams.owner[cause.me]
        drawer = Piece(cause.me) if seat == owner else rules.teams.leaders[seat]
        for _ in range(amount):
            card = rules.landing.draw(chain, seat, effect.deck or BONUS)
            rules.landing.take(chain, drawer, card)
            if card is None or is_halted(chain.public):
                break

    return draw


def ask_card(effect: RealOneEffect) -> Ask:
    def kinds(rules: RealOneRules, state: Public, _: Hand, cause: Cause, who: Piece) -> list[Kind]:
        held = state.cards_of(effect.deck or BONUS)[rules.teams.owner[who]]
        return rules.cards.deck.kinds_among(held)

    return Ask(CARD, "pick the card to discard", kinds, repeats=True)


def build_discard(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def discard(chain: Chain, cause: Cause, piece: Piece, amount: int, kind: Kind) -> None:
        state: Public = chain.public
        seat, held = rules.teams.owner[piece], state.cards_of(effect.deck or BONUS)
        card = rules.cards.deck.first_of(kind, held[seat])
        held[seat] = without(held[seat], card)
        state.used += (card,)
        chain.emit(events.Discard(seat, card))

    return discard


def fits_extra_move(
    rules: RealOneRules, state: Public, effect: RealOneEffect, piece: Piece
) -> bool:
    return rules.teams.owner[piece] == state.turn and fits_team(rules, state, effect, piece)


def build_extra_move(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def extra_move(chain: Chain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        chain.public.extra_moves += amount
        chain.emit(events.ExtraMove(chain.public.turn, amount))

    return extra_move
