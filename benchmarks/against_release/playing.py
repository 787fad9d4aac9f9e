"""A seeded game as lines of plain facts, none of which depends on the shape of the state."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import msgspec

from benchmarks.against_release.interface import known, new_dice
from tabletop.core.events import Event
from tabletop.core.game import Edition
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import Setup
from tabletop.play.bots import quick_move

Line = dict[str, Any]
# In four decisions, by seed: `random` reaches odd corners, and `easy` ends the game.
_RANDOM_SHARES = (1, 0, 2, 4, 1)


class Tracer:
    def __init__(
        self,
        edition: Edition,
        setup: Setup,
        uses_bots: bool = True,
        fields: Mapping[str, Sequence[str]] | None = None,
        ignored: Collection[str] = (),
    ) -> None:
        """`fields` are those to keep, by kind of event. `ignored` has `kind` or `kind.field`."""
        self.edition = edition
        self.rules = edition.game.rules(edition.content, setup)
        self._brain = edition.game.brain(self.rules) if uses_bots else None
        self._ignored = ignored
        self._fields = {
            kind: [name for name in names if f"{kind}.{name}" not in ignored]
            for kind, names in (fields or {}).items()
        }
        self.notation = cache(self.rules.notation)

    def game(self, seed: int, decisions: int) -> Iterator[Line]:
        rules, events = self.rules, list[Event]()
        dice = new_dice(rules, seed)
        public = rules.start_aloud(dice, events.append)
        yield {"first": rules.first_mover(public), "events": self.told(events)}
        yield from self.onwards(public, dice, seed, decisions)

    def onwards(self, public: Any, dice: Any, seed: int, decisions: int) -> Iterator[Line]:
        """Plays in place."""
        rules = self.rules
        for number in range(decisions):
            if rules.outcome(public):
                break
            seat, events = rules.to_act(public), list[Event]()
            moves = rules.moves(*known(rules, public, dice))
            move = self.chosen(public, dice, moves, seed, number)
            line = {"seat": seat, "legal": [*map(self.notation, moves)]}
            rules.apply(public, dice, move, events.append)
            yield {**line, "move": self.notation(move), "events": self.told(events)}
        yield {"turns": rules.turns(public), "outcome": msgspec.to_builtins(rules.outcome(public))}

    def chosen(self, public: Any, dice: Any, moves: Sequence[Any], seed: int, number: int) -> Any:
        if len(moves) == 1:
            return moves[0]
        rng = Rng(derive_seed(seed, number))
        if self._brain is None:
            return rng.choice(moves)
        is_random = rng.below(4) < _RANDOM_SHARES[derive_seed(seed) % len(_RANDOM_SHARES)]
        seen = known(self.rules, public, dice)
        return quick_move("random" if is_random else "easy", self._brain, *seen, moves, rng)

    def told(self, events: Sequence[Event]) -> list[Line]:
        told = []
        for event in msgspec.to_builtins(events):
            if names := self._fields.get(event["kind"]):
                event = {name: event[name] for name in names if name in event}
            if event["kind"] not in self._ignored:
                told.append(event)
        return told


def event_fields(game: Any) -> dict[str, list[str]]:
    return {it.kind: ["kind", *it.__struct_encode_fields__] for it in game.event_types}
