"""Results as the object of `playtest --json`. `docs/playtesting.md` lists its keys."""

from typing import Any

from tabletop.lab.answers import Finding
from tabletop.lab.comparison import Difference, EditedCard
from tabletop.lab.figures import CardFigures, Figures
from tabletop.lab.measures import (
    EARLY_LEADER,
    FIRST_MOVER,
    FORCED,
    LEAD_CHANGES,
    POINTLESS,
    SHARED,
    TURNS,
    WON,
)
from tabletop.lab.questions.stopped import phase_of
from tabletop.lab.results import Results
from tabletop.lab.stats import Estimate, quantile
from tabletop.lab.study import Study

Json = dict[str, Any]


def document_of(results: Results) -> Json:
    study = results.study
    versions = [_version(results, index) for index in range(len(results.versions))]
    document = {
        "game": study.versions[0].edition.game.listing.id,
        "seed": study.seed,
        "seconds": round(results.seconds, 3),
        "rule_set": study.versions[0].edition.rule_set,
        "expansions": study.setup.expansions,
        **versions[0],
    }
    if results.comparisons:
        document["versions"] = versions
        document["comparisons"] = [
            {
                "before": comparison.before.label,
                "after": comparison.after.label,
                "edits": comparison.edits,
                "cards": [_edited_card(each) for each in comparison.cards],
                "differences": [_difference(each) for each in comparison.differences],
            }
            for comparison in results.comparisons
        ]
    return document


def _version(results: Results, index: int) -> Json:
    figures, study = results.versions[index], results.study
    rules = figures.bench.rules
    document = {
        "version": figures.label,
        "games": figures.games,
        "finished": figures.finished,
        "decisions": figures.tally.decisions,
        "seats": [
            {"bot": bot, **_estimate("win_rate", figures["seat", seat].share())}
            for seat, bot in enumerate(study.bots)
        ],
        "first_mover": _estimate("win_rate", figures[FIRST_MOVER].share()),
        "early_leader": _estimate("win_rate", figures[EARLY_LEADER].share()),
        "shared_wins": _estimate("rate", figures[SHARED].share()),
        "turns": _turns(figures),
        "lead_changes": _estimate("mean", figures[LEAD_CHANGES].mean()),
        "forced_turns": _estimate("rate", figures[FORCED].share()),
        "pointless_turns": _estimate("rate", figures[POINTLESS].share()),
        "endings": {ending: int(figures["ending", ending].x) for ending in figures.bench.endings},
        "ending_rates": {
            ending: _estimate("rate", figures["ending", ending].share())
            for ending in figures.bench.endings
        },
        "events": {kind: _round(figures["event", kind].value) for kind in rules.event_kinds},
        "event_means": {
            kind: _estimate("mean", figures["event", kind].mean()) for kind in rules.event_kinds
        },
        "event_rates": {
            kind: _estimate("rate", figures["event_seen", kind].share())
            for kind in rules.event_kinds
        },
        "cards": [_card(card) for card in figures.cards],
        "visits": [
            {"column": column, "row": row, "mean": _round(times / figures.games)}
            for (column, row), times in sorted(figures.tally.visits.items())
        ],
        "findings": [_finding(each, study) for each in results.findings[index]],
        "suspicions": [
            {**_finding(each, study), "games_needed": each.games_needed}
            for each in results.suspicions[index]
        ],
        "questions": [
            {
                "id": each.id,
                "question": each.question,
                "verdict": each.verdict,
                "message": each.note,
                "games_needed": each.games_needed,
            }
            for each in results.answers[index]
        ],
    }
    if figures.bench.outline or figures.tally.stopped:
        document["stopped"] = [
            {
                "cause": it.stop.cause,
                "games": it.times,
                "number": it.number,
                "phase": phase_of(figures.bench, it.stop),
                "seat": it.stop.seat,
                "turn": it.stop.turn,
            }
            for it in figures.tally.stopped.values()
        ]
    return _in_the_language(figures, document) if figures.bench.outline else document


def _in_the_language(figures: Figures, document: Json) -> Json:
    """A figure that does not apply to the game is null."""
    bench = figures.bench
    assert bench.outline
    if not figures.has_first_mover:
        document["first_mover"] = None
    if bench.is_one_side:
        document |= dict.fromkeys(("early_leader", "shared_wins", "lead_changes"))
    if not figures.knows_the_lead:
        document |= dict.fromkeys(("early_leader", "lead_changes"))
    if not figures.can_rate_choices:
        document["pointless_turns"] = None
    for entry, card in zip(document["cards"], figures.cards, strict=True):
        entry |= {"deck": card.deck, "offered": int(card.taken.y), "taken": int(card.taken.x)}
        if card.name in bench.outline.unjudged:
            entry["effect"] = None
    has_wins = bench.is_one_side and bench.has_winners
    scores = [figures["score", seat] for seat in range(bench.study.setup.seats)]
    return document | {
        "wins": _estimate("rate", figures[WON].share()) if has_wins else None,
        "scores": [_estimate("mean", it.mean()) for it in scores if it.games],
        "ending_words": dict(bench.endings),
        "actions": [
            {"name": it.name, "legal": it.legal, "taken": it.taken} for it in figures.actions
        ],
        "unjudged_cards": bench.outline.unjudged,
    }


def _finding(finding: Finding, study: Study) -> Json:
    watch = finding.watch
    return {
        "kind": finding.kind,
        "title": finding.title,
        "message": finding.message,
        "mend": dict(finding.advice.values),
        "watch": {
            "number": watch.number,
            "seed": study.seed_of(watch.number if watch.deal is None else watch.deal),
            "seats": watch.bots or study.bots,
            "habits": watch.habits,
        },
    }


def _turns(figures: Figures) -> Json:
    lengths = figures.tally.lengths
    return {
        **_estimate("median", quantile(lengths, 0.5)),
        "p10": quantile(lengths, 0.1).value,
        "p90": quantile(lengths, 0.9).value,
        "max": max(lengths),
        "mean": _round(figures[TURNS].value),
    }


def _card(card: CardFigures) -> Json:
    return {
        "name": card.name,
        "copies": card.copies,
        "drawn": card.drawn,
        "played": card.played,
        "use": _estimate("rate", card.use.share()),
        **_estimate("win_rate", card.holders.share()),
        "effect": _effect(card),
    }


def _edited_card(card: EditedCard) -> Json:
    before = card.before and _effect(card.before)
    return {
        "name": card.edit.name,
        "was": card.edit.was,
        "before": before,
        "after": _effect(card.after),
    }


def _effect(card: CardFigures) -> Json | None:
    return _estimate("change", card.effect.mean()) if card.has_effect else None


def _difference(difference: Difference) -> Json:
    group, name = difference.key
    return {
        "figure": name if group == "game" else f"{group}:{name}",
        "title": difference.title,
        "before": _round(difference.before),
        "after": _round(difference.after),
        **_estimate("change", difference.change),
        "real": difference.is_real,
        "games_needed": difference.games_needed,
    }


def _estimate(name: str, estimate: Estimate) -> Json:
    return {
        name: _round(estimate.value),
        "low": _round(estimate.low),
        "high": _round(estimate.high),
    }


def _round(value: float) -> float:
    return round(value, 6)
