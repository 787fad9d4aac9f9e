"""The keys of things on the table, and how picks on them become moves."""

from collections.abc import Sequence

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Seat, Space
from tabletop.core.table import Button, Pick, Picks
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.state import Attack, Move, Roll, SpookyState, Steal, Walk
from tabletop.table.tablekit.choice import CHOICE_BUTTONS, choice_gestures
from tabletop.table.tablekit.picks import pick_of, picked

ROLL = "roll"
SPARE = "spare"
SHOWN = "shown"
BUTTONS = (Button("Roll", ROLL), *CHOICE_BUTTONS)


def pawn_key(seat: int) -> str:
    return pick_of("pawn", seat)


def card_key(kind: int) -> str:
    return pick_of("steal", kind)


def pile_key(pile: str) -> str:
    return f"pile:{pile}"


def space_key(board: Board, space: Space) -> str:
    return "space:{},{}".format(*board.places[space])


def gestures(rules: CompiledRules, public: SpookyState, move: Move) -> Sequence[Picks]:
    def picks_for(what: str, option: int) -> list[Pick]:
        if what == "space":
            return [space_key(rules.board, Space(option))]
        if what == "pile":
            return [pile_key(rules.deck.parts[option])]
        return [pawn_key(option) if what == "seat" else card_key(option)]

    match move:
        case Choose() if question := rules.runner.question(public):
            ways = choice_gestures(question, move, picks_for)
            if question.what == "space" and question.target is not None and move.option is not None:
                return [(pawn_key(question.target), *ways[0]), *ways]
            return ways
        case Walk(to):
            target = space_key(rules.board, to)
        case Attack(seat):
            target = pawn_key(seat)
        case Steal(kind):
            return [(card_key(kind),)]
        case _:
            return [(ROLL if isinstance(move, Roll) else SPARE,)]
    return [(pawn_key(public.seat), target), (target,)]


def attempt(rules: CompiledRules, public: SpookyState, picks: Picks) -> Move | None:
    what, _, place = picks[-1].partition(":")
    if what == "space":
        return Walk(rules.board.wrapped(*map(int, place.split(","))))
    if (seat := picked(picks[-1:], "pawn")) is not None:
        return Attack(Seat(seat)) if public.task == "fight" else Walk(rules.pawn(public, seat))
    return Roll() if what == ROLL else None
