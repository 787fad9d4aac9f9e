"""SPYral's bots: they race for the suitcase, and lay traps where the rival is heading."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Any

from tabletop.core.brain import Brain, Effort
from tabletop.core.events import silent
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.rng import Rng
from tabletop.games.spyral.outlook import outlook_for
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import Kind, Move, Play, Public, Respawn, team_of

# In cards of the race.
_WIN = 1000.0
_TRAP = 4.0  # one that is sure to hit, divided by the life of its victim
_WHIM = 2.0
_WHOLE_TURN = 1.7  # to the team that is about to play both its cards
_ROUND = 4.0
_EVEN_SPREAD = 4.0  # a lead that wins about three games in four

_TARGETS_SEARCHED = 2


class SpyralBrain(Brain[Public, Move]):
    effort = Effort(normal=60, hard=2000, rollout=4)

    def __init__(self, rules: SpyralRules) -> None:
        self._rules = rules
        self._outlook = outlook_for(rules.content)

    def random_move(self, public: Public, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        """A card first and then a target, or a laser's many edges would swamp the choice."""
        if isinstance(moves[0], Respawn):
            return rng.choice(moves)
        rules = self._rules
        plays = rules.plays[rules.kind_of[rng.choice(hand)]][public.spies[public.seat >> 1].at]
        return rng.choice(plays) if len(plays) > 1 else plays[0]

    def easy_move(self, public: Public, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        rated = self._rated(public, hand, moves, 1)
        return max(rated, key=lambda option: option[0] + _WHIM * rng.fraction())[1]

    def candidates(self, public: Public, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        rated = sorted(self._rated(public, hand, moves, _TARGETS_SEARCHED), key=lambda o: -o[0])
        if rated[0][0] == _WIN:
            return [rated[0][1]]
        return [move for _, move in rated]

    def _rated(
        self, public: Public, hand: Hand, moves: Sequence[Move], targets: int
    ) -> Iterator[tuple[float, Move]]:
        """Moves, with the lead each leaves the team; of a trap card, only its best targets."""
        if isinstance(moves[0], Respawn):
            yield from ((self._lead_after(public, move), move) for move in moves)
            return
        rules = self._rules
        for kind in sorted({rules.kind_of[card] for card in hand}):
            if rules.kinds[kind].is_trap:
                yield from self._rated_traps(public, kind)[:targets]
            else:
                move = rules.plays[kind][0][0]
                yield self._lead_after(public, move), move

    def _lead_after(self, public: Public, move: Move) -> float:
        team, after = public.seat >> 1, public.copy()
        home = self._rules.act(after, move, silent)
        if home is None:
            return self._outlook.lead(after, team)
        return _WIN if home == team else -_WIN

    def _rated_traps(self, public: Public, kind: Kind) -> list[tuple[float, Move]]:
        team, outlook = public.seat >> 1, self._outlook
        spy, rival = public.spies[team], public.spies[1 - team]
        ours, theirs = outlook.forecast(public, team), outlook.forecast(public, 1 - team)
        if self._rules.kinds[kind].does == "mine":
            risk, catch = ours.landings.get, theirs.landings.get
        else:
            risk, catch = ours.crossings.get, theirs.crossings.get
        lead = outlook.lead(public, team)
        loss, gain = _TRAP / spy.life, _TRAP / (rival.life or 1)
        rated: list[tuple[float, Move]] = [
            (lead + gain * catch(play.target, 0.0) - loss * risk(play.target, 0.0), play)
            for play in self._rules.plays[kind][spy.at]
        ]
        rated.sort(key=lambda option: -option[0])
        return rated

    def evaluate(self, public: Public, hidden: Hidden) -> Sequence[float]:
        outlook, tempo = self._outlook, 0 if public.second_card else _WHOLE_TURN
        lead = outlook.lead(public, 0) + (-tempo if public.seat >> 1 else tempo)
        lead += outlook.peril(public, 1) - outlook.peril(public, 0)
        lead += _ROUND * (public.rounds[0] - public.rounds[1])
        chance = 1 / (1 + exp(-lead / _EVEN_SPREAD))
        return chance, chance, 1 - chance, 1 - chance

    def explain(self, public: Public, hand: Hand, move: Move) -> str:
        if isinstance(move, Respawn):
            start = self._rules.grid.space_name(move.start)
            return f"Come back on {start}: it is the better START for going after the suitcase."
        return f"Play {self._rules.notation(move)}. {self._reason(public, move)}"

    def _reason(self, public: Public, move: Play) -> str:
        team, happened = team_of(public.seat), set()

        def note(event: Any) -> None:
            kind, seat, facts = event.kind, event.seat, event.facts  # noqa
            happened.add((kind, facts.get("team") == team))

        after = public.copy()
        if self._rules.act(after, move, note) == team:
            return "It brings the suitcase home."
        hurt = public.spies[team].life - after.spies[team].life
        cost = f"Your spy loses {hurt} life. " if hurt and after.spies[team].life else ""
        for event, reason in _REASONS.items():
            if event in happened:
                return cost + reason
        return f"{cost}It is still your best card." if cost else self._quiet_reason(public, move)

    def _quiet_reason(self, public: Public, move: Play) -> str:
        team, card = team_of(public.seat), self._rules.kinds[move.kind]
        lead = self._outlook.lead(public, team)
        if card.is_trap:
            if any(m == move and after > lead for after, m in self._rated_traps(public, move.kind)):
                return "The other spy is likely to come this way."
            return "It lets your spy stay put, and you draw a new card."
        if self._lead_after(public, move) <= lead:
            return "It costs little, and keeps your other cards for later."
        if card.does == "opponent-move":
            return "It sends the other spy off course."
        if public.carrier == team:
            return "It leaves your spy better placed to reach a START."
        return "It leaves your spy better placed to reach the suitcase."


# By an event's kind, and whether it befell the team's own spy. The weightiest comes first.
_REASONS = {
    ("knock_out", True): "Your spy is knocked out, but comes back on a START with full life.",
    ("steal", True): "It takes the suitcase from the other team.",
    ("pick_up", True): "It picks up the suitcase.",
    ("knock_out", False): "It knocks the other spy out, and their team loses a turn.",
    ("mine_hit", False): "It sends the other spy onto a mine.",
    ("laser_hit", False): "It sends the other spy through a laser.",
    ("push", False): "It pushes the other spy, who loses 1 life.",
}
