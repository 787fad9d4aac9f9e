"""The game in words: the prompt, and how each event is told."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.events import Event
from tabletop.core.ids import Seat
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import counted
from tabletop.games.real_one import look
from tabletop.games.real_one.picks import Intent, piece_pick
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    LEADERS,
    PIECES,
    UNPLACED,
    Piece,
    State,
    is_leader,
)


def role(piece: Piece) -> str:
    return "the leader" if is_leader(piece) else "a follower"


class Story:
    def __init__(self, rules: RealOneRules, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names

    def prompt(self, state: State, intent: Intent, confirming: bool) -> str:
        if state.winner is not None:
            return f"{self.names[state.winner]} won."
        return f"{self.names[self.rules.to_act(state)]}: {self._task(state, intent, confirming)}"

    def _task(self, state: State, intent: Intent, confirming: bool) -> str:
        if confirming:
            return f"this step {self.rules.values.finishing} the game. Confirm it, or press Esc."
        if intent.kind is not None:
            return self._card_task(intent, intent.kind)
        if state.phase == "setup":
            left = sum(state.at[piece] == UNPLACED for piece in PIECES[state.turn])
            return f"drag your pieces into your lanes of the peace zone ({left} left)."
        if state.phase == "freeze":
            return "pick one of your opponent’s followers to freeze."
        if state.phase == "mislead":
            return "make your opponent’s second move, with one of their followers."
        if state.phase == "guard":
            if self.rules.movement.is_threatened(state, state.turn):
                return "your leader can be killed! Drag a guard card onto it."
            return "drag a guard card onto a piece, or end your turn."
        return self._move_task(state)

    def _card_task(self, intent: Intent, kind: int) -> str:
        card = self.rules.decks.bonus[kind]
        if card.effect == "guard":
            return f"put {card.name} on the piece to protect."
        if intent.piece is None:
            return f"put {card.name} on the piece that will swim."
        return f"pick block {len(intent.blocks) + 1} of {card.blocks} for {card.name}."

    def _move_task(self, state: State) -> str:
        movement = self.rules.movement
        count = f"move {min(len(state.moved) + 1, 2)} of 2."
        if not state.moved and not movement.can_swim(state):
            return "none of your pieces can move."
        if movement.is_leader_stalled(state):
            return f"{count} Your leader has hung back too long: move it ahead."
        if movement.is_stalled(state):
            return f"{count} You have stalled too long: move ahead."
        if movement.is_threatened(state, state.turn):
            return f"{count} Your leader is under threat!"
        if state.acting is not None and not state.moved:
            return f"{count} Your opponent makes the second one."
        return f"{count} Move {'a different' if state.moved else 'any'} piece."

    def opening(self, state: State) -> Cue:
        name = self.names[state.turn]
        if state.phase != "setup":
            return Cue(f"{name} began.", seconds=0)
        if self.rules.setup.first is not None:
            return Cue(
                f"This time {name} set up first.", banner=f"{name} to set up first", seconds=1
            )
        return Cue(
            f"The coin chose {name} to set up first.",
            "dice",
            1.4,
            f"The coin picks {name}",
            spins=["coin"],
        )

    def cue(self, state: State, event: Event) -> Cue:
        facts, seat = event.facts, event.seat
        if "piece" in facts and event.kind != "play":
            return self._piece_cue(state, event.kind, seat, facts)
        if "card" in facts:
            return self._card_cue(event.kind, seat, facts)
        return self._turn_cue(state, event.kind, seat, facts)

    def _piece_cue(self, state: State, kind: str, seat: Seat, facts: dict[str, Any]) -> Cue:
        name, piece = self.names[seat], facts["piece"]
        key, where = piece_pick(piece), self.rules.board.name(state.at[piece])
        match kind:
            case "place":
                done = all(state.at[own] != UNPLACED for own in PIECES[seat])
                return Cue(f"{name} set up." if done else "", "drop", 0.22)
            case "step":
                arrived = state.at[piece] == state.trails[seat][-1][-1]
                return Cue(f"{name} moved {role(piece)} to {where}." if arrived else "", "step")
            case "mislead":
                return Cue(f"{name} sent an enemy follower to {where}.", "step", 0.45)
            case "kill":
                won = is_leader(facts["victim"])
                log = f"{name} killed {role(facts['victim'])} on {where}{'!' if won else '.'}"
                pop = Pop(key, "Got the leader!" if won else "Got one!", look.ALARM)
                return Cue(log, "boom" if won else "hit", 0.9 if won else 0.45, pops=[pop])
            case "share":
                log = f"{name} attacked a guarded piece on {where}. Both share the block."
                return Cue(log, "hit", 0.45, pops=[Pop(key, "Guarded!", look.TEAL)])
            case "cross":
                return Cue("The attacker crossed the wall.", seconds=0)
            case "guard":
                log = f"{name} guarded {role(piece)} on {where}."
                return Cue(log, "gain", 0.4)
            case "unguard":
                return Cue(f"The guard on {where} ended.", seconds=0.15)
            case "freeze":
                log = f"{name} froze the follower on {where} for {counted(facts['turns'], 'turn')}."
                return Cue(log, "hit", 0.5, pops=[Pop(key, "Frozen!", look.ICE)], shakes=[key])
        return Cue(f"The follower on {where} thawed.", pops=[Pop(key, "Thawed", look.ICE)])

    def _card_cue(self, kind: str, seat: Seat, facts: dict[str, Any]) -> Cue:
        name, card = self.names[seat], self.rules.decks.entry(facts["card"]).name
        if kind == "take":
            return Cue(f"{name} drew {card}.", "card", 0.35)
        if kind == "decline":
            return Cue(f"{name} made no use of {card}.", seconds=0.2)
        if "piece" not in facts:
            misled = self.rules.decks.effect[facts["card"]] == "misinformation"
            return Cue(f"{card} cost {name} a move." if misled else "", seconds=0)
        pop = Pop(piece_pick(facts["piece"]), f"{card}!", look.DECK_INKS["bonus"])
        return Cue(f"{name} played {card}.", "card", 0.4, pops=[pop])

    def _turn_cue(self, state: State, kind: str, seat: Seat, facts: dict[str, Any]) -> Cue:
        name = self.names[seat]
        match kind:
            case "handover":
                deed = "freeze a follower" if facts["effect"] == "freeze" else "move an enemy"
                return Cue(seconds=0.9, banner=f"{name} may {deed}")
            case "show":
                return Cue(seconds=0.9)
            case "threat":
                return Cue(seconds=0.3, shakes=[piece_pick(LEADERS[seat])])
            case "stall":
                who = "the leader" if facts["leader"] else "a piece"
                return Cue(f"{name} stalled too long, and had to move {who} ahead.", seconds=0)
            case "one_move":
                return Cue(f"{name} had no second move.", seconds=0)
            case "pass":
                return Cue(f"{name} could not move, and passed.")
            case "reshuffle":
                log = f"The used {facts['deck']} cards were shuffled back."
                return Cue(log, "card", shakes=[f"deck:{facts['deck']}"])
            case "no_card":
                return Cue(f"No {facts['deck']} card was left to draw.", seconds=0)
            case "finish":
                banner = "The game restarts!" if state.winner is None else "Over the line!"
                return Cue(f"{name} reached the finish line.", "gain", 1.1, banner)
            case "restart":
                log = f"The game restarted, with {self.names[state.turn]} to set up first."
                return Cue(log, "dice", 0.8, spins=["coin"])
        return Cue(seconds=0.3 if kind == "cross_out" else 0)
