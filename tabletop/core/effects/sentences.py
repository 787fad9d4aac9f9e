"""An effect in words. A card's text comes from here, so it cannot disagree with what it does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from msgspec import structs

from tabletop.core.effects.clauses import clauses, names_of, narrowing
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.programs import CHAIN_LIMIT, CONFIRM, Program, Question
from tabletop.core.effects.vocabulary import SPACE, STEPS, Vocabulary, effects_of
from tabletop.core.events import ChainStopped, EffectDeclined, EffectsAct, Event
from tabletop.core.terms import title_of
from tabletop.core.wording import capitalised, say

# By whether there is a trigger to name, and a condition.
_SENTENCES = {
    (False, False): "{deed!c}.",
    (False, True): "If {condition}, {deed}.",
    (True, False): "{trigger!c}, {deed}.",
    (True, True): "{trigger!c}, if {condition}, {deed}.",
}


def text_of(vocabulary: Vocabulary, effects: Iterable[Effect], holder: str) -> str:
    """The checked effects of a card or a space. Those that act together name their trigger once.

    Those whose trigger has no words come first, or they would be read under another's.
    """
    moments: dict[tuple[str, str], list[Effect]] = {}
    for effect in (vocabulary.completed(each, holder) for each in effects):
        moment = effect.trigger or "", _opening(vocabulary, effect, holder)
        moments.setdefault(moment, []).append(effect)
    said = []
    for _, together in sorted(moments.items(), key=lambda it: bool(it[0][1])):
        earlier: list[Effect] = []
        for run in vocabulary.in_runs(together):
            if run[0].do == STEPS:
                said += _of_steps(vocabulary, run, holder, earlier)
            else:
                said.append(_sentence(vocabulary, run[0], holder, earlier))
            earlier += run
    return " ".join(said)


def whole_text_of(vocabulary: Vocabulary, entry: Any, holder: str, words: str | None = None) -> str:
    """Of a card or a space. `words` are those of its effects, if the game makes them itself."""
    tags = "" if holder == SPACE else _of_tags(getattr(entry, "tags", ()))
    if own := vocabulary.designers_words(entry):
        return " ".join(filter(None, (tags, own)))
    words = text_of(vocabulary, effects_of(entry), holder) if words is None else words
    return " ".join(filter(None, (tags, vocabulary.price_in_words(entry, holder), words)))


def _of_tags(tags: Sequence[str]) -> str:
    """Other cards speak of “gizmo cards”, so a player must see which those are."""
    return say("{tags!c} card.", tags=", ".join(tags)) if tags else ""


def briefs_of(vocabulary: Vocabulary, entry: Any, holder: str) -> list[tuple[str, str]]:
    """Of a card or a space: its price, and then each effect."""
    effects = [brief_of(vocabulary, it, holder) for it in effects_of(entry)]
    return [*price_briefs(vocabulary, entry, holder), *effects]


def price_briefs(vocabulary: Vocabulary, entry: Any, holder: str) -> list[tuple[str, str]]:
    """One for its `when`, and one for each line of its cost."""
    return vocabulary.price_in_brief(entry, holder)


def brief_of(vocabulary: Vocabulary, effect: Effect, holder: str) -> tuple[str, str]:
    """Its icon, and a few words to go beside it."""
    effect = vocabulary.completed(effect, holder)
    if effect.do == STEPS:
        return vocabulary.steps_in_brief(effect, holder)
    if own := vocabulary.own_brief(effect):
        return own
    action = vocabulary.actions[effect.do]
    template = _template(action.brief or action.name.replace("_", " "), effect)
    return action.icon, capitalised(say(template, **_holes(vocabulary, effect, holder, ())))


def notes_of(vocabulary: Vocabulary, effects: Iterable[Effect]) -> list[str]:
    """The fine print of completed effects, each line once."""
    own = (it for it in effects if it.do in vocabulary.actions)
    notes = (say(_template(vocabulary.actions[it.do].note, it)) for it in own)
    return [it for it in dict.fromkeys(notes) if it]


def _opening(vocabulary: Vocabulary, effect: Effect, holder: str) -> str:
    trigger = vocabulary.triggers[effect.trigger or ""]
    words = trigger.on_space if holder == SPACE and trigger.on_space is not None else trigger.words
    return say(vocabulary.own_opening(effect, holder) or words, turns=effect.turns or 1)


def _of_steps(
    vocabulary: Vocabulary, run: Sequence[Effect], holder: str, earlier: Sequence[Effect]
) -> list[str]:
    if not (said := vocabulary.steps_in_words(run, holder)):
        return []
    trigger, opening = (
        vocabulary.triggers[run[0].trigger or ""],
        _opening(vocabulary, run[0], holder),
    )
    deed = said[0]
    if trigger.offered_to and not earlier:
        deed = say("{who} may make this happen: {deed}", who=trigger.offered_to, deed=deed)
    if not earlier or trigger.standing:
        template = _SENTENCES[bool(opening), False]
    else:
        template = "Then, {deed}." if deed.startswith(("if ", "for ")) else "Then {deed}."
    others = (say("{deed!c}.", deed=it) for it in said[1:])
    return [say(template, trigger=opening, deed=deed), *others]


def _sentence(
    vocabulary: Vocabulary, effect: Effect, holder: str, earlier: Sequence[Effect]
) -> str:
    trigger = vocabulary.triggers[effect.trigger or ""]
    opening = _opening(vocabulary, effect, holder)
    condition = condition_of(vocabulary, effect, holder, earlier)
    deed = deed_of(vocabulary, effect, holder, earlier)
    if effect.may or (trigger.offered_to and not earlier):
        deed = say("{who} may {deed}", who=trigger.offered_to or "you", deed=deed)
    if not earlier or trigger.standing:
        template = _SENTENCES[bool(opening), bool(condition)]
    elif trigger.offered_to:
        template = "If so, and if {condition}, they also {deed}."
        template = template if condition else "If so, they also {deed}."
    else:
        template = "Then, if {condition}, {deed}." if condition else "Then {deed}."
    return say(template, trigger=opening, condition=condition, deed=deed)


def deed_of(
    vocabulary: Vocabulary,
    effect: Effect,
    holder: str,
    earlier: Sequence[Effect] = (),
    given: Mapping[str, Any] | None = None,
) -> str:
    """The action of a completed effect, as an imperative. `earlier` ones act just before it.

    `given` are holes that a phrase fills, such as the target.
    """
    if effect.do == STEPS:
        return "; ".join(vocabulary.steps_in_words([effect], holder)) or "do nothing"
    if own := vocabulary.own_words(effect):
        return own[1]
    action, target = vocabulary.actions[effect.do], vocabulary.targets[effect.to or ""]
    template, holes = _template(action.words, effect), _holes(vocabulary, effect, holder, earlier)
    holes |= given or {}
    if effect.per and (measure := vocabulary.measure(effect.per)):
        me = measure.me and vocabulary.name_of_me(effect, (*earlier, effect), holder)
        each = measure.each.replace(measure.me, me) if me else measure.each
        holes["each"] = say(" for each {each}", each=each)
    if not action.for_side and (that := narrowing(vocabulary, effect)):
        if template.endswith("{target}"):
            holes["target"] = say("{target} {that}", target=holes["target"], that=that)
        else:
            only = ", picking {one} {that}" if target.picked else ", but only for {one} {that}"
            holes["only"] = say(only, one=target.one, that=that)
    return say(template + ("{only}" if "{each}" in template else "{each}{only}"), **holes)


def _template(words: str | Callable[[Any], str], effect: Effect) -> str:
    return words if isinstance(words, str) else words(effect)


def _holes(
    vocabulary: Vocabulary, effect: Effect, holder: str, earlier: Sequence[Effect]
) -> dict[str, Any]:
    me = _names(vocabulary, effect, "me", holder, earlier)["target"]
    amount = 1 if effect.amount is None else effect.amount
    holes = structs.asdict(effect) | _names(vocabulary, effect, effect.to or "", holder, earlier)
    return holes | {"amount": amount, "me": me, "each": "", "only": ""}


def _names(
    vocabulary: Vocabulary, effect: Effect, to: str, holder: str, earlier: Sequence[Effect]
) -> dict[str, Any]:
    target = vocabulary.targets[to]
    words = vocabulary.name_of_me(effect, earlier, holder) if to == "me" else None
    if words := words or (target.on_space if holder == SPACE else None):
        return names_of(words)
    whose = target.whose or f"{target.words}’s"
    return {"target": target.words, "whose": whose, "s": "" if target.is_you else "s"}


def condition_of(
    vocabulary: Vocabulary, effect: Effect, holder: str, earlier: Sequence[Effect] = ()
) -> str:
    """Without the part that narrows the targets, which goes with the deed."""
    if own := vocabulary.own_words(effect):
        return own[0]
    to = "me" if effect.when.whose == "me" else effect.to or ""
    target = vocabulary.targets[to]
    found = clauses(vocabulary, effect.when, names_of(target.side), of_side=True)
    if not (that := narrowing(vocabulary, effect)):
        found += clauses(vocabulary, effect.when, _names(vocabulary, effect, to, holder, earlier))
    elif vocabulary.actions[effect.do].for_side:
        found.append(say("there is {target} {that}", target=target.words, that=that))
    return say("{clauses}", clauses=found)


def prompt_of(vocabulary: Vocabulary, question: Question, name: str) -> str:
    """Who must choose what."""
    line, holder = question.line, question.program.holder
    holes = {"name": name, "source": title_of(question.program.name)}
    if question.target is not None and line.ask:
        return say("{name}: {task} ({source}).", task=say(line.ask.prompt), **holes)
    deed = deed_of(vocabulary, line.effect, holder)
    if question.what == CONFIRM:
        return say("{name}: {deed}? ({source})", deed=deed, **holes)
    return say("{name}: {deed} ({source}).", deed=deed, **holes)


class HasPrograms(Protocol):
    programs: list[Program]


def told(runner: HasPrograms, event: Event, name: str) -> str | None:
    """The log's line for an event that the runner emits. None for any other."""
    match event:
        case EffectsAct(program=number):
            program = runner.programs[number]
            template = (
                "{name} set off {source!a}."
                if program.holder == SPACE
                else "{name}’s {source} acted."
            )
            return say(template, name=name, source=title_of(program.name))
        case EffectDeclined(program=number):
            source = title_of(runner.programs[number].name)
            return say("{name} declined an effect of {source}.", name=name, source=source)
        case ChainStopped():
            return say("The chain of effects stopped after {limit} links.", limit=CHAIN_LIMIT)
    return None
