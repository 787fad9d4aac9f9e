"""Each event's line in the log, with its sound, its motion and its pace."""

from dataclasses import replace

from tabletop.core.colour import Colour
from tabletop.core.events import EffectsAct, Event
from tabletop.core.ids import Card, Seat
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.style import (
    DANGER,
    GOLD,
    STAT_COLOURS,
    STAT_LABELS,
    gain_words,
    stat_word,
    stat_words,
)
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.moves import way_of
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, SpookyState
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.picks import pawn_key, pile_key, space_key
from tabletop.games.spooky_strategy.table.spotlight import fighter_key, wound_key
from tabletop.games.spooky_strategy.table.tray import die_keys
from tabletop.table.hosting.teller import Cues, Holes, Teller, Wordings

_BOT_HASTE = 0.7
_CROWD_HASTE = 0.33  # for bots out of the spotlight
_PAWN = "pawn:{seat}"
_WOUND = STAT_COLOURS["ATK"]


def _effect(line: str, pop: str, colour: Colour) -> Cue:
    return Cue(line, "gain" if colour == GOLD else "hit", 0.5, pops=[Pop(_PAWN, pop, colour)])


_CUES: Cues = {
    # Moves
    events.Roll: Cue(sound="dice", seconds=0.4),
    events.Stuck: Cue("{name} rolled {rolled} and had nowhere to go.", "refuse", 0.5),
    events.EmptyWalk: Cue("{name} walked to {end}.", seconds=0),
    events.Hide: Cue("{name} hid on a red space.", seconds=0),
    events.Gridlock: Cue(
        "Nobody can finish {@a monster} any more, so the game is over.", None, 0.9, "Gridlock!"
    ),
    # Cards
    events.Dig: Cue("{name} dug up {card}.", "gain", 0.4),
    events.Boost: Cue("{name} drew {card}.", "gain", 0.4),
    events.Steal: Cue("{name} took {card} from {victim}.", "gain", 0.4),
    events.Unpaid: Cue("{name} turned up {card}, and could not take it.", "refuse"),
    events.Discard: Cue("{name} gave up {card}.", "card", shakes=["seat:{seat}"]),
    events.Reshuffle: Cue(
        "The lost stat cards were shuffled back.", "card", shakes=[pile_key(STAT_PILE)]
    ),
    # Fights
    events.Survive: Cue("{attacker} attacked. {name} survived with {left} {@DEF:left}.", None, 0.4),
    events.Kill: Cue("{name} killed {victim}!", "boom", 0),
    events.Clash: Cue("{name} killed the {beast}!", "boom", 0.7, shakes=[_PAWN]),
    events.Escape: Cue("{name} was out of reach, and no blow fell.", seconds=0.25),
    events.Respawn: Cue("{name} lost {lost:# stat card|# stat cards}.", None, 0.35, jumps=[_PAWN]),
    # Effects
    EffectsAct: Cue(seconds=0.2, shakes=[_PAWN]),
    events.StatChange: _effect("{name} got {gain}{span}.", "{change}", GOLD),
    events.WearOff: Cue("{name}’s {gain} wore off.", seconds=0.25),
    events.Heal: _effect("{name} healed {amount} {@DEF:amount}.", "+{amount} {@DEF:amount}", GOLD),
    events.Hurt: _effect("{name} lost {amount} {@DEF:amount}.", "−{amount} {@DEF:amount}", DANGER),
    events.ExtraRoll: Cue("{name} earned {rolls:an extra roll|# extra rolls}.", seconds=0.25),
    events.RollAgain: _effect("", "Roll again", GOLD),
    events.LoseTurns: _effect("{name} will miss {turns:a turn|# turns}.", "Misses a turn", DANGER),
    events.MissTurn: _effect("{name} missed a turn.", "Misses a turn", DANGER),
    events.Teleport: Cue("{name} was teleported to {to}.", "lift", 0.5, jumps=[_PAWN]),
    events.Swap: Cue("{name} swapped places with {other}.", "lift", 0.5),
}


class SpookyTeller(Teller[SpookyState]):
    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, context.rules
        wordings: Wordings = {
            **dict.fromkeys(("victim", "attacker", "other"), context.names.__getitem__),
            "card": self._card_name,
            "beast": lambda beast: self._rules.parts.kind(beast).name,
            "to": context.place_name,
            "end": context.ground_name,
        }
        super().__init__(context.rules, context.players, _CUES, wordings)

    def opening(self, public: SpookyState) -> Cue:
        name, piles = self.names[public.first], self._rules.piles(public)
        template = "Collect all {parts} {@body parts} to win. {name} began."
        if len(set(piles)) == 1:
            template = (
                "Collect all {parts} {@body parts} to win. "
                "Each part has {each:# card|# cards} in play. {name} began."
            )
        log = say(template, parts=len(piles), each=piles[0], name=name)
        return Cue(log, seconds=0.9, banner=say("First to move: {name}", name=name))

    def _card_name(self, card: Card) -> str:
        deck = self._rules.deck
        about = deck.pile_of(card) if deck.is_body(card) else stat_words(deck.stats_of[card])
        return f"{deck.entry_of[card].name} ({about})" if about else deck.entry_of[card].name

    def more_holes(self, event: Event) -> Holes:
        if not isinstance(event, events.StatChange | events.WearOff):
            return {}
        label = STAT_LABELS[event.stat]
        stat, gain = stat_word(label), gain_words(label, event.amount)
        if isinstance(event, events.WearOff):
            return {"gain": gain}
        change = gain if event.becomes is None else say("{it} = {n}", it=stat, n=event.becomes)
        span = say("{turns:| for # turn| for # turns}", turns=event.turns or 0)
        return {"stat": stat, "gain": gain, "change": change, "span": span}

    def other_line(self, event: Event) -> str | None:
        section = self._rules.board.section
        match event:
            case events.EmptyWalk() if not self._context.in_spotlight(event.seat):
                return ""
            case events.EmptyWalk(start=start, end=end) if end in section:
                stayed = section[end] == section.get(start)
                return "{name} walked through {end}." if stayed else None
            case events.StatChange(becomes=int()):
                return "{name}’s {stat} became {becomes}{span}."
            case events.Clash(left=left) if left:
                return "{name} attacked. The {beast} survived with {left} {@DEF:left}."
            case events.Respawn(lost=0):
                return ""
        return None

    def staged(self, public: SpookyState, event: Event, cue: Cue) -> Cue:
        context = self._context
        fighters = (public.seat, public.fight.defender) if public.fight else (public.seat,)
        large = context.in_spotlight(event.seat, *fighters) or context.fight_in_spotlight(public)
        if isinstance(event, events.StatChange) and event.amount <= 0:
            cue = replace(cue, sound="hit", pops=[replace(it, colour=DANGER) for it in cue.pops])
        if context.fight_in_spotlight(public) and event.seat in fighters:
            key = fighter_key(event.seat)  # effects show on the large figure
            cue = replace(cue, pops=[replace(it, key=key) for it in cue.pops])
            cue = replace(cue, shakes=[key]) if isinstance(event, EffectsAct) else cue
        cue = self._on_stage(public, event, cue, large)
        if any(seat in context.people for seat in (event.seat, *fighters)):
            return cue
        return replace(cue, seconds=cue.seconds * (_BOT_HASTE if large else _CROWD_HASTE))

    def _on_stage(self, public: SpookyState, event: Event, cue: Cue, large: bool) -> Cue:
        """`large` is whether cards and fights are shown in the spotlight."""
        body = fighter_key if large else pawn_key
        match event:
            case events.Roll():
                return replace(cue, spins=die_keys(self._context))
            case events.Walk() if public.trail:
                path = way_of(self._rules, public.trail)
                route = [space_key(self._rules.board, it) for it in path[1:-1]]
                seconds = min(0.9, 0.2 + 0.08 * len(path))
                return Cue(sound="step", seconds=seconds, routes={pawn_key(event.seat): route})
            case events.Take() if large:
                return Cue(sound="card")
            case events.Unpaid() if large:
                return replace(cue, seconds=1.6)
            case events.Dig(card=card) | events.Boost(card=card) | events.Steal(card=card):
                return self._of_a_gain(public, event.seat, card, cue, large)
            case events.Fight() if large:
                return Cue(seconds=0.55)
            case events.Blow(struck=struck, damage=damage):
                pops = [Pop(wound_key(struck) if large else body(struck), f"−{damage}", _WOUND)]
                if not large and struck == public.seat:
                    pops = []  # in a crowd's quick fight, two numbers would land on each other
                return Cue("", "hit", 0.55 if large else 0.3, pops=pops, shakes=[body(struck)])
            case events.Clash(returned=returned, left=left):
                pops = [Pop(pawn_key(event.seat), f"−{returned}", _WOUND)] if returned else []
                return replace(cue, sound="hit" if left else cue.sound, pops=pops)
            case events.Kill(victim=victim):
                return replace(cue, seconds=0.45 if large else 0, shakes=[body(victim)])
        return cue

    def _of_a_gain(self, public: SpookyState, seat: Seat, card: Card, cue: Cue, large: bool) -> Cue:
        deck = self._rules.deck
        cue = replace(cue, banner=self._alarm(public, seat) if deck.is_body(card) else "")
        if not large:
            return cue
        gain = stat_words(deck.stats_of[card])
        to_read = 1.6 if self._context.cards.power_text(deck.entry_of[card]) else 0.8
        return replace(cue, seconds=to_read, pops=[Pop(pawn_key(seat), gain, GOLD)] if gain else [])

    def _alarm(self, public: SpookyState, seat: Seat) -> str:
        """Nobody may miss that a seat is one part from winning."""
        deck, parts, name = self._rules.deck, self._rules.body(public, seat), self.names[seat]
        lacking = deck.names_of(~deck.mask[parts])
        if not lacking:
            return say("A whole {@monster} for {name}!", name=name)
        if len(lacking) > 1 or deck.mask[parts] == deck.mask[parts[:-1]]:
            return ""
        return say("Only the {part} to go for {name}!", part=lacking[0], name=name)
