"""Why a move is not legal, in the game's words."""

from tabletop.core.components.grid import FAR
from tabletop.core.effects.runner import Choose
from tabletop.core.ids import Space
from tabletop.core.tablekit.choice import choice_refusal
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.rules.components import Components
from tabletop.games.spooky_strategy.rules.moves import reach
from tabletop.games.spooky_strategy.rules.state import Attack, Move, Public, Steal, Walk

_WHAT_COMES_FIRST = {
    "roll": "Roll the {dice:die|dice} first.",
    "walk": "The {dice:die is|dice are} rolled. Now move your {@pawn} to a lit space.",
    "fight": "Your move is over. Pick which neighbour to fight first.",
    "loot": "First take {@a body part} from your victim, or take nothing.",
    "over": "The game is over.",
}
_TOO_FAR = "That is {steps:# step|# steps} away, and you may go {reach}."
_DIAGONAL = "{@Pawns} never step diagonally. That is {steps} steps away, and you may go {reach}."
_WHITE_LINE = (
    "White lines are crossed only by {@bridges}. That is {steps} steps away, and you may go "
    "{reach}."
)


def refusal(rules: Components, public: Public, move: Move) -> str:
    if public.pending or isinstance(move, Choose):
        return choice_refusal(rules.runner.question(public))
    match public.phase, move:
        case "walk", Walk(to):
            return _why_no_walk(rules, public, to)
        case "fight", Attack():
            return say("You only fight {@pawns} next to you that are not safe.")
        case "loot", Steal():
            return "You may only take a part of your victim that you do not have yet."
    return say(_WHAT_COMES_FIRST[public.phase], dice=rules.values.dice)


def _why_no_walk(rules: Components, public: Public, to: Space) -> str:
    board, start = rules.board, public.pawns[public.seat]
    if to in board.walls:
        return say("No {@pawn} can enter {name!a}.", name=board.own[to].name)
    if to not in board.steps:
        return say("That place is blocked. {@Pawns} keep to open ground and {@bridges}.")
    if to == board.centre:
        return "You may cross the centre, but not stop on it."
    if to == start:
        return "You must end on another space than you began on."
    if to in public.pawns:
        return say("{@Pawns} cannot share a space. To fight, stop next to one.")
    if to in board.reds and start in board.reds:
        return "You began on a red space, so you cannot end this turn on one."
    steps = board.steps_to[start][to]
    if steps == FAR:
        return say("No {@bridge} leads there.")
    (x, y), (to_x, to_y) = board.places[start], board.places[to]
    across, down, most = abs(to_x - x), abs(to_y - y), reach(rules, public)
    template = _TOO_FAR
    if start != board.centre and max(across, down) <= most:
        if across + down > most:
            template = _DIAGONAL
        elif board.section.get(start) != board.section.get(to):
            template = _WHITE_LINE
    return say(template, steps=steps, reach=most)
