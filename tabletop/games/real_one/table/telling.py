"""Each event's line in the log, with its sound and motion."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.colour import Colour
from tabletop.core.events import Event
from tabletop.core.table import Cue, Player, Pop
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import ALARM, DECK_INKS, ICE, Style
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import block_name
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, Race
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN, SECOND_MOVE, TAKE
from tabletop.games.real_one.table.picks import piece_pick
from tabletop.language.hosting.reactions import REACT
from tabletop.table.hosting.teller import CANCELLED, Cues, Holes, Teller, Wordings

_RESTARTS = "The game restarts!"
_ALL_GOES_BACK = (
    "so nobody has won. All the pieces, cards and B blocks go back, and both {@teams} set up again."
)
_DEADLOCK = "Both {@teams} have stopped swimming ahead, and every piece that could is guarded, "
_TOO_EARLY = "{name}’s {@leader} reached the {@finish line} while the other {@leader} was alive, "
_PLAYS = {
    PLAY: "{name} played {card}.",
    SECOND_MOVE: "{card} cost {name} a move.",
    RIVAL_TURN: "{name}’s {card} acted.",
    TAKE: "{card} acted at once.",
    REACT: "{name} answered with {card}.",
}


def _popped(cue: Cue, words: str, colour: Colour, key: str = "{key}") -> Cue:
    return replace(cue, pops=[Pop(key, words, colour)])


def _cues(style: Style) -> Cues:
    kill = Cue("{name} killed {victim} on {at}.", "hit", 0.45)
    share = Cue("{name} attacked a guarded piece on {at}. Both share the block.", "hit", 0.45)
    loss = Cue("{name} lost {piece} on {block}.", "hit", 0.6)
    revival = Cue("{name} got {@a follower} back, on {at}.", "gain", 0.5)
    freeze = Cue("{name} froze the {role} on {block} for {turns:# turn|# turns}.", "hit", 0.5)
    extra = Cue("{name} gained {size:a move|# moves}.", "gain", 0.4)
    rise = "The {@current} began to rise: one more turn each."
    catch = "The {@current} caught {name}’s {@leader}."
    deadlock = "Neither {@team} could be made to move ahead."
    restart = "The game restarted, with {opener} to set up first."
    return {
        # Moves
        events.Place: Cue(sound="drop", seconds=0.22),
        events.Step: Cue("{name} moved {piece} to {at}.", "step"),
        events.Mislead: Cue("{name} sent {enemy} to {at}.", "step", 0.45),
        events.Kill: _popped(kill, "Got one!", ALARM),
        events.Share: _popped(share, "Guarded!", style.mark),
        events.Cross: Cue("The attacker crossed the {@wall}.", seconds=0),
        events.OneMove: Cue("{name} had no second move.", seconds=0),
        events.Pass: Cue("{name} passed."),
        events.Stall: Cue("{name} stalled too long, and had to move a piece ahead.", seconds=0),
        events.Threat: Cue(shakes=["{key}"]),
        # Cards
        events.Take: Cue("{name} drew {card}.", "card", 0.35),
        events.Show: Cue(seconds=0.9),
        events.CrossOut: Cue(),
        events.CardActs: Cue(seconds=0),
        events.Handover: Cue(seconds=0.9),
        events.Cancel: CANCELLED,
        events.Discard: Cue("{name} lost {card}.", "card", 0.35),
        events.Decline: Cue("{name} made no use of {card}.", seconds=0.2),
        events.Reshuffle: Cue(
            "The used {deck} cards were shuffled back.", "card", shakes=["deck:{deck}"]
        ),
        events.NoCard: Cue("No {deck} card was left to draw.", seconds=0),
        # Effects
        events.Carry: Cue("{name}’s {role} was carried to {at}.", "step", 0.55),
        events.Swap: Cue("{name} swapped the pieces on {at} and {partner_at}.", "step", 0.55),
        events.Lose: _popped(loss, "Lost!", ALARM, "block:{block}"),
        events.Revive: _popped(revival, "Back!", style.mark),
        events.Guard: Cue("{name} guarded {piece} on {block}.", "gain", 0.4),
        events.Unguard: Cue("The guard on {block} ended.", seconds=0.15),
        events.Freeze: _popped(replace(freeze, shakes=["{key}"]), "Frozen!", ICE),
        events.Thaw: _popped(Cue("The {role} on {block} thawed."), "Thawed", ICE),
        events.ExtraMove: _popped(extra, "{moves:+} {moves:move|moves}", style.mark, "move:2"),
        # The race
        events.CurrentRises: Cue(rise, "lift", 0.5, shakes=["wave", "counters"]),
        events.Current: Cue(catch, "boom", 0.9, "The {@current}!", shakes=["wave"]),
        events.Finish: Cue("{name} reached the {@finish line}.", "gain", 1.1, "Over the line!"),
        events.Deadlock: Cue(deadlock, None, 0.6, _RESTARTS, pause=_DEADLOCK + _ALL_GOES_BACK),
        events.Restart: Cue(restart, "dice", 0.8, spins=["coin"]),
    }


class RealOneTeller(Teller[Race]):
    unanswered = "{name} let the card act."

    def __init__(self, rules: RealOneRules, players: Sequence[Player], style: Style) -> None:
        wordings: Wordings = {
            "victim": rules.piece_name,
            "at": lambda at: block_name(*at),
            "partner_at": lambda at: block_name(*at),
            "block": rules.board.name,
            "card": lambda card: rules.cards.of[card].name,
            "opener": lambda seat: players[seat].name,
        }
        super().__init__(rules, players, _cues(style), wordings)
        self._rules = rules

    def opening(self, public: Race) -> Cue:
        name = self.names[public.seat]
        if public.step != "setup":
            return Cue(say("{name} began.", name=name), seconds=0)
        if self._rules.setup.first is not None:
            log, banner = "This time {name} set up first.", "{name} to set up first"
            return Cue(say(log, name=name), seconds=1, banner=say(banner, name=name))
        log, banner = "The coin chose {name} to set up first.", "The coin picks {name}"
        return Cue(say(log, name=name), "dice", 1.4, say(banner, name=name), spins=["coin"])

    def more_holes(self, event: Event) -> Holes:
        teams = self._rules.teams
        if isinstance(event, events.ExtraMove):
            return {"size": abs(event.moves)}
        if isinstance(event, events.Threat):
            return {"key": piece_pick(teams, teams.leaders[event.seat])}
        if (piece := getattr(event, "piece", None)) is None:
            return {}
        is_leader = teams.is_leader[piece]
        return {
            "key": piece_pick(teams, piece),
            "piece": self._rules.piece_name(piece),
            "role": say("{@leader}" if is_leader else "{@follower}"),
            "enemy": say("the enemy {@leader}" if is_leader else "an enemy {@follower}"),
        }

    def other_line(self, event: Event) -> str | None:
        match event:
            case events.Place(is_last=True):
                return "{name} set up."
            case events.Step(goes_on=True) | events.Mislead(goes_on=True):
                return ""
            case events.Kill(victim=victim) if self._rules.teams.is_leader[victim]:
                return "{name} killed the {@leader} on {at}!"
            case events.Carry(by_current=True):
                return "It was carried to {at}."
            case events.CardActs(card=card, trigger=trigger):
                if trigger == TAKE and self._rules.cards.of[card].is_counted:
                    return "{name} kept {card}."
                freezes = (
                    trigger == RIVAL_TURN and self._rules.cards.of[card].effects[0].do == "freeze"
                )
                return "" if freezes else _PLAYS[trigger]  # the line on the freeze says it all
            case events.ExtraMove(moves=moves) if moves <= 0:
                return "{name} lost {size:a move|# moves}."
            case events.Stall(leader=True):
                return "{name} stalled too long, and had to move the {@leader} ahead."
        return None

    def staged(self, public: Race, event: Event, cue: Cue) -> Cue:
        is_won = public.winner is not None
        match event:
            case events.Kill() if is_won:
                last = Cue(sound="boom", seconds=0.9)
                return _popped(last, say("Got the {@leader}!"), ALARM, cue.pops[0].key)
            case events.Lose() if is_won:
                return replace(cue, sound="boom")
            case events.CardActs(card=card, piece=piece) if piece is not None:
                words = say("{card}!", card=self._rules.cards.of[card].name)
                key = piece_pick(self._rules.teams, piece)
                return _popped(Cue(sound="card", seconds=0.4), words, DECK_INKS[BONUS], key)
            case events.Handover():
                return replace(cue, banner=self._handover(event))
            case events.Finish() if not is_won:
                pause = say(_TOO_EARLY + _ALL_GOES_BACK, name=self.names[event.seat])
                return replace(cue, seconds=0.6, banner=_RESTARTS, pause=pause)
        return cue

    def _handover(self, event: events.Handover) -> str:
        card = self._rules.cards.of[event.card]
        first, template = card.use and card.use.first, "{name} may use {card}"
        if first and first.to == "my_follower" and first.do == "move":
            template = "{name} may move an enemy"
        if (
            first
            and first.to == "my_follower"
            and first.do == "freeze"
            and card.moment == RIVAL_TURN
        ):
            template = "{name} may freeze {@a follower}"
        return say(template, name=self.names[event.seat], card=card.name)
