"""The line that says who must do what."""

from tabletop.core.effects.sentences import prompt_of
from tabletop.core.hidden import View
from tabletop.core.table import Stage
from tabletop.core.wording import say
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.language.hosting.reactions import ANSWERING


def prompt(drawing: Drawing, view: View[PuzzleState], stage: Stage) -> str:
    rules, public = drawing.rules, view.public
    if public.result:
        return "The game is over."
    seat = rules.to_act(public)
    name = drawing.name(seat)
    if view.seat != seat:
        return say("Waiting for {name}.", name=name)
    if public.discards_due:
        template = "{name}: drag {n:# card|# cards} from your hand to the discards."
        return say(template, name=name, n=public.discards_due)
    if question := rules.runner.question(public):
        if question.what == ANSWERING:
            template = "{name}: you may answer {who}’s play with a lit card of your hand."
            return say(template, name=name, who=drawing.name(public.seat))
        return prompt_of(rules.vocabulary, question, name)
    if picks.chosen_target(public, stage.picks):
        return say("{name}: keep one card for your pile.", name=name)
    if public.attacker:
        kinds = rules.deck.kinds_of(public.own(public.attacker))
        template = (
            "{name}: attack with {@strength} {power}! Drag your {@combo} onto a lit one."
            if rules.fights.changes_others
            else "{name}: attack! Drag your {@combo} onto one with less {@health} than {power}."
        )
        return say(template, name=name, power=rules.fights.power(public, kinds, public.attacker))
    order, held = public.orders[seat], len(picks.numbers(stage.picks, "card"))
    holes = {"name": name, "order": order, "more": order - public.played - held}
    holes["full"] = rules.values.full_hand
    holes["rest"] = "draw two" if public.deck else "pass"
    if not view.hand:
        return say("{name}: you have no cards, so {rest}.", **holes)
    if held:
        return say(_with_a_card(order, rules.giants), **holes)
    return say(_with_nothing_picked(public, stage, rules.giants), **holes)


def _with_a_card(order: int, giants: bool) -> str:
    if giants:
        return "{name}: put it on something lit, or start a new {@combo}."
    if order == 1:
        return "{name}: put it on New {@combo}."
    if order == 3:
        return "{name}: pick {more:# more card|# more cards} to join it."
    return "{name}: now pick a lit card that fits it."


def _with_nothing_picked(public: PuzzleState, stage: Stage, giants: bool) -> str:
    order = public.orders[public.seat]
    if public.played:
        if picks.DONE in stage.offered or not order:
            return "{name}: play another card, or end your turn."
        return "{name}: you must play {more:# more card|# more cards}."
    may_rest = not stage.offered or bool(stage.offered & {picks.DECK, picks.DONE})
    if may_rest and len(stage.offered) == 1:
        return (
            "{name}: you cannot play {order} as ordered, so {rest}."
            if order
            else "{name}: nothing fits, so {rest}."
        )
    if order:
        return (
            "{name}: you must play {order:exactly one card|exactly # cards}, or {rest}."
            if may_rest
            else "{name}: with {full} or more cards you must play, and exactly {order}."
        )
    if not may_rest:
        return "{name}: with {full} or more cards you must play. Drag one onto another that fits."
    if giants:
        return "{name}: drag a card onto one that fits or to New {@combo}, or {rest}."
    return "{name}: drag a card onto one that fits, or {rest}."
