"""Why a move is not legal, in the game's words."""

from tabletop.core.components.grid import FAR
from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Space
from tabletop.core.wording import say, with_article
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.moves import reach
from tabletop.games.spooky_strategy.rules.obstacles import spaces_under
from tabletop.games.spooky_strategy.rules.state import Attack, OwnMove, SpookyState, Steal, Walk
from tabletop.table.tablekit.choice import choice_refusal

_WHAT_COMES_FIRST = {
    "roll": "Roll the {dice:die|dice} first.",
    "walk": "The {dice:die is|dice are} rolled. Now move your {@pawn} to a lit space.",
    "fight": "Your move is over. Pick which neighbour to fight first.",
    "loot": "First take {@a body part} from your victim, or take nothing.",
}
_TOO_FAR = "That is {steps:# step|# steps} away, and you may go {reach}."
_DIAGONAL = "{@Pawns} never step diagonally. That is {steps} steps away, and you may go {reach}."
_WHITE_LINE = (
    "White lines are crossed only by {@bridges}. That is {steps} steps away, and you may go "
    "{reach}."
)


def refusal(rules: CompiledRules, public: SpookyState, move: OwnMove) -> str:
    if public.stack or isinstance(move, Choose):
        return choice_refusal(rules.runner.question(public))
    match public.task, move:
        case "walk", Walk(to):
            return _why_no_walk(rules, public, to)
        case "fight", Attack():
            return say("You only fight {@pawns} next to you that are not safe.")
        case "loot", Steal():
            return "You may only take a part of your victim that you do not have yet."
    return say(_WHAT_COMES_FIRST[public.task], dice=rules.values.dice)


def _why_no_walk(rules: CompiledRules, public: SpookyState, to: Space) -> str:
    board, start = rules.terrain(public).board, rules.pawn(public, public.seat)
    if to in board.walls:
        return say("No {@pawn} can enter {name!a}.", name=board.own[to].name)
    if to not in board.steps:
        return say("That place is blocked. {@Pawns} keep to open ground and {@bridges}.")
    if to == board.centre:
        return "You may cross the centre, but not stop on it."
    if to == start:
        return "You must end on another space than you began on."
    if to in rules.pawns(public):
        return say("{@Pawns} cannot share a space. To fight, stop next to one.")
    if to in board.reds and start in board.reds:
        return "You began on a red space, so you cannot end this turn on one."
    steps = board.steps_to[start][to]
    if steps == FAR:
        return say("No {@bridge} leads there.")
    (x, y), (to_x, to_y) = board.places[start], board.places[to]
    across, down, most = abs(to_x - x), abs(to_y - y), reach(rules, public)
    if steps <= most:
        return _what_is_in_the_way(rules, public, to)
    template = _TOO_FAR
    if start != board.centre and max(across, down) <= most:
        if across + down > most:
            template = _DIAGONAL
        elif board.section.get(start) != board.section.get(to):
            template = _WHITE_LINE
    return say(template, steps=steps, reach=most)


def _what_is_in_the_way(rules: CompiledRules, public: SpookyState, to: Space) -> str:
    terrain, solid = rules.terrain(public), spaces_under(public, rules.solid_pieces)
    way = terrain.route[rules.pawn(public, public.seat), to][1:]
    for space in way:
        pieces = [it for it in public.places[space] if it in rules.large_pieces]
        if pieces and (space == to or space in solid):
            return say(
                "{name!c} is in the way.", name=with_article(rules.parts.kind(pieces[0]).name)
            )
    names = dict.fromkeys(terrain.board.own[it].name for it in way if it in terrain.tolls)
    return say("You do not have what it takes to enter the {names}.", names=[*names])
