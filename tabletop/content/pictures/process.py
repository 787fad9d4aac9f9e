"""Decoding in a watched process, and what a designer is told when that is stopped."""

from pathlib import Path

from tabletop.content import watched
from tabletop.content.faults import shortened
from tabletop.content.pictures import results
from tabletop.content.pictures.results import Decoded, Verdict


class Decoder:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._process = watched.Watched(_decoded)

    def decode(self, file: Path) -> Decoded:
        return self._attempt(file, results.MASTER_SIDE)

    def stop(self) -> None:
        self._process.stop()

    def _attempt(self, file: Path, side: int) -> Decoded:
        is_svg = file.suffix.lower() == ".svg"
        seconds = results.MAX_SVG_SECONDS if is_svg else results.MAX_BITMAP_SECONDS
        remedy = "remove its filters, or save it as a PNG" if is_svg else "save it smaller"
        try:
            return self._process.call(file, side, seconds=seconds, memory=results.MAX_MEMORY)
        except watched.NotStartedError as error:
            return _failure(f"cannot be drawn, as the drawing process did not start ({error})")
        except watched.CrashedError:
            return _failure("crashes the drawing process; simplify it, or export it as a PNG")
        except watched.StalledError:
            return _failure(f"was not drawn within {watched.STALLED_SECONDS} seconds; try again")
        except watched.OverMemoryError:
            fault = f"needs over the limit of {results.MAX_MEMORY:,} bytes of memory; {remedy}"
        except watched.OverTimeError:
            fault = f"takes over the limit of {seconds} seconds to draw; {remedy}"
        if is_svg and side != results.COARSE_SIDE:
            return self._attempt(file, results.COARSE_SIDE)
        return Decoded(Verdict(fault))


def _failure(fault: str) -> Decoded:
    return Decoded(Verdict(fault), lasting=False)


def _decoded(file: Path, side: int) -> Decoded:
    from tabletop.content.pictures.decoding import decode

    try:
        return decode(file, side)
    except Exception as error:  # Pillow has no one error for a damaged file
        cause = shortened(f"{type(error).__name__}: {error}", 80)
        return _failure(f"cannot be drawn ({cause}); export it again")
