"""The strip under the slide: the turn's two moves, the counters, the coin, the decks."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tabletop.core.colour import WHITE, ink_on
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Rect, Text, disc
from tabletop.core.table import MIN_TEXT, Item, Stage, Tip
from tabletop.core.wording import say
from tabletop.games.real_one.art import backs
from tabletop.games.real_one.art.style import (
    ALARM,
    DECK_INKS,
    GOLD,
    INK,
    PAPER,
    RULED,
    SOFT_INK,
    Style,
    team_title,
)
from tabletop.games.real_one.rules.current import WARNING_TURNS
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, MOVES_A_TURN, OPPONENT, Race
from tabletop.games.real_one.table.layout import GAP, Seating
from tabletop.games.real_one.table.tips import current_rule
from tabletop.table.tablekit.plates import plate

DECK_WIDTHS = {DISADVANTAGE: 164, BONUS: 134}
_LAST_WAITS = 2  # turns that a leader has left, when its counter turns to a warning
_MOST_NOTES = 3
_SHORT_TITLE = 9  # letters that fit beside the number of a narrow chip
_NARROW_CHIP = 180
TOSSED_COIN = 150, 150
MOVES_TIP = Tip("Two moves a turn", "Each turn you move two different pieces, one block each.")


class Chip(NamedTuple):
    seat: Seat
    title: str
    detail: str
    progress: Literal["done", "now", "later"]


def strip_items(
    style: Style,
    rules: RealOneRules,
    view: View[Race],
    seating: Seating,
    names: Sequence[str],
    stage: Stage,
) -> Iterator[Item]:
    state, rest = view.public, seating.strip
    for deck, width in DECK_WIDTHS.items():
        box, rest = rest.cut_right(width, GAP)
        yield _deck(style, rules, view, deck, box)
    counters, rest = rest.cut_right(max(212, rest.w / 3.4), GAP)
    chips = (
        _setup_chips(rules, state, names)
        if state.step == "setup"
        else _move_chips(rules, state, names)
    )
    for number, (chip, box) in enumerate(zip(chips, rest.columns(2, GAP), strict=True), 1):
        yield _chip(style, chip, number, box)
    yield _counters(rules, state, counters)
    coin = Box(counters.x + 8, counters.centre[1] - 24, 48, 48)
    if state.step != "setup":
        yield Item("mover", coin, style.team_icon("leader", state.seat))
        return
    if stage.opening:  # just above the banner
        coin = Box.around((stage.area.centre[0], 0.4 * stage.area.bottom - 120), *TOSSED_COIN)
    template = "{team} sets up first. A restart or rematch swaps."
    opener = rules.landing.opener(state)
    tip = Tip("The coin", say(template, team=team_title(opener)))
    yield Item("coin", coin, style.team_icon("coin", opener), tip=tip, shadow=True)


def _setup_chips(rules: RealOneRules, state: Race, names: Sequence[str]) -> Iterator[Chip]:
    opener = rules.landing.opener(state)
    for seat in (opener, OPPONENT[opener]):
        leads = seat == rules.landing.first_to_move(opener)
        detail = "Sets up, then moves first" if leads else "Sets up"
        if seat == state.seat:
            yield Chip(seat, names[seat], detail, "now")
        else:
            yield Chip(seat, names[seat], detail, "done" if seat == opener else "later")


def _move_chips(rules: RealOneRules, state: Race, names: Sequence[str]) -> Iterator[Chip]:
    if state.extra_moves:
        left, is_moving = max(state.moves_left, 0), state.step in ("move", "second move")
        moved = say("{n:A card played|# piece moved|# pieces moved}", n=len(state.moved))
        yield Chip(state.seat, "So far", moved, "done")
        title = say("{n:No move|# move|# moves} left", n=left)
        yield Chip(
            state.seat, title, "One for each piece", "now" if left and is_moving else "later"
        )
        return
    for index in range(MOVES_A_TURN):
        title, seat = f"Move {index + 1}", state.seat
        detail = "Another piece" if index else "Any piece"
        if index and rules.cards.acting(state) is not None:
            seat = OPPONENT[seat]
            detail = f"Made by {names[seat]}"
        if index < len(state.moved):
            is_leader = rules.teams.is_leader[state.moved[index]]
            moved = say("{@Leader} moved" if is_leader else "{@Follower} moved")
            yield Chip(seat, title, moved, "done")
        elif index == len(state.moved) and state.step in ("move", "second move"):
            yield Chip(seat, title, detail, "now")
        else:
            yield Chip(
                seat, title, "Not made" if state.step in ("free cards", "over") else detail, "later"
            )


def _chip(style: Style, chip: Chip, number: int, box: Box) -> Item:
    now, whole, w, h = chip.progress == "now", box.local, box.w, box.h
    team, badge = style.teams[chip.seat], Box(12, h / 2 - 21, 42, 42)
    ink = ink_on(team) if now else SOFT_INK
    done = chip.progress == "done"
    title, detail = Box(62, h / 2 - 27, w - 70, 28), Box(62, h / 2 + 2, w - 68, 22)
    if w < _NARROW_CHIP:  # the badge stands beside the title alone
        badge = Box(8, 9, 28, 28)
        title, detail = Box(40, 9, w - 44, 28), Box(10, 39, w - 14, 36)
    is_numbered = not done and (w >= _NARROW_CHIP or len(chip.title) <= _SHORT_TITLE)
    if not (done or is_numbered):
        title = Box(10, 9, w - 14, 28)
    return plate(
        f"move:{number}",
        box,
        Rect(whole, team if now else PAPER, radius=14),
        Rect(whole.inset(1.5), None, GOLD, 3, 13) if now else None,
        style.sprite("tick", badge.scaled(1.15)) if done else None,
        disc(badge.centre, badge.w / 2 - 1, WHITE if now else style.lanes[chip.seat])
        if is_numbered
        else None,
        Text(str(number), badge, 24, style.lane_inks[chip.seat], "title") if is_numbered else None,
        Text(chip.title, title, 21, ink, "title", "left", min_size=MIN_TEXT),
        Text(chip.detail, detail, 15, ink, "text", "left", min_size=MIN_TEXT),
        tip=MOVES_TIP,
        shadow=True,
    )


def _counters(rules: RealOneRules, state: Race, box: Box) -> Item:
    limit, waited, current = rules.values.stall_limit, state.stalls(state.seat), rules.current
    notes, about = [], []  # each note with whether it is a warning
    if current.period:
        left = current.turns_left(state)
        words = say("{@Current} {n:after this turn|in # turns}", n=left)
        notes.append((words, left <= WARNING_TURNS))
        about.append(current_rule(rules))
    if limit:
        words = say("Sideways turns: {n} of {limit}", n=min(waited, limit), limit=limit)
        notes.append((words, limit <= waited))
        rule = "After {n:# turn|# turns} in a row with no move ahead, you must move ahead."
        about.append(say(rule, n=limit))
    if limit := rules.values.leader_stall_limit:
        waited = min(state.leader_stalls(state.seat), limit)
        words = say("{@Leader}’s waits: {n} of {limit}", n=waited, limit=limit)
        notes.append((words, limit - waited <= _LAST_WAITS))
        rule = "After {n:# turn|# turns} of yours without going ahead, your {@leader} must."
        about.append(say(rule, n=limit))
    if rules.values.finishing == "restarts" or state.restarts:
        notes.append((say("Restarts: {n}", n=state.restarts), False))
        about.append(say("A restart puts everything back, and both {@teams} set up again."))
    heading = "Set-up" if state.step == "setup" else say("Turn {n}", n=state.turn)
    tip, notes = Tip("Counters", "\n".join(about)) if about else None, notes[:_MOST_NOTES]
    title_h, line_h = (25, 19) if len(notes) < 3 else (23, 17)
    top = (box.h - title_h - line_h * len(notes)) / 2
    shapes = [Text(heading, Box(64, top, box.w - 70, title_h), 19, INK, "title", "left")]
    for index, (note, is_warning) in enumerate(notes):
        line = Box(64, top + title_h + line_h * index, box.w - 68, line_h)
        shapes.append(Text(note, line, MIN_TEXT, ALARM if is_warning else SOFT_INK, align="left"))
    return plate("counters", box, Rect(box.local, PAPER, radius=14), *shapes, tip=tip, shadow=True)


def _deck(style: Style, rules: RealOneRules, view: View[Race], deck: str, box: Box) -> Item:
    cards = rules.cards.of
    used = len(rules.cards.used(view.public, deck))
    left = rules.cards.lying(view.public, rules.cards.piles[deck])
    names = list(dict.fromkeys(cards[card].name for card in sorted(left)))
    some = names[:6] + (["more"] if len(names) > 6 else [])
    lines = [
        say("It still holds {some}.", some=some) if some else "It is empty.",
        "When it runs out, its used cards are shuffled back. Click to look through them.",
    ]
    tip = Tip(say("{deck!c} deck", deck=deck), " ".join(lines))
    pile, back = Box(11, box.h / 2 - 29, 42, 58), backs.back(style, deck, titled=False)
    words = Box(64, 8, box.w - 68, box.h - 16).rows(3)
    return plate(
        f"deck:{deck}",
        box,
        Rect(box.local, PAPER, radius=14),
        Rect(pile, None, RULED, 2, 4),
        back.placed(pile, angle=-7) if len(left) > 1 else None,
        back.placed(pile, angle=3) if left else None,
        Text(deck.title(), words[0], 15, DECK_INKS[deck], "bold", "left"),
        Text(f"{len(left):,} left", words[1], MIN_TEXT, INK, align="left"),
        Text(f"{used:,} used", words[2], MIN_TEXT, SOFT_INK, align="left"),
        tip=tip,
        shadow=True,
        browse=deck,
    )
