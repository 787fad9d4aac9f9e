"""Each event's line in the log."""

from tabletop.core.effects.sentences import told
from tabletop.core.events import Event
from tabletop.core.ids import Card, Space
from tabletop.core.wording import say, with_article
from tabletop.games.spooky_strategy.art.style import STAT_COLOURS, stat_word, stat_words
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.table.context import Context

_LABELS = list(STAT_COLOURS)
# Their holes are the event's facts, and `name` for its seat.
_PLAIN: dict[type[Event], str] = {
    events.Stuck: "{name} rolled {rolled} and had nowhere to go.",
    events.Hide: "{name} hid on a red space.",
    events.Reshuffle: "The lost stat cards were shuffled back.",
    events.Gridlock: "Nobody can finish {@a monster} any more, so the game is over.",
    events.Heal: "{name} healed {amount} {@DEF:amount}.",
    events.Hurt: "{name} lost {amount} {@DEF:amount}.",
    events.ExtraRoll: "{name} earned {rolls:an extra roll|# extra rolls}.",
    events.LoseTurns: "{name} will miss {turns:a turn|# turns}.",
    events.MissTurn: "{name} missed a turn.",
    events.Escape: "{name} was out of reach, and no blow fell.",
}


def tell(context: Context, event: Event) -> str:
    name = context.names[event.seat]
    if template := _PLAIN.get(type(event)):
        facts = {key: getattr(event, key) for key in event.__struct_fields__}
        return say(template, name=name, **facts)
    lines = (tell_of(context, event, name) for tell_of in (_of_pawns, _of_cards, _of_fights))
    return told(context.rules.runner, event, name) or next(filter(None, lines), "")


def place_name(context: Context, space: Space) -> str:
    board = context.rules.board
    if space == board.centre:
        return "the centre"
    if space in board.special:
        name, part = board.special[space].name, board.section.get(space)
        if part is None:
            return with_article(name)
        return say("{name!a} in {section}", name=name, section=context.section(part).name)
    return _ground_name(context, space)


def _ground_name(context: Context, space: Space) -> str:
    if (part := context.rules.board.section.get(space)) is None:
        return say("{@a bridge}")
    return f"{context.section(part).name} ({context.parts[part]})"


def _of_pawns(context: Context, event: Event, name: str) -> str:
    section = context.rules.board.section
    match event:
        case events.EmptyWalk(start=start, end=end) if context.in_spotlight(event.seat):
            stayed = end in section and section[end] == section.get(start)
            template = "{name} walked through {place}." if stayed else "{name} walked to {place}."
            return say(template, name=name, place=_ground_name(context, end))
        case events.Teleport(to=to):
            return say(
                "{name} was teleported to {place}.", name=name, place=place_name(context, to)
            )
        case events.Swap(other=other):
            return say("{name} swapped places with {other}.", name=name, other=context.names[other])
        case events.StatChange(stat=stat, amount=amount, turns=turns, becomes=becomes):
            template = "{name} got {amount:+} {stat}{span}."
            template = template if becomes is None else "{name}’s {stat} became {becomes}{span}."
            span = say("{turns:| for # turn| for # turns}", turns=turns or 0)
            holes = {"amount": amount, "becomes": becomes, "span": span}
            return say(
                template,
                name=name,
                stat=stat_word(_LABELS[stat], amount if becomes is None else 1),
                **holes,
            )
        case events.WearOff(stat=stat, amount=amount):
            template = "{name}’s {amount:+} {stat} wore off."
            return say(template, name=name, amount=amount, stat=stat_word(_LABELS[stat], amount))
    return ""


def _card_name(context: Context, card: Card) -> str:
    deck = context.rules.deck
    about = deck.pile_of(card) if deck.is_body(card) else stat_words(deck.stats_of[card])
    return f"{deck.entry_of[card].name} ({about})" if about else deck.entry_of[card].name


def _of_cards(context: Context, event: Event, name: str) -> str:
    match event:
        case events.Dig(card=card):
            return say("{name} dug up {card}.", name=name, card=_card_name(context, card))
        case events.Boost(card=card):
            return say("{name} drew {card}.", name=name, card=_card_name(context, card))
        case events.Unpaid(card=card):
            template = "{name} turned up {card}, and could not take it."
            return say(template, name=name, card=_card_name(context, card))
        case events.Discard(card=card):
            return say("{name} gave up {card}.", name=name, card=_card_name(context, card))
        case events.Steal(card=card, victim=victim):
            holes = {"card": _card_name(context, card), "victim": context.names[victim]}
            return say("{name} took {card} from {victim}.", name=name, **holes)
    return ""


def _of_fights(context: Context, event: Event, name: str) -> str:
    match event:
        case events.Survive(attacker=attacker, left=left):
            template = "{attacker} attacked. {name} survived with {left} {@DEF:left}."
            return say(template, attacker=context.names[attacker], name=name, left=left)
        case events.Clash(beast=beast, left=left):
            template = "{name} killed the {beast}!"
            if left:
                template = "{name} attacked. The {beast} survived with {left} {@DEF:left}."
            return say(template, name=name, beast=context.rules.parts.kind(beast).name, left=left)
        case events.Kill(victim=victim):
            return say("{name} killed {victim}!", name=name, victim=context.names[victim])
        case events.Respawn(lost=lost) if lost:
            return say("{name} lost {n:# stat card|# stat cards}.", name=name, n=lost)
    return ""
