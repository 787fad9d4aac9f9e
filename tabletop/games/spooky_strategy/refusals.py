"""Why a move is not legal, in the game's words."""

from typing import TYPE_CHECKING

from tabletop.core.wording import counted
from tabletop.games.spooky_strategy.board import FAR, Space
from tabletop.games.spooky_strategy.state import Attack, Move, State, Steal, Walk

if TYPE_CHECKING:
    from tabletop.games.spooky_strategy.rules import SpookyRules

WHAT_COMES_FIRST = {
    "roll": "Roll the die first.",
    "walk": "The die is rolled. Now move your pawn to a lit space.",
    "fight": "Your move is over. Pick which neighbour to fight first.",
    "loot": "First take a body part from your victim, or take nothing.",
    "over": "The game is over.",
}


def refusal(rules: "SpookyRules", state: State, move: Move) -> str:
    """The reason for a move that is known to be illegal."""
    match state.phase, move:
        case "walk", Walk(to):
            return _why_no_walk(rules, state, to)
        case "fight", Attack():
            return "You only fight pawns one step away that are not safe."
        case "loot", Steal():
            return "You may only take a part of your victim that you do not have yet."
    return WHAT_COMES_FIRST[state.phase]


def _why_no_walk(rules: "SpookyRules", state: State, to: Space) -> str:
    board, start = rules.board, state.pawns[state.seat]
    if to not in board.steps:
        return "That place is blocked. Pawns keep to open ground and bridges."
    if to == board.centre:
        return "You may cross the centre, but not stop on it."
    if to == start:
        return "You must end on another space than you began on."
    if to in state.pawns:
        return "Pawns cannot share a space. To fight, stop next to one."
    if to in board.reds and start in board.reds:
        return "You began on a red space, so you cannot end this turn on one."
    steps = board.distances(start)[to]
    if steps == FAR:
        return "No bridge leads there."
    (x, y), (to_x, to_y) = board.place(start), board.place(to)
    across, down, reach = abs(to_x - x), abs(to_y - y), rules.reach(state)
    too_far = f"That is {counted(steps, 'step')} away, and you may go {reach}."
    if start != board.centre and max(across, down) <= reach:
        if across + down > reach:
            return f"Pawns never step diagonally. {too_far}"
        if board.section.get(start) != board.section.get(to):
            return f"White lines are crossed only by bridges. {too_far}"
    return too_far
