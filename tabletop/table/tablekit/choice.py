"""An effect's question at the table: its buttons, its gestures and its refusals."""

from collections.abc import Callable, Sequence

from tabletop.core.effects.programs import CONFIRM, Choose, Question
from tabletop.core.table import Button, Pick, Picks
from tabletop.core.wording import say

YES, NO = "effect:yes", "effect:no"
CHOICE_BUTTONS = (Button("Do it", YES), Button("No, thanks", NO))


def choice_gestures(
    question: Question, move: Choose, picks_for: Callable[[str, int], Sequence[Pick]]
) -> list[Picks]:
    """`picks_for(what, option)` gives each thing on the table that stands for an option."""
    if move.option is None:
        return [(NO,)]
    if question.what == CONFIRM:
        return [(YES,)]
    return [(pick,) for pick in picks_for(question.what, move.option)]


def choice_refusal(question: Question | None) -> str:
    """For any other move while a question waits, and for an answer when none does."""
    if question is None:
        return "There is nothing to choose now."
    if question.what == CONFIRM:
        return say("First answer {source} with one of the buttons.", source=question.program.name)
    return say(
        "{source} is waiting: pick one of the things that are lit.", source=question.program.name
    )
