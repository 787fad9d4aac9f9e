"""A comparison in words, laid out once for the terminal, the web page and the window."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core.wording import say
from tabletop.lab.answers import VERDICTS, Answer
from tabletop.lab.comparison import Comparison, Difference, EditedCard, Rank
from tabletop.lab.measures import FIRST_MOVER, TURNS
from tabletop.lab.phrases import amount, from_to, interval, points, signed, with_interval

_MOST_ROWS = 12  # of the designer's own changes


class Row(NamedTuple):
    title: str
    values: str = ""  # before and after
    aside: str = ""


class Section(NamedTuple):
    title: str
    note: str
    rows: list[Row]


def heading_of(comparison: Comparison) -> str:
    return say("From {old} to {new}", old=comparison.before.label, new=comparison.after.label)


def sections_of(comparison: Comparison) -> Iterator[Section]:
    edits, note = comparison.edits, ""
    if not edits:
        note = "Nothing: the two versions are alike."
    elif edits[_MOST_ROWS:]:
        note = say(
            "These are the first {shown} of {all:,} changes.", shown=_MOST_ROWS, all=len(edits)
        )
    yield Section("What was changed", note, [Row(edit) for edit in edits[:_MOST_ROWS]])
    if cards := sorted(comparison.cards, key=lambda card: -abs(card.after.effect.value)):
        note = "Each one's effect on its holder's chance to win, in points."
        yield Section(
            "The changed cards", note, [_card_row(comparison, it) for it in cards[:_MOST_ROWS]]
        )
    if comparison.answers:
        rows = [_answer_row(*pair) for pair in comparison.answers]
        yield Section("Verdicts that differ", "", rows)
    shown = [each for each in comparison.differences if _is_shown(comparison, each)]
    rows = [_difference_row(comparison, each) for each in shown if each.rank != Rank.EDITED_CARD]
    yield Section("What it did to the game", verdict(comparison), rows)


def by_chance(comparison: Comparison) -> list[Row]:
    others = (each for each in comparison.differences if not _is_shown(comparison, each))
    return [row for each in others if (row := _difference_row(comparison, each)).values]


def verdict(comparison: Comparison) -> str:
    real, likely = len(comparison.real), len(comparison.likely)
    gaps = {each.key: each.change for each in comparison.differences}
    if real and likely:
        template = (
            "{real:# figure|# figures} changed by more than chance can explain, and "
            "{likely:# more|# more} probably changed."
        )
    elif real:
        template = "{real:# figure|# figures} changed by more than chance can explain."
    elif likely:
        template = "No change is proved yet, but {likely:# is|# are} likely."
    elif not any(change.low or change.high for change in gaps.values()):
        template = "Both played exactly the same games."
    elif comparison.answers:
        template = (
            "It is not yet known whether they differ: the verdicts may differ by chance. These "
            "games can miss a change of {missed}."
        )
    else:
        template = "No change shows. These games can miss one of {missed}."
    wins, turns = (3 * gaps[key].error if key in gaps else 1 for key in (FIRST_MOVER, TURNS))
    missed = "{turns} turns"
    if comparison.after.has_first_mover:
        missed = "{wins} points in the first mover's wins, or {turns} turns"
    missed = say(missed, wins=round(100 * wins), turns=amount(turns))
    return say(template, real=real, likely=likely, missed=missed)


def _is_shown(comparison: Comparison, difference: Difference) -> bool:
    return difference in comparison.real or difference in comparison.likely


def _difference_row(comparison: Comparison, difference: Difference) -> Row:
    change = difference.change
    if difference.unit is amount:
        aside = with_interval(change, signed)
    else:
        aside = say(
            "{by} points ({range})", by=points(change.value), range=interval(change, points)
        )
    if games := difference.games_needed:
        aside = say("{change}: likely, and {games:,} games should tell", change=aside, games=games)
    return Row(
        difference.title,
        from_to(difference.before, difference.after, difference.unit),
        aside,
    )


def _card_row(comparison: Comparison, card: EditedCard) -> Row:
    name, was = card.edit.name, card.edit.was
    template = "{name} (new)" if was is None else "{name}" if was == name else "{name} (was {was})"
    called = comparison.after.version.edition.terms.title
    title = say(template, name=called(name), was=called(was or ""))
    if not card.after.has_effect:
        return Row(title, "", "It cannot be rated from these games.")
    now = card.after.effect.mean()
    then = card.before.effect.value if card.before and card.before.has_effect else now.value
    values = from_to(then, now.value, points) or points(now.value)
    return Row(
        title,
        values,
        say("now between {low} and {high}", low=points(now.low), high=points(now.high)),
    )


def _answer_row(before: Answer, after: Answer) -> Row:
    old, new = ({each.title for each in answer.raised} for answer in (before, after))
    notes = [say("New: {title}.", title=title) for title in sorted(new - old)]
    gone = "Not seen now: {title}." if after.verdict == "unknown" else "Gone: {title}."
    notes += [say(gone, title=title) for title in sorted(old - new)]
    verdicts = dict.fromkeys(_verdict_word(answer) for answer in (before, after))
    return Row(after.question, " → ".join(verdicts), " ".join(notes))


def _verdict_word(answer: Answer) -> str:
    is_likely = answer.verdict == "unknown" and answer.suspicions
    return "Likely problem" if is_likely else VERDICTS[answer.verdict]
