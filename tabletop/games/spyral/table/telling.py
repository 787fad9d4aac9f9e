"""Each event's line in the log, with its sound and motion."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.events import EffectsAct, Event
from tabletop.core.ids import Space
from tabletop.core.table import Cue, Player, Pop, Sound
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import HURT, MINT, TEAM_STYLES, Style
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, Edge
from tabletop.games.spyral.rules.moves import option_name
from tabletop.games.spyral.rules.options import meaning_of
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import TEAM_OF, TEAMS, Mission, Team
from tabletop.games.spyral.table.board_items import moving_keys
from tabletop.table.hosting.teller import CANCELLED, Cues, Holes, Teller, Wordings

_SPY = "spy:{team}"
_DAMAGE = "{damage:|: −# {@life}|: −# {@life:many}}."


def _harm(line: str, sound: Sound, lost: str, *shakes: str) -> Cue:
    """`lost` is the hole with the life that it costs."""
    pop = Pop(_SPY, "{" + lost + ":|−#|−#}", HURT)
    return Cue(line, sound, 0.4, pops=[pop], shakes=shakes or (_SPY, "life:{team}"))


def _help(line: str, pop: str = "Shielded", sound: Sound = "gain") -> Cue:
    return Cue(line, sound, 0.4, pops=[Pop(_SPY, pop, MINT)])


def _cues(style: Style) -> Cues:
    grabbed = Pop("suitcase", "Got it!", style.accent)
    return {
        events.Turn: Cue(seconds=0.1),
        events.LostTurn: Cue("{title} lost a turn.", seconds=0.5, shakes=[_SPY]),
        events.Round: Cue("A new round began.", "card", 0.5, "Next round", jumps=["suitcase"]),
        events.CardPlayed: Cue("{name} played {card}.", "card", 0.35),
        events.Aim: Cue("It is aimed at {option}."),
        events.Cancel: CANCELLED,
        events.NoEffect: Cue("Nothing happened: {spy} is off the board."),
        events.PlayAgain: Cue("That {@trap} was free, so {name} plays again.", seconds=0.1),
        events.Discard: Cue("{name} discarded {card}.", "card"),
        events.Draw: Cue(seconds=0.2),
        events.Reshuffle: Cue("The discards were shuffled into a new deck.", "card", shakes=[DECK]),
        EffectsAct: Cue(seconds=0.1, pops=[Pop(_SPY, "{source}", style.accent)]),
        # Moves
        events.Step: Cue(sound="step", seconds=0.22),
        events.Spin: Cue("{spy} turned to face {facing}.", "step"),
        events.Wrap: Cue("{spy} wrapped round to the far side.", "step", 0.45),
        events.Teleport: Cue("{spy} was teleported to {at}.", "lift", 0.5),
        events.Swap: Cue("The two {@spies} swapped places.", "lift", 0.5),
        events.Push: _harm("{spy} was pushed" + _DAMAGE, "hit", "damage", _SPY),
        events.Blocked: Cue("{spy} was stopped by {obstacle!a}.", "refuse", shakes=[_SPY]),
        events.Respawn: Cue("{spy} came back on {@a START}.", "gain", 0.4),
        # Traps and life
        events.MineLaid: Cue("{count:The {@mine}|# {@mines}} went on {place}.", "drop"),
        events.LaserLaid: Cue("{count:The {@laser}|# {@lasers}} went between {place}.", "drop"),
        events.TrapCleared: Cue(
            "{name} removed {stack:the {@mine}|# {@mines}} from {place}.", "lift"
        ),
        events.MineHit: _harm(
            "{spy} set off {stack:{@a mine}|# {@mines}}" + _DAMAGE, "boom", "lost"
        ),
        events.LaserHit: _harm(
            "{spy} set off {stack:{@a laser}|# {@lasers}}" + _DAMAGE, "hit", "lost"
        ),
        events.Hurt: _harm("{spy} was hurt: −{amount} {@life:amount}.", "hit", "amount"),
        events.Heal: _help("{spy} was healed: +{amount} {@life:amount}.", "+{amount}"),
        events.Shield: _help("{spy} gained {amount:a shield|# shields}."),
        events.HitShield: _help("{spy} is shielded from the next {amount:hit|# hits}."),
        events.MadeSafe: _help(
            "{spy} is safe until its {@team}’s next {turns:turn is|# turns are} over."
        ),
        events.Shielded: _help("{spy} was shielded from {amount} damage.", "No harm", "drop"),
        events.KnockOut: Cue("{spy} was knocked out!", "boom", 0.55, "{spy} is knocked out!"),
        # The suitcase
        events.PickUp: Cue("{spy} picked up the {@suitcase}.", "gain", 0.45, pops=[grabbed]),
        events.Steal: Cue("{spy} took the {@suitcase}!", "gain", 0.5, "{@Suitcase} stolen!"),
        events.Drop: Cue("{spy} lost hold of the {@suitcase}.", "drop", 0.15),
        events.SuitcaseReset: Cue(
            "The {@suitcase} fell on {@a START}, and went back to where it began.", "drop"
        ),
        events.Deliver: Cue(
            "{spy} got the {@suitcase} home!", "gain", 0.55, "{@Mission} complete!"
        ),
    }


def _team_of(event: Event) -> Team:
    return getattr(event, "team", TEAM_OF[event.seat])


class SpyralTeller(Teller[Mission]):
    unlisted = Cue()

    def __init__(self, rules: SpyralRules, players: Sequence[Player], style: Style) -> None:
        wordings: Wordings = {
            "card": lambda card: title_of(rules.deck.entry_of[card].name),
            "option": lambda option: option_name(rules, option),
            "facing": DIRECTION_NAMES.__getitem__,
            "at": lambda at: rules.board.name(rules.board.wrapped(*at)),
        }
        super().__init__(rules, players, _cues(style), wordings)
        self._rules = rules

    def opening(self, public: Mission) -> Cue:
        title = TEAM_STYLES[TEAM_OF[public.seat]].title
        line = "Grab the {@suitcase} and carry it to {@a START}. {title} begins, led by {name}."
        log = say(line, title=title, name=self.names[public.seat])
        return Cue(log, "card", 0.5, say("{title} begins", title=title))

    def actor(self, event: Event) -> str:
        if not isinstance(event, EffectsAct):
            return self.names[event.seat]
        team = TEAM_STYLES[_team_of(event)]
        is_space = self._rules.runner.programs[event.program].holder == SPACE
        return team.spy if is_space else team.title

    def more_holes(self, event: Event) -> Holes:
        board, team = self._rules.board, _team_of(event)
        holes: Holes = {"team": team, "spy": TEAM_STYLES[team].spy}
        match event:
            case events.MineLaid(place=place) | events.TrapCleared(trap="mine", place=place):
                holes["place"] = board.name(Space(place))
            case events.LaserLaid(place=edge) | events.TrapCleared(place=edge):
                holes["place"] = [board.name(it) for it in board.sides(Edge(edge))]
            case events.MineHit() | events.LaserHit():
                holes["lost"] = int(event.index < event.damage)
            case events.Blocked():
                holes["obstacle"] = self._obstacle(event)[0]
            case events.LostTurn():
                holes["title"] = TEAM_STYLES[team].title
        return holes

    def _obstacle(self, event: events.Blocked) -> tuple[str, bool]:
        """Its name, and whether it is solid. The other spy has no name."""
        rules = self._rules
        if event.solid_piece is not None:
            return rules.parts.kind(event.solid_piece).name, True
        if event.ground is not None:
            closed = rules.content.board.spaces[rules.spaces[event.ground].mark]
            return closed.name, closed.solid
        is_wall = rules.is_plain and event.space in rules.board.walls
        kind = rules.board.kinds[event.space] if is_wall else None
        return kind.name if kind else "", True

    def other_line(self, event: Event) -> str | None:
        match event:
            case events.Aim(option=option) if meaning_of(option)[0] == "way":
                return "It is aimed {option}."
            case events.Draw(is_extra=True):
                return "{name} drew an extra card."
            case events.TrapCleared(trap="laser"):
                return "{name} removed {stack:the {@laser}|# {@lasers}} between {place}."
            case events.MineHit(index=index) | events.LaserHit(index=index) if index:
                return ""  # the first of a stack tells them all
            case events.Blocked():
                name, is_solid = self._obstacle(event)
                if not name:
                    return "{spy} was stopped: the other {@spy} has no room to be pushed."
                return None if is_solid else "{spy} could not enter {obstacle!a}."
        return None

    def staged(self, public: Mission, event: Event, cue: Cue) -> Cue:
        match event:
            case events.Round() | events.Swap():
                keys = [key for team in TEAMS for key in moving_keys(public, team)]
                return replace(cue, jumps=[*keys, *cue.jumps])
            case events.Wrap() | events.Teleport() | events.Push(wraps=True):
                return replace(cue, jumps=moving_keys(public, event.team))
        return cue
