"""A choice that was made in secret, once the choices before it have been carried out."""

from tabletop.language.building import THING
from tabletop.language.compiler.machine import Machine
from tabletop.model.state import Move, State, Value


def as_it_stands(machine: Machine, s: State, move: Move) -> Move | None:
    """With a copy for each thing that has gone. None if none is left, or it cannot be paid for."""
    number, *chosen = move
    assert isinstance(number, int)
    action, kinds = machine.script.actions[number], machine.parts.kind_of
    names = [pick.variable for pick in action.picks]
    answers: list[Value] = []
    for pick, answer in zip(action.picks, chosen, strict=True):
        if pick.among.sort is THING:
            offered = machine.reading(pick.among, *names[: len(answers)])(s, None, s.seat, *answers)
            wanted = [answer] if isinstance(answer, int) else list(answer)
            for index, thing in enumerate(wanted):
                if thing not in offered:
                    # On a board, like pieces differ by where they stand.
                    free = (
                        it for it in offered if it not in wanted and s.where[it] >= len(s.ground)
                    )
                    copies = (it for it in free if kinds[it] == kinds[thing])
                    if (copy := next(copies, None)) is None:
                        return None
                    wanted[index] = copy
            answer = wanted[0] if isinstance(answer, int) else tuple(wanted)
        answers.append(answer)
    guards = [
        *action.guards,
        *(it for pick in action.picks for it in (*pick.where, *pick.such_that)),
    ]
    costs = (guard.test for guard in guards if guard.path[len(action.path) :][:1] == ("cost",))
    is_paid = all(machine.reading(test, *names)(s, None, s.seat, *answers) for test in costs)
    return (number, *answers) if is_paid else None
