"""What a move would give and what it would cost, from what everyone can see."""

from tabletop.core.colour import WHITE, Colour
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Item, Preview
from tabletop.core.wording import counted, listed
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.board import Space
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import STAT_PILE, Attack, Move, Roll, State, Steal, Walk
from tabletop.games.spooky_strategy.table.cast import Cast
from tabletop.games.spooky_strategy.table.field import footsteps, pawn_box
from tabletop.games.spooky_strategy.table.plan import Plan
from tabletop.games.spooky_strategy.turn import DIE_SIDES


def preview(cast: Cast, plan: Plan, view: View[State], move: Move) -> Preview:
    state = view.public
    mine = state.monsters[state.seat]
    match move:
        case Roll():
            dice = cast.rules.values.dice
            least, most = dice + mine.sp, dice * DIE_SIDES + mine.sp
            return Preview(text=f"Roll to see how far you may walk: from {least} to {most} steps.")
        case Walk(to):
            return _walk(cast, plan, view, to)
        case Attack(seat):
            return _fights(cast, plan, state, state.pawns[state.seat], (seat,))
        case Steal(kind):
            card = cast.rules.content.cards.body[kind]
            gain = theme.stat_words(card.stats)
            return Preview(text=f"{_progress(cast, state, card.part)}, with {gain}.")
    return Preview(text="Your victim keeps every body part.")


def _progress(cast: Cast, state: State, part: str) -> str:
    parts = cast.rules.held(state, state.seat).bit_count() + 1
    if parts == len(PARTS):
        return f"The {part} is your last part and wins the game"
    return f"The {part} makes {parts} parts of {len(PARTS)}"


def _walk(cast: Cast, plan: Plan, view: View[State], to: Space) -> Preview:
    state, rules = view.public, cast.rules
    path = rules.board.path(state.pawns[state.seat], to)
    ghost = pawn_box(plan, to, state.seat)
    fights = _fights(cast, plan, state, to, rules.foes_at(state, to))
    items = [
        *footsteps(plan, "path", path[1:-1], WHITE),
        Item("ghost", ghost, theme.pawn_picture(state.seat), opacity=0.75),
        *fights.items,
    ]
    gift = _gift(cast, view, to)
    if fights.text and gift:
        gift = "Take a stat card. Even without it:"
    words = [f"{counted(len(path) - 1, 'step').capitalize()}.", gift, fights.text]
    return Preview(items, " ".join(filter(None, words)))


def _gift(cast: Cast, view: View[State], space: Space) -> str:
    state, board = view.public, cast.rules.board
    if space in board.greens:
        in_stock = view.pile_sizes[STAT_PILE] or state.lost
        return "Take a stat card." if in_stock else ""
    if space not in board.reds:
        return ""
    part = board.reds[space]
    if not state.piles[part]:
        return f"Safe from fights, but no {PARTS[part]} is left here."
    if cast.rules.held(state, state.seat) >> part & 1:
        return f"Take a spare {PARTS[part]} for its stats. Safe from fights."
    return f"{_progress(cast, state, PARTS[part])}. Safe from fights."


def _fights(cast: Cast, plan: Plan, state: State, at: Space, foes: tuple[Seat, ...]) -> Preview:
    if not foes:
        return Preview()
    mine, items, results = state.monsters[state.seat], [], []
    for seat in foes:
        left = state.monsters[seat].defence - mine.atk
        name = cast.names[seat]
        if left > 0:
            results.append(f"leave {name} with {left} DEF")
        elif spoils := cast.rules.spoils(state, state.seat, seat):
            parts = list(dict.fromkeys(cast.body(card).part for card in spoils))
            prize = f"the {listed(parts, 'or')}" if len(parts) < 3 else "a part"
            results.append(f"kill {name} for {prize}")
        else:
            results.append(f"kill {name}")
        words, colour = (f"−{mine.atk}", theme.CREAM) if left > 0 else ("Dies", theme.GOLD)
        x, y = plan.space(state.pawns[seat]).centre
        away = -1 if plan.space(at).centre[1] > y else 1  # from the attacker
        box = Box.around((x, y + away * plan.cell * 0.6), 46, 22).kept_inside(plan.field)
        items.append(Item(f"result:{seat}", box, _tag(words, colour)))
    after = max(0, mine.defence - sum(state.monsters[seat].atk for seat in foes))
    cost = f"falls from {mine.defence} to {after}" if after < mine.defence else f"stays {after}"
    return Preview(items, f"You {listed(results)}. Your DEF {cost}.")


def _tag(words: str, colour: Colour) -> Picture:
    whole = Box(0, 0, 46, 22)
    return Picture.of(
        46,
        22,
        Rect(whole.inset(1), colour, theme.OUTLINE, 2, 10),
        Text(words, whole, 15, theme.OUTLINE, "title"),
    )
