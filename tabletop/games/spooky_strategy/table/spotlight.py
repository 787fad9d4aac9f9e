"""What is shown large over the board: a card just taken, a fight, and its spoils."""

from collections.abc import Iterator

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.table import Item
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.cards import SMALL_H, SMALL_W
from tabletop.games.spooky_strategy.art.theme import CREAM, GOLD, MIST, NIGHT, PANEL, RAISED
from tabletop.games.spooky_strategy.state import Fight, State
from tabletop.games.spooky_strategy.table.cast import SHOWN, SPARE, Cast, pawn_key, steal_key
from tabletop.games.spooky_strategy.table.plan import Plan

RING_W, RING_H = 600, 240
LUNGE = 46
UNDER_BANNER = 100
_SPARE = Picture.of(
    112,
    32,
    Rect(Box(1, 1, 110, 30), RAISED, MIST, 1, 10),
    Text("Take nothing", Box(0, 0, 112, 32), 15, CREAM, "bold"),
)


def fighter_key(seat: Seat) -> str:
    return f"fighter:{seat}"


def wound_key(seat: Seat) -> str:
    """Where the damage to a fighter floats up from."""
    return f"wound:{seat}"


def spotlight_items(cast: Cast, plan: Plan, state: State) -> Iterator[Item]:
    fight = state.fight
    if state.shown is not None:
        if cast.in_spotlight(state.seat) or cast.fight_in_spotlight(state):
            yield _shown_card(cast, plan, state, state.shown)
    elif fight and cast.fight_in_spotlight(state):
        ring = _ring_box(plan, state)
        if state.phase == "loot":
            yield from _spoils(cast, ring, state, fight.defender)
        else:
            yield from _duel(cast, ring, state, fight)


def _shown_card(cast: Cast, plan: Plan, state: State, card: Card) -> Item:
    kind = cast.rules.deck.kind[card]
    return Item(
        SHOWN,
        Box.around(plan.ground.centre, 3 * CARD_W, 3 * CARD_H).moved(0, UNDER_BANNER),
        cast.card_tip(kind).picture,
        shadow=True,
        origin=steal_key(kind) if state.fight else pawn_key(state.seat),
        exit=f"seat:{state.seat}",
    )


def _ring_box(plan: Plan, state: State) -> Box:
    """In the half of the board where the fighters are not."""
    x, y = plan.field.centre
    away = 1 if plan.space(state.pawns[state.seat]).centre[1] < y else -1
    middle = y + away * (RING_H / 2 + plan.cell * 1.2)
    return Box.around((x, middle), RING_W, RING_H).kept_inside(plan.field)


def _ring(heading: str) -> Picture:
    return Picture.of(
        RING_W,
        RING_H,
        Rect(Box(0, 0, RING_W, RING_H).inset(2), PANEL, theme.ORANGE, 3, 20),
        Text(heading, Box(130, 10, RING_W - 260, 32), 22, GOLD, "title", min_size=14),
    )


def _duel(cast: Cast, ring: Box, state: State, fight: Fight) -> Iterator[Item]:
    attacker, defender = state.seat, fight.defender
    heading = f"{cast.names[attacker]} attacked {cast.names[defender]}!"
    yield Item("ring", ring, _ring(heading), shadow=True)
    x, y = ring.centre[0], ring.y + 136
    clash = 84 if fight.blows else 56
    yield Item("clash", Box.around((x, y), clash, clash), theme.square("icon/clash"))
    for blow, (seat, side) in enumerate(((attacker, -1), (defender, 1)), start=1):
        yield Item(
            f"corner:{seat}", Box.around((x + side * 232, y), 112, 170), _corner(cast, state, seat)
        )
        dead = seat == defender and fight.blows == 2 and not state.monsters[seat].defence
        lunge = LUNGE if fight.blows == blow and not dead else 0
        box = Box.around((x + side * (108 - lunge), y), 145, 174)
        figure = cast.figure(state, seat, mix(PANEL, MIST, 0.25))
        yield Item(fighter_key(seat), box, figure, angle=18 if dead else 0)
        yield Item(wound_key(seat), Box.around((x + side * 108, y), 2, 2))


def _corner(cast: Cast, state: State, seat: Seat) -> Picture:
    monster, colours = state.monsters[seat], theme.STAT_COLOURS
    return Picture.of(
        112,
        170,
        Rect(Box(0, 0, 112, 170), NIGHT, radius=14),
        disc((56, 36), 29, RAISED),
        theme.pawn(seat, Box(28, 8, 56, 56)),
        Text(cast.names[seat], Box(4, 68, 104, 24), 17, CREAM, "title", min_size=14),
        *theme.stat_sign("ATK", f"{monster.atk} ATK", Box(9, 98, 104, 30), 19, colours["ATK"]),
        *theme.stat_sign("DEF", f"{monster.defence} DEF", Box(9, 130, 104, 30), 19, colours["DEF"]),
    )


def _spoils(cast: Cast, ring: Box, state: State, victim: Seat) -> Iterator[Item]:
    yield Item("ring", ring, _ring(f"Take one part from {cast.names[victim]}"), shadow=True)
    rules = cast.rules
    kinds = sorted({rules.deck.kind[card] for card in rules.spoils(state, state.seat, victim)})
    row = Box(ring.x + 16, ring.y + 56, ring.w - 32, SMALL_H)
    for kind, box in zip(kinds, row.spread(len(kinds), SMALL_W, 14), strict=True):
        picture = cast.cards.small_front(rules.content.cards.body[kind])
        key, tip = steal_key(kind), cast.card_tip(kind)
        yield Item(key, box, picture, key, tip, shadow=True, origin=fighter_key(victim))
    # Not in the bar, where the hand that clicks Roll every turn would give the prize away.
    box = Box(ring.right - _SPARE.w - 14, ring.y + 11, _SPARE.w, _SPARE.h)
    yield Item(SPARE, box, _SPARE, SPARE, glow="none")
