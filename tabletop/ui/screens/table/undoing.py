"""Taking a decision back, and asking the table first."""

from collections.abc import Callable

from tabletop.core.wording import say
from tabletop.play import endings
from tabletop.play.match import Match
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host


def step_to_undo(match: Match, automatic: bool) -> int | None:
    """A move that would at once make itself again is passed over, for the choice before it."""
    for index in range(match.undoable() or 0, 0, -1):
        step = match.steps[index]
        if not match.is_a_persons(step):
            continue
        if not automatic or endings.told(step):
            return index
        before = match.view(step.seat, index - 1)
        if match.table.automatic_move(before, match.moves(index - 1)) is None:
            return index
    return None


def undo(app: Host, match: Match, index: int, undone: Callable[[], object]) -> None:
    def take_back() -> None:
        while len(match.steps) > index:
            match.undo()
        undone()

    if index == match.undoable() and match.undo_is_free():
        take_back()
    else:
        confirm(app, *_question(match, index), "Undo", take_back, "Play on")


def _question(match: Match, index: int) -> tuple[str, str]:
    step, undone = match.steps[index], match.steps[index:]
    assert step.seat is not None
    people = {
        player.identity for player in (*match.players, step.seated[step.seat]) if not player.bot
    }
    title = "Does everyone agree to undo?" if len(people) > 1 else "Take your move back?"
    unworded = say("The last choice by {name}.", name=match.players[step.seat].name)
    point = say(
        "The game goes back to just before this:\n{line}",
        line=next(iter(match.log(step)), unworded),
    )
    notes = []
    if not all(map(match.is_a_persons, undone)):
        notes.append("The bots’ moves since then go back too.")
    elif match.to_act not in (None, step.seat) and not endings.is_resignation(step):
        notes.append("The turn has already passed on.")
    if any(each.reveals for each in undone):
        notes.append("A card was drawn or a die rolled, and it will come out the same again.")
    return title, "\n\n".join([point, " ".join(notes)]).strip()
