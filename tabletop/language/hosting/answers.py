"""The move that answers a question of the language, in a host."""

from msgspec import Struct

from tabletop.language.notation import Notation
from tabletop.language.tree import Script
from tabletop.model.state import Question, Value


class Answer(Struct, frozen=True):
    at: str  # a key of `Script.asking`
    value: Value | None  # None declines


def answers_to(question: Question) -> list[Answer]:
    values = [*question.options, *[None] * question.may_decline]
    return [Answer(question.frame.at, value) for value in values]


def notation_of(script: Script, names: Notation, answer: Answer) -> str:
    step = script.asking[answer.at]
    if answer.value is None:
        return "decline"
    if step.do == "pick":
        return f"pick {names.answer(step.value[0].among, answer.value)}"
    if step.do == "choose":
        assert isinstance(answer.value, int)
        return f"option {answer.value + 1}"
    return "accept" if step.do == "may" else "go on"
