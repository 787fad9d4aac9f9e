"""The dice and the face-down piles."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.core.colour import Colour, darker, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.table import Item, Tip
from tabletop.core.wording import counted, listed
from tabletop.games.spooky_strategy.art.cards import STAT_DECK, deck_icon
from tabletop.games.spooky_strategy.art.theme import CREAM, GOLD, MIST, NIGHT, PANEL, RAISED, die
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.state import STAT_PILE, State
from tabletop.games.spooky_strategy.table.cast import ROLL, Cast
from tabletop.games.spooky_strategy.table.plan import Plan, target

LINE = 24
DIE_TIP = Tip(
    "The die", "Your roll plus your SP is the furthest you may walk. You may stop sooner."
)


def die_keys(cast: Cast) -> list[str]:
    return [f"die:{index}" for index in range(cast.rules.values.dice)]


def dice_items(cast: Cast, plan: Plan, state: State) -> Iterator[Item]:
    rules, box = cast.rules, plan.dice
    limit = rules.values.round_limit
    heading = f"Round {rules.round(state)}" + (f" of {limit}" if limit else "")
    yield Item("dice", box, _tray(box.w, box.h, heading, _caption(cast, state)), tip=DIE_TIP)
    keys, room = die_keys(cast), box.inset(6, LINE + 6)
    places = room.spread(len(keys), min(room.h, room.w / len(keys)), 6)
    for index, (key, place) in enumerate(zip(keys, places, strict=True)):
        face = state.dice[index] if index < len(state.dice) else 6
        yield Item(key, target(place.fit(1, 1)), die(face), ROLL, shadow=True)


def _caption(cast: Cast, state: State) -> str:
    if state.phase == "roll":
        return "Click to roll" if state.seat in cast.people else ""
    if state.phase != "walk":
        return ""
    steps, sp = counted(cast.rules.reach(state), "step"), state.monsters[state.seat].sp
    return f"+{sp} SP: {steps}" if sp else f"Up to {steps}"


@lru_cache(maxsize=64)
def _tray(w: float, h: float, heading: str, caption: str = "") -> Picture:
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h).inset(1), PANEL, RAISED, 1.5, 13),
        Text(heading, Box(2, 3, w - 4, LINE), 15, MIST, "title", min_size=14),
        Text(caption, Box(2, h - LINE - 3, w - 4, LINE), 16, GOLD, "bold", min_size=14),
    )


def pile_items(cast: Cast, plan: Plan, view: View[State]) -> Iterator[Item]:
    box, state = plan.piles, view.public
    yield Item("piles", box, _tray(box.w, box.h, "Cards left to find"))
    room = box.inset(6, 4).cut_top(LINE)[1]
    if room.w > 2 * room.h:
        *places, stat_place = room.columns(len(PARTS) + 1)
    else:
        stat_place, rest = room.cut_right(room.w / 4)
        places = rest.grid(3, 2)
    for index, (part, place) in enumerate(zip(PARTS, places, strict=True)):
        left = state.piles[index]
        picture = _pile(place.w, place.h, part, cast.cards.colours[part], left)
        yield Item(f"pile:{part}", place, picture, tip=pile_tip(cast, state, index))
    left = view.pile_sizes[STAT_PILE]
    picture = _pile(stat_place.w, stat_place.h, STAT_DECK, cast.cards.colours[STAT_DECK], left)
    text = f"{counted(left, 'card')} left. End a move on a green space to take one."
    if state.lost:
        text += f"\n{len(state.lost)} lost by victims come back when the deck is empty."
    yield Item(f"pile:{STAT_DECK}", stat_place, picture, tip=Tip("Stat cards", text))


def pile_tip(cast: Cast, state: State, part: int) -> Tip:
    left, name, section = state.piles[part], PARTS[part], cast.themes.of(part).name
    lines = [
        f"{counted(left, f'{name} card')} left. End a move on a red space here to take one."
        if left
        else f"No {name} is left here: win one in a fight.",
        "Nobody fights on a red space.",
    ]
    holders = [n for seat, n in enumerate(cast.names) if cast.rules.held(state, seat) >> part & 1]
    if holders:
        lines.append(f"Held by {listed(holders)}.")
    return Tip(f"{section}: {name}", "\n".join(lines))


@lru_cache(maxsize=128)
def _pile(w: float, h: float, deck: str, colour: Colour, left: int) -> Picture:
    label, room = Box.around((w / 2, h / 2), w, min(h, 82)).cut_bottom(18)
    card = room.inset(3).fit(63, 88)
    shapes: list[Shape] = [
        Rect(card.moved(layer * 1.5, layer * 1.2), darker(colour, 0.2), MIST, 0.8, 5)
        for layer in range(min(left, 3) - 1, 0, -1)
    ]
    edge, ink = (CREAM, ink_on(colour)) if left else (RAISED, MIST)
    sign, number = card.inset(4, 3).cut_top(card.h * 0.52)
    shapes += [
        Rect(card, colour if left else NIGHT, edge, 1.4, 5),
        deck_icon(deck, sign, ink if left else lighter(RAISED, 0.12)),
        Text(str(left), number.inset(-6, 0), 17, ink, "title", min_size=14),
        Text(deck.capitalize(), label, 14, CREAM if left else MIST),
    ]
    return Picture(w, h, tuple(shapes))
