"""How far a game's counters go, from a few seeded games of random moves."""

from tabletop.core.events import Event
from tabletop.core.rng import Rng
from tabletop.language.course import Course
from tabletop.language.tree import Script
from tabletop.model.events import Counted

_GAMES = 6  # at the fewest seats, and as many at the most
_MOST_WORK = 12_000  # for each of the two, in moves on offer: the workshop waits for a kit
_DECISION = 10  # what making a move costs besides


def reach_of(script: Script) -> dict[str, tuple[int, int]]:
    """The lowest and the highest value of each counter."""
    inventory = script.inventory
    found = {name: (it.start, it.start) for name, it in inventory.counters.items()}
    for seats in {inventory.fewest_seats, inventory.most_seats}:
        course = Course(script, seats)
        for slot, value in _values(course):
            name = course.parts.slot_holders[slot][0].name
            found[name] = min(found[name][0], value), max(found[name][1], value)
    return found


def _values(course: Course) -> set[tuple[int, int]]:
    """Each with its slot. Events tell of those that are reset before the next decision."""
    found: set[tuple[int, int]] = set()

    def note(event: Event) -> None:
        if isinstance(event, Counted):
            found.add((event.slot, event.after))

    work = 0
    for seed in range(_GAMES):
        state = course.dealt(rng := Rng(seed))
        found.update(enumerate(state.numbers[: len(course.parts.slot_holders)]))
        while not state.result and work < _MOST_WORK:
            moves = course.moves(state)
            work += _DECISION + len(moves)
            # An action with many moves would crowd out the rest.
            action = rng.choice(list(dict.fromkeys(move[0] for move in moves)))
            course.apply(state, rng, rng.choice([it for it in moves if it[0] == action]), note)
    return found
