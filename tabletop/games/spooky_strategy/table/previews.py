"""What a move would give and what it would cost, from what everyone can see."""

from collections.abc import Iterator

from tabletop.core.colour import WHITE, Colour
from tabletop.core.effects.programs import Choose
from tabletop.core.effects.sentences import deed_of
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat, Space
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Item, Preview
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.style import (
    CREAM,
    DANGER,
    GOLD,
    RED,
    STAT_LABELS,
    Style,
    stat_word,
    stat_words,
)
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.moves import reach, way_to
from tabletop.games.spooky_strategy.rules.state import Move, Roll, SpookyState, Steal, Walk
from tabletop.games.spooky_strategy.table.board import footsteps, halo, pawn_box
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.forecast import Dangers, Forecast, Threat, forecast
from tabletop.games.spooky_strategy.table.layout import Plan

_MOST_PARTS_NAMED = 2
_MOST_KILLERS_NAMED = 2


def preview(
    context: Context, plan: Plan, dangers: Dangers, view: View[SpookyState], move: Move
) -> Preview:
    style = context.style
    public, rules = view.public, context.rules
    if isinstance(move, Roll):
        least, most = (reach(rules, public, it) for it in (rules.values.dice, rules.best_roll))
        template = "Roll to see how far you may walk: from {least} to {most} steps."
        return Preview(text=say(template, least=least, most=most))
    ahead, me = forecast(rules, view, move), rules.to_act(public)
    if public.task == "loot" and not public.stack:
        return Preview(text=_loot_text(context, public, move), events=ahead.certain)
    sentences, items = [], list(_ghosts(context, plan, public, ahead))
    if isinstance(move, Walk):
        path = way_to(rules, public, move.to)
        items = [*footsteps(style, plan, "path", path[1:-1], WHITE), *items]
        sentences += [say("{n:# step|# steps}.", n=len(path) - 1), _gift(context, view, move.to)]
    elif move == Choose(None):
        sentences.append("You decline.")
    sentences += _effects(context, ahead, me)
    arrivals = [it for it in ahead.events if isinstance(it, events.Teleport) and it.seat == me]
    sentences += [_gift(context, view, it.to) for it in arrivals[-1:] if me == public.seat]
    sentences.append(_fights(context, public, ahead) if me == public.seat else "")
    items += _fight_tags(context, plan, public, ahead)
    if question := context.question(ahead.after):
        deed = deed_of(rules.vocabulary, question.line.effect, question.program.holder)
        sentences.append(say("Then: {deed}.", deed=deed))
    elif (
        me == public.seat
        and public.task != "roll"
        and context.rules.terrain(ahead.after) is dangers.terrain
    ):
        threats = dangers.to(me, ahead.after)
        sentences.append(_danger(context, threats))
        for seat, _ in threats:
            box = pawn_box(plan, context.rules.pawn(ahead.after, seat), seat, 1.5)
            items.append(Item(f"threat:{seat}", box, halo(RED, DANGER), opacity=0.8))
    return Preview(items, " ".join(filter(None, sentences)), ahead.certain)


def _ghosts(context: Context, plan: Plan, public: SpookyState, ahead: Forecast) -> Iterator[Item]:
    victims = [event.seat for event in ahead.events if isinstance(event, events.Respawn)]
    for seat, (start, end) in enumerate(
        zip(context.rules.pawns(public), context.rules.pawns(ahead.after), strict=True)
    ):
        if start != end and seat not in victims:
            box = pawn_box(plan, end, Seat(seat))
            yield Item(f"ghost:{seat}", box, context.styles[seat].emblem, opacity=0.75)


def _loot_text(context: Context, public: SpookyState, move: Move) -> str:
    if not isinstance(move, Steal):
        return say("Your victim keeps every {@body part}.")
    card = context.rules.content.cards.body[move.kind]
    gain = stat_words(card.stats)
    more = say("It adds {gain}.", gain=gain) if gain else ""
    return f"{_progress(context, public, card.part)} {more}".strip()


def _progress(context: Context, public: SpookyState, part: str, proviso: str = "") -> str:
    parts, whole = context.rules.held(public, public.seat).bit_count() + 1, len(context.parts)
    if parts == whole:
        template = "The {part} is your last part and wins the game{proviso}."
    else:
        template = "The {part} makes {n:# part|# parts} of {whole}{proviso}."
    return say(template, part=part, n=parts, whole=whole, proviso=proviso)


def _proviso(context: Context, part: int) -> str:
    """Which card lies on top is hidden, so any of the part's cards may be the one."""
    rules = context.rules
    cards = (it for it in rules.deck.cards if rules.pile_of(it) == rules.part_piles[part])
    return ", if you can meet its price" if any(rules.powers_of(it).price for it in cards) else ""


def _gift(context: Context, view: View[SpookyState], space: Space) -> str:
    """What is drawn there is hidden, so the rules cannot be tried for it."""
    public, board = view.public, context.rules.terrain(view.public).board
    if space in board.greens:
        return (
            "Take a stat card."
            if public.places[context.rules.stat_pile] or context.rules.lost(public)
            else ""
        )
    if space not in board.reds:
        return ""
    part = board.reds[space]
    name = context.parts[part]
    if not context.rules.piles(public)[part]:
        return say("Safe from fights, but no {part} is left here.", part=name)
    proviso = _proviso(context, part)
    if context.rules.held(public, public.seat) >> part & 1:
        template = "Take a spare {part} for its stats{proviso}. Safe from fights."
        return say(template, part=name, proviso=proviso)
    return f"{_progress(context, public, name, proviso)} Safe from fights."


def _effects(context: Context, ahead: Forecast, me: Seat) -> Iterator[str]:
    cards = context.rules.deck.entry_of
    for event in ahead.events:
        who = {"name": context.names[event.seat], "s": "s"}
        if event.seat == me:
            who = {"name": "You", "s": ""}
        match event:
            case events.StatChange(stat=stat, becomes=int(value)):
                yield say(
                    "{name} will have {n} {stat}.",
                    n=value,
                    stat=stat_word(STAT_LABELS[stat], value),
                    **who,
                )
            case events.StatChange(stat=stat, amount=amount):
                yield say(
                    "{name} get{s} {amount:+} {stat}.",
                    amount=amount,
                    stat=stat_word(STAT_LABELS[stat], amount),
                    **who,
                )
            case events.Heal(amount=amount):
                yield say("{name} heal{s} {amount} {@DEF:amount}.", amount=amount, **who)
            case events.Hurt(amount=amount):
                yield say("{name} lose{s} {amount} {@DEF:amount}.", amount=amount, **who)
            case events.Teleport(to=to):
                yield say("{name} teleport{s} to {place}.", place=context.place_name(to), **who)
            case events.Swap(other=other):
                yield say("{name} swap{s} with {other}.", other=context.names[other], **who)
            case events.Discard(card=card):
                yield say("{name} give{s} up {card}.", card=cards[card].name, **who)
            case events.Steal(card=card, victim=victim) if victim not in ahead.spoils:
                yield say("{name} steal{s} {card}.", card=cards[card].name, **who)
            case events.LoseTurns(turns=turns):
                yield say("{name} will miss {n:a turn|# turns}.", n=turns, **who)
            case events.ExtraRoll(rolls=rolls):
                yield say("{name} get{s} {n:an extra roll|# extra rolls}.", n=rolls, **who)


def _fights(context: Context, public: SpookyState, ahead: Forecast) -> str:
    results, deck = [], context.rules.deck
    for event in ahead.events:
        match event:
            case events.Survive(seat=seat, left=left):
                results.append(
                    say("leave {name} with {n} {@DEF:n}", name=context.names[seat], n=left)
                )
            case events.Clash(beast=beast, left=left):
                template = "leave the {name} with {n} {@DEF:n}" if left else "kill the {name}"
                results.append(say(template, name=context.rules.parts.kind(beast).name, n=left))
            case events.Kill(victim=seat):
                parts = deck.names_of(deck.mask[tuple(ahead.spoils.get(seat, ()))])
                template = "kill {name} for the {parts:or}" if parts else "kill {name}"
                template = "kill {name} for a part" if len(parts) > _MOST_PARTS_NAMED else template
                results.append(say(template, name=context.names[seat], parts=parts))
    if not results:
        return ""
    if ahead.after.result and context.rules.held(ahead.after, public.seat) == deck.whole_body:
        return say("You {results}, and win the game.", results=results)
    before, after = (
        context.rules.monster(state, public.seat).defence for state in (public, ahead.after)
    )
    template = "You {results}. Your {@DEF} goes from {before} to {after}."
    if before == after:
        template = "You {results}. Your {@DEF} stays {after}."
    return say(template, results=results, before=before, after=after)


def _danger(context: Context, threats: list[Threat]) -> str:
    killers = [
        say("{name} ({chance:.0%})", name=context.names[seat], chance=max(chance, 0.01))
        for seat, chance in threats[:_MOST_KILLERS_NAMED]
    ]
    if more := len(threats) - len(killers):
        killers.append(say("{n} more", n=more))
    return say("{killers:or} could kill you there.", killers=killers) if killers else ""


def _fight_tags(
    context: Context, plan: Plan, public: SpookyState, ahead: Forecast
) -> Iterator[Item]:
    style = context.style
    tags: dict[Seat, Picture] = {}
    for event in ahead.events:
        if isinstance(event, events.Blow) and event.seat == public.seat:
            tags[event.struck] = _tag(style, f"−{event.damage}", CREAM)
        elif isinstance(event, events.Kill):
            tags[event.victim] = _tag(style, "Dies", GOLD)
    for seat, tag in tags.items():
        x, y = plan.space(context.rules.pawn(public, seat)).centre
        away = -1 if plan.space(context.rules.pawn(ahead.after, public.seat)).centre[1] > y else 1
        box = Box.around((x, y + away * plan.cell * 0.6), tag.w, tag.h).kept_inside(plan.field)
        yield Item(f"result:{seat}", box, tag)


def _tag(style: Style, words: str, colour: Colour) -> Picture:
    whole = Box(0, 0, 46, 22)
    return Picture.of(
        46,
        22,
        Rect(whole.inset(1), colour, style.outline, 2, 10),
        Text(words, whole, 15, style.outline, "title"),
    )
