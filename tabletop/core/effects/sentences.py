"""An effect in words. A card's text comes from here, so it cannot disagree with what it does."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS, Effect
from tabletop.core.effects.runner import CHAIN_LIMIT, CONFIRM, Question, Runner
from tabletop.core.effects.vocabulary import SPACE, Target, Vocabulary
from tabletop.core.events import ChainStopped, EffectDeclined, EffectsAct, Event
from tabletop.core.wording import capitalised, say

# By whether there is a trigger to name, and a condition.
_SENTENCES = {
    (False, False): "{deed!c}.",
    (False, True): "If {condition}, {deed}.",
    (True, False): "{trigger!c}, {deed}.",
    (True, True): "{trigger!c}, if {condition}, {deed}.",
}


def text_of(vocabulary: Vocabulary, effects: Iterable[Effect], holder: str) -> str:
    """The checked effects of a card or a space. Neighbours that share a trigger name it once."""
    sentences, previous = [], None
    for effect in (vocabulary.completed(each, holder) for each in effects):
        moment = effect.trigger, _opening(vocabulary, effect, holder)
        follows = moment == previous and not vocabulary.triggers[effect.trigger or ""].standing
        sentences.append(_sentence(vocabulary, effect, holder, follows))
        previous = moment
    return " ".join(sentences)


def brief_of(vocabulary: Vocabulary, effect: Effect, holder: str) -> tuple[str, str]:
    """Its icon, and a few words to go beside it."""
    effect = vocabulary.completed(effect, holder)
    if own := vocabulary.own_brief(effect):
        return own
    action = vocabulary.actions[effect.do]
    words = _filled(action.brief or action.name.replace("_", " "), vocabulary, effect, holder)
    return action.icon, capitalised(words)


def _opening(vocabulary: Vocabulary, effect: Effect, holder: str) -> str:
    trigger = vocabulary.triggers[effect.trigger or ""]
    words = trigger.on_space if holder == SPACE and trigger.on_space is not None else trigger.words
    return say(words, turns=effect.turns or 1)


def _sentence(vocabulary: Vocabulary, effect: Effect, holder: str, follows: bool) -> str:
    opening = _opening(vocabulary, effect, holder)
    condition = _condition(vocabulary, effect, holder)
    deed = deed_of(vocabulary, effect, holder)
    if effect.may:
        deed = say("you may {deed}", deed=deed)
    if follows:
        template = "Then, if {condition}, {deed}." if condition else "Then {deed}."
    else:
        template = _SENTENCES[bool(opening), bool(condition)]
    return say(template, trigger=opening, condition=condition, deed=deed)


def deed_of(vocabulary: Vocabulary, effect: Effect, holder: str) -> str:
    """The action of a completed effect, as an imperative."""
    if own := vocabulary.own_words(effect):
        return own[1]
    deed = _filled(vocabulary.actions[effect.do].words, vocabulary, effect, holder)
    if effect.per and (measure := vocabulary.measure(effect.per)):
        return say("{deed} for each {each}", deed=deed, each=measure.each)
    return deed


def _filled(
    words: str | Callable[[Any], str], vocabulary: Vocabulary, effect: Effect, holder: str
) -> str:
    holes = structs.asdict(effect) | _names(vocabulary.targets[effect.to or ""], holder)
    holes["amount"] = 1 if effect.amount is None else effect.amount
    return say(words if isinstance(words, str) else words(effect), **holes)


def _names(target: Target, holder: str) -> dict[str, Any]:
    if holder == SPACE and target.on_space is not None:
        return {"target": target.on_space, "whose": f"{target.on_space}’s", "s": "s"}
    whose = target.whose or f"{target.words}’s"
    return {"target": target.words, "whose": whose, "s": "" if target.is_you else "s"}


def _condition(vocabulary: Vocabulary, effect: Effect, holder: str) -> str:
    if own := vocabulary.own_words(effect):
        return own[0]
    when = effect.when
    if when == ALWAYS:
        return ""
    target = vocabulary.targets["me" if when.whose == "me" else effect.to or ""]
    holes = _names(target, holder)
    holes["is"] = "is" if holes["s"] else "are"
    clauses = []
    if when.stat and (measure := vocabulary.measure(when.stat)):
        if when.under is None or when.over is None:
            bounds = "over {over}" if when.under is None else "under {under}"
        else:
            bounds = "over {over} and under {under}"
        range_ = say(bounds, over=when.over, under=when.under)
        clauses.append(say("{whose} {stat} is {range}", stat=measure.words, range=range_, **holes))
    for template, word, facts in (
        ("{target} {is} {fact}", when.colour, vocabulary.colours),
        ("{target} {is} on {fact}", when.place, vocabulary.places),
        ("{target} hold{s} {fact}", when.holds, vocabulary.holdings),
        ("{target} lack{s} {fact}", when.lacks, vocabulary.holdings),
    ):
        if word:
            clauses.append(say(template, fact=facts[word].words, **holes))
    return say("{clauses}", clauses=clauses)


def prompt_of(vocabulary: Vocabulary, question: Question, name: str) -> str:
    """Who must choose what."""
    line, holder = question.line, question.program.holder
    holes = {"name": name, "source": question.program.name}
    if question.target is not None and line.ask:
        return say("{name}: {task} ({source}).", task=line.ask.prompt, **holes)
    deed = deed_of(vocabulary, line.effect, holder)
    if question.what == CONFIRM:
        return say("{name}: {deed}? ({source})", deed=deed, **holes)
    return say("{name}: {deed} ({source}).", deed=deed, **holes)


def told(runner: Runner, event: Event, name: str) -> str | None:
    """The log's line for an event that the runner emits. None for any other."""
    match event:
        case EffectsAct(program=number):
            program = runner.programs[number]
            template = (
                "{name} set off {source!a}."
                if program.holder == SPACE
                else "{name}’s {source} acted."
            )
            return say(template, name=name, source=program.name)
        case EffectDeclined(program=number):
            source = runner.programs[number].name
            return say("{name} declined an effect of {source}.", name=name, source=source)
        case ChainStopped():
            return say("The chain of effects stopped after {limit} links.", limit=CHAIN_LIMIT)
    return None
