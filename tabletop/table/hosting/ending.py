"""The end screen of a host's game that a designer's ending or step has ended, or has stopped."""

from msgspec.structs import replace

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.table import Summary
from tabletop.core.wording import say
from tabletop.language.tree import Ending
from tabletop.model.inventory import Sort
from tabletop.model.state import State
from tabletop.table.figures import figure_of
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.tablekit import end_screen


def summary_of(outfit: HostOutfit, state: State, area: Box) -> Summary:
    """Each plaque has the counter that decided it, or else the first that was added."""
    outcome = outfit.rules.outcome(state)
    assert outcome
    ending, counters = outfit.script.reasons.get(outcome.reason), outfit.survey.counters("player")
    phrases = [*(it.phrase for it in ending.winner), ending.when] if type(ending) is Ending else []
    read = [it.value for phrase in phrases for it in phrase.parts() if it.op == "counter"]
    telling = [it for it in (*read, *counters) if it in counters and not it.is_mark]

    def result_of(seat: Seat) -> str:
        word = end_screen.result_word(outcome, seat)
        word = "Out" if seat in state.out and seat not in outcome.winners else word
        figure = figure_of(outfit, state, telling[0], seat) if telling else None
        return say("{word} · {figure}", word=word, figure=figure.text) if figure else word

    if telling and telling[0].sort is Sort.NUMBER:  # the plaques lie in its order
        sign = next((it.sign for it in getattr(ending, "winner", ()) if it.sign), 1)
        amounts = (outfit.count(state, telling[0], it) for it in range(outfit.parts.seats))
        ranked = replace(outcome, scores=tuple(sign * it for it in amounts))
    else:
        ranked = outcome
    reason = outfit.story.ending(state).worded()
    return end_screen.summary_of(outfit.own, outfit.players, ranked, reason, area, result_of)
