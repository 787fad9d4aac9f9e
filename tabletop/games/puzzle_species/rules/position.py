"""A prepared position, as tutorials, puzzles and tests write it."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.core.errors import TabletopError
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.core.schema import Section, Term
from tabletop.core.wording import advice_on, say
from tabletop.games.puzzle_species.content import CORE_STATS, SCORE
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.grid import SIDES, STEPS
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DISCARDS,
    Combo,
    ComboId,
    Laid,
    LastingChange,
    PuzzleState,
)
from tabletop.language.hosting.additions import HostPosition
from tabletop.language.hosting.lasting import StillActing
from tabletop.model.limits import MAX_NUMBER

Names = tuple[str, ...]
Number = Annotated[int, Meta(ge=1, le=99_999)]


class SeatPosition(Section, frozen=True, kw_only=True):
    hand: Annotated[Names, Meta(description="Its cards, by name.")] = ()
    combos: Annotated[
        Names, Meta(description="`+` rules a row's cards, `/` the rows, and `.` is an empty cell.")
    ] = ()
    pile: Annotated[Names, Meta(description="Its Puzzle Pile, top card first.")] = ()
    order: Annotated[int, Meta(ge=0, le=3, description="Cards that it must play next.")] = 0
    still_acting: Annotated[
        tuple[StillActing, ...], Meta(description="Played, and not yet spent.")
    ] = ()
    points: Annotated[
        int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER, description="What steps have added to its score.")
    ] = 0


class Lasting(Section, frozen=True, kw_only=True):
    combo: Annotated[Number, Meta(description="The combo whose stat is changed.")]
    card: Annotated[Number, Meta(description="Which of its cards, if not its total.")] | None = None
    by: Annotated[str, Meta(description="The card that made the change.")] = ""
    do: Annotated[Literal["set", "add", "multiply"], Meta(description="The change.")] = "add"
    stat: Annotated[Term, Meta(description="The stat.")]
    amount: Annotated[
        int, Meta(ge=-99_999, le=99_999, description="The number to set, add or multiply by.")
    ]
    turns: Annotated[Number, Meta(description="Turns, of any seat, that it lasts.")] | None = None


class Position(HostPosition, frozen=True, kw_only=True):
    """Combos are numbered from 1, in the order they are written."""

    seats: Annotated[tuple[SeatPosition, ...], Meta(description="One for each seat.")]
    to_act: Annotated[int, Meta(ge=0, description="Whose turn it is, counting from 0.")] = 0
    first_turn: Annotated[bool, Meta(description="Whether it is the game's first turn.")] = False
    turn: Annotated[Number, Meta(description="The turn's number, if it matters.")] | None = None
    deck: Annotated[Names, Meta(description="The deck's top cards, the topmost first.")] = ()
    deck_size: (
        Annotated[int, Meta(ge=0, description="Cards beyond this begin as discards.")] | None
    ) = None
    discards: Annotated[Names, Meta(description="The discards, top card first.")] = ()
    turns_left: (
        Annotated[Number, Meta(description="With an empty deck: turns left, with this one.")] | None
    ) = None
    changes: Annotated[tuple[Lasting, ...], Meta(description="Lasting changes of stats.")] = ()


def arrange(rules: CompiledRules, position: Position, rng: Rng) -> PuzzleState:
    seats, spare = rules.setup.seats, list(rules.deck.cards)
    if len(position.seats) != seats:
        message = "the position has {written:# seat|# seats}, and the table has {seats}"
        raise TabletopError(say(message, written=len(position.seats), seats=seats))
    if not 0 <= position.to_act < seats:
        raise TabletopError(say("to_act must be from 0 to {last}", last=seats - 1))

    def take(name: str) -> Card:
        return rules.deck.pull_named(name, spare)

    turn = position.turn or (1 if position.first_turn else seats + 1)
    first = Seat((position.to_act - turn + 1) % seats)
    public, lay = rules.blank(first), rules.handling.lay
    public.seat, public.turn = Seat(position.to_act), turn
    for owner, seat in enumerate(position.seats):
        lay(public, rules.hands[owner], map(take, seat.hand))
        lay(public, rules.piles[owner], map(take, reversed(seat.pile)))
        public.numbers[owner] = seat.order
        if seat.points and rules.is_plain:
            raise TabletopError("no step of this version changes a score, so remove points")
        if seat.points:
            public.numbers[rules.parts.slots[SCORE][owner]] = seat.points
        numbered = enumerate(seat.combos, public.combos_begun + 1)
        public.combos[owner] = tuple(_combo(rules, ComboId(at), it, take) for at, it in numbered)
        lay(
            public,
            rules.mats[owner],
            (it.card for combo in public.combos[owner] for it in combo.cards),
        )
        public.combos_begun += len(seat.combos)
    if max(map(len, public.piles)) >= rules.values.pile_limit:
        raise TabletopError("a pile of the position is full, so its game is over; take a card off")

    top, discards = list(map(take, position.deck)), tuple(map(take, reversed(position.discards)))
    rng.shuffle(spare)
    cards = top + spare
    size = len(cards) if position.deck_size is None else position.deck_size
    lay(public, DISCARDS, (*cards[size:], *discards))
    lay(public, DECK, cards[:size][::-1])
    if not public.deck:
        turns_left = position.turns_left or rules.values.last_rounds * seats
        if not turns_left:
            raise TabletopError("the position leaves no card to draw, so its game is over")
        public.last_turn = turn + turns_left - 1
    public.marks = tuple(_mark(rules, public, change) for change in position.changes)
    for owner, seat in zip(rules.order.seats, position.seats, strict=True):
        rules.lasting.lay(public, owner, seat.still_acting, me=lambda card: card)
    rules.fights.restate(public)
    return public


def _combo(rules: CompiledRules, number: ComboId, text: str, take: Callable[[str], Card]) -> Combo:
    # A name may itself hold a + or a /, so known names are matched first.
    names = sorted({entry.name for entry in rules.deck.entries}, key=len, reverse=True)
    cell = re.compile(rf"\s*({'|'.join(map(re.escape, names))}|[^+/]*?)\s*([+/]|\Z)")
    cards, x, y = [], 0, 0
    for name, parting in cell.findall(text):
        if name and (name != "." or name in names):
            cards.append(Laid(take(name), x, y))
        x, y = (x + 1, y) if parting == "+" else (0, y + 1)
    if not _are_joined(rules, cards):
        raise TabletopError(
            say("the cards of the {@combo} “{text}” do not fit together", text=text)
        )
    return rules.layouts.combo(number, tuple(cards), rules.layouts.of_cards(cards))


def _are_joined(rules: CompiledRules, cards: list[Laid]) -> bool:
    at = {(it.x, it.y): rules.grid.sides[rules.deck.kind_of[it.card]] for it in cards}
    reached = list(at)[:1]
    for x, y in reached:
        for side in SIDES:
            cell = x + STEPS[side][0], y + STEPS[side][1]
            fits = cell in at and at[x, y][side] and at[x, y][side] == at[cell][side ^ 1]
            if fits and cell not in reached:
                reached.append(cell)
    return 0 < len(reached) == len(cards)


def _mark(rules: CompiledRules, public: PuzzleState, change: Lasting) -> LastingChange:
    found = public.find(ComboId(change.combo))
    if found is None or (change.card or 1) > len(found[1].cards):
        raise TabletopError(
            say("a change names {@a combo} or a card that the position does not have")
        )
    if change.stat not in CORE_STATS:
        advice = advice_on(change.stat, CORE_STATS)
        raise TabletopError(
            say("{stat} cannot be changed; {advice}", stat=change.stat, advice=advice)
        )
    deck = rules.deck
    by = deck.kind_of[deck.pull_named(change.by, list(deck.cards))] if change.by else None
    place, until = change.card and change.card - 1, change.turns and public.turn + change.turns
    return LastingChange(found[1].number, place, by, change.stat, change.do, change.amount, until)


def position_of(rules: CompiledRules, public: PuzzleState) -> Position | None:
    if public.played:
        return None

    def names(cards: Sequence[int]) -> Names:
        return tuple(rules.deck.entry_of[card].name for card in cards)

    numbers = [combo.number for combos in public.combos for combo in combos]
    return Position(
        seats=tuple(
            SeatPosition(
                hand=names(public.hands[seat]),
                combos=tuple(_text(rules, combo) for combo in public.combos[seat]),
                pile=names(public.piles[seat][::-1]),
                order=public.orders[seat],
                points=public.bonus(seat),
                still_acting=rules.lasting.described(public, seat),
            )
            for seat in rules.order.seats
        ),
        to_act=public.seat,
        turn=public.turn,
        deck=names(public.places[DECK][::-1]),
        deck_size=public.deck,
        discards=names(public.discards[::-1]),
        turns_left=public.last_turn and public.last_turn - public.turn + 1,
        changes=tuple(
            Lasting(
                combo=numbers.index(mark.combo) + 1,
                card=_written_place(public, mark),
                by="" if mark.by is None else rules.deck.name_of(mark.by),
                do=mark.do,  # type: ignore[arg-type]
                stat=mark.stat,
                amount=mark.amount,
                turns=mark.until and mark.until - public.turn,
            )
            for mark in public.marks
        ),
    )


def _written_place(public: PuzzleState, mark: LastingChange) -> int | None:
    if mark.place is None:
        return None
    cards = public.locate(mark.combo)[1].cards
    return sorted(cards, key=lambda laid: (laid.y, laid.x)).index(cards[mark.place]) + 1


def _text(rules: CompiledRules, combo: Combo) -> str:
    at = {(laid.x, laid.y): rules.deck.entry_of[laid.card].name for laid in combo.cards}
    xs, ys = zip(*at, strict=True)
    rows = []
    for y in range(min(ys), max(ys) + 1):
        last = max(x for x, row in at if row == y)
        rows.append(" + ".join(at.get((x, y), ".") for x in range(min(xs), last + 1)))
    return " / ".join(rows)
