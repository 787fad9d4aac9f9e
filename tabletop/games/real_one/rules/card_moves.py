"""The moves that play a bonus card, or take up a card that is handed over."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.components.deck import without
from tabletop.core.effects.compiler import Line
from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.events import silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.real_one.rules.cards import PLAY, RIVAL_TURN, SECOND_MOVE, Cards, Use
from tabletop.games.real_one.rules.routes import Routes
from tabletop.games.real_one.rules.state import (
    OPPONENT,
    Aim,
    Move,
    Piece,
    Play,
    Public,
    Swim,
    Teams,
)


class CardMoves:
    def __init__(self, teams: Teams, cards: Cards, routes: Routes, rules: Any) -> None:
        """`rules` are handed on to the effects."""
        self.teams, self.cards, self.routes, self._rules = teams, cards, routes, rules
        self._actions = rules.vocabulary.actions
        self._nothing_hidden = Hidden.empty(2, 0)
        self._plays: Memo[tuple[Kind, Piece | None], Play] = Memo(lambda key: Play(*key))
        # By the cards held, and those drawn this turn.
        self.playable: Memo[tuple[tuple[Card, ...], tuple[Card, ...]], tuple[list[Kind], ...]] = (
            Memo(lambda key: self._ready_kinds(*key))
        )

    def is_ready(self, fresh: Sequence[Card], card: Card) -> bool:
        """A free card can be played at once, unless it has come round again within the turn."""
        return fresh.count(card) <= self.cards.of[card].is_free

    def _ready_kinds(self, held: Sequence[Card], fresh: Sequence[Card]) -> tuple[list[Kind], ...]:
        """Those that cost a move, and those that are free."""
        cards = self.cards
        ready = (it for it in held if cards.moment[it] == PLAY and self.is_ready(fresh, it))
        kinds = cards.deck.kinds_among(ready)
        return tuple([it for it in kinds if cards.kinds[it].is_free == free] for free in (0, 1))

    def plays(self, state: Public, free: bool) -> list[Move]:
        """With the bonus cards that cost no move, or with those that cost one."""
        moves: list[Move] = []
        for kind in self.playable[state.held[state.turn], state.fresh][free]:
            moves += self.of_kind(state, kind, takes_move=not free)
        return moves

    def of_kind(self, state: Public, kind: Kind, takes_move: bool) -> Sequence[Move]:
        use, seat = self.cards.use_of(kind), state.turn
        pieces, can_swim = self._pieces_for(state, kind, seat, seat)
        if can_swim:
            return self._swims(state, use, pieces, kind, takes_move)
        return [self._plays[kind, piece] for piece in pieces]

    def handed_over(self, state: Public) -> Card | None:
        """The card that the opponent of its drawer is deciding on, or is about to."""
        if state.phase == "mislead":
            return state.acting
        return self.cards.first(state.waiting[OPPONENT[state.turn]], RIVAL_TURN, state.fresh)

    def offers(self, state: Public, card: Card) -> Sequence[Move]:
        """What the opponent can do with a card that is handed over."""
        kind = self.cards.kind_of[card]
        use = self.cards.use_of(kind)
        is_second_move = card == state.acting
        holder = state.turn if is_second_move else OPPONENT[state.turn]
        pieces, can_swim = self._pieces_for(state, kind, holder, OPPONENT[holder])
        if can_swim:
            return self._swims(state, use, pieces, None, takes_move=is_second_move)
        return [Aim(use.first.do, piece) for piece in pieces]

    def _pieces_for(
        self, state: Public, kind: Kind, holder: Seat, chooser: Seat
    ) -> tuple[Sequence[Piece | None], bool]:
        """The pieces that a card can be put on, and whether its move goes on with a path."""
        use = self.cards.use_of(kind)
        if use.is_plain and (use.stroke or use.is_whole):  # as below, but cheaper
            rules, effect = self._rules, use.first
            fits, team = self._actions[effect.do].fits, self.teams.meant[effect.to or ""][holder]
            found = [piece for piece in team if fits(rules, state, effect, piece)]
            if found or use.is_whole:
                return found, use.stroke is not None
        chain = Chain(self._rules, self._spent(state, kind, holder), self._nothing_hidden, silent)
        lines = use.program.lines
        first = lines[0]
        if use.put_on:
            own = [piece for piece in self.teams.meant[use.put_on][holder] if state.at[piece] >= 0]
            if use.stroke and (able := [p for p in own if first.find(chain, Cause(chooser, p))]):
                return able, True
            return [p for p in own if _can_act(chain, lines, Cause(chooser, p))], False
        cause = Cause(chooser, self.teams.leaders[holder])
        if use.aims:
            aimed = first.find(chain, cause) if use.stroke else _targets(chain, first, cause)
            if aimed or use.needs_me:
                return list(map(Piece, aimed)), use.stroke is not None
        return [None] if _can_act(chain, lines, cause) else [], False

    def _spent(self, state: Public, kind: Kind, holder: Seat) -> Public:
        """As a card's effects find it: that card is no longer among its holder's."""
        card = self.cards.kinds[kind]
        if card.moment == SECOND_MOVE:  # it left them as the turn began
            return state
        state = state.copy()
        own = state.cards_of(card.deck)
        own[holder] = without(own[holder], self.cards.deck.first_of(kind, own[holder]))
        return state

    def _swims(
        self,
        state: Public,
        use: Use,
        pieces: Sequence[Piece | None],
        kind: Kind | None,
        takes_move: bool,
    ) -> list[Swim]:
        assert use.stroke is not None
        moved = state.moved if takes_move else ()
        able = [piece for piece in pieces if piece is not None and piece not in moved]
        return self.routes.open(state, use.stroke, able, kind)


def _targets(chain: Chain, line: Line, cause: Cause) -> Sequence[int]:
    """Those that an effect could act on now."""
    found, ask = line.find(chain, cause), line.ask
    if ask is None:
        return found
    return [who for who in found if ask.options(chain.rules, chain.public, (), cause, who)]


def _can_act(chain: Chain, lines: Sequence[Line], cause: Cause) -> bool:
    return any(_targets(chain, line, cause) for line in lines)
