"""What is shown large over the board: a card just taken, a fight, and cards to pick from."""

from collections.abc import Iterator, Sequence

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Text, disc
from tabletop.core.table import Item
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.cards import SMALL_H, SMALL_W
from tabletop.games.spooky_strategy.art.pieces import pawn
from tabletop.games.spooky_strategy.art.style import Style
from tabletop.games.spooky_strategy.rules.moves import spoils
from tabletop.games.spooky_strategy.rules.state import Fight, SpookyState
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.layout import Plan
from tabletop.games.spooky_strategy.table.picks import SHOWN, SPARE, card_key, pawn_key
from tabletop.table.tablekit.plates import plate

RING_W, RING_H = 600, 240
LUNGE = 46
UNDER_BANNER = 100
SPARE_W, SPARE_H = 112, 32


def fighter_key(seat: Seat) -> str:
    return f"fighter:{seat}"


def wound_key(seat: Seat) -> str:
    """Where the damage to a fighter floats up from."""
    return f"wound:{seat}"


def spotlight_items(context: Context, plan: Plan, public: SpookyState) -> Iterator[Item]:
    fight, question = public.fight, context.question(public)
    if public.shown is not None:
        if context.in_spotlight(public.seat) or context.fight_in_spotlight(public):
            yield _shown_card(context, plan, public, public.shown)
    elif question:  # the board must stay clear, unless a card is to be picked
        if (
            question.what == "card"
            and question.target is not None
            and question.seat in context.people
        ):
            is_theft = question.target != question.seat
            template = "Steal a card from {name}" if is_theft else "{name} discards a card"
            ring = _ring_box(context, plan, public)
            heading = say(template, name=context.names[question.target])
            yield _ring(context.style, ring, heading, shadow=False)
            kinds = [Kind(option) for option in question.options]
            yield from _cards_to_pick(context, ring, kinds, f"seat:{question.target}")
    elif fight and context.fight_in_spotlight(public) and not _is_picking(context, public):
        ring = _ring_box(context, plan, public)
        if public.task == "loot":
            yield from _spoils(context, ring, public, fight.defender)
        else:
            yield from _duel(context, ring, public, fight)


def _is_picking(context: Context, public: SpookyState) -> bool:
    """A step of the language may ask for a space or a piece that the ring would cover."""
    question = public.question
    return bool(question and context.rules.script.asking[question.frame.at].do == "pick")


def _shown_card(context: Context, plan: Plan, public: SpookyState, card: Card) -> Item:
    holders = (it for it in context.rules.order.seats if card in context.rules.cards(public, it))
    scale = 4 if context.cards.power_text(context.rules.deck.entry_of[card]) else 3
    box = Box.around(plan.ground.box.centre, scale * CARD_W, scale * CARD_H)
    return Item(
        SHOWN,
        box.moved(0, UNDER_BANNER).kept_inside(plan.field),
        context.card_tip(card).picture,
        shadow=True,
        origin=card_key(context.rules.deck.kind_of[card])
        if public.fight
        else pawn_key(public.seat),
        exit=f"seat:{next(holders, public.seat)}",
    )


def _ring_box(context: Context, plan: Plan, public: SpookyState) -> Box:
    """In the half of the board where the fighters are not."""
    x, y = plan.field.centre
    away = 1 if plan.space(context.rules.pawn(public, public.seat)).centre[1] < y else -1
    middle = y + away * (RING_H / 2 + plan.cell * 1.2)
    return Box.around((x, middle), min(RING_W, plan.field.w), RING_H).kept_inside(plan.field)


def _ring(style: Style, ring: Box, heading: str, shadow: bool = True) -> Item:
    ground = Rect(ring.local.inset(2), style.panel, style.accent, 3, 20)
    title = Text(heading, Box(130, 10, ring.w - 260, 32), 22, style.heading, "title", min_size=14)
    return plate("ring", ring, ground, title, shadow=shadow)


def _duel(context: Context, ring: Box, public: SpookyState, fight: Fight) -> Iterator[Item]:
    style = context.style
    attacker, defender = public.seat, fight.defender
    heading = say(
        "{name} attacked {foe}!", name=context.names[attacker], foe=context.names[defender]
    )
    yield _ring(style, ring, heading)
    x, y = ring.centre[0], ring.y + 136
    clash = 84 if fight.blows else 56
    yield Item("clash", Box.around((x, y), clash, clash), style.square("icon/clash"))
    for blow, (seat, side) in enumerate(((attacker, -1), (defender, 1)), start=1):
        yield _corner(
            context, public, seat, Box.around((x + side * (ring.w / 2 - 68), y), 112, 170)
        )
        dead = (
            seat == defender
            and fight.blows == 2
            and not context.rules.monster(public, seat).defence
        )
        lunge = LUNGE if fight.blows == blow and not dead else 0
        box = Box.around((x + side * (108 - lunge), y), 145, 174)
        figure = context.figure(public, seat, mix(style.panel, style.muted, 0.25))
        yield Item(fighter_key(seat), box, figure, angle=18 if dead else 0)
        yield Item(wound_key(seat), Box.around((x + side * 108, y), 2, 2))


def _corner(context: Context, public: SpookyState, seat: Seat, box: Box) -> Item:
    style = context.style
    monster, colours = context.rules.monster(public, seat), style.stat_inks
    return plate(
        f"corner:{seat}",
        box,
        Rect(box.local, style.sunk, radius=14),
        disc((56, 36), 29, style.raised),
        pawn(style, seat, Box(28, 8, 56, 56)),
        Text(context.names[seat], Box(4, 68, 104, 24), 17, style.ink, "title", min_size=14),
        *style.stat_sign(
            "ATK", say("{n} {@ATK:n}", n=monster.atk), Box(9, 98, 104, 30), 19, colours["ATK"]
        ),
        *style.stat_sign(
            "DEF", say("{n} {@DEF:n}", n=monster.defence), Box(9, 130, 104, 30), 19, colours["DEF"]
        ),
    )


def _cards_to_pick(
    context: Context, ring: Box, kinds: Sequence[Kind], origin: str
) -> Iterator[Item]:
    row = Box(ring.x + 16, ring.y + 56, ring.w - 32, SMALL_H)
    for kind, box in zip(kinds, row.spread(len(kinds), SMALL_W, 14), strict=True):
        picture, key = context.cards.small_front(context.rules.deck.entries[kind]), card_key(kind)
        yield Item(key, box, picture, key, context.kind_tip(kind), shadow=True, origin=origin)


def _spoils(context: Context, ring: Box, public: SpookyState, victim: Seat) -> Iterator[Item]:
    style = context.style
    heading = say("Take one part from {name}", name=context.names[victim])
    yield _ring(style, ring, heading)
    kinds = context.rules.deck.kinds_among(spoils(context.rules, public, public.seat, victim))
    yield from _cards_to_pick(context, ring, kinds, fighter_key(victim))
    # Not in the bar, where the hand that clicks Roll every turn would give the prize away.
    box = Box(ring.right - SPARE_W - 14, ring.y + 11, SPARE_W, SPARE_H)
    button = Rect(box.local.inset(1), style.raised, style.muted, 1, 10)
    words = Text("Take nothing", box.local, 15, style.ink, "bold")
    yield plate(SPARE, box, button, words, pick=SPARE, glow="none")
