"""What is wrong with a game's rules, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from tabletop.core.schema import Problem
from tabletop.core.wording import say
from tabletop.language.tree import Path


class RuleError(Exception):
    """Says what is wrong, and how to mend it. Whoever knows the place adds it."""

    def __init__(self, template: str, /, **holes: object) -> None:
        super().__init__(say(template, **holes))
        self.path: Path | None = None


class UnknownWordError(RuleError):
    """It is at fault where it is written, whatever `it` stands for."""


class AlreadyToldError(RuleError):
    """It only follows from a fault that is listed."""

    def __init__(self) -> None:
        super().__init__("")


@contextmanager
def at(path: Path) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        error.path = error.path or path
        raise


class Problems(list[Problem]):
    @contextmanager
    def noting(self, path: Path) -> Iterator[None]:
        """Notes a fault, and goes on after the block."""
        try:
            yield
        except AlreadyToldError:
            pass
        except RuleError as error:
            self.add(error.path or path, str(error))

    def add(self, path: Path, message: str, warning: bool = False) -> None:
        if (problem := Problem(path, message, warning)) not in self:
            self.append(problem)

    @property
    def has_faults(self) -> bool:
        return not all(problem.warning for problem in self)
