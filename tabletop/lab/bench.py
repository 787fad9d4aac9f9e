"""One version of a game, set up to be played many times over."""

from collections import Counter
from typing import Any

from tabletop.core.hidden import Hidden, view_of
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng, derive_seed
from tabletop.lab.record import Record, Recorder
from tabletop.lab.study import Study
from tabletop.play.bots import QUICK_LEVELS, choose, quick_move


class Bench:
    def __init__(self, study: Study, version: int = 0) -> None:
        self.study = study
        self.version = version
        self.edition = study.versions[version].edition
        self.rules = self.edition.game.rules(self.edition.content, study.setup)
        self.brain = self.edition.game.brain(self.rules)
        self.card_names = self.rules.card_names()
        self.sides: dict[int, list[Seat]] = {}
        for seat in range(study.setup.seats):
            self.sides.setdefault(self.rules.side(seat), []).append(seat)
        # How many copies of each card lie in each face-down deck at the start.
        pools = view_of(*self.deal(1), None).unseen
        self.deck_of = {card: deck for deck, cards in pools.items() for card in cards}
        self.decks = {
            deck: Counter(self.card_names[card] for card in cards) for deck, cards in pools.items()
        }

    def deal(self, number: int) -> tuple[Any, Hidden]:
        hidden = Hidden.empty(self.study.setup.seats, self.study.seed_of(number))
        return self.rules.start(hidden), hidden

    def play(self, number: int) -> Record:
        rules, brain, bots = self.rules, self.brain, self.study.bots
        public, hidden = self.deal(number)
        rng = Rng(derive_seed(self.study.seed_of(number), 1))
        recorder = Recorder(number, rules, brain, public, hidden)
        for _ in range(rules.move_cap):
            if rules.outcome(public) is not None:
                break
            seat = rules.to_act(public)
            hand = hidden.hands[seat]
            moves = rules.moves(public, hand)
            if bots[seat] in QUICK_LEVELS or len(moves) == 1:
                move = quick_move(bots[seat], brain, public, hand, moves, rng)
            else:
                move = choose(bots[seat], rules, brain, view_of(public, hidden, seat), rng.next())
            recorder.make(seat, moves, move)
        return recorder.finish()
