"""A process that runs this package on one checkout's games, and answers requests."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parents[2]


class Side:
    def __init__(self, checkout: Path, scratch: Path) -> None:
        environment = os.environ | {"TABLETOP_HOME": str(scratch / "home")}
        if checkout != HERE:  # nothing is written into the other checkout
            environment["PYTHONPYCACHEPREFIX"] = str(scratch / "compiled")
        self._checkout = checkout
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__, str(checkout)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=HERE,
            env=environment,
            text=True,
        )

    def ask(self, request: str, *arguments: Any) -> Any:
        print(json.dumps([request, *arguments]), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            sys.exit(f"{self._checkout} stopped at the request “{request}”.")
        return json.loads(answer)

    def close(self) -> None:
        self._process.communicate()


def _serve(checkout: Path) -> None:
    # This package is already found, so only `tabletop` and `tests` come from the checkout.
    sys.path.insert(0, str(checkout))
    import tabletop
    from benchmarks.against_release.requests import Requests

    if Path(tabletop.__file__).parents[1] != checkout:
        sys.exit(f"{checkout} is not a checkout of Tabletop.")
    requests = Requests()
    for line in sys.stdin:
        request, *arguments = json.loads(line)
        print(json.dumps(getattr(requests, request)(*arguments)), flush=True)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
