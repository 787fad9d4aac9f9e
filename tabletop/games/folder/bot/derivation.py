"""From a game's tree to the terms by which its states are judged."""

from collections.abc import Iterator, Sequence

from tabletop.games.folder.bot import cards, patterns
from tabletop.games.folder.bot.pieces import Pieces
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.scoring import Scoring
from tabletop.games.folder.bot.terms import Term
from tabletop.language import building as make
from tabletop.language.aiming.aims import Aim, aims_of
from tabletop.language.aiming.algebra import constant
from tabletop.language.aiming.causes import Cause, causes_of
from tabletop.language.course import Course
from tabletop.language.tree import Kinds, Phrase, Program

_MOST_AIMS = 8
_MOST_GOALS = 4
_MATERIAL = 0.5  # for a piece, in a game that is played for something else
_TRACK = 0.8  # for a whole track, which is less than for what lies at its end
_WINNING_SPACE = 0.9
_SCORING_SPACE = 0.4
_PROMOTING_SPACE = 0.15
_FLANKED = 0.4  # for a piece


class Derivation:
    def __init__(self, course: Course, sample: Sample) -> None:
        self._course, self._pieces = course, Pieces(course, sample)
        self._sample = sample
        self._causes = causes_of(course.script)
        self._scoring = scoring = Scoring(course, self._causes, sample)
        aims = aims_of(course.script, self._causes, course.parts.sides)[:_MOST_AIMS]
        self.races: list[Term] = []  # each is 0 at its finish
        self.terms: list[Term] = []
        plain = []
        for aim in aims:
            if shapes := list(self._shapes(aim, sample)):
                self.terms += shapes
            else:
                (self.races if aim.is_race else self.terms).append(scoring.term(aim))
                plain.append(aim)
        self.has_amounts = bool(plain)
        self.boxes, self.scores = scoring.boxes, scoring.scores
        self.terms += scoring.means()
        self.terms += cards.holdings(course, scoring.worths)
        self.terms += cards.insight(course, sample, cards.guessed_at(course.script))
        self.terms += cards.ease(course, sample, aims)
        self.terms += self._of_pieces(plain)

    def _shapes(self, aim: Aim, sample: Sample) -> Iterator[Term]:
        if aim.condition and not aim.only:
            yield from patterns.lines(self._course, aim.condition, 1 if aim.is_race else -1)
        if aim.condition and aim.is_race:
            yield from patterns.chains(self._course, self._pieces, sample.start, aim.condition)

    def _of_pieces(self, aims: Sequence[Aim]) -> Iterator[Term]:
        pieces, script = self._pieces, self._course.script
        wants_no_move = any(it.do == "win" for phase in script.phases for it in phase.if_stuck)
        yield from pieces.material(-1 if wants_no_move else _MATERIAL if aims else 1)
        yield from patterns.footholds(self._course, self._sample, _FLANKED)
        if progress := list(pieces.progress(self._causes, _TRACK)):
            yield from progress
            return
        if not any(it.do in ("put", "advance") for it in script.steps()):
            return
        wins = [it.condition for it in aims if it.condition and it.weight < 0]
        wins += [self._where(it) for it in self._causes if it.step.do == "win" and it.stance > 0]
        gains = [self._where(it) for it in self._causes if self._is_gain(it)]
        if prizes := list(pieces.prizes([*wins, *gains], _SCORING_SPACE)):
            yield from prizes
            gains = []
        for condition in wins[:_MOST_GOALS]:
            yield from pieces.goals(condition, _WINNING_SPACE)
        for condition in gains[:_MOST_GOALS]:
            yield from pieces.goals(condition, _SCORING_SPACE)
        marks = pieces.promotions()
        sets = [it for it in self._causes if it.step.do == "set" and it.conditions]
        for cause in [it for it in sets if it.step.value[0].name in marks][:1]:
            yield from pieces.goals(self._where(cause), _PROMOTING_SPACE, marks)

    def _is_gain(self, cause: Cause) -> bool:
        if cause.step.do != "add" or cause.amount is None or cause.stance < 0:
            return False
        return self._scoring.worths.get(cause.step.value[0], 0) * (constant(cause.amount) or 1) > 0

    def _where(self, cause: Cause) -> Phrase:
        """The conditions of a step. Those of a space's effect include being on such a space."""
        conditions, owner = list(cause.conditions), cause.owner
        if isinstance(owner, Program) and owner.piece:
            programs = self._course.script.space_programs
            kinds = Kinds("", frozenset(kind for kind, it in programs.items() if it is owner))
            conditions.append(make.test("is", make.named(owner.this), value=kinds))
        return make.all_of(conditions)
