"""Each action in words. A function picks the template that is true of one completed effect."""

from collections.abc import Mapping

from tabletop.core.effects.vocabulary import Fact
from tabletop.core.wording import say
from tabletop.games.spyral.content import RuleValues, SpyralEffect
from tabletop.games.spyral.rules.actions import TELEPORT_REACH
from tabletop.games.spyral.rules.board import ANY, COMPASS_POINTS, is_diagonal

_MOVES = {
    "forward": "move {target} {FAR:# space|# spaces} forward",
    "left": "turn {target} to its left and move it {FAR:# space|# spaces}",
    "right": "turn {target} to its right and move it {FAR:# space|# spaces}",
    "back": "turn {target} round and move it {FAR:# space|# spaces}",
    ANY: "turn {target} any way and move it {FAR:# space|# spaces}",
}
_TRAPS = {"mine": ("{@mine}", "{@mines}"), "laser": ("{@laser}", "{@lasers}")}
_TURNS = {
    "left": "turn {target} to its left, on the spot",
    "right": "turn {target} to its right, on the spot",
    "back": "turn {target} round, on the spot",
    ANY: "turn {target} to face any way, on the spot",
}


def _with_length(template: str, effect: SpyralEffect) -> str:
    """A move's length may be written as `distance` or as `amount`."""
    return template.replace("{FAR", "{distance" if effect.distance else "{amount")


def move(effect: SpyralEffect) -> str:
    if is_diagonal(effect.direction):
        template = "move {target}, without turning it, {FAR:# space|# spaces} {direction}"
    elif effect.direction in COMPASS_POINTS:
        template = "turn {target} {direction} and move it {FAR:# space|# spaces}"
    else:
        template = _MOVES[effect.direction or ""]
    return _with_length(template, effect)


def move_in_brief(effect: SpyralEffect) -> str:
    """Nine letters fit beside an icon."""
    if is_diagonal(effect.direction):
        return _with_length("slip {FAR}", effect)
    template = {ANY: "go {FAR}", "forward": "ahead {FAR}"}.get(effect.direction or "")
    return _with_length(template or "{direction} {FAR}", effect)


def turn(effect: SpyralEffect) -> str:
    return _TURNS.get(effect.direction or "", "turn {target} to face {direction}, on the spot")


def turn_in_brief(effect: SpyralEffect) -> str:
    return "turn" if effect.direction == ANY else "turn {direction}"


def teleport(places: Mapping[str, Fact], effect: SpyralEffect) -> str:
    return _with_length(_teleport(places, effect), effect)


def _teleport(places: Mapping[str, Fact], effect: SpyralEffect) -> str:
    if effect.onto in (None, ANY):
        if effect.distance or effect.amount:
            return "teleport {target} to a free space within {FAR:# step|# steps}"
        if effect.onto:
            return "teleport {target} to any free space"
        if effect.trigger == "play":
            return f"teleport {{target}} to a free space within {TELEPORT_REACH} steps"
        return "teleport {target} to another space like this one"
    place = places.get(effect.onto or "")
    where = (
        place.words
        if place
        else say("the {@suitcase}")
        if effect.onto == "suitcase"
        else "its twin"
    )
    where = where.replace("{", "{{").replace("}", "}}")  # a designer's name is no template
    if effect.distance or effect.amount:
        return (
            f"teleport {{target}} to {where} within {{FAR:# step|# steps}}{{each}}, if it is free"
        )
    return f"teleport {{target}} to {where}, if it is free"


def shield(effect: SpyralEffect) -> str:
    if effect.hits:
        return "shield {target} from the whole of the next {hits:hit|# hits}"
    if effect.turns:
        return (
            "keep {target} from all damage until its {@team}’s next {turns:turn is|# turns are} "
            "over"
        )
    if effect.per:
        return "give {target} {amount:a shield|# shields}{each}: a shield stops 1 damage"
    return "give {target} {amount:a shield that stops 1 damage|# shields that each stop 1 damage}"


def shield_in_brief(effect: SpyralEffect) -> str:
    if effect.hits:
        return "block{hits:| #}"
    return "safe" if effect.turns else "shield{amount:| #}"


def lay(values: RuleValues, effect: SpyralEffect) -> str:
    one = _TRAPS[effect.trap or ""][0]
    if effect.trap == "laser":
        deed = "set {amount:{@a laser}|a stack of # {@lasers}} on an edge near {target}"
        victim = "{@a spy} who crosses it"
    else:
        deed = "lay {amount:{@a mine}|a stack of # {@mines}} beside {target}"
        victim = "{@a spy} who lands on it" + " or passes over it" * values.mines_hit_passing
    if effect.per:
        return deed + "{each}, all in one stack: " + victim + " loses 1 {@life} for each " + one
    return deed + ": " + victim + " loses {amount} {@life:amount}"


def lay_in_brief(effect: SpyralEffect) -> str:
    return _TRAPS[effect.trap or ""][0] + "{amount:| ×#}"


def clear(effect: SpyralEffect) -> str:
    if effect.trap == ANY:
        if effect.distance:
            return (
                "remove {amount:{@a trap} or stack|# {@traps} or stacks} "
                "within {distance:# step|# steps} of {target}"
            )
        return "remove {amount:{@a trap} or stack|# {@traps} or stacks} from anywhere on the board"
    deed = "remove the " + _TRAPS[effect.trap or ""][1] + " from {amount:one place|# places} "
    if effect.distance:
        return deed + "within {distance:# step|# steps} of {target}"
    return deed + "anywhere on the board"


def draw(effect: SpyralEffect) -> str:
    if effect.to == "me":
        return "draw {amount:an extra card|# extra cards}"
    if effect.to == "both":
        return (
            "have you and the other {@team}’s next player draw {amount:an extra card|# extra cards}"
        )
    return "have the other {@team}’s next player draw {amount:an extra card|# extra cards}"


def discard(effect: SpyralEffect) -> str:
    if effect.to == "me":
        return "discard {amount:a card|# cards} of your choice"
    if effect.to == "both":
        return (
            "have you and the other {@team}’s next player discard {amount:a card|# cards} at random"
        )
    return "have the other {@team}’s next player discard {amount:a card|# cards} at random"
