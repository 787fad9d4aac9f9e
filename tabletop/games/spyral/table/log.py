"""Each event's line in the log."""

from collections.abc import Sequence

from msgspec import structs

from tabletop.core.effects.sentences import told
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.events import EffectDeclined, EffectsAct, Event
from tabletop.core.ids import Space
from tabletop.core.table import Player
from tabletop.core.terms import title_of
from tabletop.core.wording import say
from tabletop.games.spyral.art.style import TEAM_STYLES
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, Edge
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.moves import option_name
from tabletop.games.spyral.rules.options import meaning_of
from tabletop.games.spyral.rules.state import TEAM_OF

# The holes are the event's own facts, and `name`, `spy` and `title`.
_LINES: dict[type[Event], str] = {
    events.PlayAgain: "That {@trap} was free, so {name} plays again.",
    events.Reshuffle: "The discards were shuffled into a new deck.",
    events.Round: "A new round began.",
    events.LostTurn: "{title} lost a turn.",
    events.NoEffect: "Nothing happened: {spy} is off the board.",
    events.Respawn: "{spy} came back on {@a START}.",
    events.Wrap: "{spy} wrapped round to the far side.",
    events.Push: "{spy} was pushed{damage:|: −# {@life}|: −# {@life:many}}.",
    events.Swap: "The two {@spies} swapped places.",
    events.Hurt: "{spy} was hurt: −{amount} {@life:amount}.",
    events.Heal: "{spy} was healed: +{amount} {@life:amount}.",
    events.Shield: "{spy} gained {amount:a shield|# shields}.",
    events.HitShield: "{spy} is shielded from the next {amount:hit|# hits}.",
    events.Cancel: "The card was cancelled.",
    events.MadeSafe: "{spy} is safe until its {@team}’s next {turns:turn is|# turns are} over.",
    events.Shielded: "{spy} was shielded from {amount} damage.",
    events.PickUp: "{spy} picked up the {@suitcase}.",
    events.Steal: "{spy} took the {@suitcase}!",
    events.Drop: "{spy} lost hold of the {@suitcase}.",
    events.SuitcaseReset: "The {@suitcase} fell on {@a START}, and went back to where it began.",
    events.KnockOut: "{spy} was knocked out!",
    events.Deliver: "{spy} got the {@suitcase} home!",
}


def line_for(rules: CompiledRules, players: Sequence[Player], event: Event) -> str:
    board, name = rules.board, players[event.seat].name
    style = TEAM_STYLES[getattr(event, "team", TEAM_OF[event.seat])]
    spy = style.spy
    if template := _LINES.get(type(event)):
        return say(template, name=name, spy=spy, title=style.title, **structs.asdict(event))
    match event:
        case events.CardPlayed(card=card):
            return say(
                "{name} played {card}.", name=name, card=title_of(rules.deck.entry_of[card].name)
            )
        case events.Aim(option=option):
            template = (
                "It is aimed {it}." if meaning_of(option)[0] == "way" else "It is aimed at {it}."
            )
            return say(template, it=option_name(rules, option))
        case events.Discard(card=card):
            return say(
                "{name} discarded {card}.", name=name, card=title_of(rules.deck.entry_of[card].name)
            )
        case events.Draw(is_extra=True):
            return say("{name} drew an extra card.", name=name)
        case events.MineLaid(place=space, count=count):
            return say(
                "{n:The {@mine}|# {@mines}} went on {space}.", n=count, space=board.name(space)
            )
        case events.LaserLaid(place=edge, count=count):
            sides = list(map(board.name, board.sides(edge)))
            return say("{n:The {@laser}|# {@lasers}} went between {sides}.", n=count, sides=sides)
        case events.TrapCleared(trap="mine", place=place, stack=stack):
            template = "{name} removed {n:the {@mine}|# {@mines}} from {space}."
            return say(template, name=name, n=stack, space=board.name(Space(place)))
        case events.TrapCleared(place=place, stack=stack):
            template = "{name} removed {n:the {@laser}|# {@lasers}} between {sides}."
            return say(
                template, name=name, n=stack, sides=list(map(board.name, board.sides(Edge(place))))
            )
        case events.MineHit(index=0, stack=stack, damage=damage):
            template = (
                "{spy} set off {n:{@a mine}|# {@mines}}{damage:|: −# {@life}|: −# {@life:many}}."
            )
            return say(template, spy=spy, n=stack, damage=damage)
        case events.LaserHit(index=0, stack=stack, damage=damage):
            template = (
                "{spy} set off {n:{@a laser}|# {@lasers}}{damage:|: −# {@life}|: −# {@life:many}}."
            )
            return say(template, spy=spy, n=stack, damage=damage)
        case events.Blocked(solid_piece=int(piece)):
            return say("{spy} was stopped by {it!a}.", spy=spy, it=rules.parts.kind(piece).name)
        case events.Blocked(ground=int(ground)):
            closed = rules.content.board.spaces[rules.spaces[ground].mark]
            template = (
                "{spy} was stopped by {it!a}." if closed.solid else "{spy} could not enter {it!a}."
            )
            return say(template, spy=spy, it=closed.name)
        case events.Blocked(space=space):
            if kind := board.kinds[space] if rules.is_plain and space in board.walls else None:
                return say("{spy} was stopped by {wall!a}.", spy=spy, wall=kind.name)
            return say("{spy} was stopped: the other {@spy} has no room to be pushed.", spy=spy)
        case events.Spin(facing=facing):
            return say("{spy} turned to face {way}.", spy=spy, way=DIRECTION_NAMES[facing])
        case events.Teleport(at=place):
            space_name = board.name(board.wrapped(*place))
            return say("{spy} was teleported to {space}.", spy=spy, space=space_name)
        case EffectDeclined(program=number) if rules.reactions:
            if number == rules.reactions.question.number:
                return ""  # most cards go unanswered
        case EffectsAct(program=number):
            name = spy if rules.runner.programs[number].holder == SPACE else style.title
    return told(rules.runner, event, name) or ""
