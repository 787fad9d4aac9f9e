"""Is every rule, and every space of the board, ever needed?"""

from tabletop.core.wording import say
from tabletop.lab.advice import rule_advice
from tabletop.lab.answers import (
    NEVER,
    Answer,
    Finding,
    Question,
    Standard,
    Weight,
)
from tabletop.lab.figures import Figures
from tabletop.lab.measures import TURNS

_SPACES_NAMED = 6


def answers(figures: Figures, risk: float) -> list[Answer]:
    outline = figures.bench.outline
    if outline and not figures.finished:
        return []
    spaces = figures.spaces
    followed = sum(bool(it.keys) for it in outline.branches) if outline else 0
    rules = len(figures.bench.rules.event_kinds) + followed
    if not (spaces or rules):
        return []
    standard = Standard(figures.games, rules + len(spaces), risk)
    if_unseen = standard.weigh_absence(NEVER, figures.games)
    found = [_rules(figures, if_unseen)] if rules else []
    return [*found, _board(figures, spaces, if_unseen)] if spaces else found


def _rules(figures: Figures, if_unseen: Weight) -> Answer:
    question, rules = Question("rules", "Does every rule come up?"), figures.bench.rules
    silent = [
        description
        for kind, description in rules.event_kinds.items()
        if not figures["event", kind].x and kind not in rules.safety_nets
    ]
    outline = figures.bench.outline
    silent += [
        say("a step acts because {case}", case=branch.case)
        for at, branch in enumerate(outline.branches if outline else ())
        if branch.keys and not figures["branch", at].x
    ]
    if outline and not silent and not _came_up(figures) and not outline.follows_steps:
        return question.unasked("Its only rules that the lab can follow are for corner cases.")
    for description in silent:
        if question.count(if_unseen):
            template = "This never happened in {games:# game|# games}: {what}."
            evidence = say(template, games=figures.games, what=description)
            finding = _finding(figures, "silent_rule", "A rule never fires", evidence)
            question.report(if_unseen, finding, "A rule may never fire")
    return question.answer(
        _checked(figures),
        say("{n:# rule has|# rules have} not come up so far.", n=len(silent)),
    )


def _came_up(figures: Figures) -> list[str]:
    kinds = figures.bench.rules.event_kinds
    return [words for kind, words in kinds.items() if figures["event", kind].x]


def _checked(figures: Figures) -> str:
    if (outline := figures.bench.outline) is None:
        return "Each did, leaving aside those for corner cases."
    seen = _came_up(figures)
    followed = sum(bool(it.keys) for it in outline.branches)
    said = [say("These came up: {seen}.", seen="; ".join(seen))] if seen else []
    if followed:
        template = (
            "{n:The one step|Each of the # steps} with a condition that the lab follows acted."
        )
        said.append(say(template, n=followed))
    if others := len(outline.branches) - followed:
        said.append(say("It cannot follow {n:# step|# steps} with a condition.", n=others))
    return " ".join([*said, "Only that was checked."])


def _board(figures: Figures, spaces: list[tuple[int, int]], if_unseen: Weight) -> Answer:
    question = Question("board", "Is the whole board used?")
    outline, tally = figures.bench.outline, figures.tally
    cells = outline.parts.board.cells if outline and outline.parts.board else []
    used = {*tally.visits, *(cells[it] for it in tally.started_on)}
    unused, closed = [it for it in spaces if it not in used], []
    if outline and outline.space_picks:
        # Where players pick their spaces, one that the rules never offer is closed on purpose.
        offered = {cells[it] for it in tally.open_spaces}
        closed = [it for it in unused if it not in offered]
        unused = [it for it in unused if it in offered]
    if unused and question.count(if_unseen):
        evidence = say(
            "In {games:# game|# games}, no piece reached {unused:,} of the board's "
            "{spaces:# space|# spaces}: {places}.",
            games=figures.games,
            unused=len(unused),
            spaces=len(spaces),
            places=_named(figures, unused),
        )
        finding = _finding(figures, "unvisited_spaces", "Part of the board is never used", evidence)
        question.report(if_unseen, finding, "Part of the board may never be used")
    return question.answer(
        say(
            "Every space on offer was reached. No legal move offered {places}.",
            places=_named(figures, closed),
        )
        if closed
        else "Every space was reached.",
        say("{n:# space has|# spaces have} not been reached so far.", n=len(unused)),
    )


def _named(figures: Figures, spaces: list[tuple[int, int]]) -> list[str]:
    by_row = sorted(spaces, key=lambda it: it[::-1])
    names = [figures.space_name(it) for it in by_row[:_SPACES_NAMED]]
    more = len(spaces) - len(names)
    return [*names, say("{more:,} more", more=more)] if more else names


def _finding(figures: Figures, kind: str, title: str, evidence: str) -> Finding:
    watch = figures.highest(TURNS)
    return Finding(kind, title, evidence, watch, rule_advice(figures.bench, kind))
