"""From a game's content to its typed tree, or to what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from tabletop.core.wording import advice_on, folded
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, Scope
from tabletop.language.faults import Problems, RuleError, at
from tabletop.language.phrasing.glossary import SCORE, Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.reading.actions import Actions
from tabletop.language.reading.checks import check_script
from tabletop.language.reading.costs import as_paid, payable
from tabletop.language.reading.declarations import inventory_of
from tabletop.language.reading.effects import Effects, Site
from tabletop.language.tree import (
    Ending,
    Path,
    Phase,
    Phrase,
    Program,
    Ranking,
    Script,
    Steps,
    Variable,
)
from tabletop.model.inventory import HOLDERS, Inventory, Sort

_TIMED = ("turn_start", "turn_end", "round_start", "round_end")
# The first of each is the one that an effect has unless it says.
TRIGGERS = {
    "card": ("play", "take", *_TIMED),
    "piece": ("land", *_TIMED),
    "space": ("land", "pass", "turn_start", "turn_end"),
}
_SIGNS: dict[str, Literal[1, -1]] = {
    "highest": 1,
    "most": 1,
    "lowest": -1,
    "fewest": -1,
    "least": -1,
}
_OF_A_TURN = ("turn", "before_turn", "after_turn", "if_stuck")


def read_script(content: files.Content) -> tuple[Script | None, Problems]:
    """No script if there is more than a warning. Like content is read only once."""
    script, problems = _read_once(_ByValue(repr(content), content))
    return script, Problems(problems)


@dataclass(frozen=True)
class _ByValue:
    """Content holds tables, so it has no hash. Its text also tells 1 from `yes`."""

    text: str
    content: files.Content = field(compare=False)


@lru_cache(maxsize=16)
def _read_once(key: _ByValue) -> tuple[Script | None, Problems]:
    content = key.content
    problems = Problems()
    if (inventory := inventory_of(content, problems)) is None:
        return None, problems
    reader = ScriptReader(content.game, inventory, problems)
    script = None if problems.has_faults else reader.script()
    if script and not problems.has_faults:
        reader.warn_of_unused()
        check_script(script, problems)
    return None if problems.has_faults else script, problems


def script_of(content: files.Content) -> Script:
    """Of checked content."""
    script, problems = read_script(content)
    if script is None:
        raise ValueError(problems[0].message)
    return script


class ScriptReader:
    triggers: Mapping[str, tuple[str, ...]] = TRIGGERS

    def __init__(self, game: files.GameFile, inventory: Inventory, problems: Problems) -> None:
        self._game, self._inventory, self._problems = game, inventory, problems
        glossary = Glossary(game, inventory, problems)
        self._phrases = Phrases(glossary)
        self._effects = self._effects_reader(glossary, self._phrases)
        self.scope = Scope(Variable("me", SEAT))

    def _effects_reader(self, glossary: Glossary, phrases: Phrases) -> Effects:
        return Effects(self._game, glossary, phrases, self._problems)

    def script(self) -> Script:
        game, inventory = self._game, self._inventory
        programs = self._programs(inventory.kinds)
        score = self._phrase(game.score, NUMBER, ("game", SCORE))
        endings = tuple(self._endings(score))
        ranked = (it.phrase for ending in endings for it in ending.winner[:1] if it.sign)
        by_score = (Ranking(score, 1),) if score else ()
        usual = next((it.winner for it in endings if it.winner and it.winner[0].sign), by_score)
        loops = {it: self._phrase(it, PLACE, ("game", "loops", it), many=True) for it in game.loops}
        return Script(
            game,
            inventory,
            self.scope.me,
            self._block(game, "setup", ("game",)),
            self._phrase(game.first, SEAT, ("game", "first")),
            tuple(self._phases(set(programs.values()))),
            endings,
            score or next(ranked, None),
            usual,
            programs,
            self._programs(inventory.space_kinds),
            dict(self._mark_ends()),
            {name: places for name, places in loops.items() if places},
            self._block(game, "before_round", ("game",)),
        )

    def warn_of_unused(self) -> None:
        for section, used in (
            ("words", self._phrases.words_used),
            ("routines", self._effects.routines_used),
        ):
            for name in getattr(self._game, section).keys() - used:
                self._problems.add(("game", section, name), f"nothing uses {name}", warning=True)

    def _phrase(
        self, text: str | None, sort: Sort, path: Path, many: bool = False
    ) -> Phrase | None:
        with self._problems.noting(path):
            if text:
                found = self._phrases.as_sort(sort, text, self.scope)
                return make.several(found) if many else make.single(found)
        return None

    def _condition(
        self, entry: Any, key: str, path: Path, scope: Scope | None = None
    ) -> Phrase | None:
        with self._problems.noting((*path, key)):
            return self._effects.conditions.condition(
                getattr(entry, key), scope or self.scope, (*path, key)
            )
        return None

    def _block(self, entry: Any, key: str, path: Path) -> Steps:
        return self._effects.block(getattr(entry, key), self.scope, (*path, key))

    def _phases(self, programs: set[Program]) -> Iterator[Phase]:
        game = self._game
        actions = Actions(self._effects, self.scope, self._problems, programs)

        def of_a_turn(entry: Any, path: Path) -> dict[str, Any]:
            steps = {key: self._block(entry, key, path) for key in _OF_A_TURN[1:]}
            return {"actions": actions.of(entry.turn, (*path, "turn")), **steps}

        if not game.phases:
            yield Phase("", ("game",), **of_a_turn(game, ("game",)))
        for key in _OF_A_TURN if game.phases else ():
            if getattr(game, key):
                self._problems.add(
                    ("game", key), f"a game with phases has {key} inside each phase; move it there"
                )
        for index, entry in enumerate(game.phases):
            path = ("game", "phases", index)
            yield Phase(
                entry.name,
                path,
                text=entry.text,
                together=entry.together,
                first=self._phrase(entry.first, SEAT, (*path, "first")),
                when=self._condition(entry, "when", path),
                until=self._condition(entry, "until", path),
                repeat_until=self._condition(entry, "repeat_until", path),
                start=self._block(entry, "start", path),
                end=self._block(entry, "end", path),
                **of_a_turn(entry, path),
            )

    def _endings(self, score: Phrase | None) -> Iterator[Ending]:
        for index, entry in enumerate(self._game.end):
            path = ("game", "end", index)
            when, steps = self._condition(entry, "when", path), self._block(entry, "effects", path)
            with self._problems.noting(path):
                winner = tuple(
                    self._ranking(it, (*path, "winner", at)) for at, it in enumerate(entry.winner)
                )
                if not entry.when:
                    raise RuleError("when is empty; write what ends the game")
                if not (winner or self._game.score):
                    raise RuleError("say who wins: add winner here, or score to the game")
                winner = winner or ((Ranking(score, 1),) if score else ())
                if when:
                    yield Ending(
                        f"ending {index + 1}", path, when, entry.after, steps, winner, entry.text
                    )

    def _ranking(self, text: str, path: Path) -> Ranking:
        first, _, rest = text.strip().removeprefix("the ").partition(" ")
        with at(path):
            if sign := _SIGNS.get(first.lower()):
                amount = self._phrases.of(rest, self.scope)
                if amount.op == "things":  # most knights
                    amount = self._phrases.of(f"my {rest}", self.scope)
                if amount.sort in (THING, PLACE) and amount.form != "die":  # most cards in my pile
                    amount = make.amount("count", make.several(amount))
                amount = make.as_number(amount, self._inventory)
                if not make.uses(amount, self.scope.me):
                    raise RuleError("“{text}” is the same for every player; use my", text=rest)
                return Ranking(amount, sign)
            return Ranking(make.several(self._phrases.as_sort(SEAT, text, self.scope)), 0)

    def _programs(self, kinds: Sequence[Any]) -> dict[int, Program]:
        """The kinds of one entry share one."""
        made: dict[int, Program] = {}
        for kind in kinds:
            entry = kind.entry
            if id(entry) not in made and any(
                getattr(entry, key, ()) for key in ("effects", "cost", "when")
            ):
                made[id(entry)] = self._program(kind)
        return {at: made[id(kind.entry)] for at, kind in enumerate(kinds) if id(kind.entry) in made}

    def _program(self, kind: Any) -> Program:
        entry, form = kind.entry, getattr(kind, "form", "space")
        path = ("board", "spaces", kind.mark) if form == "space" else kind.path
        this = (
            Variable(f"this {form}", PLACE)
            if form == "space"
            else Variable(f"this {form}", THING, form=kind.form)
        )
        piece = Variable("piece", THING) if form == "space" else None
        scope = self.scope.naming(this).naming(this, "this")
        scope = scope.naming(piece) if piece else scope
        written: dict[str, list[tuple[int, files.Effect]]] = {}
        for index, effect in enumerate(entry.effects):
            trigger = folded(effect.trigger or self.triggers[form][0]).replace(" ", "_")
            if trigger not in self.triggers[form]:
                advice = advice_on(trigger, self.triggers[form])
                message = f"{effect.trigger}: a {form} has no such trigger; {advice}"
                self._problems.add((*path, "effects", index, "trigger"), message)
            written.setdefault(trigger, []).append((index, effect))
        steps = {
            at: self._effects.numbered(it, scope, (*path, "effects"), Site())
            for at, it in written.items()
        }
        if form != "card":
            return Program(entry, path, this, steps, piece)
        cost, guards = as_paid(self._effects.block(entry.cost, scope, (*path, "cost"))), []
        with self._problems.noting(path):
            guards = [
                *self._effects.conditions.guards(entry.when, scope, (*path, "when")),
                *payable(cost, this),
            ]
        return Program(entry, path, this, steps, None, tuple(guards), cost)

    def _mark_ends(self) -> Iterator[tuple[str, tuple[Variable, Phrase]]]:
        for name, entry in self._game.marks.items():
            holder = Variable("it", HOLDERS.get(self._inventory.counters[name].scope, NUMBER))
            scope = Scope(holder, it=holder) if holder.sort is SEAT else self.scope.about(holder)
            if until := self._condition(entry, "until", ("game", "marks", name), scope):
                yield name, (holder, until)
