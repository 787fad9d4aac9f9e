"""Moving a piece across the board, and all that its landing sets off."""

from collections.abc import Mapping, Sequence

from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import SPACE, Cause
from tabletop.core.events import silent
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import TAG_DECKS
from tabletop.games.real_one.rules.chain import Equipped, RaceChain
from tabletop.games.real_one.rules.state import (
    BONUS,
    BOTH_LOST,
    OPPONENT,
    RESTARTS,
    SEATS,
    Block,
    Ending,
    Path,
    Piece,
    Race,
)
from tabletop.games.real_one.rules.uses import LAND, PASS_OVER, TAKE, TURN_START
from tabletop.language.hosting.bridge import pay
from tabletop.language.hosting.lasting import Lasting

_LONGEST_TRAIL = 8


class Landing:
    def __init__(self, rules: Equipped) -> None:
        self._rules, self.values, self.runner = rules, rules.values, rules.runner
        self.board, self.ground, self.teams = rules.board, rules.ground, rules.teams
        self.cards, self.handling = rules.cards, rules.handling
        board, own = self.board, self.board.kinds_of_space
        by_mark = {
            mark: self.runner.compile(it.name, SPACE, it.effects) for mark, it in own.items()
        }
        self._programs = [by_mark.get(mark, {}) for mark in self.ground.marks]  # by kind of block
        cards, used = self.cards, (self.cards.discards,) * 2
        # By card and by seat, where it goes once it is drawn.
        self._homes = [cards.kept_in[it.deck] if it.is_kept else used for it in cards.of]
        self._decks = [TAG_DECKS.get(mark) for mark in self.ground.marks]
        self.programs = {block: by_mark[board.marks[block]] for block in board.spaces}  # at first
        is_all_active = self.cards.act_while_held or not rules.is_plain
        active = {*board.tags, *board.finish, *board.spaces}
        self._has_effects = bool(board.spaces) or is_all_active
        self.is_active = [block in active or is_all_active for block in board.blocks]

    def programs_on(self, state: Race, block: Block) -> Mapping[str, Program]:
        return self._programs[state.ground[block]]

    def swim(self, chain: RaceChain, mover: Seat, piece: Piece, path: Path, gathers: bool) -> None:
        """`mover` picked the path, and may be the piece's opponent."""
        state = chain.public
        seat, column = self.teams.owner[piece], self.board.column
        if state.numbers[self.teams.shield + piece]:
            self.unguard(chain, piece)
        if mover == seat == state.seat and column[path[-1]] > column[path[0]]:
            state.advanced += (piece,)
        state.leave_trail(seat, (*state.trails[seat][-_LONGEST_TRAIL:], path))
        drawn = []
        for block in path[1:-1]:
            self._enter(chain, mover, piece, block, True)
            if gathers:
                drawn.append(self._draw_on(chain, seat, block))
        self._enter(chain, mover, piece, path[-1], False)
        for block in () if self.ground.is_fixed else path[1:]:
            pay(chain, self.ground.price(state, block), self.ground.cause(piece, block))
        self.arrive(chain, piece, path[1:-1], drawn)

    def carry(
        self, chain: RaceChain, piece: Piece, blocks: Sequence[Block], by_current: bool = False
    ) -> None:
        """To the last of these blocks, with no attack."""
        state = chain.public
        seat, path = self.teams.owner[piece], (self.teams.block(state, piece), *blocks)
        state.leave_trail(seat, (*state.trails[seat][-_LONGEST_TRAIL:], path))
        self.teams.put(state, piece, blocks[-1])
        chain.emit(events.Carry(seat, piece, self.board.places[blocks[-1]], by_current))
        self.arrive(chain, piece, blocks[:-1])

    def _enter(
        self, chain: RaceChain, mover: Seat, piece: Piece, block: Block, goes_on: bool
    ) -> None:
        state, teams, emit = chain.public, self.teams, chain.emit
        seat, origin, spot = teams.owner[piece], teams.block(state, piece), self.board.places[block]
        there = teams.lying(state, block) if state.places[block] else ()
        teams.put(state, piece, block)
        if not there:
            if emit is not silent:
                step = events.Step if mover == seat else events.Mislead
                emit(step(mover, piece, spot, goes_on))
            return
        victim = there[0]
        if teams.is_guarded(state, victim):
            emit(events.Share(seat, piece, victim, spot))
        else:
            self.remove(state, victim, "kill")
            emit(events.Kill(seat, piece, victim, spot))
        if not teams.is_leader[piece] and self.board.is_walled(origin, block):
            emit(events.Cross(seat, piece))

    def arrive(
        self,
        chain: RaceChain,
        piece: Piece,
        passed: Sequence[Block] = (),
        drawn: Sequence[Card | None] = (),
    ) -> None:
        """What the piece met on its way acts only now, so that nothing breaks off a move."""
        state, teams = chain.public, self.teams
        seat, block = teams.owner[piece], teams.block(state, piece)
        if state.result or state.step == "setup" or block >= teams.off_board:
            return
        if teams.is_leader[piece] and block in self.board.finish:
            self._finish(chain, seat)
            return
        for card in drawn:
            self.take(chain, piece, card)
        for between in passed if self._has_effects else ():
            self.set_off(chain, PASS_OVER, piece, between)
        if self._has_effects or drawn:
            self.runner.then(chain, LAND, Cause(seat, piece, block))
        elif (card := self._draw_on(chain, seat, block)) is not None:
            self.take(chain, piece, card)

    def check_finish(self, chain: RaceChain, piece: Piece) -> None:
        """For a piece that has come to its block without landing."""
        if (
            self.teams.is_leader[piece]
            and self.teams.block(chain.public, piece) in self.board.finish
        ):
            self.arrive(chain, piece)

    def land(self, chain: RaceChain, cause: Cause) -> None:
        """`cause.other` is the block, which an effect may have taken the piece from since."""
        piece = Piece(cause.me)
        block = self.teams.block(chain.public, piece)
        if block == cause.other:
            drawn = self._draw_on(chain, cause.seat, block)
            self.take(chain, piece, drawn)
            if self._has_effects:
                self.set_off(chain, LAND, piece, block, drawn)

    def set_off(
        self, chain: RaceChain, trigger: str, piece: Piece, block: Block, drawn: Card | None = None
    ) -> None:
        """Each copy of a card acts, but not the one that this very landing has `drawn`."""
        state, cards, seat = chain.public, self.cards, self.teams.owner[piece]
        held = cards.held(state, seat) + cards.waiting(state, seat) if cards.act_while_held else ()
        if program := self._programs[state.ground[block]].get(trigger):
            self.runner.run(chain, program, self._cause(piece, block))
        for card in held:
            if card != drawn and trigger in cards.of[card].programs:
                self._act(chain, card, trigger, piece)

    def _cause(self, piece: Piece, this: int) -> Cause:
        seat = self.teams.owner[piece]
        return Cause(seat, piece) if self._rules.is_plain else Cause(seat, piece, None, this)

    def _act(self, chain: RaceChain, card: Card, trigger: str, piece: Piece) -> None:
        """A card that no move uses up has its `when` and its cost each time that it acts."""
        kind, cause = self.cards.of[card], self._cause(piece, card)
        price = None if kind.use else kind.price
        if price and not price.is_met(chain.public, cause):
            return
        if trigger == TAKE and not kind.use:
            chain.emit(events.CardActs(cause.seat, card, TAKE))
        pay(chain, price, cause)
        if trigger == TAKE and not kind.use:
            self.begin_lasting(chain.public, card, piece)
        if trigger in kind.programs:
            self.runner.run(chain, kind.programs[trigger], cause)

    def begin_lasting(self, state: Race, card: Card, me: Piece) -> None:
        if self.cards.of[card].lasting:
            self._rules.lasting.begin(state, Lasting(card, self.teams.owner[me], me))

    def set_off_turn_start(self, chain: RaceChain) -> None:
        """The blocks under the pieces of the seat whose turn it is, and then its lasting cards."""
        state, teams = chain.public, self.teams
        for piece in teams.pieces[state.seat]:
            block = teams.block(state, piece)
            if block < teams.off_board and TURN_START in (on := self.programs_on(state, block)):
                self.runner.run(chain, on[TURN_START], self._cause(piece, block))
        self._rules.lasting.set_off(chain, state.seat)

    def _draw_on(self, chain: RaceChain, seat: Seat, block: Block) -> Card | None:
        state = chain.public
        deck = self._decks[state.ground[block]]
        if deck is None or state.numbers[self.ground.crosses + block]:
            return None
        card = self.draw(chain, seat, deck)
        if deck == BONUS or self.values.f_blocks_once:
            self.ground.cross_out(state, block)
            chain.emit(events.CrossOut(seat, block))
        return card

    def draw(self, chain: RaceChain, seat: Seat, deck: str) -> Card | None:
        """`take` must follow."""
        state, cards, handling = chain.public, self.cards, self.handling
        pile, rng, emit = cards.piles[deck], chain.rng, chain.emit
        if not state.places[pile]:
            for card in (used := cards.used(state, deck)):
                handling.put(state, rng, card, pile)
            handling.shuffle(state, rng, pile)
            emit(events.Reshuffle(seat, deck) if used else events.NoCard(seat, deck))
            if not used:
                return None
        card = cards.deck.cards[handling.draw(state, rng, pile, cards.drawn_places[seat])]
        if emit is not silent:
            emit(events.Take(seat, card))
            emit(events.Show(seat))
        self.keep(chain, seat, card)
        return card

    def keep(self, chain: RaceChain, seat: Seat, card: Card) -> None:
        """Puts a card that has come to a seat where it belongs."""
        chain.public.fresh += (card,)
        self.handling.put(chain.public, chain.rng, card, self._homes[card][seat])

    def use_up(self, chain: RaceChain, card: Card) -> None:
        self.handling.put(chain.public, chain.rng, card, self.cards.discards)

    def take(self, chain: RaceChain, piece: Piece, card: Card | None) -> None:
        if card is None:
            return
        kind = self.cards.of[card]
        acts = TAKE in kind.programs or (kind.lasting and not kind.use)
        if acts and not self._rules.is_halted(chain.public):
            self._act(chain, card, TAKE, piece)

    def unguard(self, chain: RaceChain, piece: Piece) -> None:
        state, teams = chain.public, self.teams
        teams.unguard(state, piece)
        chain.emit(events.Unguard(teams.owner[piece], piece, teams.block(state, piece)))

    def remove(self, state: Race, piece: Piece, ending: Ending) -> None:
        self.teams.put(state, piece, self.teams.box)
        self.teams.freeze(state, piece, 0)
        if self.teams.is_leader[piece]:
            self._win(state, OPPONENT[self.teams.owner[piece]], ending)

    def _win(self, state: Race, seat: Seat, ending: Ending) -> None:
        if not state.result:
            state.step = "over"
            self._rules.finish(state, (seat,), ending)

    def end_in_a_draw(self, state: Race) -> None:
        state.step = "over"
        self._rules.finish(state, SEATS, BOTH_LOST)

    def _finish(self, chain: RaceChain, seat: Seat) -> None:
        if self.values.finishing != "restarts":
            self._win(chain.public, seat if self.values.finish_wins else OPPONENT[seat], "finish")
        chain.emit(events.Finish(seat))
        if self.values.finishing == "restarts":
            self.restart(chain, seat)

    def first_to_move(self, opener: int) -> Seat:
        """It also gives who set up first, from who moved first."""
        return SEATS[opener] if self.values.first_sets_and_moves else OPPONENT[opener]

    def opener(self, state: Race) -> Seat:
        """Who set up first since the latest restart."""
        first_opener = self.first_to_move(state.first)
        return OPPONENT[first_opener] if state.restarts % 2 else first_opener

    def shuffle_decks(self, state: Race, rng: Rng) -> None:
        for pile in self.cards.piles.values():
            self.handling.shuffle(state, rng, pile)

    def restart(self, chain: RaceChain, seat: Seat) -> None:
        """All goes back, and a designer's `setup` is owed: see `RealOneRules.after_move`."""
        state, kills = chain.public, self.teams.kills
        blank = self._rules.before_setup(state.first)
        blank.seat, blank.turn = OPPONENT[self.opener(state)], state.turn
        blank.numbers[RESTARTS] = state.restarts + 1
        x, y = (state.earlier_kills[it] + kills(state, it) for it in SEATS)
        blank.earlier_kills = (x, y)
        blank.earlier_blocks = state.earlier_blocks + len(self.ground.crossed(state))
        blank.stage = blank.stage if self._rules.is_plain else "rest"
        for field in Race.__struct_fields__:
            setattr(state, field, getattr(blank, field))
        self.shuffle_decks(state, chain.rng)
        chain.emit(events.Restart(seat, state.seat))
