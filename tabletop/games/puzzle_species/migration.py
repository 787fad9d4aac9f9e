"""The state of a save of format 1 or 2, on the model."""

from tabletop.core.hidden import FaceDown
from tabletop.games.puzzle_species.rules import endings
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import DECK, DISCARDS, PuzzleState
from tabletop.language.hosting.migration import Plain, lay_cards, stack_of, with_fields

_AS_THEY_WERE = (
    *("seat", "turn", "combos", "combos_begun", "latest", "played", "finished_one", "to_discard"),
    *("attacker", "fight", "marks", "owed", "next_order", "last_turn"),
)


def migrated(rules: PuzzleRules, old: Plain, face_down: FaceDown) -> PuzzleState:
    s = with_fields(rules.blank(old["first"]), old, _AS_THEY_WERE)
    lying = {DECK: face_down.piles["deck"], DISCARDS: old.get("discards", ())}
    lying |= zip(rules.hands, face_down.hands, strict=True)
    lying |= zip(rules.piles, old["piles"], strict=True)
    for place, combos, order, seat in zip(
        rules.mats, s.combos, old["orders"], rules.order.seats, strict=True
    ):
        lying[place] = [laid.card for combo in combos for laid in combo.cards]
        s.numbers[seat] = order
    lay_cards(rules, s, lying)
    s.stack = stack_of(old.get("pending", ()))
    if reason := old.get("ending"):
        endings.decide(rules, s, reason)
    return s
