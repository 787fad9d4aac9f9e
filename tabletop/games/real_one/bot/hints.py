"""A suggested move in words, and what is good about it."""

from tabletop.core.effects.programs import Choose
from tabletop.core.wording import say
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import (
    BONUS,
    OPPONENT,
    Aim,
    Discard,
    Move,
    Pass,
    Piece,
    Place,
    Play,
    Race,
    Swim,
)

_GAINS = {
    "freeze": "it can neither attack nor get away",
    "guard": "it cannot be killed there",
    "kill": "that is one piece fewer",
    "swap": "your pieces stand better that way",
    "revive": "one more {@follower} joins the hunt",
    "draw": "more cards give you more ways to strike",
    "extra_move": "you get more done this turn",
}
_OTHER_GAIN = "it leaves you best placed"


def explain(rules: RealOneRules, state: Race, move: Move) -> str:
    if state.step == "setup" and not state.stack:
        return say(
            "{@Followers} in front reach the B blocks first, and the {@leader} is safest behind."
        )
    cards, name = rules.cards.kinds, rules.board.name
    match move:
        case Swim(piece, path, kind):
            template = "Move {who} to {block}: {gain}."
            if kind is not None:
                template = "Move {who} to {block} with {card}: {gain}."
            card = "" if kind is None else cards[kind].name
            who, gain = _who(rules, state, piece), _gain(rules, state, move)
            return say(template, who=who, block=name(path[-1]), card=card, gain=gain)
        case Play(kind, _) if state.stack:
            return say("Answer with {card}: {gain}.", card=cards[kind].name, gain=_OTHER_GAIN)
        case Play(kind, target):
            template = "Play {card}: {gain}." if target is None else "Play {card} on {who}: {gain}."
            gain = say(_GAINS.get(rules.cards.use_of(kind).first.do, _OTHER_GAIN))
            return say(template, card=cards[kind].name, who=_who(rules, state, target), gain=gain)
        case Aim(action, target) if target is not None:
            gain = say(_GAINS.get(action, _OTHER_GAIN))
            return say("Pick {who}: {gain}.", who=_who(rules, state, target), gain=gain)
        case Place(_, block):
            return say("Bring it back on {block}: {gain}.", block=name(block), gain=_OTHER_GAIN)
        case Discard(_, kind):
            return say("Discard {card}: {gain}.", card=cards[kind].name, gain=_OTHER_GAIN)
        case Pass() if state.step == "free cards":
            return "End your turn, and keep the card until you really need it."
        case Pass() | Choose(None):
            return "No move would help you here."
    return "Take it up: you are better placed with it than without."


def _who(rules: RealOneRules, state: Race, piece: Piece | None) -> str:
    if piece is None or not rules.teams.is_on_board(state, piece):
        return ""
    if rules.teams.is_leader[piece]:
        return (
            say("the {@leader}")
            if rules.teams.owner[piece] == rules.to_act(state)
            else say("their {@leader}")
        )
    return say(
        "the {@follower} on {block}", block=rules.board.name(rules.teams.block(state, piece))
    )


def _gain(rules: RealOneRules, state: Race, move: Swim) -> str:
    seat, teams, board, piece = (
        rules.to_act(state),
        rules.teams,
        rules.ground.now(state),
        move.piece,
    )
    if teams.owner[piece] != seat:
        return "it does them the least good there"
    origin, target, enemy = move.path[0], move.path[-1], OPPONENT[seat]
    for victim in rules.teams.lying(state, target):
        if not rules.teams.is_guarded(state, victim):
            return (
                say("it kills their {@leader} and wins")
                if teams.is_leader[victim]
                else say("it kills {@a follower}")
            )
    if teams.is_leader[piece] and target in board.finish:
        return "it wins the race" if rules.values.finish_wins else "it has nowhere better to go"
    danger = rules.threats.reach(state, enemy, vacated=origin)
    if origin in danger and target not in danger:
        return "it gets out of reach"
    if rules.teams.block(state, teams.leaders[enemy]) in rules.threats.strikes[piece][target]:
        return say("it threatens their {@leader}")
    if board.tags.get(target) == BONUS and not rules.ground.is_crossed(state, target):
        return "it draws a bonus card"
    if target in danger:
        return "a risk, but the other moves look worse"
    is_caught = rules.current.target(state) == seat
    if is_caught and teams.is_leader[piece] and board.is_ahead(move.path):
        return say("it gains on their {@leader} before the {@current} comes")
    if rules.landing.programs_on(state, target):
        return say("it makes use of the {space}", space=board.spaces[target].name)
    return "no enemy can attack it there"
