"""A state from a save of format 1 or 2, on the model."""

from tabletop.core.hidden import FaceDown
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import (
    CALM_TURNS,
    EXTRA_MOVES,
    LEADER_STALLS,
    RESTARTS,
    SEATS,
    STALLS,
    Race,
    Step,
)
from tabletop.language.hosting.migration import Plain, lay_cards, stack_of

_UNPLACED, _KILLED = -1, -2
_STEPS: dict[str, Step] = {"freeze": "offer", "mislead": "second move", "guard": "free cards"}


def migrated(rules: RealOneRules, old: Plain, face_down: FaceDown) -> Race:
    state = rules.before_setup(rules.landing.first_to_move(old["first_opener"]))
    state.seat, state.turn = old["turn"], old["turns"]
    state.step = _STEPS.get(old["phase"]) or old["phase"]
    _lay_pieces(rules, state, old)
    _lay_cards(rules, state, old, face_down)
    numbers = state.numbers
    for seat in SEATS:
        numbers[STALLS + seat] = old["stalls"][seat]
        numbers[LEADER_STALLS + seat] = old["leader_stalls"][seat]
    numbers[RESTARTS] = old["restarts"]
    numbers[CALM_TURNS], numbers[EXTRA_MOVES] = old.get("calm_turns", 0), old.get("extra_moves", 0)
    for block in old["crossed"]:
        rules.ground.cross_out(state, rules.board.blocks[block])
    for field in (
        *("trails", "fresh", "moved", "advanced"),
        *("guard_turns", "earlier_kills", "earlier_blocks"),
    ):
        setattr(state, field, old.get(field, getattr(state, field)))
    state.stack = stack_of(old.get("choices", ()))
    if old["winner"] is not None:
        rules.finish(state, (old["winner"],), old["ending"])
    return state


def _lay_pieces(rules: RealOneRules, state: Race, old: Plain) -> None:
    teams = rules.teams
    for piece, block, turns in zip(teams.all, old["at"], old["frozen"], strict=True):
        if block != _UNPLACED:
            teams.put(state, piece, teams.box if block == _KILLED else rules.board.blocks[block])
        teams.freeze(state, piece, turns)
    for piece in old["guarded"]:
        teams.guard(state, teams.all[piece])


def _lay_cards(rules: RealOneRules, state: Race, old: Plain, face_down: FaceDown) -> None:
    cards = rules.cards
    lots = {
        **{pile: face_down.piles[deck] for deck, pile in cards.piles.items()},
        **dict(zip(cards.hands, old["held"], strict=True)),
        **dict(zip(cards.setbacks, old["pending"], strict=True)),  # as those formats call them
        cards.discards: old["used"],
        cards.acting_place: [] if old["acting"] is None else [old["acting"]],
    }
    lay_cards(rules, state, lots)
