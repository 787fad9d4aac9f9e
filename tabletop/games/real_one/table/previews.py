"""What a move would do, shown before it is made. It is the real move, tried on a copy."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.effects.programs import Choose
from tabletop.core.events import Event
from tabletop.core.hidden import View
from tabletop.core.table import Item, Preview
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import ALARM
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import block_name
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import (
    OPPONENT,
    Formation,
    Move,
    Pass,
    Piece,
    Place,
    Race,
    Swim,
)
from tabletop.games.real_one.table.board_items import BoardItems
from tabletop.table.tablekit.previews import Tried, try_move

_PASSES = {
    "offer": "Nothing happens, and the card is used up.",
    "second move": "Their second move is lost, and nothing moves.",
    "free cards": "You keep the card, and the turn passes.",
    "move": "Nothing moves, and the turn passes.",
}
_FINISHES = {
    "wins": "{whose!c} {@leader} reaches the {@finish line}: this wins the game!",
    "loses": "{whose!c} {@leader} reaches the {@finish line}: this loses the game!",
    "restarts": "{whose!c} {@leader} reaches the {@finish line}: this restarts the game!",
}


def preview(board: BoardItems, view: View[Race], move: Move) -> Preview:
    rules, state = board.rules, view.public
    if state.step == "setup" and not state.stack:
        return _of_setting_up(board, view, move)
    tried = shown = try_move(rules, view, move)
    if isinstance(move, Swim) and not tried.is_whole:
        # The cards that it draws are unknown, but the rest of the move is not.
        no_tags = state.copy()
        for block in move.path[1:]:
            rules.ground.cross_out(no_tags, block)
        shown = try_move(rules, replace(view, public=no_tags), move)
    notes = dict.fromkeys(_notes(rules, state, move, shown))
    return Preview(list(_items(board, state, move, shown.after)), " ".join(notes), tried.events)


def _of_setting_up(board: BoardItems, view: View[Race], move: Move) -> Preview:
    """A piece that is laid out can be placed again, so this is no legal move to try."""
    if isinstance(move, Place):
        return Preview([board.ghost("ghost", move.piece, move.block)], "It starts here.")
    assert isinstance(move, Formation)
    places = board.rules.formation(view.public)
    ghosts = [board.ghost(f"ghost:{place.piece}", place.piece, place.block) for place in places]
    return Preview(ghosts, say("{@Followers} in front, and the {@leader} behind them."))


def _items(board: BoardItems, state: Race, move: Move, after: Race) -> Iterator[Item]:
    style = board.style
    rules, slide, off_board = board.rules, board.slide, board.teams.off_board
    for piece, block, then in zip(
        rules.teams.all, rules.teams.at(state), rules.teams.at(after), strict=True
    ):
        key, is_guarded = f"ghost:{piece}", rules.teams.is_guarded(after, piece)
        if block < off_board <= then:
            yield Item(key, slide.square(block, 0.75), style.square("burst"), opacity=0.9)
        elif then >= off_board:
            continue
        elif then != block and then not in rules.teams.at(state):
            yield board.ghost(key, piece, then)
        elif rules.teams.frozen(after, piece) > rules.teams.frozen(state, piece) or is_guarded > (
            rules.teams.is_guarded(state, piece)
        ):
            box = board.piece_box(after, piece)
            picture = board.figure(piece, box.w, is_guarded, rules.teams.frozen(after, piece))
            yield Item(key, box, picture, opacity=0.6)
        start = move.path[-1] if isinstance(move, Swim) and move.piece == piece else block
        if then != start and max(then, start) < off_board:
            yield board.arrow(f"{key}:carried", (start, then), style.mark)
    watched = {rules.teams.leaders[state.seat]}
    if isinstance(move, Swim):
        colour = ALARM if move.path[-1] in rules.teams.at(state) else style.mark
        yield board.arrow("ghost:path", move.path, colour)
        watched.add(move.piece)
    for piece in sorted(watched):
        if _is_exposed(rules, after, piece):
            box = slide.square(rules.teams.block(after, piece))
            corner = box._replace(w=0.42 * box.w, h=0.42 * box.h)
            yield Item(f"ghost:danger:{piece}", corner, style.square("alert"))


def _is_exposed(rules: RealOneRules, after: Race, piece: Piece) -> bool:
    is_on = rules.teams.have_leaders(after) and not any(
        rules.teams.block(after, it) in rules.board.finish for it in rules.teams.leaders
    )
    return (
        is_on and rules.teams.is_on_board(after, piece) and rules.threats.is_exposed(after, piece)
    )


def _notes(rules: RealOneRules, state: Race, move: Move, tried: Tried[Race]) -> Iterator[str]:
    if ending := _ending(rules, state, tried):
        yield ending
        return
    if isinstance(move, Pass) or move == Choose(None):
        yield _PASSES[state.step] if isinstance(move, Pass) else "It is not used."
    for event in tried.events:
        if note := _note(rules, state, event):
            yield note
    if isinstance(move, Swim):
        yield from _tag_notes(rules, state, move)
        if rules.teams.is_guarded(state, move.piece):
            yield "Ends its guard."
    if not tried.is_whole:
        yield "A card is drawn."
    elif tried.after.stack:
        yield "A choice follows."
    yield from _danger_notes(rules, state, move, tried.after)


def _ending(rules: RealOneRules, state: Race, tried: Tried[Race]) -> str | None:
    seat = rules.to_act(state)
    for event in tried.events:
        if isinstance(event, events.Finish):
            whose = "your" if event.seat == seat else "their"
            if event.seat != seat and tried.after.winner is not None:
                return say(
                    "Their {@leader} reaches the {@finish line}: you {result}!",
                    result="win" if tried.after.winner == seat else "lose",
                )
            return say(_FINISHES[rules.values.finishing], whose=whose)
    if (result := tried.after.result) is None:
        return None
    if result.reason not in ("kill", "effect"):
        if tried.after.winner is None:
            return "This ends the game."
        return "This wins the game!" if tried.after.winner == seat else "This loses the game!"
    return (
        say("Kills their {@leader}: you win!")
        if tried.after.winner == seat
        else say("Your {@leader} dies: you lose!")
    )


def _note(rules: RealOneRules, state: Race, event: Event) -> str | None:
    match event:
        case events.Step(at=at, goes_on=False) | events.Mislead(at=at, goes_on=False):
            return say("{@Swims} to {block}.", block=block_name(*at))
        case events.Kill() | events.Lose():
            is_own = isinstance(event, events.Lose) and event.seat == rules.to_act(state)
            return say("Kills {@a follower} of yours.") if is_own else say("Kills {@a follower}.")
        case events.Share():
            return "That piece is guarded: both share the block, unharmed."
        case events.Cross():
            return say("Crosses the {@wall}.")
        case events.Carry(at=at, by_current=by_current):
            if not by_current:
                return say("Carried to {block}.", block=block_name(*at))
            if event.seat == rules.to_act(state):
                return say("The {@current} takes your {@leader} to {block}.", block=block_name(*at))
            return say("The {@current} takes their {@leader} to {block}.", block=block_name(*at))
        case events.Cancel():
            return "The card is cancelled."
        case events.Swap():
            return "They change places."
        case events.Guard():
            return "It cannot be killed while it is guarded."
        case events.Freeze(turns=turns):
            return say("It would be frozen for {turns:# turn|# turns}.", turns=turns)
        case events.Revive(at=at):
            return say("{@A follower} comes back on {block}.", block=block_name(*at))
        case events.Discard(card=card):
            return say("{card} is discarded.", card=rules.cards.of[card].name)
        case events.ExtraMove(moves=moves):
            template = "Gains {n:a move|# moves}." if moves > 0 else "Loses {n:a move|# moves}."
            return say(template, n=abs(moves))
    return None


def _tag_notes(rules: RealOneRules, state: Race, move: Swim) -> Iterator[str]:
    gathers = rules.refusals.stroke(state, move.kind)[0].gathers
    is_own = rules.teams.owner[move.piece] == rules.to_act(state)
    for block in move.path[1:]:
        if block in rules.ground.now(state).tags and not rules.ground.is_crossed(state, block):
            template = "Draws a {deck} card." if is_own else "They draw a {deck} card."
            if not gathers and block != move.path[-1]:
                template = "Skips the {deck} card between."
            yield say(template, deck=rules.ground.now(state).tags[block])


def _danger_notes(rules: RealOneRules, state: Race, move: Move, after: Race) -> Iterator[str]:
    seat = rules.to_act(state)
    own, other = rules.teams.leaders[seat], rules.teams.leaders[OPPONENT[seat]]
    piece = move.piece if isinstance(move, Swim) else None
    if piece is not None and rules.teams.owner[piece] != seat:
        if _is_exposed(rules, after, piece):
            yield "You could attack it there."
        return
    if _is_exposed(rules, after, own) and (piece is not None or after.seat != seat):
        is_left_there = piece == own or after.seat != seat
        yield (
            say("Your {@leader} could be killed!")
            if is_left_there
            else say("Your {@leader} is under threat!")
        )
    elif piece is not None and _is_exposed(rules, after, piece):
        yield "It could be attacked there."
    is_alive = piece is not None and rules.teams.is_on_board(after, piece)
    strikes = (
        rules.threats.strikes[piece][rules.teams.block(after, piece)]
        if piece is not None and is_alive
        else ()
    )
    if rules.teams.block(after, other) in strikes and _is_exposed(rules, after, other):
        yield say("Threatens their {@leader}.")
