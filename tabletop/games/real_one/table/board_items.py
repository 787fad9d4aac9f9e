"""The slide and all that stands on it, as items of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from tabletop.core.art import ArtFolder
from tabletop.core.colour import faded
from tabletop.core.geometry import Box
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import MIN_TARGET, Glow, Item, Stage
from tabletop.games.real_one.art.board import (
    TAG_SIZE,
    Slide,
    arrow,
    lane_labels,
    path_picture,
    slide_picture,
)
from tabletop.games.real_one.art.style import DECK_TAGS, Style
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.current import WARNING_TURNS
from tabletop.games.real_one.rules.moves import PATH
from tabletop.games.real_one.rules.state import SEATS, Block, Piece, Race
from tabletop.games.real_one.table.picks import Gestures, Intent, piece_pick
from tabletop.games.real_one.table.tips import block_tip, piece_tip, used_tip
from tabletop.table.tablekit.board import space_tip
from tabletop.table.tablekit.plates import plate


def _label(key: str, text: Text) -> Item:
    box = text.box.inset(-4)
    words = structs.replace(text, box=text.box.moved(-box.x, -box.y))
    return plate(key, box, words)


class BoardItems:
    """For one size of table."""

    def __init__(
        self, gestures: Gestures, slide: Slide, names: Sequence[str], art: ArtFolder, cache: Cache
    ) -> None:
        self.style = Style.of(art)
        self.gestures, self.slide, self.names, self.cache = gestures, slide, names, cache
        self.rules, self.teams = gestures.rules, gestures.teams
        vocabulary = self.rules.vocabulary
        self._glass = Item("slide", slide.box, slide_picture(slide, vocabulary, art), shadow=True)
        tips = {block: block_tip(self.rules, slide.board, block) for block in slide.board.blocks}
        for block, space in slide.board.spaces.items():
            tips[block] = space_tip(vocabulary, space, art, DIRECTIONS)
        self._blocks = {
            block: Item(pick, slide.block(block), pick=pick, tip=tips[block], glow="move")
            for block, pick in zip(slide.board.blocks, gestures.block_picks, strict=True)
        }
        self._tags = {
            (block, used): self._tag(block, deck, used)
            for block, deck in slide.board.tags.items()
            for used in (False, True)
        }
        self._labels = {
            blocks: _label(f"lane:{slide.board.name(blocks[0])}", text)
            for text, blocks in lane_labels(self.style, slide, slide.board.length - 2)
        }

    def items(self, state: Race, stage: Stage) -> Iterator[Item]:
        intent = self.gestures.intent(stage.picks)
        yield self._glass
        for blocks, label in self._labels.items():
            if not any(block in self.teams.at(state) for block in blocks):
                yield label
        for block, item in self._blocks.items():
            if self.rules.ground.is_crossed(state, block):
                item = replace(item, tip=used_tip())
            if intent.piece is not None and item.pick in stage.offered:
                item = replace(item, glow=self._glow(state, intent.piece, block))
            yield item
        yield from self._wakes(state)
        yield from self._stream(state)
        for block in self.slide.board.tags:
            tag = self._tags[block, self.rules.ground.is_crossed(state, block)]
            if block not in self.teams.at(state):
                yield tag
            elif not self.rules.ground.is_crossed(
                state, block
            ):  # it makes room for the piece, and stays in sight
                size, room = 0.3 * self.slide.cell, self.slide.block(block)
                yield replace(tag, box=Box(room.x + 3, room.y + 4, size, size))
        yield from self._restart_signs(intent, stage)
        yield from self._pieces(state, intent)
        yield from self._wave(state)
        if intent.piece is not None and intent.blocks:
            path = (self.teams.block(state, intent.piece), *intent.blocks)
            yield self.ghost("picked", intent.piece, path[-1])
            yield self.arrow("picked:path", path, self.style.mark)

    def figure(self, piece: Piece, size: float, *marks: int) -> Picture:
        """`marks` are those that `piece_picture` takes after the size."""
        seat, leader = self.teams.owner[piece], self.teams.is_leader[piece]
        return self.cache(self.style.piece_picture, seat, leader, size, *marks)  # type: ignore[arg-type]

    def ghost(self, key: str, piece: Piece, block: Block) -> Item:
        picture = self.figure(piece, self.slide.cell)
        return Item(key, self.slide.square(block), picture, opacity=0.55)

    def arrow(self, key: str, path: Sequence[Block], colour: str) -> Item:
        return Item(key, *path_picture(self.slide, path, colour, wake=False))

    def piece_box(self, state: Race, piece: Piece) -> Box:
        block = self.teams.block(state, piece)
        if not self.teams.is_sharing(state, piece):
            return self.slide.square(block)
        size, room = max(0.78 * self.slide.cell, MIN_TARGET), self.slide.block(block)
        # Opposite corners, and a little beyond them where blocks are small.
        shift = max(room.h - size, 0.56 * size) / 2 * (1 if self.teams.owner[piece] else -1)
        return Box.around(room.centre, size, size).moved(-0.7 * shift, shift)

    def _tag(self, block: Block, deck: str, used: bool) -> Item:
        picture = self.style.square(DECK_TAGS[deck])
        if used:
            picture = Picture.of(100, 100, *self.style.crossed_tag(deck, Box(8, 8, 84, 84)))
        return Item(
            f"tag:{self.slide.board.name(block)}", self.slide.square(block, TAG_SIZE), picture
        )

    def _glow(self, state: Race, piece: Piece, block: Block) -> Glow:
        if self.gestures.needs_confirming(piece, block):
            return "warn"
        return "attack" if block in self.teams.at(state) else "move"

    def _wakes(self, state: Race) -> Iterator[Item]:
        for seat, paths in zip(SEATS, state.trails, strict=True):
            if seat != state.seat or state.moved:
                for path in dict.fromkeys(paths):
                    mark = path_picture(self.slide, path, self.style.lane_inks[seat], wake=True)
                    yield Item(f"wake:{seat}:{path}", *mark)

    def _restart_signs(self, intent: Intent, stage: Stage) -> Iterator[Item]:
        if intent.piece is None:
            return
        sign = self.style.square("alert" if self.rules.values.finish_loses else "again")
        for block in sorted(self.slide.board.finish):
            offered = self.gestures.block_picks[block] in stage.offered
            if offered and self.gestures.needs_confirming(intent.piece, block):
                yield Item(f"sign:{block}", self.slide.square(block, 0.6), sign)

    def _stream(self, state: Race) -> Iterator[Item]:
        """The way that the current would carry a leader, once it is near."""
        current = self.rules.current
        seat = current.target(state)
        if seat is not None and current.turns_left(state) <= WARNING_TURNS + 1:
            start = self.slide.block(self.teams.block(state, self.teams.leaders[seat]))
            end = self.slide.block(current.landing(state, seat))
            box = start._replace(w=end.right - start.x)
            w, h, ink = box.w, box.h, self.style.mark
            band = Rect(Box(2, 0.12 * h, w - 4, 0.76 * h), faded(ink, 0.2), ink, 2, 0.38 * h)
            line = [(0.95 * start.w, h / 2), (w - 0.4 * start.w, h / 2)]
            pointer = arrow(line, ink, 0.06 * h, 1.5) if w > 1.5 * start.w else ()
            yield plate("stream", box, band, *pointer)

    def _wave(self, state: Race) -> Iterator[Item]:
        """On the leader that the current would take."""
        if (seat := self.rules.current.target(state)) is not None:
            box = self.piece_box(state, self.teams.leaders[seat])
            size = 0.42 * self.slide.cell
            corner = Box(box.right - 0.85 * size, box.y - 0.1 * size, size, size)
            yield Item("wave", corner, self.style.square("current"))

    def _is_aiming(self, state: Race) -> bool:
        """Whether a piece is picked with one click, and goes nowhere."""
        if question := self.rules.runner.question(state):
            return question.what != PATH
        is_offer = state.is_handed_over
        return is_offer and not self.rules.refusals.stroke(state, None)[1]

    def _pieces(self, state: Race, intent: Intent) -> Iterator[Item]:
        playing, teams, is_aiming = state.is_swimming, self.teams, self._is_aiming(state)
        threats = [playing and self.rules.threats.is_threatened(state, seat) for seat in SEATS]
        # An attacker swims over its victim, and a guard's bubble must hide nobody.
        depths = [
            (not self.teams.is_guarded(state, p), teams.owner[p] == state.seat, p)
            for p in teams.all
        ]
        for _, _, piece in sorted(depths):
            block, seat, key = (
                self.teams.block(state, piece),
                teams.owner[piece],
                piece_pick(teams, piece),
            )
            if not teams.is_on_board(state, piece):
                continue
            box = self.piece_box(state, piece)
            threatened = teams.is_leader[piece] and threats[seat]
            marks = (
                self.teams.is_guarded(state, piece),
                self.teams.frozen(state, piece),
                playing and piece in state.moved,
            )
            # Once a mover is chosen, an enemy stands for the block that it is on.
            target = intent.piece is not None and seat != teams.owner[intent.piece]
            yield Item(
                key,
                box,
                self.figure(piece, box.w, *marks, threatened),
                self.gestures.block_picks[block] if target else key,
                piece_tip(self.rules, state, piece, self.names[seat], threatened),
                draggable=not target and intent.kind is None and not is_aiming,
                glow="attack" if target else "pick",
                shadow=True,
                snaps=teams.is_sharing(state, piece),
            )
