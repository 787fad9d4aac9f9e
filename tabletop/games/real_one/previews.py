"""What a move would do, shown before it is made."""

from collections.abc import Iterator

from tabletop.core.table import Item, Preview
from tabletop.core.wording import counted
from tabletop.games.real_one import look
from tabletop.games.real_one.board_items import BoardItems
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    KILLED,
    LEADERS,
    Formation,
    Freeze,
    Guard,
    Move,
    Piece,
    Place,
    State,
    Swim,
    is_leader,
    owner,
)

PASSES = {
    "freeze": "Nobody is frozen, and the card is used up.",
    "mislead": "Their second move is lost, and nothing moves.",
    "guard": "You keep the card, and the turn passes.",
    "move": "Nothing can move, so the turn passes.",
}


def preview(board: BoardItems, state: State, move: Move) -> Preview:
    rules = board.rules
    if isinstance(move, Swim):
        return Preview(
            list(_swim_items(board, state, move)), " ".join(_swim_notes(rules, state, move))
        )
    if isinstance(move, Place):
        return Preview([board.ghost("ghost", move.piece, move.block)], "It starts here.")
    if isinstance(move, Formation):
        ghosts = [board.ghost(f"ghost:{p.piece}", p.piece, p.block) for p in rules.formation(state)]
        return Preview(ghosts, "Followers in front, and the leader behind them.")
    if not isinstance(move, Guard | Freeze):
        exposed = state.phase == "guard" and rules.movement.is_threatened(state, state.turn)
        return Preview(text="Your leader could be killed!" if exposed else PASSES[state.phase])
    box, seat, leader = board.piece_box(state, move.piece), owner(move.piece), is_leader(move.piece)
    if isinstance(move, Guard):
        picture = look.piece_picture(seat, leader, box.w, guarded=True)
        return Preview(
            [Item("ghost", box, picture, opacity=0.6)], "It cannot be killed until it moves."
        )
    card = rules.decks.first(state.pending[seat], "freeze")
    turns = 0 if card is None else rules.decks.freeze_turns[rules.decks.kind[card]]
    picture = look.piece_picture(seat, leader, box.w, frozen=turns)
    return Preview(
        [Item("ghost", box, picture, opacity=0.6)],
        f"It would be frozen for {counted(turns, 'turn')}.",
    )


def _swim_items(board: BoardItems, state: State, move: Swim) -> Iterator[Item]:
    target = move.path[-1]
    victim = state.victim(move.piece, target)
    if victim is None:
        yield board.ghost("ghost", move.piece, target)
    elif victim not in state.guarded:
        yield Item("ghost", board.slide.square(target, 0.75), look.icon("burst"), opacity=0.9)
    yield board.arrow("ghost:path", move.path, look.TEAL if victim is None else look.ALARM)
    after = _after(state, move)
    for piece in {move.piece, LEADERS[state.turn]}:
        if _in_danger(board.rules, after, piece):
            box = board.slide.square(after.at[piece])
            corner = box._replace(w=0.42 * box.w, h=0.42 * box.h)
            yield Item(f"ghost:danger:{piece}", corner, look.icon("alert"))


def _after(state: State, move: Swim) -> State:
    """The pieces after a swim. Cards that it would draw are unknown, and left out."""
    after, target = state.copy(), move.path[-1]
    victim = state.victim(move.piece, target)
    if victim is not None and victim not in state.guarded:
        after.at[victim] = KILLED
    after.at[move.piece] = target
    after.guarded = tuple(piece for piece in state.guarded if piece != move.piece)
    return after


def _in_danger(rules: RealOneRules, after: State, piece: Piece) -> bool:
    over = after.at[LEADERS[1 - after.turn]] == KILLED
    if over or after.at[LEADERS[after.turn]] in rules.board.finish:
        return False
    return rules.movement.is_exposed(after, piece)


def _swim_notes(rules: RealOneRules, state: State, move: Swim) -> Iterator[str]:
    board, target = rules.board, move.path[-1]
    victim, misleading = state.victim(move.piece, target), state.phase == "mislead"
    if victim is not None and victim not in state.guarded and is_leader(victim):
        yield "Kills their leader: you win!"
        return
    if is_leader(move.piece) and target in board.finish:
        yield f"Your leader reaches the finish line: this {rules.values.finishing} the game!"
        return
    if victim is None:
        yield f"Swims to {board.name(target)}."
    elif victim in state.guarded:
        yield "That piece is guarded: both share the block, unharmed."
    else:
        yield "Kills a follower."
    if not is_leader(move.piece) and board.lane[move.path[0]] != board.lane[target]:
        yield "Crosses the wall."
    gathers = move.kind is not None and rules.decks.bonus[move.kind].effect == "overtake"
    for block in move.path[1:]:
        if block in board.tags and block not in state.crossed:
            draws, deck = "They draw" if misleading else "Draws", board.tags[block]
            counts = gathers or block == target
            yield f"{draws} a {deck} card." if counts else f"Skips the {deck} card between."
    if move.piece in state.guarded:
        yield "Ends its guard."
    yield from _danger_notes(rules, _after(state, move), move.piece, misleading)


def _danger_notes(
    rules: RealOneRules, after: State, piece: Piece, misleading: bool
) -> Iterator[str]:
    own, other = LEADERS[after.turn], LEADERS[1 - after.turn]
    if misleading:
        if _in_danger(rules, after, piece):
            yield "You could attack it there."
        return
    if _in_danger(rules, after, own):
        yield "Your leader could be killed!" if piece == own else "Your leader is under threat!"
    elif _in_danger(rules, after, piece):
        yield "It could be attacked there."
    aims = after.at[other] in rules.movement.strikes[piece][after.at[piece]]
    if aims and rules.movement.is_exposed(after, other):
        yield "Threatens their leader."
