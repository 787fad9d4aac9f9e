"""The names of what can be picked, and the moves that picks stand for."""

from collections.abc import Sequence
from itertools import combinations, permutations, product

from tabletop.core.hidden import View
from tabletop.core.ids import Card
from tabletop.core.table import Pick, Picks
from tabletop.games.puzzle_species.refusals import ONE_AT_A_TIME
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import (
    DECLINE,
    DRAW,
    END_TURN,
    Attack,
    Discard,
    Kind,
    Move,
    Place,
    Play,
    Public,
)

DECK, DISCARDS, NEW_COMBO, MAT = "deck", "discards", "new", "mat"
NO_ATTACK, DONE = "decline", "done"
_AT_ONCE: dict[Pick, Move] = {DECK: DRAW, NO_ATTACK: DECLINE, DONE: END_TURN}
_NOT_A_TARGET = "Nothing goes onto the deck. To draw, click it with nothing picked up."
_PICK_OF = {move: pick for pick, move in _AT_ONCE.items()}


def card_pick(card: Card) -> Pick:
    return f"card:{card}"


def combo_pick(number: int) -> Pick:
    return f"combo:{number}"


def spot_pick(number: int, x: int, y: int) -> Pick:
    return f"spot:{number},{x},{y}"


def keep_pick(kind: Kind) -> Pick:
    return f"keep:{kind}"


def numbers(picks: Picks, sort: str) -> list[int]:
    """The numbers in all picks of one sort, such as `card`."""
    parted = (pick.partition(":") for pick in picks)
    return [int(text) for head, _, tail in parted if head == sort for text in tail.split(",")]


def chosen_target(public: Public, picks: Picks) -> int | None:
    return next((number for number in numbers(picks, "combo") if number != public.attacker), None)


def gestures(rules: PuzzleRules, view: View[Public], move: Move) -> Sequence[Picks]:
    def copies(kind: Kind) -> list[Pick]:
        return [card_pick(card) for card in view.hand if rules.deck.kind_of[card] == kind]

    match move:
        case Play((kind,)) | Place(kind, 0):
            # With no opening to aim at, a drop anywhere on the mat can mean only one thing.
            idle = all(combo.finished for combo in view.public.combos[view.public.seat])
            return list(product(copies(kind), (NEW_COMBO, MAT) if idle else (NEW_COMBO,)))
        case Play(kinds):
            choices = (combinations(copies(kind), kinds.count(kind)) for kind in sorted(set(kinds)))
            return [picks for cards in product(*choices) for picks in permutations(sum(cards, ()))]
        case Place(kind, combo, x, y):
            return [(card, spot_pick(combo, x, y)) for card in copies(kind)]
        case Discard(kind):
            return [(card, DISCARDS) for card in copies(kind)]
        case Attack(combo, keep):
            direct = (combo_pick(combo), keep_pick(keep))
            return [(combo_pick(view.public.attacker), *direct), direct]
    return [(_PICK_OF[move],)]


def attempt(rules: PuzzleRules, view: View[Public], picks: Picks) -> Move | str | None:
    public, last = view.public, picks[-1]
    kinds = [rules.deck.kind_of[card] for card in numbers(picks, "card")]
    if last in _AT_ONCE:
        return _NOT_A_TARGET if len(picks) > 1 else _AT_ONCE[last]
    if last == DISCARDS and kinds:
        return Discard(kinds[0])
    if public.to_discard:
        return Discard(kinds[0]) if len(picks) == len(kinds) == 1 else DRAW
    if public.attacker:
        return _attack_attempt(rules, public, picks)
    if not kinds:
        return "Begin with a card in your hand, or draw from the deck."
    if len(picks) == 1:
        return _unplayable(rules, public, kinds[0])
    if spot := numbers(picks, "spot"):
        return Place(kinds[0], *spot)
    if onto := numbers(picks, "combo"):
        return _onto_combo(rules, public, kinds[0], onto[0])
    if rules.giants:
        return "Drop it on New combo, or at a free opening." if last == MAT else ONE_AT_A_TIME
    if len(kinds) == 2 and public.orders[public.seat] == 3:
        return "No third card in your hand joins these two, and you must play three or draw."
    return Play(tuple(sorted(kinds)))


def _attack_attempt(rules: PuzzleRules, public: Public, picks: Picks) -> Move | str:
    target = chosen_target(public, picks[-1:])
    if target is None or numbers(picks, "card"):
        return "Pick a lit combo of another player to attack, or choose No attack."
    return Attack(target, rules.deck.kinds(public.locate(target)[1])[0])


def _unplayable(rules: PuzzleRules, public: Public, kind: Kind) -> Move | str:
    creature, order = rules.deck.species[kind], public.orders[public.seat]
    if rules.giants:
        return Place(kind)
    if order == 1 or (creature.not_first_turn and public.first_round):
        return Play((kind,))
    if order == 3:
        return f"You must play three joined cards or draw, and no two join {creature.name}."
    return f"No card in your hand makes a combo with {creature.name}."


def _onto_combo(rules: PuzzleRules, public: Public, kind: Kind, number: int) -> Move | str:
    owner, combo = public.locate(number)
    if not rules.giants and owner != public.seat:
        return "Make a combo from your hand first. Then it can attack."
    if owner == public.seat and not combo.finished:
        return "Drop it on one of the dashed spaces beside that combo."
    return Place(kind, number)
