"""What a designer may change at The Real One's trial table."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.trial import Pile, Setting
from tabletop.core.wording import say
from tabletop.games.real_one.rules.position import Position
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import SEATS, Block, Formation, Piece
from tabletop.games.real_one.rules.uses import TAKE
from tabletop.games.real_one.table.picks import piece_pick
from tabletop.games.trials.own import OwnTrial

_HELD = ("x_cards", "y_cards")
_STATES = {"free": "Free", "guarded": "Guarded", "frozen": "Frozen", "lost": "Lost"}
_FROZEN_TURNS = 2


class RealOneTrial(OwnTrial[RealOneRules, Position]):
    def dealt(self, rng: Rng) -> Position | None:
        state = self.rules.start(rng)
        self.rules.answer_at_random(state, rng)
        while state.step == "setup" and not (state.stack or state.result):
            self.rules.apply(state, rng, Formation(), silent)
            self.rules.answer_at_random(state, rng)
        return self.rules.position_of(state)

    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """If it acts when it is taken, a follower stands just before a block that draws it."""
        board, teams = self.rules.board, self.rules.teams
        kind = next(each for each in self.rules.cards.kinds if each.name == card)
        if TAKE not in kind.programs and kind.is_kept:
            return position, [(_HELD[position.turn], card)]
        taken = set(position.pieces.values())
        before = (
            Block(block - 1)
            for block, deck in sorted(board.tags.items(), key=lambda it: -board.column[it[0]])
            if deck == kind.deck and board.seat(block) == position.turn
        )
        for block in before:
            if block not in {*board.tags, *board.spaces} and board.name(block) not in taken:
                position = self._placed(position, teams.followers[position.turn][0], block)
                break
        return position, [("next_cards", card)]

    def with_turn(self, position: Position, seat: Seat) -> Position:
        return structs.replace(position, turn=seat)

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        kept = {kind.name for kind in self.rules.cards.kinds if kind.is_kept}

        return [
            self.pile(position, ("next_cards",), "next_cards", "Top of the decks", is_deck=True),
            self.pile(position, ("used",), "used", "Used cards"),
            *(
                self.pile(position, (_HELD[it],), _HELD[it], "Cards", it, takes=kept)
                for it in SEATS
            ),
        ]

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        teams, settings = self.rules.teams, []
        for piece in () if position.setup else teams.all:
            name = teams.names[piece]
            states = {"lost": name not in position.pieces, "frozen": name in position.frozen}
            states |= {"guarded": name in position.guarded, "free": True}
            state = next(each for each, holds in states.items() if holds)
            is_leader = teams.is_leader[piece]
            choices = {it: text for it, text in _STATES.items() if not (is_leader and it == "lost")}
            title = say("{@Leader}") if is_leader else say("{@Follower} {number}", number=name[1:])
            if name in position.pieces:
                title = say("{piece}, {block}", piece=title, block=position.pieces[name])
            change = partial(self._in_state, position, piece)
            settings.append(Setting(name, title, state, choices, change, teams.owner[piece]))
        return settings

    def _in_state(self, position: Position, piece: Piece, state: str) -> Position:
        """A follower that was lost comes back to its peace zone."""
        board, name = self.rules.board, self.rules.teams.names[piece]
        if name not in position.pieces:
            homes = board.homes[self.rules.teams.owner[piece]]
            free = (it for it in homes if board.name(it) not in position.pieces.values())
            position = self._placed(position, piece, next(free, homes[0]))
        frozen = {it: turns for it, turns in position.frozen.items() if it != name}
        return structs.replace(
            position,
            pieces={it: at for it, at in position.pieces.items() if (it, state) != (name, "lost")},
            guarded=(
                *(it for it in position.guarded if it != name),
                *[name] * (state == "guarded"),
            ),
            guard_turns={it: turns for it, turns in position.guard_turns.items() if it != name},
            frozen=frozen | ({name: _FROZEN_TURNS} if state == "frozen" else {}),
        )

    def pieces(self, position: Position) -> Collection[str]:
        teams = self.rules.teams
        return {piece_pick(teams, it) for it in teams.all if teams.names[it] in position.pieces}

    def moved(self, position: Position, piece: str, place: int) -> Position:
        teams = self.rules.teams
        found = next(each for each in teams.all if piece_pick(teams, each) == piece)
        return self._placed(position, found, Block(place))

    def _placed(self, position: Position, piece: Piece, block: Block) -> Position:
        place = {self.rules.teams.names[piece]: self.rules.board.name(block)}
        return structs.replace(position, pieces=position.pieces | place)
