"""The entry point of `python -m tabletop` and of the packaged executable."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from tabletop.commands.frozen import end_with_launcher, work_if_worker

        work_if_worker()
        end_with_launcher()

    from tabletop.cli import main

    sys.exit(main())
