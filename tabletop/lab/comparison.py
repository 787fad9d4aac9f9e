"""What differs between two versions: what the designer changed, and what came of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from tabletop.content.differences import differences as edits_in_words
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.lab.answers import Answer
from tabletop.lab.edits import CardEdit, card_edits
from tabletop.lab.figures import CardFigures, Figures
from tabletop.lab.measures import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    LEAD_CHANGES,
    SHARED,
    TURNS,
    WINNING_SCORE,
    WON,
    Key,
)
from tabletop.lab.phrases import Unit, amount, percent, points
from tabletop.lab.stats import Z95, Estimate, round_games, z_for

_FEWEST_GAMES = 20
_NOTICED = 0.01  # of a share
_NOTICED_PART = 0.03  # of an amount
_SUSPICION_RISK = 0.15  # among the main figures
_WORTH_SETTLING = 0.03  # of a share, and three times this part of an amount


class Rank(IntEnum):
    """How much a figure matters to a player, the most first."""

    EDITED_CARD = 0
    MAIN = 1
    PLAY = 2
    OTHER_CARD = 3
    EVENT = 4


@dataclass(frozen=True)
class Difference:
    key: Key
    title: str
    unit: Unit
    rank: Rank
    before: float
    after: float
    change: Estimate
    is_real: bool
    games_needed: int | None  # in all, for one that is likely but not yet proved

    @property
    def size(self) -> float:
        """In steps that a player could just notice."""
        return _size(self.unit, self.before, self.after)


class EditedCard(NamedTuple):
    edit: CardEdit
    before: CardFigures | None
    after: CardFigures


@dataclass(frozen=True)
class Comparison:
    before: Figures
    after: Figures
    edits: list[str]  # what the designer changed, in sentences
    cards: list[EditedCard]  # the new, renamed and altered ones that are in play
    answers: list[tuple[Answer, Answer]]  # before and after, where their verdicts differ
    differences: list[Difference]  # what matters most comes first

    @property
    def real(self) -> list[Difference]:
        """Those that are proved, and large enough to notice."""
        return [each for each in self.differences if each.is_real and each.size >= 1]

    @property
    def likely(self) -> list[Difference]:
        return [each for each in self.differences if each.games_needed]


class _Measure(NamedTuple):
    key: Key
    title: str
    unit: Unit
    rank: Rank
    before: float
    after: float
    change: Estimate
    can_be_real: bool


def compare(
    before: Figures, after: Figures, then: Sequence[Answer], now: Sequence[Answer], risk: float
) -> Comparison:
    """The bar for "real" rises with the number of figures. Only the main ones can be "likely"."""
    old, new = before.version.edition, after.version.edition
    edits = {edit.name: edit for edit in card_edits(old, new)}
    old_cards = {card.name: card for card in before.cards}
    pairs = [
        (old_cards.get((edits[card.name].was or "") if card.name in edits else card.name), card)
        for card in after.cards
    ]
    altered = {name for name, edit in edits.items() if not edit.plays_alike}
    paired = list(_paired_measures(before, after))
    with new.terms.in_use():
        measures = [*paired, *_card_measures(pairs, altered)]
        sentences = edits_in_words(old.content, new.content)
    proof = z_for(len(paired) + len(after.cards), risk)
    suspicion = z_for(sum(each.rank <= Rank.MAIN for each in measures), _SUSPICION_RISK)
    differences = [_judged(each, after, proof, suspicion) for each in measures]
    earlier = {answer.id: answer for answer in then if not answer.has_own_games}
    return Comparison(
        before,
        after,
        sentences,
        [EditedCard(edits[card.name], was, card) for was, card in pairs if card.name in edits],
        [(earlier[it.id], it) for it in now if it.id in earlier and _differ(earlier[it.id], it)],
        sorted(differences, key=lambda each: (each.rank, -each.size)),
    )


def _differ(before: Answer, after: Answer) -> bool:
    """Between "fine" and "not yet known" there is only chance."""
    old, new = ({(it.kind, it.card, it.title) for it in each.raised} for each in (before, after))
    return old != new


def _judged(measure: _Measure, after: Figures, proof: float, suspicion: float) -> Difference:
    key, title, unit, rank, old, new, change, can_be_real = measure
    gap = after.tally.gaps.get(key)
    margin = gap.mean(proof).high - gap.value if gap else proof * change.error
    is_real = can_be_real and abs(change.value) > margin
    is_likely = (
        can_be_real
        and rank <= Rank.MAIN
        and _size(unit, old, new) >= _WORTH_SETTLING / _NOTICED
        and abs(change.value) > suspicion * change.error
    )
    needed = None
    if is_likely and not is_real:
        needed = round_games(after.games * (1.2 * margin / change.value) ** 2)
    return Difference(key, title, unit, rank, old, new, change, is_real, needed)


def _size(unit: Unit, before: float, after: float) -> float:
    step = _NOTICED_PART * max(abs(before), abs(after), 0.3) if unit is amount else _NOTICED
    return abs(after - before) / step


def _paired_measures(before: Figures, after: Figures) -> Iterator[_Measure]:
    """Games are paired by seed."""
    for key, title, unit, rank in _paired_figures(before, after):
        if gap := after.tally.gaps.get(key):
            values = before[key].value, after[key].value
            yield _Measure(key, title, unit, rank, *values, gap.mean(), gap.games >= _FEWEST_GAMES)


def _paired_figures(before: Figures, after: Figures) -> Iterator[tuple[Key, str, Unit, Rank]]:
    old, new = before.bench.rules, after.bench.rules
    yield FINISHED, "Games that end", percent, Rank.MAIN
    yield TURNS, "Turns in a game, on average", amount, Rank.MAIN
    if after.has_first_mover:
        yield FIRST_MOVER, "Wins for the first mover", percent, Rank.MAIN
    if after.bench.is_one_side:
        if after.bench.has_winners:
            yield WON, "Games that are won", percent, Rank.MAIN
        yield ("score", 0), "The score, on average", amount, Rank.MAIN
    else:
        for seat, name in after.sides.items():
            yield ("seat", seat), say("Wins for {side}", side=name.lower()), percent, Rank.PLAY
        yield SHARED, "Shared wins", percent, Rank.PLAY
        if before.knows_the_lead and after.knows_the_lead:
            yield LEAD_CHANGES, "Lead changes in a game", amount, Rank.PLAY
            yield EARLY_LEADER, "Wins for the early leader", percent, Rank.PLAY
        yield WINNING_SCORE, "The winning score, on average", amount, Rank.PLAY
    for name in dict.fromkeys(it.name for it in (*before.actions, *after.actions)):
        yield ("action", name), say("{action}, times a game", action=name), amount, Rank.PLAY
    for ending, what in {**before.bench.endings, **after.bench.endings}.items():
        yield ("ending", ending), say("Ending: {what}", what=what), percent, Rank.PLAY
    for kind, what in {**old.event_kinds, **new.event_kinds}.items():
        yield ("event", kind), say("{what!c}, times a game", what=what), amount, Rank.EVENT


def _card_measures(
    pairs: list[tuple[CardFigures | None, CardFigures]], altered: set[str]
) -> Iterator[_Measure]:
    """Not paired: a changed deck deals other cards from the same seed."""
    for was, card in pairs:
        if was and was.has_effect and card.has_effect:
            old, new = was.effect, card.effect
            gap, error = new.value - old.value, math.sqrt(old.variance + new.variance)
            yield _Measure(
                ("effect", card.name),
                say("{card}: effect on winning, in points", card=title_of(card.name)),
                points,
                Rank.EDITED_CARD if card.name in altered else Rank.OTHER_CARD,
                old.value,
                new.value,
                Estimate(gap, gap - Z95 * error, gap + Z95 * error),
                can_be_real=True,
            )
