"""All that one move sets off, with the types that it has in this game."""

from typing import Protocol

from tabletop.core.effects.vocabulary import Chain
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import Cards
from tabletop.games.real_one.rules.ground import Ground
from tabletop.games.real_one.rules.state import Race
from tabletop.games.real_one.rules.teams import Teams
from tabletop.language.hosting.course import HostCourse
from tabletop.language.hosting.lasting import LastingEffects
from tabletop.language.hosting.runner import Runner
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.handling import Handling


class Equipped(Protocol):
    """What the parts of the rules need of the whole."""

    values: RuleValues
    board: Board
    ground: Ground
    teams: Teams
    cards: Cards
    vocabulary: HostVocabulary
    runner: Runner
    course: HostCourse
    handling: Handling
    lasting: LastingEffects
    is_plain: bool

    def is_halted(self, s: Race) -> bool: ...

    def finish(self, s: Race, winners: tuple[int, ...], reason: str) -> None: ...

    def before_setup(self, first: int) -> Race: ...


class RaceChain(Chain, gc=False):
    rules: Equipped
    public: Race
