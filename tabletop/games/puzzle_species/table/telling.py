"""Each event's line in the log, with its sound and motion."""

from dataclasses import replace

from tabletop.core.events import EffectsAct, Event
from tabletop.core.table import Cue, Pop
from tabletop.core.wording import say
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import stat_word
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.state import LastingChange, PuzzleState
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.language.hosting.reactions import Cancel
from tabletop.table.hosting.teller import Cues, Holes, Teller, Wordings
from tabletop.table.tablekit.picks import pick_of

_SEAT = "seat:{seat}"


def _cues(drawing: Drawing) -> Cues:
    style, rules = drawing.style, drawing.rules
    gained = Pop(_SEAT, "{count:+} {count:card|cards}", style.accent_ink)
    robbed = Pop("seat:{robbed}", "−{count:# card|# cards}", style.bad)
    beaten = Pop("combo:{combo}", "{power} beats {defence}", style.bad)
    drew = Cue("{name} drew {count:# card|# cards}.", "card", pops=[gained])
    added = "{name} added {card} to {@a combo}."
    last_rounds = "The deck ran out. Everyone gets {rounds:one more turn|# more turns}."
    return {
        events.Turn: Cue(seconds=0.1),
        events.Draw: drew,
        events.Pass: Cue("{name} passed.", seconds=0.1),
        events.CardLaid: Cue(added, "drop") if rules.giants else Cue(added, seconds=0),
        events.Combo: Cue("{name} finished the {@combo} of {names}.", "gain", 0.15)
        if rules.giants
        else Cue("{name} played {names}.", "drop", 0.45),
        # Effects
        EffectsAct: Cue(sound="step", pops=[Pop(_SEAT, "{effects}", style.accent_ink)]),
        events.ExtraDraw: drew,
        events.Order: Cue("{card} ordered {seats} to play {count} or draw.", "step", 0.4),
        events.Discard: Cue("{name} discarded {card}.", "card"),
        events.DiscardFromPile: Cue("{name}’s pile lost {card}.", "card"),
        events.Steal: Cue(
            "{name} stole {count:a card|# cards} from {victim}.", "card", 0.5, pops=[gained, robbed]
        ),
        events.StealFromPile: Cue("{name} stole {card} from {victim}’s pile.", "gain", 0.5),
        events.StatChange: Cue(
            "{by} changed {count:{@a combo}|# {@combos}} of {name}: {stat} {sign}.", "step", 0.5
        ),
        events.BreakUp: Cue("{name}’s {@combo} broke up, and lost {names}.", "card"),
        events.React: Cue("{name} answered with {card}.", "card"),
        Cancel: Cue("The play was cancelled.", "step", 0.5),
        # Attacks
        events.Aid: Cue("{species} added {bonus} to the attack.", "step"),
        events.OtherComboChanged: Cue(
            "{species} changed the other {@combo}’s {stat}: {sign}.", "step"
        ),
        events.Attack: Cue(
            "{name} attacked {owner}: {power} beats {defence}.", "hit", 0.5, pops=[beaten]
        ),
        events.AttackCancelled: Cue("{name}’s attack was cancelled.", "step", 0.5),
        events.NoTarget: Cue("{name}’s {@strength} of {power} beat nothing.", seconds=0),
        events.Decline: Cue("{name} chose not to attack.", seconds=0.1),
        events.Keep: Cue("{name} kept {card}.", "gain", 0.5),
        # The end
        events.LastRounds: Cue(last_rounds, None, 0.6, "{rounds:Last round!|# more rounds!}"),
        events.End: Cue("The last turn was played.", None, 0.6, "Time to score!")
        if rules.values.last_rounds
        else Cue("The deck ran out.", None, 0.6, "The deck ran out!"),
    }


class PuzzleTeller(Teller[PuzzleState]):
    def __init__(self, drawing: Drawing) -> None:
        deck = drawing.deck
        wordings: Wordings = {
            "card": lambda card: "An effect" if card is None else deck.entry_of[card].name,
            "species": deck.name_of,
            "stat": stat_word,
            "seats": lambda seats: [drawing.name(it) for it in seats],
            "victim": drawing.name,
            "owner": drawing.name,
        }
        super().__init__(drawing.rules, drawing.players, _cues(drawing), wordings)
        self._drawing, self._style = drawing, drawing.style

    def opening(self, public: PuzzleState) -> Cue:
        return Cue(say("{name} began.", name=self.names[public.seat]), "card")

    def more_holes(self, event: Event) -> Holes:
        deck = self._drawing.deck
        match event:
            case EffectsAct(program=program):
                return {"effects": self._drawing.rules.effects_name(program)}
            case events.Combo(cards=cards):
                return {"names": self._drawing.names(cards)}
            case events.BreakUp(cards=left):
                return {"names": [deck.entry_of[it].name for it in left]}
            case events.Steal(victim=victim):
                return {"robbed": victim}
            case events.OtherComboChanged():
                return {"sign": change_sign(event.do, event.amount)}
            case events.StatChange(marks=(mark, *_) as marks):
                return {
                    "by": "An effect" if mark.by is None else deck.name_of(mark.by),
                    "count": len({it.combo for it in marks}),
                    "stat": stat_word(mark.stat),
                    "sign": change_sign(mark.do, mark.amount),
                }
        return {}

    def other_line(self, event: Event) -> str | None:
        match event:
            case events.CardLaid(finished=True) | events.StatChange(marks=()):
                return ""
            case events.CardLaid(size=1):
                return "{name} started {@a combo} with {card}."
            case events.End(ending=events.PILE_FULL):
                return "{name} filled {@a Puzzle Pile}."
        return None

    def staged(self, public: PuzzleState, event: Event, cue: Cue) -> Cue:
        style, attacker = self._style, pick_of("combo", public.attacker)
        match event:
            case events.Order(seats=seats, count=count):
                words = say("Play {n}!", n=count)
                return replace(
                    cue, pops=[Pop(pick_of("seat", it), words, style.bad) for it in seats]
                )
            case events.StatChange(marks=marks):
                return replace(cue, pops=[*{it.combo: self._change(it) for it in marks}.values()])
            case events.OtherComboChanged():
                return replace(cue, pops=[self._change(event)])
            case events.Aid(bonus=bonus):
                return replace(cue, pops=[Pop(attacker, say("{n:+}", n=bonus), style.good)])
            case events.Attack(combo=combo):
                key, cards = pick_of("combo", combo), public.locate(combo)[1].cards
                parts = (pick_of(what, it.card) for it in cards for what in ("card", "small"))
                return replace(cue, shakes=[key, *parts], routes={attacker: [key]})
            case events.AttackCancelled() | Cancel():
                return replace(
                    cue, pops=[Pop(pick_of("seat", public.seat), "Cancelled!", style.bad)]
                )
            case events.End(ending=events.PILE_FULL):
                banner = say("{name} filled {@a Puzzle Pile}!", name=self.names[event.seat])
                return replace(cue, banner=banner)
        return cue

    def _change(self, change: LastingChange | events.OtherComboChanged) -> Pop:
        sign, stat = change_sign(change.do, change.amount), stat_word(change.stat, change.amount)
        colour = self._style.bad if change.amount < 0 else self._style.good
        return Pop(
            pick_of("combo", change.combo), say("{sign} {stat}", sign=sign, stat=stat), colour
        )
