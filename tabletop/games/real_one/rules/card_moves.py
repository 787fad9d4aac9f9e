"""The moves that play a bonus card, or take up a card that is handed over."""

from collections.abc import Sequence

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import silent
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.chain import Equipped, RaceChain
from tabletop.games.real_one.rules.routes import Routes
from tabletop.games.real_one.rules.state import OPPONENT, Aim, OwnMove, Piece, Play, Race, Swim
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN, SECOND_MOVE, Use


class CardMoves:
    def __init__(self, rules: Equipped, routes: Routes) -> None:
        self.teams, self.cards, self.routes, self._rules = rules.teams, rules.cards, routes, rules
        self._actions = rules.vocabulary.actions
        self._reads_cards = {  # by program
            it.number: not rules.is_plain or any(_reads_cards(line.effect) for line in it.lines)
            for it in rules.runner.programs
        }
        self._no_dice = Rng.seeded(0)
        self._plays: Memo[tuple[Kind, Piece | None], Play] = Memo(lambda key: Play(*key))
        self._aims: Memo[tuple[str, Piece | None], Aim] = Memo(lambda key: Aim(*key))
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

    def plays(self, state: Race, free: bool) -> list[OwnMove]:
        """With the bonus cards that cost no move, or with those that cost one."""
        moves: list[OwnMove] = []
        for kind in self.playable[self.cards.held(state, state.seat), state.fresh][free]:
            moves += self.of_kind(state, kind, takes_move=not free)
        return moves

    def of_kind(self, state: Race, kind: Kind, takes_move: bool) -> Sequence[OwnMove]:
        use, seat = self.cards.use_of(kind), state.seat
        pieces, can_swim = self._pieces_for(state, kind, seat, seat)
        if can_swim:
            return self._swims(state, use, pieces, kind, takes_move)
        return [self._plays[kind, piece] for piece in pieces]

    def handed_over(self, state: Race) -> Card | None:
        """The card that the opponent of its drawer is deciding on, or is about to."""
        if state.step == "second move":
            return self.cards.acting(state)
        return self.cards.first(
            self.cards.waiting(state, OPPONENT[state.seat]), RIVAL_TURN, state.fresh
        )

    def offers(self, state: Race, card: Card) -> Sequence[OwnMove]:
        """What the opponent can do with a card that is handed over."""
        kind = self.cards.kind_of[card]
        use = self.cards.use_of(kind)
        is_second_move = self.cards.moment[card] == SECOND_MOVE
        holder = state.seat if is_second_move else OPPONENT[state.seat]
        pieces, can_swim = self._pieces_for(state, kind, holder, OPPONENT[holder])
        if can_swim:
            return self._swims(state, use, pieces, None, takes_move=is_second_move)
        return [self._aims[use.first.do, piece] for piece in pieces]

    def has_offers(self, state: Race, card: Card) -> bool:
        """Like `offers`, but it stops at the first piece that will do."""
        kind, is_second_move = self.cards.kind_of[card], self.cards.moment[card] == SECOND_MOVE
        holder = state.seat if is_second_move else OPPONENT[state.seat]
        pieces, can_swim = self._pieces_for(state, kind, holder, OPPONENT[holder])
        use = self.cards.use_of(kind)
        for piece in pieces:
            if not can_swim or self._swims(state, use, (piece,), None, is_second_move):
                return True
        return False

    def _pieces_for(
        self, state: Race, kind: Kind, holder: Seat, chooser: Seat
    ) -> tuple[Sequence[Piece | None], bool]:
        """The pieces that a card can be put on, and whether its move goes on with a path."""
        found = self._actable(state, kind, holder, chooser)
        if self.cards.kinds[kind].price is None:
            return found
        return [it for it in found[0] if self._is_met(state, kind, holder, it)], found[1]

    def cause(self, card: Card, holder: Seat, chooser: Seat, piece: Piece | None) -> Cause:
        """Of a card that is used up by a move which names this piece."""
        teams = self.teams
        me = piece if piece is not None and teams.owner[piece] == holder else teams.leaders[holder]
        return Cause(chooser, me) if self._rules.is_plain else Cause(chooser, me, None, card)

    def refusal(self, state: Race, kind: Kind, holder: Seat, piece: Piece | None) -> str | None:
        """What keeps its holder from using a card on that piece: its `when`, or its cost."""
        price = self.cards.kinds[kind].price
        if price is None or self._is_met(state, kind, holder, piece):
            return None
        return price.refusal(
            state, self.cause(self._copy(state, kind, holder), holder, holder, piece)
        )

    def _is_met(self, state: Race, kind: Kind, holder: Seat, piece: Piece | None) -> bool:
        price, card = self.cards.kinds[kind].price, self._copy(state, kind, holder)
        return price is None or price.is_met(state, self.cause(card, holder, holder, piece))

    def _copy(self, state: Race, kind: Kind, holder: Seat) -> Card:
        """The one that would be used."""
        cards = self.cards
        place = cards.kept_in[cards.kinds[kind].deck][holder]
        acting = cards.lying(state, cards.acting_place) if holder == state.seat else ()
        return cards.deck.first_of(kind, acting + cards.lying(state, place))

    def _actable(
        self, state: Race, kind: Kind, holder: Seat, chooser: Seat
    ) -> tuple[Sequence[Piece | None], bool]:
        use = self.cards.use_of(kind)
        if use.is_plain and (use.stroke or use.is_whole):  # as below, but cheaper
            rules, effect = self._rules, use.first
            fits, team = self._actions[effect.do].fits, self.teams.meant[effect.to or ""][holder]
            assert fits is not None
            found = [piece for piece in team if fits(rules, state, effect, piece)]
            if found or use.is_whole:
                return found, use.stroke is not None
        card = self._copy(state, kind, holder)
        spent = self._spent(state, card) if self._reads_cards[use.program.number] else state
        chain = RaceChain(self._rules, spent, self._no_dice, silent)
        lines, lasts = use.program.lines, self.cards.kinds[kind].lasting
        if use.put_on:
            own = self.teams.on_board(state, self.teams.meant[use.put_on][holder])
            causes = {piece: self.cause(card, holder, chooser, piece) for piece in own}
            if use.stroke and (able := [it for it in own if lines[0].find(chain, causes[it])]):
                return able, True
            return [it for it in own if lasts or _can_act(chain, lines, causes[it])], False
        cause = self.cause(card, holder, chooser, None)
        if use.aims:
            aimed = lines[0].find(chain, cause) if use.stroke else _targets(chain, lines[0], cause)
            if aimed or use.needs_me:
                return list(map(Piece, aimed)), use.stroke is not None
        return [None] if lasts or _can_act(chain, lines, cause) else [], False

    def _spent(self, state: Race, card: Card) -> Race:
        """As a card's effects find it: that card is no longer among its holder's."""
        if self.cards.moment[card] == SECOND_MOVE:  # it left them as the turn began
            return state
        state = state.copy()
        self._rules.handling.put(state, self._no_dice, card, self.cards.discards)
        return state

    def _swims(
        self,
        state: Race,
        use: Use,
        pieces: Sequence[Piece | None],
        kind: Kind | None,
        takes_move: bool,
    ) -> list[Swim]:
        assert use.stroke is not None
        moved = state.moved if takes_move else ()
        able = [piece for piece in pieces if piece is not None and piece not in moved]
        return self.routes.open(state, use.stroke, able, kind)


def _reads_cards(effect: RealOneEffect) -> bool:
    """Whether it might matter to it that the card which is played has left its holder."""
    return effect.do == "discard" or bool(effect.per) or effect.when != ALWAYS


def _targets(chain: RaceChain, line: Line, cause: Cause) -> Sequence[int]:
    """Those that an effect could act on now."""
    found = line.find(chain, cause)
    if line.ask is None or not found:
        return found
    ask = line.ask.for_amount(line.amount(chain, cause))
    return [who for who in found if ask.options(chain.rules, chain.public, (), cause, who)]


def _can_act(chain: RaceChain, lines: Sequence[Line], cause: Cause) -> bool:
    return any(_targets(chain, line, cause) for line in lines)
