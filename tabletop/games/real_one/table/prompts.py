"""The line that says who must do what."""

from collections.abc import Sequence

from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.programs import Question
from tabletop.core.effects.sentences import deed_of
from tabletop.core.wording import say
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.current import WARNING_TURNS
from tabletop.games.real_one.rules.moves import is_yes_or_no
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import Race
from tabletop.games.real_one.table.picks import Intent
from tabletop.language.hosting.reactions import ANSWERING

_CONFIRMS = {
    "loses": "this step loses the game. Confirm it, or press Esc.",
    "restarts": "this step restarts the game. Confirm it, or press Esc.",
}


def prompt(
    rules: RealOneRules, names: Sequence[str], state: Race, intent: Intent, confirming: bool
) -> str:
    if state.winner is not None:
        return say("{name} won.", name=names[state.winner])
    if state.result:
        return "The game is over."
    task = _CONFIRMS[rules.values.finishing] if confirming else _task(rules, state, intent)
    return say("{name}: {task}", name=names[rules.to_act(state)], task=task)


def _task(rules: RealOneRules, state: Race, intent: Intent) -> str:
    stroke, source = rules.refusals.stroke(state, intent.kind)
    if intent.piece is not None and stroke.length > 1:
        template = "pick block {n} of {length} for {source}."
        return say(template, n=len(intent.blocks) + 1, length=stroke.length, source=source)
    if question := rules.runner.question(state):
        if question.what == ANSWERING and state.declared:
            card = rules.cards.of[state.declared.card].name
            return say("answer {card} with a lit card of yours, or say no.", card=card)
        return _question_task(rules, question)
    if intent.kind is not None:
        return _card_task(rules.cards.kinds[intent.kind])
    if state.step == "setup":
        left = len(rules.teams.unplaced(state, state.seat))
        if not left:
            return "drag a piece to change your set-up, or press Ready."
        return say("drag your pieces into your {@lanes} of the {@peace zone} ({n} left).", n=left)
    if state.is_handed_over:
        return _offer_task(rules, state)
    if state.step == "free cards":
        if rules.threats.is_threatened(state, state.seat):
            return say("your {@leader} can be killed! Play a card now, if one can save it.")
        return "play a free card, or end your turn."
    return _move_task(rules, state)


def _question_task(rules: RealOneRules, question: Question) -> str:
    line, source = question.line, question.program.name
    if is_yes_or_no(question):
        deed = deed_of(rules.vocabulary, line.effect, question.program.holder)
        return say("{deed}? ({source})", deed=deed, source=source)
    if question.target is not None and line.ask:
        return say("{task} ({source}).", task=say(line.ask.prompt), source=source)
    return _picking(rules, line.effect, source)


def _picking(rules: RealOneRules, effect: Effect, source: str) -> str:
    action = rules.vocabulary.actions.get(effect.do)
    task = (action and action.picking) or "pick a lit piece"
    return say("{task} for {source}.", task=task, source=source)


def _card_task(card: CardKind) -> str:
    use = card.use
    if use and use.stroke:
        return say("put {card} on the piece that will {@swim}.", card=card.name)
    if use and use.pieces:
        return say("put {card} on one of the lit pieces.", card=card.name)
    return say("put {card} on the board to play it.", card=card.name)


def _offer_task(rules: RealOneRules, state: Race) -> str:
    held = rules.card_moves.handed_over(state)
    card = None if held is None else rules.cards.of[held]
    if card is None or card.use is None:  # in the middle of the move that used it up
        return "your opponent’s card is acting."
    first = card.use.first
    if first.to == "my_follower" and first.do == "freeze":
        return say("pick one of your opponent’s {@followers} to freeze.")
    if first.to == "my_follower" and card.use.stroke and state.step == "second move":
        return say("make your opponent’s second move, with one of their {@followers}.")
    if card.use.put_on and first.to != "me":
        return say("pick one of your opponent’s pieces for {source}.", source=card.name)
    if card.use.pieces:
        return _picking(rules, first, card.name)
    return say("do you use your opponent’s {card}?", card=card.name)


def _move_task(rules: RealOneRules, state: Race) -> str:
    movement, current = rules.movement, rules.current
    if not state.moved and not movement.can_move(state):
        return "none of your pieces can move."
    is_near = current.turns_left(state) <= WARNING_TURNS
    steps = [
        step for step in movement.steps(state) if not rules.teams.is_guarded(state, step.piece)
    ]
    can_go_ahead = any(rules.board.is_ahead(step.path) for step in steps)
    if movement.is_leader_stalled(state):
        advice = say("Your {@leader} has hung back too long: move it ahead.")
    elif movement.is_stalled(state) and can_go_ahead:
        advice = "You have stalled too long: move ahead."
    elif rules.threats.is_threatened(state, state.seat):
        advice = say("Your {@leader} is under threat!")
    elif is_near and current.target(state) == state.seat:
        advice = say("The {@current} is about to take your {@leader}!")
    elif not steps:
        advice = (
            "A guarded piece need not move."
            if rules.teams.guarded(state)
            else "Play a card, or pass."
        )
    elif rules.cards.acting(state) is not None and not state.moved:
        advice = "Your opponent makes the second one."
    else:
        advice = "Move a different piece." if state.moved else "Move any piece."
    if state.extra_moves:
        return say("{n:# move|# moves} left. {advice}", n=max(state.moves_left, 0), advice=advice)
    return say("move {n} of 2. {advice}", n=min(len(state.moved) + 1, 2), advice=advice)
