"""Who must do what."""

from tabletop.core.effects.sentences import prompt_of
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.rules.moves import reach
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.games.spooky_strategy.table.context import Context


def prompt(context: Context, public: SpookyState, shows_danger: bool) -> str:
    rules, question = context.rules, context.question(public)
    if question:
        name = context.names[question.seat]
        if question.seat in context.people:
            return prompt_of(rules.vocabulary, question, name)
        return say("{name} is choosing ({source}).", name=name, source=question.program.name)
    holes = {
        "name": context.names[public.seat],
        "dice": rules.values.dice,
        "steps": reach(rules, public),
    }
    return say(_template(context, public, shows_danger), **holes)


def _template(context: Context, public: SpookyState, shows_danger: bool) -> str:
    if public.result:
        return "The game is over."
    if public.seat not in context.people:
        return "{name} is fighting." if public.fight else "{name} is on the move."
    if public.task == "roll":
        return "{name}: roll again." if public.rolled_again else "{name}: roll the {dice:die|dice}."
    if public.task == "walk" and shows_danger:
        return (
            "{name}: walk up to {steps:# step|# steps}. "
            "Tags show who could kill you there; red is a real risk."
        )
    if public.task == "walk":
        return "{name}: walk up to {steps:# step|# steps}. Drag your {@pawn}, or click a lit space."
    if public.task == "loot":
        return "{name}: take one {@body part} that you lack."
    if len(public.foes) > 1 and not public.fight:
        return "{name}: you fight each neighbour. Pick which one comes first."
    return "{name} attacked!" if public.fight else "{name} moved."
