"""The command line. `docs/commands.md` describes what is public about it."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tabletop import __version__
from tabletop.commands import window
from tabletop.core.errors import TabletopError


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    options = _parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        return int(options.run(options))
    except TabletopError as error:
        print(error, file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, and Python would complain again as it flushes on exit.
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
        return 1


def _parse(words: list[str]) -> argparse.Namespace:
    if not words:  # the usual start does not wait for the other commands to load
        return argparse.Namespace(run=window.run_app)
    from tabletop.commands import content, playtest, printing

    parser = argparse.ArgumentParser(
        prog="tabletop", description="Play, test and print four small games."
    )
    parser.add_argument("--version", action="version", version=f"tabletop {__version__}")
    parser.set_defaults(run=window.run_app)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in (window, content, playtest, printing):
        module.add_commands(commands)
    # A file dropped on the executable arrives as its only argument.
    if len(words) == 1 and words[0] not in commands.choices and os.path.isfile(words[0]):  # noqa: PTH113
        return argparse.Namespace(run=window.run_dropped, file=words[0])
    return parser.parse_args(words)


def _prepare_streams() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed build
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
