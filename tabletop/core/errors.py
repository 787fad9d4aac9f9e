"""Failures that the user can mend. Their text is shown as it is, with no traceback."""


class TabletopError(Exception):
    """Bad content or a bad file."""

    exit_status = 1


class UsageError(TabletopError):
    """A wrong call."""

    exit_status = 2
