"""What a move would do, shown before the drop."""

from collections.abc import Mapping

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Preview, Stage
from tabletop.core.wording import counted
from tabletop.games.puzzle_species.art.style import BAD, GOOD, PLUM, VIOLET
from tabletop.games.puzzle_species.deck import CUTENESS
from tabletop.games.puzzle_species.state import (
    DRAW_SIZE,
    Attack,
    Combo,
    Decline,
    Discard,
    Draw,
    Kinds,
    Move,
    Place,
    Play,
    Public,
)
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.keeping import verdict
from tabletop.games.puzzle_species.table.packing import zones
from tabletop.games.puzzle_species.table.props import Props, local, panel

SHEET_W, SHEET_H = 700, 176


def preview(
    props: Props, view: View[Public], stage: Stage, boxes: Mapping[str, Box], move: Move
) -> Preview:
    public = view.public
    match move:
        case Play() | Place():
            return _laying(props, view, stage, boxes, move)
        case Attack():
            return Preview(text=_attacking(props, public, move))
        case Discard(kind):
            return Preview(text=f"Discard {props.deck.species[kind].name}.")
        case Draw() if public.deck <= DRAW_SIZE:
            return Preview(text="This empties the deck and ends the game!")
        case Draw():
            return Preview(text="Draw two cards and end your turn.")
        case Decline():
            return Preview(text="Your combo stays, and your pile stays as it is.")
    penalty = props.rules.scoring.penalty(public, public.seat)
    cost = f" Unfinished combos would cost you {penalty} at the end." if penalty else ""
    return Preview(text=f"End your turn.{cost}")


def _attacking(props: Props, public: Public, move: Attack) -> str:
    pile = public.piles[public.seat]
    cards = (laid.card for laid in public.locate(move.combo)[1].cards)
    grown = (*pile, next(card for card in cards if props.deck.kind_of[card] == move.keep))
    pairing = verdict(props, props.rules.scoring.pairs(grown)[0], not pile)
    last = " This ends the game!" if len(grown) >= props.rules.values.pile_limit else ""
    return f"Keep {props.deck.species[move.keep].name}. {pairing}.{last}"


def _laying(
    props: Props, view: View[Public], stage: Stage, boxes: Mapping[str, Box], move: Play | Place
) -> Preview:
    public, options = view.public, props.rules.options
    combo = props.rules.combo_after(public, view.hand, move)
    kinds = props.deck.kinds(combo)
    items = []
    if combo.finished:
        power = options.power(public, kinds, combo.number)
        beaten = options.beaten(public, power)
        keys = (picks.combo_pick(target.number) for target in beaten)
        items += [_target_mark(key, boxes[key]) for key in keys if key in boxes]
        reach = counted(len(beaten), "combo") if beaten else "nothing on the table"
        text, colour = f"With strength {power}, it beats {reach}.", GOOD if beaten else PLUM
    else:
        cost = props.deck.totals[kinds][CUTENESS]
        text, colour = f"Left unfinished, it would cost you {cost} at the end.", BAD
    text += _on_playing(props, move.kinds if isinstance(move, Play) else (move.kind,))
    if isinstance(move, Place):
        key = picks.spot_pick(move.combo, move.x, move.y) if move.combo else picks.NEW_COMBO
        if key in boxes:
            cell = boxes[key].fit(CARD_W, CARD_H).scaled(1 if move.combo else 0.75)
            items.append(props.card(combo.cards[-1].card, cell, "ghost", on_card=True, opacity=0.9))
    if not stage.picks or len(kinds) == 1:  # the card's own tip has the room, or says it all
        return Preview(items, f"{props.names(combo)}: {text[0].lower()}{text[1:]}")
    places = zones(stage.area, props.rules)
    place = places.hand if isinstance(move, Place) else places.own
    sheet = Box(places.hand.centre[0] - SHEET_W / 2, place.bottom - SHEET_H - 4, SHEET_W, SHEET_H)
    return Preview([*items, _sheet(props, public, combo, sheet, text, colour)], text)


def _on_playing(props: Props, kinds: Kinds) -> str:
    creatures = props.deck.creatures(kinds)
    discards = sum(creature.discard for creature in creatures)
    text = f" You discard {discards}." if discards else ""
    return text + (" It gives an order." if any(each.order for each in creatures) else "")


def _target_mark(key: str, box: Box) -> Item:
    return panel(f"beats:{key}", box, Rect(local(box).inset(2), None, BAD, 4, 10))


def _sheet(props: Props, public: Public, combo: Combo, box: Box, text: str, colour: str) -> Item:
    """The combo interlocked, beside its totals and their sources."""
    picture, words = local(box).inset(10).cut_left(220, 10)
    footer, words = words.cut_bottom(26)
    shapes: list[Shape] = [
        Rect(local(box).inset(1.5), WHITE, VIOLET, 3, 20),
        props.lying(props.cluster(combo), picture),
        Text(text, footer, 17, colour, "title", "left", min_size=MIN_TEXT),
    ]
    others = [other for other in public.combos[public.seat] if other.number != combo.number]
    aids = props.deck.aids(props.deck.kinds(combo), others) if combo.finished else []
    for (stat, total, why), row in zip(props.totals(combo), words.rows(3), strict=True):
        if stat == "strength":
            total += sum(bonus for _, bonus in aids)
            why += "".join(f" + {bonus} aid from {helper.name}" for helper, bonus in aids)
        icon, row = row.cut_left(38, 6)
        name, row = row.cut_left(84)
        shapes += [
            *props.stat(stat, total, icon.fit(1, 1)),
            Text(stat.capitalize(), name, 16, PLUM, "title", "left"),
            Text(why, row, 16, PLUM, "text", "left", min_size=MIN_TEXT),
        ]
    return panel("totals", box, *shapes, shadow=True)
