"""Who was ahead at each step of a finished game."""

from collections.abc import Sequence

from tabletop.play.match import Match

_TURNING_SWING = 0.3  # of the game's largest


def chances(match: Match, step: int) -> Sequence[float]:
    """Each seat's chance to win, as a bot that saw every card would judge it."""
    public = match.steps[step].public
    if outcome := match.outcome_at(step):
        return [float(seat in outcome.winners) for seat in range(match.setup.seats)]
    return match.brain.evaluate(public.copy())


def turning_points(history: Sequence[Sequence[float]], most: int = 5) -> list[int]:
    """The steps that swung the game furthest, without the one that ends it."""
    swings = {
        step: max(
            abs(now - before) for now, before in zip(history[step], history[step - 1], strict=True)
        )
        for step in range(1, len(history) - 1)
    }
    largest = sorted(swings, key=swings.__getitem__, reverse=True)[:most]
    return sorted(step for step in largest if swings[step] > _TURNING_SWING * swings[largest[0]])
