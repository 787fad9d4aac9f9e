"""The state in a save of format 1 or 2, brought onto the model."""

from tabletop.core.hidden import FaceDown
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules.position import opening
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import (
    ACTING,
    CARRIER,
    LIFE,
    ROUNDS,
    SEATS_OF,
    SHIELDS,
    STEPS_TAKEN,
    TEAMS,
    Mission,
)
from tabletop.games.spyral.rules.turns import DELIVERED
from tabletop.language.hosting.migration import Plain, lay_cards, stack_of, with_fields

_OFF_BOARD = -1
_TALLIES = ("steps", "hits", "grabs", "knock_outs")
_UNCHANGED = (
    *("seat", "turn", "leaders", "second_card", "free_trap_used", "owes_draw", "last_carrier"),
    *("lasting", "played", "trail", "sprung", "jumps"),
)


def migrated(rules: SpyralRules, old: Plain, face_down: FaceDown) -> Mission:
    s = opening(rules, old["first"])
    lying = {rules.pile: face_down.piles[DECK], rules.discards: old["discards"]}
    lay_cards(rules, s, lying | dict(zip(rules.hands, face_down.hands, strict=True)))
    for team, spy in zip(TEAMS, old["spies"], strict=True):
        rules.place_spy(s, team, None if spy["at"] == _OFF_BOARD else spy["at"])
        rules.face(s, team, spy["facing"])
        s.numbers[LIFE + team], s.numbers[ROUNDS + team] = spy["life"], old["rounds"][team]
        s.numbers[SHIELDS + team] = old.get("shields", (0, 0))[team]
        s.numbers[STEPS_TAKEN + team : ACTING : 2] = [spy.get(it, 0) for it in _TALLIES]
        s.skips += SEATS_OF[team][:1] if spy.get("loses_turn") else ()
    rules.place_suitcase(s, old["suitcase"])
    if old["carrier"] is not None:
        s.numbers[CARRIER] = rules.spies[old["carrier"]]
    for space, stack in old["mines"].items():
        s.add_mines(rules.board.spaces[int(space)], stack)
    for edge, stack in old["lasers"].items():
        s.lasers += (rules.board.edges[int(edge)],) * stack
    s.stack = stack_of(old.get("pending", ()))
    if old["winner"] is not None:
        rules.finish(s, SEATS_OF[old["winner"]], DELIVERED)
    return with_fields(s, old, _UNCHANGED)
