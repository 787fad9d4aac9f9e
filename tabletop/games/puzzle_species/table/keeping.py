"""The choice of which beaten card to keep, with what each would pair with."""

from dataclasses import replace

from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Card
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import BACK, MIN_TEXT, Item, Stage
from tabletop.core.wording import say
from tabletop.games.puzzle_species.rules.scoring import Pair
from tabletop.games.puzzle_species.rules.state import ComboId, PuzzleState
from tabletop.games.puzzle_species.table.drawing import Drawing, button, label
from tabletop.games.puzzle_species.table.packing import PAGER_W, best_grid, chunks, paged
from tabletop.games.puzzle_species.table.piles import in_a_row, pair_cluster
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

CHOICE_W, CHOICE_H = 270, 330
PER_PAGE = 8


def over(
    drawing: Drawing, mats: list[Item], public: PuzzleState, target: ComboId, stage: Stage, box: Box
) -> list[Item]:
    """The mats, dimmed and out of reach, under one choice for each kind of card."""
    style = drawing.style
    rules, (owner, combo) = drawing.rules, public.locate(target)
    cards = list({rules.deck.kind_of[laid.card]: laid.card for laid in combo.cards}.values())
    wanted = max(len(cards), 2) * (CHOICE_W + 14) + 40, CHOICE_H + 96 if len(cards) < 5 else box.h
    sheet = Box.around(box.centre, min(box.w - 12, wanted[0]), min(box.h - 12, wanted[1]))
    heading, room = sheet.inset(14).cut_top(54, 6)
    shown, pager = paged(style, chunks(cards, PER_PAGE), "keep", stage, room)
    room = room.cut_right(PAGER_W + 4)[1] if pager else room
    room = Box.around(room.centre, min(room.w, len(shown) * (CHOICE_W + 14)), room.h)
    kinds = rules.deck.kinds_of(public.own(public.attacker))
    power, health = rules.fights.duel(public, kinds, public.attacker, owner, combo)
    beats = say("{@Strength} {power} beats {@health} {health}.", power=power, health=health)
    title, line = heading.moved(-sheet.x, -sheet.y).cut_top(32)
    return [
        *(replace(item, pick=None, tip=None, peek=None) for item in mats),
        plate("veil", box, Rect(box.local, faded(style.line, 0.55), radius=18)),
        plate(
            "keeping",
            sheet,
            Rect(sheet.local, style.paper, radius=22),
            Text("Keep one card", title, 26, style.ink, "title"),
            label(beats, line, style.muted, 16),
            shadow=True,
        ),
        button(style, BACK, Box(heading.x, heading.y + 4, 160, 40), "‹ Another target", pick=BACK),
        *(
            _choice(drawing, public, card, cell)
            for card, cell in zip(shown, best_grid(len(shown), room, (9, 10), 10), strict=True)
        ),
        *pager,
    ]


def verdict(drawing: Drawing, pair: Pair, is_first: bool) -> str:
    """What becomes of a card on top of the pile."""
    if len(pair.cards) == 1:
        return "Starts your pile" if is_first else "Waits for a partner"
    below = drawing.deck.entry_of[pair.cards[1]].name
    template = "No pair with {below}: {fault}" if pair.fault else "Pairs with {below} for {points}"
    return say(template, below=below, fault=pair.fault, points=pair.points)


def _choice(drawing: Drawing, public: PuzzleState, card: Card, box: Box) -> Item:
    style = drawing.style
    scoring, seat = drawing.rules.scoring, public.seat
    pair, pick = scoring.pairs(public, seat, card)[0], pick_of("keep", drawing.deck.kind_of[card])
    before, after = scoring.pile_score(public, seat), scoring.pile_score(public, seat, card)
    face = box.local
    roomy = face.h > 240
    title, rest = face.inset(6, 5).cut_top(28 if roomy else 22)
    total, rest = rest.cut_bottom(22 if roomy else 18)
    outcome, picture = rest.cut_bottom(40 if roomy else 34)
    colour = style.good if pair.points else style.bad if len(pair.cards) == 2 else style.ink
    scores = say("Your pile: {before} → {after}", before=before, after=after)
    name = say("Keep {name}", name=drawing.deck.entry_of[card].name)
    return plate(
        pick,
        box,
        Rect(face.inset(1), style.tile, faded(style.ink, 0.25), 1.5, 16),
        Text(name, title, 20, style.ink, "title", min_size=MIN_TEXT),
        drawing.lying(
            pair_cluster(drawing, pair) if roomy else in_a_row(drawing, pair)[1], picture
        ),
        label(verdict(drawing, pair, not public.piles[seat]), outcome, colour, 16),
        label(scores, total, style.bad if after < before else style.muted, 15),
        pick=pick,
        glow="move",
    )
