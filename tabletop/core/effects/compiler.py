"""From written effects to closures, once, when the rules are made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tabletop.core.effects.grammar import Condition, Effect
from tabletop.core.effects.vocabulary import Act, Ask, Cause, Chain, Find, Target, Vocabulary, Who

MAX_AMOUNT = 99  # after `per`

Test = Callable[[Chain, Who], bool]


@dataclass(frozen=True, slots=True)
class Line:
    """One effect, ready to run."""

    effect: Any  # completed
    target: Target
    find: Callable[[Chain, Cause], Sequence[Who]]  # the targets that it can befall now
    amount: Callable[[Chain, Cause], int]
    ask: Ask | None
    act: Act
    at_once: Callable[[Chain, Cause], None] | None  # all of it, if nobody has anything to choose


def compiled(vocabulary: Vocabulary, rules: Any, effect: Effect) -> Line:
    """`effect` is checked and completed."""
    action, target = vocabulary.actions[effect.do], vocabulary.targets[effect.to or ""]
    assert action.build is not None
    act, ask = action.build(rules, effect), action.ask(effect) if action.ask else None
    own = vocabulary.own_reading(rules, effect)
    find, amount = own or (finder(vocabulary, effect), amount_of(vocabulary, effect))
    has_choice = ask is not None or target.picked or effect.may
    at_once = None if has_choice else _at_once(effect, find, amount, act)
    return Line(effect, target, find, amount, ask, act, at_once)


def _at_once(
    effect: Effect,
    find: Callable[[Chain, Cause], Sequence[Who]],
    amount_now: Callable[[Chain, Cause], int],
    act: Act,
) -> Callable[[Chain, Cause], None]:
    fixed = 1 if effect.amount is None else effect.amount

    def with_fixed_amount(chain: Chain, cause: Cause) -> None:
        for who in find(chain, cause):
            act(chain, cause, who, fixed, None)

    def with_counted_amount(chain: Chain, cause: Cause) -> None:
        if found := find(chain, cause):
            amount = amount_now(chain, cause)
            for who in found:
                act(chain, cause, who, amount, None)

    return with_counted_amount if effect.per else with_fixed_amount


def finder(vocabulary: Vocabulary, effect: Effect) -> Find:
    """An effect whose `per` counts nothing finds nobody, so it neither acts nor asks."""
    find = _meeting_the_condition(vocabulary, effect)
    measure = vocabulary.measure(effect.per) if effect.per else None
    most = 1 if vocabulary.actions[effect.do].for_side else None
    if measure is None:
        return (lambda chain, cause: find(chain, cause)[:most]) if most else find
    read = measure.read
    return lambda chain, cause: find(chain, cause)[:most] if read(chain, cause.me) > 0 else ()


def _meeting_the_condition(vocabulary: Vocabulary, effect: Effect) -> Find:
    find, test = vocabulary.targets[effect.to or ""].find, condition(vocabulary, effect.when)
    if fits := vocabulary.actions[effect.do].fits:
        among = find

        def find(chain: Chain, cause: Cause) -> Sequence[Who]:
            rules, public = chain.rules, chain.public
            return [who for who in among(chain, cause) if fits(rules, public, effect, who)]

    if test is None:
        return find
    if effect.when.whose == "me":
        return lambda chain, cause: find(chain, cause) if test(chain, cause.me) else ()
    return lambda chain, cause: [who for who in find(chain, cause) if test(chain, who)]


def amount_of(vocabulary: Vocabulary, effect: Effect) -> Callable[[Chain, Cause], int]:
    """`per` counts what `me` has."""
    amount = 1 if effect.amount is None else effect.amount
    measure = vocabulary.measure(effect.per) if effect.per else None
    if measure is None:
        return lambda chain, cause: amount
    read = measure.read
    return lambda chain, cause: max(
        -MAX_AMOUNT, min(amount * max(read(chain, cause.me), 0), MAX_AMOUNT)
    )


def condition(vocabulary: Vocabulary, when: Condition) -> Test | None:
    """None for one that always holds."""
    tests: list[Test] = []
    if when.stat and (measure := vocabulary.measure(when.stat)):
        read, under, over = measure.read, when.under, when.over
        if under is not None:
            tests.append(lambda chain, who: read(chain, who) < under)
        if over is not None:
            tests.append(lambda chain, who: read(chain, who) > over)
    if when.colour:
        tests.append(vocabulary.colours[when.colour].test)
    if when.place:
        tests.append(vocabulary.places[when.place].test)
    if when.holds:
        tests.append(vocabulary.holdings[when.holds].test)
    if when.lacks:
        holds = vocabulary.holdings[when.lacks].test
        tests.append(lambda chain, who: not holds(chain, who))
    if len(tests) < 2:
        return tests[0] if tests else None
    return lambda chain, who: all(test(chain, who) for test in tests)
