"""Each event's line in the log."""

from tabletop.core.effects.programs import Program
from tabletop.core.effects.sentences import told
from tabletop.core.events import EffectDeclined, Event
from tabletop.core.wording import say
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import stat_word
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.language.hosting.reactions import ANSWERING, Cancel


def tell(drawing: Drawing, event: Event) -> str:
    rules, who = drawing.rules, drawing.name(event.seat)
    named = getattr(event, "card", None)
    card = "An effect" if named is None else rules.deck.entry_of[named].name
    match event:
        case events.Draw(count=count) | events.ExtraDraw(count=count):
            return say("{who} drew {count:# card|# cards}.", who=who, count=count)
        case events.Pass():
            return say("{who} passed.", who=who)
        case events.CardLaid(finished=False, size=1):
            return say("{who} started {@a combo} with {card}.", who=who, card=card)
        case events.CardLaid(finished=False):
            return say("{who} added {card} to {@a combo}.", who=who, card=card)
        case events.Combo(cards=cards):
            template = (
                "{who} finished the {@combo} of {names}."
                if rules.giants
                else "{who} played {names}."
            )
            return say(template, who=who, names=drawing.names(cards))
        case events.Order(seats=seats, count=count):
            bound = [drawing.name(seat) for seat in seats]
            return say(
                "{card} ordered {bound} to play {n} or draw.", card=card, bound=bound, n=count
            )
        case events.Discard():
            return say("{who} discarded {card}.", who=who, card=card)
        case events.DiscardFromPile():
            return say("{who}’s pile lost {card}.", who=who, card=card)
        case events.Steal(victim=victim, count=count):
            template = "{who} stole {count:a card|# cards} from {victim}."
            return say(template, who=who, count=count, victim=drawing.name(victim))
        case events.StealFromPile(victim=victim):
            template = "{who} stole {card} from {victim}’s pile."
            return say(template, who=who, card=card, victim=drawing.name(victim))
        case events.StatChange(marks=(mark, *_) as marks):
            return say(
                "{by} changed {count:{@a combo}|# {@combos}} of {who}: {stat} {sign}.",
                by="An effect" if mark.by is None else rules.deck.name_of(mark.by),
                count=len({it.combo for it in marks}),
                who=who,
                stat=stat_word(mark.stat),
                sign=change_sign(mark.do, mark.amount),
            )
        case events.BreakUp(cards=left):
            names = [rules.deck.entry_of[it].name for it in left]
            return say("{who}’s {@combo} broke up, and lost {names}.", who=who, names=names)
        case events.React():
            return say("{who} answered with {card}.", who=who, card=card)
        case Cancel():
            return "The play was cancelled."
        case EffectDeclined(program=number) if _is_the_offer(rules.runner.programs[number]):
            return ""  # everyone is asked at every play
        case events.Keep():
            return say("{who} kept {card}.", who=who, card=card)
        case events.LastRounds(rounds=rounds):
            template = "The deck ran out. Everyone gets {n:one more turn|# more turns}."
            return say(template, n=rounds)
        case events.End(ending=events.PILE_FULL):
            return say("{who} filled {@a Puzzle Pile}.", who=who)
        case events.End():
            return "The last turn was played." if rules.values.last_rounds else "The deck ran out."
    return _of_an_attack(drawing, event, who) or told(rules.runner, event, who) or ""


def _is_the_offer(program: Program) -> bool:
    ask = program.lines[0].ask
    return ask is not None and ask.what == ANSWERING


def _of_an_attack(drawing: Drawing, event: Event, who: str) -> str:
    name_of = drawing.deck.name_of
    match event:
        case events.Aid(species=kind, bonus=bonus):
            return say("{helper} added {bonus} to the attack.", helper=name_of(kind), bonus=bonus)
        case events.OtherComboChanged(species=kind, stat=stat, do=do, amount=amount):
            template = "{card} changed the other {@combo}’s {stat}: {sign}."
            return say(
                template,
                card=name_of(kind),
                stat=stat_word(stat),
                sign=change_sign(do, amount),
            )
        case events.Attack(power=power, owner=owner, defence=defence):
            template = "{who} attacked {owner}: {power} beats {defence}."
            return say(template, who=who, owner=drawing.name(owner), power=power, defence=defence)
        case events.AttackCancelled():
            return say("{who}’s attack was cancelled.", who=who)
        case events.NoTarget(power=power):
            return say("{who}’s {@strength} of {power} beat nothing.", who=who, power=power)
        case events.Decline():
            return say("{who} chose not to attack.", who=who)
    return ""
