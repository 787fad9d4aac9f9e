"""Can each of the designer's actions be taken, and is each ever worth taking?"""

from tabletop.core.wording import say
from tabletop.lab.advice import Advice
from tabletop.lab.answers import NEVER, Answer, Finding, Limits, Question, Standard
from tabletop.lab.figures import ActionFigures, Figures
from tabletop.lab.measures import TURNS
from tabletop.lab.phrases import percent

_IDLE = Limits(0.01, 0.015)  # below `_WANTED`
_WANTED = 0.03  # of the games in which an action is legal, those in which somebody takes it


def answers(figures: Figures, risk: float) -> list[Answer]:
    # Passing, and what is only for a player who is stuck, may well never be needed.
    actions = [it for it in figures.actions if not it.is_spare]
    if len(figures.actions) < 2 or not actions or not figures.finished:
        return []
    question = Question("actions", "Does every action get taken?")
    standard = Standard(figures.games, len(actions), risk)
    for action in actions:
        if action.legal:
            _ask_if_taken(question, standard, figures, action)
        elif question.count(weight := standard.weigh_absence(NEVER, figures.games)):
            template = "In {games:# game|# games}, there was no turn in which {action} was legal."
            finding = Finding(
                "dead_action",
                say("{action} can never be taken", action=action.name),
                say(template, games=figures.games, action=action.name),
                figures.highest(TURNS),
                Advice("Likely mend: loosen its when or its cost, or what it picks from."),
            )
            question.report(weight, finding, say("{action} may never be legal", action=action.name))
    rare = [it.name for it in actions if it.games_taken.value < _WANTED]
    unknown = say("Seldom or never taken so far: {actions}.", actions=rare)
    return [question.answer("Each did.", unknown if rare else "Each did, but in few games.")]


def _ask_if_taken(
    question: Question, standard: Standard, figures: Figures, action: ActionFigures
) -> None:
    weight = standard.weigh(action.games_taken.share, _WANTED, _IDLE, sign=-1)
    if not question.count(weight):
        return
    evidence = say(
        "{action} was legal {legal:# time|# times}, and the bots took it {taken:# time|# times}.",
        action=action.name,
        legal=action.legal,
        taken=action.taken,
    )
    mend = say("Likely mend: make {action} give more, or cost less.", action=action.name)
    rivals = (it for it in figures.actions if it.phase == action.phase and it.name != action.name)
    if best := max(rivals, key=lambda it: it.chosen.x, default=None):
        template = " Given a choice, they took {best} {share} of the time."
        evidence += say(template, best=best.name, share=percent(best.chosen.value))
        mend += say(" Or {best} may be too strong.", best=best.name)
    title = say("{action} is hardly ever taken", action=action.name)
    finding = Finding("dead_action", title, evidence, figures.highest(TURNS), Advice(mend))
    question.report(weight, finding, say("{action} may hardly be taken", action=action.name))
