"""Five starters, each beside OpenSpiel's game of the same rules, and the moves of one in the other.

Our engine rolls and shuffles, and OpenSpiel is told what came up.
"""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

import pyspiel
from msgspec import structs

from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE
from tabletop.language.rules import ScriptRules
from tabletop.model.state import ANSWER, Move, State

SUITS = ("clubs", "diamonds", "hearts", "spades")

Actions = tuple[int, ...]  # OpenSpiel's, for one move of ours
Findings = Iterator[tuple[str, Any, Any]]  # what is compared, ours, theirs


class Twin:
    """One game at a time. `theirs` is OpenSpiel's state."""

    starter: str
    seat_counts: tuple[int, ...] = (2,)
    values: ClassVar[Mapping[str, int | bool]] = {}  # ours, for OpenSpiel's house rules
    also: tuple[Mapping[str, int | bool], ...] = ({},)  # sets of values that both engines can take

    def __init__(self, seats: int | None = None, **values: int | bool) -> None:
        self.seats = seats or self.seat_counts[0]
        edition = load_edition(CATALOGUE[self.starter].load())
        game = edition.content.game
        game = structs.replace(game, rules={**game.rules, **self.values, **values})
        self.content = structs.replace(edition.content, game=game)
        self.setup = Setup(self.seats, first=0)
        self.rules: ScriptRules = edition.game.rules(self.content, self.setup)
        self.parts, self.game = self.rules.parts, self._their_game()

    def _their_game(self) -> Any:
        raise NotImplementedError

    def begin(self, ours: State) -> None:
        self.theirs = self.game.new_initial_state()

    def actions(self, ours: State, move: Move) -> Actions:
        """Asked before the move is made."""
        raise NotImplementedError

    def their_moves(self) -> set[Actions]:
        return {(action,) for action in self.theirs.legal_actions()}

    def their_seat(self) -> int:
        return self.theirs.current_player()

    def follow(self, ours: State, actions: Actions) -> Findings:
        """Once ours has made the move."""
        for action in actions:
            self.theirs.apply_action_with_legality_check(action)
        return iter(())

    def at_the_end(self, ours: State) -> Findings:
        returns = self.theirs.returns()
        best = tuple(seat for seat, it in enumerate(returns) if it == max(returns))
        yield "winners", ours.result.winners, best

    def counter(self, ours: State, name: str, holder: int = 0) -> int:
        return ours.numbers[self.parts.slots[name][holder]]

    def action_name(self, move: Move) -> str:
        return self.rules.script.actions[move[0]].name


class Kalah(Twin):
    starter = "kalah"

    def _their_game(self) -> Any:
        return pyspiel.load_game("mancala")

    def actions(self, ours: State, move: Move) -> Actions:
        _, owner, order = self.parts.places[move[1]]
        return (7 * owner + order + 1,)

    def at_the_end(self, ours: State) -> Findings:
        yield from super().at_the_end(ours)
        seeds = [int(it) for it in self.theirs.observation_tensor(0)[:14]]
        yield "scores", ours.result.scores, (sum(seeds[1:8]), sum(seeds[8:]) + seeds[0])


class Checkers(Twin):
    starter = "checkers"
    values: ClassVar = {"quiet_turns": 40, "men_reset_the_count": False}

    def _their_game(self) -> Any:
        game = pyspiel.load_game("checkers")
        state = game.new_initial_state()
        self._numbers = {
            state.action_to_string(0, action): action
            for action in range(game.num_distinct_actions())
        }
        return game

    def actions(self, ours: State, move: Move) -> Actions:
        name = self.rules.names.place
        return (self._numbers[name(ours.where[move[1]]) + name(move[2])],)

    def at_the_end(self, ours: State) -> Findings:
        yield from super().at_the_end(ours)
        rows = [row[1:] for row in str(self.theirs).splitlines()[:8]]
        theirs = {
            f"{'abcdefgh'[column]}{8 - row}": "o8+*".index(letter)
            for row, letters in enumerate(rows)
            for column, letter in enumerate(letters)
            if letter != "."
        }
        men = {
            self.rules.names.place(space): 2 * ours.owners[man] + self.counter(ours, "king", man)
            for space in self.parts.members("space")
            for man in ours.places[space]
        }
        yield "board", men, theirs


class Pig(Twin):
    starter, seat_counts = "pig", (2, 3, 4, 5, 6, 7, 8)

    def _their_game(self) -> Any:
        return pyspiel.load_game("pig", {"players": self.seats, "horizon": 100_000})

    def actions(self, ours: State, move: Move) -> Actions:
        return (("Roll", "Bank").index(self.action_name(move)),)

    def follow(self, ours: State, actions: Actions) -> Findings:
        super().follow(ours, actions)
        if self.theirs.is_chance_node():
            super().follow(ours, (self.counter(ours, "roll") - 1,))
        return iter(())

    def at_the_end(self, ours: State) -> Findings:
        yield from super().at_the_end(ours)
        scores = str(self.theirs).partition(",")[0].split()[1:]
        yield "scores", ours.result.scores, tuple(map(int, scores))


class CardTwin(Twin):
    def suit(self, value: int) -> int:
        return SUITS.index(self.parts.inventory.scales["suit"].word(value))

    def card(self, card: int) -> int:
        properties = self.parts.kind(card).properties
        return 4 * (properties["rank"] - 2) + self.suit(properties["suit"])

    def cards(self, ours: State, family: str, seat: int | None = None) -> list[int]:
        return [self.card(it) for it in ours.places[self.parts.members(family, seat)[0]]]


class Hearts(CardTwin):
    """OpenSpiel's game is one deal, so each round of ours has one of its own."""

    starter, seat_counts = "hearts", (4,)
    also = ({}, {"queen_breaks_hearts": True})
    _PASSES = (0, 1, 3, 2)  # by round: none, left, right, across

    def _their_game(self) -> Any:
        breaks = self.content.game.rules["queen_breaks_hearts"]
        return pyspiel.load_game("hearts", {"qs_breaks_hearts": breaks})

    def begin(self, ours: State) -> None:
        self._points = [0] * 4
        self._deal(ours)

    def _deal(self, ours: State) -> None:
        # There player 0 passes first, so the table is turned to put our first passer in that seat.
        self._turned, self._passed = ours.seat, 0 if ours.round % 4 else 4
        hands = [self.cards(ours, "hand", (seat + self._turned) % 4) for seat in range(4)]
        dealt = [card for cards in zip(*hands, strict=True) for card in cards]
        super().begin(ours)
        super().follow(ours, (self._PASSES[ours.round % 4], *dealt))

    def their_seat(self) -> int:
        return (self.theirs.current_player() + self._turned) % 4

    def actions(self, ours: State, move: Move) -> Actions:
        return tuple(sorted(map(self.card, move[1] if isinstance(move[1], tuple) else move[1:])))

    def their_moves(self) -> set[Actions]:
        """There a pass is three moves."""
        return super().their_moves() if self._passed >= 4 else set(self._passes(self.theirs, ()))

    def _passes(self, state: Any, chosen: Actions) -> Iterator[Actions]:
        for card in state.legal_actions():
            if len(chosen) == 2 and card > chosen[-1]:
                yield (*chosen, card)
            elif not chosen or card > chosen[-1]:
                yield from self._passes(state.child(card), (*chosen, card))

    def follow(self, ours: State, actions: Actions) -> Findings:
        super().follow(ours, actions)
        self._passed += 1
        if self.theirs.is_terminal():
            for seat, kept in enumerate(self.theirs.returns()):
                self._points[(seat + self._turned) % 4] += 26 - int(kept)
            yield "points", [self.counter(ours, "points", it) for it in range(4)], self._points
            if max(self._points) < self.content.game.rules["limit"]:
                self._deal(ours)

    def at_the_end(self, ours: State) -> Findings:
        fewest = tuple(seat for seat, it in enumerate(self._points) if it == min(self._points))
        yield "winners", ours.result.winners, fewest


class CrazyEights(CardTwin):
    """OpenSpiel charges a 2 to 10 its number in the whole pack, plus 2, where its rank is meant.

    So its returns are compared with that very sum over our hands. Our points and winners are
    compared with the usual values of the cards that its own state says are left.
    """

    starter, seat_counts = "crazy-eights", (4, 2, 3, 5)  # with more, it takes a second pack
    values: ClassVar = {"spare_passes": 1}
    also = ({}, {"draw_limit": 5}, {"draw_limit": 1})
    _DRAW, _PASS, _CLUBS, _DEALER = 52, 53, 54, 52
    _USUAL = (2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1)

    def _their_game(self) -> Any:
        draws = self.content.game.rules["draw_limit"]
        return pyspiel.load_game("crazy_eights", {"players": self.seats, "max_draw_cards": draws})

    def begin(self, ours: State) -> None:
        hands = [self.cards(ours, "hand", seat) for seat in range(self.seats)]
        dealt = [card for cards in zip(*hands, strict=True) for card in cards]
        super().begin(ours)
        super().follow(ours, (self._DEALER + self.seats - 1, *dealt, *self.cards(ours, "discards")))

    def actions(self, ours: State, move: Move) -> Actions:
        if move[0] == ANSWER:
            return (self._CLUBS + self.suit(move[1]),)
        name = self.action_name(move)
        return (self.card(move[1]) if move[1:] else self._DRAW if name == "Draw" else self._PASS,)

    def follow(self, ours: State, actions: Actions) -> Findings:
        seat = self.their_seat()
        super().follow(ours, actions)
        if self.theirs.is_chance_node():
            super().follow(ours, (self.cards(ours, "hand", seat)[-1],))
        return iter(())

    def at_the_end(self, ours: State) -> Findings:
        seats = range(self.seats)
        hands = [sorted(self.cards(ours, "hand", seat)) for seat in seats]
        # An observation begins with two entries for each card: none of it is held, and one is.
        held = [self.theirs.observation_tensor(seat)[1:104:2] for seat in seats]
        theirs = [[card for card in range(52) if row[card]] for row in held]
        yield "hands", hands, theirs
        charged = [sum(map(self._as_charged_there, hand)) for hand in hands]
        yield "returns", [-it for it in charged], self.theirs.returns()
        points = [sum(self._USUAL[card // 4] for card in hand) for hand in theirs]
        read = self.rules.course.machine.reading(self.rules.script.endings[0].winner[0].phrase)
        yield "points", [read(ours, None, seat) for seat in seats], points
        yield "winners", ours.result.winners, tuple(it for it in seats if points[it] == min(points))

    @staticmethod
    def _as_charged_there(card: int) -> int:
        return 50 if card // 4 == 6 else 10 if card // 4 >= 9 else card + 2


TWINS = {twin.starter: twin for twin in (Kalah, Checkers, Pig, Hearts, CrazyEights)}
