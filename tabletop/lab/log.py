"""A game written out as JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.events import Event, event_json, state_json
from tabletop.core.files import write_whole
from tabletop.lab.bench import Bench
from tabletop.lab.record import Record


def write_log(folder: Path, bench: Bench, record: Record) -> None:
    if bench.version:
        folder /= f"version-{bench.version + 1}"
    name = f"game-{record.number:0{len(str(bench.study.games))}}.jsonl"
    lines = (msgspec.json.encode(entry) + b"\n" for entry in _entries(bench, record))
    write_whole(folder / name, b"".join(lines))


def _entries(bench: Bench, record: Record) -> Iterator[dict[str, Any]]:
    rules, study = bench.rules, bench.study
    public, hidden = bench.deal(record.number)
    yield {
        "game": bench.edition.game.listing.id,
        "number": record.number,
        "seed": study.seed_of(record.number),
        "seats": study.bots,
        "expansions": study.setup.expansions,
        "rules": bench.edition.content.game.rules,
        "cards": list(bench.card_names),
        "state": state_json(public),
    }
    for move in record.moves:
        events: list[Event] = []
        entry: dict[str, Any] = {"seat": rules.to_act(public), "move": rules.notation(move)}
        rules.apply(public, hidden, move, events.append)
        entry |= {"events": list(map(event_json, events)), "state": state_json(public)}
        if outcome := rules.outcome(public):
            entry["outcome"] = outcome
        yield entry
