"""The choice of which beaten card to keep, with what each would pair with."""

from dataclasses import replace

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Card
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Stage
from tabletop.games.puzzle_species.art.style import BAD, CREAM, GOOD, MUTED, PLUM
from tabletop.games.puzzle_species.scoring import Pair
from tabletop.games.puzzle_species.state import Public
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.packing import PAGER_W, best_grid, chunks, paged
from tabletop.games.puzzle_species.table.piles import pair_cluster
from tabletop.games.puzzle_species.table.props import Props, label, local, panel

CHOICE_W, CHOICE_H = 270, 330
PER_PAGE = 10


def over(
    props: Props, table: list[Item], public: Public, target: int, stage: Stage, box: Box
) -> list[Item]:
    """The mats, dimmed and out of reach, under one choice for each kind of card."""
    combo = public.locate(target)[1]
    cards = list({props.deck.kind_of[laid.card]: laid.card for laid in combo.cards}.values())
    sheet = Box.around(
        box.centre, min(box.w, len(cards) * (CHOICE_W + 14) + 140), min(box.h, CHOICE_H + 96)
    )
    heading, room = sheet.inset(16).cut_top(56, 6)
    shown, pager = paged(chunks(cards, PER_PAGE), "keep", stage, room)
    room = room.inset(PAGER_W + 4, 0)
    power = props.rules.options.attack_power(public)
    title, line = heading.moved(-sheet.x, -sheet.y).cut_top(32)
    return [
        *(replace(item, pick=None, tip=None, peek=None) for item in table),
        panel("veil", box, Rect(local(box), faded(PLUM, 0.55), radius=18)),
        panel(
            "keeping",
            sheet,
            Rect(local(sheet), CREAM, radius=22),
            Text("Keep one card", title, 26, PLUM, "title"),
            label(f"Strength {power} beats health {combo.defence}.", line, MUTED, 16),
            shadow=True,
        ),
        *(
            _choice(props, public, card, cell)
            for card, cell in zip(shown, best_grid(len(shown), room, (9, 10), 12), strict=True)
        ),
        *pager,
    ]


def verdict(props: Props, pair: Pair, is_first: bool) -> str:
    """What becomes of a card on top of the pile."""
    if len(pair.cards) == 1:
        return "Starts your pile" if is_first else "Waits for a partner"
    below = props.deck.creature(pair.cards[1]).name
    if pair.fault:
        return f"No pair with {below}: {pair.fault}"
    return f"Pairs with {below} for {pair.points}"


def _choice(props: Props, public: Public, card: Card, box: Box) -> Item:
    scoring, pile = props.rules.scoring, public.piles[public.seat]
    pair, kind = scoring.pairs((*pile, card))[0], props.deck.kind_of[card]
    before, after = scoring.pile_score(pile), scoring.pile_score((*pile, card))
    face = local(box)
    roomy = face.h > 240
    title, rest = face.inset(8, 6).cut_top(28 if roomy else 22)
    total, rest = rest.cut_bottom(22 if roomy else 18)
    outcome, picture = rest.cut_bottom(40 if roomy else 34)
    name = props.deck.creature(card).name
    colour = GOOD if pair.points else BAD if len(pair.cards) == 2 else PLUM
    return panel(
        picks.keep_pick(kind),
        box,
        Rect(face.inset(1), WHITE, faded(PLUM, 0.25), 1.5, 16),
        Text(f"Keep {name}", title, 20, PLUM, "title", min_size=MIN_TEXT),
        props.lying(pair_cluster(props, pair), picture),
        label(verdict(props, pair, not pile), outcome, colour, 16),
        label(f"Your pile scores {before} → {after}", total, BAD if after < before else MUTED, 15),
        pick=picks.keep_pick(kind),
        glow="move",
    )
