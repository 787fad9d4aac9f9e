"""Each event's line in the log, from the event alone."""

from collections.abc import Sequence

from tabletop.core.effects.sentences import told
from tabletop.core.events import EffectDeclined, Event
from tabletop.core.wording import say
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import block_name
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN, SECOND_MOVE, TAKE
from tabletop.language.hosting.reactions import REACT
from tabletop.language.hosting.rules import SHARED_EVENTS

_LINES: dict[type[Event], str] = {
    events.Step: "{name} moved {piece} to {block}.",
    events.Mislead: "{name} sent {enemy} to {block}.",
    events.Kill: "{name} killed {victim} on {block}.",
    events.Share: "{name} attacked a guarded piece on {block}. Both share the block.",
    events.Cross: "The attacker crossed the {@wall}.",
    events.Carry: "{name}’s {role} was carried to {block}.",
    events.Swap: "{name} swapped the pieces on {block} and {other}.",
    events.Lose: "{name} lost {piece} on {block}.",
    events.Revive: "{name} got {@a follower} back, on {block}.",
    events.Guard: "{name} guarded {piece} on {block}.",
    events.Unguard: "The guard on {block} ended.",
    events.Freeze: "{name} froze the {role} on {block} for {turns:# turn|# turns}.",
    events.Thaw: "The {role} on {block} thawed.",
    events.Take: "{name} drew {card}.",
    events.Discard: "{name} lost {card}.",
    events.Decline: "{name} made no use of {card}.",
    events.Reshuffle: "The used {deck} cards were shuffled back.",
    events.NoCard: "No {deck} card was left to draw.",
    events.OneMove: "{name} had no second move.",
    events.Pass: "{name} passed.",
    events.CurrentRises: "The {@current} began to rise: one more turn each.",
    events.Current: "The {@current} caught {name}’s {@leader}.",
    events.Cancel: "The card was cancelled.",
    events.Deadlock: "Neither {@team} could be made to move ahead.",
    events.Finish: "{name} reached the {@finish line}.",
}
_PLAYS = {
    PLAY: "{name} played {card}.",
    SECOND_MOVE: "{card} cost {name} a move.",
    RIVAL_TURN: "{name}’s {card} acted.",
    TAKE: "{card} acted at once.",
    REACT: "{name} answered with {card}.",
}


def tell(rules: RealOneRules, names: Sequence[str], event: Event) -> str:
    if isinstance(event, SHARED_EVENTS):  # the table round this one tells these
        return ""
    reactions = rules.reactions
    if (
        isinstance(event, EffectDeclined)
        and reactions
        and event.program == reactions.question.number
    ):
        return say("{name} let the card act.", name=names[event.seat])
    if (line := told(rules.runner, event, names[event.seat])) is not None:
        return line
    return say(_template(rules, event), **_holes(rules, names, event))


def _template(rules: RealOneRules, event: Event) -> str:
    match event:
        case events.Place(is_last=True):
            return "{name} set up."
        case events.Step(goes_on=True) | events.Mislead(goes_on=True):
            return ""
        case events.Kill(victim=victim) if rules.teams.is_leader[victim]:
            return "{name} killed the {@leader} on {block}!"
        case events.Carry(by_current=True):
            return "It was carried to {block}."
        case events.CardActs(card=card) if (
            rules.cards.of[card].effects[0].do == "freeze" and event.trigger == RIVAL_TURN
        ):
            return ""  # the line on the freeze says it all
        case events.CardActs(trigger=trigger):
            return _PLAYS[trigger]
        case events.ExtraMove(moves=moves):
            gained = "{name} gained {moves:a move|# moves}."
            return gained if moves > 0 else "{name} lost {moves:a move|# moves}."
        case events.Stall(leader=True):
            return "{name} stalled too long, and had to move the {@leader} ahead."
        case events.Stall():
            return "{name} stalled too long, and had to move a piece ahead."
        case events.Restart():
            return "The game restarted, with {opener} to set up first."
    return _LINES.get(type(event), "")


def _holes(rules: RealOneRules, names: Sequence[str], event: Event) -> dict[str, object]:
    facts = {name: getattr(event, name) for name in event.__struct_fields__}
    holes: dict[str, object] = {**facts, "name": names[event.seat]}
    if (piece := facts.get("piece")) is not None:
        is_leader = rules.teams.is_leader[piece]
        holes["piece"] = rules.piece_name(piece)
        holes["role"] = say("{@leader}" if is_leader else "{@follower}")
        holes["enemy"] = say("the enemy {@leader}") if is_leader else say("an enemy {@follower}")
    for fact, hole, wording in (
        ("victim", "victim", rules.piece_name),
        ("at", "block", lambda at: block_name(*at)),
        ("partner_at", "other", lambda at: block_name(*at)),
        ("block", "block", rules.board.name),
        ("card", "card", lambda card: rules.cards.of[card].name),
        ("opener", "opener", names.__getitem__),
        ("moves", "moves", abs),
    ):
        if fact in facts:
            holes[hole] = wording(facts[fact])
    return holes
