"""Does a game end, start fairly, and stay open?"""

import math
from collections.abc import Iterator

from tabletop.core.wording import say
from tabletop.lab.advice import Advice, rule_advice
from tabletop.lab.answers import (
    FINE,
    PROBLEM,
    Answer,
    Finding,
    Limits,
    Question,
    Standard,
)
from tabletop.lab.careful import CarefulCheck
from tabletop.lab.exploits.hunt import Hunt
from tabletop.lab.figures import Figures
from tabletop.lab.measures import (
    DRAWN,
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    LEAD_CHANGES,
    TIMED_OUT,
    WON,
    Key,
)
from tabletop.lab.phrases import percent, with_interval
from tabletop.lab.questions.stopped import finding_for
from tabletop.lab.study import Showing

_RARELY_ENDLESS = 0.01
_SEAT = Limits(0.02, 0.05)  # above or below a fair share of wins
_RUNAWAY = 0.7  # of the way from a fair share to certainty
_LEAD = Limits(0.05, 0.1)  # the first is where `_RUNAWAY` lies
_ONE_SIDED = Limits(0.47, 0.49)  # from an even chance, for one side against the game
_DRAWS = Limits(0.2, 0.3)
_TIME_OUTS = Limits(0.35, 0.5)
_FEWEST_GAMES = 30  # to tell that most games have no early leader
_UNEQUAL_BOTS = "Only games between bots of one level can tell."
_ADVANTAGE = "An advantage for {side}", "A likely advantage for {side}"
_HANDICAP = "A handicap for {side}", "A likely handicap for {side}"


def answers(
    figures: Figures, risk: float, careful: CarefulCheck | None, hunts: list[Hunt]
) -> list[Answer]:
    standard = Standard(
        figures.games, len(figures.sides) + (4 if figures.bench.outline else 2), risk
    )
    found = [_ends(figures, standard, list(_stops(figures, careful, hunts)))]
    if figures.bench.outline and not figures.finished:
        return found
    if not figures.bench.is_one_side:
        found += [_fair_start(figures, standard), _comeback(figures, standard)]
        return [*found, _decided(figures, standard)] if figures.bench.outline else found
    return [*found, _challenge(figures, standard)] if figures.bench.has_winners else found


def _stops(figures: Figures, careful: CarefulCheck | None, hunts: list[Hunt]) -> Iterator[Finding]:
    """One for each sort, from the study's own games, or else from those of its slower checks."""
    bench, known = figures.bench, set(figures.tally.stopped)
    for it in sorted(figures.tally.stopped.values(), key=lambda it: -it.times):
        yield finding_for(bench, it.stop, it.times, figures.games, figures.showing(it.number))
    for game in careful.games if careful else ():
        if careful and game.stop and game.stop.sort not in known:
            known.add(sort := game.stop.sort)
            times = sum(bool(it.stop and it.stop.sort == sort) for it in careful.games)
            watch = Showing(game.number, careful.bots, moves=game.moves)
            yield finding_for(bench, game.stop, times, len(careful.games), watch)
    for hunt in hunts:
        for sort, (race, played) in hunt.troubled.items():
            if played.trouble and sort not in known:
                known.add(sort)
                watch = hunt.showing(race, played)
                yield finding_for(
                    hunt.bench, played.trouble, hunt.troubles[sort], hunt.games, watch
                )


def _ends(figures: Figures, standard: Standard, stops: list[Finding]) -> Answer:
    question, games = Question("ends", "Does every game end?"), figures.games
    needed = math.log(standard.risk) / math.log1p(-_RARELY_ENDLESS)
    if stops:
        question.count(PROBLEM)
        for finding in stops:
            question.report(PROBLEM, finding, finding.title)
    elif endless := games - figures.finished:
        evidence = say(
            "{endless:,} of {games:# game|# games} had no result after {cap:,} decisions.",
            endless=endless,
            games=games,
            cap=figures.bench.rules.move_cap,
        )
        title, watch = "Some games do not end", figures.lowest(FINISHED)
        advice = rule_advice(figures.bench, "endless_games")
        question.count(PROBLEM)
        question.report(PROBLEM, Finding("endless_games", title, evidence, watch, advice), title)
    else:
        question.count(FINE if games >= needed else standard.unknown(needed / games))
    return question.answer(
        say("All {games:,} did, so fewer than one in a hundred can be endless.", games=games),
        "All have so far, but a rare endless game could have been missed.",
    )


def _fair_start(figures: Figures, standard: Standard) -> Answer:
    question = Question("fair_start", "Is the start fair?")
    if not figures.has_equal_bots:
        return question.unasked(_UNEQUAL_BOTS)
    if not figures.finished:
        return question.unasked("No game ended, so nobody won.")
    fair = sum(figures["seat", seat].value for seat in figures.sides) / len(figures.sides)
    sides: dict[Key, str] = {FIRST_MOVER: "the side that moves first"}
    sides |= {("seat", seat): name.lower() for seat, name in figures.sides.items()}
    if not figures.has_first_mover:
        del sides[FIRST_MOVER]
    elif figures.bench.outline and figures.bench.outline.script.first:
        # The seat that always begins would tell the same again.
        sides = {
            key: side
            for key, side in sides.items()
            if key == FIRST_MOVER or figures[key] != figures[FIRST_MOVER]
        }
    for key, side in sides.items():
        wins = figures[key]
        # Of two seats, one's loss is only the other's gain told again.
        sign = int(key != FIRST_MOVER and len(figures.sides) == 2)
        if sign and len(sides) == 2 and FIRST_MOVER in sides:
            continue
        if question.count(weight := standard.weigh(wins.share, fair, _SEAT, sign)):
            is_ahead = wins.value > fair
            proved, suspected = (
                say(it, side=side) for it in (_ADVANTAGE if is_ahead else _HANDICAP)
            )
            evidence = say(
                "{side!c} won {share} of {games:# game|# games}, where {fair} would be fair.",
                side=side,
                share=with_interval(wins.share()),
                games=figures.finished,
                fair=percent(fair),
            )
            watch = figures.highest(key) if is_ahead else figures.lowest(key)
            kind = "seat_advantage"
            advice = rule_advice(figures.bench, kind if key == FIRST_MOVER and is_ahead else None)
            question.report(weight, Finding(kind, proved, evidence, watch, advice), suspected)
    furthest = max(sides, key=lambda key: abs(figures[key].value - fair))
    return question.answer(
        "No seat, nor moving first, is worth 5 points more or less than a fair share of wins.",
        say(
            "Furthest from a fair {fair} is {side}, with {share}.",
            fair=percent(fair),
            side=sides[furthest],
            share=with_interval(figures[furthest].share()),
        ),
    )


def _decided(figures: Figures, standard: Standard) -> Answer:
    question, notes = Question("decided", "Do games come to a clear win?"), []

    def test(key: Key, limits: Limits, finding: Finding, if_suspected: str) -> None:
        notes.append(finding.evidence)
        if question.count(weight := standard.weigh(figures[key].share, 0, limits, sign=1)):
            question.report(weight, finding, if_suspected)

    evidence = say(
        "{share} of {games:# game|# games} ended in a draw.",
        share=with_interval(figures[DRAWN].share()),
        games=figures.finished,
    )
    mend = Advice("Likely mend: a tie-break, as one more entry under winner.")
    finding = Finding("many_draws", "Many games are drawn", evidence, figures.highest(DRAWN), mend)
    test(DRAWN, _DRAWS, finding, "Many games may be drawn")
    if figures.bench.outline and (limit := figures.bench.outline.time_limit):
        evidence = say(
            "{share} ran to the limit, where {ending}.",
            share=with_interval(figures[TIMED_OUT].share()),
            ending=figures.bench.endings[limit],
        )
        mend = Advice("People may get there sooner. Likely mend: a nearer goal, or more time.")
        watch = figures.highest(TIMED_OUT)
        finding = Finding("out_of_time", "Many games run out of time", evidence, watch, mend)
        test(TIMED_OUT, _TIME_OUTS, finding, "Many games may run out of time")
    return question.answer(" ".join(notes), " ".join(notes))


def _challenge(figures: Figures, standard: Standard) -> Answer:
    question, wins = Question("challenge", "Can the game be both won and lost?"), figures[WON]
    note = say(
        "The bots won {share} of {games:# game|# games}.",
        share=with_interval(wins.share()),
        games=figures.finished,
    )
    if question.count(weight := standard.weigh(wins.share, 0.5, _ONE_SIDED)):
        if wins.value > 0.5:
            kind, titles = "too_easy", ("The game is hardly ever lost", "It may be too easy")
            watch, mend = figures.highest(WON), "Likely mend: a higher goal, or less time."
        else:
            kind, titles = "too_hard", ("The game is hardly ever won", "It may be too hard")
            watch = figures.lowest(WON)
            mend = "People may plan better than bots. Likely mend: a lower goal, or more time."
        advice = rule_advice(figures.bench, kind)
        finding = Finding(kind, titles[0], note, watch, advice if advice.text else Advice(mend))
        question.report(weight, finding, titles[1])
    return question.answer(note, note)


def _comeback(figures: Figures, standard: Standard) -> Answer:
    question = Question("comeback", "Can a side that falls behind still win?")
    if not figures.has_equal_bots:
        return question.unasked(_UNEQUAL_BOTS)
    if not figures.finished:
        return question.unasked("No game ended, so nobody won.")
    if not figures.knows_the_lead:
        return question.unasked("The bots cannot tell who is ahead in this game.")
    wins, fair = figures[EARLY_LEADER], figures.fair_share
    read = figures.finished * figures[LEAD_CHANGES].games / figures.games
    if 2 * wins.games < read:
        growth = _FEWEST_GAMES / read
        question.count(standard.unknown(growth) if growth > 1 else FINE)
        note = "Most games had no clear leader a third of the way through."
        return question.answer(note, note)
    note = say(
        "The side that led a third of the way through won {share} of {games:# game|# games}.",
        share=with_interval(wins.share()),
        games=wins.games,
    )
    sound = fair + _RUNAWAY * (1 - fair) - _LEAD.edge
    if question.count(weight := standard.weigh(wins.share, sound, _LEAD, sign=1)):
        finding = Finding(
            "runaway_leader",
            "An early lead decides the game",
            f"{note} The rest of the game changes little.",
            figures.highest(EARLY_LEADER),
            rule_advice(figures.bench, "runaway_leader"),
        )
        question.report(weight, finding, "An early lead may decide the game")
    return question.answer(note, note)
