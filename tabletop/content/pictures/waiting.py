"""Whether to wait for a picture. Commands do; the window does not, and asks again later."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future  # the window opens sooner without it

Result = TypeVar("Result")


class PendingPictures:
    """The pictures that something was made without. False if there were none."""

    def __init__(self) -> None:
        self.futures: list[Future[Any]] = []

    def __bool__(self) -> bool:
        return bool(self.futures)

    def any_arrived(self) -> bool:
        return any(future.done() for future in self.futures)

    def all_arrived(self) -> bool:
        return all(future.done() for future in self.futures)


_pending: ContextVar[PendingPictures | None] = ContextVar("pending", default=None)


@contextlib.contextmanager
def without_waiting() -> Iterator[PendingPictures]:
    """Within it, a picture that is not ready passes its check, and is drawn as a blank."""
    token = _pending.set(pending := PendingPictures())
    try:
        yield pending
    finally:
        _pending.reset(token)


@contextlib.contextmanager
def waiting() -> Iterator[None]:
    """For what must be complete, even when the window asks for it."""
    token = _pending.set(None)
    try:
        yield
    finally:
        _pending.reset(token)


def result_of(future: "Future[Result]") -> Result | None:
    """None if it is not there yet, and the caller does not wait."""
    pending = _pending.get()
    if pending is not None and not future.done():
        pending.futures.append(future)
        return None
    while not future.done():
        # On Windows, Ctrl+C cannot end a wait that has no timeout.
        with contextlib.suppress(TimeoutError):
            future.exception(0.1)
    return future.result()
