"""Writing several files of a version as one step."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path

from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, put_in_place, staged


class ChangedElsewhereError(TabletopError):
    """The file is no longer what the change was made from. Nothing was written."""

    def __init__(self, file: Path) -> None:
        super().__init__(f"{file.name} has just been changed in another program; try again")


@dataclass(frozen=True)
class Rewrite:
    """None stands for a file that is not there."""

    file: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "Rewrite":
        return Rewrite(self.file, self.after, self.before)


def carry_out(rewrites: Sequence[Rewrite]) -> None:
    """All of them or none.

    What each file will hold, and what it held, is first put on disk beside it. From then on only
    renaming is needed, to go on or to go back, so a disk that fills up cannot stop either.
    """
    for rewrite in rewrites:
        if bytes_in(rewrite.file) != rewrite.before:
            raise ChangedElsewhereError(rewrite.file)
    with ExitStack() as staging:

        def ready(file: Path, data: bytes | None) -> Callable[[], None]:
            if data is None:
                return partial(_remove, file)
            target = file.resolve() if file.is_symlink() else file
            return partial(put_in_place, staging.enter_context(staged(target, data)), target)

        steps = [ready(each.file, each.after) for each in rewrites]
        ways_back = [ready(each.file, each.before) for each in rewrites[:-1]]
        with ExitStack() as going_back:
            for step, way_back in zip_longest(steps, ways_back):
                step()
                if way_back:
                    going_back.callback(way_back)
            going_back.pop_all()


def _remove(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise TabletopError(f"{file}: cannot be removed: {cause(error)}") from error


def bytes_in(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TabletopError(f"{file}: cannot be read: {cause(error)}") from error
