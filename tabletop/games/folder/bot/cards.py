"""Terms from cards: what their effects are worth, how well they fit, and what is known of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import fsum

from tabletop.core.messages import message
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.terms import Term, for_each_seat
from tabletop.language import building as make
from tabletop.language.aiming.aims import Aim
from tabletop.language.aiming.algebra import (
    alone,
    constant,
    is_of_others,
    is_readable,
    shape,
    substituted,
)
from tabletop.language.compiler.machine import Reading
from tabletop.language.course import Course
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Script, Step
from tabletop.model.inventory import Counter, Family
from tabletop.model.state import State

_DRAW = 0.25  # for each card
_ANY_EFFECT = 0.1
_HELD = 0.4  # of its worth, for a card that is used once
_LASTING = 1.5  # for one that stays, and acts again and again
_EASE = 1.0  # for a card that always fits, over one that never does
_FITS_NOW = 0.5
_LOOKS = 100  # states in which each card is tried
_KNOWN = 0.25  # a rival's card that is known for sure


def holdings(course: Course, worths: Mapping[Counter, float]) -> Iterator[Term]:
    script, parts = course.script, course.parts
    by_kind = {}
    for kind, program in script.programs.items():
        if script.inventory.kinds[kind].form == "card":
            by_kind[kind] = _worth(program.cost, worths) + fsum(
                _worth(steps, worths) * (1 if trigger == "play" else _LASTING / _HELD)
                for trigger, steps in program.by_trigger.items()
                if trigger != "take"
            )
    if not by_kind:
        return
    worth = [by_kind.get(kind, 0.0) for kind in parts.kind_of]
    own = course.machine.lookups.own_places()
    if any(it.refill and it.scope != "table" for it in script.inventory.families.values()):
        # A card in one's own deck takes the place of another in a hand.
        first = [worth[it] for it in range(parts.cards) if parts.kind(it).each_player]
        usual = fsum(first) / max(len(first), 1)
        worth = [_LASTING * (it - usual) for it in worth]
        praise = message("It makes your deck stronger.")
    else:
        worth = [_HELD * max(it, _ANY_EFFECT) for it in worth]
        praise = message("It leaves you better cards for later.")
    worth[parts.cards :] = [0.0] * (parts.things - parts.cards)

    def held(state: State, seat: int) -> float:
        return fsum([worth[it] for place in own[seat] for it in state.places[place]])

    yield for_each_seat(course, held, 1, praise)


def _worth(steps: Sequence[Step], worths: Mapping[Counter, float]) -> float:
    total = 0.0
    for step in steps:
        amount = constant(step.parts["amount"]) if "amount" in step.parts else None
        amount = 1 if amount is None else amount
        if step.do == "add":
            is_theirs = "to" in step.parts and is_of_others(alone(step.parts["to"]))
            total += worths.get(step.value[0], 0) * amount * (-0.5 if is_theirs else 1)
        elif step.do == "draw":
            total += _DRAW * amount
        elif step.options:
            total += max(_worth(it, worths) for it in step.options)
        elif step.do == "if":
            total += (_worth(step.body, worths) + _worth(step.otherwise, worths)) / 2
        else:
            total += _worth(step.body, worths) if step.body else _ANY_EFFECT / 2
    return total


def guessed_at(script: Script) -> list[Family]:
    """The hidden places whose cards decide what an action does, though its player is blind."""
    secrets = Secrets(script, script.me)
    programs = dict.fromkeys(script.programs.values())
    blocks = [it.steps for it in script.actions]
    blocks += [steps for it in programs for steps in it.by_trigger.values()]
    tests = [it for steps in blocks for step in steps for it in step.steps() if it.do == "if"]
    return list(dict.fromkeys(filter(None, (secrets.read_by(it.parts["when"]) for it in tests))))


def insight(course: Course, sample: Sample, families: Sequence[Family]) -> Iterator[Term]:
    parts = course.parts
    places = {at for family in families for at in parts.members(family.name)}
    met = {it for state, _ in sample.steps for at in places for it in state.places[at]}
    decks = {parts.kind(it).deck for it in met}
    cards = [it for it in range(parts.cards) if parts.kind(it).deck in decks]
    seen = [[parts.sees(seat, at) for at in range(len(parts.seers))] for seat in range(parts.seats)]

    def known(state: State, seat: int) -> float:
        where, labels, sees = state.where, state.pools[seat], seen[seat]
        unseen = [it for it in cards if not sees[where[it]]]
        pools = [labels[it] for it in unseen]
        return fsum([1 / pools.count(labels[it]) for it in unseen if where[it] in places])

    if cards:
        yield for_each_seat(course, known, _KNOWN, message("It tells you about hidden cards."))


def ease(course: Course, sample: Sample, aims: Sequence[Aim]) -> Iterator[Term]:
    """In a race to be rid of cards, one that can nearly always be played is less of a burden."""
    script, cards = course.script, range(course.parts.cards)
    to_empty = {shape(it.amount.args[0]) for it in aims if it.is_race and it.amount.op == "count"}
    picks = [it for action in script.actions for it in action.picks[:1] if it.where]
    states = [state for state, _ in sample.steps[:: 1 + len(sample.steps) // _LOOKS]]
    for pick in [it for it in picks if shape(it.among) in to_empty][:1]:
        test = make.all_of([guard.test for guard in pick.where])
        if not (cards and states and is_readable(test, script.me, pick.each, pick.variable)):
            return
        fits = course.machine.reading(
            substituted(test, {pick.variable: make.named(pick.each)}), pick.each
        )
        course.machine.flow.work.renew()
        shares = [sum(fits(s, None, s.seat, it) for s in states) / len(states) for it in cards]
        usual = fsum(shares) / len(shares)
        worths = {card: _EASE * (share - usual) for card, share in enumerate(shares)}
        held = partial(_ease_of, course.machine.reading(pick.among), fits, worths)
        term = for_each_seat(course, held, 1, message("It keeps cards that are easy to play."))
        yield replace(term, is_subtle=True)


def _ease_of(
    hand: Reading, fits: Reading, worths: Mapping[int, float], state: State, seat: int
) -> float:
    cards = hand(state, None, seat)
    fitting = sum([fits(state, None, seat, it) for it in cards])
    return fsum([worths.get(it, 0) for it in cards]) + _FITS_NOW * fitting / (1 + fitting)
