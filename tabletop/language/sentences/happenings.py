"""What can happen in a game, for the lab to count."""

from tabletop.core.events import Event
from tabletop.core.messages import Message, message
from tabletop.language.tree import Script
from tabletop.model import events

# Each with the steps that can cause it. What happens in every move is of no interest.
_BY_STEPS: dict[type[Event], tuple[str, tuple[str, ...]]] = {
    events.Answered: ("a player answers a question", ("choose", "may")),
    events.Sown: ("a place is sown", ("sow",)),
    events.Play: ("a card is played", ("play",)),
    events.Shown: ("a hidden card is shown", ("show",)),
    events.Rolled: ("dice are rolled", ("roll",)),
    events.Given: ("a piece changes sides", ("give",)),
    events.SpaceChanged: ("a space changes its kind", ("change",)),
    events.Said: ("one of the game’s own lines is said", ("say",)),
    events.PlaysAgain: ("a player gets another turn", ("play_again",)),
    events.PlaysNext: ("the next player is named", ("play_next",)),
    events.Skipped: ("a player misses a turn", ("skip_turn",)),
    events.Reversed: ("the order of play is reversed", ("reverse",)),
    events.KnockedOut: ("a player is knocked out", ("knock_out",)),
}


def safety_nets(script: Script) -> frozenset[str]:
    """The kinds that a sound game may never need, or that only its set-up has, which tells none."""
    in_setup = {inner for step in script.setup for inner in step.steps()}
    later = {step.do for step in script.steps() if step not in in_setup}
    early = (it.kind for it, (_, steps) in _BY_STEPS.items() if later.isdisjoint(steps))
    return frozenset((*early, events.Refilled.kind, events.Stuck.kind))


def happenings(script: Script) -> dict[str, Message]:
    """By kind of event."""
    found = {it: words for it, (words, steps) in _BY_STEPS.items() if script.verbs & set(steps)}
    if script.verbs & {"draw", "deal"} and any(
        it.refill for it in script.inventory.families.values()
    ):
        found[events.Refilled] = "a deck runs out and is refilled"
    programs = (*script.programs.values(), *script.space_programs.values())
    if any(trigger != "play" for it in programs for trigger in it.by_trigger):
        found[events.Triggered] = "a card, a piece or a space is set off"
    if any(phase.if_stuck for phase in script.phases):
        found[events.Stuck] = "a player cannot move"
    return {event.kind: message(words) for event, words in found.items()}
