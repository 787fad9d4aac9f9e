"""The line that says who must do what."""

from collections.abc import Sequence

from tabletop.core.effects.sentences import prompt_of
from tabletop.core.table import Player, Stage
from tabletop.core.tablekit.picks import picked
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import TEAM_STYLES
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.state import OFF_BOARD, TEAM_OF, Public
from tabletop.games.spyral.table.picks import asked_of

_TARGETS = {
    "mine": "Put the {@mine} on a lit space beside {spy}.",
    "laser": "Put the {@laser} on a glowing edge near {spy}.",
    "trap": "Drop the card on a lit {@trap}, or click one, to remove it.",
    "space": "Drop the card on a lit space, or click one, to send {spy} there.",
    "way": "Drop the card on one of the arrows round {spy}, or click one.",
}


def prompt_for(parts: Components, players: Sequence[Player], public: Public, stage: Stage) -> str:
    if public.winner is not None:
        return say("{team} got the {@suitcase} home.", team=TEAM_STYLES[public.winner].title)
    if question := parts.runner.question(public):
        return prompt_of(parts.vocabulary, question, players[question.seat].name)
    team = TEAM_OF[public.seat]
    style = TEAM_STYLES[team]
    holes = {"name": players[public.seat].name, "team": style.name, "title": style.title}
    if public.spies[team].at == OFF_BOARD:
        if public.spies[team].loses_turn:
            return say("{spy} is knocked out.", spy=style.spy)
        return say("{name}: choose {@a START} for {spy} to come back on.", spy=style.spy, **holes)
    if asked := asked_of(parts, public, stage.picks):
        return say(
            _TARGETS[asked.what],
            spy=say("your {@spy}") if asked.team == team else say("the other {@spy}"),
        )
    if (card := picked(stage.picks, "card")) is not None:
        return _drop_prompt(parts, card)
    if not stage.offered:
        if public.second_card:
            return say("{title}, second card: {name} to play.", **holes)
        return say("{title}, first card: {name} to play.", **holes)
    if public.free_trap_used and public.played and public.played[-1].seat == public.seat:
        return say("{name}: that {@trap} was free, so drag another card onto the board.", **holes)
    if public.second_card:
        return say("{name}: drag {team}’s second card onto the board.", **holes)
    return say("{name}: drag {team}’s first card onto the board.", **holes)


def _drop_prompt(parts: Components, card: int) -> str:
    deeds = {(each.do, each.to) for each in parts.cards[parts.deck.kind_of[card]].effects}
    if deeds == {("move", "me")}:
        return say("Drop the card on the board, or click the board, to move your {@spy}.")
    if deeds == {("move", "rival")}:
        return say("Drop the card on the board, or click the board, to move the other {@spy}.")
    return "Drop the card on the board, or click the board, to play it."
