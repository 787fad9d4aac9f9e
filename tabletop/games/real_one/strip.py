"""The strip under the slide: the turn's two moves, the counters, the coin, the decks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.table import MIN_TEXT, Item, Stage, Tip
from tabletop.core.wording import counted, listed
from tabletop.games.real_one import card_art, look
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.seating import GAP, Seating
from tabletop.games.real_one.state import (
    BONUS,
    DISADVANTAGE,
    MOVES_A_TURN,
    TEAMS,
    State,
    is_leader,
)

DECK_WIDTHS = {DISADVANTAGE: 164, BONUS: 134}
TOSSED_COIN = 150, 150
MOVES_TIP = Tip("Two moves a turn", "Each turn you move two different pieces, one block each.")


class Chip(NamedTuple):
    seat: Seat
    title: str
    detail: str
    progress: Literal["done", "now", "later"]


def strip_items(
    rules: RealOneRules, view: View[State], seating: Seating, names: Sequence[str], stage: Stage
) -> Iterator[Item]:
    state, rest = view.public, seating.strip
    for deck, width in DECK_WIDTHS.items():
        box, rest = rest.cut_right(width, GAP)
        yield _deck(rules, view, deck, box)
    counters, rest = rest.cut_right(max(212, rest.w / 3.4), GAP)
    chips = (
        _setup_chips(rules, state, names) if state.phase == "setup" else _move_chips(state, names)
    )
    for number, (chip, box) in enumerate(zip(chips, rest.columns(2, GAP), strict=True), 1):
        picture = _chip_picture(chip, number, box.w, box.h)
        yield Item(f"move:{number}", box, picture, tip=MOVES_TIP, shadow=True)
    yield _counters(rules, state, counters)
    coin = Box(counters.x + 8, counters.centre[1] - 24, 48, 48)
    if state.phase != "setup":
        yield Item("mover", coin, look.team_icon("leader", state.turn))
        return
    if stage.opening:  # just above the banner
        coin = Box.around((stage.area.centre[0], 0.4 * stage.area.bottom - 120), *TOSSED_COIN)
    tip = Tip("The coin", f"Team {TEAMS[state.opener]} sets up first. A restart or rematch swaps.")
    yield Item("coin", coin, look.team_icon("coin", state.opener), tip=tip, shadow=True)


def _setup_chips(rules: RealOneRules, state: State, names: Sequence[str]) -> Iterator[Chip]:
    for seat in (state.opener, 1 - state.opener):
        leads = seat == rules.referee.first_to_move(state.opener)
        detail = "Sets up, then moves first" if leads else "Sets up"
        if seat == state.turn:
            yield Chip(seat, names[seat], detail, "now")
        else:
            yield Chip(seat, names[seat], detail, "done" if seat == state.opener else "later")


def _move_chips(state: State, names: Sequence[str]) -> Iterator[Chip]:
    for index in range(MOVES_A_TURN):
        title, seat = f"Move {index + 1}", state.turn
        detail = "Another piece" if index else "Any piece"
        if index and state.acting is not None:
            seat = 1 - seat
            detail = f"Made by {names[seat]}"
        if index < len(state.moved):
            mover = "Leader" if is_leader(state.moved[index]) else "Follower"
            yield Chip(seat, title, f"{mover} moved", "done")
        elif index == len(state.moved) and state.phase in ("move", "mislead"):
            yield Chip(seat, title, detail, "now")
        else:
            yield Chip(
                seat, title, "Not made" if state.phase in ("guard", "over") else detail, "later"
            )


@lru_cache(maxsize=128)
def _chip_picture(chip: Chip, number: int, w: float, h: float) -> Picture:
    now, whole = chip.progress == "now", Box(0, 0, w, h)
    team, badge = look.TEAM_INKS[chip.seat], Box(12, h / 2 - 21, 42, 42)
    ink = WHITE if now else look.SOFT_INK
    done = chip.progress == "done"
    return Picture.of(
        w,
        h,
        Rect(whole, team if now else look.PAPER, radius=14),
        Rect(whole.inset(1.5), None, look.GOLD, 3, 13) if now else None,
        look.sprite("tick", badge.scaled(1.15)) if done else None,
        None if done else disc(badge.centre, 20, WHITE if now else look.TEAM_TINTS[chip.seat]),
        None if done else Text(str(number), badge, 24, team, "title"),
        Text(
            chip.title, Box(62, h / 2 - 27, w - 70, 28), 21, ink, "title", "left", min_size=MIN_TEXT
        ),
        Text(
            chip.detail, Box(62, h / 2 + 2, w - 68, 22), 15, ink, "text", "left", min_size=MIN_TEXT
        ),
    )


def _counters(rules: RealOneRules, state: State, box: Box) -> Item:
    limit, waited = rules.values.stall_limit, state.stalls[state.turn]
    lines = ["Set-up" if state.phase == "setup" else f"Turn {state.turns}"]
    if "restart" in rules.event_kinds:
        lines.append(f"Restarts: {state.restarts}")
    text = "A leader that reaches the finish line restarts the game." if len(lines) > 1 else ""
    if limit:
        lines.append(f"Sideways turns: {min(waited, limit)} of {limit}")
        text += f" After {counted(limit, 'turn')} in a row with no move ahead, you must move ahead."
    picture = _counters_picture(tuple(lines), 0 < limit <= waited, box.w, box.h)
    tip = Tip("Counters", text.strip()) if text else None
    return Item("counters", box, picture, tip=tip, shadow=True)


@lru_cache(maxsize=32)
def _counters_picture(lines: tuple[str, ...], stalled: bool, w: float, h: float) -> Picture:
    heading, *notes = lines
    top = (h - 25 - 19 * len(notes)) / 2
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), look.PAPER, radius=14),
        Text(heading, Box(64, top, w - 70, 25), 19, look.INK, "title", "left"),
        *(
            Text(
                note,
                Box(64, top + 25 + 19 * index, w - 68, 19),
                MIN_TEXT,
                look.ALARM if stalled and note is notes[-1] else look.SOFT_INK,
                align="left",
            )
            for index, note in enumerate(notes)
        ),
    )


def _deck(rules: RealOneRules, view: View[State], deck: str, box: Box) -> Item:
    decks = rules.decks
    used = sum(decks.deck[card] == deck for card in view.public.used)
    names = dict.fromkeys(decks.entry(card).name for card in view.unseen.get(deck, ()))
    some = list(names)[:6] + (["more"] if len(names) > 6 else [])
    holds = f"It still holds {listed(some)}." if some else "It is empty."
    tip = Tip(
        f"{deck.title()} deck", f"{holds} When it runs out, its used cards are shuffled back."
    )
    picture = _deck_picture(deck, view.pile_sizes[deck], used, box.w, box.h)
    return Item(f"deck:{deck}", box, picture, tip=tip, shadow=True)


@lru_cache(maxsize=64)
def _deck_picture(deck: str, left: int, used: int, w: float, h: float) -> Picture:
    pile, back = Box(11, h / 2 - 29, 42, 58), card_art.back(deck, titled=False)
    words = Box(64, 8, w - 68, h - 16).rows(3)
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), look.PAPER, radius=14),
        Rect(pile, None, look.RULED, 2, 4),
        back.placed(pile, angle=-7) if left > 1 else None,
        back.placed(pile, angle=3) if left else None,
        Text(deck.title(), words[0], 15, look.DECK_INKS[deck], "bold", "left"),
        Text(f"{left:,} left", words[1], MIN_TEXT, look.INK, align="left"),
        Text(f"{used:,} used", words[2], MIN_TEXT, look.SOFT_INK, align="left"),
    )
