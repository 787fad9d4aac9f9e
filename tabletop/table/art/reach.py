"""How far a game's counters go, from a few seeded games of random moves."""

from collections.abc import Iterable

from tabletop.core.events import Event
from tabletop.core.rng import Rng
from tabletop.language.model_rules import AnyModelRules
from tabletop.model.events import Counted

Reach = dict[str, tuple[int, int]]  # the lowest and the highest value of each counter

_GAMES = 6  # under each of the rules
_MOST_WORK = 12_000  # for each of them, in moves on offer: the workshop waits for a kit
_DECISION = 10  # what making a move costs besides


def reach_of(games: Iterable[AnyModelRules]) -> Reach:
    """`games` are the rules for the fewest seats, and for the most."""
    found: Reach = {}
    for rules in games:
        for name, counter in rules.parts.inventory.counters.items():
            found.setdefault(name, (counter.start, counter.start))
        for slot, value in _values(rules):
            name = rules.parts.slot_holders[slot][0].name
            found[name] = min(found[name][0], value), max(found[name][1], value)
    return found


def _values(rules: AnyModelRules) -> set[tuple[int, int]]:
    """Each with its slot. Events tell of those that are reset before the next decision."""
    found: set[tuple[int, int]] = set()

    def note(event: Event) -> None:
        if isinstance(event, Counted):
            found.add((event.slot, event.after))

    work = 0
    for seed in range(_GAMES):
        state = rules.start(rng := Rng(seed))
        found.update(enumerate(state.numbers[: len(rules.parts.slot_holders)]))
        while not state.result and work < _MOST_WORK:
            moves = rules.moves(state)
            work += _DECISION + len(moves)
            # An action with many moves would crowd out the rest.
            action = rng.choice(list(dict.fromkeys(map(_action_of, moves))))
            move = rng.choice([it for it in moves if _action_of(it) == action])
            rules.apply(state, rng, move, note)
    return found


def _action_of(move: object) -> object:
    return move[0] if type(move) is tuple else type(move)
