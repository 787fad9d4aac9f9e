"""From effects as written to steps: `when`, `may`, `to`, and the steps that hold others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from msgspec import structs

from tabletop.core.wording import folded, listed, nearest
from tabletop.language import building as make
from tabletop.language import files
from tabletop.language.building import NUMBER, SEAT, Scope
from tabletop.language.faults import AlreadyToldError, Problems, RuleError, at
from tabletop.language.phrasing.glossary import Glossary
from tabletop.language.phrasing.phrases import Phrases
from tabletop.language.phrasing.selections import Selections
from tabletop.language.reading.conditions import Conditions, checked_name, speaks_of_it
from tabletop.language.reading.deeds import Deeds
from tabletop.language.reading.targets import Targets
from tabletop.language.reading.written_effect import WrittenEffect
from tabletop.language.tree import Path, Phrase, Step, Steps
from tabletop.language.verbs import COMMON_KEYS, SYNONYMS, VERBS, Verb, steps_to_offer
from tabletop.model.limits import MAX_NESTING, MAX_STEPS

_FIELDS = {field.encode_name: field for field in structs.fields(files.Effect)}


@dataclass(frozen=True)
class Site:
    """Where some effects stand. A routine's stand where it is called."""

    key: str = ""
    depth: int = 0


def verb_of(effect: files.Effect) -> str:
    word = folded(effect.do).replace(" ", "_")
    return SYNONYMS.get(word, word)


class Effects:
    writing_type = WrittenEffect

    def __init__(
        self, game: files.GameFile, glossary: Glossary, phrases: Phrases, problems: Problems
    ) -> None:
        self._routines = {folded(name): name for name in game.routines}
        self._game, self._phrases, self._problems = game, phrases, problems
        self.conditions = Conditions(phrases, glossary)
        self._deeds = Deeds(game, glossary.inventory)
        self._targets = Targets(glossary)
        self._made = count(1)
        self._refused: dict[str, str] = {}  # steps that a host has no use for, and why
        self.routines_used: set[str] = set()

    def block(
        self, effects: Sequence[files.Effect], scope: Scope, path: Path, site: Site | None = None
    ) -> Steps:
        return self.numbered(list(enumerate(effects)), scope, path, site or Site())

    def numbered(
        self, effects: Sequence[tuple[int, files.Effect]], scope: Scope, path: Path, site: Site
    ) -> Steps:
        steps: list[Step] = []
        for index, effect in effects:
            here, made = (*path, index), None
            with self._problems.noting(here):
                made = self._steps(effect, scope, here, site)
            if made is None and effect.name and verb_of(effect) not in ("mark", "unmark", "each"):
                break  # the steps after it would each miss its name
            for step in made or ():
                steps.append(step)
                if step.variable and effect.name and step.do in ("pick", "remember", "draw"):
                    scope = scope.naming(step.variable)
        return tuple(steps)

    def _steps(self, effect: files.Effect, scope: Scope, path: Path, site: Site) -> Steps:
        if site.depth > MAX_NESTING:
            raise RuleError(
                "steps and routines go at most {n} deep; is a routine in itself?", n=MAX_NESTING
            )
        if (number := next(self._made)) > MAX_STEPS:
            is_first = number == MAX_STEPS + 1
            raise (
                RuleError("the game is over the limit of {n:,} steps", n=MAX_STEPS)
                if is_first
                else AlreadyToldError()
            )
        routine = self._routines.get(folded(effect.do))
        name = "routine" if routine else verb_of(effect)
        verb = Verb("") if routine else self._verb(effect, name, path)
        _check_keys(effect, verb, path)
        if effect.trigger and (
            site.depth or path[-2] != "effects" or path[1] in ("turn", "phases", "end")
        ):
            with at((*path, "trigger")):
                raise RuleError(
                    "a trigger goes only on the outermost effects of a card, a piece or a space"
                )
        key = site.key + "/".join(map(str, path))
        writing = self.writing_type(effect, name, scope, path, key, self._phrases, self.conditions)
        inside = Site(site.key, site.depth + 1)
        otherwise = self.block(effect.otherwise, scope, (*path, "otherwise"), inside)
        if name == "pick":
            return (self._pick(writing, inside, otherwise),)
        if name == "remember":
            return (self._remember(writing),)
        if name == "draw" and effect.name and (effect.when or effect.may or effect.to):
            raise RuleError("a draw with as takes no when, may or to; put it under an if")
        if verb.befalls:
            return self._befalling(writing, otherwise)
        if routine:
            self.routines_used.add(routine)
            called = Site(f"{key}>", inside.depth)
            body = self.block(
                self._game.routines[routine], scope, ("game", "routines", routine), called
            )
            steps: Steps = (writing.step("block", value=routine, body=body),)
        else:
            steps = self._holding(writing, inside) or self._deeds.steps(writing)
        return _guarded(writing, writing.when(), steps, otherwise)

    def _verb(
        self, effect: files.Effect, name: str, path: Path, others: Iterable[str] = ()
    ) -> Verb:
        """`others` are a host's own words, for the advice."""
        if name not in VERBS:
            with at((*path, "do")):
                shared = steps_to_offer(self._game.routines, self._refused)
                known = list(dict.fromkeys((*others, *shared)))
                guess = nearest(name, [*known, *SYNONYMS])
                advice = f"did you mean {guess}?" if guess else f"choose {listed(known, 'or')}"
                raise RuleError("{word}: no such step; {advice}", word=effect.do, advice=advice)
        return VERBS[name]

    def _holding(self, w: WrittenEffect, inside: Site) -> Steps:
        """Empty for a step that holds no others."""
        effect, scope = w.effect, w.scope

        def body(inner: Scope) -> Steps:
            return self.block(effect.effects, inner, (*w.path, "effects"), inside)

        if w.verb == "if":
            return (w.step("block", body=body(scope)),)
        if w.verb == "choose":
            if len(effect.labels) not in (0, len(effect.options)):
                raise RuleError(
                    "write one label for each of the {n} options", n=len(effect.options)
                )
            written = enumerate(effect.options)
            options = tuple(
                self.block(it, scope, (*w.path, "options", at), inside) for at, it in written
            )
            return (w.step("choose", {"by": w.chooser()}, value=effect.labels, options=options),)
        if w.verb == "repeat":
            until = self.conditions.condition(effect.until, scope, (*w.path, "until"))
            parts = {"until": until, "amount": w.read("amount", NUMBER)}
            return (w.step("repeat", parts, body=body(scope)),)
        if w.verb == "each_player":
            around = Phrase("around", SEAT, (make.named(scope.me),), many=True)
            seats = w.read("what", SEAT)
            seats = make.like(around, "both", around, make.several(seats)) if seats else around
            me = make.one_of(seats, "me")
            return (
                w.step("each", {"what": seats}, variable=me, body=body(Scope(me, scope.variables))),
            )
        if w.verb == "each":
            with at((*w.path, "what")):
                among = Selections.collection(w.needed("what"))
            variable = make.one_of(among, checked_name(effect.name) if effect.name else "it")
            inner = (scope.naming(variable) if effect.name else scope).about(variable)
            return (w.step("each", {"what": among}, variable=variable, body=body(inner)),)
        return ()

    def _pick(self, w: WrittenEffect, inside: Site, otherwise: Steps) -> Step:
        effect, key = w.effect, "source" if w.effect.source else "what"
        assert effect.name is not None
        with at((*w.path, key)):
            among = self.conditions.offer(
                effect.name, " and ".join(effect.source or effect.what), w.scope
            )
        pick = self.conditions.pick(effect.name, among, effect, w.scope, w.path)
        body = self.block(
            effect.effects, w.scope.naming(pick.variable), (*w.path, "effects"), inside
        )
        parts = {"by": w.chooser(), "when": w.when()}
        return w.step(
            "pick",
            parts,
            value=(pick, effect.may),
            variable=pick.variable,
            body=body,
            otherwise=otherwise,
        )

    def _remember(self, w: WrittenEffect) -> Step:
        if w.effect.when or w.effect.may or w.effect.otherwise:
            raise RuleError(
                "remember always acts; write its value as: this if that, otherwise none"
            )
        key = next(
            key for key in ("value", "what", "amount") if getattr(w.effect, key) not in (None, ())
        )
        value = w.needed(key)
        if value.sort is make.TRUTH:
            raise make.wrong(value, "a value", "write 1 if this, otherwise 0")
        value = make.single(value) if value.singular else value
        assert w.effect.name is not None
        return w.step(
            "remember",
            {"value": value},
            variable=make.standing_for(value, checked_name(w.effect.name)),
        )

    def _befalling(self, w: WrittenEffect, otherwise: Steps) -> Steps:
        """`when` and `amount` may speak of the target, as `it`."""
        effect, target = w.effect, self._targets.target(w)
        if target is None:
            return _guarded(w, w.when(), self._targets.befall(w, None), otherwise)
        it = make.one_of(target)
        about = replace(w, scope=w.scope.about(it))
        if w.is_picked(target):
            guards = self.conditions.guards(effect.when, about.scope, (*w.path, "when"))
            return (
                w.picking(
                    "to",
                    target,
                    it,
                    self._targets.befall(about, make.named(it)),
                    guards,
                    effect.may,
                    otherwise,
                ),
            )
        when, target = (
            None,
            make.single(target) if target.singular and not speaks_of_it(effect.when) else target,
        )
        is_mine = target.op == "variable" and target.value is w.scope.me
        if speaks_of_it(effect.when) and not is_mine and (effect.to or not w.scope.it):
            test = about.when()
            assert test is not None
            target = make.like(target, "where", make.several(target), test, value=it)
            when = make.test("exists", target) if otherwise or effect.may else None
        else:
            when = replace(w, scope=w.scope if w.scope.it else w.scope.about(w.scope.me)).when()
        reads_it = effect.to and speaks_of_it(
            [effect.amount, effect.value, effect.per, *effect.what]
        )
        if reads_it or (w.verb in ("draw", "discard", "steal") and not is_mine):
            body = self._targets.befall(about, make.named(it))
            steps: Steps = (
                w.step("each", {"what": make.several(target)}, "each", variable=it, body=body),
            )
        else:
            steps = self._targets.befall(w, target)
        return _guarded(w, when, steps, otherwise)


def _guarded(w: WrittenEffect, when: Phrase | None, steps: Steps, otherwise: Steps) -> Steps:
    if len(steps) == 1 and steps[0].do == "block" and not steps[0].value and (when or w.effect.may):
        steps = steps[0].body
    if w.effect.may:
        steps = (
            w.step(
                "may", {"by": w.chooser()}, "may", body=steps, otherwise=() if when else otherwise
            ),
        )
    elif otherwise and when is None:
        raise RuleError("otherwise needs a when or a may before it")
    return (
        steps
        if when is None
        else (w.step("if", {"when": when}, "if", body=steps, otherwise=otherwise),)
    )


def _written_keys(effect: files.Effect) -> Iterator[str]:
    return (key for key, field in _FIELDS.items() if getattr(effect, field.name) != field.default)


def _check_keys(effect: files.Effect, verb: Verb, path: Path) -> None:
    written = list(_written_keys(effect))
    own = [
        *(key for need in verb.needs for key in need.split("|")),
        *verb.takes,
        *["to"] * verb.befalls,
    ]
    for key in written:
        if key not in own and key not in COMMON_KEYS:
            if "do" not in written:
                raise RuleError("do is missing; add it, with a step such as put, draw or add")
            with at((*path, _FIELDS[key].name)):
                advice = f"it takes {listed(dict.fromkeys(own))}" if own else "remove it"
                raise RuleError(
                    "{do} takes no {key}; {advice}", do=effect.do, key=key, advice=advice
                )
    for need in verb.needs:
        if not set(need.split("|")).intersection(written):
            raise RuleError("{do} needs {keys:or}; add it", do=effect.do, keys=need.split("|"))
