"""A game written out as JSON Lines."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.errors import TabletopError
from tabletop.core.events import Event, event_json
from tabletop.core.files import cause, write_whole
from tabletop.lab.bench import Bench
from tabletop.lab.record import Record
from tabletop.lab.stops import result_of

_LOG_NAME = re.compile(r"(version-\d+/)?game-\d+\.jsonl")
_LOG_START = re.compile(rb'\{"game":"[^"]+","number":\d+,"seed":\d+,"seats":\[')


def clear_logs(folder: Path) -> None:
    """Removes an earlier run's games, known by their names and by how they begin."""
    try:
        for file in [*folder.glob("game-*.jsonl"), *folder.glob("version-*/game-*.jsonl")]:
            if _LOG_NAME.fullmatch(file.relative_to(folder).as_posix()) and _is_log(file):
                file.unlink()
                if file.parent != folder:
                    with contextlib.suppress(OSError):  # it goes only if it is empty
                        file.parent.rmdir()
    except OSError as error:
        raise TabletopError(f"{folder}: its old games cannot be removed: {cause(error)}") from error


def _is_log(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return bool(_LOG_START.match(stream.read(200)))


def write_log(folder: Path, bench: Bench, record: Record) -> None:
    if bench.version:
        folder /= f"version-{bench.version + 1}"
    name = f"game-{record.number:0{len(str(bench.study.games))}}.jsonl"
    lines = (msgspec.json.encode(entry) + b"\n" for entry in _entries(bench, record))
    write_whole(folder / name, b"".join(lines))


def _entries(bench: Bench, record: Record) -> Iterator[dict[str, Any]]:
    rules, study = bench.rules, bench.study
    public, rng = bench.deal(record.number)
    yield {
        "game": bench.edition.game.listing.id,
        "number": record.number,
        "seed": study.seed_of(record.number),
        "seats": study.bots,
        "expansions": study.setup.expansions,
        "rule_set": bench.edition.rule_set,
        "rules": bench.edition.content.game.rules,
        "cards": list(bench.card_names),
        "state": msgspec.to_builtins(public),
    }
    for count, move in enumerate(record.moves, 1):
        events: list[Event] = []
        entry: dict[str, Any] = {"seat": rules.to_act(public), "move": rules.notation(move)}
        rules.apply(public, rng, move, events.append)
        entry |= {"events": list(map(event_json, events)), "state": msgspec.to_builtins(public)}
        if outcome := result_of(rules, public):
            entry["outcome"] = outcome
        elif record.stop and count == len(record.moves):
            entry["stopped"] = record.stop.cause
        yield entry
