"""What follows in Puzzle Species from shared steps."""

from tabletop.core.ids import Seat
from tabletop.games.puzzle_species.content import HEALTH, SCORE
from tabletop.games.puzzle_species.rules import endings, events
from tabletop.games.puzzle_species.rules.actions import call_off
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.equipment import COMBO_NUMBER
from tabletop.games.puzzle_species.rules.state import DISCARDS, NO_COMBO, Combo, PuzzleState


def recount(rules: CompiledRules, s: PuzzleState) -> None:
    """Brings up to date the counters that phrases read, and then the health that reads phrases."""
    numbers, slots = s.numbers, rules.parts.slots
    combo_slots = slots[COMBO_NUMBER]
    for combos in s.combos:
        for combo in combos:
            for laid in combo.cards:
                if s.where[laid.card] in rules.mats:
                    numbers[combo_slots[laid.card]] = combo.number
    tallies = tuple([rules.scoring.tally(s, seat) for seat in rules.order.seats])
    for seat, tally in enumerate(tallies):
        numbers[slots[SCORE][seat]] = s.bonus(seat) + tally
    s.tallies = tallies
    if HEALTH in rules.fights.changeable:
        rules.fights.restate(s)


def broken(rules: CompiledRules, s: PuzzleState) -> list[tuple[Seat, Combo]]:
    """The combos from which a step has taken a card."""
    return [
        (seat, combo)
        for seat, mat in zip(rules.order.seats, rules.mats, strict=True)
        for combo in s.combos[seat]
        if any(s.where[laid.card] != mat for laid in combo.cards)
    ]


def take_off(s: PuzzleState, seat: Seat, combo: Combo) -> None:
    s.combos[seat] = tuple([it for it in s.combos[seat] if it.number != combo.number])
    s.marks = tuple([mark for mark in s.marks if mark.combo != combo.number])
    if s.attacker == combo.number:
        s.attacker = NO_COMBO


def after_moves(chain: PuzzleChain) -> None:
    """A combo that has lost a card breaks up, and a full pile or an empty deck counts as ever."""
    rules, s = chain.rules, chain.public
    for seat, combo in broken(rules, s):
        if s.fight and combo.number in (s.fight.attacker, s.fight.target.number):
            call_off(chain)
        take_off(s, seat, combo)
        left = [laid.card for laid in combo.cards if s.where[laid.card] == rules.mats[seat]]
        for card in left:
            rules.handling.put(s, chain.rng, card, DISCARDS)
        if left:
            chain.emit(events.BreakUp(seat, tuple(left)))
    recount(rules, s)
    for seat in (s.seat, *rules.order.others[s.seat]):
        if not s.result:
            endings.end_if_full(rules, s, seat, chain.emit)
    if s.deck:
        s.last_turn = None
    elif s.last_turn is None and not s.result:
        endings.deck_ran_out(rules, s, chain.emit)
