"""The line that says who must do what."""

from collections.abc import Sequence

from tabletop.core.effects.sentences import prompt_of
from tabletop.core.ids import Seat
from tabletop.core.table import Player, Stage
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import TEAM_STYLES
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.state import TEAM_OF, Mission
from tabletop.games.spyral.rules.turns import DELIVERED
from tabletop.games.spyral.table.picks import asked_of
from tabletop.language.hosting.reactions import ANSWERING
from tabletop.table.tablekit.picks import picked

_TARGETS = {
    "mine": "Put the {@mine} on a lit space beside {spy}.",
    "laser": "Put the {@laser} on a glowing edge near {spy}.",
    "trap": "Drop the card on a lit {@trap}, or click one, to remove it.",
    "space": "Drop the card on a lit space, or click one, to send {spy} there.",
    "way": "Drop the card on one of the arrows round {spy}, or click one.",
}


def prompt_for(
    rules: CompiledRules, players: Sequence[Player], public: Mission, stage: Stage
) -> str:
    if public.result:
        if public.result.reason != DELIVERED or public.winner is None:
            return "The game is over."
        return say("{team} got the {@suitcase} home.", team=TEAM_STYLES[public.winner].title)
    if question := rules.runner.question(public):
        if question.what == ANSWERING:
            return _reaction_prompt(rules, players, public, question.seat)
        return prompt_of(rules.vocabulary, question, players[question.seat].name)
    team = TEAM_OF[public.seat]
    style = TEAM_STYLES[team]
    holes = {"name": players[public.seat].name, "team": style.name, "title": style.title}
    if public.is_off_board(team):
        if public.loses_turn(team):
            return say("{spy} is knocked out.", spy=style.spy)
        return say("{name}: choose {@a START} for {spy} to come back on.", spy=style.spy, **holes)
    if asked := asked_of(rules, public, stage.picks):
        return say(
            _TARGETS[asked.what],
            spy=say("your {@spy}") if asked.team == team else say("the other {@spy}"),
        )
    if (card := picked(stage.picks, "card")) is not None:
        return _drop_prompt(rules, card)
    hand = rules.hand_of(public, public.seat) if stage.offered else ()
    if hand and not any(rules.can_pay(public, it) for it in hand):
        return say(
            "{name}: you can use none of your cards, so drag one onto the board to discard it.",
            **holes,
        )
    if not stage.offered:
        if public.second_card:
            return say("{title}, second card: {name} to play.", **holes)
        return say("{title}, first card: {name} to play.", **holes)
    if public.free_trap_used and public.played and public.played[-1].seat == public.seat:
        return say("{name}: that {@trap} was free, so drag another card onto the board.", **holes)
    if public.second_card:
        return say("{name}: drag {team}’s second card onto the board.", **holes)
    return say("{name}: drag {team}’s first card onto the board.", **holes)


def _reaction_prompt(
    rules: CompiledRules, players: Sequence[Player], public: Mission, seat: Seat
) -> str:
    """It is the same whatever the seat holds."""
    card = title_of(rules.deck.entry_of[public.played[-1].card].name)
    template = "{name}: {player} plays {card}. Answer with a card, or let it act."
    return say(template, name=players[seat].name, player=players[public.seat].name, card=card)


def _drop_prompt(rules: CompiledRules, card: int) -> str:
    deeds = {(each.do, each.to) for each in rules.cards[rules.deck.kind_of[card]].effects}
    if deeds == {("move", "me")}:
        return say("Drop the card on the board, or click the board, to move your {@spy}.")
    if deeds == {("move", "rival")}:
        return say("Drop the card on the board, or click the board, to move the other {@spy}.")
    return "Drop the card on the board, or click the board, to play it."
