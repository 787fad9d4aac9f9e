"""From a host's content to a script: the designer's own steps, and those on cards and spaces."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from msgspec import structs

from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.vocabulary import SPACE, STEPS
from tabletop.core.schema import Problem
from tabletop.language.building import NUMBER, PLACE, SEAT, THING, Scope
from tabletop.language.faults import Problems
from tabletop.language.hosting.added_cards import warn_of_barred_moves
from tabletop.language.hosting.checks import check_own_things
from tabletop.language.hosting.effects import CAUSE, Bearer, HostEffects
from tabletop.language.hosting.inventory import HostDeclarations, joined
from tabletop.language.hosting.words import HostWords
from tabletop.language.hosting.writing import WORD, as_steps
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.reading.checks import check_steps
from tabletop.language.reading.costs import as_paid, payable
from tabletop.language.reading.effects import Effects, Site
from tabletop.language.reading.script import TRIGGERS, ScriptReader
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Block, Guard, Path, Phase, Program, Script, Step, Steps, Variable
from tabletop.model.inventory import Inventory

# What a host's own rules may do, so that no phrase takes it for fixed.
_OF_THE_RULES = frozenset({"give", "change"})


class Reading:
    """Cards and spaces are read as the game asks for them, and `script` comes last."""

    def __init__(self, words: HostWords, left_out: Collection[str] = ()) -> None:
        self.words, self.problems = words, Problems()
        self._content = joined(words, self.problems)
        self._own = own = words.equipment
        declarations = HostDeclarations(self._content, own, left_out, self.problems)
        self.inventory: Inventory = declarations.inventory()
        self._blocks: list[Block] = []

    @cached_property
    def _reader(self) -> "_Reader":
        return _Reader(self.words, self._content.game, self.inventory, self.problems)

    def _scope(self, holder: str) -> tuple[Scope, tuple[Variable, ...]]:
        """The variables are `me`, the cause, `this`, the piece and the foe."""
        scope, is_space = self._reader.scope, holder == SPACE
        cause = Variable("cause", NUMBER, many=True)
        this = (
            Variable("this space", PLACE) if is_space else Variable("this card", THING, form="card")
        )
        piece = Variable("piece" if is_space else "this piece", THING, form="piece")
        foe = Variable("foe", SEAT)
        scope = replace(scope, variables={CAUSE: cause}).naming(this).naming(this, "this")
        if self._own.declared.pieces:
            scope = scope.naming(piece).naming(piece, "this piece")
        return scope.naming(foe), (scope.me, cause, this, piece, foe)

    def block(self, effects: Sequence[tuple[int, Any]], bearer: Bearer, path: Path) -> Block:
        """Of effects that share a trigger, each with its place in the list."""
        scope, variables = self._scope(bearer.holder)
        bare = (structs.replace(it, trigger=None) for _, it in effects)
        numbered = list(zip((at for at, _ in effects), as_steps(self.words, bare), strict=True))
        steps = self._reader.on(bearer).numbered(numbered, scope, (*path, "effects"), Site())
        return self._noted(Block(f"{_key(path)}:{effects[0][0]}", variables, steps), bearer)

    def price(self, entry: Any, bearer: Bearer, path: Path) -> Block:
        """Of a card or a space: its `when` and what it takes to pay, and the steps that pay."""
        (scope, variables), effects = self._scope(bearer.holder), self._reader.on(bearer)
        written = as_steps(self.words, map(self.words.as_cost, entry.cost), only_shared=True)
        cost, guards = as_paid(effects.block(written, scope, (*path, "cost"))), list[Guard]()
        with self.problems.noting(path):
            guards += effects.conditions.guards(entry.when, scope, (*path, "when"))
            guards += payable(cost, None if bearer.holder == SPACE else variables[2])
        key = f"{_key(path)}:cost"
        return self._noted(Block(key, variables, cost, tuple(guards)), bearer)

    def afresh(self) -> None:
        """Forgets the blocks and the faults so far, for a reader that is kept."""
        self._blocks.clear()
        self.problems.clear()
        self._reader.on(None).count_afresh()

    def _noted(self, block: Block, bearer: Bearer) -> Block:
        me = self.words.targets["me"]
        piece = (bearer.holder == SPACE and me.on_space) or me.words
        block = replace(block, name=bearer.name, piece=piece if " " in piece else "")
        self._blocks.append(block)
        return block

    def script(self) -> Script:
        if self.words.is_all_plain:
            me, game, turn = Variable("me", SEAT), self._content.game, Phase("", ("game",), ())
            return Script(game, self.inventory, me, (), None, (turn,), (), None, (), {}, {}, {}, {})
        self._reader.on(None)
        script = self._reader.script()
        own = frozenset(self._own.declared.words)
        return replace(script, guests=tuple(self._blocks), also=_OF_THE_RULES, own_words=own)

    def warn_of_unused(self) -> None:
        self._reader.warn_of_unused()


class _Reader(ScriptReader):
    def __init__(self, words: HostWords, *declared: Any) -> None:
        self._words = words
        self.triggers = {**TRIGGERS, "piece": TRIGGERS["piece"] + words.equipment.piece_triggers}
        super().__init__(*declared)

    def _effects_reader(self, glossary: Glossary, phrases: Phrases) -> Effects:
        self._hosted = HostEffects(self._game, glossary, phrases, self._problems, self._words)
        return self._hosted

    def on(self, bearer: Bearer | None) -> HostEffects:
        self._hosted.stand_on(bearer)
        return self._hosted

    def _program(self, kind: Any) -> Program:
        self._hosted.stand_on(name=kind.term.one)
        program = super()._program(kind)
        self._hosted.stand_on()
        return program


def _key(path: Path) -> str:
    return "/".join(map(str, path))


def problems_of(words: HostWords) -> list[Problem]:
    """Of content that has passed the game's own checks."""
    if words.is_all_plain:
        return []
    problems = Problems()
    with problems.noting(("game",)):
        reading = Reading(words)
        problems += reading.problems
        if not _of_the_designer(words, problems).has_faults:
            _check_steps(reading)
            problems = reading.problems
    return _of_the_designer(words, problems)


def script_with_entries(reading: Reading) -> Script:
    """With the steps of every card and space."""
    words, problems, read = reading.words, reading.problems, list[Step]()
    for holder, entry, path in words.entries():
        if entry.cost or entry.when:
            reading.price(entry, Bearer(entry.name, holder, words.usual_trigger(holder)), path)
        for trigger, effects, is_read in _runs(words, holder, entry.effects):
            steps = reading.block(effects, Bearer(entry.name, holder, trigger), path).steps
            if steps and is_read and standing_word(steps) is None:
                why = "holds all the time" if words.triggers[trigger].standing else "counts at once"
                problems.add(
                    steps[0].path, f"{trigger} {why}, so it takes only when, amount and per"
                )
            read += steps if is_read else ()
    script = reading.script()
    for step in (it for top in read for it in top.steps()):
        if any(map(Secrets(script, None).read_by, step.phrases())):
            message = "everyone must be able to work this out, so it cannot read hidden cards"
            problems.add(step.path, message)
        elif any(it.op == "random" for phrase in step.phrases() for it in phrase.parts()):
            problems.add(step.path, "this is worked out again and again, so it cannot be random")
    return script


def _check_steps(reading: Reading) -> None:
    script = script_with_entries(reading)
    if not _of_the_designer(reading.words, reading.problems).has_faults:
        reading.warn_of_unused()
        check_steps(script, reading.problems)
        check_own_things(script, reading.words.equipment, reading.problems)
        warn_of_barred_moves(reading.words, script, reading.problems)


def _runs(
    words: HostWords, holder: str, effects: Sequence[Any]
) -> Iterator[tuple[str, list[tuple[int, Any]], bool]]:
    """Each with its trigger, and whether the rules read it."""
    by_trigger: dict[str, list[tuple[int, Any]]] = {}
    if not any(faults_of(words, it, holder) for it in effects):
        for index, effect in enumerate(effects):
            whole = words.completed(effect, holder)
            if not words.is_read(whole, holder):
                by_trigger.setdefault(whole.trigger or "", []).append((index, whole))
            elif whole.do == STEPS:
                yield whole.trigger or "", unwrapped([(index, whole)]), True
    for trigger, its in by_trigger.items():
        yield from ((trigger, unwrapped(it), False) for it in runs(its) if it[0][1].do == STEPS)


def runs(effects: Sequence[tuple[int, Any]]) -> Iterator[list[tuple[int, Any]]]:
    """Completed effects: each plain one alone, and the others in runs.

    A step that names something takes all that follow with it.
    """
    run: list[tuple[int, Any]] = []
    for each in effects:
        if each[1].do == STEPS or any(it.do == STEPS and it.effects[0].name for _, it in run):
            run.append(each)
            continue
        yield from filter(None, (run, [each]))
        run = []
    yield from filter(None, (run,))


def unwrapped(run: Sequence[tuple[int, Any]]) -> list[tuple[int, Any]]:
    return [(index, it.effects[0] if it.do == STEPS else it) for index, it in run]


def standing_word(steps: Steps) -> Steps | None:
    """The conditions, if any, and the word of an effect that the rules can read at any time."""
    step = steps[0]
    if step.do == "if" and not step.otherwise and (inner := standing_word(step.body)):
        return (step, *inner)
    return (step,) if step.do == WORD and "to" not in step.parts else None


def _of_the_designer(words: HostWords, problems: Problems) -> Problems:
    """Without what is said of the game's own equipment, which nobody can mend."""
    own = words.equipment

    def is_own(path: Path) -> bool:
        if path[0] == "board":
            return path[1] == "rows" or path[2] in own.built_in_spaces
        added = getattr(words.content.game, str(path[1]), None) if len(path) > 2 else None
        return path[0] == "game" and (
            path[1:2] == ("rules",) or (isinstance(added, dict) and path[2] not in added)
        )

    return Problems(it for it in problems if not is_own(it.path))
