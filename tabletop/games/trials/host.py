"""A host's own trial, with all that the designer has added to the game."""

from collections import Counter as Tally
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.core.ids import Seat, all_seats
from tabletop.core.rng import Rng
from tabletop.core.trial import AnyTrial, Pile, Setting, Trial, numbers
from tabletop.games.trials.editor import PositionEditor
from tabletop.games.trials.piles import piles_of
from tabletop.games.trials.settings import Settings
from tabletop.language.hosting.rules import HostRules
from tabletop.model.inventory import HAND, Counter
from tabletop.model.state import State
from tabletop.table.gestures import THING
from tabletop.table.tablekit.picks import pick_of

_OWED = numbers(range(10))
_ADDED = "added:"  # before the key of a pile or a setting


class _Editor(PositionEditor[Any]):
    def __init__(self, rules: HostRules[Any, Any]) -> None:
        super().__init__(rules.script, rules.parts, rules.additions.names)
        self._rules, self._added = rules, rules.additions

    def _laid(self, position: Any) -> State:
        s: State = self._rules.arrange(position, Rng.seeded(0))
        return s

    def _written(self, position: Any, s: State) -> Any:
        return self._rules.with_added(position, s)

    def is_free(self, thing: int) -> bool:
        return not self._added.own_things[thing]

    def is_open(self, counter: Counter) -> bool:
        return counter.name in self._added.counters or counter.entry is None

    def _is_shown(self, place: int) -> bool:
        family = self.parts.places[place].family
        is_used = family.name != HAND or HAND in self.script.in_use
        return place in self._added.places and is_used


class HostTrial(Trial[HostRules[Any, Any], Any]):
    def __init__(self, rules: HostRules[Any, Any], own: AnyTrial) -> None:
        super().__init__(rules)
        self._own, self._editor, self._parts = own, _Editor(rules), rules.parts
        self.has_stacks = own.has_stacks
        things = range(self._parts.things)
        self._added = {self._parts.kind(it).name: it for it in things if self._editor.is_free(it)}
        self._pieces = {
            pick_of(THING, it): it
            for it in things
            if self._editor.is_free(it) and self._parts.kind(it).form == "piece"
        }

    def dealt(self, rng: Rng) -> Any | None:
        """Any choices before the first turn are made at random."""
        if position := self._own.dealt(rng):
            return position
        s = self.rules.start(rng)
        self.rules.answer_at_random(s, rng)
        return self.rules.position_of(s)

    def whole(self, position: Any, rng: Rng) -> Any:
        position = self._own.whole(position, rng)
        return self.rules.with_added(position, self.rules.arrange(position, rng))

    def offering(self, position: Any, card: str) -> tuple[Any, Sequence[tuple[str, str]]]:
        """One of an added deck lies on top of it."""
        if (copy := self._added.get(card, self._parts.cards)) >= self._parts.cards:
            return self._own.offering(position, card)
        deck, seat = self._parts.kind(copy).deck, self._editor.state(position).seat
        place = (self._parts.members(deck, seat) or self._parts.members(deck))[0]
        return position, [(f"{_ADDED}{place}", card)]

    def with_turn(self, position: Any, seat: Seat) -> Any:
        added = position.added and structs.replace(position.added, waiting=None, again=0)
        return structs.replace(self._own.with_turn(position, seat), added=added)

    def piles(self, position: Any) -> Sequence[Pile[Any]]:
        own_cards = set(self.rules.card_names()).difference(self._added)
        own = [
            replace(it, takes=own_cards.intersection(own_cards if it.takes is None else it.takes))
            for it in self._own.piles(position)
        ]
        added = piles_of(self._editor, position)
        return [*own, *(replace(it, key=_ADDED + it.key, takes=it.own or None) for it in added)]

    def settings(self, position: Any) -> Sequence[Setting[Any]]:
        added = [*Settings(self._editor).of(position), *self._of_turns(position)]
        return [*self._own.settings(position), *(replace(it, key=_ADDED + it.key) for it in added)]

    def _of_turns(self, position: Any) -> Iterator[Setting[Any]]:
        """Only those that the designer's steps can change or read."""
        s, script = self._editor.state(position), self.rules.script

        def with_field(name: str, value: object) -> Any:
            setattr(changed := s.copy(), name, value)  # the game's own keys may hold it
            return self.rules.position_of(changed)

        def with_skips(seat: int, count: int) -> Any:
            return with_field("skips", (*(it for it in s.skips if it != seat), *[seat] * count))

        if any(part.op == "round" for it in script.phrases() for part in it.parts()):
            rounds = numbers(range(1, s.round + 100))
            yield Setting("round", "Round", s.round, rounds, partial(with_field, "round"))
        words = {*script.verbs, *self.rules.vocabulary.actions}
        if "play_again" in words:
            yield Setting("again", "Extra turns", s.again, _OWED, partial(with_field, "again"))
        for seat in all_seats(self._parts.seats) if "skip_turn" in words else ():
            owed, change = s.skips.count(seat), partial(with_skips, seat)
            yield Setting(f"skips:{seat}", "Turns to miss", owed, _OWED, change, seat)

    def pieces(self, position: Any) -> Collection[str]:
        s = self._editor.state(position)
        standing = (key for key, it in self._pieces.items() if s.where[it] < len(s.ground))
        return {*self._own.pieces(position), *standing}

    def moved(self, position: Any, piece: str, place: int) -> Any:
        """One of the game's own pieces takes the designer's counters and marks along."""
        editor = self._editor
        if piece in self._pieces:
            return editor.changed(
                position, partial(editor.put, thing=self._pieces[piece], place=place)
            )
        after, s = self._own.moved(position, piece, place), editor.state(position).copy()
        laid = self.rules.lay_out(after, Rng.seeded(0))
        was, now = (self._standing(it) for it in (s, laid))
        for (*what, source), _ in (was - now).items():
            targets = (at for *its, at in now - was if its == what)
            if (target := next(targets, None)) is not None:
                thing = next(it for it in s.places[source] if self._what(s, it) == tuple(what))
                editor.put(s, thing, target)
        return self.rules.with_added(after, s)

    def _what(self, s: State, thing: int) -> tuple[int, int]:
        return self._parts.kind_of[thing], s.owners[thing]

    def _standing(self, s: State) -> Tally[tuple[int, int, int]]:
        """The game's own pieces, by kind, owner and place."""
        pieces = range(self._parts.cards, self._parts.things)
        own = (it for it in pieces if not self._editor.is_free(it))
        return Tally((*self._what(s, it), s.where[it]) for it in own)
