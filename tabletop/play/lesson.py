"""A tutorial being played."""

from typing import Any

from tabletop.content.loading import load_edition, load_file
from tabletop.content.rule_sets import under_rules
from tabletop.core.errors import TabletopError
from tabletop.core.game import AnyGame, Edition
from tabletop.core.holes import filled_in, with_values
from tabletop.core.listing import Listing
from tabletop.core.rules import Setup
from tabletop.core.schema import RuleSet
from tabletop.core.table import Player
from tabletop.core.tutorial import Step, Tutorial, Tutorials
from tabletop.core.wording import advice_on
from tabletop.play.match import Match


def tutorials_of(game: AnyGame, rule_set: RuleSet | None = None) -> tuple[Tutorial[Any], ...]:
    path = game.listing.content / "tutorials.yaml"
    found: Tutorials[Any] = load_file(path, Tutorials[game.position_type])  # type: ignore[name-defined]
    return tuple(each for each in found.tutorials if rule_set in (None, *each.rule_sets))


def _check_seats(listing: Listing, tutorial: Tutorial[Any]) -> None:
    seats, where = len(tutorial.players), f"tutorials.yaml: {tutorial.title}"
    if not listing.min_seats <= seats <= listing.max_seats:
        raise TabletopError(f"{where}: the game is for {listing.players}, and this names {seats}")
    if not tutorial.learner or not set(tutorial.learner) <= set(range(seats)):
        raise TabletopError(f"{where}: learner must list seats from 0 to {seats - 1}")


class Lesson:
    def __init__(
        self,
        game: AnyGame,
        tutorial: Tutorial[Any],
        rule_set: RuleSet | None = None,
        themed: Edition | None = None,
    ) -> None:
        """It has the original's content, in the words and looks of `themed`.

        With no rule set, it is played under the first of its own.
        """
        players = [
            Player(name, None if seat in tutorial.learner else "easy")
            for seat, name in enumerate(tutorial.players)
        ]
        setup = Setup(len(players), tutorial.expansions)
        _check_seats(game.listing, tutorial)
        self.tutorial = tutorial
        self.rule_set = rule_set or tutorial.rule_sets[0]
        edition = under_rules(load_edition(game), self.rule_set, setup)
        edition = edition.in_theme_of(themed) if themed else edition
        self.title = tutorial.title_in(edition.terms)
        self.match = Match(edition, setup, players, tutorial.seed, position=tutorial.position)
        self.index = 0
        self._made = 0
        if game.listing.is_own:
            self._rehearse()

    def _rehearse(self) -> None:
        """A designer's tutorial may no longer fit their rules."""
        match = self.match.branch(0)
        for number, step in enumerate(self.tutorial.steps, 1):
            for notation in step.moves:
                if (move := match.move_named(notation)) is None:
                    legal = [match.rules.notation(it) for it in match.moves()]
                    advice = advice_on(notation, legal) if legal else "the game is over"
                    where = f"tutorials.yaml: {self.tutorial.title}, step {number}"
                    raise TabletopError(f"{where}: {notation} is no legal move there; {advice}")
                match.play(move)

    @property
    def step(self) -> Step | None:
        steps = self.tutorial.steps
        return steps[self.index] if self.index < len(steps) else None

    @property
    def words(self) -> str:
        """The coach's, with the values in force."""
        edition = self.match.edition
        text, values = self.step.say if self.step else "", edition.rule_values
        if edition.game.listing.is_own:
            return with_values(text, values)
        return edition.terms.fill(filled_in(text, values), values)

    @property
    def waiting(self) -> bool:
        """A step in which the learner makes no move stays until they have read it."""
        return self.step is not None and self._made == len(self.step.moves)

    def expected(self) -> Any | None:
        """The move that the script has next, whoever is to make it."""
        if self.step is None or self.waiting:
            return None
        notation = self.step.moves[self._made]
        move = self.match.move_named(notation)
        if move is None:
            legal = [self.match.rules.notation(move) for move in self.match.moves()]
            raise LookupError(f"step {self.index + 1} wants {notation!r}, not one of {legal}")
        return move

    def advance(self) -> None:
        """After the expected move is made, or a waiting step is read."""
        if not self.waiting:
            self._made += 1
            movers = {step.seat for step in self.match.steps[-self._made :]}
            if not self.waiting or movers.isdisjoint(self.tutorial.learner):
                return
        self.index, self._made = self.index + 1, 0
