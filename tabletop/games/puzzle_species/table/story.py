"""What the table says: its prompt, and how each event is told."""

from tabletop.core.events import Event
from tabletop.core.hidden import View
from tabletop.core.table import Cue, Pop, Stage
from tabletop.core.wording import counted, listed
from tabletop.games.puzzle_species.art.style import BAD, GOOD, VIOLET
from tabletop.games.puzzle_species.state import Public
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.props import Props


def prompt(props: Props, view: View[Public], stage: Stage) -> str:
    public = view.public
    name = props.name(public.seat)
    if public.ending:
        return "The game is over."
    if view.seat != public.seat:
        return f"Waiting for {name}."
    return f"{name}: {_task(props, public, stage)}"


def _task(props: Props, public: Public, stage: Stage) -> str:
    order, held = public.orders[public.seat], len(picks.numbers(stage.picks, "card"))
    if public.to_discard:
        return f"drag {counted(public.to_discard, 'card')} from your hand to the discards."
    if public.attacker:
        if picks.chosen_target(public, stage.picks):
            return "keep one card for your pile. Esc picks another target."
        power = props.rules.options.attack_power(public)
        return f"attack! Drag your combo onto one with less health than {power}."
    if stage.offered == {picks.DECK}:
        return (
            f"you cannot play {order} as ordered, so draw." if order else "nothing fits, so draw."
        )
    draw = ", or draw two" if picks.DECK in stage.offered else ""
    if props.rules.giants:
        if held:
            return "put it at a lit opening, or start a new combo."
        if order:
            more = "more card" if public.played else "card"
            return f"you must play {counted(order - public.played, more)}{draw}."
        if public.played:
            return "play another card, or end your turn."
        return f"drag a card to New combo or to a free opening{draw}."
    if order == 1:
        return "put it on New combo." if held else f"you must play one card alone{draw}."
    if order == 3:
        more = counted(3 - held, "more card")
        return f"pick {more} to join it." if held else f"you must play three joined cards{draw}."
    return "now pick a lit card that fits it." if held else f"drag a card onto one that fits{draw}."


def cue(props: Props, public: Public, event: Event) -> Cue:
    who, facts = props.name(event.seat), event.facts
    card = props.deck.creature(facts["card"]).name if "card" in facts else ""
    match event.kind:
        case "draw":
            pop = Pop(f"seat:{event.seat}", f"+{counted(facts['count'], 'card')}", VIOLET)
            return Cue(f"{who} drew {counted(facts['count'], 'card')}.", "card", pops=[pop])
        case "play" if props.rules.giants:
            combo = public.locate(facts["combo"])[1]
            if combo.finished:  # which is told next
                return Cue(sound="drop")
            begun = len(combo.cards) == 1
            deed = f"started a combo with {card}" if begun else f"added {card} to a combo"
            return Cue(f"{who} {deed}.", "drop")
        case "combo":
            names = props.names(public.locate(facts["combo"])[1])
            if props.rules.giants:
                return Cue(f"{who} finished the combo of {names}.", "gain", 0.15)
            return Cue(f"{who} played {names}.", "drop", 0.45)
        case "order":
            bound = listed(map(props.name, facts["seats"]))
            pops = [Pop(f"seat:{seat}", f"Play {facts['count']}!", BAD) for seat in facts["seats"]]
            line = f"{card} ordered {bound} to play {facts['count']} or draw."
            return Cue(line, "step", 0.4, pops=pops)
        case "discard":
            return Cue(f"{who} discarded {card}.", "card")
        case "keep":
            return Cue(f"{who} kept {card}.", "gain", 0.5)
        case "end":
            why = "The deck ran out" if public.ending == "deck" else f"{who} filled a Puzzle Pile"
            return Cue(f"{why}.", seconds=0.6, banner=f"{why}!")
    return _fight_cue(props, public, event)


def _fight_cue(props: Props, public: Public, event: Event) -> Cue:
    who, facts = props.name(event.seat), event.facts
    attacker = picks.combo_pick(public.attacker)
    match event.kind:
        case "aid":
            helper, bonus = props.deck.species[facts["species"]].name, facts["bonus"]
            pop = Pop(attacker, f"+{bonus}", GOOD)
            return Cue(f"{helper} added {bonus} to the attack.", "step", pops=[pop])
        case "attack":
            owner, target = public.locate(facts["combo"])
            key, score = picks.combo_pick(target.number), f"{facts['power']} beats {target.defence}"
            return Cue(
                f"{who} attacked {props.name(owner)}: {score}.",
                "hit",
                0.5,
                pops=[Pop(key, score, BAD)],
                shakes=[key, *(picks.card_pick(laid.card) for laid in target.cards)],
                routes={attacker: [key]},
            )
        case "no_target":
            return Cue(f"With strength {facts['power']}, it beat nothing.", seconds=0)
        case "decline":
            return Cue(f"{who} chose not to attack.", seconds=0.1)
        case "turn":
            return Cue(seconds=0.1)
    return Cue(seconds=0)
