"""Prepared positions, for tutorials, puzzles, tests and `play --position`."""

from collections.abc import Collection, Sequence

from msgspec import field

from tabletop.core.errors import TabletopError
from tabletop.core.events import silent
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.rng import Rng
from tabletop.core.schema import Section
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.content import STAT_KEYS, StatKey, Stats
from tabletop.games.spooky_strategy.rules.actions import MOST_EXTRA_ROLLS, MOST_MISSED_TURNS
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules, SpookyChain
from tabletop.games.spooky_strategy.rules.equipment import MOST
from tabletop.games.spooky_strategy.rules.moves import walks
from tabletop.games.spooky_strategy.rules.state import Change, SpookyState, Trail
from tabletop.games.spooky_strategy.rules.stats import refresh
from tabletop.language.hosting.additions import HostPosition
from tabletop.language.hosting.lasting import StillActing

Place = tuple[int, ...]  # column and row, from 0; none for the centre


class Lasting(Section, frozen=True, kw_only=True):
    stat: StatKey
    amount: int
    turns: int = 1


class Standing(Section, frozen=True, kw_only=True):
    """A stat that is left out is the starting one plus the cards'."""

    at: Place = ()
    cards: tuple[str, ...] = ()
    atk: int | None = None
    defence: int | None = field(default=None, name="def")
    sp: int | None = None
    wounds: int = 0  # DEF already lost, which comes off `def`
    lasting: tuple[Lasting, ...] = ()
    still_acting: tuple[StillActing, ...] = ()
    skips: int = 0  # turns that it will miss
    extra_rolls: int = 0
    kills: int = 0
    deaths: int = 0
    returns_on: int | None = None  # its first turn after its last death


class LastWalk(Section, frozen=True, kw_only=True):
    seat: int
    start: Place
    end: Place
    detour: tuple[Place, ...] = ()  # the whole way, if it is not the usual one


class Position(HostPosition, frozen=True, kw_only=True):
    seats: tuple[Standing, ...] = ()
    to_act: int = 0
    dice: tuple[int, ...] = ()  # already rolled
    on_top: tuple[str, ...] = ()  # cards that lie on top of their piles, topmost first
    lost: tuple[str, ...] = ()  # stat cards that victims have lost
    turn: int = 1
    first: int | None = None  # by default, as follows from `to_act` and `turn`
    pacesetter: int | None = None
    rolled_again: int = 0
    last_roll: tuple[int, ...] = ()
    last_walk: LastWalk | None = None


def arrange(rules: CompiledRules, position: Position, rng: Rng) -> SpookyState:
    _check_numbers(rules, position)
    count, first, walk = rules.setup.seats, position.first, position.last_walk
    standings = [*position.seats, *[Standing()] * (count - len(position.seats))]
    s = rules.blank((position.to_act - position.turn + 1) % count if first is None else first)
    _lay_cards(rules, s, position, rng)
    s.seat, s.turn = Seat(position.to_act), position.turn
    s.task, s.dice = "walk" if position.dice else "roll", position.dice or position.last_roll
    s.numbers[rules.walking_roll], s.rolled_again = sum(s.dice), position.rolled_again
    s.trail = _trail_of(rules, walk) if walk else None
    s.pacesetter = None if position.pacesetter is None else Seat(position.pacesetter)
    s.returns_on = tuple([it.returns_on for it in standings])
    for seat, standing in zip(rules.order.seats, standings, strict=True):
        _seat(rules, s, seat, standing)
    for seat in rules.order.seats if s.sheets else ():
        refresh(SpookyChain(rules, s, rng, silent), seat)
    _check_state(rules, s)
    return s


def _lay_cards(rules: CompiledRules, s: SpookyState, position: Position, rng: Rng) -> None:
    deck, lay, free = rules.deck, rules.handling.lay, list(rules.deck.cards)
    for seat, standing in enumerate(position.seats):
        for card in (deck.pull_named(name, free) for name in standing.cards):
            lay(s, rules.place_for(seat, card), [card])
    lay(s, rules.discards, [deck.pull_named(name, free) for name in position.lost])
    out = set(deck.cards).difference(free)
    on_top = [deck.pull_named(name, free) for name in position.on_top]
    deal_piles(rules, s, rng, out, on_top)


def deal_piles(
    rules: CompiledRules,
    s: SpookyState,
    rng: Rng,
    out: Collection[Card] = (),
    on_top: Sequence[Card] = (),
) -> None:
    lay = rules.handling.lay
    *parts, (stat_cards, _) = rules.deck.dealt(rng, rules.copies, out, on_top)
    lay(s, rules.stat_pile, stat_cards)
    for part, (pile, spares) in enumerate(parts):
        lay(s, rules.spares[part], spares)
        lay(s, rules.part_piles[part], pile)


def _seat(rules: CompiledRules, s: SpookyState, seat: Seat, standing: Standing) -> None:
    rules.move_pawn(s, seat, _space_of(rules, standing.at))
    usual = rules.base.plus(rules.deck.totals(rules.cards(s, seat)))
    given = (standing.atk, standing.defence, standing.sp)
    sheet = Stats(*[its if it is None else it for it, its in zip(given, usual, strict=True)])
    is_capped = standing.defence is None  # so that a large number means all of it
    wounds = min(standing.wounds, max(sheet.defence, 0)) if is_capped else standing.wounds
    for slots, value in (
        (rules.atk, max(0, sheet.atk)),
        (rules.defence, max(0, sheet.defence - wounds)),
        (rules.sp, sheet.sp),
        (rules.wounds, wounds if rules.keeps_sheets else 0),
        (rules.kills, standing.kills),
        (rules.deaths, standing.deaths),
        (rules.extra_rolls, standing.extra_rolls),
    ):
        s.numbers[slots[seat]] = value
    s.sheets += (sheet,) if rules.keeps_sheets else ()
    rules.lasting.lay(s, seat, standing.still_acting, me=lambda card: seat)
    s.skips += (seat,) * standing.skips
    for it in standing.lasting:
        s.changes += (Change(seat, STAT_KEYS.index(it.stat), it.amount, it.turns),)


def _trail_of(rules: CompiledRules, walk: LastWalk) -> Trail:
    start, end, *detour = (_space_of(rules, it) for it in (walk.start, walk.end, *walk.detour))
    return Trail(Seat(walk.seat), start, end, tuple(detour))


def _space_of(rules: CompiledRules, at: Place) -> Space:
    board = rules.board
    if not at:
        return board.centre
    cell = board.space_at(*at) if len(at) == 2 else None
    space = None if cell is None else board.space_of(cell)
    if space is None:
        message = "the position has {@a pawn} at {at}, which is no space; give a column and a row"
        raise TabletopError(say(message, at=str(list(at))))
    return space


def _check_numbers(rules: CompiledRules, position: Position) -> None:
    count, values, most = rules.setup.seats, rules.values, 100 * MOST
    seats = [
        position.first,
        position.pacesetter,
        position.last_walk.seat if position.last_walk else None,
    ]
    limits: list[tuple[str, int | None, int, int]] = [
        ("the number of seats", len(position.seats), 0, count),
        ("to_act", position.to_act, 0, count - 1),
        *(("a seat's number", seat, 0, count - 1) for seat in seats),
        ("turn", position.turn, 1, values.round_limit * count or most),
        ("rolled_again", position.rolled_again, 0, MOST_EXTRA_ROLLS),
        ("the number of dice", max(len(position.dice), len(position.last_roll)), 0, values.dice),
        *(("a die", it, 1, values.die_sides) for it in (*position.dice, *position.last_roll)),
    ]
    for it in position.seats:
        limits += [("a stat", stat, -most, most) for stat in (it.atk, it.defence, it.sp)]
        limits += [("wounds", it.wounds, 0, most), ("skips", it.skips, 0, MOST_MISSED_TURNS)]
        limits += [("extra_rolls", it.extra_rolls, 0, MOST_EXTRA_ROLLS)]
        limits += [("kills", it.kills, 0, most), ("deaths", it.deaths, 0, most)]
        limits += [("turns", each.turns, 1, 10) for each in it.lasting]
        limits += [("amount", each.amount, -most, most) for each in it.lasting]
    for name, value, low, high in limits:
        if value is not None and not low <= value <= high:
            message = "the position has {value} for {name}; use {low} to {high}"
            raise TabletopError(say(message, value=value, name=name, low=low, high=high))


def _check_state(rules: CompiledRules, public: SpookyState) -> None:
    deck, board, trail = rules.deck, rules.board, public.trail
    placed = [space for space in rules.pawns(public) if space != board.centre]
    if len(set(placed)) < len(placed):
        raise TabletopError(say("the position has two {@pawns} on one space; move one"))
    if len(deck.parts) in rules.scores(public):
        raise TabletopError(say("the position has a whole {@monster} already; take a part away"))
    if any(deck.is_body(card) for card in rules.lost(public)):
        raise TabletopError(
            say("the position has {@a body part} under lost; list only stat cards there")
        )
    if public.changes and not public.sheets:
        raise TabletopError("the position has a lasting change, which needs content with effects")
    if trail and not trail.detour and board.steps_to[trail.start][trail.end] >= len(board.open):
        raise TabletopError("no way leads along the position's last_walk; remove it")


def check_roll(rules: CompiledRules, public: SpookyState) -> None:
    if public.task == "walk" and not walks(rules, public):
        raise TabletopError("the position's roll leaves nowhere to go; change its dice")


def position_of(rules: CompiledRules, public: SpookyState) -> Position | None:
    if public.task not in ("roll", "walk"):
        return None
    deck, trail, is_rolled = rules.deck, public.trail, public.task == "walk"
    piles = (reversed(public.places[it]) for it in (*rules.part_piles, rules.stat_pile))
    ends = [_place_of(rules, it) for it in (trail.start, trail.end, *trail.detour)] if trail else []
    return Position(
        seats=tuple(_standing_of(rules, public, seat) for seat in rules.order.seats),
        to_act=public.seat,
        dice=public.dice if is_rolled else (),
        on_top=tuple(deck.entry_of[card].name for pile in piles for card in pile),
        lost=tuple(deck.entry_of[card].name for card in rules.lost(public)),
        turn=public.turn,
        first=public.first,
        pacesetter=public.pacesetter,
        rolled_again=public.rolled_again,
        last_roll=() if is_rolled else public.dice,
        last_walk=LastWalk(seat=trail.seat, start=ends[0], end=ends[1], detour=tuple(ends[2:]))
        if trail
        else None,
    )


def _place_of(rules: CompiledRules, space: Space) -> Place:
    return () if space == rules.board.centre else rules.board.places[space]


def _standing_of(rules: CompiledRules, public: SpookyState, seat: Seat) -> Standing:
    monster = rules.monster(public, seat)
    sheet = public.sheets[seat] if public.sheets else monster.stats
    return Standing(
        at=_place_of(rules, rules.pawn(public, seat)),
        cards=tuple(rules.deck.entry_of[card].name for card in monster.cards),
        atk=sheet.atk,
        defence=sheet.defence,
        sp=sheet.sp,
        wounds=monster.wounds,
        lasting=tuple(
            Lasting(stat=STAT_KEYS[it.stat], amount=it.amount, turns=it.turns or 1)
            for it in public.changes
            if it.seat == seat
        ),
        still_acting=rules.lasting.described(public, seat),
        skips=public.skips.count(seat),
        extra_rolls=public.numbers[rules.extra_rolls[seat]],
        kills=monster.kills,
        deaths=monster.deaths,
        returns_on=public.returns_on[seat],
    )
