"""Whose a finished game's result is, and its end screen."""

from collections import Counter
from dataclasses import replace

from tabletop.core.geometry import Box
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rules import Outcome
from tabletop.core.table import Player, Summary
from tabletop.core.wording import say
from tabletop.play import endings
from tabletop.play.match import Match
from tabletop.play.stand_ins import as_told
from tabletop.table.tablekit.end_screen import result_word, summary_of


def counts_for(match: Match, seat: Seat) -> Player:
    """Whoever has dropped out of the seat, or else made most of its moves."""
    makers = Counter(step.by for step in match.steps if step.seat == seat and step.by)
    most = max(makers, key=makers.__getitem__, default=match.players[seat])
    return _dropped_out(match).get(seat, most)


def _dropped_out(match: Match) -> dict[Seat, Player]:
    """With two sides, resigning loses the game for a whole side, and not for one person."""
    return {} if endings.has_two_sides(match.rules) else match.resigned


def _finishers(match: Match) -> tuple[Player, ...]:
    """If the game was played out, the score in a resigned seat is its bot's."""
    bots = () if match.steps[-1].ending else match.resigned
    seats = all_seats(match.setup.seats)
    return tuple(match.players[it] if it in bots else counts_for(match, it) for it in seats)


def winner_names(match: Match) -> tuple[str, ...]:
    """As the end screen gives them."""
    if match.outcome is None:
        return ()
    finishers = _finishers(match)
    return tuple(as_told(finishers[seat]).name for seat in match.outcome.winners)


def summary(match: Match, area: Box) -> Summary:
    """Also of a game that was given up or agreed drawn."""
    if ending := match.steps[-1].ending:
        shown = _of_a_chosen_end(match, ending, area)
    else:
        shown = match.table_of(_finishers(match)).summary(match.view(None), area)
    if names := [player.name for player in match.resigned.values()]:
        reason = say("{reason} {names} resigned.", reason=shown.reason, names=names)
        return replace(shown, reason=reason.strip())
    return shown


def _of_a_chosen_end(match: Match, ending: Outcome, area: Box) -> Summary:
    dropped_out, is_drawn = _dropped_out(match), ending.reason == endings.DRAWN
    only_bots = ending.verdict == "no winner"

    def result_of(seat: Seat) -> str:
        if seat in dropped_out:
            return "Resigned"
        if is_drawn:
            return "Drawn"
        return "Still in" if only_bots else result_word(ending, seat)

    players = list(map(as_told, _finishers(match)))
    reason = match.log(match.steps[-1])[0] if is_drawn else ""
    shown = summary_of(match.table, players, ending, reason, area, result_of)
    return replace(shown, headline="Only bots are left") if only_bots else shown
