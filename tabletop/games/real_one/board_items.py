"""The slide and all that stands on it, as items of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture
from tabletop.core.table import MIN_TARGET, Glow, Item, Stage, Tip
from tabletop.core.wording import counted
from tabletop.games.real_one import look
from tabletop.games.real_one.board_art import TAG_SIZE, Slide, path_picture, slide_picture
from tabletop.games.real_one.picks import Intent, Spelling, piece_pick
from tabletop.games.real_one.state import (
    BONUS,
    DISADVANTAGE,
    TEAMS,
    Block,
    Piece,
    State,
    is_leader,
    owner,
)

TAG_TIPS = {
    BONUS: Tip("B block", "Land here to draw a bonus card. Then the block is crossed out."),
    DISADVANTAGE: Tip("F block", "Land here and you draw a disadvantage card."),
}
USED_TIP = Tip("Used block", "Its card has been drawn. It is now plain water.")
PEACE_TIP = Tip("Peace zone", "A piece in here cannot attack or be attacked.")
LEADER_TIP = (
    "Steps one block ahead, diagonally ahead or sideways, across walls too, and attacks in "
    "all five directions. If it is killed, its team loses."
)
FOLLOWER_TIP = (
    "Steps one block ahead, diagonally ahead or sideways, within its lane. It attacks only "
    "diagonally ahead, and only so can it cross a wall."
)


class BoardItems:
    """For one size of table."""

    def __init__(self, spelling: Spelling, slide: Slide, names: Sequence[str]) -> None:
        self.spelling = spelling
        self.rules = spelling.rules
        self.slide = slide
        self.names = names
        self._glass = Item("slide", slide.box, slide_picture(slide), shadow=True)
        self._blocks = [
            Item(pick, slide.block(block), pick=pick, tip=self._block_tip(block), glow="move")
            for block, pick in enumerate(spelling.block_picks)
        ]
        self._tags = {
            (block, used): self._tag(block, deck, used)
            for block, deck in slide.board.tags.items()
            for used in (False, True)
        }

    def items(self, state: State, stage: Stage) -> Iterator[Item]:
        intent = self.spelling.intent(stage.picks)
        yield self._glass
        for block, item in enumerate(self._blocks):
            if block in state.crossed:
                item = replace(item, tip=USED_TIP)
            if intent.piece is not None and item.pick in stage.offered:
                item = replace(item, glow=self._glow(state, intent.piece, block))
            yield item
        yield from self._wakes(state)
        for block in self.slide.board.tags:
            tag = self._tags[block, block in state.crossed]
            if block not in state.at:
                yield tag
            elif block not in state.crossed:  # it makes room for the piece, and stays in sight
                size, room = 0.3 * self.slide.cell, self.slide.block(block)
                yield replace(tag, box=Box(room.x + 3, room.y + 4, size, size))
        yield from self._restart_signs(intent, stage)
        yield from self._pieces(state, intent)
        if intent.piece is not None and intent.blocks:
            path = (state.at[intent.piece], *intent.blocks)
            yield self.ghost("picked", intent.piece, path[-1])
            yield self.arrow("picked:path", path, look.TEAL)

    def ghost(self, key: str, piece: Piece, block: Block) -> Item:
        picture = look.piece_picture(owner(piece), is_leader(piece), self.slide.cell)
        return Item(key, self.slide.square(block), picture, opacity=0.55)

    def arrow(self, key: str, path: Sequence[Block], colour: str) -> Item:
        return Item(key, *path_picture(self.slide, path, colour, wake=False))

    def piece_box(self, state: State, piece: Piece) -> Box:
        block = state.at[piece]
        if state.at.count(block) == 1:
            return self.slide.square(block)
        size, room = max(0.78 * self.slide.cell, MIN_TARGET), self.slide.block(block)
        # Opposite corners, and a little beyond them where blocks are small.
        shift = max(room.h - size, 0.56 * size) / 2 * (1 if owner(piece) else -1)
        return Box.around(room.centre, size, size).moved(-0.7 * shift, shift)

    def _block_tip(self, block: Block) -> Tip | None:
        board, values = self.slide.board, self.rules.values
        if block in board.finish:
            fate = values.finishing
            return Tip(
                "Finish line", f"A leader that gets here {fate} the game. Followers may stay."
            )
        if block in board.tags:
            return TAG_TIPS[board.tags[block]]
        return PEACE_TIP if board.in_peace(block) else None

    def _tag(self, block: Block, deck: str, used: bool) -> Item:
        picture = look.icon(look.DECK_TAGS[deck])
        if used:
            picture = Picture.of(100, 100, *look.crossed_tag(deck, Box(8, 8, 84, 84)))
        return Item(
            f"tag:{self.slide.board.name(block)}", self.slide.square(block, TAG_SIZE), picture
        )

    def _glow(self, state: State, piece: Piece, block: Block) -> Glow:
        if self.spelling.needs_confirming(piece, block):
            return "warn"
        return "attack" if block in state.at else "move"

    def _wakes(self, state: State) -> Iterator[Item]:
        for seat, paths in enumerate(state.trails):
            if seat != state.turn or state.moved:
                for path in paths:
                    mark = path_picture(self.slide, path, look.TEAM_INKS[seat], wake=True)
                    yield Item(f"wake:{seat}:{path}", *mark)

    def _restart_signs(self, intent: Intent, stage: Stage) -> Iterator[Item]:
        if intent.piece is None:
            return
        sign = look.icon("alert" if self.rules.values.finish_loses else "again")
        for block in sorted(self.slide.board.finish):
            offered = self.spelling.block_picks[block] in stage.offered
            if offered and self.spelling.needs_confirming(intent.piece, block):
                yield Item(f"sign:{block}", self.slide.square(block, 0.6), sign)

    def _pieces(self, state: State, intent: Intent) -> Iterator[Item]:
        playing = state.phase not in ("setup", "over")
        threats = [playing and self.rules.movement.is_threatened(state, seat) for seat in (0, 1)]
        # An attacker swims over its victim, and a guard's bubble must hide nobody.
        depths = [(p not in state.guarded, owner(p) == state.turn, p) for p in range(len(state.at))]
        for *_, piece in sorted(depths):
            block, seat, key = state.at[piece], owner(piece), piece_pick(piece)
            if block < 0:
                continue
            box = self.piece_box(state, piece)
            threatened, moved = is_leader(piece) and threats[seat], playing and piece in state.moved
            guarded, frozen = piece in state.guarded, state.frozen[piece]
            picture = look.piece_picture(
                seat, is_leader(piece), box.w, guarded, frozen, moved, threatened
            )
            # Once a mover is chosen, an enemy stands for the block that it is on.
            target = intent.piece is not None and seat != owner(intent.piece)
            yield Item(
                key,
                box,
                picture,
                self.spelling.block_picks[block] if target else key,
                self._piece_tip(state, piece, threatened),
                draggable=not target and intent.kind is None and state.phase != "freeze",
                glow="attack" if target else "pick",
                shadow=True,
                snaps=state.at.count(block) > 1,
            )

    def _piece_tip(self, state: State, piece: Piece, threatened: bool) -> Tip:
        notes = (
            (threatened, "Under threat: an enemy can reach it."),
            (piece in state.guarded, "Guarded: it cannot be killed until it moves."),
            (state.frozen[piece], f"Frozen for {counted(state.frozen[piece], 'more turn')}."),
            (piece in state.moved, "It has moved this turn."),
            (state.at.count(state.at[piece]) > 1, "No other piece may enter this shared block."),
        )
        role, text = ("Leader", LEADER_TIP) if is_leader(piece) else ("Follower", FOLLOWER_TIP)
        lines = [note for applies, note in notes if applies]
        seat = owner(piece)
        return Tip(f"{role} of team {TEAMS[seat]} ({self.names[seat]})", "\n".join([*lines, text]))
