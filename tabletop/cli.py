"""The command line. `docs/commands.md` describes what is public about it."""

import argparse
import os
import sys
from collections.abc import Sequence

from tabletop import __version__
from tabletop.commands import streams, window
from tabletop.core.errors import TabletopError


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    streams.prepare(wants_console=bool(words))
    with streams.guarded_errors():
        try:
            with streams.guarded_output():
                options = _parse(words)
                return int(options.run(options))
        except TabletopError as error:
            print(error, file=sys.stderr)
            return error.exit_status
        except KeyboardInterrupt:
            return 130
        except streams.ReaderGone:
            return 1


def _parse(words: list[str]) -> argparse.Namespace:
    if not words:  # the usual start does not wait for the other commands to load
        return argparse.Namespace(run=window.run_app)
    from tabletop.commands import balance, content, playtest, printing, sheet

    parser = argparse.ArgumentParser(
        prog="tabletop", description="Play, test and print four small games."
    )
    parser.add_argument("--version", action="version", version=f"tabletop {__version__}")
    parser.set_defaults(run=window.run_app)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in (window, content, sheet, playtest, balance, printing):
        module.add_commands(commands)
    # A file or a folder dropped on the executable arrives as its only argument.
    if len(words) == 1 and words[0] not in commands.choices and os.path.exists(words[0]):  # noqa: PTH110
        return argparse.Namespace(run=window.run_dropped, file=words[0])
    return parser.parse_args(words)
