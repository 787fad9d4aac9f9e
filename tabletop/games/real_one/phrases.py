"""The templates for each action. They follow the effect's keys and the rule values."""

from collections.abc import Sequence

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.wording import say
from tabletop.games.real_one.content import MAX_DISTANCE, RealOneEffect, RuleValues
from tabletop.games.real_one.rules.actions import guard_limit
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.routes import stroke_of
from tabletop.games.real_one.rules.state import ENEMIES
from tabletop.games.real_one.rules.uses import (
    HANDED_OVER,
    LAND,
    OWN_PICKS,
    PASS_OVER,
    SPENDING,
    TAKE,
    TEAM_ACTIONS,
    TURN_START,
    partner_of,
)
from tabletop.language.hosting.reactions import REACT

TARGETS = {
    "me": "that piece",
    "my_piece": "one of your pieces",
    "my_follower": "one of your {@followers}",
    "my_leader": "your {@leader}",
    "enemy_piece": "an enemy piece",
    "enemy_follower": "an enemy {@follower}",
    "enemy_leader": "the enemy {@leader}",
    "rival": "the enemy {@leader}",
}
_ME_IN_FULL = {
    TAKE: "the piece that drew this",
    LAND: "the piece that landed",
    PASS_OVER: "the piece that passed",
    TURN_START: "the piece that set this off",
}
_TWO = {
    "my_piece": "two of your pieces",
    "my_follower": "two of your {@followers}",
    "enemy_piece": "two enemy pieces",
    "enemy_follower": "two enemy {@followers}",
}
_WAYS = {
    (1, 0): "ahead",
    (-1, 0): "back",
    (0, -1): "up",
    (0, 1): "down",
    (1, -1): "ahead and up",
    (1, 1): "ahead and down",
    (-1, -1): "back and up",
    (-1, 1): "back and down",
}
# By whether it may attack, and whether it draws for the tags on its way.
_LONG_SWIMS = {
    (False, False): "{@swim} {target} {far}, with no attack, skipping B and F on the way",
    (False, True): "{@swim} {target} {far}, with no attack; B and F on the way count",
    (True, False): "{@swim} {target} {far}, skipping B and F on the way; the last step may attack",
    (True, True): "{@swim} {target} {far}; the last step may attack, and B and F on the way count",
}


def name_of_me(effect: RealOneEffect, named: Sequence[RealOneEffect]) -> str | None:
    """None while "that piece" can mean no other."""
    if effect.trigger == REACT:
        return say("your {@leader}")
    is_spent = effect.trigger in SPENDING
    for index, each in enumerate(named):
        picks_me = is_spent and index == 0 and each.to in OWN_PICKS
        if each.do == "swap" or not (each.to == "me" or each.do in TEAM_ACTIONS or picks_me):
            return _ME_IN_FULL.get(effect.trigger or "", "the piece that was picked first")
    return None


def move(values: RuleValues, effect: RealOneEffect) -> str:
    stroke = stroke_of(effect, values)
    if stroke is None:
        way = _WAYS[DIRECTIONS[effect.direction or ""]]
        return say("carry {{target}} {n:# block|# blocks} {way}", n=effect.length, way=way)
    if stroke.length == 1:
        return "move {target} a step{each}" + ", or attack with it" * stroke.attacks
    is_counted = effect.per or stroke.length > MAX_DISTANCE  # so it may be short enough to bend
    is_straight = values.straight_long_moves if is_counted else stroke.is_straight
    far = say("{n} blocks{{each}}" + " in a straight line" * is_straight, n=stroke.length)
    return _LONG_SWIMS[stroke.attacks, stroke.gathers].replace("{far}", far)


def move_in_brief(effect: RealOneEffect) -> str:
    if effect.direction:
        return say("carry {n}", n=effect.length)
    return "can attack" if effect.attack else "no attack"


def move_note(effect: RealOneEffect) -> str:
    if effect.direction:
        return "A carried piece stops at a piece or a rock, and {@a follower} at {@a wall}."
    if effect.attack:
        return "{@A follower} still attacks only diagonally."
    return "Each step is an ordinary one, onto an empty block."


def swap(effect: RealOneEffect) -> str:
    partner = partner_of(effect)
    if partner == "me":
        return "swap {me} with {target}"
    if effect.when != ALWAYS and effect.to in _TWO:  # the condition's words follow the target
        return say("swap {partner} with {{target}}", partner=TARGETS[partner])
    if partner == effect.to and partner in _TWO:
        return say("swap {both}", both=_TWO[partner])
    return say("swap {{target}} with {partner}", partner=TARGETS[partner])


def guard(values: RuleValues, effect: RealOneEffect) -> str:
    if turns := guard_limit(values, effect):
        template = (
            "guard {{target}}: unless it moves, it cannot be killed in the enemy’s next "
            "{turns:turn|# turns}"
        )
        return say(template, turns=turns)
    return "guard {target}: it cannot be killed until it moves"


def revive(effect: RealOneEffect) -> str:
    if effect.to in ENEMIES:
        return (
            "bring {amount:a lost enemy {@follower}|# lost enemy {@followers}} back to its "
            "{@peace zone}"
        )
    return "bring {amount:one|#} of your lost {@followers} back to your {@peace zone}"


def draw(effect: RealOneEffect) -> str:
    if effect.to in ENEMIES:
        return "make the enemy draw {amount:a|#} {deck} {amount:card|cards}"
    if effect.trigger in HANDED_OVER:
        return "make you draw {amount:a|#} {deck} {amount:card|cards}"
    return "draw {amount:a|#} {deck} {amount:card|cards}"


def discard(effect: RealOneEffect) -> str:
    if effect.to in ENEMIES:
        return "discard {amount:one|#} of the enemy’s {deck} cards"
    return "discard {amount:one|#} of your {deck} cards"


def extra_move_in_brief(effect: RealOneEffect) -> str:
    return "{amount:+} move" if effect.amount in (1, -1) else "{amount:+} moves"


def extra_move(effect: RealOneEffect) -> str:
    if (effect.amount or 1) < 0:
        return say("lose {n:a move|# moves} this turn", n=-(effect.amount or 1))
    return "move {amount:one more piece|# more pieces} this turn"
