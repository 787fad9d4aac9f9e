"""Any effects of a host as steps, to be worded or weighed. They need not be in its content."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tabletop.core.effects.vocabulary import STEPS
from tabletop.language.faults import RuleError
from tabletop.language.hosting.effects import Bearer
from tabletop.language.hosting.reading import Reading, script_with_entries
from tabletop.language.hosting.words import HostWords
from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Block, Script, Steps, Variable

_PATH = ("passage", 0)


@dataclass(frozen=True)
class Passage:
    script: Script
    block: Block
    steps: Steps  # the last of the block's. Those before them only give names

    @property
    def piece(self) -> Variable:
        """What `this piece` names."""
        _me, _cause, _this, piece, _foe = self.block.variables
        return piece

    @cached_property
    def writer(self) -> Writer:
        writer = Writer(replace(self.script, guests=(self.block, *self.script.guests)))
        return writer.before(self.steps[0]) if self.steps else writer.on(self.block)


class Passages:
    """None stands for effects that have a fault, as they may while they are being edited."""

    def __init__(self, words: HostWords) -> None:
        self._words = words
        self._known: dict[tuple[object, ...], Passage | None] = {}

    @cached_property
    def _read(self) -> tuple[Reading, Script] | None:
        try:
            reading = Reading(self._words)
            return reading, script_with_entries(reading)
        except RuleError:  # the checks tell of it
            return None

    @property
    def script(self) -> Script | None:
        return self._read[1] if self._read else None

    def of_effects(self, run: Sequence[Any], holder: str) -> Passage | None:
        """Of completed effects. They may use what an earlier one on their card has named."""
        written = tuple(it for each in run for it in (each.effects if each.do == STEPS else [each]))
        bearer = Bearer("", holder, run[0].trigger)
        if (key := (written, holder, bearer.trigger)) not in self._known:
            found = (self._after(it, written, bearer) for it in self._namings(written[0], holder))
            self._known[key] = next(filter(None, found), None)
        return self._known[key]

    def of_price(self, entry: Any, holder: str) -> Passage | None:
        if not (getattr(entry, "cost", ()) or getattr(entry, "when", ())):
            return None
        if (key := (entry.cost, entry.when, holder)) not in self._known:
            bearer = Bearer(entry.name, holder, self._words.usual_trigger(holder))
            self._known[key] = self._passage(lambda it: it.price(entry, bearer, _PATH), 0)
        return self._known[key]

    def _namings(self, first: Any, holder: str) -> Iterator[Sequence[Any]]:
        """The steps that may have given it its names, the likeliest first."""
        yield ()
        lists = [it.effects for kind, it, _ in self._words.entries() if kind == holder]
        for effects in sorted(lists, key=lambda it: first not in it):
            before = effects[: effects.index(first)] if first in effects else effects
            if naming := [it for it in before if it.name and it.do not in ("mark", "unmark")]:
                yield naming

    def _after(
        self, naming: Sequence[Any], written: Sequence[Any], bearer: Bearer
    ) -> Passage | None:
        effects = list(enumerate((*naming, *written)))
        return self._passage(lambda it: it.block(effects, bearer, _PATH), len(naming))

    def _passage(self, read: Callable[[Reading], Block], first: int) -> Passage | None:
        if self._read is None:
            return None
        reading, script = self._read
        reading.afresh()
        block = read(reading)
        if reading.problems.has_faults:
            return None
        steps = (it for it in block.steps if int(it.path[len(_PATH) + 1]) >= first)
        return Passage(script, block, tuple(steps))
