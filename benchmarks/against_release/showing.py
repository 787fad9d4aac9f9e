"""A seeded game as the players read and see it."""

from collections.abc import Iterator

from benchmarks.against_release.interface import dice_of
from benchmarks.against_release.playing import Line, Tracer
from tabletop.core.geometry import Box
from tabletop.core.table import Item, Layout, Player, Stage
from tabletop.play.match import Match
from tabletop.play.picker import Picker

_AREA = Box(0, 56, 1280, 664)  # of a 1280×720 window, under its bar
_SUMMARY = Box(0, 0, 1100, 440)
_LAYOUT_EVERY = 5  # decisions
_NAMES = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fen", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lu")


def new_match(tracer: Tracer, seed: int) -> Match:
    setup = tracer.rules.setup
    return Match(tracer.edition, setup, [Player(it) for it in _NAMES[: setup.seats]], seed)


def next_move(tracer: Tracer, match: Match) -> object:
    last = match.steps[-1]
    return tracer.chosen(
        last.public, dice_of(last), match.moves(), match.seed, len(match.steps) - 1
    )


def words(tracer: Tracer, seed: int, decisions: int) -> Iterator[Line]:
    match = new_match(tracer, seed)
    cards = tracer.edition.kit(match.setup.expansions).cards
    yield {"cards": [[it.name, it.meaning] for it in cards], "log": match.log(match.steps[0])}
    while not match.outcome and len(match.steps) <= decisions:
        move, view = next_move(tracer, match), match.view(match.to_act)
        offered = Picker(match.rules, match.table, view, match.moves()).offered
        prompt = match.table.layout(view, Stage(_AREA, offered=offered)).prompt
        match.play(move)
        step = match.steps[-1]
        yield {"prompt": prompt, "move": step.move, "log": match.log(step), "reveals": step.reveals}
    if match.outcome:
        summary = match.table.summary(match.view(None), _SUMMARY)
        yield {"headline": summary.headline, "reason": summary.reason}


def layouts(tracer: Tracer, seed: int, decisions: int) -> Iterator[Line]:
    """Of the seat to act, with nothing picked, and with all but the last pick of its move."""
    match = new_match(tracer, seed)
    while not match.outcome and len(match.steps) <= decisions:
        move = next_move(tracer, match)
        line: Line = {"move": tracer.notation(move)}
        if (len(match.steps) + seed) % _LAYOUT_EVERY == 0:
            view, table = match.view(match.to_act), match.table
            picker = Picker(match.rules, table, view, match.moves())
            line["gestures"] = gestures = table.gestures(view, move)
            line["table"] = _seen(table.layout(view, Stage(_AREA, offered=picker.offered)))
            picker.picks = tuple(gestures[0][:-1])
            stage = Stage(_AREA, picker.picks, picker.offered)
            if picker.picks:
                line["half made"] = _seen(table.layout(view, stage))
            line["preview"] = table.preview(view, stage, move).text
        match.play(move)
        yield line
    yield {"onlooker": _seen(match.table.layout(match.view(None), Stage(_AREA)))}


def _seen(layout: Layout) -> Line:
    return {
        "prompt": layout.prompt,
        "buttons": [[it.label, it.pick] for it in layout.buttons],
        "items": {it.key: _item(it) for it in layout.items},
        "order": [it.key for it in layout.items],
    }


def _item(item: Item) -> Line:
    box, tip = item.box, item.tip
    corner_and_size = [round(float(it), 1) + 0.0 for it in (box.x, box.y, box.w, box.h)]
    return {"box": corner_and_size, "pick": item.pick, "tip": tip and [tip.title, tip.text]}
