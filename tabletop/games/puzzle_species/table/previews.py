"""What a move would do, shown before the drop. It is read from the move itself, tried out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tabletop.core.effects.programs import Choose
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Preview, Several, Stage
from tabletop.core.wording import capitalised, say
from tabletop.games.puzzle_species.art.cluster import Cluster
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.content import stat_word
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.state import (
    DRAW_SIZE,
    Attack,
    Combo,
    Decline,
    Discard,
    Draw,
    Move,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.games.puzzle_species.table.keeping import verdict
from tabletop.games.puzzle_species.table.layout import zones
from tabletop.games.puzzle_species.table.totals import outside_changes, totals_of
from tabletop.table.hosting.teller import Teller
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate
from tabletop.table.tablekit.previews import Tried, try_move

SHEET_W, SHEET_H = 700, 164


def preview(
    drawing: Drawing,
    teller: Teller[PuzzleState],
    view: View[PuzzleState],
    stage: Stage,
    boxes: Mapping[str, Box],
    move: Move | Several,
) -> Preview:
    rules, public, is_joining = drawing.rules, view.public, isinstance(move, Several | Play)
    earlier: Sequence[Event] = ()
    if isinstance(move, Several):
        start, move = move.moves
        earlier, view = try_move(rules, view, start).events, picks.after(rules, view, start) or view
    tried = try_move(rules, view, move)
    if isinstance(move, Play | Place):
        shown = _laying(drawing, stage, boxes, move, tried, is_joining)
    elif isinstance(move, Choose) and move.option is not None:
        shown = Preview(text=next(filter(None, map(teller.tell, tried.events)), ""))
    else:
        shown = Preview(text=_text(drawing, public, move, tried))
    return replace(shown, events=(*earlier, *tried.events))


def _text(drawing: Drawing, public: PuzzleState, move: Move, tried: Tried[PuzzleState]) -> str:
    rules = drawing.rules
    match move:
        case Attack():
            return _attacking(drawing, public, move, tried)
        case Discard(kind):
            return say("Discard {name}.", name=rules.deck.entries[kind].name)
        case Draw() if public.deck > DRAW_SIZE:
            return "Draw two cards and end your turn."
        case Draw() if rules.values.last_rounds:
            return "This empties the deck, and the last turns begin."
        case Draw():
            return "This empties the deck and ends the game!"
        case Decline():
            return say("Your {@combo} stays, and your pile stays as it is.")
        case Choose(None):
            return "Nothing happens."
    if tried.after.result:
        return "This is the last turn: it ends the game!"
    if penalty := rules.scoring.penalty(public, public.seat):
        return say("End your turn. Unfinished {@combos} would cost you {n} at the end.", n=penalty)
    return "End your turn."


def _attacking(
    drawing: Drawing, public: PuzzleState, move: Attack, tried: Tried[PuzzleState]
) -> str:
    name = drawing.deck.entries[move.keep].name
    for event, state in zip(tried.events, tried.states, strict=True):
        if isinstance(event, events.Keep):
            pile = state.piles[public.seat]
            pairing = verdict(
                drawing, drawing.rules.scoring.pairs(state, public.seat)[0], len(pile) == 1
            )
            template = (
                "Keep {name}. {pairing}. This ends the game!"
                if tried.after.result
                else "Keep {name}. {pairing}."
            )
            return say(template, name=name, pairing=pairing)
    return say("Keep {name}, once the effects of the attack have acted.", name=name)


def _laying(
    drawing: Drawing,
    stage: Stage,
    boxes: Mapping[str, Box],
    move: Play | Place,
    tried: Tried[PuzzleState],
    is_joining: bool,
) -> Preview:
    style = drawing.style
    rules, items = drawing.rules, []
    state = tried.after if tried.after.attacker else tried.states[0]
    combo = state.own(state.latest)
    kinds = rules.deck.kinds_of(combo)
    if combo.finished:
        power = rules.fights.power(state, kinds, combo.number)
        beaten = rules.fights.beaten(state, kinds, combo.number, power)
        keys = (pick_of("combo", target.number) for target in beaten)
        items += [_target_mark(style, key, boxes[key]) for key in keys if key in boxes]
        template = (
            "With {@strength} {power}, it beats {n:nothing on the table|# {@combo}|# {@combos}}."
        )
        text, colour = (
            say(template, power=power, n=len(beaten)),
            style.good if beaten else style.ink,
        )
    else:
        template = "Left unfinished, it would cost you {cost:nothing|#|#} at the end."
        text, colour = say(template, cost=rules.scoring.cost(state, state.seat, combo)), style.bad
    if due := tried.after.to_discard:
        text = say("{text} You discard {due}.", text=text, due=due)
    if any(isinstance(event, events.Order) for event in tried.events):
        text = say("{text} It gives an order.", text=text)
    if isinstance(move, Place) and not is_joining:
        key = picks.spot_pick(move.combo, move.x, move.y) if move.combo else picks.NEW_COMBO
        if key in boxes and boxes[key].h > 40 + 20 * (not move.combo):
            cell = Box.around(boxes[key].centre, boxes[key].w, min(boxes[key].h, 150))
            items.append(drawing.card(combo.cards[-1].card, cell.fit(CARD_W, CARD_H), "ghost"))
    if not stage.picks or len(kinds) == 1:  # the card's own tip has the room, or says it all
        return Preview(items, say("{names}. {text}", names=drawing.names(combo.cards), text=text))
    places = zones(stage.area, rules.giants)
    if not is_joining:
        sheet = Box.around(places.hand.centre, SHEET_W, SHEET_H)
    elif places.close_up:
        sheet = places.close_up.inset(4)
    else:
        sheet = Box(
            places.hand.centre[0] - SHEET_W / 2, places.mats.bottom - SHEET_H - 4, SHEET_W, SHEET_H
        )
    return Preview([*items, _sheet(drawing, state, combo, sheet, text, colour)], text)


def _target_mark(style: Style, key: str, box: Box) -> Item:
    return plate(f"beats:{key}", box, Rect(box.local.inset(1.5), None, style.bad, 3, 8))


def _sheet(
    drawing: Drawing, public: PuzzleState, combo: Combo, box: Box, text: str, colour: str
) -> Item:
    """The combo interlocked, with its totals and their sources beside it or under it."""
    style = drawing.style
    inner = box.local.inset(10)
    picture, words = (
        inner.cut_top(inner.h - 190, 6) if box.h > box.w / 2 else inner.cut_left(220, 10)
    )
    footer, words = words.cut_bottom(26 if words.w > 400 else 44)
    shapes: list[Shape] = [
        Rect(box.local.inset(1.5), style.tile, style.accent_ink, 3, 20),
        drawing.lying(Cluster.of(drawing.cells(combo.cards)), picture),
        Text(text, footer, 17, colour, "title", "left", min_size=MIN_TEXT),
    ]
    changes = outside_changes(drawing.rules, public, public.seat, combo)
    for total, row in zip(totals_of(drawing.rules, combo, changes), words.rows(3), strict=True):
        icon, row = row.cut_left(38, 6)
        name, row = row.cut_left(78)
        shapes += [
            *drawing.stat(total.stat, total.value, icon.fit(1, 1)),
            Text(capitalised(stat_word(total.stat)), name, 16, style.ink, "title", "left"),
            Text(total.why, row, 16, style.ink, "text", "left", min_size=MIN_TEXT),
        ]
    return plate("totals", box, *shapes, shadow=True)
