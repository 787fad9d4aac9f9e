"""Why a move is not legal, in the game's words."""

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.programs import Choose
from tabletop.core.effects.sentences import deed_of
from tabletop.core.wording import say
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules.board import Edge
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.options import meaning_of
from tabletop.games.spyral.rules.state import TEAM_OF, Mission, OwnMove, Respawn
from tabletop.language.hosting.reactions import ANSWERING
from tabletop.table.tablekit.choice import choice_refusal

COME_BACK_FIRST = "First bring your {@spy} back: choose {@a START}."

_OUT_OF_REACH = {
    "mine": "{@A mine} goes on one of the four spaces beside {spy}, never diagonally.",
    "laser": "Too far: {@a laser} goes on an edge of the 3×3 block round {spy}.",
    "way": "Pick one of the four arrows round {spy}.",
    "card": "You must keep one card, and can discard only one that you hold.",
    ANSWERING: "Only a card that says so can be played in answer, and you must be able to pay.",
    "trap": "That is not {@a trap} that you can remove: {deed}.",
    "space": "That space is taken or out of reach: {deed}.",
}


def refusal_of(rules: CompiledRules, public: Mission, move: OwnMove) -> str:
    hand = rules.hand_of(public, rules.to_act(public))
    question = rules.runner.question(public, hand)
    if question and isinstance(move, Choose) and move.option and question.target is not None:
        return _bad_option(rules, public, question.line, question.program.holder, move.option)
    if question or isinstance(move, Choose):
        return choice_refusal(question)
    is_knocked_out = public.is_off_board(TEAM_OF[public.seat])
    if isinstance(move, Respawn):
        if not is_knocked_out:
            return say("Your {@spy} is already on the board. Play a card.")
        if move.start in rules.board.starts:
            return say("The other {@spy} is standing on that {@START}. Choose the free one.")
        return say("{@A spy} can only come back on {@a START}.")
    if is_knocked_out:
        return say(COME_BACK_FIRST)
    if move.kind not in rules.deck.kinds_among(hand):
        return "You do not hold that card."
    card, held = rules.cards[move.kind], rules.deck.first_of(move.kind, hand)
    if card.price and not rules.can_pay(public, held):
        return card.price.refusal(public, rules.cause_on(public.seat, held))
    if not (card.question and card.program):
        return "This card needs no target. Drop it anywhere on the board."
    if move.option is None:
        return say("First {task}.", task=say(card.question.prompt))
    return _bad_option(rules, public, card.program.lines[0], DECK, move.option)


def _bad_option(rules: CompiledRules, public: Mission, line: Line, holder: str, option: int) -> str:
    assert line.ask is not None
    board, (sort, number) = rules.board_in(public), meaning_of(option)
    if sort == "space" and number in board.walls:
        return "Nothing can go on a solid space."
    if sort == "edge" and number in board.edges and board.walls & {*board.sides(Edge(number))}:
        return say("No {@spy} can cross the side of a solid space, so no {@laser} goes there.")
    spy = say("your {@spy}") if line.effect.to == "me" else say("that {@spy}")
    deed = deed_of(rules.vocabulary, line.effect, holder)
    return say(_OUT_OF_REACH[line.ask.what], spy=spy, deed=deed)
