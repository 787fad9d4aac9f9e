"""The entry point of `python -m tabletop` and of the packaged executable."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        # Without this, each worker of a packaged build would open a window of its own.
        multiprocessing.freeze_support()

        from tabletop.commands.launcher import end_with_launcher

        end_with_launcher()

    from tabletop.cli import main

    sys.exit(main())
