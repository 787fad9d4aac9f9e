"""Writing changed content into a version's YAML. Comments, order and anchors stay."""

from dataclasses import dataclass
from pathlib import Path

from tabletop.core.errors import TabletopError
from tabletop.core.files import cause, write_whole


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


def carry_out(rewrites: list[Rewrite]) -> None:
    for rewrite in rewrites:
        if bytes_in(rewrite.file) != rewrite.before:
            raise ChangedElsewhereError(rewrite.file)
    for rewrite in rewrites:
        if rewrite.after is not None:
            write_whole(rewrite.file.resolve(), rewrite.after)
            continue
        try:
            rewrite.file.unlink(missing_ok=True)
        except OSError as error:
            raise TabletopError(f"{rewrite.file}: cannot be removed: {cause(error)}") from error


def bytes_in(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TabletopError(f"{file}: cannot be read: {cause(error)}") from error
