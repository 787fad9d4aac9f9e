"""A rough guess at what steps do for their player, where 1 is about one ordinary move."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from tabletop.language.aiming.aims import Aim, aims_of
from tabletop.language.aiming.algebra import (
    alone,
    constant,
    counters,
    is_of_others,
    opened,
    shortfall,
)
from tabletop.language.aiming.causes import causes_of
from tabletop.language.building import conjuncts
from tabletop.language.tree import Phrase, Script, Step, Steps, Variable
from tabletop.model.inventory import BOX, DISCARDS, HAND, Counter, Sort

# To the one whom it befalls.
_OF_A_STEP = {"win": 10, "lose": -10, "knock_out": -8, "bring_back": 4, "skip_turn": -2}
_OF_A_STEP |= {"play_again": 2, "go_on": 1, "play_next": 1, "give": 2, "end_turn": -1}
_A_CARD, _A_LOOK, _A_CHANGE = 0.8, 0.2, 0.2  # the last is of the table, in a way not known
_AIMED_AT, _SPENT, _OF_THE_GAME = 1.0, 0.6, 1.0  # for one of a counter
_USUAL_AMOUNT = 2
_LIKELY = 0.5  # that a condition holds
_WIN_IS_LIKELY = 0.15
_TIMES_IT_TELLS = 2  # a mark or a counter that decides whether steps act


def added_aims(script: Script) -> list[Aim]:
    """Those that the designer's endings and steps give. The game knows its own."""
    inventory = script.inventory
    sides = inventory.teams or inventory.most_seats
    return aims_of(replace(script, score=None), causes_of(script), sides)


def spent_counters(script: Script) -> set[Counter]:
    """Those that a cost or a card's `when` asks for."""
    guards = [guard for it in script.guests for guard in it.guards]
    guards += [guard for it in script.programs.values() for guard in it.guards]
    tests = (part for guard in guards for part in conjuncts(guard.test))
    return {counter for it in tests for counter, share in counters(shortfall(it)) if share < 0}


class Worth:
    def __init__(self, script: Script, of_the_game: Collection[str]) -> None:
        """`of_the_game` are the host's own counters, of which more is taken to be better."""
        self._script = script
        found = script.inventory.counters
        self._counters = {found[it]: _OF_THE_GAME for it in of_the_game}
        self._counters |= dict.fromkeys(spent_counters(script) - self._counters.keys(), _SPENT)
        for aim in reversed(added_aims(script)):
            for counter, share in counters(aim.amount, aim.weight):
                self._counters[counter] = _AIMED_AT if share > 0 else -_AIMED_AT
        told: dict[Counter, float] = {}
        for counter, worth in self._told():
            told[counter] = told.get(counter, 0) + worth
        self._counters = {it: max(-3, min(worth, 3)) for it, worth in told.items()} | self._counters

    def _told(self) -> Iterator[tuple[Counter, float]]:
        """A mark or a counter is worth what the steps that read it then do for its holder."""
        for step in self._script.steps():
            if step.do == "if":
                gain = _TIMES_IT_TELLS * (self.of(step.body) - self.of(step.otherwise))
                for test in conjuncts(opened(step.parts["when"])):
                    inner = test.args[0] if test.op == "not" else test
                    if inner.op == "marked":
                        yield inner.value, gain if inner is test else -gain
                    for counter, share in counters(shortfall(test)):
                        each = max(-_SPENT, min(gain / _USUAL_AMOUNT, _SPENT))
                        yield counter, -each if share > 0 else each
            elif amount := step.parts.get("amount"):
                for counter, _ in counters(amount):
                    yield counter, self.of((step,)) / _USUAL_AMOUNT

    def of(self, steps: Steps, stances: Mapping[Variable, float] | None = None) -> float:
        """`stances` say whose side each named player is on: 1 for mine, and -1 for a rival's."""
        return sum(self._step(it, stances or {}) for it in steps)

    def _step(self, step: Step, stances: Mapping[Variable, float]) -> float:
        parts = step.parts
        if step.do == "each" and step.variable and step.variable.sort is Sort.SEAT:
            stances = {**stances, step.variable: self._stance(parts["what"], stances)}
            return self.of(step.body, stances)
        body, other = self.of(step.body, stances), self.of(step.otherwise, stances)
        best = min if "by" in parts and self._stance(parts["by"], stances) < 0 else max
        match step.do:
            case "if":
                is_final = any(it.do in ("win", "lose") for it in step.body)
                likely = _WIN_IS_LIKELY if is_final else _LIKELY
                return likely * body + (1 - likely) * other
            case "choose":
                return best(self.of(it, stances) for it in step.options)
            case "may":
                return best(body, other)
            case "pick":
                return best(body, other) if step.value[1] else body
            case "block":
                return body
            case "each":
                return _USUAL_AMOUNT * body
            case "repeat":
                return body * (_size(parts["amount"]) if "amount" in parts else _USUAL_AMOUNT)
        return self._deed(step, stances)

    def _deed(self, step: Step, stances: Mapping[Variable, float]) -> float:
        parts = step.parts
        mine = next((it for me, it in reversed([*stances.items()]) if me.name == "me"), 1)
        stance = self._stance(parts["to"], stances) if "to" in parts else mine
        size = _size(parts["amount"]) if "amount" in parts else 1
        match step.do:
            case "word":
                word = step.value
                effect, vocabulary = word.effect, word.vocabulary
                if "to" not in parts:
                    worth = vocabulary.worth([effect], word.holder)
                else:
                    worth = vocabulary.actions[effect.do].worth * (effect.amount or 1)
                is_counted = "amount" in parts
                return float(stance * worth * (size / (effect.amount or 1) if is_counted else 1))
            case "add" | "set" | "multiply":
                counter: Counter = step.value[0]
                if step.do == "set":
                    size = (size or -1) if counter.is_mark else size - max(counter.start, 1)
                size = (size - 1) * _USUAL_AMOUNT if step.do == "multiply" else size
                return float(stance * size * self._counters.get(counter, 0))
            case "draw" | "put":
                size = size if step.do == "draw" else _count(parts["what"])
                source = parts.get("from") or parts["what"]
                gain = self._held(parts["into"], stances) - self._held(source, stances)
                return size * _A_CARD * gain or _A_CHANGE * (step.do == "put")
            case "show":
                return _A_LOOK * stance
            case "play" | "swap" | "advance" | "change" | "deal":
                return _A_CHANGE
        return _OF_A_STEP.get(step.do, 0) * size * stance

    def _held(self, phrase: Phrase, stances: Mapping[Variable, float]) -> float:
        """The stance of whoever has the place, or the things. 0 for the table's."""
        for part in opened(phrase).parts():
            if part.op == "family" and part.value.name not in (DISCARDS, BOX):
                if part.args:
                    return float(
                        self._stance(part.args[0], stances) * (1 + (part.value.name != HAND) / 4)
                    )
                return 0
            if part.op == "variable" and part.sort is not Sort.SEAT and part.value.origin:
                return self._held(part.value.origin, stances)
        return 0

    def _stance(self, whom: Phrase, stances: Mapping[Variable, float]) -> float:
        """What befalls everyone alike is worth nothing."""
        whom = alone(whom)
        if whom.op == "variable" and whom.value in stances:
            return stances[whom.value]
        if whom.op == "variable" and whom.value.name == "foe":
            return -1
        if is_of_others(whom):
            return -1
        if whom.op == "variable":
            origin = whom.value.origin
            if origin is None:
                return 1
            return self._stance(origin, stances)
        if whom.op in ("players", "seats", "around", "things"):
            return 0
        if whom.op == "both" and whom.args[0].op == "around":
            return self._stance(whom.args[1], stances)
        if whom.op == "contents":  # such as the pieces next to mine
            return -_LIKELY
        return self._stance(whom.args[0], stances) if whom.args else 1


def _size(amount: Phrase) -> float:
    amount = opened(amount)
    if (number := constant(amount)) is not None:
        return number
    sizes = [_size(it) for it in amount.args if it.sort is Sort.NUMBER]
    if amount.op == "times":
        return sizes[0] * sizes[1]
    if amount.op in ("plus", "minus"):
        return sizes[0] + (sizes[1] if amount.op == "plus" else -sizes[1])
    return sum(sizes) / 2 if amount.op == "if" else _USUAL_AMOUNT


def _count(things: Phrase) -> float:
    things = alone(things)
    if things.op in ("first", "last", "random"):
        return _size(things.args[1])
    return _USUAL_AMOUNT if things.many and not things.singular else 1
