"""A suggested move in words, and what is good about it."""

from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.state import (
    BONUS,
    LEADERS,
    Formation,
    Freeze,
    Guard,
    Move,
    Place,
    State,
    Swim,
    is_leader,
)


def hint(movement: Movement, state: State, move: Move) -> str:
    if isinstance(move, Place | Formation):
        return "Followers in front reach the B blocks first, and the leader is safest behind."
    if not isinstance(move, Swim | Guard | Freeze):
        if state.phase == "guard":
            return "End your turn, and keep the card until a piece is in real danger."
        return "No move would help you here."
    name, cards = movement.board.name, movement.decks.entries
    who = "leader" if is_leader(move.piece) else f"follower on {name(state.at[move.piece])}"
    if isinstance(move, Freeze):
        return f"Freeze the {who}: it can neither attack nor get away."
    if isinstance(move, Guard):
        return f"Play {cards[move.kind].name} on your {who}: it is safe until it moves."
    card = "" if move.kind is None else f" with {cards[move.kind].name}"
    return f"Move the {who} to {name(move.path[-1])}{card}: {_gain(movement, state, move)}."


def _gain(movement: Movement, state: State, move: Swim) -> str:
    if state.phase == "mislead":
        return "it does them the least good there"
    board, origin, target = movement.board, move.path[0], move.path[-1]
    victim = state.victim(move.piece, target)
    danger = movement.reach(state, 1 - state.turn, vacated=origin)
    if victim is not None and victim not in state.guarded:
        return "it kills their leader and wins" if is_leader(victim) else "it kills a follower"
    if is_leader(move.piece) and target in board.finish:
        return "it wins the race" if movement.values.finish_wins else "it has nowhere better to go"
    if origin in danger and target not in danger:
        return "it gets out of reach"
    if state.at[LEADERS[1 - state.turn]] in movement.strikes[move.piece][target]:
        return "it threatens their leader"
    if board.tags.get(target) == BONUS and target not in state.crossed:
        return "it draws a bonus card"
    if target in danger:
        return "a risk, but the other moves look worse"
    return "no enemy can attack it there"
