"""What each effect does. Each `build_` function gives the closure that acts, and each `fits_`
function says whether a piece can be its target."""

from collections.abc import Sequence

from tabletop.core.effects.vocabulary import Act, Ask, Cause
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.real_one.content import RealOneEffect, RuleValues
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.chain import RaceChain
from tabletop.games.real_one.rules.moves import BLOCK, CARD, PATH, PIECE
from tabletop.games.real_one.rules.routes import length_of, numbered_path, path_number, stroke_of
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, ENEMIES, EXTRA_MOVES, Block, Piece, Race
from tabletop.games.real_one.rules.uses import ENEMY_PICKS, HANDED_OVER, OWN_PICKS, partner_of

_PICKS = (*OWN_PICKS, *ENEMY_PICKS)


def fits_any(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    return state.where[rules.teams.first + piece] < rules.teams.off_board


def fits_team(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    """A lost piece can stand for its team, unless a condition asks about the piece itself."""
    is_tested = effect.when.whose != "me" and rules.vocabulary.is_about_a_piece(effect.when)
    return effect.to not in _PICKS or not is_tested or rules.teams.is_on_board(state, piece)


def fits_move(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    teams = rules.teams
    if state.where[teams.first + piece] >= teams.off_board:
        return False
    if effect.direction:
        return bool(rules.ground.drift(state, piece, effect.direction, 1))
    is_guarded = state.numbers[teams.shield + piece]
    if is_guarded and (effect.trigger in HANDED_OVER) != (effect.to in ENEMIES):
        return False  # the enemy would be moving it
    return not state.numbers[teams.ice + piece]


def ask_path(values: RuleValues, effect: RealOneEffect, amount: int = 0) -> Ask | None:
    stroke = stroke_of(effect, values, amount)
    if stroke is None:
        return None

    def paths(rules: RealOneRules, state: Race, _: Hand, cause: Cause, piece: Piece) -> list[int]:
        if not fits_move(rules, state, effect, piece):
            return []
        return [path_number(swim.path) for swim in rules.routes.open(state, stroke, (piece,), None)]

    sized = Memo[int, Ask | None](lambda amount: ask_path(values, effect, amount))
    return Ask(PATH, "{@swim} the piece along the lit blocks", paths, sized=sized.__getitem__)


def build_move(rules: RealOneRules, effect: RealOneEffect) -> Act:
    direction = effect.direction or ""

    def swim(
        chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: int | tuple[Block, ...]
    ) -> None:
        length = length_of(effect, amount)
        if length > 1:
            chain.emit(events.Overtake(cause.seat) if effect.attack else events.Hop(cause.seat))
        start = rules.teams.block(chain.public, piece)
        path = numbered_path(start, length, answer) if isinstance(answer, int) else answer
        rules.landing.swim(chain, cause.seat, piece, path, bool(effect.gather))

    def carry(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        if rules.teams.is_on_board(chain.public, piece):
            blocks = rules.ground.drift(
                chain.public, piece, direction, amount * (effect.distance or 1)
            )
            if blocks:
                rules.landing.carry(chain, piece, blocks)

    return carry if direction else swim


def fits_swap(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    """A shared block is closed to all other pieces."""
    return rules.teams.is_on_board(state, piece) and not rules.teams.is_sharing(state, piece)


def ask_partner(effect: RealOneEffect) -> Ask:
    def others(rules: RealOneRules, state: Race, _: Hand, cause: Cause, one: Piece) -> list[int]:
        if not fits_swap(rules, state, effect, one):
            return []
        meant = rules.teams.named(partner_of(effect), Piece(cause.me))
        return [other for other in meant if other != one and fits_swap(rules, state, effect, other)]

    return Ask(PIECE, "pick the piece that it changes places with", others)


def build_swap(rules: RealOneRules, effect: RealOneEffect) -> Act:
    """Neither piece lands: two blocks that swap their pieces would set each other off for ever."""

    def swap(chain: RaceChain, cause: Cause, piece: Piece, amount: int, other: Piece) -> None:
        state, teams, spots = chain.public, rules.teams, rules.board.places
        here, there = teams.block(state, piece), teams.block(state, other)
        teams.put(state, piece, there)
        teams.put(state, other, here)
        chain.emit(events.Swap(cause.seat, piece, other, spots[there], spots[here]))
        for each in (piece, other):
            rules.landing.check_finish(chain, each)

    return swap


def build_freeze(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def freeze(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        state = chain.public
        if not rules.teams.is_on_board(state, piece):
            return
        # A freeze is counted down as its owner's turn ends, and the present turn does not count.
        present = rules.teams.owner[piece] == state.seat and state.is_under_way
        turns = max(rules.teams.frozen(state, piece) - present, effect.turns or 1)
        rules.teams.freeze(state, piece, turns + present)
        chain.emit(events.Freeze(cause.seat, piece, turns, rules.teams.block(state, piece)))

    return freeze


def fits_guard(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    teams = rules.teams
    is_on_board = state.where[teams.first + piece] < teams.off_board
    return is_on_board and not state.numbers[teams.shield + piece]


def guard_limit(values: RuleValues, effect: RealOneEffect) -> int | None:
    return min(filter(None, (effect.turns, values.guard_turns)), default=None)


def build_guard(rules: RealOneRules, effect: RealOneEffect) -> Act:
    limit = guard_limit(rules.values, effect)

    def guard(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        state = chain.public
        if fits_guard(rules, state, effect, piece):
            rules.teams.guard(state, piece)
            if limit:
                # It is counted down as the enemy's turn ends, and the present turn does not count.
                present = rules.teams.owner[piece] != state.seat and state.is_under_way
                state.guard_turns += ((piece, limit + present),)
            chain.emit(events.Guard(cause.seat, piece, rules.teams.block(state, piece)))

    return guard


def fits_kill(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    return fits_guard(rules, state, effect, piece) and not rules.board.in_peace(
        rules.teams.block(state, piece)
    )


def build_kill(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def kill(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        if not fits_kill(rules, chain.public, effect, piece):
            return
        state, teams = chain.public, rules.teams
        takes_both = {piece, *chain.to_come}.issuperset(teams.leaders) and teams.is_leader[piece]
        if takes_both:
            rules.landing.end_in_a_draw(state)
        for victim in teams.leaders if takes_both else (piece,):
            block = teams.block(state, victim)
            rules.landing.remove(state, victim, "effect")
            chain.emit(events.Lose(teams.owner[victim], victim, block))

    return kill


def _free_homes(
    rules: RealOneRules, state: Race, _: Hand, cause: Cause, piece: Piece
) -> Sequence[int]:
    seat = rules.teams.owner[piece]
    homes = rules.board.homes[seat] if rules.teams.lost(state, seat) else ()
    return [block for block in homes if rules.ground.takes(state, piece, block)]


ASK_HOME = Ask(
    BLOCK, "pick a block in the {@peace zone} for the {@follower}", _free_homes, repeats=True
)


def build_revive(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def revive(chain: RaceChain, cause: Cause, piece: Piece, amount: int, block: Block) -> None:
        lost = rules.teams.lost(chain.public, rules.teams.owner[piece])[0]
        rules.teams.put(chain.public, lost, block)
        chain.emit(events.Revive(rules.teams.owner[lost], lost, rules.board.places[block]))

    return revive


def build_draw(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def draw(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        seat, owner = rules.teams.owner[piece], rules.teams.owner[cause.me]
        drawer = Piece(cause.me) if seat == owner else rules.teams.leaders[seat]
        for _ in range(amount):
            card = rules.landing.draw(chain, seat, effect.deck or BONUS)
            rules.landing.take(chain, drawer, card)
            if card is None or rules.is_halted(chain.public):
                break

    return draw


def ask_card(effect: RealOneEffect) -> Ask:
    def kinds(rules: RealOneRules, state: Race, _: Hand, cause: Cause, who: Piece) -> list[Kind]:
        held = rules.cards.kept_in[effect.deck or BONUS][rules.teams.owner[who]]
        return rules.cards.deck.kinds_among(rules.cards.lying(state, held))

    return Ask(CARD, "pick the card to discard", kinds, repeats=True)


def build_discard(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def discard(chain: RaceChain, cause: Cause, piece: Piece, amount: int, kind: Kind) -> None:
        seat, cards = rules.teams.owner[piece], rules.cards
        held = cards.lying(chain.public, cards.kept_in[effect.deck or BONUS][seat])
        card = cards.deck.first_of(kind, held)
        rules.landing.use_up(chain, card)
        chain.emit(events.Discard(seat, card))

    return discard


def fits_extra_move(rules: RealOneRules, state: Race, effect: RealOneEffect, piece: Piece) -> bool:
    return rules.teams.owner[piece] == state.seat and fits_team(rules, state, effect, piece)


def build_extra_move(rules: RealOneRules, effect: RealOneEffect) -> Act:
    def extra_move(chain: RaceChain, cause: Cause, piece: Piece, amount: int, answer: None) -> None:
        chain.public.numbers[EXTRA_MOVES] += amount
        chain.emit(events.ExtraMove(chain.public.seat, amount))

    return extra_move
