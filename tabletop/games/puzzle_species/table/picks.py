"""The names of what can be picked, and the moves that picks stand for."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations, product

from tabletop.core.effects.programs import Choose
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Kind
from tabletop.core.table import Pick, Picks, Several
from tabletop.core.wording import say
from tabletop.games.puzzle_species.rules.refusals import misfit
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import (
    DECLINE,
    DRAW,
    END_TURN,
    Attack,
    ComboId,
    Discard,
    Move,
    Place,
    Play,
    PuzzleState,
)
from tabletop.language.hosting.reactions import ANSWERING
from tabletop.table.tablekit.choice import choice_gestures, choice_refusal
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.previews import try_move

DECK, DISCARDS, NEW_COMBO, MAT = "deck", "discards", "new", "mat"
NO_ATTACK, DONE = "decline", "done"
_AT_ONCE: dict[Pick, Move] = {DECK: DRAW, NO_ATTACK: DECLINE, DONE: END_TURN}
_NOT_A_TARGET = "Nothing goes onto the deck. To draw, click it with nothing picked up."
_PICK_OF = {move: pick for pick, move in _AT_ONCE.items()}


def spot_pick(number: ComboId, x: int, y: int) -> Pick:
    return f"spot:{number},{x},{y}"


def numbers(picks: Picks, sort: str) -> list[int]:
    """The numbers in all picks of one sort, such as `card`."""
    parted = (pick.partition(":") for pick in picks)
    return [int(text) for head, _, tail in parted if head == sort for text in tail.split(",")]


def chosen_target(public: PuzzleState, picks: Picks) -> ComboId | None:
    others = (ComboId(it) for it in numbers(picks, "combo") if it != public.attacker)
    return next(others, None) if public.is_aiming else None


def after(rules: PuzzleRules, view: View[PuzzleState], move: Place) -> View[PuzzleState] | None:
    """The view once a card is laid, if that reveals nothing and the seat may lay another."""
    tried = try_move(rules, view, move)
    if not tried.is_whole or tried.after.turn != view.public.turn:
        return None
    return rules.view(tried.after, view.seat)


class Gestures:
    def __init__(self, rules: PuzzleRules) -> None:
        self._rules = rules
        self._placements: tuple[View[PuzzleState] | None, list[Place]] = None, []

    def of(self, view: View[PuzzleState], move: Move) -> Sequence[Picks]:
        public = view.public
        match move:
            case Play((kind,)) | Place(kind, 0):
                # With no opening to aim at, a drop anywhere on the mat can mean only one thing.
                idle = all(combo.finished for combo in public.combos[public.seat])
                return list(product(self._copies(view, kind), (NEW_COMBO, MAT)[: 1 + idle]))
            case Play(kinds):
                choices = (
                    combinations(self._copies(view, kind), kinds.count(kind))
                    for kind in sorted(set(kinds))
                )
                return [it for cards in product(*choices) for it in permutations(sum(cards, ()))]
            case Place(kind):
                return list(product(self._copies(view, kind), self._targets(view, move)))
            case Discard(kind):
                return [(card, DISCARDS) for card in self._copies(view, kind)]
            case Attack(combo, keep):
                direct = (pick_of("combo", combo), pick_of("keep", keep))
                return [(pick_of("combo", public.attacker), *direct), direct]
            case Choose():
                question = self._rules.runner.question(public)
                assert question is not None
                return choice_gestures(question, move, partial(self._standing_for, view))
        return [(_PICK_OF[move],)]

    def _standing_for(self, view: View[PuzzleState], what: str, option: int) -> list[Pick]:
        if what != ANSWERING:
            return [pick_of(what, option)]
        return [pick_of("card", it) for it in view.hand if self._rules.parts.kind_of[it] == option]

    def _copies(self, view: View[PuzzleState], kind: Kind) -> list[Pick]:
        return [pick_of("card", it) for it in view.hand if self._rules.deck.kind_of[it] == kind]

    def _targets(self, view: View[PuzzleState], move: Place) -> Iterator[Pick]:
        """Its opening. A card, or a whole combo, stands for the first of its openings."""
        yield spot_pick(move.combo, move.x, move.y)
        rivals = [it for it in self._legal(view) if (it.kind, it.combo) == (move.kind, move.combo)]
        for laid in view.public.own(move.combo).cards:
            if self._beside(rivals, laid.card, view.public) == move:
                yield pick_of("laid", laid.card)
        if rivals[:1] == [move]:
            yield pick_of("combo", move.combo)

    def _legal(self, view: View[PuzzleState]) -> list[Place]:
        if self._placements[0] is not view:
            moves = self._rules.moves(view.public)
            self._placements = view, [move for move in moves if isinstance(move, Place)]
        return self._placements[1]

    def _beside(self, moves: Sequence[Place], card: Card, public: PuzzleState) -> Place | None:
        """The first of these moves that lays its card against this one."""
        for move in moves:
            for laid in public.own(move.combo).cards:
                if laid.card == card and abs(laid.x - move.x) + abs(laid.y - move.y) == 1:
                    return move
        return None

    def joins(self, view: View[PuzzleState], moves: Sequence[Move]) -> dict[Picks, Several]:
        """With Giants, one card of the hand dropped on another starts a combo with both."""
        found: dict[tuple[Kind, Kind], Several] = {}
        for start in moves:
            if not isinstance(start, Place) or start.combo:
                continue
            if then := after(self._rules, view, start):
                for move in self._rules.moves(then.public):
                    if isinstance(move, Place) and move.combo == then.public.latest:
                        found.setdefault((move.kind, start.kind), Several((start, move)))
        # A card that must be answered at once, as by a discard, goes second either way.
        either_way = {pair[::-1]: both for pair, both in found.items()} | found
        return {
            picks: both
            for (dropped, under), both in either_way.items()
            for picks in product(self._copies(view, dropped), self._copies(view, under))
            if picks[0] != picks[1]
        }

    def attempt(self, view: View[PuzzleState], picks: Picks) -> Move | str | None:
        rules, public, last = self._rules, view.public, picks[-1]
        kinds = [rules.deck.kind_of[card] for card in numbers(picks, "card")]
        if question := rules.runner.question(public):
            return choice_refusal(question)
        if last in _AT_ONCE:
            return _NOT_A_TARGET if len(picks) > 1 else _AT_ONCE[last]
        if last == DISCARDS and kinds:
            return Discard(kinds[0])
        if public.discards_due:
            return Discard(kinds[0]) if len(picks) == len(kinds) == 1 else DRAW
        if public.attacker:
            target = chosen_target(public, picks[-1:])
            if target is None or kinds:
                return say("Pick a lit {@combo} of another player to attack.")
            return Attack(target, rules.deck.kinds_of(public.locate(target)[1])[0])
        if not kinds:
            return "Begin with a card in your hand, or draw from the deck."
        if len(picks) == 1:
            return self._unplayable(public, kinds[0])
        if rules.giants:
            return self._placing(public, kinds, picks)
        if onto := numbers(picks, "combo"):
            is_own = public.locate(ComboId(onto[0]))[0] == public.seat
            advice = say("Make {@a combo} from your hand first. Then it can attack.")
            return Place(kinds[0], ComboId(onto[0])) if is_own else advice
        if len(kinds) == 2 and public.orders[public.seat] == 3:
            return "No third card in your hand joins these two, and you must play three or draw."
        return Play(tuple(sorted(kinds)))

    def _unplayable(self, public: PuzzleState, kind: Kind) -> Move | str:
        creature, order = self._rules.deck.entries[kind], public.orders[public.seat]
        if self._rules.giants:
            return Place(kind)
        is_too_early = creature.not_first_turn and public.first_round
        if order == 1 or is_too_early or not self._rules.programs.can_play(public, (kind,)):
            return Play((kind,))
        if order == 3:
            template = "You must play three joined cards or draw, and no two join {name}."
            return say(template, name=creature.name)
        return say("No card in your hand makes {@a combo} with {name}.", name=creature.name)

    def _placing(self, public: PuzzleState, kinds: list[Kind], picks: Picks) -> Move | str:
        rules, kind = self._rules, kinds[0]
        if spot := numbers(picks, "spot"):
            return Place(kind, ComboId(spot[0]), *spot[1:])
        if len(kinds) == 2:
            return self._why_apart(public, (kind, kinds[1]))
        laid = numbers(picks, "laid")
        holding = [it for it in public.combos[public.seat] if any(c.card in laid for c in it.cards)]
        onto = [*(public.locate(ComboId(it))[1] for it in numbers(picks, "combo")), *holding]
        if not onto:
            return say("Drop it on a card that it fits, at a free opening, or on New {@combo}.")
        combo, spots = onto[0], rules.grid.spots(onto[0].cards)
        for card in (it for it in combo.cards if it.card in laid):
            spots = tuple(it for it in spots if abs(it.x - card.x) + abs(it.y - card.y) == 1)
            if not spots:
                return "That card has no free opening left."
        best = max(spots, key=lambda spot: kind in spot.fitting, default=None)
        return Place(kind, combo.number, *(best[:2] if best else ()))

    def _why_apart(self, public: PuzzleState, kinds: tuple[Kind, Kind]) -> Move | str:
        rules = self._rules
        if not rules.grid.joins(*kinds):
            return misfit(rules, kinds)
        if rules.deck.entries[kinds[1]].not_first_turn and public.first_round:
            return Place(kinds[1])
        if refusal := rules.programs.refusal(public, kinds):
            return refusal
        finishes = all(rules.grid.openings(kind) == 1 for kind in kinds)
        if objection := rules.deck.objection(kinds, finishes):
            return say("{objection}.", objection=objection)
        if finishes and public.finished_one:
            return say("You can finish only one {@combo} in a turn.")
        return say("Lay these one at a time, beginning on New {@combo}.")
